"""A run of days or weeks: of moves, of net buying, or of closes on one side of a line."""

import math
from collections.abc import Iterator
from dataclasses import replace

from cortex_agents.checking.figures import Range
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES
from cortex_contracts.selects import Bars, Period
from cortex_investing.checking.assertions import Assertion, Probe, Reading, Weight, When
from cortex_investing.checking.dating import last_day_of
from cortex_investing.checking.moves import SIGNS
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.scenes import Scene

_LONGEST_RUN = 400


def read_run(scene: Scene) -> Iterator[Assertion]:
    clause = scene.clause
    if tally := _tally(scene):
        yield tally
        return
    word = next(iter(clause.all("streak")), None) or _implied_run(scene)
    if word is None or word in scene.used:
        return
    counts = [each for each in clause.mentions if _count_of(each) and each.kind != "field"]
    counted = min(counts, key=lambda each: (each.kind == "figure", abs(each.start - word.start)), default=None)
    move = min(clause.all(*MOVES, "candle"), key=lambda each: abs(each.start - word.start), default=None)
    rule, words = _rule_of_a_run(scene, move)
    if rule is None and scene.earlier and counted and counted.kind == "ordinal":  # "it rose 2%, its third in a row"
        rule, words = _rule_of_a_run(scene, next(reversed(scene.earlier[0].clause.all(*MOVES)), None))[0], []
    if (
        rule and counted is None and word.detail == "each" and not (scene.whens[0].is_a_day or clause.has("figure"))
    ):  # "every day this week"
        scene.used.update((word, *words))
        reading = Reading(scene.whens[0].probe(scene.symbol, f"share({rule})"), Range(100, 100), when=scene.whens[0])
        start, end = min(each.start for each in (word, *words)), max(each.end for each in (word, *words))
        yield Assertion(start, end, [reading], None, scene.is_sure)
    if counted is None or rule is None:
        return
    spanned, count, bars = [word, counted, *words], _count_of(counted), _bars_of(scene, counted)
    scene.used.update(spanned)
    # "Each day this week" and "up for two days", of a volume, are true of a longer run too.
    is_of_prices, is_this_week = rule.startswith(("change_pct", "close")), bars == "day" and _names_a_week(scene)
    is_a_part = word.detail == "each" or is_this_week or (counted.kind != "ordinal" and not (move and is_of_prices))
    lengths = Range(count, math.inf if is_a_part else count)
    has_ended = clause.has("ended", "earlier") or any(each.is_("previous", "") for each in scene.head)
    has_ended = has_ended or (word.kind != "streak" and clause.opener is not None and clause.opener.kind == "cause")
    readings = [
        Reading(_run(scene, rule, day, bars, is_before), lengths, weight, when=day)
        for day in scene.days
        for is_before, weight in _endings(scene, day, bars, has_ended)
    ]
    is_of_now = scene.whens[0].is_a_day or last_day_of(scene.whens[0], scene.today) == scene.today
    is_placed = clause.has("ended") or (is_of_now and not any(when.back for when in scene.whens))
    is_implied = word.kind != "streak"
    is_sure = is_placed and not clause.elsewhere and (has_ended or not is_implied)
    start, end = min(each.start for each in spanned), max(each.end for each in spanned)
    yield Assertion(start, end, readings, None, is_sure, is_slight=is_implied)


def _tally(scene: Scene) -> Assertion | None:
    """ "It rose in six of the last ten sessions", 近10日有6天上漲."""
    counts = [each for each in scene.clause.mentions if _count_of(each) and each.kind not in ("field", "ordinal")]
    moves = scene.clause.all(*MOVES)
    if (
        len(counts) != 2
        or not moves
        or scene.clause.has("streak", "and", "to", "from")
        or scene.topic not in (None, "close")
    ):
        return None
    part, whole = sorted(counts, key=_count_of)
    link = scene.next_to(part, 1 if part is counts[0] else -1, ())
    is_of_days = whole.is_("length", "day", "session") or whole.time is not None
    if not (is_of_days and link.kind in ("of", "within", "is")) or _count_of(part) == _count_of(whole):
        return None
    scene.used.update((part, whole, moves[0]))
    days = When(Period(last=scene.today, sessions=_count_of(whole)))
    probe = days.probe(scene.symbol, f"count(change_pct {'>' if moves[0].kind == 'rise' else '<'} 0)")
    reading = Reading(probe, Range(_count_of(part), _count_of(part)), when=days)
    return Assertion(counts[0].start, counts[1].end, [reading], None, scene.is_sure)


def _run(scene: Scene, rule: str, day: When, bars: Bars, is_before: bool) -> Probe:
    period = Period(last=last_day_of(day, scene.today), sessions=_LONGEST_RUN)
    return Probe(scene.symbol, f"current_run(ago({rule}, 1))" if is_before else f"current_run({rule})", period, bars)


def _endings(scene: Scene, day: When, bars: Bars, has_ended: bool) -> Iterator[tuple[bool, Weight]]:
    """Whether the run ended a bar before the day, as it may have if the day broke it or the week is not over."""
    yield has_ended or bool(day.back), day.weight
    if has_ended or day.back:
        return
    if bars != "day" and scene.today.isoweekday() < 5:
        yield True, day.weight
    elif scene.earlier and not scene.is_dated:
        is_past = any(each.clause.opener and each.clause.opener.kind == "cause" for each in (scene, scene.earlier[0]))
        yield True, day.weight if is_past else "possible"


def _names_a_week(scene: Scene) -> bool:
    return any(each.time and each.time.grain == "week" for each in scene.head)


def _bars_of(scene: Scene, counted: Mention) -> Bars:
    if counted.is_("length", "week") or (counted.kind == "ordinal" and _names_a_week(scene)):
        return "week"
    return "month" if counted.is_("length", "month") else "day"


def _implied_run(scene: Scene) -> Mention | None:
    """The length of "five days of gains" and of "a four-day skid"."""
    if any(each.figure and each.figure.unit for each in scene.clause.mentions):
        return None
    for count in scene.clause.all("ordinal", "length"):  # "rose for a ninth day", "has risen for nine days"
        is_of_days = count.is_("length", "day", "session") or (
            count.kind == "ordinal" and scene.next_to(count, 1).kind in ("bar", "length")
        )
        word = scene.next_to(count, -1, ("for",) if count.kind == "ordinal" else ())
        is_after_a_move = (
            word.kind in MOVES
            if count.kind == "ordinal"
            else word.kind == "for" and scene.next_to(word, -1).kind in MOVES
        )
        is_of_moves = count.kind == "ordinal" and scene.next_to(count, 1, ("bar", "length", "of")).detail == "noun"
        if is_of_days and (is_after_a_move or is_of_moves):  # "a third day of gains"
            return replace(count, kind="streak")
    for length in scene.clause.all("length"):
        move = scene.next_to(length, 1, ("of", "within"))
        if length.count > 1 and length.detail in ("day", "session", "week") and move.detail in ("noun", "adverb"):
            return None if scene.next_to(length, -1).kind in ("lately", "within", "of") else length
    return None


def _count_of(mention: Mention) -> int:
    if mention.figure:
        is_a_count = (
            not (mention.figure.unit or mention.figure.hedge) and mention.figure.step >= 1 and mention.figure.size < 100
        )
        return int(mention.figure.size) if is_a_count else 0
    if mention.time:
        days = (mention.time.last - mention.time.first).days + 1
        return mention.time.sessions or (days if mention.time.grain == "trailing" and days < 28 and days % 7 else 0)
    return mention.count if mention.kind in ("length", "ordinal", "streak") else 0


def _rule_of_a_run(scene: Scene, move: Mention | None) -> tuple[str | None, list[Mention]]:
    for reference in scene.references:
        line = next((each for each in reference.mentions if each.kind == "field" and is_a_line(each.detail)), None)
        if line and reference.word.kind in ("above", "below"):
            return f"close {'>' if reference.word.kind == 'above' else '<'} {line.detail}", [reference.word, line]
    bound = next((each for each in scene.clause.mentions if each.figure and each.figure.is_a_bound), None)
    if bound and bound.figure and bound.figure.unit != "percent" and move is None:
        return f"{scene.topic or 'close'} {'>' if bound.figure.hedge == 'over' else '<'} {bound.figure.size:g}", [bound]
    if move is None:
        return None, []
    sign = ">" if SIGNS[move.detail if move.kind == "candle" else move.kind] > 0 else "<"
    field = next((each.detail for each in scene.head if each.kind == "field" and each.detail != "close"), None)
    if (
        field is None
        and scene.topic
        and unit_of(scene.topic) in ("shares", "number")
        and not scene.find("field", "it", "subject")
    ):
        field = scene.topic if scene.earlier and move.kind != "candle" else None
    if field is None:
        return f"change_pct {sign} 0", [move]
    return f"{field} {sign} {'0' if field.endswith('_net') else f'{field}[1]'}", [move]
