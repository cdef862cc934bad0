"""Prices in and out. They are shared by all users, so loading them takes an admin."""

import asyncio
import datetime as dt
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import ConfigDict

from cortex_contracts.base import MAX_UPLOAD_BYTES, Label
from cortex_contracts.errors import Refusal
from cortex_contracts.prices import ImportOptions, ImportReport, IndicatorRows, Listing, StockReport
from cortex_contracts.queries import GetIndicators, GetStock, ImportPrices, SearchStocks
from cortex_gateway import idempotency
from cortex_gateway.access import Admin, IdempotencyKey, Reader

router = APIRouter(tags=["stocks"])

FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {}}}}}


class Upload(ImportOptions):
    model_config = ConfigDict(extra="forbid", defer_build=False)

    filename: Label = "upload.csv"
    """Shown as the source of the prices, and read for the symbol."""


@router.post("/imports", openapi_extra=FILE_BODY, max_body_size=MAX_UPLOAD_BYTES)
async def import_prices(
    caller: Admin, request: Request, upload: Annotated[Upload, Query()], idempotency_key: IdempotencyKey = None
) -> ImportReport:
    """The body is a price file, or a saved reply with company data. Returns once what it holds can be queried;
    importing it again changes nothing.

    A caller that disconnects before then cancels the import, and nothing is stored.
    """
    content, runtime = await request.body(), caller.runtime
    await idempotency.refuse_reuse(
        runtime.outbox, caller.owner, idempotency_key, "import", upload.model_dump_json(), content
    )
    async with runtime.bus.uploaded(content) as name:
        query = ImportPrices(upload=name, filename=upload.filename, options=upload)
        # Once the body is read, all that can still be received is the news that the caller has gone.
        report, gone = asyncio.ensure_future(runtime.bus.ask(query)), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([report, gone], return_when=asyncio.FIRST_COMPLETED)
            if report.done():
                return report.result()
            raise Refusal("incomplete", "The connection was closed, so the import is cancelled.")
        finally:
            report.cancel()
            gone.cancel()


@router.get("/stocks")
async def search_stocks(
    caller: Reader, q: Annotated[str, Query(max_length=100)] = "", limit: Annotated[int, Query(ge=1, le=5000)] = 20
) -> Listing:
    """By part of a name, an alias or a code. Without `q`, the stocks that have stored prices."""
    return await caller.runtime.bus.ask(SearchStocks(text=q, limit=limit))


@router.get("/stocks/{symbol}")
async def get_stock(caller: Reader, symbol: Label) -> StockReport:
    """A stored series' source and basis, its corporate actions, and what is wrong with it."""
    return await caller.runtime.bus.ask(GetStock(symbol=symbol))


@router.get("/stocks/{symbol}/indicators")
async def get_indicators(
    caller: Reader,
    symbol: Label,
    start: Annotated[dt.date | None, Query(alias="from")] = None,
    end: Annotated[dt.date | None, Query(alias="to")] = None,
) -> IndicatorRows:
    """Stored bars with all 62 columns, both ends included, adjusted for splits up to `to`.

    A day without trade has no indicators.
    """
    rows = []
    while True:
        page = await caller.runtime.bus.ask(GetIndicators(symbol=symbol, start=start, end=end))
        rows += page.rows
        if len(page.rows) < GetIndicators.page:
            return IndicatorRows.model_construct(symbol=page.symbol, rows=rows, breaks=page.breaks)
        start = dt.date.fromisoformat(str(rows[-1]["date"])) + dt.timedelta(days=1)
