"""Putting a series on one scale: each action counted exactly once, whatever the source did with it.

The prices themselves are the evidence. A large split leaves a step of its own size wherever the source did not apply
it, or applied it twice or from the wrong day; a change of currency unit leaves a step of 100.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from cortex_contracts.prices import Basis, DataIssue
from cortex_market.actions import PRICE_ONLY, Action
from cortex_market.prices import Prices, Values, to_date

VISIBLE = 0.3
"""The logarithm of the least ratio whose step cannot be mistaken for a day's trading."""
NEARBY_BARS = 10
SAME_PRICE = 0.0005
"""Two sources agree on a close within this share of it, which allows for rounding."""
_HUNDRED = math.log(100)


@dataclass(frozen=True)
class Scales:
    """For each bar. A day's own terms are the prices at which the stock traded that day, as far as can be known."""

    price: Values
    """Takes the given prices to their day's own terms."""
    volume: Values
    shares: Values
    """What one share of the first day has become. A price in its own terms, times this, compares with any other."""
    dividend: Values
    """The cash that went ex on that day, for one of the previous day's shares; 0 if the prices hold it already."""


def find_scales(prices: Prices, actions: Sequence[Action], basis: Basis) -> tuple[Scales, list[DataIssue]]:
    """For traded bars. With the basis `split_adjusted`, the actions must be those that the source adjusted for."""
    count, close = len(prices), prices.close
    placed = [(int(prices.days.searchsorted(action.date.toordinal())), action.as_charted()) for action in actions]
    # A source adjusts its history on the morning of a split, before that day has a bar.
    ahead = math.prod(action.ratio for bar, action in placed if bar == count and action.close_before is None)
    placed = [(bar, action) for bar, action in placed if 0 < bar < count]
    cash, as_paid = np.zeros(count), np.zeros(count)
    for bar, action in placed if basis != "dividend_adjusted" else ():
        if action.is_as_paid and basis != "raw":
            as_paid[bar] += action.cash
        elif 0 < action.cash < close[bar - 1] and (
            action.close_before is None or _is_raw(action, close[bar - 1], basis)
        ):
            cash[bar] += action.cash
    steps = np.zeros(count)
    steps[1:] = np.log(close[1:] / np.maximum(close[:-1] - cash[1:], 1e-3 * close[:-1]))

    issues: list[DataIssue] = []
    joins, splits, in_prices = np.ones(count), np.ones(count), np.ones(count)
    for bar, action in placed:
        if action.ratio == 1:
            continue
        found = {bar: 1} if _is_raw(action, close[bar - 1], basis) else {}
        if abs(math.log(action.ratio)) >= VISIBLE:
            expected, found = found, dict(_steps_of(action.ratio, steps, bar))
            if abs(steps[bar]) >= VISIBLE and bar not in found:
                found = expected | found
                issues.append(DataIssue(date=action.date, kind="split_mismatch", size=action.ratio))
            elif found not in ({}, {bar: 1}) or (found and basis.endswith("adjusted")):
                issues.append(DataIssue(date=action.date, kind="split_misapplied", size=action.ratio, repaired=True))
        for at, times in found.items():
            joins[at] *= action.ratio**times
            steps[at] += times * math.log(action.ratio)
        if (basis == "split_adjusted" and action.kind not in PRICE_ONLY) or sum(found.values()) == 1:
            splits[bar] *= action.ratio
        elif action.kind not in PRICE_ONLY:
            in_prices[bar] *= action.ratio

    shares, joined = splits.cumprod(dtype=np.float64), joins.cumprod(dtype=np.float64)
    scale = (joined / joined[-1:]) / (shares / shares[-1:]) * (ahead if basis == "split_adjusted" else 1)
    units = _units(prices, steps, issues)
    dividend = cash * np.roll(scale * units, 1) + as_paid / in_prices[::-1].cumprod()[::-1]
    return Scales(scale * units, 1 / scale, shares, dividend), issues


def _is_raw(action: Action, close_before: float, basis: Basis) -> bool:
    """By the series' own word, or because it has the close that the exchange recorded."""
    return basis == "raw" or abs(close_before / (action.close_before or math.inf) - 1) <= SAME_PRICE


def _steps_of(ratio: float, steps: Values, bar: int) -> Iterator[tuple[int, int]]:
    """The bars near a split whose step is that of the split (1), of its reverse (-1), or of either twice.

    On the day itself the nearest fit is taken more readily, because the stock may also have moved its limit.
    """
    size = math.log(ratio)
    for at in range(max(bar - NEARBY_BARS, 1), min(bar + NEARBY_BARS + 1, len(steps))):
        times = round(-steps[at] / size)
        if 0 < abs(times) <= 2 and abs(steps[at] + times * size) <= max(0.15 if at == bar else 0.08, 0.1 * abs(size)):
            yield at, times


def _units(prices: Prices, steps: Values, issues: list[DataIssue]) -> Values:
    """The latest unit is taken for the right one, unless it has only just appeared."""
    switches = np.flatnonzero(np.abs(np.abs(steps) - _HUNDRED) < VISIBLE)
    if not len(switches):
        return np.ones(len(steps))
    level = np.zeros(len(steps))
    level[switches] = np.sign(steps[switches])
    level = np.cumsum(level)
    is_new = len(steps) - switches[-1] < 3 <= switches[-1]
    units: Values = 100.0 ** (level[switches[-1] - 1 if is_new else -1] - level)
    wrong = np.flatnonzero(units != 1)
    issues.append(DataIssue(date=to_date(prices.days[wrong[0]]), kind="unit_error", days=len(wrong), repaired=True))
    return units
