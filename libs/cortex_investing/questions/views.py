"""Which clause of a message is its question, and whether that wants a view rather than a figure."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from cortex_investing.questions.tokens import Token
from cortex_investing.questions.topics import DECISIONS, EXTREME, JUDGED, PRICE
from cortex_investing.questions.vocabulary import data
from cortex_text.phrases import PhraseBook, atoms
from cortex_text.times import Time

# In Chinese a space parts clauses too.
_CLAUSE_END = re.compile(r"(?:[,.](?!\d)|[，。;!?\n])+|(?<=[\u4e00-\u9fff]) +(?=[\u4e00-\u9fff])|$")
_AUXILIARIES = ("is", "isn't", "are", "am", "does", "doesn't", "do", "can", "could", "would")
_EITHER_WAY = re.compile(r"([\u4e00-\u9fff])不\1[。?!]*$")
"""A closing 追不追 asks for a yes or a no, whatever the verb."""
_MOST_CLAUSES = 40


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    signs: frozenset[str]
    """Keys of `views.yaml` and `verdicts.yaml`, its tokens' topics and cues, and what it holds, such as a `name`."""

    def __contains__(self, place: int) -> bool:
        return self.start <= place < self.end

    def has(self, *signs: str) -> bool:
        return not self.signs.isdisjoint(signs)

    @property
    def tells_a_story(self) -> bool:
        """It says what happened, and does not only name a stock, a time or an indicator."""
        return self.has(PRICE, EXTREME, *DECISIONS, "market", "holding", "number", "unknown")

    @property
    def wants_a_figure(self) -> bool:
        is_wished = self.has("wish") and self.has("time") and not self.has("view", "looking")
        return self.has("counting") or ((self.has("figure") or is_wished) and not self.has("opinion", *JUDGED))

    @property
    def wants_a_view(self) -> bool:
        """By a word for one."""
        is_deciding = self.has(*DECISIONS) and self.has("advice", "yes_or_no") and not self.has("supposing")
        return not self.wants_a_figure and (is_deciding or self.has("opinion", "view", *JUDGED))

    @property
    def wants_a_judgement(self) -> bool:
        """By its form alone, as in "is Intel a falling knife?". With a level or a time, that form asks for a fact."""
        is_of_a_level = self.has("number") and self.has("bound", "measure", "market", "ever")
        if self.wants_a_figure or is_of_a_level or self.has("favour", "ever", "choosing"):
            return False
        if self.has("time"):
            return self.has("how") and not self.has("measure")
        return self.has("yes_or_no", "how") or (self.has(*DECISIONS) and self.has("?"))


def clauses_of(folded: str, tokens: Sequence[Token], names: Set[int], times: Sequence[Time]) -> list[Clause]:
    """`names` are the places where stocks are named."""
    ends = [match.end() for match in _CLAUSE_END.finditer(folded)][-_MOST_CLAUSES:]
    clauses: list[Clause] = []
    for start, end in pairwise(dict.fromkeys((0, *ends))):
        own = [token for token in tokens if start <= token.start < end]
        signs = _signs(folded[start:end]) | {sign for token in own for sign in (*token.cues, token.topic) if sign}
        signs |= {"name" for place in names if start <= place < end}
        signs |= {"time" for time in times if start <= time.start < end}
        signs |= {token.kind for token in own if token.kind in ("number", "unknown") and token.start not in names}
        signs |= {"yes_or_no"} if _opens_a_question(own, names, folded[start:end]) else set()
        if end == len(folded) and "degree" not in signs and _EITHER_WAY.search(folded, start):
            signs.add("yes_or_no")
        signs |= {"measure" for token in own if token.topic and token.topic not in DECISIONS}
        is_after_a_story = any(earlier.has("telling", "holding") for earlier in clauses)
        if is_after_a_story and "unknown" in signs and signs.isdisjoint(("name", "time", "measure", "figure")):
            signs.add("yes_or_no")  # "I doubled my money on Tesla. Greedy to stay in?"
        clauses.append(Clause(start, end, frozenset(signs | ({"?"} & set(folded[start:end])))))
    return clauses


def question_in(clauses: Sequence[Clause]) -> Clause | None:
    """Of those that say something about a stock, the last that asks. One that asks for a figure comes before all."""
    telling = [
        each
        for each in clauses
        if each.wants_a_figure
        or each.wants_a_view
        or each.wants_a_judgement
        or each.has("name", "time")
        or {"measure", "?"} <= each.signs
    ]
    asks = ("asking", "yes_or_no", "how", "opinion")
    return max(
        telling, key=lambda each: (each.wants_a_figure, each.has("?"), each.has(*asks), each.start), default=None
    )


def _opens_a_question(tokens: Sequence[Token], names: Set[int], folded: str) -> bool:
    """English opens one with an auxiliary verb, and Portuguese with its subject: "o QQQ aguenta?"."""
    has_subject = len(tokens) > 3 and tokens[0].text in ("o", "a") and tokens[1].start in names and "?" in folded
    return has_subject or any(token.text.partition(" ")[0] in _AUXILIARIES for token in tokens[:2])


def _signs(folded: str) -> set[str]:
    return _signs_in(folded, _phrases("views")) | _signs_in(folded, _phrases("verdicts"))


def _signs_in(folded: str, book: PhraseBook[str]) -> set[str]:
    parts, found, at = atoms(folded), set(), 0
    while at < len(parts):
        phrase = book.longest(parts, at)
        found.update([phrase.meaning] if phrase else [])
        at += phrase.length if phrase else 1
    return found


@cache
def _phrases(vocabulary: str) -> PhraseBook[str]:
    """The two vocabularies are searched apart, so that a phrase of one hides none of the other."""
    book: PhraseBook[str] = PhraseBook()
    for sign, by_language in data(vocabulary).items():
        for patterns in by_language.values():
            book.add_patterns(patterns, sign)
    return book
