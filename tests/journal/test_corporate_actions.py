import pytest

from cortex_contracts.errors import Refusal
from cortex_market.actions import Action
from tests.journal.building import day, entry, held, noticed, prices, statement

SPLIT = [Action(day(10), "split", 10)]
BOUGHT = entry(0, "buy", "NVDA", 6, 800)


@pytest.mark.parametrize(
    "listed",
    [
        [],
        [entry(10, "split", "NVDA", ratio=10)],
        [entry(7, "split", "NVDA", 54)],
        [entry(7, "split", "NVDA", 54), entry(10, "split", "NVDA", 54), entry(11, "split", "NVDA", ratio=10)],
    ],
    ids=["not listed", "as a ratio", "as added shares, early", "by three files"],
)
@pytest.mark.parametrize("stored", ["with the split", "as traded", "adjusted"])
def test_a_split_is_applied_once_whoever_tells_of_it(listed, stored):
    quotes = {
        "with the split": prices({0: 800, 10: 80, 20: 88}, share_changes=SPLIT),
        "as traded": prices({0: 800, 10: 80, 20: 88}, jumps=[day(10)], is_complete=False),
        "adjusted": prices({0: 80, 20: 88}, basis="unstated", is_complete=False),
    }
    result, before = (statement([BOUGHT, *listed], {"NVDA": quotes[stored]}, as_of=when) for when in (20, 5))
    if listed or stored == "with the split":
        assert (held(result), result.value, result.twr) == ({"NVDA": (60, 4800)}, 5280, pytest.approx(10))
        assert (held(before), before.value) == ({"NVDA": (6, 4800)}, 4800)
        assert {point.value for point in result.curve[1:]} == {4800, 5280}
    else:
        assert (result.value, result.positions[0].value, result.twr, result.left_out) == (None, None, None, ("NVDA",))
        assert ("break" if stored == "as traded" else "price_mismatch", "NVDA") in noticed(result)


def test_a_trade_that_the_broker_has_rewritten_for_a_split_is_not_split_again():
    result = statement([entry(0, "buy", "NVDA", 60, 80)], {"NVDA": prices({0: 800, 10: 80}, share_changes=SPLIT)})
    assert (held(result), noticed(result)) == ({"NVDA": (60, 4800)}, {("rewritten", "NVDA")})


def test_a_split_that_one_of_two_brokers_lists_is_applied_to_all_the_shares():
    entries = [BOUGHT, entry(1, "buy", "NVDA", 4, 800), entry(10, "split", "NVDA", 54)]
    assert held(statement(entries, {"NVDA": prices({0: 800, 10: 80}, share_changes=SPLIT)})) == {"NVDA": (100, 8000)}


def test_a_split_of_shares_that_the_journal_lacks_brings_them_in_at_no_known_cost():
    result = statement([entry(10, "split", "NVDA", 54)], {"NVDA": prices({0: 800, 10: 80}, 15, share_changes=SPLIT)})
    assert (held(result), result.value, result.unrealised) == ({"NVDA": (60, None)}, 4800, None)


@pytest.mark.parametrize("listed", [[], [entry(55, "stock_dividend", "2891", 52)]])
def test_a_stock_dividend_in_taiwan_gives_whole_shares_from_its_ex_date_and_leaves_the_cost(listed):
    quotes = prices({0: 21, 10: 20}, 60, share_changes=[Action(day(10), "stock_dividend", 1.05)])
    result = statement([entry(0, "buy", "2891", 1050, 21), *listed], {"2891.TW": quotes})
    assert (held(result), result.gain) == ({"2891.TW": (1102, 22050)}, 0)
    assert [(each.date, each.shares, each.is_confirmed) for each in result.derived] == [(day(10), 52, bool(listed))]


def test_a_capital_reduction_returns_cash_as_evergreens_did():
    quotes = prices({0: 144, 10: 345}, share_changes=[Action(day(10), "capital_reduction", 0.4, 6)])
    result = statement([entry(0, "buy", "2603", 1000, 144)], {"2603.TW": quotes})
    assert (held(result), result.value, result.gain, result.twr) == ({"2603.TW": (400, 138000)}, 138000, 0, 0)
    assert (result.derived[0].cash, result.dividends) == (6000, 0)


PAYING = {"2412.TW": prices({0: 120, 10: 115}, 60, dividends=[(day(10), 5)])}
HELD = [entry(0, "buy", "2412", 1000, 120), entry(10, "buy", "2412", 500, 115)]


def test_a_dividend_is_an_estimate_on_the_eves_shares_until_the_journal_has_it():
    paid = entry(40, "dividend", "2412", amount=5000, fee=10)
    estimated, waiting, confirmed = (
        statement(entries, PAYING, as_of=when)
        for entries, when in ((HELD, 60), ([*HELD, paid], 30), ([*HELD, paid], 60))
    )
    assert [(each.dividends, each.estimated_dividends) for each in (estimated, waiting, confirmed)] == [
        (5000, 5000), (0, 0), (5000, 0),
    ]  # fmt: skip
    assert (estimated.derived[0].is_confirmed, confirmed.derived[0].is_confirmed) == (False, True)
    assert [(each.month, each.received) for each in confirmed.income if each.received] == [(day("2024-02-01"), 5000)]
    assert (estimated.gain, waiting.gain, confirmed.gain) == (0, -10, -10)
    assert (waiting.dividends_due, waiting.positions[0].value, waiting.value) == ({"TWD": 4990}, 172500, 177490)
    assert min(point.twr for point in confirmed.curve) > -0.01  # no dip between the ex-date and the payment


def test_an_estimate_is_kept_apart_from_the_cash_that_the_journal_has():
    result = statement([entry(0, "deposit", amount=200000), *HELD], PAYING)
    assert (result.cash, result.dividends_due, result.value) == ({"TWD": 22500}, {"TWD": 5000}, 200000)


def test_each_payment_of_a_monthly_fund_confirms_one_dividend():
    quotes = prices({0: 20}, 130, dividends=[(day(when), 0.1) for when in (17, 47, 77, 107)])
    paid = [entry(when, "dividend", "00929", amount=100) for when in (72, 102)]
    result = statement([entry(0, "buy", "00929", 1000, 20), *paid], {"00929.TW": quotes})
    assert [each.is_confirmed for each in reversed(result.derived)] == [False, True, True, False]
    assert result.dividends == 400


def test_the_last_years_dividends_are_expected_again_on_todays_shares():
    quotes = prices({0: 800, 10: 80}, 60, share_changes=SPLIT, dividends=[(day(5), 4), (day(50), 0.5)])
    expected = [(each.month, each.expected) for each in statement([BOUGHT], {"NVDA": quotes}).income if each.expected]
    assert expected == [(day("2025-01-01"), 24), (day("2025-02-01"), 30)]


def test_a_brokers_count_takes_the_place_of_the_journals_and_says_so():
    quotes = {"NVDA": prices({0: 800}, 20)}
    agreeing = statement([BOUGHT, entry(9, "holding", "NVDA", 6, 790)], quotes)
    other = statement([BOUGHT, entry(9, "holding", "NVDA", 10, 790)], quotes)
    assert (held(agreeing), agreeing.notices) == ({"NVDA": (6, 4800)}, ())
    assert (held(other), other.gain, noticed(other)) == ({"NVDA": (10, 7900)}, 0, {("restated", "NVDA")})


def test_a_dividend_that_is_paid_in_the_next_period_counts_in_one():
    entries = [*HELD, entry(40, "dividend", "2412", amount=5000, tax=500)]
    first, second = statement(entries, PAYING, as_of=30), statement(entries, PAYING, start=31)
    assert [(each.dividends, each.gain) for each in (first, second)] == [(0, -500), (5000, 0)]


def test_a_drop_that_the_data_does_not_explain_is_the_ex_date_of_the_journals_dividend():
    quotes = {"2454.TW": prices({0: 750, 10: 674}, 60, jumps=[day(10)], is_complete=False)}
    bought = entry(0, "buy", "2454", 1000, 750)
    paid, other = (statement([bought, entry(40, "dividend", "2454", amount=sum_)], quotes) for sum_ in (76000, 5000))
    assert (paid.value, paid.twr, other.value) == (674000, 0, None)


@pytest.mark.parametrize(
    "before",
    [
        [entry(20, "opening", "2881", 1000, 105)],
        [entry(20, "holding", "2881", 1000, 105)],
        [entry(0, "buy", "2881", 1000, 105), entry(20, "holding", "2881", 1000, 105)],
    ],
)
def test_shares_that_were_on_their_way_when_a_position_was_entered_arrive_once(before):
    quotes = prices({0: 105, 10: 100}, 60, share_changes=[Action(day(10), "stock_dividend", 1.05)])
    result = statement([*before, entry(50, "stock_dividend", "2881", 50)], {"2881.TW": quotes})
    assert (held(result), result.gain, result.notices) == ({"2881.TW": (1050, 105000)}, 0, ())


@pytest.mark.parametrize(("ratio", "added"), [(1.049, 999), (1.05, 990)])
def test_the_brokers_shares_stand_where_the_stored_ratio_is_rounded(ratio, added):
    quotes = prices({0: 105, 10: 100}, 60, share_changes=[Action(day(10), "stock_dividend", ratio)])
    entries = [entry(0, "buy", "2881", 20000, 105), entry(50, "stock_dividend", "2881", added)]
    assert held(statement(entries, {"2881.TW": quotes})) == {"2881.TW": (20000 + added, 2100000)}


REDUCED = entry(72, "capital_reduction", "2603", -600, amount=6000)
WITH_ITS_REFUND = {"share_changes": [Action(day(70), "capital_reduction", 0.4, 6)]}


@pytest.mark.parametrize(
    ("stored", "listed"),
    [
        ({"share_changes": [Action(day(70), "split", 0.4)], "dividends": [(day(70), 6)]}, [REDUCED]),
        (WITH_ITS_REFUND, [REDUCED, REDUCED.model_copy(update={"date": day(77)})]),
        (WITH_ITS_REFUND, [entry(77, "dividend", "2603", amount=6000)]),
        (WITH_ITS_REFUND | {"jumps": [day(5)]}, [REDUCED]),
    ],
    ids=["stored as a split and a dividend", "in two files", "booked as a dividend", "after another jump"],
)
def test_a_capital_reduction_and_its_cash_count_once(stored, listed):
    result = statement(
        [entry(9, "buy", "2603", 1000, 144), *listed], {"2603.TW": prices({0: 144, 70: 345}, 90, **stored)}
    )
    assert (held(result), result.gain, result.dividends) == ({"2603.TW": (400, 138000)}, 0, 0)


@pytest.mark.parametrize(("ratio", "price"), [(1.5, 75), (2, 55)])
def test_a_purchase_at_a_discount_is_split_like_any_other(ratio, price):
    quotes = prices({0: 100, 10: 100 / ratio}, share_changes=[Action(day(10), "split", ratio)])
    assert statement([entry(0, "buy", "AAPL", 1000, price)], {"AAPL": quotes}).positions[0].shares == 1000 * ratio


def test_a_split_that_cannot_be_is_shown_or_refused():
    quotes = {"NVDA": prices({0: 800}, 20)}
    assert ("oversold", "NVDA") in noticed(statement([BOUGHT, entry(5, "split", "NVDA", -20)], quotes))
    with pytest.raises(Refusal, match="too many shares"):
        statement([entry(0, "buy", "NVDA", 10**12, 1), entry(5, "split", "NVDA", ratio=10**11)], quotes)
