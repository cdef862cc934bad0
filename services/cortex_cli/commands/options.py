"""What several commands share."""

import datetime as dt
import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import typer

from cortex_contracts.errors import Refusal

if TYPE_CHECKING:
    from cortex_client import Client
    from cortex_contracts.actions import ActionReceipt
    from cortex_contracts.orders import OrderReceipt

T = TypeVar("T")
Receipt = TypeVar("Receipt", "OrderReceipt", "ActionReceipt")
SHORTEST_ID = 4


def date_option(*names: str, help: str) -> Any:  # noqa: A002
    return typer.Option(*names, parser=_date, metavar="YYYY-MM-DD", help=help)


def _date(text: str) -> dt.date:
    try:
        return dt.date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date. Write it like 2024-05-10.") from None


def valid(model: type[T], **fields: Any) -> T:
    """A request from the options that were given, or an error that names the one at fault."""
    from pydantic import ValidationError

    try:
        return model(**{name: value for name, value in fields.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        where = next((f"{part}: " for part in reversed(fault["loc"]) if isinstance(part, str)), "")
        raise typer.BadParameter(where.replace("_", "-") + fault["msg"].removeprefix("Value error, ")) from None


def named(prefix: str, among: Iterable[Receipt], kind: Literal["order", "action"]) -> Receipt:
    """The one whose id starts so."""
    found = list({each.request_id: each for each in among if each.request_id.startswith(prefix)}.values())
    if len(prefix) < SHORTEST_ID or found[1:]:
        raise Refusal("invalid", f"{prefix!r} is too short to name one {kind}. Give more of its id.")
    if not found:
        raise Refusal("not_found", f"There is no such {kind} {prefix!r}. `cortex {kind}s` lists yours.")
    return found[0]


def stocks_named(client: "Client", words: Iterable[str]) -> tuple[str, ...]:
    """The stocks that these arguments name exactly. A name of several words needs no quotes."""
    named = client.named_stocks(" ".join(words))
    if named.unclear:
        offers = ", ".join(
            f"{each.symbol} ({each.name})" if each.name else each.symbol for each in named.unclear.offers
        )
        remedy = f"It may be {offers}. Give the code that you mean." if offers else "Write it like 2330 or NVDA."
        raise Refusal("invalid", f"{named.unclear.text!r} is no stock's exact code or name. {remedy}")
    return named.symbols


def gateway() -> AbstractContextManager["Client"]:
    from cortex_cli.instance import connected
    from cortex_platform.settings import load_settings

    return connected(load_settings())


def separate_gateway(home: Path, domains: str = "", **variables: str) -> AbstractContextManager["Client"]:
    """An instance that shares nothing with the user's, on servers of its own.

    It is offline and has no model, unless `variables` of its environment say otherwise.
    """
    for name in [name for name in os.environ if name.startswith("CORTEX_")]:
        del os.environ[name]
    os.environ.update(CORTEX_HOME=str(home), CORTEX_OFFLINE="1", CORTEX_MODEL="none", CORTEX_DOMAINS=domains)
    os.environ.update(variables)
    os.chdir("/")  # away from the user's .env
    return gateway()


AsOf = Annotated[dt.date | None, date_option(help="Use nothing later than this date.")]
Start = Annotated[dt.date | None, date_option("--from", help="The period's first day.")]
InLanguage = Annotated[Literal["en", "zh-TW", "pt"], typer.Option()]
Symbols = Annotated[list[str] | None, typer.Option("--symbol", "-s", help="Only this stock; may be repeated.")]
MarketName = Annotated[str | None, typer.Option(help="TW, US, TWSE or TPEx.")]
Industry = Annotated[str | None, typer.Option(help="Part of a Taiwanese industry's name, such as 半導體.")]
HeldIn = Annotated[
    str | None, typer.Option("--portfolio", metavar="NAME", help="Only what this portfolio holds; * is all of them.")
]
BarLength = Annotated[
    Literal["day", "week", "month", "quarter", "year"], typer.Option(help="What the rule is tried on.")
]
Kind = Annotated[Literal["stock", "etf"] | None, typer.Option()]
