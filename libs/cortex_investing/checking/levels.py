"""A figure that says where something stood: a price, an indicator's reading, a volume."""

from collections.abc import Sequence
from dataclasses import replace

from cortex_agents.checking.figures import Figure, Range
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES
from cortex_investing.checking.assertions import Assertion, Probe, Reading, When
from cortex_investing.checking.dating import days_within, last_day_of
from cortex_investing.checking.names import USUAL_AVERAGES, is_a_line, unit_of
from cortex_investing.checking.references import EXTREMES
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.targets import (
    SIGNAL_LINES,
    Target,
    Targets,
    average_targets,
    extreme_targets,
    measure_targets,
    on,
    some_day_with,
    whens_in,
)
from cortex_investing.checking.terms import naming_words
from cortex_market.markets import market_of

_PRICES = ("close", "open", "high", "low")
_LINES = (
    "ma_5", "ma_10", "ma_20", "ma_50", "ma_60", "ma_200", "ma_240", "bb_upper", "bb_lower", "high_20", "low_20",
    "high_52w", "low_52w",
)  # fmt: skip
_OTHER_SOURCES = {"shares": 0.06, "number": 0.01, "money": 0.002}
"""By what share sources differ: in the trades that they count, and in how they start an average."""


def read_level(scene: Scene, mention: Mention) -> Assertion:
    words = naming_words(scene, mention)
    figure, found = _with_its_bound(scene, mention, words), _targets(scene, mention, words)
    readings = _readings(scene, mention, figure, words, found.each)
    is_named = (
        bool(
            words
            or (figure.unit in ("shares", "lots") and (_is_called_volume(scene) or scene.find("time", "same_day")))
        )
        and not scene.clause.elsewhere
    )
    is_of_trading = scene.topic in ("volume", "turnover")
    is_loose = (is_of_trading and scene.is_at_an_hour) or (figure.is_word and figure.size < 3)
    following = scene.next_to(mention, 1, ())
    counts_something = not (figure.unit or words) and following.kind == "unknown" and following.start == mention.end
    counts_something = counts_something or (not figure.unit and following.kind == "most")  # "the 100 largest"
    is_loose = is_loose or scene.next_to(mention, 1, ("field",)).kind in ("higher", "lower")  # "5 million more shares"
    is_a_window = (
        not (figure.unit or words)
        and figure.size in USUAL_AVERAGES
        and any(m.kind == "family" for m in scene.sentence.mentions)
    )
    verb = scene.next_to(mention, -1, ("at",))
    is_denied = not figure.is_a_bound and verb.kind in ("is", "touch", "to") and scene.next_to(verb, -1).kind == "not"
    is_sure = found.is_sure and (is_named or scene.is_sure) and not (is_loose or counts_something or is_a_window)
    readings = [] if is_denied else readings
    may_be_the_markets = is_of_trading and figure.unit == "money" and not scene.find("it", "subject")
    return Assertion(
        mention.start, mention.end, readings, figure, is_sure, is_named=is_named and not may_be_the_markets
    )


def _with_its_bound(scene: Scene, mention: Mention, words: Sequence[Mention]) -> Figure:
    """ "RSI is between 40 and 60" says that it is over the one and under the other."""
    assert mention.figure
    if not (_is_a_range(scene, mention) and scene.find("between") and words and words[0].kind == "field"):
        return mention.figure
    return replace(mention.figure, hedge="over" if scene.clause.all("figure")[0] is mention else "under")


def _readings(
    scene: Scene, mention: Mention, figure: Figure, words: Sequence[Mention], named: Sequence[Target]
) -> list[Reading]:
    def of(targets: Sequence[Target], stated: Figure) -> list[Reading]:
        return [each for target in targets for each in readings_of(scene, target, stated)]

    before, exact = scene.next_to(mention, -1), replace(figure, hedge="")
    if scene.reference_with(mention) and before.kind in ("at", "within"):  # "above its average, at $121"
        named = [*named, *on(scene, scene.topic or "close", scene.days)]
    is_negated = figure.is_a_bound and (before.kind == "not" or scene.is_negated(mention) or scene.is_negated(before))
    readings = [replace(each, is_negated=is_negated) for each in of(named, figure)]
    is_an_average = any(each.kind == "family" or "ma_" in each.detail for each in words)
    if figure.is_a_bound and exact.is_precise and (exact.step < 1 or is_an_average):  # "over the 49.0 of its average"
        readings += of(named, exact)
    if (figure.is_precise or figure.is_telling) and not words:  # it may be of a line that the sentence names
        lines = [each.detail for each in scene.sentence.mentions if each.kind == "field" and is_a_line(each.detail)]
        readings += of([each for line in lines[:4] for each in on(scene, line, scene.days[:1], "likely")], figure)
    if figure.is_precise and scene.is_read_in_part:
        readings += of(_other_levels(scene, words), figure)
    elif figure.is_precise and not (
        words or scene.find("it", "subject") or (scene.topic == "close" and scene.head[1:])
    ):
        readings += of([each._replace(weight="possible") for each in _other_levels(scene, words)], figure)
    if scene.topic == "volume" and any(each.kind == "family" for each in words):  # each source has its own window
        readings = [
            replace(each, doubted_within=each.holds_within.widened(each.holds_within.low / 3)) for each in readings
        ]
    if figure.is_precise and is_an_average and not scene.names_a_time:  # a report may have the last session's
        readings += of(
            [each for word in words for each in on(scene, word.detail, scene.days[:1], "possible", 1)], figure
        )
    if figure.is_precise and scene.clause.all("figure")[1:] and not scene.whens[0].is_a_day:  # "the last three closes"
        days = days_within(scene.whens, scene.today)
        readings += of(on(scene, _field_of(scene, figure, words) or "close", days), figure)
    if not words and scene.clause.has("news") and not scene.find("it", "subject", "touch", *MOVES):  # "funds like $121"
        readings = [replace(each, weight="possible") for each in readings]
    is_so_far = [each.kind for each in words if each.kind != "intraday"] in (["high"], ["low"])
    if scene.is_at_an_hour and not figure.is_a_bound and (is_so_far or not words):
        readings += _within_the_day(scene, figure)
    return readings


def prices_of_the_day(scene: Scene, figure: Figure) -> list[Reading]:
    """And the line's value, if a line is spoken of."""
    line = on(scene, scene.topic, scene.days[:1], "likely") if scene.topic and is_a_line(scene.topic) else []
    return [each for target in (*_days_prices(scene), *line) for each in readings_of(scene, target, figure)]


def _days_prices(scene: Scene) -> list[Target]:
    return [each for price in _PRICES for each in on(scene, price, scene.days[:1], "likely")]


def _other_levels(scene: Scene, words: Sequence[Mention]) -> list[Target]:
    """What unread words may have made of it: another price if it has no name, and another day's if it has no date."""
    day = scene.days[:1]
    fields = [each.detail for each in words if each.kind == "field"] if len(words) == 1 else []
    found: list[Target] = []
    if not words:
        found += _days_prices(scene)
        found += [each for line in _LINES for each in on(scene, line, day, "possible")]
    if not scene.is_dated:
        found += [
            each
            for field in fields or _PRICES
            for back in (1, 2, 3)
            for each in on(scene, field, day, "possible", back)
        ]
    return found


def _targets(scene: Scene, mention: Mention, words: list[Mention]) -> Targets:
    figure, reference = mention.figure, scene.reference_with(mention)
    assert figure
    kinds, fields = {each.kind for each in words}, [each.detail for each in words if each.kind == "field"]
    referred = whens_in(scene, reference.mentions) if reference else []
    whens, is_past = referred or scene.whens, reference is not None and not referred
    if words and words[0].start > mention.end:
        whens = whens_in(scene, words) or whens
    beside = (scene.next_to(words[0], -1), scene.next_to(words[0], 1, ()), *words[1:2]) if words else ()
    label = [each for own in scene.sentence.labels[:2] if words and words[0] in own for each in own]
    is_previous = any(each.is_("previous", "") for each in (*beside, *label))
    if is_previous and not scene.is_dated:
        whens = [scene.days[0]._replace(back=1)]
    if kinds & {"level", "beyond"}:
        return Targets([], is_sure=False)
    is_of_prices = figure.unit not in ("shares", "lots") or (
        "volume" in (*fields, scene.topic) and "close" not in fields
    )
    if kinds & {*EXTREMES, "most", "least"} and is_of_prices:
        return extreme_targets(scene, words, figure, is_past)
    may_be_shares = figure.unit != "money" and (figure.step >= 1 or not scene.find("subject"))
    if figure.unit in ("shares", "lots") or (not words and scene.topic == "volume" and may_be_shares):
        return _volume_targets(scene, words, whens, is_past)
    if "family" in kinds:
        return average_targets(scene, "volume" if "volume" in (*fields, scene.topic) else "close", words)
    if "span" in kinds:
        return _span_targets(scene, mention, next(iter(scene.clause.all("span")), words[0]), whens)
    field = _field_of(scene, figure, words)
    if field in ("close", None) and "line" not in kinds:
        is_a_start = reference is not None and reference.word.kind == "from"
        is_the_close = bool(fields) or (_goes_on_about_the_close(scene) and not is_a_start)
        return _price_targets(scene, mention, whens, is_the_close)
    if field is None:
        return Targets([], is_sure=False)
    if is_past and not words and not figure.is_a_bound:
        return _earlier_targets(scene, [field], figure)
    found = measure_targets(scene, field, whens)
    if not words:
        is_any_price = figure.is_a_bound and unit_of(field) == "number"  # would be "above 40"
        prices = [] if is_any_price and figure.unit != "money" else on(scene, "close", scene.days) + _lines_named(scene)
        return found._replace(each=found.each + prices)
    return found


def _goes_on_about_the_close(scene: Scene) -> bool:
    is_of_another = scene.clause.opener is not None and scene.clause.opener.detail == "which"
    return (
        scene.topic == "close"
        and not is_of_another
        and not any(each.find("intraday", "touch") for each in scene.earlier[:1])
        and not scene.find(*MOVES, "it", "subject", "previous", "earlier", "between")
    )


def _lines_named(scene: Scene) -> list[Target]:
    """ "It is below its 20- and 50-day averages, which are at $96 and $91"."""
    lines = (
        [each.detail for each in scene.earlier[0].clause.all("field") if is_a_line(each.detail)]
        if scene.earlier
        else []
    )
    return [] if scene.find("it", "subject") else [target for line in lines for target in on(scene, line, scene.days)]


def _field_of(scene: Scene, figure: Figure, words: Sequence[Mention]) -> str | None:
    term = next((each for each in words if each.kind == "field"), words[0] if words else None)
    if figure.unit == "percent" and (term.detail if term else scene.topic or "").startswith("atr_"):
        return "atr_pct"
    topic = scene.topic if scene.topic and unit_of(scene.topic) not in ("shares", "percent") else None
    if term is None or term.is_("field", "close"):  # an indicator "closes" too
        is_an_indicator = topic and (term is None or any(each.detail == topic for each in scene.head))
        is_of_its_unit = topic and (figure.unit != "money" or unit_of(topic) == "money")
        if topic and is_an_indicator and is_of_its_unit and not (term and is_a_line(topic)):
            return topic
        return "close" if term else None
    if term.kind == "signal":
        return "macd_signal"
    if term.kind == "line":
        return topic or scene.last_line
    return "turnover" if term.detail == "volume" and figure.unit == "money" else term.detail


def _volume_targets(scene: Scene, words: Sequence[Mention], whens: Sequence[When], is_past: bool) -> Targets:
    fields = [each.detail for each in words if each.kind == "field" and unit_of(each.detail) == "shares"]
    if any(each.kind == "family" for each in words):
        return average_targets(scene, "volume", [*words, *scene.clause.mentions])
    if is_past and not fields:
        return _earlier_targets(scene, ["volume"], None)
    found = measure_targets(scene, fields[0] if fields else "volume", whens)
    may_be_held = any(m.kind in ("beyond", "news", "name", "talk", "me") for m in scene.sentence.mentions)
    is_plain = not may_be_held and bool(
        scene.is_dated or scene.sentence.labels or scene.earlier or scene.find("it") or scene.clause.all("figure")[1:]
    )
    return found._replace(is_sure=bool(fields) or _is_called_volume(scene) or is_plain)


def _is_called_volume(scene: Scene) -> bool:
    labels = (each for label in scene.sentence.labels[:2] for each in label)
    return any(each.is_("field", "volume") or each.kind == "traded" for each in (*scene.sentence.mentions, *labels))


def _span_targets(scene: Scene, mention: Mention, span: Mention, whens: Sequence[When]) -> Targets:
    """ "Ranged from 98 to 103", or "the KD is 80 and 75". Either figure may come first."""
    ends = span.detail.split()
    figures = [each for each in scene.clause.mentions if each.figure]
    if len(figures) == 2 and ends[0] in SIGNAL_LINES:
        ends = [ends[figures.index(mention)]]
    is_sure = (
        scene.is_dated or ends[0] != "low" or not scene.find("between") or not scene.find("field")
    )  # "closes ranged"
    is_of_the_day = scene.is_dated or not (scene.is_read_in_part or scene.clause.has("lately"))
    is_sure = is_sure and (ends[0] != "low" or (is_of_the_day and scene.topic in (None, "close")))
    return Targets([target for end in ends for target in measure_targets(scene, end, whens).each], is_sure)


def _price_targets(scene: Scene, mention: Mention, whens: Sequence[When], is_the_close: bool) -> Targets:
    """A price that is not called the close may be any of the day's."""
    figure, reference = mention.figure, scene.reference_with(mention)
    assert figure
    closes = measure_targets(scene, "close", whens).each
    if not whens[0].is_a_day and last_day_of(whens[0], scene.today) < scene.today:  # "it closed at $96 in May"
        closes += some_day_with(scene, ["close"] if is_the_close else ["close", "high", "low"], figure, whens[0].period)
    if is_the_close and not _is_touched(scene, mention):
        return Targets(closes)
    extremes = [each for side in _sides(scene, mention) for each in measure_targets(scene, side, whens).each]
    if reference and not whens_in(scene, reference.mentions):
        earlier = _earlier_targets(scene, ["close", "high", "low"], figure)
        is_a_threshold = reference.word.kind not in ("from", "than")
        return Targets(closes + extremes, False) if is_a_threshold else earlier._replace(each=earlier.each + extremes)
    if _is_touched(scene, mention) or (
        _is_a_range(scene, mention) and not any(m.is_("field", "close") for m in scene.head)
    ):
        found = extremes + ([] if figure.is_a_bound else closes + on(scene, "open", scene.days))
    else:
        is_crossed = scene.next_to(mention, -1).detail == "crossed"
        others = extremes * is_crossed if figure.is_a_bound else extremes + on(scene, "open", scene.days)
        is_any = scene.find(*MOVES) or scene.is_at_an_hour or last_day_of(whens[0], scene.today) < scene.today
        is_any = is_any or bool(
            scene.find("talk") and not scene.find("it", "subject", "field")
        )  # "buyers came in at $96"
        found = closes + _lines_named(scene)
        found += [each if is_crossed else each._replace(weight="likely" if is_any else "possible") for each in others]
    if not scene.is_dated and (scene.clause.has("earlier", "previous") or any(when.back for when in whens)):
        return Targets(found + some_day_with(scene, ["close", "high", "low"], figure), is_sure=False)
    if scene.next_to(mention, 1, ()).figure or scene.next_to(mention, -1, ()).figure:  # "a dip into 170-176"
        return Targets(found, is_sure=False)
    is_called_a_price = scene.find("it", "subject", "touch", "intraday", "traded", *MOVES) or scene.is_dated
    return Targets(found, is_sure=bool(is_called_a_price or scene.earlier))


def _earlier_targets(scene: Scene, fields: Sequence[str], figure: Figure | None) -> Targets:
    """Where a move came from: the day before, the start of its period, or some day that is not named."""
    periods = [when for when in scene.whens if not when.is_a_day]
    found = on(scene, fields[0], scene.days, back=1)
    found += on(scene, "return.from_close", periods) if fields[0] == "close" else []
    if fields[0] == "close":
        return Targets(found + some_day_with(scene, fields, figure), is_sure=False)
    lately = [each for back in range(2, 11) for each in on(scene, fields[0], scene.days[:1], "likely", back)]
    return Targets(found + lately, is_sure=scene.is_dated)


def _is_touched(scene: Scene, mention: Mention) -> bool:
    before = scene.clause.before(mention)
    before += [each for each in scene.clause.after(mention)[:3] if each.kind in ("touch", "intraday")]
    word = next((each for each in before if each.kind in ("touch", "intraday") or each.is_("field", "close")), None)
    return word is not None and word.kind != "field"


def _is_a_range(scene: Scene, mention: Mention) -> bool:
    has_two = len([each for each in scene.clause.mentions if each.figure]) == 2
    beside = (scene.next_to(mention, step, ("to",)).figure for step in (1, -1))
    return (has_two and scene.clause.has("between")) or any(other and other.unit != "percent" for other in beside)


def _sides(scene: Scene, mention: Mention) -> list[str]:
    figure = mention.figure
    if figure and figure.is_a_bound:
        return ["high" if figure.hedge == "over" else "low"]
    return ["low", "high"] if scene.find("fall") else ["high", "low"]


def _within_the_day(scene: Scene, figure: Figure) -> list[Reading]:
    """A price at some hour of the session can be any from its low to its high."""
    rule = f"low <= {figure.size:.4f} <= high"
    return [Reading(day.probe(scene.symbol, rule), Range(1, 1), "possible", convention="hour") for day in scene.days]


def readings_of(scene: Scene, target: Target, figure: Figure) -> list[Reading]:
    """None if the figure is of another unit than the target."""
    if not isinstance(target.probe, Probe):
        return []
    field = target.probe.expression.rpartition("(")[2].rpartition(" ")[2].partition("[")[0].rstrip(")")
    unit, market = unit_of(field), market_of(scene.symbol)
    if (figure.unit in ("shares", "lots") and unit != "shares") or (figure.unit == "money" and unit != "money"):
        return []
    lot = market.lot if market else 1
    scales = [lot] if figure.unit == "lots" else [1, lot, 10**6] if unit == "shares" and not figure.unit else [1]
    leeway = 0.1 if unit in ("shares", "percent") or field == "turnover" else 0.05 if unit == "number" else 0.02
    is_negative = field.startswith("macd_") and any(each.is_("sign", "below") for each in scene.head)
    sign = -1 if is_negative or (field.endswith("_net") and scene.find("fall")) else 1
    readings = []
    for scale in dict.fromkeys(scales):
        within = _stated(figure, sign, leeway).times(scale)
        margin = figure.size * scale * _margin(field, unit)
        convention = target.when.convention if target.when else ""
        doubt = None if figure.is_a_bound else within.widened(margin)
        readings.append(
            Reading(target.probe, within, target.weight, None, "difference", doubt, target.when, convention)
        )
    return readings


def _stated(figure: Figure, sign: int, leeway: float) -> Range:
    """A bound on a level has two sides of its own: "below 5" takes in what is below zero."""
    if not figure.is_a_bound:
        return figure.values(sign, leeway)
    level = figure.size * (figure.sign or 1)
    return Range(level, float("inf")) if figure.hedge == "over" else Range(float("-inf"), level)


def _margin(field: str, unit: str) -> float:
    if field in ("open", "high", "low", "close", "return.from_close"):
        return 0
    return 0.04 if field == "turnover" or field.startswith(("macd_", "atr_")) else _OTHER_SOURCES.get(unit, 0.01)
