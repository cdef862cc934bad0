"""Periods of the calendar, and arithmetic on them."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from dateutil.relativedelta import relativedelta

Unit = Literal["session", "day", "week", "month", "quarter", "year"]
CalendarUnit = Literal["day", "week", "month", "quarter", "half", "year"]
Grain = CalendarUnit | Literal["range", "between", "trailing", "sessions", "clock", "unclear"]
Edge = Literal["start", "end"]
DAY = dt.timedelta(1)
MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}


@dataclass(frozen=True, slots=True)
class Time:
    start: int
    end: int
    first: dt.date
    last: dt.date
    grain: Grain
    """`between` runs from a day to a day. `sessions` end by `last`, and their `first` is not known."""
    sessions: int | None = None
    edge: Edge | None = None
    """Only the start or the end of the period is meant."""
    has_year: bool = True
    """If not, the latest that has started by today is taken."""
    is_relative: bool = False
    is_numbered: bool = False
    """Only its year is counted from today, as in "Q1 of this year"."""
    is_now: bool = False
    is_bare: bool = False
    """It may be no time at all: 2024 may be a price, and 1/3 a fraction."""
    weekday: int | None = None
    """1 is Monday."""
    is_night: bool = False
    may_point_back: bool = False
    """ "Nesse ano" and 這一年 are counted from today, but may mean a period that was just spoken of."""
    in_year: Callable[[int], "Time"] | None = field(default=None, compare=False, repr=False)
    """For a time without a year: the same time in a given year."""


@dataclass(frozen=True, slots=True)
class Length:
    start: int
    end: int
    count: int
    unit: Unit


def period(first: dt.date, last: dt.date, grain: Grain) -> Time:
    """Its place in the text is filled in when the whole phrase is known."""
    return Time(0, 0, first, last, grain)


def unclear(today: dt.date) -> Time:
    return period(today, today, "unclear")


def shifted(day: dt.date, count: int, unit: str) -> dt.date:
    if unit in MONTHS_IN:
        return day + relativedelta(months=count * MONTHS_IN[unit])
    return day + dt.timedelta(count * (7 if unit == "week" else 1))


def containing(day: dt.date, unit: CalendarUnit) -> Time:
    if unit in MONTHS_IN:
        first = dt.date(day.year, day.month - (day.month - 1) % MONTHS_IN[unit], 1)
    else:
        first = day - dt.timedelta(day.weekday() if unit == "week" else 0)
    return period(first, shifted(first, 1, unit) - DAY, unit)


def on_date(today: dt.date, year: int, month: int, day: int) -> Time:
    try:
        return containing(dt.date(year, month, day), "day")
    except (ValueError, OverflowError):
        return unclear(today)


def yearly(today: dt.date, in_year: Callable[[int], Time]) -> Time:
    """The latest that has started by today. February 29 may be four years back."""
    times = (in_year(today.year - back) for back in range(5))
    latest = next((time for time in times if time.grain != "unclear" and time.first <= today), None)
    return replace(latest, has_year=False, in_year=in_year) if latest else unclear(today)


def derived(whole: Time, part_of: Callable[[Time], Time]) -> Time:
    """A time that is worked out from another, and that lacks a year if the other does."""
    if whole.grain == "unclear":
        return whole
    in_year = whole.in_year
    return replace(
        part_of(whole),
        has_year=whole.has_year,
        is_relative=whole.is_relative,
        in_year=(lambda year: derived(in_year(year), part_of)) if in_year else None,
    )
