"""Judging a text by the figures and qualities that a domain or a tool has listed.

That a number appears somewhere among them proves nothing: a text must name the figure, for its subject and its time.
"""

import datetime as dt
import re
from collections.abc import Iterator, Sequence

from cortex_agents.checking.figures import ANY_CURRENCY, figure_of
from cortex_agents.checking.figures import Figure as Stated
from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Candidate, Line, Meaning, Mention, candidate, common_meaning
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence, read_sentences
from cortex_agents.checking.subjects import find_subjects
from cortex_agents.evidence.kinds import Evidence, Figure
from cortex_contracts.answers import Claim, Verdict
from cortex_contracts.base import Language
from cortex_text.cutting import phrases_in
from cortex_text.folding import fold
from cortex_text.numbers import find_numbers
from cortex_text.phrases import PhraseBook, simplified_atoms

_WORD = re.compile(r"[a-z]{4,}|(?=([\u3400-\u9fff]{2}))")
_LONGEST_LABEL = 80
"""In words and marks. That of a backtest's figure holds its whole rule."""
_LEAST_SHARED = 0.5
"""The share of a long label's words that a sentence must have, to name it in words of its own."""


class ListedFacts:
    def __init__(self, evidence: Evidence, today: dt.date, *, is_strict: bool, is_alone: bool) -> None:
        """`is_alone` says that no other source of facts judges the figures and days that are not listed."""
        self._evidence, self._today, self._is_strict, self._is_alone = evidence, today, is_strict, is_alone
        sources = (quotation.source.date for quotation in evidence.quotations)
        self._dates = {*evidence.dates, *(figure.fact.date for figure in evidence.figures), *sources}
        self._books: dict[Language, PhraseBook[Meaning]] = {}

    async def claims(self, text: str, language: Language, is_ours: bool) -> list[Claim]:
        sentences = read_sentences(text, language, self._today, self._names)
        everyone = {each.fact.subject for each in self._evidence.figures} | {
            each.subject for each in self._evidence.qualities
        }
        find_subjects(sentences, everyone.pop() if len(everyone) == 1 else None)
        return [
            Claim(start=mention.start, end=mention.end, text=text[mention.start : mention.end], verdict=verdict,
                  expected=figure and figure.written, fact=figure and figure.fact)
            for sentence in sentences
            for clause in sentence.clauses
            for mention, verdict, figure in self._judged(clause, sentence, text, language)
        ]  # fmt: skip

    def _names(self, line: Line) -> Iterator[Candidate]:
        if line.language not in self._books:
            self._books[line.language] = _phrase_book(self._evidence, line.language)
        for parts, phrase in phrases_in(line.parts, self._books[line.language], _LONGEST_LABEL):
            # It beats any other reading of the same words, but two short names must not beat a long one.
            yield candidate(parts, phrase.meaning, None, 3 if parts[1:] else 0.9)

    def _judged(
        self, clause: Clause, sentence: Sentence, text: str, language: Language
    ) -> Iterator[tuple[Mention, Verdict, Figure | None]]:
        has_figure = any(_is_a_figure(each) for each in clause.mentions)
        for mention in clause.mentions:
            if mention.figure and _is_a_figure(mention):
                verdict, figure = self._judge_figure(mention, clause, sentence, text, language)
                if figure or self._is_alone:
                    yield mention, verdict, figure
            elif mention.kind == "quality":
                yield mention, self._judge_quality(mention, clause), None
            elif mention.kind == "label" and not (has_figure or clause.has("quality") or clause.is_supposed):
                if self._is_alone and (judged := self._judge_move(mention, clause, sentence)):
                    yield mention, *judged
            elif self._is_alone and self._is_an_unknown_day(mention):
                yield mention, "unverifiable", None

    def _is_an_unknown_day(self, mention: Mention) -> bool:
        time = mention.time
        if time is None or time.grain != "day" or time.is_relative:
            return False
        return time.has_year and time.first not in self._dates

    def _judge_move(self, label: Mention, clause: Clause, sentence: Sentence) -> tuple[Verdict, Figure | None] | None:
        """For a label that is a verb, as in "it fell", with no figure."""
        way = at(clause.after(label), 0)
        if way.kind not in MOVES or way.start != label.start or way.detail == "noun":
            return None
        figure = self._meant(label, label, clause, sentence)
        if figure is None:
            return "unverifiable", None
        is_right = figure.fact.value > 0 if way.kind == "rise" else figure.fact.value < 0
        return "supported" if is_right else "contradicted", figure

    def _judge_figure(
        self, mention: Mention, clause: Clause, sentence: Sentence, text: str, language: Language
    ) -> tuple[Verdict, Figure | None]:
        stated = mention.figure
        assert stated
        label = _label_of(mention, clause, sentence)
        figure = label and self._meant(mention, label, clause, sentence)
        if figure and _fits(stated, _way(mention, clause), figure, language):
            return "supported", figure
        if reworded := self._named_in_other_words(mention, clause, sentence, text, language):
            return "supported", reworded
        return ("contradicted", figure) if figure and not clause.is_supposed else ("unverifiable", None)

    def _meant(self, mention: Mention, label: Mention, clause: Clause, sentence: Sentence) -> Figure | None:
        """The one figure of this subject, label, period and day."""
        if clause.elsewhere or clause.has("not") or (self._is_strict and _is_of_something_else(label, clause)):
            return None
        meant = [
            figure
            for figure in self._evidence.figures
            if figure.fact.subject in _subjects_of(mention, clause) and label.detail in map(fold, figure.labels)
        ]
        meant = self._at_its_time(meant, clause, sentence)
        return meant[0] if len({figure.fact.value for figure in meant}) == 1 else None

    def _at_its_time(self, figures: list[Figure], clause: Clause, sentence: Sentence) -> list[Figure]:
        """A change may be dated from its start as well, and any other figure only by its own day."""
        upto = sentence.clauses[: sentence.clauses.index(clause) + 1]
        dated = next((each for each in reversed(upto) if each.has("period", "time")), clause)
        periods = [each.detail for each in dated.all("period")]
        times = [each.time for each in dated.mentions if each.time and not each.time.is_now]
        days = {time.first for time in times if time.grain == "day"}
        days |= {day for time in times if time.grain == "between" for day in (time.first, time.last)}
        if (
            self._is_strict
            and (clause.has("length") or any(time.grain not in ("day", "between") for time in times))
            and dated is clause
        ):
            return []
        latest = max((figure.fact.date for figure in figures), default=self._today)
        return [
            figure
            for figure in figures
            if all(period in map(fold, figure.periods) for period in periods[:1] if figure.periods)
            and (figure.fact.date in (days or {latest}) or (figure.periods and days))
            and days <= {figure.fact.date, *(self._evidence.dates if figure.periods else ())}
        ]

    def _named_in_other_words(
        self, mention: Mention, clause: Clause, sentence: Sentence, text: str, language: Language
    ) -> Figure | None:
        """A label such as "the lowest daily change in 2024" is seldom repeated whole. Its figure must be exact."""
        stated, own = mention.figure, _words(text[sentence.start : sentence.end])
        assert stated
        if clause.elsewhere or clause.has("not") or stated.hedge:
            return None
        years = set(re.findall(r"\b(?:19|20)\d\d\b", text[sentence.start : sentence.end]))
        for figure in self._evidence.figures:
            long = [words for label in figure.labels if len(words := _words(label)) > 2]
            is_named = any(len(words & own) >= _LEAST_SHARED * len(words) for words in long)
            is_then = all(year in f"{figure.labels} {figure.periods} {figure.fact.date}" for year in years)
            if (
                is_named
                and is_then
                and figure.fact.subject in _subjects_of(mention, clause)
                and _fits(stated, _way(mention, clause), figure, language)
            ):
                return figure
        return None

    def _judge_quality(self, mention: Mention, clause: Clause) -> Verdict:
        found = {
            quality.holds
            for quality in self._evidence.qualities
            if quality.subject in _subjects_of(mention, clause) and mention.detail in map(fold, quality.words)
        }
        if len(found) != 1 or clause.has("not") or at(clause.before(mention), 0).kind == "ordinal":
            return "unverifiable"
        return "supported" if found.pop() else "contradicted"


def _phrase_book(evidence: Evidence, language: Language) -> PhraseBook[Meaning]:
    """A label that is a word for a rise or a fall stays one."""
    book: PhraseBook[Meaning] = PhraseBook(simplified_atoms)
    subjects = [
        (name, figure.fact.subject) for figure in evidence.figures for name in (figure.fact.subject, *figure.subjects)
    ]
    for name, subject in (*subjects, *((quality.subject, quality.subject) for quality in evidence.qualities)):
        book.add(Line(name, language).folded, (("subject", subject),))
    for figure in evidence.figures:
        for label in figure.labels:
            common = tuple(each for each in common_meaning(label, language) if each[0] in MOVES)
            book.add(Line(label, language).folded, (("label", fold(label)), *common))
    for word in (word for quality in evidence.qualities for word in quality.words):
        book.add(word, (("quality", fold(word)),))
    for period in (period for figure in evidence.figures for period in figure.periods):
        book.add(period, (("period", fold(period)),))
    return book


def _is_a_figure(mention: Mention) -> bool:
    """ "One of the two" counts nothing that a fact could."""
    figure = mention.figure
    return figure is not None and not (figure.is_word and not figure.unit and figure.size < 3)


def _subjects_of(mention: Mention, clause: Clause) -> Sequence[str]:
    """The nearest that its clause names before it, or else after it. Of several that go unnamed, none is sure."""
    named = [each for each in (*clause.before(mention), *clause.after(mention)) if each.kind == "subject"]
    return [named[0].detail] if named else clause.subjects if len(clause.subjects) == 1 else ()


def _label_of(mention: Mention, clause: Clause, sentence: Sentence) -> Mention | None:
    """The nearest before it, unless that is another figure's and one follows. Or else the one that it stands under."""
    before, after = clause.before(mention), clause.after(mention)
    earlier = next((each for each in before if each.kind == "label" or _is_a_figure(each)), None)
    later = next((each for each in after if each.kind == "label"), None)
    if earlier and (earlier.kind == "label" or later is None):
        return next((each for each in before if each.kind == "label"), None)
    above = (each for label in sentence.labels[:2] for each in label if each.kind == "label")
    return later or (next(above, None) if clause is sentence.clauses[0] else None)


def _is_of_something_else(label: Mention, clause: Clause) -> bool:
    """The "fell" of "AMD's revenue fell"."""
    if label not in clause.mentions:  # it is a heading's
        return False
    is_a_verb = at(clause.after(label), 0).start == label.start
    return is_a_verb and at(clause.after(label), 0).detail != "noun" and at(clause.before(label), 0).kind in WORDS


def _way(mention: Mention, clause: Clause) -> int:
    move = next((each for each in (*clause.before(mention), *clause.after(mention)[:2]) if each.kind in MOVES), None)
    return 0 if move is None else 1 if move.kind == "rise" else -1


def _fits(stated: Stated, way: int, figure: Figure, language: Language) -> bool:
    """Only a value that is written with a sign is a change, whose direction a verb can give or deny."""
    folded = fold(figure.written)
    right = next((figure_of(number, folded, language) for number in find_numbers(folded, language)), None)
    if right is None or _is_another_currency(stated, right) or (stated.unit == "percent" and right.unit != "percent"):
        return False
    signs = {sign for sign in (stated.sign, way if right.sign else 0) if sign} or {1}
    is_its_size = abs(figure.fact.value) in stated.sizes() or (stated.size, stated.step) == (right.size, right.step)
    return is_its_size and (not stated.size or signs == {-1 if figure.fact.value < 0 else 1})


def _is_another_currency(stated: Stated, right: Stated) -> bool:
    if stated.currency is None or right.currency is None:
        return stated.currency is not None
    both = {stated.currency, right.currency}
    return len(both) == 2 and ANY_CURRENCY not in both and both != {"$", "USD"}


def _words(text: str) -> set[str]:
    return {match[1] or match[0] for match in _WORD.finditer(fold(text))}
