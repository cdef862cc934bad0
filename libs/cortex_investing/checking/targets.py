"""The figures that some words may name: "its 50-day average", "April's closing low", "Thursday's volume"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cortex_agents.checking.figures import Figure
from cortex_agents.checking.mentions import Mention
from cortex_contracts.selects import Period
from cortex_investing.checking.assertions import Probe, Weight, When, weakest
from cortex_investing.checking.dating import last_day_of, latest, trailing, whens_of
from cortex_investing.checking.names import is_a_line, unit_of
from cortex_investing.checking.references import EXTREMES, TIMES, Reference
from cortex_investing.checking.scenes import Scene
from cortex_market.markets import market_of
from cortex_market.measures import find_measure
from cortex_text.times.periods import DAY, containing, shifted

SIGNAL_LINES = {"macd_dif": "macd_signal", "kd_k": "kd_d", "wt_1": "wt_2", "plus_di": "minus_di"}
_USUAL_VOLUMES = (20, 50, 5, 10, 30, 63)
_RECENT_SESSIONS = (20, 60)
_YEARS_SEARCHED = 3
_SAMPLE_DEVIATION = f"{(20 / 19) ** 0.5:.7f}"


class Target(NamedTuple):
    probe: Probe | float
    weight: Weight = "plain"
    when: When | None = None


class Targets(NamedTuple):
    each: list[Target]
    is_sure: bool = True
    """Whether the words can mean none but these."""


def on(scene: Scene, expression: str, whens: Sequence[When], weight: Weight = "plain", back: int = 0) -> list[Target]:
    return [Target(when.probe(scene.symbol, expression, back), weakest(weight, when.weight), when) for when in whens]


def whens_in(scene: Scene, words: Sequence[Mention]) -> list[When]:
    times = [each for each in words if each.kind in TIMES and not each.is_("previous", "")]
    return whens_of(times, scene.clause.mentions, scene.days[0], scene.today)


def usual_averages(scene: Scene) -> list[str]:
    market = market_of(scene.symbol)
    return [f"ma_{bars}" for bars in (market.averages if market else (50, 200))]


def averages_meant(scene: Scene, word: Mention) -> list[str]:
    """By "its averages" or "all three averages": those last named, or else the usual ones."""
    named = list(scene.last_averages)
    if named and word.count in (0, len(named)):
        return named
    return usual_averages(scene) if word.count == 2 else list(dict.fromkeys(("ma_20", *usual_averages(scene))))


def measure_targets(scene: Scene, field: str, whens: Sequence[When]) -> Targets:
    """Over a period, a measure is that of the period taken as one bar."""
    found: list[Target] = []
    for when in whens:
        if when.is_a_day:
            is_of_a_period = (known := find_measure(field)) and known[0].kind == "period"
            found += on(scene, field, [next(trailing(1, "year", scene.today)) if is_of_a_period else when])
        elif when.weight == "plain":
            found += on(scene, _over_a_period(field), [when])
    if field.startswith("vol_ma_"):
        found += on(scene, field, [when for when in whens if when.is_a_day], back=1)
    if field in ("bb_upper", "bb_lower"):
        wider = f"{_SAMPLE_DEVIATION} * ({field} - bb_middle) + bb_middle"
        found += on(scene, wider, [when._replace(convention="sample") for when in whens if when.is_a_day], "likely")
    if field == "macd_hist":
        found += on(scene, "2 * macd_hist", [when._replace(convention="doubled") for when in whens], "likely")
    return Targets(found, is_sure=field not in ("volatility", "beta", "correlation", "cagr", "drawdown", "obv"))


def _over_a_period(field: str) -> str:
    known = find_measure(field)
    function = {"open": "first", "high": "highest", "low": "lowest"}.get(field)
    function = function or ("sum" if known and known[0].kind == "flow" else None)
    return f"{function}({field})" if function else field


def average_targets(scene: Scene, field: str, words: Sequence[Mention]) -> Targets:
    """An average over a period that is named, or else one of the usual lengths."""
    if periods := [when for when in whens_in(scene, words) if not when.is_a_day]:
        return Targets(on(scene, f"mean({field})", [when._replace(weight="plain") for when in periods]))
    if field != "volume":
        return Targets(on(scene, scene.last_line, scene.days) if scene.last_line else [], is_sure=False)
    usual, *others = (f"vol_ma_{bars}" for bars in _USUAL_VOLUMES)
    found = on(scene, usual, scene.days) + [
        each for name in others for each in on(scene, name, scene.days[:1], "likely")
    ]
    return Targets(found)


def extreme_targets(scene: Scene, words: Sequence[Mention], figure: Figure | None, is_past: bool) -> Targets:
    """`words` have a high, a low or a record. `is_past` says that it is spoken of as some earlier day's."""
    kinds = {each.kind for each in words}
    extreme = next(each for each in words if each.kind in (*EXTREMES, "most", "least"))
    side = {"record": extreme.detail, "most": "high", "least": "low"}.get(extreme.kind, extreme.kind)
    kinds |= {"record"} if "ever" in kinds else set()
    function, prices = "highest" if side == "high" else "lowest", _prices_in(scene, words, side)
    named = whens_in(scene, words)
    days, periods = [when for when in named if when.is_a_day], [when for when in named if not when.is_a_day]
    is_past = is_past or bool(kinds & {"previous", "lately", "earlier"})
    is_long = "record" in kinds or any(each.kind == "length" for each in words)

    def over(whens: Sequence[When]) -> list[Target]:
        return [target for price in prices for target in on(scene, f"{function}({price})", whens)]

    if days and not (is_long and last_day_of(days[0], scene.today) == scene.today):
        is_basis_open = is_long or is_past or last_day_of(days[0], scene.today) < scene.today - 3 * DAY
        return Targets([each for price in prices[: 1 + is_basis_open] for each in on(scene, price, days)])
    if "record" in kinds:
        ends = [last_day_of(when, scene.today) for when in scene.days]
        whole = [When(Period(last=end)) for end in ends]
        whole += [When(Period(last=end - DAY), weight="plain" if is_past else "likely") for end in ends]
        return Targets(over([*periods, *whole]))
    if periods:
        before = [_without_its_last_day(when, scene) for when in periods if is_past and is_long]
        return Targets(over([*periods, *before]))
    of_the_day = [target for when in scene.whens for target in measure_targets(scene, prices[0], [when]).each]
    if kinds & {"intraday", "same_day"} and not kinds & {"previous", "lately"}:
        return Targets(of_the_day)
    recent = over(_recent(scene))
    if not is_past:
        return Targets(of_the_day + [each._replace(weight="likely") for each in recent])
    return Targets(recent + of_the_day + some_day_with(scene, prices, figure), is_sure=False)


def _without_its_last_day(when: When, scene: Scene) -> When:
    return when._replace(period=when.period.model_copy(update={"last": last_day_of(when, scene.today) - DAY}))


def _prices_in(scene: Scene, words: Sequence[Mention], side: str) -> list[str]:
    fields = [each.detail for each in words if each.kind == "field"]
    is_intraday = any(each.kind in ("intraday", "same_day") for each in words)
    if other := next((each for each in fields if each not in ("close", "open")), None):
        return [other]
    if scene.topic and unit_of(scene.topic) == "number" and "close" not in fields:
        return [scene.topic, *([] if scene.find("field", "span") else [side, "close"])]
    return (
        [side]
        if is_intraday
        else ["close", side]
        if "close" in fields and "open" in fields
        else (["close"] if "close" in fields else [side, "close"])
    )


def _recent(scene: Scene) -> list[When]:
    end = last_day_of(scene.days[0], scene.today)
    sessions = [next(trailing(count, "session", end)) for count in _RECENT_SESSIONS]
    this_year = When(Period(first=containing(end, "year").first, last=end))
    return [next(trailing(1, "year", end)), *sessions, this_year, When(Period(last=end))]


def some_day_with(
    scene: Scene, fields: Sequence[str], figure: Figure | None, period: Period | None = None
) -> list[Target]:
    """For a value that the text says was reached, without saying when."""
    if figure is None or figure.is_a_bound:
        return []
    low, high = figure.values(leeway=0.01)
    period = period or Period(first=shifted(scene.today, -_YEARS_SEARCHED, "year"), last=scene.today)
    rules = {field: f"{low:.6f} <= {field} <= {high:.6f}" for field in fields}
    return [Target(Probe(scene.symbol, field, period, days_where=rule), "likely") for field, rule in rules.items()]


def referred_targets(scene: Scene, reference: Reference, field: str) -> Targets:
    """What `field` is compared with."""
    words = reference.mentions
    named = [each.detail for each in words if each.kind == "field"]
    stated = next((each.figure for each in words if each.figure), None)
    if other := next((each for each in words if each.kind == "subject" and each.detail != scene.symbol), None):
        return Targets([Target(day.probe(other.detail, (named or [field])[0]), when=day) for day in scene.days])
    if is_a_line(field) and not named and any(each.is_("it", "stock") for each in words):  # "below the price"
        return Targets(on(scene, "close", scene.days))
    if reference.has(*EXTREMES):
        found = extreme_targets(scene, words, stated, is_past=not whens_in(scene, words))
    elif reference.has("family"):
        found = average_targets(scene, "volume" if "volume" in (field, *named) else "close", words)
    elif reference.has("signal") and field in SIGNAL_LINES:
        found = Targets(on(scene, SIGNAL_LINES[field], scene.days))
    elif reference.has("zero"):
        found = Targets([Target(50.0 if field.startswith(("rsi", "kd")) else 0.0)])
    else:
        found = _at_its_time(scene, words, named[0] if named else None, field)
    if stated and not stated.is_a_bound and unit_of(field) != "shares":
        return Targets([*found.each, Target(stated.size * (stated.sign or 1))], is_sure=True)
    return found


def _at_its_time(scene: Scene, words: Sequence[Mention], named: str | None, field: str) -> Targets:
    whens = whens_in(scene, words)
    if any(each.is_("previous", "") for each in words) and not whens:
        whens = [scene.days[0]._replace(back=1)]
    if not (named or whens):
        is_the_line = scene.last_line and scene.last_line != field and any(m.kind in ("line", "it") for m in words)
        return Targets(on(scene, scene.last_line or "", scene.days) if is_the_line else [])
    return Targets(
        [each for when in _ends_of(scene, whens or scene.days) for each in on(scene, named or field, [when])]
    )


def _ends_of(scene: Scene, whens: Sequence[When]) -> Iterator[When]:
    """ "Up from last year" compares with its end, and "from the start of the year" with the close before it."""
    for when in whens:
        if when.is_a_day:
            yield when
        elif when.weight == "plain" and isinstance(when.period.first, type(scene.today)):
            is_running = last_day_of(when, scene.today) == scene.today
            yield latest(when.period.first - DAY if is_running else last_day_of(when, scene.today))
