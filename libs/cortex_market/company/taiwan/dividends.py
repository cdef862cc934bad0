"""Dividends that are declared, coming or paid, and splits. All are in NT$ for one share, as at the time."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator

from cortex_market.actions import Action
from cortex_market.company.reports import Report, as_figure
from cortex_market.company.taiwan.deadlines import DAY
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Known, Origin
from cortex_market.company.taiwan.tables import Line, Table
from cortex_market.exchanges.replies import BadReply
from cortex_market.exchanges.terms import ExRight, split

Done = tuple[str, Action]
_NOTICE = dt.timedelta(days=14)
"""An ex-date is taken to be public this long before it."""


def declared(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    """Cash comes from earnings and from two kinds of reserve. A board may decide on two periods in one day."""
    items = ("declared_cash", "declared_stock")
    table.require(origin.what, "decided", *items)
    stated = sum(header.startswith("股東配發") and header.endswith("(元/股)") for header in table.headers)
    counts = tuple(len(table.places(item)) for item in items)
    if counts not in ((3, 3), (2, 2)) or stated != sum(counts):
        raise BadReply(f"{origin.what}: the reply is of an unknown layout, with other parts of a dividend.")
    decisions: dict[tuple[str, dt.date], dict[tuple[str, str], Line]] = defaultdict(dict)
    for line in table.lines(origin.what):
        if line.text("decided"):
            decisions[line.code, line.date("decided")][line.text("dividend_year"), line.text("dividend_period")] = line
    for (code, day), periods in decisions.items():
        parts = {item: [each for line in periods.values() if (each := line.total(item)) is not None] for item in items}
        figures = {item: round(sum(amounts), 8) for item, amounts in parts.items() if amounts}
        yield from origin.report(code, "declared", (day, day), figures, origin.known(day))


def coming_ex_dates(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    """The list has no date of its own. It keeps days that are just past, so it was made after its earliest."""
    table.require(origin.what, "coming_day", "coming_cash")
    lines = [(line.date("coming_day"), line) for line in table.lines(origin.what)]
    made = min((day for day, _ in lines), default=origin.today) + DAY
    for day, line in lines:
        known = origin.known(min(day, max(made, day - _NOTICE)))
        if day >= known.on:
            yield from _ex_date(origin, line.code, day, line.number("coming_cash"), known)


def payouts(table: Table, document: Document, origin: Origin) -> Iterator[Report | Done]:
    table.require(origin.what, "payout_day", "payout")
    for line in table.lines(origin.what):
        day, cash = line.date("payout_day"), line.number("payout")
        if cash and cash < 0:
            raise line.row.bad("has a payout below zero")
        if line.text("payment_day"):
            paid_on = line.date("payment_day")
            if paid_on < day:
                raise line.row.bad("is paid before its ex-date")
            # The day of payment is announced with the ex-date, and so was public by then.
            known = origin.known(origin.today) if day > origin.today else Known(day, is_estimate=True)
            figures = {"next_payment": as_figure(paid_on), "payment_ex_date": as_figure(day)}
            yield from origin.report(line.code, "payment_date", (paid_on, paid_on), figures, known)
        if day > origin.today:
            yield from _ex_date(origin, line.code, day, cash, origin.known(origin.today))
        elif cash:
            yield origin.symbol(line.code), Action(day, "cash_dividend", cash=cash)


def past_ex_dates(table: Table, document: Document, origin: Origin) -> Iterator[Done]:
    """Where cash and shares go ex together, TWSE's table does not tell them apart. A sync asks for those terms."""
    for line in table.lines(origin.what):
        ex = ExRight.of(line.row, line.date("ex_day"))
        actions = ex.told_by_terms(line.row) if table.has("ex_terms") else ex.told_by_prices(line.row)
        yield from ((origin.symbol(line.code), action) for action in actions or ())


def splits(table: Table, document: Document, origin: Origin) -> Iterator[Done]:
    """The prices give the ratio and the direction, since the column that names it can be blank."""
    table.require(origin.what, "resumed", "close_before_split")
    for line in table.lines(origin.what):
        close, after = line.number("close_before_split"), line.number("price_after_split")
        if after is None:  # announced, and not yet priced
            continue
        if close is None or min(close, after) <= 0:
            raise line.row.bad("lacks a price")
        yield origin.symbol(line.code), split(line.date("resumed"), close, after)


def _ex_date(origin: Origin, code: str, day: dt.date, cash: float | None, known: Known) -> list[Report]:
    """An amount that is still to be announced is blank at TWSE and zero at TPEx."""
    figures = {"next_ex_date": as_figure(day), "next_dividend": cash or None}
    return origin.report(code, "ex_date", (day, day), figures, known)
