"""By when the law has a Taiwanese company publish. No source says when it did, so these stand in for old figures.

The days are those of article 36 of the Securities and Exchange Act, and of the notes on MOPS's table of statements.
"""

import calendar
import datetime as dt
from functools import cache

from cortex_market.listing import listing, to_symbol
from cortex_market.markets import markets

DAY = dt.timedelta(days=1)
INSURERS_AND_PARENTS = frozenset({
    "2816", "2832", "2850", "2851", "2852", "2867",
    "2207", "2880", "2881", "2882", "2883", "2884", "2885", "2886", "2887", "2891", "2892", "2905", "5880",
})  # fmt: skip
INSURANCE_RULES_FROM = 2026
"""From this year's January on they report under IFRS 17, and have until the 15th."""

# The month and day for each quarter. The fourth's lie in the next year.
_GENERAL = ((5, 15), (8, 14), (11, 14), (3, 31))
_FINANCIAL_OR_FOREIGN = ((5, 15), (8, 31), (11, 14), (3, 31))
_HOLDING = ((5, 30), (8, 31), (11, 29), (3, 31))


def changed_rules(code: str, earlier: dt.date, later: dt.date) -> bool:
    """Whether what a company first reported for one of these days does not compare with the other's."""
    return code in INSURERS_AND_PARENTS and earlier.year < INSURANCE_RULES_FROM <= later.year


def month_end(year: int, month: int) -> dt.date:
    return dt.date(year, month, calendar.monthrange(year, month)[1])


def revenue_deadline(code: str, month: dt.date) -> dt.date:
    """For the month that this day lies in."""
    has_longer = code in INSURERS_AND_PARENTS and month.year >= INSURANCE_RULES_FROM
    return _working_day((month_end(month.year, month.month) + DAY).replace(day=15 if has_longer else 10))


def statement_deadline(code: str, name: str, year: int, quarter: int) -> dt.date:
    """`name` tells the kind of a company that is no longer listed."""
    month, day = _days_of(code, name)[quarter - 1]
    return _working_day(dt.date(year + (quarter == 4), month, day))


def next_statement_deadline(code: str, name: str, year: int, quarter: int) -> dt.date:
    return statement_deadline(code, name, year + (quarter == 4), quarter % 4 + 1)


def _days_of(code: str, name: str) -> tuple[tuple[int, int], ...]:
    listed = listing().get(to_symbol(code) or "")
    name = listed.name if listed else name
    is_financial = listed.industry == "金融保險業" if listed else code.startswith("28")
    if is_financial and (name.endswith("金") or "金融控股" in name):
        return _HOLDING
    return _FINANCIAL_OR_FOREIGN if is_financial or "KY" in name else _GENERAL


@cache
def _working_day(day: dt.date) -> dt.date:
    """A deadline on a weekend or a holiday moves on."""
    while day.weekday() > 4 or day.toordinal() in _holidays():
        day += DAY
    return day


@cache
def _holidays() -> frozenset[int]:
    """The days on which the exchange is shut, as far as its calendar goes."""
    from cortex_market.calendars import trading_days  # it loads numerical libraries

    sessions = trading_days(markets()["TW"], dt.date(dt.datetime.now(dt.UTC).year + 1, 12, 31))
    if sessions is None:
        return frozenset()
    return frozenset(range(sessions[0], sessions[-1])) - set(sessions.tolist())
