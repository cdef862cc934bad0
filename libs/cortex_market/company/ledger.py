"""What one company's statements have said so far: the latest figure for each item and period."""

import datetime as dt
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from cortex_market.company.periods import Period
from cortex_market.company.share_basis import ROUNDING, Range, quotient, split_shown

EPS = ("eps", "basic_eps")
_IN_CENTS = (*EPS, "declared_per_share")
PER_SHARE: Mapping[str, int] = {
    **{name: -1 for item in _IN_CENTS for name in (item, f"{item}_year_ago")},
    "book_value_per_share": -1, "shares_outstanding": 1, "diluted_shares": 1,
}  # fmt: skip
"""The power of a split's ratio by which each is multiplied."""
_SAME_COUNT = 0.02

Figures = Mapping[tuple[str, Period], float]


@dataclass(slots=True)
class Entry:
    value: float
    rounding: float
    seen_on: dt.date
    """When it was last filed."""
    first_drift: float
    last_drift: float
    """The item's drift when this value was first filed, and when it was last."""


class Ledger:
    def __init__(self) -> None:
        self.entries: dict[str, dict[Period, Entry]] = defaultdict(dict)
        self.splits = 1.0
        """The product of the splits so far. Every entry has been adjusted for them."""
        self.sure_since = dt.date.min
        """What was filed from this day on is shown to be on today's share basis."""
        self._drift: dict[str, float] = defaultdict(float)
        """By item: the sum of its restatements so far, each as a share of the figure. Two figures that were filed at
        different drifts may differ in what they count by about that much."""

    def enter(self, day: dt.date, figures: Figures) -> set[int]:
        """Take in all that became known on a day. Returns the quarters at whose end something is new."""
        splits, sure_since = self.splits, self.sure_since
        if any(item == "eps" for item, _ in figures):
            self._follow_splits(day, figures)
        self._follow_restatements(figures)
        news = set()
        for (item, period), value in figures.items():
            old, drift = self.entries[item].get(period), self._drift[item]
            is_same = old is not None and not _change(old, value)
            first_drift = old.first_drift if old and is_same else drift
            self.entries[item][period] = Entry(value, ROUNDING if item in _IN_CENTS else 0, day, first_drift, drift)
            was_in_doubt = old and item in _IN_CENTS and old.seen_on < sure_since
            if not old or (old.value, old.last_drift) != (value, drift) or was_in_doubt:
                news.add(period[1])
        if self.splits != splits:
            news.update(last for _, last in self.entries["eps"])
        return news

    def implied_shares(self, period: Period) -> Range | None:
        """The period's average number of shares, as net income over EPS."""
        income, eps = self.entries["net_income"].get(period), self.entries["eps"].get(period)
        return quotient(income.value, 0, eps.value, eps.rounding) if income and eps else None

    def counted_shares(self, quarter: int) -> Range | None:
        entry = self.entries["shares_outstanding"].get((quarter, quarter))
        return Range(entry.value, entry.value) if entry and entry.value > 0 else None

    def is_on_basis(self, item: str, period: Period) -> bool:
        """Whether a figure for one share is on today's basis: a comparative has shown it, or the count is the same."""
        seen_on = self.entries[item][period].seen_on
        if seen_on >= self.sure_since:
            return True
        # A comparative is on the basis of the latest period that was filed with it.
        beside = [each for each, entry in self.entries[item].items() if entry.seen_on == seen_on]
        period = max(beside, key=lambda each: (each[1], -each[0]))
        newest = max(self.entries["eps"], key=lambda each: (each[1], -each[0]))
        if period[1] >= newest[1]:
            return True
        implied = self.implied_shares(period), self.implied_shares(newest)
        counted = self.counted_shares(period[1]), self.counted_shares(newest[1])
        return all(then.meets(now, _SAME_COUNT) for then, now in (implied, counted) if then and now)

    def _follow_splits(self, day: dt.date, figures: Figures) -> None:
        refiled = [
            (self.entries["eps"][period].seen_on, ratio)
            for item, period in figures
            if item == "eps" and (ratio := self._refiled_ratio(period, figures))
        ]
        recent = [ratio for seen_on, ratio in refiled if seen_on >= self.sure_since]
        if not recent:
            # An older figure that comes back unchanged shows that there was no split since.
            is_unsplit = refiled and split_shown([ratio for _, ratio in refiled], None) == 1
            self.sure_since = max(seen_on for seen_on, _ in refiled) if is_unsplit else day
        elif (split := split_shown(recent, self._counted_ratio(figures))) is None:
            self.sure_since = day
        elif split != 1:
            self.splits *= split
            for item, power in PER_SHARE.items():
                for entry in self.entries[item].values():
                    entry.value *= split**power
                    entry.rounding *= split**power

    def _refiled_ratio(self, period: Period, figures: Figures) -> Range | None:
        """The shares that a period's EPS now implies, over those that it did."""
        old = self.entries["eps"].get(period)
        if not old or not (ratio := quotient(old.value, old.rounding, figures["eps", period], ROUNDING)):
            return None
        income, restated = self.entries["net_income"].get(period), figures.get(("net_income", period))
        if not income or restated is None or restated == income.value:
            return ratio
        if restated * income.value <= 0:
            return None
        # EPS does not move quite as net income does, where preferred dividends come between them.
        rise = restated / income.value
        slack = 1 + min(abs(rise - 1), 0.1)
        return Range(ratio.low * rise / slack, ratio.high * rise * slack)

    def _counted_ratio(self, figures: Figures) -> float | None:
        new = {period: value for (item, period), value in figures.items() if item == "shares_outstanding" and value > 0}
        old = self.entries["shares_outstanding"]
        before = self.counted_shares(max(old)[1]) if old else None
        return new[max(new)] / before.low if new and before else None

    def _follow_restatements(self, figures: Figures) -> None:
        steps: dict[str, float] = defaultdict(float)
        for (item, period), value in figures.items():
            if period[0] < period[1] and (old := self.entries[item].get(period)):
                # One restatement reaches the comparatives filing by filing, for a year. It counts once.
                change = _change(old, value)
                if change > 3 * (self._drift[item] - old.last_drift):
                    steps[item] = max(steps[item], change)
        for item, step in steps.items():
            self._drift[item] += step


def _change(old: Entry, value: float) -> float:
    """As a share of the figure. Zero where rounding explains it."""
    gap = abs(value - old.value) - (old.rounding + ROUNDING if old.rounding else 0)
    size = max(abs(value), abs(old.value))
    return gap / size if gap > size / 1000 else 0
