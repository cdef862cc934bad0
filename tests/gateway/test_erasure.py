"""Erased words are in no file of the home folder: not JetStream's, not Postgres's, and no log."""

import asyncio
import datetime as dt
import stat
from contextlib import ExitStack

import nats
import pytest

from cortex_cli.launcher import SERVICES, services
from cortex_client import Client
from cortex_contracts.channels import NewWebhook
from cortex_contracts.events import DeadLetter
from cortex_contracts.journal import Activity, FileOptions
from cortex_platform import shredding
from cortex_platform.local.home import Home
from cortex_platform.local.postgres import running_url
from cortex_platform.settings import load_settings
from cortex_platform.streams import EVENT_RETENTION, EVENT_STREAM, MARKER_SUBJECT, provision
from tests.support.events import publish
from tests.support.files import files_holding
from tests.support.instance import eventually, reached_at, running_instance
from tests.support.loopback import loopback
from tests.support.prices import made_up_csv
from tests.support.processes import run, started
from tests.support.receiver import Receiver


@pytest.fixture(scope="module")
def private(tmp_path_factory):
    """`cortex up` in a home folder that its user made, and that anybody may enter. Its log goes there too."""
    home, receiver = Home(tmp_path_factory.mktemp("home")), Receiver()
    home.path.chmod(0o755)
    with ExitStack() as stack:
        origin = stack.enter_context(loopback(receiver))
        variables = {"CORTEX_DOMAINS": "health", "CORTEX_WEBHOOK_ORIGINS": origin, "CORTEX_LOG_LEVEL": "DEBUG"}
        variables |= {"CORTEX_HOME": home.path, "CORTEX_SCHEDULE": 0}
        log = home.folder("logs") / "up.log"
        url = stack.enter_context(started(log, "up", "--port", 0, "--no-ui", **variables)).url()
        port, password = (home.path / "run/nats.port").read_text(), home.secret("nats")
        urls = {"database_url": running_url(home), "nats_url": f"nats://cortex:{password}@127.0.0.1:{port}"}
        cortex = stack.enter_context(reached_at(url, load_settings(home=home.path, **urls)))
        cortex.client.import_prices(made_up_csv(), "NVDA.csv")
        cortex.client.add_webhook(NewWebhook(url=origin, events=["response.ready"]))
        yield cortex


def places_holding(cortex, words):
    """The top folders, and for Postgres its parts."""
    paths = files_holding(cortex.settings.home, words)
    return {path.removeprefix("postgres/data/").partition("/")[0] for path in paths}


def test_an_erased_history_is_in_no_file_and_another_users_stays(private):
    words, kept = "我的秘密計畫", "their own plan"
    asked = [private.client.ask(f"NVDA {words}", conversation_id=words) for _ in range(3)]
    private.client.accept_wording(
        private.client.ask("NVDA's return in 2023 homeslice", conversation_id=words).request_id
    )
    letter = {"consumer": "meta-agent_response_ready", "body": words, "reason": "It broke."}
    publish(private.settings, DeadLetter.of(asked[0].request_id, "owner", **letter))
    eventually(private.client.dead_letters)
    with Client(private.url, private.client.issue_key("ana", ["read", "ask"]).key) as other:
        theirs = other.ask(f"NVDA {kept}")
        private.sql("ANALYZE")
        private.sql("CHECKPOINT")
        assert places_holding(private, words) == {"nats", "base", "pg_wal"}

        assert run("history", "--erase", CORTEX_HOME=private.settings.home).returncode == 0

        eventually(lambda: not private.sql("SELECT 1 FROM gateway.erasures WHERE finish_at IS NOT NULL"))
        assert files_holding(private.settings.home, words) == files_holding(private.settings.home, "homeslice") == []
        assert places_holding(private, kept) == {"nats", "base"}
        assert other.answer(theirs.request_id) == theirs
    assert all(private.ledger_entries(answer.request_id) for answer in asked)
    assert private.client.ask("NVDA").as_of


def test_a_domains_records_are_in_no_file_though_a_later_message_followed_them(private):
    private.client.ask("my weight is 87.31 kg", conversation_id="c")
    later = private.client.ask("How is NVDA?", conversation_id="c")
    private.sql("CHECKPOINT")
    assert places_holding(private, "my weight is") == {"nats", "base", "pg_wal"}

    private.client.erase_records("health")

    eventually(lambda: not private.sql("SELECT 1 FROM gateway.erasures WHERE finish_at IS NOT NULL"))
    assert private.client.records("health") == ()
    assert files_holding(private.settings.home, "my weight is") == []
    assert not private.sql("SELECT 1 FROM gateway.requests WHERE CAST(message AS text) ~ 'health|87\\.31'")
    assert private.client.answer(later.request_id) == later


def test_an_erased_portfolio_is_in_no_file(private):
    file = "date,action,symbol,shares,price,note\n" + "2024-01-02,buy,NVDA,5,100,for the house in Tainan\n" * 3000
    private.client.import_journal("my nest egg", file.encode(), FileOptions(filename="hidden account.csv"))
    private.client.add_activities("kept", [Activity(date="2024-01-02", kind="fee", amount=1, currency="USD")])
    private.sql("CHECKPOINT")
    assert "base" in places_holding(private, "house in Tainan")

    private.client.erase_portfolio("my nest egg")

    assert [each.name for each in private.client.portfolios()] == ["kept"]
    eventually(lambda: not private.sql("SELECT 1 FROM gateway.erasures WHERE finish_at IS NOT NULL"))
    for words in ("house in Tainan", "hidden account", "nest egg"):
        assert files_holding(private.settings.home, words) == []


def test_other_accounts_can_read_nothing_in_the_home_folder(private):
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in private.settings.home.iterdir()}

    assert {name: mode for name, mode in modes.items() if mode & 0o077} == {}


def test_erasure_waits_for_a_stopped_service_which_still_books_the_cost(settings, portal, monkeypatch):
    monkeypatch.setattr("cortex_gateway.erasure.WAIT_SECONDS", 2)

    def settlement():
        return portal.wrap_async_context_manager(services(["settlement"], settings, None))

    with settlement():
        pass
    with running_instance(portal, settings, SERVICES[1:]) as cortex:
        answer = cortex.client.ask("hello", conversation_id="my secret plan")
        cortex.client.erase_history()
        assert cortex.client.history() == ()
        assert files_holding(settings.home, "my secret plan")

        with settlement():
            eventually(lambda: not files_holding(settings.home, "my secret plan"))
        assert cortex.ledger_entries(answer.request_id)


async def test_an_event_that_expires_is_overwritten_though_its_file_stays(settings):
    async with await nats.connect(settings.nats_url.get_secret_value()) as connection:
        jetstream = connection.jetstream()
        await jetstream.add_stream(name=EVENT_STREAM, subjects=["message.received"], max_age=3 * 86_400)
        await provision(jetstream, {})
        for words in (b"old words", b"older words"):
            await jetstream.publish("message.received", words)
        await asyncio.sleep(0.01)
        await jetstream.publish("message.received", b"new words")
        newest = (await jetstream.get_msg(EVENT_STREAM, 3)).time
        await shredding.shred_expired(jetstream)
        assert (await jetstream.stream_info(EVENT_STREAM)).state.messages == 3

        await shredding.shred_expired(jetstream, now=newest + EVENT_RETENTION)

        assert [event.data async for event in shredding.stored(jetstream)] == [b"new words"]
        assert not (await jetstream.stream_info(EVENT_STREAM)).config.max_age
    assert [bool(files_holding(settings.home, f"{age} words")) for age in ("old", "older", "new")] == [
        False,
        False,
        True,
    ]


async def test_the_stream_always_ends_in_a_whole_message(settings):
    async with await nats.connect(settings.nats_url.get_secret_value()) as connection:
        jetstream = connection.jetstream()
        await provision(jetstream, {})
        await jetstream.publish("message.received", b"last words")

        for _ in range(3):
            await shredding.shred_expired(jetstream, now=dt.datetime.now(dt.UTC) + 2 * EVENT_RETENTION)

        assert [(event.seq, event.subject) async for event in shredding.stored(jetstream)] == [(2, MARKER_SUBJECT)]


def test_messages_past_their_days_are_in_no_file(private, portal, monkeypatch):
    monkeypatch.setattr("cortex_gateway.erasure.EXPIRY_DELAY", dt.timedelta())
    old, new = (private.client.ask(f"NVDA, {age} question") for age in ("an old", "a new"))
    for table in ("worker_agent.agent_executions", "meta_agent.strategies", "gateway.feed", "gateway.deliveries"):
        private.sql(f"UPDATE {table} AS t SET created_at = '2020-01-01' WHERE CAST(t AS text) ~ $1", old.request_id)
    for schema in ("gateway", "meta_agent", "worker_agent"):
        aged = f"UPDATE {schema}.outbox SET created_at = '2020-01-01' WHERE position($1 IN body) > 0"
        private.sql(aged, old.request_id.encode())
    private.sql("UPDATE gateway.requests SET accepted_at = '2020-01-01' WHERE request_id = $1", old.request_id)

    with running_instance(portal, private.settings.model_copy(update={"history_days": 30}), ["gateway"]):
        eventually(lambda: not files_holding(private.settings.home, "an old question"))

    assert private.client.answer(new.request_id) == new
