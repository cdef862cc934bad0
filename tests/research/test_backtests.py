import datetime as dt

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cortex_contracts.backtests import Backtest
from cortex_contracts.errors import Refusal
from cortex_investing.reports.backtests import write_backtest
from cortex_investing.reports.report import Report
from cortex_market.research.backtesting import run_batch, summarise
from cortex_market.research.evidence import evidence
from tests.support.cases import made_up_table
from tests.support.tables import FIRST_DAY, as_table, backtest, daily


def story(trade):
    return (
        (trade.entered - FIRST_DAY).days,
        trade.entry_price,
        (trade.exited - FIRST_DAY).days,
        trade.exit_price,
        trade.exit,
    )


def test_a_signal_is_filled_at_the_next_open_and_pays_fees_tax_and_slippage():
    bars = daily(close=[100, 101, 105, 99, 98], open=[100, 100, 102, 104, 97])

    [trade] = backtest(bars, "close > 100", "2330.TW", slippage=1, fee_rate=0.6, capital=10_000).trades

    assert (story(trade), trade.shares) == ((2, 103.02, 4, 96.03, "rule"), 96)
    assert trade.profit == pytest.approx(96 * (96.03 * (1 - 0.000855 - 0.003) - 103.02 * 1.000855), abs=0.01)


@pytest.mark.parametrize(
    ("symbol", "closes", "capital", "is_day_trade"),
    [("2330.TW", [101, 94, 94], 250_000, True), ("2330.TW", [101, 100, 94], 250_000, False),
     ("2330.TW", [101, 94, 94], 50_000, True), ("0050.TW", [101, 94, 94], 250_000, True)],
)  # fmt: skip
def test_whole_lots_that_are_stopped_out_on_their_first_day_pay_the_day_trade_tax(
    symbol, closes, capital, is_day_trade
):
    bars = daily(close=[100, *closes], open=[100, 100, 100, closes[1]])

    result = backtest(bars, "close > 100", symbol, exit="none", stop_loss=5, slippage=0, fee_rate=0, capital=capital)

    [trade], [charges] = result.trades, result.charges
    in_lots = trade.shares // 1000 * 1000 * is_day_trade
    tax = 95 * (in_lots * charges.day_trade_tax + (trade.shares - in_lots) * charges.tax) / 100
    assert (trade.entered == trade.exited, trade.profit) == (is_day_trade, pytest.approx(-5 * trade.shares - tax))


@pytest.mark.parametrize(
    ("symbol", "expected"), [("2330.TW", (3, 120, 6, 96, "rule")), ("NVDA", (2, 121, 5, 99, "rule"))]
)
def test_nothing_is_filled_on_a_bar_that_is_locked_at_the_limit(symbol, expected):
    closes = [100, 110, 121, 120, 110, 99, 96]

    assert story(backtest(daily(close=closes), "change_pct > 5", symbol, exit="change_pct < -5").trades[0]) == expected


def test_a_dividend_is_paid_to_whoever_held_the_day_before_and_a_split_changes_nothing():
    bars = daily(close=[100, 100, 95, 23.75, 23.75], dividend=[0, 9, 5, 0, 0], shares=[1, 1, 1, 4, 4])

    result = backtest(bars, "close > 0")

    assert (result.strategy.total_return, result.buy_and_hold.total_return, result.strategy.max_drawdown) == (0, 0, 0)
    assert (story(result.trades[0]), result.trades[0].profit) == ((1, 100, 4, 23.75, "open"), 0)


@pytest.mark.parametrize(
    ("terms", "last_bar", "expected"),
    [
        ({"stop_loss": 5}, (99, 99, 90), (95, "stop")),
        ({"stop_loss": 5}, (92, 99, 90), (92, "stop")),
        ({"trailing_stop": 5}, (108, 108, 100), (104.5, "stop")),
        ({"take_profit": 20}, (110, 125, 110), (120, "target")),
        ({"take_profit": 20, "stop_loss": 5}, (110, 125, 90), (95, "stop")),
        ({"take_profit": 20, "stop_loss": 5}, (122, 125, 90), (122, "target")),
        ({"hold_days": 2}, (107, 107, 107), (107, "time")),
    ],
)
def test_stops_fill_at_their_level_or_at_a_worse_open(terms, last_bar, expected):
    opened, high, low = last_bar
    bars = daily(close=[1, 100, 109, low], open=[1, 100, 105, opened], high=[1, 100, 110, high], low=[1, 100, 105, low])

    assert story(backtest(bars, "close == 1", exit="none", **terms).trades[0]) == (1, 100, 3, *expected)


@pytest.mark.parametrize("stop", [{"stop_loss": 8}, {"trailing_stop": 20}, {"take_profit": 50}])
def test_a_stop_that_is_never_reached_changes_nothing(stop):
    bars, cross = daily(close=[99, 101, 102, 99, 98, 97, 120]), "crosses_above(close, 100)"

    result = backtest(bars, cross, **stop)

    assert (result.exit, story(result.trades[0])) == ("crosses_below(close, 100)", (2, 102, 4, 98, "rule"))
    assert result.strategy == backtest(bars, cross).strategy
    assert result.model_dump().items() >= stop.items()


def test_a_result_states_its_entry_exit_stops_and_costs():
    terms = {"stop_loss": 8, "fee_rate": 0.6, "slippage": 0.1}
    result = backtest(daily(close=[99, 101, 102, 99, 98]), "close > 100", "2330.TW", **terms)

    text = write_backtest(Report("en"), Backtest(entry="close > 100", **terms), result).text

    assert text.splitlines()[1:3] == [
        "Buy: `close > 100`. Sell: `not (close > 100)`, or at a loss of 8%.",
        "Costs: in TW a fee of 0.0855% each way and a tax of 0.3% on sales, and 0.1% slippage each way.",
    ]


@pytest.mark.parametrize(
    ("entry", "leaving", "first_bar"),
    [
        ("close > ma_200", None, 199),
        ("close < 0 and close > ma_200", None, 199),
        ("close > ma_7 or close > ma_200", "close < 0", 6),
        ("not (close < ma_7 or close < ma_200)", "close < 0", 199),
        ("close > 0", "close < ma_200", 199),
        ("crosses_above(close, ma_200)", None, 200),
    ],
)
def test_the_rule_and_both_benchmarks_start_when_the_rule_is_defined(entry, leaving, first_bar):
    closes = [100 + bar for bar in range(250)]

    result = backtest(daily(close=closes), entry, exit=leaving, capital=1e9)

    assert (result.start, "warm_up" in result.cautions) == (FIRST_DAY + dt.timedelta(first_bar), True)
    assert result.buy_and_hold.total_return == pytest.approx(100 * (closes[-1] / closes[first_bar + 1] - 1), abs=1e-3)
    assert 0 < result.monthly.total_return <= result.buy_and_hold.total_return


def test_a_rule_that_is_never_defined_is_refused():
    with pytest.raises(Refusal, match="ma_200"):
        backtest(daily(close=[100] * 150), "close > ma_200")


@pytest.mark.parametrize(("language", "word"), [("en", "matched"), ("zh-TW", "持平"), ("pt", "empatou")])
@pytest.mark.parametrize("last", [90, 900])
def test_a_rule_that_only_holds_matches_holding(language, word, last):
    result = backtest(daily(close=[130, 137, last]), "close > 0", "2330.TW", capital=1000, slippage=0.05)

    assert (result.verdict, result.strategy.total_return) == (
        "matched",
        pytest.approx(result.buy_and_hold.total_return),
    )
    assert word in write_backtest(Report(language), Backtest(entry="close > 0"), result).text


def test_monthly_buying_spends_the_same_capital_in_equal_parts():
    result = backtest(daily(close=[100] * 31 + [50] * 28 + [100]), "close < 0")

    assert (result.monthly.total_return, result.buy_and_hold.total_return, result.trade_count) == (50, 0, 0)
    assert result.cautions == ("few_trades",)


def test_stocks_tested_together_or_in_batches_do_as_they_do_alone():
    stocks = [made_up_table(seed=1), made_up_table(seed=2)[100:], made_up_table(seed=3).gather_every(2)[:-20]]
    names, terms = ["NVDA", "2330.TW", "AAPL"], {"trailing_stop": 6, "hold_days": 15, "start": dt.date(2023, 3, 1)}
    test = Backtest(entry="crosses_above(close, ma_11)", slippage=0, **terms)
    alone = [backtest(bars, test.entry, name, **terms) for bars, name in zip(stocks, names, strict=True)]

    together = summarise([run_batch(as_table(*stocks), dict(enumerate(names)), test)], test)
    batched = summarise(
        [run_batch(as_table(bars), {0: name}, test) for bars, name in zip(stocks, names, strict=True)], test
    )

    assert set(together.trades) == set(batched.trades) == {trade for result in alone for trade in result.trades}
    for curve in ("strategy", "buy_and_hold", "monthly"):
        assert getattr(together.curves, curve) == pytest.approx(getattr(batched.curves, curve), abs=2e-6)
        assert getattr(together, curve).total_return == pytest.approx(
            sum(getattr(r, curve).total_return for r in alone) / 3
        )
    assert {"survivorship", "currencies"} <= set(together.cautions)


RULES = [
    "crosses_above(ma_6, ma_21)",
    "close > highest(close, 10)[1]",
    "close < ema(close, 8) and count(change_pct < 0, 3) > 1",
]


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    st.integers(0, 99),
    st.integers(40, 180),
    st.sampled_from(RULES),
    st.sampled_from([{}, {"trailing_stop": 4}, {"hold_days": 3}]),
)
def test_changing_later_bars_changes_no_earlier_result(seed, kept, rule, terms):
    bars = made_up_table(seed=seed, days=200).with_columns(shares=1.0, dividend=0.0)
    later = made_up_table(seed=seed + 1, days=200, price=20).with_columns(shares=3.0, dividend=0.1)
    changed, cut = pl.concat([bars[:kept], later[kept:]]), bars["date"][kept - 1]

    first, second = (backtest(each, rule, "2330.TW", **terms) for each in (bars[:kept], changed))

    assert [t for t in first.trades if t.exit != "open"] == [t for t in second.trades if t.exited <= cut]
    assert (first.curves.strategy, first.curves.buy_and_hold) == (
        second.curves.strategy[: len(first.curves.dates)],
        second.curves.buy_and_hold[: len(first.curves.dates)],
    )


def test_evidence_counts_each_move_once_and_only_once_it_is_known():
    closes = [100 + bar for bar in range(100)]
    volume = [1 if bar in (5, 6, 24, 25, 60, 85) else 0 for bar in range(100)]

    found = evidence(as_table(daily(close=closes, volume=volume)), "any", "volume > 0")

    assert (found.after_signal.count, found.all_days.count, found.is_too_few) == (3, 80, True)
    assert (found.after_signal.median_return, found.after_signal.rises) == (pytest.approx(16), 100)
