"""Applying a split, a stock dividend or a capital reduction to a holding."""

import datetime as dt
from collections.abc import Iterable, Sequence
from decimal import ROUND_DOWN, Decimal
from itertools import groupby
from operator import itemgetter

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity
from cortex_market.journal.course import DUST, UNKNOWN, ZERO, Course, Payment
from cortex_market.journal.notices import notice
from cortex_market.journal.pairing import ShareChange, exact
from cortex_market.journal.quotes import Quotes
from cortex_market.markets import market_of

ROUNDED_RATIO = Decimal("0.03")
"""A stored ratio may be rounded, so the broker's shares stand if they are within this part of what it gives."""
MOST_SHARES = 10**15


def apply(course: Course, change: ShareChange, quotes: Quotes) -> Decimal:
    """On its day. Gives the shares that the journal lists beyond what the holding of that day accounts for."""
    held, ratio = course.held, change.ratio
    if abs(held) * (ratio or 1) > MOST_SHARES:
        raise Refusal("invalid", f"The split of {course.symbol} on {change.date} leaves too many shares. Correct it.")
    if ratio:
        added, surplus = _by_ratio(course.symbol, held, ratio, change.listed)
    else:
        stated = sum(set(_by_day((each.date, each.shares) for each in change.listed)), ZERO)
        added, surplus = (stated, ZERO) if held else (ZERO, stated)
        ratio = (held + added) / held if held else None
    if ratio and ratio > 0:
        course.ratios.append((change, float(ratio)))
    if held:
        _change_holding(course, change, added, held * (ratio or 0) - held - added, quotes)
    return surplus


def deliver(course: Course, change: ShareChange, surplus: Decimal) -> None:
    """On the day of the journal's entry: the shares that `apply` could not account for."""
    entry, had, ratio = change.listed[-1], course.held, change.ratio
    day = max(entry.date, change.date)
    if entry.kind != "stock_dividend":  # the journal lacks the shares that were split, and so their cost
        missing = round(surplus * ratio / (ratio - 1), 6) if ratio and ratio != 1 else surplus
        course.step(day, "transfer", missing, UNKNOWN, entry)
        course.notices.append(notice("restated", course.symbol, day, had=float(had), shares=float(course.held)))
    elif change.stored:  # earned before the journal had the stock
        course.step(day, "transfer", surplus, ZERO, entry)
    else:  # earned by shares that were sold after an ex-date which is not known
        course.step(day, "share_change", surplus, ZERO)


def _by_ratio(symbol: str, held: Decimal, ratio: Decimal, listed: Sequence[Activity]) -> tuple[Decimal, Decimal]:
    """The shares that are added to the holding, and the broker's surplus over them."""
    due, by_day = round(held * ratio, 6) - held, _by_day((each.date, each.shares) for each in listed)
    # Entries on different days may be one account's, from two files, or those of two accounts.
    stated = min((*by_day, sum(set(by_day), ZERO), sum(by_day, ZERO)), key=lambda shares: abs(shares - due))
    if by_day and held and abs(stated - due) < max(abs(due) * ROUNDED_RATIO, Decimal(1)):
        return stated, ZERO
    market = market_of(symbol)
    if market and market.is_taiwan and held == held.to_integral_value():  # the fraction of a share is paid in cash
        due = (held + due).to_integral_value(ROUND_DOWN) - held
    is_more = abs(stated) > abs(due) and stated * due >= 0  # if less, it is for one of several accounts
    return due, stated - due if is_more else ZERO


def _by_day(amounts: Iterable[tuple[dt.date, Decimal | None]]) -> list[Decimal]:
    sums = (sum((amount or ZERO for _, amount in own), ZERO) for _, own in groupby(amounts, itemgetter(0)))
    return [each for each in sums if each]


def stated_cash(change: ShareChange) -> Decimal:
    """A split's price is no cash, and a capital reduction's is what each cancelled share was paid."""
    amounts = ((each.date, each.gross if each.kind == "capital_reduction" else each.amount) for each in change.listed)
    return sum(set(_by_day(amounts)), ZERO)


def _change_holding(course: Course, change: ShareChange, added: Decimal, fraction: Decimal, quotes: Quotes) -> None:
    day, stored, stated = change.date, change.stored, stated_cash(change)
    cash = stated or (round(course.held * exact(stored.cash), 2) if stored else ZERO)
    course.step(day, "share_change", added, cash)
    if stored:
        course.derive(day, stored.kind, added, cash, is_confirmed=bool(change.listed))
    if DUST <= fraction < 1 and not stated and (bar := quotes.bar_on(day)) is not None:
        course.payments.append(Payment(day, day, round(fraction * exact(quotes.closes[bar]), 2)))
