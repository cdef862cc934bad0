"""The investing domain without services: its queries are answered from a table of bars."""

import asyncio
import datetime as dt
from contextlib import suppress

import polars as pl

from cortex_contracts.errors import Refusal
from cortex_contracts.events import MessageReceived
from cortex_contracts.prices import History, Stock
from cortex_contracts.queries import (
    CompareStocks,
    FindStored,
    GetEvidence,
    GetQuote,
    GetReference,
    HistoryReply,
    RunRequest,
    RunSelects,
    Symbols,
)
from cortex_contracts.queries.research import Results
from cortex_investing.answering import answer_figure, asks_for_a_figure
from cortex_investing.domain import Investing
from cortex_investing.facts import FLOWS
from cortex_market.indicators.columns import BAR_COLUMNS, COLUMNS
from cortex_market.indicators.compute import compute_indicators, traded
from cortex_market.listing import name_of
from cortex_market.markets import is_index, market_of
from cortex_market.select.frames import frames_of
from cortex_market.select.plans import plan_of
from cortex_market.select.results import select
from tests.market.select import histories
from tests.support.prices import made_up_bars
from tests.support.samples import sample


def made_up_table(**options):
    return pl.DataFrame(made_up_bars(**options), ["date", *BAR_COLUMNS], orient="row")


def real_table(name):
    table = pl.read_csv(sample(f"prices/{name}.csv"), infer_schema=False).rename(str.lower)
    return table.select(pl.col("date").str.head(10).str.to_date(), pl.col(BAR_COLUMNS).cast(pl.Float64))


def review_of(case, text, criteria):
    return asyncio.run(case.review(text, criteria))


class Desk:
    def __init__(self, tables=None, **history):
        """`history` gives further fields of each History, such as `flows`."""
        self.history = history
        active = {symbol: traded(bars, index=is_index(symbol)) for symbol, bars in (tables or {}).items()}
        self.tables = {symbol: bars.join(compute_indicators(bars), on="date") for symbol, bars in active.items()}

    async def _ask(self, query):
        if isinstance(query, GetReference | GetEvidence | CompareStocks | GetQuote):
            raise Refusal("unavailable", "There is no pipeline.")
        if isinstance(query, FindStored):
            return Symbols(symbols=[symbol for symbol in query.symbols if symbol in self.tables])
        if isinstance(query, RunRequest):
            return self._run(query.request)
        if isinstance(query, RunSelects) and not query.waits:  # no company data is stored
            return Results(results=(None,) * len(query.selects))
        if isinstance(query, RunSelects):
            return Results(results=tuple(map(self._of_one_stock, query.selects)))
        symbol = query.symbol
        rows = self.tables[symbol].filter(pl.col("date") <= (query.as_of or dt.date.max)).tail(query.bars)
        source = {"source": "file", "source_name": "prices.csv", "basis": "raw"}
        history = History(
            stock=Stock(symbol=symbol, name=name_of(symbol), currency=market_of(symbol).currency, **source),
            dates=rows["date"].to_list(),
            bars=rows.select(BAR_COLUMNS).to_dict(as_series=False),
            indicators=rows.tail(query.indicator_bars).select(COLUMNS).to_dict(as_series=False),
            **self.history,
        )
        return HistoryReply(result=history)

    def _run(self, request):
        """With the engine itself."""
        as_traded = {"shares": pl.lit(1.0), "dividend": pl.lit(0.0)}
        bars = {symbol: table.with_columns(**as_traded).to_dicts() for symbol, table in self.tables.items()}
        latest = max(table["date"][-1] for table in self.tables.values())
        return histories.answer(request.model_copy(update={"known_by": request.known_by or latest}), bars)

    def _of_one_stock(self, asked):
        [symbol] = asked.symbols
        if symbol not in self.tables:
            return None
        table = self.tables[symbol].filter(pl.col("date") <= asked.known_by)
        if flows := self.history.get("flows"):
            rows = [(day, *map(float, nets)) for day, nets in flows.items()]
            table = table.join(pl.DataFrame(rows, ["date", *FLOWS], orient="row"), on="date", how="left")
        with suppress(Refusal):
            plan = plan_of(asked)
            lacking = {name: pl.lit(None, pl.Float64) for name in plan.needs if name not in table.columns}
            as_traded = {"stock": pl.lit(0, pl.Int32), "bar": pl.int_range(pl.len()), "shares": 1.0, "after_gap": 0.0}
            days = table.with_columns(**lacking | as_traded | {"dividend": 0.0})
            days = days.select(*dict.fromkeys(("date", *as_traded, *plan.needs)))
            return select(plan, frames_of(symbol, days, asked.known_by)) if len(days) else None

    def read(self, text, **fields):
        return asyncio.run(Investing().read(MessageReceived.of("r", "owner", text=text, **fields), self._ask))

    def case(self, text, **fields):
        """The reply, for a question that needs no analysis."""
        reading = self.read(text, **fields)
        if asks_for_a_figure(reading):
            return asyncio.run(answer_figure(reading, self._ask)), reading
        return asyncio.run(Investing().open_case(text, reading, self._ask)), reading
