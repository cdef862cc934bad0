"""A holding's cash dividends: each stored one is an estimate until the journal has its payment."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from cortex_contracts.journal import Activity
from cortex_market.journal.course import ZERO, Course, Payment, net_of
from cortex_market.journal.pairing import EARLY, exact
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.share_changes import stated_cash

_Cause = Literal["dividend", "drop", "refund"]
LATE = dt.timedelta(days=90)
_FITS = {"drop": (Decimal("0.5"), Decimal(2)), "refund": (Decimal("0.98"), Decimal("1.02"))}
"""How a payment must compare with what is owed. Any fits a dividend, of which it may be only one account's part."""


@dataclass
class _Owed:
    date: dt.date
    amount: Decimal
    kind: _Cause
    """A `drop` of the price that nothing explains is a dividend only if the journal has one of about its size.
    A `refund` of capital is counted with its reduction, though a broker may book it as a dividend."""
    is_paid: bool = False

    def fits(self, amount: Decimal) -> bool:
        least, most = _FITS.get(self.kind, (ZERO, Decimal("Infinity")))
        return least < amount / self.amount < most


def pay(course: Course, entries: Sequence[Activity], quotes: Quotes, end: dt.date) -> None:
    """The entries are all of the stock's payments. A later one counts if it was earned by the end."""
    owed = sorted((each for each in _owed(course, quotes, end) if each.amount), key=lambda each: each.date)
    settled = _settle(owed, [each for each in entries if each.kind == "dividend"])
    for entry in entries:
        found = settled.get(entry.date)
        earned_on = min(found.date, entry.date) if found else entry.date
        if earned_on <= end and not (found and found.kind == "refund" and entry.kind == "dividend"):
            course.payments.append(Payment(earned_on, entry.date, net_of(entry), entry))
    for each in (each for each in owed if each.kind == "dividend"):
        course.derive(each.date, "dividend", ZERO, each.amount, is_confirmed=each.is_paid)
        if not each.is_paid:
            course.payments.append(Payment(each.date, each.date, each.amount))


def _owed(course: Course, quotes: Quotes, end: dt.date) -> list[_Owed]:
    """On the shares of the eve. Sources give a refund as a dividend, so none is derived where the journal has one."""
    changes, eve = [change for change, _ in course.ratios], dt.timedelta(days=1)
    refunded = {
        each.date
        for each in changes
        if each.listed and each.listed[0].kind == "capital_reduction" and stated_cash(each)
    }
    per_share: list[tuple[dt.date, float, _Cause]] = [
        (day, cash, "dividend") for day, cash in quotes.dividends if day not in refunded
    ]
    per_share += [(day, -quotes.move_on(day), "drop") for day in quotes.jumps if day not in {c.date for c in changes}]
    owed = [
        _Owed(day, round(course.held_on(day - eve) * exact(cash), 2), kind)
        for day, cash, kind in per_share
        if day <= end and cash > 0
    ]
    return owed + [_Owed(step.date, step.money, "refund") for step in course.steps if step.kind == "share_change"]


def _settle(owed: Sequence[_Owed], dividends: Sequence[Activity]) -> dict[dt.date, _Owed]:
    """Marks what has been paid, and gives it by the day of payment."""
    paid = defaultdict[dt.date, Decimal](Decimal)
    for entry in dividends:
        paid[entry.date] += entry.gross or 0
    settled = {}
    for day, amount in paid.items():
        waiting = [
            each for each in owed if -EARLY <= day - each.date <= LATE and not each.is_paid and each.fits(amount)
        ]
        if waiting:
            # A fund that pays monthly has several waiting. One whose ex-date is still ahead is the last resort.
            settled[day] = min(waiting, key=lambda each: (each.date > day, abs(each.amount - amount), day - each.date))
            settled[day].is_paid = True
    return settled
