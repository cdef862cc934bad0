"""A period's sales, dividends, taxes and fees: by stock and by month."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from cortex_contracts.journal import TRADES, TRANSFERS, Activity
from cortex_contracts.statements import CostMethod, MonthlyIncome
from cortex_market.journal.books import Book, book_of
from cortex_market.journal.daily import Stock
from cortex_market.journal.marks import shares_become
from cortex_market.journal.rates import Rates
from cortex_market.journal.replay import Step
from cortex_market.journal.valuing import Valued
from cortex_market.prices import to_days

Sums = defaultdict[str, float]
"""`proceeds`, `cost`, `dividends`, `estimated_dividends`, `withheld`, `interest`, `fees` and `trading_costs`."""


def book_in(stock: Stock, method: CostMethod, rates: Rates) -> Book:
    """With each purchase and each sale at its own day's rate."""
    currency = stock.course.currency

    def converted(step: Step) -> Decimal:
        return Decimal(rates.convert(step.money, currency, step.date, step.entry))

    steps = stock.course.steps
    return book_of(steps, method) if currency == rates.into else book_of(steps, method, converted)


def sums_of(
    stocks: Iterable[Stock], books: Iterable[Book], entries: Iterable[Activity], start: dt.date, rates: Rates
) -> Sums:
    """The books are the stocks', in the rates' currency, and the entries are the period's."""
    sums: Sums = defaultdict(float)
    for sale in (sale for book in books for sale in book.sales if sale.date >= start):
        sums["proceeds"] += float(sale.proceeds)
        sums["cost"] += float(sale.cost)
    for stock in stocks:
        if any(day >= start for day in stock.course.oversold):  # what those shares cost is not known
            sums["cost"] = math.nan
        for payment in stock.course.payments:
            if payment.entry is None and payment.paid_on >= start:
                sums["estimated_dividends"] += rates.convert(payment.net, stock.course.currency, payment.paid_on)
    for entry in entries:
        for name, amount in _parts(entry):
            sums[name] += rates.convert(amount, entry.currency or "", entry.date)
    return sums


def _parts(entry: Activity) -> list[tuple[str, Decimal]]:
    if entry.kind in (*TRADES, *TRANSFERS):
        return [("trading_costs", entry.fee + entry.tax)]
    own = {"dividend": "dividends", "tax": "withheld", "interest": "interest", "fee": "fees"}.get(entry.kind)
    return [("fees", entry.fee), ("withheld", entry.tax), *([(own, entry.gross)] if own and entry.gross else [])]


def by_month(valued: Valued) -> list[MonthlyIncome]:
    months = defaultdict[tuple[dt.date, str], Sums](lambda: defaultdict(float))
    for entry in valued.entries:
        for name, amount in _parts(entry):
            if amount and (column := {"dividends": "received", "withheld": "withheld"}.get(name)):
                months[entry.date.replace(day=1), entry.currency or ""][column] += float(amount)
    for stock in (stock for own in valued.stocks.values() for stock in own):
        estimates = [(each.paid_on, float(each.net)) for each in stock.course.payments if each.entry is None]
        for column, amounts in (("estimated", estimates), ("expected", _expected(stock, valued.end))):
            for day, cash in amounts:
                if day >= valued.start:
                    months[day.replace(day=1), stock.course.currency][column] += cash
    return [
        MonthlyIncome(month=month, currency=currency, **{name: round(amount, 2) for name, amount in sums.items()})
        for (month, currency), sums in sorted(months.items())
    ]


def _expected(stock: Stock, end: dt.date) -> list[tuple[dt.date, float]]:
    """Each dividend of the last twelve months again a year later, on today's shares."""
    year, course = relativedelta(years=1), stock.course
    before = end - year
    past = [(day, cash) for day, cash in stock.quotes.dividends if before < day <= end] if course.held else []
    become = shares_become(course, to_days([*(day - dt.timedelta(days=1) for day, _ in past), end]))
    return [
        (day + year, cash * float(course.held) * then / become[-1])
        for (day, cash), then in zip(past, become, strict=False)
    ]
