"""Setting company data beside bars: on each, only what was known on its day, and only while that is current."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from cortex_market.company.reports import COMING, CURRENT_FOR_DAYS, Kind, Report
from cortex_market.company.splits import Keys, ShareCounts, keys_of
from cortex_market.measures import CompanyColumn, company_column, measure_of_column
from cortex_market.prices import Values

Rows = NDArray[np.int64]
"""Places in a table, with -1 for none."""
IS_NEW = "is_new_report"
DAILY: tuple[Kind, ...] = ("valuation", "margin", "lending", "foreign_holding", "attention")
"""The report before one of these is that of the bar before."""
DAYS_APART: Mapping[Kind, tuple[int, int]] = {
    "month": (28, 31), "quarter": (77, 119), "ytd": (77, 119), "ttm": (77, 119), "year": (350, 380),
    "large_holders": (3, 11),
}  # fmt: skip
"""How far the end of the period directly before may lie. Other kinds come when they come."""
_ANY_DISTANCE = (1, 100_000)
SAME_EVENT_DAYS: Mapping[Kind, int] = {"ex_date": 20, "payment_date": 14, "earnings_date": 366}
"""A later word of a day this near has moved the event, rather than told of another. Sources tell only of the very next
earnings, so a word of the quarter after shows that the earlier ones have come out."""


def new_reports_in(names: Iterable[str]) -> dict[str, Kind]:
    """Those of the columns that mark a new report, with its kind."""
    return {name: held.kind for name in names if (held := company_column(name)) and held.kind and held.item == IS_NEW}


def bars_before(column: CompanyColumn) -> int:
    """How many earlier bars it takes to tell the column on one."""
    return column.back * (column.kind in DAILY) + (column.item == IS_NEW)


def days_before(column: CompanyColumn) -> int:
    """How long before a bar the reports that it reads may end."""
    assert column.kind
    if column.kind in COMING:  # a word may have moved the event to a day that is now past
        return SAME_EVENT_DAYS[column.kind]
    apart = 0 if column.kind in DAILY else DAYS_APART.get(column.kind, _ANY_DISTANCE)[1]
    return min(CURRENT_FOR_DAYS.get(column.kind, 0) + column.back * apart, _ANY_DISTANCE[1])


def columns_on(
    bars: Keys, kind: Kind, reports: pl.DataFrame, names: list[str], shares: ShareCounts
) -> dict[str, Values]:
    """The named columns for sorted bars, with NaN where one is not known.

    `reports` are all versions of one kind, with `stock`, `first_day`, `last_day`, `known_on`, the items, and
    `is_foreign`: whether its currency is not that of the stock's prices.
    """
    columns = {name: held for name in names if (held := company_column(name))}
    if reports.is_empty():
        return {name: np.full(len(bars), 0.0 if held.item == IS_NEW else np.nan) for name, held in columns.items()}
    reports = reports.sort("stock", "last_day", "known_on", "first_day")
    timeline, found = _Coming(bars, kind, reports) if kind in COMING else _Periods(bars, kind, reports), {}
    rows_of = {back: timeline.rows(back) for back in {held.back for held in columns.values()}}
    then, now = shares.on_days(_keys(reports, "known_on")), shares.on_bars(bars)
    for name, held in columns.items():
        if held.item == IS_NEW and isinstance(timeline, _Periods):
            found[name] = timeline.is_new().astype(np.float64)
            continue
        rows, values, measure = rows_of[held.back], reports[held.item].to_numpy(), measure_of_column(name)
        if measure and measure.unit in ("money", "shares"):  # a depositary receipt is some other number of shares
            values = np.where(reports["is_foreign"].to_numpy(), np.nan, values)
        found[name] = np.where(rows >= 0, values[rows], np.nan)
        if held.split_power:
            found[name] *= (then[rows] / now) ** held.split_power
    return found


def without_stale_counts(reports: pl.DataFrame, shares: ShareCounts) -> pl.DataFrame:
    """A sheet that `has_closing_shares`, as Taiwan's have, may lack a split that came before it was published."""
    if not (items := [item for item in ("shares_outstanding", "book_value_per_share") if item in reports.columns]):
        return reports
    is_split = shares.on_days(_keys(reports, "last_day")) != shares.on_days(_keys(reports, "known_on"))
    is_stale = pl.col("has_closing_shares") & pl.Series(is_split)
    return reports.with_columns(pl.when(~is_stale).then(pl.col(item)).alias(item) for item in items)


def replaced_on(kind: Kind, reports: pl.DataFrame, by: str) -> pl.Series:
    """For each word of a coming day, when a later word moved it. Null if none has. `by` tells the companies apart."""
    words = reports.select(by, "first_day", "known_on").with_row_index()
    is_near = (pl.col("first_day_right") - pl.col("first_day")).abs() <= dt.timedelta(SAME_EVENT_DAYS[kind])
    is_later = (pl.col("known_on_right") > pl.col("known_on")) & (pl.col("known_on_right") <= pl.col("first_day"))
    moved = words.join(words, on=by).filter(is_near, is_later).group_by("index").agg(pl.col("known_on_right").min())
    return words.join(moved, on="index", how="left", maintain_order="left")["known_on_right"]


def restored(stored: Sequence[Report], seen: Sequence[Report]) -> list[Report]:
    """Of one company's words of coming days that a source gives again, those that another word has replaced since.

    Such a word is news once more: the day has been moved back, or the other word was of another event.
    """

    def is_replaced(word: Report) -> bool:
        near = [each for each in stored if each.kind == word.kind]
        near = [each for each in near if abs((each.first_day - word.first_day).days) <= SAME_EVENT_DAYS[word.kind]]
        said_on = max((each.known_on for each in near if each.first_day == word.first_day), default=dt.date.max)
        return any(said_on < each.known_on <= word.known_on for each in near)

    return [word for word in seen if is_replaced(word)]


def _keys(reports: pl.DataFrame, day: str) -> Keys:
    return keys_of(reports["stock"].to_numpy(), reports[day].cast(pl.Int32).to_numpy())


class _Periods:
    """Periods are numbered in the order of their stocks and last days, so a stock's newest has its highest number."""

    def __init__(self, bars: Keys, kind: Kind, reports: pl.DataFrame) -> None:
        self._bars, self._kind = bars, kind
        known, ends = _keys(reports, "known_on"), _keys(reports, "last_day")
        is_first = np.diff(ends, prepend=-1) != 0
        self._versions = ((np.cumsum(is_first) - 1) << 32) + (known & 0xFFFFFFFF)
        self._ends, self._since = ends[is_first], known[is_first]
        if kind not in CURRENT_FOR_DAYS:  # a disposition is announced before it begins
            self._since = np.maximum(self._since, _keys(reports, "first_day")[is_first])

        order = np.argsort(self._since, kind="stable")
        latest = self._since[order].searchsorted(bars, "right") - 1
        newest = np.maximum.accumulate(order)[latest]
        # One that is of the stock before has ended long ago, as keys go.
        is_current = (latest >= 0) & (bars - self._ends[newest] <= CURRENT_FOR_DAYS.get(kind, 0))
        self._newest: Rows = np.where(is_current, newest, -1)

    def rows(self, back: int) -> Rows:
        """Of each bar's period, the latest version known on the bar's day."""
        if back and self._kind == "dividends":  # its steps are no periods
            return np.full(len(self._bars), -1)
        periods = self._newest
        for _ in range(back):
            periods = self._on_bar_before(periods) if self._kind in DAILY else self._directly_before(periods)
        rows = self._versions.searchsorted((periods << 32) + (self._bars & 0xFFFFFFFF), "right") - 1
        return np.where(periods >= 0, rows, -1)

    def is_new(self) -> NDArray[np.bool_]:
        """A stock's first bar has none before it, and so counts only a report of that very day."""
        day_before = np.where(self._is_first_bar(), self._bars - 1, np.roll(self._bars, 1))
        is_new: NDArray[np.bool_] = (self._newest >= 0) & (self._since[self._newest] > day_before)
        return is_new

    def _is_first_bar(self) -> NDArray[np.bool_]:
        is_first: NDArray[np.bool_] = np.diff(self._bars >> 32, prepend=-1) != 0
        return is_first

    def _on_bar_before(self, periods: Rows) -> Rows:
        return np.where(self._is_first_bar(), -1, np.roll(periods, 1))

    def _directly_before(self, periods: Rows) -> Rows:
        least, most = DAYS_APART.get(self._kind, _ANY_DISTANCE)
        ends = self._ends[periods]
        before = np.where(periods >= 0, self._ends.searchsorted(ends - least, "right") - 1, -1)
        while (is_unknown := (before >= 0) & (self._since[before] > self._bars)).any():
            before -= is_unknown
        return np.where((before >= 0) & (ends - self._ends[before] <= most), before, -1)


class _Coming:
    def __init__(self, bars: Keys, kind: Kind, reports: pl.DataFrame) -> None:
        moved = replaced_on(kind, reports, "stock")
        reports = reports.with_columns(until=pl.min_horizontal("first_day", moved - dt.timedelta(days=1)))
        starts, stops = (
            bars.searchsorted(_keys(reports, "known_on")),
            bars.searchsorted(_keys(reports, "until"), "right"),
        )
        self._rows = np.full(len(bars), -1)
        for row in np.flatnonzero(starts < stops)[::-1]:  # the nearest day is written last
            self._rows[starts[row] : stops[row]] = row

    def rows(self, back: int) -> Rows:
        return np.full(len(self._rows), -1) if back else self._rows
