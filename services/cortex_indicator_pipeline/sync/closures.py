"""Learning when Taiwan's market is closed: ahead from TWSE's list of holidays, and after a typhoon by asking."""

import asyncio
import datetime as dt
from contextlib import suppress

from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.queries import GetLastTradingDay, TradingDay
from cortex_indicator_pipeline.sources import tpex, twse
from cortex_indicator_pipeline.sources.exchange import BadReply, Fetch
from cortex_indicator_pipeline.sources.fetching import exchanges
from cortex_indicator_pipeline.sources.pacing import Unavailable
from cortex_indicator_pipeline.store.days import market_days
from cortex_indicator_pipeline.store.fetched import record_empty
from cortex_indicator_pipeline.sync.job import Job
from cortex_market.markets import Market, markets
from cortex_platform.service import Runtime

QUOTES_ARE_OUT = dt.time(17)
"""Earlier on its own day, a report that is missing may only be late."""
ASKING_SECONDS = 20
RECENT = dt.timedelta(days=14)

_FORGET = text("DELETE FROM holidays WHERE extract(year FROM date) = :year")
_KEEP = text("INSERT INTO holidays SELECT unnest(CAST(:days AS date[])) ON CONFLICT DO NOTHING")


def is_overdue(day: dt.date, market: Market, now: dt.datetime) -> bool:
    """Whether an exchange that has no report for the day can be taken at its word."""
    return now >= dt.datetime.combine(day, QUOTES_ARE_OUT, market.timezone)


async def fetch_holidays(job: Job, market: Market, fetch: Fetch) -> None:
    """This year's and the next's, and early in January the last's. The calendar does without them, so a failure is
    only noted."""
    today = market.today(job.now)
    for year in range((today - RECENT).year, today.year + 2):
        try:
            days = await twse.holidays(fetch, year)
        except (BadReply, Unavailable) as error:
            job.note(f"TWSE holidays of {year}", error)
            return
        if days:
            async with job.runtime.database.transaction() as connection:
                await connection.execute(_FORGET, {"year": year})
                await connection.execute(_KEEP, {"days": days})


async def last_trading_day(runtime: Runtime, query: GetLastTradingDay) -> TradingDay:
    market = markets().get(query.market)
    if market is None:
        raise Refusal("invalid", f"There is no market {query.market}.")
    if query.quoted_on and market.is_taiwan and runtime.settings.may_contact(runtime.settings.exchanges_url):
        with suppress(BadReply, Unavailable, TimeoutError):
            async with asyncio.timeout(ASKING_SECONDS):
                await _learn_closures(runtime, market, query.quoted_on)
    days = await market_days(runtime.database)
    return TradingDay(date=await asyncio.to_thread(days.last_trading_day, market))


async def _learn_closures(runtime: Runtime, market: Market, after: dt.date) -> None:
    """Back from the last trading day until one was open. Prices from a file or from Yahoo bring no such news."""
    while True:
        days = await market_days(runtime.database)
        day = await asyncio.to_thread(days.last_trading_day, market)
        if not market.calendar or day <= after or days.has_quotes(day) or not is_overdue(day, market, days.now):
            return
        async with exchanges(runtime, attempts=1) as fetch:
            if await twse.quotes(fetch["TWSE"], day) is not None or await tpex.quotes(fetch["TPEx"], day) is not None:
                return
        for exchange in fetch:
            await record_empty(runtime.database, exchange, "quotes", day)
