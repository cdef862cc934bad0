"""Short answers from made-up results. `test_writing.yaml` has the first two paragraphs of each, in three languages."""

import datetime as dt
from pathlib import Path

import pytest
import yaml

from cortex_contracts.errors import Refusal
from cortex_contracts.selects import Absence, Invest, Select
from cortex_investing.writing import answer_request, decline_unavailable, decline_unread, write_answer
from cortex_text.tables import blocks_of
from cortex_text.wording import LANGUAGES
from tests.support.results import TODAY, result_of, row_of

YEAR = {"first": "2024-01-01", "last": "2024-12-31", "kind": "year"}
NOW = {"first": "2015-01-05", "last": "2025-05-20"}
WORST_DAY = {"day": "lowest(change_pct).day", "period": YEAR}
GOLDEN_CROSS = "crosses_above(ma_50, ma_200)"


def cells(expression, value, **details):
    return {expression: value, **{f"{expression}.{name}": cell for name, cell in details.items()}}


def one(expression, value, *, symbol="AAPL", asked=None, row=None, told=None, **details):
    """A question about one stock, in 2024 unless `asked` says otherwise."""
    select = Select(**{"symbols": [symbol], "show": [expression], "period": YEAR, **(asked or {})})
    return select, result_of(row_of(symbol, **(row or {}), **cells(expression, value, **details)), **(told or {}))


def a_return(percent, start=200.0, **more):
    ends = {"from_day": "2023-12-29", "to_day": "2024-12-31", "from_close": start}
    return {**ends, "to_close": start * (1 + percent / 100), "change": start * percent / 100, **more}


def ranking(expression, values, **asked):
    select = Select(**{"symbols": sorted(values), "show": [expression], "period": YEAR, "rank": {}, **asked})
    return select, result_of(*(row_of(symbol, **{expression: value}) for symbol, value in values.items()))


def investment(symbol, buy, first, last, valued_on="2025-05-20", **figures):
    invest = Invest(symbols=[symbol], buy=buy, period={"first": first})
    profit = figures["value"] - figures["invested"]
    worked_out = {"profit": profit, "profit_pct": 100 * profit / figures["invested"], "purchases": 1}
    prices = {"average_price": figures["invested"] / figures["shares"], "close": figures["value"] / figures["shares"]}
    return invest, result_of(row_of(symbol, first, last, valued_on=valued_on, **worked_out | prices | figures))


def absent(cause, day=None, period=YEAR, symbol="AAPL"):
    select = Select(symbols=[symbol], show=["close"], period=period)
    return select, result_of(absences=[Absence(symbol=symbol, cause=cause, day=day)])


CASES = {
    "close": one("close", 1085.0, symbol="2330.TW", asked={"period": {}}, row=NOW, day="2025-05-20"),
    "older close": one("close", 0.1234, asked={"period": {}}, row={"last": "2025-05-16"}, day="2025-05-16"),
    "index": one("close", 21526.03, symbol="^TWII", day="2024-12-31"),
    "volume": one("volume", 39743164, symbol="2330.TW", asked={"bars": "month"}, day="2024-12-31"),
    "unfinished week": one("rsi_14", 74.83, asked={"bars": "week", "period": {}}, row=NOW, day="2025-05-20"),
    "move of a day": one("change_pct", -2.0, row={"change": -4.0, "close": 196.0}, day="2024-12-31"),
    "return": one("return", 25.0, **a_return(25.0, with_dividends=26.5)),
    "fall": one("return", -3.2, told={"dividend_adjusted": ["AAPL"]}, **a_return(-3.2)),
    "after an event": one(
        "return",
        5.0,
        asked={"period": {"first": WORST_DAY, "sessions": 30, "kind": "between"}},
        **a_return(5.0, from_day="2024-11-15"),
    ),
    "on an event": one(
        "volume",
        189076900,
        asked={"period": {"first": WORST_DAY, "kind": "day"}},
        row={"first": "2024-08-05", "last": "2024-08-05"},
        day="2024-08-05",
    ),
    "highest": one("highest(high)", 260.1, day="2024-12-26"),
    "worst day": one("lowest(change_pct)", -4.82, day="2024-08-05"),
    "best month": one("highest(change_pct)", 13.02, asked={"bars": "month"}, day="2024-05-31"),
    "a best week that fell": one("highest(change_pct)", -0.5, asked={"bars": "week"}, day="2024-06-14"),
    "average": one(
        "mean(close)",
        207.214,
        asked={"period": {"first": "2025-02-21", "last": "2025-05-20", "kind": "trailing"}},
        row={"first": "2025-02-21", "last": "2025-05-20"},
        count=62,
    ),
    "season": one("mean(change_pct)", 0.043, asked={"days_where": "weekday == 1"}, count=48),
    "up days": one("count(change_pct > 0)", 129, of=242, share=53.3058),
    "share of Fridays": one("share(change_pct > 0)", 62.745, asked={"days_where": "weekday == 5"}, count=32, of=51),
    "two conditions": one("count(rsi_14 < 30 and not close >= ma_200)", 3, of=250, share=1.2),
    "no such day": one("count(change_pct <= -10)", 0, of=252, share=0.0),
    "golden cross": one(f"last_day({GOLDEN_CROSS})", "2024-06-13", asked={"period": {}}, row=NOW, close=214.24),
    "never": one("first_day(close > 500)", None, close=None),
    "afterwards": one("mean(forward(60))", 2.89, asked={"days_where": GOLDEN_CROSS, "period": {}}, row=NOW, count=14),
    "nothing to average": one(
        "mean(forward(5))",
        None,
        asked={"days_where": "change_pct > 50"},
        told={"absences": [Absence(symbol="AAPL", cause="no_event")]},
        count=0,
    ),
    "streak": one("longest_run(change_pct < 0)", 7, first_day="2024-03-01", last_day="2024-03-11"),
    "current run": one("current_run(close > ma_20)", 8, first_day="2024-12-19", last_day="2024-12-31"),
    "drawdown": one(
        "drawdown",
        -15.0,
        peak="2024-01-23",
        peak_close=200.0,
        trough="2024-04-19",
        trough_close=170.0,
        recovered="2024-06-05",
    ),
    "below the record": one(
        "pct_from(close, record_close)",
        -20.0,
        asked={"period": {}},
        row={**NOW, "close": 200.0, "record_close": 250.0, **cells("highest(close)", 250.0, day="2024-12-26")},
        day="2025-05-20",
    ),
    "arithmetic": one("highest(high) - lowest(low)", 96.0, row={"highest(high)": 260.0, "lowest(low)": 164.0}),
    "yes or no": one("close > ma_200", 0, row={"close": 190.0, "ma_200": 200.0}, day="2024-12-31"),
    "correlation": one('correlation("MSFT")', 0.4712, count=252),
    "two figures": one(
        "first(open)",
        187.15,
        asked={"show": ["first(open)", "volatility"]},
        row={"volatility": 22.67},
        day="2024-01-02",
    ),
    "ranking": ranking("return", {"NVDA": 171.25, "SPY": 24.89, "2317.TW": -3.0}),
    "deepest of two": ranking("drawdown", {"MSFT": -35.5, "AAPL": -30.25}, rank={"ascending": True}),
    "tie": ranking("volatility", {"AAPL": 20.0, "MSFT": 20.0, "SPY": 12.5}),
    "side by side": ranking("return", {"AAPL": -1.0, "MSFT": 12.0}, rank=None),
    "matches": ranking("return", {"NVDA": 171.25}, symbols=[], market="US", stocks_where="return > 100"),
    "best year": (
        Select(
            symbols=["SPY"], show=["return"], by="year", rank={}, period={"first": "2023-01-01", "last": "2024-12-31"}
        ),
        result_of(
            row_of("SPY", "2023-01-03", "2023-12-29", year=2023, **{"return": 26.18}),
            row_of("SPY", year=2024, **{"return": 24.89}),
        ),
    ),
    "lump sum": investment(
        "NVDA", {"amount": 5000}, "2023-01-03", "2023-01-03", invested=5000, shares=350, value=47000
    ),
    "loss after a split": investment(
        "TSLA", {"shares": 10}, "2021-11-01", "2021-11-01", invested=12000, shares=30, value=10200
    ),
    "monthly": investment(
        "0050.TW",
        {"amount": 10000, "every": "month"},
        "2024-01-02",
        "2024-12-02",
        purchases=12,
        invested=120000,
        shares=700,
        value=126000,
        dividends=2100,
        value_with_dividends=128100,
    ),
    "cost": investment(
        "2330.TW", {"shares": 1000}, "2025-05-20", "2025-05-20", invested=978000, shares=1000, value=978000
    ),
    "starts late": one(
        "highest(close)",
        259.02,
        row={"first": "2024-03-21"},
        told={"absences": [Absence(symbol="AAPL", cause="starts_late", day="2024-03-21")]},
        day="2024-12-26",
    ),
    "no session": absent("no_session", "2024-07-03", {"first": "2024-07-04", "kind": "day"}),
    "before history": absent("before_history", "2025-01-02"),
    "no prices": absent("no_prices"),
}
PROBLEMS = dict.fromkeys(("starts late", "no session", "before history", "no prices"), "no_data")
GOLDEN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


def reply_to(case, language="en"):
    return write_answer(*(CASES[case] if isinstance(case, str) else case), language, TODAY)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("case", CASES)
def test_each_shape_reads_naturally(case, language):
    reply = reply_to(case, language)

    assert reply.text.split("\n\n")[:2] == GOLDEN[case][language]
    assert reply.problem == PROBLEMS.get(case)


@pytest.mark.parametrize(
    ("case", "details"),
    [
        ("worst day", {"day": "2024-08-05", "first_day": "2024-01-02", "last_day": "2024-12-31"}),
        ("best month", {"day": "2024-05-31", "first_day": "2024-05-01", "last_day": "2024-05-31"}),
        ("streak", {"day": "2024-03-11", "first_day": "2024-03-01", "last_day": "2024-03-11"}),
        ("drawdown", {"day": "2024-04-19", "first_day": "2024-01-23", "last_day": "2024-04-19"}),
        ("ranking", {"first_day": "2024-01-02", "last_day": "2024-12-31", "winner": "NVDA"}),
        ("best year", {"first_day": "2023-01-01", "last_day": "2023-12-31", "winner": "SPY"}),
    ],
)
def test_the_reply_keeps_what_a_follow_up_may_point_to(case, details):
    assert reply_to(case).details == details


def test_a_fall_written_with_a_verb_keeps_its_sign_in_its_fact():
    [claim] = reply_to("worst day").claims

    assert (claim.text, claim.verdict) == ("4.82%", "supported")
    assert (claim.fact.subject, claim.fact.date, claim.fact.value) == ("AAPL", dt.date(2024, 8, 5), -4.82)


def test_a_day_that_was_no_session_offers_the_one_before():
    assert reply_to("no session").suggestions == ("AAPL close on July 3, 2024",)


def test_a_figure_that_is_missing_without_a_reason_is_still_a_problem():
    assert reply_to(one("volatility", None)).problem == "no_data"


def test_a_recovery_that_cannot_be_told_is_not_denied_and_is_a_problem_only_if_it_was_asked_for():
    select, result = CASES["drawdown"]
    lack = Absence(symbol="AAPL", cause="break", day="2024-05-02", column="drawdown.recovered")
    row = {**result.rows[0], "drawdown.recovered": None}
    asking = select.model_copy(update={"show": ("drawdown.recovered", "drawdown")})

    never, untold = (reply_to((select, result_of(row, absences=lacks))) for lacks in ([], [lack]))

    lead = untold.text.split("\n\n")[0]
    assert untold.problem is None
    assert never.text.split("\n\n")[0].startswith(lead + " ")  # which goes on to say that it has not recovered
    assert reply_to((asking, result_of(row, absences=[lack]))).problem == "no_data"


def test_a_close_level_with_the_peak_is_told_apart_from_the_first_above_it():
    select, result = CASES["drawdown"]
    row = {**result.rows[0], "drawdown.surpassed": "2024-06-07"}

    lead = reply_to((select, result_of(row))).text.partition("\n\n")[0]

    assert lead.endswith("It closed level with that peak on June 5, 2024. It first closed above it on June 7, 2024.")


def test_the_days_to_a_recovery_that_has_not_come_are_told_by_the_drawdown():
    row = {**CASES["drawdown"][1].rows[0], "drawdown.recovered": None, "drawdown.recovered - drawdown.trough": None}
    select = Select(symbols=["AAPL"], show=["drawdown.recovered - drawdown.trough"], period=YEAR)

    reply = reply_to((select, result_of(row)))

    assert reply.problem is None
    assert reply.text.partition("\n\n")[0].endswith("It has not regained that peak.")


def test_a_stock_that_lacks_the_figure_is_named_first_and_left_out_of_the_ranking():
    select, result = ranking("volatility", {"AAPL": 20.0, "MSFT": None})

    reply = reply_to((select, result_of(*result.rows, absences=[Absence(symbol="MSFT", cause="too_short")])))

    assert reply.problem == "no_data"
    assert reply.text.startswith("There are too few bars of Microsoft (MSFT) for the annualised volatility.")
    assert "Apple (AAPL) had the highest annualised volatility in 2024: 20.00%." in reply.text
    assert "Next came" not in reply.text


def test_a_long_ranking_is_cut_in_the_lead_and_in_the_table_but_not_in_the_result():
    reply = reply_to(ranking("return", {f"{1100 + n}.TW": 50.0 - n for n in range(40)}))

    [table] = [block.rows for block in blocks_of(reply.text) if block.rows]
    assert reply.text.partition("\n\n")[0].endswith("The table has the rest.")
    assert (table[0], table[-1][1], len(reply.result.rows)) == (["Stock", "Return"], "+31.00%", 40)
    assert "the first 20 of 40 rows" in reply.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_stays_text(language):
    name = "de a 台灣50 | {x} \\ *KY*"
    select, result = ranking("return", {"ZZZA": 2.0, "ZZZB": 1.0})

    reply = reply_to((select, result_of({**result.rows[0], "name": name + "\n\ue000"}, result.rows[1])), language)

    prose, table = blocks_of(reply.text)
    assert name in prose.text
    assert table.rows[1][0].startswith(name)


async def test_the_engine_is_also_asked_for_what_the_sentence_needs():
    select, result = CASES["below the record"]
    asked = []

    async def ask(query):
        asked.append(query.request.show)
        return result

    reply = await answer_request(select.model_copy(update={"known_by": TODAY}), "en", ask)

    assert asked == [("pct_from(close, record_close)", "close", "record_close", "highest(close)")]
    assert reply.text.split("\n\n") == GOLDEN["below the record"]["en"]
    assert "close" not in reply.result.rows[0]


async def test_a_refusal_is_a_reply_unless_it_is_worth_trying_again():
    def refusing(code):
        async def ask(_):
            raise Refusal(code, "Choose fewer stocks.")

        return ask

    reply = await answer_request(CASES["close"][0], "en", refusing("too_large"))

    assert (reply.text, reply.problem) == ("I cannot answer that. Choose fewer stocks.", "invalid_request")
    with pytest.raises(Refusal):
        await answer_request(CASES["close"][0], "en", refusing("unavailable"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_unread_words_are_quoted_as_they_were_typed(language):
    reply = decline_unread(["de a {x}", "盤後2點", "z" * 500], ["AAPL close"], language)

    assert (reply.problem, reply.suggestions) == ("unread_words", ("AAPL close",))
    assert "de a {x}" in reply.text
    assert "盤後2點" in reply.text
    assert len(reply.text) < 400


def test_what_cortex_does_not_have_is_named():
    reply = decline_unavailable("extended_hours", [], "en")

    assert reply.problem == "unavailable"
    assert reply.text == "I have no pre-market or after-hours prices, only those of the regular session."
