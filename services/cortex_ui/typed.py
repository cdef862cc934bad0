"""Fields for numbers and days, which are taken as typed or refused.

They are text fields, because Streamlit's own round 1.5 to 1, turn February 31 into the 29th, and drop half a date.
"""

import datetime as dt
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import streamlit as st

from cortex_contracts.errors import Refusal
from cortex_text.formats import in_marks_of
from cortex_text.numbers import digits_value
from cortex_text.times import find_days
from cortex_ui.words import Words

EARLIEST_DAY = dt.date(1950, 1, 1)
_LARGEST = 10**15


@dataclass(frozen=True)
class Typed:
    """A field's text. Each way of reading it gives None if it is empty."""

    say: Words
    label: str
    text: str

    def number(self) -> Decimal | None:
        """In the marks of the page's language: 1,234.5, or in Portuguese 1.234,5."""
        if not self.text:
            return None
        size = digits_value(self._in_english_marks().removeprefix("-"), ".")
        if size is None or size >= _LARGEST or not self.text.isascii():
            raise self._refusal("number", example=self.say.exact(1234.5))
        return -size if self.text.startswith("-") else size

    def whole(self) -> int | None:
        """Any decimals are refused, since whoever types 1.000 may mean a thousand."""
        number = self.number()
        if "." in self._in_english_marks():
            raise self._refusal("whole")
        return None if number is None else int(number)

    def day(self) -> dt.date | None:
        if not self.text:
            return None
        latest = dt.datetime.now(dt.UTC).date() + dt.timedelta(days=1)  # it is already tomorrow in some markets
        is_year_first = self.text[:4].isdecimal()  # 01/02/2024 can be read two ways
        for time in find_days(self.text, self.say.language, latest) if is_year_first else ():
            is_whole = (time.start, time.end, time.grain) == (0, len(self.text), "day")
            if is_whole and time.has_year and EARLIEST_DAY <= time.first <= latest:
                return time.first
        raise self._refusal("day")

    def _in_english_marks(self) -> str:
        return in_marks_of(self.text, self.say.language)  # it swaps the two marks, so it serves both ways

    def _refusal(self, expected: str, **values: object) -> Refusal:
        return Refusal("invalid", self.say(f"typed.{expected}", field=self.label, text=self.text, **values))


def field(say: Words, label: str, value: str = "", **options: Any) -> Typed:
    text = st.text_input(label, value, autocomplete="off", **options) or ""
    return Typed(say, label, unicodedata.normalize("NFKC", text).strip())
