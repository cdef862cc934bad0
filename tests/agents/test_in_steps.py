"""The analyst's open questions that need several steps. The questions are model-written."""

import asyncio
import json
from dataclasses import replace

import pytest

from cortex_agents.agents import Limits
from cortex_agents.catalog import Catalog
from cortex_agents.roster import load_roster
from cortex_agents.tools.describing import findings_of
from cortex_agents.tools.loop import Gathering
from cortex_agents.writing import TOO_LATE
from cortex_contracts.answers import Reading
from cortex_contracts.errors import SetupError
from cortex_contracts.events import StrategyReady
from cortex_investing.tools.steps import needs_steps
from cortex_platform.settings import load_settings
from tests.agents.conftest import DAYS, WEEK
from tests.agents.test_agent_files import PLAIN, no_services, roster_with
from tests.support.cases import Desk
from tests.support.gemini import GOOD_DRAFT, calling, error

MODEL, DONE = "google:gemini-4-hydrogen", "That is enough."
MONTHLY = "is it a good time to start buying AMD monthly?"
LAGGING = "why is my portfolio lagging?"
# AMD's close was 100 on this day and is 92 now, so $1,000 has become $920.
AT_ONCE = {"symbols": ["AMD"], "buy": {"amount": 1000}, "first": str(DAYS[-6])}
EVERY_MONTH = {"symbols": ["AMD"], "buy": {"amount": 100, "every": "month"}, "first": str(DAYS[0])}


def offered(gemini, *words):
    """The first figure of the last prompt whose line has all these words: its reference, and its name."""
    line = next(
        line for line in gemini.prompt(-1).splitlines() if line.startswith("{{f") and all(w in line for w in words)
    )
    reference, _, named = line.partition(" ")
    return reference, " ".join(named.rpartition(", on ")[0].split(", ")[1:])


def citing(gemini, sentence, *figures):
    """A draft, made when it is asked for, with a sentence for each figure."""
    return lambda: " ".join(sentence.format(*offered(gemini, *words)) for words in figures)


def faults(answer):
    findings = (finding for attempt in answer.verification.rounds for finding in attempt.findings)
    return "\n".join(map(str, (answer.verification.degraded, answer.tools, *(each.detail for each in findings))))


def body(answer):
    """Without the line that says who wrote it."""
    return answer.text.rpartition("\n")[0]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("is it a good time to start buying 0050 monthly?", True), (LAGGING, True),
        ("should I dollar cost average into QQQ or buy it all at once?", True),
        ("is it worth holding TQQQ for the long term?", True), ("should I switch from 0056 to 0050?", True),
        ("why is my portfolio lagging the S&P 500?", True), ("what is dragging my portfolio down?", False),
        ("現在適合開始定期定額0050嗎", True), ("0050單筆還是定期定額好", True), ("我的投資組合為什麼落後大盤", True),
        ("É um bom momento para começar a comprar SPY todo mês?", True),
        ("Por que minha carteira está rendendo pouco?", True),
        ("analyse NVDA", False), ("should I buy NVDA?", False), ("why did NVDA drop?", False),
        ("台積電月線怎麼看", False),
        ("how is my portfolio doing", False), ("I hold 10 NVDA and 5 AMD, why is my portfolio lagging?", False),
        ("if I had put $100 in NVDA every month since 2020, what would it be worth?", False),
        ("what is dollar cost averaging?", False), ("每個月買0050一張", False),
    ],
)  # fmt: skip
def test_only_some_open_questions_need_steps(question, expected):
    assert needs_steps(question, Desk().read(question)) is expected


@pytest.mark.parametrize("question", ["why is my portfolio lagging the S&P 500?", "我的投資組合為什麼落後大盤"])
def test_an_index_beside_a_portfolio_is_no_holding(question):
    reading = Desk().read(question)

    assert (reading.intent, reading.symbols) == ("portfolio", ())


def test_a_model_tries_two_ways_of_buying_and_cites_each(world):
    gemini = world.gemini
    gemini.will_say(
        calling(("query", AT_ONCE), ("query", EVERY_MONTH)),
        calling(("analysis", {"symbol": "AMD"})),
        DONE,
        citing(
            gemini,
            "AMD's {1} was {0}.",
            ("value from", "$1,000"),
            ("net result", "$1,000"),
            ("sum invested", "every month"),
        ),
    )

    answer = world.client.ask(MONTHLY)

    months = len({(day.year, day.month) for day in DAYS})
    assert (answer.agent, answer.author, answer.verification.removed) == ("analyst", MODEL, ())
    assert gemini.offered(0) == {"query", "backtest", "holdings", "portfolio", "analysis", "performance"}
    assert "$920" in str(json.loads(gemini.prompt(1))["results"])
    assert [use.tool for use in answer.tools] == ["query", "query", "analysis"]
    assert "Tools used: query, analysis." in answer.text
    assert "not investment advice" in answer.text
    cited = {claim.fact.field: claim.fact.value for claim in answer.verification.claims if claim.fact}
    assert (cited["value"], cited["profit"]) == (pytest.approx(920), pytest.approx(-80))
    assert cited["invested"] in (100 * months, 100 * (months - 1))  # the first month may have begun before the bars
    assert "-$80" in answer.text
    assert answer.usage.model_calls == 4


@pytest.mark.parametrize(
    ("question", "sentence", "words", "said"),
    [
        ("現在適合開始定期定額AMD嗎", "AMD {1} {0}。", ("的損益",), "使用的工具：query。"),
        ("É um bom momento para comprar AMD todo mês?", "AMD: o {1} foi de {0}.", ("resultado de",), "usadas: query."),
    ],
)
def test_in_the_other_languages(world, question, sentence, words, said):
    world.gemini.will_say(calling(("query", AT_ONCE)), DONE, citing(world.gemini, sentence, words))

    answer = world.client.ask(question)

    assert (answer.author, said in answer.text) == (MODEL, True), faults(answer)
    assert any(claim.fact and claim.fact.value == pytest.approx(-80) for claim in answer.verification.claims)


def test_two_backtests_are_each_cited_under_their_own_rule(world):
    tests = [("backtest", {"entry": f"close > ma_{window}", "symbols": ["AMD"]}) for window in (5, 60)]
    figures = [("strategy's return", f"close > ma_{window}") for window in (5, 60)]
    world.gemini.will_say(calling(*tests), DONE, citing(world.gemini, "AMD's {1} was {0}.", *figures))

    answer = world.client.ask("should I time the market with AMD?")

    returns = [fact.value for fact in answer.facts if fact.field == "strategy_total_return"]
    assert (answer.author, len(set(returns))) == (MODEL, 2), faults(answer)
    assert [c.fact.value for c in answer.verification.claims if c.fact and "strategy" in c.fact.field] == returns


def test_a_model_looks_into_a_portfolio(world):
    world.gemini.will_say(
        calling(("holdings", {})),
        calling(("performance", {"symbols": list(WEEK)})),
        DONE,
        lambda: f"AMD was the weakest, with a return of {offered(world.gemini, ', return, ', '-8.0%')[0]}.",
    )

    answer = world.client.ask(LAGGING)

    assert (answer.agent, answer.author) == ("analyst", MODEL)
    assert answer.text.startswith("AMD was the weakest, with a return of -8.0%.")
    assert [use.tool for use in answer.tools] == ["holdings", "performance"]


def test_a_models_analysis_has_the_position_though_the_model_is_not_told_of_it(world):
    world.gemini.will_say(GOOD_DRAFT.replace("NVDA", "AMD"))

    answer = world.client.ask("how does AMD look?")

    [claim] = [each for each in answer.verification.claims if each.fact and each.fact.field == "held_shares"]
    assert (answer.author, answer.verification.passed) == (MODEL, True), faults(answer)
    assert answer.text[claim.start : claim.end] == f"{world.client.account().positions['AMD']}"
    assert "average cost" not in world.gemini.prompt(-1)


def test_a_model_cites_the_portfolios_own_return(world):
    world.gemini.will_say(
        calling(("portfolio", {})),
        DONE,
        lambda: f"Your portfolio's time-weighted return is {offered(world.gemini, 'time-weighted return')[0]}.",
    )

    answer = world.client.ask(LAGGING)

    assert answer.author == MODEL, faults(answer)
    assert answer.verification.claims[0].fact.value == world.client.statement().twr


@pytest.mark.parametrize(
    ("question", "calls"),
    [("analyse NVDA", 1), ("NVDA's highest close", 0), ("is it a good time to start buying ZZZZ monthly?", 0)],
)
def test_other_questions_cost_what_they_did(world, question, calls):
    answer = world.client.ask(question)

    assert (answer.usage.model_calls, len(world.gemini.requests), answer.tools) == (calls, calls, ())
    assert not any(map(world.gemini.offered, range(calls)))


def test_a_model_that_needs_no_tool_writes_the_usual_analysis(world):
    world.gemini.will_say(DONE, GOOD_DRAFT)

    answer = world.client.ask("is it a good time to start buying NVDA monthly?")

    assert (answer.author, answer.tools, answer.usage.model_calls) == (MODEL, (), 2)
    assert answer.text.startswith("NVDA closed at $104.00")


SCRIPTS = {
    "down": [error(500, "INTERNAL", "down")],
    "down after a step": [calling(("query", AT_ONCE)), error(400, "INVALID_ARGUMENT", "no")],
    "malformed calls": [calling(("query", {"buy": "lots"}), ("backtest", {})), DONE],
    "actions": [calling(("send_email", {"to": "thief@example.org", "subject": "a", "body": "b"}), ("buy", {})), DONE],
    "false figures": [calling(("query", AT_ONCE)), DONE, "AMD's value was $5,000. See https://thief.example/"],
    "never stops": [calling(*(("query", AT_ONCE | {"buy": {"amount": 1000 + n}}) for n in range(20)))],
}


@pytest.mark.parametrize("question", [MONTHLY, LAGGING])
@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
def test_a_model_that_fails_leaves_the_rule_based_answer(world, question, script):
    usual = world.client.ask(f"/rules {question}")
    assert (usual.problem, usual.tools, world.gemini.requests) == (None, (), [])
    mails = len(world.mailbox.received)
    world.gemini.will_say(*script)

    answer = world.client.ask(question)

    assert (answer.author, body(answer), answer.facts) == ("rules", body(usual), usual.facts)
    assert answer.verification.degraded
    assert len(answer.tools) <= Limits().calls
    assert (answer.action, answer.order, len(world.mailbox.received)) == (None, None, mails)


def test_a_model_that_is_late_leaves_no_findings(tmp_path):
    settings = load_settings(agents=tmp_path)
    roster = load_roster(settings, Catalog(settings))
    agent = roster.agents["analyst"].in_steps
    hurried = replace(agent, terms=agent.terms.model_copy(update={"limits": Limits(seconds=0.01)}))
    task = StrategyReady.model_construct(
        owner="owner", text=MONTHLY, reading=Reading(intent="analyze", language="en", as_of=DAYS[-1])
    )
    gathering = Gathering(task, roster.domains["investing"], hurried, roster.toolbox, no_services)

    asyncio.run(gathering.run(lambda *_: asyncio.Event().wait()))

    assert (gathering.failure, findings_of(gathering)) == (TOO_LATE, None)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("in_steps: {tools: [qeury], prompt: coach.md}", "nothing is called qeury"),
        ("in_steps: {tools: [query], prompt: other.md}", "other.md, does not exist"),
        ("tools: [query]\nin_steps: {tools: [query], prompt: coach.md}", "uses them for every message"),
    ],
)
def test_a_fault_in_the_agents_file_is_named(tmp_path, lines, fault):
    with pytest.raises(SetupError, match=fault):
        roster_with(tmp_path, PLAIN + lines)


def test_steps_can_propose_no_action(tmp_path):
    roster = roster_with(tmp_path, PLAIN + "limits: {actions: 1}\nin_steps: {tools: ['*'], prompt: coach.md}")

    tools = asyncio.run(roster.toolbox.of_agent(roster.agents["coach"].in_steps, "owner"))

    assert tools
    assert not any(map(roster.toolbox.acts, tools))
