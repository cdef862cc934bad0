"""The business in an analysis, and the charts of answers from reports, through a running instance."""

import asyncio
import datetime as dt
import threading

import pytest

from cortex_agents.domain import CLAIMS
from cortex_cli.launcher import SERVICES
from cortex_contracts.prices import ImportOptions
from cortex_contracts.selects import Period, Result, Select
from cortex_indicator_pipeline.company import fetching
from cortex_investing import charts
from cortex_investing.analyst.business import selects_for, write_business
from cortex_investing.expression_guide import MEASURES, expression_guide
from tests.support.cases import Desk, made_up_table
from tests.support.instance import eventually, running_instance
from tests.support.loopback import loopback
from tests.support.prices import as_csv
from tests.support.samples import sample

D = dt.date.fromisoformat
DAY = D("2025-08-01")
ROWS = {
    "revenue": {"report": "month", "last_day": "2025-06-30", "revenue": 263_708_978_000, "revenue_growth": 26.86},
    "net_income": {"report": "quarter", "last_day": "2025-03-31", "net_margin": 43.08, "eps": 13.95},
    "pe": {"last_day": "2025-08-01", "pe": 22.61, "pe_percentile": 80.0},
    "dividend_yield": {"last_day": "2025-08-01", "dividend_yield": 1.49},
    "next_earnings": {"last_day": "2025-08-14", "next_earnings": "2025-08-14", "earnings_is_estimated": 1},
    "next_revenue": {"last_day": "2025-06-30", "next_revenue": "2025-08-11"},
    "next_ex_date": {"last_day": "2025-09-16", "next_ex_date": "2025-09-16", "next_dividend": 5.0},
}


def business(day=DAY, language="en", topics=(), symbol="2330.TW"):
    rows = [ROWS[select.show[0]] | {"currency": "TWD"} for select in selects_for(symbol, day)]
    return write_business(symbol, day, [Result(columns=(), rows=(row,)) for row in rows], language, topics)


@pytest.mark.parametrize("language", ["en", "zh-TW", "pt"])
def test_every_figure_of_the_business_has_its_fact(language):
    found = business(language=language)
    fields = "revenue_month revenue_growth_month net_margin_quarter eps_quarter pe pe_percentile dividend_yield"
    assert [claim.fact.field for claim in found.claims] == fields.split()
    assert all(found.text[claim.start : claim.end] == claim.text for claim in found.claims)


def test_only_the_days_of_the_coming_two_weeks_are_told_and_an_estimate_is_marked():
    assert business().text.endswith(
        "due by 2025-08-11. It is expected to report earnings around 2025-08-14, which is an estimate."
    )
    assert business(D("2025-09-02")).text.endswith(
        "EPS was NT$13.95. Its next ex-dividend date is 2025-09-16, for NT$5 a share."
    )


def test_what_is_stale_is_left_out_and_only_who_asked_is_told_so():
    assert [claim.fact.field for claim in business(D("2025-10-01")).claims] == ["net_margin_quarter", "eps_quarter"]
    assert business(D("2026-01-01")).text == ""
    assert "no view on its valuation" in business(D("2026-01-01"), topics=["valuation"]).text


def test_a_fund_has_only_its_payouts_and_a_foreign_filer_no_eps():
    assert business(symbol="0056.TW").text == "Payouts: The dividend yield was 1.49% on 2025-08-01."
    assert "EPS" not in business(symbol="TSM").text


@pytest.mark.parametrize("topics", [(), ("valuation",)])
def test_a_models_text_gets_the_business_once_and_cannot_pass_on_its_figures(topics):
    case, _ = Desk({"2330.TW": made_up_table()}).case("How does 2330 look?")
    case.business = own = business(topics=topics)
    text = case.render(case.render("RSI is {{rsi_14}}."))
    assert text.split("\n\n")[0 if topics else 1] == own.text
    assert text.count(own.text) == 1
    review = asyncio.run(case.review(text, [CLAIMS]))
    assert (len(review.claims), review.findings) == (len(own.claims) + 1, ())
    assert all(text[claim.start : claim.end] == claim.text for claim in review.claims)
    assert asyncio.run(case.review(case.render("Who knows."), [CLAIMS])).findings


def test_helpers_and_dates_are_not_offered_to_compare():
    offered = set(MEASURES.split(", "))
    assert {"pe", "revenue", "atr_pct", "return_ytd"} <= offered
    assert offered.isdisjoint({"published_loss", "traded_close", "revenue_year_ago", "next_earnings"})
    assert "next_earnings" in expression_guide()


@pytest.fixture(scope="module")
def asked_of_sources():
    return []


@pytest.fixture(scope="module")
def client(fresh_servers, portal, asked_of_sources):
    """Its sources of company data answer nothing until the tests are over."""
    is_over = threading.Event()

    def stall(call):
        asked_of_sources.append(call)
        is_over.wait(600)
        return 503, b""

    days = [day for n in range(1500) if (day := D("2020-07-01") + dt.timedelta(n)).weekday() < 5]
    closes = [250.0 if day.year > 2023 else 100.0 + day.toordinal() % 7 for day in days]
    prices = as_csv([(day, c, c + 1, c - 1, c, 1000) for day, c in zip(days, closes, strict=True)])
    names = ("us/companyfacts_AAPL.json", "tw/mopsfin_t187ap05_L_11407.csv", "tw/twse_BWIBBU_d_20230130.json")
    files = [sample(f"company/{name}") for name in names]
    with (
        loopback(stall) as url,
        fresh_servers(company_url=url, sec_contact="owner@example.com") as settings,
        running_instance(portal, settings, SERVICES) as instance,
    ):
        for path in files:
            instance.client.import_prices(path.read_bytes(), path.name, ImportOptions())
        instance.client.import_prices(prices, "a.csv", ImportOptions(symbol="AAPL", basis="split_adjusted"))
        yield instance.client
        is_over.set()


def test_an_analysis_tells_what_was_public_on_its_day_and_waits_for_no_source(client, asked_of_sources, monkeypatch):
    monkeypatch.setattr(fetching, "WAIT_SECONDS", 600)
    before, after = (client.ask("How does Apple look?", as_of=D(day)) for day in ("2024-08-01", "2024-08-05"))
    assert "Revenue in the quarter to 2024-03-30 was $90.75 billion, -4.3% on the year." in before.text
    assert "Revenue in the quarter to 2024-06-29 was $85.78 billion, +4.9% on the year." in after.text
    facts = {claim.fact.field: claim.fact.value for claim in after.verification.claims}
    assert facts["pe"] == pytest.approx(250 / 6.57, abs=0.1)
    eventually(lambda: asked_of_sources)


def test_a_question_on_valuation_leads_with_it(client):
    text = client.ask("is AAPL overvalued?", as_of=D("2024-08-05")).text
    assert text.startswith("Apple (AAPL): the P/E was 38.")
    assert "That is high for this stock" in text.partition("\n")[0]


def test_fundamentals_are_told_with_no_prices_stored(client):
    answer = client.ask("鴻海基本面如何", as_of=D("2025-08-15"))
    assert answer.problem is None
    assert answer.text.startswith("鴻海（2317.TW）：2025年7月營收為 6,138.65 億元，年增率 +7.3%。")


def test_the_exchanges_ratios_are_told_while_they_are_current(client):
    assert "本益比為 15.88 倍" in client.ask("台積電被高估了嗎", as_of=D("2023-01-31")).text
    assert client.ask("台積電被高估了嗎", as_of=D("2023-03-01")).problem == "no_data"


def test_reports_are_charted_as_columns_with_no_prices_behind_them():
    columns = [{"name": "revenue", "unit": "money"}, {"name": "report", "unit": "text"}]
    row = {"symbol": "AAPL", "first_day": "2024-03-31", "last_day": "2024-06-29", "report": "quarter", "revenue": 9e10}
    asked = Select(symbols=["AAPL"], show=["revenue"], period=Period(first=D("2024-01-01")))
    assert charts.prices_behind(asked, Result(columns=columns, rows=[row])) is None
    table = Result(columns=columns, rows=[row | {"bar": day} for day in ("2024-03-30", "2024-06-29")])
    assert charts.chart_of_table(asked.model_copy(update={"by": "bar"}), table).kind == "columns"
