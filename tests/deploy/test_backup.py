"""`cortex backup` and `cortex restore`, and what must not happen twice because of them."""

import json
import os
import zipfile
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from cortex_cli.launcher import SERVICES, everything, services
from cortex_contracts.channels import NewWebhook
from cortex_contracts.journal import Activity
from cortex_platform.listening import listen, url_of
from cortex_platform.settings import load_settings
from tests.support.alpaca import KEY, SECRET, FakeAlpaca
from tests.support.files import files_holding
from tests.support.instance import bearer, eventually, reached_at, running_instance
from tests.support.mail import mail_server
from tests.support.prices import made_up_csv
from tests.support.processes import run, variables_of
from tests.support.servers import QUIET, sql
from tests.support.trading import import_closes, place, terms

FILES = {"prompts/owner.md": "簡短", "mcp.yaml": "", "calendars/owner.ics": "BEGIN", "agents/notes/a.txt": "a"}
VALUATION = json.dumps(
    [{"Date": "1150731", "Code": "2330", "Name": "台積電", "PEratio": "20", "DividendYield": "1.5", "PBratio": "6"}]
).encode()
PURCHASE = Activity(date="2024-01-02", kind="buy", symbol="NVDA", shares="1.5", price=100)


def private_instance(portal, home, stack):
    listener = listen("127.0.0.1", 0)
    settings = stack.enter_context(
        portal.wrap_async_context_manager(everything(load_settings(home=home, **QUIET), listener))
    )
    return stack.enter_context(reached_at(url_of(listener), settings))


def test_a_running_private_instance_comes_back_in_a_new_home(portal, tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup.zip"
    for name, text in FILES.items():
        (old / name).parent.mkdir(parents=True, exist_ok=True)
        (old / name).write_text(text)
    with ExitStack() as stack:
        before = private_instance(portal, old, stack)
        import_closes(before.client, "NVDA", 100)
        answer, order = before.client.ask("NVDA 怎麼樣"), place(before.client, "buy 10 NVDA")
        before.client.accept_wording(before.client.ask("NVDA's return in 2023 homeslice").request_id)
        wordings = before.client.wordings()
        before.client.import_prices(VALUATION, "BWIBBU_ALL.json")
        before.client.add_activities("mine", [PURCHASE])
        journal = before.client.entries("mine")
        stock, account = before.client.stock("NVDA"), before.client.account()

        assert run("backup", file, CORTEX_HOME=old).returncode == 0

        assert "is running" in run("restore", file, "--overwrite", CORTEX_HOME=old).stderr
    assert file.stat().st_mode & 0o077 == 0

    assert "Trading is halted" in run("restore", file, CORTEX_HOME=new).stdout

    assert run("backup", tmp_path / "stopped.zip", CORTEX_HOME=new).returncode == 0
    assert {name: (new / name).read_text() for name in FILES} == FILES
    with ExitStack() as stack:
        after = private_instance(portal, new, stack)
        assert after.key == before.key
        assert (after.client.answer(answer.request_id), after.client.order(order.request_id)) == (answer, order)
        assert (after.client.stock("NVDA"), after.client.wordings()) == (stock, wordings)
        assert after.client.entries("mine") == journal
        assert after.client.import_prices(VALUATION, "BWIBBU_ALL.json").reply.added == 0
        assert after.client.account().model_copy(update={"trading": account.trading}) == account


@pytest.mark.parametrize("is_older", [False, True], ids=["a backup of this version", "one without the tables"])
def test_what_was_revoked_or_erased_after_the_backup_stays_so(settings, portal, tmp_path, is_older):
    file, variables = tmp_path / "backup.zip", variables_of(settings)
    with running_instance(portal, settings) as cortex:
        client, first_key = cortex.client, cortex.key
        revoked, kept = (client.issue_key(owner, ["read", "ask"]) for owner in ("ana", "bo"))
        deleted, hook = (client.add_webhook(NewWebhook(incoming=True)) for _ in range(2))
        client.ask("my secret plan")
        for name in ("kept", "erased"):
            client.add_activities(name, [PURCHASE])
        client.accept_wording(client.ask("NVDA's return in 2023 homeslice").request_id)
        cortex.http.post("/v1/messages?wait=50", json={"text": "their own plan"}, headers=bearer(kept.key))
    if is_older:
        sql(settings, "DROP TABLE gateway.erasures, gateway.revocations, gateway.wordings")
        sql(settings, "DROP FUNCTION gateway.note_revocation CASCADE")
        sql(settings, "UPDATE gateway.alembic_version SET version_num = 'gateway_0004' WHERE version_num ~ '^gateway'")
    assert run("backup", file, **variables).returncode == 0
    with running_instance(portal, settings) as cortex:
        client = cortex.client
        client.revoke_key(revoked.key_id)
        client.delete_webhook(deleted.webhook_id)
        client.erase_history()
        client.erase_portfolio("erased")
    (settings.home / "secrets/api-key").unlink()
    with running_instance(portal, settings, ["gateway"]) as cortex:
        second_key = cortex.key

    assert run("restore", file, "--overwrite", **variables).returncode == 0

    with running_instance(portal, settings) as cortex:
        keys = (first_key, revoked.key, second_key, kept.key)
        assert [cortex.http.get("/v1/me", headers=bearer(key)).status_code for key in keys] == [401, 401, 200, 200]
        assert [each.webhook_id for each in cortex.client.webhooks()] == [hook.webhook_id]
        assert (cortex.client.history(), cortex.client.wordings()) == ((), ())
        assert [each.name for each in cortex.client.portfolios()] == ["kept"]
        texts = "SELECT input ->> 'text' FROM worker_agent.agent_executions"
        eventually(lambda: [text for (text,) in cortex.sql(texts)] == ["their own plan"])
        eventually(lambda: not files_holding(settings.home, "my secret plan"))


@pytest.fixture(scope="module")
def past(fresh_servers, portal, tmp_path_factory):
    """A backup with things about to happen, all of which happened afterwards."""
    file = tmp_path_factory.mktemp("backups") / "backup.zip"
    with FakeAlpaca().served() as alpaca, mail_server() as mailbox, ExitStack() as stack:
        outside = {"ALPACA_API_KEY": KEY, "ALPACA_SECRET_KEY": SECRET, "ALPACA_BASE_URL": alpaca.url}
        outside |= {"broker": "alpaca", "smtp_url": mailbox.url}
        settings = stack.enter_context(fresh_servers(**outside))

        def settlement():
            return portal.wrap_async_context_manager(services(["settlement"], settings, None))

        with running_instance(portal, settings, SERVICES[1:]) as cortex:
            client = cortex.client
            client.import_prices(made_up_csv(), "NVDA.csv")
            with settlement():
                proposal = client.propose_order(terms("buy 1 NVDA"), key="proposal")
                mail = client.ask("email me a report on NVDA").action
            accepted = client.place_order(terms("buy 2 NVDA"), key="accepted", wait=0)
            assert run("backup", file, **variables_of(settings)).returncode == 0
            with settlement():
                later = client.place_order(terms("buy 3 NVDA"), key="later")
                sent = (client.confirm_order(proposal), client.order(accepted.request_id, wait=30), later)
                assert [order.outcome for order in sent] == ["succeeded"] * 3
                assert client.confirm_action(mail).status == "done"
            client.place_order(terms("buy 4 NVDA"), key="left in the stream", wait=0)
        yield SimpleNamespace(**locals())


def sends(past):
    return past.alpaca.calls["POST"], len(past.mailbox.received)


def damaged(file, how):
    content, path = file.read_bytes(), file.with_name(f"{how}.zip")
    if how == "dump":  # whole as a zip, so that only pg_restore finds out, after the schemas have been dropped
        with zipfile.ZipFile(file) as whole, zipfile.ZipFile(path, "w") as broken:
            for name in whole.namelist():
                broken.writestr(name, whole.read(name)[: -2000 if name.endswith(".dump") else None])
    else:
        path.write_bytes(content[:-100] if how == "cut" else content[:5000] + os.urandom(9) + content[5009:])
    return path


@pytest.mark.parametrize(("how", "said"), [("cut", "is damaged"), ("changed", "is damaged"), ("dump", "no data was")])
def test_a_damaged_file_loses_nothing(past, settings, how, said):
    sql(settings, "CREATE SCHEMA gateway CREATE TABLE keys (key text)")
    sql(settings, "INSERT INTO gateway.keys VALUES ('mine')")

    done = run("restore", damaged(past.file, how), "--overwrite", **variables_of(settings))

    assert (done.returncode, said in done.stderr) == (1, True)
    assert [row["key"] for row in sql(settings, "SELECT * FROM gateway.keys")] == ["mine"]
    assert not (settings.home / "secrets/api-key").exists()


def test_neither_data_nor_a_backup_is_overwritten_unasked(past):
    variables = variables_of(past.settings)

    assert "pass --overwrite" in run("backup", past.file, **variables).stderr
    assert "This would replace the database" in run("restore", past.file, **variables).stderr


def test_nothing_is_sent_again_after_a_restore_even_if_trading_resumes_at_once(past, portal):
    restored = json.loads(run("restore", past.file, "--overwrite", "--json", **variables_of(past.settings)).stdout)
    assert past.proposal.request_id in restored["orders_called_off"]
    assert restored["actions_called_off"] == [past.mail.request_id]
    assert set(restored["later_orders"]) == {past.accepted.request_id, past.later.request_id}
    sql(past.settings, "INSERT INTO settlement.halts (halted, actor, reason) VALUES (false, 'test', '')")
    sql(past.settings, "UPDATE gateway.accepted_orders SET sent_at = 'epoch' WHERE sent_at IS NOT NULL")

    with running_instance(portal, past.settings) as cortex:
        client = cortex.client
        assert client.place_order(terms("buy 3 NVDA"), key="later") == past.later
        assert client.place_order(terms("buy 2 NVDA"), key="accepted").outcome == "succeeded"
        assert "A restore" in client.place_order(terms("buy 4 NVDA"), key="left in the stream").result.reason
        assert "A restore" in client.confirm_order(past.proposal).result.reason
        assert client.confirm_action(past.mail).status == "refused"
        assert sends(past) == (3, 1)
        eventually(lambda: not cortex.sql("SELECT 1 FROM gateway.outbox WHERE NOT published"))
        assert place(client, "buy 5 NVDA").outcome == "succeeded"

    assert sorted(order["qty"] for order in past.alpaca.orders.values()) == ["1", "2", "3", "5"]
    assert len(past.mailbox.received) == 1


def test_where_the_database_was_lost_the_halt_stops_a_client_that_repeats_its_key(past, portal, fresh_servers):
    before = sends(past)
    with fresh_servers(**past.outside) as settings:
        (settings.home / "secrets/api-key").write_text("a key that was made since")
        assert "This would replace secrets/api-key" in run("restore", past.file, **variables_of(settings)).stderr
        assert "files that were replaced" in run("restore", past.file, "--overwrite", **variables_of(settings)).stdout
        assert next(settings.home.glob("replaced-*/secrets/api-key")).read_text() == "a key that was made since"

        with running_instance(portal, settings) as cortex:
            client = cortex.client
            assert "halted" in client.place_order(terms("buy 3 NVDA"), key="later").result.reason
            client.set_trading(halted=False)
            for words, key in (("buy 3 NVDA", "later"), ("buy 2 NVDA", "accepted")):
                assert client.place_order(terms(words), key=key).outcome == "rejected"

    assert sends(past) == before
