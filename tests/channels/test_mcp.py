import datetime as dt

import pytest

from cortex_client import Client
from cortex_contracts.backtests import Backtest
from tests.support.assistant import assistant_of


@pytest.fixture(scope="module")
def key(connected):
    return connected.cortex.client.issue_key("assisted", ["read", "ask", "trade"]).key


@pytest.fixture(scope="module")
def assistant(connected, portal, key):
    with portal.wrap_async_context_manager(assistant_of(connected.cortex.url, key)) as client:
        yield client


@pytest.fixture
def call(assistant, portal):
    def call(tool, **arguments):
        result = portal.call(assistant.call_tool, tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return call


def test_there_are_eleven_tools_and_those_that_change_nothing_say_so(assistant, portal):
    tools = portal.call(assistant.list_tools).tools

    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == {
        "ask": False, "check": True, "indicators": True, "screen": True, "backtest": True, "propose_order": False,
        "query": True, "portfolios": True, "statement": True, "entries": True, "add_entries": False,
    }  # fmt: skip
    assert all(tool.description and tool.output_schema for tool in tools)


def test_indicators_and_check_agree(call):
    rows = call("indicators", symbol="nvda", as_of="2024-06-02", days=3, columns=["rsi_14"])["rows"]
    assert [row["date"] for row in rows] == ["2024-05-29", "2024-05-30", "2024-05-31"]

    def verdict(rsi):
        return call("check", text=f"RSI is {rsi:.1f}.", symbol="NVDA", as_of="2024-06-02")["verdict"]

    assert [verdict(rows[-1]["rsi_14"] + error) for error in (0, 5)] == ["supported", "contradicted"]
    assert len(call("indicators", symbol="NVDA")["rows"][0]) == 68


def test_screens_and_backtests_are_those_of_the_api(connected, call):
    found = call("screen", rule="close > 1", market="TW")
    tested = call("backtest", entry="close > ma_20", symbols=["NVDA"], start="2023-06-01", stop_loss=5)

    own = connected.cortex.client.backtest(
        Backtest(entry="close > ma_20", symbols=["NVDA"], start=dt.date(2023, 6, 1), stop_loss=5)
    )
    assert {match["symbol"] for match in found["matches"]} == {"2330.TW", "6531.TW", "4763.TW"}
    assert (tested["strategy"], tested["trade_count"]) == (own.strategy.model_dump(), own.trade_count)
    assert "Sell: `not (close > ma_20)`, or at a loss of 5%." in tested["text"]
    assert (tested["exit"], tested["stop_loss"], tested["slippage"]) == ("not (close > ma_20)", 5, 0.05)


def test_a_trade_is_recorded_once_and_then_valued_and_screened(call):
    bought = {"date": "2024-03-01", "kind": "buy", "symbol": "NVDA", "shares": "10", "price": "100.5", "fee": 1}
    added = [call("add_entries", portfolio="長期", activities=[bought], idempotency_key="once") for _ in range(2)]
    refusal = call("add_entries", portfolio="長期", activities=[bought | {"price": None}])

    statement, listed = call("statement"), call("entries", portfolio="長期", symbol="nvda")
    assert added[0] == added[1] == {"entry_ids": [entry["entry_id"] for entry in listed["entries"]]}
    assert "needs a price or an amount" in refusal
    assert [(each["symbol"], each["shares"], each["cost"]) for each in statement["positions"]] == [("NVDA", 10, 1006)]
    assert (statement["curve"], call("portfolios")["portfolios"][0]["name"]) == ([], "長期")
    assert [match["symbol"] for match in call("screen", rule="close > 1", portfolio="*")["matches"]] == ["NVDA"]


def test_a_query_repeats_an_answers_table_and_a_long_one_is_cut(call):
    answer = call("ask", text="worst day for NVDA in 2023")
    long = call("query", request={"symbols": ["NVDA", "2330"], "show": ["close"], "by": "bar"})

    [row] = call("query", request=answer["request"])["rows"]
    assert row["lowest(change_pct)"] == answer["result"]["rows"][0]["lowest(change_pct)"] < 0
    assert (long["total"], len(long["rows"])) == (800, 2500 // len(long["columns"]))


def test_an_order_is_proposed_once_and_only_a_person_can_confirm_it(connected, call, key):
    first, again = (call("propose_order", symbol="tqqq", side="buy", qty=3, idempotency_key="k") for _ in range(2))
    call("ask", text="yes, confirm the order")

    with Client(connected.cortex.url, key) as person:
        [order] = person.orders()
        assert (first["request_id"], again["request_id"], order.result.status) == (*[order.request_id] * 2, "proposed")
        assert f"cortex orders confirm {order.request_id[:8]}" in first["text"]
        assert person.confirm_order(order).result.filled_qty == 3


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("indicators", {"symbol": "AMD"}, "No prices are stored for AMD"),
        ("indicators", {"symbol": "NVDA", "columns": ["pe"]}, "no column 'pe'"),
        ("indicators", {"symbol": "NVDA", "days": 250}, "name the columns"),
        ("screen", {"rule": "rsi_14 <"}, "rule"),
        ("query", {"request": {"show": ["return"], "period": {"first": {}}}}, "period.first.day: Field required"),
        ("propose_order", {"symbol": "TQQQ", "side": "buy", "qty": 0}, "qty"),
        ("ask", {"text": " "}, "it is empty"),
    ],
)
def test_a_refusal_reaches_the_assistant_with_its_reason(call, tool, arguments, reason):
    assert reason in call(tool, **arguments)
