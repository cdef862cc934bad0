"""Which of the three languages a text is in."""

import re
from functools import cache

from cortex_agents.languages import Markers, guess_language
from cortex_contracts.base import Language
from cortex_investing.questions.vocabulary import data
from cortex_investing.reading.everyday import everyday_phrases
from cortex_text.phrases import spelt_out

_WORD = re.compile(r"[a-z']{2,}")


def language_of(text: str) -> Language | None:
    """None if nothing gives it away. Take names out first: "is 台積電 overbought?" is English."""
    return guess_language(text, _markers())


def language_by_rare_words(text: str) -> Language | None:
    """For a text that has none of the common ones, as "Nvidia virou bolha?"."""
    return guess_language(text, _rare_markers())


@cache
def _rare_markers() -> Markers:
    english, portuguese = (_rare_words_of(language) for language in ("en", "pt"))
    borrowed = frozenset(data("names")["any_language"].split()) | _words_of(data("en")) | _words_of(data("pt"))
    return english - portuguese - borrowed, portuguese - english - borrowed


def _rare_words_of(language: Language) -> frozenset[str]:
    of_views = (phrase for sign in data("views").values() for phrase in spelt_out(sign[language]))
    everyday = (word for phrase in everyday_phrases(language) for word in phrase)
    return frozenset(word for phrase in (*of_views, *everyday) for word in _WORD.findall(phrase))


@cache
def _markers() -> Markers:
    """The words that only one of the two vocabularies has, or that only one counts among its everyday words."""
    english, portuguese = (_words_of(data(language)) for language in ("en", "pt"))
    plain_english, plain_portuguese = (_everyday_words_of(data(language)["words"]) for language in ("en", "pt"))
    borrowed = frozenset(data("names")["any_language"].split())
    return (
        (english - portuguese | plain_english - plain_portuguese) - borrowed,
        (portuguese - english | plain_portuguese - plain_english) - borrowed,
    )


def _everyday_words_of(listed: str) -> frozenset[str]:
    """A single letter may be a ticker or the K of KD, so it gives nothing away."""
    return frozenset(filter(_WORD.fullmatch, listed.split()))


def _words_of(entries: dict[str, dict[str, str]]) -> frozenset[str]:
    lists = (str(entries["words"]), *(text for part in ("cues", "topics") for text in entries[part].values()))
    return frozenset(word for patterns in lists for phrase in spelt_out(patterns) for word in _WORD.findall(phrase))
