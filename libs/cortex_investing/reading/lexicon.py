"""The phrases that a question for a figure is read by: those of the vocabulary, and the names of the measures."""

import re
from functools import cache

from cortex_contracts.base import Language
from cortex_market.measures import patterns
from cortex_text.phrases import PhraseBook
from cortex_text.wording import read_yaml

Meaning = tuple[tuple[str, str], ...]
"""The kind and the detail of each mention that a phrase stands for."""

_BORROWED: dict[Language, tuple[Language, ...]] = {"en": ("zh-TW",), "zh-TW": ("en",), "pt": ("en", "zh-TW")}
_BUILT_FROM_PARTS = (
    "ma_N",
    "ema_N",
    "rsi_N",
    "atr_N",
    "bias_N",
    "vol_ma_N",
    "return_N",
    "record_",
    "high",
    "low",
    "change",
    "range",
)
"""Measures that the grammar puts together from smaller words, which may also mean other things: "20-day" and "high"."""
_IDLE_IN_A_QUESTION = ("filler", "idle", "ended", "onwards", "selling")
"""A company's words of these kinds give way in a rule, where "new", "hit" and 達 are parts of a condition."""


@cache
def lexicon(language: Language, special: tuple[str, ...] = ()) -> PhraseBook[Meaning]:
    """A phrase means what it does in the question's own language, if it is of it. `special` vocabularies come first."""
    book: PhraseBook[Meaning] = PhraseBook()
    for each in (language, *_BORROWED[language]):
        for key, phrases in _entries(each, special):
            book.add_patterns(phrases, meaning_of(key))
        for phrases, measure, window in patterns(each):
            if measure.kind != "period" and not measure.id.startswith(_BUILT_FROM_PARTS):
                book.add_patterns(phrases, (("field", measure.written(window)),))
    return book


def _entries(language: Language, special: tuple[str, ...]) -> list[tuple[str, str]]:
    """In order of precedence."""
    first: list[tuple[str, str]] = []
    last: list[tuple[str, str]] = []
    for name in special:
        is_in_a_rule = name == "company" and "figures" not in special
        for key, phrases in read_yaml(__package__, f"vocabulary/{name}.yaml")[language].items():
            gives_way = is_in_a_rule and key.split()[0] in _IDLE_IN_A_QUESTION
            (last if gives_way else first).append((key, phrases))
    return [*first, *read_yaml(__package__, f"vocabulary/{language}.yaml").items(), *last]


def meaning_of(key: str) -> Meaning:
    return tuple(_kind_and_detail(part) for part in re.split(r" \+ ", key))


def _kind_and_detail(key: str) -> tuple[str, str]:
    kind, _, detail = key.partition(" ")
    return kind, detail
