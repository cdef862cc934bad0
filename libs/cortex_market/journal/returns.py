"""Time-weighted and money-weighted returns, as fractions. One that does not exist is NaN."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cortex_market.prices import Days, Values

NOTHING = 1e-6
"""An amount below this is what floating point leaves of none."""
REMNANT, MOST_IN_A_DAY = 0.1, 0.25
_GROWTHS = np.sinh(np.linspace(-3.4, 3.4, 171))
"""Logarithms of the whole period's growth, between which a rate is looked for."""
_PLAUSIBLE = (-0.9, 10)


@dataclass(frozen=True, eq=False)
class Daily:
    """Something that is owned, on each day of the calendar. Its first day is only the base for the second."""

    value: Values
    put_in: Values
    taken_out: Values
    is_invested: NDArray[np.bool_]
    """False while nothing is held but perhaps a dividend that is due, on which a fee would be a huge loss."""

    @classmethod
    def empty(cls, days: int) -> "Daily":
        return cls(np.zeros(days), np.zeros(days), np.zeros(days), np.zeros(days, bool))

    def __add__(self, other: "Daily") -> "Daily":
        flows = self.put_in + other.put_in, self.taken_out + other.taken_out
        return Daily(self.value + other.value, *flows, self.is_invested | other.is_invested)

    def with_loan(self, lent: Values) -> "Daily":
        """As if the owner had lent it so much on each day. A deposit that repays the loan brings in no new money."""
        change = np.diff(lent, prepend=0)
        more, less = np.maximum(change, 0), np.maximum(-change, 0)
        both_ways = np.clip(self.put_in, 0, less) + np.clip(self.taken_out, 0, more)
        flows = self.put_in + more - both_ways, self.taken_out + less - both_ways
        return Daily(self.value + lent, *flows, self.is_invested)

    def since(self, base: int) -> "Daily":
        return Daily(self.value[base:], self.put_in[base:], self.taken_out[base:], self.is_invested[base:])

    @property
    def flows(self) -> Values:
        """Into it, on each day but the first."""
        return self.put_in[1:] - self.taken_out[1:]

    @property
    def gain(self) -> float:
        return float(self.value[-1] - self.value[0] - self.flows.sum())


class MoneyWeighted(NamedTuple):
    yearly: float = math.nan
    whole: float = math.nan


def daily_returns(part: Daily, whole: Daily) -> Values:
    """What the part added to the whole's return on each day. Money comes in at its start and leaves at its end."""
    at_risk, gain = whole.value[:-1] + whole.put_in[1:], np.diff(whole.value) - whole.flows
    # A dividend or a fee may come after nearly all has been sold. It belongs to the capital that there was before.
    earlier = np.fmax.accumulate(at_risk)
    at_risk = np.where((at_risk < REMNANT * earlier) & (np.abs(gain) > MOST_IN_A_DAY * at_risk), earlier, at_risk)
    is_idle = ~whole.is_invested[1:] | (np.abs(at_risk) < NOTHING)
    # What is worth less than nothing, as a short alone is, has no capital that a return could be measured on.
    at_risk = np.where(whole.value[:-1] < -NOTHING, np.nan, np.where(is_idle, 1, at_risk))
    returns: Values = (np.diff(part.value) - part.flows) * ~is_idle / at_risk
    return returns


def growth_of(daily: Daily) -> Values:
    """What one has become by each day, the base included."""
    factors = 1 + daily_returns(daily, daily)
    return np.concatenate([[1], np.where(factors < -NOTHING, np.nan, factors).cumprod()])


def yearly_return(growth: Values) -> float:
    """For a year of 365 days. Less than a year's growth is not stretched to one."""
    days = len(growth) - 1
    return float(max(growth[-1], 0) ** (365 / days) - 1) if days >= 365 else math.nan


def money_weighted(daily: Daily) -> MoneyWeighted:
    amounts = np.concatenate([[-daily.value[0]], -daily.flows])
    amounts[-1] += daily.value[-1]
    return internal_rate(np.arange(len(amounts)), amounts)


def internal_rate(days: Days, amounts: Values) -> MoneyWeighted:
    """Excel's XIRR: what is paid in is negative, and a year has 365 days. If two rates fit, neither is given."""
    if np.isnan(amounts).any():
        return MoneyWeighted()
    days, amounts = days[np.abs(amounts) > NOTHING], amounts[np.abs(amounts) > NOTHING]
    if len(days) < 2 or amounts[0] > 0:
        return MoneyWeighted()
    length = int(days[-1] - days[0])
    elapsed = (days - days[0]) / length

    def is_gain_at(growth: float) -> bool:
        return bool(amounts @ np.exp(-growth * elapsed) > 0)

    signs = [is_gain_at(growth) for growth in _GROWTHS]
    rates = []
    for at in np.flatnonzero(np.diff(signs)):
        low, high = _GROWTHS[at], _GROWTHS[at + 1]
        for _ in range(50):
            middle = (low + high) / 2
            low, high = (middle, high) if is_gain_at(middle) == signs[at] else (low, middle)
        yearly = low * 365 / length
        rates.append(MoneyWeighted(math.expm1(yearly) if yearly < 50 else math.nan, math.expm1(low)))
    if rates[1:]:
        rates = [rate for rate in rates if _PLAUSIBLE[0] < rate.yearly < _PLAUSIBLE[1]]
    return rates[0] if len(rates) == 1 else MoneyWeighted()


def known(number: float, digits: int = 2) -> float | None:
    """As a statement gives it."""
    return round(float(number), digits) + 0.0 if math.isfinite(number) else None


def percent(fraction: float) -> float | None:
    return known(100 * fraction, 6)
