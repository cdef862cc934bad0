"""The words of prose about stocks: companies, the catalogue's measures, and the vocabulary."""

from collections.abc import Iterator, Sequence
from functools import cache

from cortex_agents.checking.mentions import BORROWED, Candidate, Line, Meaning, Mention, candidate, phrase_book
from cortex_contracts.base import Language
from cortex_contracts.selects import Unit
from cortex_investing.checking.companies import companies_in
from cortex_market.measures import find_measure, patterns
from cortex_text.cutting import phrases_in
from cortex_text.phrases import Atom, PhraseBook, simplified_atoms

USUAL_WINDOWS = {"rsi": (6, 9, 12, 14), "atr": (14,), "bias": ()}
"""In "RSI 51" the number is the reading. Any other family's is its window."""
USUAL_AVERAGES = (5, 9, 10, 20, 21, 30, 50, 60, 100, 120, 150, 200, 240)
_BUILT_FROM_PARTS = ("high", "low", "record_", "return", "drawdown")
"""Measures that prose puts together from smaller words, with any period: "April's closing low"."""
_AMOUNTS = ("macd_", "atr_", "change", "range", "turnover", "bb_width", "elder_")
"""In money, but no prices."""


def unit_of(field: str) -> Unit:
    found = find_measure(field)
    return found[0].unit if found else "money"


def is_a_line(field: str) -> bool:
    """Whether it is drawn beside the prices, as an average or a band is."""
    is_a_price = field in ("open", "high", "low", "close")
    return unit_of(field) == "money" and not (is_a_price or field.startswith(_AMOUNTS))


def names_lines(word: Mention) -> bool:
    return (word.kind == "field" and is_a_line(word.detail)) or word.is_("family", "averages")


def names_in(line: Line, main: str | None) -> Iterator[Candidate]:
    yield from companies_in(line, main)
    for parts, phrase in phrases_in(line.parts, _companys_figures(line.language)):
        yield candidate(parts, phrase.meaning, None, 0.45)
    for parts, phrase in phrases_in(line.parts, _phrases(line.language)):
        kind, detail = phrase.meaning[0]
        if kind == "field" and phrase.lookback:
            family = detail.rpartition("_")[0]
            count = None if parts[-1].text == "线" else phrase.lookback  # a 均線 is never the volume's
            if _is_a_window(family, phrase.lookback, parts):
                yield candidate(parts, (("field", f"{family}_{phrase.lookback}"),), count, 0.4)
        else:
            yield candidate(parts, phrase.meaning, phrase.lookback, 0.2 if kind in ("filler", "talk") else 0.4)


def _is_a_window(family: str, number: int, parts: Sequence[Atom]) -> bool:
    is_apart = parts[-1].is_number and not parts[-1].glued
    return not is_apart or number in USUAL_WINDOWS.get(family, (*USUAL_AVERAGES, 12, 26))


@cache
def _companys_figures(language: Language) -> PhraseBook[Meaning]:
    """They are no prices, so they are of the kind `beyond`, each with its measure."""
    book: PhraseBook[Meaning] = PhraseBook(simplified_atoms)
    for each in dict.fromkeys((language, *BORROWED[language], "en")):
        for phrases, measure, _ in patterns(each):
            if measure.is_of_a_company and measure.unit != "date":
                book.add_patterns(phrases, (("beyond", measure.id),))
    return book


@cache
def _phrases(language: Language) -> PhraseBook[Meaning]:
    book = phrase_book(__package__, language)
    for each in dict.fromkeys((*BORROWED[language], "en")):
        for phrases, measure, window in patterns(each):
            if not (measure.id.startswith(_BUILT_FROM_PARTS) or measure.is_of_a_company):
                book.add_patterns(phrases, (("field", measure.written(window)),))
    return book
