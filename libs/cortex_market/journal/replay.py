"""One stock's way through a journal: its shares after each entry and corporate action, and the cash that it paid."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_DOWN, Decimal
from itertools import groupby
from typing import Literal, NamedTuple

from cortex_contracts.journal import PAYMENTS, TRADES, TRANSFERS, Activity
from cortex_contracts.statements import Derived, Notice
from cortex_market.journal.notices import notice
from cortex_market.journal.pairing import Entitlement, ShareChange, confirm, exact, in_its_days_shares, share_changes
from cortex_market.journal.quotes import Quotes
from cortex_market.markets import market_of

UNKNOWN, ZERO = Decimal("NaN"), Decimal(0)
DUST = Decimal("0.0001")
"""Brokers round fractions of shares, so a sale that leaves less than this leaves nothing."""


class Step(NamedTuple):
    """A change to a holding."""

    date: dt.date
    kind: Literal["trade", "transfer", "share_change", "count"]
    """A `count` is a broker's statement of all that is held."""
    shares: Decimal
    held: Decimal
    """After it."""
    money: Decimal
    """What the owner got or, if negative, paid, with the fee and the tax. For a transfer or a count, minus its cost."""
    entry: Activity | None = None


class Payment(NamedTuple):
    """A dividend, or a fee or a tax by itself."""

    earned_on: dt.date
    paid_on: dt.date
    net: Decimal
    entry: Activity | None = None
    """None for an estimate."""


@dataclass
class Course:
    symbol: str
    currency: str
    steps: list[Step] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    ratios: list[tuple[ShareChange, float]] = field(default_factory=list)
    """Each change with the shares that one became, whether or not any were held."""
    derived: list[Derived] = field(default_factory=list)
    oversold: list[dt.date] = field(default_factory=list)
    """The days on which more went out than was there."""
    notices: list[Notice] = field(default_factory=list)

    @property
    def held(self) -> Decimal:
        return self.steps[-1].held if self.steps else ZERO


def net_of(entry: Activity) -> Decimal:
    """What it did to the cash, in its own currency."""
    gross = UNKNOWN if entry.gross is None else entry.gross
    is_income = entry.kind in ("sell", "short", "dividend", "interest", "deposit")
    return (gross if is_income else -gross) - entry.fee - entry.tax


def replay(symbol: str, entries: Sequence[Activity], quotes: Quotes, end: dt.date) -> Course:
    """The entries are the stock's own, in their order. Nothing after the end counts."""
    entries = [in_its_days_shares(each, quotes) for each in entries if each.date <= end]
    course, entitlements = Course(symbol, entries[0].currency or "" if entries else ""), []
    # Within a day: dividends on the eve's shares, then changes to the shares, then trades, and last the broker's count.
    events: list[tuple[dt.date, int, float | ShareChange | Activity]] = [
        *((day, 0, cash) for day, cash in quotes.dividends),
        *((change.date, 1, change) for change in share_changes(entries, quotes)),
        *((each.date, 2, each) for each in entries if each.kind in (*TRADES, *TRANSFERS)),
        *((each.date, 3, each) for each in entries if each.kind == "holding"),
    ]
    events = sorted((event for event in events if event[0] <= end), key=lambda event: event[:2])
    for day, of_the_day in groupby(events, key=lambda event: event[0]):
        lowest = min(course.held, ZERO)  # below which only an entry that says "short" may take it
        for *_, event in of_the_day:
            if isinstance(event, Activity):
                _enter(course, event)
                is_short = event.kind == "short" or (event.kind == "opening" and course.steps[-1].shares < 0)
                lowest = course.held if event.kind == "holding" else lowest + is_short * course.steps[-1].shares
            elif isinstance(event, ShareChange):
                _change_shares(course, event, quotes)
                lowest = min(course.held, ZERO)
            elif course.held:
                entitlements.append(Entitlement(day, round(course.held * exact(event), 2)))
        if course.held < min(lowest, ZERO):
            course.oversold.append(day)
            course.notices.append(notice("oversold", symbol, day, shares=float(lowest - course.held)))
    _pay(course, entitlements, [each for each in entries if each.kind in PAYMENTS])
    return course


def _enter(course: Course, entry: Activity) -> None:
    shares, before = entry.shares or ZERO, course.held
    if entry.kind == "holding":
        if course.steps and abs(shares - before) >= DUST:
            course.notices.append(
                notice("restated", course.symbol, entry.date, had=float(before), shares=float(shares))
            )
        cost = UNKNOWN if entry.gross is None else entry.gross.copy_sign(shares) + entry.fee
        course.steps.append(Step(entry.date, "count", shares - before, shares, -cost, entry))
        return
    change = -shares if entry.kind in ("sell", "short", "transfer_out") else shares
    if before and abs(before + change) < DUST:
        change = -before
    if entry.kind in TRADES:
        course.steps.append(Step(entry.date, "trade", change, before + change, net_of(entry), entry))
    else:
        cost = UNKNOWN if entry.gross is None else entry.gross.copy_sign(change) + entry.fee + entry.tax
        course.steps.append(Step(entry.date, "transfer", change, before + change, -cost, entry))


def _change_shares(course: Course, change: ShareChange, quotes: Quotes) -> None:
    held, stored, day = course.held, change.stored, change.date
    ratio = exact(stored.ratio) if stored else next((each.ratio for each in change.listed if each.ratio), None)
    due = round(held * ratio, 6) - held if ratio else None
    added = _stated_shares(change.listed, due)
    if added is None:
        added = _whole_in_taiwan(course.symbol, held, due or ZERO)
    elif not held or (due is not None and abs(added - due) >= 1):  # the broker knows of more shares than the journal
        extra = round(added / (ratio - 1), 6) - held if ratio and ratio != 1 else added
        course.notices.append(notice("restated", course.symbol, day, had=float(held), shares=float(held + extra)))
        course.steps.append(Step(day, "transfer", extra, held + extra, UNKNOWN))
        if not ratio:
            return
        held += extra
    if not ratio and held:
        ratio = (held + added) / held
    if ratio and ratio > 0:
        course.ratios.append((change, float(ratio)))
    if not held:
        return
    stated = [each.gross if each.kind == "capital_reduction" else each.amount for each in change.listed]
    cash = sum(filter(None, stated), ZERO) or (round(held * exact(stored.cash), 2) if stored else ZERO)
    course.steps.append(Step(day, "share_change", added, held + added, cash))
    if stored:
        _note(course, day, stored.kind, added, cash, is_confirmed=bool(change.listed))
    fraction, bar = held * (ratio or 0) - held - added, quotes.bar_on(day)
    if DUST <= fraction < 1 and bar is not None and not any(stated):
        course.payments.append(Payment(day, day, round(fraction * exact(quotes.closes[bar]), 2)))


def _stated_shares(listed: Sequence[Activity], due: Decimal | None) -> Decimal | None:
    """What the broker added, unless that is for only part of the holding.

    Entries of one day are for different accounts. Equal ones on different days are one account's, from two files.
    """
    counted = [each for each in listed if each.shares]
    by_day = {sum((each.shares or ZERO for each in own), ZERO) for _, own in groupby(counted, lambda each: each.date)}
    if not by_day:
        return None
    if due is None:
        return sum(by_day, ZERO)
    choices = (*by_day, sum(by_day, ZERO), sum((each.shares or ZERO for each in counted), ZERO))
    nearest = min(choices, key=lambda shares: abs(shares - due))
    return nearest if abs(nearest) > abs(due) - 1 and nearest * due >= 0 else None


def _whole_in_taiwan(symbol: str, held: Decimal, added: Decimal) -> Decimal:
    """There, the fraction of a share is paid in cash."""
    market = market_of(symbol)
    if market and market.is_taiwan and held == held.to_integral_value():
        return (held + added).to_integral_value(ROUND_DOWN) - held
    return added


def _pay(course: Course, entitlements: Sequence[Entitlement], entries: Sequence[Activity]) -> None:
    ex_days = confirm(entitlements, [each for each in entries if each.kind == "dividend"])
    course.payments += [Payment(ex_days.get(each.date, each.date), each.date, net_of(each), each) for each in entries]
    for each in entitlements:
        _note(course, each.date, "dividend", ZERO, each.amount, is_confirmed=bool(each.paid_on))
        if not each.paid_on:
            course.payments.append(Payment(each.date, each.date, each.amount))


def _note(course: Course, day: dt.date, kind: str, shares: Decimal, cash: Decimal, *, is_confirmed: bool) -> None:
    what = {"symbol": course.symbol, "currency": course.currency, "date": day, "kind": kind}
    course.derived.append(Derived(**what, shares=float(shares), cash=float(cash), is_confirmed=is_confirmed))
