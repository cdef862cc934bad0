"""Where the price got to, in words with no side of their own: beyond a band, touching a line, at the day's low."""

from collections.abc import Iterator

from cortex_agents.checking.figures import POSITIVE, Range
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_investing.checking.assertions import Assertion, Reading, Weight, weakest
from cortex_investing.checking.names import is_a_line
from cortex_investing.checking.scenes import Scene

_OUTSIDE = {
    "bb_upper": "close > bb_upper",
    "bb_lower": "close < bb_lower",
    "bb_lower bb_upper": "close > bb_upper or close < bb_lower",
}
_TOUCHED = {"bb_upper": "high >= bb_upper", "bb_lower": "low <= bb_lower"}
_BEFORE_A_LINE = (*WORDS, "it", "at", "to", "of", "within")
_AFTER_A_LINE = (*WORDS, "figure", "aside", "aside_end", "at", "within", "of", "already", "is", "not")
_LATELY = 5
_NEAR, _FAR = 0.3, 0.5
"""Shares of the day's range, between the close and the extreme that it is said to be near."""

Rules = list[tuple[str, Weight]]


def read_reaches(scene: Scene) -> Iterator[Assertion]:
    for word in scene.clause.mentions:
        if word in scene.used:
            continue
        level, rules = _of_a_line(scene, word) or _of_the_day(scene, word) or (word, [])
        is_negated = scene.is_negated(word)
        readings = [
            Reading(
                day.probe(scene.symbol, rule), POSITIVE, weakest(weight, day.weight), when=day, is_negated=is_negated
            )
            for day in scene.days
            for rule, weight in rules[: 1 if is_negated else None]
        ]
        if readings and level.kind in ("high", "low") and not is_negated:  # first, so that a verdict gives both prices
            close, extreme = (scene.days[0].probe(scene.symbol, price) for price in ("close", level.kind))
            readings.insert(0, Reading(close, Range(0, 0), against=extreme, when=scene.days[0]))
        if readings:
            scene.used.update((word, level))
            is_sure = scene.is_sure and scene.whens[0].is_a_day and not scene.clause.has("earlier", "lately")
            yield Assertion(min(word.start, level.start), max(word.end, level.end), readings, None, is_sure)


def _of_a_line(scene: Scene, word: Mention) -> tuple[Mention, Rules] | None:
    is_a_cross = word.is_("cross", "") and not scene.clause.has("above", "below", *MOVES)  # "it took out its average"
    if word.kind not in ("outside", "between", "touch") and not is_a_cross:
        return None
    beside = (scene.next_to(word, 1, _BEFORE_A_LINE), scene.next_to(word, -1, _AFTER_A_LINE))
    line = next((m for m in beside if m.kind in ("field", "span") and all(map(is_a_line, m.detail.split()))), None)
    if line is None or (line is beside[1] and beside[0].figure):  # "the average reached $96"
        return None
    if is_a_cross and line.kind == "field" and len(scene.clause.all("field")) == 1:
        crossed = f"(close - {line.detail}) * (close[{{0}}] - {line.detail}[{{0}}]) < 0"
        return line, [(crossed.format(1), "plain"), (crossed.format(_LATELY), "possible")]
    if word.kind == "touch":
        return line, [(_TOUCHED.get(line.detail, f"low <= {line.detail} <= high"), "plain")] * (line.kind == "field")
    if not is_a_cross and (rule := _OUTSIDE.get(line.detail)):
        is_of_two = word.kind == "between" and len(scene.clause.all("field", "figure")) > 1 and line is beside[1]
        return line, [] if is_of_two else [(rule if word.kind == "outside" else f"not ({rule})", "plain")]
    return None


def _of_the_day(scene: Scene, word: Mention) -> tuple[Mention, Rules] | None:
    """ "It closed near the day's low"."""
    if word.kind not in ("near", "about", "nearly", "at", "within") or not _speaks_of_the_close(scene, word):
        return None
    extreme = scene.next_to(word, 1, ("it", "intraday", "same_day", "bar", "of", "at", "within", "time"))
    around = [scene.next_to(extreme, step, ("of", "within")) for step in (-1, 1)]
    is_of_longer = any(
        m.kind in ("length", "lately", "previous", "since", "new") or (m.time and m.time.last != m.time.first)
        for m in around
    )
    is_of_today = all(m.time.first == scene.today for m in around if m.time)
    if extreme.kind not in ("high", "low") or extreme in scene.used or is_of_longer or not is_of_today:
        return None
    away = f"abs(close - {extreme.kind})"
    rules: Rules = [(f"{away} <= {_NEAR} * (high - low)", "plain"), (f"{away} <= {_FAR} * (high - low)", "possible")]
    if not any(m.kind in ("intraday", "same_day", "bar", "time") for m in around):  # it may be the year's
        rules.append((f"abs(pct_from(close, {extreme.kind}_52w)) < 3", "possible"))
    return extreme, rules


def _speaks_of_the_close(scene: Scene, word: Mention) -> bool:
    before = scene.next_to(word, -1, (*WORDS, *MOVES, "nearly", "about", "same_day", "time", "not", "is"))
    return before.is_("field", "close") or (not before.kind and bool(scene.earlier) and scene.topic == "close")
