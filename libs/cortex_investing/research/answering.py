"""Answering a request that has been read: one query, and a report on its result."""

import datetime as dt
import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from cortex_agents.domain import Reply
from cortex_contracts import queries
from cortex_contracts.backtests import Backtest
from cortex_contracts.errors import Refusal
from cortex_contracts.events import StrategyReady
from cortex_contracts.journal import ALL
from cortex_contracts.portfolios import Portfolio, Position, Sizing, Valuation
from cortex_contracts.queries import Ask
from cortex_contracts.screens import WATCHLIST, NewAlert, Screen, WatchlistChange
from cortex_contracts.statements import StatementTerms
from cortex_investing.answering import answer_figure, asks_for_a_figure
from cortex_investing.journal.answering import answer_journal, is_for_the_journal
from cortex_investing.journal.holdings import statement_of, value_held
from cortex_investing.opening import ask_which
from cortex_investing.reading.ranking import MAGNIFICENT_SEVEN
from cortex_investing.reports import alerts, backtests, evidence, portfolios, screens
from cortex_investing.reports.report import Report
from cortex_investing.research.screens import MOST_LISTED

MOST_USUAL_COST = 3
"""Times the close. A higher cost that was not said to be for each share may be that of all."""
USUAL_BACKTEST = dt.timedelta(days=1826)


async def answer_research(task: StrategyReady, ask: Ask) -> Reply | None:
    reading, report = task.reading, Report(task.reading.language)
    if (answer := _ANSWERS.get(reading.intent)) is None:
        return None
    if reading.ambiguous and not reading.symbols:
        return ask_which(reading.ambiguous, reading.candidates, reading.language)
    if asks_for_a_figure(reading) and not is_for_the_journal(reading):
        declined = await answer_figure(reading, ask)
        return replace(declined, text=report.say("ask.no_alert") + declined.text)
    try:
        if is_for_the_journal(reading):
            return await answer_journal(task, ask)
        if unclear := reading.details.get("unclear"):
            return replace(report.asking(unclear), suggestions=reading.suggestions)
        return await answer(task, report, ask)
    except ValidationError as error:
        fault = error.errors()[0]
        return report.refusing(f"{' '.join(map(str, fault['loc'][-1:]))}: {fault['msg']}.", "invalid_request")
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        return report.refusing(refusal.detail, "no_data" if refusal.code == "not_found" else "invalid_request")


async def _scope(task: StrategyReady, ask: Ask) -> dict[str, Any]:
    details, symbols = task.reading.details, task.reading.symbols
    if details.get("group") == "watchlist":
        lists = (await ask(queries.GetWatchlists(owner=task.owner))).watchlists
        symbols = tuple(symbol for each in lists for symbol in each.symbols)
        if not symbols:
            raise Refusal("not_found", "Your watchlist is empty. Start it with `cortex watch add SYMBOL`.")
    if details.get("group") == "account":
        return {"portfolio": ALL, **{name: details.get(name) for name in ("market", "industry", "kind")}}
    symbols = MAGNIFICENT_SEVEN if details.get("group") == "mag7" else symbols
    return {"symbols": symbols} if symbols else {name: details.get(name) for name in ("market", "industry", "kind")}


def _rule(details: Mapping[str, str]) -> dict[str, Any]:
    return {name: details[name] for name in ("rule", "bars") if name in details}


async def _screen(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    details = task.reading.details
    if "rule" not in details:
        return report.asking("rule")
    screen = Screen(**await _scope(task, ask), **_rule(details), as_of=task.reading.as_of, limit=MOST_LISTED)
    return screens.write_screen(report, screen, await ask(queries.RunScreen(screen=screen, owner=task.owner)))


async def _backtest(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    details, as_of = task.reading.details, task.reading.as_of
    if "rule" not in details:
        return report.asking("strategy")
    if not task.reading.symbols and details.keys().isdisjoint(("market", "industry", "kind", "group")):
        return report.asking("subject")
    settings = ("exit", "stop_loss", "trailing_stop", "take_profit", "hold_days", "fee_rate", "capital")
    test = Backtest(
        **await _scope(task, ask),
        **{name: details[name] for name in settings if name in details},
        entry=details["rule"],
        start=details.get("start") or (as_of or task.occurred_at.date()) - USUAL_BACKTEST,
        as_of=as_of,
    )
    result = await ask(queries.RunBacktest(backtest=test, request_id=task.request_id))
    return backtests.write_backtest(report, test, result)


async def _portfolio(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    reading, details = task.reading, task.reading.details
    if "account" in details and reading.symbols:
        terms = {name: details[name] for name in ("account", "risk", "atrs", "stop_loss") if name in details}
        sizing = Sizing(**terms, symbol=reading.symbols[0], as_of=reading.as_of)
        return portfolios.write_size(report, sizing, await ask(queries.SizePosition(sizing=sizing)))
    holdings = json.loads(details.get("holdings", "[]"))
    if not holdings:
        saved = await statement_of(task.owner, ALL, StatementTerms(as_of=reading.as_of, symbols=reading.symbols), ask)
        valued = await value_held(saved, reading, ask) if saved else None
        if valued is None or len(valued[1]) < len(reading.symbols):
            return report.asking("position" if reading.symbols else "no_holdings")
        return valued[0]
    portfolio = Portfolio(holdings=holdings, as_of=reading.as_of, fee_rate=details.get("fee_rate", 1))
    valuation = await ask(queries.ValuePortfolio(portfolio=portfolio))
    if any(
        _may_be_a_total(each) for each in valuation.positions if each.symbol in details.get("may_be_total", "").split()
    ):
        return report.asking("total")
    if "bought" in details and await _has_split(valuation, dt.date.fromisoformat(details["bought"]), ask):
        return report.asking("split")
    return portfolios.write_valuation(report, valuation)


def _may_be_a_total(position: Position) -> bool:
    """ "20 shares for 8000": whether the cost is more like that of all the shares than that of one."""
    if position.cost is None or position.shares is None:
        return False
    times_the_close = position.cost / position.close
    return times_the_close > MOST_USUAL_COST and times_the_close**2 > position.shares


async def _has_split(valuation: Valuation, since: dt.date, ask: Ask) -> bool:
    """Shares and a cost from before a split would show a loss that never was."""
    for position in valuation.positions:
        actions = (await ask(queries.GetStock(symbol=position.symbol))).actions
        if position.cost and any(action.ratio != 1 and since < action.date <= position.date for action in actions):
            return True
    return False


async def _alert(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    details = task.reading.details
    if "rule" not in details:
        return alerts.write_alerts(report, (await ask(queries.GetAlerts(owner=task.owner))).alerts)
    scope = {"watchlist": WATCHLIST} if details.get("group") == "watchlist" else await _scope(task, ask)
    terms = NewAlert(**scope, **_rule(details))
    return alerts.write_alerts(report, [await ask(queries.AddAlert(owner=task.owner, terms=terms))], is_new=True)


async def _watchlist(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    reading, key = task.reading, {"owner": task.owner, "name": WATCHLIST}
    if verb := reading.details.get("change"):
        change = WatchlistChange.model_validate({verb: reading.symbols})
        return alerts.write_watchlist(report, await ask(queries.ChangeWatchlist(**key, change=change)))
    return alerts.write_digest(report, await ask(queries.GetDigest(**key, as_of=reading.as_of)))


async def _scorecard(task: StrategyReady, report: Report, ask: Ask) -> Reply:
    given = await ask(queries.GetViews(owner=task.owner, as_of=task.reading.as_of))
    return evidence.write_scorecard(report, await ask(queries.ScoreViews(views=given.views, as_of=task.reading.as_of)))


_ANSWERS: dict[str, Callable[[StrategyReady, Report, Ask], Awaitable[Reply]]] = {
    "screen": _screen,
    "backtest": _backtest,
    "portfolio": _portfolio,
    "alert": _alert,
    "watchlist": _watchlist,
    "scorecard": _scorecard,
}
