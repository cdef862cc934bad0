"""Where a reply came from and when, which all of its reports share."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cortex_market.company.reports import Kind, Report
from cortex_market.company.taiwan.deadlines import DAY
from cortex_market.exchanges.replies import BadReply
from cortex_market.listing import to_symbol
from cortex_market.markets import market_of

Figures = Mapping[str, float | None]


class Known(NamedTuple):
    on: dt.date
    is_estimate: bool = False
    issued_on: dt.date | None = None


@dataclass(frozen=True)
class Origin:
    what: str
    source: str
    suffix: str
    """Of the board, for codes that the listing lacks."""
    seen_on: dt.date | None
    today: dt.date
    """The day of the sync or the import."""
    name: str
    """The file's, or the address."""

    def symbol(self, code: str) -> str:
        return to_symbol(code + self.suffix) or code + self.suffix

    def known(self, estimate: dt.date) -> Known:
        """For what a source does not date: the day first seen, or else the estimate."""
        return Known(self.seen_on) if self.seen_on else Known(min(estimate, self.today), is_estimate=True)

    def known_by_law(self, last_day: dt.date, deadline: dt.date, issued: dt.date | None = None) -> Known:
        """What is in a table was public when the table was issued, even before its deadline."""
        known = self.known(min(deadline + DAY, issued or dt.date.max))
        if known.on <= last_day:
            raise BadReply(f"{self.what}: the reply is for a period to {last_day}, which was not over on {known.on}.")
        return known._replace(issued_on=issued and min(issued, self.today))

    def report(
        self,
        code: str,
        kind: Kind,
        days: tuple[dt.date, dt.date],
        figures: Figures,
        known: Known,
        fiscal: tuple[int, int] | tuple[None, None] = (None, None),
    ) -> list[Report]:
        """One, or none if no figure is known."""
        symbol, given = self.symbol(code), {item: figure for item, figure in figures.items() if figure is not None}
        currency = market.currency if (market := market_of(symbol)) else "TWD"
        (known_on, is_estimate, issued_on), (year, part) = known, fiscal
        report = Report(symbol, kind, *days, given, currency, self.source, known_on, is_estimate, year, part, issued_on)
        return [report] if given else []
