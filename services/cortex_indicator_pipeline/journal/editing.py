"""Adding, correcting and deleting entries, and erasing portfolios."""

import datetime as dt
import json
from collections.abc import Sequence

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts import queries
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ALL, Activity, Added, Entry, Targets
from cortex_contracts.queries.journal import Removed
from cortex_indicator_pipeline.journal import store
from cortex_indicator_pipeline.research.stocks import Research
from cortex_market.journal.completing import completed, holdable
from cortex_market.journal.matching import fingerprint_of

_EARLIER = text("SELECT entry_ids FROM journal_requests WHERE (owner, request_id) = (:owner, :request_id)")
_NOTE = text("INSERT INTO journal_requests VALUES (:owner, :request_id, :ids)")
_CURRENCIES = text("""
    SELECT DISTINCT activity ->> 'symbol', activity ->> 'currency', name = :name FROM journal_entries
    WHERE owner = :owner AND entry_id <> :but""")
_THE_ENTRY = "(owner, name, entry_id) = (:owner, :name, :entry_id)"
_CORRECT = text(f"""
    UPDATE journal_entries AS entry SET (activity, is_corrected) = (CAST(:activity AS jsonb), true) WHERE {_THE_ENTRY}
    RETURNING (SELECT min(import_id) FROM journal_sources WHERE entry_id = entry.entry_id)""")
# What a file said stays, so that it is recognised again. What was typed wrongly is of no further use.
_RETYPE = text("""
    UPDATE journal_sources SET (activity, likeness) = (CAST(:activity AS jsonb), :likeness)
    WHERE entry_id = :entry_id AND import_id IS NULL""")
_DELETE = text(f"DELETE FROM journal_entries WHERE {_THE_ENTRY}")
_SET_TARGETS = text("""
    UPDATE journal_portfolios SET targets = CAST(:weights AS json) WHERE (owner, name) = (:owner, :name)""")
_NAMED = f"owner = :owner AND :name IN (name, '{ALL}')"
_ERASE_ENTRIES = text(f"DELETE FROM journal_entries WHERE {_NAMED}")
_ERASE = text(f"""
    WITH erased AS (DELETE FROM journal_portfolios WHERE {_NAMED} RETURNING owner, name)
    INSERT INTO journal_erasures SELECT owner, sha256(convert_to(name, 'UTF8')), clock_timestamp() FROM erased
    ON CONFLICT (owner, name_hash) DO UPDATE SET erased_at = excluded.erased_at""")


async def add_activities(research: Research, query: queries.AddActivities) -> Added:
    owner, name, key = query.owner, query.name, {"owner": query.owner, "request_id": query.request_id}
    store.refuse_reserved(name)
    async with store.locked(research.runtime.database, owner) as connection:
        if earlier := await connection.scalar(_EARLIER, key):
            return Added(entry_ids=earlier)
        numbered = [(f"Activity {number}", each) for number, each in enumerate(query.activities, 1)]
        activities = await fit_for(connection, owner, name, numbered)
        places = await store.places_after(connection, owner, name, [each.date for each in activities])
        rows = [
            store.Row(store.new_id(), each, place, fingerprint_of(each).likeness)
            for each, place in zip(activities, places, strict=True)
        ]
        await store.make_portfolio(connection, owner, name)
        await store.add_rows(connection, owner, name, rows)
        await connection.execute(_NOTE, key | {"ids": [row.entry_id for row in rows]})
    return Added(entry_ids=[row.entry_id for row in rows])


async def fit_for(
    connection: AsyncConnection, owner: str, name: str, given: Sequence[tuple[str, Activity]], but: str = ""
) -> list[Activity]:
    """Completed from what the owner has entered before, `but` for one entry. Each comes with what to call it."""
    known = (await connection.execute(_CURRENCIES, {"owner": owner, "name": name, "but": but})).all()
    of_stocks = {symbol: currency for symbol, currency, _ in known if symbol}
    in_journal = {currency for _, currency, is_here in known if is_here}
    return completed(given, of_stocks, in_journal, dt.datetime.now(dt.UTC).date())


async def correct_entry(research: Research, query: queries.CorrectEntry) -> Entry:
    async with store.changing(research.runtime.database, query.owner, query.name) as connection:
        [activity] = await fit_for(connection, query.owner, query.name, [("The entry", query.activity)], query.entry_id)
        given = dict(query) | {"activity": store.as_stored(activity), "likeness": fingerprint_of(activity).likeness}
        found = (await connection.execute(_CORRECT, given)).first()
        if found is None:
            raise Refusal("not_found", f"{query.name} has no entry with this id. `cortex journal entries` lists them.")
        await connection.execute(_RETYPE, given)
    return Entry(entry_id=query.entry_id, activity=activity, import_id=found[0])


async def delete_entry(research: Research, query: queries.DeleteEntry) -> Removed:
    async with store.changing(research.runtime.database, query.owner, query.name) as connection:
        return Removed(entries=(await connection.execute(_DELETE, dict(query))).rowcount)


async def set_targets(research: Research, query: queries.SetTargets) -> Targets:
    weights = {holdable(symbol): weight for symbol, weight in query.targets.weights.items()}
    if len(weights) < len(query.targets.weights):
        raise Refusal("invalid", "One stock is named twice.")
    async with store.changing(research.runtime.database, query.owner, query.name) as connection:
        await connection.execute(_SET_TARGETS, dict(query) | {"weights": json.dumps(weights, default=float)})
    return Targets(weights=weights)


async def erase_portfolio(research: Research, query: queries.ErasePortfolio) -> Removed:
    """The ids of requests stay, so that a late repeat of one cannot bring its entries back."""
    if query.name != ALL:
        store.refuse_reserved(query.name)
    async with store.locked(research.runtime.database, query.owner) as connection:
        entries = (await connection.execute(_ERASE_ENTRIES, dict(query))).rowcount
        await connection.execute(_ERASE, dict(query))
        await store.forget_unused_answers(connection, query.owner)
    return Removed(entries=entries)
