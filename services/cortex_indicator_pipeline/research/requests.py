"""Answering a Select or an Invest. Stocks are loaded a batch at a time, and computed in a thread."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import polars as pl
from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import Break
from cortex_contracts.queries import RunRequest, RunSelects
from cortex_contracts.queries.research import Results
from cortex_contracts.screens import Scope
from cortex_contracts.selects import Invest, Result, Select
from cortex_indicator_pipeline.company.fetching import fetch_missing, items_in
from cortex_indicator_pipeline.research.at_hand import at_hand
from cortex_indicator_pipeline.research.reported import from_reports
from cortex_indicator_pipeline.research.stocks import MOST_REFRESHED, Research, filter_for, symbols_of
from cortex_indicator_pipeline.store.breaks import BREAK
from cortex_indicator_pipeline.store.days import market_days
from cortex_indicator_pipeline.store.tables import load_period
from cortex_market.listing import code_of, known_symbol
from cortex_market.markets import market_of, markets
from cortex_market.measures import company_column, report_kinds
from cortex_market.select.figures import figures_of
from cortex_market.select.frames import Frames, Stock
from cortex_market.select.investing import invest
from cortex_market.select.loading import Extent, bars_within, covering, extent_of, extent_of_buying
from cortex_market.select.plans import Plan, plan_of
from cortex_market.select.reported import ways_to_read
from cortex_market.select.results import check_rows, result_of
from cortex_platform.database import Database

MOST_STOCKS, MOST_BARS = 5000, 15_000_000
BARS_AT_A_TIME = 200_000
_STOCKS = text(f"""
    SELECT stock_id, symbol, earliest.date, latest.date, coalesce(latest.shares, 1), basis = 'dividend_adjusted',
           (SELECT json_agg(found ORDER BY resumes_on) FROM (
                SELECT {BREAK} FROM data_issues WHERE stock_id = stocks.stock_id AND resumes_on <= :end) AS found)
    FROM stocks CROSS JOIN LATERAL (
        SELECT date FROM stock_ohlc WHERE stock_id = stocks.stock_id AND traded ORDER BY date LIMIT 1) AS earliest
    LEFT JOIN LATERAL (
        SELECT date, shares FROM stock_ohlc WHERE stock_id = stocks.stock_id AND traded AND date <= :end
        ORDER BY date DESC LIMIT 1) AS latest ON true
    WHERE stock_id = ANY(:ids) ORDER BY stock_id""")


@dataclass(frozen=True)
class _Chosen:
    stocks: list[Stock]
    """By id."""
    in_order: list[Stock]
    missing: list[str]
    empty: Frames
    """What the frames of all batches share."""


async def run_request(research: Research, query: RunRequest) -> Result:
    asked = query.request
    return await (_invest(research, asked) if isinstance(asked, Invest) else _select(research, asked))


async def run_selects(research: Research, query: RunSelects) -> Results:
    plans = await asyncio.to_thread(lambda: [_plan_of_one_stock(asked) for asked in query.selects])
    by_stock: dict[tuple[tuple[str, ...], dt.date | None], list[Plan]] = defaultdict(list)
    for plan in filter(None, plans):
        by_stock[plan.select.symbols, plan.select.known_by].append(plan)
    results: dict[Select, Result] = {}
    for own in by_stock.values():
        if wanted := own if query.waits else await at_hand(research, own):
            results |= await _of_one_stock(replace(research, waits=query.waits), wanted)
    return Results(results=tuple(results.get(asked) for asked in query.selects))


def _plan_of_one_stock(asked: Select) -> Plan | None:
    try:
        return plan_of(asked) if len(asked.symbols) == 1 and not asked.by else None
    except Refusal:
        return None


async def _of_one_stock(research: Research, plans: Sequence[Plan]) -> dict[Select, Result]:
    scope = plans[0].select
    known_by = _known_by(scope, scope.known_by)
    reported = {}
    for plan in (plan for plan in plans if any(map(company_column, plan.needs))):
        with suppress(Refusal):
            reported[plan.select] = await _select(research, plan.select)
    if not (plans := [plan for plan in plans if not any(map(company_column, plan.needs))]):
        return reported
    extent = covering([extent_of(plan, known_by) for plan in plans])
    chosen = await _choose(research, scope, known_by, extent)
    frames = await _with_bars(research.runtime.database, chosen.empty, chosen.stocks, extent)

    def result(plan: Plan) -> Result:
        return result_of(plan, chosen.in_order, [figures_of(plan, frames)], chosen.missing)

    return await asyncio.to_thread(lambda: reported | {plan.select: result(plan) for plan in plans})


async def _select(research: Research, asked: Select) -> Result:
    """A ratio such as the P/E is either published or computed from prices. The fuller and newer result is given."""
    plan, known_by = await asyncio.to_thread(plan_of, asked), _known_by(asked, asked.known_by)
    ways = await asyncio.to_thread(ways_to_read, plan)
    kinds = report_kinds(plan.needs) | {kind for way in ways for kind in way.kinds}
    if research.waits and kinds and 0 < len(asked.symbols) <= MOST_REFRESHED:
        await fetch_missing(research.runtime, symbols_of(asked), kinds, items_in(plan.needs))
    if ways and not ways[0].needs_prices:
        return await from_reports(research, plan, ways, known_by)
    results = [await _from_prices(research, plan, known_by)]
    results += [await from_reports(research, plan, ways, known_by)] if ways else []
    return max(results, key=_merit)


def _merit(result: Result) -> tuple[int, dt.date]:
    """That a company has no P/E, for a loss, is an answer too."""
    undefined = sum(each.cause == "undefined" for each in result.absences)
    told = undefined - sum(each.cause != "undefined" for each in result.absences) + bool(result.rows)
    return told, result.as_of or dt.date.min


async def _from_prices(research: Research, plan: Plan, known_by: dt.date) -> Result:
    asked, database = plan.select, research.runtime.database
    if asked.period.is_fiscal:
        raise Refusal("invalid", "A fiscal period is for what a company reports. For prices, give the days.")
    extent = extent_of(plan, known_by)
    chosen = await _choose(research, asked, known_by, extent)
    sizes = [bars_within(extent, stock) for stock in chosen.stocks]
    if len(sizes) > MOST_STOCKS or sum(sizes) > MOST_BARS:
        raise Refusal(
            "too_large",
            f"That is {len(sizes):,} stocks and about {sum(sizes):,} days' bars, and a query may read {MOST_STOCKS:,} "
            f"and {MOST_BARS:,}. Choose fewer stocks or a shorter period.",
        )
    is_every_row = not (asked.stocks_where or asked.by == "industry" or (asked.rank and asked.rank.limit))
    batches, parts = list(_batches(chosen.stocks, sizes)), []
    async with research.turn(is_long=len(batches) > 1):
        for batch in batches:
            frames = await _with_bars(database, chosen.empty, batch, extent)
            parts.append(await asyncio.to_thread(figures_of, plan, frames))
            if is_every_row and asked.by:
                check_rows(sum(len(part.table) for part in parts))
        return await asyncio.to_thread(result_of, plan, chosen.in_order, parts, chosen.missing)


async def _invest(research: Research, asked: Invest) -> Result:
    scope = Scope(symbols=asked.symbols)
    known_by = _known_by(scope, asked.known_by)
    extent = await asyncio.to_thread(extent_of_buying, asked, known_by)
    chosen = await _choose(research, scope, known_by, extent)
    frames = await _with_bars(research.runtime.database, chosen.empty, chosen.stocks, extent)
    return await asyncio.to_thread(invest, asked, frames, chosen.in_order, chosen.missing)


def _known_by(scope: Scope, asked: dt.date | None) -> dt.date:
    """No later than today, in whichever of the markets it is latest."""
    places = [market for symbol in symbols_of(scope) if (market := market_of(symbol))] or markets().values()
    return min(max(market.today(dt.datetime.now(dt.UTC)) for market in places), asked or dt.date.max)


async def _choose(research: Research, scope: Scope, known_by: dt.date, extent: Extent) -> _Chosen:
    database, named, fits = research.runtime.database, symbols_of(scope), filter_for(scope)
    others = {written: known_symbol(written) for written in extent.others}
    if research.waits:
        await research.refresh(dict.fromkeys((*named, *others.values())), known_by)
    stocks = await _described(database, await research.within(scope), known_by)
    by_code = {code_of(stock.symbol): stock for stock in stocks}
    in_order = [by_code[code] for code in dict.fromkeys(map(code_of, named)) if code in by_code] if named else stocks
    missing = [symbol for symbol in named if code_of(symbol) not in by_code and (fits(symbol) or not market_of(symbol))]

    empty = Frames([], pl.DataFrame(), known_by, (await market_days(database)).open)
    theirs = {}
    for written, symbol in others.items():
        found = await _described(database, await research.stored([symbol]), known_by)
        theirs[written] = await _with_bars(database, empty, found, replace(extent, needs=extent.others[written]))
    return _Chosen(stocks, in_order, missing, replace(empty, others=theirs))


async def _described(database: Database, ids: Mapping[int, str], known_by: dt.date) -> list[Stock]:
    rows = await database.run(_STOCKS, ids=list(ids), end=known_by)
    return [
        Stock(stock, symbol, first, last, shares, tuple(map(Break.model_validate, breaks or ())), holds_dividends)
        for stock, symbol, first, last, shares, holds_dividends, breaks in rows
    ]


async def _with_bars(database: Database, empty: Frames, stocks: Sequence[Stock], extent: Extent) -> Frames:
    days = await load_period(database, [stock.id for stock in stocks], extent.needs, extent.start, extent.end)
    return replace(empty, stocks=stocks, days=days)


def _batches(stocks: Sequence[Stock], sizes: Sequence[int]) -> Iterator[Sequence[Stock]]:
    """At least one, though it be empty."""
    start, bars = 0, 0
    for place, size in enumerate(sizes):
        if bars and bars + size > BARS_AT_A_TIME:
            yield stocks[start:place]
            start, bars = place, 0
        bars += size
    yield stocks[start:]
