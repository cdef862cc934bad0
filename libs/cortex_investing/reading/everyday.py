"""Words of daily life, which a question for a figure may have though they mean nothing to it."""

from collections.abc import Iterator, Sequence
from functools import cache

from cortex_contracts.base import Language
from cortex_investing.reading.mentions import Mention
from cortex_text.folding import fold
from cortex_text.phrases import Atom, atoms, spellings
from cortex_text.wording import read_yaml

_LONGEST_PHRASE = 5
_ASKING_FOR_IT = ("how_many", "count", "share")
_QUALIFIED = {("unit", "day"), ("unit", "week"), ("unit", "month"), ("that", "day"), ("price", ""), ("move", "return")}
_CHANGING_A_FIGURE = {("qualifier", ""), ("not", "excluding")}
_ASKING_NOTHING = ("stock", "time", "since", "onwards", "stop", "and", "asking")
"""Alone they ask for a return, but in "Tesla drama 2024" the word that is passed over would be the question."""


def without_everyday_words(
    heard: Sequence[Mention], blocking: Sequence[Mention], folded: str, language: Language
) -> list[Mention] | None:
    """What is left once those that stand in the way are passed over. None if none of them is an everyday word."""
    parts = atoms(folded)
    found = (_phrase_around(each, parts, heard, language) for each in blocking)
    spans = [span for span in found if span and not _qualifies_a_term(span, heard, folded, language)]
    rest = [each for each in heard if not any(each.start in span for span in spans)]
    is_still_a_question = any(each.kind not in _ASKING_NOTHING for each in rest)
    return rest if len(rest) < len(heard) and is_still_a_question else None


def _phrase_around(mention: Mention, parts: list[Atom], heard: Sequence[Mention], language: Language) -> range | None:
    """The longest that holds it. In Chinese that may take in a character that was misread, as the 高 of 高興."""
    spans = [span for words, span in _phrases_around(mention, parts) if _is_everyday(words, language)]
    return max((span for span in spans if not any(_is_torn(each, span) for each in heard)), key=len, default=None)


def _phrases_around(mention: Mention, parts: list[Atom]) -> Iterator[tuple[tuple[str, ...], range]]:
    own = [at for at, atom in enumerate(parts) if mention.start <= atom.start < mention.end]
    for first in range(max(own[-1] - _LONGEST_PHRASE + 1, 0), own[0] + 1) if own else ():
        for last in range(own[-1], min(first + _LONGEST_PHRASE, len(parts))):
            yield tuple(atom.text for atom in parts[first : last + 1]), range(parts[first].start, parts[last].end)


def _is_torn(mention: Mention, span: range) -> bool:
    """Whether the span cuts it in two, or swallows one that is never idle."""
    begins_inside, ends_inside = mention.start in span, mention.end - 1 in span
    is_never_idle = mention.kind in ("stock", "time", "lacks") or (mention.kind, mention.detail) in _CHANGING_A_FIGURE
    return begins_inside != ends_inside or (begins_inside and is_never_idle)


def _qualifies_a_term(span: range, heard: Sequence[Mention], folded: str, language: Language) -> bool:
    """As in "how many friends", "on busy days" and "its estimated return". In Portuguese the adjective comes second."""
    before = [each for each in heard if each.end <= span.start and not folded[each.end : span.start].strip()]
    after = [each for each in heard if each.start >= span.stop and not folded[span.stop : each.start].strip(" 的")]
    is_counted = any(each.kind in _ASKING_FOR_IT for each in before)
    is_unknown = any(each.kind in ("unknown", "view") and each.start in span for each in heard)
    nouns = before if language == "pt" else after
    return is_counted or (is_unknown and any((each.kind, each.detail) in _QUALIFIED for each in nouns))


def _is_everyday(words: tuple[str, ...], language: Language) -> bool:
    return words in everyday_phrases(language) or (
        language != "pt" and words in everyday_phrases("zh-TW" if language == "en" else "en")
    )


@cache
def everyday_phrases(language: Language) -> frozenset[tuple[str, ...]]:
    return frozenset(
        tuple(atom.text for atom in atoms(stem + ending))
        for endings, stems in read_yaml(__package__, f"vocabulary/everyday/{language}.yaml").items()
        for ending in spellings(endings)
        for stem in fold(stems).split()
    )
