"""Conditions on a bar, such as "fell more than 2%" or "closed above its 200-day average", as expressions."""

from dataclasses import replace
from decimal import Decimal

from cortex_investing.reading.company_terms import company_measure
from cortex_investing.reading.mentions import BREAKS, HINTS, Mention
from cortex_investing.reading.rewriting import Around, Rules, new
from cortex_market.measures import find_measure

_ASIDE = {"stock", "time", "unit", "per", "occasion", "total", "first", "last", "count", "share", "run", "that", "hold"}
CONDITIONS = Rules(between=HINTS - {*BREAKS, "and", "or"} | _ASIDE)

_SIGNS = {
    "above": ">", "over_it": ">", "higher": ">", "most": ">", "rise": ">", "cross_above": ">", "best": ">",
    "below": "<", "under_it": "<", "lower": "<", "least": "<", "fall": "<", "cross_below": "<", "worst": "<",
    "at_least": ">=", "or_more": ">=", "at_most": "<=", "or_less": "<=",
}  # fmt: skip
_MIRRORED = {">": "<", ">=": "<=", "<": ">", "<=": ">="}
_BOUND = "above|below|at_least|at_most"
_COMPARISON = f"{_BOUND}|cross_above|cross_below|cross|touch"
_AFTER = "or_more|or_less|over_it|under_it"
_SESSIONS = {"day": 1, "week": 5, "month": 21, "quarter": 63, "year": 252}


def unit_of(field: str) -> str:
    found = find_measure(field.partition(" ")[0])
    return found[0].unit if found else "money"


def sessions_in(length: Mention) -> int:
    return (
        252
        if (length.written, length.detail) == ("52", "week")
        else round((length.number or 1) * _SESSIONS[length.detail])
    )


def _condition(expression: str) -> Mention:
    return new("condition", expression)


def _sized(measure: str, way: str, size: Mention, *bounds: Mention | None) -> Mention | None:
    """A move of some size. Without a bound it is one of at least that size."""
    sign = next((_SIGNS[bound.kind] for bound in bounds if bound), ">=")
    amount = f"{abs(size.number).normalize():f}"
    if way == "move":
        return _condition(f"{measure} {sign} {size.written}" if size.number < 0 else f"abs({measure}) {sign} {amount}")
    if way == "rise":
        return _condition(f"{measure} {sign} {amount}" if sign[0] == ">" else f"0 < {measure} {sign} {amount}")
    mirrored = _MIRRORED[sign]
    return _condition(f"{measure} {mirrored} -{amount}" if sign[0] == ">" else f"0 > {measure} {mirrored} -{amount}")


@CONDITIONS.of("field field")
def _closing_as_a_verb(around: Around, subject: Mention, verb: Mention) -> Mention | None:
    """ "The RSI closed above 70"."""
    following = next((each.kind for each in around.after if each.kind not in CONDITIONS.between), None)
    is_compared = following in (*_COMPARISON.split("|"), "number")
    return subject if verb.detail == "close" and unit_of(subject.detail) == "number" and is_compared else None


@CONDITIONS.of("state")
def _state(around: Around, state: Mention) -> Mention:
    return _condition(state.detail)


def _flow_before(around: Around) -> str:
    return next((each.detail for each in reversed(around.before) if each.kind == "flow"), "institutions_net")


@CONDITIONS.of("net")
def _net_buying(around: Around, net: Mention) -> Mention:
    flow = _flow_before(around)
    is_an_amount = around.has("how_many", "how_much") and not _is_counted(around)  # 外資買超幾張
    return _condition(f"{flow} {net.detail} 0") if net.detail and not is_an_amount else new("field", flow)


@CONDITIONS.of(f"field {_BOUND}? percent {_AFTER}? above|below previous unit? field?")
@CONDITIONS.of(f"field than previous unit? field? higher|lower {_BOUND}? percent {_AFTER}?")
def _far_from_the_last_close(around: Around, left: Mention, *parts: Mention | None) -> Mention | None:
    """ "Opened more than 2% above the previous close"."""
    found = [part for part in parts if part]
    measure = {"open": "gap_pct", "close": "change_pct"}.get(left.detail)
    if not measure or any(part.detail not in ("close", "day") for part in found if part.kind in ("field", "unit")):
        return None
    sides = [part for part in found if part.kind in ("above", "below", "higher", "lower")]
    side = next((part for part in sides if part.kind in ("higher", "lower")), sides[-1])
    size = next(part for part in found if part.kind == "percent")
    bounds = [part for part in found if part.kind in _SIGNS and part is not side]
    return _sized(measure, "rise" if _SIGNS[side.kind] == ">" else "fall", size, *bounds)


@CONDITIONS.of(f"field? {_BOUND}? percent {_AFTER}? above|below field")
def _far_from_a_line(
    around: Around,
    left: Mention | None,
    bound: Mention | None,
    size: Mention,
    after: Mention | None,
    side: Mention,
    line: Mention,
) -> Mention | None:
    if unit_of(line.detail) != "money" or around.follows("rise", "fall"):
        return None
    way = "rise" if side.kind == "above" else "fall"
    return _sized(f"pct_from({left.detail if left else 'close'}, {line.detail})", way, size, bound, after)


@CONDITIONS.of("field rise|fall")
def _opening_gap(around: Around, field: Mention, way: Mention) -> Mention | None:
    return new("gap", _SIGNS[way.kind]) if field.detail == "gap_pct" and _is_counted(around) else None


@CONDITIONS.of(f"gap {_BOUND}? percent {_AFTER}?")
def _sized_gap(
    around: Around, gap: Mention, bound: Mention | None, size: Mention, after: Mention | None
) -> Mention | None:
    return _sized("gap_pct", "rise" if gap.detail == ">" else "fall", size, bound, after)


@CONDITIONS.of("gap")
def _gap(around: Around, gap: Mention) -> Mention:
    if around.has("most") and not _is_counted(around):  # in "its biggest gap down", the biggest is the lowest
        return replace(gap, kind="field", detail="gap_pct", number=Decimal(1 if gap.detail == ">" else -1))
    return _condition(f"gap_pct {gap.detail} 0")


@CONDITIONS.of(f"rise|fall|move {_BOUND}? percent {_AFTER}?")
def _move_by(
    around: Around, way: Mention, bound: Mention | None, size: Mention, after: Mention | None
) -> Mention | None:
    if way.kind == "fall" and size.number < 0 and bound and bound.kind in ("below", "at_most"):  # "fell below -3%"
        return _condition(f"change_pct {_SIGNS[bound.kind]} {size.written}")
    if way.detail == "return" and (side := bound or after):
        return _condition(f"change_pct {_SIGNS[side.kind]} {size.written}")
    return _sized("change_pct", way.kind, size, bound, after)


@CONDITIONS.of("rise|fall|move above|at_least money|number")
@CONDITIONS.of("rise|fall|move money|number or_more")
def _move_by_an_amount(around: Around, way: Mention, *parts: Mention) -> Mention | None:
    """ "Rose more than $10" is a move, and "rose above $10" a level. Nothing falls above a level."""
    size = next(part for part in parts if part.kind in ("money", "number"))
    bound = next(part for part in parts if part is not size)
    is_a_move = way.kind != "rise" or bound.detail == "more" or bound.kind == "at_least"
    is_of_an_indicator = around.follows("field") and around.before[-1].detail != "close"
    is_to_a_level = way.end < size.start and bound.kind == "or_more"  # 跌到 30 以上
    return _sized("change", way.kind, size, bound) if is_a_move and not (is_of_an_indicator or is_to_a_level) else None


@CONDITIONS.of(f"{_BOUND}? percent {_AFTER}? rise|fall|move")
def _sized_move(
    around: Around, bound: Mention | None, size: Mention, after: Mention | None, way: Mention
) -> Mention | None:
    return _move_by(around, way, bound, size, after)


@CONDITIONS.of("field? than|versus previous field? higher|lower|most|least|rise|fall")
def _against_the_last(
    around: Around, left: Mention | None, than: Mention, previous: Mention, right: Mention | None, way: Mention
) -> Mention:
    name = left.detail if left else right.detail if right else "close"
    return _compared(name, _SIGNS[way.kind], f"{right.detail if right else name}[1]")


@CONDITIONS.of("field? than field higher|lower|most|least")
def _against_a_field(
    around: Around, left: Mention | None, than: Mention, right: Mention, way: Mention
) -> Mention | None:
    if left is None and company_measure(right):  # 比微軟毛利率高 compares two stocks
        return None
    is_a_distance = around.has("how_many", "how_much") and not _is_counted(around)
    return None if is_a_distance else _compared(left.detail if left else "close", _SIGNS[way.kind], right.detail)


@CONDITIONS.of("field? above|below field|high|low previous unit?")
def _past_the_last_ones(
    around: Around, left: Mention | None, way: Mention, right: Mention, previous: Mention, unit: Mention | None
) -> Mention | None:
    """The order of Portuguese: "acima da máxima da véspera"."""
    return _past_the_last(around, left, way, previous, unit, right)


@CONDITIONS.of(f"field? {_BOUND}|higher|lower|rise|fall|cross_above|cross_below previous unit? field|high|low?")
def _past_the_last(
    around: Around, left: Mention | None, way: Mention, previous: Mention, unit: Mention | None, right: Mention | None
) -> Mention | None:
    """ "The previous high" is a peak, unless it is the previous day's."""
    if (unit and unit.detail != "day") or (right and right.kind != "field" and not unit) or not (unit or right):
        return None
    name = left.detail if left else "close"
    return _compared(name, _SIGNS[way.kind], f"{(right.detail or right.kind) if right else name}[1]")


def _compared(left: str, sign: str, right: str) -> Mention:
    return _condition(f"change_pct {sign} 0" if (left, right) == ("close", "close[1]") else f"{left} {sign} {right}")


@CONDITIONS.of(f"field {_BOUND}? multiple mean? field? {_AFTER}?")
def _times_the_usual(
    around: Around,
    left: Mention,
    bound: Mention | None,
    size: Mention,
    mean: Mention | None,
    usual: Mention | None,
    after: Mention | None,
) -> Mention | None:
    return _times_an_average(left, bound, size, usual)


@CONDITIONS.of(f"field {_BOUND} field multiple {_AFTER}?")
def _the_usual_times(
    around: Around, left: Mention, bound: Mention, usual: Mention, size: Mention, after: Mention | None
) -> Mention | None:
    return _times_an_average(left, bound, size, usual)


def _times_an_average(left: Mention, bound: Mention | None, size: Mention, usual: Mention | None) -> Mention | None:
    """Beside the volume, a "50-day average" is that of the volume."""
    if left.detail != "volume" or not (usual and usual.detail.startswith(("vol_ma_", "ma_"))):
        return None
    return _condition(
        f"volume {_SIGNS[bound.kind] if bound else '>='} {size.written} * vol_{usual.detail.removeprefix('vol_')}"
    )


@CONDITIONS.of("field? between number|money and|to number|money")
def _within(
    around: Around, left: Mention | None, between: Mention, low: Mention, joint: Mention, high: Mention
) -> Mention:
    low, high = sorted((low, high), key=lambda each: each.number)
    return _condition(f"{low.written} <= {left.detail if left else 'close'} <= {high.written}")


@CONDITIONS.of(f"field|intraday|high|low? rise|fall|recover? {_COMPARISON} number|money|shares|percent|field {_AFTER}?")
def _comparison(
    around: Around, left: Mention | None, verb: Mention | None, word: Mention, right: Mention, after: Mention | None
) -> Mention | None:
    kind = word.kind
    if (
        around.has("in_percent", "how_much", "in_money", "how_many", "distance")
        and right.kind == "field"
        and not _is_counted(around)
    ):
        return None  # "what percent is it above its average?" asks for a distance
    if kind in ("cross", "touch"):
        # A level is met from above or from below, and only the first time leaves little doubt which.
        way = next((each.detail for each in around.after if each.kind == "way"), None)
        if not (verb or after or way or around.has("first", "golden", "death")):
            return None
        is_down = (verb and verb.kind == "fall") or around.has("death") or "<" in (way, after and _SIGNS[after.kind][0])
        kind = {"cross": ("cross_above", "cross_below"), "touch": ("at_least", "at_most")}[kind][bool(is_down)]
    elif (
        verb
        and kind in ("above", "below")
        and right.kind == "field"
        and left
        and left.detail.startswith(("ma_", "ema_"))
    ):
        kind = f"cross_{kind}"
    sign = _SIGNS[kind]
    is_intraday = (left and left.kind == "intraday") or (
        (word.kind == "touch" or around.has("intraday")) and not left and not around.has("on_closes")
    )
    is_intraday = is_intraday or (
        around.follows("traded")
        and not left
        and right.kind in ("money", "number")
        and right.number < 100_000
        and around.has("count", "first", "last")
    )
    name = ("high" if sign[0] == ">" else "low") if is_intraday else _left_of(left, right)
    if (
        name is None
        or name == right.detail
        or (around.follows("or") and around.has("above", "below") and not _is_counted(around))
    ):
        return None
    other = right.detail if right.kind == "field" else right.written
    return _condition(f"crosses_{kind[6:]}({name}, {other})" if kind.startswith("cross_") else f"{name} {sign} {other}")


@CONDITIONS.of(f"field? rise|fall? number|money|shares|percent|field {_AFTER}")
def _comparison_after(
    around: Around, left: Mention | None, verb: Mention | None, right: Mention, word: Mention
) -> Mention | None:
    name = _left_of(left, right)
    if right.kind == "field":
        return _condition(f"{name} {_SIGNS[word.kind][0]} {right.detail}") if name else None
    return _condition(f"{name} {_SIGNS[word.kind]} {right.written}") if name else None


@CONDITIONS.of("fall field")
def _losing_a_line(around: Around, verb: Mention, line: Mention) -> Mention | None:
    """ "When did it last lose its 200-day average?"."""
    is_a_line = line.detail.startswith(("ma_", "ema_")) and around.has("first", "last", "count")
    is_free = line.start - verb.end <= len(" its ") and not around.has("condition", "watching")
    return _condition(f"crosses_below(close, {line.detail})") if is_a_line and is_free else None


@CONDITIONS.of("field side")
def _on_a_side_of_a_line(around: Around, line: Mention, side: Mention) -> Mention | None:
    """上 and 下 alone mean many things, but one after an average: 收在季線上."""
    is_a_line = line.detail.startswith(("ma_", "ema_")) and line.end == side.start and _is_counted(around)
    return _condition(f"close {side.detail} {line.detail}") if is_a_line else None


def _is_counted(around: Around) -> bool:
    return around.has(
        "count", "share", "run", "first", "last", "next", "after", "mean", "median", "golden", "death", "watching"
    )


def _left_of(left: Mention | None, right: Mention) -> str | None:
    """What is compared, or None if the two sides are not of one unit."""
    unit = unit_of(right.detail) if right.kind == "field" else right.kind
    if left is None:
        return {"money": "close", "number": "close", "shares": "volume"}.get(unit)
    name = left.detail or left.kind
    is_bare = unit == "number" and right.kind == "number"
    return name if is_bare or unit_of(name) == unit else None


@CONDITIONS.of("field? new|touch? record field?")
def _record(
    around: Around, before: Mention | None, word: Mention | None, record: Mention, after: Mention | None
) -> Mention | None:
    if any(each and each.detail != "close" for each in (before, after)) or not _is_repeating(around):
        return None
    return _new_extreme(record.detail, None, bool(before or after) or _is_on_closes(around))


@CONDITIONS.of("field? new|touch length? field? high|low field?")
@CONDITIONS.of("field? touch? length new field? high|low")
def _new_high(around: Around, *parts: Mention | None) -> Mention | None:
    found = {part.kind: part for part in parts if part}
    if ("field" in found and found["field"].detail != "close") or not _is_repeating(around):
        return None
    window = sessions_in(found["length"]) if "length" in found else None
    return _new_extreme("high" if "high" in found else "low", window, "field" in found or _is_on_closes(around))


def _is_on_closes(around: Around) -> bool:
    is_named = around.has("on_closes") or any(each.detail == "close" for each in (*around.before, *around.after))
    return is_named and not around.has("intraday")


def _is_repeating(around: Around) -> bool:
    """Whether a record or a new high is something that happens again and again, rather than one price."""
    is_one_of_them = around.has("first", "last", "lately") and not around.has("distance", "in_percent", "drawdown")
    is_followed = around.has("mean", "median", "several") and around.has("next", "after")
    return is_one_of_them or is_followed or around.has("count", "share", "run", "watching")


def _new_extreme(side: str, window: int | None, on_closes: bool) -> Mention | None:
    price, sign, function = "close" if on_closes else side, *((">", "highest") if side == "high" else ("<", "lowest"))
    if window:
        return _condition(f"{price} {sign} {function}({price}, {window})[1]")
    return None if (side, on_closes) == ("low", True) else _condition(f"{price} {sign} record_{price}[1]")


@CONDITIONS.of("run length rise|fall|condition")
@CONDITIONS.of("run rise|fall|condition length")
@CONDITIONS.of("rise|fall|condition length run")
@CONDITIONS.of("length|number run rise|fall|condition")
@CONDITIONS.of("length|number rise|fall|condition run")
def _so_many_in_a_row(around: Around, *parts: Mention) -> Mention | None:
    count = next(part for part in parts if part.number)
    held = next(part for part in parts if part.kind in ("rise", "fall", "condition"))
    if count.detail not in ("", "day") or (around.has("most") and not around.has("count")):
        return None
    rule = held.detail or f"change_pct {_SIGNS[held.kind]} 0"
    streak = f"count({rule}, {count.written}) == {count.written}"
    if around.has("occasion") and around.has("count") and not around.has("next", "after"):  # a long run is one time
        streak += f" and count({rule}, {int(count.number) + 1}) == {count.written}"
    return _condition(streak)


@CONDITIONS.of("previous unit? field")
@CONDITIONS.of("field previous unit?")
def _what_a_move_is_from(around: Around, *parts: Mention | None) -> Mention | None:
    """A move is from the previous close anyway."""
    is_the_close = all(part.detail in ("", "day", "close") for part in parts if part)
    is_of_a_move = around.has("rise", "fall", "move") or any(
        "_pct" in each.detail for each in (*around.before, *around.after)
    )
    return (
        new("during")
        if is_the_close and is_of_a_move and around.follows("from", "versus", "than", "to", "comma", "in_percent")
        else None
    )


@CONDITIONS.of("not condition")
def _negation(around: Around, word: Mention, condition: Mention) -> Mention:
    return replace(condition, detail=f"not ({condition.detail})")
