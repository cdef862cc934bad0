"""Cutting prose into mentions: numbers, times, known phrases, and words that nobody here knows."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from cortex_agents.checking.figures import Figure, figure_of
from cortex_contracts.base import Language
from cortex_text.cutting import Piece, best_cut, phrases_in
from cortex_text.folding import fold
from cortex_text.numbers import find_numbers
from cortex_text.phrases import Atom, PhraseBook, simplified_atoms
from cortex_text.times import Time, find_lengths, find_times
from cortex_text.wording import read_yaml

Meaning = tuple[tuple[str, str], ...]
"""The kind and the detail of each mention that a phrase stands for."""

BORROWED: dict[Language, tuple[Language, ...]] = {"en": ("en",), "zh-TW": ("zh-TW", "en"), "pt": ("pt",)}
"""The vocabularies that a text in each language is read with."""

_MARKS = (
    dict.fromkeys(",，—…", "pause") | dict.fromkeys("。!?", "stop") | dict.fromkeys("(〔【[", "aside")
    | dict.fromkeys(")〕】]", "aside_end") | {";": "but", "|": "but", ":": "colon"}
)  # fmt: skip
_WIDE_THOUSANDS = re.compile(r"(?<=[０-９])，(?=[０-９]{3}(?![０-９]))")
_POSSESSIVE = re.compile(r"(?<=[a-z\d.])'s\b")
_TYPED_DASH = re.compile(r"(?<= )--(?= )")
_HEADLINE_SPACE = re.compile(r"([\u3400-\u9fff][\d.,]{1,12}[元點点張张%]|新[高低]) (?=[\u3400-\u9fff])")
"""It stands for a comma, as in 台積電挫20元 台股下跌."""
_CONDITIONAL = re.compile(r"(?!varia|contraria)[a-z]+(?:[aei]|po)riam?", re.IGNORECASE)
"""The ending of any Portuguese verb that says "would". An adjective such as "diária" has an accent."""
_ACCENTED: dict[str, Meaning] = {"é": (("is", ""),)}
"""Words that are another once their accent is folded away."""
_COUNTED = 2
"""A number clings to its unit."""


@dataclass(eq=False)
class Mention:
    kind: str
    """A key of a vocabulary, or `figure`, `ordinal`, `time`, `length`, `subject`, `unknown` or `name`."""
    start: int
    end: int
    detail: str = ""
    count: int = 0
    """Of a length or an ordinal, or the number that stood where a phrase has `#`."""
    figure: Figure | None = None
    time: Time | None = None

    def is_(self, kind: str, *details: str) -> bool:
        return self.kind == kind and (not details or self.detail in details)


NOTHING = Mention("", 0, 0)
Candidate = Piece[list[Mention]]


@dataclass(frozen=True)
class Line:
    """A stretch of a text that is read by itself. Offsets count from its start."""

    written: str
    language: Language
    folded: str = field(init=False)
    parts: list[Atom] = field(init=False)

    def __post_init__(self) -> None:
        folded = _POSSESSIVE.sub("  ", fold(_WIDE_THOUSANDS.sub(",", self.written)))
        folded = _HEADLINE_SPACE.sub(r"\1,", _TYPED_DASH.sub(", ", folded.replace("->", "→ ")))
        object.__setattr__(self, "folded", folded)
        object.__setattr__(self, "parts", simplified_atoms(self.folded))


Names = Callable[[Line], Iterable[Candidate]]
"""The readings that a source of facts offers for a line's words: its subjects, and the names of its facts."""


def phrase_book(package: str | None, language: Language) -> PhraseBook[Meaning]:
    """From a package's `vocabulary` folder. A key is a kind and perhaps its detail, and `+` joins two."""
    book: PhraseBook[Meaning] = PhraseBook(simplified_atoms)
    for name in (*BORROWED[language], "common"):
        for key, patterns in read_yaml(package or "", f"vocabulary/{name}.yaml").items():
            parts = (part.partition(" ") for part in key.split(" + "))
            book.add_patterns(patterns, tuple((kind, detail) for kind, _, detail in parts))
    return book


def candidate(parts: Sequence[Atom], meaning: Meaning, count: int | None, bonus: float) -> Candidate:
    start, end = parts[0].start, parts[-1].end
    return Piece(start, end, bonus, [Mention(kind, start, end, detail, count or 0) for kind, detail in meaning])


def find_mentions(line: Line, today: dt.date, names: Names, offset: int) -> list[Mention]:
    """Fillers are left out. `offset` is the line's place in its text."""
    found: list[Mention] = []
    for piece in best_cut(line.parts, (*names(line), *_candidates(line, today))):
        found += _unread(piece, line) if isinstance(piece, Atom) else piece.meaning
    kept = [each for each in found if each.kind != "filler"]
    return [replace(each, start=each.start + offset, end=each.end + offset) for each in kept]


@cache
def _common_phrases(language: Language) -> PhraseBook[Meaning]:
    return phrase_book(__package__, language)


def known_letters(text: str, language: Language) -> int:
    """How much of a text is in a language's common phrases."""
    found = phrases_in(simplified_atoms(fold(text)), _common_phrases(language))
    return sum(len(atom.text) for atom in {atom for parts, _ in found for atom in parts if not atom.is_number})


def common_meaning(phrase: str, language: Language) -> Meaning:
    """What a whole phrase means in any prose, if anything."""
    parts = simplified_atoms(fold(phrase))
    found = _common_phrases(language).longest(parts, 0)
    return found.meaning if found and found.length == len(parts) else ()


def _candidates(line: Line, today: dt.date) -> Iterator[Candidate]:
    folded, language = line.folded, line.language
    for parts, phrase in phrases_in(line.parts, _common_phrases(language)):
        meaning = _ACCENTED.get(line.written[parts[0].start : parts[-1].end].lower(), phrase.meaning)
        yield candidate(parts, meaning, phrase.lookback, 0.2 if meaning[0][0] == "filler" else 0.3)
    for time in find_times(folded, language, today):
        yield Piece(time.start, time.end, 0.5, [Mention("time", time.start, time.end, time=time)])
    for length in find_lengths(folded, language):
        if folded[length.end - 1] == "m":  # "47M" is millions in prose, and no number of months
            continue
        mention = Mention("length", length.start, length.end, length.unit, length.count)
        yield Piece(length.start, length.end, 0.1 + _COUNTED * (length.count > 1), [mention])
    for number in find_numbers(folded, language):
        if number.is_ordinal:
            mention = Mention("ordinal", number.start, number.end, count=int(number.value))
        else:
            mention = Mention("figure", number.start, number.end, figure=figure_of(number, folded, language))
        yield Piece(number.start, number.end, 0.1, [mention])


def _unread(atom: Atom, line: Line) -> list[Mention]:
    """A `name` is an unknown word with a capital letter."""
    if atom.text == ".":
        following = line.written[atom.end : atom.end + 2]
        kind = "stop" if not following or not (following[0].isalnum() or following[-1].islower()) else None
    elif line.language == "pt" and _CONDITIONAL.fullmatch(line.written, atom.start, atom.end):
        kind = "modal"
    elif atom.text[0].isalnum():
        kind = "name" if line.written[atom.start].isupper() else "unknown"
    else:
        kind = _MARKS.get(atom.text)
    return [Mention(kind, atom.start, atom.end, atom.text)] if kind else []
