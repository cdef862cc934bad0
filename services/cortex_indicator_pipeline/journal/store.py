"""The journals' tables. Every statement names the owner, and one owner's changes take turns."""

import asyncio
import datetime as dt
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ACCOUNTS, ALL, MOST_ENTRIES, Activity
from cortex_market.listing import to_symbol
from cortex_platform.database import Database

MOST_PORTFOLIOS = 50
IN_ORDER = "activity ->> 'date', place, activity ->> 'kind', CAST(activity AS text)"
"""It does not depend on when an entry was added, so neither does any figure."""
CODE = "regexp_replace(activity ->> 'symbol', '[.]TWO?$', '')"
"""Of an entry's stock, as `code_of` gives it."""

_LOCK = text("SELECT pg_advisory_xact_lock(hashtextextended('journal:' || :owner, 0))")
_MAKE = text("INSERT INTO journal_portfolios (owner, name) VALUES (:owner, :name) ON CONFLICT DO NOTHING")
_TOUCH = text("UPDATE journal_portfolios SET changed_at = clock_timestamp() WHERE (owner, name) = (:owner, :name)")
_SIZES = text("""
    SELECT (SELECT count(*) FROM journal_portfolios WHERE owner = :owner),
           (SELECT count(*) FROM journal_entries WHERE owner = :owner)""")
_JOURNALS = text(f"""
    SELECT name, targets, (
        SELECT CAST(coalesce(json_agg(activity ORDER BY {IN_ORDER}), '[]') AS text) FROM journal_entries AS own
        WHERE (own.owner, own.name) = (portfolio.owner, portfolio.name)
        AND (CAST(:codes AS text[]) IS NULL OR {CODE} = ANY(:codes)))
    FROM journal_portfolios AS portfolio WHERE owner = :owner AND :name IN (name, '{ALL}') ORDER BY name""")
_LAST_PLACES = text("""
    SELECT activity ->> 'date' AS day, max(place) AS place FROM journal_entries
    WHERE (owner, name) = (:owner, :name) AND activity ->> 'date' = ANY(:days) GROUP BY 1""")
_ROWS = """unnest(CAST(:ids AS text[]), CAST(:activities AS text[]), CAST(:places AS integer[]),
                  CAST(:likenesses AS text[])) AS given (entry_id, activity, place, likeness)"""
_ADD_ENTRIES = text(f"""
    INSERT INTO journal_entries (entry_id, owner, name, activity, place)
    SELECT entry_id, :owner, :name, CAST(activity AS jsonb), place FROM {_ROWS} ON CONFLICT DO NOTHING""")
_ADD_SOURCES = text(f"""
    INSERT INTO journal_sources SELECT entry_id, :import_id, CAST(activity AS jsonb), place, likeness FROM {_ROWS}""")
# A broker's account of an entry goes before a typed one, and the fullest before the others.
_TAKE_BEST = text("""
    UPDATE journal_entries AS entry SET (activity, place) = (best.activity, best.place) FROM (
        SELECT DISTINCT ON (entry_id) entry_id, activity,
               max(place) OVER (PARTITION BY entry_id, import_id IS NULL) AS place
        FROM journal_sources WHERE entry_id = ANY(:ids)
        ORDER BY entry_id, import_id IS NULL, length(CAST(activity AS text)) DESC, CAST(activity AS text)) AS best
    WHERE entry.entry_id = best.entry_id AND NOT is_corrected""")
_FORGET_ANSWERS = text("""
    DELETE FROM journal_answers AS kept WHERE owner = :owner
    AND NOT EXISTS (SELECT FROM journal_imports WHERE (owner, layout) = (kept.owner, kept.layout))""")
_ACTIVITIES = TypeAdapter(list[Activity])


class Journal(NamedTuple):
    name: str
    targets: dict[str, float]
    activities: list[Activity]


class Row(NamedTuple):
    entry_id: str
    activity: Activity
    place: int
    likeness: str


def new_id() -> str:
    return uuid.uuid4().hex[:16]


def as_stored(activity: Activity) -> str:
    return activity.model_dump_json(exclude_defaults=True)


def no_portfolio(name: str) -> Refusal:
    which = "no portfolio yet" if name == ALL else f"no portfolio called {name}"
    return Refusal("not_found", f"You have {which}. Add a trade, or use `cortex journal import FILE --portfolio NAME`.")


def refuse_reserved(name: str) -> None:
    if name == ALL:
        raise Refusal("invalid", "Name one portfolio.")
    if name.lower() in ACCOUNTS:
        raise Refusal("invalid", f"{name} is the account at the broker, which only orders change. Use another name.")


@asynccontextmanager
async def locked(database: Database, owner: str) -> AsyncIterator[AsyncConnection]:
    async with database.transaction() as connection:
        await connection.execute(_LOCK, {"owner": owner})
        yield connection


@asynccontextmanager
async def changing(database: Database, owner: str, name: str) -> AsyncIterator[AsyncConnection]:
    """One transaction on a portfolio that exists."""
    refuse_reserved(name)
    async with locked(database, owner) as connection:
        if not (await connection.execute(_TOUCH, {"owner": owner, "name": name})).rowcount:
            raise no_portfolio(name)
        yield connection


async def make_portfolio(connection: AsyncConnection, owner: str, name: str) -> None:
    for statement in (_MAKE, _TOUCH):
        await connection.execute(statement, {"owner": owner, "name": name})


async def add_rows(
    connection: AsyncConnection, owner: str, name: str, rows: Sequence[Row], import_id: str | None = None
) -> None:
    """A row with the id of an entry that is there becomes one more source of it."""
    given: dict[str, Any] = {
        "owner": owner,
        "name": name,
        "import_id": import_id,
        "ids": [row.entry_id for row in rows],
        "activities": await asyncio.to_thread(lambda: [as_stored(row.activity) for row in rows]),
        "places": [row.place for row in rows],
        "likenesses": [row.likeness for row in rows],
    }
    await connection.execute(_ADD_ENTRIES, given)
    await connection.execute(_ADD_SOURCES, given)
    portfolios, entries = (await connection.execute(_SIZES, given)).one()
    if portfolios > MOST_PORTFOLIOS or entries > MOST_ENTRIES:
        raise Refusal("too_large", f"You can keep {MOST_PORTFOLIOS} portfolios, with {MOST_ENTRIES:,} entries in all.")


async def take_best_sources(connection: AsyncConnection, entry_ids: Sequence[str]) -> None:
    await connection.execute(_TAKE_BEST, {"ids": entry_ids})


async def forget_unused_answers(connection: AsyncConnection, owner: str) -> None:
    await connection.execute(_FORGET_ANSWERS, {"owner": owner})


async def places_after(connection: AsyncConnection, owner: str, name: str, days: Sequence[dt.date]) -> list[int]:
    """What is typed comes after all that its day has already."""
    wanted = {"owner": owner, "name": name, "days": [str(day) for day in set(days)]}
    last, places = Counter({row.day: row.place for row in await connection.execute(_LAST_PLACES, wanted)}), []
    for day in map(str, days):
        last[day] += 1
        places.append(last[day])
    return places


async def journals_of(
    connection: AsyncConnection, owner: str, name: str, codes: Sequence[str] | None = None
) -> list[Journal]:
    """One, or all that an owner has. With `codes`, only those stocks' entries."""
    rows = (await connection.execute(_JOURNALS, {"owner": owner, "name": name, "codes": codes})).all()
    if not rows:
        return []
    return await asyncio.to_thread(lambda: [Journal(name, targets, _read(own)) for name, targets, own in rows])


def _read(stored: str) -> list[Activity]:
    """A Taiwanese stock may have moved to the other exchange since it was entered."""
    activities = _ACTIVITIES.validate_json(stored)
    symbols = {each.symbol for each in activities if each.symbol}
    moved = {symbol: present for symbol in symbols if (present := to_symbol(symbol)) not in (None, symbol)}
    return [
        each.model_copy(update={"symbol": moved[each.symbol]}) if each.symbol in moved else each for each in activities
    ]
