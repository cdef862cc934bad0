"""The sync of company data. Each reply is committed as it comes, so it resumes anywhere, and each source has a lane."""

import asyncio
import datetime as dt
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from sqlalchemy import text

from cortex_contracts.syncs import NO_SEC_CONTACT, SyncOptions
from cortex_indicator_pipeline.company import feeds_taiwan, feeds_us
from cortex_indicator_pipeline.company.asking import Outcome, Request, Source, asked_about, outcomes
from cortex_indicator_pipeline.company.filers import load_filers
from cortex_indicator_pipeline.company.sources import may_ask, open_source
from cortex_indicator_pipeline.reference import load_listing
from cortex_indicator_pipeline.sources.exchange import EXCHANGES
from cortex_indicator_pipeline.store.days import market_days
from cortex_indicator_pipeline.sync.job import MOST_REFUSALS_IN_A_ROW, OFFLINE, Job
from cortex_indicator_pipeline.sync.runs import is_running
from cortex_market.markets import Market, is_index, market_of, markets
from cortex_market.prices import to_date
from cortex_platform.database import Database

ATTEMPTS = 2
"""Fewer than for prices, which must wait while an exchange is left alone after a refusal."""
LOOK_AGAIN_SECONDS = 1

_STORED = text("SELECT symbol FROM stocks ORDER BY code")


async def sync_company_data(job: Job, options: SyncOptions) -> None:
    """The options name either symbols or one market."""
    settings, database = job.runtime.settings, job.runtime.database
    if not settings.may_contact(settings.company_url):
        job.fail("company data", OFFLINE)
        return
    await load_listing(database)
    job.begin("fetching company data", 0)
    market = None if options.symbols else markets()[options.markets[0]]
    if any(each and each.code == "US" for each in (market, *map(market_of, options.symbols))):
        if not settings.sec_contact:
            job.note("SEC", NO_SEC_CONTACT)
        await _fetch(job, [feeds_us.FILERS])
    if market is None:
        await _fetch(job, await of_companies(database, options.symbols, job.now))
    elif market.is_taiwan:
        await _sync_taiwan(job, market)
    else:
        stored = (await database.run(_STORED)).scalars()
        followed = (*market.tickers, *stored, *await asked_about(database, feeds_us.BY_COMPANY))
        await _fetch(job, await of_companies(database, [s for s in followed if market_of(s) is market], job.now))


async def _sync_taiwan(job: Job, market: Market) -> None:
    database, now = job.runtime.database, job.now.astimezone(market.timezone)

    async def of_sources(*sources: str) -> list[Request]:
        requests = feeds_taiwan.of_market(market.since, await _open_days(database, market, now), now)
        for symbol in await asked_about(database, feeds_taiwan.BY_COMPANY):
            requests += feeds_taiwan.cash_flows(symbol, now.date())
        await _fetch(job, own := [each for each in requests if each.source in sources])
        return own

    async def after_the_prices() -> None:
        """They need the same turns, and find out on which days the market was shut."""
        while await is_running(database, market.code):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_AGAIN_SECONDS)
        await of_sources(*EXCHANGES)

    async with asyncio.TaskGroup() as group:
        group.create_task(after_the_prices())
        asked = await of_sources("MOPS", "TDCC")
    # Two copies of a table are not read side by side, since one that lags would undo the other's corrections.
    lately = now.date() - dt.timedelta(days=31)
    current = [each for each in asked if each.source == "MOPS" and not each.symbol and each.final_on > lately]
    found = await outcomes(database, current)
    if any(each.key not in found or found[each.key].problem for each in current):
        await _fetch(job, feeds_taiwan.stand_ins())


async def of_companies(database: Database, symbols: Sequence[str], now: dt.datetime) -> list[Request]:
    """What gives these companies' latest figures."""
    await load_filers(database)
    requests, open_days = [], None
    for symbol in symbols:
        if is_index(symbol) or (market := market_of(symbol)) is None:
            continue
        if market.is_taiwan:
            open_days = open_days or await _open_days(database, market, now)
            requests += feeds_taiwan.of_company(symbol, open_days, now.astimezone(market.timezone))
        elif market.code == "US":
            requests += feeds_us.of_company(symbol)
    return list({each.key: each for each in requests}.values())


async def _open_days(database: Database, market: Market, now: dt.datetime) -> list[dt.date]:
    days = await asyncio.to_thread((await market_days(database)).open, market)
    assert days is not None
    first, last = market.since.toordinal(), market.today(now).toordinal()
    return [to_date(day) for day in days[(days >= first) & (days <= last)]]


async def _fetch(job: Job, requests: Sequence[Request]) -> None:
    """Those that are not fresh."""
    before = await outcomes(job.runtime.database, requests)
    wanted = [
        each
        for each in requests
        if may_ask(job.runtime.settings, each.source) and each.is_wanted(before.get(each.key), job.now)
    ]
    job.total += len(wanted)

    def last_failure(request: Request) -> float:
        """What failed before comes last, so that a page that is broken for good holds up no other."""
        outcome = before.get(request.key)
        return outcome.asked_at.timestamp() if outcome and outcome.problem else 0

    async with asyncio.TaskGroup() as group:
        for source in get_args(Source):
            if own := sorted((each for each in wanted if each.source == source), key=last_failure):
                group.create_task(_lane(job, source, own, before))


async def _lane(
    job: Job, source: Source, requests: Sequence[Request], before: Mapping[tuple[str, str], Outcome]
) -> None:
    """A feed that keeps failing is left until the next sync, and so is a source whose feeds all do."""
    in_a_row, left = Counter[str](), Counter[str]()
    async with open_source(job.runtime, source, ATTEMPTS) as opened:
        for request in requests:
            if in_a_row[request.feed] >= MOST_REFUSALS_IN_A_ROW or in_a_row[source] >= 3 * MOST_REFUSALS_IN_A_ROW:
                left[request.feed] += 1
            elif problem := await opened.ask(request, before.get(request.key)):
                job.fail(f"{request.feed} {request.part}".strip(), problem)
                in_a_row.update((request.feed, source))
            else:
                in_a_row[request.feed] = in_a_row[source] = 0
            job.done += 1
    for feed, count in left.items():
        job.fail(
            f"{count:,} more of {feed}", f"not tried, because {source} kept failing; the next sync goes on from here"
        )
