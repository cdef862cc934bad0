from pathlib import Path

import polars as pl
import pytest

from cortex_market.indicators.columns import BAR_COLUMNS, COLUMNS, PRICE_SCALED, VOLUME_SCALED
from cortex_market.indicators.compute import compute_indicators
from cortex_market.measures import catalogue, columns_of, patterns, stored_columns
from cortex_market.measures.manual import with_table
from cortex_market.rules.expressions import expression
from cortex_market.rules.long_bars import lengthened
from cortex_market.rules.syntax import parse_expression, parse_formula, parse_value
from cortex_text.phrases import spelt_out
from cortex_text.wording import LANGUAGES
from tests.support.prices import made_up_bars
from tests.support.tables import as_table

BARS = pl.DataFrame(made_up_bars(days=900), ["date", *BAR_COLUMNS], orient="row").cast({"volume": pl.Float64})
TABLE = as_table(BARS.join(compute_indicators(BARS), on="date"))
ON_BARS = [measure for measure in catalogue().values() if measure.kind != "period"]


def test_every_stored_column_is_a_measure_that_a_split_rescales_as_the_store_does():
    scaled = {unit: {name for name in COLUMNS if stored_columns()[name].unit == unit} for unit in ("money", "shares")}

    assert (columns_of("bars"), set(columns_of("indicators"))) == (BAR_COLUMNS, set(COLUMNS))
    assert scaled == {"money": set(PRICE_SCALED), "shares": set(VOLUME_SCALED)}


@pytest.mark.parametrize("measure", ON_BARS, ids=lambda measure: measure.id)
def test_a_measure_has_a_value_a_unit_that_fits_its_formula_and_its_names(measure):
    node = parse_value(measure.written(33))
    table = TABLE.with_columns(pl.lit(2.0).alias(name) for name in node.needs if name not in TABLE.columns)
    table = table.with_columns(published_loss=0.0, capex_year_ago_quarter=1.0)
    is_total = measure.id == "turnover" or (measure.spans if measure.is_total is None else measure.is_total)

    assert table.select(expression(node)).to_series()[-1] is not None
    assert node.powers.get("", 0) == (0 if is_total else {"money": 1, "shares": -1}.get(measure.unit, 0))
    assert all("{" not in measure.name(language, 33, "week") for language in LANGUAGES)


@pytest.mark.parametrize("name", [name for name, measure in stored_columns().items() if measure.formula])
def test_the_formula_for_any_window_agrees_with_the_stored_windows(name):
    formula = parse_formula(stored_columns()[name].formula.format(n=name.rpartition("_")[2]))
    settled = 400 if name.startswith("ema") else 0  # a stored EMA starts from a mean, and a rule's from the first bar

    both = as_table(*[TABLE.drop("stock", "bar")] * 2).select("bar", name, found=expression(formula))
    both = both.filter(pl.col("bar") >= settled)

    assert both["found"].to_list() == pytest.approx(both[name].to_list())


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_means_two_measures(language):
    meanings = {}
    for text, measure, window in patterns(language):
        for phrase in spelt_out(text):
            assert meanings.setdefault(phrase, (measure.id, window)) == (measure.id, window), phrase


def test_a_weekly_indicator_is_that_of_the_weekly_bars_whatever_the_splits():
    weeks = BARS.group_by(pl.col("date").dt.truncate("1w").alias("week"), maintain_order=True).agg(
        pl.col("date", "close").last(), pl.col("high").max(), pl.col("low").min(), pl.col("volume").sum()
    )
    shares = pl.when(pl.int_range(pl.len()) >= 502).then(4.0).otherwise(1.0)
    split = BARS.with_columns(pl.col(BAR_COLUMNS[:4]) / shares, pl.col("volume") * shares, shares=shares)

    found, expected = lengthened(as_table(split, split), "week", ["kd_k", "ma_20"]), compute_indicators(weeks)

    assert found["kd_k"].to_list() == pytest.approx(expected["kd_k"].to_list() * 2)
    assert (found["ma_20"] * found["shares"]).to_list() == pytest.approx(expected["ma_20"].to_list() * 2)


def test_the_manuals_table_is_current():
    page = (Path(__file__).parents[2] / "docs/queries.md").read_text("utf-8")

    assert page == with_table(page), "run `make contracts`"


def test_the_tree_keeps_what_was_written():
    node = parse_expression('count(crosses_above(bias_20, of("spy", change_pct[2]))).share')

    assert [(part.op, part.name or part.symbol, part.window) for part in node.walk()] == [
        ("summary", "count", None),
        ("crosses_above", "", None),
        ("measure", "bias_N", 20),
        ("of", "SPY", None),
        ("ago", "", 2),
        ("measure", "change_pct", None),
    ]
    assert (node.detail, node.unit) == ("share", "percent")
