"""Which of a company's reports a period means. A fiscal period seldom has the calendar's days."""

import datetime as dt
from typing import get_args

import polars as pl

from cortex_contracts.selects import Period, Select
from cortex_market.company.reports import COMING, Kind, Span

DAYS_IN: dict[str, int] = {"month": 30, "quarter": 91, "ytd": 183, "year": 365, "ttm": 365}
NEARLY = dt.timedelta(days=6)
"""A quarter of 13 weeks ends within so many days of its month's end."""
_FIRST, _LAST = pl.col("first_day"), pl.col("last_day")
_LENGTH = (_LAST - _FIRST).dt.total_days() + 1


def has_a_span(kind: Kind) -> bool:
    return kind in get_args(Span)


def reports_meant(reports: pl.DataFrame, kind: Kind, select: Select, known_by: dt.date, is_one: bool) -> pl.DataFrame:
    """`reports` are of one kind, oldest first. `is_one` keeps just one for each company."""
    period = select.period
    if kind in COMING:
        ahead = reports.filter(known_by <= _LAST).sort("symbol", "last_day")
        return ahead.unique("symbol", keep="first", maintain_order=True)
    if not has_a_span(kind):
        found = _of_days(reports, period)
    elif period.kind == "day" or period.sessions:
        found = _as_of_a_day(reports, kind, select)
    elif period.kind == "trailing":
        found = _trailing(reports, kind, period, is_one)
    elif is_one and (period.first or period.last):
        found = reports.filter(_is_the_period(kind, select, known_by))
    else:
        found = reports.filter(_is_within(period))
    return found.unique("symbol", keep="last", maintain_order=True) if is_one else found


def months_to_date(months: pl.DataFrame, period: Period, known_by: dt.date) -> pl.DataFrame:
    """For each company, the month that ends the period, or the newest if it still runs. It starts on January 1."""
    first, last = ends_of(period)
    is_meant = _LAST.is_between(first, last) if last >= known_by else _LAST.is_between(last - NEARLY, last)
    starts_later = period.first and first.month > 1 and period.kind not in ("month", "day")
    found = months.clear() if starts_later else months.filter(is_meant)
    return found.unique("symbol", keep="last", maintain_order=True).with_columns(first_day=_FIRST.dt.truncate("1y"))


def ends_of(period: Period) -> tuple[dt.date, dt.date]:
    first = period.first if isinstance(period.first, dt.date) else dt.date(1900, 1, 1)
    last = period.last if isinstance(period.last, dt.date) else dt.date(9000, 1, 1)
    return first, first if period.kind == "day" else last


def _of_days(reports: pl.DataFrame, period: Period) -> pl.DataFrame:
    first, last = ends_of(period)
    found = reports.filter(first <= _LAST, last >= _FIRST)
    return _newest(found, period.sessions) if period.sessions else found


def _newest(reports: pl.DataFrame, count: int) -> pl.DataFrame:
    return reports.filter(pl.int_range(pl.len()).reverse().over("symbol") < count)


def _as_of_a_day(reports: pl.DataFrame, kind: Kind, select: Select) -> pl.DataFrame:
    """The report that ends on that day. On a day that ends none of the company's periods, the newest then public."""
    period, day = select.period, ends_of(select.period)[1]
    if not (period.first or period.last):
        return _newest(reports, period.sessions or 1)
    step = 30.4 if kind == "month" else 91.3
    since = (pl.lit(day) - _LAST).dt.total_days()
    ends_a_period = ((since / step).round() * step - since).abs() <= NEARLY.days + 2
    was_public = (pl.col("known_on") <= day) & ~ends_a_period & pl.lit(select.bars == "day")
    return _newest(reports.filter((since.abs() <= NEARLY.days) | was_public), period.sessions or 1)


def _trailing(reports: pl.DataFrame, kind: Kind, period: Period, is_one: bool) -> pl.DataFrame:
    """ "The last eight quarters" are the last eight that have been reported."""
    first, last = ends_of(period)
    count = round((last - first).days / DAYS_IN[kind])
    is_its_span = count == 1 and kind not in ("year", "ytd") if is_one else count > 0
    return _newest(reports.filter(last >= _LAST), count) if is_its_span else reports.clear()


def _is_the_period(kind: Kind, select: Select, known_by: dt.date) -> pl.Expr:
    period, (first, last) = select.period, ends_of(select.period)
    days = (last - first).days + 1
    is_as_long = (_LENGTH - days).abs() <= days / 7 + 5
    if period.is_fiscal:
        is_named = (pl.col("fiscal_year") == last.year) & (pl.col("fiscal_part") == last.month // 3)
        return is_as_long & is_named & pl.lit(kind != "ttm")
    if DAYS_IN.get(select.bars, 0) > 1.5 * days or not period.first:  # "the quarter that ended in June"
        return _LAST.is_between(first, last + NEARLY) | _LAST.is_between(first - NEARLY, first - dt.timedelta(2))
    if kind == "year":
        return is_as_long & _is_within(period)
    shared = (pl.min_horizontal(_LAST, last) - pl.max_horizontal(_FIRST, first)).dt.total_days() + 1
    is_so_far = _FIRST.is_between(first - NEARLY, first + NEARLY) & pl.lit(last >= known_by and kind != "month")
    return (is_as_long & (shared > days * (0.9 if kind == "ttm" else 0.5))) | is_so_far


def _is_within(period: Period) -> pl.Expr:
    """Those that lie more within it than outside."""
    first, last = ends_of(period)
    if period.is_fiscal:
        quarter = 4 * pl.col("fiscal_year") + pl.col("fiscal_part")
        return quarter.is_between(4 * first.year + (first.month + 2) // 3, 4 * last.year + last.month // 3)
    # Of a year that ends in June, the later half counts: Microsoft's 2024 is the one to June 2024.
    return (_FIRST + pl.duration(days=_LENGTH * 13 // 24)).is_between(first, last)
