"""Adding columns of company data to a table of bars."""

import asyncio
import datetime as dt
import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl
from sqlalchemy import text

from cortex_indicator_pipeline.company.loading import OF_DIVIDENDS, load_dividends
from cortex_indicator_pipeline.company.records import Priced, load_actions, load_doubtful_days, load_priced
from cortex_indicator_pipeline.store.binary_rows import copy_csv
from cortex_market.company.known import IS_NEW, columns_on, days_before
from cortex_market.company.reports import Kind
from cortex_market.company.splits import Keys, ShareCounts, keys_of, splits_of
from cortex_market.measures import CompanyColumn, company_column
from cortex_market.prices import Values
from cortex_platform.database import Database

TRADED_CLOSE = "traded_close"
MOST_KEPT = 2_000_000
"""Values that a process keeps of columns that it has worked out, which is 16 MB."""
_MOST_ROWS_KEPT = MOST_KEPT // 20
# All that a column is made from. Postgres gives a row a new `xmin` whenever it is written, a company's row is written
# with any of its reports, and a stock's digest is that of its bars.
_STATE = text("""
    SELECT (SELECT sum(hashtextextended(CAST(xmin AS text), 0)) FROM companies),
           (SELECT sum(hashtextextended(CAST(xmin AS text), 0)) FROM corporate_actions),
           (SELECT sum(hashtextextended(
                concat(digest, symbol, currency, source, source_name, basis, states_actions), stock_id))
            FROM stocks)""")
_REPORTS = """
    SELECT id, first_day, last_day, known_on, CAST(currency <> of_prices AS text) {items}
    FROM unnest(CAST($1 AS integer[]), CAST($2 AS text[]), CAST($3 AS text[]), CAST($4 AS date[]), CAST($5 AS date[]))
         AS wanted (id, wanted_code, of_prices, since, until),
    LATERAL (
        SELECT * FROM company_reports WHERE code = wanted_code COLLATE "C" AND kind = $6
        AND last_day >= since - CAST($7 AS integer) AND known_on <= until OFFSET 0) AS reports"""
_ABOUT = {"stock": pl.Int32, "first_day": pl.Date, "last_day": pl.Date, "known_on": pl.Date, "is_foreign": pl.Boolean}


@dataclass
class _Kept:
    """Columns by their bars and their names, for as long as the database is in one state."""

    state: object
    columns: dict[bytes, dict[str, Values]] = field(default_factory=dict)

    def add(self, bars: bytes, columns: Mapping[str, Values]) -> None:
        self.columns[bars] = self.columns.pop(bars, {}) | dict(columns)
        while sum(len(key) // 8 * (len(own) + 1) for key, own in self.columns.items()) > MOST_KEPT:
            del self.columns[next(iter(self.columns))]


_kept: WeakKeyDictionary[Database, _Kept] = WeakKeyDictionary()


async def state_of(database: Database) -> object:
    """It must be read before the columns are, so that they are never older than it says."""
    return (await database.run(_STATE)).one()


async def with_company_columns(
    database: Database, table: pl.DataFrame, names: Sequence[str], state: object
) -> pl.DataFrame:
    """For `traded_close`, the table must have `close`."""
    keys = keys_of(table["stock"].to_numpy(), table["date"].cast(pl.Int32).to_numpy())
    if database not in _kept or _kept[database].state != state:
        _kept[database] = _Kept(state)
    kept, is_small = _kept[database], len(keys) <= _MOST_ROWS_KEPT
    columns = dict(kept.columns.get(keys.tobytes(), {})) if is_small else {}
    if lacking := [name for name in names if name not in columns]:
        order = np.argsort(keys, kind="stable")
        for name, values in (await _worked_out(database, keys[order], lacking)).items():
            columns[name] = np.empty(len(keys))
            columns[name][order] = values
        if is_small:
            kept.add(keys.tobytes(), columns)
    if TRADED_CLOSE in names:
        columns[TRADED_CLOSE] = columns[TRADED_CLOSE] * table["close"].to_numpy()
    return table.hstack([pl.Series(name, columns[name].copy(), nan_to_null=True) for name in names])


async def _worked_out(database: Database, bars: Keys, names: Sequence[str]) -> dict[str, Values]:
    """For sorted bars. `traded_close` is what the close is multiplied by: 1, or NaN."""
    if not len(bars):
        return {name: np.empty(0) for name in names}
    by_kind: dict[Kind, dict[str, CompanyColumn]] = defaultdict(dict)
    for name in names:
        if (held := company_column(name)) and held.kind:
            by_kind[held.kind][name] = held
    ids, firsts = np.unique(bars >> 32, return_index=True)
    edges = (bars[places] & 0xFFFFFFFF for places in (firsts, np.append(firsts[1:], len(bars)) - 1))
    first_days, last_days = (
        dict(zip(ids.tolist(), map(dt.date.fromordinal, days.tolist()), strict=True)) for days in edges
    )
    stocks = await load_priced(database, ids=first_days)
    since = {stock: first_days[stock.id] for stock in stocks}

    is_split = TRADED_CLOSE in names or any(held.split_power for own in by_kind.values() for held in own.values())
    of_dividends = {kind: by_kind.pop(kind) for kind in OF_DIVIDENDS if kind in by_kind}
    actions, reports = await asyncio.gather(
        load_actions(database, [stock.code for stock in stocks if is_split], with_cash=False),
        asyncio.gather(*(_reports(database, since, last_days, kind, own) for kind, own in by_kind.items())),
    )

    def joined() -> dict[str, Values]:
        shares = ShareCounts({stock.id: splits_of(actions[stock.code]) for stock in stocks if stock.code in actions})
        parts = (
            columns_on(bars, kind, own, list(by_kind[kind]), shares) for kind, own in zip(by_kind, reports, strict=True)
        )
        return {name: values for part in parts for name, values in part.items()}

    columns = await asyncio.to_thread(joined)
    if of_dividends:
        columns |= await _of_dividends(database, bars, since, max(last_days.values()), of_dividends)
    if TRADED_CLOSE in names:
        columns[TRADED_CLOSE] = np.ones(len(bars))
        for stock, spans in (await load_doubtful_days(database, since, actions)).items():
            for span in spans:
                start, stop = bars.searchsorted([(stock << 32) + day.toordinal() for day in span])
                columns[TRADED_CLOSE][start:stop] = np.nan
    return columns


async def _reports(
    database: Database,
    since: Mapping[Priced, dt.date],
    until: Mapping[int, dt.date],
    kind: Kind,
    columns: Mapping[str, CompanyColumn],
) -> pl.DataFrame:
    """Only the figures that are read, and only of each stock's own days: one that is delisted ends years ago."""
    items = sorted({held.item for held in columns.values()} - {IS_NEW})
    query = _REPORTS.format(items="".join(f", figures -> '{item}'" for item in items))
    wanted = [(stock.id, stock.code, stock.currency, day, until[stock.id]) for stock, day in since.items()]
    arrays = list(zip(*wanted, strict=True)) or [()] * 5
    async with database.without_transaction() as connection:
        content = await copy_csv(connection, query, *arrays, kind, max(map(days_before, columns.values())))
    schema = pl.Schema(_ABOUT | dict.fromkeys(items, pl.Float64))
    if not content:
        return schema.to_frame()
    return await asyncio.to_thread(pl.read_csv, io.BytesIO(content), has_header=False, schema=schema)


async def _of_dividends(
    database: Database,
    bars: Keys,
    since: Mapping[Priced, dt.date],
    until: dt.date,
    by_kind: Mapping[Kind, Mapping[str, CompanyColumn]],
) -> dict[str, Values]:
    ids = {stock.symbol: stock.id for stock in since}
    with_fills = any(held.item in ("fill_days", "is_unfilled") for held in by_kind.get("dividends", {}).values())
    days = {stock.symbol: day for stock, day in since.items()}
    paid = await load_dividends(database, days, until, with_fills=with_fills)

    def joined() -> dict[str, Values]:
        shares = ShareCounts({ids[symbol]: own for symbol, own in paid.splits.items()})
        stock = pl.col("symbol").replace_strict(ids, return_dtype=pl.Int32)
        reports = paid.reports.with_columns(stock=stock, is_foreign=False)
        parts = (columns_on(bars, kind, reports.filter(kind=kind), list(own), shares) for kind, own in by_kind.items())
        return {name: values for part in parts for name, values in part.items()}

    return await asyncio.to_thread(joined)
