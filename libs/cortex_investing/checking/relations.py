"""Words that set one thing against another: above, below, near, a cross, and one stock beating another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cortex_agents.checking.figures import NEGATIVE, POSITIVE, Range
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_investing.checking.assertions import Assertion, Probe, Reading, Weight, weakest
from cortex_investing.checking.moves import SIGNS, How, moving_field
from cortex_investing.checking.names import is_a_line, names_lines, unit_of
from cortex_investing.checking.reaches import read_reaches
from cortex_investing.checking.references import EXTREMES, Reference
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.targets import SIGNAL_LINES, Target, averages_meant, on, referred_targets, usual_averages

SIDES = {1: POSITIVE, -1: NEGATIVE}
_OBJECTS = ("field", "family", "line", "it", "signal", "zero", "time", "previous", "subject", *EXTREMES)
_RECENT_CROSS_BARS = 3
_NEAR = {"money": (3, 9), "shares": (25, 50), "number": (5, 15)}
"""Within the first it is near, and beyond the second it is not: in percent, or in an oscillator's points."""


def read_relations(scene: Scene) -> Iterator[Assertion]:
    yield from _between_lines(scene)
    yield from read_reaches(scene)
    for reference in _with_implied(scene):
        word = reference.word
        if word in scene.used or word.figure or not reference.mentions:
            continue
        if turned := _turned_round(scene, reference):
            scene.used.add(word)
            if reference.mentions[0].start == word.start and scene.next_to(word, -1, ()).kind == "colon":
                yield Assertion(word.start, word.end)  # "SMA50: above" does not say which is above which
                continue
            reference, word = turned, turned.word
        way = _way_of(scene, reference)
        if way is None and word.kind != "near":
            continue
        field = "close" if turned else _compared_field(scene, reference)
        for one in _one_by_one(scene, reference):
            if assertion := _relation(scene, one, _of_the_same_unit(scene, field, one), way):
                scene.used.update(filter(None, (word, way and way[0])))
                yield assertion
        if way and (only := scene.find("only")):
            yield from _no_other_line(scene, only, reference, way[1])
    yield from _named_crosses(scene)


def _no_other_line(scene: Scene, only: Mention, reference: Reference, side: int) -> Iterator[Assertion]:
    """ "It has lost only its 20-day average" says that it holds the longer ones."""
    named = [int(each.detail[3:]) for each in reference.mentions if each.kind == "field" and each.detail[:3] == "ma_"]
    others = [line for line in usual_averages(scene) if named and int(line[3:]) > max(named)]
    for line in others:
        pairs = zip(on(scene, "close", scene.days), on(scene, line, scene.days), strict=True)
        readings = [_compared(close, other, "close", -side) for close, other in pairs]
        yield Assertion(only.start, only.end, readings, is_sure=False, is_only_if_false=True)


def _turned_round(scene: Scene, reference: Reference) -> Reference | None:
    """ "The averages are above the price" says that the price is below each."""
    word, known = reference.word, [each for each in reference.mentions if each.kind not in (*WORDS, "already", "of")]
    is_the_price = all(m.is_("it", "stock") or m.is_("field", "close") or m.is_("subject", scene.symbol) for m in known)
    if word.kind not in ("above", "below") or not (known and is_the_price):
        return None
    own = scene.head if scene.find("field", "family") else [m for each in scene.earlier[:2] for m in each.head]
    lines = [each for each in own if names_lines(each)]
    if not scene.find("field", "family"):  # so that the claim does not reach back over other clauses
        lines = [replace(each, start=word.start, end=word.end) for each in lines]
    return Reference(replace(word, kind="below" if word.kind == "above" else "above"), lines) if lines else None


def _with_implied(scene: Scene) -> list[Reference]:
    """ "Price well above" under an average's name, 月線失守, and "it lost its 50-day average"."""
    found = []
    for reference in scene.references:
        word = reference.word
        is_bound = (following := scene.next_to(word, 1)).figure is not None and following.figure.is_a_bound
        has_an_object = any(each.kind in _OBJECTS and not each.is_("previous", "") for each in reference.mentions)
        if not has_an_object:
            lines = [each for each in scene.clause.before(word) if names_lines(each)]
            is_plain = not (
                reference.mentions or is_bound or following.kind == "zone" or word.detail in ("amount", "over")
            )
            is_plain = is_plain and word.kind in ("above", "below", "cross")
            is_plain = is_plain and (bool(lines) or word.detail != "after")
            named = (
                lines
                if word.kind == "cross" or word.detail == "holds" or _is_of_the_price(scene, word, lines)
                else [Mention("field", word.start, word.end, "close")] * len(lines[:1])
            )
            named = named or _extreme_just_named(scene, word)
            if word.detail == "overhead":  # "the average, at $96, is overhead"
                named = [Mention("it", word.start, word.end, "stock")]
            reference = Reference(word, (named or [Mention("line", word.start, word.end)]) if is_plain else [])
        found.append(reference)
    for word in scene.head:
        taken = scene.next_to(word, 1, (*WORDS, "it", "at", "time", "not"))
        if word.kind in MOVES and names_lines(taken) and word.detail == "takes":
            side = "above" if word.kind == "rise" else "below"
            found.append(Reference(replace(word, kind="cross", detail=f"{side} soft"), [taken]))
            scene.used.add(word)
    return found


def _extreme_just_named(scene: Scene, word: Mention) -> list[Mention]:
    """What 尚未跌破 is said of, after words on the year's low."""
    before = scene.clause.before(word)[::-1]
    if not any(each.kind in EXTREMES for each in before):
        before = [each for earlier in scene.earlier[:1] for each in earlier.clause.mentions]
    elif word.kind != "cross":
        return []
    if not any(each.kind in EXTREMES for each in before) or any(map(names_lines, before)):
        return []
    return [replace(m, start=word.start, end=word.end) for m in before if m.kind in (*EXTREMES, "length", "time")]


def _is_of_the_price(scene: Scene, word: Mention, lines: Sequence[Mention]) -> bool:
    """In "vs SMA20: below" and "SMA20: price below", the line is what it is compared with."""
    named = scene.next_to(word, -1, (*WORDS, "is", "already", "not", "at"))
    is_set_against = any(each.kind == "than" for line in lines for each in scene.clause.before(line))
    return is_set_against or named.is_("it", "stock") or named.is_("field", "close")


def _way_of(scene: Scene, reference: Reference) -> tuple[Mention, int] | None:
    """The word that says which side, and that side."""
    word = reference.word
    if word.kind in ("above", "below"):
        return word, SIGNS[word.kind]
    if word.kind == "cross":
        side = word.detail.partition(" ")[0]
        told = word if side in SIGNS else scene.find("above", "below", *MOVES)
        return (told, SIGNS[side if told is word else told.kind]) if told else None
    is_named = not reference.has(*EXTREMES) and (reference.has("field") or not reference.has("figure"))
    if word.kind in ("than", "from") and is_named:  # 比月線高, "up from Monday"
        told = scene.next_to(reference.mentions[-1], 1)
        if told.kind not in (*MOVES, "higher", "lower"):
            told = scene.next_to(word, -1, (*WORDS, "field", "time", "it"))
            is_unread = told.kind in MOVES and word.end - word.start == 1 and reference.has(*WORDS)  # 跌幅比昨天小
            if is_unread or (told.detail == "noun" and scene.next_to(told, 1, ()) is not word):  # "a rise on less than"
                return None
        return (told, SIGNS[told.kind]) if told.kind in (*MOVES, "higher", "lower") and told not in scene.used else None
    return None


def _compared_field(scene: Scene, reference: Reference) -> str:
    first = min(reference.word, *reference.mentions, key=lambda each: each.start)
    before = scene.next_to(reference.word, -1, ())
    if before.is_("field", "volume"):  # "on lighter volume than"
        return "volume"
    if _compares_sizes(scene, reference):
        return "abs(change_pct)"
    field = moving_field(scene, replace(first, start=first.start - 1))
    is_passive = first is not reference.word and any(each.is_("field", field) for each in reference.mentions)
    return "close" if is_passive and is_a_line(field) else field


def _compares_sizes(scene: Scene, reference: Reference) -> bool:
    """ "Today's drop was larger than Monday's" is of the two moves, and not of the two closes."""
    move = scene.next_to(reference.word, -1, ("is", "time", "of", "higher", "lower"))
    is_of_a_day = {each.kind for each in reference.mentions} - {"at", "of", *WORDS} in ({"time"}, {"previous"})
    is_a_size = reference.word.kind == "than" or move.detail == "noun"
    is_told = reference.word.kind != "than" or scene.next_to(reference.mentions[-1], 1).kind in ("higher", "lower")
    return move.kind in MOVES and is_a_size and is_told and is_of_a_day and scene.topic in (None, "close")


def _one_by_one(scene: Scene, reference: Reference) -> Iterator[Reference]:
    """Each of "its 20- and 50-day averages", with those that the next clauses go on to list."""
    word = reference.word
    lines = [each for each in reference.mentions if each.kind == "field" and each.detail not in ("close", "volume")]
    if (group := next((m for m in reference.mentions if m.is_("family", "averages")), None)) and not lines:
        lines = [replace(group, kind="field", detail=name) for name in averages_meant(scene, group)]
    if reference.has("and") and len([each for each in reference.mentions if each.kind in EXTREMES]) > 1:
        groups = groupby(reference.mentions, key=lambda each: each.kind == "and")
        yield from (Reference(word, list(words)) for is_a_joint, words in groups if not is_a_joint)
        return
    if not lines or reference.has(*EXTREMES):
        yield reference
        return
    others = [each for each in reference.mentions if each.kind == "subject"]
    yield from (Reference(word, [line, *others]) for line in lines)


def _of_the_same_unit(scene: Scene, field: str, reference: Reference) -> str:
    """A clause after one on the RSI may be back at the price without saying so."""
    named = next((each.detail for each in reference.mentions if each.kind == "field"), None)
    if reference.has("signal"):
        return field if field in SIGNAL_LINES else "macd_dif"
    if named in SIGNAL_LINES.values():
        return next(line for line, signal in SIGNAL_LINES.items() if signal == named)
    if named and unit_of(named) == "shares":
        return "volume"
    is_of_prices = reference.has("line", *EXTREMES) or (named is not None and (is_a_line(named) or named == "open"))
    if is_a_line(field) and named and scene.next_to(reference.word, -1, (*MOVES, "is", "already")).is_("it", "pronoun"):
        return "close" if scene.clause.has("cross") else field
    if is_of_prices and (field in (named, scene.last_line if reference.has("line") else None) or not is_a_line(field)):
        return "close"
    is_the_line = reference.has("it") and not reference.has("family", "time", "length", "previous", "signal", "zero")
    return "close" if is_the_line and field in (scene.last_line, "volume" if scene.last_line else None) else field


def _relation(scene: Scene, reference: Reference, field: str, way: tuple[Mention, int] | None) -> Assertion | None:
    word, words = reference.word, [each for each in reference.mentions if not each.figure]
    if scene.next_to(word, -1, ()).kind == "from":  # "from below its average" is where it was
        scene = replace(scene, whens=[day._replace(back=day.back + 1) for day in scene.days])
    others = referred_targets(scene, Reference(word, words), field)
    is_with_itself = [each.detail for each in words if each.kind in _OBJECTS] == [field]  # 突破有量能
    if not others.each or (is_with_itself and word.kind == "cross"):
        return None
    is_negated = scene.is_negated(min(word, *words, key=lambda each: each.start)) or scene.is_negated(word)
    side = (-way[1] if is_negated else way[1]) if way else 0
    readings = [
        _compared(end, other, field, side)
        for end in on(scene, _price_compared(scene, field, way), scene.days)
        for other in others.each
        if other.probe != end.probe
        if other.when in (end.when, None) or other.when not in scene.days or reference.has("time", "previous")
    ]
    if side and not is_negated and _must_have_crossed(scene, word):
        readings = [crossed for each in readings for crossed in _as_a_cross(scene, each, side)]
    spanned = [
        word,
        *([way[0]] if way else []),
        *(each for each in words if each.kind not in (*WORDS, "aside", "aside_end", "at", "of", "is", "talk", "pause")),
    ]
    is_sure = others.is_sure and not scene.clause.elsewhere and not (is_negated and not way)
    start, end = min(each.start for each in spanned), max(each.end for each in spanned)
    return Assertion(
        start,
        end,
        [] if is_negated and not way else readings,
        None,
        is_sure,
        is_slight=way is None or not others.is_sure,
    )


def _price_compared(scene: Scene, field: str, way: tuple[Mention, int] | None) -> str:
    if (
        field == "close"
        and way
        and (scene.find("intraday", "touch") or any(each.is_("not", "ever") for each in scene.head))
        and not any(m.is_("field", "close") for m in scene.head)
    ):
        return "high" if way[1] > 0 else "low"
    return field


def _compared(end: Target, other: Target, field: str, side: int) -> Reading:
    """With no side, it is near."""
    weight, unit = weakest(end.weight, other.weight), unit_of(field)
    is_an_amount = unit == "number" or field.startswith("macd_")
    if not side:
        near, far = _NEAR.get(unit, _NEAR["number"])
        how: How = "difference" if unit == "number" else "percent"
        return Reading(end.probe, Range(-near, near), weight, other.probe, how, Range(-far, far), end.when)
    if is_an_amount:
        return Reading(end.probe, SIDES[side], weight, other.probe, "difference", when=end.when)
    margin = 1.5 if unit == "shares" else 0
    return Reading(end.probe, SIDES[side], weight, other.probe, "percent", SIDES[side].widened(margin), end.when)


def _must_have_crossed(scene: Scene, word: Mention) -> bool:
    """With no day and no "just", 站上 and "fell below" only say which side it is on."""
    is_moved = scene.next_to(word, -1, (*WORDS, "it")).kind in MOVES or scene.next_to(word, -1).kind == "cross"
    if word.kind in ("than", "from") or (word.kind != "cross" and not is_moved):
        return False
    is_soft = word.detail.endswith("soft") or (word.kind != "cross" and scene.next_to(word, -1).kind != "cross")
    return not is_soft or scene.names_a_time or scene.clause.has("just")


def _as_a_cross(scene: Scene, side: Reading, way: int) -> Iterator[Reading]:
    """On the day named, or else in the last few bars. A price may also have crossed and come back within the day."""
    left, right = side.probe, side.against
    if (
        not isinstance(left, Probe)
        or left.expression in ("high", "low")
        or (isinstance(right, Probe) and right.period != left.period)
    ):
        yield side
    else:
        other = right.expression if isinstance(right, Probe) else str(right)
        yield from crossings(
            scene, side, left, f"crosses_{'above' if way > 0 else 'below'}({left.expression}, {other})"
        )
        if left.expression == "close":
            dipped = f"close > {other} > low" if way > 0 else f"close < {other} < high"
            yield Reading(left._replace(expression=dipped), POSITIVE, "possible", when=side.when)


def crossings(scene: Scene, like: Reading, probe: Probe, rule: str) -> Iterator[Reading]:
    if scene.is_dated and not scene.whens[0].is_a_day:
        yield Reading(scene.whens[0].probe(scene.symbol, f"count({rule})"), POSITIVE, like.weight, when=like.when)
        return
    bars = 1 if scene.is_dated else 2 if scene.clause.has("just") else _RECENT_CROSS_BARS
    left, right = rule.partition("(")[2][:-1].rsplit(", ", 1)
    still_holds = f"{left} {'>' if rule.startswith('crosses_above') else '<'} {right}"
    for back in range(bars):
        expression = f"ago({rule}, {back}) and {still_holds}" if back else rule
        yield Reading(probe._replace(expression=expression), POSITIVE, like.weight, when=like.when)


def _between_lines(scene: Scene) -> Iterator[Assertion]:
    words = [
        each
        for each in scene.clause.mentions
        if each.kind == "between" or (each.kind in ("field", "span") and all(map(is_a_line, each.detail.split())))
    ]
    lines = [name for each in words if each.kind != "between" for name in each.detail.split()]
    is_of_the_price = scene.find("it", "subject") or scene.topic == "close" or scene.clause.has("span")
    if len(lines) == 2 and scene.clause.has("between") and is_of_the_price and not scene.clause.has("level"):
        scene.used.update(scene.clause.all("above", "below", "between"))
        rule = f"(close - {lines[0]}) * (close - {lines[1]}) <= 0"
        is_negated = scene.is_negated(scene.clause.all("between")[0])
        readings = [
            Reading(day.probe(scene.symbol, rule), POSITIVE, day.weight, when=day, is_negated=is_negated)
            for day in scene.days
        ]
        yield Assertion(words[0].start, words[-1].end, readings, None, not scene.clause.has("not"))


def _named_crosses(scene: Scene) -> Iterator[Assertion]:
    """A golden cross is of the lines named, or else of the market's usual averages."""
    for word in (each for each in scene.head if each.kind == "golden"):
        named = _crossing_lines(scene)
        fast, slow, *_ = named or usual_averages(scene)
        rule, readings = f"crosses_{word.detail}({fast}, {slow})", list[Reading]()
        for when in scene.whens:
            probe = when.probe(scene.symbol, rule if when.is_a_day else f"count({rule})")
            like = Reading(probe, POSITIVE, when.weight, when=when)
            readings += crossings(scene, like, probe, rule) if when.is_a_day else [like]
        still_holds = scene.clause.has("already", "lately")
        if still_holds or not scene.clause.has("just", "time"):
            side, day = f"{fast} {'>' if word.detail == 'above' else '<'} {slow}", scene.days[0]
            weight: Weight = "plain" if still_holds and not scene.is_dated else "possible"
            readings.append(Reading(day.probe(scene.symbol, side), POSITIVE, weight, when=day))
        readings = [replace(each, is_negated=scene.is_negated(word)) for each in readings]
        yield Assertion(word.start, word.end, readings, None, bool(named) or scene.is_sure)


def _crossing_lines(scene: Scene) -> Sequence[str]:
    """Those of the clause, or else of the one before, or else of the sentence. The faster comes first."""
    fields = [scene.topic or ""]
    for mentions in (
        scene.clause.mentions,
        *(each.clause.all("field") for each in scene.earlier[:1]),
        scene.sentence.mentions,
    ):
        if named := [m.detail.split()[0] for m in mentions if m.kind in ("field", "span") and m.detail != "close"]:
            fields = named
            break
    averages = [each for each in fields if each.startswith(("ma_", "ema_"))]
    if averages[1:]:
        return sorted(averages, key=lambda name: int(name.rpartition("_")[2]))
    return next((pair for pair in SIGNAL_LINES.items() if fields[0] in pair), ())
