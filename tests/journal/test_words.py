"""The journal in words, from a message to its entry or its figures."""

import datetime as dt
import uuid
from contextlib import suppress
from decimal import Decimal

import pytest

from cortex_client import Client
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity, Targets
from cortex_contracts.statements import StatementTerms
from tests.journal.test_api import DAYS, EX_DATE, load
from tests.support.instance import running_instance

LAST = DAYS[-1]  # Friday 2024-06-28
JOURNAL = [
    {"date": "2024-01-02", "kind": "buy", "symbol": "2330", "shares": 1000, "price": 600, "fee": 855},
    {"date": "2024-01-02", "kind": "buy", "symbol": "NVDA", "shares": 10, "price": 100},
    {"date": "2024-02-01", "kind": "buy", "symbol": "NVDA", "shares": 10, "price": 130},
    {"date": "2024-03-01", "kind": "buy", "symbol": "AAPL", "shares": 10, "price": 200},
    {"date": "2024-04-01", "kind": "sell", "symbol": "NVDA", "shares": 4, "price": 190},
    {"date": "2024-05-16", "kind": "dividend", "symbol": "AAPL", "amount": 10, "tax": 3},
]


@pytest.fixture(scope="module")
def cortex(fresh_servers, portal):
    """NVDA rises by a dollar a day and 2330 by NT$1. AAPL falls from 200 to 185 in June."""
    with fresh_servers() as settings, running_instance(portal, settings) as instance:
        client = instance.client
        load(client, "NVDA", lambda day: 100 + (day - DAYS[0]).days)
        load(client, "AAPL", lambda day: 200 if day.month < 6 else 185)
        load(client, "2330", lambda day: 600 + (day - DAYS[0]).days, actions={EX_DATE: (1, 4)}, basis="raw")
        load(client, "0050", lambda day: 100 if day.month < 6 else 105)
        load(client, "TWD=X", lambda day: 30 if day.month < 4 else 32)
        yield instance


@pytest.fixture
def user(cortex):
    with Client(cortex.url, cortex.client.issue_key(uuid.uuid4().hex, ["read", "ask", "trade"]).key) as client:
        yield client


@pytest.fixture
def investor(user):
    user.add_activities("main", [Activity(**each) for each in JOURNAL])
    return user


def say(user, text, conversation="c"):
    answer = user.ask(text, as_of=LAST, conversation_id=conversation)
    assert answer.status == "answered"
    assert all(answer.text[c.start : c.end] == c.text and c.fact in answer.facts for c in answer.verification.claims)
    return answer


def fact(answer, subject, field):
    return next(each.value for each in answer.facts if (each.subject, each.field) == (subject, field))


def entries(user, name="main"):
    return [each.activity for each in user.entries(name).entries]


def test_a_trade_is_added_once_however_often_it_is_confirmed_and_is_no_order(user):
    answer = say(user, "昨天買了2張台積電 778")

    assert (answer.order, answer.action.status, user.portfolios()) == (None, "proposed", ())
    assert all(words in answer.text for words in ("2,000 股", "1,556,000 元", "不會記錄手續費"))
    assert say(user, "確認").action == answer.action
    assert [user.confirm_action(answer.action).status for _ in range(2)] == ["done", "done"]
    [entry] = entries(user)
    assert (entry.date, entry.kind, entry.symbol) == (dt.date(2024, 6, 27), "buy", "2330.TW")
    assert (entry.shares, entry.price, entry.fee) == (2000, 778, 0)
    assert (user.orders(), user.account().positions) == ((), {})
    assert say(user, "手續費 20").action is None


def test_what_is_missing_is_asked_for_until_there_is_an_entry(investor):
    investor.add_activities("Roth IRA", [Activity(**JOURNAL[1])])

    asked = [say(investor, text) for text in ("sold half my NVDA", "275", "yesterday")]
    first, second = say(investor, "roth ira"), say(investor, "fee 1.50")
    investor.confirm_action(second.action)

    assert [(each.problem, each.action) for each in asked] == [("unclear_request", None)] * 3
    assert set(asked[-1].suggestions) == {"main", "Roth IRA"}
    assert first.action.request_id[:8] in second.text
    sale = entries(investor, "Roth IRA")[0]
    assert (sale.kind, sale.shares, sale.price, sale.fee) == ("sell", 5, 275, Decimal("1.5"))


def test_an_amendment_withdraws_the_proposal_that_it_amends(user):
    first, second, third = (say(user, text) for text in ("bought 10 AAPL at 186 yesterday", "fee 1.50", "no, 3 shares"))

    for withdrawn in (first, second):
        with suppress(Refusal):
            user.confirm_action(withdrawn.action)
    assert user.confirm_action(third.action).status == "done"
    assert [each.status for each in user.actions()] == ["done", "cancelled", "cancelled"]
    assert [(each.shares, each.fee) for each in entries(user)] == [(3, Decimal("1.5"))]
    late = say(user, "no, 4 shares")
    assert (late.action, "Portfolio page" in late.text, len(user.actions())) == (None, True, 3)


def test_the_time_weighted_return_is_annualised_from_a_year_on(user):
    user.add_activities("main", [Activity(**JOURNAL[1])])
    question = "my annualised time-weighted return"

    short = say(user, question)
    user.add_activities("main", [Activity(date="2022-06-30", kind="deposit", amount=1000, currency="USD")])
    long = say(user, question, "d")

    assert (fact(short, "portfolio", "twr"), "under a year" in short.text) == (178, True)
    assert fact(long, "portfolio", "twr_yearly") == pytest.approx(100 * (2.78**0.5 - 1))


def test_the_close_tells_a_total_from_a_price_or_else_the_user_does(user):
    def proposed(text):
        return say(user, text).action.arguments["activities"][0]

    assert proposed("bought 10 AAPL for $1,860 yesterday")["price"] == "186"
    assert proposed("bought 10 AAPL for 186 yesterday")["price"] == "186"
    assert say(user, "bought 10 AAPL for 600 yesterday").action is None
    assert proposed("in total")["price"] == "60"
    assert say(user, "depositei 1.000 ontem").action is None
    assert proposed("reais") == {"date": "2024-06-27", "kind": "deposit", "amount": "1000", "currency": "BRL"}


def test_no_agent_is_offered_the_action(user):
    assert not any("add_to_journal" in agent.tools for agent in user.agents())


def test_figures_are_those_of_the_statement(investor):
    terms = StatementTerms(as_of=LAST, start=dt.date(2024, 1, 1), benchmark="0050")
    statement = investor.statement("main", terms)

    against = say(investor, "How am I doing this year against 0050?")
    in_dollars = say(investor, "in dollars")
    dividends = say(investor, "今年領了多少股利")

    assert against.text.startswith("You are ahead of")
    assert [fact(against, "portfolio", each) for each in ("twr", "mwr_period")] == [statement.twr, statement.mwr_period]
    assert fact(against, "0050.TW", "benchmark_twr") == pytest.approx(5)
    assert fact(in_dollars, "portfolio", "value") == pytest.approx(statement.value / 32, abs=0.01)
    assert fact(dividends, "portfolio", "dividends") == 4000 + 10 * 32
    assert fact(dividends, "portfolio", "estimated_dividends") == 4000
    assert "估計值" in dividends.text
    assert say(investor, "which holding hurt most?", "d").text.startswith("Apple (AAPL)")
    assert fact(say(investor, "What price did I pay for my Nvidia shares", "e"), "NVDA", "average_cost") == 115
    assert fact(say(investor, "my realised gain on NVDA", "f"), "NVDA", "realised") == 4 * (190 - 115)
    assert fact(say(investor, "and with FIFO?", "f"), "NVDA", "realised") == 4 * (190 - 100)
    assert fact(say(investor, "how much did I make on NVDA yesterday?", "g"), "NVDA", "gain") == 16


def test_a_supposed_sale_has_the_usual_costs_and_changes_nothing(investor):
    answer = say(investor, "如果我賣掉一半的台積電")

    costs = 554 + 1167  # 0.1425% and 0.3% of 500 shares at 778
    assert fact(answer, "2330.TW", "supposed_costs") == costs
    assert fact(answer, "2330.TW", "supposed_realised") == pytest.approx(389_000 - costs - 600_855 / 2)
    assert (answer.action, answer.order, len(entries(investor))) == (None, None, len(JOURNAL))
    assert say(investor, "what if I sell 50 NVDA?").problem == "invalid_request"


def test_a_total_without_a_rate_is_explained_and_has_subtotals(investor):
    answer = say(investor, "quanto tenho em reais?")

    assert (answer.problem, answer.language) == ("no_data", "pt")
    assert "câmbio de BRL" in answer.text
    assert fact(answer, "USD", "subtotal_value") == 16 * 278 + 10 * 185


@pytest.mark.parametrize("language", ["en", "zh-TW", "pt"])
def test_every_figure_is_written_in_every_language(investor, language):
    investor.set_preferences(investor.preferences().model_copy(update={"language": language}))
    investor.add_activities("main", [Activity(date="2024-01-02", kind="deposit", amount=900_000, currency="TWD")])
    investor.set_targets("main", Targets(weights={"2330": 50, "NVDA": 50}))
    questions = [
        "how is my portfolio doing?", "am I up on my NVDA?", "my money-weighted return", "how much cash do I have?",
        "what do I own?", "how many NVDA shares do I have?", "how much have I put in?", "my unrealised gain",
        "my currency effect", "my dividends by month", "tax withheld on my dividends", "my expected dividends",
        "which stock paid me the most dividends?", "my fees", "my best and worst holding in percent",
        "which of my stocks are down?", "my largest position", "how much of my portfolio is NVDA?",
        "my allocation by sector and by currency", "how do I rebalance?", "when did I buy NVDA?",
        "how did my US stocks do in June?", "what if I buy 10 more NVDA?", "what if I sell everything?",
        "how risky is my portfolio?", "why is my portfolio lagging?", "my gain in the main portfolio today",
    ]  # fmt: skip

    for number, question in enumerate(questions):
        answer = say(investor, question, str(number))
        assert (answer.intent, answer.problem, answer.language) == ("portfolio", None, language), question
        assert answer.facts, question


def test_the_holdings_are_a_universe(investor):
    ranked = say(investor, "which of my holdings fell most in June?")
    screened = say(investor, "which of my stocks have a price above 200?", "d")
    say(investor, "alert me when any of my holdings falls below its 20-day average", "e")

    assert (ranked.result.rows[0]["symbol"], set(ranked.request.symbols)) == ("AAPL", {"2330.TW", "NVDA", "AAPL"})
    assert say(investor, "and in May?").request.symbols == ranked.request.symbols
    assert {each.subject for each in screened.facts} == {"screen", "2330.TW", "NVDA"}
    assert [each.terms.portfolio for each in investor.alerts()] == ["*"]


def test_the_agents_tools_use_the_journal(investor):
    answer = say(investor, "/research news on my holdings")

    assert {"2330.TW", "NVDA", "AAPL"} <= {each.subject for each in answer.facts}


def test_an_analysis_mentions_the_position_as_of_its_day(investor, cortex):
    now, then = say(investor, "how does NVDA look?"), investor.ask("how does NVDA look?", as_of=dt.date(2024, 1, 31))

    assert [fact(now, "NVDA", f"held_{each}") for each in ("shares", "average_cost")] == [16, 115]
    assert fact(now, "NVDA", "held_unrealised") == 16 * (278 - 115)
    assert (now.verification.passed, fact(then, "NVDA", "held_shares")) == (True, 10)
    assert "Your position" not in say(cortex.client, "how does NVDA look?").text


def test_without_a_journal_or_such_a_portfolio_no_figure_is_given(user):
    assert (say(user, "how am I doing?").problem, say(user, "我有幾張鴻海").facts) == ("unclear_request", ())
    user.add_activities("main", [Activity(**JOURNAL[1])])
    assert say(user, "how is my retirement portfolio doing?").problem == "no_data"
    assert say(user, "how much did I make in zlotys?").problem == "unread_words"
