"""A year's gains, dividends and tax withheld, by stock."""

from collections.abc import Iterator, Mapping

from cortex_contracts.statements import StatementTerms, YearLine, YearSummary
from cortex_market.journal.income import Sums, book_in, sums_of_entries, sums_of_stock
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import Rates
from cortex_market.journal.returns import known
from cortex_market.journal.valuing import Journals, Valued, missing_rates, notices_of, value_journals

_OF_VALUES = ("stale", "no_benchmark", "adjusted_prices")
"""Notices that bear on no sale and no payment."""


def year_summary(journals: Journals, quotes: Mapping[str, Quotes], terms: StatementTerms) -> YearSummary:
    """In the terms' currency, or else each line in its own. A line with nothing in it is left out."""
    valued = value_journals(journals, quotes, terms)
    lines = [_line(*each) for each in _sums(valued, terms) if each[-1] != Sums(trading_costs=each[-1].trading_costs)]
    is_whole = all(
        None not in (each.realised, each.dividends, each.withheld, each.interest, each.fees) for each in lines
    )
    no_rates = missing_rates(valued) if terms.currency and not is_whole else []
    no_cost = [line.symbol for line in lines if line.symbol and line.cost is None and not no_rates]
    notices = [each for each in notices_of(valued, no_cost) if each.code not in _OF_VALUES]
    return YearSummary(year=valued.start.year, method=terms.method, lines=lines, notices=[*notices, *no_rates])


def _sums(valued: Valued, terms: StatementTerms) -> Iterator[tuple[str | None, str, Sums]]:
    def rates_for(currency: str) -> Rates:
        return valued.rates if terms.currency else Rates(currency, valued.rates.calendar)

    for symbol, stocks in sorted(valued.stocks.items()):
        rates = rates_for(stocks[0].course.currency)
        parts = (sums_of_stock(each.course, book_in(each, terms.method, rates), valued, rates) for each in stocks)
        yield symbol, rates.into, sum(parts, Sums())
    for currency in sorted({terms.currency or each.currency or "" for each in valued.of_the_account}):
        entries = (each for each in valued.of_the_account if terms.currency or each.currency == currency)
        yield None, currency, sums_of_entries(entries, rates_for(currency))


def _line(symbol: str | None, currency: str, sums: Sums) -> YearLine:
    return YearLine(
        symbol=symbol,
        currency=currency,
        proceeds=known(sums.proceeds),
        cost=known(sums.cost_of_sales),
        realised=known(sums.realised),
        dividends=known(sums.dividends),
        estimated_dividends=known(sums.estimated_dividends),
        withheld=known(sums.withheld),
        interest=known(sums.interest),
        fees=known(sums.fees),
    )
