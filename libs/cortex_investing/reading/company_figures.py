"""The measures that a company's words stand for where no phrase names one, as the vocabulary has them."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Protocol, TypeVar

from pydantic import BaseModel

from cortex_text.wording import read_yaml

Parts = list[frozenset[str]]
"""It takes a word of each."""


class Word(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def detail(self) -> str: ...
    @property
    def start(self) -> int: ...


W = TypeVar("W", bound=Word)


class Results(BaseModel):
    figures: list[str]
    """ "Earnings" may be the whole company's or one share's, so several are given."""
    profit: str
    """The one that is meant by a weak word, or in a list of figures."""
    next_day: str
    is_new: str
    """What an alert waits for, without its span."""


class FiguresMeant(BaseModel):
    in_parts: dict[str, Parts]
    implied: dict[str, Parts]
    results: Results


@cache
def figures_meant() -> FiguresMeant:
    return FiguresMeant(**read_yaml(__package__, "vocabulary/company_figures.yaml"))


def keys_of(word: Word) -> set[str]:
    return {word.kind, f"{word.kind} {word.detail or 'plain'}"}


def words_for(parts: Sequence[Collection[str]], words: Sequence[W]) -> list[W]:
    """Those of the first part come first. There are none unless each part has one."""
    found = [[each for each in words if not keys_of(each).isdisjoint(part)] for part in parts]
    return [each for own in found for each in own] if all(found) else []
