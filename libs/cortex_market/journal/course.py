"""What a replay of one stock's entries gives."""

import datetime as dt
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from cortex_contracts.journal import Activity
from cortex_contracts.statements import Derived, Notice
from cortex_market.journal.pairing import ShareChange

UNKNOWN, ZERO = Decimal("NaN"), Decimal(0)
DUST = Decimal("0.0001")
"""Brokers round fractions of shares, so a sale that leaves less than this leaves nothing."""


StepKind = Literal["trade", "transfer", "share_change", "count"]
"""A `count` is a broker's statement of all that is held."""


class Step(NamedTuple):
    """A change to a holding."""

    date: dt.date
    kind: StepKind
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
    """It may be after the day valued. The payment is then due."""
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

    def held_on(self, day: dt.date) -> Decimal:
        """At its end."""
        return next((step.held for step in reversed(self.steps) if step.date <= day), ZERO)

    def step(
        self,
        day: dt.date,
        kind: StepKind,
        shares: Decimal,
        money: Decimal,
        entry: Activity | None = None,
    ) -> None:
        self.steps.append(Step(day, kind, shares, self.held + shares, money, entry))

    def derive(self, day: dt.date, kind: str, shares: Decimal, cash: Decimal, *, is_confirmed: bool) -> None:
        what = {"symbol": self.symbol, "currency": self.currency, "date": day, "kind": kind}
        self.derived.append(Derived(**what, shares=float(shares), cash=float(cash), is_confirmed=is_confirmed))


def net_of(entry: Activity) -> Decimal:
    """What it did to the cash, in its own currency."""
    gross = UNKNOWN if entry.gross is None else entry.gross
    is_income = entry.kind in ("sell", "short", "dividend", "interest", "deposit")
    return (gross if is_income else -gross) - entry.fee - entry.tax
