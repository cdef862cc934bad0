"""The blocking client. What takes several calls or a stream is here, and single calls come from its bases."""

import datetime as dt
import time
from collections.abc import Callable, Iterator
from contextlib import closing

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
from cortex_client.transport import ServerEvent, Transport
from cortex_client.wordings import WordingCalls
from cortex_contracts.answers import Answer
from cortex_contracts.backtests import Backtest, BacktestResult
from cortex_contracts.syncs import SyncOptions, SyncRun


class Client(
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
    Transport,
):
    def ask(
        self,
        text: str,
        *,
        as_of: dt.date | None = None,
        conversation_id: str | None = None,
        on_progress: OnProgress = None,
    ) -> Answer:
        """Send a message once, however often the call must be repeated, and wait for its answer."""
        wait = 0 if on_progress else 30
        answer = self.send(text, key=new_key(), as_of=as_of, conversation_id=conversation_id, wait=wait)
        return self.follow(answer.request_id, on_progress) if answer.status == "pending" else answer

    def follow(self, request_id: str, on_progress: OnProgress = None) -> Answer:
        """Wait for the answer to a message that was sent."""
        with closing(self._follow(answer_stream(request_id))) as events:
            return next(answer for event in events if (answer := answer_in(event, on_progress)))

    def events(self, after: str | None = None, *, patience: float = 300) -> Iterator[ServerEvent]:
        """The caller's events from now on, or after an event's id. It outlasts `patience` seconds of outage."""
        return self._follow(command("GET", "events"), after, patience)

    def backtest(self, backtest: Backtest, on_progress: OnProgress = None) -> BacktestResult:
        if on_progress is None:
            return self.perform(request("POST", "backtests", BacktestResult, backtest))
        with closing(self._follow(command("POST", "backtests/events", backtest))) as events:
            return next(result for event in events if (result := backtest_in(event, on_progress)))

    def sync(
        self, options: SyncOptions | None = None, on_progress: Callable[[SyncRun], None] = lambda _: None
    ) -> list[SyncRun]:
        """Download what is missing, and wait for the closing reports."""
        runs, pause = list(self.start_sync(options)), 0.05
        while not all(run.finished_at for run in runs):
            time.sleep(pause := min(2 * pause, 1))
            runs = [run if run.finished_at else self.sync_run(run.run_id) for run in runs]
            for run in runs:
                on_progress(run)
        return runs
