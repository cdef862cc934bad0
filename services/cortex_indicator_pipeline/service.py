"""The pipeline's wiring."""

import asyncio
import pkgutil
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from cortex_contracts import queries
from cortex_contracts.events import MarketUpdated
from cortex_contracts.queries.corporate_actions import GetActionRecords
from cortex_contracts.queries.naming import NameStocks
from cortex_indicator_pipeline.freshness import measure_freshness
from cortex_indicator_pipeline.history import Histories
from cortex_indicator_pipeline.quotes import Quotes
from cortex_indicator_pipeline.reference import load_listing, load_markets, reference
from cortex_indicator_pipeline.research.alert_progress import Lookout
from cortex_indicator_pipeline.research.rehearsing import QUIET_SECONDS
from cortex_indicator_pipeline.research.stocks import Research
from cortex_indicator_pipeline.store.reading import find_stored, indicator_page
from cortex_indicator_pipeline.store.upkeep import recompute_outdated
from cortex_indicator_pipeline.sync.runs import Runner, prune_runs
from cortex_platform.delivery import Consumer
from cortex_platform.responders import Responder
from cortex_platform.service import HOURLY, Chore, Runtime, Service, Wiring

RESTART_SECONDS = 3


def _on_first_use(name: str) -> Callable[..., Awaitable[Any]]:
    """A function whose module is heavy. It is loaded in a thread, so that starting and answering need not wait."""

    function = None

    async def call(*arguments: Any) -> Any:
        nonlocal function
        function = function or await asyncio.to_thread(pkgutil.resolve_name, f"cortex_indicator_pipeline.{name}")
        return await function(*arguments)

    return call


async def wire(runtime: Runtime) -> Wiring:
    database, runner = runtime.database, Runner(runtime)
    shared = Research(runtime, Histories(runtime).get)

    def research(name: str) -> Callable[..., Awaitable[Any]]:
        return partial(_on_first_use(f"research.{name}"), shared)

    def journal(name: str) -> Callable[..., Awaitable[Any]]:
        return partial(_on_first_use(f"journal.{name}"), shared)

    own_markets = load_markets(runtime.settings.markets)
    await load_listing(database)
    state_of_the_data = partial(_on_first_use("company.scanning:state_of"), database)
    chores = [
        Chore(runner.attend, RESTART_SECONDS),
        Chore(partial(measure_freshness, database), 15),
        Chore(partial(prune_runs, database), HOURLY),
        Chore(partial(recompute_outdated, database), 60),
        Chore(Lookout(database, research("alert_firing:try_alerts")).look, 2),
        Chore(partial(shared.rehearsals.look, state_of_the_data), QUIET_SECONDS),
    ]
    if runtime.settings.schedule:
        chores.append(
            Chore(partial(_on_first_use("sync.schedule:keep_schedule"), runtime, runner.wake), RESTART_SECONDS)
        )
    return Wiring(
        consumers=[Consumer(MarketUpdated, research("alert_firing:on_update"), concurrency=1, idempotent=True)],
        responders=[
            Responder(queries.GetHistory, shared.get_history),
            Responder(queries.GetIndicators, partial(indicator_page, database)),
            Responder(queries.GetStock, partial(_on_first_use("import_faults:examined_stock"), database)),
            Responder(queries.FindStored, partial(find_stored, database)),
            Responder(queries.SearchStocks, partial(_on_first_use("search:search_stocks"), database)),
            Responder(NameStocks, partial(_on_first_use("naming:name_stocks"), database)),
            Responder(queries.GetReference, partial(reference, database, own_markets)),
            Responder(queries.GetDataHealth, partial(_on_first_use("health:data_health"), runtime)),
            Responder(queries.ImportPrices, partial(_on_first_use("importing:import_prices"), runtime), concurrency=2),
            Responder(queries.GetQuote, Quotes(runtime).get),
            Responder(queries.GetHeadlines, partial(_on_first_use("news:headlines"), runtime)),
            Responder(queries.GetExDividend, partial(_on_first_use("news:ex_dividend"), runtime)),
            Responder(GetActionRecords, partial(_on_first_use("action_records:action_records"), database)),
            Responder(queries.GetLastTradingDay, partial(_on_first_use("sync.closures:last_trading_day"), runtime)),
            Responder(queries.StartSync, runner.start),
            Responder(queries.GetSync, runner.state),
            Responder(queries.RunRequest, research("requests:run_request"), concurrency=16),
            Responder(queries.RunSelects, research("requests:run_selects"), concurrency=4),
            Responder(queries.RunScreen, research("screens:run_screen"), concurrency=4),
            Responder(queries.RunBacktest, research("backtests:run_backtest"), concurrency=3),
            Responder(queries.CompareStocks, research("portfolios:compare_stocks")),
            Responder(queries.ValuePortfolio, research("portfolios:value_portfolio")),
            Responder(queries.SizePosition, research("portfolios:size_position")),
            Responder(queries.GetEvidence, research("evidence:signal_evidence")),
            Responder(queries.ScoreViews, research("evidence:score_views")),
            Responder(queries.GetWatchlists, research("watchlists:list_watchlists")),
            Responder(queries.ChangeWatchlist, research("watchlists:change_watchlist")),
            Responder(queries.GetDigest, research("watchlists:get_digest")),
            Responder(queries.GetAlerts, research("alerts:list_alerts")),
            Responder(queries.AddAlert, research("alerts:add_alert")),
            Responder(queries.DeleteAlert, research("alerts:delete_alert")),
            Responder(queries.GetPortfolios, journal("reading:list_portfolios")),
            Responder(queries.GetEntries, journal("reading:list_entries")),
            Responder(queries.GetStatement, journal("reading:get_statement"), concurrency=4),
            Responder(queries.GetYearSummary, journal("reading:get_year_summary"), concurrency=2),
            Responder(queries.GetHeld, journal("reading:get_held"), concurrency=4),
            Responder(queries.AddActivities, journal("editing:add_activities"), concurrency=2),
            Responder(queries.CorrectEntry, journal("editing:correct_entry"), concurrency=2),
            Responder(queries.DeleteEntry, journal("editing:delete_entry"), concurrency=2),
            Responder(queries.SetTargets, journal("editing:set_targets"), concurrency=2),
            Responder(queries.ErasePortfolio, journal("editing:erase_portfolio"), concurrency=1),
            Responder(queries.ImportJournal, journal("importing:import_journal"), concurrency=1),
            Responder(queries.GetImports, journal("importing:list_imports")),
            Responder(queries.UndoImport, journal("importing:undo_import"), concurrency=1),
        ],
        chores=chores,
    )


SERVICE = Service("indicator-pipeline", wire, [Path(__file__).parent / "migrations"])
