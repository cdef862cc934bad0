"""What one share of a holding was worth on each day, and the days on which that cannot be trusted."""

import datetime as dt
import math
from dataclasses import replace

import numpy as np

from cortex_contracts.journal import SHARE_CHANGES
from cortex_contracts.statements import Notice
from cortex_market.adjusting import NEARBY_BARS
from cortex_market.journal.course import Course, Step
from cortex_market.journal.notices import notice
from cortex_market.journal.pairing import PLAIN_SPLIT
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import carried
from cortex_market.prices import Days, Values, to_days

USUAL_PRICE = (1 / 1.8, 1.4)
"""Of a trade, against its day's close. Beyond that, a split is missing or the entry is wrong."""


def price_of(step: Step) -> float | None:
    """That of a trade, or the cost of a share that came in otherwise."""
    entry = step.entry
    if not entry or entry.kind in SHARE_CHANGES:
        return None
    return float(entry.gross / abs(entry.shares)) if entry.gross and entry.shares else None


def as_traded(quotes: Quotes, course: Course) -> Quotes:
    """Stored prices may have been divided by a split that only the journal tells of. That is undone here."""
    for change, ratio in reversed(course.ratios):
        if not change.stored and _is_in_prices(change.date, ratio, quotes, course):
            closes = np.where(quotes.days < change.date.toordinal(), quotes.closes * ratio, quotes.closes)
            dividends = [(day, cash * ratio if day <= change.date else cash) for day, cash in quotes.dividends]
            quotes = replace(quotes, closes=closes, dividends=dividends)
    return quotes


def _is_in_prices(day: dt.date, ratio: float, quotes: Quotes, course: Course) -> bool:
    """A small change leaves no trace, so the series' own word decides. For a large one, the last trade before it does,
    by whether its price is nearer to the close or to the close times the ratio. Without a trade, it is in the prices
    unless they show a step of most of its size."""
    bar, size = int(quotes.days.searchsorted(day.toordinal())), math.log(ratio)
    if bar == 0 or day in quotes.jumps:
        return False
    if abs(size) < PLAIN_SPLIT / 2:
        return bar < len(quotes.days) and quotes.basis.endswith("adjusted")
    for step in reversed(course.steps):
        traded, at = price_of(step), quotes.bar_on(step.date)
        if step.kind == "trade" and step.date < day and traded and at is not None:
            return math.log(traded / quotes.closes[at]) / size > 0.5
    around = quotes.closes[max(bar - NEARBY_BARS, 0) : bar + NEARBY_BARS]
    return bar < len(quotes.days) and not (-np.diff(np.log(around)) / size > 0.7).any()


def shares_become(course: Course, days: Days) -> Values:
    """What one share from before all its changes has become by each of these days."""
    if not course.ratios:
        return np.ones(len(days))
    changed_on = to_days(change.date for change, _ in course.ratios)
    factors = np.cumprod([1.0, *(ratio for _, ratio in course.ratios)], dtype=np.float64)
    return factors[changed_on.searchsorted(days, "right")]


def marks_of(course: Course, quotes: Quotes, calendar: Days, *, with_trades: bool) -> Values:
    """The last close, in each day's shares. `with_trades`, the journal's own prices stand in where none is stored."""
    days, prices = quotes.days, quotes.closes
    if with_trades:
        first = int(days[0]) if len(days) else math.inf
        own = {
            step.date.toordinal(): price
            for step in course.steps
            if (step.date.toordinal() < first or (step.kind == "trade" and quotes.bar_on(step.date) is None))
            and (price := price_of(step))
        }
        days, prices = np.append(days, list(own)).astype(np.int64), np.append(prices, list(own.values()))
        order = days.argsort(kind="stable")
        days, prices = days[order], prices[order]
    comparable = np.append(np.nan, prices * shares_become(course, days))
    marks: Values = comparable[days.searchsorted(calendar, "right")] / shares_become(course, calendar)
    return marks


def doubts_of(course: Course, quotes: Quotes, end: dt.date) -> tuple[list[dt.date], list[Notice]]:
    """The days from which the journal's shares and the stored prices may be in different terms, and why."""
    days, notices = list(course.oversold), []
    explained = {change.date for change, _ in course.ratios}
    explained |= {each.earned_on for each in course.payments if each.entry and each.entry.kind == "dividend"}
    for jump in quotes.jumps:
        if jump <= end and jump not in explained and course.held_on(jump - dt.timedelta(days=1)):
            days.append(jump)
            notices.append(notice("break", course.symbol, jump))
    for step, traded, close in _trades_off_the_close(course, quotes):
        notices.append(notice("price_mismatch", course.symbol, step.date, price=traded, close=close))
        if not quotes.is_complete:
            days.append(step.date)
    return days, notices


def _trades_off_the_close(course: Course, quotes: Quotes) -> list[tuple[Step, float, float]]:
    """Each with its price and the close."""
    trades = [(step, price) for step in course.steps if step.kind == "trade" and (price := price_of(step))]
    days = to_days(step.date for step, _ in trades)
    closes = carried(quotes.days, quotes.closes * shares_become(course, quotes.days), days) / shares_become(
        course, days
    )
    ratios = np.array([price for _, price in trades]) / closes
    off = np.flatnonzero((ratios < USUAL_PRICE[0]) | (ratios > USUAL_PRICE[1]))
    return [(*trades[at], float(closes[at])) for at in off]
