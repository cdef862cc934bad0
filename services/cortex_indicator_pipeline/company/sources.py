"""Making one request for company data: fetch, check, keep, and record how it went."""

import asyncio
import datetime as dt
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from cortex_contracts.errors import Refusal
from cortex_indicator_pipeline.company.asking import Outcome, Request, Source, record
from cortex_indicator_pipeline.company.store import has_reports, keep_reply
from cortex_indicator_pipeline.sources.exchange import BadReply
from cortex_indicator_pipeline.sources.fetching import Site, sites
from cortex_indicator_pipeline.sources.pacing import Pacer, Unavailable
from cortex_indicator_pipeline.sync.yahoo_client import paced_yahoo
from cortex_market.company import taiwan, us_replies
from cortex_market.company.replies import Reply
from cortex_market.markets import markets
from cortex_platform.database import is_outage
from cortex_platform.service import Runtime
from cortex_platform.settings import Settings

log = logging.getLogger("cortex.sync")

SEC_PAUSE = 0.15
"""The SEC allows ten requests a second, over all of its hosts."""
_OF_THE_US = ("SEC", "Yahoo Finance")


def may_ask(settings: Settings, source: Source) -> bool:
    if source == "SEC" and not settings.sec_contact:
        return False
    return settings.may_contact(settings.company_url) and (
        source != "Yahoo Finance" or settings.may_contact(settings.yahoo_url)
    )


@asynccontextmanager
async def open_source(runtime: Runtime, source: Source, attempts: int) -> AsyncIterator["OpenSource"]:
    """TWSE and TPEx share their turns with the sync of prices."""
    settings, is_sec = runtime.settings, source == "SEC"
    pacer = Pacer(runtime.database, source, SEC_PAUSE if is_sec else settings.exchanges_pause, attempts)
    base_url = settings.company_url or (None if is_sec else settings.exchanges_url)
    async with sites(base_url, [pacer], {"User-Agent": f"Cortex {settings.sec_contact}"} if is_sec else {}) as found:
        yield OpenSource(runtime, found[source])


@dataclass(frozen=True)
class OpenSource:
    runtime: Runtime
    site: Site

    async def ask(self, request: Request, before: Outcome | None) -> str | None:
        """Gives the problem, if there was one. Nothing is stored then."""
        problem = None
        try:
            content, now = await self._fetch(request), dt.datetime.now(dt.UTC)
            today = markets()["US" if request.source in _OF_THE_US else "TW"].today(now)
            seen_on = today if request.is_watched(before, now) else None
            reply = await asyncio.to_thread(_read, request, content, seen_on)
            if content is not None or not await self._may_have_no_page(request):
                _check(request, reply, today, is_missing=content is None)
            # Actions come with the sync of prices, which has their full terms.
            await keep_reply(self.runtime.database, replace(reply, actions=()))
        except (BadReply, Refusal, Unavailable) as error:
            problem = " ".join(str(error).replace("\0", " ").split())[:300]
        except Exception as error:  # a reply that trips a fault of ours must not end the other sources' lanes
            if is_outage(error):
                raise
            log.exception("%s could not be read", request.feed)
            problem = f"the pipeline failed on the reply ({type(error).__name__}); its log has more"
        await record(self.runtime.database, request, dt.datetime.now(dt.UTC), problem)
        return problem

    async def _may_have_no_page(self, request: Request) -> bool:
        """The SEC and Yahoo have none for a fund. One that gave reports before, and is gone, has moved."""
        if request.source not in _OF_THE_US or request.symbol is None:
            return False
        return not await has_reports(self.runtime.database, request.symbol, request.kinds, request.source)

    async def _fetch(self, request: Request) -> bytes | None:
        """None if the source has no such page."""
        if request.source != "Yahoo Finance":
            return await self.site.content(request.url, request.query, post=request.is_post)
        yahoo, pacer = await paced_yahoo(self.runtime, self.site.pacer.attempts)
        return await pacer.call(lambda: asyncio.to_thread(yahoo.content, request.url, request.query))


def _read(request: Request, content: bytes | None, seen_on: dt.date | None) -> Reply:
    if content is None:
        return Reply("nothing")
    if request.source in _OF_THE_US:
        reply = us_replies.read_reply(content, request.symbol, seen_on)
    else:
        reply = taiwan.read_reply(content, request.symbol, seen_on, f"{request.url}?{urlencode(request.query)}")
    if reply is None and request.may_be_empty and content.strip() == b"[]":
        return Reply("an empty list")
    if reply is None:
        raise BadReply(
            f"{request.source} sent something else, as when it has blocked this address or changed its layout"
        )
    return reply


def _check(request: Request, reply: Reply, today: dt.date, *, is_missing: bool) -> None:
    if not (reply.reports or reply.filers):
        # An address that has moved is no empty list.
        if today < request.due_on or (request.may_be_empty and not is_missing):
            return
        raise BadReply(f"{request.source} {'has no such page' if is_missing else 'sent an empty reply'}")
    fitting = [each for each in reply.reports if each.kind in request.kinds]
    if request.kinds and not any(request.last_day in (None, each.last_day) for each in fitting):
        raise BadReply(f"{request.source} sent {reply.what}, which was not asked for")
