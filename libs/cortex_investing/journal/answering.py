"""Answering what has been read for the journal. The pipeline computes every figure."""

import datetime as dt
import json
from collections.abc import Mapping
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts import queries
from cortex_contracts.answers import Reading
from cortex_contracts.events import StrategyReady
from cortex_contracts.journal import ALL
from cortex_contracts.queries import Ask
from cortex_contracts.statements import Statement, StatementTerms
from cortex_investing.answering import answer_figure
from cortex_investing.journal import trades
from cortex_investing.journal.holdings import statement_of, value_held
from cortex_investing.journal.naming import portfolio_called
from cortex_investing.journal.proposing import propose_entries
from cortex_investing.journal.questions import FIGURES, OF_ONE_DAY
from cortex_investing.journal.rankings import RANKED, select_over
from cortex_investing.journal.report import JournalReport
from cortex_investing.journal.sheet import Sheet
from cortex_investing.journal.supposing import suppose
from cortex_investing.journal.telling import ENTRIES
from cortex_investing.journal.writing import write_statement
from cortex_investing.writing import decline_unread
from cortex_market.markets import market_of, markets

_BY_WEIGHT = frozenset({"weights", "largest", "smallest"})
"""A stock's weight is its part of the whole, so these need the whole statement."""
_OF_PAYMENTS = frozenset({"dividends", "withheld", "fees", "interest", "realised", "put_in", "top_payer"})
"""A day has these whether or not it has closes."""


def is_for_the_journal(reading: Reading) -> bool:
    return reading.intent in ("portfolio", "screen") and not reading.details.keys().isdisjoint(
        (ENTRIES, FIGURES, RANKED)
    )


async def answer_journal(task: StrategyReady, ask: Ask) -> Reply:
    """It raises Refusal, and ValidationError for terms that are out of bounds."""
    details, report = task.reading.details, JournalReport(task.reading.language)
    if ENTRIES in details:
        return await propose_entries(task, ask)
    if RANKED in details:
        return await _of_each_holding(task, report, ask)
    if unclear := details.get("unclear"):
        return report.declining(f"suppose.{unclear.removeprefix('supposed_')}", "unclear_request")
    name, words = ALL, details.get("portfolio") or details.get("perhaps_portfolio")
    if words or details[FIGURES] == "portfolios":
        names = [each.name for each in (await ask(queries.GetPortfolios(owner=task.owner))).portfolios]
        name = portfolio_called(words, names) or "" if words else ""
        if not name and words and "perhaps_portfolio" in details:
            return decline_unread([words], (), report.language)
        if not name:
            return _list_portfolios(report, words, names)
    return await _answer(task, name, report, ask)


def _list_portfolios(report: JournalReport, words: str | None, names: list[str]) -> Reply:
    if not names:
        return report.asking("no_holdings")
    listed = report.say("say.portfolios", names=report.join(names))
    return Reply(report.say("say.no_such_portfolio", name=words) + listed, "no_data") if words else Reply(listed)


async def _answer(task: StrategyReady, name: str, report: JournalReport, ask: Ask) -> Reply:
    reading, details = task.reading, task.reading.details
    figures, symbols = details[FIGURES].split(), reading.symbols
    today = reading.as_of or task.preferences.on_the_clock(task.asked_at or task.occurred_at).date()
    terms = _terms(reading, figures, today)
    if terms is None:
        return report.declining("say.future", "no_data")
    statement = await statement_of(task.owner, name, terms, ask)
    if statement and "market" in details and not symbols:
        symbols = _of_market(statement, details["market"])
        terms = StatementTerms.model_validate(
            dict(terms) | {"symbols": symbols if _BY_WEIGHT.isdisjoint(figures) else ()}
        )
        statement = await statement_of(task.owner, name, terms, ask) if symbols else None
    if statement is None or (symbols and figures != ["supposing"] and not _covers(statement, symbols)):
        if (terms.as_of and terms.as_of < today) or "market" in details:
            return report.declining("say.nothing_then", "no_data")
        return report.asking("position" if symbols else "no_holdings")

    if figures == ["supposing"]:
        query = queries.GetStatement(owner=task.owner, name=name, terms=terms)
        return await suppose(report, json.loads(details["supposing"]), query, ask)
    if figures[0] in trades.KINDS:
        return await trades.list_trades(Sheet(report, statement, details, symbols), figures[0], task.owner, ask)
    if figures == ["risk"]:
        valued = await value_held(statement, reading.model_copy(update={"as_of": terms.as_of}), ask)
        return valued[0] if valued else report.asking("no_holdings")
    remark = ""
    if terms.start and terms.start == terms.as_of and not _OF_PAYMENTS.issuperset(figures):
        statement, remark = await _of_last_session(
            statement, queries.GetStatement(owner=task.owner, name=name, terms=terms), report, ask
        )
    return write_statement(Sheet(report, statement, details, symbols), figures, remark)


def _terms(reading: Reading, figures: list[str], today: dt.date) -> StatementTerms | None:
    """None for a time that has not come."""
    details = reading.details
    start, end = (dt.date.fromisoformat(details[name]) if name in details else None for name in ("start", "end"))
    if "expected" in figures:
        start = end = None
    if start and start > today:
        return None
    is_whole = "supposing" in figures or not _BY_WEIGHT.isdisjoint(figures)
    is_of_a_day = OF_ONE_DAY.issuperset(figures) and "benchmark" not in details
    return StatementTerms(
        as_of=min(end, today) if end else reading.as_of,
        start=None if is_of_a_day else start,
        currency=details.get("currency")
        or (None if "supposing" in figures else _own_currency(reading.symbols, details)),
        method=details.get("method", "average"),
        benchmark=details.get("benchmark"),
        symbols=() if is_whole else reading.symbols,
    )


def _own_currency(symbols: tuple[str, ...], details: Mapping[str, str]) -> str | None:
    found = [markets().get(details["market"])] if "market" in details else map(market_of, symbols)
    currencies = {each.currency for each in found if each}
    return currencies.pop() if len(currencies) == 1 else None


def _symbols_in(statement: Statement) -> list[str]:
    return list(
        dict.fromkeys(
            [*(each.symbol for each in statement.positions), *(each.symbol for each in statement.contributions)]
        )
    )


def _covers(statement: Statement, symbols: tuple[str, ...]) -> bool:
    return not set(symbols).isdisjoint(_symbols_in(statement))


def _of_market(statement: Statement, code: str) -> tuple[str, ...]:
    return tuple(each for each in _symbols_in(statement) if (market := market_of(each)) and market.code == code)


async def _of_last_session(
    statement: Statement, query: queries.GetStatement, report: JournalReport, ask: Ask
) -> tuple[Statement, str]:
    """A day without closes would show a change of nothing, so the last that has any is given, and said to be."""
    asked, dates = query.terms.start, [each.date for each in statement.positions if each.date]
    remarks = []
    if asked and dates and max(dates) < asked:
        terms = query.terms.model_copy(update={"start": max(dates), "as_of": max(dates)})
        statement = await ask(query.model_copy(update={"terms": terms}))
        report.preface = report.say("note.other_session", asked=report.day(asked), day=report.day(max(dates)))
    if behind := [each.symbol for each in statement.positions if each.date and each.date < max(dates)]:
        remarks.append(report.say("note.no_close", stocks=report.stocks(behind[:10])))
    return statement, "".join(remarks)


async def _of_each_holding(task: StrategyReady, report: JournalReport, ask: Ask) -> Reply:
    reading = task.reading
    statement = await statement_of(task.owner, ALL, StatementTerms(as_of=reading.as_of), ask)
    if not (statement and statement.positions):
        return report.asking("no_holdings")
    request = select_over(task.text, reading.details, [each.symbol for each in statement.positions], reading.language)
    if request is None:
        return report.declining("say.no_query", "unread_words")
    request = request.model_copy(update={"known_by": reading.as_of})
    return replace(await answer_figure(reading.model_copy(update={"request": request}), ask), request=request)
