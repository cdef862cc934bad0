"""Choosing among the stored stocks. Nothing here needs a numerical library."""

import asyncio
import datetime as dt
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import History, NoHistory
from cortex_contracts.queries import GetHistory, HistoryReply
from cortex_contracts.screens import Scope
from cortex_indicator_pipeline.research.rehearsing import Rehearsals
from cortex_indicator_pipeline.store.upkeep import recompute_outdated
from cortex_market.listing import code_of, kind_of, known_symbol, listing
from cortex_market.markets import is_index, market_of, markets
from cortex_platform.service import Runtime

MOST_REFRESHED = 25
MOST_LONG_QUERIES = 4
"""One runs, and the others wait."""
_STOCKS = text("""
    SELECT array_agg(stock_id), array_agg(symbol) FROM stocks
    WHERE last_date IS NOT NULL AND (CAST(:codes AS text[]) IS NULL OR code = ANY(:codes))""")


@dataclass(frozen=True)
class Research:
    """What each of this package's answers is given."""

    runtime: Runtime
    get_history: Callable[[GetHistory], Awaitable[HistoryReply]]
    waits: bool = True
    """Whether what is missing is downloaded first."""
    rehearsals: Rehearsals = field(default_factory=Rehearsals)
    _admitted: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_LONG_QUERIES))
    _running: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def turn(self, *, is_long: bool) -> AsyncIterator[None]:
        """Long queries run one at a time, and few may wait, so that there is always room for a short one."""
        if not is_long:
            yield
            return
        if self._admitted.locked():
            raise Refusal("rate_limited", "Several long queries are running. Try again shortly.", retry_after=10)
        async with self._admitted, self._running:
            yield

    async def refresh(self, symbols: Iterable[str], as_of: dt.date | None) -> dict[str, History | NoHistory]:
        """As for any question, what is missing or stale is downloaded. A long list is left to the sync."""
        wanted = [GetHistory(symbol=symbol, as_of=as_of, bars=1, indicator_bars=0) for symbol in symbols]
        replies = await asyncio.gather(*map(self.get_history, wanted if len(wanted) <= MOST_REFRESHED else ()))
        return {query.symbol: reply.result for query, reply in zip(wanted, replies, strict=False)}

    async def stored(self, symbols: Iterable[str] | None) -> dict[int, str]:
        codes = None if symbols is None else list(map(code_of, symbols))
        await recompute_outdated(self.runtime.database, codes)
        ids, found = (await self.runtime.database.run(_STOCKS, codes=codes)).one()
        return dict(zip(ids or (), found or (), strict=True))

    async def within(self, scope: Scope) -> dict[int, str]:
        """By id. Indices count only when they are named."""
        fits = filter_for(scope)
        stored = await self.stored(symbols_of(scope) or None)
        return {stock: symbol for stock, symbol in stored.items() if fits(symbol)}


def symbols_of(scope: Scope) -> list[str]:
    return list(dict.fromkeys(map(known_symbol, scope.symbols)))


def filter_for(scope: Scope) -> Callable[[str], bool]:
    """Refuses a market or an industry that does not exist, which would otherwise just match nothing."""
    listed, place, industry = listing(), (scope.market or "").upper(), scope.industry or ""
    if place not in ("", "TWSE", "TPEX", *markets()):
        raise Refusal("invalid", f"There is no market {scope.market}. Use {', '.join(markets())}, TWSE or TPEx.")
    if industry and not any(industry in security.industry for security in listed.values()):
        known = "、".join(sorted({security.industry for security in listed.values()} - {""}))
        raise Refusal("invalid", f"No industry is called {industry}. They are: {known}.")

    def fits(symbol: str) -> bool:
        market, security = market_of(symbol), listed.get(symbol)
        if market is None or (is_index(symbol) and not scope.symbols):
            return False
        if place and place != market.code and not (security and security.market.upper() == place):
            return False
        if industry and not (security and industry in security.industry):
            return False
        return scope.kind is None or (kind_of(symbol) == "etf") == (scope.kind == "etf")

    return fits
