"""A stand-in for the sources of company data, for `loopback`. Recorded replies are cut down and given the day asked."""

import datetime as dt
import json
import re
from functools import cache
from urllib.parse import parse_qsl

from tests.support.samples import sample

CODES = {"sii": "2330", "otc": "6488"}
BLOCK_PAGE = "<html><body>因為安全性考量，您所執行的頁面無法呈現。</body></html>".encode()
_DAILY = {
    "BWIBBU_d": "twse_BWIBBU_d", "peQryDate": "tpex_peQryDate", "MI_MARGN": "twse_MI_MARGN",
    "balance": "tpex_margin-balance", "TWT93U": "twse_TWT93U", "sbl": "tpex_margin-sbl", "MI_QFIIS": "twse_MI_QFIIS",
}  # fmt: skip
_RECORDED = {
    "t187ap45_L": "tw/twse-openapi_t187ap45_L.json",
    "TWT48U_ALL": "tw/twse-openapi_TWT48U_ALL.json",
    "tpex_exright_prepost": "tw/tpex-openapi_exright_prepost.json",
    "punish": "tw/twse-openapi_punish.json",
    "tpex_disposal_information": "tw/tpex-openapi_disposal_information.json",
    "notice": "tw/twse_notice_20260731.json",
    "suspendListingCsvAndHtml": "tw/transcribed/twse-openapi_suspendListing.json",
    "deListed": "tw/transcribed/tpex_delisted_2024.json",
    "t187ap05_L": "tw/mopsfin_t187ap05_L_11506.csv",
    "mopsfin_t187ap05_O": "tw/transcribed/tpex-openapi_mopsfin_t187ap05_O_11508.json",
    "t187ap06_L_ci": "tw/transcribed/twse-openapi_t187ap06_L_ci_115Q2.json",
    "t187ap07_L_ci": "tw/transcribed/twse-openapi_t187ap07_L_ci_115Q2.json",
    "getOD.ashx": "tw/tdcc_1-5_20241025.csv",
    "ajax_t164sb05": "tw/mops_t164sb05_2330_115Q1.html",
    "CIK0000019617.json": "us/companyfacts_JPM.json",
}
_REVENUE = {"當月營收": 300, "上月營收": 250, "去年當月營收": 200, "當月累計營收": 900, "去年累計營收": 800}
_BALANCES = {"資產總計": 900, "負債總計": 300, "權益總計": 600, "每股參考淨值": 20}
_INCOME = {
    "營業收入": 900,
    "營業毛利（毛損）": 500,
    "營業利益（損失）": 400,
    "本期淨利（淨損）": 300,
    "基本每股盈餘（元）": 3,
}


class CompanySites:
    """`fault` may answer a call in a source's place, or give None."""

    def __init__(self):
        sample("company")
        self.calls, self.fault, self.revenue = [], lambda call: None, dict(_REVENUE)

    def asked(self, word):
        return [call for call in self.calls if word in call.path]

    def __call__(self, call):
        self.calls.append(call)
        return self.fault(call) or self._answer(call.path.rpartition("/")[2], call)

    def _answer(self, name, call):
        if name in _DAILY:
            return 200, _of_day(_DAILY[name], call.query["date"])
        if name == "etfDiv":
            return 200, _payouts(dt.date.fromisoformat(call.query["endDate"]))
        if name == "qfii":
            fields = ["代號", "名稱", "發行股數(A)", "僑外資及陸資持股比率(E=C/A)"]
            table = {"fields": fields, "data": [["6488", "環球晶", "435,237,000", "25.5%"]]}
            return 200, {"stat": "ok", "date": call.query["date"].replace("/", ""), "tables": [table]}
        if found := re.search(r"(sii|otc)/t21sc03_(\d+)_(\d+)_(\d)", call.path):
            board, year, month, page = found.groups()
            code = {"sii": "1590", "otc": "4966"}[board] if page == "1" else CODES[board]
            return 200, _page(board, f"{year}年{month}月份(累計與當月)營業收入統計表", code, self.revenue).encode(
                "cp950"
            )
        if name.startswith("ajax_t163"):
            board, quarter = call.query["TYPEK"], int(call.query["season"])
            figures = {item: each * quarter for item, each in _INCOME.items()} if name.endswith("04") else _BALANCES
            return 200, _page(board, f"第{'一二三四'[quarter - 1]}季資料", CODES[board], figures).encode()
        if name == "ajax_t164sb05":
            form = dict(parse_qsl(call.body.decode()))
            if (form["co_id"], form["year"], form["season"]) != ("2330", "115", "01"):
                return 200, _recorded("tw/mops_t163sb04_no-data.html")
        if name == "company_tickers.json":
            return 200, {"0": {"cik_str": 19617, "ticker": "JPM", "title": "JPMorgan"}}
        if name in _RECORDED and "submissions" not in call.path:
            return 200, _recorded(_RECORDED[name])
        return (404, _recorded("us/sec_404.xml")) if name.startswith("CIK") else (200, [])


@cache
def _recorded(name):
    content = sample(f"company/{name}").read_bytes()
    if name.endswith(".csv"):
        header, *lines = content.splitlines(keepends=True)
        return header + b"".join(line for line in lines if re.search(rb',"?2330"?,', line[:60]))
    return content


@cache
def _cut_down(name):
    reply = json.loads(_recorded(f"tw/{name}_20230130.json"))
    for table in reply.get("tables", [reply]):
        if len(table.get("data") or ()) > 50:
            table["data"] = [row for row in table["data"] if row[0] in CODES.values() or row[1] in CODES.values()]
            table |= {count: len(table["data"]) for count in ("total", "totalCount") if count in table}
    return json.dumps(reply, ensure_ascii=False)


def _of_day(name, written):
    day = dt.date.fromisoformat(written.replace("/", ""))
    dated = _cut_down(name).replace("20230130", f"{day:%Y%m%d}").replace("112/01/30", f"{day.year - 1911}/{day:%m/%d}")
    return dated.encode()


def payouts_reply(rows):
    """As TWSE lists its ETFs' payouts."""
    days = ["除息交易日", "收益分配基準日", "收益分配發放日"]
    return {"status": "ok", "fields": ["證券代號", "證券簡稱", *days, "收益分配金額 (每1受益權益單位)"], "data": rows}


def _payouts(end):
    """One that is past and one to come."""

    def days_from(before):
        days = (end - dt.timedelta(before - after) for after in (0, 6, 24))
        return [f"{day.year - 1911}年{day:%m}月{day:%d}日" for day in days]

    return payouts_reply([["0056", "元大高股息", *days_from(n), "1"] for n in (200, 110)])


def _page(board, title, code, figures):
    headers = "".join(f"<th>{each}</th>" for each in ("公司代號", "公司名稱", *figures))
    cells = "".join(f"<td>{each}</td>" for each in (code, "某公司", *figures.values()))
    heading = f"{'上市' if board == 'sii' else '上櫃'}公司{title} 單位：新台幣仟元"
    return f"<html><body><b>{heading}</b><table><tr>{headers}</tr><tr>{cells}</tr></table></body></html>"
