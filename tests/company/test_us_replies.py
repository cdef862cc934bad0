"""The SEC's and Yahoo's real replies, and the rows that are worked out from them."""

import datetime as dt
import json
import random
from dataclasses import replace
from functools import cache

import pytest

from cortex_contracts.errors import Refusal
from cortex_market.company import filers, sec
from cortex_market.company.concepts import items_in
from cortex_market.company.statements import derive
from cortex_market.company.us_replies import read_reply
from tests.support.samples import sample

M = 1e6
CALENDAR = "yahoo-quoteSummary_calendarEvents_AAPL.json"


def saved(name):
    return sample(f"company/us/{name}").read_bytes()


@cache
def rows_of(symbol):
    reports = read_reply(saved(f"companyfacts_{symbol}.json"), None, None).reports
    return derive([each for each in reports if each.symbol == symbol])


def row(symbol, kind, last_day, on="2030-01-01"):
    known = [r for r in rows_of(symbol) if (r.kind, str(r.last_day)) == (kind, last_day) and str(r.known_on) <= on]
    return known[-1] if known else None


@pytest.mark.parametrize(
    ("symbol", "kind", "last_day", "on", "item", "expected"),
    [
        ("AAPL", "quarter", "2024-06-29", "2024-08-03", "revenue", 85_777 * M),
        ("AAPL", "ytd", "2024-06-29", "2024-08-03", "revenue", 296_105 * M),
        ("AAPL", "quarter", "2024-06-29", "2024-08-03", "operating_cash_flow", 28_858 * M),
        ("AAPL", "quarter", "2024-09-28", "2024-11-02", "revenue", 94_930 * M),
        ("AAPL", "quarter", "2024-09-28", "2024-11-02", "revenue_before", 85_777 * M),
        ("AAPL", "quarter", "2024-09-28", "2024-11-02", "eps", 0.97),
        ("AAPL", "year", "2024-09-28", "2024-11-02", "revenue_year_ago", 383_285 * M),
        ("AAPL", "year", "2009-09-26", "2010-01-25", "revenue", 36_537 * M),
        ("AAPL", "year", "2009-09-26", "2010-01-26", "revenue", 42_905 * M),
        ("NVDA", "year", "2026-01-25", "2026-02-26", "net_income", 120_067 * M),
        ("NVDA", "year", "2024-01-28", "2024-08-28", "eps", 11.93),
        ("NVDA", "year", "2024-01-28", "2024-08-29", "eps", 1.19),
        ("NVDA", "ttm", "2024-07-28", "2024-08-29", "eps", 2.13),
        ("NVDA", "quarter", "2024-04-28", "2024-08-28", "shares_outstanding", 2_460 * M),
        ("NVDA", "quarter", "2024-04-28", "2024-08-29", "shares_outstanding", 24_600 * M),
        ("NVDA", "ytd", "2017-07-30", "2018-03-01", "revenue", 4_167 * M),  # Its 10-K tags a quarter with these days.
        ("NVDA", "ttm", "2026-04-26", "2026-05-21", "capex", 6_572 * M),
        ("GOOGL", "ttm", "2026-03-31", "2026-05-01", "revenue", 422_498 * M),
        ("GOOGL", "quarter", "2026-03-31", "2026-05-01", "shares_outstanding", 12_116 * M),
        ("META", "quarter", "2021-03-31", "2021-04-30", "shares_outstanding", 2_847 * M),
        ("JPM", "quarter", "2026-03-31", "2026-05-02", "revenue", 49_836 * M),
        ("JPM", "quarter", "2026-03-31", "2026-05-02", "gross_profit", None),
        ("JPM", "ttm", "2025-06-30", "2026-02-14", "eps", 19.5),
        ("TSM", "year", "2024-12-31", "2025-04-18", "eps", 44.67),
        ("TSM", "year", "2024-12-31", "2025-04-18", "debt", None),
        ("TSLA", "year", "2019-12-31", "2020-03-01", "net_income", -862 * M),
        ("TSLA", "year", "2019-12-31", "2020-03-01", "eps", -4.92),
        ("TSLA", "year", "2019-12-31", "2021-03-01", "eps", -0.98),
        ("MSFT", "year", "2025-06-30", "2025-07-31", "debt", 43_151 * M),
    ],
)
def test_a_figure_is_as_it_was_known_on_the_day(symbol, kind, last_day, on, item, expected):
    assert row(symbol, kind, last_day, on).figures.get(item) == pytest.approx(expected, abs=0.005)


def test_a_filing_is_not_known_on_its_own_day():
    assert row("AAPL", "quarter", "2024-06-29", "2024-08-02") is None


def facts_in(reply):
    return [
        unit for concepts in reply["facts"].values() for each in concepts.values() for unit in each["units"].values()
    ]


def rows_from(reply, symbol):
    return derive([each for each in sec.read_facts(reply) if each.symbol == symbol])


def test_a_year_that_three_filings_name_differently_is_one_year():
    years = [each for each in rows_of("AAPL") if (each.kind, str(each.last_day)) == ("year", "2023-09-30")]
    assert {
        (each.fiscal_year, each.figures["revenue"], (each.last_day - each.first_day).days + 1) for each in years
    } == {(2023, 383_285 * M, 371)}


def test_no_figure_depends_on_frames_proxy_statements_or_the_filings_own_names():
    reply = json.loads(saved("companyfacts_NVDA.json"))
    facts = [fact for unit in facts_in(reply) for fact in unit]
    proxied = [fact for fact in facts if fact["form"] == "DEF 14A"]
    assert any(fact["val"] == 120_067 * M and "frame" in fact for fact in proxied)
    for fact in proxied:
        fact["val"] *= 2
    for fact in facts:
        fact.pop("frame", None)
        fact["fy"] = fact["fp"] = None
    assert rows_from(reply, "NVDA") == rows_of("NVDA")


@pytest.mark.parametrize(
    ("symbol", "item", "since"),
    [("AAPL", "revenue", 2010), ("NVDA", "revenue", 2011), ("GOOGL", "revenue", 2016), ("NVDA", "capex", 2024)],
)
def test_no_quarter_is_lost_where_the_concept_changes(symbol, item, since):
    quarters = {
        (each.fiscal_year, each.fiscal_part): each.figures
        for each in rows_of(symbol)
        if each.kind == "quarter" and since <= each.fiscal_year <= 2025
    }
    assert sum(figures.get(item, 0) > 0 for figures in quarters.values()) == 4 * (2026 - since)


def test_a_bank_has_only_what_it_states():
    stated = {item for each in rows_of("JPM") for item in each.figures}
    assert stated >= {"revenue", "net_income", "eps", "assets", "equity"}
    assert stated.isdisjoint({"gross_profit", "operating_income", "current_assets", "capex"})


@pytest.mark.parametrize("symbol", ["AAPL", "NVDA", "GOOGL", "META", "TSLA", "TSM", "JPM", "MSFT"])
def test_a_reply_that_was_saved_on_an_earlier_day_gives_the_same_figures_up_to_that_day(symbol):
    def unnamed(rows):  # NVDA's early filings misname its years, which only the later ones show
        return [replace(each, fiscal_year=None) for each in rows if str(each.known_on) <= day]

    reply = json.loads(saved(f"companyfacts_{symbol}.json"))
    filed = sorted({fact["filed"] for unit in facts_in(reply) for fact in unit})
    for day in sorted(random.Random(symbol).sample(filed[1:], 2), reverse=True):
        for unit in facts_in(reply):
            unit[:] = [fact for fact in unit if fact["filed"] < day]
        assert unnamed(rows_from(reply, symbol)) == unnamed(rows_of(symbol))


def test_statements_that_were_stored_under_other_names_join_the_later_ones():
    reply = json.loads(saved("companyfacts_NVDA.json"))
    later = [each for each in sec.read_facts(reply) if str(each.known_on) > "2013-06-01"]
    for unit in facts_in(reply):
        unit[:] = [fact for fact in unit if fact["filed"] < "2013-06-01"]
    assert rows_from(reply, "NVDA")[0].fiscal_year == rows_of("NVDA")[0].fiscal_year - 1
    assert derive([*sec.read_facts(reply), *later]) == rows_of("NVDA")


def test_the_time_of_acceptance_is_not_used_since_its_zone_is_not_told():
    def in_2024(name):
        return [each for each in read_reply(saved(name), None, None).reports if each.known_on.year == 2024]

    assert in_2024("submissions_AAPL.json") == in_2024("submissions_AAPL_utc.json") != []


def test_years_are_named_and_counted_as_the_company_does():
    years = [("NVDA", "2025-01-26"), ("NVDA", "2012-01-29"), ("AAPL", "2023-09-30"), ("MSFT", "2025-06-30")]
    assert [row(symbol, "year", day).fiscal_year for symbol, day in years] == [2025, 2012, 2023, 2025]
    long = row("AAPL", "quarter", "2022-12-31")
    assert (long.fiscal_year, long.fiscal_part, (long.last_day - long.first_day).days + 1) == (2023, 1, 98)


def test_a_foreign_filer_keeps_its_currency():
    assert {each.currency for each in rows_of("TSM")} == {"TWD"}


def test_only_common_shares_have_a_company_number():
    for name in ("company_tickers.json", "company_tickers_exchange.json"):
        found = read_reply(saved(name), None, None).filers
        assert [symbol for symbol, cik in found.items() if cik == 19617] == ["JPM"]
        assert found["GOOG"] == found["GOOGL"]


def test_the_bundled_list_can_be_added_to():
    assert filers.symbols_of(filers.cik_of("BRK-B")) == ("BRK-A", "BRK-B")
    assert filers.symbols_of(1652044) == ("GOOG", "GOOGL")
    filers.use_filers({"NEWCO": 7})
    try:
        assert (filers.symbols_of(7), filers.cik_of("AAPL")) == (("NEWCO",), 320193)
    finally:
        filers.use_filers({})


@pytest.mark.parametrize(
    ("facts", "item", "expected"),
    [
        ({"LongTermDebtNoncurrent": 80, "LongTermDebtCurrent": 10, "CommercialPaper": 5}, "debt", 95),
        ({"LongTermDebtNoncurrent": 80, "DebtCurrent": 15, "CommercialPaper": 5}, "debt", 95),
        ({"LongTermDebt": 80}, "debt", None),
        ({"ProfitLoss": 10, "NetIncomeLossAttributableToNoncontrollingInterest": 3}, "net_income", 7),
        ({"ProfitLoss": 10, "MinorityInterest": 50}, "net_income", None),
    ],
)
def test_an_item_is_summed_only_from_parts_that_make_it_whole(facts, item, expected):
    assert items_in(facts, set(facts)).get(item) == expected


def test_results_days_and_estimates_use_only_earlier_filings():
    reply = json.loads(saved("submissions_AAPL.json"))
    reports = sec.read_submissions(reply)
    days = {(str(r.last_day), str(r.known_on), r.figures["earnings_is_estimated"]) for r in reports}
    assert {("2024-08-01", "2024-08-01", 0), ("2026-04-30", "2026-01-30", 1)} <= days
    assert "2019-01-02" not in {day for day, _, _ in days}  # A warning, under the same item.
    recent = reply["filings"]["recent"]
    later = sum(day > "2022-12-01" for day in recent["filingDate"])
    reply["filings"]["recent"] = {name: values[later:] for name, values in recent.items()}
    assert sec.read_submissions(reply) == [r for r in reports if str(r.known_on) <= "2022-12-01"]


def test_yahoos_range_is_an_estimate_and_a_past_ex_date_is_dropped():
    (seen,) = read_reply(saved(CALENDAR), "AAPL", dt.date(2025, 2, 24)).reports
    assert (str(seen.last_day), seen.figures["earnings_is_estimated"], seen.is_estimate) == ("2025-04-30", 1, False)
    results, ex_date, payment = read_reply(saved(CALENDAR), "AAPL", None).reports
    assert (payment.kind, str(payment.last_day), str(payment.known_on)) == ("payment_date", "2025-02-13", "2025-02-10")
    assert (str(results.known_on), results.is_estimate, str(ex_date.last_day)) == ("2025-02-14", True, "2025-02-10")


@pytest.mark.parametrize(
    ("name", "length", "cause"),
    [
        ("frames_AccountsPayableCurrent_USD_CY2019Q1I.json", None, "when a figure was filed"),
        ("sec_404.xml", None, "no such file"),
        ("yahoo-chart_MSFT_dividends.json", None, "later splits"),
        ("yahoo-quoteSummary_earningsHistory_AAPL.json", None, "became known"),
        (CALENDAR, None, "Give the symbol"),
        ("companyfacts_MSFT.json", 9000, "cut short"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(name, length, cause):
    with pytest.raises(Refusal, match=cause):
        read_reply(saved(name)[:length], None, None)


def test_a_changed_layout_is_refused_and_a_price_file_is_not_recognised():
    with pytest.raises(Refusal, match="'filed' is missing"):
        read_reply(saved("companyfacts_MSFT.json").replace(b'"filed"', b'"sent"'), None, None)
    assert read_reply(saved("yfinance-history_AAPL.csv"), None, None) is None
