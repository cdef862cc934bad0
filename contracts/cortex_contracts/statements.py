"""What a journal comes to. A figure that cannot be known is null, and a notice says why. Returns are in percent."""

import datetime as dt
from typing import Literal, Self

from pydantic import Field, model_validator

from cortex_contracts.base import Contract, Label, Submission
from cortex_contracts.journal import Activity, Currency

CostMethod = Literal["average", "fifo"]
NoticeCode = Literal[
    "no_prices", "stale", "before_prices", "price_mismatch", "break", "oversold", "no_cost", "restated", "no_rate",
    "overdrawn", "adjusted_prices", "no_dividends", "no_benchmark", "rewritten",
]  # fmt: skip


class StatementTerms(Submission):
    as_of: dt.date | None = None
    start: dt.date | None = None
    """The period's first day, which is measured from the close before. If left out, that of the first activity."""
    currency: Currency | None = None
    """If left out, that of the first activity."""
    method: CostMethod = "average"
    benchmark: Label | None = None
    symbols: tuple[Label, ...] = Field(default=(), max_length=50)
    """Only these stocks, without the cash."""
    supposing: tuple[Activity, ...] = Field(default=(), max_length=50)
    """As if the journal had these too. Nothing is stored."""

    @model_validator(mode="after")
    def _starts_before_it_ends(self) -> Self:
        if self.start and self.as_of and self.start > self.as_of:
            raise ValueError("the period starts after it ends")
        return self


class Notice(Contract):
    code: NoticeCode
    subject: str
    """A symbol or a currency."""
    date: dt.date | None = None
    figures: dict[str, float] = Field(default_factory=dict)
    """Those in `detail`, for saying it in another language."""
    detail: str


class Totals(Contract):
    """In one currency: each flow at its own day's rate, and each value at that of the day valued."""

    currency: str
    value: float | None = None
    """The stocks at their close, before any costs of selling, with the cash and the dividends that are due."""
    cost: float | None = None
    unrealised: float | None = None
    realised: float | None = None
    """By the period's sales, after their fees and tax. This and the rest are of the period."""
    dividends: float | None = None
    """Before tax, with those that are estimated."""
    estimated_dividends: float | None = None
    withheld: float | None = None
    interest: float | None = None
    fees: float | None = None
    """All fees, and the tax on sales."""
    opening_value: float | None = None
    put_in: float | None = None
    """Less what was taken out."""
    gain: float | None = None
    """The value, less the opening value and what was put in."""
    twr: float | None = None
    """Time-weighted, over the whole period."""
    twr_yearly: float | None = None
    """The same for a year, if the period is at least that long."""
    mwr: float | None = None
    """Money-weighted, for a year."""
    mwr_period: float | None = None
    """The same over the whole period, which is the one to show for less than a year."""


class HeldPosition(Contract):
    """In the stock's currency. A short has negative shares, cost and value."""

    symbol: str
    name: str | None
    currency: str
    shares: float
    cost: float | None
    """In all, with the fees of buying."""
    average_cost: float | None
    close: float | None
    date: dt.date | None
    """Of the close."""
    value: float | None
    unrealised: float | None
    unrealised_pct: float | None
    converted: float | None
    """The value in the statement's currency."""
    weight: float | None
    """Of all the stocks' value."""
    since: dt.date
    """When the position was opened."""


class Contribution(Contract):
    """What one stock did in the period, in the statement's currency."""

    symbol: str
    gain: float | None
    points: float | None
    """Its part of the time-weighted return."""
    price_effect: float | None
    """The gain in its own currency, at the last day's rate."""
    currency_effect: float | None
    own_currency: str
    own_gain: float | None
    """This and the rest are in its own currency."""
    twr: float | None
    realised: float | None
    dividends: float
    estimated_dividends: float
    withheld: float


class MonthlyIncome(Contract):
    """A month's dividends in one currency, before tax."""

    month: dt.date
    """Its first day."""
    currency: str
    received: float = 0
    """In the journal, by the day of payment."""
    estimated: float = 0
    """Derived from the stored dividends and not yet in the journal, by the ex-dividend day."""
    expected: float = 0
    """Still to come, if the last twelve months' dividends are repeated on today's shares."""
    withheld: float = 0


class Derived(Contract):
    """A corporate action that was applied from the stored data."""

    symbol: str
    date: dt.date
    kind: Literal["split", "stock_dividend", "capital_reduction", "dividend"]
    shares: float
    """Added or taken away."""
    cash: float
    currency: str
    is_confirmed: bool
    """The journal lists it too. If not, it is an estimate."""


class Slice(Contract):
    name: str
    """Empty for the stocks whose industry is not known."""
    value: float
    weight: float


class Rebalancing(Contract):
    """A trade that would restore a target weight, before fees and tax."""

    symbol: str
    weight: float
    target: float
    shares: float
    """Whole ones to buy or, if negative, to sell."""
    amount: float
    currency: str


class Benchmark(Contract):
    """The same money, put into another security on the same days, with its dividends reinvested."""

    symbol: str
    value: float
    gain: float
    twr: float
    mwr: float | None
    mwr_period: float | None


class CurvePoint(Contract):
    date: dt.date
    value: float
    put_in: float
    """The opening value, and what was put in up to this day."""
    twr: float | None
    benchmark_value: float | None = None
    benchmark_twr: float | None = None


class Statement(Totals):
    portfolios: tuple[str, ...]
    """Those that it covers."""
    as_of: dt.date
    start: dt.date
    method: CostMethod
    positions: tuple[HeldPosition, ...] = ()
    """The largest first."""
    cash: dict[str, float] = Field(default_factory=dict)
    """By currency. A journal with no deposits holds none."""
    dividends_due: dict[str, float] = Field(default_factory=dict)
    """By currency: those that are part of the value, and not yet of the cash."""
    subtotals: tuple[Totals, ...] = ()
    """Of each currency's stocks in that currency, without the cash and those in `left_out`."""
    left_out: tuple[str, ...] = ()
    """The stocks whose gain cannot be known. The whole then has none either, and perhaps no value."""
    price_effect: float | None = None
    currency_effect: float | None = None
    """Together, these two are the gain."""
    contributions: tuple[Contribution, ...] = ()
    """The greatest gain first."""
    income: tuple[MonthlyIncome, ...] = ()
    """Of the period, and of the twelve months after it."""
    derived: tuple[Derived, ...] = ()
    """The period's latest 200, newest first."""
    by_industry: tuple[Slice, ...] = ()
    by_currency: tuple[Slice, ...] = ()
    targets: dict[str, float] = Field(default_factory=dict)
    rebalancing: tuple[Rebalancing, ...] = ()
    benchmark: Benchmark | None = None
    curve: tuple[CurvePoint, ...] = ()
    """At most 400 days, evenly spaced."""
    notices: tuple[Notice, ...] = ()


class YearLine(Contract):
    """A stock's year or, without a symbol, what the account paid and earned by itself."""

    symbol: str | None
    currency: str
    proceeds: float | None
    """Of the shares that were sold, after fees and tax."""
    cost: float | None
    realised: float | None
    dividends: float | None
    """In the journal, before tax."""
    estimated_dividends: float | None
    withheld: float | None
    interest: float | None
    fees: float | None
    """Those that are in no cost and no proceeds."""


class YearSummary(Contract):
    """It is no tax advice."""

    year: int
    method: CostMethod
    lines: tuple[YearLine, ...]
    notices: tuple[Notice, ...] = ()
