import re

import pytest

from cortex_agents.knowledge.words import has_chinese
from cortex_investing.knowledge import articles

LANGUAGES = ("zh-TW", "en", "pt")
INDICATORS = 28


def numbers(article):
    text = article.text
    text = text.replace(".", "").replace(",", ".") if article.language == "pt" else text.replace(",", "")
    return set(re.findall(r"\d+(?:\.\d+)?", text))


def in_language(language):
    return [article for article in articles() if article.language == language]


def test_every_language_has_the_same_articles():
    chinese, english, portuguese = ([article.id for article in in_language(language)] for language in LANGUAGES)
    assert chinese == english == portuguese
    assert len(set(english)) == len(english) == 92
    assert english.index("golden-cross") == INDICATORS


def test_an_article_is_two_to_five_sentences_in_its_language():
    for article in articles():
        assert 2 <= len(re.findall(r"。|\.(?: |$)", article.text)) <= 5, article
        assert has_chinese(article.text) == (article.language == "zh-TW"), article


def test_the_chinese_is_in_traditional_characters():
    for article in in_language("zh-TW"):
        "".join(filter(has_chinese, article.title + article.text)).encode("big5")


def test_an_indicators_figures_agree_between_languages():
    for chinese, english, portuguese in list(zip(*map(in_language, LANGUAGES), strict=True))[:INDICATORS]:
        assert numbers(chinese) == numbers(english) == numbers(portuguese), english.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_in_any_language_finds_its_article_first(by_terms, language):
    for article in articles():
        first = by_terms.explain(article.title, language)[0]
        assert (first.id, first.language) == (article.id, language)


@pytest.mark.parametrize(
    ("term", "article"),
    [
        ("月營收", "monthly-revenue"),
        ("ROE", "roe"),
        ("自由現金流", "free-cash-flow"),
        ("河流圖", "valuation-bands"),
        ("千張大戶", "large-holders"),
        ("處置股", "attention-disposition"),
    ],
)
def test_a_term_of_company_data_has_an_article(by_terms, term, article):
    assert by_terms.explain(term, "zh-TW")[0].id == article


def test_every_term_finds_its_article(by_terms):
    for article in in_language("en"):
        for term in article.terms:
            assert article in by_terms.explain(term.replace(" & ", " x "), "en"), term
