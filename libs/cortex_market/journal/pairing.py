"""Pairing what a journal lists with what the stored data has, so that each corporate action counts once."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from cortex_contracts.journal import SHARE_CHANGES, TRADES, Activity
from cortex_market.actions import Action
from cortex_market.journal.quotes import Quotes

EARLY = dt.timedelta(days=7)
"""A broker may book an action this long before the market's day for it."""
SHARES_LATE, CASH_LATE = dt.timedelta(days=120), dt.timedelta(days=90)
"""In Taiwan, new shares arrive months after the ex-date. Cash takes weeks in any market."""
PLAIN_SPLIT = math.log(1.4)
"""From this size on, a trade's price tells on which side of a split its shares are counted."""
SAME_DAY_MOVE = math.log(1.15)


@dataclass
class ShareChange:
    """One split, stock dividend or capital reduction, with all that tells of it."""

    date: dt.date
    stored: Action | None = None
    listed: list[Activity] = field(default_factory=list)


@dataclass
class Entitlement:
    """A stored dividend on the shares that were held on its eve."""

    date: dt.date
    amount: Decimal
    paid_on: dt.date | None = None
    """The day on which the journal has it."""


def share_changes(activities: Sequence[Activity], quotes: Quotes) -> list[ShareChange]:
    """An entry joins the nearest stored action. Without one, it takes the day of a jump in the prices, or its own."""
    changes = [ShareChange(action.date, action) for action in quotes.share_changes]
    for entry in (each for each in activities if each.kind in SHARE_CHANGES):
        jumps = [day for day in quotes.jumps if -EARLY <= entry.date - day <= SHARES_LATE]
        day = min(jumps, key=lambda jump: abs(entry.date - jump), default=entry.date)
        near = [each for each in changes if -EARLY <= day - each.date <= (SHARES_LATE if each.stored else EARLY)]
        if not near:
            changes.append(ShareChange(day))
        min(near or changes[-1:], key=lambda each: abs(day - each.date)).listed.append(entry)
    return changes


def confirm(entitlements: Sequence[Entitlement], dividends: Sequence[Activity]) -> dict[dt.date, dt.date]:
    """Marks those that the journal has, and gives the ex-dividend day by the day of payment."""
    paid = defaultdict[dt.date, Decimal](Decimal)
    for entry in dividends:
        paid[entry.date] += entry.gross or 0
    ex_days, first = {}, 0
    for day, amount in paid.items():
        while first < len(entitlements) and day - entitlements[first].date > CASH_LATE:
            first += 1
        waiting = [
            each
            for each in entitlements[first : first + 20]
            if each.date <= day + EARLY and not each.paid_on and each.amount * amount > 0
        ]
        if waiting:
            # A fund that pays monthly has several waiting. One whose ex-date is still ahead is the last resort.
            found = min(waiting, key=lambda each: (each.date > day, abs(each.amount - amount), day - each.date))
            found.paid_on, ex_days[day] = day, min(found.date, day)
    return ex_days


def in_its_days_shares(trade: Activity, quotes: Quotes) -> Activity:
    """Some brokers rewrite old trades in the shares after a split. Its price shows that, and it is undone here."""
    if trade.kind not in TRADES or not (trade.gross and trade.shares) or not quotes.share_changes:
        return trade
    if (bar := quotes.bar_on(trade.date)) is None:
        return trade
    too_low, ratio = math.log(quotes.closes[bar] / float(trade.gross / trade.shares)), 1.0
    for action in (each for each in quotes.share_changes if each.date > trade.date):
        ratio *= action.ratio
        if abs(math.log(ratio)) >= PLAIN_SPLIT and abs(too_low - math.log(ratio)) < SAME_DAY_MOVE:
            shares = trade.shares / exact(ratio)
            return trade.model_copy(update={"shares": shares, "price": None, "amount": trade.gross})
    return trade


def exact(number: float) -> Decimal:
    """A stored ratio or dividend, without the noise of its binary form."""
    return Decimal(f"{number:.12g}")
