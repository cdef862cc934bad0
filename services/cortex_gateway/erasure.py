"""Erasing messages, until their words are in no table and no file.

The gateway deletes its own rows and tells the other services. `erasures` then holds the work that is left: once they
have all done the same, the copies in JetStream are overwritten, and so is what Postgres's files keep of deleted rows.
"""

import asyncio
import datetime as dt
import re
import time
import uuid
from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Row, TextClause, text

from cortex_contracts.errors import Refusal
from cortex_contracts.events import (
    ActionReported,
    AgentSelected,
    DeadLetter,
    Event,
    HistoryErased,
    MessageReceived,
    ResponseReady,
    StrategyReady,
)
from cortex_platform import shredding
from cortex_platform.outbox import Change
from cortex_platform.scrubbing import scrub
from cortex_platform.service import Runtime

WAIT_SECONDS = 20
LOOK_SECONDS = 0.25
EXPIRY_DELAY = dt.timedelta(days=1)
"""Messages expire every hour, which is too often to write tables anew."""

PLACES_OF_WORDS = ("gateway", "meta_agent", "worker_agent", "settlement.actions", "settlement.outbox")
"""The schemas and tables in which an erasure deletes, beside its domain's. Prices and the ledger are never locked."""
JOURNAL_TABLES = tuple(
    f"indicator_pipeline.journal_{name}" for name in ("portfolios", "imports", "entries", "sources", "answers")
)
JOURNALS = "(journals)"
"""In place of a domain: the pipeline has deleted a portfolio, and only its tables are left to be written anew."""

_WITH_WORDS = [each.subject for each in (MessageReceived, AgentSelected, StrategyReady, ResponseReady, ActionReported)]
_CONSUMERS_OF_WORDS = f"_({'|'.join(subject.replace('.', '_') for subject in _WITH_WORDS)})$"

_OF_THE_MESSAGES = """
    owner = :owner AND subject IN ('response.ready', 'action.reported') AND (
        event ->> 'request_id' IN (SELECT request_id FROM erased)
        OR CAST(:domain AS text) IS NULL AND created_at < :before)"""
# A letter whose message is gone already has no domain to tell, so it goes with any.
_LETTERS_OF_THE_MESSAGES = f"""
    owner = :owner AND consumer ~ '{_CONSUMERS_OF_WORDS}'
    AND request_id NOT IN (SELECT request_id FROM requests WHERE owner = :owner EXCEPT SELECT request_id FROM erased)"""
# A failed message has no domain, so it goes with any. The channels' keys stay, or a replay would be a new message.
_ERASE = text(f"""
    WITH erased AS (
        DELETE FROM requests WHERE owner = :owner AND accepted_at < :before
        AND (CAST(:domain AS text) IS NULL OR answer ->> 'domain' = :domain
             OR answer ->> 'status' IS DISTINCT FROM 'answered')
        RETURNING request_id, answer IS NULL AS pending),
    keys AS (
        DELETE FROM idempotency_keys WHERE owner = :owner AND request_id IN (SELECT request_id FROM erased)
        AND split_part(key, ':', 1) NOT IN ('webhook', 'telegram')),
    feed AS (DELETE FROM feed WHERE {_OF_THE_MESSAGES}),
    deliveries AS (DELETE FROM deliveries WHERE {_OF_THE_MESSAGES}),
    letters AS (DELETE FROM dead_letters WHERE {_LETTERS_OF_THE_MESSAGES})
    SELECT bool_or(pending) FROM erased""")
# A message carries what its conversation was about before, which may be an erased message's.
_FORGET_WHAT_THEY_FOLLOWED = text("""
    UPDATE requests SET message = CAST(CAST(message AS jsonb) - 'previous' - 'earlier' AS json)
    WHERE owner = :owner AND answer IS NOT NULL AND message ->> 'previous' IS NOT NULL""")
_EXPIRE = text("""
    WITH old AS (DELETE FROM requests WHERE accepted_at < :before AND answer IS NOT NULL RETURNING owner, request_id),
    keys AS (DELETE FROM idempotency_keys WHERE (owner, request_id) IN (SELECT * FROM old)),
    letters AS (DELETE FROM dead_letters WHERE request_id IN (SELECT request_id FROM old))
    SELECT DISTINCT owner FROM old""")
_NOW = text("SELECT clock_timestamp()")
_NOTE = text("""
    INSERT INTO erasures (owner, domain, erased_at, finish_at)
    VALUES (:owner, coalesce(:domain, ''), :before, now() + CAST(:delay AS interval))
    ON CONFLICT (owner, domain) DO UPDATE SET is_undone = false, rewritten = '{}',
        erased_at = greatest(erasures.erased_at, excluded.erased_at),
        finish_at = least(erasures.finish_at, excluded.finish_at)""")
_UNDONE = text("SELECT owner, nullif(domain, ''), erased_at FROM erasures WHERE is_undone")
# Taking one puts its next try off: not long at first, and then for a minute. That also keeps other gateways from it.
_TAKE_DUE = text("""
    UPDATE erasures SET finish_at = now() + least(now() - erased_at, interval '1 min') WHERE finish_at <= now()
    RETURNING owner, domain, erased_at, rewritten""")
_NOTE_REWRITTEN = text("""
    UPDATE erasures SET rewritten = array_append(rewritten, :table)
    WHERE (owner, domain, erased_at) = (:owner, :domain, :erased_at)""")
_FINISH = text("UPDATE erasures SET finish_at = NULL WHERE (owner, domain, erased_at) = (:owner, :domain, :erased_at)")
_IS_UNFINISHED = text("""
    SELECT finish_at IS NOT NULL FROM erasures WHERE owner = :owner AND domain = coalesce(:domain, '')""")
_IS_KEPT = text("SELECT answer IS NULL OR accepted_at >= :before FROM requests WHERE request_id = :request_id")


class _Stored(Event):
    """Any event, as far as erasure reads it."""

    consumer: str | None = None
    """A dead letter's."""


async def erase_history(runtime: Runtime, owner: str, domain: str | None = None) -> None:
    """Returns when it is finished, or else after a while, since a service that is stopped holds it up."""
    async with runtime.outbox.change() as change:
        before = (await change.run(_NOW)).scalar_one()
        if await _erase(change, owner, domain, before):
            raise Refusal("conflict", "A question of yours is still being answered. Erase your history once it is.")
    await runtime.outbox.forget(owner, before)
    await _wait_for(runtime, owner, domain)


async def overwrite_journals(runtime: Runtime, owner: str) -> None:
    """Rids Postgres's files of the journals' deleted rows. It returns as `erase_history` does."""
    await _note_journals(runtime, owner)
    await _wait_for(runtime, owner, JOURNALS)


async def _note_journals(runtime: Runtime, owner: str) -> None:
    now = (await runtime.database.run(_NOW)).scalar_one()
    await runtime.database.run(_NOTE, owner=owner, domain=JOURNALS, before=now, delay=dt.timedelta())


async def _wait_for(runtime: Runtime, owner: str, domain: str | None) -> None:
    for _ in range(round(WAIT_SECONDS / LOOK_SECONDS)):
        await asyncio.sleep(LOOK_SECONDS)
        if not (await runtime.database.run(_IS_UNFINISHED, owner=owner, domain=domain)).scalar():
            return


async def erase_again(runtime: Runtime) -> None:
    """What a restore has brought back. This comes before anything is served or sent."""
    for owner, domain, before in await runtime.database.run(_UNDONE):
        if domain == JOURNALS:  # the restore itself has deleted those again
            await _note_journals(runtime, owner)
            continue
        await runtime.outbox.forget(owner, before)
        async with runtime.outbox.change() as change:
            await _erase(change, owner, domain, before)


async def expire_history(runtime: Runtime) -> None:
    """Without CORTEX_HISTORY_DAYS, messages are kept until their owner erases them."""
    if days := runtime.settings.history_days:
        before = dt.datetime.now(dt.UTC) - dt.timedelta(days=days)
        async with runtime.outbox.change() as change:
            for owner in (await change.run(_EXPIRE, before=before)).scalars():
                await _pass_on(change, owner, None, before, EXPIRY_DELAY)


async def finish_erasures(runtime: Runtime) -> None:
    due = (await runtime.database.run(_TAKE_DUE)).all()
    if not due:
        return
    of_words = [each for each in due if each.domain != JOURNALS]
    if of_words and not await _are_events_gone(runtime, of_words):
        return

    async def note_on_each(statement: TextClause, table: str | None = None) -> None:
        for erasure in due:
            await runtime.database.run(statement, table=table, **erasure._asdict())

    places = [place for each in due for place in _places_of(each.domain)]
    done, started = set.intersection(*(set(erasure.rewritten) for erasure in due)), time.monotonic()
    if await scrub(runtime.settings, places, done, partial(note_on_each, _NOTE_REWRITTEN)):
        await note_on_each(_FINISH)
    await asyncio.sleep(4 * max(time.monotonic() - started - 10, 0))  # large tables are locked only now and then


def _places_of(domain: str) -> Sequence[str]:
    if domain == JOURNALS:
        return JOURNAL_TABLES
    return (*PLACES_OF_WORDS, f"domain_{domain.lower().replace('-', '_')}") if domain else PLACES_OF_WORDS


async def _are_events_gone(runtime: Runtime, due: Sequence[Row[*tuple[Any, ...]]]) -> bool:
    for owner, _, before, _ in due:
        await runtime.outbox.forget(owner, before)
    is_gone_elsewhere = await _have_services_erased(runtime)  # until then, their outboxes could publish a copy again
    latest = {owner: before for owner, _, before, _ in sorted(due, key=lambda erasure: erasure.erased_at)}
    return await _shred_events(runtime, latest) and is_gone_elsewhere


async def _erase(change: Change, owner: str, domain: str | None, before: dt.datetime) -> bool:
    """Says whether one of the messages was still unanswered."""
    was_pending = (await change.run(_ERASE, owner=owner, domain=domain, before=before)).scalar()
    await _pass_on(change, owner, domain, before, dt.timedelta())
    return bool(was_pending)


async def _pass_on(change: Change, owner: str, domain: str | None, before: dt.datetime, delay: dt.timedelta) -> None:
    await change.run(_FORGET_WHAT_THEY_FOLLOWED, owner=owner)
    await change.run(_NOTE, owner=owner, domain=domain, before=before, delay=delay)
    change.emit(HistoryErased.of(str(uuid.uuid4()), owner, domain=domain, occurred_at=before))


async def _have_services_erased(runtime: Runtime) -> bool:
    if await runtime.outbox.has_unpublished(HistoryErased.subject):
        return False
    commands = [event async for event in shredding.stored(runtime.bus.jetstream, HistoryErased.subject)]
    return all(map((await shredding.Consumers.of(runtime.bus.jetstream)).have_finished, commands))


async def _shred_events(runtime: Runtime, erased_at: dict[str, dt.datetime]) -> bool:
    """Whatever their domain, since they are only copies. One that a service still needs, to book its cost, waits."""
    jetstream, are_all_gone = runtime.bus.jetstream, True
    consumers = await shredding.Consumers.of(jetstream)
    for subject in (*_WITH_WORDS, DeadLetter.subject):
        async for stored in shredding.stored(jetstream, subject):
            if not await _is_erased(runtime, stored.data or b"", erased_at):
                continue
            if consumers.have_finished(stored):
                await shredding.shred(jetstream, stored)
            else:
                are_all_gone = False
    return are_all_gone


async def _is_erased(runtime: Runtime, body: bytes, erased_at: dict[str, dt.datetime]) -> bool:
    try:
        event = _Stored.model_validate_json(body)
    except ValidationError:
        return False
    if event.owner not in erased_at or (event.consumer and not re.search(_CONSUMERS_OF_WORDS, event.consumer)):
        return False
    kept = await runtime.database.run(_IS_KEPT, request_id=event.request_id, before=erased_at[event.owner])
    return not kept.scalar()
