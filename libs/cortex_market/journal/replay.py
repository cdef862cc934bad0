"""One stock's way through a journal: its shares after each entry and corporate action."""

import datetime as dt
from collections.abc import Sequence
from decimal import Decimal
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from cortex_contracts.journal import PAYMENTS, TRADES, TRANSFERS, Activity
from cortex_market.journal import dividends, share_changes
from cortex_market.journal.course import DUST, UNKNOWN, ZERO, Course, net_of
from cortex_market.journal.notices import notice
from cortex_market.journal.pairing import SHARES_LATE, ShareChange, in_its_days_shares, paired_changes
from cortex_market.journal.quotes import Quotes


class _Turn(IntEnum):
    """The order of a day's events."""

    SHARE_CHANGE = 0
    DELIVERY = 1
    ENTRY = 2
    COUNT = 3


class _Event(NamedTuple):
    date: dt.date
    turn: _Turn
    what: Activity | ShareChange


def replay(symbol: str, entries: Sequence[Activity], quotes: Quotes, end: dt.date) -> Course:
    """The entries are all of the stock's own, in their order. It stops at the end of that day."""
    course = Course(symbol, entries[0].currency or "")
    surpluses: dict[dt.date, Decimal] = {}
    for day, events in groupby(_events(course, entries, quotes, end), key=lambda event: event.date):
        meant_short = min(course.held, ZERO)  # below this, more has gone out than was there
        for _, turn, what in events:
            before = course.held
            if isinstance(what, Activity):
                (_count if turn == _Turn.COUNT else _enter)(course, what)
            elif turn == _Turn.SHARE_CHANGE:
                surpluses[day] = surpluses.get(day, ZERO) + share_changes.apply(course, what, quotes)
            elif surplus := surpluses.pop(what.date, None):
                share_changes.deliver(course, what, surplus)
            if turn == _Turn.COUNT or (turn == _Turn.SHARE_CHANGE and before < 0):
                meant_short = min(course.held, ZERO)
            elif isinstance(what, Activity) and what.kind in ("short", "opening"):
                meant_short += min(course.held - before, ZERO)
        if course.held < meant_short:
            course.oversold.append(day)
            course.notices.append(notice("oversold", symbol, day, shares=float(meant_short - course.held)))
    dividends.pay(course, [each for each in entries if each.kind in PAYMENTS], quotes, end)
    return course


def _events(course: Course, entries: Sequence[Activity], quotes: Quotes, end: dt.date) -> list[_Event]:
    events = []
    for change in paired_changes(entries, quotes):
        events.append(_Event(change.date, _Turn.SHARE_CHANGE, change))
        if change.listed:
            events.append(_Event(max(change.date, change.listed[-1].date), _Turn.DELIVERY, change))
    for entry in (each for each in entries if each.date <= end):
        if entry.kind == "holding":
            events.append(_Event(entry.date, _Turn.COUNT, entry))
        elif entry.kind in (*TRADES, *TRANSFERS):
            events.append(_Event(entry.date, _Turn.ENTRY, own := in_its_days_shares(entry, quotes)))
            if own is not entry:
                course.notices.append(notice("rewritten", course.symbol, entry.date, shares=float(own.shares or 0)))
    return sorted((each for each in events if each.date <= end), key=lambda each: (each.date, each.turn))


def _enter(course: Course, entry: Activity) -> None:
    shares, before = entry.shares or ZERO, course.held
    change = -shares if entry.kind in ("sell", "short", "transfer_out") else shares
    if before and abs(before + change) < DUST:
        change = -before
    if entry.kind in TRADES:
        course.step(entry.date, "trade", change, net_of(entry), entry)
    else:
        cost = UNKNOWN if entry.gross is None else entry.gross.copy_sign(change) + entry.fee + entry.tax
        course.step(entry.date, "transfer", change, -cost, entry)


def _count(course: Course, entry: Activity) -> None:
    shares, before = entry.shares or ZERO, course.held
    if shares and shares + _on_their_way(course, entry.date) == before:
        shares = before
    if course.steps and abs(shares - before) >= DUST:
        course.notices.append(notice("restated", course.symbol, entry.date, had=float(before), shares=float(shares)))
    cost = UNKNOWN if entry.gross is None else entry.gross.copy_sign(shares) + entry.fee
    course.step(entry.date, "count", shares - before, -cost, entry)


def _on_their_way(course: Course, day: dt.date) -> Decimal:
    """The shares of a recent stock dividend, which the broker's count may not have yet."""
    recent = (step for step in reversed(course.steps) if step.kind == "share_change" and day - step.date <= SHARES_LATE)
    return next((step.shares for step in recent if 0 < step.shares < step.held / 2), ZERO)
