"""The Taipei Exchange, as an `Exchange`. Its way to say that it has no data is a table without rows."""

import datetime as dt
import html
import math
import re
from typing import Any

from cortex_indicator_pipeline.sources import records
from cortex_indicator_pipeline.sources.exchange import BadReply, Fetch, Flow, Listed, Quote
from cortex_market.actions import Action
from cortex_market.exchanges.replies import (
    Row,
    accepted,
    check_dates,
    headers_of,
    read_date,
    rows_of,
    tables_of,
)
from cortex_market.exchanges.terms import ExRight, Reduction, in_order, split
from cortex_market.listing import Security

_COMPANIES = "https://www.tpex.org.tw/openapi/v1/mopsfin_t187ap03_O"
_REPORTS = "https://www.tpex.org.tw/www/zh-tw/"
# The seven groups: foreigners other than dealers, foreign dealers, both; trusts; dealers' own, their hedges, both.
_FLOW_HEADERS = ["代號", "名稱", *["買進股數", "賣出股數", "買賣超股數"] * 7, "三大法人買賣超股數合計"]
_NETS = (4, 7, 13, 22, 23)
_SPLITS = {"par-value changes": "pvChgRslt", "ETF splits": "etfSplitRslt", "ETF reverse splits": "etfRvsRslt"}
_CLOSE, _AFTER_REDUCTION, _AFTER_SPLIT = "最後交易日之收盤價格", "減資恢復買賣開始日參考價格", "恢復買賣開始參考價"
_TERM = re.compile(r"<th[^>]*>([^<:：]*)[:：]?\s*</th>\s*<td[^>]*>([^<]*)")
_PAGE = 100
"""A list of exactly this many actions may have been cut off."""


async def companies(fetch: Fetch) -> list[Security]:
    keys = ("SecuritiesCompanyCode", "CompanyAbbreviation", "SecuritiesIndustryCode")
    return records.securities(await fetch(_COMPANIES, {}), "TPEx", ".TWO", keys)


async def quotes(fetch: Fetch, day: dt.date) -> list[Quote] | None:
    what = f"TPEx quotes of {day}"
    tables = await _tables_of_day(fetch, what, "afterTrading/dailyQuotes", day)
    rows = [row for table in tables for row in rows_of(what, table, "代號")]  # the second has the managed stocks
    if not any(table["data"] for table in tables):
        return None
    return records.traded(rows, "名稱", ("開盤", "最高", "最低", "收盤"), "成交股數")


async def flows(fetch: Fetch, day: dt.date) -> list[Flow] | None:
    what = f"TPEx flows of {day}"
    table, *_ = await _tables_of_day(fetch, what, "insti/dailyTrade", day, type="Daily", sect="EW")
    if headers_of(what, table) != _FLOW_HEADERS:
        raise BadReply(f"{what}: the reply is of an unknown layout, without the seven groups of investors.")
    return [records.flow(row, _NETS) for row in rows_of(what, table, "代號")] if table["data"] else None


async def index(fetch: Fetch, month: dt.date) -> list[tuple[dt.date, float, float, float, float, float]]:
    """The bars of its index in the month that a day lies in. They have no volume."""
    what, first = f"TPEx index of {month:%Y-%m}", month.replace(day=1)
    query = {"date": f"{first:%Y/%m/%d}", "response": "json"}
    table, *_ = tables_of(what, accepted(what, await fetch(_REPORTS + "indexInfo/inx", query, post=True)))
    _check_whole(what, table)
    bars = []
    for row in rows_of(what, table, "日期", bool):
        if (day := read_date(what, row.code)).replace(day=1) != first:
            raise BadReply(f"{what}: the reply is for {day:%Y-%m}.")
        bars.append((day, row.price("開市"), row.price("最高"), row.price("最低"), row.price("收市"), math.nan))
    return bars


async def actions(fetch: Fetch, start: dt.date, end: dt.date, known: Listed = ()) -> Listed:
    """Five requests. Each table has its terms, so nothing need be known."""
    found = []
    for row in await _rows_between(fetch, "dividends", "exDailyQ", "代號", start, end):
        ex = ExRight.of(row, row.date("除權息日期", start, end))
        found += [(row.code, action) for action in ex.told_by_terms(row)]
    dividends = list(found)
    for row in await _rows_between(fetch, "capital reductions", "revivt", "股票代號", start, end):
        day = row.date("恢復買賣日期", start, end)
        if not row.is_blank(_AFTER_REDUCTION):
            dividend = sum(action.cash for code, action in dividends if (code, action.date) == (row.code, day))
            own = _reduction(row, Reduction.of(row, day, _CLOSE, _AFTER_REDUCTION), dividend)
            found += [(row.code, action) for action in own]
    for name, path in _SPLITS.items():
        for row in await _rows_between(fetch, name, path, "證券代號", start, end):
            day = row.date("恢復買賣日期", start, end)
            if not row.is_blank(_AFTER_SPLIT):
                found.append((row.code, split(day, row.price(_CLOSE), row.price(_AFTER_SPLIT))))
    return in_order(found)


def _reduction(row: Row, reduction: Reduction, dividend: float) -> list[Action]:
    """Its terms are a table in HTML, within one cell. They leave out a dividend of the same day."""
    pairs = _TERM.findall(html.unescape(row.text("詳細資料")))
    places = {label.strip(): place for place, (label, _) in enumerate(pairs)}
    terms = Row(row.what, row.code, [value for _, value in pairs], places)
    if "每壹仟股換發新股票" not in places:
        return reduction.without_terms()
    return reduction.actions(terms.price("每壹仟股換發新股票") / 1000, terms.number("每股退還股款"), dividend)


async def _tables_of_day(fetch: Fetch, what: str, path: str, day: dt.date, **query: str) -> list[dict[str, Any]]:
    reply = accepted(what, await fetch(_REPORTS + path, query | {"date": f"{day:%Y/%m/%d}", "response": "json"}))
    check_dates(what, [reply.get("date")], [day])
    tables = tables_of(what, reply)
    for table in tables:
        if "date" in table:
            check_dates(what, [table["date"]], [day])
        _check_whole(what, table)
    return tables


async def _rows_between(
    fetch: Fetch, name: str, path: str, code_column: str, start: dt.date, end: dt.date
) -> list[Row]:
    what = f"TPEx {name} of {start} to {end}"
    query = {"startDate": f"{start:%Y/%m/%d}", "endDate": f"{end:%Y/%m/%d}", "response": "json"}
    reply = accepted(what, await fetch(f"{_REPORTS}bulletin/{path}", query, post=True))  # as its own page does
    check_dates(what, str(reply.get("date")).split("~"), [start, end])
    table, *_ = tables_of(what, reply)
    rows = list(rows_of(what, table, code_column))
    if len(table["data"]) == _PAGE and start < end:
        middle = start + (end - start) // 2
        earlier = await _rows_between(fetch, name, path, code_column, start, middle)
        return earlier + await _rows_between(fetch, name, path, code_column, middle + dt.timedelta(1), end)
    _check_whole(what, table)
    return rows


def _check_whole(what: str, table: dict[str, Any]) -> None:
    rows, total = table.get("data"), table.get("totalCount")
    if isinstance(rows, list) and isinstance(total, int) and len(rows) < total:
        raise BadReply(f"{what}: the reply has {len(rows)} of its {total} rows.")
