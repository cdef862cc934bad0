"""A number as a text states it, and the values that bear it out."""

import math
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from cortex_contracts.base import Language
from cortex_text.numbers import Number, digits_value

Hedge = Literal["", "about", "nearly", "over", "under", "odd"]
"""`odd` is a little over, as in "20-odd" and 3萬餘."""

ANY_CURRENCY = "元"
"""Chinese says it of whichever currency is being spoken of."""

_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_ANY_YUAN = re.compile(r"[^$幣币美日歐欧港]+[元塊块]")
_PRECISE = 150
"""A figure of this many of its own steps, such as 15.0% or 150, seldom fits by chance."""
_TELLING = 12
_STORED_PRECISION = 2e-5
_ROUNDING = 0.55
"""Of a step. A writer may round what was rounded before: 6.849 to 6.85, and that to 6.9."""


class Range(NamedTuple):
    low: float
    high: float

    def __contains__(self, value: object) -> bool:
        return isinstance(value, int | float) and self.low <= value <= self.high

    def times(self, factor: float) -> "Range":
        return Range(*sorted((self.low * factor, self.high * factor)))

    def widened(self, margin: float) -> "Range":
        return Range(self.low - margin, self.high + margin)


POSITIVE, NEGATIVE = Range(1e-9, math.inf), Range(-math.inf, -1e-9)


@dataclass(frozen=True)
class Figure:
    size: float
    """Without its sign."""
    step: float
    """The worth of its last digit."""
    sign: int = 0
    """0 if none is written."""
    unit: str = ""
    """`percent`, `money`, or what the vocabulary calls the word after it, such as `shares` or `times`."""
    currency: str | None = None
    hedge: Hedge = ""
    is_word: bool = False

    @property
    def is_precise(self) -> bool:
        return self.hedge in ("", "about", "nearly") and self.size >= _PRECISE * self.step

    @property
    def is_telling(self) -> bool:
        """Too coarse to be tried on many values, but unlikely to fit any one by chance: 7.6%."""
        return self.is_precise or (not self.hedge and self.step < 1 and not 0 < self.size < _TELLING * self.step)

    @property
    def is_a_bound(self) -> bool:
        return self.hedge in ("over", "under")

    def sizes(self, leeway: float = 0.1) -> Range:
        """`leeway` is the share by which "about" widens it. A percentage or a count of millions may be cut off."""
        size, half = self.size, max(self.step * _ROUNDING, self.size * _STORED_PRECISION * (self.step < 0.01))
        loose = max(half, leeway * size)
        match self.hedge:
            case "over":
                return Range(size - half / 50, math.inf)
            case "under":
                return Range(0, size + half / 50)
            case "nearly":
                return Range(size - max(loose, min(2 * half, size / 4)), size + half)
            case "odd":
                digits = str(round(size / self.step))
                return Range(size, size + self.step * 10 ** (len(digits) - len(digits.rstrip("0"))))
            case "about":
                return Range(size - loose, size + loose)
        may_be_cut_off = self.step >= 1000 or (self.unit == "percent" and self.step < 0.1)
        return Range(size - half, size + (self.step if may_be_cut_off else half))

    def values(self, sign: int = 1, leeway: float = 0.1) -> Range:
        """`sign` is the direction that the words give, if the figure has none of its own."""
        return self.sizes(leeway).times(self.sign or sign)


def figure_of(number: Number, folded: str, language: Language) -> Figure:
    written, size = folded[number.start : number.end], abs(number.value)
    return Figure(
        size=float(size),
        step=float(_step(written, size, language)),
        sign=-1 if number.value < 0 else 1 if written.startswith("+") else 0,
        unit="percent" if number.is_percent else "money" if number.currency else "",
        currency=ANY_CURRENCY if _ANY_YUAN.fullmatch(written) else number.currency,
        hedge="about" if number.is_word and number.is_percent else "",
        is_word=number.is_word,
    )


def _step(written: str, size: Decimal, language: Language) -> Decimal:
    """A tenth of a million for "8.2 million". In words, and in 9萬9590, it is that of the last digit that is not 0."""
    groups = _DIGITS.findall(written)
    digits = digits_value(groups[0], "," if language == "pt" else ".") if len(groups) == 1 else None
    if digits is not None:
        return Decimal(1).scaleb(int(digits.as_tuple().exponent)) * (size / digits if digits else 1)
    return Decimal(1).scaleb(int(size.normalize().as_tuple().exponent))
