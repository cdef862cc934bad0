"""Screening: a rule on each stock's latest bar."""

import asyncio
import datetime as dt
from collections.abc import Mapping
from functools import partial
from typing import Any

import polars as pl

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import Break
from cortex_contracts.queries import RunScreen
from cortex_contracts.screens import Bars, ScreenResult
from cortex_indicator_pipeline.company.columns import MOST_ROWS_KEPT
from cortex_indicator_pipeline.company.scanning import A_MARKET
from cortex_indicator_pipeline.journal.reading import held_within
from cortex_indicator_pipeline.research.rule_tables import fetch_reports, named_in, table_for
from cortex_indicator_pipeline.research.stocks import Research, filter_for, symbols_of
from cortex_indicator_pipeline.store.breaks import latest_breaks
from cortex_indicator_pipeline.store.tables import load_latest
from cortex_market.company.known import new_reports_in
from cortex_market.indicators.columns import VSA_SIGNALS
from cortex_market.listing import code_of, name_of
from cortex_market.measures import company_column
from cortex_market.research.series import market
from cortex_market.rules.expressions import expression
from cortex_market.rules.long_bars import daily_needs
from cortex_market.rules.syntax import parse_rule, parse_value
from cortex_market.rules.tree import Node, needs_of

MOST_COLUMNS = 8
ROWS_AT_A_TIME = 300_000
USUAL_HISTORY = 3000
"""Bars, for sizing a batch of stocks whose whole history is read."""
LONGEST_COLUMN = 240
"""The most bars that a stored column needs before it has a value."""
_ALWAYS = ("close", "change_pct", "volume")
_DAY = pl.col("date").to_physical()
_IS_CURRENT = ((_DAY.quantile(0.5, "higher") <= _DAY) & (_DAY.max() - 7 <= _DAY)).over("market")
"""Not only the newest day: a question may have refreshed a few stocks before the sync of the rest."""


async def run_screen(research: Research, query: RunScreen) -> ScreenResult:
    asked, rule = query.screen, parse_rule(query.screen.rule)
    if asked.portfolio:
        if not (held := await held_within(research, query.owner or "", asked.portfolio, asked)):
            raise Refusal("not_found", "The portfolio holds no such stock.")
        asked = asked.model_copy(update={"symbols": held})
    shown = shown_for(rule) | {"sort": parse_value(asked.sort)}
    await research.refresh([*symbols_of(asked), *named_in(rule, shown["sort"])], asked.as_of)
    await fetch_reports(research, symbols_of(asked), rule, shown["sort"])
    stocks, fits = await research.within(asked), filter_for(asked)
    rows = await on_last_bars(research, stocks, {**shown, "holds": rule}, asked.as_of, asked.bars)
    if asked.min_turnover:
        daily = await on_last_bars(research, stocks, {"liquidity": parse_value("close * vol_ma_20")}, asked.as_of)
        rows = rows.join(daily.select("stock", "liquidity"), on="stock")
    fresh, priced = rows.filter(_IS_CURRENT), set(map(code_of, rows["symbol"])) if asked.symbols else set()
    tried = fresh.filter(pl.col("liquidity") >= asked.min_turnover) if asked.min_turnover else fresh
    matches = tried.filter("holds").sort("sort", "symbol", descending=[not asked.ascending, False], nulls_last=True)
    return ScreenResult(
        rule=asked.rule,
        as_of=fresh["date"].max(),
        universe=len(tried),
        stale=len(rows) - len(fresh),
        missing=[symbol for symbol in symbols_of(asked) if fits(symbol) and code_of(symbol) not in priced],
        illiquid=len(fresh) - len(tried),
        unknown=tried["holds"].null_count(),
        matched=len(matches),
        matches=as_matches(matches.head(asked.limit), shown),
        breaks=await breaks_behind(research, rule, tried, asked.bars),
    )


def shown_for(rule: Node) -> dict[str, Node]:
    """The values that are given with each match. With a new report come its main figures."""
    news = (f"{name}_{kind}" for kind in new_reports_in(rule.needs).values() for name in _main_figures(kind))
    shown = {name: parse_value(name) for name in _ALWAYS} | rule.labelled | {name: parse_value(name) for name in news}
    return dict(list(shown.items())[: len(_ALWAYS) + MOST_COLUMNS])


def _main_figures(kind: str) -> tuple[str, ...]:
    return ("revenue", "revenue_growth") if kind == "month" else ("revenue", "revenue_growth", "eps")


def as_matches(rows: pl.DataFrame, shown: Mapping[str, Node]) -> list[dict[str, Any]]:
    cells = (
        pl.col(name).cast(pl.Int32).cast(pl.Date).cast(pl.String) if node.unit == "date" else pl.col(name).round(6)
        for name, node in shown.items()
    )
    listed = rows.select("symbol", pl.col("date").cast(pl.String), *cells)
    if "vsa_signal" in listed.columns:
        listed = listed.with_columns(pl.col("vsa_signal").cast(pl.Int8).replace_strict(dict(enumerate(VSA_SIGNALS))))
    return [
        {"symbol": row["symbol"], "name": name_of(row["symbol"]), "currency": market(row["symbol"]).currency} | row
        for row in listed.to_dicts()
    ]


async def breaks_behind(research: Research, rule: Node, rows: pl.DataFrame, bars: Bars) -> tuple[Break, ...]:
    """Of the last bars for which `holds` is not known, the breaks that are near enough to be the cause."""
    unknown = rows.filter(pl.col("holds").is_null())
    if unknown.is_empty():
        return ()
    weeks = (max(daily_needs(rule.needs, bars).values()) + LONGEST_COLUMN) / 4.5  # a week has fewer than five bars
    start, end = min(unknown["date"]) - dt.timedelta(weeks=weeks), max(unknown["date"])
    return await latest_breaks(research.runtime.database, unknown["symbol"], start, end)


async def on_last_bars(
    research: Research, stocks: Mapping[int, str], values: Mapping[str, Node], as_of: dt.date | None, bars: Bars = "day"
) -> pl.DataFrame:
    """A row for each stock, with `symbol`, `market`, `date` and the values."""
    needs, ids, parts = daily_needs(needs_of(*values.values()), bars), list(stocks), []
    size = max(ROWS_AT_A_TIME // min(max(needs.values()) + 1, USUAL_HISTORY), 1)
    computed = {name: expression(node) for name, node in values.items()}
    is_last = (pl.col("stock").shift(-1) != pl.col("stock")).fill_null(True)
    for start in range(0, max(len(ids), 1), size):
        batch = tuple(ids[start : start + size])
        load = partial(load_latest, research.runtime.database, batch, needs, as_of)
        days = await load()
        is_kept = len(days) <= MOST_ROWS_KEPT and any(map(company_column, needs))
        if is_kept and as_of is None and len(batch) >= A_MARKET:
            research.rehearsals.add((batch, *needs.items()), load)
        table = await table_for(research, days, list(values.values()), as_of, bars)
        parts.append((await asyncio.to_thread(table.select, "stock", "date", **computed)).filter(is_last))
    rows = pl.concat(parts)
    symbols = [stocks[stock] for stock in rows["stock"].to_list()]
    return rows.with_columns(
        symbol=pl.Series(symbols, dtype=pl.String), market=pl.Series([market(s).code for s in symbols], dtype=pl.String)
    )
