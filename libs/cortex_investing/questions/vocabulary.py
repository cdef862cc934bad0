"""The phrases that questions are read by, loaded from data."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Literal

from cortex_contracts.base import Language
from cortex_investing.facts import LONGEST_LOOKBACK
from cortex_market.listing import listing, listing_revision
from cortex_market.measures import Measure
from cortex_market.measures import patterns as names_of_measures
from cortex_text.folding import fold
from cortex_text.phrases import PhraseBook, spelt_out
from cortex_text.wording import LANGUAGES, read_yaml

_TOPICS_OF_PRICES = {
    "high_N": "extreme", "low_N": "extreme", "volume_ratio_N": "volume_ratio", "high_52w": "high_52w",
    "low_52w": "low_52w", "volume": "volume", "turnover": "volume",
    "range_pct": "range_pct", "institutions_net": "institutions_net",
}  # fmt: skip
"""Besides the stored indicators and flows. The other measures are words for a price or a move."""
Sign = Literal["name", "everyday_name"]
_MARK = re.compile(r"\*?(-(KY|DR|創|KY創))?$")


@dataclass(frozen=True)
class Sense:
    cues: frozenset[str] = frozenset()
    topic: str | None = None
    candidates: tuple[str, ...] = ()
    """The securities that an unclear phrase could mean."""


@dataclass(frozen=True)
class Vocabulary:
    names: PhraseBook[tuple[Sign, str]]
    phrases: PhraseBook[Sense]
    well_known: dict[str, tuple[str, ...]]
    """The names of each security that has an alias, folded."""
    everyday_tickers: frozenset[str]
    not_tickers: frozenset[str]
    other_suffixes: frozenset[str]


@cache
def data(name: str) -> Any:
    return read_yaml(__package__, f"vocabulary/{name}.yaml")


def short_name(listed: str) -> str:
    """People leave out the marks *, -KY, -DR and -創."""
    return fold(_MARK.sub("", listed))


def vocabulary() -> Vocabulary:
    return _vocabulary(listing_revision())


@lru_cache(maxsize=1)
def _vocabulary(_revision: int) -> Vocabulary:
    own, listed = data("names"), listing()
    return Vocabulary(
        names=_names(),
        phrases=_phrases(),
        well_known={
            symbol: (*spelt_out(patterns), short_name(listed[symbol].name))
            for symbol, patterns in own["aliases"].items()
            if symbol in listed
        },
        everyday_tickers=frozenset(own["everyday_tickers"].split()),
        not_tickers=frozenset(fold(own["not_tickers"]).split()),
        other_suffixes=frozenset(own["other_suffixes"].split()),
    )


def _names() -> PhraseBook[tuple[Sign, str]]:
    own = data("names")
    everyday = set(spelt_out(own["everyday"]))
    names: PhraseBook[tuple[Sign, str]] = PhraseBook()
    for symbol, patterns in own["aliases"].items():
        names.add_patterns(patterns, ("name", symbol))
    for symbol, security in listing().items():
        names.add(security.name, ("everyday_name" if fold(security.name) in everyday else "name", symbol))
    aliases = ((symbol, name) for symbol, patterns in own["aliases"].items() for name in spelt_out(patterns))
    for symbol, name in (*aliases, *((symbol, security.name) for symbol, security in listing().items())):
        if name.isascii() and " " in name and fold(name) not in everyday:
            names.add(f"{name}'s", ("name", symbol))  # "Hon Hai's"
    for symbol, security in listing().items():
        short = short_name(security.name)
        names.add(short, ("everyday_name" if len(short) < 3 or short.isascii() else "name", symbol))
    for symbol, patterns in own["everyday_aliases"].items():
        names.add_patterns(patterns, ("everyday_name", symbol))
    return names


@cache
def terms(language: Language) -> PhraseBook[str]:
    """The topic of each name of an indicator or a level. One that ends in `_N` takes the phrase's number."""
    book: PhraseBook[str] = PhraseBook()
    for topic, phrases in data(language)["terms"].items():
        book.add_patterns(phrases, topic)
    for phrases, measure, window in names_of_measures(language):
        for phrase in spelt_out(phrases):
            if topic := _topic_of(measure, None if "#" in phrase else window):
                book.add(phrase, topic)
    return book


def _topic_of(measure: Measure, window: int | None) -> str | None:
    if measure.source in ("indicators", "flows") and measure.unit != "text":
        return measure.written(window) if window else measure.id
    return _TOPICS_OF_PRICES.get(measure.id)


@cache
def _phrases() -> PhraseBook[Sense]:
    cues: dict[str, set[str]] = {}
    topics: dict[str, str] = {}
    for entries in map(data, LANGUAGES):
        for word in fold(entries["words"]).split():
            cues.setdefault(word, set()).add("word")
        lists = {name: entries[name] for name in ("before_prices", "after_amounts", "sizes", "numerals")}
        for cue, patterns in (entries["cues"] | lists).items():
            for phrase in spelt_out(patterns):
                cues.setdefault(phrase, set()).add(cue)
        for topic, patterns in entries["topics"].items():
            topics = dict.fromkeys(spelt_out(patterns), topic) | topics
    unclear = {
        phrase: tuple(symbols.split())
        for symbols, patterns in data("names")["unclear"].items()
        for phrase in spelt_out(patterns)
    }
    book: PhraseBook[Sense] = PhraseBook(longest_lookback=LONGEST_LOOKBACK)
    for phrase in (*topics, *cues, *unclear):
        book.add(phrase, Sense(frozenset(cues.get(phrase, ())), topics.get(phrase), unclear.get(phrase, ())))
    return book
