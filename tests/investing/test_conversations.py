"""Questions that were once answered as if they were others, through the real services. Values come from the bars."""

import datetime as dt
import statistics
import uuid
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from cortex_client import Client
from cortex_contracts.answers import Preferences
from cortex_text.times import last_night
from tests.support.instance import running_instance
from tests.support.prices import as_csv, made_up_bars
from tests.support.world import recent_days

TODAY = dt.date(2025, 5, 20)
DAY, OPEN, HIGH, LOW, CLOSE, VOLUME = range(6)
BARS = {
    symbol: made_up_bars(seed, price, days=700, last_day=TODAY)
    for seed, (symbol, price) in enumerate(
        {"TSLA": 250, "AAPL": 180, "MSFT": 400, "NVDA": 100, "SPY": 500, "2330.TW": 800}.items()
    )
}
LATELY = [(day, *[100.0 + n] * 4, 10**6) for n, day in enumerate(recent_days("US", 30))]


@pytest.fixture(scope="module")
def cortex(fresh_servers, portal):
    with fresh_servers() as settings, running_instance(portal, settings) as instance:
        for symbol, bars in {**BARS, "AMD": LATELY}.items():
            instance.client.import_prices(as_csv(bars), f"{symbol}.csv")
        yield instance


@pytest.fixture
def ask(cortex):
    conversation = uuid.uuid4().hex
    return lambda text: cortex.client.ask(text, conversation_id=conversation, as_of=TODAY)


def between(symbol, first, last):
    return [bar for bar in BARS[symbol] if first <= str(bar[DAY]) <= last]


def bar_of(symbol, day):
    [bar] = between(symbol, day, day)
    return bar


def return_of(symbol, first, last):
    before = [bar for bar in BARS[symbol] if str(bar[DAY]) < first]
    return 100 * (between(symbol, first, last)[-1][CLOSE] / before[-1][CLOSE] - 1)


def figure(answer):
    assert answer.problem is None, answer.text
    return answer.result.rows[0][answer.request.show[0]]


def lead(answer):
    return answer.text.partition("\n\n")[0]


def test_the_worst_day_is_a_day_and_its_fall(ask):
    moves = {b[DAY]: 100 * (b[CLOSE] / a[CLOSE] - 1) for a, b in pairwise(BARS["TSLA"]) if b[DAY].year == 2024}
    day = min(moves, key=moves.get)

    answer = ask("worst day for TSLA last year")

    assert figure(answer) == pytest.approx(moves[day])
    assert f"{-moves[day]:.2f}%" in lead(answer)
    assert f"{day:%B} {day.day}, 2024" in lead(answer)


@pytest.mark.parametrize(
    ("text", "symbol", "first", "last"),
    [
        ("台積電去年第三季漲多少", "2330.TW", "2024-07-01", "2024-09-30"),
        ("How did TSLA do in the second half of 2024?", "TSLA", "2024-07-01", "2024-12-31"),
        ("Quanto a Apple subiu no primeiro semestre de 2024?", "AAPL", "2024-01-01", "2024-06-30"),
        ("SPY's return from March to June 2024", "SPY", "2024-03-01", "2024-06-30"),
    ],
)
def test_a_return_is_over_the_part_of_the_year_that_was_named(ask, text, symbol, first, last):
    assert figure(ask(text)) == pytest.approx(return_of(symbol, first, last))


def test_an_average_price_is_a_mean_and_no_moving_average(ask):
    mean = statistics.mean(bar[CLOSE] for bar in between("AAPL", "2025-01-01", "2025-12-31"))

    answer = ask("What was Apple's average closing price in 2025?")

    assert figure(answer) == pytest.approx(mean)
    assert f"{mean:.2f}" in lead(answer)


def test_follow_ups_stay_on_the_day_that_was_named_or_move_from_it(ask):
    day, next_day = bar_of("SPY", "2025-03-12"), bar_of("SPY", "2025-03-13")

    answers = map(ask, ("SPY close on March 12", "what did it open at", "and the next day?"))

    assert list(map(figure, answers)) == pytest.approx([day[CLOSE], day[OPEN], next_day[OPEN]])


def test_that_days_volume_is_of_the_day_that_was_named(ask):
    day = bar_of("2330.TW", "2024-06-28")

    answers = map(ask, ("台積電6月28日收盤多少", "那天成交量呢"))

    assert list(map(figure, answers)) == pytest.approx([day[CLOSE], day[VOLUME]])


def test_a_day_without_a_session_is_not_answered_with_another(ask):
    answer = ask("台積電6月30日收盤多少")  # a Sunday

    assert answer.problem == "no_data"
    assert "2024年6月30日" in answer.text.replace(" ", "")


def test_which_of_the_two_compares_both_views(ask):
    *_, answer = map(ask, ("Como está a Nvidia?", "e a Apple?", "qual das duas é melhor?"))

    assert (answer.intent, answer.symbols, answer.problem) == ("compare", ("NVDA", "AAPL"), None)
    assert "NVDA" in answer.text
    assert "AAPL" in answer.text


def test_which_of_the_two_ranks_both_figures(ask):
    returns = {symbol: return_of(symbol, "2024-01-01", "2024-12-31") for symbol in ("NVDA", "AAPL")}

    *_, answer = map(ask, ("NVDA's return in 2024", "and Apple?", "which did better?"))

    assert {row["symbol"]: row["return"] for row in answer.result.rows} == pytest.approx(returns)
    assert answer.result.rows[0]["symbol"] == max(returns, key=returns.get)


def test_a_whole_new_question_stands_alone(ask):
    ask("was NVDA overbought on March 12?")
    view = ask("Also, what do you make of Tesla?")
    ask("worst day for TSLA last year")

    assert (view.symbols, view.topics, view.as_of) == (("TSLA",), (), TODAY)
    assert figure(ask("What is Apple's price?")) == pytest.approx(BARS["AAPL"][-1][CLOSE])


def test_a_figure_and_a_view_follow_each_other(ask):
    ask("How does Apple look?")

    assert figure(ask("how much is it up this year?")) == pytest.approx(return_of("AAPL", "2025-01-01", "2025-12-31"))
    view = ask("should I buy it?")
    assert (view.symbols, view.topics, view.request) == (("AAPL",), ("buy",), None)
    assert ask("what is MACD?").intent == "explain"


def test_a_view_over_a_period_is_as_of_its_end_and_says_so(ask):
    answer = ask("分析台積電去年的走勢")

    assert answer.as_of == dt.date(2024, 12, 31)
    assert answer.text.startswith("你問的是一段期間，以下是期末當時的線型。")


def test_valuation_is_not_compared_without_reports(ask):
    answer = ask("Is Apple cheaper than Microsoft?")

    assert (answer.problem, answer.facts) == ("no_data", ())
    assert "P/E" in answer.text


def test_last_night_in_taipei_is_the_american_session_that_has_just_ended(cortex):
    taipei, new_york = ZoneInfo("Asia/Taipei"), ZoneInfo("America/New_York")
    with Client(cortex.url, cortex.client.issue_key("taipei", ["read", "ask"]).key) as user:
        user.set_preferences(Preferences(time_zone="Asia/Taipei"))

        answer = user.ask("What did AMD close at last night?")

    night = last_night(dt.datetime.now(dt.UTC), taipei, new_york, dt.time(16))
    assert answer.request.period.first == night
    if close := {bar[DAY]: bar[CLOSE] for bar in LATELY}.get(night):
        assert figure(answer) == close
    else:  # a holiday
        assert answer.problem == "no_data"


def test_the_weekly_kd_is_computed_on_weekly_bars(ask):
    weeks = {}
    for bar in BARS["2330.TW"]:
        weeks.setdefault(bar[DAY].isocalendar()[:2], []).append(bar)
    weeks, k = list(weeks.values()), 50
    for end in range(9, len(weeks) + 1):
        days = [bar for week in weeks[end - 9 : end] for bar in week]
        low, high = min(bar[LOW] for bar in days), max(bar[HIGH] for bar in days)
        k = 2 / 3 * k + 100 / 3 * (days[-1][CLOSE] - low) / (high - low)

    assert figure(ask("台積電週KD")) == pytest.approx(k, abs=0.01)


def test_an_all_time_high_is_over_all_stored_history(ask):
    record = max(BARS["TSLA"], key=lambda bar: bar[HIGH])

    answer = ask("TSLA all time high?")

    assert figure(answer) == pytest.approx(record[HIGH])
    assert answer.result.rows[0]["first_day"] == str(BARS["TSLA"][0][DAY])
    assert answer.details["day"] == str(record[DAY])


def test_a_gap_in_money_is_given_in_money(ask):
    gap = abs(bar_of("AAPL", "2025-03-12")[CLOSE] - bar_of("SPY", "2025-03-12")[CLOSE])

    answer = ask("What was the difference in dollars between AAPL's and SPY's close on March 12?")

    assert f"The gap is ${gap:,.2f}." in lead(answer)


@pytest.mark.parametrize(
    ("text", "problem"), [("what's the price of bitcoin?", "unsupported"), ("hello", None), ("what can you do?", None)]
)
def test_a_figure_that_is_no_stocks_is_not_given(ask, text, problem):
    answer = ask(text)

    assert (answer.intent, answer.problem) == ("other", problem)
