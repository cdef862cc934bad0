"""Words that take a side and that no firm reading took: "the trend is down", "it sagged to $96", "RSI is low".

They may mean several things, so they accuse nobody. But our own answer keeps one only if some meaning of it holds.
"""

from collections.abc import Iterator, Sequence

from cortex_agents.checking.figures import POSITIVE
from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause
from cortex_investing.checking.assertions import Assertion, Probe, Reading
from cortex_investing.checking.moves import moving_field
from cortex_investing.checking.names import is_a_line
from cortex_investing.checking.scenes import Scene
from cortex_investing.checking.targets import usual_averages

_LINKS = ("is", "already", "of", "within", "at", "colon", "time")
_AROUND_A_BARE_MOVE = (*_LINKS, "it", "subject", "for", "ordinal", "length", "streak", "same_day", "change", "bar")
_WITHIN_A_DAY = ("intraday", "touch", "hour", "high", "low")
_MIDDLES = {"rsi": 50, "kd": 50, "mfi": 50, "willr": -50, "cci": 0}
_AT_A_LEVEL = 0.01
"""A price that is so near a level may be testing it from either side."""


def read_loose_words(scene: Scene, firm: Sequence[Assertion]) -> Iterator[Assertion]:
    for word in scene.clause.mentions:
        if scene.is_negated(word) or any(each.start <= word.start < each.end for each in firm):
            continue
        meanings = _trend(scene, word) or _gauge(scene, word) or _level(scene, word) or _record(scene, word)
        if meanings := meanings or _since_the_open(scene, word) or _move(scene, word):
            readings = [Reading(probe, POSITIVE) for probe in meanings]
            yield Assertion(word.start, word.end, readings, is_sure=False, is_only_if_false=True)


def what_is_taken_for_granted(clause: Clause) -> tuple[int, int] | None:
    """The part of a view that is no supposition: "an overbought RSI could cap gains"."""
    mentions = clause.mentions
    if clause.is_conditional or clause.has("usually", "means"):
        return None
    for place, word in enumerate(mentions):
        named, verb = word.kind in ("field", "span", "it", "subject"), at(mentions, place + 1)
        is_first = not any(each.kind == "modal" for each in mentions[:place])
        is_stated = named and (verb.kind == "already" or (verb.kind == "is" and is_first))
        if is_stated or (word.kind == "zone" and is_first):
            end = next((each.start for each in mentions[place:] if each.kind == "modal"), mentions[-1].end)
            return word.start, end
    return None


def _sign_of(word: Mention) -> str:
    side = word.kind if word.kind in (*MOVES, "high", "low") else word.detail.partition(" ")[0]
    return {"rise": ">", "above": ">", "high": ">", "fall": "<", "below": "<", "low": "<"}.get(side, "")


def _on_its_days(scene: Scene, *rules: str) -> list[Probe]:
    return [day.probe(scene.symbol, rule) for day in scene.days for rule in rules]


def _trend(scene: Scene, word: Mention) -> list[Probe]:
    """A trend of no stated length may be that of any usual average."""
    trend, sign = scene.next_to(word, -1, _LINKS), _sign_of(word)
    if not (word.kind in (*MOVES, "sign", "lean") and trend.is_("talk", "trend", "long_trend")):
        return []
    short, long = usual_averages(scene)
    if trend.detail == "long_trend":
        return _on_its_days(scene, f"close {sign} {long}", f"{short} {sign} {long}", f"close {sign} ma_240")
    return _on_its_days(scene, *(f"close {sign} {line}" for line in ("ma_20", short, long)))


def _gauge(scene: Scene, word: Mention) -> list[Probe]:
    """An oscillator that is "high", "hot" or "strong" is at least above its middle."""
    sign = _sign_of(word) if word.kind in ("size", "lean", "sign", "talk", "zone", "high", "low") else ""
    sign = "" if word.kind in ("high", "low") and scene.clause.has("figure", "length") else sign
    named = scene.next_to(word, -1, (*_LINKS, "figure", "aside", "aside_end"))
    if not sign or named.kind not in ("field", "span", "") or (not named.kind and scene.next_to(word, 1, ()).kind):
        return []
    is_carried = bool(scene.earlier) and not scene.earlier[0].clause.has("talk", "subject", "it")
    field = named.detail.split()[0] if named.kind else scene.topic if is_carried else None
    if field and field.startswith("macd_") and named.kind and word.kind in ("lean", "talk"):
        return _on_its_days(scene, f"macd_hist {sign} 0", f"macd_dif {sign} 0")
    middle = _MIDDLES.get((field or "").partition("_")[0])
    return [] if middle is None else _on_its_days(scene, f"{field} {sign} {middle}")


def _level(scene: Scene, word: Mention) -> list[Probe]:
    """A line that is support lies under the price, and one that is resistance over it."""
    if not word.is_("level", "above", "below") or scene.clause.all("level")[1:]:
        return []
    own = scene.clause.mentions
    if scene.names_a_time or scene.clause.has(*MOVES, "cross", "above", "below", "previous", "earlier", "not"):
        return []
    lines = [each.detail for each in own if each.kind == "field" and is_a_line(each.detail)]
    if not lines and scene.topic and is_a_line(scene.topic) and scene.follows_its_subject:
        lines = [scene.topic]
    bound = f"> close * {1 - _AT_A_LEVEL}" if word.detail == "above" else f"< close * {1 + _AT_A_LEVEL}"
    return _on_its_days(scene, *(f"{line} {bound}" for line in lines))


def _record(scene: Scene, word: Mention) -> list[Probe]:
    """ "Record" alone in a cell, and "it closed at the record of $96"."""
    said = [each for each in scene.clause.before(word) if each.kind not in (*_LINKS, "it", "subject", "figure")]
    is_bare = all(each.is_("field", "close") for each in said) and not scene.clause.has("length", "level", *WORDS)
    is_named = not said and scene.clause.has("figure", "is")  # "its record is $96"
    if word.kind != "record" or not is_bare or is_named or scene.topic not in (None, "close"):
        return []
    sign, extreme = (">=", "highest") if word.detail == "high" else ("<=", "lowest")
    return _on_its_days(scene, *(f"{price} {sign} {extreme}({price}, 252)" for price in ("close", word.detail)))


def _since_the_open(scene: Scene, word: Mention) -> list[Probe]:
    """ "It opened at $96 and strengthened during the day"."""
    is_after_the_open = any(m.is_("field", "open") for each in scene.earlier[:1] for m in each.clause.mentions)
    is_bare = all(each is word or each.kind in ("intraday", "same_day", "then") for each in scene.clause.mentions)
    is_said = word.kind in MOVES and is_after_the_open and is_bare
    return _on_its_days(scene, f"close {_sign_of(word)} open") if is_said else []


def _move(scene: Scene, word: Mention) -> list[Probe]:
    """Of what is being spoken of, over the time that is being spoken of."""
    is_within_the_day = any(m.kind in _WITHIN_A_DAY or m.is_("field", "open") for m in scene.sentence.mentions)
    if word.kind not in (*MOVES, "sign") or word.detail == "size" or is_within_the_day:
        return []
    is_dated = scene.names_a_time or scene.clause.has("same_day")
    is_anyones = is_dated or (word.kind != "sign" and scene.clause.has("it", "subject", "ordinal", "length"))
    if not is_anyones and (word.detail == "noun" or word.kind == "sign" or not scene.earlier):  # "a pullback"
        return []
    others = [each for each in scene.clause.mentions if each is not word and not each.is_("field", "close")]
    field, sign = moving_field(scene, word), _sign_of(word)
    has_an_end = scene.next_to(word, 1, ()).kind == "to" and scene.next_to(word, 1, ("to",)).figure is not None
    if has_an_end:
        others = [each for each in others if each.start < word.start and each.kind != "field"]
    if not (is_anyones or has_an_end or scene.topic):  # 出現拉回並不意外 is of nothing that has happened
        return []
    if not all(each.kind in _AROUND_A_BARE_MOVE for each in others) or any(when.back for when in scene.whens):
        return []
    if field != "close" and not scene.clause.has("field") and scene.clause.has("it"):  # "it" may be the stock
        return []
    if field != "close":
        return _on_its_days(scene, *(f"{field} {sign} {field}[{back}]" for back in (1, 5)))
    found = [
        when.probe(scene.symbol, f"{'change_pct' if when.is_a_day else 'return'} {sign} 0") for when in scene.whens
    ]
    if is_dated or has_an_end:
        return found
    for line in (each.detail for each in scene.sentence.mentions if each.kind == "field" and is_a_line(each.detail)):
        found += _on_its_days(scene, f"{line} {sign} {line}[1]")
    return found + _on_its_days(scene, *(f"return_{bars} {sign} 0" for bars in (5, 20)))
