"""Cutting a question into names, known phrases, numbers and unknown words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cortex_contracts.base import Language
from cortex_investing.questions.codes import written_codes
from cortex_investing.questions.spelling import sounds_like
from cortex_investing.questions.vocabulary import Sense, terms, vocabulary
from cortex_text.phrases import Atom, atoms
from cortex_text.times import Time

Kind = Literal["code", "name", "everyday_name", "misspelt", "phrase", "number", "mark", "unknown", "time"]

_CLAUSE_MARKS = frozenset(",，.。;!?\n")
_MISSPELT_WEIGHT = 4.5
"""Just more than a name of two characters: 南亞課 is 南亞科, but in 南亞可以 the 可 belongs to the next word."""


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    cues: frozenset[str] = frozenset()
    topic: str | None = None
    symbol: str | None = None
    candidates: tuple[str, ...] = ()

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def ends_clause(self) -> bool:
        return self.text in _CLAUSE_MARKS or self is EDGE


EDGE = Token("mark", "", 0, 0)


def beside(tokens: list[Token], at: int, step: int) -> Token:
    return tokens[at + step] if 0 <= at + step < len(tokens) else EDGE


def tokenize(text: str, folded: str, language: Language, times: Sequence[Time] = ()) -> list[Token]:
    """The cut with the longest known pieces, so that 和大盤 is "and the index", and not the company 和大.

    Each of `times` is one more way to read its words, which a name may beat: 統一月線 has no January in it.
    """
    parts = atoms(folded)
    after = {atom.end: at + 1 for at, atom in enumerate(parts)}
    codes = {start: (end, symbol) for start, end, symbol in written_codes(text, folded) if end in after}
    time_ends = {time.start: time.end for time in times if time.end in after and not time.is_bare}
    totals, choices = [0.0] * (len(parts) + 1), [EDGE] * len(parts)
    for at in reversed(range(len(parts))):
        options = list(_readings(folded, parts, at, language))
        if code := codes.get(start := parts[at].start):
            options.insert(0, (1000, Token("code", folded[start : code[0]], start, code[0], symbol=code[1])))
        if end := time_ends.get(start):
            options.append(((after[end] - at) ** 2 + 0.5, Token("time", folded[start:end], start, end)))
        scored = ((weight + totals[after[token.end]], token) for weight, token in options)
        totals[at], choices[at] = max(scored, key=lambda option: option[0])
    tokens, at = [], 0
    while at < len(parts):
        tokens.append(choices[at])
        at = after[choices[at].end]
    return [_as_a_brand(tokens, at, text) or token for at, token in enumerate(tokens)]


def _as_a_brand(tokens: list[Token], at: int, text: str) -> Token | None:
    """ "Target" is the company where it has a capital, and does not follow the stock whose target it would be."""
    token, before, after = (beside(tokens, at, step) for step in (0, -1, 1))
    if not (token.topic == "forecast" and text[token.start].isupper()) or before.symbol or before.kind == "unknown":
        return None
    is_a_level = after.text in ("for", "on", "of", "$") or (after.kind == "number" and at > 0)
    name = vocabulary().names.longest(atoms(token.text), 0)
    if is_a_level or before.has("particular") or " " in token.text or name is None:
        return None
    return Token(name.meaning[0], token.text, token.start, token.end, symbol=name.meaning[1])


def _readings(folded: str, parts: list[Atom], at: int, language: Language) -> Iterator[tuple[float, Token]]:
    """Each token that could start at this atom, with its weight."""
    words, atom = vocabulary(), parts[at]

    def token(kind: Kind, length: int, sense: Sense, symbol: str | None = None) -> Token:
        end = parts[at + length - 1].end
        return Token(kind, folded[atom.start : end], atom.start, end, sense.cues, sense.topic, symbol, sense.candidates)

    senses: dict[int, Sense] = {}
    if phrase := words.phrases.longest(parts, at):
        senses[phrase.length] = phrase.meaning
    is_thousands = atom.text == "k" and folded[atom.start - 1 : atom.start].isdigit()
    if not is_thousands and (term := _term(parts, at, language)):
        length, topic = term
        own = senses.get(length, Sense())
        senses[length] = replace(own, topic=own.topic or topic)
    if name := words.names.longest(parts, at):
        sense = senses.get(name.length, Sense())
        if not sense.topic and "ordinary" not in sense.cues:
            yield name.length**2 + 0.1, token(name.meaning[0], name.length, sense, name.meaning[1])
    is_word = atom.text[0].isalpha()
    for length, sense in senses.items():
        yield length**2, token("phrase" if is_word or length > 1 else "mark", length, sense)
    for length in (3, 4) if is_word and not atom.text.isascii() and at + 3 <= len(parts) else ():
        characters = folded[atom.start : atom.start + length]
        if len(characters) == length and (symbol := sounds_like(characters)):
            yield _MISSPELT_WEIGHT * (length - 2), token("misspelt", length, Sense(), symbol)
    yield 0, token("number" if atom.text[0].isdigit() else "unknown" if is_word else "mark", 1, Sense())


def _term(parts: list[Atom], at: int, language: Language) -> tuple[int, str] | None:
    """The atoms that the name of an indicator or level takes here, and its topic. English terms are used everywhere."""
    found = filter(None, (terms(each).longest(parts, at) for each in dict.fromkeys((language, "en"))))
    term = max(found, key=lambda term: term.length, default=None)
    return term and (term.length, term.meaning.replace("_N", f"_{term.lookback}"))
