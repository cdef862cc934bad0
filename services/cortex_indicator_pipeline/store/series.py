"""Locking and loading whole series."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts.prices import Basis, Source, Stock
from cortex_indicator_pipeline.store.binary_rows import DAY_ZERO, FLOAT8, INT4, copy_out
from cortex_market.actions import Action
from cortex_market.listing import code_of, name_of
from cortex_market.markets import market_of
from cortex_market.prices import NO_PRICES, Prices

BARS = "date, open, high, low, close, coalesce(CAST(volume AS float8), 'NaN')"
SAME_ACTION = dt.timedelta(days=14)
"""One source dates an action from the start of a suspension, and another from its end."""

_LOCK = text("""
    INSERT INTO stocks (code, symbol, currency, source, source_name, basis)
    SELECT code, code, '', 'file', '', 'unstated' FROM unnest(CAST(:codes AS text[])) AS code
    ON CONFLICT (code) DO UPDATE SET code = excluded.code RETURNING *""")
_ACTIONS = text("""
    SELECT code, source, date, kind, ratio, cash, close_before FROM corporate_actions
    WHERE code = ANY(:codes) ORDER BY date, kind""")
_KEEP_ACTION = text("""
    INSERT INTO corporate_actions VALUES (:code, :source, :date, :kind, :ratio, :cash, :close_before)
    ON CONFLICT (code, source, date, kind)
    DO UPDATE SET (ratio, cash, close_before) = (:ratio, :cash, :close_before)""")
_FORGET_ACTIONS = text("DELETE FROM corporate_actions WHERE code = :code AND source = :source")


@dataclass(frozen=True)
class Series:
    stock: Stock
    prices: Prices
    """As the source gave them."""


@dataclass(frozen=True)
class Locked:
    """A place for a symbol's series, held until the transaction ends. If it is empty it must be filled by then."""

    stock_id: int
    series: Series | None
    last_date: dt.date | None
    digest: bytes | None


def describe(symbol: str, source: Source, source_name: str, basis: Basis) -> Stock:
    market = market_of(symbol)
    assert market is not None
    return Stock(
        symbol=symbol,
        name=name_of(symbol),
        currency=market.currency,
        source=source,
        source_name=source_name,
        basis=basis,
    )


async def lock(connection: AsyncConnection, codes: Iterable[str]) -> dict[str, Locked]:
    """By code. All writers lock in one order."""
    rows = (await connection.execute(_LOCK, {"codes": sorted(codes)})).mappings().all()
    ids = [row["stock_id"] for row in rows]
    stored = await read_prices(connection, f"SELECT stock_id, {BARS} FROM stock_ohlc WHERE stock_id = ANY($1)", ids)
    return {
        row["code"]: Locked(
            row["stock_id"],
            Series(Stock.model_validate(row), stored.get(row["stock_id"], NO_PRICES)) if row["digest"] else None,
            row["last_date"],
            row["digest"],
        )
        for row in rows
    }


async def read_prices(connection: AsyncConnection, query: str, *arguments: object) -> dict[int, Prices]:
    """Of a query that gives an integer key and then BARS, in any order."""
    (keys, days), values = await copy_out(connection, query, arguments, (INT4, 2), (FLOAT8, 5))
    order = np.argsort((keys.astype(np.int64) << 32) + days, kind="stable")
    parts = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else []
    return {int(keys[part[0]]): Prices(days[part] + np.int64(DAY_ZERO), values.take(part, axis=1)) for part in parts}


async def actions_by_source(connection: AsyncConnection, codes: Sequence[str]) -> dict[tuple[str, str], list[Action]]:
    """By code and source, oldest first. Any other key gives none."""
    known: dict[tuple[str, str], list[Action]] = defaultdict(list)
    for code, source, *fields in await connection.execute(_ACTIONS, {"codes": list(codes)}):
        known[code, source].append(Action(*fields))
    return known


async def actions_for(connection: AsyncConnection, stocks: Sequence[Stock]) -> list[list[Action]]:
    """Those of each series' own source, and those that it lacks: a file's from the exchange, any other's from files."""
    known = await actions_by_source(connection, [code_of(stock.symbol) for stock in stocks])
    found = []
    for stock in stocks:
        code = code_of(stock.symbol)
        own, others = known[code, stock.source], known[code, "exchange" if stock.source == "file" else "file"]
        lacking = [other for other in others if not any(_are_one(action, other) for action in own)]
        if stock.source == "file":  # one with its close before is taken only where the file has that close
            lacking = [replace(other, is_as_paid=other.close_before is None) for other in lacking]
        found.append(sorted(own + lacking, key=lambda action: (action.date, action.kind)))
    return found


def _are_one(action: Action, other: Action) -> bool:
    """Whether two sources may be telling of the same thing, which must not be counted twice."""
    if abs(action.date - other.date) > SAME_ACTION:
        return False
    if action.ratio != 1 and other.ratio != 1:
        # A rights issue often comes on the day of a stock dividend.
        return (action.kind == "rights_issue") == (other.kind == "rights_issue")
    # The terms of these include any cash, which another source gives as a dividend.
    pays = [bool(one.cash) or one.kind in ("capital_reduction", "repricing") for one in (action, other)]
    return all(pays)


async def keep_actions(connection: AsyncConnection, source: Source, actions: Iterable[tuple[str, Action]]) -> None:
    if rows := [{"code": code, "source": source, **asdict(action)} for code, action in actions]:
        await connection.execute(_KEEP_ACTION, rows)


async def forget_actions(connection: AsyncConnection, source: Source, code: str) -> None:
    await connection.execute(_FORGET_ACTIONS, {"code": code, "source": source})
