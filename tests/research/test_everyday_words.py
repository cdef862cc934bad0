"""Screens, alerts, backtests and holdings in everyday words. The messages and their readings are model-labelled."""

import datetime as dt
from pathlib import Path

import pytest

from cortex_contracts.prices import ImportOptions
from cortex_contracts.screens import WatchlistChange
from tests.research.conftest import BARS, close_of, load
from tests.research.test_alerts import fired, load_closes
from tests.support.cases import Desk
from tests.support.prices import LAST_DAY, made_up_bars
from tests.support.trading import import_closes, place

STOCKS = ("2330.TW", "2303.TW", "2603.TW", "6488.TWO", "0050.TW", "NVDA", "AAPL")


def read(turns):
    reading = None
    for turn in turns.split(" >> "):
        reading = Desk().read(turn, previous=reading, as_of=dt.date(2025, 5, 20))
    return reading


def in_brief(reading):
    parts = [" ".join((reading.intent, *reading.symbols))]
    parts += [f"{name}={value}".replace('"', "") for name, value in sorted(reading.details.items())]
    if where := getattr(reading.request, "stocks_where", None):
        parts.append(f"{where} from {reading.request.period.first}")
    parts += [f"as of {reading.as_of}"] * (reading.as_of != dt.date(2025, 5, 20))
    return " | ".join([*parts, *(f"unread {words}" for words in reading.unread)])


def messages_by_kind():
    kinds = Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n## ")[1:]
    return [pytest.param(kind.splitlines()[1:], id=kind.splitlines()[0]) for kind in kinds]


@pytest.mark.parametrize("lines", messages_by_kind())
def test_each_kind_of_message_is_read(lines):
    messages = [line.partition(" => ")[0] for line in lines]

    assert [f"{message} => {in_brief(read(message))}" for message in messages] == lines


@pytest.mark.parametrize(
    ("text", "expression"),
    [
        ("how many days was NVDA in an uptrend in 2024?", "count(close > ma_50 > ma_200)"),
        ("台積電去年有幾天爆量", "count(volume > 2 * vol_ma_20[1])"),
        ("台積電去年KD超買幾天", "count(kd_k > 80)"),
        ("how many days was AAPL near its 52 week high last year", "count(pct_from(close, high_close_52w) >= -5)"),
        ("tell me when NVDA last closed below 100", "last_day(close < 100)"),
    ],
)
def test_a_question_for_a_figure_has_the_conditions_of_a_screen(text, expression):
    assert read(text).request.show == (expression,)


def matches(answer):
    return {fact.subject for fact in answer.facts if fact.field == "close"}


def fact(answer, symbol, field):
    return next(each.value for each in answer.facts if (each.subject, each.field) == (symbol, field))


def gain(symbol, since, until=LAST_DAY):
    return 100 * (close_of(symbol, until) / close_of(symbol, since) - 1)


def between_two(gains):
    """A bound that some of them pass and some do not."""
    sizes = sorted((0, *(each for each in gains.values() if each > 0)))
    return round((sizes[-1] + sizes[-2]) / 2, 3)


@pytest.mark.parametrize(
    ("words", "since"), [("this year", dt.date(2023, 12, 31)), ("this week", dt.date(2024, 6, 23))]
)
def test_a_screen_counts_a_calendar_period_from_the_close_before_it(user, words, since):
    gains = {symbol: gain(symbol, since) for symbol in STOCKS}
    bound = between_two(gains)

    answer = user.ask(f"stocks up more than {bound}% {words}", as_of=LAST_DAY)

    assert matches(answer) == {symbol for symbol in STOCKS if gains[symbol] > bound} != set()


def test_a_screen_over_any_other_period_gives_each_return(user):
    gains = {symbol: gain(symbol, dt.date(2022, 12, 31), dt.date(2023, 12, 31)) for symbol in (*STOCKS, "2317.TW")}
    bound = between_two(gains)

    answer = user.ask(f"stocks up more than {bound}% in 2023")

    expected = {symbol: value for symbol, value in gains.items() if value > bound}
    assert {row["symbol"]: row["return"] for row in answer.result.rows} == pytest.approx(expected)


def test_each_condition_of_a_screen_holds_on_its_own_day(user):
    rsi = {symbol: [row["rsi_14"] for row in user.indicators(symbol, dt.date(2024, 6, 1)).rows] for symbol in STOCKS}
    risen = max(STOCKS, key=lambda symbol: rsi[symbol][-1] - rsi[symbol][-6])
    low, high = round(rsi[risen][-6] + 0.1, 1), round(rsi[risen][-1] - 0.1, 1)

    answer = user.ask(f"stocks whose RSI was below {low} a week ago but is above {high} now", as_of=LAST_DAY)

    assert low < high
    assert matches(answer) == {symbol for symbol in STOCKS if rsi[symbol][-6] < low and rsi[symbol][-1] > high}


def test_buying_three_days_running_is_not_buying_today(market, user):
    days = [bar[0] for bar in BARS["2330.TW"][-3:]]
    insert = "INSERT INTO indicator_pipeline.institutional_flows SELECT $1, unnest($2::date[]), 0, unnest($3::int[]), 0"
    market.sql(insert, "2330", days, [1, 2, 3])
    market.sql(insert, "2303", days, [-1, 2, 3])

    assert matches(user.ask("投信連買三天的股票")) == {"2330.TW"}


def test_the_magnificent_seven_and_a_watchlist_are_scopes(user):
    below = {s for s in ("NVDA", "AAPL") if close_of(s) < sum(bar[4] for bar in BARS[s][-200:]) / 200}
    user.change_watchlist(WatchlistChange(add=("NVDA", "2330", "2603")))
    gains = {symbol: gain(symbol, dt.date(2023, 12, 31)) for symbol in ("NVDA", "2330.TW", "2603.TW")}

    under, over = (user.ask(f"Which of the Mag 7 closed {side} their 200-day today?") for side in ("below", "above"))
    ranked = user.ask("which stock in my watchlist is up the most this year?", as_of=LAST_DAY)

    assert (matches(under), matches(over)) == (below, {"NVDA", "AAPL"} - below)
    assert [row["symbol"] for row in ranked.result.rows] == sorted(gains, key=gains.get, reverse=True)


@pytest.mark.parametrize(
    ("text", "unread", "nearest"),
    [
        ("find tech stocks with rsi under 40", "tech", "find stocks with rsi under 40"),
        ("find stocks with peg under 1 and rsi under 40", "peg under 1", "find stocks with rsi under 40"),
        ("backtest a golden cross on NVDA on Mondays", "Mondays", "backtest a golden cross on NVDA"),
        ("alert me tomorrow if NVDA is above 140", "tomorrow", "alert me if NVDA is above 140"),
    ],
)
def test_with_a_word_left_over_nothing_is_run_or_saved(user, text, unread, nearest):
    answer = user.ask(text)

    assert (answer.unread, answer.suggestions, answer.facts, user.alerts()) == ((unread,), (nearest,), (), ())
    assert answer.problem in ("unread_words", "unavailable")
    assert answer.text.startswith("No alert was saved.") == text.startswith("alert")
    assert user.ask(nearest).problem is None


def test_selling_after_a_rise_is_a_take_profit(user):
    answer = user.ask("回測台積電 站上月線買 漲20%賣")

    [rules] = [line for line in answer.text.splitlines() if "close > ma_20" in line]
    assert ("20%" in rules, "change_pct" in rules, "close < ma_20" in rules) == (True, False, False)


@pytest.mark.parametrize(
    ("text", "symbol", "closes", "days"),
    [
        ("台泥跌到950叫我", "1101.TW", [990, 960, 950.5, 970], [2]),
        ("tell me when AMD hits 350", "AMD", [300, 340, 360, 370, 340], [2, 4]),
        ("alert me when INTC closes below 200", "INTC", [210, 200.5, 199, 205], [2]),
        ("alert me when IONQ closes below 20", "IONQ", [25, 20.5, 19], [2]),
    ],
)
def test_an_alert_on_a_level_is_saved_and_fires_when_the_price_gets_there(market, user, text, symbol, closes, days):
    load_closes(market, symbol, closes[:1])

    assert user.ask(text).problem is None
    load_closes(market, symbol, closes)

    assert fired(user, len(days)) == [(symbol, day) for day in days]


@pytest.mark.parametrize(
    ("text", "opening", "rule"),
    [
        ("set a stop loss on NVDA at 120", "No order was placed.", "low <= 120"),
        ("I have 100 NVDA, sell half if it drops below 200", "No order was placed.", "close < 200"),
        ("台積電幫我設停損900", "沒有下單。", "low <= 900"),
        ("coloca um stop na NVDA em 120,5", "Nenhuma ordem foi enviada.", "low <= 120.5"),
    ],
)
def test_an_order_that_waits_for_a_price_is_not_placed_and_an_alert_is_offered(user, text, opening, rule):
    answer = user.ask(text)

    assert (answer.text.startswith(opening), answer.problem) == (True, "unclear_request")
    assert (answer.order, user.alerts()) == (None, ())
    user.ask(*answer.suggestions)
    assert [alert.terms.rule for alert in user.alerts()] == [rule]


def test_a_purchase_is_valued_now_and_not_when_it_was_made(user):
    answer = user.ask("I bought 20 AAPL at 400 in March, how am I doing?", as_of=LAST_DAY)

    assert (answer.as_of, fact(answer, "AAPL", "value")) == (LAST_DAY, pytest.approx(20 * close_of("AAPL")))


def test_a_total_cost_is_shared_out_and_one_that_may_be_a_total_is_asked_about(market, user):
    load(market.client, "2891.TW", made_up_bars(5, 30))

    assert fact(user.ask("中信金20張 總成本60萬"), "2891.TW", "cost") == 30
    assert fact(user.ask("中信金20張 成本28"), "2891.TW", "cost") == 28
    assert user.ask("中信金20張 成本60萬").text.startswith("這是每股的成本，還是總成本？")


def test_reais_are_not_dollars(user):
    answer = user.ask("tenho 10 NVDA a R$ 600")

    assert (answer.problem, answer.facts, "taxa de câmbio" in answer.text) == ("unavailable", (), True)


def test_a_cost_from_before_a_split_is_not_compared_with_todays_price(market, user):
    rows = [f"2024-06-{day},50,51,49,50,1000,0,{10 * (day == 12)}" for day in (10, 11, 12, 13, 14)]
    file = "\n".join(["Date,Open,High,Low,Close,Volume,Dividends,Stock Splits", *rows]).encode()
    market.client.import_prices(file, "prices.csv", ImportOptions(symbol="AVGO"))

    before, after = (user.ask(f"I bought 5 AVGO at 500 on June {day}, 2024, how am I doing?") for day in (11, 13))

    assert (before.problem, "split" in before.text, after.problem) == ("unclear_request", True, None)


def test_a_question_about_ones_own_position_uses_the_account_or_asks(market, user):
    import_closes(market.client, "TSLA", 100)
    question = "Am I up or down on my Tesla position?"

    asked = user.ask(question, conversation_id="c")
    told = user.ask("20 shares at 80", conversation_id="c")
    place(user, "buy 10 TSLA")
    import_closes(market.client, "TSLA", 90)

    assert (asked.problem, asked.facts) == ("unclear_request", ())
    assert (fact(told, "TSLA", "profit"), fact(user.ask(question), "TSLA", "unrealised")) == (400, -100)
    assert matches(user.ask("which of my stocks have a price above 1?")) == {"TSLA"}
