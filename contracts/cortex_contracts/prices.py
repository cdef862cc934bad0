"""Stored prices, as queries and routes report them."""

import datetime as dt
from typing import Literal

from pydantic import Field

from cortex_contracts.base import Contract

Basis = Literal["raw", "split_adjusted", "dividend_adjusted", "unstated"]
Source = Literal["file", "yahoo", "exchange"]
IssueKind = Literal[
    "missing_days", "empty_bars", "phantom_bar", "impossible_bar", "unit_error", "split_misapplied", "split_mismatch",
    "unexplained_jump", "ignored_split", "dividends_twice",
]  # fmt: skip
Cell = float | int | str | None


class Stock(Contract):
    """A stored series and where it came from."""

    symbol: str
    name: str | None
    currency: str
    source: Source
    source_name: str
    """The file's name, or the provider's."""
    basis: Basis


class Listed(Contract):
    symbol: str
    name: str | None
    last_date: dt.date | None
    """Of its stored prices, if it has any."""


class Listing(Contract):
    stocks: tuple[Listed, ...]
    """The best match first."""


class DataIssue(Contract):
    """Something wrong with a series as its source gave it."""

    date: dt.date
    kind: IssueKind
    days: int = 1
    size: float | None = None
    """A jump in percent, or a split's ratio."""
    repaired: bool = False
    resumes_on: dt.date | None = None
    """Set if this breaks the series: the first bar after it. No figure reaches back beyond that bar."""


class Break(Contract):
    """A place in a series that no figure spans: a long run of missing days, or a jump that trading cannot have made."""

    symbol: str
    kind: Literal["hole", "jump"]
    date: dt.date
    """The first day that is missing, or the day of the jump."""
    resumes_on: dt.date
    """The first bar after it."""
    move: float | None = None
    """A jump's size in percent."""


class History(Contract):
    """A stock's recent traded bars, oldest first and in the terms of the last, one list for each column."""

    stock: Stock
    dates: list[dt.date]
    bars: dict[str, list[float | None]]
    indicators: dict[str, list[Cell]]
    """The indicator columns of the newest bars only: each list ends where `dates` ends."""
    flows: dict[dt.date, tuple[int, int, int]] = Field(default_factory=dict)
    """Net shares bought by foreign investors, investment trusts and dealers, on the latest days that have them."""
    issues: tuple[DataIssue, ...] = ()
    """Those within these bars that are not repaired."""
    last_break: Break | None = None
    """Set if the bars start at a break, and are therefore fewer than were asked for."""
    after_gaps: tuple[dt.date, ...] = ()
    """The bars whose change from the bar before is not that of one day."""
    adjusted_on: dt.date | None = None
    """The latest split, stock dividend or capital reduction for which earlier bars are adjusted."""
    dividend: float = 0
    """The cash that went ex on the last bar."""
    refresh_failed: bool = False
    is_current: bool = False
    """Whether the market has not traded since the last bar, up to the day asked for."""


class NoHistory(Contract):
    """Why there are no bars to answer with."""

    cause: Literal["offline", "unknown_to_source", "source_unavailable", "before_first_bar", "unknown_market"]
    first_date: dt.date | None = None


class IndicatorRows(Contract):
    symbol: str
    rows: list[dict[str, Cell]]
    """`date`, `open`, `high`, `low`, `close`, `volume` and the 62 indicator columns."""
    breaks: tuple[Break, ...] = ()
    """The series' breaks up to the last day asked for. Indicators start afresh after each."""


class CorporateAction(Contract):
    date: dt.date
    kind: str
    ratio: float
    cash: float
    source: Source


class StockReport(Contract):
    """What is stored for a symbol, and how far it can be trusted."""

    stock: Stock
    bars: int
    first_date: dt.date
    last_date: dt.date
    actions: tuple[CorporateAction, ...]
    """The latest thousand, as are the issues."""
    issues: tuple[DataIssue, ...]


class SkippedRow(Contract):
    line: int
    reason: str


class ImportedSeries(Contract):
    symbol: str
    name: str | None
    bars: int
    """How many the file has. A file of splits and dividends alone has none, and the dates are then theirs."""
    first_date: dt.date
    last_date: dt.date
    outcome: Literal["created", "extended", "unchanged", "replaced"]
    basis: Basis = "unstated"
    """Of the stored series."""
    actions: int = 0
    """How many splits and dividends the file states."""
    issues: tuple[DataIssue, ...] = ()
    """The stored series' latest holes and jumps."""


class ImportedReply(Contract):
    what: str
    """Such as "MOPS's monthly revenue for 2025-06"."""
    companies: int
    symbols: tuple[str, ...]
    """The first ten of those."""
    reports: int
    actions: int
    """Splits and dividends."""
    filers: int
    """Symbols with the SEC's number for them."""
    added: int
    """How many of all these were new, or revised what is stored."""
    first_date: dt.date | None
    last_date: dt.date | None
    """Of the days on which its periods end, and of its actions."""


class ImportReport(Contract):
    filename: str
    series: tuple[ImportedSeries, ...]
    skipped_count: int
    skipped: tuple[SkippedRow, ...]
    """The first hundred rows that were skipped."""
    notes: tuple[str, ...] = ()
    """What else the user should know, such as a sheet that was left out."""
    reply: ImportedReply | None = None
    """What the file held instead of series, if it is a saved reply with company data."""


class ImportOptions(Contract):
    symbol: str | None = None
    """Needed when neither the file nor its name gives one."""
    confirm_symbol: bool = False
    """The file is that symbol's, although its name or content gives another."""
    basis: Basis = "unstated"
    """What the file's prices are adjusted for. Needed when it states actions and its prices do not show this."""
    split_ratio: Literal["new-per-old", "old-per-new"] | None = None
    """Whether a four-for-one split is written 4 or 0.25. Needed when neither the column nor the prices show it."""
    date_order: Literal["day-first", "month-first", "year-first"] | None = None
    """Needed when every date could be read both ways."""
    decimal: Literal["point", "comma"] | None = None
    """Needed when every number could be read both ways."""
    replace: bool = False
    """Discard the symbol's stored bars, and the actions that files stated. Without it, nothing stored is changed."""
    only_replies: bool = False
    """Pass over a text file that is no saved reply with company data, instead of reading it as prices."""
