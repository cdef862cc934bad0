"""Reports as a table."""

from collections.abc import Collection, Iterable
from typing import Any

import polars as pl

from cortex_market.company.reports import Kind, Report
from cortex_market.measures import stored_columns

ABOUT: dict[str, Any] = {
    "symbol": pl.String, "kind": pl.String, "first_day": pl.Date, "last_day": pl.Date, "known_on": pl.Date,
    "is_estimate": pl.Boolean, "currency": pl.String, "source": pl.String, "fiscal_year": pl.Int32,
    "fiscal_part": pl.Int32,
}  # fmt: skip
"""The columns before the figures."""


def items_of(kinds: Collection[Kind]) -> list[str]:
    """The figures that reports of these kinds may have."""
    return list(dict.fromkeys(each.span_of or each.id for each in stored_columns().values() if each.report in kinds))


def frame_of(reports: Iterable[Report], kinds: Collection[Kind]) -> pl.DataFrame:
    """Those of these kinds, by symbol, kind, last day and the day known."""
    rows = [
        {name: getattr(each, name) for name in ABOUT} | dict(each.figures) for each in reports if each.kind in kinds
    ]
    schema = ABOUT | dict.fromkeys(items_of(kinds), pl.Float64)
    return pl.DataFrame(rows, schema).sort("symbol", "kind", "last_day", "known_on")
