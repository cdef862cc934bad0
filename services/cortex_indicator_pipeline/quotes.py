"""A stock's latest quote while its market is open. It is held in memory for a moment, and never stored."""

import asyncio
import datetime as dt
import importlib
import json
from contextlib import suppress
from dataclasses import replace

from cortex_contracts.errors import Refusal
from cortex_contracts.queries.quotes import GetQuote, LatestQuote, QuoteReply
from cortex_indicator_pipeline.sources.pacing import Pacer, Unavailable
from cortex_indicator_pipeline.sync.yahoo_client import paced_yahoo
from cortex_market.listing import code_of, known_symbol
from cortex_market.markets import Market, is_index, market_of
from cortex_platform.service import Runtime

WAIT_SECONDS = 2
REMEMBER_SECONDS = 5
"""For this long, questions share a quote. TWSE renews its own no more often."""
MIS = "https://mis.twse.com.tw/stock/api/getStockInfo.jsp"
MIS_PAUSE = 2

Trade = tuple[float, dt.datetime]


class Quotes:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._asked: dict[str, asyncio.Task[LatestQuote | None]] = {}
        runtime.resources.push_async_callback(self._stop)

    async def get(self, query: GetQuote) -> QuoteReply:
        return QuoteReply(quote=await self.latest(known_symbol(query.symbol), dt.datetime.now(dt.UTC)))

    async def latest(self, symbol: str, now: dt.datetime) -> LatestQuote | None:
        """None unless there has been a trade in today's session, and the source tells of it at once."""
        settings, market = self._runtime.settings, market_of(symbol)
        if not (market and market.is_in_session(now) and settings.may_contact(settings.company_url)):
            return None
        if symbol not in self._asked:
            task = self._asked[symbol] = asyncio.create_task(self._fetch(symbol, market, now))
            task.add_done_callback(lambda _: task.get_loop().call_later(REMEMBER_SECONDS, self._asked.pop, symbol))
        done, _ = await asyncio.wait([self._asked[symbol]], timeout=WAIT_SECONDS)
        if not (done and (quote := done.pop().result())):
            return None
        return quote.model_copy(update={"delay_seconds": max(int((now - quote.time).total_seconds()), 0)})

    async def _fetch(self, symbol: str, market: Market, now: dt.datetime) -> LatestQuote | None:
        is_official, trade = market.is_taiwan and not is_index(symbol), None
        with suppress(Refusal, Unavailable):
            trade = await (self._from_twse if is_official else self._from_yahoo)(symbol)
        if trade is None or market.today(trade[1]) != market.today(now):  # on a holiday, it is the last session's
            return None
        price, time = trade[0], trade[1].astimezone(market.timezone)
        source = "TWSE" if is_official else "Yahoo Finance"
        return LatestQuote(symbol=symbol, price=price, currency=market.currency, time=time, source=source)

    async def _from_twse(self, symbol: str) -> Trade | None:
        for heavy in ("cortex_indicator_pipeline.sources.fetching", "cortex_market.company.taiwan"):
            await asyncio.to_thread(importlib.import_module, heavy)
        from cortex_indicator_pipeline.sources.fetching import sites
        from cortex_market.company.taiwan.quotes import read_quotes

        settings, board = self._runtime.settings, "otc" if symbol.endswith(".TWO") else "tse"
        pause = min(MIS_PAUSE, settings.exchanges_pause)
        pacer = Pacer(self._runtime.database, "TWSE's quotes", pause, attempts=1, longest_wait=WAIT_SECONDS)
        async with sites(settings.company_url or settings.exchanges_url, [pacer]) as found:
            query = {"ex_ch": f"{board}_{code_of(symbol)}.tw", "json": "1", "delay": "0"}
            content = await found[pacer.source].content(MIS, query)
        quotes = [each for each in read_quotes(content or b"") if code_of(each.symbol) == code_of(symbol)]
        return next(((each.last, each.time) for each in quotes if each.last), None)

    async def _from_yahoo(self, symbol: str) -> Trade | None:
        settings = self._runtime.settings
        if not settings.may_contact(settings.yahoo_url):
            return None
        yahoo, pacer = await paced_yahoo(self._runtime, attempts=1)
        url, query = f"https://query2.finance.yahoo.com/v8/finance/chart/{symbol}", {"range": "1d", "interval": "1d"}
        hurried = replace(pacer, longest_wait=WAIT_SECONDS)
        content = await hurried.call(lambda: asyncio.to_thread(yahoo.content, url, query))
        try:
            meta = json.loads(content or b"")["chart"]["result"][0]["meta"]
            price, time = (
                float(meta["regularMarketPrice"]),
                dt.datetime.fromtimestamp(meta["regularMarketTime"], dt.UTC),
            )
        except (ValueError, LookupError, TypeError, OverflowError):
            return None
        return (price, time) if 0 < price < float("inf") else None

    async def _stop(self) -> None:
        for task in (tasks := list(self._asked.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
