"""A figure of a company's own: its revenue, a margin, a growth rate, its P/E."""

from collections.abc import Sequence

from cortex_agents.checking.figures import Figure
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import WORDS
from cortex_contracts.selects import Period
from cortex_investing.checking.assertions import Assertion, Probe, Reading, Weight
from cortex_investing.checking.scenes import Scene
from cortex_market.markets import market_of
from cortex_market.measures import Measure, catalogue, growth_measure

_OTHER_DEFINITIONS = 0.08
"""By what share a ratio or a figure for one share may differ when it is "adjusted", or of another day's price."""
_UNITS = {"percent": ("percent",), "money": ("money", ""), "number": ("", "times"), "shares": ("shares", "lots")}


def read_reported(scene: Scene, mention: Mention) -> Assertion | None:
    """None unless the nearest of a company's terms is a measure of the catalogue, in the figure's unit."""
    figure, term = mention.figure, _term_of(scene, mention)
    measure = _measure_meant(scene, term, figure) if figure and term else None
    if not (figure and measure and scene.symbol):
        return None
    # "Data center revenue" and "adjusted EPS" are other figures than the one stored.
    is_plain = not any(
        each.kind in (*WORDS, "news", "other", "name", "modal") or each.is_("beyond", "")
        for each in scene.clause.mentions
    )
    market, sign = market_of(scene.symbol), -1 if measure.signed and scene.clause.has("fall") else 1
    within = figure.values(sign).times(market.lot if market and figure.unit == "lots" else 1)
    is_defined_otherwise = measure.takes_a_price or measure.split_power > 0
    doubted = within.widened(figure.size * _OTHER_DEFINITIONS) if is_defined_otherwise else None
    weight: Weight = "plain" if is_plain else "likely"
    readings = [Reading(probe, within, weight, doubted_within=doubted) for probe in _probes(scene, measure)]
    is_its_own = scene.is_sure or (scene.clause.elsewhere == "beyond" and not scene.clause.is_doubted)
    is_sure = is_plain and is_its_own and not (scene.is_vague or scene.reference_with(mention))
    return Assertion(mention.start, mention.end, readings, figure, is_sure, reported=measure)


def _term_of(scene: Scene, mention: Mention) -> Mention | None:
    """ "Revenue rose 56% to $46.7 billion", "a 56% rise in revenue", 營收2,637億元，年增26.9%."""
    before = [each for each in scene.clause.before(mention) if each.kind in ("beyond", "field")]
    before.sort(key=lambda each: -each.start)
    if any(each.detail.startswith("on_the_") for each in before) and scene.earlier:
        before += scene.earlier[0].clause.all("beyond")
    terms = [each for each in (*before, *scene.clause.all("beyond")) if not each.detail.startswith("on_the_")]
    return terms[0] if terms and terms[0].kind == "beyond" and terms[0].detail else None


def _measure_meant(scene: Scene, term: Mention, figure: Figure) -> Measure | None:
    measure = catalogue()[term.detail]
    if figure.unit == "percent" and measure.unit != "percent":
        is_a_step = any(each.is_("beyond", "on_the_last") for each in scene.clause.mentions)
        is_growth = scene.clause.has("rise", "fall") or _says_growth(scene)
        return growth_measure(measure.id, on_the_last=is_a_step) if is_growth else None
    is_a_change = not measure.signed and scene.clause.has("rise", "fall") and not scene.clause.has("to", "at")
    return measure if figure.unit in _UNITS.get(measure.unit, ()) and not is_a_change else None


def _says_growth(scene: Scene) -> bool:
    return any(each.detail.startswith("on_the_") for each in scene.clause.all("beyond"))


def _probes(scene: Scene, measure: Measure) -> list[Probe]:
    """A period may be the calendar's or the company's own. With none, it is the newest report of any span."""
    if measure.takes_a_price:
        return [day.probe(scene.symbol, measure.id) for day in scene.days]
    times = [each.time for each in scene.sentence.mentions if each.time and not each.time.is_now]
    named = [time for time in times if not time.is_relative and time.grain in ("month", "quarter", "half", "year")]
    if any(time.grain == "unclear" for time in times) or named[1:]:
        return []
    if named and measure.spans:
        period = Period.model_validate({"first": named[0].first, "last": named[0].last, "kind": named[0].grain})
        fiscal = [] if named[0].grain == "month" else [period.model_copy(update={"is_fiscal": True})]
        return [Probe(scene.symbol, measure.id, each) for each in (period, *fiscal)]
    if not measure.spans:
        periods = [day.period for day in scene.days] if scene.is_dated else [Period()]
        return [Probe(scene.symbol, measure.id, each) for each in periods]
    spans: Sequence[str] = [time.grain for time in times if time.grain in measure.spans] or ["", *measure.spans]
    return [Probe(scene.symbol, f"{measure.id}_{span}".rstrip("_"), Period()) for span in spans]
