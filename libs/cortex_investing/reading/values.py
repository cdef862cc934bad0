"""Numbers with their units, and indicators with their windows."""

from dataclasses import replace
from decimal import Decimal

from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.rewriting import Around, Rules, new
from cortex_market.measures import catalogue

VALUES = Rules(between=("from",))

_SHARES_IN_A_LOT = 1000
_LEAST_VOLUME = 100_000
_USUAL_AVERAGES = (5, 9, 10, 20, 21, 30, 50, 60, 100, 120, 150, 200, 240)
_FIXED_WINDOWS = {"kd": "9", "bb": "20"}
_SUPERLATIVES = ("best", "worst", "most", "least")
_MOVES = ("rise", "fall", "move")
_COMPARING = ("above", "below", "at_least", "at_most", "cross_above", "cross_below", "cross", "distance", "touch")
_DESCRIBING_BARS = (
    "rise",
    "fall",
    "percent",
    "above",
    "or_more",
    "from",
    "total",
    "run",
    "length",
    "touch",
    "field",
    "stock",
    "last",
    "time",
    "all_of_them",
)
_AFTER_NO_LINE = ("new", "high", "low", "run", "after", "next", "mean", *_MOVES)
_BOUNDS = ("or_more", "or_less", "over_it", "under_it")


def _windowed(family: str, window: Mention) -> Mention | None:
    """A window of weeks or months counts such bars, and says so after its name: `ma_10 week`."""
    if window.number % 1 or not 1 < window.number <= 1000:
        return None
    bars = f" {window.detail}" if window.kind == "length" and window.detail != "day" else ""
    return new("field", f"{family}_{window.written}{bars}")


@VALUES.of("field annualised")
def _annual_vol(around: Around, field: Mention, annualised: Mention) -> Mention | None:
    """ "Vol" is the volume, unless it is annualised."""
    return new("volatility") if field.detail == "volume" else None


@VALUES.of("share")
def _share_of_nothing(around: Around, word: Mention) -> Mention | None:
    """ "漲了幾成" and "percentual de alta" ask for a percentage, and not for a share of days."""
    if word.detail == "of_days" and not around.has("weekday", "season"):
        return new("in_percent")
    counted = (
        "unit",
        "per",
        "occasion",
        "weekday",
        "season",
        "length",
        "win",
        "next",
        "above",
        "below",
        "percent",
        "each",
    )
    return (
        new("in_percent")
        if word.detail == "weak" and (around.has("most", "least", "best", "worst") or not around.has(*counted))
        else None
    )


@VALUES.of("time")
def _amount_like_a_year(around: Around, time: Mention) -> Mention | None:
    """2000 is a price in "above 2000", and a year in "over 2020"."""
    is_level = around.follows(*_COMPARING, "buy") and time.number == 2000
    is_amount = around.precedes("in_shares", "in_lots", "or_more", "or_less")
    return replace(time, kind="number", time=None) if time.number and (is_level or is_amount) else None


@VALUES.of("number in_shares|in_lots")
def _shares(around: Around, count: Mention, unit: Mention) -> Mention:
    return replace(count, kind="shares", number=count.number * (_SHARES_IN_A_LOT if unit.kind == "in_lots" else 1))


@VALUES.of("number")
def _shares_of(around: Around, count: Mention) -> Mention | None:
    """ "75 Amazon shares", "a 200M+ share day"."""
    is_counted = [each.kind for each in around.after[:2]] in (["stock", "in_shares"], ["or_more", "in_shares"])
    return replace(count, kind="shares") if is_counted else None


@VALUES.of("number|shares field")
def _shares_traded(around: Around, count: Mention, field: Mention) -> Mention | None:
    """ "Over 150 million shares traded"."""
    is_a_volume = field.detail == "volume" and count.number >= _LEAST_VOLUME and around.follows(*_COMPARING)
    return replace(count, kind="shares") if is_a_volume else None


@VALUES.of("number times|occasion")
def _multiple(around: Around, count: Mention, unit: Mention) -> Mention | None:
    if unit.kind == "times" or around.precedes("mean", "field", "length"):
        return new("multiple", like=count)
    return new("so_often", like=count) if around.has("regularly", "buy") and around.has("per", "regularly") else None


@VALUES.of("top")
def _topping_a_level(around: Around, word: Mention) -> Mention | None:
    return new("above") if around.precedes("money") else None


@VALUES.of("top number counter?")
@VALUES.of("which number counter?")
def _top(around: Around, word: Mention, count: Mention, counter: Mention | None) -> Mention:
    return new("top", like=count)


@VALUES.of("number counter|many")
def _so_many_stocks(around: Around, count: Mention, counter: Mention) -> Mention:
    is_ranked = around.precedes(*_SUPERLATIVES) or (around.follows(*_SUPERLATIVES) and not around.has("stock"))
    return new("top" if is_ranked else "so_many", like=count)


@VALUES.of("number")
def _so_many_best(around: Around, count: Mention) -> Mention | None:
    is_ranked = around.precedes("best", "worst", "most", "least") and not around.follows("family", *_COMPARING)
    return new("top", like=count) if is_ranked and count.number <= 50 else None


@VALUES.of("length")
def _so_many_best_bars(around: Around, count: Mention) -> Mention | None:
    """ "漲幅最大的三天". The unit stays behind as the detail of a `top`."""
    is_ranked = around.follows("best", "worst", "most", "least") and not around.precedes(
        "run", "field", "family", "mean", "after", "next", *_MOVES
    )
    is_ranked = is_ranked and count.start - around.before[-1].end <= 1  # unlike "more over three years"
    return (
        new("top", count.detail, like=count) if is_ranked and 1 < count.number <= 10 and not around.has("run") else None
    )


@VALUES.of("number")
def _so_many_seasons(around: Around, count: Mention) -> Mention | None:
    """ "The last ten Decembers" are those of the last ten years."""
    return replace(count, kind="length", detail="year") if around.precedes("season") else None


@VALUES.of("last")
def _last_of_a_length(around: Around, last: Mention) -> Mention | None:
    is_a_window = any(each.kind in ("family", "line") for each in around.after[1:2])
    return new("during") if around.precedes("length") and not is_a_window else None


@VALUES.of("number|length slash|and|or|versus|to? number|length family")
def _two_lines(around: Around, first: Mention, joint: Mention | None, second: Mention, family: Mention) -> Mention:
    return new("lines", f"{family.detail}_{first.written} {family.detail}_{second.written}")


@VALUES.of("number slash|and length mean|line")
def _two_averages(around: Around, first: Mention, joint: Mention, second: Mention, word: Mention) -> Mention | None:
    """ "The 50 and 200 day averages"."""
    is_usual = second.detail == "day" and {first.number, second.number} <= set(_USUAL_AVERAGES)
    return (
        new("lines", f"ma_{first.written} ma_{second.written}") if is_usual and not around.precedes("field") else None
    )


@VALUES.of("family number|length slash|and|versus number|length")
def _two_lines_after(around: Around, family: Mention, first: Mention, joint: Mention, second: Mention) -> Mention:
    return new("lines", f"{family.detail}_{first.written} {family.detail}_{second.written}")


@VALUES.of("number|length slash|above|below|cross|cross_above|cross_below|versus|and to? number|length")
def _two_bare_lines(
    around: Around, first: Mention, joint: Mention, to: Mention | None, second: Mention
) -> Mention | None:
    if any(each.kind in ("family", "mean") for each in around.before[-2:]):
        return None
    return new("lines", f"ma_{first.written} ma_{second.written}") if around.has("golden", "death") else None


@VALUES.of("family comma number|length comma")
def _window_in_brackets(around: Around, family: Mention, _: Mention, window: Mention, __: Mention) -> Mention | None:
    return _windowed(family.detail, window)


@VALUES.of("length family line?")
def _window_before(around: Around, window: Mention, family: Mention, line: Mention | None) -> Mention | None:
    return None if around.follows("next") else _windowed(family.detail, window)


@VALUES.of("family number|length")
def _window_after(around: Around, family: Mention, window: Mention) -> Mention | None:
    is_level = window.kind == "number" and around.precedes(*_BOUNDS)  # RSI 30 以下
    return None if is_level else _windowed(family.detail, window)


@VALUES.of("number family")
def _number_before(around: Around, window: Mention, family: Mention) -> Mention | None:
    return _windowed(family.detail, window) if family.detail != "bias" else None


@VALUES.of("length mean field")
def _average_volume(around: Around, window: Mention, mean: Mention, field: Mention) -> Mention | None:
    return _windowed("vol_ma", window) if (field.detail, window.detail) == ("volume", "day") else None


@VALUES.of("field mean length")
def _volume_average(around: Around, field: Mention, mean: Mention, window: Mention) -> Mention | None:
    return _average_volume(around, window, mean, field)


@VALUES.of("length mean|line line?")
def _average_line(around: Around, window: Mention, word: Mention, line: Mention | None) -> Mention | None:
    is_of_something_else = around.precedes(*_MOVES, "field", "per", "traded") or around.follows("next", "after", "hold")
    return None if window.detail == "year" or is_of_something_else else _windowed("ma", window)


@VALUES.of("mean length|number")
def _average_of(around: Around, mean: Mention, window: Mention) -> Mention | None:
    if around.follows(*_MOVES) or around.precedes(*_MOVES, "after", "next", "field") or window.detail == "year":
        return None
    return _windowed("ma", window) if window.number in _USUAL_AVERAGES else None


@VALUES.of("length|number")
def _line_by_its_length(around: Around, window: Mention) -> Mention | None:
    """As in "above its 200-day", and in "the 50 DMA under the 200"."""
    if window.number not in _USUAL_AVERAGES or around.precedes(*_AFTER_NO_LINE):
        return None
    if around.precedes("field") and (around.after[0].detail != "close" or around.after[0].start - window.end <= 1):
        return None
    kinds = [mention.kind for mention in around.before if mention.kind not in ("pronoun", "from", "to")]
    is_compared = bool(kinds) and kinds[-1] in (*_COMPARING, "versus")
    after_a_line = any(mention.detail.startswith("ma_") for mention in around.before[-5:])
    if window.kind == "length":
        is_line = window.detail == "day" and (is_compared or around.precedes("cross_above", "cross_below", "cross"))
    else:
        is_line = is_compared and after_a_line
    return _windowed("ma", window) if is_line else None


@VALUES.of("length")
def _fixed_window(around: Around, length: Mention) -> Mention | None:
    """ "The 9-day KD" names the only window that the KD has, and no period."""
    fields = [each.detail for each in (*around.before, *around.after) if each.kind == "field"]
    windows = {_FIXED_WINDOWS.get(name.partition("_")[0], name.rpartition("_")[2]) for name in fields}
    return new("during") if length.detail == "day" and length.written in windows else None


@VALUES.of("field comma field comma")
@VALUES.of("field comma during mean? comma")
def _named_again(around: Around, field: Mention, opens: Mention, again: Mention, *rest: Mention) -> Mention | None:
    """As in 季線（60日均線）."""
    return field if again.detail in (field.detail, "") else None


@VALUES.of("distance between high and low")
@VALUES.of("high and? low distance")
def _range(around: Around, *parts: Mention | None) -> Mention | None:
    is_of_closes = around.has("on_closes", "most_of_all", "in_percent") or around.follows("field")
    return None if is_of_closes else new("field", "range")


@VALUES.of("family")
def _usual_window(around: Around, family: Mention) -> Mention | None:
    """An average has no usual length: 20 and 200 are as common."""
    is_usual = family.detail not in ("ma", "ema", "bias")
    return new("field", catalogue()[f"{family.detail}_N"].written()) if is_usual else None


@VALUES.of("length")
def _one_bar(around: Around, length: Mention) -> Mention | None:
    """ "A day" is as often a unit as a length."""
    return replace(length, kind="unit", number=Decimal(1)) if length.number == 1 else None


@VALUES.of("how_many")
def _counting(around: Around, word: Mention) -> Mention | None:
    """ "How many" counts bars in "how many 5% down days" and "幾次", but not in "how many shares" or "跌幾%"."""
    if around.precedes("record", "new", "golden", "death", "gap", "state", "condition") or (
        around.precedes("field") and around.has(*_COMPARING, "between")
    ):
        return new("count")
    if (
        around.has("season")
        and not around.precedes("in_percent", "in_money")
        and not around.has("mean", "most", "best", "worst")
    ):
        return new("count")
    is_an_amount = around.precedes("in_percent", "in_money", "in_shares", "in_lots", "field", "traded", "multiple")
    if not (word.detail or is_an_amount) and around.has("rise", "fall", *_COMPARING):
        return new("count")
    counted = next((each for each in around.after if each.kind not in _DESCRIBING_BARS), None)
    return new("count") if counted and counted.kind in ("unit", "occasion", "season", "weekday") else None


@VALUES.of("above")
def _over_a_period(around: Around, word: Mention) -> Mention | None:
    is_of_time = around.precedes("time", "that", "next", "ever", "last", "length", "unit")
    return new("during") if word.detail == "over" and is_of_time else None


@VALUES.of("than|versus time")
def _than_the_last(around: Around, than: Mention, time: Mention) -> Mention | None:
    """Among counted months, "比上個月漲" compares each with the one before it."""
    is_of_each = time.time is not None and time.time.is_relative and around.has("count", "share", "run")
    units = {each.detail for each in (*around.before, *around.after) if each.kind == "unit"}
    return new("during") if is_of_each and time.time and time.time.grain in units and around.precedes(*_MOVES) else None


@VALUES.of("at_most")
def _at_its_most(around: Around, word: Mention) -> Mention | None:
    """With no number after it, "no máximo" asks for the maximum."""
    return None if around.precedes("number", "money", "percent", "shares", "field") else new("most", "level")


@VALUES.of("unit")
def _so_much_a_month(around: Around, unit: Mention) -> Mention | None:
    return (
        new("per", unit.detail)
        if unit.number and around.follows("money", "shares", "number") and not around.has("rise", "fall")
        else None
    )


@VALUES.of("record")
def _a_record_of_something_else(around: Around, record: Mention) -> Mention | None:
    """ "Its all-time record for up days in a row" is no price."""
    is_of_a_run = around.has("run") and around.has("rise", "fall") and not around.follows("new", "touch")
    return new("most") if is_of_a_run else None


@VALUES.of("beat")
def _beating_a_record(around: Around, word: Mention) -> Mention | None:
    """ "Bateu a mínima" is no contest."""
    return new("touch") if around.precedes("high", "low", "record") else None


@VALUES.of("or_more")
def _plus_as_a_joint(around: Around, word: Mention) -> Mention | None:
    """ "The drawdown + its date"."""
    is_after_a_size = around.follows("number", "percent", "money", "shares", "length", "multiple", "time", "field")
    return (
        new("and")
        if word.end - word.start == 1 and not (is_after_a_size or around.precedes("number", "percent"))
        else None
    )


@VALUES.of("at_least length|number")
@VALUES.of("number or_more")
def _a_run_of_at_least(around: Around, *parts: Mention) -> Mention | None:
    """In what followed "at least three down days running", each day of a longer run counts anyway."""
    is_of_a_run = any(each.kind == "run" for each in around.after[:3]) and around.has("next", "after")
    return next(part for part in parts if part.number) if is_of_a_run else None


@VALUES.of("most state")
def _most_stretched(around: Around, most: Mention, state: Mention) -> Mention | None:
    """ "The most oversold by RSI" has the lowest."""
    return (
        new("least" if "<" in state.detail else "most", "level")
        if around.has("field") and "rsi" in state.detail
        else None
    )


@VALUES.of("each unit")
def _every(around: Around, each: Mention, unit: Mention) -> Mention:
    return new("per", unit.detail)


@VALUES.of("unit|field")
def _bars_of_an_oscillator(around: Around, word: Mention) -> Mention | None:
    """週KD and 週線KD are the weekly KD, though 週線 alone is the five-day average."""
    unit = word.detail if word.kind == "unit" else {"ma_5": "week", "ma_20": "month"}.get(word.detail)
    after = next(iter(around.after), None)
    is_glued = after is not None and after.start == word.end and after.detail.startswith(("kd", "macd", "rsi"))
    return new("per", unit) if unit and is_glued and not (word.number or around.follows("which")) else None
