"""Weekly, monthly, quarterly and yearly bars, made from a table of days, with their own indicators."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from cortex_contracts.selects import Bars
from cortex_market.company.known import new_reports_in
from cortex_market.indicators import series
from cortex_market.indicators.columns import COLUMNS
from cortex_market.indicators.compute import fill_indicators
from cortex_market.measures import columns_of, measure_of_column
from cortex_market.rules.expressions import UNITS
from cortex_market.rules.tree import ALL_BARS, CALENDAR_REACH, column

Values = NDArray[np.float64]
_Rows = NDArray[np.int64]
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_INDICATORS_READ = ("high", "low", "close", "volume")


def daily_needs(needs: Mapping[str, int], bars: Bars) -> dict[str, int]:
    """What must be loaded to meet these needs on such bars. An indicator starts from the first stored day."""
    if bars == "day":
        return dict(needs)
    names, days = {*needs, "close", "after_gap"}, (max(needs.values()) + 2) * CALENDAR_REACH[f"before_{bars}"]
    if not names.isdisjoint(columns_of("indicators")):
        names, days = {*names, *_INDICATORS_READ}.difference(columns_of("indicators")), ALL_BARS
    return dict.fromkeys(sorted(names), min(days, ALL_BARS))


def lengthened(days: pl.DataFrame, bars: Bars, needs: Collection[str]) -> pl.DataFrame:
    """Each bar has the `date` and the terms of its last session, and `began`, the date of its first.

    Of a bar with a break within it, only the close is known. The last bar may be unfinished. A table without `shares`
    is all in one day's terms.
    """
    if bars == "day":
        return days
    columns = {column.name: column for column in days.get_columns()}
    stocks, counts = columns["stock"].to_numpy(), columns.pop("bar").to_numpy()
    units = _units(columns["date"].to_numpy(), bars)
    is_edge = np.ones(len(days) + 1, bool)
    is_edge[1:-1] = (units[1:] != units[:-1]) | (stocks[1:] != stocks[:-1])
    edges = is_edge.nonzero()[0]
    first, last = edges[:-1], edges[1:] - 1

    is_whole, starts_afresh = counts[last] - counts[first] == last - first, np.minimum.reduceat(counts, first) == 0
    rows, units = np.arange(len(first)), units[first]
    made: dict[str, NDArray[Any]] = {"bar": rows - np.maximum.accumulate(rows * starts_afresh)}
    # A few days without trade do not spoil a month's change. A month without any does.
    follows = (units == units[rows - 1] + 1) & ~starts_afresh
    made["after_gap"] = np.where(follows, 0.0, columns["after_gap"].to_numpy()[first])

    # Days are added up in the terms of the stock's first, and each bar is then put back in its own.
    shares = columns["shares"].to_numpy() if "shares" in columns else np.ones(len(days))
    back, indicators = 1 / shares[last], _stored_indicators()
    for name in (name for name in columns if _power(name) and name not in indicators):
        values = _scaled(name, _over_days(name, _scaled(name, columns[name].to_numpy(), shares), first, last), back)
        made[name] = values if name == "close" else np.where(is_whole, values, np.nan)
    made |= {name: np.maximum.reduceat(columns[name].to_numpy(), first) for name in new_reports_in(columns)}
    if "reinvested" in columns:
        made["reinvested"] = np.multiply.reduceat(np.nan_to_num(columns["reinvested"].to_numpy(), nan=1), first)
    if wanted := [name for name in needs if name in indicators]:
        prices = [_scaled(name, made[name], shares[last]) for name in _INDICATORS_READ]
        found = _indicators(prices, made["bar"], wanted)
        made |= {name: _scaled(name, values, back) for name, values in zip(wanted, found, strict=True)}

    began, last_rows = columns["date"][pl.Series(first.astype(np.uint32))], pl.Series(last.astype(np.uint32))
    kept = [column[last_rows] for name, column in columns.items() if name not in made and name not in indicators]
    kept += [pl.Series(name, values, nan_to_null=True) for name, values in made.items()]
    return began.to_frame("began").hstack(kept)


def ended_on(bars: Bars) -> pl.Expr:
    """The session that showed a bar to be over: its own last, or, if a holiday cut it short, the next bar's first."""
    date = pl.col("date")
    if bars == "day":
        return date
    following = date.dt.add_business_days(1, roll="backward")
    is_over = following.dt.truncate(UNITS[bars]) != date.dt.truncate(UNITS[bars])
    return pl.when(is_over).then(date).otherwise(pl.col("began").shift(-1).over("stock"))


def _units(dates: NDArray[np.datetime64], bars: Bars) -> _Rows:
    """The number of each day's week, month, quarter or year. Day 0 was a Thursday."""
    if bars == "week":
        return (dates.view(np.int64) + 3) // 7
    return dates.astype("datetime64[M]").view(np.int64) // _MONTHS[bars]


@cache
def _stored_indicators() -> frozenset[str]:
    return frozenset(columns_of("indicators"))


@cache
def _power(name: str) -> int:
    return column(name).powers.get("", 0)


def _scaled(name: str, values: Values, factor: Values) -> Values:
    return values * factor if _power(name) > 0 else values / factor if _power(name) else values


def _over_days(name: str, values: Values, first: _Rows, last: _Rows) -> Values:
    """An unknown day is NaN. It spoils a sum of flows, and is passed over in the rest."""
    measure = measure_of_column(name)
    assert measure
    if measure.source == "flows" or (measure.kind == "flow" and measure.source != "company"):
        # polars compensates for rounding as it adds, and an indicator may turn on whether two volumes are equal.
        bar = pl.Series("bar", np.arange(len(first)).repeat(last - first + 1)).set_sorted()
        days = pl.DataFrame([bar, pl.Series(name, values, nan_to_null=True)]).lazy()
        day = pl.col(name)
        is_known = day.null_count() == 0 if measure.source == "flows" else day.count() > 0
        sums = days.group_by("bar", maintain_order=True).agg(pl.when(is_known).then(day.sum()))
        return sums.collect(engine="in-memory").get_column(name).to_numpy()
    if name in ("high", "low"):
        return (np.fmax if name == "high" else np.fmin).reduceat(values, first)
    return values[first if name == "open" else last]


def _indicators(prices: list[Values], counts: _Rows, names: list[str]) -> Values:
    """A row for each name. They start anew wherever the count of bars does."""
    rows = [COLUMNS.index(name) for name in names]
    values, starts = np.full((len(names), len(counts)), np.nan), np.flatnonzero(counts == 0)
    for start, stop in zip(starts, [*starts[1:], len(counts)], strict=False):
        first = start + int(np.isnan(prices[0][start]))
        if first < stop:
            matrix = np.empty((len(COLUMNS), stop - first))
            fill_indicators(series.Bars(*(each[first:stop] for each in prices)), matrix)
            values[:, first:stop] = matrix[rows]
    return values
