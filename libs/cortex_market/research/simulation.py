"""Trading on signals, a day at a time and all stocks at once. Long only, with all the capital, in whole shares."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cortex_market.prices import Values

Flags = NDArray[np.bool_]
EXITS = ("rule", "stop", "target", "time", "open")


class Board(NamedTuple):
    """A row for each day and a column for each stock. Prices are comparable across splits."""

    open: Values
    high: Values
    low: Values
    close: Values
    """The last one known, also on a day without a bar."""
    shares: Values
    dividend: Values
    can_fill: Flags
    """It has a bar, which is not locked at the daily limit."""
    has_bar: Flags


@dataclass(frozen=True)
class Terms:
    """Rates are fractions. Those that are `Values` have one for each stock."""

    capital: float
    fee: Values
    tax: Values
    day_trade_tax: Values
    """In place of the tax, on whole lots that are sold on the day they were bought."""
    lot: Values
    slippage: float = 0
    stop_loss: float | None = None
    trailing_stop: float | None = None
    take_profit: float | None = None
    hold_days: int | None = None


class Simulated(NamedTuple):
    equity: Values
    trades: Values
    """Rows of: stock, day entered, price, units, day left, price, index in EXITS, cost, and what it brought."""


class _Book:
    """Each stock's own account."""

    def __init__(self, board: Board, terms: Terms) -> None:
        count = board.close.shape[1]
        self.board, self.terms = board, terms
        self.cash, self.is_held = np.full(count, terms.capital, np.float64), np.zeros(count, bool)
        self.units, self.entered, self.price, self.cost, self.income, self.peak, self.age = np.zeros((7, count))
        self.trades: list[Values] = [np.empty((9, 0))]

    def buy(self, day: int, which: Any) -> None:
        price, shares = self.board.open[day, which] * (1 + self.terms.slippage), self.board.shares[day, which]
        each = price * (1 + self.terms.fee[which])
        units = np.floor(self.cash[which] * shares / each) / shares
        self.units[which], self.is_held[which], self.cost[which] = units, units > 0, units * each
        self.cash[which] -= units * each
        self.price[which] = self.peak[which] = price
        self.entered[which], self.income[which], self.age[which] = day, 0, 0

    def sell(self, day: int, which: Any, quoted: Values, why: str) -> None:
        price, units = quoted * (1 - self.terms.slippage), self.units[which]
        proceeds = price * (units * (1 - self.terms.fee[which]) - self.taxed_units(day, which))
        self.note(day, which, price, why, proceeds)
        self.cash[which] += proceeds
        self.units[which], self.is_held[which] = 0, False

    def taxed_units(self, day: int, which: Any) -> Values:
        """The tax on selling these positions, in units of the stock."""
        terms, units = self.terms, self.units[which]
        taxed: Values = units * terms.tax[which]
        if (is_same_day := self.entered[which] == day).any():
            shares, lot = self.board.shares[day, which], terms.lot[which]
            in_lots = (units * shares).round() // lot * lot / shares
            taxed -= is_same_day * in_lots * (terms.tax[which] - terms.day_trade_tax[which])
        return taxed

    def note(self, day: Any, which: Any, price: Values, why: str, proceeds: Values) -> None:
        trades = np.empty((9, len(which)))
        trades[:4] = which, self.entered[which], self.price[which], self.units[which]
        trades[4], trades[5], trades[6] = day, price, EXITS.index(why)
        trades[7:] = self.cost[which], proceeds + self.income[which]
        self.trades.append(trades)

    def apply_stops(self, day: int) -> None:
        """Where a day reaches both, the stop is taken to come first, unless it opened beyond the target."""
        board, terms, opened = self.board, self.terms, self.board.open[day]
        target = self.price * (1 + (terms.take_profit or np.inf)) if terms.take_profit else np.inf
        stop = np.maximum(self.price * (1 - (terms.stop_loss or 1)), self.peak * (1 - (terms.trailing_stop or 1)))
        is_hit = self.is_held & board.can_fill[day] & (board.low[day] <= stop) & (opened < target)
        if len(which := np.flatnonzero(is_hit)):
            self.sell(day, which, np.minimum(opened, stop)[which], "stop")
        if len(which := np.flatnonzero(self.is_held & board.can_fill[day] & (board.high[day] >= target))):
            self.sell(day, which, np.maximum(opened, target)[which], "target")
        np.fmax(self.peak, board.high[day], out=self.peak)


def simulate(board: Board, entries: Flags, exits: Flags, terms: Terms) -> Simulated:
    """A signal at one close is filled at the next open that can be traded. Row 0 is only the close before the start."""
    book, equity = _Book(board, terms), np.empty(board.close.shape)
    to_buy, to_sell = np.zeros((2, board.close.shape[1]), bool)
    has_stops, pays = (
        terms.stop_loss or terms.trailing_stop or terms.take_profit,
        np.any(board.dividend != 0, axis=1).tolist(),
    )
    for day in range(len(equity)):
        if pays[day]:
            paid = book.units * board.dividend[day]
            book.cash += paid
            book.income += paid
        can_fill = board.can_fill[day]
        if len(which := np.flatnonzero(to_sell & can_fill)):
            book.sell(day, which, board.open[day, which], "rule")
        if terms.hold_days and len(which := np.flatnonzero(book.is_held & can_fill & (book.age >= terms.hold_days))):
            book.sell(day, which, board.open[day, which], "time")
        if len(which := np.flatnonzero(to_buy & can_fill)):
            book.buy(day, which)
        if has_stops:
            book.apply_stops(day)
        if terms.hold_days:
            book.age += board.has_bar[day]
        equity[day] = book.cash + book.units * board.close[day]
        to_sell = book.is_held & (to_sell | exits[day])
        to_buy = ~book.is_held & (entries[day] | (to_buy & ~(can_fill | exits[day])))
    held = np.flatnonzero(book.is_held)
    last_bar = len(equity) - 1 - board.has_bar[::-1, held].argmax(axis=0)
    book.note(last_bar, held, board.close[-1, held], "open", (book.units * board.close[-1])[held])
    return Simulated(equity, np.concatenate(book.trades, axis=1))


def buy_on(board: Board, days: Flags, terms: Terms, *, whole_shares: bool = False) -> Values:
    """The equity from spending the capital in equal parts at these opens, and never selling.

    With `whole_shares` it buys as a rule does, so that a rule that only holds comes out the same.
    """
    rows, stocks = np.nonzero(days)
    parts = terms.capital / np.bincount(stocks, minlength=days.shape[1])[stocks]
    each = board.open[rows, stocks] * (1 + terms.slippage) * (1 + terms.fee[stocks])
    wanted = parts / each
    if whole_shares:
        whole = np.floor(parts * board.shares[rows, stocks] / each) / board.shares[rows, stocks]
        wanted = np.where(whole > 0, whole, wanted)  # a capital too small for one share still has its benchmark
    bought, flow = np.zeros(days.shape), np.zeros(days.shape)
    bought[rows, stocks], flow[rows, stocks] = wanted, -wanted * each
    units = bought.cumsum(axis=0)
    flow[1:] += units[:-1] * board.dividend[1:]
    equity: Values = terms.capital + flow.cumsum(axis=0) + units * board.close
    return equity
