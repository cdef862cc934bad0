"""From the mentions of a screen, an alert or one side of a strategy to the conditions that it watches for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from cortex_investing.reading.company_rules import with_company_conditions, with_spans
from cortex_investing.reading.conditions import CONDITIONS, unit_of
from cortex_investing.reading.crosses import with_crosses
from cortex_investing.reading.ellipses import Context
from cortex_investing.reading.figures import BARE_MOVES
from cortex_investing.reading.mentions import BREAKS, HINTS, Mention
from cortex_investing.reading.rewriting import Around, Rules, new
from cortex_investing.reading.signals import COMPARING, OPERANDS, SIGNALS, ZONES, with_signals
from cortex_investing.reading.values import VALUES
from cortex_market.markets import Market

Side = Literal["buy", "sell"]

_WORDS = Rules(between=("from", "pronoun"))
_LEVELS = Rules(between=HINTS - {*BREAKS, "and", "or", "to"} | {"stock", "time"})
_WATCHING = Mention("watching", 0, 0)
_LEAST_RSI_LEVEL = 20


def with_values(mentions: Sequence[Mention], market: Market) -> list[Mention]:
    """Each clause apart, so that the 100 of "above its 200-day and under 100" is a price."""
    found = _WORDS.apply(with_signals([*with_company_conditions(mentions, market), _WATCHING], market.averages)[:-1])
    return [each for clause in _clauses(found, ("and", "or", "stop", "buy", "sell")) for each in VALUES.apply(clause)]


def with_conditions(
    mentions: Sequence[Mention], market: Market, context: Context, side: Side | None = None
) -> list[Mention]:
    """Of mentions that have their values. What makes no condition stays as it is."""
    found: list[Mention] = []
    for clause in _clauses(context.in_full(_with_ways(mentions, side)), ("and", "or", *BREAKS)):
        joined = CONDITIONS.apply(_LEVELS.apply(SIGNALS.apply([*clause, _WATCHING])))
        found += [each for each in with_spans(with_crosses(joined, market.averages), market) if each.kind != "watching"]
    return found


def bare_move(move: Mention) -> Mention:
    return replace(move, kind="condition", detail=BARE_MOVES[move.kind])


def as_rule(mentions: Sequence[Mention]) -> str | None:
    """The conditions among these. "And" binds more tightly than "or"."""
    groups: list[list[str]] = [[]]
    for mention in mentions:
        if mention.kind == "or" and groups[-1]:
            groups.append([])
        elif mention.kind == "condition" and mention.detail not in groups[-1]:
            groups[-1].append(mention.detail)
    return " or ".join(all_of(group) for group in groups if group) or None


def all_of(rules: Sequence[str]) -> str:
    return " and ".join(f"({rule})" if " or " in rule and rules[1:] else rule for rule in rules)


def _clauses(mentions: Sequence[Mention], joints: Sequence[str]) -> Iterator[list[Mention]]:
    """Each with the word that ends it. The "and" of "between 30 and 50" ends none."""
    clause: list[Mention] = []
    for mention in mentions:
        is_a_range = mention.kind == "and" and [each.kind for each in clause[-2:-1]] == ["between"]
        clause.append(mention)
        if mention.kind in joints and not is_a_range:
            yield clause
            clause = []
    yield clause


def _with_ways(mentions: Sequence[Mention], side: Side | None) -> list[Mention]:
    """A crossover that names no way is upwards, except as a reason to sell."""
    found = list(mentions)
    for at, mention in enumerate(mentions):
        following = next((each for each in mentions[at + 1 :] if each.kind not in ("from", "to", "pronoun")), mention)
        is_of_a_pair = following.kind in ("lines", "family", "mean") or following.detail in ("macd_dif", "kd_k")
        if mention.kind == "cross" and (is_of_a_pair or following.kind not in OPERANDS):
            way = next((each for each in mentions[at : at + 5] if each.kind == "way"), None)
            found[at] = replace(mention, kind="death" if (way.detail == "<" if way else side == "sell") else "golden")
            found = [replace(each, kind="during") if each is way else each for each in found]
        elif mention.kind == "cross" and side:
            found[at] = replace(mention, kind="cross_below" if side == "sell" else "cross_above")
    return found


@_WORDS.of("price")
def _price(around: Around, word: Mention) -> Mention | None:
    return None if around.follows("field") else new("field", "close")


@_WORDS.of("length")
def _millions(around: Around, length: Mention) -> Mention | None:
    """The 5m of "volume over 5m" is no five months."""
    is_short = length.detail == "month" and length.end - length.start == len(length.written) + 1
    is_a_size = is_short and around.follows(*COMPARING) and not around.precedes("high", "low", "mean", "family")
    return replace(length, kind="number", detail="", number=length.number * 1_000_000) if is_a_size else None


@_WORDS.of("length")
def _line_that_is_compared(around: Around, length: Mention) -> Mention | None:
    """ "The 50-day is above the 200-day"."""
    is_compared = around.precedes(*COMPARING) and any(each.kind == "length" for each in around.after[1:3])
    is_free = not around.follows("family", "mean", "run", "hold", "after", "from")
    return new("field", f"ma_{length.written}") if length.detail == "day" and is_compared and is_free else None


@_WORDS.of("not cross_above|cross_below")
def _still_on_its_side(around: Around, word: Mention, cross: Mention) -> Mention:
    """What has not broken below a line is above it, and not merely without a cross today."""
    return new("at_least" if cross.kind == "cross_below" else "at_most")


@_WORDS.of("within")
def _within_a_time(around: Around, word: Mention) -> Mention | None:
    return None if around.precedes("percent") else new("during")


@_WORDS.of("over_it|under_it")
def _side_of_nothing(around: Around, word: Mention) -> Mention | None:
    """The 上 of 月線上 is a side, and that of 手上 is not."""
    return new("during") if word.detail == "weak" and not around.follows("field", "line") else None


@_WORDS.of("time")
def _level_like_a_year(around: Around, time: Mention) -> Mention | None:
    return replace(time, kind="number", time=None) if time.number and around.follows(*COMPARING, "to") else None


@_WORDS.of("number")
def _days_running(around: Around, count: Mention) -> Mention | None:
    """連三紅."""
    return replace(count, kind="length", detail="day") if around.follows("run") else None


@_WORDS.of("family")
def _rsi_before_a_level(around: Around, family: Mention) -> Mention | None:
    """The 30 of "buy at RSI 30" is no window."""
    following = [each for each in around.after if each.kind not in ("from", "to")][:2]
    is_a_level = bool(following) and following[0].kind == "number" and following[0].number >= _LEAST_RSI_LEVEL
    is_compared = any(each.kind in (*COMPARING, "state") for each in following[1:])
    return new("field", "rsi_14") if family.detail == "rsi" and is_a_level and not is_compared else None


@_WORDS.of("number|length and|slash|versus|or? length|number family|mean|line?")
def _two_averages(
    around: Around, first: Mention, joint: Mention | None, second: Mention, family: Mention | None
) -> Mention | None:
    """ "The 50 and 200 day", "a 50/200 crossover", "médias de 20 e 60"."""
    before = [each for each in around.before if each.kind != "from"][-2:]
    named = family or next((each for each in before[-1:] if each.kind in ("family", "mean")), None)
    is_of_lines = named or second.detail == "day" or (around.has("cross", "golden", "death") and joint)
    is_a_level = any(each.kind in ("field", "between") or each.detail == "rsi" for each in before)
    if joint is None or joint.kind == "or" or not is_of_lines or around.precedes("high", "low", "run", "new", "field"):
        return None
    if is_a_level and not (before[0].detail == "close" and second.detail == "day"):
        return None
    kind = "ema" if named and named.detail == "ema" else "ma"
    is_in_days = {first.detail, second.detail} <= {"", "day"}
    return new("lines", f"{kind}_{first.written} {kind}_{second.written}") if is_in_days else None


@_WORDS.of("family|mean lines")
def _the_averages_named(around: Around, word: Mention, lines: Mention) -> Mention:
    return lines


@_WORDS.of("family|mean")
def _averages_that_cross(around: Around, word: Mention) -> Mention | None:
    is_crossed = around.has("cross", "golden", "death") and not around.precedes("number", "length", "field", "from")
    return new("family", "ma") if word.kind == "mean" and is_crossed and not around.follows("length") else None


@_WORDS.of("flow and? flow")
def _two_buyers(around: Around, one: Mention, joint: Mention | None, other: Mention) -> Mention:
    return new("flows", f"{one.detail} {other.detail}")


@_LEVELS.of("just rise|fall? above|below")
def _freshly(around: Around, just: Mention, verb: Mention | None, side: Mention) -> Mention:
    return new(f"cross_{side.kind}")


@_LEVELS.of("field? above|below lines")
def _beyond_both(around: Around, left: Mention | None, side: Mention, lines: Mention) -> Mention | None:
    sign = ">" if side.kind == "above" else "<"
    rules = [f"close {sign} {line}" for line in lines.detail.split()]
    return new("condition", " and ".join(rules)) if left is None or left.detail == "close" else None


@_LEVELS.of("field? rise|fall? to|touch number|money|field")
def _reaching(
    around: Around, left: Mention | None, way: Mention | None, word: Mention, level: Mention
) -> Mention | None:
    """A price is reached within the day and, if no way is named, from either side."""
    name, target = left.detail if left else "close", level.detail if level.kind == "field" else level.written
    if (word.kind == "to" and not way and around.follows("number", "money")) or around.precedes("or_more", "or_less"):
        return None
    if name in ZONES and level.kind == "number":
        is_low = way.kind == "fall" if way else 2 * level.number < sum(ZONES[name])
        return new("condition", f"{name} {'<=' if is_low else '>='} {target}")
    if name != "close" or (level.kind == "field" and (unit_of(target) != "money" or target == "close")):
        return None
    if way:
        return new("condition", f"low <= {target}" if way.kind == "fall" else f"high >= {target}")
    return new("condition", f"close[1] < {target} <= high or close[1] > {target} >= low")


@_LEVELS.of("field? cross number|money|field")
def _crossing_either_way(around: Around, left: Mention | None, word: Mention, level: Mention) -> Mention:
    pair = f"({left.detail if left else 'close'}, {level.detail if level.kind == 'field' else level.written})"
    return new("condition", f"crosses_above{pair} or crosses_below{pair}")


@_LEVELS.of("flow|flows run? length? run? net length? run?")
@_LEVELS.of("net flow|flows length? run?")
def _net_buying(around: Around, *parts: Mention | None) -> Mention | None:
    """Who bought or sold, and for how many days running."""
    found = {part.kind: part for part in parts if part}
    who, sign, days = found.get("flow") or found["flows"], found["net"].detail, found.get("length")
    if not sign or ("run" in found) != bool(days) or (days and days.detail != "day"):
        return None
    rule = " and ".join(f"{name} {sign} 0" for name in who.detail.split())
    return new("condition", f"count({rule}, {days.written}) == {days.written}" if days else rule)
