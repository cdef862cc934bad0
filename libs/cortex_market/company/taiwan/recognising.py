"""Telling a reply by its content, and handing it to its reader."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cortex_contracts.errors import Refusal
from cortex_market.company.replies import Reply
from cortex_market.company.reports import COMING, Report
from cortex_market.company.taiwan import daily, dividends, history, notices, revenue, statements
from cortex_market.company.taiwan.dividends import Done, WithoutTerms
from cortex_market.company.taiwan.formats import Document, read_document
from cortex_market.company.taiwan.origin import Origin
from cortex_market.company.taiwan.quotes import TAIPEI
from cortex_market.company.taiwan.tables import Table
from cortex_market.exchanges.replies import BadReply, has_no_data, refusal_in
from cortex_market.listing import listing


@dataclass(frozen=True)
class Layout:
    subject: str
    marks: tuple[str, ...]
    """Any one of these columns shows it, so that a table which has lost another is refused and not passed over."""
    read: Callable[[Table, Document, Origin], Iterable[Report | Done | WithoutTerms]]
    source: str = ""
    """Where it is not the exchange."""
    is_json_only: bool = False
    """The reader of price files takes such tables as CSV."""


_LAYOUTS = (
    Layout("monthly revenue", ("month_revenue", "revenue_year_ago"), revenue.monthly_revenue, "MOPS"),
    Layout("summary of earnings", ("income_with_minorities",), statements.earnings_summary, "MOPS"),
    Layout("profit margins", ("revenue_in_millions", "stated_gross_margin"), statements.stated_margins, "MOPS"),
    Layout("declared dividends", ("declared_cash", "decided"), dividends.declared, "MOPS"),
    Layout("announced dividends", ("copy_from_earnings", "copy_ex_day"), dividends.announced, "FinMind"),
    Layout("income statements", ("eps", "total_income"), statements.income_statements, "MOPS"),
    Layout("balance sheets", ("assets", "book_value_per_share"), statements.balance_sheets, "MOPS"),
    Layout("large holders", ("level", "share_held"), daily.large_holders, "TDCC"),
    Layout("P/E, P/B and yield", ("published_pb", "published_yield"), daily.valuations),
    Layout("lent shares sold", ("lent_returned", "lent_short_balance"), daily.lending),
    Layout("margin and short balances", ("margin_repaid", "short_repaid"), daily.margins),
    Layout("foreign holdings", ("foreign_holding", "foreign_shares"), daily.foreign_holdings),
    Layout("attention notices", ("attention",), notices.attention),
    Layout("dispositions", ("disposition", "disposition_reason"), notices.dispositions),
    Layout("delistings", ("delisted",), notices.delistings),
    Layout("coming ex-dates", ("coming_kind",), dividends.coming_ex_dates),
    Layout("ETF payouts", ("payout", "payout_record_day"), dividends.payouts),
    Layout("past ex-dates", ("ex_reference",), dividends.past_ex_dates, is_json_only=True),
    Layout("splits", ("price_after_split",), dividends.splits, is_json_only=True),
)
_NOT_KEPT = {
    ("day", "weekday", "explanation"): "This is TWSE's list of holidays. Cortex has its own calendar, which a sync "
    "keeps up to date.",
    ("ex_detail",): "This is TWSE's detail of one dividend, which has no date. Import the table of past ex-dates.",
    ("resumed", "reduction_reason"): "This is a table of capital reductions, which lacks their terms. A sync asks the "
    "exchange for them.",
}
_BLOCKED = re.compile(r"因為安全性考量|FORSECURITYREASONS|查詢過於頻繁|Overrun-")
_NO_DATA = re.compile(r"查無(所需)?資料|查詢無資料")
_SUFFIXES = {"TWSE": ".TW", "TPEx": ".TWO"}


def read_reply(content: bytes, symbol: str | None, seen_on: dt.date | None, name: str = "") -> Reply | None:
    """None for what is not theirs. `seen_on` is None for an import or a backfill.

    `name` is the file's name, or the address with its query. MOPS's pages of all companies' statements do not say their
    year, so it is taken from there: `_112_1`, `2023Q1` or `year=112`.
    """
    document = read_document(content)
    today = seen_on or dt.datetime.now(TAIPEI).date()

    def origin(subject: str, source: str) -> Origin:
        board = _board(document)
        whose = f"{source or board}'s {subject}"
        if document.fault:
            raise BadReply(f"{whose}: the reply {document.fault}.")
        if document.form == "html" and source == "MOPS" and not re.search("單位:(新台幣)?[千仟]元", document.prose):
            raise BadReply(f"{whose}: the page does not say that it is in thousands of NT$.")
        return Origin(whose, source or board, _SUFFIXES[board], seen_on, today, name)

    try:
        if history.is_history(document.json):
            own = origin("history of revenue and earnings", "FinMind")
            return _reply(own, history.history(document.json, symbol, own))
        if any(row[0] == "會計項目" for row in document.rows):
            own = origin("statement of one company", "MOPS")
            return _reply(own, statements.full_statement(document, symbol, own))
        _refuse_what_is_not_kept(document)
        if layout := _layout(document):
            own = origin(layout.subject, layout.source)
            tables = (table for table in document.tables if table.has("code"))
            return _reply(own, (each for table in tables for each in layout.read(table, document, own)))
        return _without_tables(document)
    except BadReply as fault:
        raise Refusal("invalid", str(fault)) from None


def _layout(document: Document) -> Layout | None:
    if any(table.has("opening_price") for table in document.tables):
        return None
    for layout in _LAYOUTS:
        marked = [table for table in document.tables if any(map(table.has, layout.marks))]
        if marked and (document.form == "json" or not layout.is_json_only):
            marked[-1].require(f"The table of {layout.subject}", "code")
            return layout
    return None


def _refuse_what_is_not_kept(document: Document) -> None:
    reply = document.json if isinstance(document.json, dict) else {}
    if "msgArray" in reply:
        raise BadReply("This is a live quote, which is never stored. Cortex asks for one when it needs it.")
    if "市場開休市日期" in str(reply.get("title")):
        raise BadReply(_NOT_KEPT["day", "weekday", "explanation"])
    for columns, reason in _NOT_KEPT.items():
        is_for_prices = document.form == "csv" and "resumed" in columns
        if any(table.has(*columns) for table in document.tables) and not is_for_prices:
            raise BadReply(reason)
    if re.search(r"(興櫃|公開發行)公司(\d+年\d+月份|第.季資料)", document.prose):
        raise BadReply("This page of MOPS is for companies that are not listed on TWSE or TPEx.")
    if words := refusal_in(reply):
        raise BadReply(f"The exchange gave no table, and answered {words!r}.")


def _without_tables(document: Document) -> Reply | None:
    if _BLOCKED.search(document.prose):
        raise BadReply("The site sent a page that blocks the request, and no data. Wait, or ask from another address.")
    is_from_mops = re.search("公開資訊觀測站|營業收入統計表", document.prose)
    if has_no_data(document.json) or (is_from_mops and _NO_DATA.search(document.prose)):
        return Reply(f"{'MOPS' if is_from_mops else 'TWSE'}'s word that it has no data")
    if re.search("營業收入統計表|公司第.季資料", document.prose):
        raise BadReply("The page of MOPS is cut off, or of an unknown layout.")
    return None


def _board(document: Document) -> str:
    """By a page's title, or by the columns that only one exchange has, or else by most of the codes."""
    if titled := re.search(r"上([市櫃])公司(\d+年\d+月份|第.季資料)", document.prose):
        return "TWSE" if titled[1] == "市" else "TPEx"
    headers = "".join(header for table in document.tables for header in table.headers)
    if re.search("SecuritiesCompanyCode|上櫃", headers):
        return "TPEx"
    if re.search("DelistingDate|上市", headers):
        return "TWSE"
    codes = {
        str(cell).strip()
        for table in document.tables
        for place in table.places("code")[:1]
        for row in table.cells
        for cell in row[place : place + 1]
    }
    boards = Counter(board for board, suffix in _SUFFIXES.items() for code in codes if code + suffix in listing())
    is_shaped_like_tpex = isinstance(document.json, dict) and document.json.get("stat") == "ok"
    return "TPEx" if (boards["TPEx"], is_shaped_like_tpex) > (boards["TWSE"], False) else "TWSE"


def _reply(origin: Origin, found: Iterable[Report | Done | WithoutTerms]) -> Reply:
    reports: dict[object, Report] = {}
    actions: dict[Done, None] = {}
    left_out = 0
    for each in found:
        if isinstance(each, WithoutTerms):
            left_out += 1
            continue
        if not isinstance(each, Report):
            actions[each] = None
            continue
        # An ex-date may be told first without its amount.
        key = each.symbol, each.kind, each.first_day, each.last_day, each.kind == "ex_date" and each.known_on
        if reports.setdefault(key, each).figures != each.figures:
            if each.kind != "ex_date":
                raise BadReply(f"{origin.what}: the reply has two rows for {each.symbol} that differ.")
            # Cash and a right to buy shares can go ex on one day, each in a row of its own.
            if "next_dividend" in each.figures:
                reports[key] = each
    lacking = f", but for {left_out:,} whose terms it does not give and `cortex sync` asks for" * bool(left_out)
    return Reply(origin.what + _period(reports.values()) + lacking, tuple(reports.values()), tuple(actions))


def _period(reports: Iterable[Report]) -> str:
    """As in " for 2025-06", where all are for one period."""
    ends = {(each.kind, each.last_day) for each in reports if each.kind not in (*COMING, "disposition", "declared_for")}
    if len(ends) != 1:
        return ""
    kind, last = ends.pop()
    return {"month": f" for {last:%Y-%m}", "statement": f" to {last}"}.get(kind, f" for {last}")
