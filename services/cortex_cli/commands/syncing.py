"""Downloading prices and company data."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cortex_cli.commands.options import gateway
from cortex_cli.output import AsJson, json_of, show, some_of

if TYPE_CHECKING:
    from cortex_contracts.syncs import Remark, SyncRun

MOST_REASONS = 20


def sync(
    symbols: Annotated[list[str] | None, typer.Argument(metavar="[SYMBOL]...", help="Only these.")] = None,
    market: Annotated[list[str] | None, typer.Option(help="Only this market, such as TW or US.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Let downloads replace imported files.")] = False,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Download nothing; compute everything again.")] = False,
    only: Annotated[
        Literal["prices", "company"] | None, typer.Option(help="Only prices, or only company data.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Download missing prices and company data. The first sync of Taiwan takes hours; if stopped, it resumes."""
    from pydantic import ValidationError

    from cortex_contracts.syncs import SyncOptions

    try:
        options = SyncOptions(symbols=symbols or (), markets=market or (), replace=replace, rebuild=rebuild, only=only)
    except ValidationError:
        raise typer.BadParameter("give at most 5,000 symbols, each written like 2330 or NVDA") from None
    with gateway() as client, _progress_bars() as on_progress:
        runs = client.sync(options, on_progress)
    if as_json:
        show(json_of(runs))
    for run in () if as_json else runs:
        what = "companies" if run.only == "company" else "series"
        show(f"{run.title}: {run.updated:,} {what} updated, {len(run.failures):,} failures")
        show_remarks("failed", run.failures)
        show_remarks("note", run.notes)
    if any(run.failures for run in runs):
        raise typer.Exit(1)


def show_remarks(label: str, remarks: "Sequence[Remark]") -> None:
    by_reason = defaultdict(list)
    for remark in remarks:
        by_reason[remark.reason].append(remark.subject)
    for reason, subjects in list(by_reason.items())[:MOST_REASONS]:
        show(f"  {label}: {some_of(subjects)}: {reason}")
    if len(by_reason) > MOST_REASONS:
        show(f"  and {len(by_reason) - MOST_REASONS:,} more, which --json shows")


@contextmanager
def _progress_bars() -> Iterator["Callable[[SyncRun], None]"]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TaskID

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bars: dict[str, tuple[str, TaskID]] = {}
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:

        def update(run: "SyncRun") -> None:
            step, bar = bars.get(run.run_id) or ("", progress.add_task(""))
            if step != run.step:  # each step has its own estimate of time
                progress.reset(bar, description=f"{run.title}: {run.step}", completed=run.done)
            progress.update(bar, completed=run.done, total=run.total)
            bars[run.run_id] = run.step, bar

        yield update
