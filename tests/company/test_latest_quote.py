import asyncio
import datetime as dt
import threading
from contextlib import AsyncExitStack, ExitStack
from decimal import Decimal
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import text

from cortex_indicator_pipeline import quotes
from cortex_indicator_pipeline.quotes import Quotes
from cortex_indicator_pipeline.service import SERVICE
from cortex_market.markets import Market, markets
from cortex_platform.database import open_database
from cortex_platform.settings import Settings
from tests.support.instance import running_instance
from tests.support.loopback import loopback
from tests.support.samples import sample
from tests.support.trading import import_closes, place, terms
from tests.support.yahoo import beside_the_chart, symbol_of

TAIPEI, NEW_YORK = ZoneInfo("Asia/Taipei"), ZoneInfo("America/New_York")
SETTLING = dt.datetime(2023, 12, 29, 13, 31, tzinfo=TAIPEI)


@pytest.fixture
async def asking(database_url, tmp_path):
    """Makes the pipeline's quotes, with this in the place of the sources."""
    async with AsyncExitStack() as resources:
        with ExitStack() as servers:
            database = await resources.enter_async_context(open_database(database_url, "p", [*SERVICE.migrations]))

            def asking(answer, **others):
                url = servers.enter_context(loopback(answer))
                where = {"company_url": url, "yahoo_url": url, "yahoo_pause": 0, "exchanges_pause": 0} | others
                settings = Settings(home=tmp_path, **where)
                return Quotes(SimpleNamespace(settings=settings, database=database, resources=resources))

            yield asking


@pytest.fixture(autouse=True, scope="module")
def _patient():
    """A busy machine must not make the source look slow."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(quotes, "WAIT_SECONDS", 60)
        yield


def recorded(calls):
    content = sample("company/tw/mis_2330_20231229.json").read_bytes()
    return lambda call: calls.append(call.query["ex_ch"]) or (200, content)


async def test_questions_share_twses_quote_which_has_its_time_and_delay(asking):
    source = asking(recorded(calls := []))
    first, second = await asyncio.gather(*(source.latest("2330.TW", SETTLING) for _ in range(2)))
    assert (first.price, f"{first.time:%H:%M%z}", first.delay_seconds, first.source) == (593, "13:30+0800", 60, "TWSE")
    assert (second, calls) == (first, ["tse_2330.tw"])


async def test_nothing_is_asked_outside_a_session_or_offline(asking):
    answer = recorded(calls := [])
    for now in (SETTLING.replace(hour=8), SETTLING.replace(hour=14), SETTLING.replace(day=30)):
        assert await asking(answer).latest("2330.TW", now) is None
    assert await asking(answer, company_url=None).latest("2330.TW", SETTLING) is None
    assert calls == []


async def test_the_last_sessions_quote_is_not_given_on_a_holiday(asking):
    assert await asking(recorded([])).latest("2330.TW", dt.datetime(2024, 1, 1, 10, tzinfo=TAIPEI)) is None


@pytest.mark.parametrize("reply", [(200, b"<html>"), (503, b""), (404, b""), (200, {"rtcode": "0000", "msgArray": []})])
async def test_a_bad_reply_gives_no_quote(asking, reply):
    assert await asking(lambda call: reply).latest("2330.TW", SETTLING) is None


async def test_a_slow_source_is_not_waited_for(asking, monkeypatch):
    monkeypatch.setattr(quotes, "WAIT_SECONDS", 0.05)
    released, answer = threading.Event(), recorded([])
    assert await asking(lambda call: released.wait() and answer(call)).latest("2330.TW", SETTLING) is None
    released.set()


async def test_a_crowd_of_questions_books_no_turns_that_it_cannot_wait_for(asking, monkeypatch):
    monkeypatch.setattr(quotes, "MIS_PAUSE", 600)
    source = asking(recorded(calls := []), exchanges_pause=60)
    await source._runtime.database.run(text("DELETE FROM source_turns"))
    monkeypatch.setattr(quotes, "WAIT_SECONDS", 30)
    await asyncio.gather(*(source.latest(f"{code}.TW", SETTLING) for code in (2330, 2317, 2454)))
    await source._runtime.database.run(text("DELETE FROM source_turns"))
    assert len(calls) == 1


async def test_yahoo_gives_the_us_quote(asking):
    now = dt.datetime(2025, 2, 24, 11, tzinfo=NEW_YORK)
    meta = {"regularMarketPrice": 247.1, "regularMarketTime": int(now.timestamp()) - 900}
    source = asking(
        lambda call: (200, {"chart": {"result": [{"meta": meta}]}}) if symbol_of(call) else beside_the_chart(call)
    )
    quote = await source.latest("AAPL", now)
    assert (quote.price, f"{quote.time:%H:%M}", quote.delay_seconds) == (247.1, "10:45", 900)


def test_during_a_session_answers_and_orders_use_the_quote_and_no_bar_is_stored(fresh_servers, portal, monkeypatch):
    now = dt.datetime.now(TAIPEI)
    entry = {"c": "2330", "ex": "tse", "d": f"{now:%Y%m%d}", "t": f"{now:%H:%M:%S}", "z": "1080.0000", "y": "1000"}
    monkeypatch.setattr(Market, "is_in_session", lambda *_: True)
    monkeypatch.setattr(Market, "last_close", lambda market, now: yesterdays)
    yesterdays = dt.datetime.combine(now.date() - dt.timedelta(days=1), dt.time(14), markets()["TW"].timezone)
    with (
        loopback(lambda call: (200, {"rtcode": "0000", "msgArray": [entry]})) as url,
        fresh_servers(company_url=url) as settings,
        running_instance(portal, settings) as cortex,
    ):
        client = cortex.client
        import_closes(client, "2330", 1000)
        for question, price in (
            ("台積電股價多少", "1,080"),
            ("What is TSMC's price?", "1,080"),
            ("Qual o preço da TSMC?", "1.080"),
        ):
            lead, _, rest = client.ask(question).text.partition("\n\n")
            assert (price in lead, entry["t"] in lead, price.replace("8", "0") in rest) == (True,) * 3, lead
        assert "1,080" not in client.ask("What is TSMC's price?", as_of=now.date()).text

        bought = place(client, "buy 1000 2330")
        assert (bought.estimate.quote, bought.result.average_price) == (Decimal(1080),) * 2
        assert f"{bought.estimate.quoted_at:%H:%M:%S}" == entry["t"]
        assert place(client, "buy 1000 2330 1150").result.objection.code == "price_limit"
        waiting = client.place_order(terms("buy 1000 2330 1050"), key="rests", wait=2)
        assert not waiting.is_finished
        assert {row["close"] for row in client.indicators("2330").rows} == {1000}
