import asyncio
import datetime as dt
import re
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from cortex_cli.checkup.examining import _of_company_data
from cortex_contracts.errors import Refusal
from cortex_contracts.selects import Select
from cortex_contracts.syncs import SyncOptions
from cortex_indicator_pipeline.company import feeds_taiwan
from cortex_indicator_pipeline.company.asking import Outcome
from cortex_indicator_pipeline.company.fetching import fetch_missing
from cortex_indicator_pipeline.company.sources import open_source
from cortex_indicator_pipeline.company.syncing import sync_company_data
from cortex_indicator_pipeline.health import _company_health
from cortex_indicator_pipeline.service import SERVICE
from cortex_indicator_pipeline.sync.job import Job
from cortex_market.calendars import trading_days
from cortex_market.company.filers import use_filers
from cortex_market.listing import amend_listing
from cortex_market.markets import configure_markets, markets
from cortex_platform import outbox
from cortex_platform.database import open_database
from tests.support.company_sites import BLOCK_PAGE, CompanySites
from tests.support.instance import eventually, running_instance
from tests.support.loopback import loopback
from tests.support.world import World

CONTACT = "Some Owner owner@example.com"
TABLES = ("companies", "company_reports", "company_claims", "company_fetches", "report_kinds", "sec_filers")
SERVICES = ("indicator-pipeline", "gateway")


@pytest.fixture(scope="module")
def running(fresh_servers, portal, tmp_path_factory):
    world, sites = World(days=3), CompanySites()
    world.markets["US"]["tickers"] = ["JPM", "SPY"]
    world.yahoo.bars |= dict.fromkeys(("JPM", "SPY"), world.yahoo.bars["NVDA"])
    with (
        world.served(tmp_path_factory.mktemp("world")) as sources,
        loopback(sites) as url,
        fresh_servers(**sources, company_url=url, sec_contact=CONTACT) as settings,
        running_instance(portal, settings, SERVICES) as cortex,
    ):
        yield SimpleNamespace(cortex=cortex, sites=sites, world=world)
    configure_markets({})
    amend_listing(())
    use_filers({})


@pytest.fixture
def cortex(running):
    running.cortex.sql("TRUNCATE " + ", ".join(f"indicator_pipeline.{table}" for table in TABLES))
    return running.cortex


@pytest.fixture
def sites(running):
    running.sites.__init__()
    return running.sites


def sync(cortex, *symbols, market="TW"):
    (run,) = cortex.client.sync(SyncOptions(symbols=symbols, markets=() if symbols else [market], only="company"))
    return run


def stored(cortex, code, kind):
    query = "SELECT * FROM indicator_pipeline.company_reports WHERE (code, kind) = ($1, $2) ORDER BY last_day, known_on"
    return cortex.sql(query, code, kind)


def problems(cortex):
    return {each.feed: each.problem for each in cortex.client.data_health().company.feeds if each.problem}


def test_a_sync_of_taiwan_takes_prices_and_then_every_kind_of_report_once(cortex, sites, running):
    prices, company = cortex.client.sync(SyncOptions(markets=["TW"]))
    assert (prices.failures, company.failures, company.title) == ((), (), "TW company data")
    assert company.updated > 2
    for kind in ("month", "statement", "ttm", "valuation", "margin", "lending", "foreign_holding"):
        assert stored(cortex, "2330", kind), kind
        assert stored(cortex, "6488", kind), kind
    assert {row["last_day"] for row in stored(cortex, "2330", "valuation")} >= set(running.world.days[:-1])
    assert stored(cortex, "2330", "large_holders")
    assert stored(cortex, "1101", "declared")
    assert len(stored(cortex, "0056", "payment_date")) == 2
    oldest = stored(cortex, "2330", "statement")[0]
    assert (oldest["is_estimate"], oldest["known_on"].month) == (True, 5)

    sites.calls.clear()
    assert (sync(cortex).updated, sites.calls) == (0, [])


def test_a_first_sync_of_taiwan_plans_the_documented_number_of_requests():
    market, now = markets()["TW"], dt.datetime(2026, 12, 30, 23, tzinfo=ZoneInfo("Asia/Taipei"))
    since = dt.date(2020, 1, 1)
    days = [day for day in map(dt.date.fromordinal, trading_days(market, now.date())) if since <= day <= now.date()]
    page = (Path(__file__).parents[2] / "docs" / "company.md").read_text("utf-8")

    planned = Counter(each.source for each in feeds_taiwan.of_market(since, days, now))

    documented = re.findall(r"^\| (\w+) \|[^|]+\|[^|]+\| ([\d,]+) request", page, re.MULTILINE)
    assert {source: f"{count:,}" for source, count in planned.items()} == dict(documented)


def test_a_source_that_blocks_stops_no_other_and_its_stand_in_is_asked(cortex, sites):
    sites.fault = lambda call: (200, BLOCK_PAGE) if call.path.startswith(("/mops", "/nas")) else None
    prices, company = cortex.client.sync(SyncOptions(markets=["TW"]))
    assert (prices.step, company.step) == ("finished", "failed")
    assert any("kept failing" in failure.reason for failure in company.failures)
    assert len(sites.asked("/mops/") + sites.asked("/nas/")) <= 9
    assert stored(cortex, "2330", "valuation")
    assert [str(row["last_day"]) for row in stored(cortex, "2330", "month")] == ["2026-06-30"]
    assert "blocks the request" in problems(cortex)["MOPS income statements"]
    findings = _of_company_data(cortex.client.data_health().company)
    assert any(each.status == "warning" and "MOPS income statements" in each.detail for each in findings)

    sites.__init__()
    assert sync(cortex).failures == ()
    assert not sites.asked("BWIBBU_d")
    assert not [feed for feed in problems(cortex) if feed.startswith("MOPS")]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (
            (200, {"stat": "OK", "date": "20230130", "fields": ["證券代號", "殖利率(%)"], "data": [["2330", "1"]]}),
            "P/E",
        ),
        ((200, b"<html>Moved</html>"), "something else"),
        ((200, {"stat": "很抱歉，沒有符合條件的資料!"}), "empty"),
        ((404, b""), "no such page"),
        ((503, b""), "503"),
        ("of another day", "not asked for"),
    ],
)
async def test_a_bad_reply_stores_nothing_and_shows_in_the_health(pipeline, sites, running, reply, cause):

    day = running.world.days[0]
    now = dt.datetime.combine(day, dt.time(23), ZoneInfo("Asia/Taipei"))
    request = next(each for each in feeds_taiwan.of_market(day, [day], now) if "BWIBBU_d" in each.url)
    if reply == "of another day":
        reply = sites._answer("BWIBBU_d", SimpleNamespace(query={"date": "20230131"}))
    sites.fault = lambda call: reply
    async with open_source(pipeline, "TWSE", attempts=1) as source:
        await source.ask(request, None)
    assert cause in (await asyncio.to_thread(problems, running.cortex))["TWSE P/E, P/B and yield"]
    assert not await asyncio.to_thread(stored, running.cortex, "2330", "valuation")


@pytest.fixture
async def pipeline(cortex):
    """What the pipeline's functions need of a runtime, on the instance's database."""

    url = cortex.settings.database_url.get_secret_value()
    async with AsyncExitStack() as stack:
        folders = [*SERVICE.migrations, outbox.MIGRATIONS]
        database = await stack.enter_async_context(open_database(url, SERVICE.schema, folders))
        yield SimpleNamespace(settings=cortex.settings, database=database, resources=stack)


def test_a_change_in_a_page_that_is_watched_is_a_revision_of_today(cortex, sites):
    sync(cortex, "2330")
    before = stored(cortex, "2330", "month")
    cortex.sql("UPDATE indicator_pipeline.company_fetches SET problem = 'It is asked for again.'")
    sites.revenue["當月營收"] += 1
    assert sync(cortex, "2330").failures == ()
    after, today = stored(cortex, "2330", "month"), dt.datetime.now(ZoneInfo("Asia/Taipei")).date()
    assert after[0] == before[0]
    assert (after[1]["last_day"], after[1]["known_on"], after[1]["is_estimate"]) == (
        before[0]["last_day"],
        today,
        False,
    )


def test_the_sec_is_told_the_contact_and_a_fund_without_statements_is_no_failure(cortex, sites, running):
    running.world.yahoo.ex_dividend["SPY"] = dt.datetime.now(dt.UTC).date() + dt.timedelta(days=9)
    assert sync(cortex, market="US").failures == ()
    assert {call.headers["User-Agent"] for call in sites.calls} == {f"Cortex {CONTACT}"}
    assert stored(cortex, "JPM", "quarter")
    assert [row["last_day"] for row in stored(cortex, "SPY", "ex_date")] == [running.world.yahoo.ex_dividend["SPY"]]
    assert not cortex.client.data_health().company.lacks_sec_contact


@pytest.mark.parametrize(
    ("symbol", "page", "feed"),
    [("JPM", "companyfacts", "SEC statements"), ("2330", "t164sb05", "MOPS cash flow of a company")],
)
def test_a_companys_page_that_is_gone_is_a_failure_and_keeps_what_is_stored(cortex, sites, symbol, page, feed):
    sync(cortex, symbol)
    before = stored(cortex, symbol, "statement")
    cortex.sql("TRUNCATE indicator_pipeline.company_fetches")
    sites.fault = lambda call: (404, b"") if page in call.path else None
    sync(cortex, symbol)
    assert "no such page" in problems(cortex)[feed]
    assert stored(cortex, symbol, "statement") == before != []


async def test_without_a_contact_nothing_is_asked_of_the_sec(pipeline, sites):

    pipeline.settings = pipeline.settings.model_copy(update={"sec_contact": None})
    job = Job(pipeline)
    await sync_company_data(job, SyncOptions(symbols=["JPM"], only="company"))
    await fetch_missing(pipeline, ["JPM"], ["quarter"])
    assert (sites.calls, job.failures) == ([], [])
    assert "CORTEX_SEC_CONTACT" in job.notes[0].reason
    assert "CORTEX_SEC_CONTACT" in _of_company_data(await _company_health(pipeline))[0].detail


def test_a_question_fetches_what_it_lacks_and_nothing_else(cortex, sites):
    select = Select(symbols=["2330"], show=["revenue_month"])
    assert [cortex.client.query(select).rows[0]["revenue_month"] for _ in range(2)] == [300_000] * 2
    assert len(sites.calls) == len(sites.asked("/sii/t21sc03")) == 4


def test_only_a_question_on_cash_flows_waits_for_a_companys_own_pages(cortex, sites):
    assert cortex.client.query(Select(symbols=["6488"], show=["eps_ttm"])).rows[0]["eps_ttm"] == 12
    assert not sites.asked("t164")
    cortex.client.query(Select(symbols=["6488"], show=["free_cash_flow"]))
    assert {call.method for call in sites.asked("t164sb05")} == {"POST"}


async def test_questions_share_a_request_and_do_not_repeat_one_that_failed(pipeline, sites):

    sites.fault = lambda call: (403, b"")
    await asyncio.gather(*(fetch_missing(pipeline, ["JPM"], ["ttm"]) for _ in range(5)))
    await fetch_missing(pipeline, ["JPM"], ["ttm"])
    assert len(sites.calls) == 1


async def test_a_source_that_is_down_is_not_asked_for_each_of_its_pages(pipeline, sites):
    sites.fault = lambda call: (None, b"")
    await fetch_missing(pipeline, ["2330.TW"], ["ttm", "month"])
    assert len(sites.calls) == 2


def test_a_market_without_companies_has_no_company_data(cortex):
    with pytest.raises(Refusal, match="only of Taiwanese and US stocks"):
        sync(cortex, market="FX")


def test_the_schedule_syncs_company_data_too(running, fresh_servers, portal, sites):
    shared = {name: getattr(running.cortex.settings, name) for name in ("markets", "company_url", "sec_contact")}
    with (
        fresh_servers(**shared, schedule=True) as settings,
        running_instance(portal, settings, SERVICES) as cortex,
    ):
        eventually(lambda: stored(cortex, "JPM", "quarter") and stored(cortex, "2330", "valuation"))


def test_what_is_fetched_after_a_long_pause_is_backfill():
    now = dt.datetime(2026, 8, 20, 18, tzinfo=ZoneInfo("Asia/Taipei"))
    july = next(each for each in feeds_taiwan.of_market(dt.date(2026, 1, 1), [], now) if each.part == "2026-07 TWSE")

    def answered(days_ago):
        return Outcome(*[now - dt.timedelta(days=days_ago)] * 2, None)

    assert [july.is_watched(each, now) for each in (None, answered(1), answered(15))] == [False, True, False]
    assert july.is_watched(None, now.replace(day=5))
    later = now + dt.timedelta(days=60)
    assert july.is_wanted(answered(0), later)
    assert not july.is_wanted(answered(-15), later)
