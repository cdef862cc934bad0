"""Reading the reports that bear on many stocks' bars. A market's are held until that kind of report changes."""

import asyncio
import datetime as dt
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl
from sqlalchemy import text

from cortex_indicator_pipeline.store.binary_rows import copy_csv
from cortex_market.company.known import DAILY, DAYS_APART
from cortex_market.company.reports import Kind
from cortex_market.company.splits import Keys
from cortex_platform.database import Database

A_MARKET = 500
"""For so many stocks on the same days, reading all companies' reports of those days is quicker than looking each up."""
MOST_HELD = 1_000_000
"""Values of reports that a process holds, which is 8 MB at most."""
_AHEAD = dt.timedelta(days=31)
"""Periods are read this far beyond the last bar, so that the same reading serves the next days' bars."""

# All that a column is made from. Postgres gives a row a new `xmin` whenever it is written, a kind's row is written
# with any of its reports, and a stock's digest is that of its bars.
_STATE = text("""
    SELECT (SELECT json_object_agg(kind, concat(xmin, changed_at)) FROM report_kinds),
           (SELECT sum(hashtextextended(CAST(xmin AS text), 0)) FROM corporate_actions),
           sum(hashtextextended(code || currency, stock_id)),
           sum(hashtextextended(concat(digest, symbol, source, source_name, basis, states_actions), stock_id))
    FROM stocks""")
_SELECT = """
    SELECT stock_id, first_day, last_day, known_on, CAST(reports.currency <> stocks.currency AS text),
           CAST(reports.source <> 'SEC' AS text) {items}"""
_OF_EACH = f"""{_SELECT}
    FROM unnest(CAST($1 AS integer[]), CAST($2 AS date[]), CAST($3 AS date[])) AS wanted (stock_id, since, until)
    JOIN stocks USING (stock_id), LATERAL (
        SELECT * FROM company_reports WHERE code = stocks.code COLLATE "C" AND kind = $4
        AND last_day >= since - CAST($5 AS integer) AND known_on <= until OFFSET 0) AS reports"""
_OF_ALL = f"""{_SELECT}
    FROM company_reports AS reports JOIN stocks ON reports.code = stocks.code COLLATE "C"
    WHERE kind = $1 AND last_day BETWEEN $2 AND $3"""
_ABOUT = {
    "stock": pl.Int32, "first_day": pl.Date, "last_day": pl.Date, "known_on": pl.Date, "is_foreign": pl.Boolean,
    "has_closing_shares": pl.Boolean,
}  # fmt: skip


class State(NamedTuple):
    """Each part differs once what it stands for has changed."""

    kinds: Mapping[str, str] | None
    actions: object
    stocks: object
    bars: object


class Wanted(NamedTuple):
    since: dict[int, dt.date]
    until: dict[int, dt.date]
    """By stock, the days of its first and last bar."""
    together: list[int]
    """Those of a market that are read on the same days. One that is delisted ends years before them."""
    apart: list[int]

    @staticmethod
    def of(bars: Keys) -> "Wanted":
        """The bars are sorted."""
        ids, firsts = np.unique(bars >> 32, return_index=True)
        starts, ends = (bars[places] & 0xFFFFFFFF for places in (firsts, np.append(firsts[1:], len(bars)) - 1))
        is_usual = (np.abs(starts - np.median(starts)) <= 7) & (np.abs(ends - np.median(ends)) <= 7)
        is_usual &= is_usual.sum() >= A_MARKET
        since, until = (
            dict(zip(ids.tolist(), map(dt.date.fromordinal, days.tolist()), strict=True)) for days in (starts, ends)
        )
        return Wanted(since, until, ids[is_usual].tolist(), ids[~is_usual].tolist())


class _Held(NamedTuple):
    """All companies' reports that end between two days, in every version."""

    state: object
    first: dt.date
    last: dt.date
    table: pl.DataFrame


_held: WeakKeyDictionary[Database, dict[tuple[str, ...], _Held]] = WeakKeyDictionary()


async def state_of(database: Database) -> State:
    """It must be read before the reports are, so that they are never older than it says."""
    return State(*(await database.run(_STATE)).one())


async def reports_on(
    database: Database, state: State, wanted: Wanted, kind: Kind, items: Sequence[str], days_before: int
) -> pl.DataFrame:
    """At least those that end up to so many days before each stock's first bar and are known by its last."""
    parts = []
    if ids := wanted.together:
        first = min(map(wanted.since.__getitem__, ids)) - dt.timedelta(days_before)
        is_known_once_over = kind in DAILY or kind in DAYS_APART
        last = max(map(wanted.until.__getitem__, ids)) if is_known_once_over else dt.date.max
        table = await _of_all(database, state, kind, items, first, last)
        parts.append(table.filter(~pl.col("stock").is_in(wanted.apart)) if wanted.apart else table)
    if ids := wanted.apart:
        days = ([each[stock] for stock in ids] for each in (wanted.since, wanted.until))
        parts.append(await _read(database, _OF_EACH, items, ids, *days, kind, days_before))
    return pl.concat(parts)


async def _of_all(
    database: Database, state: State, kind: Kind, items: Sequence[str], first: dt.date, last: dt.date
) -> pl.DataFrame:
    held, now = _held.setdefault(database, {}), ((state.kinds or {}).get(kind), state.stocks)
    found = held.pop((kind, *items), None)
    if not (found and found.state == now and found.first <= first and last <= found.last):
        last += _AHEAD * (kind in DAYS_APART)
        found = _Held(now, first, last, await _read(database, _OF_ALL, items, kind, first, last))
    held[kind, *items] = found
    while sum(each.table.height * each.table.width for each in held.values()) > MOST_HELD:
        del held[next(iter(held))]
    return found.table


async def _read(database: Database, query: str, items: Sequence[str], *arguments: object) -> pl.DataFrame:
    figures = "".join(f", figures -> '{item}'" for item in items)
    async with database.without_transaction() as connection:
        content = await copy_csv(connection, query.format(items=figures), *arguments)
    schema = pl.Schema(_ABOUT | dict.fromkeys(items, pl.Float64))
    if not content:
        return schema.to_frame()
    return await asyncio.to_thread(pl.read_csv, io.BytesIO(content), has_header=False, schema=schema)
