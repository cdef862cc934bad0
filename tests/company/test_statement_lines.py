"""The further lines of the statements, MOPS's margins and announced dividends, from real replies in a running store."""

import datetime as dt
import json
from dataclasses import replace

import pytest

from cortex_cli.launcher import SERVICES
from cortex_contracts.prices import ImportOptions
from cortex_contracts.selects import Period, Select
from cortex_market.company.concepts import items_in
from cortex_market.company.frames import frame_of
from cortex_market.company.statements import derive
from cortex_market.company.taiwan import read_reply
from cortex_market.company.versions import is_news, versions_of
from cortex_market.select.reported_dividends import declared_for
from tests.support.instance import running_instance
from tests.support.samples import sample
from tests.support.taiwan_replies import content_of, figures_of, reply_of, reports_of

D, M = dt.date.fromisoformat, 1e6
MARGINS, SUMMARY = "mopsfin_t187ap17_L_115Q1.csv", "mopsfin_t187ap14_L_115Q1.csv"
DECLARED = "twse-openapi_t187ap45_L.json"
COPY = "tw/transcribed/finmind-dividends_2330.csv"
REPLIES = (
    *(f"us/companyfacts_{symbol}.json" for symbol in ("AAPL", "NVDA", "META", "JPM", "TSM")),
    *(f"tw/{name}" for name in (MARGINS, SUMMARY, DECLARED, "mops_t164sb04_2330_115Q1.html")),
    "tw/transcribed/etf-distributions.csv",
)  # fmt: skip
Q1_2026, YEAR_2024, YEAR_2025 = ("2026-01-01", "2026-03-31"), ("2024-01-01", "2024-12-31"), ("2025-01-01", "2025-12-31")


@pytest.fixture(scope="module")
def client(fresh_servers, portal):
    files = [sample(f"company/{name}") for name in REPLIES]
    with fresh_servers() as settings, running_instance(portal, settings, SERVICES) as instance:
        for path in files:
            instance.client.import_prices(path.read_bytes(), path.name, ImportOptions())
        instance.client.import_prices(with_no_cash_from_reserves(), "dividends.csv", ImportOptions())
        yield instance.client


def with_no_cash_from_reserves():
    """The sample is cut, and lacks that column. TSMC pays from its earnings alone."""
    header, *lines = sample(f"company/{COPY}").read_text("utf-8").splitlines()
    return "\n".join([f"{header},CashStatutorySurplus", *(f"{line},0" for line in lines)]).encode()


def test_a_copy_without_the_cash_from_reserves_gives_its_days_and_no_amount():
    reports = read_reply(sample(f"company/{COPY}").read_bytes(), None, None).reports

    assert {item for each in reports for item in each.figures} == {"next_ex_date", "next_payment", "payment_ex_date"}


def rows(client, symbol, show, days=None, on="2026-09-01", is_fiscal=True, **more):
    period = Period(first=D(days[0]), last=D(days[1]), is_fiscal=is_fiscal) if days else Period()
    return client.query(Select(symbols=(symbol,), show=(show,), period=period, known_by=D(on), **more)).rows


def value(client, symbol, show, *arguments, **more):
    found = rows(client, symbol, show, *arguments, **more)
    return found[0][show] if found else None


@pytest.mark.parametrize(
    ("symbol", "days", "expected"),
    [
        ("AAPL", YEAR_2025, {
            "cost_of_revenue": 220_960 * M, "operating_expenses": 62_151 * M, "selling_and_admin": 27_601 * M,
            "pretax_income": 132_729 * M, "income_tax": 20_719 * M, "tax_rate": 100 * 20_719 / 132_729,
            "pretax_margin": 100 * 132_729 / 416_161, "research_ratio": 100 * 34_550 / 416_161, "basic_eps": 7.49,
            "declared_per_share": 1.02, "depreciation": None, "share_compensation": 12_863 * M,
            "diluted_shares": 15_004.697 * M, "long_term_debt": 78_328 * M, "total_net_income": 112_010 * M,
            "roa": 200 * 112_010 / (359_241 + 364_980), "working_capital": (147_957 - 165_631) * M,
            "free_cash_flow_margin": 100 * (111_482 - 12_715) / 416_161,
            "income_tax_growth": 100 * (20_719 / 29_749 - 1),
        }),
        ("AAPL", ("2025-10-01", "2025-12-31"), {"basic_eps": 1.85, "declared_per_share": 0.26, "diluted_shares": None}),
        ("NVDA", ("2026-01-01", "2026-12-31"), {"net_debt": (8_468 - 10_605) * M}),
        ("META", ("2020-01-01", "2020-12-31"), {
            "selling_and_admin": (11_591 + 6_564) * M, "operating_expenses": 36_602 * M, "receivables": 11_335 * M,
            "investing_cash_flow": -30_059 * M, "financing_cash_flow": -10_292 * M,
        }),
        ("JPM", YEAR_2025, {
            "operating_expenses": 95_640 * M, "interest_expense": 97_898 * M, "cost_of_revenue": None,
            "long_term_debt": None,
        }),
        ("TSM", YEAR_2024, {
            "cost_of_revenue": 1_269_954.1 * M, "pretax_income": 1_405_840 * M, "basic_eps": 44.68,
            "depreciation": 662_796.6 * M, "total_net_income": 1_157_523.9 * M, "long_term_debt": None,
        }),
        ("2330.TW", Q1_2026, {
            "cost_of_revenue": 382_808_019e3, "operating_expenses": 94_005_657e3, "income_tax": 114_998_383e3,
            "selling_and_admin": 4_415_322e3 + 21_833_650e3, "non_operating_income": 28_833_545e3, "basic_eps": 22.08,
            "net_margin": 100 * 572_479_752 / 1_134_103_440,
        }),
        ("2317.TW", Q1_2026, {
            "revenue": 2_119_533_391e3, "total_net_income": 56_956_277e3, "net_income": None, "gross_margin": 6.18,
            "net_margin": 2.69, "operating_margin": 100 * 75_648_689 / 2_119_533_391,
        }),
        ("7827.TW", Q1_2026, {"gross_margin": None}),
    ],
)  # fmt: skip
def test_the_lines_of_real_statements(client, symbol, days, expected):
    found = {show: value(client, symbol, show, days) for show in expected}
    assert found == {show: each and pytest.approx(each, rel=1e-5) for show, each in expected.items()}


def test_figures_for_one_share_follow_a_split_that_the_filings_show(client):
    def on(day):
        shown = ("basic_eps", "declared_per_share", "diluted_shares")
        return [value(client, "NVDA", each, YEAR_2024, day) for each in shown]

    assert on("2024-06-01") == [12.05, 0.16, 2_494 * M]
    assert on("2024-08-29") == pytest.approx([1.205, 0.016, 24_940 * M], rel=0.005)


def test_a_concept_that_may_be_a_part_or_too_much_gives_no_line():
    facts = {"Revenues": 9, "CostOfGoodsAndServicesSold": 3, "OperatingExpenses": 7, "LongTermDebt": 5}
    facts |= {"GeneralAndAdministrativeExpense": 1, "Depreciation": 2, "NetIncomeLoss": 1}
    assert items_in(facts, {*facts, "MinorityInterest"}) == {"revenue": 9, "net_income": 1}


def test_a_holding_companys_tax_is_an_expense_whatever_its_header_says():
    taxes = [figures_of("mops_t163sb04_sii_112_1.html", each)["income_tax"] for each in ("2880.TW", "2888.TW")]
    assert taxes == [1_066_643e3, -2_323_288e3]


def test_the_summarys_pretax_income_gives_the_margin_that_mops_states():
    summary, stated = (
        {each.symbol: each.figures for each in reply_of(name).reports if each.kind == "statement"}
        for name in (SUMMARY, MARGINS)
    )
    worked_out = {symbol: 100 * summary[symbol]["pretax_income"] / summary[symbol]["revenue"] for symbol in stated}
    assert len(stated) > 1000
    assert worked_out == pytest.approx({key: each["stated_pretax_margin"] for key, each in stated.items()}, abs=0.011)


def test_stated_margins_are_never_subtracted():
    half = read_reply(content_of(MARGINS).replace(b'"115","1"', b'"115","2"'), None, None).reports
    statements = [*reports_of(MARGINS, "2317.TW"), *(each for each in half if each.symbol == "2317.TW")]
    derived = derive([each for each in statements if each.kind == "statement"])
    assert [(each.kind, each.fiscal_part) for each in derived] == [("quarter", 1), ("ytd", 2)]


def test_a_net_margin_with_minorities_is_said_to_be_so(client):
    answer = client.ask("Hon Hai's net margin in Q1 2026", as_of=D("2026-06-01"))
    assert "2.69%" in answer.text
    assert "includes minorities" in answer.text


def test_a_reply_that_is_read_again_adds_its_new_lines_on_the_same_day():
    [whole] = reports_of(SUMMARY, "2317.TW")
    fewer = replace(whole, figures={"revenue": whole.figures["revenue"]})
    assert is_news(whole, [fewer])
    assert versions_of([fewer, whole]) == [whole]


@pytest.mark.parametrize(
    ("symbol", "days", "on", "expected"),
    [
        ("2317.TW", YEAR_2025, "2026-03-16", 7.2),
        ("2317.TW", YEAR_2025, "2026-03-15", None),
        ("2317.TW", ("2025-10-01", "2025-12-31"), "2026-09-01", None),
        ("2317.TW", ("2026-01-01", "2026-12-31"), "2026-09-01", None),
        ("2330.TW", Q1_2026, "2026-05-12", 7),
        ("2330.TW", YEAR_2025, "2026-02-10", None),  # The copy has the third quarter only from March 2.
        ("2330.TW", YEAR_2025, "2026-03-02", pytest.approx(22.0001)),
        ("2330.TW", ("2017-01-01", "2017-12-31"), "2026-09-01", 8),
    ],
)
def test_a_fiscal_period_has_the_dividend_that_was_declared_for_it(client, symbol, days, on, expected):
    assert value(client, symbol, "declared_cash", days, on) == expected


def test_any_other_period_has_the_decisions_that_were_made_in_it(client):
    assert value(client, "2317.TW", "declared_cash", YEAR_2025, is_fiscal=False) is None
    assert value(client, "2330.TW", "declared_cash", Q1_2026, is_fiscal=False) == pytest.approx(6.00003573)
    assert value(client, "2330.TW", "declared_cash") == 7


def test_dividends_for_several_periods_are_listed_and_added_only_if_all_are_known(client):
    listed = rows(client, "2330.TW", "declared_cash", ("2023-01-01", "2024-12-31"), by="bar", bars="year")
    assert [(row["fiscal_year"], round(row["declared_cash"], 2)) for row in listed] == [(2023, 13), (2024, 17)]
    assert value(client, "2330.TW", "sum(declared_cash)", ("2023-01-01", "2024-12-31")) == pytest.approx(30, abs=0.01)
    assert value(client, "2330.TW", "sum(declared_cash)", ("2025-01-01", "2026-12-31")) is None


def test_a_years_dividend_beside_one_for_its_part_gives_no_total():
    quarter = json.loads(content_of(DECLARED))[-1]
    year = quarter | {"股利所屬期間": "1140101~1141231"}
    reports = read_reply(json.dumps([quarter, year]).encode(), None, None).reports
    assert declared_for(frame_of(reports, ["declared_for"]), [(4 * 2025, 4 * 2026)]).is_empty()


@pytest.mark.parametrize(
    ("symbol", "on", "ex_date", "cash"),
    [
        ("2330.TW", "2025-08-31", None, None),
        ("2330.TW", "2025-09-05", "2025-09-16", pytest.approx(5.00001754)),
        ("00878.TW", "2026-08-03", None, None),
        ("00878.TW", "2026-08-04", "2026-08-18", None),
        ("00878.TW", "2026-08-17", "2026-08-18", 1.01),
    ],
)
def test_a_coming_payout_is_known_from_its_announcement(client, symbol, on, ex_date, cash):
    assert [value(client, symbol, each, on=on) for each in ("next_ex_date", "next_dividend")] == [ex_date, cash]
