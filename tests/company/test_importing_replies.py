import datetime as dt
import json
import shutil

import pytest

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import ImportOptions
from cortex_indicator_pipeline.company import filers
from cortex_market.company.filers import use_filers
from cortex_market.company.recognising import read_saved
from cortex_market.company.statements import derive
from cortex_market.price_files.isolation import SMALL_BYTES
from tests.support.instance import running_instance
from tests.support.prices import as_csv, made_up_csv
from tests.support.processes import run
from tests.support.samples import sample

SERVICES = ("indicator-pipeline", "gateway")


@pytest.fixture(scope="module")
def cortex(fresh_servers, portal):
    with fresh_servers() as settings, running_instance(portal, settings, SERVICES) as instance:
        yield instance
    use_filers({})


def saved(name):
    return sample(f"company/{name}").read_bytes()


def load(cortex, name, content=None, **options):
    return cortex.client.import_prices(content or saved(name), name.rpartition("/")[2], ImportOptions(**options))


def stored(cortex, code, *kinds):
    query = """
        SELECT kind, first_day, last_day, known_on, figures FROM indicator_pipeline.company_reports
        WHERE code = $1 AND kind = ANY($2) ORDER BY 1, 2, 3, 4"""
    return [(*row[:4], json.loads(row[4])) for row in cortex.sql(query, code, kinds)]


def test_the_stored_quarters_are_those_of_the_reply_and_a_second_import_adds_none(cortex):
    name = "us/companyfacts_NVDA.json"
    content = saved(name).replace(b"\n", b"") + b" " * 2**20  # as the SEC sends it: one line of megabytes
    assert len(content) > SMALL_BYTES
    report = load(cortex, name, content)
    assert (report.series, report.reply.symbols, report.reply.added > 100) == ((), ("NVDA",), True)
    derived = derive(read_saved(content, name, ImportOptions()).reports)
    expected = [(each.kind, each.first_day, each.last_day, each.known_on, each.figures) for each in derived]
    assert stored(cortex, "NVDA", "quarter", "ytd", "year", "ttm") == sorted(expected, key=lambda row: row[:4])
    assert load(cortex, name, content).reply.added == 0


def one_company(name, code):
    header, *lines = saved(name).splitlines(keepends=True)
    return header + b"".join(line for line in lines if code.encode() in line[:40])


def test_a_copy_that_came_first_gives_way_to_the_official_table(cortex):
    history, official = "tw/history/revenue-eps_2881.json", "tw/mopsfin_t187ap05_L_11407.csv"
    assert load(cortex, history).reply.symbols == ("2881.TW",)
    load(cortex, official, one_company(official, "2881"))
    assert load(cortex, history).reply.added == 0
    (july,) = (row for row in stored(cortex, "2881", "month") if row[2] == dt.date(2025, 7, 31))
    (given,) = read_saved(one_company(official, "2881"), official, ImportOptions()).reports
    assert july[3:] == (given.known_on, given.figures)


def test_a_reply_that_names_no_company_needs_a_symbol_that_fits_its_name(cortex):
    name = "us/yahoo-quoteSummary_calendarEvents_AAPL.json"
    with pytest.raises(Refusal, match="Give the symbol"):
        load(cortex, "reply.json", saved(name))
    with pytest.raises(Refusal, match="but not MSFT"):
        load(cortex, name, symbol="MSFT")
    assert load(cortex, "reply.json", saved(name), symbol="aapl").reply.symbols == ("AAPL",)


def test_a_list_of_filers_is_used_after_a_restart_and_in_the_child_process(cortex):
    facts = json.dumps(json.loads(saved("us/companyfacts_JPM.json")) | {"cik": 999_999_999}).encode()
    with pytest.raises(Refusal, match="No listed share"):
        load(cortex, "facts.json", facts)
    listed = json.dumps({"0": {"cik_str": 999_999_999, "ticker": "ZZZZ", "title": "New"}}).encode()
    assert load(cortex, "tickers.json", listed).reply.added == 1
    filers._in_use = (None, {})  # as in a process that has just started
    use_filers({})
    assert load(cortex, "facts.json", facts + b" " * SMALL_BYTES).reply.symbols == ("ZZZZ",)


def test_an_exchanges_split_mends_a_stored_series(cortex):
    days = [dt.date(2025, 6, day) for day in (6, 9, 10, 18, 19)]
    bars = [(day, *[price] * 4, 10**6) for day, price in zip(days, (186, 188, 188.65, 47.5, 47.1), strict=True)]
    load(cortex, "0050.csv", as_csv(bars), basis="raw")
    name = "tw/transcribed/twse_TWTCAU_etf-splits.json"
    assert (load(cortex, name).reply.added > 1, load(cortex, name).reply.added) == (True, 0)
    assert [(each.ratio, each.source) for each in cortex.client.stock("0050").actions] == [(4, "exchange")]
    assert cortex.client.indicators("0050").rows[0]["close"] == pytest.approx(186 / 4)


def test_a_folder_of_prices_and_replies_is_imported_and_other_json_is_passed_over(cortex, tmp_path):
    shutil.copy(sample("company/tw/twse-openapi_BWIBBU_ALL.json"), tmp_path / "a.json")
    shutil.copy(sample("company/tw/mops_t21sc03_no-data.html"), tmp_path / "b.html")
    (tmp_path / "TSLA.csv").write_bytes(made_up_csv())
    (tmp_path / "settings.json").write_text('{"theme": "dark"}')
    done = run("import", tmp_path, CORTEX_URL=cortex.url, CORTEX_API_KEY=cortex.key)
    assert done.returncode == 0, done.stderr
    for said in ("TSLA", "a.json: TWSE's P/E, P/B and yield for 2026-07-31: 3 reports", "(3 new)", "nothing to store"):
        assert said in done.stdout
    assert "settings.json: It is no reply" in done.stdout


@pytest.mark.parametrize(
    "damage", [lambda text: text[: len(text) // 2], lambda text: text.replace(b'"val":', b'"val":1e999,"x":')]
)
def test_a_damaged_reply_is_refused_and_stores_nothing(cortex, damage):
    with pytest.raises(Refusal) as refused:
        load(cortex, "facts.json", damage(saved("us/companyfacts_JPM.json")))
    assert (refused.value.code, stored(cortex, "JPM", "statement")) == ("invalid", [])
