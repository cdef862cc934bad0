"""From a clause to all that it asserts."""

from collections.abc import Iterator
from dataclasses import replace

from cortex_agents.checking.figures import ANY_CURRENCY
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_investing.checking.assertions import Assertion, Reading, weakest
from cortex_investing.checking.levels import prices_of_the_day, read_level, readings_of
from cortex_investing.checking.loose import read_loose_words, what_is_taken_for_granted
from cortex_investing.checking.moves import CHANGES, is_a_move, read_move, way_of
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.records import read_records
from cortex_investing.checking.references import EXTREMES
from cortex_investing.checking.relations import read_relations
from cortex_investing.checking.reported import read_reported
from cortex_investing.checking.rivals import read_rankings
from cortex_investing.checking.runs import read_run
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.senses import is_a_percentage
from cortex_investing.checking.states import read_states
from cortex_investing.checking.targets import on, usual_averages
from cortex_investing.checking.terms import naming_words
from cortex_market.markets import is_index, market_of

STOP = "close - 2 * atr_14"
_WATCHED = (
    "close", "open", "high", "low", "low_20", "high_20", "low_60", "high_60", "low_52w", "high_52w", "bb_lower",
    "bb_middle", "bb_upper", "ma_5", "ma_10", "ma_20", "ma_50", "ma_60", "ma_120", "ma_200", "ma_240", "atr_14", STOP,
)  # fmt: skip
"""The levels that our own answer may propose."""
_THRESHOLDS = (0, 20, 25, 30, 50, 70, 80)
_MOST_POINTS = 100
"""Of an oscillator."""


def read_scene(scene: Scene, is_ours: bool) -> Iterator[Assertion]:
    """Of "A and B rose 1% and 2%", each stock has its own figure. Of "A and B rose", both have the word."""
    subjects = scene.clause.subjects or ("",)
    figures = [each for each in scene.clause.mentions if each.figure]
    is_one_each = len(subjects) > 1 and len(figures) == len(subjects)
    for place, symbol in enumerate(subjects):
        own = replace(scene, symbol=symbol, used=set(figures) - {figures[place]} if is_one_each else set())
        found = list(_assertions(own, is_ours))
        if is_ours and symbol and not (scene.clause.is_supposed or scene.clause.elsewhere):
            found += list(read_loose_words(own, found))
        for assertion in found:
            assertion.sentence = scene.sentence.start
            yield _of_whoever_is_meant(assertion, own)


def _assertions(scene: Scene, is_ours: bool) -> Iterator[Assertion]:
    is_stated = bool(scene.symbol) and not scene.clause.is_supposed
    if is_stated:
        yield from read_run(scene)
    for mention in scene.clause.mentions:
        if mention.figure and mention not in scene.used:
            yield from filter(None, [_figure(scene, mention, is_ours)])
    if not scene.symbol or scene.clause.elsewhere:
        return
    if is_stated:
        yield from _without_figures(scene)
    elif is_ours and (granted := what_is_taken_for_granted(scene.clause)):
        within = (each for each in _without_figures(scene) if granted[0] <= each.start and each.end <= granted[1])
        yield from (replace(each, is_sure=False, is_only_if_false=True) for each in within)


def _without_figures(scene: Scene) -> Iterator[Assertion]:
    yield from read_rankings(scene)
    yield from read_records(scene)
    yield from read_relations(scene)
    yield from read_states(scene)


def _figure(scene: Scene, mention: Mention, is_ours: bool) -> Assertion | None:
    figure = mention.figure
    assert figure
    words = naming_words(scene, mention)
    kinds = {each.kind for each in words}
    if figure.unit in ("", "points") and figure.is_word and figure.size < 20:  # "two points to note"
        return None
    if not figure.unit and figure.size in _THRESHOLDS and _is_a_threshold(scene, mention):
        return None
    is_an_order = figure.is_a_bound and scene.clause.mentions[0].kind == "level"  # "stop on a close below $96"
    if "level" in kinds or is_an_order or (scene.clause.is_supposed and not _is_pinned(scene, mention, words)):
        return _supposed(scene, mention, words, is_ours)
    return _stated(scene, mention, words, is_ours)


def _supposed(scene: Scene, mention: Mention, words: list[Mention], is_ours: bool) -> Assertion | None:
    """A figure that fits exactly was a statement after all, whatever "may" or "if" stands near it."""
    if mention.figure and mention.figure.is_word and mention.figure.unit == "times":  # "allow twice the ATR"
        return None
    is_ahead = any(each.time and each.time.first > scene.today for each in scene.clause.mentions)
    if is_ahead and scene.find("field") and not scene.clause.has("modal", "if"):  # a price of a day that is yet to come
        return Assertion(mention.start, mention.end) if is_ours else None
    found = _proposed(scene, mention) if is_ours else None
    is_named = any(each.kind != "level" for each in words) or (not words and (scene.clause.has(*MOVES) or scene.topic))
    is_of_data = is_named and not (is_ahead or scene.clause.has("me"))
    is_dated = scene.names_a_time and not scene.clause.is_conditional
    is_telling = mention.figure is not None and (mention.figure.is_telling or (is_dated and not mention.figure.hedge))
    is_telling = is_telling or _is_a_gauges_value(scene, mention)
    stated = _stated(scene, mention, words, is_ours) if is_of_data and is_telling else None
    if stated is None:
        return found
    readings = [each for each in stated.readings if each.weight == "plain"] + (found.readings if found else [])
    return replace(found or stated, readings=readings, is_sure=False, is_only_if_true=found is None)


def _is_a_gauges_value(scene: Scene, mention: Mention) -> bool:
    """ "An RSI of 75 could cap it"."""
    named = scene.next_to(mention, -1, ("of", "at", "within", "is"))
    is_a_value = mention.figure is not None and not mention.figure.is_a_bound
    return is_a_value and named.kind == "field" and unit_of(named.detail) == "number"


def _stated(scene: Scene, mention: Mention, words: list[Mention], is_ours: bool) -> Assertion | None:
    figure, kinds = mention.figure, {each.kind for each in words}
    assert figure
    if not _is_in_another_currency(scene, mention) and (reported := read_reported(scene, mention)):
        return reported
    if (
        "beyond" in kinds
        or not scene.symbol
        or _is_of_something_else(scene, mention)
        or _is_in_another_currency(scene, mention)
    ):
        return Assertion(mention.start, mention.end, figure=figure)
    if owner := _other_owner(scene, mention):
        scene = replace(scene, symbol=owner, references=[], head=scene.clause.mentions)
    if _is_a_size(scene, mention, words):
        move = read_move(scene, mention)
        is_a_price = figure.unit in ("money", "") and not figure.sign  # "climbed to", in words that are not known
        move.readings += prices_of_the_day(scene, figure) if is_a_price else []
        if not figure.unit and figure.step < 1 and scene.find("it", "subject"):  # a percentage without its sign
            move.readings += [
                replace(each, probe=scene.days[0].probe(scene.symbol, "change_pct"), against=None)
                for each in move.readings[:1]
            ]
        return move
    found = read_level(scene, mention)
    is_anything = figure.unit or words or scene.topic or scene.find("it", "subject", "rise", "fall", "touch")
    return found if is_anything or is_ours or figure.is_precise else None


def _other_owner(scene: Scene, mention: Mention) -> str | None:
    """The rival whose figure it is: "ahead of AMD (+2%)", "better than the index's loss of 2%", "5% against 2%"."""
    rivals = [each for each in scene.sentence.mentions if each.kind == "subject" and each.start < mention.start]
    if not rivals or rivals[-1].detail in scene.clause.subjects:
        return None
    rival, link = rivals[-1], scene.next_to(mention, -1)
    if link.kind in ("than", "to") and is_a_percentage(mention) and is_a_percentage(scene.next_to(link, -1)):
        return rival.detail
    following = scene.next_to(rival, 1, (*WORDS, "other")) if rival in scene.clause.mentions else None
    is_its_own = following and (
        following is mention
        or following.kind in (*MOVES, "field")
        or (following is link and link.kind in ("aside", "of"))
    )
    return rival.detail if is_its_own else None


def _is_of_something_else(scene: Scene, mention: Mention) -> bool:
    """ "A 33% rise in profit", "$150 billion of market value"."""
    if _is_of_an_index(scene, mention) or scene.next_to(mention, -1, ("of",)).kind == "other":  # "the sector's 3%"
        return True
    link = scene.next_to(mention, 1, MOVES)
    thing = (
        scene.next_to(link, 1, ("time", "ordinal", "length", "it", *WORDS)) if link.kind in ("within", "of") else link
    )
    is_apart = thing is scene.next_to(mention, 1, ()) and thing.start - mention.end > 2  # "$96 on options expiry"
    return thing.kind in ("beyond", "other") and thing.start - mention.end < 40 and not is_apart


def _is_of_an_index(scene: Scene, mention: Mention) -> bool:
    """An index is counted in points, and so the 1.7% of 收在15770點，漲幅1.7% is no stock's."""
    if mention.figure and mention.figure.unit == "points" and scene.clause.has("subject", "other"):
        return any(each.detail != scene.symbol for each in scene.clause.all("subject", "other"))
    for each in () if is_index(scene.symbol) else (scene, *scene.earlier[:3]):
        figures = (m.figure for m in each.clause.mentions if m.figure and m.start <= mention.start)
        if any(figure.unit == "points" and figure.size > _MOST_POINTS for figure in figures):
            return not (each is not scene and mention.figure and mention.figure.unit == "money")
        if each.find("subject", "it"):
            break
    return False


def _is_a_threshold(scene: Scene, mention: Mention) -> bool:
    """The 70 of "overbought is above 70" is no reading."""
    is_of_an_oscillator = any(
        m.kind in ("zone", "zero") or (m.kind == "field" and unit_of(m.detail) == "number")
        for m in scene.sentence.mentions
    )
    before, after = (scene.next_to(mention, step, ("of", "aside", "at", *WORDS)) for step in (-1, 1))
    is_named = after.kind in ("zone", "line", "zero") or before.kind in ("zone", "line")
    is_named = is_named or (before.kind in ("is", "colon") and scene.next_to(before, -1, ()).is_("line", "threshold"))
    is_bound = mention.figure is not None and mention.figure.is_a_bound
    return is_of_an_oscillator and (
        scene.clause.is_supposed
        or (is_named and not is_bound)
        or (scene.reference_with(mention) is not None and not is_bound)
    )


def _is_pinned(scene: Scene, mention: Mention, words: list[Mention]) -> bool:
    """In "a close above its 50-day average ($246) would help", the average's value is asserted all the same."""
    figure, fields = mention.figure, [each.detail for each in words if each.kind == "field"]
    if figure is None or figure.is_a_bound or figure.unit == "percent" or scene.clause.has("usually"):
        return False
    is_a_measure = bool(set(fields) - {"close", "open", "volume"}) or any(m.kind in ("length", "record") for m in words)
    if scene.clause.has("me"):  # "I have the RSI at 60", but not "I bought when it was"
        is_a_view = scene.clause.is_conditional or scene.clause.has("modal", "time", "level")
        return is_a_measure and not (is_a_view or any(each.is_("me", "own") for each in scene.clause.mentions))
    link = scene.next_to(mention, -1, ("aside", "of", "at", "within", "colon", "already"))
    is_linked = link.kind in ("field", *EXTREMES) or (bool(words) and words[0].start > mention.start)
    return is_a_measure and is_linked and (figure.step < 1 or all(map(is_a_line, fields)))


def _proposed(scene: Scene, mention: Mention) -> Assertion:
    figure = mention.figure
    assert figure
    levels = dict.fromkeys((*usual_averages(scene), *_WATCHED)) if scene.symbol else ()
    targets = [target for level in levels for target in on(scene, level, scene.days[:1])]
    exact = replace(figure, hedge="" if figure.is_a_bound else figure.hedge)
    readings = [each for target in targets for each in readings_of(scene, target, exact) if figure.unit != "percent"]
    return Assertion(mention.start, mention.end, readings, exact, is_sure=False)


def _is_in_another_currency(scene: Scene, mention: Mention) -> bool:
    market, currency = market_of(scene.symbol), mention.figure and mention.figure.currency
    return bool(market and currency not in (None, "$", ANY_CURRENCY, market.currency))


def _is_a_size(scene: Scene, mention: Mention, words: list[Mention]) -> bool:
    """Whether it says how far, and not where."""
    unit = mention.figure.unit if mention.figure else ""
    field = next((each.detail for each in words if each.kind == "field"), None)
    if unit == "times":
        return not (field or "").startswith("volume_ratio")
    if unit == "percent":
        is_its_own_value = field is not None and field not in CHANGES and unit_of(field) in ("percent", "number")
        way = way_of(scene, mention)
        if (field or scene.topic or "").startswith("atr_") and way is None:
            return False
        return not is_its_own_value or (
            way is not None and scene.next_to(mention, -1).kind not in ("to", "is", "at", "field", "colon")
        )
    return unit not in ("shares", "lots") and is_a_move(scene, mention)


def _of_whoever_is_meant(assertion: Assertion, scene: Scene) -> Assertion:
    """A clause that names no stock may be of another that was spoken of. One about something else only seems to fit."""
    clause, own = scene.clause, assertion.readings
    assertion.is_sure = assertion.is_sure and not clause.may_be_supposed
    if clause.elsewhere and not (clause.elsewhere == "beyond" and assertion.reported):
        own = [replace(each, weight=weakest(each.weight, "likely")) for each in own if clause.other_subjects]
        assertion.is_sure = False
    is_settled = assertion.fits_by_chance and any(each.clause.has("subject") for each in scene.earlier[:2])
    is_settled = is_settled or any(
        each.find("subject") and each.clause.has("figure") for each in scene.earlier[:1] if not is_index(each.symbol)
    )
    others = [symbol for symbol in clause.other_subjects if symbol != scene.symbol and not is_settled]
    assertion.readings = own + [
        _of_another(each, scene.symbol, symbol) for symbol in others for each in assertion.readings[:8]
    ]
    return assertion


def _of_another(reading: Reading, symbol: str, other: str) -> Reading:
    probe, against = (
        each._replace(symbol=other) if isinstance(each, tuple) and each.symbol == symbol else each
        for each in (reading.probe, reading.against)
    )
    assert probe is not None
    return replace(reading, probe=probe, against=against, weight=weakest(reading.weight, "likely"))
