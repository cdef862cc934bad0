"""Corporate actions as holders met them: in the prices and shares of the day, whatever the basis of the series."""

import datetime as dt
import math
from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Row, text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts.prices import Stock
from cortex_contracts.queries.corporate_actions import ActionRecord, ActionRecords, EffectiveAction, GetActionRecords
from cortex_indicator_pipeline.store.series import actions_for
from cortex_market.actions import Action
from cortex_market.listing import code_of
from cortex_platform.database import Database

LOOK_BACK = dt.timedelta(days=366)

_ONE_INSTANT = text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
_NOW = text("SELECT now()")
_STOCKS = text("""
    SELECT *, (SELECT min(date) FROM stock_ohlc WHERE stock_id = stocks.stock_id AND traded) AS first_date
    FROM stocks WHERE code = ANY(:codes)""")
_BAR = "SELECT date, close, price_scale, shares FROM stock_ohlc WHERE stock_id = :stock_id AND traded"
_AROUND = text(f"""
    SELECT day, after.date, after.close * after.price_scale AS close, eve.date AS eve, eve.price_scale AS eve_scale,
           after.shares / eve.shares AS step
    FROM unnest(CAST(:days AS date[])) AS day
    JOIN LATERAL ({_BAR} AND date >= day ORDER BY date LIMIT 1) AS after ON true
    LEFT JOIN LATERAL ({_BAR} AND date < day ORDER BY date DESC LIMIT 1) AS eve ON true""")

Around = Mapping[dt.date, Row[*tuple[object, ...]]]
"""For a day: the first bar from then on, and the bar before."""


async def action_records(database: Database, query: GetActionRecords) -> ActionRecords:
    records = {}
    async with database.transaction() as connection:
        await connection.execute(_ONE_INSTANT)
        read_at = (await connection.execute(_NOW)).scalar_one()
        found = await connection.execute(_STOCKS, {"codes": [code_of(symbol) for symbol in query.days]})
        stocks = {row["code"]: row for row in found.mappings() if row["first_date"]}
        known = await actions_for(connection, [Stock.model_validate(row) for row in stocks.values()])
        actions = dict(zip(stocks, known, strict=True))
        for symbol, days in query.days.items():
            if not (days and (stock := stocks.get(code_of(symbol)))):
                continue
            recent = [action for action in actions[stock["code"]] if action.date >= min(days) - LOOK_BACK]
            around = await _around(connection, stock["stock_id"], {*days, *(action.date for action in recent)})
            reached = [action for action in recent if action.date in around and around[action.date].eve]
            records[symbol] = ActionRecord(
                actions=tuple(_effective(reached, around)),
                closes={
                    day: around[day].close * _applied_by_source(reached, around, after=day)
                    for day in days
                    if day in around and day >= stock["first_date"]
                },
                first_date=stock["first_date"],
                is_complete=stock["source"] != "file" or stock["states_actions"],
            )
    return ActionRecords(records=records, read_at=read_at)


async def _around(connection: AsyncConnection, stock_id: int, days: set[dt.date]) -> Around:
    return {row.day: row for row in await connection.execute(_AROUND, {"stock_id": stock_id, "days": list(days)})}


def _effective(actions: Sequence[Action], around: Around) -> Iterator[EffectiveAction]:
    for action in sorted(actions, key=lambda action: (action.date, action.kind)):
        bars, cash = around[action.date], action.cash
        # Only an exchange gives cash as it was paid. Others give it in their prices' terms.
        if action.close_before is None and not action.is_as_paid:
            cash *= bars.eve_scale * _applied_by_source(actions, around, after=bars.eve)
        close = bars.close * _applied_by_source(actions, around, after=bars.date)
        yield EffectiveAction(
            date=action.date, kind=action.kind, ratio=action.ratio, cash=cash, eve=bars.eve, close=close
        )


def _applied_by_source(actions: Sequence[Action], around: Around, after: dt.date) -> float:
    """What the source divided that day's prices by for later actions, where the stored scale does not undo it."""
    return math.prod(action.ratio for action in actions if action.date > after and around[action.date].step == 1)
