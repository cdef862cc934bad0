"""Open questions, answered with tools."""

import asyncio
import json
import os
import socket
import sys
from contextlib import suppress

import pytest

from cortex_agents.tools import Tool
from cortex_agents.tools.toolbox import parse_arguments
from cortex_client import Client
from cortex_contracts.errors import Refusal
from cortex_contracts.events import StrategyReady
from cortex_tools.mcp_servers import Server, ServerTerms
from tests.agents.conftest import DAYS, EX_DATE, WEEK
from tests.support import office
from tests.support.events import publish
from tests.support.gemini import KEY, calling, error
from tests.support.instance import eventually, running_instance

QUESTION = "which of my holdings weakened most this week, and is there news?"
DONE = "That is enough."


def reference(gemini, words):
    """As a model would: the reference on the line of its prompt that has these words."""
    return next(line for line in gemini.prompt(-1).splitlines() if words in line and line.startswith("{{")).split()[0]


def told(gemini, step):
    return json.loads(gemini.prompt(step))["results"]


def test_a_model_gathers_in_steps_and_its_figures_are_checked(world):
    gemini = world.gemini
    gemini.will_say(
        calling(("holdings", {})),
        calling(("performance", {"symbols": list(WEEK), "sessions": 5})),
        calling(("headlines", {"symbol": "AMD"})),
        DONE,
        "INTC was the weakest, with a return of -8.0%.",
        lambda: (
            f"AMD was the weakest, with a return of {reference(gemini, ', return, ')}. It was reported: {{{{q1}}}}."
        ),
    )

    answer = world.client.ask(QUESTION)

    assert (answer.agent, answer.author) == ("research", "google:gemini-4-hydrogen")
    assert [use.tool for use in answer.tools] == ["holdings", "performance", "headlines"]
    assert "INTC" in str(told(gemini, 1))
    assert [finding.claim.verdict for finding in answer.verification.rounds[0].findings] == ["contradicted"] * 2
    assert answer.text.startswith(
        f"AMD was the weakest, with a return of -8.0%. "
        f"It was reported: “AMD cuts its outlook by 7%” (Wire, {DAYS[-1]})."
    )
    assert f"- Wire, {DAYS[-1]}: https://news.example/0" in answer.text
    assert any((fact.subject, fact.field, round(fact.value)) == ("AMD", "period_return", -8) for fact in answer.facts)
    assert answer.usage.model_calls == 6


def test_a_querys_figure_is_evidence_under_its_own_name_and_period_only(world):
    gemini, label = world.gemini, "return over the last 5 sessions"
    gemini.will_say(
        calling(("query", {"symbols": ["amd"], "show": ["retrun"], "sessions": 5})),
        calling(("query", {"symbols": ["amd"], "show": ["return"], "sessions": 5})),
        DONE,
        f"AMD's {label} was -9.00%. Its return in May was -8.00%.",
        f"AMD's {label} was -8.00%.",
    )

    answer = world.client.ask("/research how has AMD been?")

    assert "did you mean return?" in told(gemini, 1)[0]["failure"]
    assert label in gemini.prompt(-1), gemini.prompt(-1)
    assert [each.claim.verdict for each in answer.verification.rounds[0].findings] == ["contradicted"] * 2
    [claim] = answer.verification.claims
    assert (claim.verdict, claim.fact.field, claim.fact.value) == ("supported", "return", pytest.approx(-8))


def test_a_query_sees_nothing_after_the_day_that_is_asked_about(world):
    bought = {"symbols": ["AMD"], "buy": {"amount": 1000}, "first": str(DAYS[-6]), "last": str(DAYS[-1])}
    world.gemini.will_say(calling(("query", bought)), DONE, "{{r1}}")

    then = world.client.ask("/research AMD", as_of=DAYS[-2])
    world.gemini.will_say(calling(("query", bought)), DONE, "{{r1}}")
    now = world.client.ask("/research AMD")

    assert ("$920" in then.text, "$920" in now.text, now.verification.passed) == (False, True, True)
    assert max(fact.date for fact in then.facts) == DAYS[-2]


@pytest.mark.parametrize(
    ("question", "lead"),
    [
        (QUESTION, "was the weakest (-8.0%)"),
        ("我的持股這週哪一檔最弱？有新聞嗎？", "（AMD）（-8.0%）"),
        ("qual das minhas ações mais caiu nesta semana, e há notícias?", "foi a mais fraca (-8,0%)"),
    ],
)
def test_without_a_model_rules_answer_the_same_question(world, question, lead):
    answer = world.client.ask(f"/rules {question}")

    assert (answer.agent, answer.verification.passed, answer.verification.removed) == ("research", True, ())
    assert lead in answer.text.partition("\n")[0]
    assert [source.title for source in answer.sources] == ["AMD cuts its outlook by 7%", "AMD ships a chip"]
    assert all(answer.text[claim.start : claim.end] == claim.text for claim in answer.verification.claims)
    assert world.gemini.requests == []


def test_a_model_that_is_down_leaves_it_to_the_rules(world):
    world.gemini.will_say(error(500, "INTERNAL", "down"))

    answer = world.client.ask(QUESTION)

    assert (answer.author, [use.tool for use in answer.tools]) == ("rules", ["briefing"])
    assert answer.verification.degraded


def test_no_later_headline_reaches_a_question_about_a_past_day(world):
    answer = world.client.ask("/rules any news on AMD?", as_of=DAYS[-10])

    assert [source.title for source in answer.sources] == ["AMD ships a chip"]
    assert max(fact.date for fact in answer.facts) == DAYS[-10]


def test_a_model_that_never_stops_is_stopped(world):
    symbols = iter(range(1, 100))
    world.gemini.will_say(
        lambda: calling(*(("performance", {"symbols": ["AMD"], "sessions": next(symbols)}) for _ in range(3)))
    )

    answer = world.client.ask("/research everything about AMD")

    assert (len(answer.tools), answer.author, answer.status) == (8, "rules", "answered")
    assert sum(bool(world.gemini.offered(number)) for number in range(len(world.gemini.requests))) == 3


def test_bad_calls_are_told_to_the_model_which_can_mend_them(world):
    world.gemini.will_say(
        calling(
            ("performance", {"symbols": "AMD"}),
            ("rm", {}),
            ("screen", {"rule": "peg < 5"}),
            ("analysis", {"symbol": "A\0"}),
        ),
        calling(("screen", {"rule": "close < 95"}), ("backtest", {"entry": "close > ma_20", "symbols": ["AMD"]})),
        DONE,
        "{{r1}}{{r2}}",
    )

    answer = world.client.ask("/research cheap stocks, and how a trend rule did")

    assert [bool(result.get("failure")) for result in told(world.gemini, 2)] == [True] * 4 + [False] * 2
    assert (answer.author, answer.verification.rounds[0].findings) == ("google:gemini-4-hydrogen", ())
    assert "1 of 3 stocks match" in answer.text
    assert "gave nothing" not in answer.text


def test_a_task_that_is_delivered_again_pays_for_no_step_twice(world):
    world.gemini.will_say(calling(("analysis", {"symbol": "NVDA"})), DONE, "NVDA closed at $104.00.")
    answer, sql = world.client.ask("/research NVDA"), world.cortex.sql
    [(body,)] = sql(
        "SELECT body FROM meta_agent.outbox WHERE convert_from(body, 'UTF8') LIKE $1", f"%{answer.request_id}%"
    )
    sql("DELETE FROM worker_agent.agent_executions WHERE request_id = $1", answer.request_id)
    sql("DELETE FROM worker_agent.outbox WHERE caused_by = $1", json.loads(body)["event_id"])

    publish(world.cortex.settings, StrategyReady.model_validate_json(body).model_copy(update={"event_id": "again"}))

    [(again,)] = eventually(
        lambda: sql("SELECT result FROM worker_agent.agent_executions WHERE request_id = $1", answer.request_id)
    )
    assert (json.loads(again)["text"], len(world.gemini.requests)) == (answer.text, 3)


def test_web_results_are_dated_and_cited(world):
    hit = {
        "url": "https://paper.example/a",
        "title": "Chips <b>slow</b>",
        "content": "Sales fell 12% in May.",
        "publishedDate": "2024-06-01T08:00:00",
    }
    world.searxng.replies.append(
        (200, {"results": [hit, {"url": "javascript:alert(1)", "title": "Odd", "publishedDate": None}]})
    )
    world.gemini.will_say(
        calling(("web_search", {"query": "!!g chip sales", "time_range": "month"})),
        DONE,
        "Sales fell 12%. One paper wrote “Sales fell 21% in May”.",
        "One paper wrote “Sales fell 12% in May”, under {{q1}}.",
    )

    answer = world.client.ask("/research how are chip sales?")

    assert world.searxng.calls[-1].query == {"q": "g chip sales", "format": "json", "time_range": "month"}
    assert {finding.claim.text for finding in answer.verification.rounds[0].findings} >= {
        "12%",
        "“Sales fell 21% in May”",
    }
    assert answer.text.startswith(
        "One paper wrote “Sales fell 12% in May”, under “Chips <b>slow</b>” (paper.example, 2024-06-01)."
    )
    assert [source.url for source in answer.sources] == ["https://paper.example/a", None]


def test_searxng_without_json_is_explained(world):
    world.searxng.replies.append((403, b""))
    world.gemini.will_say(calling(("web_search", {"query": "chips"})), DONE)

    assert "search.formats" in world.client.ask("/research chips").text


def test_only_visible_text_files_inside_the_folder_can_be_read(world):
    files = world.folder / "files"
    (files / "筆記.txt").write_bytes("台積電的目標是長期持有，除非跌破年線。".encode("utf-8-sig"))
    (files / "舊筆記.txt").write_bytes("台積電的 secret".encode("cp950"))
    (files / ".env").write_text("secret")
    (files / "link.txt").symlink_to(world.folder / "mcp.yaml")
    os.mkfifo(files / "pipe")
    paths = ["筆記.txt", "../mcp.yaml", "link.txt", ".env", "舊筆記.txt", "pipe"]
    world.gemini.will_say(
        calling(("list_files", {}), *(("read_file", {"path": path}) for path in paths)), DONE, "See {{q2}}."
    )

    world.client.ask("/research what do my files say?")

    listed, note, *refused = told(world.gemini, 1)
    assert listed["untrusted_text"][0]["text"].split() == ["筆記.txt", "舊筆記.txt"]
    assert note["untrusted_text"][0]["text"] == "台積電的目標是長期持有，除非跌破年線。"
    assert [bool(result.get("failure")) for result in refused] == [True] * 5
    assert "save it again as UTF-8" in refused[3]["failure"]


def test_an_mcp_servers_read_only_tool_gives_facts_and_gets_no_secrets(world, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", "secret")
    world.gemini.will_say(
        calling(("office__inbox", {})), DONE, "In office, unread is 13.", "In office, unread is {{f1}}."
    )

    answer = world.client.ask("/research how much is unread?")

    assert answer.text.startswith("In office, unread is 12.")
    assert {fact.field: fact.value for fact in answer.facts} == {"unread": 12, "secrets": 0}
    assert "office__archive" not in world.gemini.offered(0)


def test_the_operators_files_and_accounts_are_not_other_users(world):
    world.gemini.will_say(calling(("read_file", {"path": "筆記.txt"}), ("office__inbox", {})), DONE)
    with Client(world.cortex.url, world.client.issue_key("guest", ["read", "ask", "trade"]).key) as guest:
        read, mailed = guest.ask("/research my files"), guest.ask("email me a report on NVDA")
        tools = {tool for agent in guest.agents() for tool in agent.tools}

    assert all(use.failure for use in read.tools)
    assert (read.sources, mailed.action, "CORTEX_TOOL_OWNERS" in mailed.text) == ((), None, True)
    assert "headlines" in tools
    assert not tools & {"read_file", "send_email", "email_report", "office.inbox"}


def test_the_fast_model_may_hand_an_unclear_message_to_an_agent(world, fresh_servers, portal):
    same = {"GEMINI_API_KEY": KEY, "model_base_url": world.cortex.settings.model_base_url, "fast_model": None}
    world.gemini.will_say('{"intent": "other", "agent": "research"}', calling(("watchlist", {})), DONE)

    with fresh_servers(**same) as settings, running_instance(portal, settings) as cortex:
        answer = cortex.client.ask("anything I should know before breakfast?")

    assert (answer.agent, answer.text) == ("research", "watchlist gave nothing: The watchlists are empty.")


async def test_an_mcp_server_is_reached_over_http_too():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Server("office", ServerTerms(url=f"http://127.0.0.1:{port}/mcp", read_only=["inbox"]))
    with pytest.raises(Refusal, match="no usable reply"):
        await server.tools()

    process = await asyncio.create_subprocess_exec(sys.executable, office.__file__, str(port))
    try:
        while process.returncode is None:
            with suppress(Refusal):
                tools = await server.tools()
                break
    finally:
        process.kill()
        await process.wait()

    assert {each.name: type(each).__name__ for each in tools} == {"office.inbox": "Tool", "office.archive": "Action"}


def test_dividend_dates_and_headlines_need_no_stored_prices(world):
    world.yahoo.news["AAPL"] = [(f"{DAYS[-1]}T15:00:00Z", "Apple opens a shop")]

    assert world.client.ask("/rules /research when does NVDA go ex-dividend?").text.startswith(f"{EX_DATE}: NVIDIA")
    assert [source.title for source in world.client.ask("/rules any news on AAPL?").sources] == ["Apple opens a shop"]


def test_an_argument_that_json_cannot_hold_and_a_model_that_dies_halfway_still_give_an_answer(world):
    world.gemini.will_say(
        calling(("holdings", {}), ("analysis", {"symbol": float("inf")})), error(500, "INTERNAL", "down")
    )

    answer = world.client.ask(QUESTION)

    assert (answer.status, "may be incomplete" in answer.text) == ("answered", True)


def test_a_schema_that_cannot_be_read_is_a_refusal():
    odd = Tool(name="odd", description="", arguments={"properties": {"a": {"pattern": r"\p{L}"}}}, run=None)

    with pytest.raises(Refusal, match="own schema"):
        parse_arguments(odd, {"a": "x"})
