"""What a text asserts about a stock, as figures to look up and the values that would bear it out."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cortex_agents.checking.figures import Figure, Range
from cortex_contracts.selects import Bars, Period
from cortex_market.measures import Measure

Weight = Literal["plain", "likely", "possible"]
"""A `plain` reading that fits supports a claim. A `likely` one does so only for a precise figure, which could hardly
fit by chance. A `possible` one only keeps a claim from being contradicted."""
_WEAKEST_FIRST: tuple[Weight, ...] = ("possible", "likely", "plain")


def weakest(*weights: Weight) -> Weight:
    return min(weights, key=_WEAKEST_FIRST.index)


class Probe(NamedTuple):
    """One figure of a `Select`."""

    symbol: str
    expression: str
    period: Period
    bars: Bars = "day"
    days_where: str | None = None


class When(NamedTuple):
    """A day or a period that a clause may be about."""

    period: Period
    back: int = 0
    """So many sessions before the period's last."""
    weight: Weight = "plain"
    convention: str = ""
    """Names the other way of counting that it follows, if it is not Cortex's own."""

    @property
    def is_a_day(self) -> bool:
        return self.period.kind == "day" or (self.period.sessions == 1 and self.period.kind != "between")

    def probe(self, symbol: str, expression: str, back: int = 0) -> Probe:
        back += self.back
        if back:
            expression = f"{expression}[{back}]" if expression.isidentifier() else f"ago({expression}, {back})"
        return Probe(symbol, expression, self.period)


@dataclass(frozen=True)
class Reading:
    """One thing that the words may mean: that a figure, or how it stands to another, lies within a range."""

    probe: Probe | float
    holds_within: Range
    weight: Weight = "plain"
    against: Probe | float | None = None
    how: Literal["difference", "percent", "ratio"] = "difference"
    doubted_within: Range | None = None
    """A value in here is too near to call the claim wrong."""
    when: When | None = None
    """The day or period that was taken for it."""
    convention: str = ""
    is_negated: bool = False

    @property
    def probes(self) -> list[Probe]:
        return [each for each in (self.probe, self.against) if isinstance(each, Probe)]


@dataclass(eq=False)
class Assertion:
    start: int
    end: int
    readings: list[Reading] = field(default_factory=list)
    """The likeliest first. With none it is unverifiable."""
    figure: Figure | None = None
    is_sure: bool = True
    """Whether it can mean nothing but one of its readings, and so is wrong if none fits."""
    is_slight: bool = False
    """Loose words, such as "it eased", which are left unmarked beside a firmer claim if they cannot be judged."""
    is_only_if_true: bool = False
    """It may be no statement at all, and is left unmarked unless it is supported."""
    is_only_if_false: bool = False
    """It may mean too many things to be called supported, and is left unmarked unless none of them holds."""
    is_named: bool = True
    """Whether its words say what its figure is. If not, one that is far from the stored value is something else."""
    reported: Measure | None = None
    """What it is, if it is a figure of the company's own, such as its revenue."""
    sentence: int = 0
    """Where its sentence starts."""

    @property
    def fits_by_chance(self) -> bool:
        """Half of all days bear out "it rose", so it is not tried on several."""
        return self.figure is None or self.figure.is_a_bound
