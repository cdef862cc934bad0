"""Computing anew the series that an earlier version of Cortex stored. Until then, nothing is read from them."""

import asyncio
import importlib
from collections.abc import Iterable

from sqlalchemy import text

from cortex_market.listing import code_of
from cortex_market.markets import market_of
from cortex_platform.database import Database

FORMULAS_VERSION = 5
"""Raise it with any change in how a series is judged, scaled or computed."""

_OUTDATED = text(f"""
    SELECT code, symbol FROM stocks
    WHERE formulas < {FORMULAS_VERSION} AND digest IS NOT NULL
      AND (CAST(:codes AS text[]) IS NULL OR code = ANY(:codes)) ORDER BY code""")


async def recompute_outdated(database: Database, symbols: Iterable[str] | None = None) -> None:
    """Of these symbols, or of all."""
    codes = None if symbols is None else list(map(code_of, symbols))
    if not (outdated := await _outdated(database, codes)):
        return
    await asyncio.to_thread(importlib.import_module, "cortex_indicator_pipeline.store.writing")  # and so numpy
    from cortex_indicator_pipeline.store.days import market_days
    from cortex_indicator_pipeline.store.series import lock
    from cortex_indicator_pipeline.store.writing import BATCH, save

    days = await market_days(database)
    while outdated:
        async with database.transaction() as connection:
            places = (await lock(connection, outdated[:BATCH])).values()
            await save(connection, [(place, place.series) for place in places if place.series], days, is_news=False)
        outdated = await _outdated(database, outdated[BATCH:])  # another task may be at the same work


async def _outdated(database: Database, codes: list[str] | None) -> list[str]:
    return [code for code, symbol in await database.run(_OUTDATED, codes=codes) if market_of(symbol)]
