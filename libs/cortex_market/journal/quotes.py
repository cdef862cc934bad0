"""What is stored of one stock, as its holders met it: in the prices and shares of each day."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from cortex_contracts.prices import Basis
from cortex_market.actions import PRICE_ONLY, Action
from cortex_market.prices import Days, Values, to_date
from cortex_market.research.series import OLDEST_QUOTE

_EPOCH = dt.date(1970, 1, 1).toordinal()


@dataclass(frozen=True, eq=False)
class Quotes:
    days: Days = field(default_factory=lambda: np.zeros(0, np.int64))
    closes: Values = field(default_factory=lambda: np.zeros(0))
    share_changes: Sequence[Action] = ()
    """Oldest first."""
    dividends: Sequence[tuple[dt.date, float]] = ()
    """By ex-dividend day, for each share held on its eve."""
    jumps: Sequence[dt.date] = ()
    """The days on which the price moved as no trading and no known action can have moved it."""
    basis: Basis = "unstated"
    is_complete: bool = False
    """Whether the source lists the stock's actions, so that one which is not here did not happen."""

    def bar_on(self, day: dt.date) -> int | None:
        """The last one up to that day, unless it is too old to stand for it."""
        bar = int(self.days.searchsorted(day.toordinal(), "right")) - 1
        return bar if bar >= 0 and day.toordinal() - self.days[bar] <= OLDEST_QUOTE.days else None

    def last_day_by(self, day: dt.date) -> dt.date | None:
        """Of the bars up to that day, however old."""
        count = self.days.searchsorted(day.toordinal(), "right")
        return to_date(self.days[count - 1]) if count else None

    def move_on(self, day: dt.date) -> float:
        """Of the close, from the bar before."""
        bar = int(self.days.searchsorted(day.toordinal()))
        return float(self.closes[bar] - self.closes[bar - 1]) if 0 < bar < len(self.days) else 0


NO_QUOTES = Quotes()


def quotes_of(
    table: pl.DataFrame, actions: Sequence[Action], jumps: Sequence[dt.date], basis: Basis, is_complete: bool
) -> Quotes:
    """The table has one stock's `date`, `close`, `dividend` and `shares`."""
    days, shares = table["date"].to_physical().to_numpy().astype(np.int64) + _EPOCH, table["shares"].to_numpy()
    closes, cash = table["close"].to_numpy().copy(), table["dividend"].to_numpy().copy()
    changes = [action for action in actions if action.ratio != 1 and action.kind not in PRICE_ONLY]
    for action in changes:
        bar = int(days.searchsorted(action.date.toordinal()))
        if not 0 < bar < len(days):
            continue
        if shares[bar] == shares[bar - 1]:  # the source has divided the earlier prices by it
            closes[:bar] *= action.ratio
            cash[: bar + 1] *= action.ratio
        if action.kind == "capital_reduction":  # its cash is capital, and no dividend
            cash[bar] = 0
    dividends = [(to_date(days[bar]), float(cash[bar])) for bar in np.flatnonzero(cash > 0)]
    return Quotes(days, closes, changes, dividends, jumps, basis, is_complete)
