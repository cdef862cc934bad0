"""A whole-market screen that mixes prices and companies' figures, against one on prices alone."""

import argparse
import asyncio
import datetime as dt
import statistics
import tempfile
from functools import partial
from pathlib import Path

import uvloop
from sqlalchemy import text

from benchmarks.screening import milliseconds
from benchmarks.storing import EVERY_DAY, deliver
from cortex_cli.launcher import load_service
from cortex_contracts.queries import RunScreen
from cortex_contracts.screens import Screen
from cortex_indicator_pipeline.company.store import keep_reply
from cortex_indicator_pipeline.research.rehearsing import QUIET_SECONDS
from cortex_indicator_pipeline.sync.job import Job
from cortex_indicator_pipeline.sync.updating import update_series
from cortex_market.calendars import trading_days
from cortex_market.company.frames import items_of
from cortex_market.company.replies import Reply
from cortex_market.company.reports import Report
from cortex_market.markets import markets
from cortex_platform.local.servers import with_servers
from cortex_platform.service import running
from cortex_platform.settings import load_settings

ON_PRICES = "close > ma_60"
MIXED = "close > ma_60 and pe < 15 and running(revenue_growth_month > 20, 3)"
PERIODS = {"month": ("1 month", 11), "quarter": ("3 months", 46), "ttm": ("3 months", 46), "year": ("1 year", 91)}
"""Each kind's length, and the days until it is known."""
VALUED_DAYS = 250
ROUNDS = 10
"""Each has two days' syncs."""
PUBLISHED = ("published_pe", "published_pb", "published_yield")

_FIGURES = """(
    SELECT jsonb_object_agg(item, 5 + abs(hashtext(concat(code, day, item)) % 2000) / 100.0)
    FROM unnest(CAST(:items AS text[])) AS item)"""
_REPORTS = f"""
    INSERT INTO company_reports
    SELECT code, :kind, day, day, day + CAST(:delay AS integer), false, 'TWD', 'made up', NULL, NULL, NULL, {_FIGURES}
    FROM stocks, ({{days}}) AS days (day)"""
_OF_PERIODS = _REPORTS.format(
    days="""SELECT CAST(generate_series(timestamp '2020-01-01', '2026-01-01', CAST(CAST(:step AS text) AS interval))
            AS date) - 1"""
)
_OF_DAYS = _REPORTS.format(days="SELECT unnest(CAST(:days AS date[]))")
# Every stock pays each year, and one in ten also pays in shares.
_ACTIONS = """
    INSERT INTO corporate_actions
    SELECT code, 'exchange', make_date(year, 7, 1), kind, ratio, cash, NULL
    FROM stocks, generate_series(2020, 2025) AS year,
         (VALUES ('cash_dividend', 1, 0.1), ('stock_dividend', 1.02, 0)) AS paid (kind, ratio, cash)
    WHERE cash > 0 OR stock_id % 10 = 0"""
_KINDS = "INSERT INTO report_kinds SELECT DISTINCT kind, now() FROM company_reports"
_ALL_CHANGED = text("UPDATE report_kinds SET changed_at = clock_timestamp()")


async def measure(folder: Path, symbols: int, bars: int) -> None:
    sessions = trading_days(markets()["TW"], dt.date(2025, 12, 31))
    assert sessions is not None
    async with (
        with_servers(load_settings(home=folder, database_url=None, nats_url=None, schedule=False)) as settings,
        running(load_service("indicator-pipeline"), settings) as (runtime, _),
    ):
        database, days = runtime.database, [dt.date.fromordinal(day) for day in sessions[-bars:]]
        fetched = text("INSERT INTO fetched_reports SELECT 'TWSE', 'quotes', unnest(CAST(:days AS date[])), 0")
        await database.run(fetched, days=days)
        names = [f"{100_000 + number}.TW" for number in range(symbols)]
        await deliver(runtime, symbols, sessions[-bars:], slice(bars - 2 * ROUNDS))
        await update_series(Job(runtime), names, EVERY_DAY)
        for kind in ("month", "quarter", "ttm", "year"):
            step, delay = PERIODS[kind]
            await database.run(text(_OF_PERIODS), kind=kind, items=items_of([kind]), step=step, delay=delay)
        await database.run(
            text(_OF_DAYS), kind="valuation", items=PUBLISHED, days=days[-VALUED_DAYS : -2 * ROUNDS], delay=0
        )
        for statement in (_ACTIONS, _KINDS, "VACUUM ANALYZE"):
            await database.run(text(statement))

        async def sync(bar: int) -> None:
            await deliver(runtime, symbols, sessions[-bars:], slice(bar, bar + 1))
            await update_series(Job(runtime), names, EVERY_DAY)
            await keep_reply(database, _ratios(names, days[bar]))

        prices, mixed = (partial(runtime.bus.ask, RunScreen(screen=Screen(rule=rule))) for rule in (ON_PRICES, MIXED))
        await mixed()
        rounds = []
        for bar in range(bars - 2 * ROUNDS, bars, 2):
            await sync(bar)
            times = [await milliseconds(work) for work in (mixed, prices, mixed)]
            await database.run(_ALL_CHANGED)
            times.append(await milliseconds(mixed))
            await sync(bar + 1)
            await asyncio.sleep(2 * QUIET_SECONDS + 2)
            # The first query after a pause is slower, whatever it is, so the order alternates.
            order = (prices, mixed) if len(rounds) % 2 else (mixed, prices)
            paused = {work: await milliseconds(work) for work in order}
            rounds.append([*times, paused[mixed], paused[prices]])
        result = await mixed()
        assert (result.as_of, result.universe, result.unknown, result.matched > 0) == (days[-1], symbols, 0, True)
        synced, alone, again, anew, later, later_alone = map(statistics.median, zip(*rounds, strict=True))
        print(f"The rule on prices is {ON_PRICES}. The other is {MIXED}, with {result.matched} matches:")
        cases = {
            "the data is unchanged": (again, alone),
            "first after a day's sync, once the pipeline has caught up": (later, later_alone),
            "first after a day's sync, at once": (synced, alone),
            "all reports are read anew": (anew, alone),
        }
        for name, (time, base) in cases.items():
            print(f"  {name}: {time:.0f} ms against {base:.0f} ms, ratio {time / base:.2f} (target ≤ 1.5)")


def _ratios(symbols: list[str], day: dt.date) -> Reply:
    figures = (dict.fromkeys(PUBLISHED, 5.0 + number % 20) for number in range(len(symbols)))
    pairs = zip(symbols, figures, strict=True)
    return Reply("ratios", [Report(symbol, "valuation", day, day, own, "TWD", "made up", day) for symbol, own in pairs])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--symbols", type=int, default=1707)
    parser.add_argument("--bars", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        uvloop.run(measure(Path(home), options.symbols, options.bars))
