"""Corporate actions."""

import datetime as dt
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

ActionKind = Literal["split", "stock_dividend", "capital_reduction", "cash_dividend", "rights_issue", "repricing"]
PRICE_ONLY: tuple[ActionKind, ...] = ("rights_issue", "repricing")
"""These move the price and leave a holding as it is. In a repricing, the exchange gave the new price but no terms."""


@dataclass(frozen=True)
class Action:
    """From `date` on, a price compares with earlier ones as (earlier - cash) / ratio.

    A day with both a cash and a stock dividend has two actions.
    """

    date: dt.date
    kind: ActionKind
    ratio: float = 1
    """The shares that one share becomes: 4 for a four-for-one split, 1.05 for a 5% stock dividend, below 1 for a
    capital reduction. For the kinds in PRICE_ONLY, it is only what the price is divided by."""
    cash: float = 0
    """Paid or returned for each share held before the action."""
    close_before: float | None = None
    """The last raw close before it, where the source tells. It shows whether a series is raw."""
    is_as_paid: bool = field(default=False, compare=False)
    """An exchange's cash beside another source's prices, which may be divided by later splits while it is not."""

    def as_charted(self) -> Self:
        """Capital that is returned is no dividend: a chart takes it into the ratio, and so shows no fall."""
        if self.kind != "capital_reduction" or not self.close_before or not 0 < self.cash < self.close_before:
            return self
        return replace(self, ratio=self.ratio * self.close_before / (self.close_before - self.cash), cash=0)


def price_after(close: float, actions: Sequence[Action]) -> float:
    """What a close amounts to after the actions of one day."""
    return (close - sum(action.cash for action in actions)) / math.prod(action.ratio for action in actions)
