"""Screens, and the rules that are saved as alerts."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import Field

from cortex_contracts.base import Contract, Label, Submission
from cortex_contracts.journal import PortfolioName
from cortex_contracts.prices import Break

MOST_MATCHES = 2500
WATCHLIST = "main"
"""The one that is meant when none is named."""
RuleText = Annotated[str, Field(min_length=1, max_length=1000)]
Bars = Literal["day", "week", "month", "quarter", "year"]
Name = Annotated[str, Field(pattern=r"^[\w][\w -]{0,39}$")]


class Scope(Submission):
    """The stored stocks and funds that meet all that is given."""

    symbols: tuple[Label, ...] = Field(default=(), max_length=500)
    market: Label | None = None
    """A market, such as TW or US, or a board: TWSE or TPEx."""
    industry: Label | None = None
    """Part of its name in the Taiwanese listing, such as 半導體."""
    kind: Literal["stock", "etf"] | None = None


class Screen(Scope):
    rule: RuleText
    bars: Bars = "day"
    """What the rule and the sort are computed on. The latest longer bar may be unfinished."""
    portfolio: PortfolioName | None = None
    """Only what this portfolio of the caller's holds now. `*` is all of them."""
    as_of: dt.date | None = None
    min_turnover: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """The least value traded on an average day of the last 20, in each stock's own currency."""
    sort: RuleText = "turnover"
    """A column or an expression."""
    ascending: bool = False
    limit: int = Field(default=100, ge=1, le=MOST_MATCHES)


class ScreenResult(Contract):
    rule: str
    as_of: dt.date | None
    """The newest bar used."""
    universe: int
    """The stocks that the rule was tried on."""
    stale: int
    """Those left out for lagging behind their market."""
    missing: tuple[str, ...] = ()
    """Those named that have no prices."""
    illiquid: int = 0
    unknown: int
    """Those of the universe that lack the history or the data to tell."""
    matched: int
    matches: list[dict[str, str | float | None]]
    """`symbol`, `name`, `date`, `currency`, `close`, `change_pct`, `volume`, the rule's columns, and `sort`."""
    breaks: tuple[Break, ...] = ()
    """Recent ones of the stocks that could not be told. The latest twenty."""


class NewAlert(Scope):
    rule: RuleText
    bars: Bars = "day"
    """A longer bar is tried once, when it has ended."""
    watchlist: Name | None = None
    portfolio: PortfolioName | None = None
    """Whatever this portfolio holds on the day. `*` is all of them."""


class Alert(Contract):
    alert_id: str
    created_at: dt.datetime
    terms: NewAlert
    status: Literal["active", "dead"] = "active"
    """A dead alert has no stock to be tried on. It comes back to life when its cause is mended."""
    cause: Literal["no_prices", "no_watchlist", "no_holdings", "no_market"] | None = None
    """Why it is dead: none of its stocks has prices, its list is gone, its portfolio is empty, or its market or
    industry is gone."""
    last_date: dt.date | None = None
    """Of the newest bar among its stocks."""
    missing: tuple[str, ...] = ()
    """The stocks that it names, or its list does, that have no prices."""
    unknown: tuple[str, ...] = ()
    """Those of them that lack the history or the data for the rule on their latest bar."""
    breaks: tuple[Break, ...] = ()
    """Recent ones of those."""


class Alerts(Contract):
    alerts: tuple[Alert, ...]


class WatchlistChange(Submission):
    add: tuple[Label, ...] = Field(default=(), max_length=100)
    remove: tuple[Label, ...] = Field(default=(), max_length=100)


class Watchlist(Contract):
    name: str
    symbols: tuple[str, ...]


class Watchlists(Contract):
    watchlists: tuple[Watchlist, ...]


class DigestLine(Contract):
    symbol: str
    date: dt.date
    currency: str
    close: float
    change_pct: float | None
    rsi_14: float | None
    signals: tuple[str, ...]
    """Those that began on that day."""


class Digest(Contract):
    watchlist: str
    lines: tuple[DigestLine, ...]
    """The largest moves first."""
    missing: tuple[str, ...]
    """Without prices, or with stale ones."""
