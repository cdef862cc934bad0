"""Journals and prices for tests that need no database."""

import datetime as dt

import numpy as np

from cortex_contracts.journal import Activity
from cortex_contracts.statements import StatementTerms
from cortex_market.journal.completing import completed
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.statement import statement_of

FIRST_DAY = dt.date(2024, 1, 1)


def day(when):
    """An ISO date, or a number of days after the first."""
    return dt.date.fromisoformat(when) if isinstance(when, str) else FIRST_DAY + dt.timedelta(when)


def entry(when, kind, symbol=None, shares=None, price=None, **more):
    return Activity(date=day(when), kind=kind, symbol=symbol, shares=shares, price=price, **more)


def prices(closes, last=None, **more):
    """A bar on every day. Each close of the mapping holds until the next."""
    given = {day(when).toordinal(): close for when, close in closes.items()}
    days = np.arange(min(given), (day(last).toordinal() if last else max(given)) + 1)
    values = np.array(list(given.values()), float)[np.searchsorted(list(given), days, "right") - 1]
    return Quotes(days, values, **{"basis": "raw", "is_complete": True} | more)


def journal(entries):
    return completed([("", each) for each in entries], {}, (), dt.date(2030, 1, 1))


def statement(entries, quotes, targets=None, **terms):
    days = {name: day(terms.pop(name)) for name in ("as_of", "start") if name in terms}
    return statement_of({"main": journal(entries)}, quotes, StatementTerms(**terms, **days), targets or {})


def held(result):
    return {each.symbol: (each.shares, each.cost) for each in result.positions}


def noticed(result):
    return {(each.code, each.subject) for each in result.notices}
