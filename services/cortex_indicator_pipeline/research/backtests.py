"""Running a backtest on the stored bars. The work is done in a thread, in steps that are reported."""

import asyncio
import datetime as dt
from collections.abc import Mapping

import polars as pl
from sqlalchemy import text

from cortex_contracts.backtests import Backtest, BacktestResult, Caution, Sweep, Trial
from cortex_contracts.errors import Refusal
from cortex_contracts.events import Progress
from cortex_contracts.queries import RunBacktest
from cortex_indicator_pipeline.research.rule_tables import fetch_reports, named_in, table_for
from cortex_indicator_pipeline.research.stocks import Research, symbols_of
from cortex_indicator_pipeline.store.breaks import explained_by, latest_breaks
from cortex_indicator_pipeline.store.tables import load_period
from cortex_market.listing import code_of
from cortex_market.research import sweeps
from cortex_market.research.backtesting import BAR_NEEDS, rules_of, run_batch, summarise
from cortex_market.research.series import no_prices, unbroken
from cortex_market.rules.tree import Node, needs_of

STOCKS_AT_A_TIME = 256
"""The day-by-day loop runs once for each batch. More than this gains little speed, and costs memory."""
_FAULTS = text("""
    SELECT bool_or(EXISTS (
               SELECT FROM data_issues WHERE stock_id = stocks.stock_id AND date BETWEEN :start AND :end
               AND NOT repaired AND resumes_on IS NULL AND kind IN ('unexplained_jump', 'impossible_bar')
           )) AS suspect_prices,
           bool_or(source = 'file' AND basis <> 'dividend_adjusted' AND NOT EXISTS (
               SELECT FROM corporate_actions WHERE code = stocks.code AND cash > 0 AND date <= :end)) AS no_dividends
    FROM stocks WHERE stock_id = ANY(:ids)""")


async def run_backtest(research: Research, query: RunBacktest) -> BacktestResult:
    test, named = query.backtest, symbols_of(query.backtest)
    variants = sweeps.variants(test)
    rules = [rule for _, variant in variants for rule in rules_of(variant)]
    await research.refresh([*named, *named_in(*rules)], test.as_of)
    await fetch_reports(research, named, *rules)
    stocks = await research.within(test)
    if not stocks:
        raise no_prices(named[:10])
    if test.sweep and len(stocks) > sweeps.MOST_STOCKS:
        raise Refusal("invalid", f"A sweep takes at most {sweeps.MOST_STOCKS} stocks.")

    database = research.runtime.database
    period = {"start": test.start or dt.date.min, "end": test.as_of or dt.date.max}
    faults = (await database.run(_FAULTS, ids=list(stocks), **period)).mappings().one()
    cautions: list[Caution] = [name for name in ("no_dividends", "suspect_prices") if faults[name]]
    breaks = await latest_breaks(database, stocks.values(), test.start, test.as_of)
    with explained_by(breaks):
        if test.sweep:
            table = await _load(research, sorted(stocks), rules, test)
            result = await _sweep(research, query, unbroken(table), stocks, variants)
        else:
            result = await _in_batches(research, query, stocks, rules)
    found = {"missing": _missing(named, result), "cautions": (*result.cautions, *cautions), "breaks": breaks}
    return result.model_copy(update=found)


async def _in_batches(
    research: Research, query: RunBacktest, stocks: Mapping[int, str], rules: list[Node]
) -> BacktestResult:
    test, ids, batches = query.backtest, sorted(stocks), []
    for start in range(0, len(ids), STOCKS_AT_A_TIME):
        await _report(research, query, start, len(ids))
        own = {stock: stocks[stock] for stock in ids[start : start + STOCKS_AT_A_TIME]}
        table = await _load(research, list(own), rules, test)
        batches.append(await asyncio.to_thread(run_batch, table, own, test))
    return await asyncio.to_thread(summarise, list(filter(None, batches)), test)


async def _load(research: Research, ids: list[int], rules: list[Node], test: Backtest) -> pl.DataFrame:
    days = await load_period(research.runtime.database, ids, BAR_NEEDS | needs_of(*rules), test.start, test.as_of)
    return await table_for(research, days, rules, test.as_of)


def _missing(named: list[str], result: BacktestResult) -> tuple[str, ...]:
    tested = {code_of(stock.symbol) for stock in result.stocks}
    return tuple(symbol for symbol in named if code_of(symbol) not in tested)


async def _sweep(
    research: Research,
    query: RunBacktest,
    table: pl.DataFrame,
    stocks: Mapping[int, str],
    variants: list[tuple[dict[str, float], Backtest]],
) -> BacktestResult:
    def run(bars: pl.DataFrame, test: Backtest) -> BacktestResult:
        return summarise(list(filter(None, [run_batch(bars, stocks, test)])), test)

    cut = sweeps.last_training_day(table, query.backtest.start)
    earlier, later, trials = table.filter(pl.col("date") <= cut), {"start": cut + dt.timedelta(days=1)}, []
    for done, (values, test) in enumerate(variants):
        await _report(research, query, done, len(variants))
        trained = await asyncio.to_thread(run, earlier, test)
        unseen = await asyncio.to_thread(run, table, test.model_copy(update=later))
        returns = {"in_sample": trained.strategy.total_return, "out_of_sample": unseen.strategy.total_return}
        trials.append((Trial(values=values, **returns), unseen))
    trials.sort(key=lambda pair: -pair[0].in_sample)
    sweep = Sweep(trained_from=trained.start, trained_to=cut, trials=[trial for trial, _ in trials])
    return trials[0][1].model_copy(update={"sweep": sweep})


async def _report(research: Research, query: RunBacktest, done: int, total: int) -> None:
    if query.request_id and total > 1:
        await research.runtime.bus.report(Progress(request_id=query.request_id, stage="data", done=done, total=total))
