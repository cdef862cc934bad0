"""Importing a price file or a saved reply: all of it or none, and none if whoever sent it has stopped waiting."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from cortex_contracts.base import INSTANCE_OWNER
from cortex_contracts.errors import Refusal
from cortex_contracts.events import MarketUpdated
from cortex_contracts.prices import DataIssue, ImportedReply, ImportedSeries, ImportReport
from cortex_contracts.queries import ImportPrices
from cortex_indicator_pipeline.company.filers import load_filers
from cortex_indicator_pipeline.company.store import keep_within
from cortex_indicator_pipeline.import_notes import MOST_ISSUES, notes_on
from cortex_indicator_pipeline.import_rules import Decision, Held, decide
from cortex_indicator_pipeline.reference import load_listing
from cortex_indicator_pipeline.store import waiting
from cortex_indicator_pipeline.store.days import MarketDays, market_days
from cortex_indicator_pipeline.store.series import actions_by_source, forget_actions, keep_actions, lock
from cortex_indicator_pipeline.store.writing import BATCH, save
from cortex_market.company.replies import Reply
from cortex_market.listing import code_of
from cortex_market.price_files.isolation import MOST_LISTED, Contents, read_aside
from cortex_market.price_files.offers import Offer
from cortex_market.prices import to_date
from cortex_platform.service import Runtime

WATCH_SECONDS = 0.25
MOST_NAMED = 10

_STATING = text("SELECT code FROM stocks WHERE code = ANY(:codes) AND states_actions")
_SET_STATING = text("UPDATE stocks SET states_actions = code = ANY(:stating) WHERE code = ANY(:codes)")
_ISSUES = text("""
    SELECT code, data_issues.* FROM data_issues JOIN stocks USING (stock_id)
    WHERE code = ANY(:codes) AND NOT repaired
    AND (kind IN ('unexplained_jump', 'split_mismatch') OR resumes_on IS NOT NULL)
    ORDER BY date""")


@dataclass(frozen=True)
class _Stored:
    series: ImportedSeries
    last_bar: dt.date
    notes: list[str]


async def import_prices(runtime: Runtime, query: ImportPrices) -> ImportReport:
    """The gateway withdraws the upload when its caller goes away, and the import is then given up."""
    work = asyncio.create_task(_import(runtime, query))
    try:
        while not (await asyncio.wait([work], timeout=WATCH_SECONDS))[0]:
            await _check_still_wanted(runtime, query)
        return work.result()
    finally:
        work.cancel()
        await asyncio.wait([work])


async def _check_still_wanted(runtime: Runtime, query: ImportPrices) -> None:
    if not await runtime.bus.is_uploaded(query.upload):
        raise Refusal("conflict", f"The import of {query.filename} was cancelled.")


async def _import(runtime: Runtime, query: ImportPrices) -> ImportReport:
    await load_listing(runtime.database)
    await _check_still_wanted(runtime, query)
    content, now = await runtime.bus.download(query.upload), dt.datetime.now(dt.UTC)
    contents = await read_aside(content, query.filename, query.options, now, await load_filers(runtime.database))
    if contents.reply:
        return await _import_reply(runtime, query, contents.reply)
    offers, days = sorted(contents.offers, key=lambda offer: code_of(offer.symbol)), await market_days(runtime.database)
    done: list[_Stored] = []
    async with runtime.outbox.change() as change:
        for start in range(0, len(offers), BATCH):
            done += await _store(change.connection, query, offers[start : start + BATCH], days)
        if changed := {one.series.symbol: one.last_bar for one in done if one.series.outcome != "unchanged"}:
            update = {"symbols": list(changed), "last_date": max(changed.values())}
            change.emit(MarketUpdated.of(query.upload, INSTANCE_OWNER, **update))
        await _check_still_wanted(runtime, query)
    return _report(query, contents, done)


async def _import_reply(runtime: Runtime, query: ImportPrices, reply: Reply) -> ImportReport:
    days = await market_days(runtime.database)
    async with runtime.database.transaction() as connection:
        added = await keep_within(connection, reply, days)
        await _check_still_wanted(runtime, query)
    dated = [(each.symbol, each.last_day) for each in reply.reports] + [(s, each.date) for s, each in reply.actions]
    symbols = sorted({symbol for symbol, _ in dated})
    held = ImportedReply(
        what=reply.what[:200],
        companies=len(symbols),
        symbols=symbols[:MOST_NAMED],
        reports=len(reply.reports),
        actions=len(reply.actions),
        filers=len(reply.filers),
        added=added,
        first_date=min((day for _, day in dated), default=None),
        last_date=max((day for _, day in dated), default=None),
    )
    return ImportReport(filename=query.filename, series=(), skipped_count=0, skipped=(), reply=held)


async def _store(
    connection: AsyncConnection, query: ImportPrices, offers: Sequence[Offer], days: MarketDays
) -> list[_Stored]:
    codes = [code_of(offer.symbol) for offer in offers]
    places, known = await lock(connection, codes), await actions_by_source(connection, codes)
    stating = set((await connection.execute(_STATING, {"codes": codes})).scalars())

    def held(code: str) -> Held:
        series = places[code].series
        from_source = known[code, series.stock.source] if series and series.stock.source != "file" else []
        return Held(series, known[code, "file"], from_source, code in stating)

    decisions = await asyncio.to_thread(
        lambda: {
            code: decide(held(code), offer, query.filename, query.options)
            for code, offer in zip(codes, offers, strict=True)
        }
    )
    for code, decision in decisions.items():
        stored = places[code].series
        if stored and stored.stock.source == "exchange" != decision.series.stock.source:
            await waiting.put_back(connection, code, stored.prices)
        if decision.from_files != known[code, "file"]:
            await forget_actions(connection, "file", code)
            await keep_actions(connection, "file", [(code, action) for action in decision.from_files])
    await save(connection, [(places[code], decision.series) for code, decision in decisions.items()], days)
    now_stating = [code for code, decision in decisions.items() if decision.states_actions]
    await connection.execute(_SET_STATING, {"codes": codes, "stating": now_stating})

    issues: dict[str, list[DataIssue]] = defaultdict(list)
    for row in (await connection.execute(_ISSUES, {"codes": codes})).mappings():
        issues[row["code"]].append(DataIssue.model_validate(row))
    return [_stored(offer, decisions[code], issues[code]) for code, offer in zip(codes, offers, strict=True)]


def _stored(offer: Offer, decision: Decision, issues: Sequence[DataIssue]) -> _Stored:
    days = offer.prices.days if len(offer.prices) else [event.action.date.toordinal() for event in offer.events]
    series = ImportedSeries(
        symbol=offer.symbol,
        name=decision.series.stock.name,
        bars=len(offer.prices),
        first_date=to_date(days[0]),
        last_date=to_date(days[-1]),
        outcome=decision.outcome,
        basis=decision.series.stock.basis,
        actions=len(offer.events),
        issues=issues[-MOST_ISSUES:],
    )
    return _Stored(series, decision.series.prices.last_date, notes_on(offer, decision, issues))


def _report(query: ImportPrices, contents: Contents, done: Sequence[_Stored]) -> ImportReport:
    series, notes = [one.series for one in done], contents.notes + [note for one in done for note in one.notes]
    # The report of a whole market must still fit in one message.
    troubled = {one.symbol for one in [one for one in series if one.issues][:MOST_LISTED]}
    if unlisted := len(notes[MOST_LISTED:]):
        notes[MOST_LISTED - 1 :] = [f"There are {unlisted + 1:,} more notes. `cortex doctor` lists what is suspect."]
    return ImportReport(
        filename=query.filename,
        series=[one if one.symbol in troubled else one.model_copy(update={"issues": ()}) for one in series],
        skipped_count=contents.skipped_count,
        skipped=contents.skipped,
        notes=notes,
    )
