"""A figure that says how far something moved, or how far it is from something else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from cortex_agents.checking.figures import Figure, Range
from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_contracts.selects import Period
from cortex_investing.checking.assertions import Assertion, Probe, Reading, Weight, When, weakest
from cortex_investing.checking.dating import days_within, latest, since
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.references import EXTREMES, Reference
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.senses import is_a_percentage
from cortex_investing.checking.targets import Target, on, referred_targets
from cortex_text.times.periods import containing

How = Literal["difference", "percent", "ratio"]

SIGNS = {"rise": 1, "higher": 1, "above": 1, "fall": -1, "lower": -1, "below": -1}
CHANGES = ("change_pct", "change")
_LEVELS = (*EXTREMES, "field", "family", "time", "previous")
_A_YEARS_MOVE = 20
"""In percent. A larger move with no time may well be the year's."""
_WITHOUT_A_VERB = ("figure", "is", "aside", "aside_end", "within", "time", "of", "subject", "at")
_FAR_BASES = ("high_52w", "low_52w", "highest(close, 252)", "lowest(close, 252)")
_PAST_A_FIGURE = (*WORDS, "by", "of", "is", "it", "time", "length", "colon", "within", "aside", "already", "talk")


def way_of(scene: Scene, mention: Mention) -> Mention | None:
    """The word that gives a figure its direction: the one that it clings to, or else the nearest before it."""
    after = scene.next_to(mention, 1, ("of", "aside_end", "within", "to"))
    is_last = not scene.next_to(after, 1, ("by", "of", "is")).figure
    if after.kind in SIGNS and is_last and (after.detail in ("noun", "adverb") or after.kind not in MOVES):
        return after
    earlier = scene.clause.before(mention)
    if at(earlier, 0).kind == "to" and (noun := next((m for m in earlier[1:] if m.detail == "noun"), None)):
        return noun  # "its gain has dwindled to 1%"
    for each in earlier:
        if each.kind in (*MOVES, "higher", "lower") or (each.kind in SIGNS and _has_an_object(scene, each)):
            return each
    return after if after.kind in MOVES else scene.find(*MOVES)


def _has_an_object(scene: Scene, word: Mention) -> bool:
    return any(each.word is word and each.mentions for each in scene.references)


def is_a_move(scene: Scene, mention: Mention) -> bool:
    """Of an amount of money or points: "up $3" and "$3 below its high", but not "up to $3"."""
    figure, before = mention.figure, scene.next_to(mention, -1, _PAST_A_FIGURE)
    after = scene.next_to(mention, 1, ("of",))
    assert figure
    following = scene.clause.after(mention)
    if figure.sign and is_a_percentage(at(following, at(following, 0).kind == "aside")):  # "+6.85 (+3.93%)"
        return scene.topic in (None, "close", *CHANGES)
    if (end := at(following, 0).figure) and end.unit == figure.unit and end.size > figure.size:  # "a dip into 170-176"
        return False
    if scene.next_to(mention, -1).kind == "within" and is_a_line(moving_field(scene, mention)):  # "em queda, em US$ 96"
        return False
    if scene.reference_with(mention) and before.kind != "by":
        return scene.next_to(mention, -1).kind == "by"
    if (
        before.kind in (*MOVES, "higher", "lower")
        or before.is_("field", *CHANGES)
        or (before.kind == "change" and scene.topic in (None, "close", *CHANGES))
    ):
        return not (figure.is_a_bound and scene.next_to(mention, -1).kind in ("above", "below"))
    if figure.is_a_bound and before.kind in ("above", "below") and before.end - before.start <= 2:  # 漲超過25元
        return scene.next_to(before, -1).kind in MOVES
    is_alone = not (scene.clause.before(mention) or scene.earlier)
    if is_alone and any(each.kind == "change" or each.is_("field", *CHANGES) for each in _near_labels(scene)):
        return True
    if before.kind in ("at", "to", "field", *EXTREMES) and not before.is_("field", "close"):
        return False
    if after.kind in ("above", "below", "from"):
        return _has_an_object(scene, after)
    if after.kind not in MOVES or scene.next_to(after, 1, ("by", "of")).figure:
        return False
    # "A $3 rise" is a move. In "Apple $230 rose" and 230漲, the figure is what moved.
    is_what_moved = before.kind in ("subject", "it", "from") or mention.end == after.start == after.end - 1
    return after.detail in ("noun", "adverb") or not (is_what_moved or scene.next_to(mention, -1).kind == "aside")


def _near_labels(scene: Scene) -> list[Mention]:
    is_close = scene.sentence.block.kind in ("cell", "item")
    return [each for label in scene.sentence.labels[: 2 * is_close] for each in label]


def read_move(scene: Scene, mention: Mention) -> Assertion:
    figure, way = mention.figure, way_of(scene, mention) or _way_before(scene)
    assert figure
    field, reference = moving_field(scene, mention), _reference_of(scene, mention, way)
    how: How = "percent" if figure.unit == "percent" else "ratio" if figure.unit == "times" else "difference"
    if reference and reference.word is mention:
        figure, how, field = _as_a_multiple(scene, figure, reference), "ratio", _of_the_bases_unit(field, reference)
        way = None if way and way.kind not in MOVES else way
    elif how == "ratio" and field == "close" and way:  # 漲了四倍
        figure, how = replace(figure, size=figure.size * 100, step=figure.step * 100, unit="percent"), "percent"
    elif how == "ratio":
        reference = reference or Reference(mention, [Mention("family", 0, 0, "average")])
    if reference:
        readings, is_sure = _from_a_reference(scene, reference, _of_the_bases_unit(field, reference), how)
        if field != "close" and scene.find("it") and not scene.clause.has("field", "span"):  # "it" may be the stock
            readings += _from_a_reference(scene, reference, "close", how)[0]
    else:
        fields = dict.fromkeys((field, field if scene.find("field", "span") else "close"))
        readings = [each for name in fields for each in _over_time(scene, mention, name, how)]
        is_sure = not scene.clause.has("then")
    sign = figure.sign or (SIGNS[way.kind] if way else 0)
    readings = [fitted for each in readings for fitted in _fitted(each, figure, sign, how, bool(way))]
    scene.used.update(filter(None, (way, reference.word if reference else None)))
    is_of_a_period = (
        scene.is_dated
        and not scene.whens[0].is_a_day
        and bool(scene.find("subject", "it") or not scene.is_read_in_part)
    )
    is_called_one = bool(way or figure.sign or reference or _is_called_a_change(scene))
    if not (is_called_one or is_of_a_period):
        weight: Weight = "likely" if scene.is_sure else "possible"
        readings = [replace(each, weight=weakest(each.weight, weight)) for each in readings]
    is_sure = is_sure and is_called_one and scene.is_sure and not _may_be_earlier(scene, reference)
    is_sure = is_sure and not any(_dangles(scene, each) for each in scene.references)
    is_undated = not (scene.names_a_time or reference or scene.find("same_day")) or bool(scene.find("same_span"))
    is_loose = scene.is_read_in_part or (is_undated and figure.is_precise)
    if how == "percent" and field == "close" and is_loose and (figure.is_telling or figure.size > _A_YEARS_MOVE):
        readings += [
            fitted for each in _other_moves(scene, figure) for fitted in _fitted(each, figure, sign, how, bool(way))
        ]
    is_named = how != "percent" or scene.names_a_time or not (scene.is_read_in_part or scene.earlier)
    return Assertion(mention.start, mention.end, readings, figure, is_sure, is_named=is_named)


def _dangles(scene: Scene, reference: Reference) -> bool:
    """What it is compared with, or counted from, was not understood."""
    is_read = reference.has(*_LEVELS, "figure", "length", "subject", "line", "it")
    return reference.word.kind in ("than", "from") and not is_read and not scene.next_to(reference.word, 1).figure


def _other_moves(scene: Scene, figure: Figure) -> list[Reading]:
    """What unread words may have made of it. A figure that is one of these exactly is not called wrong."""
    day = scene.days[0]
    probes = [day.probe(scene.symbol, f"pct_from({price}, close[1])") for price in ("open", "high", "low")]
    if not scene.names_a_time or scene.find("same_span"):
        probes += [day.probe(scene.symbol, "change_pct", back) for back in range(1, 5 if figure.is_precise else 2)]
        spans = range(2, 21) if scene.last_span else (2, 3, 4, 5, 20)
        probes += [day.probe(scene.symbol, f"return_{bars}") for bars in spans if figure.is_precise]
        so_far = (Period(first=containing(scene.today, unit).first, last=scene.today) for unit in ("month", "year"))
        probes += [
            Probe(scene.symbol, "return", period)
            for period in so_far
            if figure.is_precise or figure.size > _A_YEARS_MOVE
        ]
        probes += [day.probe(scene.symbol, f"pct_from(close, {base})") for base in _FAR_BASES if figure.is_precise]
    return [Reading(probe, Range(0, 0), "possible") for probe in probes]


def _as_a_multiple(scene: Scene, figure: Figure, reference: Reference) -> Figure:
    """The 不到 of 不到均量的一半 stands before its base."""
    word = scene.next_to(reference.mentions[0], -1)
    if word.kind in ("above", "below") and word.start < reference.word.start:
        scene.used.add(word)
        figure = replace(figure, hedge="over" if word.kind == "above" else "under")
    return replace(figure, size=figure.size / 100, step=figure.step / 100) if figure.unit == "percent" else figure


def _of_the_bases_unit(field: str, reference: Reference) -> str:
    named = [each.detail for each in reference.mentions if each.kind == "field"]
    if any(unit_of(each) == "shares" for each in named):
        return "volume"
    if reference.has(*EXTREMES) and is_a_line(field):
        return "close"
    return "close" if any(is_a_line(each) for each in named) and (field in named or not is_a_line(field)) else field


def _way_before(scene: Scene) -> Mention | None:
    """The "or 2%" after "fell $3" has no verb of its own."""
    for own, before in pairwise((scene, *scene.earlier[:3])):
        if not all(each.kind in _WITHOUT_A_VERB for each in own.clause.mentions):
            break
        if way := next((each for each in reversed(before.head) if each.kind in MOVES), None):
            return way
    return None


def _is_called_a_change(scene: Scene) -> bool:
    return any(each.kind == "change" or each.is_("field", *CHANGES) for each in (*scene.head, *_near_labels(scene)))


def _may_be_earlier(scene: Scene, reference: Reference | None) -> bool:
    """ "After falling 3%" does not say when."""
    return not (scene.is_dated or reference) and any(when.back for when in scene.whens)


def moving_field(scene: Scene, mention: Mention) -> str:
    """What moved: the last thing named before the word. An average that was only mentioned in passing did not."""
    before = [
        each
        for each in scene.head
        if each.start < mention.start or (each.start == mention.start and each is not mention)
    ]
    named = [each for each in reversed(before) if _names_what_moves(scene, each)]
    if named and named[0].is_("field", "close"):  # an indicator "closes" too
        named = [each for each in named if each.kind == "field" and unit_of(each.detail) == "number"] or named
    if named:
        field = named[0].detail.split()[0] if named[0].kind in ("field", "span") else "close"
    else:
        field = scene.topic or "close"
        is_in_passing = scene.earlier and not (scene.references or scene.find("line") or scene.follows_its_subject)
        is_named_later = any(each.kind == "colon" and each.start > mention.start for each in scene.head)
        field = "close" if is_a_line(field) and (is_in_passing or is_named_later) else field
        field = "close" if field == "volume" and _is_on_some_volume(scene, mention) else field
    if any(a.kind == "size" and b.kind in MOVES and b.start <= mention.start for a, b in pairwise(scene.head)):
        field = "close"  # 放量下跌
    return "close" if field in ("open", "low", *CHANGES) else "volume" if field.startswith("vol_ma_") else field


def _is_on_some_volume(scene: Scene, move: Mention) -> bool:
    """ "Up 10% on heavy volume" is of the price."""
    later = (each for each in scene.head if each.is_("field", "volume") and each.start > move.end)
    return move.figure is not None and any(scene.next_to(each, -1, ()).kind == "size" for each in later)


def _names_what_moves(scene: Scene, mention: Mention) -> bool:
    """Not the stock in "turnover in the stock", nor in "the RSI of Apple"."""
    if mention.kind in ("field", "span"):
        return True
    word = scene.next_to(mention, -1, ())
    is_an_owner = (
        word.kind in ("within", "of", "for")
        and scene.next_to(word, -1).kind in ("field", "span")
        and word.end - word.start > 1
    )
    return (mention.kind == "subject" or mention.is_("it", "stock")) and not is_an_owner


def _reference_of(scene: Scene, mention: Mention, way: Mention | None) -> Reference | None:
    """The one of its clause, or one that the clause before only sets up: "From its high, it is down 9%"."""
    own = [each for each in scene.references if each.mentions and each.word.kind not in ("cross", "near")]
    own = [
        each
        for each in own
        if each.has(*_LEVELS) or not (each.has("subject") or is_a_percentage(scene.next_to(each.word, 1)))
    ]
    if reference := next((each for word in (mention, way) for each in own if each.word is word), None):
        return reference
    measuring = [each for each in own if each.word.kind in ("from", "than", "since", "distance")]
    following = [each for each in measuring if each.word.start > mention.start]
    if measuring:
        return (following or measuring[::-1])[0]
    before = scene.earlier[0] if scene.earlier else None
    if before and not scene.is_dated and not any(each.figure for each in before.head):
        return next((each for each in before.references if each.word.kind in ("from", "than") and each.mentions), None)
    return None


def _from_a_reference(scene: Scene, reference: Reference, field: str, how: How) -> tuple[list[Reading], bool]:
    bases = referred_targets(scene, reference, field)
    days = scene.days
    ends = on(scene, field, days[:2]) + [
        each for price in _prices_reached(scene, field) for each in on(scene, price, days[:1])
    ]
    ends += [Target(figure.size, "likely") for figure in _prices_stated(scene) if field == "close"]
    readings = [_between(end, base, how) for base in bases.each for end in ends if end.probe != base.probe]
    if how == "percent" and reference.word.kind in ("above", "below", "from"):  # as a share of the other end
        others = [_between(base, ends[0], how) for base in bases.each[:2]]
        readings += [replace(each, weight="likely", convention="base", is_negated=True) for each in others]
    readings = [each for each in readings if each.probes]
    return readings, bases.is_sure and bool(bases.each)


def _between(end: Target, base: Target, how: How) -> Reading:
    convention = next((each.convention for each in (end.when, base.when) if each and each.convention), "")
    return Reading(
        end.probe, Range(0, 0), weakest(end.weight, base.weight), base.probe, how, None, end.when, convention
    )


def _prices_stated(scene: Scene) -> list[Figure]:
    figures = [each.figure for each in scene.sentence.mentions if each.figure]
    return [each for each in figures if each.unit in ("money", "") and not each.is_a_bound][:4]


def _prices_reached(scene: Scene, field: str) -> list[str]:
    """The prices other than the close that a move may be to, by the words of its clause or of those just before."""
    if field != "close":
        return []
    for each in (scene, *scene.earlier[:2]):
        words = [
            m
            for m in each.head
            if m.kind in ("touch", "intraday", "hour", "high", "low") or m.is_("field", "open", "close")
        ]
        if words and words[-1].is_("field", "close") and (each is not scene or not words[1:]):
            return []
        if words:
            is_open = any(m.is_("field", "open") for m in words) or any(m.kind == "gap" for m in each.head)
            return ["open", "high", "low"] if is_open and words[1:] else ["open"] if is_open else ["high", "low"]
        if each.find("gap"):
            return ["open"]
    return []


def _over_time(scene: Scene, mention: Mention, field: str, how: How) -> Iterator[Reading]:
    """The readings of a move whose start is not named."""
    prices = _prices_reached(scene, field)
    is_own = scene.find("intraday", "hour", "gap") or any(m.is_("field", "open") for m in scene.head)
    for when in _whens_of_a_move(scene):
        reached = [_move(scene, when, price, "close", how) for price in prices if when.is_a_day]
        whole = _move(scene, when, field, field, how)
        yield from (
            [*reached, replace(whole, weight=weakest(whole.weight, "likely"))]
            if is_own and reached
            else [whole, *reached]
        )
    if field != "close":
        return
    if scene.is_at_an_hour and not any(each.is_("field", "close") for each in scene.head):
        yield from _at_some_hour(scene, mention, how)
    yield from _since_what_was_said(scene, how)
    if not any(each.is_("field", "close") for each in scene.head):
        yield from _to_a_price_stated(scene, how)


def _whens_of_a_move(scene: Scene) -> list[When]:
    """A move beside a run of days, or one that names no time after a move that does, may be over all of them."""
    whens = list(scene.whens)
    for time in (each.time for each in scene.head if each.time and each.time.grain == "day" and each.time.is_relative):
        if (scene.today - time.first).days > 7:  # "whoever bought a year ago has gained"
            whens += since(time, scene.today)
    whens += [When(Period(last=scene.today, sessions=when.back)) for when in scene.whens[:1] if when.back > 1]
    if not whens[0].is_a_day and (scene.clause.all("figure")[1:] or scene.clause.has("streak")):  # "2% on each day"
        whens += days_within(whens, scene.today)
    if not scene.is_dated:
        is_of_a_run = any(
            each.clause.has("streak") or each.last_span != scene.last_span for each in (scene, *scene.earlier[:2])
        )
        is_of_a_run = is_of_a_run or (bool(scene.earlier) and scene.earlier[-1].clause.has("length"))
        whens += [when._replace(weight="plain" if is_of_a_run else "likely") for when in scene.last_span[:1]]
    return whens


def _move(scene: Scene, when: When, field: str, base: str, how: How) -> Reading:
    symbol, weight, unset = scene.symbol, when.weight, Range(0, 0)
    if field == "close":
        names = ("change_pct", "change") if when.is_a_day else ("return", "return.change")
        return Reading(
            when.probe(symbol, names[how != "percent"]), unset, weight, when=when, convention=when.convention
        )
    before = when.probe(symbol, base, back=1) if when.is_a_day else when.probe(symbol, f"first({base}[1])")
    return Reading(when.probe(symbol, field), unset, weight, before, how, None, when, when.convention)


def _at_some_hour(scene: Scene, mention: Mention, how: How) -> Iterator[Reading]:
    figure, way = mention.figure, way_of(scene, mention)
    assert figure
    size = figure.size * (figure.sign or (SIGNS[way.kind] if way else 1))
    price = f"close[1] * {1 + size / 100:.6f}" if how == "percent" else f"close[1] + {size:.4f}".replace("+ -", "- ")
    yield Reading(
        scene.days[0].probe(scene.symbol, f"low <= {price} <= high"), Range(1, 1), "possible", convention="hour"
    )


def _since_what_was_said(scene: Scene, how: How) -> Iterator[Reading]:
    """ "It bottomed on December 3, then gained 18.6%": from a day or a price that the sentence has given."""
    if scene.is_dated:
        return
    weight: Weight = "plain" if scene.clause.has("then") else "likely"
    now = Target(latest(scene.today).probe(scene.symbol, "close"), weight)
    days = [when for each in scene.earlier[:3] if each.is_dated for when in each.days[:1]]
    bases = [each for price in ("close", "low", "high") for each in on(scene, price, days)]
    bases += [Target(figure.size) for figure in _prices_stated(scene)]
    for each in scene.earlier[:2]:
        words = [m for m in each.clause.mentions if m.kind in (*EXTREMES, "time", "length") or m.is_("field", "close")]
        if any(m.kind in EXTREMES for m in words):
            bases += referred_targets(each, Reference(words[0], words), "close").each
    yield from (_between(now, base, how) for base in bases if base.probe != now.probe)


def _to_a_price_stated(scene: Scene, how: How) -> Iterator[Reading]:
    """ "Up $6 to $70" may be of the day's high, which is then for the price's own claim to show."""
    before = on(scene, "close", scene.days[:1], back=1)[0]
    prices = [each.figure for each in scene.clause.mentions if each.figure and each.figure.unit == "money"]
    yield from (_between(Target(price.size, "possible"), before, how) for price in prices if price.is_precise)


def _fitted(reading: Reading, figure: Figure, sign: int, how: How, is_a_move: bool) -> Sequence[Reading]:
    """With the values that bear the figure out. A size with no direction may be of either."""
    if reading.convention == "hour":
        return [reading]
    if reading.is_negated:  # measured from the other end
        reading, figure, sign = replace(reading, is_negated=False), replace(figure, sign=0), -sign
    if how == "ratio":  # "twice as much", or "twice more"
        ranges = [
            *([] if is_a_move and figure.size == 1 else [figure.sizes()]),
            *([Range(*(end + 1 for end in figure.sizes()))] if is_a_move else []),
        ]
    else:
        ranges = [figure.values(each) for each in ((sign,) if sign else (1, -1))]
    is_of_volume = isinstance(reading.probe, Probe) and unit_of(reading.probe.expression.partition("[")[0]) == "shares"
    margin = {"percent": 0.011 + figure.size / 500 + 5 * is_of_volume, "ratio": 0.05, "difference": 0.011}[how]
    return [replace(reading, holds_within=each, doubted_within=each.widened(margin)) for each in ranges]
