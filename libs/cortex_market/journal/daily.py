"""A stock of one journal, and a journal's cash, valued on each day."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cortex_contracts.journal import CASH_MOVES, SHARE_CHANGES, Activity
from cortex_contracts.statements import Notice
from cortex_market.journal.course import Course, net_of
from cortex_market.journal.marks import as_traded, doubts_of, marks_of
from cortex_market.journal.notices import notice
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import Rates, times
from cortex_market.journal.replay import replay
from cortex_market.journal.returns import NOTHING, Daily
from cortex_market.prices import Values, to_date

SETTLING = dt.timedelta(days=4)
"""A purchase may be paid for by a deposit this much later."""


class Flow(NamedTuple):
    """Between a stock and its owner."""

    date: dt.date
    amount: float
    """Positive if the owner gets it."""
    is_put_in: bool
    """Otherwise it counts as taken out, even if it is negative, as a fee is."""
    is_cash: bool = True
    entry: Activity | None = None
    """The one whose whole amount this is."""

    def post_to(self, daily: Daily, currency: str, rates: Rates) -> None:
        amount = rates.convert(self.amount, currency, self.date, self.entry)
        if self.is_put_in:
            daily.put_in[rates.at(self.date)] -= amount
        else:
            daily.taken_out[rates.at(self.date)] += amount


@dataclass(frozen=True, eq=False)
class ValuedStock:
    """In its own currency."""

    course: Course
    quotes: Quotes
    value: Values
    """With the dividends that are due."""
    due: float
    """Of those, at the end."""
    held: Values
    flows: list[Flow]
    close: float
    """The last, in the shares of the day valued."""
    closed_on: dt.date | None
    is_outdated: bool
    """It was traded long after that close, which then tells nothing of its gain."""
    notices: list[Notice]

    def daily(self, rates: Rates) -> Daily:
        currency = self.course.currency
        daily = Daily.empty(len(self.value))
        for flow in self.flows:
            flow.post_to(daily, currency, rates)
        is_invested = self.is_held | (daily.put_in != 0)
        return replace(daily, value=times(self.value, rates.of(currency)), is_invested=is_invested)

    @property
    def is_held(self) -> NDArray[np.bool_]:
        """On each day, at its start or at its end."""
        is_held: NDArray[np.bool_] = (self.held != 0) | (np.roll(self.held, 1) != 0)
        return is_held


def value_stock(symbol: str, entries: Sequence[Activity], quotes: Quotes, rates: Rates, base: int) -> ValuedStock:
    """The entries include those after the day valued. `base` is the day from whose close the period is measured."""
    calendar, end = rates.calendar, to_date(rates.calendar[-1])
    if any(each.kind in SHARE_CHANGES for each in entries):
        quotes = as_traded(quotes, replay(symbol, entries, quotes, dt.date.max))
    course = replay(symbol, entries, quotes, end)
    stepped_at = np.array([rates.at(step.date) for step in course.steps], np.int64)
    after_steps = np.array([0, *(float(step.held) for step in course.steps)])
    held = after_steps[stepped_at.searchsorted(np.arange(len(calendar)), "right")]

    marks = marks_of(course, quotes, calendar, with_trades=True)
    flows = _flows(course, marks, rates)
    # A trade's price will do between the ends of a period, and not at them.
    close, last = marks_of(course, quotes, calendar[-1:], with_trades=False)[0], quotes.last_day_by(end)
    marks[-1] = close
    if quotes.bar_on(to_date(calendar[base])) is None:
        marks[base] = np.nan
    value = times(held, marks)
    for payment in course.payments:
        value[max(rates.at(payment.earned_on), 0) : rates.at(payment.paid_on)] += float(payment.net)

    due = float(sum(each.net for each in course.payments if each.paid_on > end))

    doubted, notices = doubts_of(course, quotes, end)
    for day in doubted:
        value[rates.at(day) : _doubt_ends(course, day, rates)] = np.nan
    # A sale without its purchase has no gain, and neither has a trade that is set against a close from long before.
    late = [step.date for step in course.steps if step.kind == "trade" and last and step.date > last]
    unjudged = [day for day in late if course.held and quotes.bar_on(day) is None]
    flows += [Flow(day, math.nan, is_put_in=False, is_cash=False) for day in (*course.oversold, *unjudged)]
    notices = [*course.notices, *notices, *_gaps(course, quotes, rates, held[base:], base)]
    return ValuedStock(course, quotes, value, due, held, flows, float(close), last, bool(unjudged), notices)


def _flows(course: Course, marks: Values, rates: Rates) -> list[Flow]:
    """Shares that come or go without a trade do so at that day's value, so that they make no gain."""
    paid = (each for each in course.payments if rates.at(each.paid_on) < len(marks))
    flows = [Flow(each.paid_on, float(each.net), is_put_in=False, entry=each.entry) for each in paid]
    for step in course.steps:
        if step.kind in ("trade", "share_change"):
            is_bought = step.kind == "trade" and step.shares > 0
            flows.append(Flow(step.date, float(step.money), is_put_in=is_bought, entry=step.entry))
        elif step.shares:
            worth = float(step.shares) * marks[rates.at(step.date)]
            flows.append(Flow(step.date, -worth, is_put_in=step.shares > 0, is_cash=False))
            if step.kind == "transfer" and step.entry:
                flows.append(Flow(step.date, -float(step.entry.fee + step.entry.tax), is_put_in=False))
    return flows


def _doubt_ends(course: Course, day: dt.date, rates: Rates) -> int | None:
    """When nothing is left of the holding, or the broker counts it."""
    ends = (step.date for step in course.steps if step.date >= day and (not step.held or step.kind == "count"))
    return next((rates.at(each) for each in ends if each > day or not course.held_on(day)), None)


def _gaps(course: Course, quotes: Quotes, rates: Rates, held: Values, base: int) -> list[Notice]:
    """What the stored data lacks for the days of the period on which the stock was held."""
    days, symbol, end = rates.calendar[base:][held != 0], course.symbol, to_date(rates.calendar[-1])
    if not len(days):
        return []
    if (last := quotes.last_day_by(end)) is None:
        return [notice("before_prices", symbol, to_date(days[0])) if len(quotes.days) else notice("no_prices", symbol)]
    notices = []
    opened = course.steps[0].date
    if course.held and opened.toordinal() < quotes.days[0]:
        notices.append(notice("before_prices", symbol, opened))
    elif quotes.bar_on(to_date(days[0])) is None and to_date(days[0]) < last:
        notices.append(notice("before_prices", symbol, to_date(days[0])))
    if quotes.bar_on(to_date(days[-1])) is None and to_date(days[-1]) > last:
        notices.append(notice("stale", symbol, last))
    if quotes.basis == "dividend_adjusted":
        notices.append(notice("adjusted_prices", symbol))
    elif not (quotes.is_complete or quotes.dividends):
        notices.append(notice("no_dividends", symbol))
    return notices


@dataclass(frozen=True, eq=False)
class ValuedJournal:
    """One journal as a whole, in the statement's currency."""

    daily: Daily
    financed: Daily
    """The same, as if the owner had lent it what the cash is below zero. Returns are of this."""
    cash: dict[str, float]
    """At the end, by currency, with the estimated dividends."""
    estimated: dict[str, float]


def value_journal(stocks: Sequence[ValuedStock], entries: Sequence[Activity], rates: Rates) -> ValuedJournal:
    """Cash is kept from the first deposit on. Before it, or without one, money comes from and goes to the owner."""
    count = len(rates.calendar)
    cash_from = min((each.date for each in entries if each.kind == "deposit"), default=dt.date.max) - SETTLING
    flows, value, is_invested = Daily.empty(count), np.zeros(count), rates.calendar >= cash_from.toordinal()
    moves, estimated = defaultdict[str, Values](lambda: np.zeros(count)), defaultdict[str, float](float)

    def post(flow: Flow, currency: str) -> None:
        at, entry = rates.at(flow.date), flow.entry
        if not flow.is_cash or flow.date < cash_from:
            flow.post_to(flows, currency, rates)
        elif entry and entry.settled_in and entry.settled_amount is not None:
            moves[entry.settled_in][at] += math.copysign(entry.settled_amount, flow.amount)
        else:
            moves[currency][at] += flow.amount

    for stock in stocks:
        currency = stock.course.currency
        value += times(stock.value, rates.of(currency))
        is_invested |= stock.is_held
        for flow in stock.flows:
            post(flow, currency)
        for payment in stock.course.payments:
            if payment.entry is None and payment.paid_on >= cash_from:
                estimated[currency] += float(payment.net)
    for entry in (each for each in entries if not each.symbol):
        day, currency, net = entry.date, entry.currency or "", float(net_of(entry))
        if entry.kind not in CASH_MOVES:
            post(Flow(day, net, is_put_in=False, entry=entry), currency)
        elif day >= cash_from and entry.kind == "exchange":
            moves[currency][rates.at(day)] += net
            moves[entry.settled_in or ""][rates.at(day)] += float(entry.settled_amount or 0)
        elif day >= cash_from:
            is_in, gross = entry.kind == "deposit", float(entry.gross or 0)
            post(Flow(day, -gross if is_in else gross, is_put_in=is_in, is_cash=False, entry=entry), currency)
            post(Flow(day, net, is_put_in=False, entry=entry), currency)

    balances = (times(np.round(moved.cumsum(), 6), rates.of(currency)) for currency, moved in moves.items())
    all_cash = sum(balances, np.zeros(count))
    daily = replace(flows, value=value + all_cash, is_invested=is_invested | (flows.put_in != 0))
    cash = {currency: float(moved.sum()) for currency, moved in moves.items()}
    return ValuedJournal(
        daily,
        daily.with_loan(np.maximum(-all_cash, 0)),
        cash,
        {name: due for name, due in estimated.items() if abs(due) > NOTHING},
    )
