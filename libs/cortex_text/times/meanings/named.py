"""Times that the calendar names."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal

from cortex_text.times.periods import (
    MONTHS_IN,
    CalendarUnit,
    Time,
    containing,
    derived,
    on_date,
    period,
    shifted,
    unclear,
    yearly,
)

REPUBLIC_OF_CHINA_EPOCH = 1911


def numbered_year(today: dt.date, number: int) -> Time:
    return containing(dt.date(number, 1, 1), "year")


def bare_year(today: dt.date, number: int) -> Time:
    return replace(numbered_year(today, number), is_bare=True)


def short_year(today: dt.date, number: int) -> Time:
    """'24 and '99."""
    return numbered_year(today, number + (2000 if number <= today.year % 100 + 10 else 1900))


def recent_year(today: dt.date, back: int, number: int) -> Time | None:
    """Two digits that could as well be a count are a year only if it is at most `back` years ago."""
    return short_year(today, number) if -1 <= today.year - 2000 - number <= back else None


def republic_year(today: dt.date, earliest: int, count: Decimal | int) -> Time | None:
    year = int(count) + REPUBLIC_OF_CHINA_EPOCH
    return numbered_year(today, year) if earliest <= count and year <= today.year + 20 else None


def decade(today: dt.date, number: int) -> Time | None:
    return None if number % 10 else period(dt.date(number, 1, 1), dt.date(number + 9, 12, 31), "range")


def numbered(today: dt.date, unit: CalendarUnit, number: Decimal | int) -> Time | None:
    """A month, a quarter or a half of any year."""
    month = (int(number) - 1) * MONTHS_IN[unit] + 1
    if number % 1 or not 1 <= month <= 12:
        return None
    return yearly(today, lambda year: containing(dt.date(year, month, 1), unit))


def day_of(today: dt.date, day: Decimal | int, month: Time) -> Time | None:
    if month.grain != "month" or month.edge:
        return None
    in_year = month.in_year
    if in_year:
        return yearly(today, lambda year: on_date(today, year, in_year(year).first.month, int(day)))
    return derived(month, lambda time: on_date(today, time.first.year, time.first.month, int(day)))


def latest_day(today: dt.date, day: Decimal | int) -> Time | None:
    """ "On the 15th"."""
    month = today if day <= today.day else shifted(today, -1, "month")
    return replace(on_date(today, month.year, month.month, int(day)), has_year=False) if day <= 31 else None


def dated(today: dt.date, part: Time, year: Time) -> Time | None:
    if "unclear" in (part.grain, year.grain):
        return unclear(today)
    if not part.in_year or year.grain != "year":
        return None
    if year.in_year:  # "the first half of the year"
        return part
    return replace(part.in_year(year.first.year), is_relative=year.is_relative, is_numbered=True)


def nearest(today: dt.date, way: int, part: Time) -> Time | None:
    """ "Last March" has ended, "this March" is in this year, and "next March" has not begun."""
    if not part.in_year:
        return None
    time = part.in_year(today.year)
    is_right = time.last < today if way < 0 else time.first > today or not way
    return replace(time if is_right else part.in_year(today.year + way), is_relative=True)
