"""Valuing journals over a period: the step that a statement and a year's summary share."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity
from cortex_contracts.statements import Notice, StatementTerms
from cortex_market.journal.daily import ValuedJournal, ValuedStock, value_journal, value_stock
from cortex_market.journal.notices import notice
from cortex_market.journal.quotes import NO_QUOTES, Quotes
from cortex_market.journal.rates import Rates
from cortex_market.journal.replay import replay
from cortex_market.markets import is_index
from cortex_market.prices import to_date

Journals = Mapping[str, Sequence[Activity]]
"""By name, each in its order. Every entry has its currency."""
MOST_NOTICES = 300
MOST_STOCK_DAYS = 8_000_000
"""The stocks times the days, which is what the memory grows with."""


@dataclass(frozen=True)
class Valued:
    start: dt.date
    end: dt.date
    base: int
    """The place in the calendar of the day before the start."""
    rates: Rates
    stocks: Mapping[str, Sequence[ValuedStock]]
    """By symbol, with one for each journal that has it."""
    accounts: Sequence[ValuedJournal]
    of_the_account: Sequence[Activity]
    """The period's entries that have no stock."""


def value_journals(journals: Journals, quotes: Mapping[str, Quotes], terms: StatementTerms) -> Valued:
    journals = _supposing(journals, terms.supposing, quotes)
    if terms.symbols:
        journals = {name: [each for each in own if each.symbol in terms.symbols] for name, own in journals.items()}
    asked_for = terms.as_of or dt.date.max
    entries = [each for own in journals.values() for each in own if each.date <= asked_for]
    if not entries:
        about = f" for {', '.join(terms.symbols)}" if terms.symbols else ""
        raise Refusal("not_found", f"The portfolio has no entry{about}{f' up to {asked_for}' if terms.as_of else ''}.")
    first, symbols = min(entries, key=lambda each: each.date), {each.symbol for each in entries if each.symbol}
    priced = symbols or set(filter(is_index, quotes))  # cash alone moves with the rates
    last_bars = (quotes.get(symbol, NO_QUOTES).last_day_by(asked_for) for symbol in priced)
    end = max([*(each.date for each in entries), *filter(None, last_bars)])
    start = max(terms.start or first.date, first.date)
    if start > end:
        raise Refusal("not_found", f"The period starts on {start}, and the entries and prices end on {end}.")
    calendar = np.arange(first.date.toordinal() - 1, end.toordinal() + 1)
    if len(calendar) * len(symbols) > MOST_STOCK_DAYS:
        raise Refusal("too_large", f"{len(symbols)} stocks since {first.date} are too many to value at once.")
    rates = Rates(terms.currency or first.currency or "", calendar, quotes)
    base, stocks, accounts = rates.at(start) - 1, defaultdict(list), []
    for own in journals.values():
        held = [
            value_stock(symbol, its_entries, quotes.get(symbol, NO_QUOTES), rates, base)
            for symbol, its_entries in by_symbol(own).items()
            if its_entries[0].date <= end
        ]
        for stock in held:
            stocks[stock.course.symbol].append(stock)
        accounts.append(value_journal(held, [each for each in own if each.date <= end], rates))
    of_the_account = [each for each in entries if not each.symbol and each.date >= start]
    return Valued(start, end, base, rates, dict(stocks), accounts, of_the_account)


def notices_of(valued: Valued, with_no_cost: Iterable[str]) -> list[Notice]:
    """The first of each kind for a stock, the rarest kinds first."""
    found = [each for own in valued.stocks.values() for stock in own for each in stock.notices]
    explained = {each.subject for each in found if each.code == "oversold"}
    found += [notice("no_cost", symbol) for symbol in with_no_cost if symbol not in explained]
    firsts = {(each.code, each.subject): each for each in reversed(found)}
    frequency = Counter(code for code, _ in firsts)
    return sorted(firsts.values(), key=lambda each: (frequency[each.code], each.code, each.subject))[:MOST_NOTICES]


def missing_rates(valued: Valued) -> list[Notice]:
    """For each currency that had to be converted, the last day on which it could not be."""
    rates = valued.rates
    needed = {each.course.currency for own in valued.stocks.values() for each in own}
    needed |= {currency for account in valued.accounts for currency in account.cash}
    needed |= {each.currency or "" for each in valued.of_the_account}
    notices = []
    for currency in sorted(needed | {rates.into}) if needed - {rates.into} else ():
        if len(gaps := np.flatnonzero(np.isnan(rates.per_dollar(currency)[1:]))):
            notices.append(notice("no_rate", currency, to_date(rates.calendar[gaps[-1] + 1])))
    return notices


def by_symbol(entries: Iterable[Activity]) -> dict[str, list[Activity]]:
    found = defaultdict(list)
    for each in entries:
        if each.symbol:
            found[each.symbol].append(each)
    return found


def shares_held(entries: Iterable[Activity], quotes: Mapping[str, Quotes], day: dt.date) -> dict[str, Decimal]:
    """At the end of that day, by symbol."""
    courses = (replay(symbol, own, quotes.get(symbol, NO_QUOTES), day) for symbol, own in by_symbol(entries).items())
    return {course.symbol: course.held for course in courses if course.held}


def _supposing(journals: Journals, supposed: Sequence[Activity], quotes: Mapping[str, Quotes]) -> Journals:
    """Each is shared out among the journals by what they hold of its stock. If none has any, it goes to the first."""
    joined = {name: list(own) for name, own in journals.items()}
    for entry in supposed:
        held = {
            name: sum(shares_held((each for each in own if each.symbol == entry.symbol), quotes, entry.date).values())
            for name, own in joined.items()
        }
        parts = {name: shares for name, shares in held.items() if shares > 0} or {next(iter(joined)): Decimal(1)}
        for name, shares in parts.items():
            sizes = {size: getattr(entry, size) for size in ("shares", "amount", "fee", "tax", "settled_amount")}
            own = {size: value * shares / sum(parts.values()) for size, value in sizes.items() if value}
            joined[name] = sorted([*joined[name], entry.model_copy(update=own)], key=lambda each: each.date)
    return joined
