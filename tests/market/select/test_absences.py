"""A figure that cannot be given, or that covers less than was asked, says so."""

import datetime as dt

import pytest

from cortex_contracts.errors import Refusal
from cortex_contracts.selects import Event, Invest, Period, Purchase, Rank, Select
from tests.market.select.histories import FIRST_DAY, answer, flat_history, hole, jump, weekdays

DAYS = weekdays(FIRST_DAY, dt.date(2022, 1, 1))
RISING = flat_history(range(100, 140))
JUMPED = flat_history([100, 104, 102, 101, 50, 51, 49, 52])
HOLED = flat_history([100, 101, 102, *[None] * 12, 103, 104, 400, 390])
JUMP, HOLE = jump("AAA", DAYS[4]), hole("AAA", DAYS[3], DAYS[15])


def figure(text, history, first=None, last=None, breaks=(), **terms):
    """The value, and the causes of what is absent. A day is a place in DAYS."""
    first, last = (DAYS[end] if isinstance(end, int) else end for end in (first, last))
    period = Period(first=first, last=last, **{key: terms.pop(key) for key in ("kind", "sessions") if key in terms})
    asked = Select(symbols=["AAA"], show=[text], period=period, **{"known_by": DAYS[200]} | terms)
    result = answer(asked, {"AAA": history}, breaks)
    return result.rows[0][text] if result.rows else None, [absence.cause for absence in result.absences]


@pytest.mark.parametrize(
    ("terms", "cause", "day"),
    [
        ({"first": "2021-01-09", "kind": "day"}, "no_session", "2021-01-08"),
        ({"first": "2020-01-01", "last": "2020-12-31"}, "before_history", "2021-01-04"),
        ({"first": "2021-06-01", "last": "2021-06-30"}, "after_history", "2021-02-26"),
        ({"first": "2021-02-27", "kind": "day"}, "no_session", "2021-02-26"),
        ({"first": "2025-01-01"}, "future", "2021-02-26"),
        ({"first": {"day": "first_day(close > 999)"}}, "no_event", "None"),
        ({"first": {"day": "highest(close).day"}, "last": {"day": "lowest(close).day"}}, "no_event", "None"),
    ],
)
def test_a_period_without_bars_has_a_cause_and_no_row(terms, cause, day):
    result = answer(Select(symbols=["AAA"], show=["close"], period=Period(**terms)), {"AAA": RISING})

    assert (result.rows, [(each.cause, str(each.day)) for each in result.absences]) == ((), [(cause, day)])


@pytest.mark.parametrize(
    ("text", "terms", "expected"),
    [
        ("mean(close)", {}, (119.5, [])),
        ("mean(close)", {"first": dt.date(2021, 1, 1), "last": dt.date(2021, 2, 28)}, (119.5, [])),
        ("mean(close)", {"first": dt.date(2020, 12, 1)}, (119.5, ["starts_late"])),
        ("mean(close)", {"last": dt.date(2021, 3, 31)}, (119.5, ["ends_early"])),
        ("mean(close)", {"sessions": 41}, (119.5, ["starts_late"])),
        ("mean(close)", {"first": 0, "sessions": 41}, (119.5, ["ends_early"])),
        ("mean(close)", {"first": 0, "last": 99, "known_by": DAYS[40]}, (119.5, [])),
        ("mean(close)", {"first": 0, "last": 99, "known_by": DAYS[50]}, (119.5, ["ends_early"])),
        ("return", {"first": 0}, (pytest.approx(39), ["starts_late"])),
        ("return", {"first": 0, "kind": "between"}, (pytest.approx(39), [])),
        ("count(close > ma_9)", {"first": 0}, (32, ["starts_late"])),
        ("count(close > ma_50)", {}, (None, ["too_short"])),
        ("first_day(close > ma_50)", {}, (None, ["too_short"])),
        ("first_day(close > 999)", {}, (None, [])),
        ("ma_50", {}, (None, ["too_short"])),
        ("cagr", {}, (None, ["too_short"])),
        ("sum(foreign_net)", {}, (None, ["not_stored"])),
        ("mean(close)", {"days_where": "close > 999"}, (None, ["no_event"])),
        ("count(close > 0)", {"days_where": "close > 999"}, (0, [])),
        ("count(close > 0)", {"days_where": "close > ma_50"}, (None, ["too_short"])),
        ("mean(forward(5))", {"first": 36}, (None, ["too_short"])),
        ('beta("ZZZ")', {}, (None, ["no_prices"])),
        ("change_pct", {"first": 5, "last": 9, "bars": "month"}, (None, ["too_short"])),
    ],
)
def test_a_figure_for_less_than_was_asked_is_flagged(text, terms, expected):
    assert figure(text, RISING, **terms) == expected


@pytest.mark.parametrize(
    ("flows", "expected"),
    [
        ([1, 2, 3, 4], (10, [])),
        ([None, 2, 3, 4], (9, ["starts_late"])),
        ([1, 2, 3, None], (6, ["ends_early"])),
        ([1, None, 3, 4], (None, ["not_stored"])),
    ],
)
def test_a_sum_of_flows_needs_every_day(flows, expected):
    assert figure("sum(foreign_net)", flat_history([9] * 4, foreign_net=flows), first=0) == expected


@pytest.mark.parametrize(
    ("text", "first", "last", "expected"),
    [
        ("return", 1, 7, None),
        ("return", 4, 7, None),
        ("return", 5, 7, pytest.approx(4)),
        ("return", 1, 3, pytest.approx(1)),
        ("mean(close)", 3, 4, None),
        ("mean(close)", 4, 5, 50.5),
        ("lowest(change_pct)", 4, 7, None),
        ("close", 0, 7, 52),
        ("first(close)", 0, 7, 100),
        ("close - first(close)", 0, 7, None),
        ("change_pct", 0, 4, None),
        ("ma_6", 0, 7, None),
        ("first_day(close > 103)", 0, 7, str(DAYS[1])),
        ("last_day(close > 103)", 0, 7, None),
        ("last_day(close < 50)", 0, 7, str(DAYS[6])),
        ("current_run(change_pct > 0)", 0, 7, 1),
        ("current_run(change_pct > 0)", 0, 5, None),
        ("highest(close)", 0, 7, None),
        ("record_close", 0, 7, None),
        ("drawdown", 0, 7, None),
    ],
)
def test_no_figure_spans_a_jump_and_one_that_does_not_is_given(text, first, last, expected):
    assert figure(text, JUMPED, first, last, [JUMP]) == (expected, ["break"] if expected is None else [])


@pytest.mark.parametrize(
    ("text", "first", "last", "expected"),
    [
        ("close", 0, 16, 104),
        ("close", 0, 9, None),
        ("close", 5, 9, None),
        ("count(close > 0)", 9, 16, None),
        ("count(close > 0)", 15, 16, 2),
        ("highest(close)", 0, 16, None),
        ("highest(close)", 0, 18, 400),
        ("highest(close)", 9, 18, None),
        ("lowest(close)", 0, 18, None),
        ("record_close", 0, 16, None),
        ("record_close", 0, 18, 400),
    ],
)
def test_across_a_hole_only_an_extreme_that_it_cannot_hide_is_given(text, first, last, expected):
    assert figure(text, HOLED, first, last, [HOLE]) == (expected, ["break"] if expected is None else [])


@pytest.mark.parametrize(("later", "expected"), [(205, None), (209, 209)])
def test_a_record_after_a_jump_must_beat_the_earlier_prices_joined_up_too(later, expected):
    doubled = flat_history([100, 104, 100, 100, 200, later])

    for text in ("highest(close)", "record_close"):
        assert figure(text, doubled, breaks=[JUMP])[0] == expected


def test_a_break_spoils_only_its_own_group_and_a_recovery_beyond_it():
    history, found = flat_history([100, 90, *[95] * 28, *[200] * 30]), jump("AAA", DAYS[30])

    by_month = answer(Select(symbols=["AAA"], show=["mean(close)"], by="month"), {"AAA": history}, [found])
    fall = answer(Select(symbols=["AAA"], show=["drawdown"], period=Period(last=DAYS[9])), {"AAA": history}, [found])

    assert [row["mean(close)"] for row in by_month.rows] == [95, None, 200]
    assert (round(fall.rows[0]["drawdown"]), fall.rows[0]["drawdown.recovered"]) == (-10, None)
    absent = [(each.cause, each.column) for each in fall.absences]
    assert absent == [("break", "drawdown.recovered"), ("break", "drawdown.surpassed")]


def test_a_close_level_with_the_peak_recovers_it_and_does_not_surpass_it():
    history = flat_history([100, 90, 100, 99, 101])

    (row,) = answer(Select(symbols=["AAA"], show=["drawdown"]), {"AAA": history}).rows

    assert (row["drawdown.recovered"], row["drawdown.surpassed"]) == (str(DAYS[2]), str(DAYS[4]))


def test_of_a_month_with_a_break_only_the_close_is_known():
    asked = Select(symbols=["AAA"], show=["close", "high", "change_pct"], bars="month", by="bar")

    rows = answer(asked, {"AAA": flat_history([*[100] * 30, *[200] * 30])}, [jump("AAA", DAYS[30])]).rows

    assert [[row[name] for name in asked.show] for row in rows] == [[100, 100, None], [200, None, None], [200, 200, 0]]


def test_the_other_stocks_break_counts_too():
    asked = Select(symbols=["BBB"], show=['count(close > of("AAA", close))', "return"])

    result = answer(asked, {"AAA": JUMPED, "BBB": RISING[:8]}, [JUMP])

    assert [(each.symbol, each.cause, each.column) for each in result.absences] == [("AAA", "break", asked.show[0])]


def test_a_ranking_of_a_market_leaves_out_the_new_the_stale_and_the_broken():
    histories = {
        "AAA": flat_history([100, 104, 102, 101, *[500] * 36]),
        "NEW": flat_history([1, 900] * 10, DAYS[20]),
        "OLD": flat_history([1, *[900] * 19]),
        "ZZZ": RISING,
        "BBB": flat_history(range(200, 240)),
    }
    asked = Select(show=["return"], period=Period(first=DAYS[1]), rank=Rank(limit=1), known_by=DAYS[39])

    result = answer(asked, histories, [JUMP])

    assert ([row["symbol"] for row in result.rows], result.total, result.left_out, result.absences) == (
        ["ZZZ"],
        2,
        3,
        (),
    )


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"buy": Purchase(amount=5, currency="TWD")}, "other_currency"),
        ({"period": Period(first=DAYS[2])}, "break"),
        ({"valued_on": dt.date(2030, 1, 1)}, "future"),
        ({"valued_on": DAYS[4]}, "too_short"),
        ({"period": Period(first=dt.date(2021, 1, 9), kind="day")}, "no_session"),
        ({"period": Period(first=Event(day="first_day(close > 999)"))}, "break"),
    ],
)
def test_an_investment_that_cannot_be_valued_says_why(terms, cause):
    asked = Invest(**{"symbols": ["AAA"], "buy": Purchase(amount=5), "period": Period(first=DAYS[5])} | terms)

    result = answer(asked, {"AAA": JUMPED}, [JUMP])

    assert (result.rows, [absence.cause for absence in result.absences]) == ((), [cause])


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        ({"show": ["forward(5)"]}, "within a summary"),
        ({"show": ["count(close > mean(close))"]}, "sums up the period"),
        ({"show": ["sma(return, 5)"]}, "sums up the period"),
        ({"show": ["return.day"]}, "it has from_day"),
        ({"show": ["highest(close).day + 1"]}, "A date"),
        ({"show": ["beta"]}, "Name the other stock"),
        ({"show": ["mean(close > 1)"]}, "Expected a number"),
        ({"show": ['of("A", of("B", close))']}, "that stock's own"),
        ({"show": [f'beta("{name}")' for name in "ABCDE"]}, "at most 4"),
        ({"show": [f"mean({'+'.join(['close'] * 90)}+{n})" for n in range(9)]}, "steps"),
        ({"days_where": "return > 0"}, "sums up a period"),
        ({"stocks_where": "return"}, "gives a number"),
        ({"period": Period(first=Event(day="lowest(close)"))}, "needs a date"),
        ({"show": ["drawdown.peak"], "by": "industry"}, "must be a number"),
        ({"bars": "month", "by": "weekday"}, "cannot be grouped"),
        ({"show": ["cagr"], "days_where": "month == 1"}, "whole period"),
        ({"rank": Rank()}, "TWD and USD"),
    ],
)
def test_a_query_that_means_nothing_is_refused_with_the_reason(terms, complaint):
    with pytest.raises(Refusal) as refusal:
        answer(Select(**{"show": ["close"]} | terms), {"AAA": RISING, "2330.TW": RISING})

    assert complaint in refusal.value.detail


@pytest.mark.parametrize(("month", "expected"), [(3, (1, [])), (2, (None, ["break"]))])
def test_a_jump_spoils_the_moves_of_its_own_month_and_no_other(month, expected):
    history = flat_history([*range(100, 125), *range(50, 150)])
    terms = {"bars": "month", "days_where": f"month == {month}", "breaks": [jump("AAA", DAYS[25])]}

    assert figure("count(change_pct > 0)", history, last=120, **terms) == expected
