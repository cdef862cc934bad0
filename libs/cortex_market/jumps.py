"""Large moves that no known action explains, and which of them cannot have come from trading."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cortex_contracts.prices import Basis, DataIssue
from cortex_market.actions import Action
from cortex_market.adjusting import Scales
from cortex_market.gaps import A_WEEK_APART, Flags, Gaps
from cortex_market.listing import kind_of
from cortex_market.markets import Market, is_index
from cortex_market.prices import Prices, Values, to_date
from cortex_market.ticks import FLOAT32_NOISE

WORST_FALL, BEST_RISE = -0.36, 0.56
"""Where no daily limit holds, a move beyond these is more often a fault than news."""
FREE_FIRST_BARS = 5
"""A new listing has no daily limit at first."""
UNLIMITED_BARS = 60
"""A stock that has been bid up through the limit trades where none holds, such as the emerging board, for this long."""
ROUNDING = 0.01
SPLIT_FIT = 0.05
NEWS_TURNOVER, USUAL_BARS = 3, 20
"""News that halves or doubles a price multiplies the value traded by at least this much. A split does not."""
FRACTIONS = np.log([5 / 4, 4 / 3, 3 / 2, 5 / 3, 5 / 2, 7 / 2])
"""The usual splits that are not whole, and in reverse. News moves prices as far, so they need more evidence."""
FRACTION_FITS = np.minimum(FRACTIONS / 10, SPLIT_FIT)
SMALL_STEP, SMALL_NEWS_TURNOVER = np.log(1.4), 2
"""Smaller news brings less trade."""
LEAST_STEP = np.log(1.19)
"""Five for four, less what a night's trading may take back."""
CALM = 3
"""A split's step is this many times any recent overnight move, and its day's range within this many times the usual."""


@dataclass(frozen=True)
class Moves:
    """A series' moves from bar to bar, after the actions that are known."""

    symbol: str
    market: Market
    basis: Basis
    prices: Prices
    scales: Scales
    gaps: Gaps

    def jumps(self, actions: Sequence[Action], misfit_splits: Sequence[DataIssue]) -> Iterator[DataIssue]:
        """Each is judged by its own bar and earlier ones, so that a later bar changes no earlier answer."""
        days, moves = self.prices.days, self._closing
        # A split of one for one is the user's word that the move was real.
        real = {int(days.searchsorted(a.date.toordinal())) for a in actions if a.kind == "split" and a.ratio == 1}
        misfits = {int(days.searchsorted(issue.date.toordinal())) for issue in misfit_splits}
        large = np.flatnonzero(np.abs(moves) > min([-WORST_FALL, *self._limits])).tolist()
        doubtful = set(self._doubtful_openings())
        unlimited_until = 0
        for bar in sorted({*large, *misfits, *doubtful} - real):
            is_extreme, allowed = not WORST_FALL <= moves[bar] <= BEST_RISE, self._allowed(bar)
            if self.gaps.after_hole[bar]:
                continue
            if bar in misfits or bar in doubtful:
                yield self._jump(bar, is_break=True)
            elif allowed is None or bar <= unlimited_until:
                if allowed is not None and moves[bar] > allowed:
                    unlimited_until = bar + UNLIMITED_BARS
                if is_extreme:
                    yield self._jump(bar, is_break=self._looks_like_a_split(bar))
            elif abs(moves[bar]) > allowed and (is_extreme or not self._is_newly_listed(bar)):
                # An action shows at the open, and one that raises the price follows a suspension.
                was_bid_up = moves[bar] > 0 and abs(self._opening[bar]) <= allowed and not self.gaps.skipped[bar]
                if was_bid_up:
                    unlimited_until = bar + UNLIMITED_BARS
                yield self._jump(bar, is_break=not was_bid_up)

    def _jump(self, bar: int, *, is_break: bool) -> DataIssue:
        date, size = to_date(self.prices.days[bar]), round(100 * float(self._closing[bar]), 6)
        return DataIssue(date=date, kind="unexplained_jump", size=size, resumes_on=date if is_break else None)

    @cached_property
    def _closing(self) -> Values:
        return self._from_last_close(self.prices.close)

    @cached_property
    def _opening(self) -> Values:
        return self._from_last_close(self.prices.values[0])

    def _from_last_close(self, price: Values) -> Values:
        scales, moves = self.scales, np.zeros(len(price))
        reference = (self.prices.close * scales.price)[:-1] - scales.dividend[1:]
        moves[1:] = (price * scales.price)[1:] * (scales.shares[1:] / scales.shares[:-1]) / reference - 1
        return moves

    @cached_property
    def _limits(self) -> list[float]:
        """The listing does not say which funds have a limit, so none is held to one."""
        is_limited = kind_of(self.symbol) != "etf" and not is_index(self.symbol)
        return [rules.daily_limit for rules in self.market.rules if rules.daily_limit and is_limited]

    def _allowed(self, bar: int) -> float | None:
        """A few days without a bar allow the limit once each. A suspension does not."""
        limit = self.market.rules_on(to_date(self.prices.days[bar])).daily_limit
        days = int(self.gaps.skipped[bar]) + 1
        return (1 + limit) ** (days if days <= 3 else 1) - 1 + ROUNDING if limit and self._limits else None

    def _is_newly_listed(self, bar: int) -> bool:
        return bar <= FREE_FIRST_BARS and not self.gaps.skipped[: bar + 1].any()

    def _looks_like_a_split(self, bar: int) -> bool:
        """Where no limit holds, only the shape of a move tells a split from a crash."""
        if is_index(self.symbol):
            return False
        if self.market.rules_on(to_date(self.prices.days[bar])).daily_limit:
            if self.gaps.skipped[bar] >= A_WEEK_APART - 1:  # such a market suspends a fund to split it
                return True
        elif self.basis.endswith("adjusted"):
            return False
        steps = np.array([self._opening[bar], self._closing[bar]]) + 1
        ratios = np.maximum(steps, 1 / steps)
        is_whole = ((ratios > 1.5) & (np.abs(ratios / ratios.round() - 1) <= SPLIT_FIT)).any()
        return bool(is_whole and not _turnover(self.prices, bar) > NEWS_TURNOVER)

    def _doubtful_openings(self) -> Iterator[int]:
        """Bars that open far from the last close, where no limit holds, and may be splits that are not on record.

        In prices as traded every split shows as such a step, and one can fall on a day of news. Prices that a source
        has computed are adjusted as a rule, so there it takes the signs of a split.
        """
        if is_index(self.symbol) or self.basis.endswith("adjusted"):
            return
        steps = np.log1p(self._opening)
        for bar in np.flatnonzero(np.abs(steps) >= LEAST_STEP).tolist():
            if self.market.rules_on(to_date(self.prices.days[bar])).daily_limit:
                continue
            is_news = _turnover(self.prices, bar) > NEWS_TURNOVER
            if _may_be_as_traded(self.prices, bar):
                if not is_news or _is_a_usual_splits_size(steps[bar]):
                    yield bar
            elif not is_news and self._has_a_splits_shape(bar):
                yield bar

    def _has_a_splits_shape(self, bar: int) -> bool:
        steps, usual = np.abs(np.log1p(self._opening)), _before(bar)
        _, high, low, _, _ = self.prices.values
        fits = (np.abs(steps[bar] - FRACTIONS) <= FRACTION_FITS).any()
        # A leveraged fund falls as far in a panic, and on its usual turnover.
        is_sudden = steps[bar] > CALM * steps[usual].max()
        is_calm = np.log(high[bar] / low[bar]) <= CALM * np.median(np.log(high[usual] / low[usual]))
        is_quiet = steps[bar] >= SMALL_STEP or _turnover(self.prices, bar) <= SMALL_NEWS_TURNOVER
        return bool(fits and is_sudden and is_calm and is_quiet)


def moves_on_news(prices: Prices) -> Iterator[dt.date]:
    """The days that a file must vouch for, as one that shows its splits does: they open as a split would, on news."""
    steps = np.log(prices.values[0, 1:] / prices.close[:-1])
    for bar in (np.flatnonzero(np.abs(steps) >= LEAST_STEP) + 1).tolist():
        is_news = _turnover(prices, bar) > NEWS_TURNOVER
        if is_news and _is_a_usual_splits_size(steps[bar - 1]) and _may_be_as_traded(prices, bar):
            yield to_date(prices.days[bar])


def _is_a_usual_splits_size(step: float) -> bool:
    """Companies split five for four, but merge their shares by no less than three into two."""
    return bool(step <= -LEAST_STEP or step >= SMALL_STEP)


def _may_be_as_traded(prices: Prices, bar: int) -> bool:
    """No price is quoted to more than four decimals, and from a dollar up, closes are in cents or in 64ths."""
    quoted, closes = prices.values[:4, _before(bar)], prices.close[_before(bar)]
    on_ticks = (closes < 1) | _are_whole(closes * 100) | _are_whole(closes * 64)
    return bool(_are_whole(quoted * 10_000).all() and on_ticks.mean() > 0.75)


def _are_whole(values: Values) -> Flags:
    return np.abs(values - values.round()) <= FLOAT32_NOISE * values


def _turnover(prices: Prices, bar: int) -> float:
    """The value traded, as a multiple of the usual. NaN, which no comparison holds for, if that is unknown."""
    traded = prices.close * prices.values[4]
    with np.errstate(divide="ignore", invalid="ignore"):
        return float(traded[bar] / np.median(traded[_before(bar)]))


def _before(bar: int) -> slice:
    return slice(max(bar - USUAL_BARS, 0), bar)
