"""The Portfolio page's saved portfolios."""

import datetime as dt
import uuid
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from cortex_client import Client
from cortex_contracts.journal import Activity
from cortex_contracts.prices import ImportOptions
from cortex_contracts.statements import StatementTerms
from cortex_ui.views.portfolio import TABS
from cortex_ui.words import LANGUAGES
from tests.support.trading import import_closes, place
from tests.ui.browsing import button, open_page, rows_of, settled, visitor, web_app
from tests.ui.driving import Page

MARCH = dt.date(2024, 3, 1)


@pytest.fixture
def user(cortex):
    with Client(cortex.url, cortex.client.issue_key(uuid.uuid4().hex, ("read", "ask", "trade")).key) as client:
        yield client


class PortfolioPage(Page):
    def __init__(self, client, tab="overview", language="en", **query):
        self.tab = tab
        super().__init__("portfolio", client, language, **query)

    def run(self):
        """A browser would send the open tab with every run."""
        self.app.session_state[f"portfolio_tab-{self.say.language}"] = self.say(f"portfolio_tab.{self.tab}")
        return super().run()

    def open(self, tab):
        self.tab = tab
        return self.run()


def bought(user, symbol, shares, name="main", day=MARCH, **more):
    [bar] = user.indicators(symbol, day, day).rows
    price = round(Decimal(bar["close"]), 2)
    activity = Activity(date=day, kind="buy", symbol=symbol, shares=shares, price=price, **more)
    user.add_activities(name, [activity])
    return activity


def activities(user, name="main"):
    return [entry.activity for entry in user.entries(name).entries]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tab_is_drawn_and_a_note_stays_text(user, language):
    bought(user, "NVDA", 10, note="<b>**mine**</b>")
    user.add_activities("main", [Activity(date=dt.date(2024, 4, 2), kind="dividend", symbol="NVDA", amount=7, tax=2)])
    page, plots = PortfolioPage(user, language=language, benchmark="NVDA"), {}

    for tab in TABS:
        assert page.open(tab).problems == []
        plots[tab] = len(page.plots)

    assert list(plots.values()) == [2, 1, 1, 3, 0, 0, 0, 0]
    assert "&lt;b&gt;**mine**&lt;/b&gt;" in page.open("journal").markup


def test_the_headline_is_the_statements_and_a_yearly_rate_needs_a_year(user):
    bought(user, "NVDA", 10, day=dt.date(2023, 3, 1))
    whole, recent = user.statement(), user.statement(terms=StatementTerms(start=MARCH))
    page = PortfolioPage(user)

    assert f"Value, 2024-06-28 ${whole.value:,.2f}" in page.text
    assert f"Money-weighted, a year {whole.mwr:+.2f}%" in page.text
    page.fill("stock.period", "from", "selectbox").run().fill("common.from", "2024-03-01").run()
    assert f"Money-weighted return {recent.mwr_period:+.2f}%" in page.text
    assert "a year" not in page.text
    assert page.app.query_params["from"] in ("2024-03-01", ["2024-03-01"])


def test_without_a_rate_there_are_subtotals_and_the_reason(user):
    bought(user, "NVDA", 10, "us")
    bought(user, "2330", 1000, "tw")
    page = PortfolioPage(user, language="pt", currency="TWD")

    assert "Não há câmbio de TWD guardado" in page.text
    assert [page.say.total(each.value, each.currency) in page.text for each in user.statement().subtotals] == [True] * 2
    assert not page.open("journal").controls("button", "journal.add")


def test_a_first_trade_makes_the_portfolio_once_its_unit_is_plain(user):
    page = PortfolioPage(user)
    assert "This portfolio is empty." in page.text
    page.open("journal").fill("common.stock", "台積電").fill("entry_field.shares", "2").fill(
        "common.date", "2024-03-01"
    )

    assert page.press("journal.add").problems == ["Something is missing.\nFill in: Price of one share."]
    assert "shares or lots" in page.fill("entry_field.price", "1,005.5").press("journal.add").problems[0]
    page.fill("entry_field.unit", "lots", "selectbox").press("journal.add").run()

    [saved] = activities(user, "My portfolio")
    assert (saved.symbol, saved.shares, saved.price, saved.date) == ("2330.TW", 2000, Decimal("1005.5"), MARCH)
    assert "2,000 shares · at 1,005.5 · 2,011,000 in all" in page.text
    assert page.controls("selectbox", "portfolio.title")[0].value == "My portfolio"
    assert page.controls("text_input", "entry_field.shares")[0].value == ""


def test_a_correction_keeps_the_other_fields_and_the_amount_follows_the_price(user):
    old = Activity(
        date=MARCH, kind="buy", symbol="NVDA", shares="1.5", price=100, amount=150, fee="0.35", reference="A1", note="x"
    )
    [entry_id] = user.add_activities("main", [old])
    page = PortfolioPage(user, "journal", "pt").fill("journal.change", entry_id, "selectbox").run()

    page.controls("text_input", "entry_field.price")[1].set_value("100,5")
    assert page.press("journal.correct").problems == []
    [new] = activities(user)
    assert (new.gross, new.shares, new.fee, new.reference, new.note) == (Decimal("150.75"), 1.5, old.fee, "A1", "x")

    page.fill("journal.change", entry_id, "selectbox").run().press("journal.delete")
    assert (user.entries("main").total, "Excluído: 2024-03-01" in page.text) == (0, True)


def test_a_file_is_shown_asked_about_saved_and_undone(user):
    file = b"Date,Action,Symbol,Quantity,Price\n2024-03-14,Buy,NVDA,10,100\n2024-03-15,<i>Zap</i>,NVDA,4,110\n"
    page = PortfolioPage(user, "import", "zh-TW").upload(("<u>.csv", file, "text/csv")).run()

    assert "「&lt;i&gt;Zap&lt;/i&gt;」是哪一種紀錄？" in page.markup
    assert not page.controls("button", "reading.save")
    page.fill("reading.answer", "sell", "selectbox").run()
    assert ("2024-03-15 賣出" in page.text, user.portfolios()) == (True, ())

    page.press("reading.save")
    assert [(each.kind, each.shares) for each in activities(user, "我的投資組合")] == [("sell", 4), ("buy", 10)]
    assert "&lt;u&gt;.csv" in page.markup
    page.press("reading.undo_confirm")
    assert sum(each.entries for each in user.portfolios()) == 0


def test_a_derived_dividend_is_an_estimate_until_the_form_records_it(cortex, user):
    days = [day for day in (MARCH + dt.timedelta(n) for n in range(28)) if day.weekday() < 5]
    rows = [f"{day},60,61,59,60,1000,{0.5 * (day.day == 14)}\n" for day in days]
    prices = "".join(["Date,Open,High,Low,Close,Volume,Dividends\n", *rows]).encode()
    cortex.client.import_prices(prices, "KO.csv", ImportOptions(basis="raw"))
    bought(user, "KO", 100)
    page = PortfolioPage(user, "income")
    assert "Received – Estimated $50.00" in page.text
    assert "Cash dividend – $50.00 Estimate" in page.text

    page.open("journal").fill("screener.kind", "dividend", "selectbox").run().fill("common.date", "2024-03-27")
    page.fill("common.stock", "KO").fill("entry_field.amount", "50").fill("entry_field.tax", "15").press("journal.add")

    assert "Received $50.00 Estimated – Tax withheld $15.00" in page.open("income").text
    assert "Cash dividend – $50.00 Confirmed" in page.text


def test_the_account_at_the_broker_appears_by_itself_and_cannot_be_edited(cortex, user):
    import_closes(cortex.client, "TQQQ", 50)
    place(user, "buy 10 TQQQ")
    page = PortfolioPage(user)

    assert (page.controls("selectbox", "portfolio.title")[0].value, "$500.00" in page.text) == ("paper", True)
    assert "cannot be edited" in page.open("journal").text
    assert not page.controls("button", "journal.add") + page.controls("selectbox", "journal.change")
    assert (page.open("export").problems, page.controls("button", "settings.erase_confirm")) == ([], [])


def test_targets_must_add_up_and_then_give_trades(user):
    bought(user, "NVDA", 10)
    page = PortfolioPage(user, "allocation").fill("allocation.target", "60")

    assert "add up to 60" in page.press("common.save").problems[0]
    page.fill("allocation.target", "100").press("common.save")
    assert user.statement("main").targets == {"NVDA": 100}
    assert "NVIDIA (NVDA) 100.0% 100.0%" in page.text


def test_typed_holdings_are_saved_only_under_a_new_name_and_can_be_erased(user):
    bought(user, "NVDA", 10)
    page = PortfolioPage(user).fill("portfolio.holdings", "typed", "button_group").run()
    page.fill("common.stock", "2330").fill("common.shares", "200").fill("portfolio.cost", "500").press("common.add")

    assert "is taken" in page.fill("portfolio.name", "main").press("portfolio.keep").problems[0]
    page.fill("portfolio.name", "old shares").press("portfolio.keep")
    assert [(each.kind, each.shares, each.price) for each in activities(user, "old shares")] == [("opening", 200, 500)]

    page.fill("portfolio.holdings", "saved", "button_group").open("export").press("settings.erase_confirm")
    assert [each.name for each in user.portfolios()] == ["main"]


def test_holdings_are_a_universe_for_screens_and_alerts(user):
    user.add_activities("cash", [Activity(date=MARCH, kind="deposit", amount=5, currency="USD")])
    alerts = Page("alerts", user).fill("common.rule", "close > 1").fill("common.held", "*", "selectbox")
    assert "My holdings Dead: its portfolio holds nothing" in alerts.press("alerts.save").text

    bought(user, "NVDA", 10)
    screener = Page("screener", user).fill("common.rule", "close > 1").fill("common.held", "main", "selectbox")
    assert "Matches 1 Stocks tried 1" in screener.press("screener.submit").text
    screener.press("screener.alert")
    assert {(each.terms.portfolio, each.status) for each in user.alerts()} == {("*", "active"), ("main", "active")}


def test_in_a_browser_a_double_click_adds_one_entry_and_a_reload_keeps_it(browser, cortex, user, tmp_path):
    with web_app(cortex, tmp_path) as url, visitor(browser, url, user) as page:
        open_page(page, "Portfolio")
        button(page, "Add a trade").click()
        typed = {"Date": "2024-03-01", "Stock": "NVDA", "Quantity": "10", "Price of one share": "100"}
        for label, text in typed.items():
            page.get_by_label(label, exact=True).fill(text)
        button(page, "Add an entry").dblclick(delay=40)
        expect(page.get_by_text("Added: 2024-03-01")).to_be_visible()
        settled(page)

        page.reload()
        assert rows_of(page.locator(".cx-table"))[0][:2] == ["NVIDIA (NVDA)", "10"]
        page.get_by_role("tab", name="Export or erase").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the journal").click()

        assert download.value.path().read_text("utf-8-sig").split() == user.export_journal("My portfolio").split()
    assert len(activities(user, "My portfolio")) == 1
