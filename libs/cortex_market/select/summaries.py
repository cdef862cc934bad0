"""Each summary as polars expressions over the bars of one row of a result."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import polars as pl

from cortex_contracts.selects import Bars
from cortex_market.rules.expressions import LEVEL
from cortex_market.rules.records import record

BARS_A_YEAR: dict[Bars, int] = {"day": 252, "week": 52, "month": 12, "quarter": 4, "year": 1}
FEWEST_FOR_VOLATILITY, FEWEST_PAIRS, FEWEST_DAYS_TO_ANNUALISE = 3, 10, 360
_DATE, _CLOSE = pl.col("date"), pl.col("close")

_IS_OWN_BASE = pl.col("is_own_base")
BASES = [
    pl.when(_IS_OWN_BASE).then(_CLOSE).otherwise(_CLOSE.shift(1)).alias("base close"),
    pl.when(_IS_OWN_BASE).then(_DATE).otherwise(_DATE.shift(1)).alias("base day"),
]
"""Where each bar's return starts."""
DIVIDENDS = [pl.col("reinvested"), ((pl.col("reinvested") > 1) & ~_IS_OWN_BASE).alias("is paid")]
"""What a return with dividends reads besides. One that is paid on the day it starts from does not count."""


@dataclass(frozen=True)
class Summary:
    parts: dict[str, pl.Expr]
    """By detail. "" is its own value."""
    along_rows: list[list[pl.Expr]] = field(default_factory=list)
    """Columns that the parts read, in the steps in which they are added to the chosen bars."""


@dataclass(frozen=True)
class Setting:
    key: str
    """For naming its own columns."""
    groups: list[str]
    """The columns that tell one row's bars from another's."""
    bars: Bars
    began: pl.Expr
    is_contiguous: bool


def summary_of(name: str, inputs: list[pl.Expr], setting: Setting) -> Summary:
    return _SUMMARIES[name](name, setting, *inputs)


def is_sure(name: str, price: pl.Expr) -> pl.Expr:
    """Whether a highest or lowest price stands, whatever the breaks among its bars hide."""
    return record(price, is_high=name == "highest").last().is_not_null()


def _end(name: str, _: Setting, value: pl.Expr) -> Summary:
    pick = pl.Expr.last if name == "last" else pl.Expr.first
    return Summary({"": pick(value), "day": pick(_DATE)})


def _extreme(name: str, setting: Setting, value: pl.Expr) -> Summary:
    """The day is sought along the rows: within the groups, polars takes twice as long for a market."""
    best, key = value.max() if name == "highest" else value.min(), f"{setting.key} is best"
    slack = pl.lit(LEVEL, pl.Float64) * (best.abs() + pl.lit(1, pl.Float64))
    limit = (best - slack if name == "highest" else best + slack).over(setting.groups)
    is_best = value >= limit if name == "highest" else value <= limit
    return Summary({"": best, "day": _DATE.filter(pl.col(key)).first()}, [[is_best.alias(key)]])


def _earliest(holds: pl.Expr) -> pl.Expr:
    """Not by `arg_max` of the values, which may take any of several equal ones."""
    return pl.when(holds).then(_DATE).min()


def _statistic(name: str, _: Setting, value: pl.Expr) -> Summary:
    total = pl.when(value.count() > 0).then(value.sum())
    found = {"mean": value.mean(), "median": value.median(), "stdev": value.std(), "sum": total}
    return Summary({"": found[name], "count": value.count()})


def _tally(name: str, _: Setting, holds: pl.Expr) -> Summary:
    parts = {"count": pl.when(holds.count() > 0).then(holds.sum()), "of": holds.count(), "share": 100 * holds.mean()}
    return Summary(parts | {"": parts[name]})


def _day(name: str, _: Setting, holds: pl.Expr) -> Summary:
    pick = pl.Expr.last if name == "last_day" else pl.Expr.first
    return Summary({"": pick(_DATE.filter(holds)), "close": pick(_CLOSE.filter(holds))})


def _run(name: str, setting: Setting, holds: pl.Expr) -> Summary:
    """A bar on which the condition is unknown ends a run."""
    so_far, run = holds.fill_null(False).cum_sum(), pl.col(f"{setting.key} run")
    length = run.max() if name == "longest_run" else run.last()
    last_day = (
        _earliest((run == length) & (run > 0)) if name == "longest_run" else pl.when(length > 0).then(_DATE.last())
    )
    value = length if name == "longest_run" else pl.when(holds.last().is_not_null()).then(length)
    first_day, last_failed = (
        pl.when(run == 1, last_day >= _DATE).then(setting.began).max(),
        pl.when(~holds).then(_DATE).max(),
    )
    return Summary(
        {"": value, "first_day": first_day, "last_day": last_day, "last_failed": last_failed},
        [
            [
                (so_far - pl.when(holds).then(0).otherwise(so_far).cum_max())
                .over(setting.groups)
                .alias(f"{setting.key} run")
            ]
        ],
    )


def _return(name: str, setting: Setting) -> Summary:
    """Bars that do not follow one another are compounded."""
    base, since = pl.col("base close").first(), pl.col("base day").first()
    growth, change = _CLOSE.last() / base, _CLOSE.last() - base
    if not setting.is_contiguous:
        growth, change = (_CLOSE / pl.col("base close")).product(), (_CLOSE - pl.col("base close")).sum()
    days, reinvested = (_DATE.last() - since).dt.total_days(), pl.col("reinvested")
    paid = reinvested.filter(pl.col("is paid")).product()
    value = pl.when(_DATE.last() > since).then(100 * (growth - 1))
    if name == "cagr":
        value = pl.when(days >= FEWEST_DAYS_TO_ANNUALISE).then(100 * (growth ** (365.25 / days) - 1))
    return Summary(
        {
            "": value,
            "from_day": since,
            "from_close": base,
            "to_day": _DATE.last(),
            "to_close": _CLOSE.last(),
            "change": pl.when(_DATE.last() > since).then(change),
            "with_dividends": pl.when(pl.col("is paid").any()).then(100 * (growth * paid - 1)),
        }
    )


def _volatility(_: str, setting: Setting, change: pl.Expr) -> Summary:
    yearly = change.std() * math.sqrt(BARS_A_YEAR[setting.bars])
    return Summary({"": pl.when(change.count() >= FEWEST_FOR_VOLATILITY).then(yearly), "count": change.count()})


def _drawdown(_: str, setting: Setting) -> Summary:
    """Its recoveries lie beyond the row's bars, and are found from `trough` and `peak_close` afterwards."""
    top, kept, is_trough = (pl.col(f"{setting.key} {name}") for name in ("top", "kept", "is trough"))
    highest = _CLOSE.cum_max().over(setting.groups)
    is_deepest = (kept <= kept.min().over(setting.groups) + LEVEL) & (kept < 1 - LEVEL)
    steps = [{"top": highest}, {"kept": _CLOSE / top}, {"is trough": is_deepest}]
    peak_close = top.filter(is_trough).first()
    parts = {"peak": _earliest(top >= peak_close * (1 - LEVEL)), "peak_close": peak_close}
    parts |= {"trough": _DATE.filter(is_trough).first(), "trough_close": _CLOSE.filter(is_trough).first()}
    along_rows = [[column.alias(f"{setting.key} {name}") for name, column in step.items()] for step in steps]
    return Summary({"": 100 * (kept.min() - 1), **parts}, along_rows)


def _together(name: str, _: Setting, own: pl.Expr, other: pl.Expr) -> Summary:
    are_known = own.is_not_null() & other.is_not_null()
    own, other, count = own.filter(are_known), other.filter(are_known), are_known.sum()
    value = pl.corr(own, other) if name == "correlation" else pl.cov(own, other) / other.var()
    return Summary({"": pl.when(count >= FEWEST_PAIRS, value.is_finite()).then(value), "count": count})


_SUMMARIES: dict[str, Callable[..., Summary]] = {
    **dict.fromkeys(("first", "last"), _end),
    **dict.fromkeys(("highest", "lowest"), _extreme),
    **dict.fromkeys(("mean", "median", "sum", "stdev"), _statistic),
    **dict.fromkeys(("count", "share"), _tally),
    **dict.fromkeys(("first_day", "last_day"), _day),
    **dict.fromkeys(("longest_run", "current_run"), _run),
    **dict.fromkeys(("return", "cagr"), _return),
    **dict.fromkeys(("correlation", "beta"), _together),
    "volatility": _volatility,
    "drawdown": _drawdown,
}
