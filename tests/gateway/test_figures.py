"""What an answer to a question for a figure carries, and what the next message is told of it."""

import datetime as dt
import json
import shlex
import uuid
from zoneinfo import ZoneInfo

import pytest

from cortex_client import Client
from cortex_contracts.answers import Preferences
from cortex_contracts.events import MessageReceived
from cortex_contracts.selects import Result
from cortex_worker_agent.answering import MOST_TABLE_BYTES, _first_rows
from tests.gateway.test_personal import tables_holding
from tests.support.instance import eventually
from tests.support.processes import run

WORST, UNREAD = "worst day for NVDA in 2023", "NVDA's highest wobbly close in 2023"


@pytest.fixture
def user(cortex):
    with Client(cortex.url, cortex.client.issue_key(uuid.uuid4().hex, ["read", "ask"]).key) as client:
        yield client


def received(cortex, answer):
    [(message,)] = cortex.sql("SELECT message::text FROM gateway.requests WHERE request_id = $1", answer.request_id)
    return MessageReceived.model_validate_json(message)


def test_an_answer_is_kept_with_its_request_and_table_until_it_is_erased(cortex, user):
    answer = user.ask("NVDA's highest 37-day EMA in 2023", conversation_id="c")

    assert answer.result.rows[0]["highest(ema_37)"] == user.query(answer.request).rows[0]["highest(ema_37)"] > 0
    assert [turn.answer for turn in user.conversation("c").turns] == [answer]
    assert tables_holding(cortex, "ema_37")
    user.erase_history()
    eventually(lambda: not tables_holding(cortex, "ema_37"))


def test_the_last_request_and_its_day_outlast_questions_that_were_declined(cortex, user):
    first, *_, declined = (user.ask(text, conversation_id="c") for text in (WORST, "NVDA's PEG in 2023", UNREAD))

    previous = received(cortex, user.ask("its volume that day?", conversation_id="c")).previous

    assert (declined.problem, declined.unread, declined.request) == ("unread_words", ("wobbly",), None)
    assert (previous.request, previous.unread, previous.details) == (first.request, ("wobbly",), first.details)
    assert first.details["day"] == first.result.rows[0]["lowest(change_pct).day"]


def test_a_request_does_not_outlast_a_question_of_another_kind(cortex, user):
    *_, last = (user.ask(text, conversation_id="c") for text in (WORST, "How does 2330 look?", UNREAD, "NVDA"))

    assert received(cortex, last).previous.request is None


def test_a_search_of_the_whole_market_can_be_followed_up(cortex, user):
    first, last = (user.ask(text, conversation_id="c") for text in ("best US stocks in 2031", "and in 2023?"))
    again = user.ask("and in May 2024?", conversation_id="c")

    assert first.problem
    assert received(cortex, again).previous.request == last.request


def test_an_answer_stored_without_these_fields_is_followed_up(cortex, user):
    old = user.ask("How does NVDA look?", conversation_id="c")
    stored = old.model_dump_json(exclude={"request", "translation", "result", "unread", "suggestions"})
    cortex.sql("UPDATE gateway.requests SET answer = $2::text::json WHERE request_id = $1", old.request_id, stored)

    answer = user.ask("and its worst day in 2023?", conversation_id="c")

    assert (answer.request.symbols, answer.problem, user.conversation("c").turns[0].answer) == (("NVDA",), None, old)


def test_a_table_too_long_for_one_message_keeps_its_first_rows_and_its_total():
    rows = tuple({"name": "台" * 60, "close": at} for at in range(5000))

    cut = _first_rows(Result(columns=(), rows=rows))

    assert (cut.total, cut.rows) == (5000, rows[: len(cut.rows)])
    assert 0.9 < len(cut.model_dump_json().encode()) / MOST_TABLE_BYTES < 1.01


def test_the_terminal_gets_a_lined_up_table_and_suggestions_as_commands(cortex):
    remote = {"CORTEX_URL": cortex.url, "CORTEX_API_KEY": cortex.key}

    table, declined = (run("ask", text, **remote).stdout for text in ("NVDA's return by month in 2023", UNREAD))

    assert ("|" in table, len({len(line) for line in table.split("\n\n")[2].splitlines()})) == (False, 1)
    [suggestion] = json.loads(run("ask", UNREAD, "--json", **remote).stdout)["suggestions"]
    assert ["cortex", "ask", suggestion] in [shlex.split(line) for line in declined.splitlines() if line[:2] == "  "]


def test_yesterday_is_that_of_the_saved_time_zone_or_else_of_the_messages(cortex, user):
    def days_behind(zone, **options):
        answer = user.send("NVDA's close yesterday", key=uuid.uuid4().hex, wait=60, **options)
        return received(cortex, answer).occurred_at.astimezone(ZoneInfo(zone)).date() - answer.request.period.first

    east, west = "Pacific/Kiritimati", "Pacific/Pago_Pago"  # 25 hours apart, so never on the same date
    sent = [days_behind(zone, time_zone=zone) for zone in (east, west)]
    user.set_preferences(Preferences(time_zone=east))

    assert [*sent, days_behind(east), days_behind(east, time_zone=west)] == [dt.timedelta(1)] * 4


@pytest.mark.parametrize("zone", ["Taipei", "../../etc/passwd", "", "Asia"])
def test_only_an_iana_time_zone_is_taken(cortex, zone):
    saved = cortex.http.put("/v1/preferences", json={"time_zone": zone})
    sent = cortex.http.post("/v1/messages", json={"text": "NVDA", "time_zone": zone})

    assert [(each.status_code, "IANA" in each.text) for each in (saved, sent)] == [(422, True)] * 2
