"""Backtests, and the record of signals and views. Returns and the like are in percent."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import Field

from cortex_contracts.base import Contract
from cortex_contracts.prices import Break
from cortex_contracts.screens import RuleText, Scope

Percent = Annotated[float, Field(gt=0, lt=100)]
Parameter = Annotated[str, Field(pattern=r"^[a-z]\w{0,19}$")]
Values = Annotated[tuple[Annotated[float, Field(allow_inf_nan=False)], ...], Field(min_length=1, max_length=64)]
Exit = Literal["rule", "stop", "target", "time", "open"]
Caution = Literal["few_trades", "survivorship", "currencies", "no_dividends", "suspect_prices", "late_start", "warm_up"]
NO_EXIT = "none"


class Backtest(Scope):
    entry: RuleText
    exit: RuleText | None = None
    """A rule, or `none`. Left out, it is the entry's opposite, or with `hold_days` none. A stop adds to it."""
    start: dt.date | None = None
    as_of: dt.date | None = None
    stop_loss: Percent | None = None
    trailing_stop: Percent | None = None
    take_profit: float | None = Field(default=None, gt=0, lt=10_000)
    hold_days: int | None = Field(default=None, ge=1, le=10_000)
    capital: float = Field(default=1_000_000, ge=1, le=1e12)
    """For each stock, in its own currency."""
    slippage: float = Field(default=0.05, ge=0, le=10)
    """Percent, on every fill."""
    fee_rate: float = Field(default=1, ge=0, le=10)
    """The part of the standard fee that is paid: 0.6 for 六折."""
    sweep: dict[Parameter, Values] = Field(default_factory=dict, max_length=4)
    """The values to try for each `{name}` in the rules."""


class Performance(Contract):
    total_return: float
    annual_return: float | None
    """Null for less than a year."""
    volatility: float | None
    sharpe: float | None
    max_drawdown: float


class Trade(Contract):
    symbol: str
    entered: dt.date
    entry_price: float
    shares: float
    exited: dt.date
    exit_price: float
    exit: Exit
    """An `open` trade is valued at the last close, before the costs of selling."""
    profit: float
    """After costs, with dividends."""
    return_pct: float


class StockResult(Contract):
    symbol: str
    total_return: float
    buy_and_hold: float
    trades: int


class Curves(Contract):
    """What one unit of capital had become. A long backtest is thinned to 3,000 points."""

    dates: list[dt.date]
    strategy: list[float]
    buy_and_hold: list[float]
    monthly: list[float]


class Trial(Contract):
    values: dict[str, float]
    in_sample: float
    out_of_sample: float


class Sweep(Contract):
    trained_from: dt.date
    trained_to: dt.date
    trials: tuple[Trial, ...]
    """The best in sample first. That one's later, unseen part is the backtest's result."""


class Charges(Contract):
    """What trading cost in one market, in percent of the amount."""

    market: str
    fee: float
    """On each purchase and each sale, after the discount."""
    tax: float
    """On each sale."""
    day_trade_tax: float | None = None
    """In its place, on whole lots that a stop or target sells on the day they were bought."""


class BacktestResult(Contract):
    entry: str
    exit: str | None
    """The rule that was sold on, whether given or chosen. Whichever comes first of it and the next four sells."""
    stop_loss: float | None
    trailing_stop: float | None
    take_profit: float | None
    hold_days: int | None
    capital: float
    slippage: float
    charges: tuple[Charges, ...]
    """A market has several where its funds and stocks are taxed differently."""
    start: dt.date
    """The close from which the rule and both benchmarks run: no earlier than the rule is defined."""
    as_of: dt.date
    verdict: Literal["beat", "matched", "lagged"]
    """The rule against buying and holding, to a tenth of a percent."""
    strategy: Performance
    buy_and_hold: Performance
    monthly: Performance
    """The same capital, spent in equal parts on each month's first day."""
    trade_count: int
    win_rate: float | None
    """Of the closed trades."""
    trades: tuple[Trade, ...]
    """The latest thousand."""
    stocks: tuple[StockResult, ...]
    """The best first, 2,500 at most."""
    curves: Curves
    cautions: tuple[Caution, ...]
    missing: tuple[str, ...] = ()
    """Those named that have no prices in the period, or too few for the rule."""
    breaks: tuple[Break, ...] = ()
    """The latest twenty in the period. Each stock is tested only from its last one on."""
    sweep: Sweep | None = None


class Record(Contract):
    """What the close did over the following bars, with dividends."""

    count: int
    median_return: float | None
    rises: float | None


class Evidence(Contract):
    signal: str
    rule: str
    after_signal: Record
    all_days: Record
    is_too_few: bool


class SignalEvidence(Contract):
    symbol: str
    since: dt.date
    as_of: dt.date
    horizon: int
    signals: tuple[Evidence, ...]
    breaks: tuple[Break, ...] = ()
    """The latest twenty. No outcome that would span a break is counted."""


class View(Contract):
    subject: str
    date: dt.date
    view: str


class Views(Contract):
    views: tuple[View, ...]


class Scorecard(Contract):
    horizon: int
    views: dict[str, Record]
    all_views: Record
    too_recent: int
    """The views whose outcome is not known: too few bars follow, or a break lies among them."""
    too_few_below: int
