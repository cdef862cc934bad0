"""Fetching what a question about a few companies lacks, without keeping it waiting for long."""

import asyncio
import datetime as dt
import importlib
import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from cortex_indicator_pipeline.company.asking import Outcome, Request, outcomes
from cortex_market.company.reports import Kind
from cortex_market.measures import company_column
from cortex_platform.database import Database
from cortex_platform.service import Runtime

log = logging.getLogger("cortex.sync")

WAIT_SECONDS = 10
"""After that, the question is answered from what has come, and the rest goes on in the background."""
REFRESH_SECONDS = 3
"""The same, where earlier replies are stored and have only grown old."""
MOST_SYMBOLS = 20
"""A question about more is a screen, which the scheduled sync serves."""
LEFT_ALONE = dt.timedelta(minutes=10)
"""After a request has failed, no question repeats it for this long."""
DOWN_AFTER = 2
_FILED_AS: dict[Kind, Kind] = dict.fromkeys(("quarter", "ytd", "year", "ttm"), "statement")


@dataclass
class _UnderWay:
    tasks: dict[tuple[str, str], asyncio.Task[None]] = field(default_factory=dict)
    turns: defaultdict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))
    """By source. Questions hold one of its turns at a time, so that many of them cannot crowd out a sync."""
    failures: defaultdict[str, list[dt.datetime]] = field(default_factory=lambda: defaultdict(list))
    """By source, the times of those since its last good reply."""

    def is_down(self, source: str, now: dt.datetime) -> bool:
        """Then no question waits while each of its other requests fails in turn."""
        return sum(now - each < LEFT_ALONE for each in self.failures[source]) >= DOWN_AFTER

    async def stop(self) -> None:
        for task in (tasks := list(self.tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


_UNDER_WAY = WeakKeyDictionary[Database, _UnderWay]()


async def fetch_missing(
    runtime: Runtime,
    symbols: Sequence[str],
    kinds: Collection[Kind],
    items: Collection[str] | None = None,
    *,
    waits: bool = True,
) -> None:
    """The latest reports of these kinds, unless they are fresh. A source's failure is recorded, and not raised.

    `items` are the figures that will be read, if that is known.
    """
    settings, database, now = runtime.settings, runtime.database, dt.datetime.now(dt.UTC)
    if not (kinds and 0 < len(symbols) <= MOST_SYMBOLS and settings.may_contact(settings.company_url)):
        return
    await asyncio.to_thread(importlib.import_module, "cortex_indicator_pipeline.company.syncing")  # and so numpy
    from cortex_indicator_pipeline.company.sources import may_ask
    from cortex_indicator_pipeline.company.syncing import of_companies

    asked = {_FILED_AS.get(kind, kind) for kind in kinds}
    requests = [
        each
        for each in await of_companies(database, symbols, now)
        if asked.intersection(each.kinds) and may_ask(settings, each.source)
        if items is None or not each.only_for or not set(items).isdisjoint(each.only_for)
    ]
    before = await outcomes(database, requests)
    if wanted := [each for each in requests if _is_missing(each, before.get(each.key), now)]:
        is_new = any(each.key not in before or not before[each.key].answered_at for each in wanted)
        patience = WAIT_SECONDS if is_new else REFRESH_SECONDS
        await asyncio.wait([_start(runtime, each) for each in wanted], timeout=patience if waits else 0)


def items_in(columns: Iterable[str]) -> set[str]:
    return {held.item for name in columns if (held := company_column(name))}


def _is_missing(request: Request, outcome: Outcome | None, now: dt.datetime) -> bool:
    has_just_failed = outcome and outcome.problem and now - outcome.asked_at < LEFT_ALONE
    return not has_just_failed and request.is_wanted(outcome, now)


def _start(runtime: Runtime, request: Request) -> asyncio.Task[None]:
    """Questions that need the same reply share it."""
    if runtime.database not in _UNDER_WAY:
        _UNDER_WAY[runtime.database] = _UnderWay()
        runtime.resources.push_async_callback(_UNDER_WAY[runtime.database].stop)
    under_way = _UNDER_WAY[runtime.database]
    if request.key not in under_way.tasks:
        task = asyncio.create_task(_fetch(runtime, request, under_way))
        task.add_done_callback(lambda _: under_way.tasks.pop(request.key))
        under_way.tasks[request.key] = task
    return under_way.tasks[request.key]


async def _fetch(runtime: Runtime, request: Request, under_way: _UnderWay) -> None:
    from cortex_indicator_pipeline.company.sources import open_source

    try:
        async with under_way.turns[request.source]:
            now, outcome = dt.datetime.now(dt.UTC), (await outcomes(runtime.database, [request])).get(request.key)
            # A sync or another replica may have been quicker.
            if not _is_missing(request, outcome, now) or under_way.is_down(request.source, now):
                return
            async with open_source(runtime, request.source, attempts=1) as source:
                problem = await source.ask(request, outcome)
            under_way.failures[request.source] = [*under_way.failures[request.source], now][-DOWN_AFTER:] * bool(
                problem
            )
    except Exception:
        log.exception("%s could not be fetched", request.feed)
