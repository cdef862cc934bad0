"""Exchange rates on each day of a statement. One that is not stored is NaN, and never 1."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

import numpy as np

from cortex_contracts.journal import Activity
from cortex_market.journal.course import net_of
from cortex_market.journal.quotes import NO_QUOTES, Quotes
from cortex_market.prices import Days, Values
from cortex_market.research.series import OLDEST_QUOTE


def rate_symbol(currency: str) -> str:
    """Yahoo's, for so many of it to the dollar."""
    return f"{currency}=X"


def carried(days: Days, values: Values, calendar: Days) -> Values:
    """The last value up to each day of the calendar, for as long as holidays can last."""
    if not len(days):
        return np.full(len(calendar), np.nan)
    last = days.searchsorted(calendar, "right") - 1
    return np.where((last >= 0) & (calendar - days[last] <= OLDEST_QUOTE.days), values[last], np.nan)


def times(amounts: Values, factors: Values) -> Values:
    """Nothing is worth nothing, even at a price or a rate that is not known."""
    return np.where(amounts == 0, 0.0, amounts * factors)


@dataclass(frozen=True, eq=False)
class Rates:
    into: str
    calendar: Days
    """Every day from the one before the first activity to the one valued."""
    quotes: Mapping[str, Quotes] = field(default_factory=dict)
    _made: dict[str, Values] = field(default_factory=dict)

    def at(self, day: dt.date) -> int:
        return day.toordinal() - int(self.calendar[0])

    def of(self, currency: str) -> Values:
        """Other pairs are crossed through the dollar."""
        if currency not in self._made:
            is_same = currency == self.into
            ones = np.ones(len(self.calendar))
            self._made[currency] = ones if is_same else self.per_dollar(self.into) / self.per_dollar(currency)
        return self._made[currency]

    def per_dollar(self, currency: str) -> Values:
        if currency == "USD":
            return np.ones(len(self.calendar))
        stored = self.quotes.get(rate_symbol(currency), NO_QUOTES)
        return carried(stored.days, stored.closes, self.calendar)

    def convert(self, amount: Decimal | float, currency: str, day: dt.date, entry: Activity | None = None) -> float:
        """At the day's rate or, for an amount of an entry's, at the one that the broker used."""
        if currency == self.into or not amount:
            return float(amount)
        if entry and entry.settled_amount and entry.settled_in == self.into and (net := abs(net_of(entry))):
            return float(amount) * float(entry.settled_amount / net)
        return float(amount) * float(self.of(currency)[self.at(day)])
