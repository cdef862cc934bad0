"""A period's sales, dividends, taxes and fees: by stock and by month."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from cortex_contracts.journal import TRADES, TRANSFERS, Activity
from cortex_contracts.statements import CostMethod, MonthlyIncome
from cortex_market.journal.books import Book, book_of
from cortex_market.journal.course import Course, Step
from cortex_market.journal.daily import ValuedStock
from cortex_market.journal.marks import shares_become
from cortex_market.journal.rates import Rates
from cortex_market.journal.valuing import Valued
from cortex_market.prices import to_days


@dataclass
class Sums:
    """Of a period, in one currency."""

    proceeds: float = 0
    cost_of_sales: float = 0
    dividends: float = 0
    estimated_dividends: float = 0
    withheld: float = 0
    interest: float = 0
    fees: float = 0
    trading_costs: float = 0
    """The fees and taxes that are in a cost or in proceeds."""

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*(own + others for own, others in zip(astuple(self), astuple(other), strict=True)))

    @property
    def realised(self) -> float:
        return self.proceeds - self.cost_of_sales

    def enter(self, entry: Activity, rate: float) -> None:
        charged, taxed = (rate * float(each) if each else 0 for each in (entry.fee, entry.tax))
        if entry.kind in (*TRADES, *TRANSFERS):
            self.trading_costs += charged + taxed
            return
        self.fees, self.withheld, amount = self.fees + charged, self.withheld + taxed, rate * float(entry.gross or 0)
        if entry.kind == "dividend":
            self.dividends += amount
        elif entry.kind == "interest":
            self.interest += amount
        elif entry.kind == "tax":
            self.withheld += amount
        elif entry.kind == "fee":
            self.fees += amount


def book_in(stock: ValuedStock, method: CostMethod, rates: Rates) -> Book:
    """With each purchase and each sale at its own day's rate."""
    currency = stock.course.currency

    def converted(step: Step) -> Decimal:
        return Decimal(rates.convert(step.money, currency, step.date, step.entry))

    steps = stock.course.steps
    return book_of(steps, method) if currency == rates.into else book_of(steps, method, converted)


def sums_of_entries(entries: Iterable[Activity], rates: Rates) -> Sums:
    sums = Sums()
    for entry in entries:
        sums.enter(entry, rates.convert(1, entry.currency or "", entry.date, entry))
    return sums


def sums_of_stock(course: Course, book: Book, valued: Valued, rates: Rates) -> Sums:
    """The book is in the rates' currency. A dividend counts on the day of its payment, an estimate on its ex-date."""
    payments = [each for each in course.payments if valued.start <= each.paid_on <= valued.end]
    entries = [step.entry for step in course.steps if step.entry and step.date >= valued.start]
    sums = sums_of_entries([*entries, *(each.entry for each in payments if each.entry)], rates)
    sums.estimated_dividends = sum(
        rates.convert(each.net, course.currency, each.paid_on) for each in payments if not each.entry
    )
    for sale in (each for each in book.sales if each.date >= valued.start):
        sums.proceeds += float(sale.proceeds)
        sums.cost_of_sales += float(sale.cost)
    if any(day >= valued.start for day in _days_of_overselling(course)):
        sums.cost_of_sales = math.nan
    return sums


def _days_of_overselling(course: Course) -> Iterator[dt.date]:
    """Those of each sale without its purchase, and of the later steps until the holding is whole again."""
    for day in course.oversold:
        yield day
        for step in (each for each in course.steps if each.date > day):
            yield step.date
            if step.held >= 0 or step.kind == "count":
                break


def by_month(valued: Valued) -> list[MonthlyIncome]:
    sums, expected = defaultdict[tuple[dt.date, str], Sums](Sums), defaultdict[tuple[dt.date, str], float](float)
    for entry in valued.of_the_account:
        sums[entry.date.replace(day=1), entry.currency or ""].enter(entry, 1)
    for stock in (stock for own in valued.stocks.values() for stock in own):
        currency = stock.course.currency
        for payment in (each for each in stock.course.payments if valued.start <= each.paid_on <= valued.end):
            month = sums[payment.paid_on.replace(day=1), currency]
            if payment.entry:
                month.enter(payment.entry, 1)
            else:
                month.estimated_dividends += float(payment.net)
        for day, cash in _expected(stock, valued.end):
            expected[day.replace(day=1), currency] += cash
    months = []
    for key in sorted({*sums, *expected}):
        own = sums[key]
        figures = {"received": own.dividends, "estimated": own.estimated_dividends, "withheld": own.withheld}
        figures = {name: round(amount, 2) for name, amount in (figures | {"expected": expected[key]}).items()}
        if any(figures.values()):
            months.append(MonthlyIncome(month=key[0], currency=key[1], **figures))
    return months


def _expected(stock: ValuedStock, end: dt.date) -> list[tuple[dt.date, float]]:
    """Each dividend of the last twelve months again a year later, on today's shares."""
    year, course = relativedelta(years=1), stock.course
    before = end - year
    past = [(day, cash) for day, cash in stock.quotes.dividends if before < day <= end] if course.held else []
    become = shares_become(course, to_days([*(day - dt.timedelta(days=1) for day, _ in past), end]))
    return [
        (day + year, cash * float(course.held) * then / become[-1])
        for (day, cash), then in zip(past, become, strict=False)
    ]
