"""Questions and checks on companies' figures, through a running instance that has real replies."""

import datetime as dt
import json
import random

import pytest

from cortex_cli.launcher import SERVICES
from cortex_contracts.prices import ImportOptions
from tests.support.instance import running_instance
from tests.support.prices import as_csv
from tests.support.samples import sample

D = dt.date.fromisoformat
REPLIES = (
    "us/companyfacts_NVDA.json", "us/companyfacts_AAPL.json", "us/companyfacts_MSFT.json",
    "tw/mopsfin_t187ap05_L_11407.csv", "tw/twse_BWIBBU_d_20230130.json", "tw/history/revenue-eps_2330.json",
    "tw/transcribed/etf-distributions.csv", "tw/twse-openapi_TWT48U_ALL.json", "tw/twse-openapi_t187ap45_L.json",
)  # fmt: skip


@pytest.fixture(scope="module")
def client(fresh_servers, portal):
    days = [day for n in range(600) if (day := D("2023-01-02") + dt.timedelta(n)).weekday() < 5]
    files = [sample(f"company/{name}") for name in REPLIES]
    with fresh_servers() as settings, running_instance(portal, settings, SERVICES) as instance:
        for path in files:
            instance.client.import_prices(path.read_bytes(), path.name, ImportOptions())
        for symbol, close in (("AAPL", 220.0), ("MSFT", 420.0), ("2317.TW", 180.0)):
            prices = as_csv([(day, close, close + 1, close - 1, close, 1000) for day in days])
            instance.client.import_prices(prices, "a.csv", ImportOptions(symbol=symbol, basis="raw"))
        yield instance.client


@pytest.mark.parametrize(
    ("day", "question", "figure"),
    [
        ("2025-08-27", "NVDA revenue last quarter", "$44.06 billion"),
        ("2025-08-28", "NVDA revenue last quarter", "$46.74 billion"),
        ("2025-08-28", "Quanto cresceu a receita da Nvidia no último trimestre?", "55,60%"),
        ("2024-06-01", "NVDA EPS in fiscal 2024", "$11.93"),
        ("2025-03-03", "NVDA EPS in fiscal 2024", "$1.19"),
        ("2025-08-15", "Microsoft's revenue in 2024", "$245.12 billion"),
        ("2025-08-15", "Microsoft's revenue for the fiscal year ended June 2025", "$281.72 billion"),
        ("2025-08-15", "Nvidia's revenue in 2024", "$130.50 billion"),
        ("2025-08-15", "鴻海上個月營收", "6,138.65 億元"),
        ("2023-01-31", "台積電本益比", "15.88"),
        ("2024-08-05", "Is Apple cheaper than Microsoft?", "Apple (AAPL) had the lowest P/E"),
        ("2024-08-05", "蘋果比微軟便宜嗎？", "Apple（AAPL）2024 年 8 月 5 日的本益比最低"),
        ("2024-08-05", "A Apple está mais barata que a Microsoft?", "Apple (AAPL) teve o menor P/L"),
        ("2024-08-05", "Who had more revenue last quarter, Apple or Nvidia?", "$85.78 billion"),
        ("2025-08-28", "NVDA revenue in fiscal Q2 2026", "$46.74 billion"),
        ("2025-08-28", "How much did Nvidia's revenue grow last quarter?", "+55.60%. The revenue was $46.74 billion"),
        ("2025-10-15", "台積電第三季營收", "9,899.18 億元"),
        ("2025-10-15", "台積電前9月累計營收", "2.763 兆元"),
        ("2026-08-03", "大成這次除息每股配多少現金", "下次現金股利為 3 元"),
        ("2026-08-02", "鴻海114年度的股利一股發幾元", "2025 年所屬的已宣告的現金股利為 7.2"),
        ("2025-03-01", "0056一月的息哪天入帳", "2025 年 2 月 20 日"),
        ("2025-03-01", "0056上次除息是哪天", "2025 年 1 月 17 日"),
    ],
)
def test_the_figure_that_was_public_on_the_day_leads_the_answer(client, day, question, figure):
    answer = client.ask(question, as_of=D(day))

    assert answer.problem is None
    assert figure in answer.text.partition("\n\n")[0]


@pytest.mark.parametrize(
    ("day", "question"),
    [
        ("2025-08-04", "鴻海7月營收"),
        ("2025-08-27", "NVDA revenue in fiscal Q2 2026"),
        ("2025-08-28", "0056上次填息花了幾天"),
        ("2025-08-20", "台積電第三季營收"),
        ("2026-04-14", "台積電今年第一季一股賺幾塊？"),
        ("2026-08-03", "1210上次配多少"),
    ],
)
def test_what_was_not_yet_public_or_is_not_stored_has_no_stand_in(client, day, question):
    answer = client.ask(question, as_of=D(day))

    assert answer.problem == "no_data"
    assert not any(figure in answer.text for figure in ("億元", "billion"))


@pytest.mark.parametrize(
    ("day", "question", "reason"),
    [
        ("2023-01-31", "友達本益比", "公司處於虧損"),
        ("2023-01-31", "What is 2409's P/E?", "it made a loss"),
        ("2025-08-20", "國泰金7月營收月增率", "比較的基期為零或負數"),  # June's was negative
    ],
)
def test_a_figure_that_cannot_exist_is_not_given_and_the_answer_says_why(client, day, question, reason):
    answer = client.ask(question, as_of=D(day))

    assert reason in answer.text
    assert not answer.verification.claims


@pytest.mark.parametrize(
    ("symbol", "text", "verdicts"),
    [
        ("NVDA", "NVDA's revenue grew 56%.", ["supported"]),
        ("NVDA", "輝達營收年增56%。", ["supported"]),
        ("NVDA", "A receita da NVDA cresceu 56%.", ["supported"]),
        ("NVDA", "NVDA's revenue grew 26%.", ["contradicted"]),
        ("NVDA", "Revenue was $46.7 billion, and data center revenue grew 17%.", ["supported", "unverifiable"]),
        ("NVDA", "Revenue was $46.7 billion. OpenAI's revenue grew 200%.", ["supported", "unverifiable"]),
        ("2317.TW", "鴻海7月營收6,139億元，年增7.25%。", ["supported", "supported"]),
    ],
)
def test_a_reported_figure_is_checked_as_of_the_day_though_prices_end_earlier(client, symbol, text, verdicts):
    checked = client.check(text, symbol=symbol, as_of=D("2025-09-10"))

    assert [claim.verdict for claim in checked.claims] == verdicts


def test_a_dividend_that_is_on_its_way_follows_the_last_one_with_its_claims_in_place(client):
    answer = client.ask("What is 00878's dividend?", as_of=D("2026-08-17"))

    lead = answer.text.partition("\n\n")[0]
    assert lead.index("that went ex on May") < lead.index("next cash dividend") < lead.index("August 18, 2026")
    assert len(answer.verification.claims) > 1
    assert all(answer.text[claim.start : claim.end] == claim.text for claim in answer.verification.claims)


def test_changing_what_was_filed_later_changes_no_answer(client):
    """Amazon is given Apple's filings, with every figure that was filed from the day on replaced at random."""
    day, chance = "2024-08-02", random.Random(16)
    reply = json.loads(sample("company/us/companyfacts_AAPL.json").read_bytes()) | {"cik": 1018724}
    units = [
        unit for concepts in reply["facts"].values() for each in concepts.values() for unit in each["units"].values()
    ]
    for fact in (fact for unit in units for fact in unit if fact["filed"] >= day):
        fact["val"] *= chance.choice((0.25, 0.9, 1.3, 4))
    client.import_prices(json.dumps(reply).encode(), "companyfacts.json", ImportOptions())

    def figures(symbol, question, on):
        result = client.ask(question.format(symbol), as_of=D(on)).result
        return [{name: cell for name, cell in row.items() if name not in ("symbol", "name")} for row in result.rows]

    for question in ("{} EPS last quarter", "{} revenue for the last 8 quarters", "{} ROE", "{} net income in 2023"):
        assert figures("AMZN", question, day) == figures("AAPL", question, day) != []
    assert figures("AMZN", "{} revenue", "2024-08-03") != figures("AAPL", "{} revenue", "2024-08-03")
