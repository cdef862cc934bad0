"""A verdict in words: the right value, with its measure and its dates, in the text's language."""

from dataclasses import dataclass

from cortex_contracts.answers import Claim, Fact
from cortex_contracts.base import Language
from cortex_contracts.selects import Unit
from cortex_investing.checking.assertions import Assertion, Probe, Reading
from cortex_investing.checking.looking_up import Figures, is_of_a_company
from cortex_investing.checking.reading import STOP
from cortex_investing.checking.weighing import Outcome
from cortex_investing.citing import plain
from cortex_investing.writing.amounts import currency_of, write_amount
from cortex_investing.writing.describing import Describer
from cortex_investing.writing.pen import Pen
from cortex_market.rules.syntax import parse_expression
from cortex_market.rules.tree import Node
from cortex_text.formats import write_day, write_large_money, write_number, write_period
from cortex_text.wording import Wording

say = Wording(__package__).say

_SIGNED = ("change", "return")


@dataclass(frozen=True)
class Explainer:
    text: str
    language: Language
    figures: Figures

    def claim(self, assertion: Assertion, outcome: Outcome) -> Claim:
        words = self.text[assertion.start : assertion.end]
        claim = Claim(start=assertion.start, end=assertion.end, text=words, verdict=outcome.verdict)
        reading = outcome.reading
        if reading is None or outcome.amount is None or not reading.probes:
            return claim
        expected = self._expected(reading, outcome.amount, has_figure=assertion.figure is not None)
        if outcome.remark:
            expected = say(
                self.language, "remarked", expected=expected, remark=say(self.language, f"remark.{outcome.remark}")
            )
        return claim.model_copy(update={"expected": expected, "fact": self._fact(reading, outcome.amount, assertion)})

    def _expected(self, reading: Reading, amount: float, has_figure: bool) -> str:
        named = [self._named(probe) for probe in reading.probes]
        if reading.against is None:
            return named[0]
        both = say(self.language, "against", one=named[0], other=named[1]) if named[1:] else named[0]
        if not has_figure:
            return both
        first = reading.probes[0]
        if reading.how == "ratio":
            size = say(self.language, "times", n=write_number(amount, self.language))
        else:
            unit: Unit = "percent" if reading.how == "percent" else parse_expression(first.expression).unit
            size = self._amount(first, amount, unit, signed=True)
        return say(self.language, "computed", size=size, both=both)

    def _named(self, probe: Probe) -> str:
        """ "$121.00 (close, June 28, 2024)"."""
        node, value, pen = (
            parse_expression(probe.expression),
            self.figures.values[probe],
            Pen(self.language, probe.bars),
        )
        assert value
        words, day = Describer(pen, currency_of(probe.symbol)), write_day(value.day, self.language)
        if node.is_condition:
            holds = say(self.language, "true" if value.amount else "false")
            return say(self.language, "condition", holds=holds, clause=plain(pen.tidy(words.clause(node))), day=day)
        is_over_time = node.is_summary and not probe.expression.startswith(("current_run", "highest(", "lowest("))
        is_a_report = is_of_a_company(probe) and node.measure and (node.measure.spans or node.measure.span_of)
        if is_over_time or (is_a_report and value.first_day < value.day):
            day = write_period(value.first_day, value.day, self.language)
        elif probe.expression.startswith(("highest(", "lowest(")):
            day = say(self.language, "since", day=day, first=write_day(value.first_day, self.language))
        amount = self._amount(probe, value.amount, node.unit, signed=probe.expression.startswith(_SIGNED))
        measure = say(self.language, "stop") if probe.expression == STOP else plain(pen.tidy(words.noun(node)))
        if probe.symbol != self.figures.stocks[0]:
            measure = f"{probe.symbol} {measure}"
        return say(self.language, "named", amount=amount, measure=measure, day=day)

    def _amount(self, probe: Probe, amount: float, unit: Unit, *, signed: bool) -> str:
        currency = None if probe.expression.startswith("macd_") else currency_of(probe.symbol)
        if unit == "money" and currency and abs(amount) >= 1e6 and is_of_a_company(probe):
            return write_large_money(amount, currency, self.language)
        return plain(write_amount(Pen(self.language), amount, unit, currency, signed=signed))

    def _fact(self, reading: Reading, amount: float, assertion: Assertion) -> Fact | None:
        """A comparison rests on the line that it is with, and a condition on the first measure in it."""
        probe = reading.probes[-1 if assertion.figure is None else 0]
        node, value = parse_expression(probe.expression), self.figures.values[probe]
        assert value
        field, unit = "stop" if probe.expression == STOP else probe.expression, node.unit
        if assertion.figure and reading.against is not None:
            other = reading.against.expression if isinstance(reading.against, Probe) else f"{reading.against:g}"
            field = {"percent": "pct_from({}, {})", "ratio": "{} / {}", "difference": "{} - {}"}[reading.how].format(
                field, other
            )
            unit = "percent" if reading.how == "percent" else "number" if reading.how == "ratio" else unit
        else:
            amount = value.amount
        return Fact(subject=probe.symbol, field=field, date=value.day, value=amount, unit=_unit(probe, node, unit))


def _unit(probe: Probe, node: Node, unit: Unit) -> str:
    if unit == "money":
        return currency_of(probe.symbol) or "points"
    return {"number": "points", "count": "days"}.get(unit, unit)
