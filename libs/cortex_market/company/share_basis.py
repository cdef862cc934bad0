"""Telling a split from the filings alone: a company that has split files its earlier EPS again, divided."""

import math
from collections.abc import Sequence
from typing import NamedTuple

ROUNDING = 0.005
"""Half of the cent to which EPS is given."""
_SPLITS = sorted({*range(2, 101), 3 / 2, 4 / 3, 5 / 4, 5 / 2, 150, 200, 250, 500, 1000})


class Range(NamedTuple):
    low: float
    high: float

    @property
    def middle(self) -> float:
        return math.sqrt(self.low * self.high)

    def meets(self, other: "Range", slack: float) -> bool:
        return self.low <= other.high * (1 + slack) and other.low <= self.high * (1 + slack)

    def is_within(self, slack: float) -> bool:
        return self.high <= self.low * (1 + slack)


def quotient(above: float, above_rounding: float, below: float, below_rounding: float) -> Range | None:
    """What the quotient of two rounded figures may be. None if they differ in sign or either may be zero."""
    if above * below <= 0 or abs(above) <= above_rounding or abs(below) <= below_rounding:
        return None
    above, below = abs(above), abs(below)
    return Range(
        (above - above_rounding) / (below + below_rounding), (above + above_rounding) / (below - below_rounding)
    )


def split_shown(refiled: Sequence[Range], counted: float | None) -> float | None:
    """The shares that one share has become: 1 for no split, and None when it cannot be told.

    `refiled` is what each EPS that is filed again says of it, and `counted` what the counts of shares say. They cannot
    tell it alone, as they also rise when shares are sold.
    """
    unsplit = [each for each in refiled if each.meets(Range(1, 1), 0.01)]
    if 2 * len(unsplit) >= len(refiled):
        return 1  # One that differs is a correction.
    shown = Range(max(each.low for each in refiled), min(each.high for each in refiled))
    if shown.low > shown.high * 1.01:
        return None
    usual = [ratio for each in _SPLITS for ratio in (each, 1 / each) if shown.meets(Range(ratio, ratio), 0.002)]
    if usual and (counted or len(usual) == 1 or shown.is_within(0.05)):
        near = counted if counted and not shown.is_within(0.05) else shown.middle
        ratio = min(usual, key=lambda each: abs(math.log(each / near)))
    elif shown.is_within(0.02):
        ratio = shown.middle  # A stock dividend.
    else:
        return None
    return ratio if counted is None or abs(math.log(counted / ratio)) < abs(math.log(counted)) else None
