"""Loading the bars of many stocks into the table that rules are computed on. Only what is needed is read."""

import asyncio
import datetime as dt
from collections.abc import Awaitable, Callable, Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sqlalchemy import text

from cortex_indicator_pipeline.company.columns import TRADED_CLOSE, with_company_columns
from cortex_indicator_pipeline.company.scanning import state_of
from cortex_indicator_pipeline.store.binary_rows import FLOAT8
from cortex_market.company.known import bars_before
from cortex_market.measures import columns_of, company_column
from cortex_market.rules.tree import ALL_BARS
from cortex_platform.database import Database

Rows = NDArray[np.void]
MANY, FEW_BARS = 100, 60
WORTH_TWO_CORES = 500
"""From this many stocks on, two connections read half each: Postgres gives a statement like ours one core."""
_NEWEST = text("SELECT max(last_date) FROM stocks")
_BARS_BEFORE = text("""
    SELECT array_agg(coalesce(first, :start) - date '0001-01-01' ORDER BY place)
    FROM unnest(CAST(:ids AS integer[])) WITH ORDINALITY AS wanted (id, place), LATERAL (
        SELECT min(date) AS first FROM (
            SELECT date FROM stock_ohlc WHERE stock_id = id AND traded AND date < :start ORDER BY date DESC LIMIT :bars
        ) AS earlier) AS each""")
_EPOCH = (dt.date(1970, 1, 1) - dt.date.min).days
# The only names that ever reach a query are these keys: a rule's own words are looked up here.
_OF_BARS = {
    **{name: f"{name} * price_scale" for name in ("open", "high", "low", "close")},
    "volume": "nullif(volume, 0) * volume_scale",
    "dividend": "dividend",
    "shares": "shares",
    **{name: f"CAST({name} AS integer)" for name in ("after_gap", "after_break")},
}
_SOURCES = (
    (_OF_BARS, "stock_ohlc WHERE stock_id = wanted.id AND traded"),
    ({name: name for name in columns_of("indicators")}, "technical_indicators WHERE stock_id = wanted.id"),
    (
        {name: name for name in columns_of("flows")},
        """institutional_flows AS flows WHERE code = (SELECT code FROM stocks WHERE stock_id = id)
           AND EXISTS (SELECT FROM stock_ohlc WHERE stock_id = id AND date = flows.date AND traded)""",
    ),
)
# The rows come packed into one value, which numpy reads as it is.
_PACKED = """(
    SELECT coalesce(string_agg(int4send(id) || int4send(date - date '0001-01-01') || packed, ''), '')
    FROM unnest(CAST(:ids AS integer[]), CAST(:starts AS integer[])) AS wanted (id, since), LATERAL (
        SELECT date, {columns} AS packed FROM {source} AND date BETWEEN date '0001-01-01' + since AND :end
        ORDER BY date DESC LIMIT {count:d}) AS newest)"""


async def load_latest(
    database: Database, ids: Sequence[int], needs: Mapping[str, int], end: dt.date | None
) -> pl.DataFrame:
    """Enough of each stock's last bars to compute, on the very last, what has these needs."""
    return await _with_company_data(database, needs, lambda of_bars: _latest(database, ids, of_bars, end))


async def load_period(
    database: Database, ids: Sequence[int], needs: Mapping[str, int], start: dt.date | None, end: dt.date | None
) -> pl.DataFrame:
    """The period's bars, and before it all that they look back on, however long a suspension lies between."""
    return await _with_company_data(database, needs, lambda of_bars: _period(database, ids, of_bars, start, end))


async def _with_company_data(
    database: Database, needs: Mapping[str, int], load: Callable[[Mapping[str, int]], Awaitable[pl.DataFrame]]
) -> pl.DataFrame:
    of_company = {name: held for name in needs if (held := company_column(name))}
    if not of_company:
        return await load(needs)
    of_bars = {name: bars for name, bars in needs.items() if name not in of_company}
    reach = max(needs[name] + bars_before(held) for name, held in of_company.items())
    for name in ("shares", "close") if TRADED_CLOSE in needs else ("shares",):
        of_bars[name] = max(of_bars.get(name, 0), reach)
    table, state = await asyncio.gather(load(of_bars), state_of(database))
    return await with_company_columns(database, table, list(of_company), state)


async def _latest(
    database: Database, ids: Sequence[int], needs: Mapping[str, int], end: dt.date | None
) -> pl.DataFrame:
    counts = {name: bars + 1 for name, bars in needs.items()}
    most = max(counts.values())
    if len(ids) < MANY or most > FEW_BARS:
        return await _load(database, dict.fromkeys(ids, 0), counts, end)
    # Postgres searches a whole page of the index unless the dates are bounded, so the last days are tried first.
    newest = min((await database.run(_NEWEST)).scalar_one(), end or dt.date.max)
    recent = await _load(database, dict.fromkeys(ids, max(newest.toordinal() - 2 * most - 16, 0)), counts, end)
    whole = recent["stock"].to_numpy()[recent["bar"].to_numpy() == most - 1].tolist()
    if not (rest := sorted(set(ids).difference(whole))):
        return recent
    return pl.concat(
        [recent.filter(pl.col("stock").is_in(whole)), await _load(database, dict.fromkeys(rest, 0), counts, end)]
    )


async def _period(
    database: Database, ids: Sequence[int], needs: Mapping[str, int], start: dt.date | None, end: dt.date | None
) -> pl.DataFrame:
    starts, bars = [0] * len(ids), max(needs.values())
    if start and ids and bars < ALL_BARS:
        starts = (await database.run(_BARS_BEFORE, ids=ids, start=start, bars=bars + 20)).scalar_one()
    return await _load(database, dict(zip(ids, starts, strict=True)), dict.fromkeys(needs, ALL_BARS), end)


async def _load(
    database: Database, starts: Mapping[int, int], counts: Mapping[str, int], end: dt.date | None
) -> pl.DataFrame:
    """`starts` has each stock's first day, as the days since 0001-01-01."""
    counts, queries, named = {**counts, **dict.fromkeys(("shares", "after_break"), max(counts.values()))}, [], []
    for columns, source in _SOURCES:
        if names := [name for name in columns if name in counts]:
            packed = " || ".join(f"float8send(coalesce(CAST({columns[name]} AS float8), 'NaN'))" for name in names)
            queries.append(_PACKED.format(columns=packed, source=source, count=max(counts[name] for name in names)))
            named.append(names)
    # One statement for each stock, so that a writer cannot come between its bars and their indicators.
    statement, ids, end = text(f"SELECT {', '.join(queries)}"), list(starts), end or dt.date.max
    halves = [ids] if len(ids) < WORTH_TWO_CORES else [ids[: len(ids) // 2], ids[len(ids) // 2 :]]
    results = await asyncio.gather(
        *(database.run(statement, ids=half, starts=[starts[i] for i in half], end=end) for half in halves)
    )
    parts = map(b"".join, zip(*(result.one() for result in results), strict=True))
    return await asyncio.to_thread(_table, list(map(_unpacked, parts, named)))


def _unpacked(packed: bytes, names: Sequence[str]) -> Rows:
    """The stock and the date side by side are one number, which orders and joins the rows."""
    return np.frombuffer(packed, [("key", ">i8"), *((name, FLOAT8) for name in names)])


def _table(parts: Sequence[Rows]) -> pl.DataFrame:
    """A row for each bar of the first part. numpy joins them: on few rows, each step of polars costs far more."""
    keys = np.sort(parts[0]["key"].astype(np.int64), kind="stable")
    stocks, days, rows = (keys >> 32).astype(np.int32), keys.astype(np.int32) - _EPOCH, np.arange(len(keys))
    columns = [pl.Series("stock", stocks), pl.Series("date", days, pl.Date)]
    for part in parts:
        _, here, there = np.intersect1d(keys, part["key"].astype(np.int64), assume_unique=True, return_indices=True)
        for name in (part.dtype.names or ())[1:]:
            values = np.full(len(keys), np.nan)
            values[here] = part[name][there]
            columns.append(pl.Series(name, values, nan_to_null=True))
    is_first = np.diff(stocks, prepend=-1) != 0
    table = pl.DataFrame(columns)
    is_first |= table.drop_in_place("after_break").to_numpy() == 1
    return table.with_columns(pl.Series("bar", rows - np.maximum.accumulate(rows * is_first)))
