"""The dividend that is declared for a fiscal period, from those for the year, its halves or its quarters."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from cortex_market.company.frames import items_of
from cortex_market.company.periods import Period
from cortex_market.select.plans import Plan
from cortex_market.select.reported_periods import ends_of

Row = dict[str, Any]


def periods_asked(plan: Plan) -> list[Period]:
    """A look-up is of one period, of a year at most. Anything else goes year by year, or quarter by quarter."""
    first, last = ends_of(plan.select.period)
    before, end = 4 * first.year + (first.month - 1) // 3, 4 * last.year + (last.month + 2) // 3
    if plan.is_look_up and end - before <= 4:
        return [(before, end)]
    step = 4 if before % 4 == end % 4 == 0 and plan.select.bars != "quarter" else 1
    periods = [(each, each + step) for each in range(before, end, step)]
    return periods[-1:] if plan.is_look_up else periods


def declared_for(reports: pl.DataFrame, periods: Sequence[Period]) -> pl.DataFrame:
    """A row for each company and period that its dividends cover with no gap or overlap."""
    rows = []
    for own in reports.filter(pl.col("kind") == "declared_for").sort("first_day").partition_by("symbol"):
        told = [(_period_of(row), row) for row in own.to_dicts()]
        for before, last in periods:
            # A dividend for the year beside one for a part of it may be the whole or the rest.
            parts = [(each, row) for each, row in told if before <= each[0] and each[1] <= last]
            if [*(each[0] for each, _ in parts), last] == [before, *(each[1] for each, _ in parts)]:
                rows.append(_sum([row for _, row in parts]))
    return pl.DataFrame(rows, reports.schema)


def _period_of(row: Row) -> Period:
    return 4 * row["fiscal_year"] + (row["first_day"].month - 1) // 3, 4 * row["fiscal_year"] + row["fiscal_part"]


def _sum(parts: Sequence[Row]) -> Row:
    amounts = {item: [each[item] for each in parts] for item in items_of(["declared_for"])}
    newest = max(parts, key=lambda each: each["known_on"])
    return (
        parts[-1]
        | {item: None if None in own else round(sum(own), 8) for item, own in amounts.items()}
        | {"first_day": parts[0]["first_day"], "known_on": newest["known_on"], "is_estimate": newest["is_estimate"]}
        | {"source": ", ".join(sorted({name for each in parts for name in each["source"].split(", ")}))}
    )
