"""A parsed expression. It keeps what was written, so that it can be described as well as computed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cortex_contracts.selects import Unit
from cortex_market.measures import Measure, every_measure, measure_of_column

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
CROSSES = ("crosses_above", "crosses_below")
WINDOWS = ("sma", "ema", "sum", "highest", "lowest", "count")
EMA_MEMORY = 10
"""An average of n bars has forgotten all but two billionths of what lies this many times n bars back."""
ALL_BARS = 100_000
"""More than any stock has."""
CALENDAR_REACH = {
    "before_week": 7, "before_month": 31, "before_quarter": 92, "before_year": 315,
    "highest_52w": 315, "lowest_52w": 315, "highest_ever": ALL_BARS, "lowest_ever": ALL_BARS,
}  # fmt: skip
"""The steps that look back by the calendar, and the most bars that this can be."""
JUDGING_A_RECORD = ("open", "close", "after_gap")
"""The columns that tell whether a break could have changed a highest or lowest price."""

_RUN: dict[str, Unit] = {"first_day": "date", "last_day": "date"}
DETAILS: dict[str, dict[str, Unit]] = {
    **{name: {"day": "date"} for name in ("last", "first", "highest", "lowest")},
    **{name: {"count": "count"} for name in ("mean", "median", "sum", "stdev", "volatility", "correlation", "beta")},
    "count": {"of": "count", "share": "percent"},
    "share": {"count": "count", "of": "count"},
    "first_day": {"close": "money"},
    "last_day": {"close": "money"},
    "longest_run": _RUN,
    "current_run": _RUN,
    "return": {
        "from_day": "date", "from_close": "money", "to_day": "date", "to_close": "money", "change": "money",
        "with_dividends": "percent",
    },
    "cagr": {"from_day": "date", "to_day": "date"},
    "drawdown": {
        "peak": "date", "peak_close": "money", "trough": "date", "trough_close": "money", "recovered": "date",
        "surpassed": "date",
    },
}  # fmt: skip
"""Every summary, with the units of its details."""
RECOVERIES = ("recovered", "surpassed")
"""The first closes after a drawdown that reach its peak, and that lie above it."""
OF_CONDITIONS: dict[str, Unit] = {
    "count": "count", "share": "percent", "first_day": "date", "last_day": "date", "longest_run": "count",
    "current_run": "count",
}  # fmt: skip
"""The summaries of a condition, with their own units."""


@dataclass(frozen=True)
class Node:
    op: str
    """`measure`, `number`, `summary`, an operator or a function. Within `means`, also `column`."""
    args: tuple["Node", ...] = ()
    name: str = ""
    """The id of a measure, the name of a summary or a column, or the word that a number stands for."""
    value: float = 0
    """A number, or a count of bars: a measure's window, a function's, or how far `ago` and `forward` look."""
    symbol: str = ""
    """The other stock of `of`, `correlation` or `beta`."""
    detail: str = ""
    """Of a summary: the `day` of `highest(close).day`."""
    means: "Node | None" = None
    """The same in simpler steps, for a measure and for a function that is shorthand."""
    label: str = field(default="", compare=False)
    """As it was written, if it is a measure, now or some bars ago."""

    @property
    def measure(self) -> Measure | None:
        """Also for a summary that is in the catalogue, such as `return`."""
        return every_measure().get(self.name) if self.op in ("measure", "summary") else None

    @property
    def window(self) -> int | None:
        return None if self.op == "number" else int(self.value) or None

    @property
    def is_condition(self) -> bool:
        if self.op in ("ago", "of") or (self.op == "summary" and self.name in ("first", "last") and not self.detail):
            return self.args[0].is_condition
        return self.op in (*COMPARISONS, *CROSSES, "and", "or", "not", "running")

    @cached_property
    def is_summary(self) -> bool:
        """Whether it has one value for a period, rather than one on every bar."""
        return self.op == "summary" or any(arg.is_summary for arg in self.args)

    @cached_property
    def unit(self) -> Unit:
        """A condition's is `number`: it is given as 1 or 0."""
        if self.detail:
            return DETAILS[self.name][self.detail]
        if self.measure:
            return self.measure.unit
        if self.op == "summary" and self.name in OF_CONDITIONS:
            return OF_CONDITIONS[self.name]
        if self.op in ("change", "pct_from", "forward"):
            return "percent"
        if self.op == "count":
            return "count"
        if self.is_condition or not self.args:
            return "number"
        return _unit_of(self.op, self.args[0].unit, self.args[-1].unit)

    @property
    def steps(self) -> tuple["Node", ...]:
        """What it is computed from, in this stock's own bars."""
        return (self.means,) if self.means else () if self.op == "of" else self.args

    def walk(self) -> Iterator["Node"]:
        """Itself and all that was written within it."""
        yield self
        for arg in self.args:
            yield from arg.walk()

    @property
    def reach(self) -> int:
        """The bars that this step itself looks back."""
        bars = int(self.value)
        known = {
            "ago": bars,
            "percentile": bars - 1,
            "ema": EMA_MEMORY * bars,
            "wilder": 2 * EMA_MEMORY * bars,
            **CALENDAR_REACH,
        }
        return known.get(self.op, bars - 1 if self.op in WINDOWS else 0)

    @cached_property
    def needs(self) -> dict[str, int]:
        """For each stored column, how many bars back it is read."""
        found = {self.name: 0} if self.op == "column" else {"date": 0} if self.op == "of" else {}
        if self.measure and self.measure.source and self.measure.undefined_when:
            found |= dict.fromkeys(filter(measure_of_column, re.findall(r"\w+", self.measure.undefined_when)), 0)
        if self.op.endswith("_ever"):
            found = dict.fromkeys(JUDGING_A_RECORD, ALL_BARS)
        for step in self.steps:
            for name, bars in step.needs.items():
                found[name] = max(found.get(name, 0), bars + self.reach)
        return found

    @cached_property
    def size(self) -> int:
        """The steps that computing it takes. Some read a part more than once."""
        if self.means:
            return self.means.size
        twice = self.args[1].size if self.op in (*COMPARISONS, "/") else 0
        return 1 + sum(arg.size for arg in self.args) + twice + 30 * (self.op in CALENDAR_REACH)

    @cached_property
    def powers(self) -> dict[str, int]:
        """How a split rescales it: 1 like a price, -1 like a number of shares. By other stock, its own being ""."""
        if self.op == "column":
            measure = measure_of_column(self.name)
            return {"": measure.split_power} if measure and measure.split_power else {}
        if self.op == "of":
            return {self.symbol: self.args[0].powers[""]} if self.args[0].powers else {}
        if self.is_condition or not self.steps or self.op in ("strength", "percentile"):
            return {}
        first, last = self.steps[0].powers, self.steps[-1].powers
        if self.op not in ("*", "/", "over"):
            return first or last
        sign = 1 if self.op == "*" else -1
        return {key: power for key in first | last if (power := first.get(key, 0) + sign * last.get(key, 0))}

    @cached_property
    def labelled(self) -> dict[str, "Node"]:
        """The measures of its own stock that it names, in the order written."""
        inner = (item for arg in self.args if self.op != "of" for item in arg.labelled.items())
        return {self.label: self} if self.label else dict(inner)


def _unit_of(op: str, first: Unit, last: Unit) -> Unit:
    if first == last == "date" and op == "-":
        return "count"
    if op == "/":
        is_kept = last in ("number", "count") or (first, last) == ("money", "shares")
        return first if is_kept and first != "count" else "number"
    if op == "*" and "money" in (first, last):
        return "money"
    return last if first == "number" else first


def number(value: float) -> Node:
    return Node("number", value=value)


def column(name: str) -> Node:
    return Node("column", name=name)


def ago(node: Node, bars: int) -> Node:
    return node if not bars or not node.needs else Node("ago", (node,), value=bars)


def needs_of(*nodes: Node) -> dict[str, int]:
    return Node("and", nodes).needs


def others_in(*nodes: Node) -> list[Node]:
    """Each `of`, once."""
    return list(dict.fromkeys(part for node in nodes for part in node.walk() if part.op == "of"))
