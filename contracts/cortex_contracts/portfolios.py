"""Comparisons, portfolios and position sizes. Returns, weights and the like are in percent."""

import datetime as dt
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cortex_contracts.base import Contract, Label, Submission
from cortex_contracts.orders import Account, Amount
from cortex_contracts.prices import Break

Positive = Annotated[Decimal, Field(ge=1e-9, lt=10**12)]
FeeRate = Annotated[Decimal, Field(ge=0, le=10, description="The part of the standard fee that is paid: 0.6 for 六折.")]
Alarm = Literal["concentrated", "deep_loss", "downtrend", "overbought", "near_low", "volatile", "stale"]


class Compare(Submission):
    symbols: tuple[Label, ...] = Field(min_length=2, max_length=20)
    start: dt.date | None = None
    """A year before the end, if left out."""
    as_of: dt.date | None = None


class Compared(Contract):
    symbol: str
    currency: str
    close: float
    total_return: float
    """With the dividends that are known, in its own currency."""
    common_return: float | None
    """In the comparison's currency, if the exchange rate is known."""
    volatility: float | None
    max_drawdown: float
    index: str | None
    over_index: float | None
    """Its price return less the index's, in points."""
    rsi_14: float | None
    trend: Literal["up", "down", "mixed"] | None
    has_dividends: bool


class Correlation(Contract):
    symbols: tuple[str, str]
    value: float
    of: Literal["days", "weeks"]
    """Weeks, where the two markets close at different hours."""


class Comparison(Contract):
    start: dt.date
    """Returns run from the last close on or before this day."""
    as_of: dt.date
    is_shortened: bool
    """One of the series starts later or ends earlier than was asked."""
    currency: str
    stocks: tuple[Compared, ...]
    """The highest return first."""
    correlations: tuple[Correlation, ...]
    missing: tuple[str, ...]
    breaks: tuple[Break, ...] = ()
    """Those in the period asked for, which therefore starts after them."""


class Holding(Submission):
    """Sized in shares, as an amount of its own currency, or as a weight."""

    symbol: Label
    shares: Positive | None = None
    amount: Positive | None = None
    weight: Annotated[Decimal, Field(gt=0, le=100)] | None = None
    cost: Positive | None = None
    """The price paid for a share, without the fee."""

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if sum(size is not None for size in (self.shares, self.amount, self.weight)) != 1:
            raise ValueError("give one of shares, amount and weight")
        return self


class Portfolio(Submission):
    holdings: tuple[Holding, ...] = Field(default=(), max_length=200)
    """If there are none, the caller's account at the broker is valued."""
    as_of: dt.date | None = None
    fee_rate: FeeRate = Decimal(1)

    @model_validator(mode="after")
    def _is_weighted_throughout(self) -> Self:
        if len({holding.weight is None for holding in self.holdings}) > 1:
            raise ValueError("give a weight for every holding, or for none")
        return self


def holdings_in(account: Account) -> tuple[Holding, ...]:
    held = ((symbol, shares) for symbol, shares in account.positions.items() if shares > 0)
    return tuple(Holding(symbol=symbol, shares=shares, cost=account.costs.get(symbol)) for symbol, shares in held)


class Position(Contract):
    symbol: str
    currency: str
    date: dt.date
    close: Amount
    shares: Amount | None
    cost: Amount | None
    value: Amount | None
    gain: Amount | None = None
    """The value less the shares at their cost, before fees and tax."""
    profit: Amount | None
    """If sold at the close, after both fees and the tax, without dividends."""
    profit_pct: float | None
    break_even: Amount | None
    weight: float | None
    beta: float | None
    """Against its market's index, over a year."""
    alarms: tuple[Alarm, ...]


class Valuation(Contract):
    as_of: dt.date
    currency: str
    value: float | None
    """Null for weights alone, and where an exchange rate is missing."""
    gain: float | None = None
    gain_pct: float | None = None
    profit: float | None
    """Null, like the gain, unless every holding has a cost."""
    exchange_rate: float | None
    """USD/TWD, if it was needed."""
    positions: tuple[Position, ...]
    effective_count: float | None
    """The number of equal holdings that would be as concentrated."""
    top_industry: str | None
    top_industry_weight: float | None
    beta: float | None
    volatility: float | None
    max_drawdown: float | None
    """Had today's weights been kept since `measured_from`."""
    measured_from: dt.date | None
    missing: tuple[str, ...]
    breaks: tuple[Break, ...] = ()
    """Those of the past year. Risk is measured from after them."""


class Sizing(Submission):
    symbol: Label
    account: Positive
    """In the stock's currency."""
    risk: Annotated[Decimal, Field(gt=0, le=100)] = Decimal(1)
    """The percentage of the account to lose if the stop is hit."""
    atrs: Annotated[Decimal, Field(gt=0, le=20)] = Decimal(2)
    """How far below the close the stop lies, unless `stop_loss` gives that in percent."""
    stop_loss: Annotated[Decimal, Field(gt=0, lt=100)] | None = None
    as_of: dt.date | None = None


class PositionSize(Contract):
    symbol: str
    currency: str
    as_of: dt.date
    close: Amount
    atr: float
    stop: Amount
    shares: int
    cost: Amount
    at_risk: Amount
    """Lost at the stop, with fees and tax. A gap can cost more."""
    is_capped: bool
    """The account, and not the risk, set the size."""
