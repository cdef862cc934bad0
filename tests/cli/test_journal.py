"""`cortex journal`, with and without a terminal."""

import json
import os
import pty
import subprocess
import uuid
from contextlib import suppress
from decimal import Decimal

import pytest

from cortex_client import Client
from cortex_client.corrections import corrected
from cortex_contracts.journal import Activity
from tests.support.processes import CORTEX, run

PLAIN = "Date,Action,Symbol,Quantity,Price\n2024-03-14,Buy,NVDA,10,100\n"
DOUBTFUL = PLAIN + "2024-03-15,Zap=2,NVDA,4,110\n"


@pytest.fixture
def remote(cortex):
    return {"CORTEX_URL": cortex.url, "CORTEX_API_KEY": cortex.client.issue_key(uuid.uuid4().hex, ("read", "ask")).key}


@pytest.fixture
def user(remote):
    with Client(*remote.values()) as client:
        yield client


@pytest.fixture
def journal(remote):
    return lambda *arguments, name="main": run("journal", *arguments, "--portfolio", name, **remote)


@pytest.fixture
def doubtful(tmp_path):
    (path := tmp_path / "doubtful.csv").write_text(DOUBTFUL)
    return path


def in_a_terminal(typed, *arguments, **variables):
    ours, theirs = pty.openpty()
    command, printed = [CORTEX, *map(str, arguments)], b""
    with subprocess.Popen(command, env=os.environ | variables, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        with suppress(OSError):  # which is how Linux tells that the other end has closed
            while chunk := os.read(ours, 4096):
                printed += chunk
    os.close(ours)
    return process.returncode, printed.decode()


def test_without_a_terminal_a_doubt_refuses_its_file_alone_until_it_is_answered(journal, user, doubtful, tmp_path):
    (tmp_path / "plain.csv").write_text(PLAIN)

    first = journal("import", tmp_path)
    assert (first.returncode, user.entries("main").total) == (1, 1)
    assert "plain.csv was imported" in first.stdout
    assert all(words in first.stderr for words in ("doubtful.csv was not imported", "--answer"))

    [doubt] = json.loads(journal("import", doubtful, "--preview", "--json").stdout)[0]["doubts"]
    [read] = json.loads(journal("import", doubtful, "--answer", f"{doubt['key']}=sell", "--json").stdout)
    assert (read["added"], read["known"]) == (1, 1)
    assert journal("undo", read["import_id"][:8]).returncode == 0
    assert [entry.activity.kind for entry in user.entries("main").entries] == ["buy"]


def test_in_a_terminal_it_asks_shows_and_saves_only_if_told_to(remote, user, doubtful):
    command = ("journal", "import", doubtful, "--portfolio", "main")

    status, printed = in_a_terminal("sell\nn\n", *command, **remote)
    assert (status, user.portfolios()) == (1, ())
    assert printed.index("Zap=2") < printed.index("2024-03-15  sell") < printed.index("Save this in 'main'?")

    status, _ = in_a_terminal("nonsense\nsell\ny\n", *command, **remote)
    assert (status, user.statement().positions[0].shares) == (0, 6)


def test_an_entry_is_added_in_lots_corrected_shown_and_deleted(journal, user):
    added = journal(
        "add", "buy", "台積電", "--lots", 2, "--price", 600, "--fee", 1710, "--date", "2024-03-01", "--json"
    )
    entry_id = json.loads(added.stdout)["entry_id"]
    assert "not counted in lots" in journal("add", "buy", "NVDA", "--lots", 2, "--price", 1).stderr
    assert "Write it like 1234.5" in journal("correct", entry_id, "--price", "1,500").stderr

    journal("correct", entry_id[:8], "--price", "610.5")
    statement, shown = user.statement(), journal("show").stdout
    assert (statement.positions[0].shares, statement.cost) == (2000, 1_222_710)
    assert all(figure in shown for figure in (f"{statement.value:,.2f}", f"{statement.mwr_period:+.2f}%"))
    assert "a year" not in shown

    assert journal("delete", "ffffffff").returncode == 1
    assert (journal("delete", entry_id).returncode, user.entries("main").total) == (0, 0)


def test_an_export_imports_again_and_erasing_needs_a_yes(journal, user, tmp_path):
    user.import_journal("main", PLAIN.encode())
    (exported := tmp_path / "main.csv").write_text(journal("export").stdout)
    journal("import", exported, name="copy")

    assert user.statement("copy").positions == user.statement("main").positions
    assert "Add --yes" in journal("erase").stderr
    journal("erase", "--yes")
    assert [each.name for each in user.portfolios()] == ["copy"]


def test_targets_a_years_summary_and_a_screen_of_the_holdings(journal, user, remote):
    user.import_journal("main", (PLAIN + "2024-03-15,Sell,NVDA,4,110\n").encode())

    year, screened = journal("year", 2024), run("screen", "close > 1", "--portfolio", "*", **remote)
    assert "Targets: NVDA 100%" in journal("targets", "nvidia=100%").stdout
    assert year.stdout.removeprefix("\ufeff").split() == user.year_csv("main", 2024).split()
    assert all(words in screened.stdout for words in ("1 of 1 stocks", "on your holdings"))


@pytest.mark.parametrize(
    ("changes", "gross", "currency"),
    [
        ({"price": Decimal(101)}, 1010, "USD"),
        ({"amount": Decimal(2000)}, 2000, "USD"),
        ({"price": Decimal(100), "fee": Decimal(1)}, 1001, "USD"),
        ({"symbol": "2330.TW"}, 1001, None),
    ],
)
def test_a_correction_leaves_nothing_that_contradicts_it(changes, gross, currency):
    old = Activity(date="2024-03-01", kind="buy", symbol="NVDA", shares=10, price=100, amount=1001, currency="USD")

    new = Activity(**corrected(old, changes))

    assert (new.gross, new.currency) == (gross, currency)
