"""Statements: the tables of all companies, and one company's own pages. Flows are from the start of the year."""

import datetime as dt
import re
from collections.abc import Callable, Iterator

from cortex_market.company.flows import STATED_MARGINS
from cortex_market.company.reports import Report, as_figure
from cortex_market.company.taiwan import items
from cortex_market.company.taiwan.deadlines import month_end, next_statement_deadline, statement_deadline
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Figures, Known, Origin
from cortex_market.company.taiwan.tables import Line, Table, folded
from cortex_market.exchanges.replies import BadReply, read_date, western_year
from cortex_market.listing import code_of, kind_of_code

Days = tuple[dt.date, dt.date]
_QUARTERS = "一二三四"
_YEAR = r"(?<!\d)(1[0-4]\d|20\d\d)"
_NAMED_YEAR = re.compile(rf"year={_YEAR}(?!\d)|{_YEAR}(?:[-_ ]?q|[-_ ]0?|年第?)([1-4])(?!\d)", re.IGNORECASE)


def income_statements(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    items.check_income(table, origin.what)
    return _of_all(table, document, origin, items.income)


def earnings_summary(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "eps", "revenue", "operating_income")
    return _of_all(table, document, origin, items.summary)


def stated_margins(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "revenue_in_millions", *STATED_MARGINS)
    return _of_all(table, document, origin, items.margins)


def balance_sheets(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "assets", "liabilities", "total_equity")
    return _of_all(table, document, origin, items.balances)


def _of_all(table: Table, document: Document, origin: Origin, read: Callable[[Line], Figures]) -> Iterator[Report]:
    of_page = _period_of_page(document, origin) if document.form == "html" else None
    made = re.search(r"t163sb\d\d_(20\d{6})_", document.text)  # in the name that it offers for saving it as CSV
    for line in table.lines(origin.what):
        year, quarter = of_page or _period(origin, line.text("year"), line.text("quarter"))
        name, last = line.text("name"), month_end(year, 3 * quarter)
        written = made[1] if made else line.text("issued")
        issued = read_date(origin.what, written) if written else None
        known = origin.known_by_law(last, statement_deadline(line.code, name, year, quarter), issued)
        days = (last if read is items.balances else dt.date(year, 1, 1), last)
        if reports := origin.report(line.code, "statement", days, read(line), known, (year, quarter)):
            yield from reports + _next_earnings(origin, line.code, name, year, quarter, known)


def quarter_report(origin: Origin, code: str, year: int, quarter: int, figures: Figures) -> list[Report]:
    """For a source that gives each quarter by itself."""
    first, last = dt.date(year, 3 * quarter - 2, 1), month_end(year, 3 * quarter)
    known = origin.known_by_law(last, statement_deadline(code, "", year, quarter))
    reports = origin.report(code, "statement", (first, last), figures, known, (year, quarter))
    return reports and reports + _next_earnings(origin, code, "", year, quarter, known)


def _period_of_page(document: Document, origin: Origin) -> tuple[int, int]:
    """The page names its quarter and no year. The day it was made is no clue, since any year can be asked for."""
    if not (titled := re.search(rf"第([{_QUARTERS}])季資料", document.prose)):
        raise BadReply(f"{origin.what}: the page does not say which quarter it is for.")
    quarter = _QUARTERS.index(titled[1]) + 1
    named = list(_NAMED_YEAR.finditer(origin.name))
    if not named or named[-1][3] not in (None, str(quarter)):
        raise BadReply(
            f"{origin.what}: the page is for quarter {quarter} and does not say of which year. "
            f"Put both in the file's name, as in statements_2023Q{quarter}.html."
        )
    return western_year(int(named[-1][1] or named[-1][2])), quarter


def _period(origin: Origin, year: str, quarter: str) -> tuple[int, int]:
    if not re.fullmatch(_YEAR, year) or not re.fullmatch("0?[1-4]", quarter):
        raise BadReply(f"{origin.what}: the reply has {year[:20]!r} and {quarter[:20]!r} for its year and quarter.")
    return western_year(int(year)), int(quarter)


def _next_earnings(origin: Origin, code: str, name: str, year: int, quarter: int, known: Known) -> list[Report]:
    day = next_statement_deadline(code, name, year, quarter)
    figures = {"next_earnings": as_figure(day), "earnings_is_estimated": 1}
    return origin.report(code, "earnings_date", (day, day), figures, known) if day >= known.on else []


def full_statement(document: Document, symbol: str | None, origin: Origin) -> Iterator[Report]:
    """The earlier periods beside the latest may be restated, so they become known with this filing."""
    linked = re.search(r"co_id=(\w+)", document.text, re.IGNORECASE)
    if not kind_of_code(code := linked[1] if linked else code_of(symbol or "")):
        raise BadReply(f"{origin.what}: the page does not say whose it is. Give the symbol.")
    periods, table = _turned(document, origin)
    if table.has("operating_cash_flow"):
        read = items.cash_flows
    elif table.has("assets", "liabilities", "total_equity"):
        read = items.balances
    else:
        items.check_income(table, origin.what)
        read = items.income
    latest = max(last for _, last in periods)
    year, quarter = latest.year, (latest.month + 2) // 3
    known = origin.known_by_law(latest, statement_deadline(code, "", year, quarter))
    for (first, last), cells in zip(periods, table.cells, strict=True):
        figures = read(table.line(origin.what, code, cells))
        yield from origin.report(code, "statement", (first, last), figures, known, (last.year, (last.month + 2) // 3))
    yield from _next_earnings(origin, code, "", year, quarter, known)


def _turned(document: Document, origin: Origin) -> tuple[list[Days], Table]:
    """The page has an item in each row. The table has one in each column, and a row for each period."""
    at = next(at for at, row in enumerate(document.rows) if row[0] == "會計項目")
    periods = [_days(origin, folded(cell)) for cell in document.rows[at][1:] if cell]
    under, *body = document.rows[at + 1 :] or [[]]
    amounts = [place for place, cell in enumerate(under) if cell == "金額"]
    if not periods or len(amounts) != len(periods):
        raise BadReply(f"{origin.what}: the page is of an unknown layout, without one 金額 for each period.")
    # A heading has no amounts, and may bear the name of the item under it.
    rows = [row for row in body if len(row) == len(under) and any(row[place] for place in amounts)]
    return periods, Table([folded(row[0]) for row in rows], [[row[place] for row in rows] for place in amounts])


def _days(origin: Origin, written: str) -> Days:
    """`115年第2季` is that quarter alone, and `114年度` the year."""
    if match := re.fullmatch(r"(\d{3})年(?:度|第([1-4])季)", written):
        year, quarter = western_year(int(match[1])), int(match[2] or 4)
        return dt.date(year, 3 * quarter - 2 if match[2] else 1, 1), month_end(year, 3 * quarter)
    first, _, last = written.partition("至")
    return read_date(origin.what, first), read_date(origin.what, last or first)
