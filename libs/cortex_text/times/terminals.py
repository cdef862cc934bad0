"""The grammar's smallest phrases, which are read by code: numbers of each shape, and dates and clocks in digits."""

import datetime as dt
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from cortex_contracts.base import Language
from cortex_text.grammar import Terminal, Terminals
from cortex_text.numbers.finding import scan
from cortex_text.times.meanings.named import REPUBLIC_OF_CHINA_EPOCH, short_year
from cortex_text.times.periods import containing, on_date, unclear, yearly

_ALONE = r"(?<![$\d])(?<!\d[./:])(?:{})(?![\d%]|[./:]\d)"
_DATE = re.compile(_ALONE.format(r"(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})|((?:19|20)\d\d)([01]\d)([0-3]\d)"))
_MONTH = re.compile(_ALONE.format(r"((?:19|20)\d\d|1[01]\d(?=/))[-/]([01]\d|(?<=/)\d)|([01]?\d)[-/]((?:19|20)\d\d)"))
_DAY = re.compile(_ALONE.format(r"(\d\d?)/(\d\d?)"))
_CLOCK = re.compile(_ALONE.format(r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?"))
_WORD = re.compile("[a-z]+")
_HAN = re.compile(r"[\u3400-\u9fff]")
_GLUED = re.compile(r"(?<=\S)(?:\d+|[a-z]+|\S)")
"""A word with no space before it."""
_FRACTIONS = ("1/2", "1/3", "2/3", "1/4", "3/4")
_Found = Iterator[tuple[int, object]]


def terminals(folded: str, language: Language, today: dt.date) -> Terminals:
    numbers = list(scan(folded, language))
    by_numeral = {written.start: written for written in numbers}
    ordinals = {written.number.start: written.number for written in numbers if written.number.is_ordinal}

    def count(at: int) -> _Found:
        written = by_numeral.get(at)
        if written and not (written.number.currency or written.number.is_percent or written.number.is_ordinal):
            yield written.numeral.end, written.numeral.value

    def whole(fits: Callable[[Decimal, str], bool]) -> Terminal:
        def read(at: int) -> _Found:
            written = by_numeral.get(at)
            if written and written.number.end == written.numeral.end and any(count(at)):
                end, value, _ = written.numeral
                if not value % 1 and fits(value, folded[at:end]):
                    yield end, int(value)

        return read

    def ordinal(at: int) -> _Found:
        if (number := ordinals.get(at)) and 0 < number.value < 100:
            yield number.end, int(number.value)

    readers: dict[str, Terminal] = {
        "word": _matching(_WORD, folded),
        "count": count,
        "nth": ordinal,
        "han": _matching(_HAN, folded),
        "glued": _matching(_GLUED, folded),
        "small": whole(lambda value, text: value < 100 and (len(text) <= 2 or not text.isdecimal())),
        "yy": whole(lambda value, text: len(text) == 2 and text.isdecimal()),
        "yyyy": whole(lambda value, text: 1900 <= value < 2100 and len(text) == 4 and "千" not in text),
        "digits_date": lambda at: _date(folded, at, language, today),
        "digits_month": lambda at: _month(folded, at),
        "digits_day": lambda at: _day(folded, at, language, today),
        "digits_clock": _matching(_CLOCK, folded),
    }
    return Terminals(readers, {*by_numeral, *ordinals, *(digits.start() for digits in re.finditer(r"\d+", folded))})


def _matching(pattern: re.Pattern[str], folded: str) -> Terminal:
    return lambda at: [(match.end(), "")] if (match := pattern.match(folded, at)) else []


def _date(folded: str, at: int, language: Language, today: dt.date) -> _Found:
    match = _DATE.match(folded, at)
    if not match:
        return
    a, b, c = match.group(5, 6, 7) if match[5] else match.group(1, 3, 4)
    if len(a) > 2 and len(c) <= 2:
        year = _year(a)
        time = on_date(today, year, int(b), int(c))
        if 1900 <= year < 2100 and not (time.grain == "unclear" and (match[5] or (len(a) == 3 and int(b) > 12))):
            yield match.end(), time
        elif len(a) == 4 and len(b) == len(c) == 2 and match[2] == "-" and time.grain != "unclear":
            yield match.end(), unclear(today)  # a day of the year 3000
    elif len(a) <= 2 and len(c) == 4 and 1900 <= int(c) < 2100:
        yield match.end(), on_date(today, int(c), *_month_and_day(int(a), int(b), language))
    elif len(a) <= 2 and len(c) == 2 and match[2] == "/":
        time = on_date(today, short_year(today, int(c)).first.year, *_month_and_day(int(a), int(b), language))
        if time.grain != "unclear":  # Chinese may put a short year first or last
            yield match.end(), unclear(today) if language == "zh-TW" else time


def _month(folded: str, at: int) -> _Found:
    match = _MONTH.match(folded, at)
    if match and 1 <= (month := int(match[2] or match[3])) <= 12:
        yield match.end(), containing(dt.date(_year(match[1] or match[4]), month, 1), "month")


def _day(folded: str, at: int, language: Language, today: dt.date) -> _Found:
    match = _DAY.match(folded, at)
    if not match:
        return
    month, day = _month_and_day(int(match[1]), int(match[2]), language)
    if 1 <= month <= 12 and 1 <= day <= 31:
        time = yearly(today, lambda year: on_date(today, year, month, day))
        yield match.end(), replace(time, is_bare=match[0] in _FRACTIONS)


def _month_and_day(first: int, second: int, language: Language) -> tuple[int, int]:
    """Only Portuguese writes the day first, but no month is the 15th."""
    return (second, first) if language == "pt" or first > 12 else (first, second)


def _year(digits: str) -> int:
    return int(digits) + (REPUBLIC_OF_CHINA_EPOCH if len(digits) == 3 else 0)
