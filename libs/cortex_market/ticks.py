"""Whether prices lie on the steps in which their market trades, as no price that is adjusted for a dividend does."""

import datetime as dt
import math
from decimal import Decimal

import numpy as np

from cortex_market.listing import kind_of
from cortex_market.markets import TradingRules, market_of
from cortex_market.prices import Values

CENT = 0.01
LATER_SPLITS = (*range(2, 65), 1.5, 2.5)
"""What a source may have divided prices by, for splits after the last day of a file."""
FLOAT32_NOISE = 1.2e-7
"""Yahoo's prices carry this share of noise."""


class Ticks:
    def __init__(self, symbol: str, day: dt.date, prices: Values, written_like: Values) -> None:
        """`written_like` are more prices of the same file, which show how many decimals it keeps."""
        market = market_of(symbol)
        self._rules, self._kind = market.rules_on(day) if market else TradingRules(), kind_of(symbol)
        self._prices = np.unique(prices)
        kept = (places for places in range(2, 9) if (written_like.round(places) == written_like).all())
        self._rounding = 10.0 ** -next(kept, 9) / 2

    def are_traded(self, times: float = 1) -> bool:
        """Whether they lie on the ticks, and that is unlikely to be the work of rounding or chance."""
        return self._evidence(times) > math.log(100)

    def are_traded_but_for_splits(self, known_ratio: float) -> bool:
        if self.are_traded():
            return True
        # So many ratios are tried that each needs far more evidence, and rounded prices would fit one by chance.
        later = LATER_SPLITS if self._rounding < CENT / 2 else ()
        ratios = {known_ratio, *later, *(known_ratio * ratio for ratio in later)}
        return any(self._evidence(ratio) > math.log(1e6) for ratio in ratios)

    def may_be_rounded(self) -> bool:
        """Whether they have too few decimals to show anything, and yet could have been traded."""
        fits, chance = self._fit(1)
        return bool(fits.mean() >= 0.9 and (chance.mean() > 0.5 or self._rounding >= CENT / 2))

    def _evidence(self, ratio: float) -> float:
        """The logarithm of the odds against so many fitting by chance. A few may miss, as trades between ticks do."""
        fits, chance = self._fit(ratio)
        if fits.mean() < 0.9 or chance.mean() > 0.5:
            return 0
        return float(-np.log(chance[fits]).sum() - np.count_nonzero(~fits) * math.log(len(fits)))

    def _fit(self, ratio: float) -> tuple[np.typing.NDArray[np.bool_], Values]:
        prices = self._prices * ratio
        tick, slack = self._tick_at(prices[0]), self._rounding * ratio + FLOAT32_NOISE * prices
        return np.abs(prices - (prices / tick).round() * tick) <= slack, np.minimum(2 * slack / tick, 1)

    def _tick_at(self, lowest: float) -> float:
        """The tick of the lowest price divides those of higher ones."""
        return float(self._rules.tick_at(Decimal(lowest), self._kind)) if self._rules.ticks else CENT
