"""How far each alert has come on each stock. Nothing here needs a numerical library.

Progress is measured against the stored series and not against events, so it does not matter how a bar arrived, or
whether the process that stored it lived to say so.
"""

import datetime as dt
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_market.listing import code_of
from cortex_platform.database import Database

OPEN_DAYS = 14
"""When a series changes, these days are tried again: a correction, a missing bar, an action or a report may be new."""

_START = text("""
    INSERT INTO alert_progress (alert_id, code, starts_after, tried_through, version)
    SELECT alert_id, code, last_date, last_date, '' FROM alerts, stocks
    WHERE alert_id = ANY(:alert_ids) AND code = ANY(:codes) ORDER BY alert_id, code
    ON CONFLICT (alert_id, code) DO UPDATE
    SET starts_after = greatest(alert_progress.starts_after, excluded.starts_after)""")
# A report that is stored is history too, though no bar may have come since it became known.
_SKIP_REPORTS = text("""
    INSERT INTO alert_firings SELECT DISTINCT alert_id, reports.code || ' ' || kind, last_day
    FROM alerts, company_reports AS reports LEFT JOIN stocks ON stocks.code = reports.code COLLATE "default"
    WHERE alert_id = ANY(:alert_ids) AND terms ->> 'rule' ILIKE '%is_new_report%' AND reports.code = ANY(:codes)
    AND kind IN ('month', 'quarter', 'year') AND known_on >= coalesce(last_date, '-infinity')
    ON CONFLICT DO NOTHING""")
_FOLLOW = text("""
    WITH sold AS (DELETE FROM alert_progress WHERE alert_id = :alert_id AND code <> ALL(:codes))
    INSERT INTO alert_progress (alert_id, code, starts_after, tried_through, version)
    SELECT alert_id, code, last_date - 1, last_date - 1, '' FROM alerts, stocks
    WHERE alert_id = :alert_id AND code = ANY(:codes) AND last_date IS NOT NULL ORDER BY code ON CONFLICT DO NOTHING""")
_DUE = text(f"""
    SELECT stock_id, code, last_date, present.version, first.starts_after,
           greatest(first.starts_after, tried_through - {OPEN_DAYS}) AS tried_after
    FROM stocks JOIN alerts ON alert_id = :alert_id LEFT JOIN alert_progress USING (alert_id, code),
         coalesce(starts_after, least(
             CAST(created_at AS date) - 1, last_date - CAST(:first_days AS integer))) AS first (starts_after),
         concat(encode(digest, 'hex'), (
             SELECT max(date) FROM institutional_flows WHERE :has_flows AND code = stocks.code), (
             SELECT extract(epoch FROM changed_at) FROM companies
             WHERE :has_reports AND code = stocks.code COLLATE "C")) AS present (version)
    WHERE stock_id = ANY(:ids) AND present.version IS DISTINCT FROM alert_progress.version
    ORDER BY tried_after, code""")
_RECORD = text("""
    INSERT INTO alert_progress (alert_id, code, starts_after, tried_through, version)
    VALUES (:alert_id, :code, :starts_after, :last_date, :version)
    ON CONFLICT (alert_id, code) DO UPDATE
    SET (tried_through, version) = (greatest(alert_progress.tried_through, :last_date), :version)""")
_FINGERPRINT = text("""
    SELECT (SELECT sum(hashtextextended(encode(digest, 'hex'), stock_id)) FROM stocks),
           (SELECT sum(hashtext(concat(alert_id, created_at))) FROM alerts),
           (SELECT sum(hashtext(concat(owner, name, symbol, added_at))) FROM watchlists),
           (SELECT sum(hashtext(concat(owner, name, changed_at))) FROM journal_portfolios),
           (SELECT sum(hashtextextended(code, CAST(1e6 * extract(epoch FROM changed_at) AS bigint))) FROM companies),
           (SELECT count(*) FROM fetched_reports WHERE times_empty = 0)
    WHERE EXISTS (SELECT FROM alerts)""")


@dataclass(frozen=True)
class Due:
    """A stock whose series or reports have changed since an alert was last tried on it."""

    stock_id: int
    code: str
    last_date: dt.date
    version: str
    starts_after: dt.date
    """The alert never fires for this day or an earlier one."""
    tried_after: dt.date
    """The bars after this day are to be tried."""


async def start_from_stored(connection: AsyncConnection, alert_ids: Sequence[str], symbols: Iterable[str]) -> None:
    """For these alerts, the bars and reports that these stocks have at present are history."""
    for statement in (_START, _SKIP_REPORTS):
        await connection.execute(statement, {"alert_ids": alert_ids, "codes": list(map(code_of, symbols))})


async def follow_holdings(database: Database, alert_id: str, symbols: Iterable[str]) -> None:
    """A stock that comes into a portfolio is tried from its latest bar on, and not for days before it was held."""
    await database.run(_FOLLOW, alert_id=alert_id, codes=list(map(code_of, symbols)))


async def due_for(
    database: Database, alert_id: str, ids: Sequence[int], *, first_days: int, has_flows: bool, has_reports: bool
) -> list[Due]:
    """Of a stock that is new to the alert, the days since the alert was made are due, and the last `first_days`."""
    reads = {"has_flows": has_flows, "has_reports": has_reports}
    rows = await database.run(_DUE, alert_id=alert_id, ids=ids, first_days=first_days, **reads)
    return [Due(*row) for row in rows]


async def record_tried(connection: AsyncConnection, alert_id: str, tried: Sequence[Due]) -> None:
    await connection.execute(_RECORD, [{"alert_id": alert_id, **vars(each)} for each in tried])


class Lookout:
    """Has the alerts tried at start, and whenever anything that they depend on has changed."""

    def __init__(self, database: Database, try_alerts: Callable[[], Awaitable[object]]) -> None:
        self._database, self._try_alerts = database, try_alerts
        self._seen: object = None

    async def look(self) -> None:
        present = (await self._database.run(_FINGERPRINT)).first()
        if present is not None and present != self._seen:
            await self._try_alerts()
        self._seen = present
