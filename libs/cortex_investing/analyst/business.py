"""The part of an analysis on the business, its valuation and its coming days. What is stale or unknown is left out."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from cortex_contracts.answers import Claim, Fact
from cortex_contracts.base import Language
from cortex_contracts.selects import Cell, Result, Select
from cortex_investing.analyst.words import called, paragraph, say
from cortex_investing.citing import Citations, plain
from cortex_investing.questions.topics import VALUATION, asks_of_the_business
from cortex_market.company.reports import CURRENT_FOR_DAYS
from cortex_market.listing import code_of, kind_of, name_of
from cortex_market.markets import is_index, market_of
from cortex_text.formats import write_large_money, write_money, write_month, write_number, write_percent

COMING_DAYS = 14
RATIO_DAYS = 12
"""A ratio to the price stands for the present over the longest holiday."""
LOW, HIGH = 25, 75
"""The percentiles that part a low and a high P/E from a usual one."""
_OF_A_FUND = (("dividend_yield",), ("next_ex_date", "next_dividend"))
_OF_A_COMPANY = (
    ("revenue", "revenue_growth"),
    ("net_income", "net_margin", "eps"),
    ("pe", "pe_percentile"),
    ("next_earnings", "earnings_is_estimated"),
    ("next_revenue",),
    *_OF_A_FUND,
)


def selects_for(symbol: str, day: dt.date) -> tuple[Select, ...]:
    shown = () if is_index(symbol) else _OF_A_FUND if kind_of(symbol) == "etf" else _OF_A_COMPANY
    return tuple(Select(symbols=(symbol,), show=show, known_by=day) for show in shown)


@dataclass(frozen=True)
class Business:
    """A paragraph, which is empty if nothing is known and nothing was asked."""

    text: str = ""
    claims: tuple[Claim, ...] = ()
    leads: bool = False
    """It is what was asked about."""


def write_business(
    symbol: str, day: dt.date, results: Sequence[Result | None], language: Language, topics: Sequence[str]
) -> Business:
    """`results` answer `selects_for`, and may be none at all."""
    found = {
        select.show[0]: result for select, result in zip(selects_for(symbol, day), results, strict=False) if result
    }
    writer, leads = _Writer(symbol, day, found, language), asks_of_the_business(topics)
    valuation, reports = [*writer.pe(), *writer.dividend_yield()], [*writer.revenue(), *writer.profit()]
    is_fund = kind_of(symbol) == "etf" or is_index(symbol)
    if VALUATION in topics:
        missing = writer.missing("fund" if is_fund else "valuation") if is_fund or not valuation else ""
        sentences = [missing, *valuation, *reports, writer.say("no_fair_value") if valuation else ""]
    else:
        missing = writer.missing("fund" if is_fund else "reports") if leads and not reports else ""
        sentences = [missing, *reports, *valuation]
    if not (sentences := [each for each in (*sentences, *writer.coming_days()) if each]):
        return Business()
    if leads:
        first = say(language, "verdict.lead", stock=called(symbol, name_of(symbol), language), answer=sentences[0])
        marked = paragraph(language, first, *sentences[1:])
    else:
        marked = say(language, "title.fund" if is_fund else "title.business") + paragraph(language, *sentences)
    return Business(plain(marked), writer.citations.claims(marked), leads)


def write_unread(symbol: str, language: Language, topics: Sequence[str]) -> Business:
    """When the figures could not be asked for. That is said only to someone who wanted them."""
    stock, answer = called(symbol, name_of(symbol), language), say(language, "business.missing.unread")
    text = paragraph(language, say(language, "verdict.lead", stock=stock, answer=answer))
    return Business(text, leads=True) if asks_of_the_business(topics) else Business()


@dataclass(frozen=True)
class _Writer:
    symbol: str
    day: dt.date
    results: dict[str, Result]
    """By the first figure that each shows."""
    language: Language
    citations: Citations = field(default_factory=Citations)

    def say(self, key: str, **values: str) -> str:
        return say(self.language, f"business.{key}", **values)

    def missing(self, what: str) -> str:
        return self.say(f"missing.{what}", code=code_of(self.symbol))

    def revenue(self) -> Iterator[str]:
        row = self._current("revenue")
        if revenue := self._figure(row, "revenue", "sum"):
            growth = self._figure(row, "revenue_growth", "change")
            key = "revenue_and_growth" if growth else "revenue"
            yield self.say(key, period=self._period(row), revenue=revenue, growth=growth)

    def profit(self) -> Iterator[str]:
        row, market = self._current("net_income"), market_of(self.symbol)
        # A foreign company's EPS is for its home share, which is not the one that trades here.
        eps = self._figure(row, "eps", "money") if market and row.get("currency") == market.currency else ""
        margin = self._figure(row, "net_margin", "percent")
        if key := "_and_".join(name for name, text in (("margin", margin), ("eps", eps)) if text):
            yield self.say(key, period=self._period(row), margin=margin, eps=eps)

    def pe(self) -> Iterator[str]:
        row = self._current("pe")
        if pe := self._figure(row, "pe", "ratio"):
            yield self.say("pe", pe=pe, date=str(row["last_day"]))
            if isinstance(place := row.get("pe_percentile"), int | float):
                zone = "low" if place <= LOW else "high" if place >= HIGH else "usual"
                yield self.say(f"place.{zone}", percentile=self._figure(row, "pe_percentile", "percent"))
        elif row and any(each.cause == "undefined" and each.column == "pe" for each in self.results["pe"].absences):
            yield self.say("no_pe")

    def dividend_yield(self) -> Iterator[str]:
        row = self._current("dividend_yield")
        if row.get("dividend_yield"):
            yield self.say("yield", rate=self._figure(row, "dividend_yield", "percent"), date=str(row["last_day"]))

    def coming_days(self) -> Iterator[str]:
        """The soonest first."""
        rows = {name: self._row(name) for name in ("next_earnings", "next_revenue", "next_ex_date")}
        days = sorted((dt.date.fromisoformat(str(row[name])), name) for name, row in rows.items() if row.get(name))
        for day, name in days:
            if 0 <= (day - self.day).days <= COMING_DAYS:
                cash = self._figure(rows[name], "next_dividend", "money") if rows[name].get("next_dividend") else ""
                ending = "_estimated" if rows[name].get("earnings_is_estimated") else "_with_cash" if cash else ""
                yield self.say(name + ending, date=str(day), cash=cash)

    def _row(self, name: str) -> dict[str, Cell]:
        return self.results[name].rows[0] if name in self.results and self.results[name].rows else {}

    def _current(self, name: str) -> dict[str, Cell]:
        """Empty if a newer report is overdue, or a ratio is not of the last few days."""
        if not (row := self._row(name)).get("last_day"):
            return {}
        kind: Any = row.get("report")
        return row if (self.day - _last_day(row)).days <= CURRENT_FOR_DAYS.get(kind, RATIO_DAYS) else {}

    def _period(self, row: dict[str, Cell]) -> str:
        last = _last_day(row)
        return self.say(f"period.{row['report']}", month=write_month(last, self.language), date=str(last))

    def _figure(self, row: dict[str, Cell], name: str, form: str) -> str:
        """Empty if the row lacks it."""
        if not isinstance(value := row.get(name), int | float):
            return ""
        language, unit = self.language, str(row.get("currency"))
        if form == "sum":
            text = write_large_money(value, unit, language)
        elif form == "money":
            text = write_money(round(value, 3 if name == "next_dividend" else 2), unit, language)
        elif form == "ratio":
            text, unit = write_number(value, language, 2), "ratio"
        else:
            places = 2 if name == "dividend_yield" else 1
            text, unit = write_percent(value, language, places, signed=form == "change"), "percent"
        has_span = row.get("report") in ("month", "quarter", "ytd", "year", "ttm")
        name = f"{name}_{row['report']}" if has_span else name
        date = min(_last_day(row), self.day)
        return self.citations.figure(text, Fact(subject=self.symbol, field=name, date=date, value=value, unit=unit))


def _last_day(row: dict[str, Cell]) -> dt.date:
    return dt.date.fromisoformat(str(row["last_day"]))
