"""What shares cost and what their sales gained, by average cost or first in, first out."""

import datetime as dt
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from cortex_contracts.journal import Activity
from cortex_contracts.statements import CostMethod
from cortex_market.journal.course import UNKNOWN, ZERO, Step
from cortex_market.journal.quotes import NO_QUOTES
from cortex_market.journal.replay import replay


class Lot(NamedTuple):
    shares: Decimal
    cost: Decimal
    """A short's is minus what it brought in."""


class Sale(NamedTuple):
    date: dt.date
    proceeds: Decimal
    cost: Decimal


@dataclass
class Book:
    method: CostMethod
    lots: deque[Lot] = field(default_factory=deque)
    sales: list[Sale] = field(default_factory=list)
    since: dt.date | None = None
    """When the present position was opened."""

    @property
    def cost(self) -> Decimal:
        return sum((lot.cost for lot in self.lots), ZERO)

    def add(self, shares: Decimal, cost: Decimal) -> None:
        if self.method == "average" and self.lots:
            earlier = self.lots.pop()
            shares, cost = shares + earlier.shares, cost + earlier.cost
        self.lots.append(Lot(shares, cost))

    def take(self, shares: Decimal) -> Decimal:
        """Gives the cost of so many of the oldest."""
        taken = ZERO
        while shares > 0 and self.lots:
            lot = self.lots.popleft()
            part = min(shares / abs(lot.shares), Decimal(1))
            taken, shares = taken + lot.cost * part, shares - abs(lot.shares)
            if part < 1:
                self.lots.appendleft(Lot(lot.shares * (1 - part), lot.cost * (1 - part)))
        return taken


def book_of(
    steps: Iterable[Step], method: CostMethod, money_of: Callable[[Step], Decimal] = attrgetter("money")
) -> Book:
    """`money_of` may convert each step's money, which gives the cost and the gains in another currency."""
    book, has_history = Book(method), False
    for step in steps:
        before, money = step.held - step.shares, money_of(step)
        if step.kind == "share_change" and before:
            _spread(book, step, before, money)
        elif step.kind != "count":
            _move(book, step, before, money)
            has_history = True
        elif step.shares or not has_history or book.cost.is_nan():  # a history that agrees knows its lots better
            _restate(book, step, before, money)
            has_history = False
        if not step.held:
            book.lots.clear()
        elif before * step.held <= 0:
            book.since = step.date
    return book


def positions_of(activities: Sequence[Activity]) -> dict[str, tuple[Decimal, Decimal | None]]:
    """The shares that are left, with their total at average cost, by nothing but these activities in this order."""
    by_symbol = defaultdict(list)
    for each in activities:
        if each.symbol:
            by_symbol[each.symbol].append(each)
    positions = {}
    for symbol, own in by_symbol.items():
        course = replay(symbol, own, NO_QUOTES, dt.date.max)
        if course.held:
            cost = book_of(course.steps, "average").cost
            positions[symbol] = course.held, None if cost.is_nan() else cost
    return positions


def _move(book: Book, step: Step, before: Decimal, money: Decimal) -> None:
    """What goes against the position closes it, and the rest opens one."""
    size = abs(step.shares)
    closing = min(size, abs(before)) if before * step.shares < 0 else ZERO
    if closing:
        cost, own_part = book.take(closing), money * closing / size
        if step.kind == "trade":
            book.sales.append(Sale(step.date, own_part, cost) if before > 0 else Sale(step.date, -cost, -own_part))
    if opening := size - closing:
        if closing:
            book.lots.clear()
        book.add(opening.copy_sign(step.shares), -money * opening / size)


def _spread(book: Book, step: Step, before: Decimal, refund: Decimal) -> None:
    """The cost stays, less any capital that is returned. What is returned beyond the cost is a gain."""
    lots, book.lots = book.lots, deque()
    for lot in lots:
        cost = lot.cost - refund * lot.shares / before
        if not step.held or (before > 0 and not cost.is_nan() and cost < 0):
            book.sales.append(Sale(step.date, refund * lot.shares / before, lot.cost))
            cost = ZERO
        book.lots.append(Lot(lot.shares * step.held / before, cost))


def _restate(book: Book, step: Step, before: Decimal, money: Decimal) -> None:
    if not money.is_nan():
        book.lots = deque([Lot(step.held, -money)])
    elif step.shares:
        _move(book, step, before, UNKNOWN)
