import asyncio
import datetime as dt

import pytest

from cortex_indicator_pipeline.company.store import keep_reply, load_reports
from cortex_indicator_pipeline.service import SERVICE
from cortex_market.company.frames import frame_of
from cortex_market.company.replies import Reply
from cortex_market.company.reports import Report
from cortex_platform.database import open_database

D = dt.date.fromisoformat
TODAY = D("2026-12-01")


@pytest.fixture
async def database(database_url):
    async with open_database(database_url, "pipeline", [*SERVICE.migrations]) as database:
        yield database


def month(symbol, number, revenue, **rest):
    first, known_on = dt.date(2025, number, 1), dt.date(2025, number + 1, 11)
    last = known_on - dt.timedelta(days=11)
    return Report(symbol, "month", first, last, {"revenue": revenue}, "TWD", "MOPS", known_on, True, **rest)


async def keep(database, *reports):
    return await keep_reply(database, Reply("made up", reports), TODAY)


async def revenues(database, symbol, known_by=TODAY, start=None, **options):
    frame = await load_reports(database, [symbol], ["month"], start, known_by, **options)
    return [(str(day), revenue) for day, revenue in frame.select("known_on", "revenue").rows()]


async def test_reports_come_back_as_they_were_kept_and_are_kept_once(database):
    reports = [month("2330.TW", 5, 320_515_951_000.0), month("2330.TW", 6, -0.1 - 0.2, fiscal_year=2025)]
    assert [await keep(database, *reports), await keep(database, *reports)] == [2, 0]
    loaded = await load_reports(database, ["2330.TW", "9999.TW"], ["month", "margin"], None, TODAY)
    assert loaded.equals(frame_of(reports, ["month", "margin"]))
    assert (await load_reports(database, [], ["month"], None, TODAY)).equals(frame_of([], ["month"]))


async def test_a_revision_is_added_and_no_earlier_day_learns_of_it(database):
    await keep(database, month("2317.TW", 6, 5))
    assert await keep(database, month("2317.TW", 6, 6)) == 1
    assert await keep(database, month("2317.TW", 6, 5), month("2317.TW", 6, 6)) == 0
    assert await revenues(database, "2317.TW") == [("2025-07-11", 5), ("2026-12-01", 6)]
    assert await revenues(database, "2317.TW", D("2026-11-30")) == [("2025-07-11", 5)]
    assert await revenues(database, "2317.TW", D("2025-07-10")) == []


async def test_an_older_reply_that_comes_second_is_still_the_first_version(database):
    await keep(database, month("2881.TW", 6, 6, issued_on=D("2026-08-12")))
    await keep(database, month("2881.TW", 6, 5, issued_on=D("2025-07-17")))
    assert await revenues(database, "2881.TW") == [("2025-07-11", 5), ("2026-08-12", 6)]


async def test_only_the_periods_asked_for_are_loaded(database):
    await keep(database, *(month("2454.TW", number, number) for number in range(1, 7)))
    assert [each for _, each in await revenues(database, "2454.TW", start=D("2025-05-31"))] == [5, 6]
    assert [each for _, each in await revenues(database, "2454.TW", D("2025-06-10"), latest=2)] == [3, 4]


async def test_a_stock_keeps_its_reports_when_it_moves_to_the_other_exchange(database):
    await keep(database, month("6446.TWO", 1, 1))
    assert await revenues(database, "6446.TW") == [("2025-02-11", 1)]
    for options in ({}, {"latest": 1}):
        assert "6446.TW" in (await load_reports(database, None, ["month"], None, TODAY, **options))["symbol"]


async def test_writers_that_race_keep_each_report_once(database):
    reports = [month(f"{code}.TW", 3, code) for code in range(1101, 1111)]
    added = await asyncio.gather(*(keep(database, *reports[::step]) for step in (1, -1, 1, -1)))
    assert sorted(added) == [0, 0, 0, 10]
