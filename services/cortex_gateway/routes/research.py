"""Queries, screens, backtests, comparisons, portfolios and evidence."""

import asyncio
import datetime as dt
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BeforeValidator

from cortex_contracts import queries
from cortex_contracts.api import Problem
from cortex_contracts.backtests import Backtest, BacktestResult, Scorecard, SignalEvidence
from cortex_contracts.base import Label
from cortex_contracts.errors import HTTP_STATUS, Refusal
from cortex_contracts.portfolios import Compare, Comparison, Portfolio, PositionSize, Sizing, Valuation, holdings_in
from cortex_contracts.screens import Screen, ScreenResult
from cortex_contracts.selects import Request, Result, request_from
from cortex_gateway.access import Asker, Reader
from cortex_gateway.requests import new_request_id

router = APIRouter(tags=["research"])


@router.post("/queries")
async def run_query(caller: Reader, request: Annotated[Request, BeforeValidator(request_from), Body()]) -> Result:
    """Figures from stored history or, with `buy`, what investing would have come to."""
    return await caller.runtime.bus.ask(queries.RunRequest(request=request))


@router.post("/screens")
async def run_screen(caller: Reader, screen: Screen) -> ScreenResult:
    """The stored stocks that meet a rule on their latest bar."""
    return await caller.runtime.bus.ask(queries.RunScreen(screen=screen, owner=caller.owner))


@router.post("/backtests")
async def run_backtest(caller: Asker, backtest: Backtest) -> BacktestResult:
    """Without symbols, every stored stock that fits is tested."""
    return await caller.runtime.bus.ask(queries.RunBacktest(backtest=backtest))


@router.post("/backtests/events", response_class=EventSourceResponse)
async def follow_backtest(caller: Asker, backtest: Backtest) -> AsyncIterator[ServerSentEvent]:
    """The same as a stream: `progress` events, and then one `result` or `problem`."""
    request_id, queue, bus = new_request_id(), asyncio.Queue[Any](), caller.runtime.bus
    async with bus.progress_of(request_id, queue):
        work = asyncio.create_task(bus.ask(queries.RunBacktest(backtest=backtest, request_id=request_id)))
        work.add_done_callback(lambda _: queue.put_nowait(None))
        try:
            while progress := await queue.get():
                yield ServerSentEvent(event="progress", raw_data=progress.model_dump_json())
            yield ServerSentEvent(event="result", raw_data=work.result().model_dump_json())
        except Refusal as refusal:
            problem = Problem(title=refusal.code, status=HTTP_STATUS[refusal.code], detail=refusal.detail)
            yield ServerSentEvent(event="problem", raw_data=problem.model_dump_json())
        finally:
            work.cancel()


@router.post("/comparisons")
async def compare_stocks(caller: Reader, compare: Compare) -> Comparison:
    return await caller.runtime.bus.ask(queries.CompareStocks(compare=compare))


@router.post("/portfolios")
async def value_portfolio(caller: Reader, portfolio: Portfolio) -> Valuation:
    """Nothing is stored."""
    ask = caller.runtime.bus.ask
    if not portfolio.holdings:
        portfolio = portfolio.model_copy(
            update={"holdings": holdings_in(await ask(queries.GetAccount(owner=caller.owner)))}
        )
    return await ask(queries.ValuePortfolio(portfolio=portfolio))


@router.post("/position-sizes")
async def size_position(caller: Reader, sizing: Sizing) -> PositionSize:
    return await caller.runtime.bus.ask(queries.SizePosition(sizing=sizing))


@router.get("/stocks/{symbol}/evidence")
async def get_evidence(
    caller: Reader, symbol: Label, signal: Annotated[list[Label] | None, Query()] = None, as_of: dt.date | None = None
) -> SignalEvidence:
    """How each signal has done on this stock, over ten years at most."""
    return await caller.runtime.bus.ask(queries.GetEvidence(symbol=symbol, as_of=as_of, signals=signal or ()))


@router.get("/scorecard")
async def get_scorecard(caller: Reader, as_of: dt.date | None = None) -> Scorecard:
    """The views that Cortex has given the caller, against what followed."""
    given = await caller.runtime.bus.ask(queries.GetViews(owner=caller.owner, as_of=as_of))
    return await caller.runtime.bus.ask(queries.ScoreViews(views=given.views, as_of=as_of))
