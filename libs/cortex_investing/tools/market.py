"""Tools over prices, holdings and headlines."""

import asyncio
import datetime as dt
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from cortex_agents.domain import Reply
from cortex_agents.evidence import Evidence, Figure, Quality
from cortex_agents.tools import Arguments, Context, Result, outside_text, tool
from cortex_contracts import queries
from cortex_contracts.answers import Reading
from cortex_contracts.backtests import Backtest, Percent
from cortex_contracts.base import Label
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ALL
from cortex_contracts.prices import History
from cortex_contracts.screens import Bars, RuleText, Screen
from cortex_contracts.statements import StatementTerms
from cortex_investing.expression_guide import MEASURES
from cortex_investing.journal.holdings import statement_of, value_held
from cortex_investing.journal.report import JournalReport
from cortex_investing.journal.sheet import Sheet
from cortex_investing.journal.writing import write_statement
from cortex_investing.opening import open_stock, read_business
from cortex_investing.orders.describing import stock_called
from cortex_investing.reports.backtests import write_backtest
from cortex_investing.reports.breaks import break_lines, describe_break
from cortex_investing.reports.report import Report
from cortex_investing.reports.screens import write_screen
from cortex_investing.tools.evidence import result_of, words
from cortex_market.listing import known_symbol

MOST_STOCKS, MOST_MATCHES, MOST_HEADLINES = 50, 15, 5
Rule = Annotated[
    RuleText,
    Field(description=f"Such as `rsi_14 < 30 and crosses_above(kd_k, kd_d)`, over {MEASURES}. _N is any window."),
]


class Stock(Arguments):
    symbol: Label
    """Such as 2330 or NVDA."""


class Period(Arguments):
    symbols: list[Label] = Field(min_length=1, max_length=MOST_STOCKS)
    sessions: int = Field(default=5, ge=1, le=1260)
    """Trading days back: 5 for a week, 20 for a month, 250 for a year."""


class Results(Arguments):
    start: dt.date | None = None
    """The period's first day. Left out, the year's."""
    benchmark: Label | None = None
    """Such as 0050 or SPY."""


class Screening(Arguments):
    rule: Rule
    bars: Bars = "day"
    market: Label | None = None
    """TW or US."""
    symbols: list[Label] = Field(default=[], max_length=MOST_STOCKS)


class Testing(Arguments):
    entry: Rule
    exit: RuleText | None = None
    """Left out, the entry's opposite. A stop adds to it."""
    stop_loss: Percent | None = None
    symbols: list[Label] = Field(min_length=1, max_length=MOST_STOCKS)
    start: dt.date | None = None


@tool()
async def holdings(_: Arguments, context: Context) -> Result:
    """The stocks that the user holds, with their values and weights."""
    saved = await statement_of(context.owner, ALL, StatementTerms(as_of=context.as_of), context.ask)
    valued = await value_held(saved, context.reading, context.ask) if saved else None
    if valued is None:
        raise Refusal("not_found", "The account holds no stocks, and neither does any journal.")
    return result_of(valued[0], context.language, valued[1])


@tool()
async def portfolio(asked: Results, context: Context) -> Result:
    """The user's own gain and returns over a period, what each holding added to them, and a benchmark's return."""
    today = context.as_of or dt.datetime.now(dt.UTC).date()
    start, benchmark = (
        min(asked.start or today.replace(month=1, day=1), today),
        asked.benchmark and known_symbol(asked.benchmark),
    )
    terms = StatementTerms(as_of=context.as_of, start=start, benchmark=benchmark or None)
    statement = await context.ask(queries.GetStatement(owner=context.owner, name=ALL, terms=terms))
    details = {"start": str(start)} | ({"benchmark": benchmark} if benchmark else {})
    reply = write_statement(Sheet(JournalReport(context.language), statement, details), ["overview"])
    symbols = [each.symbol for each in statement.contributions]
    return result_of(reply, context.language, symbols, Evidence(dates=(statement.start, statement.as_of)))


@tool()
async def watchlist(_: Arguments, context: Context) -> Result:
    """The stocks that the user watches."""
    lists = (await context.ask(queries.GetWatchlists(owner=context.owner))).watchlists
    symbols = list(dict.fromkeys(symbol for each in lists for symbol in each.symbols))
    if not symbols:
        raise Refusal("not_found", "The watchlists are empty.")
    report = Report(context.language)
    return result_of(report.reply(report.stocks(symbols)), context.language, symbols)


@tool()
async def analysis(stock: Stock, context: Context) -> Result:
    """One stock's analysis: trend, momentum, volume, levels, and its latest results and valuation."""
    reading = Reading(intent="analyze", language=context.language, as_of=context.as_of)
    case = await open_stock(known_symbol(stock.symbol), "", reading, context.ask)
    if isinstance(case, Reply):
        raise Refusal("not_found", case.text)
    case.business = await read_business(case.say.facts.stock.symbol, reading, context.ask)
    text, claims = case.written_by_rules()
    return result_of(
        Reply(f"{text}\n\n{case.provenance()}", None, case.as_of, claims=claims),
        context.language,
        label=case.say.label,
    )


@tool()
async def performance(period: Period, context: Context) -> Result:
    """Each stock's price change over its last sessions, and which was the weakest and the strongest."""
    symbols, report, own = (
        list(dict.fromkeys(map(known_symbol, period.symbols))),
        Report(context.language),
        words(context.language),
    )
    asked = (
        queries.GetHistory(symbol=each, as_of=context.as_of, bars=period.sessions + 1, indicator_bars=1)
        for each in symbols
    )
    replies = [reply.result for reply in await asyncio.gather(*map(context.ask, asked))]
    found = sorted(
        (each for each in replies if isinstance(each, History) and each.dates[period.sessions :]), key=_change
    )
    breaks = [each.last_break for each in replies if isinstance(each, History) and each.last_break]
    if not found:
        causes = (describe_break(each, "en") for each in breaks[:1])
        raise Refusal("not_found", " ".join((f"There are not enough prices for {', '.join(symbols)}.", *causes)))

    def change(history: History) -> str:
        report.date = history.dates[-1]
        return report.figure(history.stock.symbol, "period_return", _change(history), "percent", signed=True)

    def line(history: History) -> str:
        symbol, moved, close = history.stock.symbol, change(history), history.bars["close"][-1] or 0
        span = report.quote(f"{history.dates[0]} – {history.dates[-1]}")
        figures = [moved, report.labelled("close", report.figure(symbol, "close", close, history.stock.currency)), span]
        return report.say("label.line", stock=report.stock(symbol), figures=report.join(figures))

    ranked, days = (
        [each.stock.symbol for each in found],
        [day for each in found for day in (each.dates[0], each.dates[-1])],
    )
    ends = {
        "worst": report.stock(ranked[0]),
        "low": change(found[0]),
        "best": report.stock(ranked[-1]),
        "high": change(found[-1]),
    }
    lead = own["ranked" if found[1:] else "moved"].format(
        start=report.quote(min(days)), end=report.quote(max(days)), **ends
    )
    missing = [symbol for symbol in symbols if symbol not in ranked]
    lines = [*map(line, found), report.say("label.missing", value=report.stocks(missing)) * bool(missing)]
    lines += break_lines(report, breaks)
    qualities = tuple(
        Quality(symbol, tuple(own[name].split(", ")), symbol == ranked[end])
        for name, end in (("weakest", 0), ("strongest", -1))
        for symbol in ranked
        if ranked[1:]
    )
    report.date, judged = max(days), Evidence(qualities=qualities, dates=tuple(days))
    periods = ", ".join(
        filter(None, (own["sessions"].format(n=period.sessions), own["spans"].get(str(period.sessions))))
    )
    return result_of(report.reply(lead, lines), context.language, ranked, judged, periods=tuple(periods.split(", ")))


def _change(history: History) -> float:
    first, last = history.bars["close"][0], history.bars["close"][-1]
    return 100 * (last / first - 1) if first and last else 0


@tool()
async def screen(asked: Screening, context: Context) -> Result:
    """The stored stocks that meet a rule on their latest bar."""
    wanted = Screen(**dict(asked), as_of=context.as_of, limit=MOST_MATCHES)
    found = await context.ask(queries.RunScreen(screen=wanted))
    symbols = [match["symbol"] for match in found.matches]
    return result_of(write_screen(Report(context.language), wanted, found), context.language, symbols)


@tool()
async def backtest(asked: Testing, context: Context) -> Result:
    """How a rule would have traded, after costs, against buying and holding."""
    test = Backtest(**dict(asked), as_of=context.as_of)
    tested = await context.ask(queries.RunBacktest(backtest=test))
    result = result_of(write_backtest(Report(context.language), test, tested), context.language)
    name = words(context.language)["tested"]["both" if tested.exit else "entry"]

    def with_its_rule(figure: Figure) -> Figure:
        """So that the figures of two backtests can be told apart."""
        named = name.format(label=figure.labels[0], start=tested.start, entry=tested.entry, exit=tested.exit)
        return replace(figure, labels=(named, *figure.labels))

    figures = tuple(map(with_its_rule, result.evidence.figures))
    return replace(result, evidence=replace(result.evidence, figures=figures, dates=(tested.start,)))


@tool()
async def headlines(stock: Stock, context: Context) -> Result:
    """A stock's latest headlines from Yahoo Finance, with their dates and publishers."""
    symbol = known_symbol(stock.symbol)
    found = (await context.ask(queries.GetHeadlines(symbol=symbol))).headlines
    known = [each for each in found if each.date <= (context.as_of or dt.date.max)][:MOST_HEADLINES]
    if not known:
        return Result(
            remarks=(words(context.language)["no_headlines"].format(stock=stock_called(symbol, context.language)),)
        )
    return Result(
        Evidence(quotations=tuple(outside_text(each.title, each.publisher, "", each.date, each.url) for each in known))
    )


@tool()
async def ex_dividend_date(stock: Stock, context: Context) -> Result:
    """A stock's coming ex-dividend date, from Yahoo Finance."""
    symbol, own = known_symbol(stock.symbol), words(context.language)
    day, called = (await context.ask(queries.GetExDividend(symbol=symbol))).date, stock_called(symbol, context.language)
    if day is None or day < dt.datetime.now(dt.UTC).date():
        return Result(remarks=(own["no_date"].format(stocks=called),))
    return Result(Evidence(reports=(Reply(f"{day}: {own['ex_dividend'].format(stock=called)}"),), dates=(day,)), day)
