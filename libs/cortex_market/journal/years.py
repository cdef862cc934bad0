"""A year's gains, dividends and tax withheld, by stock."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cortex_contracts.journal import Activity
from cortex_contracts.statements import StatementTerms, YearLine, YearSummary
from cortex_market.journal.daily import Stock
from cortex_market.journal.income import book_in, sums_of
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import Rates
from cortex_market.journal.returns import known
from cortex_market.journal.valuing import Journals, Valued, missing_rates, notices_of, value_journals

_OF_VALUES = ("stale", "no_benchmark", "adjusted_prices")
"""Notices that bear on no sale and no payment."""


def year_summary(journals: Journals, quotes: Mapping[str, Quotes], terms: StatementTerms) -> YearSummary:
    """In the terms' currency, or else each line in its own. A line with nothing in it is left out."""
    valued, entries = value_journals(journals, quotes, terms), defaultdict[tuple[str | None, str], list[Activity]](list)
    for entry in valued.entries:
        entries[entry.symbol, terms.currency or entry.currency or ""].append(entry)
    of_stocks = [(symbol, terms.currency or own[0].course.currency) for symbol, own in sorted(valued.stocks.items())]
    keys = dict.fromkeys([*of_stocks, *entries])
    lines = [line for key in keys if (line := _line(*key, entries.get(key, ()), valued, terms))]
    is_whole = all(
        None not in (line.realised, line.dividends, line.withheld, line.interest, line.fees) for line in lines
    )
    no_rates = missing_rates(valued) if terms.currency and not is_whole else []
    no_cost = [line.symbol for line in lines if line.symbol and line.cost is None and not no_rates]
    notices = [each for each in notices_of(valued, no_cost) if each.code not in _OF_VALUES]
    return YearSummary(year=valued.start.year, method=terms.method, lines=lines, notices=[*notices, *no_rates])


def _line(
    symbol: str | None, currency: str, entries: Sequence[Activity], valued: Valued, terms: StatementTerms
) -> YearLine | None:
    rates = valued.rates if terms.currency else Rates(currency, valued.rates.calendar)
    stocks: Sequence[Stock] = valued.stocks[symbol] if symbol else ()
    sums = sums_of(stocks, [book_in(stock, terms.method, rates) for stock in stocks], entries, valued.start, rates)
    sums["realised"] = sums["proceeds"] - sums["cost"]
    figures = {name: known(sums[name]) for name in YearLine.model_fields.keys() - {"symbol", "currency"}}
    return YearLine(symbol=symbol, currency=currency, **figures) if set(figures.values()) != {0} else None
