import csv
import datetime as dt
import io
import itertools
import json
import uuid
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from cortex_client import Client
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import FileOptions, Targets
from cortex_contracts.prices import ImportOptions
from cortex_contracts.screens import NewAlert, Screen
from cortex_contracts.statements import StatementTerms
from tests.journal.building import entry, held, noticed
from tests.support.instance import bearer, eventually, running_instance
from tests.support.samples import sample
from tests.support.trading import import_closes, place

DAYS = [day for count in range(180) if (day := dt.date(2024, 1, 2) + dt.timedelta(count)).weekday() < 5]
SPLIT_ON, EX_DATE = dt.date(2024, 6, 10), dt.date(2024, 3, 5)


def load(client, symbol, close_on, days=DAYS, actions=None, **options):
    """With columns for splits and dividends if `actions` is given."""
    lines = ["date,open,high,low,close,volume" + (",split,dividend" if actions is not None else "")]
    for day in days:
        stated = (actions.get(day, (1, 0))) if actions is not None else ()
        lines.append(",".join(map(str, (day, *[close_on(day)] * 4, 1000, *stated))))
    client.import_prices("\n".join(lines).encode(), "prices.csv", ImportOptions(symbol=symbol, replace=True, **options))


@pytest.fixture(scope="module")
def cortex(fresh_servers, portal):
    with fresh_servers() as settings, running_instance(portal, settings) as instance:
        client, actions = instance.client, {SPLIT_ON: (10, 0), EX_DATE: (1, 4)}
        load(client, "NVDA", lambda day: 900 if day < SPLIT_ON else 99, actions=actions, basis="raw")
        actions = {SPLIT_ON: (10, 0), EX_DATE: (1, 0.4)}
        load(client, "AVGO", lambda day: 90 if day < SPLIT_ON else 99, actions=actions, basis="split_adjusted")
        load(client, "AAPL", lambda day: 100 + (day - DAYS[0]).days / 10)
        load(client, "2330", lambda day: 600 + (day - DAYS[0]).days)
        load(client, "TWD=X", lambda day: 30 if day.month < 4 else 32)
        load(client, "BRL=X", lambda day: 5)
        yield instance


@pytest.fixture
def key(cortex):
    return cortex.client.issue_key(uuid.uuid4().hex, ["read", "ask", "trade"]).key


@pytest.fixture
def user(cortex, key):
    with Client(cortex.url, key) as client:
        yield client


def trades(*rows, header="date,action,symbol,shares,price"):
    return "\n".join([header, *rows]).encode()


def activities(user, name="main"):
    return [each.activity for each in reversed(user.entries(name).entries)]


def test_the_documented_routes_keep_a_journal_and_value_it(cortex, key):
    bought = {"date": "2024-01-02", "kind": "buy", "symbol": "2330", "shares": 1000, "price": 600, "fee": 855}
    sold = {"date": "2024-04-11", "kind": "sell", "symbol": "2330", "shares": 400, "price": 700}
    url, headers = "/v1/portfolios/退休金", bearer(key) | {"Idempotency-Key": "once"}

    def post(body):
        return cortex.http.post(f"{url}/activities", json={"activities": body}, headers=headers)

    replies = list(ThreadPoolExecutor(4).map(post, [[bought, sold]] * 4))
    result = cortex.http.get(url, params={"as_of": "2024-04-11"}, headers=headers).json()

    assert len({reply.text for reply in replies}) == 1
    assert post([bought]).status_code == 422
    [position] = result["positions"]
    assert [position[name] for name in ("symbol", "shares", "cost", "value")] == ["2330.TW", 600, 360513, 420000]
    assert (result["value"], result["realised"]) == (420000, 39658)
    assert result["twr"] == pytest.approx(100 * (700000 / 600855 - 1))
    assert result["mwr"] == pytest.approx(100 * ((700000 / 600855) ** 3.65 - 1))
    in_reais = cortex.http.get(url, params={"as_of": "2024-04-11", "currency": "BRL"}, headers=headers).json()
    assert in_reais["value"] == 420000 / 32 * 5


@pytest.mark.parametrize("symbol", ["NVDA", "AVGO"], ids=["stored as traded", "stored adjusted"])
def test_stored_splits_and_dividends_are_applied_in_their_own_days_terms(user, symbol):
    user.add_activities("main", [entry("2024-02-01", "buy", symbol, 6, 900)])
    before, after = (user.statement("main", StatementTerms(as_of=day)) for day in (dt.date(2024, 6, 7), None))
    assert (held(before), before.value, before.estimated_dividends) == ({symbol: (6, 5400)}, 5400, 24)
    assert (held(after), after.value, after.estimated_dividends) == ({symbol: (60, 5400)}, 5940, 24)

    user.add_activities(
        "main", [entry("2024-06-07", "split", symbol, 54), entry("2024-03-27", "dividend", symbol, 6, 4)]
    )

    confirmed = user.statement("main")
    assert (held(confirmed), confirmed.gain, confirmed.estimated_dividends) == (held(after), after.gain, 0)


def test_entries_are_exact_and_can_be_corrected_and_deleted(user):
    first, second = user.add_activities(
        "main", [entry(5, "buy", "aapl", "0.1", "100.10"), entry(5, "buy", "AAPL", "0.200000000001", 100)]
    )
    assert [each.shares for each in activities(user)] == [Decimal("0.1"), Decimal("0.200000000001")]
    user.correct_entry("main", first, entry(5, "buy", "AAPL", 3, 100))
    user.delete_entry("main", second)
    assert held(user.statement("main")) == {"AAPL": (3, 300)}
    with pytest.raises(Refusal, match="no entry"):
        user.correct_entry("main", second, entry(5, "buy", "AAPL", 3, 100))


@pytest.mark.parametrize(
    ("bad", "said"),
    [
        ({"symbol": "^GSPC"}, "Activity 2: ^GSPC is an index"),
        ({"date": "2999-01-01"}, "Activity 2: 2999-01-01 is in the future"),
        ({"currency": "TWD"}, "Activity 2: AAPL is priced in USD"),
        ({"symbol": "PETR4.SA"}, "Give its currency"),
        ({"shares": -1}, "a buy needs a positive number of shares"),
        ({"price": None}, "needs a price or an amount"),
        ({"amount": 1000}, "comes to 100, and not to 1000"),
    ],
)
def test_one_bad_activity_adds_none(cortex, key, user, bad, said):
    good = {"date": "2024-01-02", "kind": "buy", "symbol": "AAPL", "shares": 1, "price": 100}
    reply = cortex.http.post(
        "/v1/portfolios/main/activities", json={"activities": [good, good | bad]}, headers=bearer(key)
    )
    assert reply.status_code == 422
    assert said in reply.json()["detail"]
    assert user.portfolios() == ()


JANUARY = ["2024-01-10,buy,AAPL,10,101", "2024-01-22,buy,AAPL,5,102", "2024-01-22,buy,AAPL,5,102"]
FEBRUARY = ["2024-02-12,sell,AAPL,8,104", "2024-02-12,buy,AAPL,4,105", "2024-02-20,buy,2330,1000,650"]
MARCH = ["2024-03-11,sell,2330,500,670", "2024-03-12,sell,AAPL,1,107"]


def test_the_same_or_an_overlapping_file_adds_nothing_twice_and_equal_fills_both_count(user):
    reports = [user.import_journal("main", trades(*rows)) for rows in (JANUARY, JANUARY, JANUARY[2:] + FEBRUARY)]
    assert [(each.added, each.known) for each in reports] == [(3, 0), (0, 3), (3, 1)]
    assert held(user.statement("main"))["AAPL"][0] == 16

    user.undo_import("main", reports[0].import_id)

    assert [each.entries for each in user.journal_imports("main")] == [4]
    assert len(activities(user)) == 4  # the later file has one of January's fills too


def test_a_file_that_adds_nothing_still_gives_its_fees_and_outlives_the_undoing_of_another(user):
    first = user.import_journal("main", trades(*JANUARY[:2]))
    assert (
        user.import_journal("main", trades(f"{JANUARY[0]},2", header="date,action,symbol,shares,price,fee")).added == 0
    )
    assert user.import_journal("main", trades(*JANUARY[:2])).import_id is None
    assert [each.fee for each in activities(user)] == [2, 0]
    user.undo_import("main", first.import_id)
    assert [each.fee for each in activities(user)] == [2]


def test_a_typing_error_that_was_corrected_swallows_no_real_fill(user):
    [typed] = user.add_activities("main", [entry("2024-01-10", "buy", "AAPL", 1, 101)])
    user.correct_entry("main", typed, entry("2024-01-10", "buy", "AAPL", 10, 101))
    user.import_journal("main", trades("2024-01-10,buy,AAPL,1,101", JANUARY[0]))
    assert sorted(each.shares for each in activities(user)) == [1, 10]


def test_a_list_is_refused_for_a_day_that_cannot_be(cortex, key, user):
    url, file = "/v1/portfolios/main/imports", positions("AAPL,10,100")
    for day in ("0114-05-26", "2999-01-01"):
        assert cortex.http.post(url, params={"date": day}, content=file, headers=bearer(key)).status_code == 422
    assert user.portfolios() == ()


def test_fills_with_different_order_numbers_are_different_in_any_file(user):
    for number in ("A1", "A2", "A1"):
        user.import_journal("main", trades(f"{JANUARY[0]},{number}", header="date,action,symbol,shares,price,order id"))
    assert sorted(each.reference for each in activities(user)) == ["A1", "A2"]


@pytest.mark.parametrize("method", ["average", "fifo"])
def test_the_order_of_imports_does_not_matter(user, method):
    files, results = (JANUARY + FEBRUARY[:1], JANUARY[1:] + FEBRUARY, FEBRUARY + MARCH), []
    for number, order in enumerate(itertools.permutations(files)):
        for rows in order:
            user.import_journal(str(number), trades(*rows))
        results.append(dict(user.statement(str(number), StatementTerms(method=method))) | {"portfolios": ()})
    assert results == [results[0]] * 6
    assert {each.symbol: each.shares for each in results[0]["positions"]} == {"AAPL": 15, "2330.TW": 500}


def test_a_file_confirms_what_was_typed_and_keeps_what_was_corrected(user):
    user.add_activities("main", [entry("2024-01-10", "buy", "AAPL", 10, 101)])
    file = trades(f"{JANUARY[0]},2", f"{JANUARY[1]},1", header="date,action,symbol,shares,price,fee")
    report = user.import_journal("main", file)
    assert (report.added, [each.fee for each in activities(user)]) == (1, [2, 1])
    user.correct_entry("main", user.entries("main").entries[0].entry_id, entry("2024-01-23", "buy", "AAPL", 6, 102))
    assert user.import_journal("main", file).added == 0

    user.undo_import("main", report.import_id)

    assert [(each.shares, each.fee) for each in activities(user)] == [(10, 0)]


def test_a_preview_and_a_refused_file_save_nothing(user):
    shown = user.import_journal("main", trades(*JANUARY), FileOptions(preview=True))
    assert ([line.row for line in shown.lines], shown.added, shown.import_id) == ([2, 3, 4], 3, None)
    with pytest.raises(Refusal, match=r"(Row|Line) 5.*many"):
        user.import_journal("main", trades(*JANUARY, "2024-02-01,buy,AAPL,many,100"))
    assert user.portfolios() == ()


def test_a_doubt_is_named_and_its_answer_is_remembered_for_that_owner(cortex, user):
    def file(day):
        return trades(f"{day}/02/2024,buy,AAPL,1,104")

    [doubt] = user.import_journal("main", file("01"), FileOptions(preview=True)).doubts
    with pytest.raises(Refusal, match=f'--answer "{doubt.key}='):
        user.import_journal("main", file("01"))
    day_first = next(choice for choice in doubt.choices if choice.startswith("d"))

    user.import_journal("main", file("01"), FileOptions(answers={doubt.key: day_first}))
    user.import_journal("other", file("05"))

    assert [activities(user, name)[0].date for name in ("main", "other")] == [dt.date(2024, 2, 1), dt.date(2024, 2, 5)]
    assert cortex.client.import_journal("main", file("05"), FileOptions(preview=True)).doubts
    for name in ("main", "other"):
        user.undo_import(name, user.journal_imports(name)[0].import_id)
    assert user.import_journal("main", file("05"), FileOptions(preview=True)).doubts


def positions(*rows):
    return trades(*rows, header="symbol,shares,average cost")


def on(day, **answers):
    return FileOptions(date=dt.date.fromisoformat(day), answers=answers)


@pytest.mark.parametrize("order", [1, -1], ids=["the older first", "the newer first"])
def test_a_later_list_of_positions_replaces_an_earlier_one_once_the_user_says_so(user, order):
    lists = [(positions("AAPL,10,100", "2330,1000,600"), "2024-02-01"), (positions("AAPL,15,103"), "2024-04-01")][
        ::order
    ]
    user.import_journal("main", lists[0][0], on(lists[0][1]))
    with pytest.raises(Refusal, match='--answer "snapshot=replace"'):
        user.import_journal("main", lists[1][0], on(lists[1][1]))
    user.import_journal("main", lists[1][0], on(lists[1][1], snapshot="replace"))
    assert held(user.statement("main")) == {"AAPL": (15, 1545)}


@pytest.mark.parametrize("order", [1, -1], ids=["the history first", "the list first"])
def test_a_list_and_a_history_go_together_if_they_agree_and_are_asked_about_if_not(user, order):
    for name, shares in (("agreeing", 20), ("other", 25)):
        first, second = [(trades(*JANUARY), None), (positions(f"AAPL,{shares},99"), on("2024-02-01"))][::order]
        user.import_journal(name, *first)
        if name == "other":
            with pytest.raises(Refusal, match=r"disagree on the shares of AAPL.*another portfolio"):
                user.import_journal(name, *second)
        else:
            user.import_journal(name, *second)
    assert held(user.statement("agreeing")) == {"AAPL": (20, 2030)}


def test_a_list_that_was_edited_replaces_itself_on_the_same_day(user):
    lists = (["AAPL,20,100", "2330,5,600"], ["AAPL,10,100", "2330,5,600"], ["AAPL,10,100"], ["AAPL,10,100"])
    options, seen = FileOptions(answers={"snapshot": "replace"}), []
    for rows in lists:
        added = user.import_journal("main", positions(*rows), options).added
        seen.append((added, [shares for shares, _ in sorted(held(user.statement("main")).values())]))
    assert seen == [(2, [5, 20]), (2, [5, 10]), (2, [10]), (0, [10])]


def test_a_list_replaces_nothing_that_came_from_elsewhere(user):
    user.add_activities("main", [entry(1, "buy", "2330", 10, 600)])
    user.import_journal("main", positions("AAPL,10,100", "NVDA,1,900"), on("2024-02-01"))
    user.import_journal("main", positions("AAPL,10,100"), on("2024-03-01", snapshot="replace"))
    assert held(user.statement("main")) == {"2330.TW": (10, 6000), "AAPL": (10, 1000)}


def test_a_list_without_a_day_is_dated_by_its_prices_and_never_across_a_split(user):
    header = "symbol,shares,average cost,last price"
    report = user.import_journal("main", trades("NVDA,6,800,900", "2330,1000,600,700", header=header))
    assert (report.date, report.dated_by) == (dt.date(2024, 4, 11), "prices")
    assert held(user.statement("main"))["NVDA"] == (60, 4800)
    with pytest.raises(Refusal, match=r"before the split of 2024-06-10.*--date"):
        user.import_journal("other", trades("NVDA,6,800,910", header=header))


EVERY_KIND = [
    entry(0, "deposit", amount=90000, currency="TWD", note='=HYPERLINK(1), "quoted"'),
    entry(0, "exchange", amount=60000, currency="TWD", settled_amount=2000, settled_in="USD"),
    entry(1, "opening", "2330", 100),
    entry(2, "sell", "2330", 10, 602, fee=8, tax=18, reference="-7"),
    entry(2, "buy", "2330", 20, 601, reference="0012"),
    entry(3, "short", "AAPL", "0.000000123", "100.5"),
    entry(4, "cover", "AAPL", "0.000000123", 100, settled_amount=1, settled_in="TWD"),
    entry(5, "transfer_in", "PETR4.SA", 10, 30, currency="BRL"),
    entry(6, "transfer_out", "PETR4.SA", 10),
    entry(7, "stock_dividend", "2330", 5),
    entry(40, "split", "AAPL", ratio="1.5"),
    entry(41, "capital_reduction", "2330", -15, amount=150),
    entry(42, "dividend", "2330", amount=300, fee=10),
    entry(43, "tax", amount=-2, currency="USD"),
    entry(44, "fee", amount=1, currency="USD"),
    entry(45, "interest", amount="0.41", currency="USD"),
    entry(46, "withdrawal", amount=100, currency="USD"),
    entry(47, "holding", "2330", 100, 550),
]


def test_an_export_imports_again_as_it_was_and_its_text_stays_text(user):
    user.add_activities("main", EVERY_KIND)
    file = user.export_journal("main")
    assert "'=HYPERLINK" in file
    assert user.import_journal("copy", file.encode()).added == len(EVERY_KIND)
    assert activities(user, "copy") == activities(user)
    assert user.import_journal("main", file.encode()).added == 0


def test_a_long_journal_is_exported_whole(user):
    user.add_activities("main", [entry(at % 100, "buy", "AAPL", 1, 100) for at in range(1100)])
    assert len(user.export_journal("main").splitlines()) == 1101


def test_a_years_summary_is_a_file_in_any_currency(user):
    user.import_journal("main", trades(*JANUARY, "2024-05-02,sell,AAPL,10,112"))
    stock, *notes = csv.DictReader(io.StringIO(user.year_csv("main", 2024, "TWD", "fifo")))
    assert [float(stock[name]) for name in ("proceeds", "cost", "realised")] == [1120 * 32, 1010 * 30, 5540]
    assert "no tax advice" in notes[-1]["note"]


def test_portfolios_are_apart_and_can_be_seen_together_with_targets_and_a_benchmark(user):
    user.add_activities("tw", [entry(1, "buy", "2330", 10, 600)])
    user.add_activities("us", [entry(1, "buy", "AAPL", 10, 100), entry(2, "buy", "ZZZZ", 1, 5)])
    user.set_targets("tw", Targets(weights={"2330": 50, "AAPL": 50}))

    both, one = user.statement(), user.statement("tw", StatementTerms(benchmark="AAPL"))

    assert (both.portfolios, set(held(both)), both.value) == (("tw", "us"), {"2330.TW", "AAPL", "ZZZZ"}, None)
    assert ("no_prices", "ZZZZ") in noticed(both)
    assert {each.symbol: each.shares for each in one.rebalancing} == {"2330.TW": -5, "AAPL": 1}
    assert one.benchmark.value == pytest.approx(6000 / 30 / 100 * 117.8 * 32)
    user.erase_portfolio("*")
    assert user.portfolios() == ()


def test_the_paper_account_is_a_portfolio_that_only_orders_change(cortex, user):
    import_closes(cortex.client, "TQQQ", 50)
    place(user, "buy 10 TQQQ")
    place(user, "sell 4 TQQQ")
    assert [(each.name, each.is_account) for each in user.portfolios()] == [("paper", True)]
    assert held(user.statement("paper")) == held(user.statement()) == {"TQQQ": (6, 300)}
    assert [each.kind for each in activities(user, "paper")] == ["buy", "sell", "holding"]
    with pytest.raises(Refusal, match="only orders change"):
        user.add_activities("paper", [entry(1, "buy", "AAPL", 1, 100)])


def test_holdings_are_a_universe_for_screens_and_alerts_that_follows_the_journal(cortex, user):
    def fired():
        return [(each.data["match"]["symbol"], each.data["match"]["date"]) for each in user.inbox()]

    for symbol in ("KO", "PEP"):
        load(cortex.client, symbol, lambda _: 60, DAYS[:20])
    user.add_activities("main", [entry(1, "buy", "KO", 1, 60)])
    assert [each["symbol"] for each in user.screen(Screen(rule="close > 0", portfolio="*")).matches] == ["KO"]
    user.add_alert(NewAlert(rule="close > 50", portfolio="main"))

    user.add_activities("main", [entry(2, "sell", "KO", 1, 60), entry(2, "buy", "PEP", 1, 60)])
    eventually(fired)
    for symbol in ("KO", "PEP"):
        load(cortex.client, symbol, lambda _: 60, DAYS[:21])

    assert eventually(lambda: len(fired()) > 1 and sorted(fired())) == [("PEP", str(day)) for day in DAYS[19:21]]
    user.erase_portfolio("main")
    assert [each.cause for each in user.alerts()] == ["no_holdings"]
    with pytest.raises(Refusal, match="no portfolio"):
        user.screen(Screen(rule="close > 0", portfolio="main"))


def test_every_sample_file_gives_its_positions_and_then_adds_nothing(settings, portal):
    folder = sample("accounts")
    with running_instance(portal, settings) as instance:
        for case in map(json.loads, (folder / "expected.jsonl").read_text().splitlines()):
            name, content = case["file"], (folder / case["file"]).read_bytes()
            reports = [instance.client.import_journal(name, content) for _ in range(2)]
            result = instance.client.statement(name)
            assert reports[1].added == 0, name
            assert held(result) == {
                each["symbol"]: pytest.approx((each["shares"], each["cost"]), abs=2 if ".TW" in each["symbol"] else 0.1)
                for each in case["positions"]
            }, name
            assert "oversold" not in {each.code for each in result.notices}, name
