"""A plan as polars expressions, in the order in which they are applied."""

from dataclasses import dataclass, replace
from functools import lru_cache

import polars as pl

from cortex_market.indicators.columns import VSA_SIGNALS
from cortex_market.rules.expressions import combine, expression
from cortex_market.rules.tree import JUDGING_A_RECORD, Node
from cortex_market.select.plans import Plan, inputs_of, is_extreme_price
from cortex_market.select.summaries import BASES, DIVIDENDS, Setting, is_sure, summary_of

# The steps are already in their best order, so polars' optimiser would only add to the fixed cost of a query.
AS_WRITTEN = pl.QueryOptFlags.none()
SHARING_PARTS = pl.QueryOptFlags.none(comm_subexpr_elim=True)

_DATE = pl.col("date")
GROUPS = {
    "bar": _DATE,
    "year": _DATE.dt.year(),
    "quarter": _DATE.dt.truncate("1q"),
    "month": _DATE.dt.truncate("1mo"),
    "month_of_year": _DATE.dt.month(),
    "weekday": _DATE.dt.weekday(),
}
_COUNTS = ("count", "of", "longest_run", "current_run")
_FOR_BREAKS = {
    "first": ("", "day"), "last": ("", "day"), "first_day": ("",), "last_day": ("",),
    "current_run": ("", "last_failed"), "return": ("", "from_day"), "cagr": ("", "from_day"),
    "drawdown": ("", "trough", "peak_close"),
}  # fmt: skip
"""The parts that tell which days a summary spans. They are computed whether or not they are shown."""


@dataclass(frozen=True)
class Compiled:
    names: dict[Node, str]
    """The column of each value on a bar."""
    on_bars: list[pl.Expr]
    picking: list[pl.Expr]
    """`days_where`, if there is one."""
    along_rows: list[list[pl.Expr]]
    keys: list[str]
    summed: list[pl.Expr]
    sure: list[pl.Expr]
    """Summed as well where there are breaks."""
    figures: dict[Node, dict[str, str]]
    """The column of each part of each summary."""
    counts: list[str]
    """Those of them that are 0 where no bar passes."""
    outputs: list[pl.Expr]
    kept: list[str]
    """The columns of the figures' table."""


def compiled(plan: Plan) -> Compiled:
    return _compiled(plan.general)


@lru_cache(maxsize=256)
def _compiled(plan: Plan) -> Compiled:
    select, names = plan.select, {node: f"value {number}" for number, node in enumerate(plan.per_bar)}
    keys, began = ["stock", "group"] if select.by in GROUPS else ["stock"], "date" if select.bars == "day" else "began"
    summed = [pl.col(began).first().alias("first_bar"), _DATE.last().alias("last_bar")]
    if plan.days_where and select.by not in GROUPS:
        summed = [pl.len().alias("picked")]  # its first and last bars are the period's, picked or not
    figures, along_rows, sure, counts = {}, [], [], []
    for number, (summary, details) in enumerate(plan.figures.items()):
        key, inputs = f"figure {number}", [pl.col(names[node]) for node in inputs_of(summary)]
        built = summary_of(summary.name, inputs, Setting(key, keys, select.bars, pl.col(began), plan.is_contiguous))
        columns = figures[summary] = {
            part: f"{key}.{part}" for part in ("", *details, *_FOR_BREAKS.get(summary.name, ()))
        }
        along_rows += built.along_rows
        summed += [built.parts[part].alias(name) for part, name in columns.items() if part in built.parts]
        counts += [name for part, name in columns.items() if (part or summary.name) in _COUNTS]
        if is_extreme_price(summary) and plan.is_contiguous:
            sure.append(is_sure(summary.name, inputs[0]).alias(f"{key}. is sure"))
    named = {name for step in (*along_rows, summed, sure) for each in step for name in each.meta.root_names()}
    read = {"stock", "date", began} | (named & {"close", "bar", *JUDGING_A_RECORD})
    on_bars = [*map(pl.col, sorted(read))]
    on_bars += [GROUPS[select.by].alias("group")] if select.by in GROUPS else []
    on_bars += [expression(node, is_adjusted=True).alias(name) for node, name in names.items()]
    on_bars += BASES * plan.has_return + DIVIDENDS * plan.has_dividends
    outputs = [_output(node, figures).alias(f"={name}") for name, node in plan.outputs.items()]
    picking = [pl.col(names[plan.days_where])] if plan.days_where else []
    kept = [*keys, "first_bar", "last_bar", *(f"={name}" for name in plan.outputs)]
    return Compiled(names, on_bars, picking, along_rows, keys, summed, sure, figures, counts, outputs, kept)


def _output(node: Node, figures: dict[Node, dict[str, str]]) -> pl.Expr:
    value = _combined(node, figures)
    if node.unit == "date":
        # A day that a company announces is stored as a number, like its other figures.
        return (_part(node, figures) if node.op == "summary" else value).cast(pl.Int32).cast(pl.Date)
    if node.unit == "text":
        return value.cast(pl.Int8).replace_strict(dict(enumerate(VSA_SIGNALS)), default=None, return_dtype=pl.String)
    if node.is_condition or (node.unit == "count" and node.op == "summary" and not _is_of_counts(node)):
        return value.cast(pl.Int64)
    return value


def _part(summary: Node, figures: dict[Node, dict[str, str]]) -> pl.Expr:
    return pl.col(figures[replace(summary, detail="")][summary.detail])


def _is_of_counts(summary: Node) -> bool:
    """As `mean(count(change_pct > 0, 5))` is, which need not be whole."""
    return summary.name in ("mean", "median", "stdev") and not summary.detail


def _combined(node: Node, figures: dict[Node, dict[str, str]]) -> pl.Expr:
    if node.op == "summary":
        value = _part(node, figures)
        return value if node.is_condition else value.cast(pl.Float64)
    if node.means:
        return _combined(node.means, figures)
    return combine(node, [_combined(arg, figures) for arg in node.args])
