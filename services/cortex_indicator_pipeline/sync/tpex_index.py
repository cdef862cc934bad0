"""Following TPEx's index in the exchange's own report, a month at a time. Yahoo's series of it has stopped."""

import datetime as dt
from collections.abc import Iterator

from sqlalchemy import text

from cortex_indicator_pipeline.sources import tpex
from cortex_indicator_pipeline.sources.exchange import TPEX_INDEX, BadReply
from cortex_indicator_pipeline.sources.fetching import exchanges
from cortex_indicator_pipeline.sources.pacing import Unavailable
from cortex_indicator_pipeline.store import fetched, waiting
from cortex_indicator_pipeline.sync.job import OFFLINE, Job
from cortex_indicator_pipeline.sync.updating import update_series
from cortex_market.markets import Market

LATE = dt.timedelta(days=7)
_HAS_BARS = text("""
    SELECT EXISTS (SELECT FROM waiting_quotes WHERE code = :code) OR EXISTS (SELECT FROM stocks WHERE code = :code)""")


async def sync_index(job: Job, market: Market) -> str | None:
    """Why it is not up to date, if it is not. Months that have come wait until all have."""
    runtime, last = job.runtime, market.last_finished_day(job.now)
    if not runtime.settings.may_contact(runtime.settings.exchanges_url):
        return OFFLINE
    asked = (await fetched.answers(runtime.database, "index"))["TPEx"]
    months = [end for end in _month_ends(market.since, last) if end not in asked or not asked[end].is_final]
    job.begin("fetching TPEx's index", len(months))
    async with exchanges(runtime, job.attempts) as fetch:
        for end in months:
            try:
                bars = await tpex.index(fetch["TPEx"], end)
            except (BadReply, Unavailable) as error:
                return str(error)
            if bars:
                seen_on = market.today(job.now)
                if seen_on - end <= LATE and max(bar[0] for bar in bars) < end:
                    seen_on = min(seen_on, end)  # its last days may yet come, so the month is not final
                async with runtime.database.transaction() as connection:
                    await waiting.put(connection, [(TPEX_INDEX, *bar) for bar in bars if bar[0] <= last])
                    await fetched.record_found(connection, "TPEx", "index", end, seen_on)
            job.done += 1
    if not (await runtime.database.run(_HAS_BARS, code=TPEX_INDEX)).scalar():
        return "TPEx has no prices for it"
    await update_series(job, [TPEX_INDEX], {"TPEx": last})
    return None


def _month_ends(first: dt.date, last: dt.date) -> Iterator[dt.date]:
    start = first.replace(day=1)
    while start <= last:
        start = (start + dt.timedelta(days=31)).replace(day=1)
        yield start - dt.timedelta(days=1)
