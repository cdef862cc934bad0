"""What the engine is given. Within it, a day is a number, as polars keeps it."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from cortex_contracts.prices import Break
from cortex_market.calendars import KNOWN_FROM
from cortex_market.markets import Market
from cortex_market.measures import measure_of_column
from cortex_market.prices import Days
from cortex_market.research.series import market

Numbers = NDArray[np.int64]
Values = NDArray[np.float64]
_EPOCH = dt.date(1970, 1, 1).toordinal()
EARLIEST = dt.date.min.toordinal() - _EPOCH


class Stock(NamedTuple):
    id: int
    symbol: str
    first_day: dt.date
    """Of all its stored bars, loaded or not."""
    last_day: dt.date | None
    """Up to the day that is known."""
    shares: float
    """Those of its last day, in whose terms all is given."""
    breaks: tuple[Break, ...] = ()
    """Oldest first."""
    holds_dividends: bool = False


@dataclass(frozen=True)
class Frames:
    stocks: Sequence[Stock]
    """In the order of their ids, as the table is."""
    days: pl.DataFrame
    """As rules are computed on, with no bar after `known_by`."""
    known_by: dt.date
    open_days: Callable[[Market], Days | None] = lambda _: None
    """A market's calendar, as far as there is one. It is asked only where a holiday may explain a missing bar."""
    others: Mapping[str, "Frames"] = field(default_factory=dict)
    """The stocks that expressions name, by the symbol as it was written. Each has one stock, or none."""

    @cached_property
    def ids(self) -> Numbers:
        return np.array([stock.id for stock in self.stocks], np.int64)

    @cached_property
    def rows(self) -> "Rows":
        return Rows(self.days, self.ids)

    @cached_property
    def last_days(self) -> Numbers:
        return np.array([(stock.last_day or dt.date.min).toordinal() for stock in self.stocks], np.int64) - _EPOCH

    @cached_property
    def ratios(self) -> Values:
        """What brings each day's prices into the terms of its stock's last day."""
        ratios = np.array([stock.shares for stock in self.stocks], float).repeat(self.rows.stop - self.rows.start)
        np.divide(self.days.get_column("shares").to_numpy(), ratios, out=ratios)
        return ratios

    def dividends(self) -> Values:
        """In those terms. Each is stored for one of the previous day's shares."""
        paid: Values = self.days.get_column("dividend").to_numpy().astype(float)
        paid[1:] *= self.ratios[:-1]
        return paid

    @cached_property
    def adjusted(self) -> pl.DataFrame:
        """All in those terms, and so without `shares`. `reinvested` is what a dividend makes of a holding."""
        table, ratio = self.days.clone(), pl.Series(self.ratios)
        table.drop_in_place("shares")
        for place, name in enumerate(table.columns):
            if (measure := measure_of_column(name)) and measure.split_power:
                column = table.get_column(name)
                table.replace_column(place, column * ratio if measure.split_power > 0 else column / ratio)
        if "dividend" in table.columns:
            growth = self.dividends()
            growth /= table.get_column("close").to_numpy()
            growth += 1
            table.replace_column(table.get_column_index("dividend"), pl.Series("reinvested", growth, nan_to_null=True))
        return table

    def sessions(self, stock: Stock, first: int, last: int) -> int:
        """On how many of these days its market was open. Where no calendar tells, one weekday may be a holiday."""
        weekdays = int(np.busday_count(np.datetime64(first, "D"), np.datetime64(last + 1, "D"))) if first <= last else 0
        if not 0 < weekdays <= 10:
            return weekdays
        days = self.open_days(market(stock.symbol))
        if days is None or first < numbered(KNOWN_FROM):
            return weekdays - 1
        return int(days.searchsorted(last + _EPOCH, "right") - days.searchsorted(first + _EPOCH))


class Rows:
    """Where each stock's bars lie in a table."""

    def __init__(self, table: pl.DataFrame, ids: Numbers) -> None:
        self.dates: NDArray[np.int32] = day_numbers(table.get_column("date"))
        stocks = table.get_column("stock").to_numpy()
        wanted = ids.astype(stocks.dtype)
        self.start, self.stop = stocks.searchsorted(wanted), stocks.searchsorted(wanted, "right")

    def after(self, days: Numbers) -> Numbers:
        """For each stock, the row after its last bar up to its day."""
        if len(days) < 20:
            each = zip(self.start.tolist(), self.stop.tolist(), days.astype(np.int32), strict=True)
            return np.array([a + self.dates[a:b].searchsorted(day, "right") for a, b, day in each], np.int64)
        low, high = self.start, self.stop
        while (is_open := low < high).any():  # one binary search, in all stocks at once
            middle = (low + high) // 2
            is_reached = is_open & (self.dates.take(middle, mode="clip") <= days)
            low, high = np.where(is_reached, middle + 1, low), np.where(is_reached, high, middle)
        return low


def frames_of(symbol: str, days: pl.DataFrame, known_by: dt.date) -> Frames:
    """Of one stock, whose bars these are taken to be all of."""
    return Frames(
        [Stock(days["stock"][0], symbol, days["date"][0], days["date"][-1], days["shares"][-1])], days, known_by
    )


def numbered(day: dt.date) -> int:
    return day.toordinal() - _EPOCH


def dated(day: int | np.integer) -> dt.date:
    return dt.date.fromordinal(int(day) + _EPOCH)


def day_numbers(dates: pl.Series) -> NDArray[np.int32]:
    """Not by `to_physical`, which runs a whole query."""
    return dates.cast(pl.Int32).to_numpy()


def rows_between(table: pl.DataFrame, start: Numbers, stop: Numbers, *conditions: pl.Expr) -> pl.LazyFrame:
    """Each stock's rows from its start to its stop, of those on which the conditions hold."""
    if len(start) == 1:
        return table.slice(start.item(), max(stop.item() - start.item(), 0)).lazy().filter(*conditions)
    edges = np.empty(2 * len(start) + 2, np.int64)
    edges[0], edges[1:-1:2], edges[2:-1:2], edges[-1] = 0, start, stop, len(table)
    is_between = pl.Series(np.repeat(np.arange(len(edges) - 1) % 2 == 1, edges[1:] - edges[:-1]))
    return table.lazy().filter(is_between, *conditions)
