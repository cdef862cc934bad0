"""Keeping what a source's reply holds, and loading reports as a table."""

import asyncio
import datetime as dt
import io
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

import polars as pl
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_indicator_pipeline.company import rows
from cortex_indicator_pipeline.company.actions import keep_exchange_actions
from cortex_indicator_pipeline.company.filers import keep_filers
from cortex_indicator_pipeline.company.rows import Period, period_of
from cortex_indicator_pipeline.store.binary_rows import copy_csv
from cortex_indicator_pipeline.store.days import MarketDays, market_days
from cortex_market.company.frames import ABOUT, items_of
from cortex_market.company.known import restored
from cortex_market.company.replies import Reply
from cortex_market.company.reports import COMING, Kind, Report
from cortex_market.company.statements import derive
from cortex_market.company.versions import is_news, versions_of
from cortex_market.listing import code_of, to_symbol
from cortex_market.markets import market_of
from cortex_platform.database import Database

DERIVED: tuple[Kind, ...] = ("quarter", "ytd", "year", "ttm")
BATCH = 100
"""Companies whose statements are held in memory at a time."""
_Adds = Callable[[Report, Sequence[Report]], bool]
"""Whether a claim may add to those before it."""

_LOCK = text("""
    INSERT INTO companies SELECT * FROM unnest(CAST(:codes AS text[]), CAST(:symbols AS text[]))
    ON CONFLICT (code) DO UPDATE SET symbol = excluded.symbol WHERE false""")
_TOUCH = text("UPDATE companies SET changed_at = clock_timestamp() WHERE code = ANY(:codes)")
_TOUCH_KINDS = text("""
    INSERT INTO report_kinds SELECT unnest(CAST(:kinds AS text[])), clock_timestamp()
    ON CONFLICT (kind) DO UPDATE SET changed_at = excluded.changed_at""")
_SYMBOLS = text("""
    SELECT companies.code, stocks.symbol, companies.symbol FROM companies
    LEFT JOIN stocks ON stocks.code = companies.code COLLATE "default\"""")
_ANY = text("SELECT true FROM company_reports WHERE code = :code AND kind = ANY(:kinds) AND source = :source LIMIT 1")
_COLUMNS = (
    "code, kind, first_day, last_day, known_on, CAST(is_estimate AS text), currency, source, fiscal_year, fiscal_part"
)


async def keep_reply(database: Database, reply: Reply, today: dt.date | None = None) -> int:
    """All of it or none. Gives the number of reports, actions and filers that were new or revised."""
    days = await market_days(database) if reply.actions else None
    async with database.transaction() as connection:
        return await keep_within(connection, reply, days, today)


async def keep_within(
    connection: AsyncConnection, reply: Reply, days: MarketDays | None, today: dt.date | None = None
) -> int:
    """In a transaction that locks no company or series before it. Only a reply with actions needs `days`."""
    added = await _keep_reports(connection, reply.reports, today)
    if reply.actions:
        assert days is not None
        added += await keep_exchange_actions(connection, reply.actions, days)
    return added + await keep_filers(connection, reply.filers)


async def _keep_reports(connection: AsyncConnection, reports: Sequence[Report], today: dt.date | None) -> int:
    if not reports:
        return 0
    symbols = dict(sorted({code_of(report.symbol): report.symbol for report in reports}.items()))
    # All writers lock in one order. A row that is there already is locked without being written.
    await connection.execute(_LOCK, {"codes": list(symbols), "symbols": list(symbols.values())})
    offered = await asyncio.to_thread(_as_claims, reports, today)
    added = await _add_claims(connection, offered, is_news)
    added += await _add_claims(connection, await _restored(connection, offered), lambda claim, claims: True)
    filers = sorted({each.symbol for each in added if each.kind == "statement"})
    for start in range(0, len(filers), BATCH):
        await _derive_again(connection, filers[start : start + BATCH])
    await connection.execute(_TOUCH, {"codes": list({each.symbol for each in added})})
    kinds = {each.kind for each in added} | set(DERIVED if filers else ())
    await connection.execute(_TOUCH_KINDS, {"kinds": sorted(kinds)})
    return len(added)


async def _add_claims(connection: AsyncConnection, offered: dict[Period, list[Report]], adds: _Adds) -> list[Report]:
    """Gives the versions that are new."""
    stored = await rows.of_periods(connection, "company_reports", offered)
    claimed = await rows.of_periods(connection, "company_claims", stored)
    claims, versions = await asyncio.to_thread(_weigh, offered, stored, claimed, adds)
    await rows.add(connection, "company_claims", claims)
    return await rows.replace(connection, [each for period in versions for each in stored.get(period, ())], versions)


async def _restored(connection: AsyncConnection, offered: dict[Period, list[Report]]) -> dict[Period, list[Report]]:
    """MOPS's words are the deadlines that follow a table's quarter, and say nothing new when it is read again."""
    seen = defaultdict(list)
    for claims in offered.values():
        for claim in claims:
            if claim.kind in COMING and not claim.is_estimate and claim.source != "MOPS":
                seen[claim.symbol].append(claim)
    stored = await rows.of_companies(connection, list(seen), COMING) if seen else {}
    return {period_of(word): [word] for code, words in seen.items() for word in restored(stored[code], words)}


def _as_claims(reports: Sequence[Report], today: dt.date | None) -> dict[Period, list[Report]]:
    now, claims = dt.datetime.now(dt.UTC), defaultdict(list)
    for report in reports:
        market = market_of(report.symbol)
        issued_on = report.issued_on or today or (market.today(now) if market else now.date())
        claim = replace(report, symbol=code_of(report.symbol), issued_on=issued_on)
        claims[period_of(claim)].append(claim)
    return claims


def _weigh(
    offered: dict[Period, list[Report]],
    stored: dict[Period, list[Report]],
    claimed: dict[Period, list[Report]],
    adds: _Adds,
) -> tuple[list[Report], dict[Period, list[Report]]]:
    """The claims to record, and the versions of each period that has news. A lone claim is its own record."""
    to_record, versions = [], {}
    for period, new in offered.items():
        recorded = claimed.get(period, [])
        claims = [*(recorded or stored.get(period, []))]
        count = len(claims)
        for claim in new:
            if not claims or adds(claim, claims):
                claims.append(claim)
        if len(claims) > count:
            versions[period] = versions_of(claims)
            to_record += claims[len(recorded) :] if len(claims) > 1 else []
    return to_record, versions


async def _derive_again(connection: AsyncConnection, codes: Sequence[str]) -> None:
    statements = await rows.of_companies(connection, codes, ["statement"])
    old = await rows.of_companies(connection, codes, DERIVED)

    def derived() -> dict[Period, list[Report]]:
        found = defaultdict(list)
        for code, own in statements.items():
            symbol = to_symbol(code) or code
            for report in derive([replace(each, symbol=symbol) for each in own]):
                kept = replace(report, symbol=code)
                found[period_of(kept)].append(kept)
        return found

    await rows.replace(connection, [each for own in old.values() for each in own], await asyncio.to_thread(derived))


async def has_reports(database: Database, symbol: str, kinds: Collection[Kind], source: str) -> bool:
    return bool((await database.run(_ANY, code=code_of(symbol), kinds=list(kinds), source=source)).scalar())


async def load_reports(
    database: Database,
    symbols: Collection[str] | None,
    kinds: Collection[Kind],
    start: dt.date | None,
    known_by: dt.date,
    *,
    latest: int | None = None,
) -> pl.DataFrame:
    """Every version known by a day, of the periods that end on `start` or later, of these symbols or of all.

    With `latest`, only so many of each company's newest periods of each kind, which the key gives at once.
    """
    named = {code_of(symbol): symbol for symbol in symbols} if symbols is not None else await _symbols(database)
    items = items_of(kinds)
    selected = ", ".join([_COLUMNS, *(f"figures -> '{item}'" for item in items)])
    known = "last_day >= $3 AND known_on <= $4"
    if latest:
        own = f"FROM company_reports WHERE code = wanted_code AND kind = wanted_kind AND {known}"
        query = f"""
            SELECT {selected}
            FROM unnest(CAST($1 AS text[])) AS wanted_code, unnest(CAST($2 AS text[])) AS wanted_kind,
            LATERAL (SELECT DISTINCT last_day AS day {own} ORDER BY 1 DESC LIMIT {latest:d}) AS newest,
            LATERAL (SELECT * {own} AND last_day = day OFFSET 0) AS versions"""
    else:
        of_codes = "CAST($1 AS text[]) IS NULL" if symbols is None else "code = ANY($1)"
        query = f"SELECT {selected} FROM company_reports WHERE {of_codes} AND kind = ANY($2) AND {known}"
    codes = None if symbols is None and not latest else list(named)
    async with database.without_transaction() as connection:
        content = await copy_csv(connection, query, codes, list(set(kinds)), start or dt.date.min, known_by)

    def frame() -> pl.DataFrame:
        schema = ABOUT | dict.fromkeys(items, pl.Float64)
        table = (
            pl.read_csv(io.BytesIO(content), has_header=False, schema=schema) if content else pl.DataFrame([], schema)
        )
        return table.with_columns(pl.col("symbol").replace(named)).sort("symbol", "kind", "last_day", "known_on")

    return await asyncio.to_thread(frame)


async def _symbols(database: Database) -> dict[str, str]:
    """By code: the symbol of its prices, or else today's, since a Taiwanese stock may have moved."""
    found = await database.run(_SYMBOLS)
    return {
        code: of_prices or (to_symbol(code) if code != given else None) or given for code, of_prices, given in found
    }
