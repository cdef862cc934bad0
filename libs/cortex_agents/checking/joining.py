"""Joining a figure to its unit and its hedge, and telling a day from a length of time."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cortex_agents.checking.figures import Figure, Hedge
from cortex_agents.checking.mentions import NOTHING, Mention
from cortex_text.times import Time
from cortex_text.times.meanings.named import latest_day
from cortex_text.times.meanings.relative import relative
from cortex_text.times.periods import DAY, period

_DAY_OF_MONTH = re.compile(r"\d\d? ?日")
_DAYS_OF_NEWS = 9
"""A report names a day by its number alone only while that is recent."""
_DAYS_OF_A_DATELINE = 4
_HEDGES: dict[str, Hedge] = {"about": "about", "nearly": "nearly", "above": "over", "below": "under", "odd": "odd"}
_SCALES = {"m": 1e6, "mm": 1e6, "mil": 1e6, "b": 1e9, "bil": 1e9, "tril": 1e12}
_THIRDS = {"early": (0, 0.5), "mid": (0.25, 0.75), "late": (0.5, 1)}
"""They overlap, since nobody agrees on where "mid-May" starts."""


def at(mentions: Sequence[Mention], place: int) -> Mention:
    return mentions[place] if 0 <= place < len(mentions) else NOTHING


def with_times(mentions: list[Mention], folded: str, today: dt.date) -> list[Mention]:
    found: list[Mention] = []
    place = 0
    while place < len(mentions):
        mention, before = mentions[place], at(found, len(found) - 1)
        place += 1
        if before.time and (width := _day_in_brackets(before.time, mentions[place - 1 : place + 3], today)):
            before.end = mentions[place + width - 2].end
            before.time = latest_day(today + DAY, _count(mentions[place])) or before.time
            place += width - 1
            continue
        mention = _as_time(mention, before, at(mentions, place), folded, today)
        if before.kind == "part" and mention.time and mention.time.grain in ("week", "month", "year", "quarter"):
            mention = replace(mention, start=found.pop().start, time=_part_of(mention.time, before.detail))
        if not (mention.time and _is_a_dateline(mention.time, today)):
            found.append(mention)
    return found


def _count(mention: Mention) -> int:
    return int(mention.figure.size) if mention.figure else mention.count


def _day_in_brackets(time: Time, following: Sequence[Mention], today: dt.date) -> int:
    """How many mentions the (15) of 昨(15)日 or of "quinta-feira (15)" takes."""
    if time.grain != "day" or [each.kind for each in following[:3]] != ["aside", "figure", "aside_end"]:
        return 0
    figure = following[1].figure
    if not (figure and not figure.unit and figure.step == 1 and 0 < figure.size <= 31):
        return 0
    return 4 if at(following, 3).detail == "日" else 3


def _as_time(mention: Mention, before: Mention, after: Mention, folded: str, today: dt.date) -> Mention:
    if mention.kind == "this":  # "for the week"
        return replace(mention, kind="time", time=relative(today, 0, mention.detail))
    if mention.is_("length", "session") and after.kind == "ago":
        return replace(mention, kind="previous", detail="day")
    if mention.time and _is_a_price(mention, before, folded, today):
        figure = Figure(float(folded[mention.start : mention.end]), 1)
        return replace(mention, kind="figure", time=None, figure=figure)
    if mention.kind == "days_ago":
        return replace(mention, kind="time", time=relative(today, -int(mention.detail), "day"))
    is_a_count = mention.figure is not None and not mention.figure.unit and mention.figure.step == 1
    if (
        is_a_count and before.kind == "same_day" and after.kind in ("pause", "stop", "", "field", "it", "subject")
    ):  # "no dia 26"
        day = (
            latest_day(today, _count(mention)) if 0 < _count(mention) <= 31 and folded[before.end - 1] == "a" else None
        )
        return replace(mention, kind="time", time=day, figure=None) if day else mention
    if mention.is_("length", "day") and _DAY_OF_MONTH.fullmatch(folded, mention.start, mention.end):
        day = latest_day(today, mention.count)
        is_counted = before.kind in ("lately", "streak", "and", "rise", "fall") or after.kind in (
            "and",
            "within",
            "streak",
        )
        if day and not is_counted and (today - day.first).days <= _DAYS_OF_NEWS and day.first.isoweekday() < 6:
            return replace(mention, kind="time", time=day)
    return mention


def _is_a_price(year: Mention, before: Mention, folded: str, today: dt.date) -> bool:
    """Four digits where a value would stand are one, if they are no likely year or Chinese would have added 年."""
    digits = folded[year.start : year.end]
    if not (
        len(digits) == 4 and digits.isdecimal() and before.kind in ("field", "at", "to", "is", "touch", "high", "low")
    ):
        return False
    return not (folded[before.start].isascii() and today.year - 40 < int(digits) <= today.year + 5)


def _part_of(whole: Time, which: str) -> Time:
    first, last = (whole.first + (whole.last - whole.first) * share for share in _THIRDS[which])
    return replace(period(first, last, "unclear"), has_year=whole.has_year)


def _is_a_dateline(time: Time, today: dt.date) -> bool:
    """A report on today's session may bear tomorrow's date, which must not be taken for last year's."""
    if time.grain != "day" or time.has_year or not time.in_year:
        return False
    return 0 < (time.in_year(today.year).first - today).days <= _DAYS_OF_A_DATELINE


def with_figures(mentions: list[Mention], folded: str) -> list[Mention]:
    """A word such as "above" stays where it is too, since it may also tell what the figure is."""
    found: list[Mention] = []
    for place, mention in enumerate(mentions):
        before = at(found, len(found) - 1)
        mention = _in_context(mention, mentions[place + 1 : place + 4])
        if (
            mention.figure
            and before.kind in ("name", "subject")
            and folded[mention.start - 1].isalpha()
            and folded[mention.start - 1].isascii()
        ):
            continue  # a code such as TSLA34
        if (
            before.figure
            and mention.detail == "after"
            and at(found, len(found) - 2).kind in ("at", "is", "to", "already")
        ):
            mention = (
                replace(mention, kind="or_so", detail=mention.kind) if mention.kind in _HEDGES else mention
            )  # 在80之上
        if before.figure and _absorbs(before, mention):
            continue
        counted = at(found, len(found) - 2)
        if mention.is_("unit", "shares") and before.kind == "subject" and _is_a_large_count(counted):
            counted.figure = counted.figure and replace(counted.figure, unit="shares")  # "5 million Tesla shares"
        if (
            mention.kind == "or_so"
            and mention.detail in ("above", "below")
            and before.kind in ("field", "zero", "line")
        ):
            mention = replace(mention, kind=mention.detail, detail="after")  # 零軸以下
        if mention.figure:
            mention.figure = _hedged(mention.figure, found)
            if _starts_an_arrow(found, mentions[place + 1 : place + 3]):
                found.append(Mention("from", mention.start, mention.start))
        is_its_unit = mention.kind == "it" and before.figure is not None and mention.end - 1 <= before.end  # "shares"
        if mention.kind not in ("unit", "or_so") and not is_its_unit:
            found.append(mention)
    return found


def _starts_an_arrow(before: Sequence[Mention], following: Sequence[Mention]) -> bool:
    """The first figure of "RSI 55 → 73" is where it came from."""
    named = next(
        (each for each in before[:-4:-1] if each.kind not in ("colon", "aside", "is", "rise", "fall")), NOTHING
    )
    end = at(following, 1).figure
    is_an_arrow = at(following, 0).is_("to", "arrow") and end is not None and end.unit != "percent"
    return is_an_arrow and (named.kind in ("field", "span") or named.is_("to", "arrow"))


def _is_a_large_count(mention: Mention) -> bool:
    return mention.figure is not None and not mention.figure.unit and mention.figure.size > 9999


def _in_context(word: Mention, following: Sequence[Mention]) -> Mention:
    """Small words that mean one thing before a figure, and another before a time."""
    first, second = at(following, 0), at(following, 1)
    is_before_a_time = first.kind in ("length", "previous", "lately") or bool(first.time and first.time.grain != "day")
    if word.kind == "lately" and word.end - word.start == 1 and first.figure:  # 近3%
        return replace(word, kind="nearly")
    if word.kind in ("about", "nearly") and word.detail and not first.figure and first.kind not in ("length", "amount"):
        return replace(word, kind=word.detail, detail="")  # "just under its average"
    if word.is_("within", "bound") and first.figure and second.kind in ("of", "from"):  # "within 1% of"
        return replace(word, kind="below", detail="amount")
    if word.is_("modal", "only") and first.figure:  # RSI才48
        return replace(word, kind="is", detail="")
    if word.kind == "minus":
        return replace(word, kind="fall" if first.figure else "unknown", detail="adverb" if first.figure else "minus")
    if word.kind == "second":  # also a unit of time, and "according to"
        is_counted = any(each.kind in ("streak", "bar", "most", "least") for each in following)
        return replace(word, kind="ordinal" if is_counted else "unknown", count=2)
    if word.kind == "amount":  # a figure in words: `amount 2 times`
        size, unit = word.detail.split()
        if unit == "percent" and first.kind in ("streak", "bar", "same_day") and float(size) < 50:  # "a third straight"
            return replace(word, kind="ordinal", count=round(100 / float(size)))
        return replace(
            word, kind="figure", figure=Figure(float(size), float(size) / 5, unit=unit, hedge="about", is_word=True)
        )
    if (
        word.is_("above", "over", "amount")
        and is_before_a_time
        and second.kind not in ("family", "high", "low", "field", "of")
    ):
        return replace(word, kind="within", detail="")
    if word.is_("from", "off") and (first.figure or (first.kind in ("about", "nearly", "above") and second.figure)):
        return replace(word, kind="fall", detail="adverb")
    if word.kind == "of" and first.figure and second.kind == "to" and (end := at(following, 2).figure):
        is_a_move = first.figure.unit == "percent" and end.unit != "percent"  # "a rise of 10% to $121"
        return word if is_a_move else replace(word, kind="from")
    return word


def _absorbs(number: Mention, word: Mention) -> bool:
    assert number.figure
    if word.kind == "unit" and number.figure.unit in ("", "money") and word.start - number.end < 5:
        is_a_price = number.figure.unit == "money"  # "$142 a share"
        number.figure = number.figure if is_a_price else replace(number.figure, unit=word.detail)
        number.end = number.end if is_a_price else word.end
    elif word.kind == "name" and word.detail in _SCALES and word.start - number.end < 2 and number.figure.size < 1000:
        scale = _SCALES[word.detail]
        number.figure = replace(number.figure, size=number.figure.size * scale, step=number.figure.step * scale)
        number.end = word.end
    elif word.kind == "higher" and word.start == number.end == word.end - 1:  # 9萬多張
        number.figure, number.end = replace(number.figure, hedge="odd"), word.end
    elif word.kind == "or_so" and word.start - number.end < 2:
        number.figure = replace(number.figure, hedge=_HEDGES[word.detail])
    else:
        return False
    return True


def _hedged(figure: Figure, before: list[Mention]) -> Figure:
    if at(before, len(before) - 1).kind in ("about", "nearly"):
        figure = replace(figure, hedge=_HEDGES[before.pop().kind], step=_rounder(figure))
    word = at(before, len(before) - 1)
    if word.kind not in ("above", "below"):
        return figure
    if word.detail == "amount":  # "more than", which compares nothing else
        before.pop()
    elif any(
        each.kind == "than" for each in takewhile(lambda each: each.kind not in ("pause", "stop"), before[:-6:-1])
    ):
        before[-1] = replace(word, kind="higher" if word.kind == "above" else "lower")  # 比月線高出5%
        return figure
    return replace(figure, hedge=_HEDGES[word.kind])


def _rounder(figure: Figure) -> float:
    """The 0 of "about $140" is no digit."""
    steps = round(figure.size / figure.step)
    return figure.step * 10 if steps >= 100 and not steps % 10 and figure.step >= 1 else figure.step
