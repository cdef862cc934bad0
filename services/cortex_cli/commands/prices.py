"""Loading prices and looking at them."""

import csv
import datetime as dt
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cortex_cli.commands.options import date_option, gateway
from cortex_cli.output import AsJson, complain, json_of, show
from cortex_contracts.errors import CortexError, Refusal
from cortex_market.indicators.columns import BAR_COLUMNS, COLUMNS

if TYPE_CHECKING:
    from cortex_contracts.prices import Cell, ImportedReply, ImportReport, IndicatorRows

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".parquet")
REPLY_SUFFIXES = (".json", ".html", ".htm")
LONGEST_INDICATOR = dt.timedelta(days=400)
_TABLE = ("date", "close", "volume", "ma_20", "ma_60", "rsi_14", "macd_hist", "kd_k", "kd_d", "atr_14")


def import_(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, help="Price files and saved replies, or folders of them.")
    ],
    symbol: Annotated[str | None, typer.Option(help="If neither the file nor its name gives it.")] = None,
    confirm_symbol: Annotated[
        bool, typer.Option("--confirm-symbol", help="The file is --symbol's, although its name or content says not.")
    ] = False,
    basis: Annotated[
        Literal["raw", "split_adjusted", "dividend_adjusted", "unstated"],
        typer.Option(help="What the prices are adjusted for, if they do not show it."),
    ] = "unstated",
    split_ratio: Annotated[
        Literal["new-per-old", "old-per-new"] | None, typer.Option(help="Whether four-for-one is written 4 or 0.25.")
    ] = None,
    date_order: Annotated[
        Literal["day-first", "month-first", "year-first"] | None, typer.Option(help="If the dates are ambiguous.")
    ] = None,
    decimal: Annotated[Literal["point", "comma"] | None, typer.Option(help="If the numbers are ambiguous.")] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Discard the symbol's stored prices, and the actions from earlier files.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Load prices, splits, dividends and company data from files. Without --replace, nothing stored is changed."""
    from cortex_contracts.base import MAX_UPLOAD_BYTES
    from cortex_contracts.prices import ImportOptions

    options = ImportOptions(
        symbol=symbol,
        confirm_symbol=confirm_symbol,
        basis=basis,
        split_ratio=split_ratio,
        date_order=date_order,
        decimal=decimal,
        replace=replace,
    )
    found, results = list(price_files(paths, SUFFIXES + REPLY_SUFFIXES)), []
    with gateway() as client:
        for path in found:
            # A folder of prices may hold any other JSON or HTML, which is no fault.
            own = options.model_copy(
                update={"only_replies": path not in paths and path.suffix.lower() in REPLY_SUFFIXES}
            )
            try:
                with path.open("rb") as file:
                    report = client.import_prices(file.read(MAX_UPLOAD_BYTES + 1), path.name, own)
            except KeyboardInterrupt:  # the connection is closed, which is what cancels the import
                rest = " or the files after it" * (path != found[-1])
                complain(f"\ncortex: cancelled. Nothing of {path}{rest} is stored, unless it finished that instant.")
                raise
            except (Refusal, OSError) as error:
                if isinstance(error, Refusal) and error.code in ("unauthorized", "forbidden", "unavailable"):
                    raise
                complain(f"cortex: {path} was not imported. {error}")
                results.append({"filename": path.name, "error": str(error)})
            else:
                results.append(report.model_dump(mode="json"))
                if not as_json:
                    _describe(report)
    if as_json:
        show(json_of(results))
    if any("error" in result for result in results):
        raise typer.Exit(1)


def price_files(paths: list[Path], suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
    for path in paths:
        inside = sorted(p for p in path.rglob("[!.~]*") if p.suffix.lower() in suffixes) if path.is_dir() else [path]
        if not inside:
            raise CortexError(f"{path} holds no file that ends in {', '.join(suffixes)}.")
        yield from inside


def _describe(report: "ImportReport") -> None:
    if report.reply:
        show(f"{report.filename}: {_held(report.reply)}")
    for series in report.series:
        name = f"{series.symbol} {series.name or ''}".strip()
        held = f"{series.bars:,} bars" if series.bars else f"{series.actions:,} splits and dividends"
        show(f"{name}: {held}, {series.first_date} to {series.last_date} ({series.outcome})")
    for reason in dict.fromkeys(row.reason for row in report.skipped):
        lines = [str(row.line) for row in report.skipped if row.reason == reason]
        show(f"  skipped in {report.filename}, {reason}: line {', '.join(lines[:10])}{', …' * (len(lines) > 10)}")
    for note in report.notes:
        show(f"  note on {report.filename}: {note}")
    if report.skipped_count > 10:
        show(f"  {report.skipped_count:,} rows skipped in all")


def _held(reply: "ImportedReply") -> str:
    counts = {"reports": reply.reports, "splits and dividends": reply.actions, "symbols": reply.filers}
    held = " and ".join(f"{count:,} {name}" for name, count in counts.items() if count)
    if not held:
        return f"{reply.what}: nothing to store"
    if reply.companies:
        whose = ", ".join(reply.symbols) if reply.companies <= 3 else f"{reply.companies:,} companies"
        held += f" of {whose}, {' to '.join(map(str, dict.fromkeys((reply.first_date, reply.last_date))))}"
    return f"{reply.what}: {held} ({f'{reply.added:,} new' if reply.added else 'unchanged'})"


def indicators(
    symbol: Annotated[str, typer.Argument(help="Such as 2330 or NVDA.")],
    start: Annotated[dt.date | None, date_option("--from", help="The first day.")] = None,
    end: Annotated[dt.date | None, date_option("--to", help="The last day.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show a stock's stored indicators: the main ones for the last ten days, or all of them as CSV or JSON."""
    with gateway() as client:
        table = client.indicators(symbol, start, end)
    _name_breaks(table, table.rows if start or as_csv or as_json else table.rows[-10:])
    if as_json:
        show(table.model_dump_json())
        return
    if as_csv:
        writer = csv.DictWriter(sys.stdout, ("date", *BAR_COLUMNS, *COLUMNS), lineterminator="\n")
        writer.writeheader()
        writer.writerows(table.rows)
        return
    rows = [[_cell(row[column]) for column in _TABLE] for row in (table.rows if start else table.rows[-10:])]
    widths = [max(map(len, column)) for column in zip(_TABLE, *rows, strict=True)]
    for row in (_TABLE, *rows):
        show("  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)))


def _name_breaks(table: "IndicatorRows", shown: "list[dict[str, Cell]]") -> None:
    """Those that leave an indicator of these rows empty or short."""
    from cortex_investing.reports.breaks import describe_break

    for each in table.breaks if shown else ():
        if each.resumes_on > dt.date.fromisoformat(str(shown[0]["date"])) - LONGEST_INDICATOR:
            complain(describe_break(each, "en"))


def _cell(value: float | str | None) -> str:
    if isinstance(value, float | int):
        return f"{value:,.2f}" if isinstance(value, float) else f"{value:,}"
    return value or "-"
