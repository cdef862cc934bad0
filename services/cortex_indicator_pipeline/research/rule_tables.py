"""From the days that were loaded to the table that a rule is computed on."""

import asyncio
import datetime as dt
from collections.abc import Iterable, Sequence

import polars as pl

from cortex_contracts.selects import Bars
from cortex_indicator_pipeline.company.fetching import fetch_missing, items_in
from cortex_indicator_pipeline.research.stocks import Research
from cortex_indicator_pipeline.store.tables import load_period
from cortex_market.company.reports import Kind
from cortex_market.listing import known_symbol
from cortex_market.measures import report_kinds
from cortex_market.research.series import no_prices
from cortex_market.rules.long_bars import daily_needs, lengthened
from cortex_market.rules.others import with_others
from cortex_market.rules.tree import Node, needs_of, others_in


def named_in(*nodes: Node) -> list[str]:
    """The other stocks that rules read."""
    return list(dict.fromkeys(known_symbol(node.symbol) for node in others_in(*nodes)))


def kinds_in(*nodes: Node) -> set[Kind]:
    """Of the reports that rules read, of their own stock or of another."""
    needs = needs_of(*nodes, *(node.args[0] for node in others_in(*nodes)))
    return report_kinds(needs)


async def fetch_reports(research: Research, symbols: Iterable[str], *nodes: Node) -> None:
    """What rules read of a few named companies is downloaded if it is missing. A market is left to the sync."""
    items = items_in(needs_of(*nodes, *(node.args[0] for node in others_in(*nodes))))
    await fetch_missing(research.runtime, list(dict.fromkeys([*symbols, *named_in(*nodes)])), kinds_in(*nodes), items)


async def table_for(
    research: Research, days: pl.DataFrame, nodes: Sequence[Node], end: dt.date | None, bars: Bars = "day"
) -> pl.DataFrame:
    """In bars of this length, with the values of any other stocks that the rules name."""
    wanted, others = others_in(*nodes), {}
    if bars == "day" and not wanted:
        return days
    for written in dict.fromkeys(node.symbol for node in wanted):
        if not (ids := list(await research.stored([known_symbol(written)]))):
            raise no_prices([written])
        needs = daily_needs(needs_of(*(node.args[0] for node in wanted if node.symbol == written)), bars)
        start = min(days["date"].bottom_k(1), default=end)
        others[written] = await load_period(research.runtime.database, ids, needs, start, end)
    return await asyncio.to_thread(lambda: with_others(lengthened(days, bars, needs_of(*nodes)), wanted, others, bars))
