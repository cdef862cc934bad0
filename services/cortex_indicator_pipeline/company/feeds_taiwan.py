"""What is asked of TWSE, TPEx, MOPS and TDCC. Each list has the newest first, so that a backfill is of use at once."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cortex_indicator_pipeline.company.asking import Request, Source
from cortex_market.company.reports import Kind
from cortex_market.listing import code_of, kind_of, listing

TWSE, TWSE_OPEN = "https://www.twse.com.tw/rwd/zh", "https://openapi.twse.com.tw/v1"
TPEX, TPEX_OPEN = "https://www.tpex.org.tw/www/zh-tw", "https://www.tpex.org.tw/openapi/v1"
MOPS = "https://mopsov.twse.com.tw"
DAY = dt.timedelta(days=1)
FIRST_IFRS_DAY = dt.date(2013, 1, 1)
BALANCES_HISTORY = dt.timedelta(days=90)
BY_COMPANY = ("MOPS cash flow of a company",)

_BOARDS: dict[Source, str] = {"TWSE": "sii", "TPEx": "otc"}
_FORM = {"encodeURIComponent": "1", "step": "1", "firstin": "1", "off": "1"}
# The source, what it is called, its kind, its address, and what it needs besides the day.
_DAILY: tuple[tuple[Source, str, Kind, str, dict[str, str]], ...] = (
    ("TWSE", "P/E, P/B and yield", "valuation", f"{TWSE}/afterTrading/BWIBBU_d", {"selectType": "ALL"}),
    ("TPEx", "P/E, P/B and yield", "valuation", f"{TPEX}/afterTrading/peQryDate", {}),
    ("TWSE", "margin balances", "margin", f"{TWSE}/marginTrading/MI_MARGN", {"selectType": "ALL"}),
    ("TPEx", "margin balances", "margin", f"{TPEX}/margin/balance", {}),
    ("TWSE", "lent shares sold", "lending", f"{TWSE}/marginTrading/TWT93U", {}),
    ("TPEx", "lent shares sold", "lending", f"{TPEX}/margin/sbl", {}),
    ("TWSE", "foreign holding", "foreign_holding", f"{TWSE}/fund/MI_QFIIS", {"selectType": "ALLBUT0999"}),
    ("TPEx", "foreign holding", "foreign_holding", f"{TPEX}/insti/qfii", {}),
)
_READY_AT = {"valuation": (14, 30), "foreign_holding": (15, 30), "margin": (21, 0), "lending": (21, 30)}
_LISTS = (
    Request(
        "TWSE", "declared dividends", ("declared", "declared_for"), f"{TWSE_OPEN}/opendata/t187ap45_L",
        may_be_empty=True,
    ),
    Request("TWSE", "coming ex-dates", ("ex_date",), f"{TWSE_OPEN}/exchangeReport/TWT48U_ALL", may_be_empty=True),
    Request("TPEx", "coming ex-dates", ("ex_date",), f"{TPEX_OPEN}/tpex_exright_prepost", may_be_empty=True),
    Request("TWSE", "dispositions", ("disposition",), f"{TWSE_OPEN}/announcement/punish", may_be_empty=True),
    Request("TPEx", "dispositions", ("disposition",), f"{TPEX_OPEN}/tpex_disposal_information", may_be_empty=True),
    Request(
        "TPEx", "attention notices", ("attention",), f"{TPEX_OPEN}/tpex_trading_warning_information", may_be_empty=True
    ),
    Request("TWSE", "delistings", ("delisting",), f"{TWSE_OPEN}/company/suspendListingCsvAndHtml"),
    Request(
        "TDCC", "large holders", ("large_holders",), "https://opendata.tdcc.com.tw/getOD.ashx", {"id": "1-5"},
        stands_for=dt.timedelta(hours=20),
    ),
)  # fmt: skip
_CASH_FLOWS = (
    "operating_cash_flow", "capex", "dividends_paid", "investing_cash_flow", "financing_cash_flow", "depreciation",
    "interest_expense", "share_compensation",
)  # fmt: skip
_LAYOUTS = ("ci", "basi", "fh", "ins", "bd", "mim")


def of_market(since: dt.date, open_days: Sequence[dt.date], now: dt.datetime) -> list[Request]:
    """`now` is on Taipei's clock. Statements begin a year early, since a trailing year needs the one before."""
    today, first = now.date(), max(since.replace(year=since.year - 1, month=1, day=1), FIRST_IFRS_DAY)
    requests = _lists(today, since)
    for day in reversed(open_days):
        requests += [each for each in _of_day(day, now) if "valuation" in each.kinds or today - day <= BALANCES_HISTORY]
    for end in _month_ends(today, first):
        if end >= since - 62 * DAY:  # so that a month is known on the first day
            requests += [_revenue(board, page, end) for board in _BOARDS for page in (0, 1)]
        requests += [each for board in _BOARDS for each in _statements(board, end)] if end.month % 3 == 0 else []
    return requests


def stand_ins() -> list[Request]:
    """The exchanges' own copies of the latest revenue and statements, for when MOPS fails."""
    requests = []
    for board in _BOARDS:
        base, mark = (f"{TWSE_OPEN}/opendata/", "L") if board == "TWSE" else (f"{TPEX_OPEN}/mopsfin_", "O")
        requests.append(Request(board, "monthly revenue", ("month",), f"{base}t187ap05_{mark}"))
        for what, table in (("income statements", "t187ap06"), ("balance sheets", "t187ap07")):
            for layout in _LAYOUTS:  # a board may have no company of a rare kind
                request = Request(board, what, ("statement",), f"{base}{table}_{mark}_{layout}", part=layout)
                requests.append(request if layout == "ci" else replace(request, may_be_empty=True))
    return requests


def of_company(symbol: str, open_days: Sequence[dt.date], now: dt.datetime) -> list[Request]:
    """The fewest that give a company's latest figures. Most are tables of its whole board, which serve the next too."""
    board: Source = "TPEx" if symbol.endswith(".TWO") else "TWSE"
    today, security = now.date(), listing().get(symbol)
    newest = {each.what: each for day in open_days[-2:] for each in _of_day(day, now) if each.source == board}
    requests = [each for each in (*newest.values(), *_lists(today, today)) if each.source in (board, "TDCC")]
    if kind_of(symbol) != "stock":
        return [each for each in requests if each.kinds[0] not in ("valuation", "declared")]
    requests = [each for each in requests if each.kinds[0] != "payment_date"]
    is_foreign = bool(security and "KY" in security.name)
    requests += [_revenue(board, int(is_foreign), end) for end in list(_month_ends(today, today - 124 * DAY))[:4]]
    requests += [each for end in _telling_quarters(today) for each in _statements(board, end)[:1]]
    requests += [_statements(board, end)[1] for end in _newest_quarters(today)]
    return [*requests, *cash_flows(symbol, today)]


def cash_flows(symbol: str, today: dt.date) -> list[Request]:
    """MOPS gives these company by company. Each has the year before too, so the last whole year completes them."""
    newest, requests = _newest_quarters(today), []
    for end in dict.fromkeys([*newest, _year_end(newest[-1])]):
        company = {
            "queryName": "co_id",
            "inpuType": "co_id",
            "TYPEK": "all",
            "isnew": "false",
            "co_id": code_of(symbol),
        }
        request = _of_quarter("cash flow of a company", "t164sb05", company, end, symbol)
        requests.append(replace(request, symbol=symbol, only_for=_CASH_FLOWS, is_post=True, may_be_empty=True))
    return requests


def _lists(today: dt.date, since: dt.date) -> list[Request]:
    span = {"startDate": f"{today - 30 * DAY:%Y%m%d}", "endDate": f"{today:%Y%m%d}", "response": "json"}
    notices = Request("TWSE", "attention notices", ("attention",), f"{TWSE}/announcement/notice", span)
    around = {"stkNo": "", "startDate": f"{today - 120 * DAY:%Y%m%d}", "endDate": f"{today + 120 * DAY:%Y%m%d}"}
    payouts = Request("TWSE", "ETF payouts", ("payment_date",), f"{TWSE}/ETF/etfDiv", span | around)
    requests = [*_LISTS, replace(notices, may_be_empty=True), payouts]
    for year in range(today.year, since.year - 1, -1):
        query = {"code": "", "date": str(year), "reason": "-1", "response": "json"}
        delisted = Request("TPEx", "delistings", ("delisting",), f"{TPEX}/company/deListed", query, str(year))
        requests.append(replace(delisted, may_be_empty=True, final_on=dt.date(year + 1, 1, 1)))
    return requests


def _of_day(day: dt.date, now: dt.datetime) -> Iterator[Request]:
    for source, what, kind, url, more in _DAILY:
        if dt.datetime.combine(day, dt.time(*_READY_AT[kind]), now.tzinfo) <= now:
            query = {"date": f"{day:%Y%m%d}" if source == "TWSE" else f"{day:%Y/%m/%d}", "response": "json", **more}
            yield Request(
                source, what, (kind,), url, query, str(day), last_day=day, due_on=day + DAY, final_on=day + DAY
            )


def _revenue(board: Source, page: int, end: dt.date) -> Request:
    """Page 1 has the companies that are registered abroad. Each fills up as they report, by the 10th or the 15th."""
    url = f"{MOPS}/nas/t21/{_BOARDS[board]}/t21sc03_{end.year - 1911}_{end.month}_{page}.html"
    part = f"{end:%Y-%m} {board}{' foreign' * page}"
    request = Request("MOPS", "monthly revenue", ("month",), url, part=part, last_day=end)
    return replace(request, due_on=end + 11 * DAY, final_on=end + 31 * DAY)


def _statements(board: Source, end: dt.date) -> list[Request]:
    query = {"isQuery": "Y", "TYPEK": _BOARDS[board]}
    tables = (("income statements", "t163sb04"), ("balance sheets", "t163sb05"))
    income, balances = (_of_quarter(what, table, query, end, board) for what, table in tables)
    return [replace(income, kinds=("statement", "earnings_date")), balances]


def _of_quarter(what: str, table: str, query: dict[str, str], end: dt.date, whose: str) -> Request:
    query = _FORM | query | {"year": str(end.year - 1911), "season": f"{end.month // 3:02d}"}
    url, part, due_on = f"{MOPS}/mops/web/ajax_{table}", f"{whose} {end.year}Q{end.month // 3}", _due_on(end)
    return Request(
        "MOPS", what, ("statement",), url, query, part, last_day=end, due_on=due_on, final_on=due_on + 30 * DAY
    )


def _due_on(end: dt.date) -> dt.date:
    """When most companies' statements must be out, with room for a weekend. The others' follow within 30 days."""
    return end + (94 if end.month == 12 else 49) * DAY


def _newest_quarters(today: dt.date) -> list[dt.date]:
    """The ends of those that are coming out, and of the newest that every company has published."""
    ends = [end for end in _month_ends(today, today - 300 * DAY) if end.month % 3 == 0]
    return ends[: next(place for place, end in enumerate(ends) if _due_on(end) + 15 * DAY <= today) + 1]


def _telling_quarters(today: dt.date) -> list[dt.date]:
    """Statements are for the year to date. A quarter needs the one before; a trailing year and growth, last year's."""
    ends = _newest_quarters(today)
    before = next(end for end in _month_ends(ends[-1], FIRST_IFRS_DAY) if end.month % 3 == 0)
    year_ago = [end.replace(year=end.year - 1) for end in (*ends, before)]
    return list(dict.fromkeys([*ends, before, _year_end(ends[-1]), *year_ago]))


def _year_end(day: dt.date) -> dt.date:
    """The last one up to this day."""
    return dt.date((day + DAY).year - 1, 12, 31)


def _month_ends(today: dt.date, first: dt.date) -> Iterator[dt.date]:
    """Of the months before today's."""
    end = today
    while (end := end.replace(day=1) - DAY) >= first:
        yield end
