"""Whatever a Select asks, it can be put into words in each language."""

import re
import string
from functools import cache
from random import Random

import pytest

from cortex_investing.writing import write_answer
from cortex_investing.writing.companions import is_about_one_stock, with_companions, written
from cortex_investing.writing.pen import LONGEST_LEAD, WORDING
from cortex_market.rules.syntax import parse_expression
from cortex_text.tables import blocks_of
from cortex_text.wording import LANGUAGES
from tests.support.results import TODAY, any_figure, any_result, any_select

SEEDS = range(200)
SYNTAX = re.compile(r"[a-z]_[a-z0-9]|[{}<>=\[\]\ue000-\uf8ff]|\bNone\b|  |[,，][,.，。]|\( | \)")


@cache
def answers(language):
    selects = (any_select(Random(f"{language} {seed}")) for seed in SEEDS)
    results = ((select, any_result(Random(0), select)) for select in selects)
    return [(select, result, write_answer(select, result, language, TODAY)) for select, result in results]


def number_in(text, language):
    """The number of a figure, and half of its last digit. Of a volume that is also in lots, that is its shares."""
    digits = re.findall(r"\d[\d.,]*", re.sub(r"\(.* lot\w*\)", "", text))[-1]
    digits = digits.replace(".", "").replace(",", ".") if language == "pt" else digits.replace(",", "")
    return float(digits), 10 ** -len(digits.partition(".")[2]) / 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_select_has_a_short_answer_in_plain_words(language):
    for select, _, reply in answers(language):
        lead, method, *rest = reply.text.split("\n\n")

        assert reply.problem is None, select
        assert len(lead) <= LONGEST_LEAD, lead
        assert "\n" not in lead + method
        assert not SYNTAX.search(reply.text), reply.text
        assert not rest or 2 <= len(blocks_of(rest[0])[0].rows) <= 21, rest


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_figure_is_its_fact_rounded_and_its_sign_is_true(language):
    for _, _, reply in answers(language):
        for claim in reply.claims:
            value, slack = number_in(claim.text, language)

            assert reply.text[claim.start : claim.end] == claim.text
            assert abs(value - abs(claim.fact.value)) <= slack * 1.001, claim
            assert claim.text[0] != ("+" if claim.fact.value < 0 else "-"), claim
            assert claim.fact in reply.facts


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lead_holds_the_first_rows_figure(language):
    checked = 0
    for select, result, reply in answers(language):
        is_ranked = select.rank and not is_about_one_stock(select)
        column = (is_ranked and select.rank.by) or select.show[0]
        cell, lead = result.rows[0][column], reply.text.partition("\n\n")[0]
        node = parse_expression(column)
        if isinstance(cell, str) or node.is_condition or node.detail:
            continue
        checked += 1

        assert cell in [claim.fact.value for claim in reply.claims if claim.end <= len(lead)], (select, lead)
        assert (result.rows[0]["symbol"] or "") in lead
    assert checked > len(SEEDS) / 2


def test_an_expression_is_written_back_as_the_same_tree():
    for seed in SEEDS:
        node = parse_expression(any_figure(Random(seed)))

        assert parse_expression(written(node)) == node


def test_the_reply_has_only_the_columns_that_were_asked_for():
    widened = 0
    for select, _, reply in answers("en"):
        added = set(with_companions(select).show) - set(select.show)
        widened += bool(added)

        assert set(select.show) <= reply.result.rows[0].keys()
        assert added.isdisjoint(reply.result.rows[0].keys() - {f"{text}.day" for text in select.show})
    assert widened > 20


@pytest.mark.parametrize("language", ["zh-TW", "pt"])
def test_each_language_has_every_whole_sentence_with_the_same_figures(language):
    def figures(text):
        named = {name for _, name, _, _ in string.Formatter().parse(text)}
        return named & {"value", "size", "percent", "amount", "close", "n", "of", "share", "day", "stock", "length"}

    sections = ("one.", "several.", "invest.", "absent.", "remedy.", "decline.", "unavailable.", "method.")
    english = {key: figures(text) for key, text in WORDING("en").items() if key.startswith(sections)}

    assert {key: figures(text) for key, text in WORDING(language).items() if key.startswith(sections)} == english
