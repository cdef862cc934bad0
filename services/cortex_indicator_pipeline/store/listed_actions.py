"""The corporate actions that the exchanges list. They become a series' own only once its bars bear them out."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_indicator_pipeline.store.series import keep_actions
from cortex_market.actions import Action

_ACTION = "date, kind, ratio, cash, close_before"
_IN_SPAN = "listed_by = :listed_by AND date BETWEEN :start AND :end"
_OF_SPAN = text(f"SELECT code, {_ACTION} FROM listed_actions WHERE {_IN_SPAN} AND NOT withdrawn")
_WITHDRAW = text(f"UPDATE listed_actions SET withdrawn = true WHERE {_IN_SPAN} AND NOT withdrawn")
_LIST = """
    INSERT INTO listed_actions VALUES (:code, :listed_by, :date, :kind, :ratio, :cash, :close_before)
    ON CONFLICT (code, date, kind) DO """
_LIST_ANEW = text(f"""{_LIST} UPDATE
    SET (listed_by, ratio, cash, close_before, withdrawn) = (:listed_by, :ratio, :cash, :close_before, false)""")
_INHERIT = text(f"{_LIST} NOTHING")
_ADD = text(f"""{_LIST} UPDATE
    SET (listed_by, ratio, cash, close_before) = (:listed_by, :ratio, :cash, :close_before)
    WHERE listed_actions.listed_by = 'yahoo' OR (listed_actions.close_before IS NULL AND excluded.close_before > 0)""")
# Yahoo may give the same action another kind or a later day, so an inherited one yields to the exchange's nearby.
_OF_CODES = text(f"""
    SELECT code, withdrawn, {_ACTION} FROM listed_actions AS own WHERE code = ANY(:codes)
    AND (listed_by <> 'yahoo' OR NOT EXISTS (
        SELECT FROM listed_actions WHERE code = own.code AND listed_by <> 'yahoo' AND abs(date - own.date) <= 7))
    ORDER BY date, kind""")
_FORGET = text("DELETE FROM corporate_actions WHERE source = 'exchange' AND code = ANY(:codes)")


async def listed_between(
    connection: AsyncConnection, exchange: str, start: dt.date, end: dt.date
) -> list[tuple[str, Action]]:
    rows = await connection.execute(_OF_SPAN, {"listed_by": exchange, "start": start, "end": end})
    return [(code, Action(*fields)) for code, *fields in rows]


async def list_anew(
    connection: AsyncConnection, exchange: str, start: dt.date, end: dt.date, actions: Iterable[tuple[str, Action]]
) -> None:
    """What the exchange listed for these days before, and lists no longer, counts as withdrawn."""
    await connection.execute(_WITHDRAW, {"listed_by": exchange, "start": start, "end": end})
    if rows := [{"code": code, "listed_by": exchange, **asdict(action)} for code, action in actions]:
        await connection.execute(_LIST_ANEW, rows)


async def add_listed(connection: AsyncConnection, exchange: str, code: str, action: Action) -> bool:
    """Its reply may be old or partial, so it withdraws nothing and yields to terms as full. Says if it was new."""
    return bool((await connection.execute(_ADD, {"code": code, "listed_by": exchange, **asdict(action)})).rowcount)


async def inherit_from_yahoo(connection: AsyncConnection, code: str, actions: Iterable[Action]) -> None:
    """The actions of bars that are older than the exchange's, in the terms of their own days."""
    if rows := [{"code": code, "listed_by": "yahoo", **asdict(action)} for action in actions]:
        await connection.execute(_INHERIT, rows)


async def listed_for(connection: AsyncConnection, codes: Sequence[str]) -> dict[tuple[str, bool], list[Action]]:
    """By code, and by whether they are withdrawn."""
    found = defaultdict(list)
    for code, withdrawn, *fields in await connection.execute(_OF_CODES, {"codes": codes}):
        found[code, withdrawn].append(Action(*fields))
    return found


async def publish(connection: AsyncConnection, actions: Mapping[str, Sequence[Action]]) -> None:
    """Make these all of the exchange's actions for their codes, whose series must be locked."""
    await connection.execute(_FORGET, {"codes": list(actions)})
    await keep_actions(connection, "exchange", [(code, action) for code, own in actions.items() for action in own])
