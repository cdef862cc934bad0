"""From which day on a series' closes are the prices at which the stock traded. A P/E of any others is wrong."""

import datetime as dt
import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cortex_contracts.prices import Basis
from cortex_market.adjusting import VISIBLE
from cortex_market.company.dividends import Span
from cortex_market.company.splits import Recorded, Split, ratio_between, splits_of
from cortex_market.listing import kind_of
from cortex_market.markets import market_of
from cortex_market.prices import Days, Values, to_date
from cortex_market.ticks import CENT, FLOAT32_NOISE

AFTER_A_JUMP = dt.timedelta(days=456)
"""A jump may be a change in the number of shares. For so long the newest four quarters can be from before it."""
ALWAYS, NEVER = dt.date.min, dt.date.max
MAY_HOLD_DIVIDENDS: tuple[Basis, ...] = ("dividend_adjusted", "unstated")
OFF_TICKS, OF_BARS = 3, 5
"""A single close may lie between two ticks. So many of so many in a row are not chance."""
LEAST_EPS = 0.1
"""A smaller one is rounded too coarsely to tell the number of shares."""
NEARLY_WHOLE = 0.03


class Filing(NamedTuple):
    """The newest period in one day's filing."""

    known_on: dt.date
    shares_outstanding: float | None
    net_income: float | None
    eps: float | None

    @property
    def counts(self) -> tuple[float | None, float | None]:
        """Two witnesses to the number of shares."""
        is_telling = self.eps is not None and abs(self.eps) >= LEAST_EPS
        earning = self.net_income / self.eps if self.net_income and self.eps and is_telling else None
        return self.shares_outstanding, earning


def unadjusted_from(symbol: str, basis: Basis, actions: Sequence[Recorded], days: Days, closes: Values) -> dt.date:
    """The first day whose close holds no later dividend. The closes must reach to the series' last."""
    if basis not in MAY_HOLD_DIVIDENDS or not len(days):
        return ALWAYS
    stated = ALWAYS
    if basis == "dividend_adjusted":
        stated = max((each.date for each in actions if each.cash and each.date.toordinal() <= days[-1]), default=NEVER)
    for split in (each for each in splits_of(actions) if each.is_in_prices):
        closes = np.where(days < split.date.toordinal(), closes * split.ratio, closes)
    ticks = _ticks_at(symbol, to_date(days[-1]), closes)
    if basis == "unstated" and ticks[-1] <= CENT:  # adjusted prices that were rounded to cents lie on these ticks too
        return NEVER
    is_off = np.abs(closes - (closes / ticks).round() * ticks) > FLOAT32_NOISE * closes + 1e-6
    lately = np.convolve(is_off, np.ones(OF_BARS))[: len(days)]
    adjusted = days[is_off & (lately >= min(OFF_TICKS, len(days)))]
    return max(stated, to_date(adjusted[-1] + 1)) if len(adjusted) else stated


def _ticks_at(symbol: str, day: dt.date, closes: Values) -> Values:
    market, kind = market_of(symbol), kind_of(symbol)
    wholes, places = np.unique(np.floor(closes), return_inverse=True)  # ticks change only at whole prices
    if market and (rules := market.rules_on(day)).ticks:
        return np.array([float(rules.tick_at(Decimal(whole), kind)) for whole in wholes])[places]
    return np.where(closes < 1, CENT / 100, CENT)


def unrecorded_splits(filings: Sequence[Filing], splits: Sequence[Split], record: Span | None) -> list[Span]:
    """The days of two filings in a row between which the shares multiplied, with no split on record to explain it.

    A merger or a listing multiplies them too. So within `record`, the days for which all actions should be known, only
    a whole ratio is taken for a split.
    """
    found = []
    for old, new in pairwise(each for each in filings if any(each.counts)):
        known = ratio_between(splits, old.known_on, new.known_on)
        pairs = zip(old.counts, new.counts, strict=True)
        steps = [math.log(now / (before * known)) for before, now in pairs if before and now and now / before > 0]
        if not steps or not (min(steps) >= VISIBLE or max(steps) <= -VISIBLE):
            continue
        times = math.exp(abs(steps[0]))
        is_on_record = record is not None and record[0] <= old.known_on and new.known_on <= record[1]
        if not is_on_record or abs(times / round(times) - 1) <= NEARLY_WHOLE:
            found.append((old.known_on, new.known_on))
    return found


def doubtful_days(basis: Basis, unadjusted: dt.date, unrecorded: Sequence[Span], unseen: Sequence[Span]) -> list[Span]:
    """Spans, each up to the day before its end, whose closes are not known to be on the basis of their own days.

    `unseen` are the days for which the series has no bars.
    """
    spans = [(ALWAYS, unadjusted)]
    for since, until in unrecorded:
        if basis != "raw":  # the source may have divided earlier prices by the split
            spans.append((ALWAYS, until))
        else:  # a split shows in raw prices on its own day, as a jump, unless it came where they have no bars
            spans += [(last, until) for first, last in unseen if first <= until and since < last]
    return [(since, until) for since, until in spans if since < until]
