"""The value of digits, of Chinese numerals and of number words."""

import re
from decimal import Decimal
from typing import NamedTuple

from cortex_contracts.base import Language
from cortex_text.numbers.terms import terms

HAN_DIGITS = dict(zip("零〇○一二兩三四五六七八九", (0, 0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
HAN_PLACES = {"十": 10, "百": 100, "千": 1000, "萬": 10**4, "億": 10**8, "兆": 10**12}
_HAN_DIGIT = f"[{''.join(HAN_DIGITS)}]"
_HAN_RUN = re.compile(rf"{_HAN_DIGIT}{{2,8}}")
_HAN_FRACTION = re.compile(rf"點({_HAN_DIGIT}{{1,4}})(?![十分刻])")
# What may follow a place: 3萬5, 1萬2000 and 1億2千萬, but not the year or the code in 100萬2020年 and 5萬0050.
_HAN_PART = re.compile(
    rf"{_HAN_DIGIT}|(?:[1-9],\d{{3}}|[1-9]\d{{0,3}})(?=[百千萬億])|[1-9]\d?00(?![\d.])|[1-9](?![\d./%])"
)
_AFTER_WAN = re.compile(r"(?<=萬)\d{2,4}(?= ?[張股元點])")
_OWN_QUANTITY = re.compile("[個天日週月年季次共直]")
_DIGITS = re.compile(r"\d+(?:[.,]\d+){0,7}|\.\d+")
_TWO_CODES = re.compile(r"\d{4},\d{4}")
_JOINT = re.compile(" (?:and|e)(?= )")
_MOST_DIGITS = 18


class Numeral(NamedTuple):
    end: int
    value: Decimal
    is_ordinal: bool = False


def digits_value(digits: str, decimal_mark: str) -> Decimal | None:
    """None unless they are one number, grouped in threes or not at all."""
    group = "," if decimal_mark == "." else "."
    whole, mark, fraction = digits.partition(decimal_mark)
    is_whole = re.fullmatch(rf"\d{{0,{_MOST_DIGITS}}}|[1-9]\d{{0,2}}(\{group}\d{{3}}){{1,5}}", whole)
    if not is_whole or not (fraction if mark else whole.replace(group, "")).isdecimal():
        return None
    return Decimal(whole.replace(group, "") + "." * bool(mark) + fraction[:_MOST_DIGITS])


def digits_value_in_any_marks(digits: str, decimal_mark: str) -> Decimal | None:
    """The other decimal mark is taken where the digits are no number with this one, as 1,5 is not in English."""
    value = digits_value(digits, decimal_mark)
    return digits_value(digits, "," if decimal_mark == "." else ".") if value is None else value


def read_digits(folded: str, at: int, language: Language) -> Numeral | None:
    """Brazilians write the English marks too. In other text, and between codes, a comma may part a list."""
    match = _DIGITS.match(folded, at)
    if not match:
        return None
    marks = ",." if language == "pt" and not _TWO_CODES.match(match[0]) else "."
    for digits in (match[0], match[0].partition(",")[0], re.split("[.,]", match[0])[0]):
        for mark in marks:
            if (value := digits_value(digits, mark)) is not None:
                return Numeral(at + len(digits), value)
    return None


def read_han(folded: str, at: int, first: Numeral | None = None) -> Numeral | None:
    """`first` is the digits that it starts with, as in 1.5萬."""
    if not first and (run := _HAN_RUN.match(folded, at)):
        # 二〇二四 is spelt digit by digit, but 兩三 means "two or three".
        return Numeral(run.end(), Decimal(_spelt(run[0]))) if len(run[0]) > 2 else None
    if not first and folded[at] in HAN_DIGITS:
        first = Numeral(at + 1, Decimal(HAN_DIGITS[folded[at]]))
    whole = _with_places(folded, first.end if first else at, first.value if first else None)
    if whole and (fraction := _HAN_FRACTION.match(folded, whole.end)):
        return _with_places(folded, fraction.end(), whole.value + Decimal(f"0.{_spelt(fraction[1])}"))
    return whole


def _spelt(run: str) -> str:
    return "".join(str(HAN_DIGITS[digit]) for digit in run)


def _with_places(folded: str, at: int, digit: Decimal | None) -> Numeral | None:
    groups: list[Decimal] = []
    place = 0
    while (larger := HAN_PLACES.get(folded[at : at + 1])) and larger != place and len(groups) < 12:
        # A place multiplies all that is smaller before it: the 萬 of 三百五十萬.
        smaller = [group for group in groups if group < larger]
        if digit is None and groups and not smaller and larger != 10:
            break
        count = sum(smaller, digit or Decimal(0)) or Decimal(1)
        groups, place, digit, at = [*groups[: len(groups) - len(smaller)], count * larger], larger, None, at + 1
        has_zero = folded.startswith("零", at) and not folded.startswith("零股", at)
        part = _AFTER_WAN.match(folded, at) or _HAN_PART.match(folded, at + has_zero)
        if not part or part[0] == "零":
            continue
        digit = Decimal(HAN_DIGITS.get(part[0]) or part[0].replace(",", ""))
        if folded[part.end() : part.end() + 1] not in HAN_PLACES:
            is_short = digit < 10 and not has_zero  # 兩千五 is 2,500
            if is_short and place > 100 and _OWN_QUANTITY.match(folded, part.end()):  # 5萬一個月
                return Numeral(at, sum(groups, Decimal(0)))
            return Numeral(part.end(), sum(groups, digit * (place // 10 if is_short else 1)))
        at = part.end()
    return Numeral(at, sum(groups, digit or Decimal(0))) if groups or digit is not None else None


def read_words(folded: str, at: int, language: Language, first: Numeral | None = None) -> Numeral | None:
    """ "Twenty-one", "dois mil e quinhentos", "half a million", and with `first` "1.5 million"."""
    scales = terms("scales", language)
    article = None if first else terms("articles", language).at(folded, at)
    if article and scales.after(folded, article.end):
        first = Numeral(article.end, Decimal(article.meaning))
    found = first or _below_a_thousand(folded, at, language)
    if not found:
        alone = scales.at(folded, at)
        if not alone or folded[at : alone.end] not in ("hundred", "thousand", "mil" * (language == "pt")):
            return None
        found = Numeral(at, Decimal(1))
    total, room, settled = Decimal(0), Decimal("inf"), found
    while not found.is_ordinal:
        half = terms("and_a_half", language).after(folded, found.end)
        if half and (not total or not found.value):
            found = Numeral(half.end, found.value + (room if total else 1) / Decimal(2))
        if not (scale := scales.after(folded, found.end)):
            break
        size = Decimal(int(Decimal(scale.meaning)))
        if size >= room > 100:  # "entre mil e dois mil" is two numbers
            return settled
        total, room = (total + found.value) * size if size > room else total + found.value * size, size
        settled = Numeral(scale.end, total)
        found = _rest(folded, scale.end, language, room) or Numeral(scale.end, Decimal(0))
    return found._replace(value=total + found.value)


def _below_a_thousand(folded: str, at: int, language: Language) -> Numeral | None:
    if ordinal := terms("ordinals", language).at(folded, at):
        return Numeral(ordinal.end, Decimal(ordinal.meaning), is_ordinal=True)
    word = terms("cardinals", language).at(folded, at)
    if not word:
        return None
    value = Decimal(word.meaning)
    rest = _rest(folded, word.end, language, Decimal(100 if value >= 100 else 10)) if value >= 20 else None
    return rest._replace(value=value + rest.value) if rest else Numeral(word.end, value)


def _rest(folded: str, at: int, language: Language, room: Decimal) -> Numeral | None:
    """The smaller number that goes on a larger one. English has no "and" after its tens."""
    joint = _JOINT.match(folded, at) if language == "pt" or room > 10 else None
    at = joint.end() if joint else at
    if not folded.startswith((" ", "-"), at) or (language == "pt" and not joint and room < 1000):
        return None
    word = terms("cardinals", language).at(folded, at + 1) or terms("ordinals", language).at(folded, at + 1)
    return _below_a_thousand(folded, at + 1, language) if word and Decimal(word.meaning) < room else None
