"""Company data beside stored bars, through a running instance."""

import csv
import datetime as dt
import uuid
from functools import partial
from types import SimpleNamespace

import pytest

from cortex_cli.launcher import SERVICES
from cortex_client import Client
from cortex_contracts.backtests import Backtest
from cortex_contracts.prices import ImportOptions
from cortex_contracts.screens import NewAlert, Screen
from cortex_contracts.selects import Select
from cortex_indicator_pipeline.company import columns, scanning
from cortex_indicator_pipeline.company.loading import reports_for
from cortex_indicator_pipeline.company.store import keep_reply
from cortex_indicator_pipeline.research import screens
from cortex_indicator_pipeline.research.rehearsing import Rehearsals
from cortex_indicator_pipeline.research.stocks import Research
from cortex_indicator_pipeline.service import SERVICE
from cortex_indicator_pipeline.store.tables import load_latest, load_period
from cortex_market.actions import Action
from cortex_market.company import us_replies
from cortex_market.company.replies import Reply
from cortex_market.company.reports import Report, as_figure
from cortex_market.listing import code_of
from cortex_market.measures import catalogue, growth_measure
from cortex_market.rules.expressions import expression
from cortex_market.rules.syntax import parse_value
from cortex_market.rules.tree import needs_of
from cortex_platform.service import running
from tests.support.instance import eventually, running_instance
from tests.support.prices import as_csv
from tests.support.samples import sample
from tests.support.taiwan_replies import reply_of, reports_of

D = dt.date.fromisoformat
DAY = dt.timedelta(days=1)


class Desk:
    def __init__(self, instance, portal, database):
        self.client, self.instance, self._portal, self._database = instance.client, instance, portal, database

    def run(self, function, *arguments):
        return self._portal.call(function, self._database, *arguments)

    def keep(self, *reports, actions=(), today=None):
        self.run(keep_reply, Reply("made up", reports, actions), today)

    def filings(self, symbol):
        content = sample(f"company/us/companyfacts_{symbol}.json").read_bytes()
        self.run(keep_reply, us_replies.read_reply(content, symbol, None))

    def prices(self, symbol, first, last, close, basis="unstated", extra=None):
        """`close` is a number, or gives one for a day. `extra` has more columns, each by its days."""
        days = [day for n in range((D(last) - D(first)).days + 1) if (day := D(first) + n * DAY).weekday() < 5]
        closes, extra = [close(str(day)) if callable(close) else close for day in days], extra or {}
        rows = [
            (day, c, 1.02 * c, 0.98 * c, c, 1000 + n, *(own.get(str(day), 0) for own in extra.values()))
            for n, (day, c) in enumerate(zip(days, closes, strict=True))
        ]
        content = as_csv(rows).replace(b"volume", ",".join(["volume", *extra]).encode(), 1)
        self.client.import_prices(content, "prices.csv", ImportOptions(symbol=symbol, basis=basis, replace=True))

    def history(self, symbol, folder):
        path = sample(f"company/{folder}/yfinance-history_{symbol}.csv")
        self.client.import_prices(path.read_bytes(), path.name, ImportOptions(symbol=symbol, replace=True))

    def on(self, symbol, day, *values):
        """On the last bar up to a day. Read as a screen reads it, and as a backtest that goes on later does."""
        ids = [
            self.instance.sql("SELECT stock_id FROM indicator_pipeline.stocks WHERE code = $1", code_of(symbol))[0][0]
        ]
        nodes = {text: parse_value(text) for text in values}
        needs, computed = needs_of(*nodes.values()), {text: expression(node) for text, node in nodes.items()}
        last = self.run(load_latest, ids, needs, D(day)).select("date", **computed).row(-1)
        within = self.run(load_period, ids, needs, D(day) - 40 * DAY, None).select("date", **computed)
        assert within.filter(date=last[0]).row(0)[1:] == pytest.approx(last[1:])
        return last[1:] if values[1:] else last[1]

    def reported(self, symbol, kind, day, item):
        return self.run(reports_for, [symbol], [kind], None, D(day))[item].to_list()


@pytest.fixture(scope="module")
def desk(fresh_servers, portal):
    others = [name for name in SERVICES if name != "indicator-pipeline"]
    with (
        fresh_servers() as settings,
        portal.wrap_async_context_manager(running(SERVICE, settings)) as (runtime, _),
        running_instance(portal, settings, others) as instance,
    ):
        yield Desk(instance, portal, runtime.database)


@pytest.fixture
def user(desk):
    with Client(desk.instance.url, desk.client.issue_key(uuid.uuid4().hex, ["read", "ask", "trade"]).key) as client:
        yield client


def month(symbol, last_day, known_on, revenue=130, **rest):
    figures = {"revenue": revenue, "revenue_year_ago": 100}
    return Report(symbol, "month", D(last_day).replace(day=1), D(last_day), figures, "TWD", "MOPS", D(known_on), **rest)


def of_a_day(symbol, kind, day, known_on=None, **figures):
    return Report(symbol, kind, D(day), D(day), figures, "TWD", "TWSE", D(known_on or day))


def nvda(day):
    return 1200.0 if day < "2024-06-10" else 120.0


def test_nvdas_pe_holds_across_its_split_and_changes_the_day_after_a_filing(desk):
    desk.filings("NVDA")
    desk.prices("NVDA", "2024-01-02", "2024-12-31", nvda, "raw", {"split": {"2024-06-10": 10}})

    assert desk.on("NVDA", "2024-06-07", "eps_ttm", "pe") == pytest.approx((17.09, 70.2), rel=0.002)
    assert desk.on("NVDA", "2024-08-28", "eps_ttm", "pe") == pytest.approx((1.709, 70.2), rel=0.002)
    assert desk.on("NVDA", "2024-08-29", "eps_ttm", "pe") == pytest.approx((2.13, 56.3), rel=0.004)
    assert desk.on("NVDA", "2024-06-10", "market_value", "change(eps_ttm, 3)") == pytest.approx((24_600e6 * 120, 0))
    assert [desk.on("NVDA", day, "is_new_report_quarter") for day in ("2024-08-28", "2024-08-29")] == [0, 1]
    shares = [desk.reported("NVDA", "quarter", day, "shares_outstanding")[-1] for day in ("2024-06-07", "2024-06-10")]
    assert shares == pytest.approx([2_460e6, 24_600e6])


def test_a_split_that_only_the_filings_show_leaves_no_pe_before_them(desk):
    desk.filings("NVDA")
    desk.prices("NVDA", "2024-01-02", "2024-12-31", 120.0, "split_adjusted")

    assert [desk.on("NVDA", day, "pe") for day in ("2024-03-01", "2024-08-28")] == [None, None]
    assert desk.on("NVDA", "2024-08-29", "pe") == pytest.approx(56.3, rel=0.004)


def test_prices_adjusted_for_dividends_give_a_pe_only_from_the_last_one(desk):
    desk.filings("NVDA")
    desk.history("NVDA", "us")

    assert desk.on("NVDA", "2025-09-10", "traded_close", "pe", "dividend_yield") == (None, None, None)
    assert desk.on("NVDA", "2025-09-26", "traded_close", "pe", "dividends") == pytest.approx(
        (178.19, 50.8, 0.04), rel=0.003
    )
    # These bars are on the basis of the later split, and so is what stands beside them. A report is not.
    assert desk.on("NVDA", "2024-06-07", "eps_ttm", "dividends") == pytest.approx((1.709, 0.016), rel=0.002)
    assert desk.reported("NVDA", "dividends", "2024-06-07", "dividends")[-1] == pytest.approx(0.16)


def test_a_jump_that_may_have_changed_the_shares_leaves_no_traded_close_while_eps_can_predate_it(desk):
    desk.prices("2603.TW", "2022-06-01", "2024-01-31", lambda day: 80.0 if day < "2022-09-19" else 169.0, "raw")

    closes = [desk.on("2603.TW", day, "close", "traded_close")[1] for day in ("2022-09-16", "2023-01-31", "2024-01-31")]
    assert closes == [80, None, 169]


def test_prices_in_cents_give_no_traded_close_unless_their_basis_is_stated(desk):
    desk.prices("KO", "2024-01-02", "2024-03-28", 58.37)
    desk.prices("PEP", "2024-01-02", "2024-03-28", 58.37, "raw")

    assert [desk.on(symbol, "2024-03-28", "close", "traded_close")[1] for symbol in ("KO", "PEP")] == [None, 58.37]


def test_a_receipt_has_no_pe_and_a_loss_has_none(desk):
    for symbol, first, last in (("TSM", "2025-05-01", "2025-05-30"), ("TSLA", "2020-03-02", "2020-03-31")):
        desk.filings(symbol)
        desk.prices(symbol, first, last, 200.0, "raw")

    assert desk.on("TSM", "2025-05-30", "traded_close", "eps_year", "pe", "market_value") == (200, None, None, None)
    assert desk.reported("TSM", "year", "2025-05-30", "eps")[-1] == 44.67
    assert desk.on("TSLA", "2020-03-31", "eps_ttm", "pe") == (-4.92, None)
    assert desk.on("TSLA", "2020-03-31", "net_income_year_ago_year", "net_income_growth_year") == (-976e6, None)


def test_0050s_year_is_on_one_basis_from_each_mix_of_sources(desk):
    with sample("company/tw/transcribed/etf-distributions.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["cash_per_unit"]]
    official = [
        of_a_day(f"{row['code']}.TW", "payout", row["ex_date"], cash_dividend=float(row["cash_per_unit"]))
        for row in rows
    ]

    def year_to(day, symbol="0050.TW"):
        return desk.reported(symbol, "dividends", day, "dividends")[-1]

    desk.history("0050.TW", "tw/history")
    assert year_to("2025-07-22") == pytest.approx(1.035)
    desk.keep(*official)  # which have 2.70 for Yahoo's 0.675, with no split on record
    assert (year_to("2025-01-17"), year_to("2025-03-03"), year_to("2025-07-22")) == (3.7, None, pytest.approx(1.035))
    desk.keep(actions=[("0050.TW", Action(D("2025-06-18"), "split", 4, close_before=188.65))])
    assert [year_to(day) for day in ("2025-03-03", "2025-06-18", "2025-07-22")] == pytest.approx([3.7, 0.925, 1.035])
    assert desk.reported("0050.TW", "payout", "2025-07-22", "cash_dividend")[-2:] == pytest.approx([0.675, 0.36])
    assert desk.on("0050.TW", "2025-07-22", "dividends", "dividend_years") == pytest.approx((1.035, 7))

    paid = [float(r["cash_per_unit"]) for r in rows if r["code"] == "0056" and r["ex_date"].startswith("2024")]
    assert (len(paid), year_to("2024-12-31", "0056.TW")) == (4, pytest.approx(sum(paid)))  # with no price stored
    assert "0056.TW" in desk.run(reports_for, None, ["dividends"], D("2024-12-01"), D("2024-12-31"))["symbol"]


@pytest.mark.parametrize(
    ("symbol", "basis", "before"),
    [("0051.TW", "split_adjusted", 47), ("0052.TW", "unstated", 47), ("0053.TW", "unstated", 188)],
)
def test_a_return_includes_the_exchanges_payout_on_the_basis_of_the_prices(desk, symbol, basis, before):
    desk.prices(symbol, "2025-01-02", "2025-07-31", lambda day: before if day < "2025-06-18" else 47, basis)
    actions = Action(D("2025-01-17"), "cash_dividend", cash=2.7), Action(D("2025-06-18"), "split", 4, close_before=188)
    desk.keep(actions=[(symbol, action) for action in actions])

    (row,) = desk.client.query(Select(symbols=[symbol], show=["return.with_dividends"])).rows
    assert row["return.with_dividends"] == pytest.approx(100 * 2.7 / 188)


def test_a_gap_in_adjusted_prices_is_told_for_the_last_dividend(desk):
    desk.history("AAPL", "us")  # 229.35 before 2025-08-11, then 227.18 and 229.65

    gaps = [desk.on("AAPL", day, "fill_days", "is_unfilled") for day in ("2025-08-08", "2025-08-11", "2025-08-12")]
    assert gaps == [(None, None), (None, 1), (2, 0)]


def test_a_file_says_that_a_year_had_no_dividend_only_if_it_lists_one_in_another(desk):
    desk.prices("1101.TW", "2023-01-02", "2024-06-28", 40.0)
    desk.prices("1102.TW", "2023-01-02", "2024-06-28", 40.0, extra={"dividends": {"2023-03-01": 1}})
    desk.prices("1103.TW", "2023-01-02", "2024-06-28", 40.0, extra={"stock splits": {}})

    assert desk.on("1101.TW", "2024-06-28", "dividends", "dividend_yield") == (None, None)
    assert desk.on("1102.TW", "2024-06-28", "dividends", "dividend_yield") == (0, 0)
    assert desk.on("1103.TW", "2024-06-28", "dividends", "dividend_yield") == (None, None)
    assert desk.on("1102.TW", "2023-12-29", "dividends") is None


def test_a_gap_is_open_until_it_fills_and_a_yield_can_be_traded_on(desk):
    def close(day):
        return 100.0 if "2023-06-29" <= day < "2023-07-05" or day >= "2024-07-04" else 105.0

    desk.prices("2412.TW", "2022-06-01", "2024-08-30", close, "raw", {"dividends": {"2023-06-29": 4, "2024-07-04": 5}})

    gaps = [desk.on("2412.TW", day, "fill_days", "is_unfilled") for day in ("2023-06-28", "2023-07-04", "2023-07-05")]
    assert gaps == [(None, None), (None, 1), (5, 0)]
    assert desk.on("2412.TW", "2024-07-03", "dividends", "fill_days") == (4, 5)
    assert desk.on("2412.TW", "2024-07-04", "dividend_yield", "cash_dividend", "is_unfilled") == (5, 5, 1)
    result = desk.client.backtest(Backtest(symbols=["2412"], entry="dividend_yield > 4.5"))
    assert [trade.entered for trade in result.trades] == [D("2024-07-05")]


def test_a_rights_issue_moves_no_eps_and_a_stock_dividend_does(desk):
    desk.prices("2884.TW", "2025-08-15", "2025-09-30", lambda day: 100.0 if day < "2025-09-01" else 95.0, "raw")
    year = Report(
        "2884.TW", "statement", D("2024-01-01"), D("2024-12-31"), {"eps": 10.5}, "TWD", "MOPS", D("2025-04-01")
    )
    actions = [
        Action(D("2025-09-01"), "rights_issue", 1.05, 0, 100),
        Action(D("2025-09-25"), "stock_dividend", 1.05, 0, 95),
    ]
    desk.keep(year, actions=[("2884.TW", action) for action in actions])

    assert [desk.on("2884.TW", day, "eps_year") for day in ("2025-09-24", "2025-09-25")] == pytest.approx([10.5, 10])
    assert desk.on("2884.TW", "2025-09-01", "change_pct") == pytest.approx(-0.25)


def test_yahoos_stock_dividend_is_a_split_that_divides_the_eps_before_it(desk):
    desk.history("2881.TW", "tw/history")
    desk.keep(
        Report("2881.TW", "statement", D("2024-01-01"), D("2024-12-31"), {"eps": 10.5}, "TWD", "MOPS", D("2025-04-01"))
    )
    path = sample("company/tw/history/yfinance-history_2881.TW.csv")
    assert "1.025" in next(line for line in path.read_text().splitlines() if line.startswith("2025-09-25"))

    before, after = (desk.reported("2881.TW", "year", day, "eps")[-1] for day in ("2025-09-24", "2025-09-25"))
    assert (before, after) == pytest.approx((10.5, 10.5 / 1.025))


def test_shares_of_a_sheet_that_closed_before_a_split_give_no_market_value(desk):
    desk.prices("8932.TWO", "2025-01-02", "2025-04-30", lambda day: 100.0 if day < "2025-03-10" else 50.0, "raw")
    sheets = [("2024-09-30", "2024-11-15"), ("2024-12-31", "2025-04-01")]
    desk.keep(
        *(of_a_day("8932.TWO", "statement", *days, assets=9e9, shares_outstanding=1e8) for days in sheets),
        of_a_day("8932.TWO", "foreign_holding", "2025-04-02", issued_shares=2e8),
        actions=[("8932.TWO", Action(D("2025-03-10"), "split", 2, close_before=100))],
    )

    days = ("2025-03-07", "2025-03-31", "2025-04-01", "2025-04-02")
    assert [desk.on("8932.TWO", day, "market_value") for day in days] == [1e10, 1e10, None, 1e10]


def test_a_market_is_read_as_its_stocks_are_one_by_one(desk, monkeypatch):
    symbols = {"3008.TW": "2025-07-18", "3017.TW": "2025-07-17", "3034.TW": "2025-07-18", "3037.TW": "2025-06-13"}
    for number, (symbol, last) in enumerate(symbols.items()):
        desk.prices(symbol, "2025-06-02", last, 50.0, "raw")
        desk.keep(
            month(symbol, "2025-05-31", "2025-06-10", 10 + number),
            month(symbol, "2025-06-30", "2025-07-18", 20 + number),
            of_a_day(symbol, "valuation", last, published_pe=30 + number),
            of_a_day(symbol, "ex_date", "2025-08-01", "2025-06-02", next_dividend=40 + number),
        )
    query = "SELECT stock_id FROM indicator_pipeline.stocks WHERE symbol = ANY($1) ORDER BY symbol"
    ids, names = (
        [row[0] for row in desk.instance.sql(query, list(symbols))],
        ("revenue_month", "published_pe", "next_dividend"),
    )
    monkeypatch.setattr(scanning, "A_MARKET", 3)

    table = desk.run(load_latest, ids, dict.fromkeys(names, 0), None).sort("stock")
    assert table.select(names).rows() == [(20, 30, 40), (11, 31, 41), (22, 32, 42), (13, 33, 43)]

    desk.keep(month("3017.TW", "2025-06-30", "2025-07-17", 21))
    assert desk.run(load_latest, ids, {"revenue_month": 0}, None).sort("stock")["revenue_month"][1] == 21
    earlier = desk.run(load_latest, ids, {"revenue_month": 0}, D("2025-06-12")).sort("stock")
    assert earlier["revenue_month"].to_list() == [10, 11, 12, 13]


def test_a_markets_screen_is_worked_out_again_once_the_data_has_stopped_changing(desk, monkeypatch):
    desk.prices("3045.TW", "2025-07-01", "2025-07-18", 50.0)
    [(stock,)] = desk.instance.sql("SELECT stock_id FROM indicator_pipeline.stocks WHERE code = '3045'")
    rehearsals, worked_out, work_out = Rehearsals(), [], columns._worked_out
    monkeypatch.setattr(screens, "A_MARKET", 1)
    monkeypatch.setattr(columns, "_worked_out", lambda *given: worked_out.append(given) or work_out(*given))

    async def screen(database):
        research = Research(SimpleNamespace(database=database), None, rehearsals=rehearsals)
        rows = await screens.on_last_bars(research, {stock: "3045.TW"}, {"shown": parse_value("revenue_month")}, None)
        return rows["shown"].item()

    def times_after_a_look():
        desk.run(lambda database: rehearsals.look(partial(scanning.state_of, database)))
        return len(worked_out)

    desk.keep(month("3045.TW", "2025-05-31", "2025-06-10", 10))
    assert (desk.run(screen), times_after_a_look()) == (10, 1)
    desk.keep(month("3045.TW", "2025-06-30", "2025-07-10", 20))
    assert [times_after_a_look() for _ in range(3)] == [1, 2, 2]
    assert (desk.run(screen), len(worked_out)) == (20, 2)

    desk.keep(month("3045.TW", "2025-06-30", "2025-07-11", 21))
    assert desk.run(screen) == 21


def coming(symbol, kind, day, seen_on):
    item = {"ex_date": "next_ex_date", "earnings_date": "next_earnings"}[kind]
    return of_a_day(symbol, kind, day, seen_on, **{item: as_figure(D(day))})


def test_results_that_came_before_their_estimate_are_no_longer_awaited(desk):
    desk.prices("2357.TW", "2025-07-01", "2025-08-29", 50.0)
    desk.keep(
        *(coming("2357.TW", "earnings_date", *each) for each in (("2025-08-12", "2025-05-13"), ("2025-08-05",) * 2))
    )

    assert desk.on("2357.TW", "2025-08-07", "next_earnings") is None


def test_a_day_that_is_moved_and_moved_back_is_the_next_again(desk):
    desk.prices("2382.TW", "2025-07-01", "2025-08-29", 50.0)
    told = {"2025-07-01": "2025-08-12", "2025-07-02": "2025-08-08", "2025-07-03": "2025-08-12"}
    for seen_on, day in (told | {"2025-07-04": "2025-08-12"}).items():
        desk.keep(coming("2382.TW", "earnings_date", day, seen_on))

    assert [desk.on("2382.TW", day, "next_earnings") for day in told] == [as_figure(D(day)) for day in told.values()]
    assert desk.reported("2382.TW", "earnings_date", "2025-07-04", "known_on") == [D("2025-07-03")]


def test_a_second_ex_date_in_the_same_list_does_not_replace_the_first(desk):
    desk.prices("2395.TW", "2025-07-01", "2025-08-29", 50.0)
    desk.keep(coming("2395.TW", "ex_date", "2025-07-15", "2025-07-01"))
    desk.keep(*(coming("2395.TW", "ex_date", day, "2025-07-08") for day in ("2025-07-15", "2025-07-29")))

    days = [desk.on("2395.TW", day, "next_ex_date") for day in ("2025-07-08", "2025-07-16")]
    assert days == [as_figure(D("2025-07-15")), as_figure(D("2025-07-29"))]


def test_a_payout_has_its_day_of_payment_which_is_awaited_until_then(desk):
    name = "transcribed/etf-distributions.csv"
    desk.history("00878.TW", "tw/history")
    actions = [each for each in reply_of(name).actions if each[0] == "00878.TW"]
    desk.keep(*reports_of(name, "00878.TW"), actions=actions)

    paid_on = as_figure(D("2025-09-11"))
    assert desk.on("00878.TW", "2025-08-18", "paid_on", "next_payment") == (paid_on, paid_on)
    assert [desk.on("00878.TW", day, "next_payment") for day in ("2025-08-01", "2025-09-11", "2025-09-12")] == [
        None, paid_on, None,
    ]  # fmt: skip
    assert desk.reported("00878.TW", "payout", "2025-10-01", "paid_on")[-1] == paid_on


def test_every_flow_has_its_growth_on_the_year(desk):
    desk.filings("AAPL")
    desk.prices("AAPL", "2024-11-01", "2024-11-29", 220.0, "raw")
    flows = [each.id for each in catalogue().values() if each.kind == "flow" and each.spans]
    growth = desk.on("AAPL", "2024-11-04", *(f"{growth_measure(each).id}_year" for each in flows))
    found = dict(zip(flows, growth, strict=True))

    assert found["operating_income"] == pytest.approx(100 * (123_216 / 114_301 - 1))
    assert found["gross_profit"] == pytest.approx(100 * (180_683 / 169_148 - 1))
    assert found["operating_cash_flow"] == pytest.approx(100 * (118_254 / 110_543 - 1))
    assert found["free_cash_flow"] == pytest.approx(100 * ((118_254 - 9_447) / (110_543 - 10_959) - 1))


def test_the_ratios_are_those_of_the_years_statements(desk):
    desk.filings("AAPL")
    desk.prices("AAPL", "2024-11-01", "2024-11-29", 220.0, "raw")
    revenue, profit, equity, worth = 391_035, 93_736, 56_950, 220 * 15_115.823  # in millions
    expected = {
        "gross_margin_year": 100 * 180_683 / revenue,
        "operating_margin_year": 100 * 123_216 / revenue,
        "net_margin_year": 100 * profit / revenue,
        "roe": 100 * profit / ((equity + 62_146) / 2),
        "debt_ratio": 100 * 308_030 / 364_980,
        "free_cash_flow": 1e6 * (118_254 - 9_447),
        "payout": 100 * 15_234 / profit,
        "market_value": 1e6 * worth,
        "pe": 220 / 6.08,
        "pb": 220 / 3.77,  # equity for one share, in cents
        "ps": worth / revenue,
    }

    found = dict(zip(expected, desk.on("AAPL", "2024-11-04", *expected), strict=True))

    assert found == pytest.approx(expected, rel=1e-4)


def test_a_ratios_place_is_among_its_own_past_three_years(desk):
    """The P/E rises every day but the last, on which it is back at the middle of its last 750."""
    desk.prices("2002.TW", "2021-01-04", "2024-06-28", 30.0)
    days = [day for n in range(1272) if (day := D("2021-01-04") + n * DAY).weekday() < 5]
    ratios = [*range(1, len(days)), len(days) - 375.5]
    pairs = zip(days, ratios, strict=True)
    desk.keep(*(of_a_day("2002.TW", "valuation", str(day), published_pe=ratio) for day, ratio in pairs))

    assert desk.on("2002.TW", "2024-06-27", "pe_percentile") == pytest.approx(100, abs=0.2)
    assert desk.on("2002.TW", "2024-06-28", "pe_percentile") == pytest.approx(50, abs=0.2)


def test_a_screen_shows_its_figures_and_dates_and_sees_a_report_at_once(desk):
    ends = ("2025-04-30", "2025-05-31", "2025-06-30")
    for symbol, revenues in (("2301.TW", (125, 130, 140)), ("2303.TW", (110, 130, 140)), ("2308.TW", (125, None, 140))):
        desk.prices(symbol, "2025-07-01", "2025-07-18", 50.0)
        months = zip(ends, revenues, strict=True)
        desk.keep(*(month(symbol, end, str(D(end) + 11 * DAY), revenue) for end, revenue in months if revenue))
        desk.keep(of_a_day(symbol, "valuation", "2025-07-18", published_pe=12))
    desk.keep(of_a_day("2301.TW", "ex_date", "2025-08-01", "2025-07-15", next_ex_date=as_figure(D("2025-08-01"))))
    rule, symbols = "running(revenue_growth_month > 20, 3) and pe < 15", ["2301", "2303", "2308"]

    def screen(rule=rule, **options):
        return desk.client.screen(Screen(rule=rule, symbols=symbols, **options))

    (match,) = (result := screen()).matches
    assert (match["symbol"], match["revenue_growth_month"], match["pe"], result.unknown) == ("2301.TW", 40, 12, 1)
    assert screen("revenue_month > 135", as_of=D("2025-07-10")).matched == 0
    assert screen(sort="next_ex_date").matches[0]["sort"] == "2025-08-01"
    assert screen("next_ex_date >= next_ex_date").matches[0]["next_ex_date"] == "2025-08-01"
    assert screen("is_new_report_month == 1", bars="week", as_of=D("2025-07-11")).matched == 3
    desk.keep(month("2308.TW", "2025-05-31", "2025-06-11"))
    assert screen().matched == 2


def fired(user, count):
    def matches():
        return [notice.data["match"] for notice in user.inbox() if notice.type == "alert.fired"]

    return sorted(eventually(lambda: len(found := matches()) >= count and found), key=lambda match: match["date"])


def test_an_alert_on_new_revenue_fires_once_for_each_report_and_not_for_history(desk, user):
    desk.prices("2330.TW", "2025-04-01", "2025-07-04", 1000.0)
    desk.keep(month("2330.TW", "2025-05-31", "2025-07-07"))  # stored before the alert, though no bar has come since
    user.add_alert(NewAlert(rule="is_new_report_month == 1", symbols=["2330"]))
    desk.keep(month("2330.TW", "2025-04-30", "2025-05-11", is_estimate=True))
    desk.prices("2330.TW", "2025-04-01", "2025-07-11", 1000.0)
    desk.keep(month("2330.TW", "2025-06-30", "2025-07-11", 127, is_estimate=True))  # after that day's bar

    (first,) = fired(user, 1)
    assert (first["date"], first["revenue_month"], first["revenue_growth_month"]) == ("2025-07-11", 127, 27)

    desk.keep(month("2330.TW", "2025-06-30", "2025-07-09", 127))
    assert desk.on("2330.TW", "2025-07-09", "is_new_report_month") == 1
    desk.keep(month("2330.TW", "2025-06-30", "2025-07-15", 128), month("2330.TW", "2025-07-31", "2025-08-09"))
    desk.prices("2330.TW", "2025-04-01", "2025-08-12", 1000.0)

    assert [match["date"] for match in fired(user, 2)] == ["2025-07-11", "2025-08-11"]


def test_a_report_of_the_evening_on_which_the_alert_was_made_is_news(desk, user):
    desk.prices("2454.TW", "2025-07-01", "2025-07-10", 1000.0)
    alert = user.add_alert(NewAlert(rule="is_new_report_month == 1 or close > 1", symbols=["2454"]))
    desk.instance.sql(
        "UPDATE indicator_pipeline.alerts SET created_at = '2025-07-10 08:00Z' WHERE alert_id = $1", alert.alert_id
    )
    desk.keep(month("2454.TW", "2025-06-30", "2025-07-10"))

    assert [(match["date"], match["revenue_month"]) for match in fired(user, 1)] == [("2025-07-10", 130)]
