"""Which gaps and jumps break a series, and which are a market's ordinary life."""

import datetime as dt
from math import nan

import numpy as np
import pytest

from cortex_market.actions import Action
from cortex_market.calendars import trading_days
from cortex_market.listing import to_symbol
from cortex_market.markets import market_of
from cortex_market.prices import Prices, to_date, to_days
from cortex_market.quality import clean
from tests.market.price_files.reading import HEADER, lines
from tests.market.price_files.test_bases import understood
from tests.market.test_quality import cleaned, read

US_SAMPLES = ("AAPL", "AMZN", "GOOGL", "META", "MSFT", "NVDA", "QQQ", "SPY", "TQQQ", "TSLA")


def open_days(symbol):
    return trading_days(market_of(symbol), dt.date(2024, 6, 28))


def series(symbol, at=30, step=1, volume=1, skipped=0, opens_there=True):
    """Sixty level bars, with a step on one of them, before which some open days are left out."""
    days = [to_date(day) for day in open_days(symbol)[-60 - skipped :]]
    days = days[:at] + days[at + skipped :]
    rows = [(day, 100, 101, 99, 100, 1e6) for day in days[:at]]
    rows += [(day, *(price * step for price in (100, 101, 99, 100)), 1e6 * volume) for day in days[at:]]
    if not opens_there:
        rows[at] = (days[at], 100, max(100, 100 * step), min(100, 100 * step), 100 * step, 1e6)
    return Prices.from_rows(rows)


def breaks(result):
    assert result.prices.days[result.after_break].tolist() == [
        i.resumes_on.toordinal() for i in result.issues if i.resumes_on
    ]
    return [str(issue.resumes_on) for issue in result.issues if issue.resumes_on]


@pytest.mark.parametrize(
    ("symbol", "basis", "shape", "is_break"),
    [
        pytest.param("2330.TW", "unstated", {"step": 0.9}, False, id="limit down"),
        pytest.param("2330.TW", "unstated", {"step": 0.85}, True, id="beyond the limit"),
        pytest.param("2330.TW", "split_adjusted", {"step": 1.3}, True, id="whatever the source says"),
        pytest.param("2330.TW", "unstated", {"step": 0.88, "opens_there": False}, True, id="ex-dividend, then a fall"),
        pytest.param("2330.TW", "unstated", {"step": 1.2, "skipped": 1}, False, id="two days' limits"),
        pytest.param("2330.TW", "unstated", {"step": 1.2, "skipped": 7}, True, id="a capital reduction"),
        pytest.param("2330.TW", "unstated", {"step": 1.4, "at": 2}, False, id="a new listing"),
        pytest.param("2330.TW", "unstated", {"step": 1.4, "at": 2, "skipped": 7}, True, id="a file that starts late"),
        pytest.param("2330.TW", "unstated", {"step": 1.2, "opens_there": False}, False, id="the emerging board"),
        pytest.param("00632R.TW", "unstated", {"step": 0.8}, False, id="a fund without a limit"),
        pytest.param("0050.TW", "raw", {"step": 0.27, "volume": 20, "skipped": 5}, True, id="a fund's split"),
        pytest.param("^TWII", "unstated", {"step": 0.85}, False, id="an index"),
        pytest.param("NVDA", "unstated", {"step": 0.7, "volume": 5}, True, id="a bad day, or a split on one"),
        pytest.param("NVDA", "unstated", {"step": 0.85}, False, id="a step smaller than any split's"),
        pytest.param("NVDA", "unstated", {"step": 0.5, "volume": 15}, True, id="a crash on news, or a split"),
        pytest.param("NVDA", "unstated", {"step": 1.26, "volume": 4}, False, id="a leap smaller than a reverse split"),
        pytest.param("NVDA", "unstated", {"step": 0.56}, True, id="a crash that nobody traded on"),
        pytest.param("NVDA", "split_adjusted", {"step": 0.5}, False, id="a crash in adjusted prices"),
        pytest.param("NVDA", "unstated", {"step": 0.25, "volume": 4}, True, id="a split"),
        pytest.param("NVDA", "raw", {"step": 10, "volume": 0.1}, True, id="a reverse split"),
        pytest.param("NVDA", "raw", {"step": 2 / 3, "volume": 1.5}, True, id="three for two"),
        pytest.param("NVDA", "unstated", {"step": 0.68, "volume": 4}, True, id="three for two, on a busy day"),
        pytest.param("NVDA", "unstated", {"step": 2 / 3, "volume": nan}, True, id="three for two, without volume"),
        pytest.param("NVDA", "unstated", {"step": 3 / 4, "volume": 1.3}, True, id="four for three"),
        pytest.param("NVDA", "unstated", {"step": 4 / 5, "volume": 1.25}, True, id="five for four"),
        pytest.param("NVDA", "unstated", {"step": 2 / 5, "volume": 2.5}, True, id="five for two"),
        pytest.param("NVDA", "unstated", {"step": 3 / 2, "volume": 0.7}, True, id="two for three"),
        pytest.param("NVDA", "split_adjusted", {"step": 2 / 3}, False, id="a third lost, in adjusted prices"),
        pytest.param("NVDA", "raw", {"step": 2 / 3, "volume": 6}, True, id="three for two, on news"),
        pytest.param("NVDA", "raw", {"step": 2 / 3, "opens_there": False}, False, id="a third lost during the day"),
        pytest.param("NVDA", "raw", {"step": 4 / 5, "volume": 4}, True, id="five for four, on news"),
        pytest.param("NVDA", "raw", {"step": 4 / 5, "volume": nan}, True, id="a fifth lost, without volume"),
        pytest.param("^GSPC", "raw", {"step": 4 / 5}, False, id="a fifth lost by an index"),
        pytest.param("NVDA", "unstated", {"skipped": 10}, False, id="two weeks missing"),
        pytest.param("NVDA", "unstated", {"skipped": 11}, True, id="a hole"),
    ],
)
def test_what_breaks_a_series(symbol, basis, shape, is_break):
    prices = series(symbol, **shape)

    result = cleaned(symbol, prices, basis=basis)

    assert breaks(result) == [str(to_date(prices.days[shape.get("at", 30)]))] * is_break


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("tw-raw/2603", ["2022-06-29", "2022-09-19", "2023-06-30"]),
        ("tw-raw/3711", ["2019-04-01", "2022-06-29"]),
        ("tw-raw/2330", []),
        ("tw-adjusted/2327.TW", []),  # four suspensions
        ("tw-adjusted/6919.TW", []),  # on the emerging board until 2024
        ("index/TAIEX", []),  # Lunar New Years since 1995
        ("us-adjusted/AAPL", []),  # -52% on 2000-09-29, and the closure of September 2001
        ("us-adjusted/TQQQ", []),  # twice in March 2020 it opened a fifth lower, on its usual turnover
        *((f"us-adjusted/{symbol}", []) for symbol in US_SAMPLES if symbol not in ("AAPL", "TQQQ")),
    ],
)
def test_the_breaks_of_real_files(name, expected):
    assert breaks(cleaned(to_symbol(name.partition("/")[2]), *read(f"prices/{name}"))) == expected


@pytest.mark.parametrize(
    ("ratio", "missed"), [(5 / 4, 11), (4 / 3, 1), (3 / 2, 0), (2 / 3, 2), (5 / 2, 0), (2, 0), (1 / 10, 0)]
)
def test_how_many_splits_are_found_when_put_into_real_prices_as_traded(ratio, missed):
    found = []
    for symbol in US_SAMPLES:
        prices, _ = read(f"prices/us-adjusted/{symbol}")
        for bar in range(50, len(prices), 50):
            month = prices.select(np.abs(np.arange(len(prices)) - (bar - 10)) <= 10)
            shares = month.close[0] / 100 * ratio ** (np.arange(21) == 20)
            values = np.vstack([(month.values[:4] / shares).round(2), month.values[4] * shares])

            found.append(cleaned(symbol, Prices(month.days, values), calendar=False).after_break[-1])
    assert (len(found), sum(found)) == (1369, 1369 - missed)


@pytest.mark.parametrize(
    ("column", "cell", "step", "volume", "is_break"),
    [
        pytest.param("Note", "", 0.7, 6, True, id="nothing tells a crash from a split"),
        pytest.param("Adj Close", "{close}", 0.7, 6, False, id="the adjusted close crashed too"),
        pytest.param("Split", "1", 0.7, 6, False, id="the column of splits has none"),
        pytest.param("Adj Close", "{close}", 0.5, 2, True, id="a copy of the close vouches for no quiet halving"),
    ],
)
def test_a_crash_is_believed_where_the_file_would_show_a_split(column, cell, step, volume, is_break):
    prices = series("NFLX", step=step, volume=volume)
    rows = [
        f"{to_date(day)},{o:.2f},{h:.2f},{low:.2f},{c:.2f},{v:.0f},{cell.format(close=round(c, 2))}"
        for day, (o, h, low, c, v) in zip(prices.days, prices.values.T, strict=True)
    ]

    given, file = understood(lines(f"{HEADER},{column}", *rows), "NFLX.csv")

    assert cleaned("NFLX", given, file.actions, file.basis).after_break.any() == is_break


def test_a_split_is_found_in_computed_prices_by_its_shape():
    prices, _ = read("prices/us-adjusted/MSFT")
    shares = 1.5 ** (np.arange(len(prices)) >= 5000)

    result = cleaned("MSFT", Prices(prices.days, np.vstack([prices.values[:4] / shares, prices.values[4] * shares])))

    assert breaks(result) == [str(to_date(prices.days[5000]))]


def test_a_fractional_split_is_a_break_from_its_own_day_on():
    prices = series("NVDA", step=2 / 3)

    assert breaks(cleaned("NVDA", prices.select(np.arange(60) <= 30))) == breaks(cleaned("NVDA", prices)) != []


def test_a_suspension_that_the_exchange_reported_is_no_hole_but_its_move_is_not_a_days():
    result = clean(
        "2330.TW", market_of("2330.TW"), series("2330.TW", skipped=40), [], "raw", open_days("2330.TW"), to_days([])
    )

    assert (result.issues, result.after_gap.nonzero()[0].tolist()) == ([], [30])


def test_a_long_holiday_is_no_gap():
    prices = Prices.from_rows((to_date(day), 100, 101, 99, 100, day) for day in open_days("2330.TW"))

    assert not cleaned("2330.TW", prices).after_gap.any()


@pytest.mark.parametrize("has_calendar", [True, False])
def test_a_hole_is_found_where_no_calendar_tells_and_its_move_is_no_jump(has_calendar):
    rows = [(dt.date(2005, 3, 1), 10, 11, 9, 10, 5), (dt.date(2009, 3, 2), 40, 41, 39, 40, 5)]

    [issue] = cleaned("NVDA", Prices.from_rows(rows), calendar=has_calendar).issues

    assert (issue.kind, issue.date, issue.resumes_on) == ("missing_days", dt.date(2005, 3, 2), dt.date(2009, 3, 2))


@pytest.mark.parametrize(("kind", "ratio", "cash", "is_break"), [
    ("split", 1.25, 0, False), ("cash_dividend", 1, 20, False), ("cash_dividend", 1, 2, True), ("split", 1, 0, False),
])  # fmt: skip
def test_a_jump_is_mended_by_the_action_that_explains_it_or_by_the_word_that_there_was_none(
    kind, ratio, cash, is_break
):
    prices = series("2330.TW", step=0.8)

    result = cleaned("2330.TW", prices, [Action(to_date(prices.days[30]), kind, ratio, cash)], "raw")

    assert result.after_break.any() == is_break


def test_a_split_that_does_not_fit_its_day_is_a_break():
    prices = series("NVDA", step=0.7)

    assert cleaned("NVDA", prices, [Action(to_date(prices.days[30]), "split", 4)], "split_adjusted").after_break[30]
