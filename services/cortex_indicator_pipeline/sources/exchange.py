"""What an exchange's open data gives. Codes are bare, as in `2330`; prices are raw, and quantities are shares."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cortex_market.actions import Action
from cortex_market.exchanges.replies import BadReply as BadReply
from cortex_market.listing import Security

EXCHANGES = {"TPEx": ".TWO", "TWSE": ".TW"}
TPEX_INDEX = "^TWOII"
Listed = Sequence[tuple[str, Action]]
"""Actions, each with its stock's code."""


def exchange_of(symbol: str) -> str:
    return "TPEx" if symbol == TPEX_INDEX or symbol.endswith(".TWO") else "TWSE"


class Fetch(Protocol):
    async def __call__(self, url: str, query: Mapping[str, str], *, post: bool = False) -> Any:
        """The JSON at a URL. With `post`, the query is sent as a form. Pacing and retries are its business."""


class Quote(NamedTuple):
    code: str
    name: str
    open: float
    high: float
    low: float
    close: float
    volume: int


class Flow(NamedTuple):
    """Shares bought less shares sold. The three add up to the exchange's total."""

    code: str
    foreign_net: int
    trust_net: int
    dealer_net: int


class Exchange(Protocol):
    """A module of these functions. `quotes` and `flows` give None when the exchange says it has none for the day."""

    async def companies(self, fetch: Fetch) -> list[Security]: ...

    async def quotes(self, fetch: Fetch, day: dt.date) -> list[Quote] | None:
        """The stocks and ETFs that traded."""

    async def flows(self, fetch: Fetch, day: dt.date) -> list[Flow] | None: ...

    async def actions(self, fetch: Fetch, start: dt.date, end: dt.date, known: Listed = ()) -> Listed:
        """Both dates are included, and lie within one year. Terms that are `known` need not be asked for again."""
