"""Adding valued journals up into a statement."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from cortex_contracts.journal import PAYMENTS, Activity
from cortex_contracts.statements import (
    Benchmark,
    Contribution,
    CostMethod,
    CurvePoint,
    HeldPosition,
    Statement,
    StatementTerms,
    Totals,
)
from cortex_market.journal import allocation, income
from cortex_market.journal.benchmark import same_money_in
from cortex_market.journal.course import net_of
from cortex_market.journal.daily import ValuedStock
from cortex_market.journal.income import Sums
from cortex_market.journal.notices import notice
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import Rates
from cortex_market.journal.returns import Daily, daily_returns, growth_of, known, money_weighted, percent, yearly_return
from cortex_market.journal.valuing import Journals, Valued, missing_rates, notices_of, value_journals
from cortex_market.listing import name_of
from cortex_market.prices import Values, to_date

MOST_POINTS, MOST_DERIVED = 400, 200


@dataclass(frozen=True, eq=False)
class _Figures:
    """Of one symbol over the period, in one currency."""

    daily: Daily
    sums: Sums
    cost: float
    worth: float
    """Of the shares that are left."""
    unrealised: float
    since: dt.date | None
    """When the position was opened."""


@dataclass(frozen=True, eq=False)
class _Line:
    stocks: Sequence[ValuedStock]
    own: _Figures
    converted: _Figures
    position: HeldPosition | None

    @property
    def symbol(self) -> str:
        return self.stocks[0].course.symbol

    @property
    def currency(self) -> str:
        return self.stocks[0].course.currency


def statement_of(
    journals: Journals, quotes: Mapping[str, Quotes], terms: StatementTerms, targets: Mapping[str, float]
) -> Statement:
    """`quotes` has the stocks, the exchange rates and the benchmark."""
    valued = value_journals(journals, quotes, terms)
    rates, lines = valued.rates, [_line(own, valued, terms.method) for own in valued.stocks.values()]
    nothing = Daily.empty(len(rates.calendar))
    whole = sum((each.daily for each in valued.accounts), nothing).since(valued.base)
    financed = sum((each.financed for each in valued.accounts), nothing).since(valued.base)
    own_sums = income.sums_of_entries(valued.of_the_account, rates)
    totals = _totals(rates.into, whole, financed, [each.converted for each in lines], own_sums)

    growth, positions = growth_of(financed), _weighted([line.position for line in lines if line.position])
    contributions = [_contribution(line, financed, growth, rates) for line in lines if _took_part(line)]
    compared = same_money_in(terms.benchmark, financed, rates) if terms.benchmark else None
    cash, due = _cash(valued)
    notices = notices_of(
        valued, [line.symbol for line in lines if math.isnan(line.own.cost + line.own.sums.cost_of_sales)]
    )
    notices += missing_rates(valued) if None in (totals.value, totals.cost, totals.realised, totals.twr) else []
    notices += [notice("overdrawn", name, cash=left) for name, left in cash.items() if left + due.get(name, 0) < 0]
    notices += [notice("no_benchmark", terms.benchmark)] if terms.benchmark and not compared else []
    derived = [each for line in lines for stock in line.stocks for each in stock.course.derived]
    price_effect = sum(_at_last_rate(line.own.daily.gain, line.currency, rates) for line in lines)
    price_effect += _of_the_account(valued.of_the_account, rates)
    return Statement(
        **dict(totals),
        portfolios=tuple(journals),
        as_of=valued.end,
        start=valued.start,
        method=terms.method,
        positions=positions,
        cash=cash,
        dividends_due=due,
        subtotals=_subtotals(lines),
        left_out=[line.symbol for line in lines if math.isnan(line.own.daily.gain)],
        price_effect=known(price_effect),
        currency_effect=known(whole.gain - price_effect),
        contributions=sorted(contributions, key=lambda each: math.inf if each.gain is None else -each.gain),
        income=income.by_month(valued),
        derived=sorted((d for d in derived if d.date >= valued.start), key=attrgetter("date"))[::-1][:MOST_DERIVED],
        by_industry=allocation.slices(positions, allocation.industry_of),
        by_currency=allocation.slices(positions, attrgetter("currency")),
        targets=targets,
        rebalancing=allocation.rebalancing(positions, targets, rates, valued.end),
        benchmark=_benchmark(terms.benchmark, *compared) if terms.benchmark and compared else None,
        curve=_curve(valued, whole, growth, compared),
        notices=notices,
    )


def _line(stocks: Sequence[ValuedStock], valued: Valued, method: CostMethod) -> _Line:
    course, shares = stocks[0].course, float(sum(stock.course.held for stock in stocks))
    close, own_rates = stocks[0].close, Rates(course.currency, valued.rates.calendar)
    own = _figures(stocks, valued, method, own_rates)
    is_foreign = course.currency != valued.rates.into
    converted = _figures(stocks, valued, method, valued.rates) if is_foreign else own
    if not shares:
        return _Line(stocks, own, converted, None)
    position = HeldPosition(
        symbol=course.symbol,
        name=name_of(course.symbol),
        currency=course.currency,
        shares=round(shares, 10),
        cost=known(own.cost),
        average_cost=known(own.cost / shares, 4),
        close=known(close, 6),
        date=stocks[0].closed_on,
        value=known(own.worth),
        unrealised=known(own.unrealised),
        unrealised_pct=percent(own.unrealised / abs(own.cost)) if own.cost else None,
        converted=known(converted.worth),
        weight=None,
        since=own.since,
    )
    return _Line(stocks, own, converted, position)


def _figures(stocks: Sequence[ValuedStock], valued: Valued, method: CostMethod, rates: Rates) -> _Figures:
    books = [income.book_in(stock, method, rates) for stock in stocks]
    daily = sum((stock.daily(rates) for stock in stocks[1:]), stocks[0].daily(rates)).since(valued.base)
    parts = (income.sums_of_stock(stock.course, book, valued, rates) for stock, book in zip(stocks, books, strict=True))
    sums, cost = sum(parts, Sums()), sum(float(each.cost) for each in books)
    since = min((book.since for book in books if book.lots and book.since), default=None)
    worth = daily.value[-1] - _at_last_rate(sum(each.due for each in stocks), stocks[0].course.currency, rates)
    unrealised = math.nan if any(stock.is_outdated for stock in stocks) else worth - cost
    return _Figures(daily, sums, cost, worth, unrealised, since)


def _totals(currency: str, whole: Daily, financed: Daily, parts: Sequence[_Figures], of_account: Sums) -> Totals:
    sums = sum((part.sums for part in parts), of_account)
    cost, by_money = sum(part.cost for part in parts), money_weighted(financed)
    growth = growth_of(financed)
    return Totals(
        currency=currency,
        value=known(whole.value[-1]),
        cost=known(cost),
        unrealised=known(sum(part.unrealised for part in parts)),
        realised=known(sums.realised),
        dividends=known(sums.dividends + sums.estimated_dividends),
        estimated_dividends=known(sums.estimated_dividends),
        withheld=known(sums.withheld),
        interest=known(sums.interest),
        fees=known(sums.fees + sums.trading_costs),
        opening_value=known(whole.value[0]),
        put_in=known(whole.flows.sum()),
        gain=known(whole.gain),
        twr=percent(growth[-1] - 1),
        twr_yearly=percent(yearly_return(growth)),
        mwr=percent(by_money.yearly),
        mwr_period=percent(by_money.whole),
    )


def _subtotals(lines: Sequence[_Line]) -> list[Totals]:
    by_currency = defaultdict(list)
    for line in lines:
        if not math.isnan(line.own.daily.gain):
            by_currency[line.currency].append(line.own)
    subtotals = []
    for currency, parts in sorted(by_currency.items()):
        daily = sum((part.daily for part in parts[1:]), parts[0].daily)
        subtotals.append(_totals(currency, daily, daily, parts, Sums()))
    return subtotals


def _weighted(positions: Sequence[HeldPosition]) -> list[HeldPosition]:
    """A short counts against the whole, so weights are given only if that is positive."""
    total = sum(math.nan if each.converted is None else each.converted for each in positions)
    if total > 0:
        positions = [each.model_copy(update={"weight": percent((each.converted or 0) / total)}) for each in positions]
    return sorted(positions, key=lambda each: (-abs(each.converted or 0), each.symbol))


def _took_part(line: _Line) -> bool:
    return bool(line.own.daily.is_invested[1:].any() or line.own.sums != Sums())


def _contribution(line: _Line, whole: Daily, growth: Values, rates: Rates) -> Contribution:
    own, gain = line.own, line.converted.daily.gain
    price_effect = _at_last_rate(own.daily.gain, line.currency, rates)
    return Contribution(
        symbol=line.symbol,
        gain=known(gain),
        points=percent(float(daily_returns(line.converted.daily, whole) @ growth[:-1])),
        price_effect=known(price_effect),
        currency_effect=known(gain - price_effect),
        own_currency=line.currency,
        own_gain=known(own.daily.gain),
        twr=percent(growth_of(own.daily)[-1] - 1),
        realised=known(own.sums.realised),
        dividends=round(own.sums.dividends + own.sums.estimated_dividends, 2),
        estimated_dividends=round(own.sums.estimated_dividends, 2),
        withheld=round(own.sums.withheld, 2),
    )


def _at_last_rate(amount: float, currency: str, rates: Rates) -> float:
    return rates.convert(amount, currency, to_date(rates.calendar[-1]))


def _of_the_account(entries: Iterable[Activity], rates: Rates) -> float:
    """Its own interest, fees and taxes, at the last day's rates."""
    amounts = ((net_of(each) if each.kind in PAYMENTS else -each.fee - each.tax, each.currency) for each in entries)
    return sum(_at_last_rate(float(amount), currency or "", rates) for amount, currency in amounts)


def _cash(valued: Valued) -> tuple[dict[str, float], dict[str, float]]:
    cash, due = defaultdict[str, float](float), defaultdict[str, float](float)
    for account in valued.accounts:
        for currency, balance in account.cash.items():
            cash[currency] += balance - account.estimated.get(currency, 0)
            due[currency] += account.estimated.get(currency, 0)
    for stock in (stock for own in valued.stocks.values() for stock in own):
        due[stock.course.currency] += stock.due
    rounded = {currency: round(balance, 2) + 0.0 for currency, balance in cash.items()}
    return rounded, {currency: round(amount, 2) for currency, amount in due.items() if amount}


def _benchmark(symbol: str, daily: Daily, growth: Values) -> Benchmark:
    by_money = money_weighted(daily)
    return Benchmark(
        symbol=symbol,
        value=known(daily.value[-1]),
        gain=known(daily.gain),
        twr=percent(growth[-1] - 1),
        mwr=percent(by_money.yearly),
        mwr_period=percent(by_money.whole),
    )


def _curve(valued: Valued, whole: Daily, growth: Values, compared: tuple[Daily, Values] | None) -> list[CurvePoint]:
    count = len(whole.value)
    put_in = np.cumsum(np.concatenate([whole.value[:1], whole.flows]))
    return [
        CurvePoint(
            date=to_date(valued.rates.calendar[valued.base + at]),
            value=known(whole.value[at]),
            put_in=known(put_in[at]),
            twr=percent(growth[at] - 1),
            benchmark_value=known(compared[0].value[at]) if compared else None,
            benchmark_twr=percent(compared[1][at] - 1) if compared else None,
        )
        for at in np.unique(np.linspace(0, count - 1, MOST_POINTS).round().astype(int)).tolist()
        if math.isfinite(whole.value[at] + put_in[at])
    ]
