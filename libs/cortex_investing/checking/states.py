"""Words that say how something stands or which way it went, with no figure: overbought, positive, heavy, rising."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from cortex_agents.checking.figures import POSITIVE, Range
from cortex_agents.checking.mentions import NOTHING, Mention
from cortex_agents.checking.prose import MOVES, WORDS
from cortex_investing.checking.assertions import Assertion, Reading, Weight, weakest
from cortex_investing.checking.moves import SIGNS, moving_field
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.relations import SIDES
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.targets import averages_meant, usual_averages
from cortex_market.markets import market_of

_ZONES = {"rsi": (30, 70), "kd": (20, 80), "mfi": (20, 80), "willr": (-80, -20), "cci": (-100, 100)}
_NEAR_A_ZONE = 8
_LATELY_BARS = (5, 20)
_IN_A_LIST = ("field", "family", "figure", "aside", "aside_end", "and", "pause", "at", "of", "within", "it")
_BESIDE_A_SLOPE = ("is", "already", "not", "within", "at", "talk", *WORDS)
_STRENGTHS = {"above": ("adx_14 >= 25", "adx_14 >= 20"), "below": ("adx_14 < 25", "adx_14 < 30")}
"""Of a trend: the rule, and one that is too near to call."""


def read_states(scene: Scene) -> Iterator[Assertion]:
    for word in scene.clause.mentions:
        read = {
            "zone": _zone,
            "lean": _lean,
            "sign": _sign,
            "size": _size,
            "widen": _widening,
            "state": _state,
            "gap": _state,
            "half": _half,
            "flat": _flat,
        }
        is_free = word in scene.head and word not in scene.used
        if word.kind in MOVES and is_free and (lines := _lines_just_named(scene)):
            yield from (_slope(scene, word, line, is_last=line == lines[-1]) for line in lines)
        elif word.kind == "zone" and (listed := _listed_oscillators(scene, word)):
            yield from filter(None, (_zone(scene, word, [each]) for each in listed))
        elif word.kind in read or (word.kind in MOVES and is_free):
            yield from filter(None, [read.get(word.kind, _direction)(scene, word)])


def _lines_just_named(scene: Scene) -> list[str]:
    """Those that "which is rising", "both falling" or "the averages are rising" is said of."""
    opener, own = scene.clause.opener, scene.clause.mentions
    rest = [each for each in own if each.kind not in (*MOVES, *_BESIDE_A_SLOPE) and not each.is_("it", "pronoun")]
    if len(rest) == 1 and rest[0].is_("family", "averages") and own.index(rest[0]) <= 1:
        is_a_place = own[-1].detail == "adverb" and not scene.clause.has("talk")
        return [] if is_a_place else averages_meant(scene, rest[0])
    named = [each.detail for each in rest if each.kind == "field" and is_a_line(each.detail)]
    is_a_list = named[1:] and all(each.kind in _IN_A_LIST for each in rest) and scene.clause.has("and")
    if is_a_list and own[-1].kind in MOVES and own[-1].detail != "adverb":  # "the 20-day and the 50-day are rising"
        return named
    if len(rest) == 1 and rest[0].figure and rest[0].figure.size == len(scene.last_averages):  # "all three are rising"
        return list(scene.last_averages) if rest[0].figure.is_word and own[-1].detail == "" else []
    is_bare = not rest and not scene.clause.has("talk", *WORDS)
    may_be_a_place = any(each.detail == "adverb" for each in own)  # "which is far lower"
    if may_be_a_place or not (opener and is_bare and scene.earlier):
        return []
    listed = takewhile(lambda each: each.kind in _IN_A_LIST, reversed(scene.earlier[0].clause.mentions))
    lines = [each.detail for each in listed if each.kind == "field" and is_a_line(each.detail)][::-1]
    is_of_several = bool(lines[1:]) and own[0].kind == "it" and own[0].end - own[0].start >= len("both")
    return lines if opener.detail == "which" or is_of_several else []


def _slope(scene: Scene, word: Mention, line: str, *, is_last: bool) -> Assertion:
    """With no "both", it may be said of the last line alone."""
    is_sure = not scene.clause.elsewhere and (is_last or scene.clause.has("it"))
    return Assertion(word.start, word.end, _direction_readings(scene, word, line), None, is_sure)


def _holding(scene: Scene, word: Mention, rules: Sequence[tuple[str, Weight]], *, is_slight: bool = False) -> Assertion:
    is_negated = scene.is_negated(word)
    readings = [
        Reading(day.probe(scene.symbol, rule), POSITIVE, weakest(weight, day.weight), when=day, is_negated=is_negated)
        for day in scene.days
        for rule, weight in rules[: 1 if is_negated else None]
    ]
    if scene.is_dated and not scene.whens[0].is_a_day and not is_negated:  # "positive since May 8"
        readings = [
            Reading(when.probe(scene.symbol, f"share({rules[0][0]})"), Range(100, 100), when=when)
            for when in scene.whens[:1]
        ]
    is_undated = not scene.is_dated and any(when.back for when in scene.whens)
    is_over_time = not scene.whens[0].is_a_day and scene.is_dated
    is_sure = not (scene.clause.elsewhere or is_undated or is_over_time)
    return Assertion(word.start, word.end, readings, None, is_sure, is_slight)


def _oscillators(scene: Scene) -> list[str]:
    """Those that the clause names, or else the last that its sentence or its label did."""
    for mentions in (scene.clause.mentions, *(each.clause.mentions for each in scene.earlier[:3])):
        names = [name for each in mentions if each.kind in ("field", "span") for name in each.detail.split()]
        if found := [name for name in names if name.partition("_")[0] in _ZONES]:
            return found
    return [scene.topic] if scene.topic and scene.topic.partition("_")[0] in _ZONES else []


def _listed_oscillators(scene: Scene, word: Mention) -> list[str]:
    """ "RSI and the stochastic are overbought" is said of each."""
    alone = [each.clause.mentions[0] for each in scene.earlier[:1] if not each.clause.mentions[1:]]
    named = [each.detail.split()[0] for each in (*alone, *scene.clause.before(word)) if each.kind in ("field", "span")]
    found = [name for name in named if name.partition("_")[0] in _ZONES]
    is_one_family = len({name.partition("_")[0] for name in found}) == 1
    return found if found and not is_one_family and (alone or scene.clause.has("and")) else []


def _zone(scene: Scene, word: Mention, listed: Sequence[str] = ()) -> Assertion | None:
    """Overbought is above 70 for the RSI and 80 for the stochastic. With neither named, either will do."""
    named, (side, _, needs) = listed or _oscillators(scene), word.detail.partition(" ")
    is_passed = scene.reference_with(word) and not scene.next_to(word, -1, ("of",)).figure  # "above the oversold line"
    is_within = scene.next_to(word, -1, WORDS).kind in ("within", "at", "to", "is", "already", "touch", "near")
    is_passed = is_passed or scene.next_to(word, -1).kind in ("above", "below", "cross")
    names_a_threshold = scene.next_to(word, 1).kind == "line" and not (is_passed or is_within)
    if (needs and not named) or names_a_threshold:
        return None
    reference = scene.reference_with(word)
    beside = (
        reference.word
        if reference
        else scene.next_to(word, -1, (*WORDS, "is", "at", "of", "within", "already", "to", "span", "line"))
    )
    rules: list[tuple[str, Weight]] = []
    for field in named[:1] or ["rsi_14", "kd_k"]:
        low, high = _ZONES[field.partition("_")[0]]
        slack = _NEAR_A_ZONE if beside.kind in ("near", "nearly", "about") or needs else 0
        rule = {"high": f"{field} > {high - slack}", "low": f"{field} < {low + slack}"}.get(
            side, f"{low} <= {field} <= {high}"
        )
        is_outside = (
            beside.detail == "amount"
            or beside.kind == "from"
            or {"high": "below", "low": "above"}.get(side) in (beside.kind, beside.detail.partition(" ")[0])
        )  # "above the oversold line"
        rules.append((f"not ({rule})" if is_outside else rule, "plain"))
        rules.append((f"abs({field} - {high if side == 'high' else low}) < 0.5", "possible"))  # it rounds to the line
        if beside.kind in ("above", "below") and not is_outside:  # "just below oversold" may be on either side of it
            rules.append((f"abs({field} - {high if side == 'high' else low}) < 3", "possible"))
    return _holding(scene, word, rules, is_slight=bool(needs))


def _sign(scene: Scene, word: Mention) -> Assertion | None:
    """ "MACD turned positive", 紅柱. Of a price, "turned red" is of some moment of the day."""
    side, _, turned = word.detail.partition(" ")
    after = scene.next_to(word, 1)
    field = after.detail if after.kind == "field" else moving_field(scene, word)
    if is_a_line(field) and any(each.is_("talk", "slope") for each in scene.head):
        return _direction(scene, replace(word, kind="rise" if side == "above" else "fall", detail=""))
    if not field.startswith(("macd_", "bias_", "cci_", "elder_", "aroon_osc", "foreign_", "trust_", "dealer_")):
        is_of_a_time = scene.names_a_time and scene.clause.has("time") and not scene.find("talk")
        if field != "close" or not (turned or is_of_a_time):
            return None
        if not turned:  # "a positive Friday"
            return _direction(scene, replace(word, kind="rise" if side == "above" else "fall", detail=""))
        reached, closed = ("high > close[1]", "change > 0") if side == "above" else ("low < close[1]", "change < 0")
        return _holding(
            scene,
            word,
            [(reached if scene.find("intraday", "touch", "hour") else closed, "plain"), (reached, "possible")],
        )
    rule = f"{field} {'>' if side == 'above' else '<'} 0"
    rules: list[tuple[str, Weight]] = [(rule, "plain")]
    if turned and (scene.is_dated or scene.clause.has("just")):
        rules = [(f"crosses_{side}({field}, 0)", "plain")]
    if field == "macd_dif":  # some call the histogram the MACD
        rules.append((rule.replace("macd_dif", "macd_hist"), "possible"))
    return _holding(scene, word, rules)


def _lean(scene: Scene, word: Mention) -> Assertion | None:
    """ "Bullish" is an opinion, except of an indicator that has a direction of its own."""
    sign = ">" if word.detail == "above" else "<"
    if scene.next_to(word, -1, ("is", "already", "just", "not")).detail.startswith("macd_"):
        return _holding(scene, word, [(f"macd_hist {sign} 0", "plain"), (f"macd_dif {sign} 0", "possible")])
    if scene.topic != "supertrend":
        return None
    return _holding(scene, word, [(f"supertrend_dir {sign} 0", "plain")])


def _flat(scene: Scene, word: Mention) -> Assertion | None:
    """Of a line over a week, or of the price over the period named."""
    field, when = moving_field(scene, word), scene.whens[0]
    if is_a_line(field):
        slope = f"abs(pct_from({field}, {field}[5]))"
        return _holding(scene, word, [(f"{slope} < 0.5", "plain"), (f"{slope} < 1.5", "possible")])
    if field == "volume":
        usual = ("vol_ma_20", "volume[1]")
        return _holding(scene, word, [(f"abs(pct_from(volume, {each})) <= 30", "plain") for each in usual])
    if field != "close":
        return Assertion(word.start, word.end)
    if when.is_a_day or not scene.is_dated:
        return None
    reading = Reading(when.probe(scene.symbol, "return"), Range(-1.5, 1.5), doubted_within=Range(-4, 4), when=when)
    return Assertion(word.start, word.end, [replace(reading, is_negated=scene.is_negated(word))], None, scene.is_sure)


def _half(scene: Scene, word: Mention) -> Assertion | None:
    if not any(each.detail.startswith("bb_") for each in scene.sentence.mentions):
        return None
    return _holding(scene, word, [(f"close {'>' if word.detail == 'above' else '<'} bb_middle", "plain")])


def _size(scene: Scene, word: Mention) -> Assertion | None:
    """Heavy volume is above its 20-day average. 放量 and 量縮 may also be against the day before."""
    side, _, against = word.detail.partition(" ")
    beside = [scene.next_to(word, step, ("is", "already", "not")) for step in (1, -1)]
    if _is_of_the_adx(scene, beside):
        rule, doubt = _STRENGTHS[side]
        found = _holding(scene, word, [(rule, "plain"), (doubt, "possible")])
        is_conceded = scene.clause.opener is not None and scene.clause.opener.kind == "but"
        return replace(found, is_sure=found.is_sure and (scene.topic == "adx_14" and not is_conceded))
    if not any(each.is_("field", "volume") for each in beside) or any(each.mentions for each in scene.references):
        return None
    sign = ">" if side == "above" else "<"
    when = scene.whens[0]
    if scene.is_dated and not (when.is_a_day or scene.is_read_in_part or scene.clause.has("streak")):
        probe = when.probe(scene.symbol, "mean(volume - vol_ma_20)")
        reading = Reading(probe, SIDES[SIGNS[side]], when=when, is_negated=scene.is_negated(word))
        return Assertion(word.start, word.end, [reading], is_sure=False)
    rules: list[tuple[str, Weight]] = [(f"volume {sign} vol_ma_20", "plain")]
    rules += [(f"volume {sign} volume[1]", "plain" if against else "possible"), (f"volume {sign} vol_ma_5", "possible")]
    return _holding(scene, word, rules)


def _is_of_the_adx(scene: Scene, beside: Sequence[Mention]) -> bool:
    """ "A strong trend" is an opinion, except beside the indicator that measures it."""
    around = (*scene.sentence.mentions, *(each for label in scene.sentence.labels[:2] for each in label))
    is_of_a_trend = any(m.is_("talk", "trend") or m.is_("field", "adx_14") or "{long};" in m.detail for m in beside)
    return is_of_a_trend and any(each.is_("field", "adx_14") for each in around)


def _widening(scene: Scene, word: Mention) -> Assertion | None:
    field = moving_field(scene, word)
    spans = [each for each in scene.clause.all("span") if each.detail.startswith("bb_")]
    size = (
        "bb_width"
        if spans
        else "abs(macd_hist)"
        if field.startswith("macd_")
        else "volume"
        if field == "volume"
        else None
    )
    if size is None or scene.next_to(word, -1).kind in MOVES:  # 跌幅擴大
        return None
    sign = ">" if word.detail == "above" else "<"
    return _holding(
        scene,
        word,
        [(f"{size} {sign} ago({size}, 1)", "plain"), (f"{size} {sign} ago({size}, 5)", "possible")],
    )


def _state(scene: Scene, word: Mention) -> Assertion | None:
    """The vocabulary gives its rule. What follows a `;` there is too near to call it wrong."""
    market = market_of(scene.symbol)
    limit = market.rules_on(scene.today).daily_limit if market else None
    if "{limit}" in word.detail and not limit:
        return Assertion(word.start, word.end)
    if word.detail.startswith("abs(change_pct)") and scene.is_dated and not scene.whens[0].is_a_day:
        return _flat(scene, word)  # "unchanged over five sessions"
    short, long = usual_averages(scene)[:2]
    values = {"short": short, "long": long, "limit": f"{100 * (limit or 0) - 0.55:.2f}"}
    rule, _, doubt = word.detail.format_map(values).partition("; ")
    lines = [each.detail for each in scene.clause.all("field") if each.detail.startswith("ma_")]
    if rule.startswith("ma_") and lines[1:]:  # of the averages that it names
        rule = f" {'>' if '>' in rule else '<'} ".join(sorted(lines, key=lambda name: int(name[3:])))
    if "limit" in word.detail and scene.find("intraday", "touch", "hour"):
        rule = rule.replace("change_pct", f"pct_from({'high' if '>' in rule else 'low'}, close[1])")
    rules: list[tuple[str, Weight]] = [(rule, "plain"), (doubt, "possible")] if doubt else [(rule, "plain")]
    is_a_candle = scene.next_to(word, -1, ()).kind == "candle"
    found = _holding(scene, word, rules, is_slight=bool(doubt) and not is_a_candle)
    found.is_sure = found.is_sure and (not doubt or (scene.is_sure and not scene.clause.has("lately")))
    return found


def _direction(scene: Scene, word: Mention) -> Assertion | None:
    """A move with no size. That of an indicator or an average may be over the last few bars."""
    field, side = moving_field(scene, word), SIDES[SIGNS[word.kind]]
    is_named = scene.clause.has("subject") or any(each.is_("it", "stock") for each in scene.clause.mentions)
    is_named = is_named or any(
        each.kind in ("field", "span", "change") and each.start <= word.start for each in scene.head
    )
    is_named = is_named or (scene.follows_its_subject and scene.next_to(word, -1, ("is", "already", "not")) is NOTHING)
    is_named = is_named or (
        scene.is_dated and scene.clause.opener is not None and scene.clause.opener.kind in ("and", "cause")
    )
    is_named = is_named or {each.kind for each in scene.head} - {"is", "already"} == {
        "time",
        "sign",
    }  # "May is negative"
    if word.detail == "adverb" and field != "close" and is_a_line(field) and scene.next_to(word, 1).kind == "at":
        return None  # "the average is far lower, at $120" says where it is
    # "A receita da Apple cresceu" and "its first fall in a month" are no moves of the day's price.
    heads = {each.kind for each in scene.head}
    taken = scene.next_to(word, 1, ("it",))
    takes_a_line = taken is not scene.next_to(word, 1, ()) and taken.kind == "field"  # "it vaulted its average"
    if takes_a_line or "beyond" in heads or ("ordinal" in heads and scene.clause.has("length")):
        return None
    if (
        word.detail in ("noun", "adverb") and scene.next_to(word, 1, ()).kind == "streak"
    ):  # "its losing streak" is of other days too
        return Assertion(word.start, word.end) if scene.clause.has("ended") else None
    if (line := scene.next_to(word, 1, ())).kind == "field" and is_a_line(line.detail) and not word.detail:
        field, is_named = line.detail, True  # "the falling 200-day average"
    link, described = scene.next_to(word, 1, ()), scene.next_to(word, 1, ("of",))
    is_an_adjective = not word.detail and (link is described or link.end - link.start == 1)  # 站上下彎的季線
    is_compared = scene.next_to(word, -1, ("it", "at")).kind in ("above", "below", "cross")
    if is_an_adjective and is_compared and described.kind == "field" and is_a_line(described.detail):
        return _slope(scene, word, described.detail, is_last=True)
    is_said = word.detail != "noun" or scene.next_to(word, -1, (*WORDS, "it")).kind in (
        "within",
        "already",
    )  # "fechou em alta"
    is_said = is_said or (is_a_line(field) and scene.next_to(word, -1, ()).kind == "colon" and not line.kind)
    if not is_said or scene.clause.elsewhere or not (is_named or scene.sentence.block.kind == "cell"):
        return None
    if scene.next_to(word, -1, ("within", *WORDS)).is_("field", "open"):  # "opened lower"
        return _holding(scene, word, [(f"gap_pct {'>' if side is POSITIVE else '<'} 0", "plain")])
    if field.endswith("_net"):
        return _holding(scene, word, [(f"{field} {'>' if side is POSITIVE else '<'} 0", "plain")])
    readings = _direction_readings(scene, word, field)
    is_loose = (
        scene.find("touch", "intraday", "hour", "earlier", "then")
        or any(when.back for when in scene.whens)
        or (not scene.is_dated and not scene.find("field") and any(m.kind == "touch" for m in scene.sentence.mentions))
        or (scene.references and not scene.next_to(word, -1).is_("field", "close"))
    )
    if is_loose and unit_of(field) == "money" and not is_a_line(field):
        return None
    is_a_particle = (
        word.end - word.start < 5 and word.detail == "adverb" and scene.next_to(word, -1, ()).kind in WORDS
    )  # "it ends up in books"
    is_firm = (scene.is_dated if field == "close" else word.detail != "adverb") and not (is_loose or is_a_particle)
    is_far_from_its_name = len([each for each in scene.head if each.kind in WORDS and each.start < word.start]) > 2
    may_be_a_place = word.detail == "adverb" and is_a_line(field) and not scene.is_dated  # "the average is higher"
    may_be_an_extreme = (
        field == "close" and link.kind == "to" and bool(scene.next_to(link, 1, ()).figure)
    )  # "it dipped to $96"
    may_be_an_extreme = may_be_an_extreme and not scene.find("field")
    is_doubted = is_loose or is_a_particle or is_far_from_its_name or may_be_a_place or may_be_an_extreme
    is_sure = scene.is_sure and not is_doubted
    return Assertion(word.start, word.end, readings, None, is_sure, is_slight=not is_firm)


def _direction_readings(scene: Scene, word: Mention, field: str) -> list[Reading]:
    side = SIDES[SIGNS[word.kind]]
    is_negated, readings = scene.is_negated(word), []
    has_an_end = not scene.names_a_time and scene.next_to(word, 1, ()).kind == "to"  # "RSI has eased to 44"
    for when in scene.whens:
        if field == "close":
            readings.append(
                Reading(
                    when.probe(scene.symbol, "change_pct" if when.is_a_day else "return"),
                    side,
                    when.weight,
                    when=when,
                    is_negated=is_negated,
                )
            )
        elif not when.is_a_day:
            now, then = when.probe(scene.symbol, field), when.probe(scene.symbol, f"first({field}[1])")
            readings.append(Reading(now, side, when.weight, then, when=when, is_negated=is_negated))
        else:
            readings += [
                Reading(
                    when.probe(scene.symbol, field),
                    side,
                    "plain" if back == 1 or has_an_end else "possible",
                    when.probe(scene.symbol, field, back),
                    when=when,
                    is_negated=is_negated,
                )
                for back in (1, _LATELY_BARS[0])
            ]
    if (
        field == "close"
        and scene.whens[0].is_a_day
        and not (scene.is_dated or scene.next_to(word, -1, ("within",)).is_("field", "close"))
    ):
        readings += [
            Reading(scene.days[0].probe(scene.symbol, f"return_{bars}"), side, "possible") for bars in _LATELY_BARS
        ]
    if field == "macd_hist" and word.detail == "size":  # a negative one "grows" downwards
        size = "abs(macd_hist) - abs(macd_hist[1])"
        readings += [
            Reading(day.probe(scene.symbol, size), side, when=day, is_negated=is_negated) for day in scene.days
        ]
    if field == "volume":
        readings.append(Reading(scene.days[0].probe(scene.symbol, "volume - vol_ma_20"), side, "possible"))
    return readings
