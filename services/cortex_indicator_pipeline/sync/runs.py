"""Runs of a sync: rows that any replica may take up, one at a time, and that outlive the process which began them."""

import asyncio
import datetime as dt
import hashlib
import logging
import pkgutil
import uuid
from contextlib import suppress

from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.events import MarketUpdated
from cortex_contracts.queries import GetSync, StartSync
from cortex_contracts.syncs import SyncOptions, SyncRun, SyncRuns
from cortex_indicator_pipeline.sync.job import Job
from cortex_market.listing import code_of, known_symbol
from cortex_market.markets import Market, is_index, market_of, markets
from cortex_platform.database import Database, is_outage
from cortex_platform.logs import log_fields
from cortex_platform.service import Runtime

log = logging.getLogger("cortex.sync")

LEASE = dt.timedelta(seconds=15)
HEARTBEAT_SECONDS = 1
LOOK_AGAIN_SECONDS = 3
MOST_REMARKS = 2500
TRY_AGAIN_AFTER = dt.timedelta(hours=1)
"""A run that failed stands in for a scheduled one only for this long."""

_SUCCEEDED = "finished AND report -> 'failures' = '[]'"
_OPEN = text(f"""
    INSERT INTO sync_runs (run_id, scope, owner, options, report)
    SELECT :run_id, :scope, :owner, CAST(:options AS jsonb), CAST(:report AS jsonb)
    WHERE NOT EXISTS (
        SELECT FROM sync_runs WHERE scope = :scope AND started_at >= :unless_since
        AND (NOT finished OR {_SUCCEEDED} OR held_until > now() - CAST(:try_again_after AS interval)))
    ON CONFLICT (scope) WHERE NOT finished DO UPDATE SET scope = excluded.scope RETURNING report""")
_REPORT = text("SELECT report FROM sync_runs WHERE run_id = :run_id")
_LAST_REPORT = text("SELECT report FROM sync_runs WHERE scope = :scope ORDER BY started_at DESC LIMIT 1")
_LAST_DOWNLOAD = text(f"""
    SELECT max(CAST(report ->> 'finished_at' AS timestamptz)) FROM sync_runs
    WHERE scope = ANY(:scopes) AND {_SUCCEEDED}""")
_TAKE = text("""
    UPDATE sync_runs SET holder = :holder, held_until = now() + CAST(:lease AS interval)
    WHERE NOT finished AND held_until < now() AND (:any_run OR run_id = ANY(:run_ids))
    RETURNING owner, options, report, started_at""")
_HOLD = text("""
    UPDATE sync_runs
    SET report = CAST(:report AS jsonb), finished = :finished, held_until = now() + CAST(:lease AS interval)
    WHERE run_id = :run_id AND holder = :holder AND NOT finished""")
_CHANGED = text("SELECT symbol, last_date FROM stocks WHERE changed_at >= :since ORDER BY symbol")
_CHANGED_COMPANIES = text("SELECT symbol, NULL FROM companies WHERE changed_at >= :since")
_IS_RUNNING = text("""
    SELECT FROM sync_runs WHERE scope = ANY(:scopes) AND NOT finished
    AND greatest(held_until, started_at + CAST(:lease AS interval)) > now()""")
_PRUNE = text(f"""
    DELETE FROM sync_runs WHERE finished AND started_at < now() - interval '30 days' AND run_id NOT IN (
        SELECT DISTINCT ON (scope) run_id FROM sync_runs WHERE {_SUCCEEDED} AND options -> 'symbols' = '[]'
        ORDER BY scope, started_at DESC)""")


async def open_run(
    database: Database, owner: str, options: SyncOptions, unless_since: dt.datetime | None = None
) -> SyncRun | None:
    """Gives the like run that is unfinished, if there is one; and none if one has started since `unless_since`."""
    more = f" and {len(options.symbols) - 3:,} more" if options.symbols[3:] else ""
    title = ", ".join(options.symbols[:3] or options.markets) + more + " company data" * (options.only == "company")
    run = SyncRun(
        run_id=str(uuid.uuid4()), title=title, only=options.only or "prices", started_at=dt.datetime.now(dt.UTC)
    )
    row = {"run_id": run.run_id, "owner": owner, "options": options.model_dump_json(), "report": run.model_dump_json()}
    unless = {"unless_since": unless_since, "try_again_after": TRY_AGAIN_AFTER}
    report = (await database.run(_OPEN, scope=_scope(options), **unless, **row)).scalar()
    return SyncRun.model_validate(report) if report else None


async def last_run(database: Database, market: str) -> SyncRun | None:
    report = (await database.run(_LAST_REPORT, scope=_scope(SyncOptions(markets=[market])))).scalar()
    return SyncRun.model_validate(report) if report else None


async def last_download(database: Database, market: str) -> dt.datetime | None:
    """When a sync of the whole market last ended without a failure."""
    ended: dt.datetime | None = (await database.run(_LAST_DOWNLOAD, scopes=_download_scopes(market))).scalar()
    return ended


async def is_running(database: Database, market: str) -> bool:
    """Whether the whole market's prices are being synced, or are just about to be."""
    return bool((await database.run(_IS_RUNNING, scopes=_download_scopes(market), lease=LEASE)).rowcount)


def _download_scopes(market: str) -> list[str]:
    return [_scope(SyncOptions(markets=[market], replace=replace)) for replace in (False, True)]


def has_company_data(market: Market | None) -> bool:
    return market is not None and (market.is_taiwan or market.code == "US")


async def prune_runs(database: Database) -> None:
    """Each market's last download is kept, however old."""
    await database.run(_PRUNE)


def _scope(options: SyncOptions) -> str:
    return hashlib.sha256(options.model_dump_json(exclude_defaults=True).encode()).hexdigest()


class Runner:
    """Without the schedule, it takes up only the runs that somebody has asked it about."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._asked_about = runtime, set[str]()
        self.wake = asyncio.Event()

    async def start(self, query: StartSync) -> SyncRuns:
        settings = self._runtime.settings
        parts = _parts(query.options, is_online=settings.may_contact(settings.company_url))
        runs = [await open_run(self._runtime.database, query.owner, part) for part in parts]
        self._asked_about.update(run.run_id for run in runs if run)
        self.wake.set()
        return SyncRuns(runs=runs)

    async def state(self, query: GetSync) -> SyncRun:
        report = (await self._runtime.database.run(_REPORT, run_id=query.run_id)).scalar()
        if report is None:
            raise Refusal("not_found", "No sync has this id. Reports are kept for 30 days.")
        self._asked_about.add(query.run_id)
        return SyncRun.model_validate(report)

    async def attend(self) -> None:
        """Runs until it is cancelled, or the database fails."""
        async with asyncio.TaskGroup() as running:
            while True:
                self.wake.clear()
                holder, wanted = uuid.uuid4().hex, {"run_ids": list(self._asked_about), "lease": LEASE}
                any_run = self._runtime.settings.schedule
                for row in await self._runtime.database.run(_TAKE, holder=holder, any_run=any_run, **wanted):
                    run = SyncRun.model_validate(row.report | {"started_at": row.started_at})
                    running.create_task(self._carry_out(run, holder, row.owner, SyncOptions(**row.options)))
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_AGAIN_SECONDS):
                        await self.wake.wait()

    async def _carry_out(self, run: SyncRun, holder: str, owner: str, options: SyncOptions) -> None:
        job, database = Job(self._runtime, options.replace), self._runtime.database
        key = {"run_id": run.run_id, "holder": holder, "finished": False}
        with log_fields(request_id=run.run_id):
            work = asyncio.create_task(_perform(job, options))
            try:
                while not (await asyncio.wait([work], timeout=HEARTBEAT_SECONDS))[0]:
                    report = _with_progress(run, job).model_dump_json()
                    if not (await database.run(_HOLD, report=report, lease=LEASE, **key)).rowcount:
                        return  # another replica has taken it over
                work.result()
                await self._finish(_with_progress(run, job), holder, owner, options)
            except asyncio.CancelledError:
                with suppress(Exception):  # so that the next process need not wait for the lease
                    await database.run(_HOLD, report=run.model_dump_json(), lease=dt.timedelta(0), **key)
                raise
            finally:
                work.cancel()
                await asyncio.wait([work])

    async def _finish(self, run: SyncRun, holder: str, owner: str, options: SyncOptions) -> None:
        codes, of_prices = set(map(code_of, options.symbols)), options.only != "company"
        async with self._runtime.outbox.change() as change:
            changed = {
                symbol: last_date
                for symbol, last_date in await change.run(
                    _CHANGED if of_prices else _CHANGED_COMPANIES, since=run.started_at
                )
                if code_of(symbol) in codes or ((market := market_of(symbol)) and market.code in options.markets)
            }
            step = "failed" if run.failures else "finished"
            closing = {"finished_at": dt.datetime.now(dt.UTC), "step": step, "updated": len(changed)}
            report = run.model_copy(update=closing).model_dump_json()
            held = await change.run(_HOLD, run_id=run.run_id, holder=holder, finished=True, report=report, lease=LEASE)
            if held.rowcount and changed and of_prices:
                change.emit(
                    MarketUpdated.of(
                        run.run_id,
                        owner,
                        symbols=list(changed),
                        last_date=max(changed.values()),
                        markets=options.markets,
                    )
                )
        log.info("synced %s: %d updated, %d failed", run.title, len(changed), len(run.failures))


async def _perform(job: Job, options: SyncOptions) -> None:
    """A fault of ours ends the run with a report. An outage leaves it for whoever takes it up next."""
    name = "company.syncing:sync_company_data" if options.only == "company" else "sync.work:perform"
    perform = await asyncio.to_thread(pkgutil.resolve_name, f"cortex_indicator_pipeline.{name}")  # and so numpy
    try:
        await perform(job, options)
    except Exception as error:
        cause: BaseException = error
        while isinstance(cause, BaseExceptionGroup):
            cause = cause.exceptions[0]
        if is_outage(cause):
            raise
        log.exception("a sync failed")
        job.fail(job.step, f"the pipeline failed ({type(cause).__name__}); its log has more")


def _with_progress(run: SyncRun, job: Job) -> SyncRun:
    remarks = {"failures": tuple(job.failures[:MOST_REMARKS]), "notes": tuple(job.notes[:MOST_REMARKS])}
    return run.model_copy(update={"step": job.step, "done": job.done, "total": job.total, **remarks})


def _parts(options: SyncOptions, *, is_online: bool) -> list[SyncOptions]:
    """A run of prices for each market and one for the symbols, and then the same for company data."""
    symbols, known = sorted({known_symbol(symbol) for symbol in options.symbols}), ", ".join(markets())
    for symbol in symbols:
        if market_of(symbol) is None:
            raise Refusal("invalid", f"{symbol} belongs to none of the markets {known}. CORTEX_MARKETS can add one.")
    codes = [code.upper() for code in options.markets] or ([] if symbols else list(markets()))
    for code in codes:
        if code not in markets():
            raise Refusal("invalid", f"There is no market {code}. Choose from {known}.")
    parts = [{"symbols": (), "markets": (code,)} for code in dict.fromkeys(codes)]
    parts += [{"symbols": tuple(symbols), "markets": ()}] * bool(symbols)
    of_prices = [options.model_copy(update=part | {"only": None}) for part in parts]
    of_companies = [
        SyncOptions(symbols=each.symbols, markets=each.markets, only="company")
        for each in of_prices
        if any(has_company_data(markets()[code]) for code in each.markets)
        or any(has_company_data(market_of(symbol)) and not is_index(symbol) for symbol in each.symbols)
    ]
    if options.only == "company" and (options.rebuild or not of_companies):
        raise Refusal("invalid", "Company data is only of Taiwanese and US stocks, and is downloaded, not rebuilt.")
    if options.only == "company":
        return of_companies
    return of_prices + of_companies * (is_online and not options.rebuild and options.only is None)
