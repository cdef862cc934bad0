"""Fiscal quarters, counted. Quarter `4 * year + part` is that part of that fiscal year."""

import datetime as dt

QUARTER_DAYS = 365.25 / 4
DAY = dt.timedelta(days=1)

Period = tuple[int, int]
"""The quarter before it begins, and the quarter that it ends with."""

# Some retailers divide the year into three quarters of 12 weeks and one of 16 or 17.
_LENGTHS = {1: range(80, 121), 2: range(160, 204), 3: range(245, 288), 4: range(350, 381)}


def quarters_in(first_day: dt.date, last_day: dt.date) -> int | None:
    """0 for a balance, and None for what is no whole number of quarters up to a year."""
    days = (last_day - first_day).days + 1
    return 0 if days == 1 else next((count for count, length in _LENGTHS.items() if days in length), None)


def year_and_part(quarter: int) -> tuple[int, int]:
    year, before = divmod(quarter - 1, 4)
    return year, before + 1


def opening_of(quarter: int) -> int:
    """The last quarter of the fiscal year before."""
    return (quarter - 1) // 4 * 4
