"""Queries, and rules with the catalogue's measures, through the real pipeline."""

import asyncio
import datetime as dt

import pytest

from cortex_contracts.backtests import Backtest
from cortex_contracts.errors import Refusal
from cortex_contracts.portfolios import Compare
from cortex_contracts.prices import ImportOptions
from cortex_contracts.screens import NewAlert, Screen
from cortex_contracts.selects import Period, Rank, Select
from cortex_indicator_pipeline.research import requests
from cortex_indicator_pipeline.research.stocks import MOST_LONG_QUERIES, Research
from cortex_market.calendars import trading_days
from cortex_market.markets import markets
from cortex_market.measures import Measure, catalogue
from cortex_market.prices import to_date
from tests.market.select.cases import assert_agrees, some_invest, some_select
from tests.market.select.histories import made_up_history
from tests.research.conftest import BARS, close_of, load
from tests.support.instance import eventually
from tests.support.prices import LAST_DAY, made_up_bars

THIS_YEAR = Period(first=dt.date(2024, 1, 1), last=dt.date(2024, 12, 31), kind="year")
SESSIONS = set(map(to_date, trading_days(markets()["US"], LAST_DAY)))
HISTORIES = {
    symbol: made_up_history(seed, is_open=SESSIONS.__contains__) for seed, symbol in enumerate(("AAA", "BBB", "CCC"))
}
YEAR_END = dt.date(2023, 12, 31)


@pytest.fixture(scope="module")
def with_splits(market):
    """The reference's histories, as a file of raw prices with their actions."""
    for symbol, bars in HISTORIES.items():
        lines = ["date,open,high,low,close,volume,dividend,split"]
        for before, bar in zip([bars[0], *bars], bars, strict=False):
            cells = [bar[name] for name in ("date", "open", "high", "low", "close", "volume", "dividend")]
            lines.append(",".join(map(str, [*cells, bar["shares"] / before["shares"]])))
        market.client.import_prices("\n".join(lines).encode(), "p.csv", ImportOptions(symbol=symbol, basis="raw"))
    return market.client


def one(client, symbol, *show, **terms):
    return client.query(Select(symbols=[symbol], show=show, **{"known_by": LAST_DAY} | terms)).rows[0]


@pytest.mark.parametrize("seed", range(1000, 1025))
def test_what_is_loaded_from_the_store_agrees_with_the_reference(with_splits, seed):
    for request, expected in (some_select(seed, HISTORIES), some_invest(seed, HISTORIES)):
        assert_agrees(with_splits.query(request), expected)


def test_a_market_is_ranked_the_same_in_batches_and_without_the_stale(user, monkeypatch):
    asked = Select(market="TW", show=["return"], period=THIS_YEAR, rank=Rank(), known_by=LAST_DAY)
    current = ["2330.TW", "2303.TW", "2603.TW", "6488.TWO", "0050.TW"]

    whole = user.query(asked)
    monkeypatch.setattr(requests, "BARS_AT_A_TIME", 300)

    assert [row["symbol"] for row in whole.rows] == sorted(current, key=lambda s: close_of(s, YEAR_END) / close_of(s))
    assert (whole.left_out, user.query(asked)) == (1, whole)


def test_an_industrys_figure_is_the_median_of_its_stocks(user):
    rows = user.query(Select(market="TW", show=["close"], by="industry", known_by=LAST_DAY)).rows

    chips = sorted(map(close_of, ("2330.TW", "2303.TW", "6488.TWO")))
    assert {row["industry"]: (row["stocks"], row["close"]) for row in rows} == {
        "半導體業": (3, chips[1]),
        "航運業": (1, close_of("2603.TW")),
    }


def test_the_calendar_tells_a_holiday_from_a_missing_day(market, user):
    load(market.client, "SHUT", made_up_bars(last_day=dt.date(2024, 3, 28)))  # the next day was Good Friday
    load(market.client, "LATE", made_up_bars(last_day=dt.date(2024, 3, 27)))
    march = Period(first=dt.date(2024, 3, 1), last=dt.date(2024, 3, 31))

    result = user.query(Select(symbols=["SHUT", "LATE", "NONE"], show=["return"], period=march))

    assert [(each.symbol, each.cause) for each in result.absences] == [("NONE", "no_prices"), ("LATE", "ends_early")]


def test_a_stored_break_blocks_only_the_period_that_spans_it(market, user):
    bars = made_up_bars(7)
    load(market.client, "2609.TW", bars[:100] + [(day, *(2 * p for p in prices), v) for day, *prices, v in bars[100:]])

    whole = user.query(Select(symbols=["2609"], show=["return"]))

    assert [(each.cause, each.day) for each in whole.absences] == [("break", bars[100][0])]
    assert one(user, "2609", "return", period=Period(sessions=9))["return"] == pytest.approx(
        100 * (bars[-1][4] / bars[-10][4] - 1)
    )


def test_a_query_past_a_limit_is_refused(user, monkeypatch):
    with pytest.raises(Refusal, match="more than 5,000 rows"):
        user.query(Select(symbols=list(BARS), show=["close"], by="bar"))
    monkeypatch.setattr(requests, "MOST_BARS", 1000)
    with pytest.raises(Refusal, match="fewer stocks or a shorter period"):
        user.query(Select(market="TW", show=["return"]))


async def test_long_queries_take_turns_and_leave_room_for_a_short_one():
    research, running, done = Research(None, None), [], asyncio.Event()

    async def query(is_long):
        async with research.turn(is_long=is_long):
            running.append(is_long)
            await done.wait()

    tasks = [asyncio.create_task(query(is_long)) for is_long in [*[True] * MOST_LONG_QUERIES, False]]
    await asyncio.sleep(0)

    assert running == [True, False]
    with pytest.raises(Refusal, match="Try again"):
        await query(is_long=True)
    done.set()
    await asyncio.gather(*tasks)


def test_a_screen_a_comparison_and_a_query_agree_on_a_years_return_and_a_yearly_high(user):
    rule = "return_ytd > -100 and high_52w > 0 and record_close > 0"
    asked = one(user, "NVDA", "return", "volatility", "drawdown", period=THIS_YEAR)
    weeks = one(user, "NVDA", "highest(high)", period=Period(first=LAST_DAY - dt.timedelta(363)))

    [match] = user.screen(Screen(rule=rule, symbols=["NVDA"])).matches
    compared = user.compare(Compare(symbols=["NVDA", "AAPL"], start=THIS_YEAR.first)).stocks

    own = next(stock for stock in compared if stock.symbol == "NVDA")
    assert [match["return_ytd"], own.total_return] == pytest.approx([asked["return"]] * 2)
    assert (own.volatility, own.max_drawdown) == (asked["volatility"], asked["drawdown"])
    assert (match["high_52w"], match["record_close"]) == (weeks["highest(high)"], max(bar[4] for bar in BARS["NVDA"]))


def test_a_screen_on_weekly_bars_has_the_weeks_indicators_as_they_stood(user):
    wednesday = LAST_DAY - dt.timedelta(9)
    weekly = one(user, "2330", "kd_k", "ma_13", "change_pct", bars="week", period=Period(first=wednesday, kind="day"))

    screen = Screen(rule="kd_k > 0 and ma_13 > 0", bars="week", symbols=["2330"], as_of=wednesday, min_turnover=1)
    [match] = user.screen(screen).matches

    assert [match[name] for name in ("kd_k", "ma_13")] == pytest.approx([weekly["kd_k"], weekly["ma_13"]])
    since_friday = 100 * (close_of("2330.TW", wednesday) / close_of("2330.TW", wednesday - dt.timedelta(5)) - 1)
    assert [match["change_pct"], weekly["change_pct"]] == pytest.approx([since_friday] * 2, abs=1e-5)


def test_a_rule_may_read_another_stock_and_not_the_future(user):
    relative = 'change(close / of("^GSPC", close), 5)'
    ratios = [close_of("NVDA", day) / close_of("^GSPC", day) for day in (LAST_DAY, LAST_DAY - dt.timedelta(7))]

    [match] = user.screen(Screen(rule="close > 0", sort=relative, symbols=["NVDA"])).matches
    tested = user.backtest(Backtest(entry='of("NVDA", close > ma_20)', symbols=["NVDA"]))

    assert match["sort"] == pytest.approx(100 * (ratios[0] / ratios[1] - 1), abs=1e-5)
    assert tested.strategy == user.backtest(Backtest(entry="close > ma_20", symbols=["NVDA"])).strategy
    with pytest.raises(Refusal, match="no prices for ZZZ"):
        user.add_alert(NewAlert(rule='close > of("ZZZ", close)', symbols=["NVDA"]))
    with pytest.raises(Refusal, match="later bars"):
        user.backtest(Backtest(entry="forward(5) > 0", symbols=["NVDA"]))


def test_a_new_measure_is_one_entry_of_the_catalogue(user, monkeypatch):
    names = dict.fromkeys(("en", "zh-TW", "pt"), "midpoint")
    monkeypatch.setitem(
        catalogue(), "mid_N", Measure(id="mid_N", unit="money", formula="(high_{n} + low_{n}) / 2", names=names)
    )
    last = BARS["AAPL"][-3:]

    [match] = user.screen(Screen(rule="mid_3 > 0", symbols=["AAPL"])).matches

    expected = (max(bar[2] for bar in last) + min(bar[3] for bar in last)) / 2
    assert [match["mid_3"], one(user, "AAPL", "mid_3")["mid_3"]] == pytest.approx([expected] * 2)
    assert user.backtest(Backtest(entry="close > mid_3", symbols=["AAPL"])).trades


def test_an_alert_on_weekly_bars_fires_once_a_week_has_ended(market, user):
    monday = dt.date(2024, 5, 6)
    closes = {4: 100, 7: 115, 8: 115, 11: 115, 14: 130, 15: 130, 16: 130, 17: 130, 21: 150, 22: 150}
    bars = [(monday + dt.timedelta(n), *[close] * 4, 1000) for n, close in closes.items()]
    load(market.client, "WEEK", bars[:1])
    user.add_alert(NewAlert(rule="change_pct > 10", bars="week", symbols=["WEEK"]))

    def fired():
        return sorted(notice.data["match"]["date"] for notice in user.inbox() if notice.type == "alert.fired")

    for count in (3, 8):
        load(market.client, "WEEK", bars[:count])
    assert eventually(fired) == ["2024-05-17"]
    load(market.client, "WEEK", bars)  # the week that ended on a Thursday is now known to be over
    assert eventually(lambda: fired()[1:]) == ["2024-05-23"]
