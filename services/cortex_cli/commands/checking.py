"""Checking any text, and seeing how answers have fared."""

import datetime as dt
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from cortex_cli.commands.options import date_option, gateway
from cortex_cli.output import AsJson, json_of, show
from cortex_contracts.errors import Refusal

if TYPE_CHECKING:
    from cortex_contracts.learning import Stats

_MARKS = {"supported": "✓", "contradicted": "✗", "unverifiable": "?"}


def check(
    text: Annotated[str, typer.Argument(help="The text, or - to read standard input.")],
    symbol: Annotated[str, typer.Option(help="The stock that it is about.")],
    as_of: Annotated[dt.date | None, date_option(help="The day that it speaks of.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check the claims of any text, such as another chatbot's answer, against the data."""
    from cortex_contracts.base import MAX_MESSAGE_CHARACTERS

    if text == "-":
        text = sys.stdin.buffer.read(4 * MAX_MESSAGE_CHARACTERS + 4).decode("utf-8-sig", "surrogateescape")
    with gateway() as client:
        result = client.check(text, symbol, as_of)
    if as_json:
        show(result.model_dump_json(indent=2))
        return
    for claim in result.claims:
        show(f"{_MARKS[claim.verdict]} {' '.join(claim.text.split())}")
        if claim.expected:
            show(f"    {claim.expected}")
    show(f"{result.verdict.replace('_', ' ').capitalize()}, as of {result.as_of}.")


def stats(days: Annotated[int, typer.Option(min=1, max=3650)] = 30, as_json: AsJson = False) -> None:
    """Show your commonest unread words and, to the operator, how all answers have fared."""
    with gateway() as client:
        unread = client.unread_words(days)
        try:
            found = client.stats(days)
        except Refusal as refusal:
            if refusal.code != "forbidden":
                raise
            found = None
    if as_json:
        show(json_of({**(found.model_dump(mode="json") if found else {"days": days}), "unread_words": unread}))
        return
    if found:
        _show_everyones(found)
    show("Your commonest unread words:" if unread else f"No word of yours was left unread in {days} days.")
    for word, count in unread.items():
        show(f"{count:>6,}  {' '.join(word.split())}")


def _show_everyones(found: "Stats") -> None:
    rates = {
        "answered": found.success_rate,
        "declined": found.decline_rate,
        "passed": found.pass_rate,
        "first drafts passed": found.first_draft_pass_rate,
    }
    known = "".join(f"; {rate:.0%} {name}" for name, rate in rates.items() if rate is not None)
    mean = f"; {found.mean_seconds:.2f} s on average" if found.mean_seconds is not None else ""
    show(f"{found.requests:,} requests in {found.days} days{known}{mean}")
    for problem, count in found.declines.items():
        show(f"{count:>6,}  declined: {problem}")
    for count, how in ((found.read_by_model, "a model"), (found.read_as_remembered, "a remembered wording")):
        if count:
            show(f"{count:>6,}  read by {how}")
    for mode in found.failure_modes:
        show(f"{mode.requests:>6,}  {mode.model}, {mode.intent}: {mode.mode}")
    for reason, count in found.model_failures.items():
        show(f"{count:>6,}  {reason}")
