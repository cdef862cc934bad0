"""The changes in the number of a company's shares, which put figures for one share on another day's basis."""

import datetime as dt
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cortex_market.actions import PRICE_ONLY, ActionKind
from cortex_market.prices import Values

Keys = NDArray[np.int64]
"""A stock and a day in one number, which sorts by the stock first."""
SAME_ACTION = dt.timedelta(days=14)
"""One source dates an action from the start of a suspension, and another from its end."""
TRUST = ("report", "exchange", "yahoo", "file")
"""Where sources tell of the same action, the first of these is believed."""
EPOCH = dt.date(1970, 1, 1)


class Recorded(NamedTuple):
    """A corporate action as one source gave it, with what the stock's bars show around it."""

    source: str
    date: dt.date
    kind: ActionKind
    ratio: float = 1
    cash: float = 0
    is_as_paid: bool = True
    """Otherwise the cash is in the terms of the prices as they were given."""
    scale: float = 1
    """The `price_scale` of the bar before it, or else of the first."""
    step: float | None = None
    """The `shares` of the bar after it over those of the bar before. None without both."""


class Split(NamedTuple):
    """Also a stock dividend or a capital reduction."""

    date: dt.date
    ratio: float
    is_in_prices: bool = False
    """The source divided earlier prices by it and the stored scale does not undo that, so those bars have its basis."""


def splits_of(actions: Sequence[Recorded]) -> list[Split]:
    """Each once, oldest first. A rights issue is none: it leaves what one share earned as it was."""
    told = [each for each in actions if each.ratio != 1 and each.kind not in PRICE_ONLY]
    splits = []
    for action in told:
        twins = [each for each in told if abs(each.date - action.date) <= SAME_ACTION]
        if action.source == min((each.source for each in twins), key=TRUST.index):
            splits.append(Split(action.date, action.ratio, all(each.step == 1 for each in twins)))
    return sorted(splits)


def ratio_between(splits: Sequence[Split], after: dt.date, through: dt.date) -> float:
    """What one share of the first day has become by the second."""
    return math.prod(each.ratio for each in splits if after < each.date <= through)


def keys_of(stocks: NDArray[Any], days: NDArray[Any]) -> Keys:
    """`days` count from 1970, as polars keeps them."""
    keys: Keys = (stocks.astype(np.int64) << 32) + days.astype(np.int64) + EPOCH.toordinal()
    return keys


class ShareCounts:
    """What one share has become since before a stock's first split, for many stocks and days at once."""

    def __init__(self, splits: Mapping[int, Sequence[Split]]) -> None:
        steps = [(-1, 1.0, 1.0)]
        for stock, own in sorted(splits.items()):
            traded, priced = 1.0, math.prod(each.ratio for each in own if each.is_in_prices)
            steps += [(stock << 32, traded, priced)] * bool(own)
            for split in own:
                traded, priced = traded * split.ratio, priced * (1 if split.is_in_prices else split.ratio)
                steps.append(((stock << 32) + split.date.toordinal(), traded, priced))
        self._keys, self._traded, self._priced = map(np.array, zip(*steps, strict=True))

    def on_days(self, keys: Keys) -> Values:
        return self._at(self._traded, keys)

    def on_bars(self, keys: Keys) -> Values:
        """On the basis of the bars' prices. That is their own day's, unless a later split is in them."""
        return self._at(self._priced, keys)

    def _at(self, counts: Values, keys: Keys) -> Values:
        found = self._keys.searchsorted(keys, "right") - 1
        return np.where(self._keys[found] >> 32 == keys >> 32, counts[found], 1.0)
