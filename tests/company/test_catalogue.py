"""A company's measures are data. The reader, the checker and the web app have no code for any one of them."""

import ast
import datetime as dt
import os
import re
import shutil
from pathlib import Path
from typing import get_args

import cortex_investing
import cortex_market
import cortex_ui
from cortex_contracts.prices import ImportOptions
from cortex_investing.reading.company_figures import figures_meant
from cortex_market.measures import Relation, catalogue, every_measure
from tests.support.instance import reached_at
from tests.support.prices import as_csv
from tests.support.processes import started, variables_of
from tests.support.samples import sample

INVESTING = Path(cortex_investing.__file__).parent
FOLDERS = (*(INVESTING / name for name in ("reading", "questions", "checking")), Path(cortex_ui.__file__).parent)
NAMESAKES = {
    ("checking", "dividends"),  # a remark on adjusted prices
    ("cortex_ui", "assets"),  # a folder
    ("cortex_ui", "cash"),  # an account's
    ("cortex_ui", "dividends"),  # a portfolio's
    ("cortex_ui", "equity"),  # a backtest's
    ("cortex_ui", "research"),  # a section of the menu
}
NEW_MEASURE = """
research_share:
  unit: percent
  formula: 100 * over(research_{s}, revenue_{s})
  spans: [year, quarter]
  names: {en: research intensity, zh-TW: 研發強度, pt: intensidade de pesquisa}
  called: {en: research intensity, zh-TW: 研發強度, pt: intensidade de pesquisa}
"""


def words_in_strings(path):
    """Docstrings aside."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return {word for text in texts if isinstance(text, str) for word in re.findall(r"\w+", text)}


def test_no_python_of_the_reader_the_checker_or_the_web_app_names_a_companys_measure():
    measures = {name for name, measure in every_measure().items() if measure.is_of_a_company}
    files = [(folder.name, path) for folder in FOLDERS for path in folder.rglob("*.py")]

    named = [
        (path.name, word)
        for folder, path in files
        for word in words_in_strings(path)
        if word.rstrip("_") in measures and (folder, word) not in NAMESAKES
    ]

    assert len(files) > 100
    assert named == []


def test_the_vocabulary_and_the_relations_name_measures_that_exist_and_none_is_in_doubt():
    meant, measures = figures_meant(), catalogue().values()
    results = [*meant.results.figures, meant.results.profit, meant.results.next_day, meant.results.is_new]
    relations = [(name, base) for each in measures for name in get_args(Relation) if (base := getattr(each, name))]
    dividends = [each.dividend for each in measures if each.dividend]

    assert {*meant.in_parts, *meant.implied, *results, *(base for _, base in relations)} <= catalogue().keys()
    assert (len(set(relations)), len(set(dividends))) == (len(relations), len(dividends))


def test_a_measure_that_is_added_in_yaml_alone_is_asked_for_screened_and_checked(settings, tmp_path):
    """In the year to 2024-09-28, Apple spent 31,370 million of 391,035 on research."""
    filings, day = sample("company/us/companyfacts_AAPL.json"), dt.date(2024, 11, 8)
    package = shutil.copytree(Path(cortex_market.__file__).parent, tmp_path / "libs" / "cortex_market")
    with (package / "measures" / "statements.yaml").open("a", encoding="utf-8") as file:
        file.write(NEW_MEASURE)
    path = os.pathsep.join(filter(None, (str(package.parent), os.environ.get("PYTHONPATH"))))

    with (
        started(tmp_path / "log", "up", "--no-ui", "--port", 0, PYTHONPATH=path, **variables_of(settings)) as up,
        reached_at(up.url(), settings) as cortex,
    ):
        client = cortex.client
        client.import_prices(filings.read_bytes(), filings.name, ImportOptions())
        bars = [(day - dt.timedelta(back), 220, 221, 219, 220, 1000) for back in range(5)]
        client.import_prices(as_csv(bars[::-1]), "a.csv", ImportOptions(symbol="AAPL", basis="raw"))

        def answer(question):
            return client.ask(question, as_of=day).text

        def verdicts(text):
            return [claim.verdict for claim in client.check(text, symbol="AAPL", as_of=day).claims]

        assert "8.02%" in answer("Apple's research intensity in fiscal 2024")
        assert "8.02%" in answer("蘋果2024會計年度研發強度")
        assert "8,02%" in answer("intensidade de pesquisa da Apple no ano fiscal de 2024")
        assert "AAPL" in answer("US stocks with research intensity above 8%")
        assert "AAPL" not in answer("US stocks with research intensity above 9%")
        assert verdicts("Apple's research intensity was 8.0% in 2024.") == ["supported"]
        assert verdicts("Apple's research intensity was 12.0% in 2024.") == ["contradicted"]
