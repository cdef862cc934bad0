"""Monthly revenue, which is in thousands of NT$."""

import datetime as dt
import re
from collections.abc import Iterator

from cortex_market.company.reports import Report, as_figure
from cortex_market.company.taiwan.deadlines import DAY, month_end, revenue_deadline
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Figures, Origin
from cortex_market.company.taiwan.tables import THOUSAND, Table
from cortex_market.exchanges.replies import BadReply, read_date

_BESIDE = ("revenue_before", "revenue_year_ago", "revenue_to_date", "revenue_to_date_year_ago")
"""Companies restate these, so growth is right only against the figures of the same row."""


def monthly_revenue(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "month_revenue", *_BESIDE)
    titled = re.search(r"(\d{2,3})年(\d\d?)月份", document.prose)
    page_issued = re.search(r"出表日期:(\d{3}/\d\d/\d\d)", document.prose)
    for line in table.lines(origin.what):
        month = _month(origin, f"{titled[1]}{titled[2]:0>2}" if titled else line.text("month"))
        issued = page_issued[1] if page_issued else line.text("issued")
        figures = {item: line.number(item, THOUSAND) for item in _BESIDE}
        if (revenue := line.number("month_revenue", THOUSAND)) is not None:
            issued_on = read_date(origin.what, issued) if issued else None
            yield from month_report(origin, line.code, month, figures | {"revenue": revenue}, issued_on)


def month_report(origin: Origin, code: str, first: dt.date, figures: Figures, issued: dt.date | None) -> list[Report]:
    last = month_end(first.year, first.month)
    known = origin.known_by_law(last, revenue_deadline(code, first), issued)
    coming = {"next_revenue": as_figure(revenue_deadline(code, last + DAY))}
    return origin.report(code, "month", (first, last), {**figures, **coming}, known)


def _month(origin: Origin, written: str) -> dt.date:
    """`11506` is June 2026."""
    if not (match := re.fullmatch(r"(\d{2,3})/?(\d\d)", written)):
        raise BadReply(f"{origin.what}: the reply has {written[:40]!r} where a month belongs.")
    return read_date(origin.what, f"{match[1]:0>3}{match[2]}01")
