"""The join of reports to bars, and the dividends of a day. No server is needed."""

import datetime as dt
import math
import random
from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from cortex_market.company.dividends import Fill, paid_of, steps_of
from cortex_market.company.frames import frame_of
from cortex_market.company.known import columns_on
from cortex_market.company.reports import CURRENT_FOR_DAYS, Report
from cortex_market.company.splits import EPOCH, Recorded, ShareCounts, Split, keys_of, splits_of
from cortex_market.company.traded import ALWAYS, NEVER, Filing, doubtful_days, unadjusted_from, unrecorded_splits
from cortex_market.measures import company_column
from cortex_market.prices import to_days

D = dt.date.fromisoformat
DAY = dt.timedelta(days=1)


def report(kind, last_day, known_on, first_day=None, stock=1, currency="TWD", **figures):
    return Report(str(stock), kind, D(first_day or last_day), D(last_day), figures, currency, "made up", D(known_on))


def joined(reports, name, bars, splits=()):
    """`bars` are sorted pairs of a stock and a day."""
    kind = company_column(name).kind
    table = frame_of(reports, [kind]).with_columns(
        stock=pl.col("symbol").cast(pl.Int32), is_foreign=pl.col("currency") != "TWD"
    )
    keys = keys_of(np.array([stock for stock, _ in bars]), np.array([(day - EPOCH).days for _, day in bars]))
    values = columns_on(keys, kind, table, [name], ShareCounts(dict(splits)))[name]
    return [None if math.isnan(value) else value for value in values.tolist()]


def on(reports, name, *days, splits=()):
    return joined(reports, name, [(1, D(day)) for day in days], {1: splits})


MONTHS = [
    report("month", "2025-03-31", "2025-04-10", revenue=3),
    report("month", "2025-05-31", "2025-06-10", revenue=5),
    report("month", "2025-06-30", "2025-07-12", revenue=6),
    report("month", "2025-05-31", "2025-07-20", revenue=5.5),
    report("month", "2025-04-30", "2025-07-25", revenue=4),
]


def test_a_bar_has_the_newest_period_in_its_version_of_the_day_while_it_is_current():
    days = ("2025-04-09", "2025-04-10", "2025-05-21", "2025-07-11", "2025-07-21", "2025-08-19", "2025-08-20")
    assert on(MONTHS, "revenue_month", *days) == [None, 3, None, 5, 6, 6, None]


def test_earlier_periods_are_those_directly_before_as_known_then():
    assert on(MONTHS, "revenue_month~1", "2025-06-10", "2025-07-14", "2025-07-21") == [None, 5, 5.5]
    assert on(MONTHS, "revenue_month~3", "2025-07-24", "2025-07-25") == [None, 3]


def test_only_a_newer_period_is_a_new_report_and_on_the_first_bar_from_its_day():
    days = ("2025-06-10", "2025-07-11", "2025-07-14", "2025-07-21", "2025-07-25")
    assert on(MONTHS, "is_new_report_month", *days) == [1, 0, 1, 0, 0]
    assert on(MONTHS, "is_new_report_month", "2025-06-11") == on([], "is_new_report_month", "2025-06-11") == [0]


def test_a_days_figure_holds_for_that_day_and_the_one_before_is_of_the_bar_before():
    margins = [report("margin", f"2025-07-0{n}", f"2025-07-0{n}", margin_balance=n) for n in (3, 4, 7, 9)]
    days = [f"2025-07-0{n}" for n in (3, 4, 7, 8, 9)]
    assert on(margins, "margin_balance", *days) == [3, 4, 7, None, 9]
    assert on(margins, "margin_balance~1", *days) == [None, 3, 4, 7, None]


def test_overlapping_dispositions_hold_within_their_spans():
    spans = [
        report("disposition", "2026-07-24", "2026-07-10", "2026-07-13", disposition_ends=24),
        report("disposition", "2026-07-31", "2026-07-17", "2026-07-20", disposition_ends=31),
    ]
    days = ("2026-07-10", "2026-07-13", "2026-07-17", "2026-07-20", "2026-07-31", "2026-08-03")
    assert on(spans, "disposition_ends", *days) == [None, 24, 24, 31, 31, None]


def test_a_coming_day_is_the_next_by_the_latest_word():
    words = [
        report("earnings_date", "2025-04-30", "2025-02-24", next_earnings=430),
        report("earnings_date", "2025-05-01", "2025-04-03", next_earnings=501),
        report("earnings_date", "2025-07-31", "2025-05-02", next_earnings=731),
    ]
    days = ("2025-02-21", "2025-04-02", "2025-04-03", "2025-05-01", "2025-05-02", "2025-08-01")
    assert on(words, "next_earnings", *days) == [None, 430, 501, 501, 731, None]


def test_a_deadline_is_no_coming_day_once_the_company_has_reported():
    words = [
        report("earnings_date", "2025-05-15", "2025-03-10", next_earnings=515),
        report("earnings_date", "2025-08-14", "2025-04-28", next_earnings=814),
    ]
    assert on(words, "next_earnings", "2025-04-25", "2025-04-28") == [515, 814]


def test_splits_after_a_report_rescale_what_is_for_one_share_and_another_currency_gives_nothing():
    filed = report("quarter", "2024-04-28", "2024-05-30", eps=6, shares_outstanding=100, revenue=26)
    splits, days = [Split(D("2021-07-20"), 4), Split(D("2024-06-10"), 10)], ("2024-06-07", "2024-06-10")
    found = [on([filed], f"{item}_quarter", *days, splits=splits) for item in ("eps", "shares_outstanding", "revenue")]
    assert found == [[6, pytest.approx(0.6)], [100, 1000], [26, 26]]
    assert on([replace(filed, currency="EUR")], "eps_quarter", *days) == [None, None]


def test_two_sources_split_is_one_and_a_rights_issue_is_none():
    told = [
        Recorded("yahoo", D("2025-06-11"), "split", 4.001),
        Recorded("exchange", D("2025-06-18"), "split", 4, step=4),
        Recorded("exchange", D("2025-08-01"), "rights_issue", 1.1, step=1.1),
    ]
    assert splits_of(told) == [Split(D("2025-06-18"), 4)]


def test_closes_are_as_traded_after_the_last_dividend_that_is_in_them():
    days = [D("2025-03-03") + n * DAY for n in range(20)]
    traded = np.arange(600.0, 620)
    adjusted, with_one_odd = np.where(np.arange(20) < 12, traded * 0.99513, traded), traded + 0.5 * (traded == 610)

    def first(basis, closes, *ex_dates):
        return unadjusted_from("2330.TW", basis, [dividend(str(day)) for day in ex_dates], to_days(days), closes)

    assert [first("unstated", closes) for closes in (traded, with_one_odd, adjusted)] == [ALWAYS, ALWAYS, days[12]]
    assert [first("dividend_adjusted", traded, *ex) for ex in ([], [days[5], D("2026-01-01")])] == [NEVER, days[5]]
    assert first("dividend_adjusted", adjusted, days[5]) == days[12]


def test_filings_show_a_split_unless_it_is_recorded_or_may_be_a_merger():
    span, whole = (D("2024-05-30"), D("2024-08-29")), (D("2020-01-01"), D("2025-01-01"))
    old, split, merged = Filing(span[0], 100, 600, 6), Filing(span[1], 1000, 700, 0.7), Filing(span[1], 160, 800, 5)

    assert unrecorded_splits([old, split], [], whole) == unrecorded_splits([old, merged], [], None) == [span]
    assert unrecorded_splits([old, split], [Split(D("2024-06-10"), 10)], None) == []
    assert unrecorded_splits([old, merged], [], whole) == []
    assert doubtful_days("unstated", ALWAYS, [span], []) == [(ALWAYS, span[1])]


def test_a_later_filing_withdraws_raw_prices_only_where_they_cannot_have_shown_the_split():
    span, begun = (D("2024-05-30"), D("2024-08-29")), D("2024-07-01")

    assert doubtful_days("raw", ALWAYS, [span], [(ALWAYS, D("2020-01-02"))]) == []
    assert doubtful_days("raw", ALWAYS, [span], [(ALWAYS, begun)]) == [(begun, span[1])]


def dividend(day, cash=1, source="exchange", **rest):
    return Recorded(source, D(day), "cash_dividend", cash=cash, **rest)


def step_on(day, actions, record=None, fills=()):
    steps = steps_of(paid_of(actions, None), record, fills, day, day)
    return steps[-1][1:] if steps else (None,) * 4


@pytest.mark.parametrize(
    ("ex_dates", "a_year"),
    [
        ("2023-03-16 2023-06-15 2023-09-14 2023-12-14 2024-03-18 2024-06-13 2024-09-12 2024-12-12 2025-03-18", 4),
        ("2022-07-07 2023-06-29 2024-07-24 2025-06-10", 1),
        (" ".join(f"{2023 + n // 12}-{n % 12 + 1:02}-{16 + 2 * n % 5}" for n in range(30)), 12),
    ],
)
def test_drifting_ex_dates_neither_add_a_payout_nor_lose_one(ex_dates, a_year):
    actions = list(map(dividend, ex_dates.split()))
    record = actions[0].date - 20 * DAY, actions[-1].date
    steps = steps_of(paid_of(actions, None), record, [], *record)
    assert {step.dividends for step in steps} == {a_year}


def test_a_dividend_that_stops_leaves_the_year_and_ends_the_run_of_years():
    actions, record = [dividend("2021-07-01"), dividend("2022-07-01")], (D("2020-01-02"), D("2024-06-28"))
    days = ("2020-12-01", "2021-07-01", "2023-07-30", "2023-07-31", "2024-01-01", "2024-06-29")
    found = [step_on(D(day), actions, record)[:2] for day in days]
    assert found == [(None, None), (1, 1), (1, 2), (0, 2), (0, 0), (None, None)]


def test_a_list_of_payouts_covers_only_its_unbroken_run_until_the_next_is_due():
    days = "2021-01-15 2021-04-15 2021-07-15 2021-10-15 2022-01-14 2022-04-15 2023-01-16"
    actions = list(map(dividend, days.split()))
    found = [
        step_on(D(day), actions)[0] for day in ("2021-10-15", "2022-02-01", "2022-07-01", "2022-08-01", "2023-01-16")
    ]
    assert found == [None, 4, 4, None, None]


def test_a_payout_counts_once_as_it_was_paid_and_returned_capital_is_none():
    actions = [
        dividend("2024-07-16", 0.25, "yahoo", is_as_paid=False, scale=4),
        dividend("2025-01-17", 0.675, "yahoo", is_as_paid=False, scale=4),
        dividend("2025-01-17", 2.7),
        dividend("2025-01-20", 2.7, "file"),
        Recorded("yahoo", D("2025-06-18"), "split", 4, step=4),
        Recorded("exchange", D("2025-09-19"), "capital_reduction", 0.4, 6, step=0.4),
        dividend("2025-09-19", 15, "yahoo", is_as_paid=False),
    ]
    assert [payout[1:] for payout in paid_of(actions, D("2024-01-02")).payouts] == [(1, "yahoo"), (2.7, "exchange")]


START = D("2023-01-02")
NAMES = (
    "revenue_month", "revenue_month~2", "is_new_report_month", "eps_quarter", "eps_quarter~1",
    "shares_outstanding_quarter", "margin_balance", "margin_balance~1", "disposition_ends", "next_dividend",
    "declared_cash", "declared_cash~1",
)  # fmt: skip


def made_up_reports(dice):
    """Late, missing and revised, for three stocks."""
    reports = {}
    steps = {"month": 30, "quarter": 91, "margin": 1, "disposition": 25, "ex_date": 15, "declared": 50}
    for stock in (1, 2, 3):
        for kind, step in steps.items():
            for end in (START + n * DAY for n in range(0, 700, step) for _ in range(dice.randrange(3))):
                delay = {"margin": 0, "ex_date": -dice.randrange(40), "disposition": -dice.randrange(25, 45)}
                known_on = end + delay.get(kind, dice.randrange(10, 130)) * DAY
                figures = {held.item: dice.random() for held in map(company_column, NAMES) if held.kind == kind}
                first = end - 30 * DAY * (kind == "disposition")
                made = Report(str(stock), kind, first, end, figures, "TWD", "made up", known_on)
                reports[stock, kind, end, known_on] = made
    return list(reports.values())


def made_up_splits(dice):
    return [Split(START + n * DAY, dice.choice([0.5, 1.05, 4])) for n in sorted(dice.sample(range(700), 3))]


@pytest.mark.parametrize("seed", range(6))
def test_nothing_known_after_a_day_changes_a_column_on_or_before_it(seed):
    dice = random.Random(seed)
    cut = START + dice.randrange(200, 600) * DAY
    bars = [(stock, START + n * DAY) for stock in (1, 2, 3) for n in range(700) if dice.random() < 0.7]
    reports, splits = made_up_reports(dice), {stock: made_up_splits(dice) for stock in (1, 3)}
    others = [r for r in reports if r.known_on <= cut] + [r for r in made_up_reports(dice) if r.known_on > cut]
    other_splits = {
        stock: [s for s in own if s.date <= cut] + [s for s in made_up_splits(dice) if s.date > cut]
        for stock, own in splits.items()
    }
    is_early = np.array([day <= cut for _, day in bars])
    for name in NAMES:
        ours, theirs = (
            np.array(joined(*each), float)
            for each in ((reports, name, bars, splits), (others, name, bars, other_splits))
        )
        np.testing.assert_allclose(ours[is_early], theirs[is_early], rtol=1e-12, err_msg=name)
        assert np.nansum(ours[is_early]) > 0
        assert not np.array_equal(ours, theirs, equal_nan=True)

    def newest_revenue(stock, day):
        own = [r for r in reports if (r.symbol, r.kind) == (str(stock), "month") and r.known_on <= day]
        newest = max(own, key=lambda r: (r.last_day, r.known_on), default=None)
        return (
            newest.figures["revenue"] if newest and (day - newest.last_day).days <= CURRENT_FOR_DAYS["month"] else None
        )

    assert joined(reports, "revenue_month", bars[::9]) == [newest_revenue(*bar) for bar in bars[::9]]


@pytest.mark.parametrize("seed", range(20))
def test_no_later_payout_split_or_close_changes_the_dividends_of_a_day(seed):
    dice = random.Random(seed)
    pace, cut = dice.choice([30, 91, 182, 365]), START + dice.randrange(800, 1200) * DAY
    record = dice.choice([None, (START, START + 1500 * DAY)])

    def made_up():
        days = [START + (n + dice.randrange(12)) * DAY for n in range(0, 1500, pace) if dice.random() < 0.95]
        splits = [Recorded("exchange", START + dice.randrange(1500) * DAY, "split", 2)]
        return splits + [dividend(str(day), dice.random()) for day in days]

    def told(actions):
        days = sorted(each.date for each in actions if each.cash)
        fills = [Fill(day, day + 5 * DAY, 4, day + 5 * DAY) for day in days]
        steps = steps_of(paid_of(actions, None), record, fills, START, START + 1500 * DAY)
        return [next((s[1:] for s in reversed(steps) if s.day <= cut - n * DAY), (None,) * 4) for n in range(500)]

    actions = made_up()
    assert told(actions) == told([a for a in actions if a.date <= cut] + [a for a in made_up() if a.date > cut])
