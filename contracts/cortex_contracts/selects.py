"""Requests for figures from stored history, and the table that answers them."""

import datetime as dt
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from cortex_contracts.base import Contract, Label, Submission
from cortex_contracts.errors import Refusal
from cortex_contracts.screens import Bars as Bars
from cortex_contracts.screens import RuleText, Scope

MOST_SHOWN, MOST_ROWS, DEEPEST_EVENT = 12, 5000, 3

Unit = Literal["money", "percent", "shares", "count", "number", "date", "text"]
Cell = str | int | float | None
Amount = Annotated[float, Field(gt=0, le=1e15, allow_inf_nan=False)]


class Period(Submission):
    """The sessions from `first` to `last`, both included. An end that is left out is that of the stored history."""

    first: "dt.date | Event | None" = None
    last: "dt.date | Event | None" = None
    sessions: int | None = Field(default=None, ge=1, le=25_000)
    """So many sessions from `first` on or, without a `first`, up to `last`. `between` counts those after `first`."""
    kind: Literal["range", "between", "trailing", "day", "week", "month", "quarter", "half", "year"] = "range"
    """How it was meant. A return starts from the last close before the period, but `between` from the close of `first`.

    A `day` is the day `first`, and must have been a session. The other kinds only word the answer.
    """

    is_fiscal: bool = False
    """For what a company reports: the year and quarters of `first` and `last` are its fiscal ones of those numbers."""

    @model_validator(mode="after")
    def _is_one_period(self) -> Self:
        if self.first and self.last and self.sessions:
            raise ValueError("give two of first, last and sessions, not all three")
        if isinstance(self.first, dt.date) and isinstance(self.last, dt.date) and self.first > self.last:
            raise ValueError(f"it ends on {self.last}, before it starts on {self.first}")
        if self.kind in ("day", "between") and not self.first:
            raise ValueError(f"a period of the kind {self.kind} needs a first day")
        if self.kind == "day" and (self.sessions or self.last not in (None, self.first)):
            raise ValueError("a day is given by first alone")
        if self.depth > DEEPEST_EVENT:
            raise ValueError(f"its events are nested more than {DEEPEST_EVENT} deep")
        return self

    @property
    def depth(self) -> int:
        return max((1 + end.period.depth for end in (self.first, self.last) if isinstance(end, Event)), default=0)


class Event(Submission):
    """A day that is found in each stock's own bars, such as that of its lowest close of 2022."""

    day: RuleText
    """An expression that gives a date: `lowest(close).day`, `drawdown.peak` or `last_day(rsi_14 < 30)`."""
    period: Period = Field(default_factory=Period)
    bars: Bars = "day"


class Rank(Submission):
    by: RuleText | None = None
    """An expression; the first of `show` if it is left out."""
    ascending: bool = False
    limit: int | None = Field(default=None, ge=1, le=MOST_ROWS)


class Select(Scope):
    """Figures for each stock of a scope, over one period."""

    show: tuple[RuleText, ...] = Field(min_length=1, max_length=MOST_SHOWN)
    """Expressions, such as `return` or `highest(close)`. One with a value on every bar gives that of the last."""
    period: Period = Field(default_factory=Period)
    bars: Bars = "day"
    """A longer bar belongs to the period in which its last session falls."""
    days_where: RuleText | None = None
    """Only the bars on which this holds count."""
    stocks_where: RuleText | None = None
    """Only the stocks for which this holds, over the same period, are shown: `return > 20 and close > ma_60`."""
    by: Literal["bar", "year", "quarter", "month", "month_of_year", "weekday", "industry"] | None = None
    """One row for each of these instead of one for each stock. An industry's figure is the median of its stocks'."""
    rank: Rank | None = None
    known_by: dt.date | None = None
    """No later bar is used, and prices are in this day's terms."""


class Purchase(Submission):
    amount: Amount | None = None
    shares: Amount | None = None
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None
    """That of the amount, which must be the stock's own."""
    every: Literal["week", "month", "quarter", "year"] | None = None
    """Buy at the first close of each of these. Otherwise once, at the period's first close."""

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if (self.amount is None) == (self.shares is None):
            raise ValueError("give either an amount or a number of shares")
        return self


class Invest(Submission):
    """What a lump sum or regular buying would have come to, in each of the stocks. Fractions are bought, at no cost."""

    symbols: tuple[Label, ...] = Field(min_length=1, max_length=20)
    buy: Purchase
    period: Period
    """When the buying is done."""
    valued_on: dt.date | None = None
    """The last close up to this day values it; the latest if it is left out."""
    known_by: dt.date | None = None


Request = Select | Invest


class Column(Contract):
    name: str
    unit: Unit
    """Money is in the row's `currency`."""


class Absence(Contract):
    """Why a figure that was asked for is not given, or covers less than was asked."""

    symbol: str
    cause: Literal[
        "no_prices", "future", "no_session", "before_history", "after_history", "starts_late", "ends_early",
        "break", "too_short", "not_stored", "no_event", "other_currency", "not_reported", "undefined",
        "adjusted_prices",
    ]  # fmt: skip
    """With `starts_late` and `ends_early` the row is given, for the part of the period that is stored."""
    day: dt.date | None = None
    """The first or last stored day, the day of the break, the last session before a day that was none, or the end of
    the newest report."""
    column: str | None = None
    """The figure that is missing, if the others are not."""


class Result(Contract):
    """A table of figures that code computed from stored bars."""

    columns: tuple[Column, ...]
    """What a row is about, then each expression, followed by its details, such as `highest(close).day`."""
    rows: tuple[dict[str, Cell], ...]
    as_of: dt.date | None = None
    """The newest bar used."""
    total: int = 0
    """The rows that there were before a rank's limit."""
    left_out: int = 0
    """The stocks of a market, an industry or a list that lack the figure."""
    absences: tuple[Absence, ...] = ()
    """Of the stocks that were named. Of others only one is given: why none has the figure, or that all end early."""
    dividend_adjusted: tuple[str, ...] = ()
    """The stocks whose stored prices have their dividends worked in, so that their returns include them."""

    def cells(self) -> list[dict[str, Cell]]:
        """The rows, each with every column and in their order, as a spreadsheet needs them."""
        return [{column.name: row.get(column.name) for column in self.columns} for row in self.rows]


Period.model_rebuild()


def request_from(given: object) -> Request:
    """An `Invest` if it says what to buy, and otherwise a `Select`. A refusal names the field that is at fault."""
    if not isinstance(given, dict):
        raise Refusal("invalid", 'A query is a JSON object, such as {"symbols": ["NVDA"], "show": ["return"]}.')
    try:
        return (Invest if "buy" in given else Select).model_validate(given)
    except ValidationError as error:
        faults = [_in_words(fault) for fault in error.errors() if not _is_of_the_other_form(fault)]
        raise Refusal("invalid", "; ".join(faults[:5])) from None


def _is_of_the_other_form(fault: ErrorDetails) -> bool:
    """A period's end is tried both as a date and as an event. It was meant as an event if it is an object."""
    return fault["loc"][-1:] == (("date",) if isinstance(fault["input"], dict) else ("Event",))


def _in_words(fault: ErrorDetails) -> str:
    path = ".".join(str(part) for part in fault["loc"] if part not in ("date", "Event"))
    return f"{path[:120]}: {fault['msg'].removeprefix('Value error, ')}"
