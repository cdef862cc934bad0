"""From a tree to a polars expression over a table of bars.

The table holds one stock after another, oldest bar first, with `stock`, `date`, `shares` and `bar`, which counts from
0 in each stock and again after each break. Each row is in its own day's terms, so an earlier value is rescaled to the
day that looks back at it. A table that `is_adjusted` is all in one day's terms, and needs no rescaling.
"""

import operator
from collections.abc import Sequence
from functools import lru_cache, reduce

import polars as pl

from cortex_market.rules.records import record
from cortex_market.rules.tree import CALENDAR_REACH, COMPARISONS, Node

LEVEL = 1e-10
"""Values this close, relative to their size or to 1, are equal: binary error must not break a tie or make a move."""
STRETCH = (pl.col("bar") == 0).cum_sum()
"""Numbers the runs of bars that no break and no change of stock interrupts."""
UNITS = {"week": "1w", "month": "1mo", "quarter": "1q", "year": "1y"}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ZERO, _UNKNOWN = pl.lit(0, pl.Float64), pl.lit(None, pl.Float64)
"""A literal that has its type spares polars a cast in every query."""
_MIRRORED = str.maketrans("<>", "><")
_DAY, _DAYS_IN_52_WEEKS = pl.col("date").cast(pl.Int64), 364


@lru_cache(maxsize=1024)
def expression(node: Node, is_adjusted: bool = False) -> pl.Expr:
    """Null where the data cannot tell."""
    if node.means:
        return expression(node.means, is_adjusted)
    if node.op in ("column", "of"):
        return pl.col(column_of(node))
    args = [expression(arg, is_adjusted) for arg in node.args]
    if not (node.reach or node.window):
        return combine(node, args)
    scale = None if is_adjusted else _scale(node.args[0])
    value = args[0] if scale is None else args[0] * scale
    if node.op == "forward":
        bars = int(node.value)
        return pl.when(pl.col("bar").shift(-bars) == pl.col("bar") + bars).then(100 * (value.shift(-bars) / value - 1))
    value = _by_calendar(node.op, value, is_adjusted) if node.op in CALENDAR_REACH else _look_back(node, value)
    return value if scale is None else value / scale


def combine(node: Node, args: Sequence[pl.Expr]) -> pl.Expr:
    """A step that reads no other row."""
    if node.op in COMPARISONS:
        return _compare(node, *args)
    if node.op in _ARITHMETIC:
        result: pl.Expr = _ARITHMETIC[node.op](*args)
        return result
    match node.op:
        case "number":
            return pl.lit(node.value, pl.Float64)
        case "and" | "or":
            return reduce(operator.and_ if node.op == "and" else operator.or_, args)
        case "not":
            return ~args[0]
        case "/":
            return pl.when(args[1] != _ZERO).then(args[0] / args[1]).otherwise(_UNKNOWN)
        case "over":  # a ratio to a loss, or to nothing, means nothing
            return pl.when(args[1] > _ZERO).then(args[0] / args[1]).otherwise(_UNKNOWN)
        case "either":
            return pl.coalesce(args)
        case "abs":
            return args[0].abs()
        case "unless":
            return pl.when(args[1] == _ZERO).then(args[0]).otherwise(_UNKNOWN)
        case "larger":
            return pl.when(args[0] < args[1]).then(args[1]).when(args[1].is_not_null()).then(args[0])
        case "strength":  # from the average move and its average size; 50 when nothing moved
            return (50 + 50 * args[0] / args[1]).fill_nan(50)
        case "weekday_of":
            return args[0].dt.weekday().cast(pl.Float64)
    assert node.op == "month_of"
    return args[0].dt.month().cast(pl.Float64)


def column_of(node: Node) -> str:
    """Another stock's value is a column that is joined on before the rest is computed."""
    return node.name or repr(node)


def shares_of(symbol: str) -> str:
    return f"shares of {symbol}" if symbol else "shares"


def holds(node: Node) -> pl.Expr:
    return expression(node).fill_null(False)


def is_defined(node: Node, outcome: bool = True) -> pl.Expr:
    """Whether there is the data for a condition to hold, or else to fail. An `and` needs all its parts to hold."""
    if node.means:
        return is_defined(node.means, outcome)
    if node.op == "not":
        return is_defined(node.args[0], not outcome)
    if node.op in ("and", "or"):
        needs_all = (node.op == "and") == outcome
        return reduce(operator.and_ if needs_all else operator.or_, (is_defined(arg, outcome) for arg in node.args))
    return expression(node).is_not_null()


def _compare(node: Node, left: pl.Expr, right: pl.Expr) -> pl.Expr:
    """The simpler side is widened by the slack, so that the other is computed once."""
    op, simpler = node.op, node.args[1]
    if node.args[0].size < node.args[1].size:
        op, simpler, left, right = op.translate(_MIRRORED), node.args[0], right, left
    slack = max(abs(simpler.value), 1) * LEVEL if simpler.op == "number" else right.abs().clip(1) * LEVEL
    return {
        "<": left < right - slack,
        "<=": left <= right + slack,
        ">": left > right + slack,
        ">=": left >= right - slack,
        "==": (left - right).abs() <= slack,
        "!=": (left - right).abs() > slack,
    }[op]


def _scale(node: Node) -> pl.Expr | None:
    """What makes the node's values on different days comparable."""
    scale = None
    for symbol, power in node.powers.items():
        shares = pl.col(shares_of(symbol))
        factor = shares if power == 1 else 1 / shares if power == -1 else shares**power
        scale = factor if scale is None else scale * factor
    return scale


def _look_back(node: Node, value: pl.Expr) -> pl.Expr:
    """A window that would reach into the stock before, or across a break, is blanked: grouping is much slower."""
    bars = int(node.value)
    match node.op:
        case "ema":
            return value.ewm_mean(span=bars, adjust=False, min_samples=bars).over(STRETCH)
        case "wilder":  # of moves, of which bar 0 has none; it starts from the mean of the first ones
            seeded = (
                pl.when(pl.col("bar") > bars).then(value).when(pl.col("bar") == bars).then(value.rolling_mean(bars))
            )
            return seeded.ewm_mean(alpha=1 / bars, adjust=False).over(STRETCH)
        case "ago":
            value = value.shift(bars)
        case "sma":
            value = value.rolling_mean(bars)
        case "highest":
            value = value.rolling_max(bars)
        case "percentile":
            value = 100 * value.rolling_rank(bars, method="max").cast(pl.Float64) / bars
        case "lowest":
            value = value.rolling_min(bars)
        case _:
            value = value.cast(pl.Float64).rolling_sum(bars)
    return pl.when(pl.col("bar") >= pl.lit(node.reach, pl.Int64)).then(value)


def _by_calendar(op: str, value: pl.Expr, is_adjusted: bool) -> pl.Expr:
    which, _, span = op.partition("_")
    if which == "before":
        unit = pl.col("date").dt.truncate(UNITS[span])
        opens = (pl.col("bar") == 0) | (unit != unit.shift(1))
        opening_row = pl.when(opens).then(pl.int_range(pl.len())).forward_fill()
        return pl.when(pl.col("bar") > 0).then(value.shift(1)).gather(opening_row)
    if span == "52w":
        apart = STRETCH.cast(pl.Int64) * 10**7 + _DAY  # no window reaches from one stretch into another
        rolling = value.rolling_max_by if which == "highest" else value.rolling_min_by
        first_day = pl.when(pl.col("bar") == 0).then(_DAY).forward_fill()
        return pl.when(first_day <= _DAY - _DAYS_IN_52_WEEKS).then(rolling(apart, f"{_DAYS_IN_52_WEEKS}i"))
    shares = 1 if is_adjusted else pl.col("shares")
    return record(value, is_high=which == "highest", shares=shares).over("stock")
