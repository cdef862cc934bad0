"""Finding known phrases in text, in languages with and without spaces between words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from cortex_text.folding import fold, simplify

T = TypeVar("T")
_ATOM = re.compile(r"(\d+(?:[.,]\d+)*|#)|[a-z]+(?:'[a-z]+)?|\n|[^\s*_`-]")
_MARK_OF_A_CHOICE = re.compile(r"[{}\[\]|]")


class Atom(NamedTuple):
    """A number, a Latin word, or any other single character."""

    text: str
    start: int
    end: int
    is_number: bool
    glued: bool
    """A number written onto a word, as in MA20 or RSI-14."""


def atoms(folded: str) -> list[Atom]:
    found = []
    for match in _ATOM.finditer(folded):
        (start, end), is_number = match.span(), match.lastindex is not None
        glued = is_number and "a" <= folded[max(start - 2, 0) : start].removesuffix("-")[-1:] <= "z"
        found.append(Atom._make((match[0], start, end, is_number, glued)))
    return found


def simplified_atoms(folded: str) -> list[Atom]:
    return atoms(simplify(folded))


def spellings(pattern: str) -> Iterator[str]:
    """`{a|b}` is a choice, and `[a|b]` is a choice that may be left out. They may be nested."""
    # The outermost goes first. Otherwise every option would be spelt out once for each spelling of the others.
    depth, cuts = 0, []
    for mark in _MARK_OF_A_CHOICE.finditer(pattern):
        depth += mark[0] in "{["
        if depth == 1:
            cuts.append(mark.start())
        depth -= mark[0] in "}]"
        if cuts and not depth:
            options = [""] * (mark[0] == "]") + [pattern[start + 1 : end] for start, end in pairwise(cuts)]
            for option in options:
                yield from (pattern[: cuts[0]] + rest for rest in spellings(option + pattern[mark.end() :]))
            return
    yield pattern


def spelt_out(patterns: str) -> Iterator[str]:
    """Every phrase of patterns that are separated by commas, folded."""
    for pattern in re.split(r",\s+", patterns.strip()):
        yield from (" ".join(fold(phrase).split()) for phrase in spellings(pattern) if phrase)


@dataclass(slots=True)
class _Node(Generic[T]):
    following: dict[str, "_Node[T]"] = field(default_factory=dict)
    meaning: T | None = None


class Found(NamedTuple, Generic[T]):
    meaning: T
    length: int
    lookback: int | None
    """The number that stood where the phrase has `#`."""


class PhraseBook(Generic[T]):
    """A trie over atoms. Spaces and hyphens do not matter, and `#` stands for a whole number."""

    def __init__(self, split: Callable[[str], list[Atom]] = atoms, longest_lookback: int = 1000) -> None:
        """`split` must be what the texts to be searched are split with."""
        self._longest_lookback = longest_lookback
        self._root: _Node[T] = _Node()
        self._split = split

    def add(self, phrase: str, meaning: T) -> None:
        """The first meaning given to a phrase stands. An empty one is left out: it would never move a reader on."""
        node = self._root
        for atom in self._split(fold(phrase)):
            node = node.following.setdefault("~" * atom.glued + atom.text, _Node())
        if node.meaning is None and node is not self._root:
            node.meaning = meaning

    def add_patterns(self, patterns: str, meaning: T) -> None:
        """Add patterns that are separated by commas."""
        for phrase in spelt_out(patterns):
            self.add(phrase, meaning)

    def longest(self, text: list[Atom], at: int) -> Found[T] | None:
        if at >= len(text) or not (text[at].is_number or text[at].text in self._root.following):
            return None
        return self._longest_from(self._root, text, at, 0, None)

    def openers(self, words: set[str]) -> set[str]:
        """Those of these atoms with which some phrase starts."""
        return self._root.following.keys() & words

    def _longest_from(
        self, node: _Node[T], text: list[Atom], at: int, length: int, lookback: int | None
    ) -> Found[T] | None:
        best = None
        if at < len(text):
            atom = text[at]
            for key in self._number_keys(atom) if atom.is_number else (atom.text,):
                if following := node.following.get(key):
                    found = self._longest_from(
                        following, text, at + 1, length + 1, int(atom.text) if "#" in key else lookback
                    )
                    if found and (best is None or found.length > best.length):
                        best = found
        return best or (None if node.meaning is None else Found(node.meaning, length, lookback))

    def _number_keys(self, atom: Atom) -> list[str]:
        if atom.text == "#":
            return []
        is_lookback = atom.text.isdecimal() and len(atom.text) <= 4 and 0 < int(atom.text) <= self._longest_lookback
        keys = [atom.text, "#"] if is_lookback else [atom.text]
        return [*(f"~{key}" for key in keys), *keys] if atom.glued else keys
