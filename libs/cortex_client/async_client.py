"""The client for asyncio. It has the blocking client's methods, to be awaited."""

import asyncio
import datetime as dt
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from cortex_client.actions import ActionCalls
from cortex_client.calls import command, new_key, request
from cortex_client.instance import InstanceCalls
from cortex_client.journal import JournalCalls
from cortex_client.messages import MessageCalls, OnProgress, answer_in, answer_stream
from cortex_client.naming import NamingCalls
from cortex_client.orders import OrderCalls
from cortex_client.prices import PriceCalls
from cortex_client.research import ResearchCalls, backtest_in
from cortex_client.sign_ins import SignInCalls
from cortex_client.transport import AsyncTransport, ServerEvent
from cortex_client.wordings import WordingCalls
from cortex_contracts.answers import Answer
from cortex_contracts.backtests import Backtest, BacktestResult
from cortex_contracts.syncs import SyncOptions, SyncRun


class AsyncClient(
    MessageCalls,
    PriceCalls,
    ResearchCalls,
    JournalCalls,
    OrderCalls,
    ActionCalls,
    InstanceCalls,
    SignInCalls,
    NamingCalls,
    WordingCalls,
    AsyncTransport,
):
    async def ask(
        self,
        text: str,
        *,
        as_of: dt.date | None = None,
        conversation_id: str | None = None,
        on_progress: OnProgress = None,
    ) -> Answer:
        wait = 0 if on_progress else 30
        answer = await self.send(text, key=new_key(), as_of=as_of, conversation_id=conversation_id, wait=wait)
        return await self.follow(answer.request_id, on_progress) if answer.status == "pending" else answer

    async def follow(self, request_id: str, on_progress: OnProgress = None) -> Answer:
        async with aclosing(self._follow(answer_stream(request_id))) as events:
            while not (answer := answer_in(await anext(events), on_progress)):
                pass
        return answer

    def events(self, after: str | None = None, *, patience: float = 300) -> AsyncGenerator[ServerEvent]:
        return self._follow(command("GET", "events"), after, patience)

    async def backtest(self, backtest: Backtest, on_progress: OnProgress = None) -> BacktestResult:
        if on_progress is None:
            return await self.perform(request("POST", "backtests", BacktestResult, backtest))
        async with aclosing(self._follow(command("POST", "backtests/events", backtest))) as events:
            while not (result := backtest_in(await anext(events), on_progress)):
                pass
        return result

    async def sync(
        self, options: SyncOptions | None = None, on_progress: Callable[[SyncRun], None] = lambda _: None
    ) -> list[SyncRun]:
        runs, pause = list(await self.start_sync(options)), 0.05
        while not all(run.finished_at for run in runs):
            await asyncio.sleep(pause := min(2 * pause, 1))
            runs = [run if run.finished_at else await self.sync_run(run.run_id) for run in runs]
            for run in runs:
                on_progress(run)
        return runs
