"""The one shape that all company data takes. Nothing here needs a numerical library."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Span = Literal["month", "quarter", "ytd", "year", "ttm"]
"""What a report covers. `ytd` is the first two or three quarters of a year, and `ttm` four quarters in a row."""
Kind = Literal[
    Span, "statement", "valuation", "margin", "lending", "foreign_holding", "large_holders", "attention", "disposition",
    "delisting", "declared", "declared_for", "payout", "dividends", "ex_date", "payment_date", "earnings_date",
]  # fmt: skip
"""A `statement` is as it was filed, for a period of any length. `quarter`, `ytd`, `year` and `ttm` are worked out
from those, and `dividends` from the payouts. `declared` is of the day of a decision, and `declared_for` of the period
whose earnings it pays out."""

COMING: tuple[Kind, ...] = ("ex_date", "payment_date", "earnings_date")
"""These tell of a day that is still to come when they become known."""

CURRENT_FOR_DAYS: Mapping[Kind, int] = {
    "month": 50, "quarter": 200, "ytd": 200, "ttm": 200, "year": 500, "large_holders": 14, "declared": 400,
    "dividends": 370, "delisting": 100_000,
}  # fmt: skip
"""How long after its last day a report stands for the present. By then the next is due, so one that is older shows
that the next is not stored. Other kinds hold only from their first day to their last."""

_EPOCH = dt.date(1970, 1, 1)


@dataclass(frozen=True, slots=True)
class Report:
    """What one source said of one company and one period. A revision is another report, known on a later day."""

    symbol: str
    kind: Kind
    first_day: dt.date
    last_day: dt.date
    figures: Mapping[str, float]
    """By the catalogue's items: money in whole units, shares one by one, rates in percent, and days by `as_figure`.
    What is not known is left out."""
    currency: str
    source: str
    known_on: dt.date
    """The first day on which it may be used. Figures for one share are on the share basis of this day."""
    is_estimate: bool = False
    """`known_on` is worked out, from a legal deadline for example, since the source does not tell it."""
    fiscal_year: int | None = None
    fiscal_part: int | None = None
    """The quarter of the fiscal year that it ends with."""
    issued_on: dt.date | None = field(default=None, compare=False)
    """When the reply was made, if it tells. Of two that disagree, the later is the revision, known from this day."""


def as_figure(day: dt.date) -> float:
    return (day - _EPOCH).days
