"""Telling Taiwan's replies by their content, dating what they hold, and refusing what is damaged."""

import datetime as dt
import json

import pytest

from cortex_contracts.errors import Refusal
from cortex_market.actions import Action
from cortex_market.company.reports import as_figure
from cortex_market.company.taiwan import read_reply
from cortex_market.company.taiwan.deadlines import revenue_deadline, statement_deadline
from cortex_market.company.taiwan.quotes import TAIPEI, LiveQuote, read_quotes
from cortex_market.measures import stored_columns
from tests.support.samples import sample
from tests.support.taiwan_replies import content_of, figures_of, reply_of, reports_of

D = dt.date
REVENUE = (
    "出表日期,資料年月,公司代號,公司名稱,"
    "營業收入-當月營收,營業收入-上月營收,營業收入-去年當月營收,累計營業收入-當月累計營收,累計營業收入-去年累計營收\n"
    "1140417,11403,2353,宏碁,30,20,,90,\n"
)
PAGE = """<h2>上櫃公司第二季資料</h2>單位：新台幣仟元<table>
<tr><th>公司<br>代號<th>公司名稱<th>資產總計<th>負債總計<th>非控制權益<th>權益總計<th>每股參考淨值
<tr><td>1998<td>範例-KY<td>1,000<td>600<td>50<td>400<td>--</table>"""


def read(text, seen_on=None, name=""):
    return read_reply(text.encode(), None, seen_on, name)


def test_figures_are_the_catalogues():
    names = ["mops_t164sb03_2330_115Q1.html", "mops_t164sb04_2330_115Q1.html", "mops_t164sb05_2330_115Q1.html"]
    names += [path.name for path in sample("company/tw").glob("t[wp]*.json") if "Detail" not in path.name]
    names += ["transcribed/twse-openapi_t187ap07_L_ci_115Q2.json", "mopsfin_t187ap05_L_11506.csv"]
    given = {(each.kind, item) for name in names for each in reply_of(name).reports for item in each.figures}
    known = {(each.report, each.span_of or each.id) for each in stored_columns().values()}
    assert {("quarter" if kind == "statement" else kind, item) for kind, item in given} <= known


def test_one_companys_pages_give_their_comparatives_as_known_with_the_filing():
    sheets, incomes, flows = (reports_of(f"mops_t164sb0{page}_2330_115Q1.html", "2330.TW") for page in "345")
    assert {each.known_on for each in sheets + incomes + flows} == {D(2026, 5, 16)}
    assert [each.first_day for each in sheets] == [D(2026, 3, 31), D(2025, 12, 31), D(2025, 3, 31)]
    assert sheets[0].figures == {
        "assets": 8_660_949_685e3, "liabilities": 2_728_560_764e3, "equity": 5_890_960_252e3, "cash": 3_035_637_228e3,
        "current_assets": 4_265_512_176e3, "current_liabilities": 1_714_253_448e3, "inventory": 311_453_459e3,
        "receivables": 357_742_772e3, "long_term_debt": 860_026_070e3 + 40_991_672e3,
    }  # fmt: skip
    assert [(each.fiscal_year, each.figures["eps"], each.figures["net_income"]) for each in incomes] == [
        (2026, 22.08, 572_479_752e3),
        (2025, 13.95, 361_564_128e3),
    ]
    paid = {"capex": 350_762_799e3, "dividends_paid": 129_662_913e3}
    assert flows[0].figures == paid | {
        "operating_cash_flow": 698_976_265e3, "investing_cash_flow": -356_853_756e3,
        "financing_cash_flow": -119_910_612e3, "depreciation": 163_312_605e3 + 2_137_832e3,
        "interest_expense": 2_716_862e3, "share_compensation": 113_979e3,
    }  # fmt: skip


def test_debt_is_known_only_from_a_sheet_that_lists_what_falls_due_within_the_year():
    page = content_of("mops_t164sb03_2330_115Q1.html").decode()
    whole = page.replace("其他流動負債", "一年或一營業週期內到期長期負債")
    plain, listed = (read(each).reports[0].figures for each in (page, whole))
    assert "debt" not in plain
    assert listed["debt"] > 860_026_070e3 + 40_991_672e3


def test_a_later_quarters_page_has_the_quarter_and_the_year_to_date():
    page = (
        content_of("mops_t164sb04_2330_115Q1.html").decode().replace("03月31日", "06月30日").replace("第1季", "第2季")
    )
    days = [(each.first_day, each.last_day) for each in read(page).reports if each.fiscal_year == 2026]
    assert days == [(D(2026, 1, 1), D(2026, 6, 30)), (D(2026, 4, 1), D(2026, 6, 30))]


def test_tpexs_own_replies():
    assert figures_of("tpex_margin-balance_20230130.json", "00679B.TWO") == {
        "margin_balance": 1143e3,
        "short_balance": 49e3,
    }
    assert figures_of("tpex-openapi_mainboard_margin_balance.json", "6147.TWO") == {
        "margin_balance": 29_023e3,
        "short_balance": 115e3,
    }
    assert figures_of("mops_t13sa150_otc_20230130.html", "006201.TWO") == {
        "foreign_holding": 0.44,
        "issued_shares": 21_446e3,
    }
    assert figures_of("tpex-openapi_exright_prepost.json", "3402.TWO")["next_dividend"] == 6
    assert figures_of("transcribed/tpex-openapi_mopsfin_t187ap05_O_11508.json", "6488.TWO")["revenue"] == 4_764_363e3
    assert figures_of("tpex-openapi_trading_warning_information.json", "3211.TWO") == {
        "attention_day": as_figure(D(2026, 7, 31))
    }


def test_tpexs_statements_may_name_their_first_columns_in_english():
    name = "transcribed/twse-openapi_t187ap06_L_ci_115Q2.json"
    text = content_of(name).decode()
    for chinese, english in {
        "出表日期": "Date",
        "年度": "Year",
        "季別": "Season",
        "公司代號": "SecuritiesCompanyCode",
    }.items():
        text = text.replace(chinese, english)
    assert read(text).reports == reply_of(name).reports


def test_past_ex_dates_are_actions():
    paid = Action(D(2024, 3, 22), "cash_dividend", cash=9, close_before=166.5)
    assert ("5478.TWO", paid) in reply_of("tpex_exDailyQ_20240322.json").actions
    twse = json.loads(sample("replies/twse_ex-dividend.json").read_bytes())
    twse["data"][1][6] = "權息"  # whose terms the table does not tell
    assert read(json.dumps(twse)).actions == (("00690.TW", Action(D(2024, 3, 4), "cash_dividend", 1, 0.75, 31.35)),)
    assert "but for 1 whose terms it does not give" in read(json.dumps(twse)).what


@pytest.mark.parametrize(
    ("code", "month", "deadline"),
    [
        ("2330", D(2025, 6, 1), D(2025, 7, 10)),
        ("2330", D(2025, 7, 1), D(2025, 8, 11)),  # from a Sunday
        ("2330", D(2024, 9, 1), D(2024, 10, 11)),  # from the national day
        ("2881", D(2025, 6, 1), D(2025, 7, 10)),
        ("2881", D(2026, 6, 1), D(2026, 7, 15)),
        ("2207", D(2026, 3, 1), D(2026, 4, 15)),
    ],
)
def test_revenue_is_due_by_the_10th_or_for_insurers_the_15th(code, month, deadline):
    assert revenue_deadline(code, month) == deadline


@pytest.mark.parametrize(
    ("code", "name", "days"),
    [
        ("2330", "", ["2024-05-15", "2024-08-14", "2024-11-14", "2025-03-31"]),
        ("2801", "", ["2024-05-15", "2024-09-02", "2024-11-14", "2025-03-31"]),
        ("5871", "", ["2024-05-15", "2024-09-02", "2024-11-14", "2025-03-31"]),
        ("2881", "", ["2024-05-30", "2024-09-02", "2024-11-29", "2025-03-31"]),
        ("2888", "新光金", ["2024-05-30", "2024-09-02", "2024-11-29", "2025-03-31"]),
    ],
)
def test_statements_are_due_by_the_kind_of_company(code, name, days):
    assert [str(statement_deadline(code, name, 2024, quarter)) for quarter in (1, 2, 3, 4)] == days


@pytest.mark.parametrize(
    ("issued", "seen_on", "known"),
    [
        ("1140417", None, (D(2025, 4, 11), True)),
        ("1140408", None, (D(2025, 4, 8), True)),
        ("1140408", D(2025, 4, 9), (D(2025, 4, 9), False)),
    ],
)
def test_a_figure_is_known_when_seen_or_else_after_its_deadline_or_its_issue(issued, seen_on, known):
    [report] = read(REVENUE.replace("1140417", issued), seen_on).reports
    assert (report.known_on, report.is_estimate) == known
    assert report.figures == {
        "revenue": 30e3, "revenue_before": 20e3, "revenue_to_date": 90e3, "next_revenue": as_figure(D(2025, 5, 12)),
    }  # fmt: skip


@pytest.mark.parametrize("name", ["t163sb05_otc_112_2.html", "2023Q2.html", "ajax_t163sb05?year=112&season=02"])
def test_a_page_without_a_year_takes_it_from_its_name_and_tells_the_board_and_the_next_deadline(name):
    sheet, coming = read(PAGE, name=name).reports
    assert (sheet.symbol, sheet.first_day, sheet.known_on) == ("1998.TWO", D(2023, 6, 30), D(2023, 9, 1))
    assert sheet.figures == {"assets": 1000e3, "liabilities": 600e3, "equity": 350e3}
    assert (coming.kind, coming.first_day, coming.known_on) == ("earnings_date", D(2023, 11, 14), sheet.known_on)
    assert coming.figures == {"next_earnings": as_figure(D(2023, 11, 14)), "earnings_is_estimated": 1}


@pytest.mark.parametrize("name", ["", "saved_20231224.html", "saved_2023-12-24.html", "t163sb05_112_1.html"])
def test_a_pages_year_is_never_guessed(name):
    with pytest.raises(Refusal, match="does not say of which year"):
        read(PAGE, name=name)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp950"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: ("營收\n\n" + text.replace(",", "\t")).encode(),
        lambda text: "\n".join(",".join(reversed(line.split(","))) for line in text.split()).encode(),
        lambda text: json.dumps([dict(zip(*(line.split(",") for line in text.split()), strict=True))]).encode(),
    ],
)
def test_a_table_saved_another_way_is_the_same(saved):
    assert read_reply(saved(REVENUE), None, None) == read(REVENUE)


def test_real_replies_saved_another_way_are_the_same():
    page = "mops_t21sc03_sii_114_6_0.html"
    assert read_reply(content_of(page).decode("cp950").encode("utf-8-sig"), None, None) == reply_of(page)
    for name in (
        "twse_MI_MARGN_20260730.json",
        "tpex-openapi_mainboard_margin_balance.json",
        "twse-openapi_punish.json",
    ):
        assert read(json.dumps(json.loads(content_of(name)), indent=2, sort_keys=True)) == reply_of(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REVENUE.replace("-當月營收", "-本月"), "without the column 營業收入-當月營收"),
        (REVENUE.replace(",30,", ',"3,0",'), "'3,0' under 營業收入-當月營收"),
        (REVENUE.replace(",,90", ""), "7 cells under 9 headers"),
        (REVENUE.replace("2353", "50"), "saved as a number"),
        (REVENUE.replace("11403", "11404"), "was not over"),
        (REVENUE + "1140417,11403,2353,宏碁,31,20,,90,", "two rows for 2353.TW"),
        (PAGE.replace("仟元", "百萬元"), "thousands"),
        (PAGE.replace("上櫃", "興櫃"), "not listed"),
        (PAGE.removesuffix("</table>"), "cut off"),
        ("<html><body>因為安全性考量，您所執行的頁面無法呈現。</body></html>", "blocks the request"),
        ('{"stat": "系統忙碌中"}', "系統忙碌中"),
        ('{"monthly_revenue": [], "quarterly_income": []}', "Give the symbol"),
    ],
)
def test_what_is_damaged_changed_or_blocked_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text, name="2023Q2")


@pytest.mark.parametrize(
    "name",
    ["mops_t21sc03_otc_112_1_0.html", "mops_t164sb05_2330_115Q1.html", "mopsfin_t187ap05_L_11506.csv",
     "twse_BWIBBU_d_20230130.json", "twse-openapi_punish.json", "tdcc_1-5_20241025.csv"],
)  # fmt: skip
def test_a_reply_that_is_cut_off_is_refused(name):
    with pytest.raises(Refusal):
        read_reply(content_of(name)[:15_000].rpartition(b"0")[0], None, None)


@pytest.mark.parametrize(
    ("name", "cause"), [("mis_2330_20231229.json", "live quote"), ("twse_TWT49UDetail_00913.json", "no date")]
)
def test_a_reply_with_nothing_to_keep_is_refused_with_the_reason(name, cause):
    with pytest.raises(Refusal, match=cause):
        reply_of(name)


@pytest.mark.parametrize(
    "content",
    [
        b"", b"\x00\xff" * 50, b"[]", b"[" * 5000, b"<html>hello</html>", b"Date,Close\n2024-01-02,3\n",
        "日期,證券代號,收盤價,本益比,股價淨值比,殖利率(%)\n20240102,2330,593,15,4,2\n".encode(),
    ],
)  # fmt: skip
def test_other_files_are_left_to_other_readers(content):
    assert read_reply(content, None, None) is None


def test_real_prices_and_lists_of_companies_are_left_to_other_readers():
    names = ["twse_MI_INDEX_20230130.json", "twse-openapi_t187ap03_L.json", "twse-openapi_STOCK_DAY_ALL.json"]
    paths = [*(sample(f"replies/{name}") for name in names), *sample("company/tw/history").glob("*.csv")]
    assert [read_reply(path.read_bytes(), None, None) for path in paths] == [None] * 8


def test_a_live_quote_has_the_time_of_its_last_trade():
    closed = dt.datetime(2026, 7, 31, 13, 30, tzinfo=TAIPEI)
    assert read_quotes(b"\n\n" + content_of("mis_2330_6547_20260731.json")) == [
        LiveQuote("2330.TW", 2425, 2205, closed),
        LiveQuote("6547.TWO", 45.8, 45.6, closed),
    ]


def test_a_live_quote_of_an_earlier_day_keeps_that_day():
    [quote] = read_quotes(content_of("mis_2330_20231229.json"))
    assert quote == LiveQuote("2330.TW", 593, 593, dt.datetime(2023, 12, 29, 13, 30, tzinfo=TAIPEI))


def test_a_live_quote_may_lack_a_price_and_an_unknown_code_has_none():
    entry = {"c": "2330", "ex": "tse", "d": "20260731", "t": "09:00:05", "z": "-", "y": "2205.0000"}
    [quote] = read_quotes(json.dumps({"rtcode": "0000", "msgArray": [entry, {"c": "", "z": "-"}]}).encode())
    assert (quote.last, quote.previous_close) == (None, 2205)


@pytest.mark.parametrize(
    "content", [b"", b"<html>", b"[]", b'{"rtcode": "9999"}', b'{"rtcode": "0000", "msgArray": [{}]}']
)
def test_a_bad_live_quote_is_refused(content):
    with pytest.raises(Refusal):
        read_quotes(content)
