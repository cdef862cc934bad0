"""Reports to and from their tables. Here a report's `symbol` is its stock's code."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from pydantic_core import to_json
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_market.company.reports import Kind, Report

Table = Literal["company_reports", "company_claims"]
Period = tuple[str, Kind, dt.date, dt.date]
"""A code, a kind, and the first and last day."""

_COLUMNS = (
    "code", "kind", "first_day", "last_day", "figures", "currency", "source", "known_on", "is_estimate", "fiscal_year",
    "fiscal_part", "issued_on",
)  # fmt: skip
"""In the order of a report's fields."""
_LISTED = ", ".join(_COLUMNS)
_PERIODS = "CAST(:code AS text[]), CAST(:kind AS text[]), CAST(:first_day AS date[]), CAST(:last_day AS date[])"
_OF_COMPANIES = text(f"""
    SELECT {_LISTED} FROM company_reports WHERE code = ANY(:codes) AND kind = ANY(:kinds)
    ORDER BY code, kind, last_day, known_on, first_day""")
_REMOVE = text(f"""
    DELETE FROM company_reports WHERE (code, kind, first_day, last_day, known_on) IN (
        SELECT * FROM unnest({_PERIODS}, CAST(:known_on AS date[])))""")


def period_of(report: Report) -> Period:
    return report.symbol, report.kind, report.first_day, report.last_day


async def of_periods(
    connection: AsyncConnection, table: Table, periods: Collection[Period]
) -> dict[Period, list[Report]]:
    """Oldest first. A period with none is left out."""
    found: dict[Period, list[Report]] = {}
    if periods:
        query = f"""
            SELECT {_LISTED} FROM {table} JOIN unnest({_PERIODS}) AS wanted (code, kind, first_day, last_day)
            USING (code, kind, first_day, last_day) ORDER BY {"arrival" if table == "company_claims" else "known_on"}"""
        for row in await connection.execute(text(query), dict(zip(_COLUMNS, zip(*periods, strict=True), strict=False))):
            report = Report(*row)
            found.setdefault(period_of(report), []).append(report)
    return found


async def of_companies(
    connection: AsyncConnection, codes: Sequence[str], kinds: Sequence[Kind]
) -> dict[str, list[Report]]:
    found = defaultdict(list)
    for row in await connection.execute(_OF_COMPANIES, {"codes": codes, "kinds": kinds}):
        found[row.code].append(Report(*row))
    return found


async def add(connection: AsyncConnection, table: Table, reports: Sequence[Report]) -> None:
    if reports:
        content = await asyncio.to_thread(lambda: to_json([_as_row(each) for each in reports]).decode())
        source = f"json_populate_recordset(CAST(NULL AS {table}), CAST(CAST(:rows AS text) AS json))"
        statement = text(f"INSERT INTO {table} ({_LISTED}) SELECT {_LISTED} FROM {source}")
        await connection.execute(statement, {"rows": content})


async def replace(
    connection: AsyncConnection, old: Iterable[Report], new: Mapping[Period, Sequence[Report]]
) -> list[Report]:
    """Put new versions in the place of the old, writing only those that differ, and give those."""
    before = {(*period_of(each), each.known_on): each for each in old}
    after = {(*period, each.known_on): each for period, own in new.items() for each in own}
    if gone := [key for key, each in before.items() if after.get(key) != each]:
        await connection.execute(_REMOVE, dict(zip((*_COLUMNS[:4], "known_on"), zip(*gone, strict=True), strict=True)))
    added = [each for key, each in after.items() if before.get(key) != each]
    await add(connection, "company_reports", added)
    return added


def _as_row(report: Report) -> dict[str, object]:
    others = {name: getattr(report, name) for name in _COLUMNS[1:]}
    return others | {"code": report.symbol, "figures": dict(report.figures)}
