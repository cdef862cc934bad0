"""What the journal's commands share."""

import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from cortex_cli.commands.options import SHORTEST_ID, stocks_named
from cortex_contracts.errors import Refusal

if TYPE_CHECKING:
    from cortex_client import Client

T = TypeVar("T")
Name = Annotated[str, typer.Option("--portfolio", "-p", metavar="NAME", help="The portfolio's name.")]
NameOrAll = Annotated[
    str, typer.Option("--portfolio", "-p", metavar="NAME", help="The portfolio's name; * is all the journals together.")
]
Method = Annotated[Literal["average", "fifo"], typer.Option(help="How the cost of shares sold is found.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def one_stock(client: "Client", text: str) -> str:
    symbols = stocks_named(client, [text])
    if len(symbols) != 1:
        raise Refusal("invalid", f"{text!r} is not one stock. Write it like 2330 or NVDA.")
    return symbols[0]


def with_id(prefix: str, by_id: Mapping[str, T], what: str, listed_by: str) -> T:
    """The one whose id starts so."""
    if prefix in by_id:
        return by_id[prefix]
    found = [each for whole, each in by_id.items() if whole.startswith(prefix)]
    if not found:
        raise Refusal("not_found", f"There is no such {what} {prefix!r}. `cortex journal {listed_by}` lists them.")
    if len(prefix) < SHORTEST_ID or found[1:]:
        raise Refusal("invalid", f"{prefix!r} is too short to name one {what}. Give more of its id.")
    return found[0]


def pairs(written: Sequence[str], form: str) -> dict[str, str]:
    """Split at the last "=", since a column's header may have one."""
    found = {}
    for each in written:
        key, _, value = each.rpartition("=")
        if not (key and value):
            raise typer.BadParameter(f"Write {each!r} as {form}.")
        found[key] = value
    return found
