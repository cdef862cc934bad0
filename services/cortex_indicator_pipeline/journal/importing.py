"""Importing a broker's file into a portfolio, whole or not at all, and undoing that."""

import asyncio
import datetime as dt
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts import queries
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity, Doubt, JournalImport, PastImports, ReadLine
from cortex_contracts.queries.journal import Removed
from cortex_indicator_pipeline.journal import store
from cortex_indicator_pipeline.journal.editing import fit_for
from cortex_indicator_pipeline.journal.prices import load_quotes, refresh
from cortex_indicator_pipeline.reference import load_listing
from cortex_indicator_pipeline.research.stocks import Research
from cortex_market.broker_files import BrokerFile, read_broker_file_aside
from cortex_market.journal import snapshots
from cortex_market.journal.matching import Fingerprint, fingerprint_of, matches
from cortex_market.journal.valuing import by_symbol

MOST_SHOWN, MOST_LEFT_OUT = 500, 100

_REMEMBERED = text("SELECT layout, answers FROM journal_answers WHERE owner = :owner")
_REMEMBER = text("""
    INSERT INTO journal_answers VALUES (:owner, :layout, CAST(:answers AS jsonb))
    ON CONFLICT (owner, layout) DO UPDATE SET answers = journal_answers.answers || excluded.answers""")
_SOURCES = text("""
    SELECT entry_id, likeness, CAST(source.activity AS text)
    FROM journal_sources AS source JOIN journal_entries USING (entry_id)
    WHERE (owner, name) = (:owner, :name) AND likeness IN (SELECT unnest(CAST(:likenesses AS text[])))
    ORDER BY source.place, entry_id""")
# As they are now, these differ from what their files gave: they were corrected, or their list stated no day.
_CHANGED = text("""
    SELECT entry_id, CAST(activity AS text) FROM journal_entries WHERE (owner, name) = (:owner, :name)
    AND (is_corrected OR activity ->> 'kind' = 'holding')""")
_LIKE_LISTS = text("""
    SELECT snapshot_of, array_agg(activity ->> 'symbol')
    FROM journal_imports JOIN journal_sources USING (import_id)
    WHERE (owner, name, layout) = (:owner, :name, :layout) AND snapshot_of IS NOT NULL GROUP BY 1 ORDER BY 1""")
_ADD = text("""
    INSERT INTO journal_imports (import_id, owner, name, filename, layout, digest, snapshot_of)
    VALUES (:import_id, :owner, :name, :filename, :layout, :digest, :snapshot_of)""")
_IS_IMPORTED = text("SELECT true FROM journal_imports WHERE (owner, name, digest) = (:owner, :name, :digest) LIMIT 1")
_IMPORTS = text("""
    SELECT *, (SELECT count(*) FROM journal_sources WHERE import_id = past.import_id) AS entries
    FROM journal_imports AS past WHERE (owner, name) = (:owner, :name) ORDER BY imported_at DESC LIMIT 1000""")
_ENTRIES_OF = text("""
    SELECT entry_id FROM journal_sources JOIN journal_imports USING (import_id)
    WHERE (owner, name, import_id) = (:owner, :name, :import_id)""")
_UNDO = text("DELETE FROM journal_imports WHERE (owner, name, import_id) = (:owner, :name, :import_id)")
_DROP_SOURCELESS = text("""
    DELETE FROM journal_entries AS entry WHERE entry_id = ANY(:ids)
    AND NOT EXISTS (SELECT FROM journal_sources WHERE entry_id = entry.entry_id)""")


class _Line(NamedTuple):
    row: int
    activity: Activity
    fingerprint: Fingerprint
    entry_id: str | None = None
    """That of the entry which it is, if the journal has it."""


async def import_journal(research: Research, query: queries.ImportJournal) -> JournalImport:
    database, options, key = research.runtime.database, query.options, {"owner": query.owner, "name": query.name}
    store.refuse_reserved(query.name)
    await load_listing(database)
    remembered = {row.layout: row.answers for row in await database.run(_REMEMBERED, **key)}
    content, today = await research.runtime.bus.download(query.upload), dt.datetime.now(dt.UTC).date()
    file = await read_broker_file_aside(content, today, options.answers, remembered)
    report = JournalImport(
        filename=options.filename,
        is_snapshot=file.is_snapshot,
        columns=file.columns,
        left_out=file.left_out[:MOST_LEFT_OUT],
    )
    if file.doubts:
        return _in_doubt(report, file.doubts, options.preview)
    if not file.lines:
        raise Refusal("invalid", "The file has no trade, payment or position.")
    if file.is_snapshot:
        report = report.model_copy(update=await _dated(research, file, options.date, today))

    async with store.locked(database, query.owner) as connection:
        lines = await _recognised(connection, query, file, report)
        lines, doubts = await _fitted(research, connection, query, file.layout, lines, report.date)
        report = _with_lines(report, lines)
        if doubts:
            return _in_doubt(report, doubts, options.preview)
        if options.preview:
            return report
        # One that adds nothing is kept too: it may know an entry better, and it outlives the undoing of another.
        digest = await asyncio.to_thread(_digest_of, file, options.date)
        if not report.added and await connection.scalar(_IS_IMPORTED, key | {"digest": digest}):
            return report
        import_id = await _save(connection, query, file.layout, digest, lines, report.date)
    return report.model_copy(update={"import_id": import_id})


def _digest_of(file: BrokerFile, day: dt.date | None) -> str:
    """The same however the file was saved, and on whichever day a list of positions is read."""
    unsaid = {"date"} if file.is_snapshot else set()
    lines = [str(day or file.date), *(each.model_dump_json(exclude=unsaid) for _, each in file.lines)]
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def _in_doubt(report: JournalImport, doubts: Sequence[Doubt], is_preview: bool) -> JournalImport:
    if is_preview:
        return report.model_copy(update={"doubts": tuple(doubts)})
    asked = (f'{each.detail} Answer with --answer "{each.key}={"|".join(each.choices)}".' for each in doubts[:5])
    raise Refusal("invalid", " ".join(["Nothing was imported.", *asked]))


def _with_lines(report: JournalImport, lines: Sequence[_Line]) -> JournalImport:
    shown = tuple(
        ReadLine(row=each.row, activity=each.activity, is_new=not each.entry_id) for each in lines[:MOST_SHOWN]
    )
    known = sum(line.entry_id is not None for line in lines)
    return report.model_copy(update={"lines": shown, "known": known, "added": len(lines) - known})


async def _dated(research: Research, file: BrokerFile, given: dt.date | None, today: dt.date) -> dict[str, Any]:
    if given or file.date:
        return {"date": given or file.date, "dated_by": "option" if given else "file"}
    await refresh(research, list(file.closes), None)
    day = snapshots.day_of(file.closes, await load_quotes(research, list(file.closes), None))
    return {"date": day or today, "dated_by": "prices" if day else "today"}


async def _recognised(
    connection: AsyncConnection, query: queries.ImportJournal, file: BrokerFile, report: JournalImport
) -> list[_Line]:
    key, day = {"owner": query.owner, "name": query.name}, report.date
    given = [(f"Row {row}", each.model_copy(update={"date": day}) if day else each) for row, each in file.lines]
    activities = await fit_for(connection, query.owner, query.name, given)
    is_dated = report.dated_by not in ("prices", "today")
    fingerprints = await asyncio.to_thread(lambda: [fingerprint_of(each, is_dated=is_dated) for each in activities])
    sources = (
        await connection.execute(_SOURCES, key | {"likenesses": [fingerprint.likeness for fingerprint in fingerprints]})
    ).all()
    changed = (await connection.execute(_CHANGED, key)).all()

    def find() -> list[str | None]:
        def read(stored: str) -> Fingerprint:
            return fingerprint_of(Activity.model_validate_json(stored))

        saved = [(entry_id, read(stored)._replace(likeness=likeness)) for entry_id, likeness, stored in sources]
        return matches(fingerprints, [*saved, *((entry_id, read(stored)) for entry_id, stored in changed)])

    found = await asyncio.to_thread(find)
    return list(map(_Line, (row for row, _ in file.lines), activities, fingerprints, found))


async def _fitted(
    research: Research,
    connection: AsyncConnection,
    query: queries.ImportJournal,
    layout: str,
    lines: list[_Line],
    day: dt.date | None,
) -> tuple[list[_Line], list[Doubt]]:
    """A list of positions overrules the journal, which is right only if both are of one account. `day` is a list's."""
    journals, new = await store.journals_of(connection, query.owner, query.name), [each.activity for each in lines]
    saved = [each for own in journals for each in own.activities]
    if not saved or not any(each.kind == "holding" for each in (*saved, *new)):
        return lines, []
    quotes, closed = await load_quotes(research, list(by_symbol([*saved, *new])), None), []
    if day:
        like_lists = (await connection.execute(_LIKE_LISTS, dict(query) | {"layout": layout})).all()
        closed = await asyncio.to_thread(snapshots.sold_between, new, [(*each,) for each in like_lists], saved, quotes)
        if closed or not all(each.entry_id for each in lines):  # an unchanged position is then counted anew too
            lines = [each._replace(entry_id=None) for each in lines]
    unknown = [*(each.activity for each in lines if not each.entry_id), *closed]
    disputed = await asyncio.to_thread(snapshots.disputed, saved, unknown, quotes)
    if disputed and query.options.answers.get(snapshots.KEY) != snapshots.REPLACE:
        return lines, [snapshots.doubt_about(disputed)]
    return [*lines, *(_Line(0, each, fingerprint_of(each)) for each in closed)], []


async def _save(
    connection: AsyncConnection,
    query: queries.ImportJournal,
    layout: str,
    digest: str,
    lines: Sequence[_Line],
    day: dt.date | None,
) -> str:
    if day:  # of two lists of one day, the later stands
        places = await store.places_after(connection, query.owner, query.name, [each.activity.date for each in lines])
    else:
        places = _places_in_the_file([each.activity for each in lines])
    import_id = store.new_id()
    rows = [
        store.Row(line.entry_id or store.new_id(), line.activity, place, line.fingerprint.likeness)
        for line, place in zip(lines, places, strict=True)
    ]
    given = dict(query) | {"import_id": import_id, "layout": layout, "digest": digest}
    await store.make_portfolio(connection, query.owner, query.name)
    await connection.execute(_ADD, given | {"filename": query.options.filename, "snapshot_of": day})
    await store.add_rows(connection, query.owner, query.name, rows, import_id)
    await store.take_best_sources(connection, [line.entry_id for line in lines if line.entry_id])
    # Whose account a file is of must be said each time.
    if answers := {key: choice for key, choice in query.options.answers.items() if key != snapshots.KEY}:
        await connection.execute(_REMEMBER, given | {"answers": json.dumps(answers)})
    return import_id


def _places_in_the_file(activities: Sequence[Activity]) -> list[int]:
    counts, places = Counter[tuple[dt.date, str | None]](), []
    for each in activities:
        counts[each.date, each.symbol] += 1
        places.append(counts[each.date, each.symbol])
    return places


async def list_imports(research: Research, query: queries.GetImports) -> PastImports:
    return PastImports(imports=(await research.runtime.database.run(_IMPORTS, **dict(query))).mappings().all())


async def undo_import(research: Research, query: queries.UndoImport) -> Removed:
    """An entry that was typed, or that another file has too, stays as that gave it.

    The answers to its doubts go with the last such file, since one of them may be why it is undone.
    """
    async with store.changing(research.runtime.database, query.owner, query.name) as connection:
        ids = list(await connection.scalars(_ENTRIES_OF, dict(query)))
        await connection.execute(_UNDO, dict(query))
        dropped = (await connection.execute(_DROP_SOURCELESS, {"ids": ids})).rowcount
        await store.take_best_sources(connection, ids)
        await store.forget_unused_answers(connection, query.owner)
    return Removed(entries=dropped)
