"""Screens, backtests, comparisons and portfolios on stored prices."""

import datetime as dt
from decimal import Decimal
from statistics import fmean

import pytest

from cortex_contracts.backtests import Backtest
from cortex_contracts.errors import Refusal
from cortex_contracts.portfolios import Compare, Holding, Portfolio, Sizing
from cortex_contracts.screens import Screen
from tests.research.conftest import BARS, close_of, load
from tests.support.instance import running_instance
from tests.support.prices import LAST_DAY, made_up_bars
from tests.support.trading import import_closes, place

FRESH = ["2330.TW", "2303.TW", "2603.TW", "6488.TWO", "0050.TW", "NVDA", "AAPL"]
EARLIER = dt.date(2024, 3, 1)


def symbols(result):
    return [match["symbol"] for match in result.matches]


@pytest.mark.parametrize("as_of", [None, EARLIER])
def test_a_screen_finds_what_a_plain_calculation_finds(market, as_of):
    fresh = FRESH + ["2317.TW"] * bool(as_of)
    closes = {symbol: [bar[4] for bar in BARS[symbol] if bar[0] <= (as_of or LAST_DAY)] for symbol in fresh}
    rule = {"rule": "close > ma_33 and rsi_14 > 0", "symbols": [*FRESH, "2317"], "as_of": as_of and str(as_of)}

    result = market.http.post("/v1/screens", json=rule).json()

    assert {match["symbol"] for match in result["matches"]} == {
        s for s in fresh if closes[s][-1] > fmean(closes[s][-33:])
    }
    assert (result["as_of"], result["universe"], result["stale"]) == (
        str(as_of or LAST_DAY),
        len(fresh),
        8 - len(fresh),
    )


@pytest.mark.parametrize(
    ("scope", "expected"),
    [
        ({"market": "tw", "kind": "stock"}, FRESH[:4]),
        ({"market": "TPEx"}, ["6488.TWO"]),
        ({"kind": "etf"}, ["0050.TW"]),
        ({"industry": "半導體"}, ["2330.TW", "2303.TW", "6488.TWO"]),
        ({"symbols": ["^TWII", "ZZZZ"]}, ["^TWII"]),
        ({"market": "TW", "min_turnover": 1e15}, []),
        ({"as_of": dt.date(1990, 1, 1)}, []),
    ],
)
def test_filters_and_sorting(user, scope, expected):
    result = user.screen(Screen(rule="close > 0", sort="-close", ascending=True, **scope))

    assert symbols(result) == sorted(expected, key=close_of, reverse=True)


@pytest.mark.parametrize("as_of", [None, EARLIER])
def test_reading_only_the_last_days_of_many_stocks_changes_nothing(user, monkeypatch, as_of):
    screen = Screen(rule="change(close, 3) > -100 and rsi_14[2] > 0", as_of=as_of)
    expected = user.screen(screen)

    monkeypatch.setattr("cortex_indicator_pipeline.store.tables.MANY", 1)
    monkeypatch.setattr("cortex_indicator_pipeline.store.tables.WORTH_TWO_CORES", 2)

    assert user.screen(screen) == expected


def test_flows_and_signals_by_name_can_be_screened_on(market, user):
    days = [bar[0] for bar in BARS["2330.TW"][-3:]] + [LAST_DAY + dt.timedelta(3)]  # flows can come before the bar
    market.sql(
        "INSERT INTO indicator_pipeline.institutional_flows SELECT '2330', unnest($1::date[]), 5000, 0, -1", days
    )

    result = user.screen(Screen(rule="count(foreign_net > 0, 3) == 3 and institutions_net == 4999", market="TW"))

    assert (symbols(result), result.unknown) == (["2330.TW"], 4)
    assert {m["vsa_signal"] for m in user.screen(Screen(rule="vsa_signal == 'none'")).matches} == {"none"}


@pytest.mark.parametrize(
    ("route", "body", "complaint"),
    [
        ("screens", {"rule": "rsi < 30"}, "rsi_14"),
        ("screens", {"rule": "close > 1", "market": "XX"}, "no market XX"),
        ("screens", {"rule": "close > 1", "industry": "chips"}, "半導體業"),
        ("screens", {"rule": "close>1", "sort": "close>1"}, "number"),
        ("backtests", {"entry": "close > ma_{n}"}, "{n}"),
        ("backtests", {"entry": "close > 1", "symbols": ["ZZZZ"]}, "ZZZZ"),
        ("backtests", {"entry": "close > 1", "start": "2030-01-01"}, "that period"),
        ("backtests", {"entry": "{a} < close < {b}", "sweep": {"a": list(range(9)), "b": list(range(9))}}, "64"),
        ("comparisons", {"symbols": ["NVDA", "nvda"]}, "different"),
        ("comparisons", {"symbols": ["NVDA", "ZZZZ"]}, "ZZZZ"),
        ("comparisons", {"symbols": ["NVDA", "AAPL"], "start": "2030-01-01"}, "in common"),
        ("portfolios", {"holdings": [{"symbol": "NVDA"}]}, "one of shares"),
        ("portfolios", {}, "no holdings"),
        ("position-sizes", {"symbol": "ZZZZ", "account": 1000}, "ZZZZ"),
        ("alerts", {"rule": "close >"}, "too early"),
    ],
)
def test_a_bad_request_is_told_its_cause(market, route, body, complaint):
    reply = market.http.post(f"/v1/{route}", json=body)

    assert (reply.status_code in (404, 422), complaint in reply.json()["detail"]) == (True, True)


def test_a_sweep_chooses_on_the_earlier_part_and_reports_the_later(user):
    steps, plain = [], {"symbols": ["NVDA"], "entry": "close > ma_{n}"}

    result = user.backtest(Backtest(**plain, sweep={"n": [5, 20, 45]}), steps.append)

    best, cut = result.sweep.trials[0], result.sweep.trained_to
    chosen = plain | {"entry": f"close > ma_{best.values['n']:g}"}
    assert best.in_sample == max(trial.in_sample for trial in result.sweep.trials)
    assert best.in_sample == user.backtest(Backtest(**chosen, as_of=cut)).strategy.total_return
    assert result.strategy == user.backtest(Backtest(**chosen, start=cut + dt.timedelta(1))).strategy
    assert [(step.done, step.total) for step in steps] == [(0, 3), (1, 3), (2, 3)]
    with pytest.raises(Refusal, match="rsi_14"):
        user.backtest(Backtest(entry="rsi > 1"), steps.append)


def test_a_comparison_crosses_currencies_and_calendars(user):
    base = dt.date(2023, 9, 29)

    result = user.compare(Compare(symbols=["2330", "NVDA", "2603", "ZZZZ"], start=base + dt.timedelta(1)))

    nvda = next(stock for stock in result.stocks if stock.symbol == "NVDA")
    own, index = (close_of(symbol) / close_of(symbol, base) for symbol in ("NVDA", "^GSPC"))
    assert (nvda.total_return, nvda.common_return) == pytest.approx((100 * (own - 1), 100 * (own * 33 / 30 - 1)))
    assert (nvda.over_index, result.currency, result.missing) == (pytest.approx(100 * (own - index)), "TWD", ("ZZZZ",))
    assert [pair.of for pair in result.correlations] == ["weeks", "days", "weeks"]
    assert user.compare(Compare(symbols=["2330", "2317"])).as_of == BARS["2317.TW"][-1][0]


def test_one_lot_bought_at_1000_and_sold_at_1100_at_60_percent_of_the_fee_nets_94905(market, user):
    load(market.client, "3008", [(day, 1100, 1100, 1100, 1100, 1000) for day, *_ in BARS["2317.TW"][-30:]])
    held = [Holding(symbol="3008", shares=1000, cost=1000)]

    [position] = user.portfolio(Portfolio(holdings=held, fee_rate=Decimal("0.6"))).positions

    assert (position.profit, position.break_even, position.value) == (94_905, 1005, 1_100_000)
    assert position.gain == 100_000


def test_a_portfolio_in_two_currencies(user):
    held = [
        Holding(symbol="2330", shares=100, cost=10),
        Holding(symbol="NVDA", amount=1000),
        Holding(symbol="2330", shares=300, cost=30),
    ]

    result = user.portfolio(Portfolio(holdings=held, as_of=EARLIER))

    first, value = result.positions[0], 400 * close_of("2330.TW", EARLIER)
    assert (result.value, first.weight) == pytest.approx((value + 33_000, 100 * value / (value + 33_000)))
    assert (first.cost, "concentrated" in first.alarms, result.profit, result.top_industry) == (
        25,
        True,
        None,
        "半導體業",
    )
    assert result.beta == pytest.approx(sum(position.beta * position.weight / 100 for position in result.positions))
    assert user.portfolio(Portfolio(holdings=[Holding(symbol="^TWII", weight=1)])).max_drawdown < 0


def test_a_position_is_the_largest_whose_loss_at_the_stop_fits_the_risk(user):
    size = user.position_size(Sizing(symbol="NVDA", account=100_000))

    assert size.at_risk <= 1000 < size.at_risk + size.close - size.stop
    assert float(size.stop) == pytest.approx(float(size.close) - 2 * size.atr, abs=0.01)
    assert user.position_size(Sizing(symbol="NVDA", account=1000, risk=50)).is_capped


def test_later_bars_change_nothing_that_is_asked_as_of_an_earlier_day(market, user):
    def results():
        dated = {"as_of": EARLIER}
        return [
            user.screen(Screen(rule="ema(close, 9) > 0", symbols=["AMD"], **dated)),
            user.backtest(Backtest(entry="rsi_14 < 45", symbols=["AMD"], **dated)),
            user.compare(Compare(symbols=["AMD", "2330"], **dated)),
            user.portfolio(Portfolio(holdings=[Holding(symbol="AMD", shares=3, cost=9)], **dated)),
            user.evidence("AMD", **dated),
        ]

    bars = made_up_bars(30)
    load(market.client, "AMD", bars)
    before = results()
    load(
        market.client, "AMD", [bar if bar[0] <= EARLIER else (bar[0], *(p * 1.2 for p in bar[1:5]), 7) for bar in bars]
    )

    assert results() == before


def test_a_stock_that_is_a_day_ahead_does_not_make_the_others_stale(market, user):
    load(market.client, "2454.TW", made_up_bars(31, last_day=EARLIER + dt.timedelta(3)))
    names = ["2454", "2308", "2382", "9999.TW"]
    for seed, symbol in enumerate(names[1:3]):
        load(market.client, symbol, made_up_bars(seed, last_day=EARLIER))

    result = user.screen(Screen(rule="close > 0", symbols=names))

    assert (result.matched, result.stale, result.missing) == (3, 0, ("9999.TW",))


def test_a_suspension_loses_no_history_and_does_not_lengthen_a_backtest(market, user):
    bars = made_up_bars(32, days=600)
    load(market.client, "PAUSE", bars[:300] + [(day, *[bars[299][4]] * 4, 0) for day, *_ in bars[300:500]] + bars[500:])
    load(market.client, "GONE", bars[:300])

    result = user.backtest(Backtest(entry="ma_15 > 0", symbols=["PAUSE", "AAPL", "GONE"], start=bars[500][0]))

    assert (result.start, result.missing) == (bars[499][0], ("GONE",))
    assert [trade.entered for trade in result.trades] == [bars[500][0]] * 2


def test_the_paper_account_is_valued_with_its_average_cost(fresh_servers, portal):
    with fresh_servers() as settings, running_instance(portal, settings) as cortex:
        for close, order in ((50, "buy 10 TQQQ"), (60, "buy 10 TQQQ"), (70, "sell 5 TQQQ")):
            import_closes(cortex.client, "TQQQ", close)
            place(cortex.client, order)

        [position] = cortex.client.portfolio().positions

        assert (position.shares, position.cost, position.profit) == (15, 55, 225)
        assert "+$225.00" in cortex.client.ask("how are my positions doing overall").text
