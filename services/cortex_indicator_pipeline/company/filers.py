"""The SEC's list of filers as it was last fetched or imported. Each replica follows the one in the database."""

import datetime as dt
from collections.abc import Mapping

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_market.company.filers import use_filers
from cortex_platform.database import Database

_KEEP = text("""
    INSERT INTO sec_filers SELECT * FROM unnest(CAST(:symbols AS text[]), CAST(:ciks AS bigint[]))
    ON CONFLICT (symbol) DO UPDATE SET (cik, changed_at) = (excluded.cik, clock_timestamp())
    WHERE sec_filers.cik <> excluded.cik""")
_ONE_AT_A_TIME = text("LOCK TABLE sec_filers IN SHARE ROW EXCLUSIVE MODE")
_CHANGED_AT = text("SELECT max(changed_at) FROM sec_filers")
_FILERS = text("SELECT symbol, cik FROM sec_filers ORDER BY changed_at")

_in_use: tuple[dt.datetime | None, dict[str, int]] = (None, {})


async def keep_filers(connection: AsyncConnection, filers: Mapping[str, int]) -> int:
    """A symbol that a list lacks keeps its number, so that a delisted company's filings are still found."""
    if not filers:
        return 0
    await connection.execute(_ONE_AT_A_TIME)
    return (await connection.execute(_KEEP, {"symbols": list(filers), "ciks": list(filers.values())})).rowcount


async def load_filers(database: Database) -> dict[str, int]:
    """Bring this process's list up to date, and give what is stored. Whatever looks up a filer calls this first."""
    global _in_use
    changed_at = (await database.run(_CHANGED_AT)).scalar()
    if changed_at != _in_use[0]:
        _in_use = changed_at, {symbol: cik for symbol, cik in await database.run(_FILERS)}  # noqa: C416
        use_filers(_in_use[1])
    return _in_use[1]
