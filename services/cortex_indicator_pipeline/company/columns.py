"""Adding columns of company data to a table of bars."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from cortex_indicator_pipeline.company.loading import OF_DIVIDENDS, load_dividends
from cortex_indicator_pipeline.company.records import load_doubtful_days, load_priced, load_recent_actions
from cortex_indicator_pipeline.company.scanning import State, Wanted, reports_on
from cortex_market.company.dividends import Span
from cortex_market.company.known import IS_NEW, columns_on, days_before, without_stale_counts
from cortex_market.company.reports import Kind
from cortex_market.company.splits import Keys, Recorded, ShareCounts, keys_of, splits_of
from cortex_market.measures import CompanyColumn, company_column
from cortex_market.prices import Values
from cortex_platform.database import Database

TRADED_CLOSE = "traded_close"
MOST_KEPT = 2_000_000
"""Values that a process keeps of columns that it has worked out, which is 16 MB."""
MOST_ROWS_KEPT = MOST_KEPT // 20


@dataclass
class _Kept:
    """Columns by their bars and their names, for as long as the database is in one state."""

    state: State
    columns: dict[bytes, dict[str, Values]] = field(default_factory=dict)

    def add(self, bars: bytes, columns: Mapping[str, Values]) -> None:
        self.columns[bars] = self.columns.pop(bars, {}) | dict(columns)
        while sum(len(key) // 8 * (len(own) + 1) for key, own in self.columns.items()) > MOST_KEPT:
            del self.columns[next(iter(self.columns))]


_kept: WeakKeyDictionary[Database, _Kept] = WeakKeyDictionary()


async def with_company_columns(
    database: Database, table: pl.DataFrame, names: Sequence[str], state: State
) -> pl.DataFrame:
    """For `traded_close`, the table must have `close`."""
    keys = keys_of(table["stock"].to_numpy(), table["date"].cast(pl.Int32).to_numpy())
    if database not in _kept or _kept[database].state != state:
        _kept[database] = _Kept(state)
    kept, is_small = _kept[database], len(keys) <= MOST_ROWS_KEPT
    columns = dict(kept.columns.get(keys.tobytes(), {})) if is_small else {}
    if lacking := [name for name in names if name not in columns]:
        order = np.argsort(keys, kind="stable")
        for name, values in (await _worked_out(database, state, keys[order], lacking)).items():
            columns[name] = np.empty(len(keys))
            columns[name][order] = values
        if is_small:
            kept.add(keys.tobytes(), columns)
    if TRADED_CLOSE in names:
        columns[TRADED_CLOSE] = columns[TRADED_CLOSE] * table["close"].to_numpy()
    return table.hstack([pl.Series(name, columns[name].copy(), nan_to_null=True) for name in names])


async def _worked_out(database: Database, state: State, bars: Keys, names: Sequence[str]) -> dict[str, Values]:
    """For sorted bars. `traded_close` is what the close is multiplied by: 1, or NaN."""
    if not len(bars):
        return {name: np.empty(0) for name in names}
    by_kind: dict[Kind, dict[str, CompanyColumn]] = defaultdict(dict)
    for name in names:
        if (held := company_column(name)) and held.kind:
            by_kind[held.kind][name] = held
    wanted = Wanted.of(bars)
    of_dividends = {kind: by_kind.pop(kind) for kind in OF_DIVIDENDS if kind in by_kind}
    rescaled = [days_before(held) for own in by_kind.values() for held in own.values() if held.split_power]

    async def from_the_series() -> tuple[dict[int, list[Recorded]], dict[int, list[Span]]]:
        if not rescaled and TRADED_CLOSE not in names:
            return {}, {}
        actions = await load_recent_actions(database, wanted.since, max(rescaled, default=0))
        return actions, await load_doubtful_days(database, wanted.since, actions) if TRADED_CLOSE in names else {}

    async def reports_of(kind: Kind) -> pl.DataFrame:
        held = by_kind[kind].values()
        items = sorted({each.item for each in held} - {IS_NEW})
        return await reports_on(database, state, wanted, kind, items, max(map(days_before, held)))

    (actions, doubtful), reports = await asyncio.gather(from_the_series(), asyncio.gather(*map(reports_of, by_kind)))

    def joined() -> dict[str, Values]:
        shares = ShareCounts({stock: splits_of(own) for stock, own in actions.items()})
        columns: dict[str, Values] = {}
        for (kind, own), table in zip(by_kind.items(), reports, strict=True):
            columns |= columns_on(bars, kind, without_stale_counts(table, shares), list(own), shares)
        return columns

    columns = await asyncio.to_thread(joined)
    if of_dividends:
        columns |= await _of_dividends(database, bars, wanted, of_dividends)
    if TRADED_CLOSE in names:
        columns[TRADED_CLOSE] = np.ones(len(bars))
        for stock, spans in doubtful.items():
            for span in spans:
                start, stop = bars.searchsorted([(stock << 32) + day.toordinal() for day in span])
                columns[TRADED_CLOSE][start:stop] = np.nan
    return columns


async def _of_dividends(
    database: Database,
    bars: Keys,
    wanted: Wanted,
    by_kind: Mapping[Kind, Mapping[str, CompanyColumn]],
) -> dict[str, Values]:
    ids = {stock.symbol: stock.id for stock in await load_priced(database, ids=wanted.since)}
    with_fills = any(held.item in ("fill_days", "is_unfilled") for held in by_kind.get("dividends", {}).values())
    days = {symbol: wanted.since[stock] for symbol, stock in ids.items()}
    paid = await load_dividends(database, days, max(wanted.until.values()), with_fills=with_fills)

    def joined() -> dict[str, Values]:
        shares = ShareCounts({ids[symbol]: own for symbol, own in paid.splits.items()})
        stock = pl.col("symbol").replace_strict(ids, return_dtype=pl.Int32)
        reports = paid.reports.with_columns(stock=stock, is_foreign=False)
        parts = (columns_on(bars, kind, reports.filter(kind=kind), list(own), shares) for kind, own in by_kind.items())
        return {name: values for part in parts for name, values in part.items()}

    return await asyncio.to_thread(joined)
