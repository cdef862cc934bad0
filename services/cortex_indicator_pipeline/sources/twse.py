"""The Taiwan Stock Exchange, as an `Exchange`."""

import datetime as dt
import re
from collections import defaultdict
from typing import Any

from cortex_indicator_pipeline.sources import records
from cortex_indicator_pipeline.sources.exchange import BadReply, Fetch, Flow, Listed, Quote
from cortex_market.actions import Action, price_after
from cortex_market.exchanges.replies import (
    Row,
    accepted,
    check_dates,
    has_no_data,
    read_date,
    rows_of,
    tables_of,
)
from cortex_market.exchanges.terms import ExRight, Reduction, in_order, split
from cortex_market.listing import Security

_COMPANIES = "https://openapi.twse.com.tw/v1/opendata/t187ap03_L"
_REPORTS = "https://www.twse.com.tw/rwd/zh/"
_ALL_BUT_WARRANTS = "ALLBUT0999"
_NETS = (
    "外陸資買賣超股數(不含外資自營商)",
    "外資自營商買賣超股數",
    "投信買賣超股數",
    "自營商買賣超股數",
    "三大法人買賣超股數",
)
_SPLITS = (("par-value changes", "change/TWTB8U", "股票代號"), ("ETF splits", "split/TWTCAU", "ETF代號"))
_CLOSE, _REFERENCE = "停止買賣前收盤價格", "恢復買賣參考價"
_SAME_TERMS = 0.001
"""Known terms still hold if they give the reference price to within this."""


async def companies(fetch: Fetch) -> list[Security]:
    return records.securities(await fetch(_COMPANIES, {}), "TWSE", ".TW", ("公司代號", "公司簡稱", "產業別"))


async def quotes(fetch: Fetch, day: dt.date) -> list[Quote] | None:
    what = f"TWSE quotes of {day}"
    reply = await _report(fetch, what, "afterTrading/MI_INDEX", date=f"{day:%Y%m%d}", type=_ALL_BUT_WARRANTS)
    if reply is None:
        return None
    check_dates(what, [reply.get("date")], [day])
    table = next((table for table in tables_of(what, reply) if "每日收盤行情" in str(table.get("title"))), None)
    if table is None:
        raise BadReply(f"{what}: the reply is of an unknown layout, without the table 每日收盤行情.")
    return records.traded(
        _some_rows(what, table, "證券代號"), "證券名稱", ("開盤價", "最高價", "最低價", "收盤價"), "成交股數"
    )


async def flows(fetch: Fetch, day: dt.date) -> list[Flow] | None:
    what = f"TWSE flows of {day}"
    reply = await _report(fetch, what, "fund/T86", date=f"{day:%Y%m%d}", selectType=_ALL_BUT_WARRANTS)
    if reply is None:
        return None
    check_dates(what, [reply.get("date")], [day])
    return [records.flow(row, _NETS) for row in _some_rows(what, reply, "證券代號")]


async def holidays(fetch: Fetch, year: int) -> list[dt.date]:
    """The days of a year on which it will not trade. There are none until it has announced them."""
    what = f"TWSE holidays of {year}"
    reply = await _report(fetch, what, "holidaySchedule/holidaySchedule", date=f"{year}0101")
    rows = rows_of(what, reply, "日期", bool) if reply else ()
    # The list also has the last trading day before a holiday and the first after it, as in 國曆新年開始交易日.
    days = (read_date(what, row.code) for row in rows if not re.search("(開始|最後)交易", row.text("名稱")))
    return [day for day in days if day.year == year]


async def actions(fetch: Fetch, start: dt.date, end: dt.date, known: Listed = ()) -> Listed:
    """Four requests, and one more for each reduction and each stock dividend that does not come alone."""
    found, known_on = [], defaultdict(list)
    for code, action in known:
        known_on[code, action.date].append(action)
    for row in await _rows_between(fetch, "dividends", "exRight/TWT49U", "股票代號", start, end):
        day = row.date("資料日期", start, end)
        own = await _dividends(fetch, row, ExRight.of(row, day), known_on[row.code, day])
        found += [(row.code, action) for action in own]
    # "reducation" is the exchange's spelling.
    for row in await _rows_between(fetch, "capital reductions", "reducation/TWTAUU", "股票代號", start, end):
        day = row.date("恢復買賣日期", start, end)
        if not row.is_blank(_REFERENCE):
            own = await _reduction(fetch, row, Reduction.of(row, day, _CLOSE, _REFERENCE), known_on[row.code, day])
            found += [(row.code, action) for action in own]
    for name, path, code_column in _SPLITS:
        for row in await _rows_between(fetch, name, path, code_column, start, end):
            day = row.date("恢復買賣日期", start, end)
            if not row.is_blank(_REFERENCE):
                found.append((row.code, split(day, row.price(_CLOSE), row.price(_REFERENCE))))
    return in_order(found)


async def _dividends(fetch: Fetch, row: Row, ex: ExRight, known: list[Action]) -> list[Action]:
    if (plain := ex.told_by_prices(row)) is not None:
        return plain
    has_terms = all(action.kind != "repricing" and action.close_before == ex.close for action in known)
    if known and has_terms and abs(price_after(ex.close, known) - ex.reference) <= _SAME_TERMS:
        return known
    what = f"TWSE dividend of {row.code} on {ex.day}"
    detail = await _detail(fetch, what, "exRight/TWT49UDetail", STK_NO=row.code, T1=f"{ex.day:%Y%m%d}")
    if detail is None:
        has_no_cash = row.text("權/息") == "權"
        return known or (ex.actions(0, round(ex.close / ex.without_rights, 6)) if has_no_cash else ex.without_terms())
    free = next((column for column in detail.places if column.endswith("每千股無償配股")), "每千股無償配股")
    return ex.actions(detail.number("(每股配發現金股利)除息"), 1 + detail.number(free) / 1000)


async def _reduction(fetch: Fetch, row: Row, reduction: Reduction, known: list[Action]) -> list[Action]:
    what, filed = f"TWSE reduction of {row.code} on {reduction.day}", row.text("詳細資料").rpartition(",")[2]
    detail = await _detail(fetch, what, "reducation/TWTAVUDetail", STK_NO=row.code, FILE_DATE=filed.strip())
    if detail:
        ratio = detail.price("每壹仟股換發新股票") / 1000
        return reduction.actions(ratio, detail.number("每股退還股款"), detail.number("原股每股配發現金股利"))
    return known or reduction.without_terms()


async def _detail(fetch: Fetch, what: str, path: str, **query: str) -> Row | None:
    """None if the exchange says that it has none."""
    reply = await _report(fetch, what, path, **query)
    if reply is None:
        return None
    for detail in rows_of(what, reply, "股票代號"):
        if detail.code == query["STK_NO"]:
            return detail
    raise BadReply(f"{what}: the reply is for another stock, or for none.")


async def _rows_between(
    fetch: Fetch, name: str, path: str, code_column: str, start: dt.date, end: dt.date
) -> list[Row]:
    what = f"TWSE {name} of {start} to {end}"
    reply = await _report(fetch, what, path, startDate=f"{start:%Y%m%d}", endDate=f"{end:%Y%m%d}")
    if reply is None:
        return []
    # Each report repeats the range in its own way, if at all.
    echo = reply | reply["params"] if isinstance(reply.get("params"), dict) else reply
    if first := echo.get("startDate") or echo.get("strDate"):
        check_dates(what, [first, echo.get("endDate")], [start, end])
    return list(rows_of(what, reply, code_column))


async def _report(fetch: Fetch, what: str, path: str, **query: str) -> dict[str, Any] | None:
    reply = await fetch(_REPORTS + path, query | {"response": "json"})
    return None if has_no_data(reply) else accepted(what, reply)


def _some_rows(what: str, table: dict[str, Any], code_column: str) -> list[Row]:
    """TWSE says so when it has no data, so an empty table is no holiday."""
    if not (rows := list(rows_of(what, table, code_column))):
        raise BadReply(f"{what}: the reply lists no stock or ETF.")
    return rows
