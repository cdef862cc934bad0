"""Loading what a journal is valued with."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import text

from cortex_contracts.prices import Stock
from cortex_indicator_pipeline.research.stocks import MOST_REFRESHED, Research
from cortex_indicator_pipeline.store.series import actions_for
from cortex_indicator_pipeline.store.tables import load_period
from cortex_market.journal.quotes import Quotes, quotes_of
from cortex_market.listing import code_of
from cortex_market.markets import market_of

_STOCKS = text("SELECT * FROM stocks WHERE stock_id = ANY(:ids)")
_JUMPS = text("""
    SELECT stock_id, resumes_on FROM data_issues
    WHERE stock_id = ANY(:ids) AND resumes_on IS NOT NULL AND kind <> 'missing_days' ORDER BY resumes_on""")


async def refresh(research: Research, symbols: Sequence[str], as_of: dt.date | None) -> None:
    """Of a long list, only some that have no prices at all are downloaded. The daily sync keeps the others."""
    wanted = [symbol for symbol in symbols if market_of(symbol)]
    if len(wanted) > MOST_REFRESHED:
        stored = set(map(code_of, (await research.stored(wanted)).values()))
        wanted = [symbol for symbol in wanted if code_of(symbol) not in stored][:MOST_REFRESHED]
    await research.refresh(wanted, as_of)


async def load_quotes(research: Research, symbols: Sequence[str], start: dt.date | None) -> dict[str, Quotes]:
    """Up to the last bar, whatever day is asked about: only later actions tell what an adjusted price was."""
    database, ids = research.runtime.database, list(await research.stored(symbols))
    if not ids:
        return {}
    table = await load_period(database, ids, {"close": 0, "dividend": 0}, start, None)
    jumps = defaultdict(list)
    async with database.without_transaction() as connection:
        stocks = (await connection.execute(_STOCKS, {"ids": ids})).mappings().all()
        actions = await actions_for(connection, [Stock.model_validate(stock) for stock in stocks])
        for stock_id, day in await connection.execute(_JUMPS, {"ids": ids}):
            jumps[stock_id].append(day)

    def build() -> dict[str, Quotes]:
        by_code, parts = {code_of(symbol): symbol for symbol in symbols}, table.partition_by("stock", as_dict=True)
        return {
            by_code[stock["code"]]: quotes_of(
                part,
                own,
                jumps[stock["stock_id"]],
                stock["basis"],
                stock["source"] != "file" or stock["states_actions"],
            )
            for stock, own in zip(stocks, actions, strict=True)
            if (part := parts.get((stock["stock_id"],))) is not None
        }

    return await asyncio.to_thread(build)
