"""When markets are synced: at 06:00 in Taipei, and after each one's close.

The scheduler only rings. What is due is read from the table of runs, so a time missed during downtime is made up, once,
and replicas that ring together start one run.
"""

import asyncio
import datetime as dt
from contextlib import suppress

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.combining import OrTrigger
from apscheduler.triggers.cron import CronTrigger

from cortex_contracts.syncs import SyncOptions
from cortex_indicator_pipeline.sync.runs import has_company_data, open_run
from cortex_market.markets import Market, markets
from cortex_platform.service import Runtime

OWNER = "schedule"
LOOK_AGAIN_SECONDS = 300
"""For a time that came while the market's last run was still going."""


def trigger_of(market: Market) -> OrTrigger:
    times = [CronTrigger(hour=6, timezone="Asia/Taipei")]
    if at := market.syncs:
        times.append(CronTrigger(day_of_week="mon-fri", hour=at.hour, minute=at.minute, timezone=market.timezone))
    return OrTrigger(times)


def last_due(market: Market, now: dt.datetime) -> dt.datetime:
    trigger, due = trigger_of(market), now - dt.timedelta(days=2)
    while (following := trigger.get_next_fire_time(None, due + dt.timedelta(seconds=1))) <= now:
        due = following
    return due


async def keep_schedule(runtime: Runtime, run_opened: asyncio.Event) -> None:
    """Runs until it is cancelled, or the database fails."""
    settings, rang = runtime.settings, asyncio.Event()
    urls = {"yahoo": settings.yahoo_url, "exchanges": settings.exchanges_url}
    syncs = [
        (market, SyncOptions(markets=[market.code], only=only))
        for market in markets().values()
        for only, url in ((None, urls[market.source]), ("company", settings.company_url))
        if settings.may_contact(url) and (only is None or has_company_data(market))
    ]

    async def ring() -> None:
        rang.set()

    scheduler = AsyncIOScheduler(timezone=dt.UTC)
    for market, _ in syncs:
        scheduler.add_job(ring, trigger_of(market), coalesce=True, misfire_grace_time=None)
    scheduler.start()
    try:
        while True:
            rang.clear()
            for market, options in syncs:
                due = last_due(market, dt.datetime.now(dt.UTC))
                if await open_run(runtime.database, OWNER, options, unless_since=due):
                    run_opened.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_AGAIN_SECONDS):
                    await rang.wait()
    finally:
        scheduler.shutdown(wait=False)
