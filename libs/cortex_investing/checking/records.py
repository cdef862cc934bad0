"""Words that say that a day stood out: a new high, or the worst day since March."""

import datetime as dt
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cortex_agents.checking.figures import Range
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_contracts.selects import Bars, Period
from cortex_investing.checking.assertions import Assertion, Probe, Reading, Weight, When, weakest
from cortex_investing.checking.dating import last_day_of, trailing
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.references import EXTREMES
from cortex_investing.checking.scenes import Scene
from cortex_text.times.periods import DAY, containing, shifted

_SAYING_IT_IS_NEW = ("new", "touch", "to", "at", "is", "already")
_BEFORE_A_RECORD = (
    *WORDS,
    "it",
    "length",
    "time",
    "since",
    "lately",
    "ever",
    "intraday",
    "of",
    "above",
    "nearly",
    "about",
    "within",
)
_NEARLY = 0.85
_LEVEL = 1e-7
_AT_LEAST, _AT_MOST = Range(-_LEVEL, math.inf), Range(-math.inf, _LEVEL)


def read_records(scene: Scene) -> Iterator[Assertion]:
    for word in scene.head:
        if word.kind not in (*EXTREMES, "most", "least") or word in scene.used:
            continue
        span = _span_of(scene, word)
        if not _is_asserted(scene, word, span):
            continue
        scene.used.update(
            scene.clause.all(*EXTREMES, "most", "least"), scene.clause.all(*MOVES) if _moves(scene, word) else ()
        )
        readings = [each for day in _days_of(scene, span) for each in _record_readings(scene, word, span, day)]
        readings = [replace(each, is_negated=scene.is_negated(word)) for each in readings]
        start, end = min(each.start for each in (word, *span)), max(each.end for each in (word, *span))
        is_whole = bool(span) or word.kind == "record"
        is_sure = (
            is_whole
            and word.detail not in ("either", "rare")
            and (scene.is_sure or bool(scene.earlier and scene.earlier[0].is_sure))
            and not scene.clause.elsewhere
        )
        rank = scene.next_to(word, -1, ("it",))
        if word.kind != "record" and rank.kind == "ordinal":  # "its seventh worst day"
            readings = []
        yield Assertion(start, end, readings, None, is_sure and _says_of_what(scene, word), is_slight=not is_whole)


def _says_of_what(scene: Scene, word: Mention) -> bool:
    """Whether it is plain what is the highest: not in "the longest such stretch", nor in 歷史最高的單日漲幅."""
    following = scene.next_to(word, 1, ("of",))
    if word.kind not in ("most", "least"):
        move = scene.next_to(word, 1, ("of", "is", "length", *WORDS))
        return move.kind not in MOVES or (move.detail != "noun" and move.start - word.end > 3)
    if _moves(scene, word):  # but not "the best four days"
        if scene.clause.has("since") and any(each.count > 1 for each in scene.clause.all("length")):
            return False
        return not any(each.count > 1 for each in (following, scene.next_to(word, -1, ("is", "unknown"))))
    is_named = scene.clause.has("field", "is") or scene.find("it", "subject") or scene.topic or not scene.earlier
    return (
        bool(is_named)
        and following.kind not in WORDS
        and not any(
            each.is_read_in_part and not each.topic for each in scene.earlier[:1] if not scene.clause.has("field")
        )
    )


def _span_of(scene: Scene, word: Mention) -> list[Mention]:
    """How far back it holds: "since March", "in two years", "52-week", "ever"."""
    mentions = [*(scene.earlier[0].clause.mentions[-2:] if _starts_before(scene) else ()), *scene.clause.mentions]
    for place, each in enumerate(mentions):
        if each.kind == "since":
            step = -1 if each.detail == "after" else 1
            near = (
                [m for m in mentions[place + step :: step][:3] if m.kind in ("time", "length", "ever")]
                if place + step >= 0
                else []
            )
            return [each, *near[:1]]
    spans = [each for each in scene.head if each.kind in ("length", "ever") or (each.time and each.time.grain != "day")]
    spans = [
        each for each in spans if not (each.kind == "length" and each.count == 1 and each.detail in ("day", "session"))
    ]
    spans = [each for each in spans if each is not scene.next_to(word, 1) or not spans[1:]]  # the bar, and no span
    return sorted(spans, key=lambda each: abs(each.start - word.start))[:1]


def _starts_before(scene: Scene) -> bool:
    """As in 2017年12月以來、37個月新高."""
    return (
        bool(scene.earlier)
        and scene.earlier[0].clause.mentions[-1].is_("since", "after")
        and not scene.clause.has("since")
    )


def _is_asserted(scene: Scene, word: Mention, span: Sequence[Mention]) -> bool:
    """ "Its 52-week high is $50" only names one. "It hit a 52-week high" says that today made it."""
    last = scene.next_to(word, -1)
    is_in_its_name = last.kind == "field" and word.start - last.end < 2  # "closing high"
    before = scene.next_to(last if is_in_its_name else word, -1, _BEFORE_A_RECORD)
    has_figure = (
        scene.next_to(
            word, 1, ("of", "at", "is", "colon", "aside", "field", "time", "within", "length", "subject", *WORDS)
        ).figure
        is not None
    )
    if any(each.kind in ("previous", "lately") for each in scene.clause.before(word)[:2]) and not (
        span or scene.next_to(word, -1, ()).kind == "new"
    ):
        return False
    if word.kind in ("most", "least") and scene.next_to(word, 1, ()).kind in (
        "news",
        "beyond",
        "other",
    ):  # "most tariffs"
        return False
    following = scene.clause.after(word)
    if (
        word.kind in ("most", "least")
        and [each.kind in WORDS for each in following[:2]] == [True, True]
        and following[0].end - following[0].start > 1
        and not _moves(scene, word)
    ):
        return False  # "the largest non-financial stocks"
    if word.kind in ("most", "least") and [each.kind for each in following[-2:]] == ["is", "figure"]:
        return False
    if word.kind in ("most", "least") or (span and span[0].kind == "since"):
        return bool(span) and not (span[0].kind == "ever" and any(each.figure for each in scene.clause.after(word)))
    is_whole = bool(span) or word.kind == "record"
    if scene.next_to(word, 1, ()).kind in WORDS and word.end - word.start == len("record"):  # "a record quarter"
        return False
    if before.kind == "new" or word.detail == "new":
        return True
    if has_figure:
        is_past = any(each.time and each.time.last < scene.today for each in scene.clause.mentions)
        return (
            is_whole
            and (
                before.kind in ("touch", "to")
                or (before.kind == "at" and scene.next_to(before, -1).is_("field", "close"))
            )
            and not is_past
        )
    is_alone = word.kind == "record" and scene.sentence.block.kind == "text" and not scene.sentence.clauses[2:]
    is_apposed = not before.kind and (bool(scene.earlier) or is_alone) and not scene.next_to(word, 1, ("field",)).kind
    return is_whole and (before.kind in _SAYING_IT_IS_NEW or before.is_("field", "close") or is_apposed)


def _days_of(scene: Scene, span: Sequence[Mention]) -> list[When]:
    """ "It set a two-year low in October" is of a day that is not named."""
    periods = [each for each in scene.head if each.time and each.time.grain != "day" and each not in span]
    return [] if periods and all(each.time and each.time.last < scene.today for each in periods) else scene.days


def _moves(scene: Scene, word: Mention) -> Mention | None:
    """The move of "its biggest drop". "Its best day" is one too."""
    if word.kind not in ("most", "least") or any(each.is_("field", "volume") for each in scene.clause.mentions):
        return None
    if word.detail == "rare":  # 跌幅為去年以來僅見
        moves = [each for before in (*scene.earlier[:1], scene) for each in before.clause.all(*MOVES)]
        return moves[-1] if moves else None
    named = next(
        (
            m
            for step in (1, -1)
            if (m := scene.next_to(word, step, (*WORDS, "of", "time", "length", "bar"))).kind in MOVES
        ),
        None,
    )
    if (
        named is None
        and word.detail == "merit"
        and {"bar", "time", "change", "same_day"} & {scene.next_to(word, step, ("of", *WORDS)).kind for step in (1, -1)}
    ):
        return Mention("rise" if word.kind == "most" else "fall", word.start, word.end)
    return named


def _record_readings(scene: Scene, word: Mention, span: Sequence[Mention], day: When) -> Iterator[Reading]:
    move, end = _moves(scene, word), last_day_of(day, scene.today)
    is_top = move.kind == "rise" if move else (word.detail if word.kind == "record" else word.kind) in ("high", "most")
    bars = _bars_of(scene, word) if move else "day"
    fields = ["change_pct"] if move else _measures(scene, word, "high" if is_top else "low")
    if word.detail == "either":  # "levels last seen in June"
        yield from _record_readings(scene, replace(word, kind="least", detail=""), span, day)
    is_rough = bool(span) and scene.next_to(span[-1], -1).kind in ("lately", "nearly", "about")
    for period, weight in _periods(span, word, end, is_rough):
        for field in fields:
            own = day.probe(scene.symbol, field)._replace(bars=bars)
            extreme = Probe(scene.symbol, f"{'highest' if is_top else 'lowest'}({field})", period, bars)
            yield Reading(own, _AT_LEAST if is_top else _AT_MOST, weakest(day.weight, weight), extreme, when=day)


def _bars_of(scene: Scene, word: Mention) -> Bars:
    """The "week" of "its best week" was read as the running one. "For the week" is too long to be that."""
    for each in scene.clause.mentions:
        is_beside_it = abs(each.start - word.start) < 24 and each.end - each.start < 10
        time = each.time if is_beside_it and each.time and each.time.is_relative else None
        if time and time.last >= scene.today and (time.grain == "week" or time.grain == "month"):
            return time.grain
    bar = scene.next_to(word, 1)  # "its biggest one-week drop"
    unit = bar.detail if bar.kind == "length" and bar.count == 1 else ""
    if not (scene.is_dated or scene.clause.has("bar", "same_day", "length")):  # "7% for the week, its best since May"
        unit = scene.whens[0].period.kind
    return "week" if unit == "week" else "month" if unit == "month" else "day"


def _measures(scene: Scene, word: Mention, side: str) -> list[str]:
    fields = [each for each in scene.head if each.kind == "field" and not is_a_line(each.detail)]
    if fields and all(scene.next_to(each, 1, ()).kind == "size" and each.start < word.start for each in fields):
        return ["close", side]  # 放量創高 is of the price
    named = [each.detail for each in fields]
    other = next((each for each in named if each not in ("close", "open")), None)
    is_carried = scene.topic and unit_of(scene.topic) in ("shares", "number") and not named
    if other or is_carried:
        return [
            other or scene.topic or "",
            *(["close", side] if is_carried and (scene.find("it") or not scene.earlier) else []),
        ]
    is_of_closes = any(
        scene.next_to(word, step, ("of", "length", "new", "since", "time")).is_("field", "close") for step in (1, -1)
    )
    if scene.find("intraday") and not is_of_closes:
        return [side]
    return ["close"] if is_of_closes else ["close", side]


def _periods(span: Sequence[Mention], word: Mention, end: dt.date, is_rough: bool) -> Iterator[tuple[Period, Weight]]:
    """The days that it must have beaten."""
    reach = span[-1] if span else None
    if reach is None or reach.kind == "ever":
        yield Period(last=end), "plain"
        if reach is None and word.kind != "record":
            yield next(trailing(20, "session", end)).period, "plain"
    elif reach.kind == "length":
        for when in trailing(reach.count, reach.detail, end):
            yield when.period, "plain" if when.weight == "plain" else "possible"
        if is_rough and reach.detail in ("month", "year"):  # "in nearly three years", 近一年
            days = (end - shifted(end, -reach.count, reach.detail)).days
            yield Period(first=end - round(_NEARLY * days) * DAY, last=end), "plain"
        if reach.count > 1 and reach.detail not in ("day", "session"):
            yield next(trailing(reach.count - 1, reach.detail, end)).period, "possible"
    elif time := reach.time:
        is_running = time.first <= end <= time.last
        if time.sessions:
            yield Period(last=end, sessions=time.sessions), "plain"
        elif is_running or span[0].kind == "since":
            first = time.first if is_running else time.first + 10 * DAY if time.edge == "start" else time.last + DAY
            yield Period(first=min(first, end), last=end), "plain"
            if time.grain == "trailing":  # the 近 of 近四個月 also means "nearly"
                yield Period(first=end - round(_NEARLY * (end - time.first).days) * DAY, last=end), "plain"
            if is_running and not time.is_relative and not time.has_year and time.in_year:  # that month a year before
                yield Period(first=time.in_year(end.year - 1).last + DAY, last=end), "plain"
            if time.edge == "start":
                yield Period(first=min(containing(time.first, "quarter").last, end), last=end), "possible"
