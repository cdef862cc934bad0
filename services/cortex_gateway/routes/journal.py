"""Saved portfolios. Each is its owner's alone."""

import asyncio
import datetime as dt
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import StringConstraints

from cortex_client.spreadsheets import to_csv
from cortex_contracts import queries
from cortex_contracts.base import Label
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import (
    MOST_ENTRIES,
    MOST_FILE_BYTES,
    Activity,
    Added,
    Currency,
    Day,
    Entries,
    Entry,
    FileOptions,
    JournalImport,
    NewActivities,
    PastImports,
    PortfolioName,
    SavedPortfolios,
    Targets,
)
from cortex_contracts.statements import CostMethod, Statement, StatementTerms, YearLine, YearSummary
from cortex_gateway import erasure, idempotency
from cortex_gateway.access import Asker, IdempotencyKey, Reader
from cortex_gateway.requests import new_request_id
from cortex_gateway.routes.stocks import FILE_BODY

router = APIRouter(prefix="/portfolios", tags=["portfolios"])

Year = Annotated[int, Path(ge=1971, le=2200)]
Answer = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f\x7f]{1,255}=[^=\x00-\x1f\x7f]{1,255}$")]


class Csv(Response):
    """With the mark by which Excel knows UTF-8."""

    media_type = "text/csv"

    def render(self, content: str) -> bytes:
        return content.encode("utf-8-sig")


@router.get("")
async def list_portfolios(caller: Reader) -> SavedPortfolios:
    return await caller.runtime.bus.ask(queries.GetPortfolios(owner=caller.owner))


@router.get("/{name}")
async def get_statement(
    caller: Reader,
    name: PortfolioName,
    as_of: dt.date | None = None,
    start: Annotated[dt.date | None, Query(alias="from")] = None,
    currency: Currency | None = None,
    method: CostMethod = "average",
    benchmark: Label | None = None,
) -> Statement:
    """Positions, gains and returns. The name `*` is all of the caller's journals together."""
    if start and as_of and start > as_of:
        raise Refusal("invalid", "The period starts after it ends.")
    terms = StatementTerms(as_of=as_of, start=start, currency=currency, method=method, benchmark=benchmark)
    return await make_statement(caller, name, terms)


@router.post("/{name}/statements")
async def make_statement(caller: Reader, name: PortfolioName, terms: StatementTerms) -> Statement:
    """The same, also of some stocks alone or as if there had been further trades. Nothing is stored."""
    return await caller.runtime.bus.ask(queries.GetStatement(owner=caller.owner, name=name, terms=terms))


@router.delete("/{name}", status_code=204)
async def erase_portfolio(caller: Asker, name: PortfolioName) -> None:
    """For good, from Postgres's files too. The name `*` erases them all."""
    await caller.runtime.bus.ask(queries.ErasePortfolio(owner=caller.owner, name=name))
    await erasure.overwrite_journals(caller.runtime, caller.owner)


@router.post("/{name}/activities")
async def add_activities(
    caller: Asker, name: PortfolioName, given: NewActivities, idempotency_key: IdempotencyKey = None
) -> Added:
    """All of them or none. It makes the portfolio if need be."""
    async with caller.runtime.outbox.change() as change:
        content = ("activities", name, given.model_dump_json())
        request_id = await idempotency.claim(change, caller.owner, idempotency_key, new_request_id(), *content)
    query = queries.AddActivities(owner=caller.owner, name=name, request_id=request_id, activities=given.activities)
    return await caller.runtime.bus.ask(query)


@router.get("/{name}/activities")
async def list_entries(
    caller: Reader,
    name: PortfolioName,
    symbol: Label | None = None,
    offset: Annotated[int, Query(ge=0, le=MOST_ENTRIES)] = 0,
) -> Entries:
    """A page of 500, the newest first."""
    return await caller.runtime.bus.ask(queries.GetEntries(owner=caller.owner, name=name, symbol=symbol, offset=offset))


@router.put("/{name}/activities/{entry_id}")
async def correct_entry(caller: Asker, name: PortfolioName, entry_id: Label, activity: Activity) -> Entry:
    query = queries.CorrectEntry(owner=caller.owner, name=name, entry_id=entry_id, activity=activity)
    return await caller.runtime.bus.ask(query)


@router.delete("/{name}/activities/{entry_id}", status_code=204)
async def delete_entry(caller: Asker, name: PortfolioName, entry_id: Label) -> None:
    await caller.runtime.bus.ask(queries.DeleteEntry(owner=caller.owner, name=name, entry_id=entry_id))


@router.get("/{name}/csv", response_class=Csv)
async def export_journal(caller: Reader, name: PortfolioName) -> Csv:
    """The whole journal, oldest first, as a file that imports again."""
    page = await list_entries(caller, name)
    entries, total = list(page.entries), page.total
    while page.entries and len(entries) < total:
        page = await list_entries(caller, name, offset=len(entries))
        entries += page.entries
    if page.total != total or len({each.entry_id for each in entries}) != total:
        raise Refusal("unavailable", "The journal changed while it was being exported. Try again.")
    rows = [dict(each.activity) for each in reversed(entries)]
    return Csv(await asyncio.to_thread(to_csv, rows, list(Activity.model_fields)))


@router.post("/{name}/imports", openapi_extra=FILE_BODY, max_body_size=MOST_FILE_BYTES)
async def import_journal(
    caller: Asker,
    name: PortfolioName,
    request: Request,
    filename: Label = "upload.csv",
    preview: bool = False,
    date: Day | None = None,
    answer: Annotated[list[Answer] | None, Query(max_length=100, description="KEY=CHOICE, for a doubt.")] = None,
    idempotency_key: IdempotencyKey = None,
) -> JournalImport:
    """The body is a broker's history or list of positions. What the journal has already is not added again."""
    answers = {key: choice for key, _, choice in (each.rpartition("=") for each in answer or ())}
    options = FileOptions(filename=filename, preview=preview, date=date, answers=answers)
    content, runtime = await request.body(), caller.runtime
    await idempotency.refuse_reuse(
        runtime.outbox, caller.owner, idempotency_key, "journal", name, options.model_dump_json(), content
    )
    async with runtime.bus.uploaded(content, is_private=True) as upload:
        return await runtime.bus.ask(
            queries.ImportJournal(owner=caller.owner, name=name, upload=upload, options=options)
        )


@router.get("/{name}/imports")
async def list_imports(caller: Reader, name: PortfolioName) -> PastImports:
    return await caller.runtime.bus.ask(queries.GetImports(owner=caller.owner, name=name))


@router.delete("/{name}/imports/{import_id}", status_code=204)
async def undo_import(caller: Asker, name: PortfolioName, import_id: Label) -> None:
    """Deletes the entries that only this file gave."""
    await caller.runtime.bus.ask(queries.UndoImport(owner=caller.owner, name=name, import_id=import_id))


@router.put("/{name}/targets")
async def set_targets(caller: Asker, name: PortfolioName, targets: Targets) -> Targets:
    """The statement then has the trades that would restore these weights."""
    return await caller.runtime.bus.ask(queries.SetTargets(owner=caller.owner, name=name, targets=targets))


@router.get("/{name}/years/{year}")
async def get_year_summary(
    caller: Reader, name: PortfolioName, year: Year, currency: Currency | None = None, method: CostMethod = "average"
) -> YearSummary:
    """Gains, dividends and tax withheld, by stock. Without a currency, each is in its own. It is no tax advice."""
    query = queries.GetYearSummary(owner=caller.owner, name=name, year=year, currency=currency, method=method)
    return await caller.runtime.bus.ask(query)


@router.get("/{name}/years/{year}/csv", response_class=Csv)
async def export_year_summary(
    caller: Reader, name: PortfolioName, year: Year, currency: Currency | None = None, method: CostMethod = "average"
) -> Csv:
    """The same as a file. A figure that cannot be known is empty, and a note says why."""
    summary = await get_year_summary(caller, name, year, currency, method)
    notes = [*(each.detail for each in summary.notices), f"{year}, by {method} cost. This is no tax advice."]
    rows = [*map(dict, summary.lines), *({"note": note} for note in notes)]
    return Csv(to_csv(rows, [*YearLine.model_fields, "note"]))
