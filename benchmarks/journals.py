"""Valuing a journal, against reading its stocks' prices."""

import argparse
import datetime as dt
import random
import statistics
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path

import uvloop
from sqlalchemy import text

from benchmarks.screening import milliseconds
from benchmarks.storing import EVERY_DAY, deliver, market
from cortex_cli.launcher import load_service
from cortex_contracts.journal import Activity
from cortex_contracts.queries import AddActivities, GetStatement
from cortex_contracts.statements import StatementTerms
from cortex_indicator_pipeline.store.tables import load_period
from cortex_indicator_pipeline.sync.job import Job
from cortex_indicator_pipeline.sync.updating import update_series
from cortex_market.calendars import trading_days
from cortex_market.markets import markets
from cortex_market.prices import Days, to_date
from cortex_platform.local.servers import with_servers
from cortex_platform.service import Runtime, running
from cortex_platform.settings import load_settings

BARS, TRADES_A_STOCK, ROUNDS, BATCH = 2450, 50, 5, 2500
_IDS = text("SELECT stock_id FROM stocks ORDER BY code LIMIT :count")
_DIVIDENDS = text(
    "UPDATE stock_ohlc SET dividend = round(CAST(close AS numeric) / 40, 2) WHERE to_char(date, 'MMDD') = '0715'"
)


def trades(stocks: int, days: Days) -> Iterator[Activity]:
    dice = random.Random(0)
    for code, prices in market(stocks, days):
        held = 0
        for bar in sorted(dice.sample(range(len(days)), TRADES_A_STOCK)):
            shares = -dice.randint(1, held) if held and dice.random() < 0.4 else dice.randint(1, 2000)
            held += shares
            kind, price = "buy" if shares > 0 else "sell", str(prices.close[bar])
            yield Activity(date=to_date(days[bar]), kind=kind, symbol=code, shares=abs(shares), price=price, fee=20)


async def measure_one(runtime: Runtime, stocks: int, days: Days) -> tuple[float, float]:
    """The median times to read the prices and to give the statement."""
    owner, activities = f"holder{stocks}", list(trades(stocks, days))
    for start in range(0, len(activities), BATCH):
        batch = activities[start : start + BATCH]
        await runtime.bus.ask(AddActivities(owner=owner, name="main", request_id=str(start), activities=batch))
    await runtime.database.run(text("VACUUM ANALYZE"))
    ids = list((await runtime.database.run(_IDS, count=stocks)).scalars())
    read = partial(load_period, runtime.database, ids, {"close": 0, "dividend": 0}, None, None)
    value = partial(runtime.bus.ask, GetStatement(owner=owner, name="main", terms=StatementTerms()))
    result = await value()
    assert result.twr is not None
    assert result.estimated_dividends
    contestants: tuple[Callable[[], Awaitable[object]], ...] = (read, value)
    rounds = [[await milliseconds(work) for work in contestants] for _ in range(ROUNDS)]
    reading, valuing = map(statistics.median, zip(*rounds, strict=True))
    print(f"{len(activities):,} activities in {stocks} stocks: {valuing:.0f} ms, their prices alone {reading:.0f} ms")
    return reading, valuing


async def measure(folder: Path, stocks: int, times: int) -> None:
    sessions = trading_days(markets()["TW"], dt.date(2025, 12, 31))
    assert sessions is not None
    async with (
        with_servers(load_settings(home=folder, database_url=None, nats_url=None, schedule=False)) as settings,
        running(load_service("indicator-pipeline"), settings) as (runtime, _),
    ):
        days = sessions[-BARS:]
        fetched = text("INSERT INTO fetched_reports SELECT 'TWSE', 'quotes', unnest(CAST(:days AS date[])), 0")
        await runtime.database.run(fetched, days=[to_date(day) for day in days])
        await deliver(runtime, stocks * times, days, slice(None))
        await update_series(Job(runtime), [f"{100_000 + number}.TW" for number in range(stocks * times)], EVERY_DAY)
        await runtime.database.run(_DIVIDENDS)
        reading, valuing = await measure_one(runtime, stocks, days)
        print(f"  ratio {valuing / reading:.2f} (target ≤ 3)")
        if times > 1:
            _, larger = await measure_one(runtime, stocks * times, days)
            print(f"  {larger / valuing:.1f} times as long for {times} times the size")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stocks", type=int, default=100)
    parser.add_argument("--times", type=int, default=10, help="the size of the second journal; 1 leaves it out")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        uvloop.run(measure(Path(home), options.stocks, options.times))
