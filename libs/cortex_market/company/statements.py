"""Quarters, years to date, years and trailing years, from one company's statements as they became known."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby

from cortex_market.company.flows import AS_FILED, STATED_MARGINS, Flow, flow_of
from cortex_market.company.ledger import PER_SHARE, Ledger
from cortex_market.company.periods import DAY, QUARTER_DAYS, Period, opening_of, quarters_in, year_and_part
from cortex_market.company.reports import Report, Span
from cortex_market.company.taiwan.deadlines import changed_rules
from cortex_market.listing import code_of

FLOWS = (
    "revenue", "gross_profit", "operating_income", "net_income", "eps", "operating_cash_flow", "capex",
    "dividends_paid", "research", "buybacks", "cost_of_revenue", "operating_expenses", "selling_and_admin",
    "non_operating_income", "interest_expense", "pretax_income", "income_tax", "total_net_income", "basic_eps",
    "declared_per_share", "depreciation", "share_compensation", "investing_cash_flow", "financing_cash_flow",
)  # fmt: skip
_OF_A_PERIOD = (*FLOWS, *AS_FILED)
BALANCES = (
    "assets", "liabilities", "equity", "cash", "debt", "current_assets", "current_liabilities", "shares_outstanding",
    "book_value_per_share", "inventory", "receivables", "long_term_debt",
)  # fmt: skip
_BASES = {f"{item}_year_ago": (item, 4) for item in FLOWS} | {"revenue_before": ("revenue", 1)}
"""What growth is measured from: an item, so many quarters before."""
_REACH = 8
"""A figure is used until the trailing year that ends this many quarters later looks back to it."""


@dataclass
class _Book:
    """The statements in one currency and one fiscal calendar. Those of another are never added to them."""

    currency: str
    last_days: dict[int, dt.date] = field(default_factory=dict)
    ledger: Ledger = field(default_factory=Ledger)
    published: dict[tuple[Span, int], tuple[Report, float]] = field(default_factory=dict)
    """The latest version of each row, with the ledger's splits at the time."""

    def takes(self, statement: Report, quarter: int) -> bool:
        nearest = min(self.last_days, key=lambda each: abs(each - quarter))
        gap = (statement.last_day - self.last_days[nearest]).days - (quarter - nearest) * QUARTER_DAYS
        return statement.currency == self.currency and abs(gap) < (10 if (quarter - nearest) % 4 == 0 else 30)


def derive(statements: Sequence[Report]) -> list[Report]:
    """A version of a row for each day on which something in it changed, made of what was known by that day."""
    books: list[_Book] = []
    rows: list[Report] = []
    in_order = sorted(statements, key=lambda each: (each.known_on, each.last_day, each.first_day, each.source))
    for day, known in groupby(_named_as_the_newest(in_order), lambda each: each.known_on):
        by_book: dict[int, list[tuple[Period, Report]]] = {}
        for statement in known:
            if period := _period_of(statement):
                by_book.setdefault(_shelve(books, statement, period), []).append((period, statement))
        for number, news in by_book.items():
            rows += _publish(books[number], day, news)
    return rows


def _named_as_the_newest(statements: Sequence[Report]) -> Iterator[Report]:
    """Filings disagree on whether a year is named for its start or its end, and so may the replies of two days."""
    for each in statements:
        newest = statements[-1]
        own, last = _period_of(each), _period_of(newest)
        if own and last and each.fiscal_year:
            off = last[1] + round((each.last_day - newest.last_day).days / QUARTER_DAYS) - own[1]
            yield replace(each, fiscal_year=each.fiscal_year + off // 4) if abs(off) == 4 else each
        else:
            yield each


def _period_of(statement: Report) -> Period | None:
    """A statement that does not name its fiscal quarter is of a calendar year."""
    last, length = statement.last_day, quarters_in(statement.first_day, statement.last_day)
    if statement.fiscal_year and statement.fiscal_part:
        quarter = 4 * statement.fiscal_year + statement.fiscal_part
    elif last.month % 3 == 0 and (last + DAY).day == 1:
        quarter = 4 * last.year + last.month // 3
    else:
        return None
    return None if length is None else (quarter - length, quarter)


def _shelve(books: list[_Book], statement: Report, period: Period) -> int:
    number = next((n for n, book in enumerate(books) if book.takes(statement, period[1])), len(books))
    if number == len(books):
        books.append(_Book(statement.currency))
    books[number].last_days.setdefault(period[1], statement.last_day)
    books[number].last_days.setdefault(period[0], statement.first_day - DAY)
    return number


def _publish(book: _Book, day: dt.date, news: Sequence[tuple[Period, Report]]) -> Iterator[Report]:
    figures = {
        (item, period if item in _OF_A_PERIOD else (period[1], period[1])): value
        for period, statement in news
        for item, value in statement.figures.items()
        if item in BALANCES or (item in _OF_A_PERIOD and period[0] < period[1])
    }
    changed = book.ledger.enter(day, figures)
    latest = news[-1][1]
    is_estimate = any(statement.is_estimate for _, statement in news)
    rows = _Rows(book.ledger)
    for quarter in sorted({each + later for each in changed for later in range(_REACH + 1)} & book.last_days.keys()):
        for span, before in _spans(quarter):
            found = rows.figures(span, (before, quarter))
            if not found or not (first_day := _first_day(book, before, quarter)):
                continue
            for base in found.keys() & _BASES.keys():
                if _is_under_old_rules(book, latest.symbol, base, (before, quarter), first_day):
                    del found[base]
            row = Report(
                latest.symbol,
                span,
                first_day,
                book.last_days[quarter],
                found,
                book.currency,
                latest.source,
                day,
                is_estimate,
                *year_and_part(quarter),
            )
            old = book.published.get((span, quarter))
            if version := _revision(book.ledger, row, *old) if old else row:
                book.published[span, quarter] = version, book.ledger.splits
                yield version


def _is_under_old_rules(book: _Book, symbol: str, base: str, period: Period, first_day: dt.date) -> bool:
    """Taiwan's tables have no comparatives. A base from before new rules counts only once it has been filed again."""
    (item, back), (before, last) = _BASES[base], period
    began = first_day - dt.timedelta(days=back * QUARTER_DAYS - 10)
    if not changed_rules(code_of(symbol), began, book.last_days[last]):
        return False
    own, earlier = (book.ledger.entries[item].get(each) for each in (period, (before - back, last - back)))
    return not (own and earlier and earlier.seen_on >= own.seen_on)


def _spans(quarter: int) -> Iterator[tuple[Span, int]]:
    """The rows that end with a quarter, each with the quarter before it begins."""
    yield "quarter", quarter - 1
    if (part := year_and_part(quarter)[1]) > 1:
        yield "year" if part == 4 else "ytd", opening_of(quarter)
    yield "ttm", quarter - 4


def _first_day(book: _Book, before: int, quarter: int) -> dt.date | None:
    if before in book.last_days:
        return book.last_days[before] + DAY
    if any((day + DAY).day != 1 for day in book.last_days.values()):
        return None  # Its quarters are counted in weeks, and may have 13 or 14.
    after = book.last_days[quarter] + DAY
    year, month = divmod(12 * after.year + after.month - 1 - 3 * (quarter - before), 12)
    return dt.date(year, month + 1, 1)


def _revision(ledger: Ledger, row: Report, old: Report, splits_then: float) -> Report | None:
    """None if nothing changes. What can no longer be worked out, for a restatement of some terms, stays as it was."""
    split = ledger.splits / splits_then
    before = {item: _tidy(item, value * split ** PER_SHARE.get(item, 0)) for item, value in old.figures.items()}
    kept = {item: value for item, value in before.items() if item not in row.figures}
    for base, (item, _) in _BASES.items():
        if item in row.figures and abs(row.figures[item] - before.get(item, 0)) > abs(row.figures[item]) / 100:
            kept.pop(base, None)
    if old.known_on < ledger.sure_since and kept.keys() & PER_SHARE.keys():
        return None  # They would be on a stale share basis.
    figures = kept | dict(row.figures)
    return None if figures == old.figures else replace(row, first_day=old.first_day, figures=figures)


class _Rows:
    """The rows that the ledger gives on one day."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._items = [item for item in _OF_A_PERIOD if ledger.entries[item]]
        self._flow = cache(self._find_flow)
        self._balances = cache(self._find_balances)

    def figures(self, span: Span, period: Period) -> dict[str, float]:
        before, last = period
        flows = {item: flow for item in self._items if (flow := self._flow(item, period))}
        balances = self._balances(last)
        # Balances are read from quarters, so the last of a year has a row even where only the year is known.
        if not flows and not (span == "quarter" and self._is_closed(last)):
            return {}
        figures = {item: flow.value for item, flow in flows.items()} | balances
        for base, (item, back) in _BASES.items():
            if item in flows and (back == 4 or span == "quarter"):
                earlier = self._flow(item, (before - back, last - back))
                if earlier and earlier.compares_with(flows[item]):
                    figures[base] = earlier.value
        for item in ("equity", "assets") if span in ("year", "ttm") else ():
            if opening := self._ledger.entries[item].get((before, before)):
                figures[f"{item}_year_ago"] = opening.value
        return {item: _tidy(item, value) for item, value in figures.items()}

    def _is_closed(self, quarter: int) -> bool:
        """Whether its own statements are known, and not just an opening balance from later ones."""
        has_flows = any((opening_of(quarter), quarter) in self._ledger.entries[item] for item in self._items)
        return has_flows or bool(self._balances(quarter).keys() - {"equity", "cash"})

    def _find_flow(self, item: str, period: Period) -> Flow | None:
        return flow_of(self._ledger, item, period)

    def _find_balances(self, quarter: int) -> dict[str, float]:
        period = quarter, quarter
        found = {
            item: entry.value
            for item in BALANCES
            if (entry := self._ledger.entries[item].get(period))
            and (item not in PER_SHARE or self._ledger.is_on_basis(item, period))
        }
        if "equity" in found and found.get("shares_outstanding"):
            found.setdefault("book_value_per_share", found["equity"] / found["shares_outstanding"])
        return found


def _tidy(item: str, value: float) -> float:
    """Figures for one share are in cents, but for small ones, of which a split would leave too little."""
    if item in STATED_MARGINS or item.startswith("declared_per_share"):
        return round(value, 4)
    if PER_SHARE.get(item) == -1:
        return round(value, 2 if abs(value) >= 1 else 4)
    return float(round(value))
