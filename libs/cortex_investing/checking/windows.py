"""Joining a measure to its window, which may stand before it, after it, or in a list."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import NOTHING, Mention
from cortex_agents.checking.prose import BREAKS, MOVES
from cortex_investing.checking.denials import with_denials
from cortex_investing.checking.names import USUAL_AVERAGES, USUAL_WINDOWS, unit_of
from cortex_investing.checking.senses import in_its_sense, is_a_percentage
from cortex_market.measures import catalogue

_NO_LINE_AFTER = (
    *MOVES,
    "streak",
    "high",
    "low",
    "record",
    "most",
    "least",
    "field",
    "new",
    "change",
    "span",
    "family",
)
_A_VALUE = ("aside", "figure", "aside_end")
_MIDDLE = 50
"""Of an oscillator."""
_THE_ONE_OF = re.compile(r"\b[dn]?as? de $")


def with_windows(mentions: list[Mention], folded: str) -> list[Mention]:
    """ "The 20- and 50-day averages" are two measures, and so are 5日、10日線. Beside the volume they are its own."""
    found = _without_last_commas(_with_families(_with_lengths(_without_restatements(mentions))))
    found = _with_dated_moves_apart(_with_thresholds(_with_counted_averages(found, folded)))
    for place in reversed(range(len(found))):
        if _is_a_window_of(found[place]) and (family := _family_listed_after(found, place)):
            found[place] = _as_field(found[place], family)
    is_of_volume, family = False, ""
    for place in range(len(found)):
        mention = found[place] = _as_a_line(found, place, family, folded)
        is_counted = mention.kind == "unit" and _counts_shares(found, place)
        if is_counted or mention.is_("field", "volume"):
            is_of_volume = True
        elif mention.kind == "stop" or mention.detail in ("close", "takes") or _is_the_stock(found, place):
            is_of_volume = False
        if _is_an_average(mention):
            family = mention.detail.partition("_")[0]
            if mention.count and (is_of_volume or at(found, place + 1).is_("field", "volume")):
                found[place] = replace(mention, detail=f"vol_ma_{mention.count}")
        elif mention.kind == "family":
            family = "ma"
    return with_denials([in_its_sense(found, place) for place in range(len(found))])


def _with_counted_averages(mentions: list[Mention], folded: str) -> list[Mention]:
    """The number of "all three averages" and of 三條均線 is no figure."""
    found: list[Mention] = []
    for mention in mentions:
        if mention.is_("family", "average", "ma") and folded.endswith("s", 0, mention.end):
            mention = replace(mention, detail="averages")
        place = len(found) - 1 - (at(found, len(found) - 1).kind == "unknown")
        count = at(found, place).figure
        if mention.is_("family", "averages") and count and not count.unit and count.size in (2, 3, 4):
            mention = replace(mention, start=found[place].start, count=int(count.size))
            del found[place:]
        found.append(mention)
    return found


def _with_thresholds(mentions: list[Mention]) -> list[Mention]:
    """ "Above the threshold of 70" and "past the usual 70 threshold" are "above 70"."""
    found: list[Mention] = []
    place = 0
    while place < len(mentions):
        word, following = mentions[place], mentions[place + 1 : place + 5]
        place += 1
        between = list(takewhile(lambda m: m.kind == "of" or m.detail in ("threshold", "average"), following))
        figure = at(following, len(between)).figure
        is_named = any(each.is_("line", "threshold") for each in following)
        if word.kind in ("above", "below", "outside") and figure and is_named:
            side = word.kind if word.kind != "outside" else "above" if figure.size > _MIDDLE else "below"
            word, place = replace(word, kind=side), place + len(between)
        found.append(word)
    return found


def _with_dated_moves_apart(mentions: list[Mention]) -> list[Mention]:
    """The end of "it rose 2%, recovering from Monday's 3% loss" is a statement of its own."""
    found: list[Mention] = []
    for place, mention in enumerate(mentions):
        is_a_dated_move = (
            mention.time and is_a_percentage(at(mentions, place + 1)) and at(mentions, place + 2).detail == "noun"
        )
        said = takewhile(lambda each: each.kind not in BREAKS, reversed(found[-8:]))
        if is_a_dated_move and any(each.kind in (*MOVES, "talk", "from") for each in said):
            del found[len(found) - (found[-1].kind in ("from", "than", "above")) :]
            found.append(Mention("joint", mention.start, mention.start))
        found.append(mention)
    return found


def _counts_shares(mentions: Sequence[Mention], place: int) -> bool:
    figure = at(mentions, place - 1).figure
    return mentions[place].detail in ("shares", "lots") and figure is not None and not figure.unit


def _is_the_stock(mentions: Sequence[Mention], place: int) -> bool:
    is_a_unit = at(mentions, place - 1).kind == "unit" and _counts_shares(mentions, place - 1)
    return mentions[place].is_("it", "stock") and not is_a_unit and at(mentions, place - 1).kind not in ("within", "of")


def _without_restatements(mentions: list[Mention]) -> list[Mention]:
    """As in "50-day simple moving average (SMA)", "Apple (AAPL)" and "RSI closed at 70"."""
    found: list[Mention] = []
    place = 0
    while place < len(mentions):
        last, (opens, inner, closes) = at(found, len(found) - 1), (at(mentions, place + n) for n in range(3))
        is_in_brackets = (opens.kind, closes.kind) == ("aside", "aside_end")
        if is_in_brackets and _restates(last, inner):
            place += 3
        elif _gives_its_window(last, mentions[place : place + 5]):
            place += 3
            if _bars_in(inner) != int(last.detail.rpartition("_")[2]):  # not the one that is stored
                last.kind, last.detail = "beyond", ""
        elif opens.kind == "subject" and (last.kind, last.detail) == ("subject", opens.detail):
            last.end, place = opens.end, place + 1
        else:
            found.append(opens)
            place += 1
    return found


def _gives_its_window(named: Mention, following: Sequence[Mention]) -> bool:
    """ "CCI (20) reads 95", "o CCI de 20 períodos é 95": a whole number between an indicator and its reading."""
    opens, window, closes, *rest = (at(following, place) for place in range(5))
    has_one = named.kind == "field" and named.detail.rpartition("_")[2].isdigit() and unit_of(named.detail) == "number"
    is_whole = window.figure is not None and not window.figure.unit and window.figure.step == 1
    is_set_off = (opens.kind, closes.kind) == ("aside", "aside_end") or (opens.kind, closes.detail) == (
        "of",
        "periodos",
    )
    is_read = rest[0].figure is not None or (
        rest[0].kind in ("is", "colon", "at", "within") and rest[1].figure is not None
    )
    return has_one and is_whole and is_set_off and (is_read or named.detail.endswith(f"_{_bars_in(window)}"))


def _without_last_commas(mentions: list[Mention]) -> list[Mention]:
    """That of "below its 50-day average, and also the 200" ends no clause."""
    return [each for place, each in enumerate(mentions) if not _is_before_a_last_line(mentions, place)]


def _is_before_a_last_line(mentions: Sequence[Mention], place: int) -> bool:
    if (mentions[place].kind, at(mentions, place + 1).kind) != ("pause", "and"):
        return False
    before = [each for each in mentions[max(place - 4, 0) : place] if each.kind not in _A_VALUE]
    added = takewhile(lambda each: each.kind not in BREAKS, mentions[place + 2 : place + 10])
    line, *rest = [each for each in added if each.kind not in ("of", "at", "it")] or [NOTHING]
    are_lines = all(_is_an_average(each) or _is_a_window_of(each) for each in (at(before, len(before) - 1), line))
    return are_lines and all(each.kind in _A_VALUE for each in rest)


def _is_an_average(mention: Mention) -> bool:
    return mention.kind == "field" and mention.detail.startswith(("ma_", "ema_"))


def _with_lengths(mentions: list[Mention]) -> list[Mention]:
    """A count of days with a word in between: "five market days". That of "three up days" stays, after it."""
    found: list[Mention] = []
    for mention in mentions:
        count, word = at(found, len(found) - 2), at(found, len(found) - 1)
        figure = count.figure if word.kind in ("unknown", "other", *MOVES) and mention.is_("bar", "several") else None
        if figure and not figure.unit and figure.step == 1 and 1 < figure.size < 100:
            length = Mention("length", count.start, mention.end, "session", int(figure.size))
            found[-2:] = [length, word] if word.kind in MOVES else [length]
        else:
            found.append(mention)
    return found


def _restates(named: Mention, inner: Mention) -> bool:
    if inner.kind == "length":
        return named.kind == "field" and named.detail.endswith(f"_{inner.count}")
    is_same = (named.kind, named.detail) == (inner.kind, inner.detail)
    return (is_same and named.kind in ("subject", "field", "family")) or (named.kind, inner.kind) == ("field", "family")


def _is_a_window_of(mention: Mention) -> bool:
    if mention.figure:
        return not mention.figure.unit and mention.figure.step == 1 and mention.figure.size in USUAL_AVERAGES
    if mention.time:
        return mention.time.sessions is not None and mention.time.sessions > 1
    return mention.is_("length", "day", "session") and 1 < mention.count <= 1000


def _bars_in(window: Mention) -> int:
    if window.figure:
        return int(window.figure.size)
    return (window.time.sessions if window.time else None) or window.count


def _as_field(window: Mention, family: str) -> Mention:
    """Its `count` is kept, to show that its words could also be those of another family."""
    count = _bars_in(window)
    return Mention("field", window.start, window.end, f"{family}_{count}", count)


def _with_families(mentions: list[Mention]) -> list[Mention]:
    """A family takes the window before it or, as in "average of the past 50 sessions", the one after."""
    found: list[Mention] = []
    place = 0
    while place < len(mentions):
        mention, before = mentions[place], len(found) - 1 - (at(found, len(found) - 1).kind == "of")
        after = place + 1
        slope = mentions[after : after + (at(mentions, after).kind in MOVES and at(mentions, after + 1).kind == "of")]
        after += len(slope)  # "a média descendente de 50 dias"
        while at(mentions, after).kind in ("of", "within", "lately", "aside", "above") and after < place + 3 + len(
            slope
        ):
            after += 1
        place += 1
        if mention.kind != "family":
            found.append(mention)
            continue
        is_plain = mention.detail in ("average", "averages")
        family = "ma" if is_plain else mention.detail
        if _is_a_window_of(window := at(found, before)):
            del found[before:]
        elif _is_a_window_of(window := at(mentions, after)) and not (window.figure and family in USUAL_WINDOWS):
            place = after + 1 + (at(mentions, after - 1).kind == "aside")
            found += slope
        else:
            found.append(_without_a_window(mention))
            continue
        start, end = min(mention.start, window.start), max(mention.end, window.end)
        field = replace(_as_field(window, family), start=start, end=end)
        found.append(field if is_plain or mention.end - mention.start > 3 else replace(field, count=0))
    return found


def _without_a_window(family: Mention) -> Mention:
    if family.detail in ("rsi", "atr"):
        return replace(family, kind="field", detail=catalogue()[f"{family.detail}_N"].written())
    return family


def _family_listed_after(mentions: Sequence[Mention], place: int) -> str:
    following = place + 1
    while at(mentions, following).kind in ("and", "pause", "of"):
        following += 1
    listed = at(mentions, following)
    is_listed = (
        following > place + 1 and listed.kind == "field" and listed.detail.startswith(("ma_", "ema_", "vol_ma_"))
    )
    is_a_value = mentions[place].figure and at(mentions, place - 1).kind in ("is", "at", "to", "colon", "field")
    return listed.detail.rpartition("_")[0] if is_listed and not is_a_value else ""


def _as_a_line(mentions: Sequence[Mention], place: int, family: str, folded: str) -> Mention:
    """As in "above its 200-day". `family` is that of an average that has been named."""
    mention = mentions[place]
    is_usual = not mention.time and _is_a_window_of(mention) and _bars_in(mention) in USUAL_AVERAGES
    if is_usual and _stands_for_a_line(mentions, place, bool(family), folded):
        return _as_field(mention, family or "ma")
    if is_usual and mention.kind == "length" and at(mentions, place + 1).kind in ("high", "low", "new", "span"):
        return replace(mention, detail="session")  # and so no day of the month
    return mention


def _stands_for_a_line(mentions: Sequence[Mention], place: int, are_lines_named: bool, folded: str) -> bool:
    listed, before, mention, after, value = (at(mentions, place + step) for step in range(-2, 3))
    has_a_value = after.kind == "aside" and value.figure is not None and not is_a_percentage(value)
    is_listed = before.kind == "of" and listed.kind in ("and", "pause")  # "e de 200 dias"
    if has_a_value and (
        is_listed or before.kind not in ("lately", "within", "is", "at", "to", "of")
    ):  # "the 200 ($96)"
        return are_lines_named or mention.figure is None
    follows_a_line = before.kind in ("and", "pause") and _is_an_average(listed)
    if follows_a_line and after.kind in (*BREAKS, "and", "is", "already", "bar", "unknown", ""):  # "de 20 e 50"
        return int(listed.detail.rpartition("_")[2]) < _bars_in(mention)
    if _THE_ONE_OF.search(folded, max(mention.start - 8, 0), mention.start):  # "a de 200"
        return are_lines_named or mention.figure is None
    if mention.figure:
        return False
    if not folded.endswith("day", 0, mention.end):
        return are_lines_named and is_listed
    is_a_verb = after.kind in MOVES and (after.detail not in ("noun", "adverb") or value.kind == "at")
    return is_a_verb or after.kind not in (*_NO_LINE_AFTER, "unknown")
