"""Keeping the splits and dividends of an exchange's reply, and computing again the series that they touch."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_indicator_pipeline.sources.exchange import exchange_of
from cortex_indicator_pipeline.store.days import MarketDays
from cortex_indicator_pipeline.store.listed_actions import add_listed, listed_for, publish
from cortex_indicator_pipeline.store.series import Series, keep_actions, lock
from cortex_indicator_pipeline.store.writing import BATCH, save
from cortex_market.actions import Action
from cortex_market.bearing_out import borne_out
from cortex_market.listing import code_of
from cortex_market.markets import market_of

_STORED = text("SELECT code FROM stocks WHERE code = ANY(:codes) ORDER BY code")


async def keep_exchange_actions(
    connection: AsyncConnection, actions: Sequence[tuple[str, Action]], days: MarketDays
) -> int:
    """Gives the number that were new. The exchange's own series take only those that their prices bear out."""
    stored = list((await connection.execute(_STORED, {"codes": [code_of(each) for each, _ in actions]})).scalars())
    new: list[tuple[str, Action]] = []
    for start in range(0, len(stored), BATCH):
        places = await lock(connection, stored[start : start + BATCH])
        added = await _list(connection, [each for each in actions if code_of(each[0]) in places])
        changes = {code: (places[code], series) for code, _ in added if (series := places[code].series)}
        official = {code: series for code, (_, series) in changes.items() if series.stock.source == "exchange"}
        await keep_actions(connection, "exchange", [each for each in added if each[0] not in official])
        await _publish_borne_out(connection, official, days)
        await save(connection, list(changes.values()), days)
        new += added
    without_prices = await _list(connection, [each for each in actions if code_of(each[0]) not in stored])
    await keep_actions(connection, "exchange", without_prices)
    return len(new) + len(without_prices)


async def _list(connection: AsyncConnection, actions: Sequence[tuple[str, Action]]) -> list[tuple[str, Action]]:
    """Gives those that were new, by code."""
    return [
        (code_of(symbol), action)
        for symbol, action in sorted(actions, key=lambda each: (code_of(each[0]), each[1].date, each[1].kind))
        if await add_listed(connection, exchange_of(symbol), code_of(symbol), action)
    ]


async def _publish_borne_out(connection: AsyncConnection, official: dict[str, Series], days: MarketDays) -> None:
    listed = await listed_for(connection, list(official))

    def judge(code: str, series: Series) -> list[Action]:
        market = market_of(series.stock.symbol)
        assert market is not None
        return borne_out(listed[code, False], listed[code, True], series.prices, market, days.open(market))[0]

    await publish(connection, await asyncio.to_thread(lambda: {code: judge(code, official[code]) for code in official}))
