"""Dividends that are declared, coming or paid, and splits. All are in NT$ for one share, as at the time."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cortex_market.actions import Action
from cortex_market.company.reports import Report, as_figure
from cortex_market.company.taiwan.deadlines import DAY, month_end
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Figures, Known, Origin
from cortex_market.company.taiwan.tables import Line, Table, folded
from cortex_market.exchanges.replies import BadReply, read_date, western_year
from cortex_market.exchanges.terms import ExRight, split

Done = tuple[str, Action]
_NOTICE = dt.timedelta(days=14)
"""An ex-date is taken to be public this long before it."""
Days = tuple[dt.date, dt.date]
_MONTHS_OF = {
    "": (1, 12), "前半年度": (1, 6), "後半年度": (7, 12),
    "第1季": (1, 3), "第2季": (4, 6), "第3季": (7, 9), "第4季": (10, 12),
}  # fmt: skip


@dataclass(frozen=True)
class WithoutTerms:
    """A past ex-date that is left out."""

    symbol: str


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
    latest: dict[tuple[str, Days], tuple[dt.date, Line]] = {}
    for (code, day), periods in sorted(decisions.items()):
        own = {days: line for line in periods.values() if (days := _declared_days(line))}
        latest |= {(code, days): (day, line) for days, line in own.items()}
        parts = {item: [each for line in periods.values() if (each := line.total(item)) is not None] for item in items}
        figures = {item: round(sum(amounts), 8) for item, amounts in parts.items() if amounts}
        fiscal = _fiscal(max(last for _, last in own)) if own else (None, None)
        yield from origin.report(code, "declared", (day, day), figures, origin.known(day), fiscal)
    for (code, days), (day, line) in latest.items():
        amounts: Figures = {
            "cash_declared_for": line.total("declared_cash"),
            "stock_declared_for": line.total("declared_stock"),
        }
        yield from origin.report(code, "declared_for", days, amounts, origin.known(day), _fiscal(days[1]))


def _declared_days(line: Line) -> Days | None:
    """None unless they are whole quarters of one calendar year."""
    if not (written := re.fullmatch(r"(\d{7})~(\d{7})", folded(line.text("dividend_days")))):
        return None
    first, last = (read_date(line.row.what, each) for each in written.groups())
    is_whole = all(day.day == 1 and day.month % 3 == 1 for day in (first, last + DAY))
    return (first, last) if is_whole and first < last and first.year == last.year else None


def _fiscal(last: dt.date) -> tuple[int, int]:
    return last.year, last.month // 3


def announced(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    """FinMind's copy. Its day is that on which the ex-date was announced, which can be months after the decision."""
    table.require(origin.what, "copy_period", "copy_from_earnings", "copy_ex_day", "copy_announced")
    has_all_cash = len(table.places("copy_cash")) == 2  # from earnings and from reserves
    for line in table.lines(origin.what):
        if not line.text("copy_announced") or not line.text("copy_ex_day"):
            continue
        day, cash = line.date("copy_ex_day"), (line.total("copy_cash") if has_all_cash else None) or None
        if cash and cash < 0:
            raise line.row.bad("has a payout below zero")
        # Issued as early as can be, the copy never passes for a correction of an official table.
        said_on = min(line.date("copy_announced"), day)
        known = Known(said_on, issued_on=said_on)
        yield from _ex_date(origin, line.code, day, cash, known)
        yield from _payment_date(origin, line, "copy_payment_day", day, known)
        period = re.fullmatch(r"(\d{2,3})年(.*)", folded(line.text("copy_period")))
        if period and period[2] in _MONTHS_OF:
            year, (first, last) = western_year(int(period[1])), _MONTHS_OF[period[2]]
            days = dt.date(year, first, 1), month_end(year, last)
            yield from origin.report(
                line.code, "declared_for", days, {"cash_declared_for": cash}, known, _fiscal(days[1])
            )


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
        if day > origin.today:
            days_known, cash_known = origin.known(day - _NOTICE), origin.known(day - DAY)
        else:
            days_known, cash_known = Known(day - _NOTICE, is_estimate=True), Known(day - DAY, is_estimate=True)
        # A fund announces its days with an estimate, and the amount itself only shortly before the ex-date.
        yield from _payment_date(origin, line, "payment_day", day, days_known)
        yield from _ex_date(origin, line.code, day, None, days_known)
        if cash:
            yield from _ex_date(origin, line.code, day, cash, cash_known)
        if cash and day <= origin.today:
            yield origin.symbol(line.code), Action(day, "cash_dividend", cash=cash)


def _payment_date(origin: Origin, line: Line, column: str, ex_date: dt.date, known: Known) -> list[Report]:
    if not line.text(column):
        return []
    if (paid_on := line.date(column)) < ex_date:
        raise line.row.bad("is paid before its ex-date")
    figures = {"next_payment": as_figure(paid_on), "payment_ex_date": as_figure(ex_date)}
    return origin.report(line.code, "payment_date", (paid_on, paid_on), figures, known)


def past_ex_dates(table: Table, document: Document, origin: Origin) -> Iterator[Done | WithoutTerms]:
    """Where cash and shares go ex together, TWSE's table does not tell them apart. A sync asks for those terms."""
    for line in table.lines(origin.what):
        ex = ExRight.of(line.row, line.date("ex_day"))
        actions = ex.told_by_terms(line.row) if table.has("ex_terms") else ex.told_by_prices(line.row)
        if actions is None:
            yield WithoutTerms(origin.symbol(line.code))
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
