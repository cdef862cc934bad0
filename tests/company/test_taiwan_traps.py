"""What is easy to misread in the real replies of TWSE, TPEx, MOPS and TDCC."""

import datetime as dt
import json

import pytest

from cortex_contracts.errors import Refusal
from cortex_market.actions import Action
from cortex_market.calendars import trading_days
from cortex_market.company.frames import frame_of
from cortex_market.company.reports import as_figure
from cortex_market.company.statements import derive
from cortex_market.company.taiwan import read_reply
from cortex_market.company.versions import versions_of
from cortex_market.markets import markets
from cortex_market.rules.expressions import expression
from cortex_market.rules.syntax import parse_value
from tests.support.company_sites import payouts_reply
from tests.support.taiwan_replies import content_of, figures_of, reply_of, reports_of

D = dt.date
JUNE_2025, JULY_2025 = "mops_t21sc03_sii_114_6_0.html", "mopsfin_t187ap05_L_11407.csv"
JUNE_2026 = "mopsfin_t187ap05_L_11506.csv"
INCOME_2023 = "mops_t163sb04_sii_112_1.html"
HALF_YEAR = "transcribed/twse-openapi_t187ap06_L_ci_115Q2.json"
BALANCES = "transcribed/twse-openapi_t187ap07_L_ci_115Q2.json"
SUMMARY = "mopsfin_t187ap14_L_115Q1.csv"
COMING = "transcribed/twse-openapi_TWT48U_ALL_202609.json"


def symbols_in(name):
    return {each.symbol for each in reply_of(name).reports}


def test_money_is_in_thousands_and_the_table_in_millions_gives_none():
    assert figures_of(JUNE_2025, "2330.TW")["revenue"] == 263_708_978_000
    assert "revenue" not in figures_of("mopsfin_t187ap17_L_115Q1.csv", "2330.TW")


def test_statements_run_from_the_start_of_the_year():
    [half] = reports_of(HALF_YEAR, "2330.TW", "statement")
    assert (half.first_day, half.last_day, half.fiscal_part) == (D(2026, 1, 1), D(2026, 6, 30), 2)
    assert half.figures["eps"] == 49.33
    assert half.figures["revenue"] == figures_of(JUNE_2026, "2330.TW")["revenue_to_date"] == 2_404_483_690_000


@pytest.mark.parametrize("first", [SUMMARY, "mops_t164sb04_2330_115Q1.html"])
def test_the_second_quarter_is_the_half_year_less_the_first(first):
    derived = derive([*reports_of(first, "2330.TW", "statement"), *reports_of(HALF_YEAR, "2330.TW", "statement")])
    [second] = [each for each in derived if (each.kind, each.last_day) == ("quarter", D(2026, 6, 30))]
    assert (second.figures["eps"], second.known_on) == (27.25, D(2026, 8, 15))
    assert second.figures["revenue"] == 2_404_483_690_000 - 1_134_103_440_000


def test_a_revenue_page_is_cp950_and_its_totals_are_no_companies():
    with pytest.raises(UnicodeDecodeError):
        content_of(JUNE_2025).decode("big5")
    assert figures_of(JUNE_2025, "2353.TW")["revenue"] > 0  # 宏碁
    assert len(reply_of(JUNE_2025).reports) == 990
    assert sum(each.figures["revenue"] for each in reply_of(JUNE_2025).reports) == 3_630_042_287_000  # the page's total


def test_a_company_that_a_page_lacks_has_no_report_from_it():
    foreign, delisted = "5871.TW", "2809.TW"
    assert {foreign, delisted} <= symbols_in(JULY_2025) - symbols_in(JUNE_2025)


def test_the_year_before_comes_from_the_same_row():
    assert figures_of(JUNE_2026, "2881.TW")["revenue_year_ago"] == 47_805_155_000
    assert figures_of(JUNE_2025, "2881.TW")["revenue"] == 30_969_325_000


def test_revenue_and_its_base_can_be_negative():
    assert figures_of(JUNE_2025, "2882.TW")["revenue"] == -1_721_092_000
    assert figures_of(JUNE_2025, "2881.TW")["revenue_before"] == -15_180_707_000


def rate(name, symbol, measure):
    row = frame_of(reports_of(name, symbol), ["month"]).rename(lambda item: f"{item}_month")
    return row.select(expression(parse_value(measure))).item()


def test_growth_is_of_the_same_row_and_has_no_rate_from_a_base_below_zero():
    assert rate(JUNE_2025, "2881.TW", "revenue_step_month") is None  # the page says +304.00%
    revenue = figures_of(JUNE_2026, "2881.TW")["revenue"]
    assert rate(JUNE_2026, "2881.TW", "revenue_growth_month") == pytest.approx(100 * (revenue / 47_805_155_000 - 1))
    from_nothing = [each.symbol for each in reply_of(JUNE_2025).reports if each.figures["revenue_year_ago"] == 0]
    assert {rate(JUNE_2025, symbol, "revenue_growth_month") for symbol in from_nothing} == {None}


@pytest.mark.parametrize(
    ("symbol", "thousands", "eps"),
    [
        (
            "1101.TW",
            {"revenue": 26_295_929, "gross_profit": 2_469_221, "operating_income": 166_067, "net_income": 1_407_161},
            0.2,
        ),
        ("2801.TW", {"revenue": 5_631_730 + 4_149_340, "net_income": 3_451_933}, 0.33),
        ("2881.TW", {"revenue": 32_038_301, "net_income": 13_983_146}, 1.13),
        ("2816.TW", {"revenue": 2_368_608, "operating_income": 197_395, "net_income": 199_076}, 0.89),
        ("2855.TW", {"revenue": 1_866_406, "operating_income": 372_727, "net_income": 457_532}, 0.31),
        ("1409.TW", {"revenue": 9_145_368, "net_income": 24_661}, 0.02),
    ],
    ids=["general", "bank", "holding", "insurer", "broker", "mixed"],
)
def test_six_layouts_share_one_page(symbol, thousands, eps):
    main = ("revenue", "gross_profit", "operating_income", "net_income", "eps")
    found = {item: each for item, each in figures_of(INCOME_2023, symbol).items() if item in main}
    assert found == {item: 1000 * each for item, each in thousands.items()} | {"eps": eps}


def test_profit_and_equity_are_the_parents_or_else_the_totals():
    assert figures_of(HALF_YEAR, "2317.TW")["net_income"] == 109_893_220_000
    assert figures_of(BALANCES, "2317.TW")["equity"] == 1_907_936_607_000
    assert figures_of(BALANCES, "2455.TW")["equity"] == 3_693_109_000
    [row] = [row for row in json.loads(content_of(HALF_YEAR)) if row["公司代號"] == "2455"]
    assert figures_of(HALF_YEAR, "2455.TW")["net_income"] == 1000 * float(row["本期淨利（淨損）"])
    assert "net_income" not in figures_of(SUMMARY, "2317.TW")  # its profit includes the minorities'


def test_shares_are_counted_only_at_a_par_that_gives_the_book_value():
    assert figures_of(BALANCES, "2454.TW")["shares_outstanding"] == 1_603_895_400 - 7_794_085
    assert "shares_outstanding" not in figures_of(BALANCES, "2317.TW")
    [row] = [row for row in json.loads(content_of(BALANCES)) if row["公司代號"] == "2330"]
    at_a_quarter_of_the_par = json.dumps([row | {"每股參考淨值": "62.01"}]).encode()
    sheet, _ = read_reply(at_a_quarter_of_the_par, None, None).reports
    assert sheet.figures["shares_outstanding"] == 4 * 25_932_370_100


def test_headers_differ_in_a_word_or_in_their_brackets():
    other = content_of(BALANCES).decode().replace("總計", "總額").replace("（", "(").replace("）", ")")
    assert read_reply(other.encode(), None, None) == reply_of(BALANCES)


def test_a_loss_has_no_pe_and_each_exchange_has_its_order_of_columns():
    twse, tpex = "twse_BWIBBU_d_20230130.json", "tpex_peQryDate_20230130.json"
    assert figures_of(twse, "2409.TW") == {"published_pb": 0.65, "published_yield": 6.01, "published_loss": 1}
    assert figures_of(twse, "2603.TW") == {"published_pe": 0.83, "published_pb": 0.59, "published_yield": 11.96}
    assert figures_of(tpex, "1240.TWO") == {"published_pe": 46.32, "published_pb": 1.42, "published_yield": 5.68}
    assert figures_of("twse-openapi_BWIBBU_ALL.json", "1101.TW")["published_loss"] == 1
    reply = json.loads(content_of(tpex))
    [table] = reply["tables"]
    losses = sum(row[2] == "N/A" for row in table["data"])
    assert sum("published_loss" in each.figures for each in reply_of(tpex).reports) == losses > 0
    for row in [table["fields"], *table["data"]]:
        row.insert(2, "財報年/季")
    assert read_reply(json.dumps(reply).encode(), None, None) == reply_of(tpex)


def test_declared_cash_is_the_sum_of_three_columns():
    declared = "twse-openapi_t187ap45_L.json"
    [decision] = reports_of(declared, "1101.TW", "declared")
    assert (decision.fiscal_year, decision.fiscal_part) == (2025, 4)
    assert decision.figures == {"declared_cash": 0.8, "declared_stock": 0}
    quarters = {each.known_on: each.figures["declared_cash"] for each in reports_of(declared, "2330.TW", "declared")}
    assert quarters == {D(2026, 5, 12): 7, D(2026, 2, 10): 6.00003573}


def test_coming_ex_dates_leave_out_past_days_and_unannounced_amounts():
    seen = read_reply(content_of(COMING), None, D(2026, 9, 26)).reports
    assert {each.symbol: each.figures for each in seen} == {
        "00940.TW": {"next_ex_date": as_figure(D(2026, 10, 7))},
        "2614.TW": {"next_ex_date": as_figure(D(2026, 10, 6)), "next_dividend": 0.4},
    }
    assert {(each.known_on, each.is_estimate) for each in seen} == {(D(2026, 9, 26), False)}
    [imported] = reports_of(COMING, "00940.TW", "ex_date")
    assert (imported.known_on, imported.is_estimate) == (D(2026, 9, 24), True)


def test_payouts_are_as_paid_and_the_split_is_an_action_of_its_own():
    actions = [
        *reply_of("transcribed/etf-distributions.csv").actions,
        *reply_of("transcribed/twse_TWTCAU_etf-splits.json").actions,
    ]
    year = [each for symbol, each in actions if symbol == "0050.TW" and D(2024, 7, 22) < each.date <= D(2025, 7, 22)]
    assert [(each.kind, each.cash, each.ratio) for each in sorted(year, key=lambda each: each.date)] == [
        ("cash_dividend", 2.7, 1), ("split", 0, 4), ("cash_dividend", 0.36, 1),
    ]  # fmt: skip
    ratios = {symbol: each.ratio for symbol, each in actions if each.kind == "split"}
    assert (ratios["00632R.TW"], ratios["00631L.TW"]) == (1 / 7, 22)  # the second's row does not name its direction


def test_twses_payouts_are_past_or_coming_and_may_lack_an_amount():
    data = [
        ["0056", "元大高股息", "115年07月21日", "115年07月27日", "115年08月10日", "1.35"],
        ["0056", "元大高股息", "115年10月22日", "115年10月28日", "115年11月11日", None],
    ]
    reply = read_reply(json.dumps(payouts_reply(data)).encode(), None, D(2026, 10, 1))
    assert reply.actions == (("0056.TW", Action(D(2026, 7, 21), "cash_dividend", cash=1.35)),)
    assert [(each.kind, each.last_day, each.known_on) for each in reply.reports] == [
        ("payment_date", D(2026, 8, 10), D(2026, 7, 7)),
        ("ex_date", D(2026, 7, 21), D(2026, 7, 7)),
        ("ex_date", D(2026, 7, 21), D(2026, 7, 20)),
        ("payment_date", D(2026, 11, 11), D(2026, 10, 1)),
        ("ex_date", D(2026, 10, 22), D(2026, 10, 1)),
    ]
    assert reply.reports[-1].figures == {"next_ex_date": as_figure(D(2026, 10, 22))}


def test_repeated_headers_are_told_apart_and_lots_become_shares():
    assert figures_of("twse_MI_MARGN_20230130.json", "2330.TW") == {
        "margin_balance": 19_387_000,
        "short_balance": 1_633_000,
    }
    assert figures_of("twse_TWT93U_20230130.json", "0050.TW") == {"lent_short_balance": 21_475_000}
    assert figures_of("tpex_margin-sbl_20230130.json", "00679B.TWO") == {"lent_short_balance": 38_016_000}
    assert figures_of("twse_MI_QFIIS_20230130.json", "2330.TW")["foreign_holding"] == 71.73
    assert len(symbols_in("twse_MI_QFIIS_20260730_cement.json")) == 8


def test_lists_lose_their_warrants_and_keep_overlapping_dispositions():
    assert not any(symbol.startswith("0") for symbol in symbols_in("twse-openapi_punish.json"))
    assert "039457.TW" not in symbols_in("twse_notice_20260731.json")
    both = [
        *reports_of("twse-openapi_punish.json", "3167.TW"),
        *reports_of("tpex-openapi_disposal_information.json", "3624.TWO"),
    ]
    assert [(each.known_on, each.first_day, each.last_day) for each in both] == [
        (D(2026, 7, 30), D(2026, 7, 31), D(2026, 8, 13)),
        (D(2026, 7, 23), D(2026, 7, 24), D(2026, 8, 6)),
        (D(2026, 7, 31), D(2026, 8, 3), D(2026, 8, 14)),
    ]


def test_a_code_that_moved_or_is_in_use_again_is_not_delisted():
    twse = symbols_in("transcribed/twse-openapi_suspendListing.json")
    tpex = symbols_in("transcribed/tpex_delisted_2024.json")
    assert not {symbol.partition(".")[0] for symbol in twse | tpex} & {"6446", "6423", "2301", "2432"}
    assert (len(twse), len(tpex)) == (15, 7)
    assert {"2867.TW", "2809.TW", "8420.TWO"} <= twse | tpex


@pytest.mark.parametrize("name", ["twse-openapi_holidaySchedule_115.json", "twse_holidaySchedule_2016_empty.json"])
def test_the_list_of_holidays_closes_no_day(name):
    with pytest.raises(Refusal, match="list of holidays"):
        reply_of(f"transcribed/{name}")


def test_the_calendar_is_open_on_the_listed_trading_days_and_shut_on_those_for_settlement():
    sessions = trading_days(markets()["TW"], D(2026, 12, 31))
    assert [D(2026, 2, day).toordinal() in sessions for day in (11, 12, 13, 23)] == [True, False, False, True]


@pytest.mark.parametrize(
    ("name", "symbol", "day"),
    [
        ("twse-openapi_BWIBBU_ALL.json", "2317.TW", D(2026, 7, 31)),
        (JUNE_2026, "2330.TW", D(2026, 6, 30)),
        ("transcribed/twse-openapi_suspendListing.json", "3009.TW", D(2010, 3, 18)),
        ("twse_notice_20260731.json", "2104.TW", D(2026, 7, 31)),
        ("transcribed/tpex_delisted_2024.json", "8420.TWO", D(2024, 11, 29)),
        ("mops_t13sa150_otc_20230130.html", "006201.TWO", D(2023, 1, 30)),
    ],
)
def test_roc_dates_come_in_many_forms(name, symbol, day):
    assert [each.last_day for each in reports_of(name, symbol)] == [day]


@pytest.mark.parametrize(
    "name",
    ["mops_t21sc03_no-data.html", "mops_t163sb04_no-data.html", "twse_BWIBBU_d_no-data.json",
     "twse_MI_MARGN_no-data.json", "tpex_peQryDate_no-data.json", "tpex_exDailyQ_no-data.json"],
)  # fmt: skip
def test_no_data_is_said_in_many_ways(name):
    assert (reply_of(name).reports, reply_of(name).actions) == ((), ())


def history_of(code):
    reply = read_reply(content_of(f"history/revenue-eps_{code}.json"), code, None)
    return {(each.kind, each.last_day): each for each in reply.reports}


def test_the_third_partys_months_are_labelled_late():
    june, [official] = history_of("2330")["month", D(2025, 6, 30)], reports_of(JUNE_2025, "2330.TW")
    assert june.figures.items() <= official.figures.items()
    assert (june.known_on, len(june.figures)) == (official.known_on, 4)


def test_the_third_partys_faults_are_mended_or_left_out():
    history = history_of("2881")
    assert history["month", D(2025, 5, 31)].figures["revenue"] == figures_of(JUNE_2025, "2881.TW")["revenue_before"]
    assert history["statement", D(2023, 3, 31)].figures == {
        "eps": 1.13,
        "basic_eps": 1.13,
        "total_net_income": 13_872_790e3,
    }
    assert "revenue_year_ago" not in history["month", D(2026, 3, 31)].figures  # 2025 was restated for IFRS 17


def test_the_third_party_never_corrects_an_official_table():
    copy, [official] = history_of("2603")["month", D(2025, 6, 30)], reports_of(JUNE_2025, "2603.TW")
    assert copy.figures["revenue_year_ago"] != official.figures["revenue_year_ago"]
    assert versions_of([official, copy])[-1].figures == official.figures


def test_tdccs_levels_are_never_added_up_and_its_codes_may_be_padded():
    lines = content_of("tdcc_1-5_20241025.csv").decode().splitlines()
    padded = "\n".join([lines[0], *(line.replace(",2330,", ",2330  ,") for line in lines if ",2330," in line)])
    [report] = read_reply(padded.encode(), None, None).reports
    assert report.figures == {"large_holders": 87.25, "shareholders": 1_381_247}
    assert (report.last_day, report.known_on) == (D(2024, 10, 25), D(2024, 10, 26))
    assert report in read_reply("\n".join(lines[: 1 + 17 * 1000]).encode(), None, None).reports
