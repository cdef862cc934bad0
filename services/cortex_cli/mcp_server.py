"""Cortex's tools for other assistants. None of them can confirm an order: that is left to a person."""

import datetime as dt
import functools
import types
import uuid
from collections.abc import Callable
from contextlib import AbstractContextManager
from decimal import Decimal
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BeforeValidator, Field, ValidationError

from cortex_client import Client
from cortex_contracts.answers import Answer, CheckResult
from cortex_contracts.backtests import Backtest
from cortex_contracts.errors import CortexError
from cortex_contracts.journal import ALL, Activity, Added, Entries, SavedPortfolios
from cortex_contracts.orders import OrderReceipt, OrderTerms, Side
from cortex_contracts.prices import IndicatorRows
from cortex_contracts.screens import Bars, Screen, ScreenResult
from cortex_contracts.selects import Request, Result, request_from
from cortex_contracts.statements import CostMethod, Statement, StatementTerms
from cortex_investing.expression_guide import MEASURES, expression_guide
from cortex_investing.orders.describing import describe
from cortex_investing.reports.backtests import write_backtest
from cortex_investing.reports.report import Report
from cortex_market.indicators.columns import BAR_COLUMNS, COLUMNS

INSTRUCTIONS = (
    "Cortex holds daily prices of Taiwanese and US stocks and what their companies report, each as it was known on "
    "the day, and checks every figure against them. Quote its figures with their date, and use `check` on a text of "
    "your own before you show it."
)
MOST_LISTED, MOST_CELLS = 20, 2500
Symbol = Annotated[str, Field(description="Such as 2330, 6488.TWO or NVDA.")]
AsOf = Annotated[dt.date | None, Field(description="Use nothing later than this date.")]
Rule = Annotated[
    str,
    Field(
        description="Such as `rsi_14 < 30 and close > ma_240 and crosses_above(kd_k, kd_d)`. There is also "
        f"crosses_below. Measures, where _N is any window: {MEASURES}."
    ),
]
Market = Annotated[str | None, Field(description="TW, US, TWSE or TPEx.")]
Exit = Annotated[
    str | None,
    Field(description="A rule, or `none`. Left out, the entry's opposite, or with hold_days none. A stop adds to it."),
]
RetryKey = Annotated[str | None, Field(pattern=r"^[!-~]{1,255}$", description="Repeat it when you retry.")]
Percent = Annotated[float | None, Field(description="In percent.")]


def _as_request(given: object) -> Request:
    """Of a refusal, the SDK would withhold the text."""
    try:
        return request_from(given)
    except CortexError as error:
        raise ValueError(str(error)) from None


Asked = Annotated[Request, BeforeValidator(_as_request), Field(description=expression_guide())]


class Proposed(OrderReceipt):
    text: str
    """To be shown to the user: the cost, and how to confirm."""


class Tools:
    def __init__(self, client: Client) -> None:
        self._client = client

    def ask(self, text: str, as_of: AsOf = None, conversation_id: str | None = None) -> Answer:
        """Ask about stocks in Chinese, English or Portuguese. Gives a checked text with the facts behind it.

        Messages that share a conversation_id can refer to each other. A message can also keep a watchlist or an alert.
        """
        answer = self._client.ask(text, as_of=as_of, conversation_id=conversation_id)
        if answer.status == "failed":
            raise ToolError(answer.text)
        return answer

    def check(self, text: str, symbol: Symbol, as_of: AsOf = None) -> CheckResult:
        """Judge each claim in a text about a stock as supported, contradicted or unverifiable, with the right value."""
        return self._client.check(text, symbol, as_of)

    def indicators(
        self,
        symbol: Symbol,
        as_of: AsOf = None,
        days: Annotated[int, Field(ge=1, le=250, description="How many of the latest bars.")] = 1,
        columns: Annotated[
            list[str] | None, Field(description="Only these, besides the bar; the default is all.")
        ] = None,
    ) -> IndicatorRows:
        """A stored stock's latest daily bars with their 62 indicator columns, oldest first."""
        if unknown := set(columns or ()) - {*BAR_COLUMNS, *COLUMNS}:
            raise ToolError(f"There is no column {min(unknown)[:40]!r}. They are: {', '.join(COLUMNS)}.")
        if days * len(columns or COLUMNS) > MOST_CELLS:
            raise ToolError(f"That is over {MOST_CELLS:,} values. Ask for fewer days, or name the columns.")
        end = min(as_of or dt.date.max, self._client.stock(symbol).last_date)
        start = dt.date.fromordinal(max(end.toordinal() - 2 * days - 30, 1))
        found, kept = self._client.indicators(symbol, start, end), ("date", *BAR_COLUMNS, *(columns or COLUMNS))
        return found.model_copy(update={"rows": [{name: row[name] for name in kept} for row in found.rows[-days:]]})

    def query(self, request: Asked) -> Result:
        """Compute figures from stored history: returns, extremes, averages, counts, streaks, drawdowns and rankings.

        With `buy`, what a lump sum or regular buying came to. `absences` says why a figure is missing, and `total`
        counts the rows before they were cut to 2,500 values.
        """
        result = self._client.query(request)
        rows = result.rows[: MOST_CELLS // max(len(result.columns), 1)]
        return result.model_copy(update={"rows": rows, "total": max(result.total, len(result.rows))})

    def screen(
        self,
        rule: Rule,
        market: Market = None,
        symbols: list[str] | None = None,
        as_of: AsOf = None,
        sort: Annotated[str, Field(description="A column or an expression; the highest comes first.")] = "turnover",
        limit: Annotated[int, Field(ge=1, le=200)] = MOST_LISTED,
        bars: Bars = "day",
        portfolio: Annotated[str | None, Field(description="Only what this portfolio holds; * is all.")] = None,
    ) -> ScreenResult:
        """Find the stored stocks that meet a rule on their latest bar."""
        scope = {"market": market, "symbols": symbols or (), "portfolio": portfolio}
        return self._client.screen(Screen(rule=rule, as_of=as_of, sort=sort, limit=limit, bars=bars, **scope))

    def backtest(
        self,
        entry: Rule,
        symbols: Annotated[list[str], Field(description="If empty, every stored stock of the market.")],
        exit: Exit = None,  # noqa: A002
        market: Market = None,
        start: dt.date | None = None,
        as_of: AsOf = None,
        stop_loss: Percent = None,
        trailing_stop: Percent = None,
        take_profit: Percent = None,
        hold_days: int | None = None,
    ) -> dict[str, Any]:
        """How a rule would have traded, after fees and tax, against buying and holding. Returns are in percent.

        `text` reports it with its cautions. The lists hold the latest 20 trades and the best 20 stocks.
        """
        stops = {"stop_loss": stop_loss, "trailing_stop": trailing_stop, "take_profit": take_profit}
        scope = {"symbols": symbols, "market": market, "start": start, "as_of": as_of}
        test = Backtest(entry=entry, exit=exit, hold_days=hold_days, **stops, **scope)
        result = self._client.backtest(test)
        short = result.model_copy(
            update={"trades": result.trades[-MOST_LISTED:], "stocks": result.stocks[:MOST_LISTED]}
        )
        return {
            "text": write_backtest(Report("en"), test, result).text,
            **short.model_dump(mode="json", exclude={"curves"}),
        }

    def portfolios(self) -> SavedPortfolios:
        """The user's saved portfolios, and their account at the broker."""
        return SavedPortfolios(portfolios=self._client.portfolios())

    def statement(
        self,
        portfolio: Annotated[str, Field(description="Its name, or * for all the journals together.")] = ALL,
        start: Annotated[dt.date | None, Field(description="Left out, the day of the first entry.")] = None,
        as_of: AsOf = None,
        currency: Annotated[str | None, Field(description="TWD, USD or BRL.")] = None,
        method: CostMethod = "average",
        benchmark: Annotated[str | None, Field(description="A symbol to put the same money into.")] = None,
        symbols: Annotated[list[str] | None, Field(description="Only these stocks, without the cash.")] = None,
    ) -> Statement:
        """A portfolio's positions, gains, dividends and returns over a period. Returns are in percent.

        Pass on its `notices`. A null figure cannot be known: give `subtotals`, and never add currencies yourself.
        Under a year, quote `mwr_period` and not `mwr`. The curve is left out, and `derived` holds the latest 20.
        """
        terms = StatementTerms(
            start=start, as_of=as_of, currency=currency, method=method, benchmark=benchmark, symbols=symbols or ()
        )
        whole = self._client.statement(portfolio, terms)
        return whole.model_copy(update={"curve": (), "derived": whole.derived[:MOST_LISTED]})

    def entries(
        self,
        portfolio: Annotated[str, Field(description="Its name.")],
        symbol: Symbol | None = None,
        limit: Annotated[int, Field(ge=1, le=200)] = MOST_LISTED,
        offset: Annotated[int, Field(ge=0)] = 0,
    ) -> Entries:
        """A journal's trades, dividends and other entries, the newest first. `total` counts them all."""
        page = self._client.entries(portfolio, symbol, offset)
        return page.model_copy(update={"entries": page.entries[:limit]})

    def add_entries(
        self,
        portfolio: Annotated[str, Field(description="Its name. It is made if there is none of that name.")],
        activities: Annotated[list[Activity], Field(min_length=1, max_length=MOST_LISTED)],
        idempotency_key: RetryKey = None,
    ) -> Added:
        """Record in the journal what the user says has happened. It places no order.

        Give single shares: a Taiwanese lot (張) is 1,000. Ask for a date, price or fee that you were not told.
        Only the user can correct or delete an entry.
        """
        return Added(entry_ids=self._client.add_activities(portfolio, activities, idempotency_key))

    def propose_order(
        self,
        symbol: Symbol,
        side: Side,
        qty: Annotated[int, Field(strict=True, description="In shares; a Taiwanese lot is 1,000.")],
        limit_price: Annotated[Decimal | None, Field(description="Left out, it is a market order.")] = None,
        idempotency_key: RetryKey = None,
    ) -> Proposed:
        """Price and check a day order. Nothing is sent: the user must confirm it in Cortex, and you cannot."""
        kind = "market" if limit_price is None else "limit"
        terms = OrderTerms(symbol=symbol, side=side, qty=qty, type=kind, limit_price=limit_price)
        receipt = self._client.propose_order(terms, key=idempotency_key or uuid.uuid4().hex)
        return Proposed(**dict(receipt), text=describe(receipt, "en"))


def build_server(connect: Callable[[], AbstractContextManager[Client]]) -> MCPServer:
    """Each call connects anew. An assistant runs all day, and an instance held for it would keep `cortex up` out."""
    server = MCPServer("cortex", instructions=INSTRUCTIONS, version=version("cortex-agents"), log_level="WARNING")
    of_journals = (Tools.portfolios, Tools.statement, Tools.entries)
    for reading in (Tools.check, Tools.indicators, Tools.query, Tools.screen, Tools.backtest, *of_journals):
        server.tool(annotations=ToolAnnotations(read_only_hint=True))(_served(reading, connect))
    for writing in (Tools.ask, Tools.add_entries, Tools.propose_order):
        server.tool(annotations=ToolAnnotations(read_only_hint=False, destructive_hint=False))(
            _served(writing, connect)
        )
    return server


def _served(tool: Callable[..., Any], connect: Callable[[], AbstractContextManager[Client]]) -> Callable[..., Any]:
    @functools.wraps(types.MethodType(tool, Tools))  # for its signature without `self`
    def run(**arguments: Any) -> Any:
        try:
            with connect() as client:
                return tool(Tools(client), **arguments)
        except CortexError as error:  # the SDK withholds the text of any error but its own
            raise ToolError(str(error)) from error
        except ValidationError as error:
            fault = error.errors()[0]
            raise ToolError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error

    return run
