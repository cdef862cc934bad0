"""From what a text asserts, and the figures, to verdicts."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cortex_contracts.answers import Verdict
from cortex_contracts.selects import Period
from cortex_investing.checking.assertions import Assertion, Probe, Reading, When
from cortex_investing.checking.dating import PUBLISHED_LATER
from cortex_investing.checking.looking_up import Figures, Value, is_of_a_company
from cortex_market.rules.syntax import parse_expression

_YEARS_FOR_A_RECORD = 4
"""Fewer stored years than these cannot show that something is the highest of all time."""
_USUAL_YIELD = 0.03
_PRICE_TO_CHANGE = 25
"""A change so many times too large is likelier a price."""
_A_LARGE_DAY = 10
_MOST_ADJUSTED = 40
"""Claims of one text for which the prices as traded are worked out."""


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    reading: Reading | None = None
    """The one that fits, or else the likeliest."""
    amount: float | None = None
    remark: str = ""
    """A key of the wording, for what explains a difference."""
    fits_nothing: bool = False
    """It is unverifiable only because its words may mean something else."""


async def weigh(assertions: Sequence[Assertion], figures: Figures) -> list[Outcome]:
    """Exact figures are judged first, since they show which day a sentence is about."""
    await figures.look_up(probe for each in assertions for reading in each.readings for probe in reading.probes)
    _trust_a_later_date(assertions, figures)
    outcomes = {each: _outcome(each, each.readings, figures) for each in assertions if not each.fits_by_chance}
    failing = [each for each, outcome in outcomes.items() if outcome.verdict != "supported" and each.readings]
    outcomes |= await _as_traded(failing[:_MOST_ADJUSTED], outcomes, figures)
    shown: dict[int, set[tuple[Period, int]]] = defaultdict(set)
    for each, outcome in outcomes.items():
        if outcome.verdict == "supported" and outcome.reading and outcome.reading.when:
            shown[each.sentence].add(_day_of(outcome.reading.when))
    return [
        outcomes.get(each) or _outcome(each, _on_one_day(each, shown[each.sentence]), figures) for each in assertions
    ]


def _day_of(when: When) -> tuple[Period, int]:
    return when.period, when.back


def _trust_a_later_date(assertions: Sequence[Assertion], figures: Figures) -> None:
    """Several figures that fit only if "yesterday" is the last session show that it is."""
    fitting = [
        each
        for each in assertions
        if not each.fits_by_chance
        and any(r.convention == PUBLISHED_LATER and _fits(r, figures) for r in each.readings)
        and not any(r.weight == "plain" and _fits(r, figures) for r in each.readings)
    ]
    if len(fitting) >= 3 or len({each.sentence for each in fitting}) >= 2:
        for each in assertions:
            later = [
                replace(r, weight="plain")
                for r in each.readings
                if r.convention == PUBLISHED_LATER or (r.when and r.when.convention == PUBLISHED_LATER)
            ]
            each.readings = later + each.readings


def _on_one_day(assertion: Assertion, shown: set[tuple[Period, int]]) -> list[Reading]:
    """Only the day that the sentence's figures show, or else its likeliest, may support it."""
    days = list(
        dict.fromkeys(_day_of(each.when) for each in assertion.readings if each.when and each.weight == "plain")
    )
    meant = [day for day in days if day in shown] or days[:1]
    first = [each for each in assertion.readings if not each.when or _day_of(each.when) in meant]
    if shown & set(days):
        return first
    others = (
        each for each in assertion.readings if each not in first and (each.weight != "possible" or each.convention)
    )
    return first + [replace(each, weight="possible") for each in others]


def amount_of(reading: Reading, figures: Figures, factors: Sequence[float] = (1, 1)) -> float | None:
    own, other = (
        _amount(each, figures, factor) for each, factor in zip((reading.probe, reading.against), factors, strict=True)
    )
    if own is None or reading.against is None:
        return own
    if other is None or (reading.how != "difference" and not other):
        return None
    return {"difference": own - other, "ratio": own / (other or 1), "percent": 100 * (own - other) / abs(other or 1)}[
        reading.how
    ]


def _amount(term: Probe | float | None, figures: Figures, factor: float) -> float | None:
    if not isinstance(term, Probe):
        return term
    value = figures.values.get(term)
    return value.amount * factor if value else None


def _fits(reading: Reading, figures: Figures) -> bool | None:
    amount = amount_of(reading, figures)
    return None if amount is None else (amount in reading.holds_within) != reading.is_negated


def _outcome(assertion: Assertion, readings: Sequence[Reading], figures: Figures) -> Outcome:
    figure = assertion.figure
    known = [each for each in readings if amount_of(each, figures) is not None]
    fitting = [each for each in known if _fits(each, figures)]

    def outcome(verdict: Verdict, reading: Reading, remark: str = "") -> Outcome:
        return Outcome(verdict, reading, amount_of(reading, figures), remark or reading.convention)

    for each in sorted(fitting, key=lambda each: each.weight != "plain"):
        is_exact = figure is not None and (
            figure.is_precise or (figure.is_telling and each in known[:2] and not each.convention)
        )
        if each.weight == "plain" or (each.weight == "likely" and is_exact):
            return (
                outcome("unverifiable", each, "short_history")
                if _is_cut_short(each, figures)
                else outcome("supported", each)
            )
    if not known or amount_of(readings[0], figures) is None:
        return Outcome("unverifiable")
    likeliest = next((each for each in known if each.weight == "plain"), None)
    if fitting:
        return outcome("unverifiable", likeliest or fitting[0], fitting[0].convention or "unclear")
    for each in known:
        if each.weight == "plain" and each.doubted_within and amount_of(each, figures) in each.doubted_within:
            return outcome("unverifiable", each, "sources" if figure else "unclear")
    if likeliest is None or not assertion.is_sure or _is_far_off(assertion, likeliest, figures):
        return Outcome("unverifiable", fits_nothing=likeliest is not None)
    return Outcome("contradicted", likeliest, amount_of(likeliest, figures))


def _is_cut_short(reading: Reading, figures: Figures) -> bool:
    """Whether it rests on a longer history than is stored."""
    for probe in reading.probes:
        value, period = figures.values.get(probe), probe.period
        is_all_time = not (period.first or period.sessions)
        if value and is_all_time and isinstance(period.last, dt.date):
            if (period.last - value.first_day).days < 365 * _YEARS_FOR_A_RECORD:
                return True
        elif value and value.is_partial and not probe.days_where and not probe.expression.startswith("current_run"):
            return True
    return False


def _is_far_off(assertion: Assertion, reading: Reading, figures: Figures) -> bool:
    """A sum of millions beside a share's price is some other figure, whatever it is called."""
    figure, amount = assertion.figure, amount_of(reading, figures)
    if not (figure and amount) or figure.unit == "times":
        return False
    if figure.unit == "percent":  # far too much for a day, and not said to be of one
        return not assertion.is_named and figure.size > max(_A_LARGE_DAY, 3 * abs(amount)) and reading.against is None
    ratio = abs(next(end for end in reading.holds_within if math.isfinite(end)) / amount)
    if isinstance(reading.probe, Probe) and reading.probe.expression == "change" and figure.is_precise:
        return ratio > _PRICE_TO_CHANGE
    return (figure.unit != "shares" and not 1 / 5000 < ratio < 5000 and max(figure.size, amount) > 1e5) or not (
        assertion.is_named or 0.3 < ratio < 3
    )


async def _as_traded(
    failing: Sequence[Assertion], outcomes: dict[Assertion, Outcome], figures: Figures
) -> dict[Assertion, Outcome]:
    """Those that the stored prices do not bear out only because they have been adjusted since."""
    tried = {each: [r for r in each.readings if _may_support(r, each) and _days_of(r, figures)][:8] for each in failing}
    days = {pair for readings in tried.values() for each in readings for pair in _days_of(each, figures)}
    if not days:
        return {}
    from cortex_investing.checking import as_traded  # with numpy, which most texts do not need

    probes = {pair: _prices_up_to(*pair, as_traded.BARS) for pair in days}
    await figures.look_up(probe for each in probes.values() for probe in each)
    prices = {
        pair: [value.amount for probe in each if (value := figures.values[probe])] for pair, each in probes.items()
    }
    adjusted = {
        pair: each
        for pair, each in prices.items()
        if len(each) == 4 * as_traded.BARS and not as_traded.is_as_traded(*pair, each)
    }
    found = {}
    for assertion, readings in tried.items():
        for reading in readings:
            pairs = _days_of(reading, figures)
            if any(pair in adjusted for pair in pairs) and (
                outcome := _explained(assertion, reading, adjusted, figures)
            ):
                if outcome.verdict == "supported" or (
                    assertion not in found and outcomes[assertion].verdict == "contradicted"
                ):
                    found[assertion] = outcome
                if outcome.verdict == "supported":
                    break
    return found


def _may_support(reading: Reading, assertion: Assertion) -> bool:
    is_precise = assertion.figure is not None and assertion.figure.is_precise
    is_searched_for = any(probe.days_where for probe in reading.probes)
    return reading.weight == "plain" or (reading.weight == "likely" and is_precise and not is_searched_for)


def _prices_up_to(symbol: str, day: dt.date, bars: int) -> list[Probe]:
    when = When(Period(last=day, sessions=1))
    return [when.probe(symbol, price, back) for back in range(bars) for price in ("close", "open", "high", "low")]


def _days_of(reading: Reading, figures: Figures) -> list[tuple[str, dt.date]]:
    """Those whose prices it is computed from: its own, and then its base's. None if it is not of prices."""
    found: list[tuple[str, dt.date]] = []
    for probe in reading.probes:
        value: Value | None = figures.values.get(probe)
        if value is None or is_of_a_company(probe):
            return []
        if probe.expression != "return" and parse_expression(probe.expression).unit != "money":
            return []
        found += [(probe.symbol, value.day), *[(probe.symbol, value.first_day)] * (probe.expression == "return")]
    return found


def _explained(
    assertion: Assertion, reading: Reading, adjusted: dict[tuple[str, dt.date], list[float]], figures: Figures
) -> Outcome | None:
    from cortex_investing.checking.as_traded import factor_between, fits_one_bar

    figure, stored, pairs = assertion.figure, amount_of(reading, figures), _days_of(reading, figures)
    assert figure
    if not stored or not isinstance(reading.probe, Probe):
        return None
    most = 1 + _USUAL_YIELD * ((dt.datetime.now(dt.UTC).date() - min(day for _, day in pairs)).days / 365 + 0.5)
    is_an_amount = reading.probe.expression != "return" and reading.how == "difference"
    near = figure.size / abs(stored) if is_an_amount else 1
    least, most_here = (near / most, near * most) if near > most else (1, most)
    if near > 70:
        return None
    factors = [factor_between(*pair, adjusted[pair], least, most_here) if pair in adjusted else 1.0 for pair in pairs]
    if factors == [None] and near > 1 and fits_one_bar(*pairs[0], adjusted[pairs[0]], near):
        factors = [near]
    if None in factors:
        return None
    own, other = factors[0] or 1, factors[-1] or 1
    if reading.probe.expression == "return":
        amount: float | None = (100 + stored) * own / other - 100
    else:
        amount = amount_of(reading, figures, (own, other))
    remark = "split" if own > most else "dividends"
    if amount is None or (own == other == 1):
        return None
    if amount in reading.holds_within:
        return Outcome("supported", reading, stored, remark)
    is_of_one_day = reading.probe.expression.partition("[")[0] in ("close", "open", "high", "low", "return")
    margin = abs(amount) * _USUAL_YIELD / (2 if remark == "split" else 5)
    if not is_of_one_day and amount in reading.holds_within.widened(margin):
        return Outcome("unverifiable", reading, stored, remark)
    return None
