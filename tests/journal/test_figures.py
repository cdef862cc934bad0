import numpy as np
import pytest

from cortex_contracts.errors import Refusal
from cortex_contracts.statements import StatementTerms
from cortex_market.journal.returns import internal_rate
from cortex_market.journal.statement import statement_of
from cortex_market.journal.years import year_summary
from tests.journal.building import day, entry, held, journal, noticed, prices, statement


def yearly(flows):
    return internal_rate(np.array([day(when).toordinal() for when in flows]), np.array([*flows.values()], float)).yearly


def test_the_money_weighted_return_is_that_of_excels_help():
    flows = {"2008-01-01": -10000, "2008-03-01": 2750, "2008-10-30": 4250, "2009-02-15": 3250, "2009-04-01": 2750}
    assert yearly(flows) == pytest.approx(0.373362535, abs=2e-9)  # Excel's own search stops one in the last digit away


def test_both_returns_are_those_of_portfolio_performances_manual():
    """One share is bought for each sum, so the close is the published value divided by the shares."""
    paid_in = {"2021-01-15": 155, "2022-01-14": 84, "2022-09-30": 67}
    buys = [entry(when, "buy", "AAPL", 1, paid) for when, paid in paid_in.items()]
    closes = {"2021-01-15": 155, "2021-06-12": 177.94, "2022-01-13": 160.26, "2022-01-14": 122.13}
    closes |= {"2022-09-29": 264.57 / 2, "2022-09-30": 110, "2023-06-12": 426.82 / 3}

    whole, later = (statement(buys, {"AAPL": prices(closes)}, **terms) for terms in ({}, {"start": "2021-06-13"}))

    assert (round(whole.mwr, 2), round(later.mwr, 2), round(later.twr, 2)) == (20.28, 17.63, 25.58)


@pytest.mark.parametrize(
    "flows",
    [{0: -100, 365: 230, 730: -132}, {0: -100, 9: -5}, {0: 100, 50: -90}, {0: -100}],
    ids=["two rates fit", "one sign", "a short", "one day"],
)
def test_no_rate_is_given_where_none_or_two_fit(flows):
    assert np.isnan(yearly(flows))


@pytest.mark.parametrize(("method", "realised", "average"), [("average", 1050, 103), ("fifo", 1750, 105.8)])
def test_cost_is_that_of_the_published_example(method, realised, average):
    buys = [entry(at, "buy", "AAPL", *lot) for at, lot in enumerate([(100, 95), (200, 105), (100, 107)])]
    result = statement([*buys, entry(5, "sell", "AAPL", 150, 110)], {"AAPL": prices({0: 100, 5: 110})}, method=method)
    assert (result.realised, result.positions[0].average_cost) == (realised, average)
    assert result.realised + result.unrealised == result.gain == 2800


def test_fees_of_buying_are_cost_and_those_of_selling_lessen_the_gain():
    entries = [entry(0, "buy", "2330", 1000, 600, fee=855), entry(9, "sell", "2330", 400, 700, fee=399, tax=840)]
    result = statement(entries, {"2330.TW": prices({0: 600, 9: 700})})
    assert held(result) == {"2330.TW": (600, 360513)}
    assert (result.value, result.realised, result.fees, result.cash) == (420000, 38419, 2094, {})


def test_a_short_gains_as_the_price_falls_and_has_no_return_of_its_own():
    entries = [entry(0, "short", "TSLA", 10, 300, fee=1), entry(5, "cover", "TSLA", 4, 250)]
    result = statement(entries, {"TSLA": prices({0: 300, 5: 250})})
    assert held(result) == {"TSLA": (-6, -1799.4)}
    assert (result.value, result.realised, result.gain, result.twr, result.notices) == (-1500, 199.6, 499, None, ())


def test_with_deposits_the_cash_is_part_of_the_value_and_only_they_are_flows():
    entries = [
        entry(0, "deposit", amount=2000, currency="USD"),
        entry(1, "buy", "AAPL", 10, 100),
        entry(5, "dividend", "AAPL", amount=10, tax=3),
        entry(6, "interest", amount=2),
        entry(7, "fee", amount=9),
        entry(9, "withdrawal", amount=500),
    ]
    result = statement(entries, {"AAPL": prices({0: 100, 8: 120}, 9)})
    assert (result.cash, result.value, result.put_in, result.gain) == ({"USD": 500}, 1700, 1500, 200)
    assert (result.twr, result.dividends, result.withheld, result.interest) == (pytest.approx(10), 10, 3, 2)


def test_a_first_deposit_does_not_make_a_debt_of_what_was_bought_long_before():
    entries = [entry(0, "buy", "AAPL", 10, 100), entry(30, "buy", "AAPL", 1, 100), entry(32, "deposit", amount=150)]
    result = statement(entries, {"AAPL": prices({0: 100}, 40)})
    assert (result.cash, result.value, result.gain, result.twr, result.notices) == ({"USD": 50}, 1150, 0, 0, ())


def test_cash_below_zero_is_a_debt_that_is_shown_and_levers_no_return():
    entries = [entry(0, "deposit", amount=100, currency="USD"), entry(0, "buy", "AAPL", 10, 100)]
    result = statement(entries, {"AAPL": prices({0: 100, 9: 110})})
    assert (result.value, result.gain, result.twr, noticed(result)) == (
        200,
        100,
        pytest.approx(10),
        {("overdrawn", "USD")},
    )


def test_shares_that_come_or_go_without_a_trade_make_no_gain():
    entries = [entry(0, "opening", "AAPL", 10, 40), entry(3, "transfer_in", "AAPL", 10, 60)]
    result = statement([*entries, entry(6, "transfer_out", "AAPL", 5)], {"AAPL": prices({0: 100, 9: 110})})
    assert held(result) == {"AAPL": (15, 750)}
    assert (result.realised, result.unrealised, result.gain, result.twr) == (0, 900, 150, pytest.approx(10))


def test_a_cost_that_is_not_known_is_null_and_not_zero():
    result = statement([entry(0, "holding", "AAPL", 10)], {"AAPL": prices({0: 100, 9: 110})})
    assert (held(result), result.unrealised, result.gain) == ({"AAPL": (10, None)}, None, 100)
    assert noticed(result) == {("no_cost", "AAPL")}


ABROAD = [entry(0, "buy", "AAPL", 10, 100), entry(10, "sell", "AAPL", 5, 110)]
ITS_PRICES = {"AAPL": prices({0: 100, 10: 110, 20: 120})}
RATES = {"TWD=X": prices({0: 30, 10: 31, 20: 33}), "BRL=X": prices({0: 5, 10: 5, 20: 6})}


def test_each_flow_is_converted_at_its_own_days_rate():
    result = statement(ABROAD, ITS_PRICES | RATES, currency="TWD")
    assert (result.value, result.cost, result.realised) == (600 * 33, 500 * 30, 550 * 31 - 500 * 30)
    assert result.gain == 600 * 33 + 550 * 31 - 1000 * 30
    assert (result.price_effect, result.currency_effect) == (150 * 33, result.gain - 150 * 33)
    assert result.twr == pytest.approx(100 * (1.2 * 1.1 - 1))
    assert held(result) == {"AAPL": (5, 500)}


def test_other_pairs_are_crossed_through_the_dollar():
    result = statement([entry(0, "buy", "2330", 10, 600)], {"2330.TW": prices({0: 600}, 20)} | RATES, currency="BRL")
    assert (result.cost, result.value) == (1000, pytest.approx(6000 / 33 * 6, abs=0.01))


def test_the_brokers_own_conversion_goes_before_the_days_rate():
    bought = entry(0, "buy", "AAPL", 10, 100, settled_amount=30500, settled_in="TWD")
    assert statement([bought], ITS_PRICES | RATES, currency="TWD").cost == 30500


def test_an_exchange_moves_cash_from_one_currency_to_another():
    entries = [
        entry(0, "deposit", amount=30000, currency="TWD"),
        entry(0, "exchange", amount=30000, currency="TWD", settled_amount=1000, settled_in="USD"),
    ]
    result = statement([*entries, entry(0, "buy", "AAPL", 5, 100)], ITS_PRICES | RATES)
    assert (result.cash, result.value) == ({"TWD": 0, "USD": 500}, 1100 * 33)


def test_without_a_rate_there_are_subtotals_and_no_total():
    result = statement([*ABROAD, entry(12, "buy", "2330", 10, 600)], ITS_PRICES | {"2330.TW": prices({0: 600}, 20)})
    assert (result.value, result.gain, result.twr, result.mwr, result.by_currency) == (None, None, None, None, ())
    assert [(each.currency, each.value, each.gain) for each in result.subtotals] == [
        ("TWD", 6000, 0),
        ("USD", 600, 150),
    ]
    assert noticed(result) == {("no_rate", "TWD")}


def test_a_stock_without_prices_is_shown_and_no_total_leaves_it_out():
    result = statement([*ABROAD, entry(11, "buy", "MSFT", 2, 400)], ITS_PRICES)
    assert held(result) == {"AAPL": (5, 500), "MSFT": (2, 800)}
    assert (result.value, result.left_out, result.realised, result.subtotals[0].value) == (None, ("MSFT",), 50, 600)
    assert noticed(result) == {("no_prices", "MSFT")}


def test_a_sale_of_more_than_is_held_is_shown_and_is_no_gain():
    result = statement([ABROAD[0], entry(10, "sell", "AAPL", 14, 110)], ITS_PRICES)
    assert (result.positions[0].shares, result.gain, result.realised, result.left_out) == (-4, None, None, ("AAPL",))
    assert [(each.code, each.date, each.figures) for each in result.notices] == [("oversold", day(10), {"shares": 4})]


def test_selling_before_buying_on_one_day_is_a_day_trade():
    result = statement([entry(0, "sell", "AAPL", 5, 101), entry(0, "buy", "AAPL", 5, 100)], ITS_PRICES)
    assert (result.positions, result.realised, result.gain, result.notices) == ((), 5, 5, ())


def test_a_period_starts_from_the_close_before_it_and_ends_on_the_day_asked_for():
    result = statement(ABROAD, ITS_PRICES, start=11, as_of=25)
    assert (result.opening_value, result.gain, result.realised, result.as_of) == (550, 50, 0, day(20))
    assert statement(ABROAD, ITS_PRICES, as_of=9).gain == 0
    with pytest.raises(Refusal, match="starts on"):
        statement(ABROAD, ITS_PRICES, start=30)


def test_a_period_that_starts_before_the_stored_prices_has_no_gain():
    late = {"AAPL": prices({40: 110, 50: 120})}
    assert statement(ABROAD[:1], late).gain == 200
    result = statement(ABROAD[:1], late, start=20)
    assert (result.value, result.gain, result.twr, noticed(result)) == (1200, None, None, {("before_prices", "AAPL")})


def test_a_purchase_long_after_the_last_close_has_no_gain():
    result = statement([entry(200, "buy", "AAPL", 1, 150)], ITS_PRICES)
    assert (result.value, result.gain, result.unrealised, noticed(result)) == (120, None, None, {("stale", "AAPL")})


def test_the_benchmark_gets_the_same_money_on_the_same_days_and_keeps_its_dividends():
    entries = [entry(0, "buy", "AAPL", 10, 100), entry(10, "buy", "AAPL", 10, 110)]
    spy = prices({0: 50, 10: 40, 15: 39, 20: 78}, dividends=[(day(15), 1)])
    compared = statement(entries, ITS_PRICES | {"SPY": spy}, benchmark="SPY").benchmark
    assert (compared.value, compared.twr) == (pytest.approx((1000 / 50 + 1100 / 40) * 80), pytest.approx(60))
    short = statement(entries, ITS_PRICES | {"SPY": prices({15: 40, 20: 41})}, benchmark="SPY")
    assert (short.benchmark, noticed(short)) == (None, {("no_benchmark", "SPY")})


MIXED = [entry(0, "buy", "2330", 100, 600), entry(0, "buy", "0050", 100, 150), entry(0, "buy", "AAPL", 10, 100)]
THEIR_PRICES = {"2330.TW": prices({0: 600, 20: 504}), "0050.TW": prices({0: 150, 20: 100})} | ITS_PRICES | RATES


def test_contributions_add_up_and_allocation_is_by_value():
    result = statement(MIXED, THEIR_PRICES)
    assert [(each.symbol, each.gain) for each in result.contributions] == [
        ("AAPL", 9600), ("0050.TW", -5000), ("2330.TW", -9600),
    ]  # fmt: skip
    assert sum(each.points for each in result.contributions) == pytest.approx(result.twr, abs=1e-5)
    assert {each.name: each.weight for each in result.by_currency} == {"TWD": 60.4, "USD": 39.6}
    assert {each.name: each.weight for each in result.by_industry}.items() >= {("半導體業", 50.4), ("ETF", 10)}


def test_rebalancing_gives_whole_shares_and_sells_what_has_no_target():
    targets = {"2330.TW": 40, "0050.TW": 30, "SPY": 30}
    result = statement(MIXED, THEIR_PRICES | {"SPY": prices({0: 400}, 20)}, targets)
    assert {each.symbol: each.shares for each in result.rebalancing} == {
        "AAPL": -10, "2330.TW": -20, "0050.TW": 200, "SPY": 2,
    }  # fmt: skip


def test_a_supposed_sale_is_shared_among_the_journals_that_hold_the_stock():
    journals = {"a": journal([ABROAD[0]]), "b": journal([entry(10, "buy", "AAPL", 30, 110)])}
    terms = StatementTerms(supposing=journal([entry(20, "sell", "AAPL", 20, 120)]))
    result = statement_of(journals, ITS_PRICES, terms, {})
    assert (held(result), result.realised, result.notices) == ({"AAPL": (20, 2150)}, 250, ())


def test_a_years_summary_has_its_own_sales_dividends_and_tax():
    entries = [
        entry("2023-05-02", "buy", "AAPL", 10, 100, fee=2),
        entry("2023-08-01", "sell", "AAPL", 2, 105),
        entry(10, "sell", "AAPL", 4, 110, fee=1),
        entry(12, "dividend", "AAPL", amount=10),
        entry(12, "tax", "AAPL", amount=3),
        entry(13, "fee", amount=15),
    ]
    terms = StatementTerms(start=day(0), as_of=day("2024-12-31"))
    stock, account = year_summary({"main": journal(entries)}, {"AAPL": prices({"2023-01-01": 100}, 20)}, terms).lines
    assert (stock.proceeds, stock.cost, stock.realised, stock.dividends, stock.withheld) == (439, 400.8, 38.2, 10, 3)
    assert (account.symbol, account.fees) == (None, 15)


DEPOSIT, PURCHASE = entry(0, "deposit", amount=10000, currency="USD"), entry(0, "buy", "AAPL", 100, 100)
SOLD = [DEPOSIT, PURCHASE, entry(5, "sell", "AAPL", 100, 110)]


@pytest.mark.parametrize(
    ("entries", "twr"),
    [
        ([PURCHASE, entry(2, "deposit", amount=10000)], 10),
        ([entry(0, "deposit", amount=300000, currency="TWD"), PURCHASE], 10),
        ([*SOLD[:2], entry(4, "withdrawal", amount=11000), SOLD[2]], 10),
        ([*SOLD, entry(8, "withdrawal", amount=11000), entry(9, "fee", amount=25)], 9.75),
        ([*SOLD, entry(8, "withdrawal", amount="10999.5"), entry(20, "interest", amount=5)], 10.05),
        ([PURCHASE, entry(5, "sell", "AAPL", 99, 110), entry(20, "dividend", "AAPL", amount=110)], 11.1),
        ([entry(5, "short", "AAPL", 10, 111), entry(6, "cover", "AAPL", 10, 110)], None),
    ],
    ids=["paid for later", "other currency", "withdrawn early", "late fee", "late interest", "late dividend", "short"],
)  # fmt: skip
def test_the_timing_of_cash_and_a_day_with_hardly_any_capital_do_not_ruin_the_return(entries, twr):
    result = statement(entries, {"AAPL": prices({0: 100, 2: 110}, 30), "TWD=X": prices({0: 30}, 30)})
    assert result.twr == pytest.approx(twr)


def test_a_sale_without_its_purchase_is_no_gain_in_a_later_period_either():
    entries = [entry(0, "sell", "AAPL", 10, 100), entry(15, "buy", "AAPL", 10, 110)]
    assert statement(entries, ITS_PRICES, start=12).realised is None


def test_a_dividend_is_converted_as_the_broker_did_and_cash_alone_at_the_days_rate():
    paid = entry(9, "dividend", "AAPL", amount=100, tax=30, settled_amount=2240, settled_in="TWD")
    result = statement([ABROAD[0], paid], ITS_PRICES | RATES, currency="TWD")
    assert (result.dividends, result.withheld) == (3200, 960)
    assert statement([DEPOSIT], RATES, currency="TWD").value == 330000
