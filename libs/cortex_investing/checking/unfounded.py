"""What our own answer says without a figure and without a fact: an event, a cause, a company's other affairs."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cortex_agents.checking.checker import COVERED
from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence
from cortex_contracts.answers import Claim
from cortex_investing.checking.names import is_a_line
from cortex_market.measures import catalogue, find_measure
from cortex_text.folding import fold

_CHART_CAUSES = (*MOVES, "field", "family", "span", "line", "zone", "state", "golden", "cross", "talk", "figure")
_OF_THE_CHART = (
    *_CHART_CAUSES, "signal", "zero", "level", "high", "low", "record", "sign", "size", "widen", "gap", "streak",
    "touch", "above", "below", "near", "bar", "lean", "distance",
)  # fmt: skip
_SAYING_HOW = (*MOVES, "higher", "lower", "most", "least", "above", "below", "beat", "size", "high", "low", "record")
_LINKS = ("unknown", "not", "cross", "outside", "touch", "ended")
_BESIDE_A_LINK = ("is", "already", "at", "to", "of", "within", "just", "time")
_OF_THE_WORLD = ("beyond", "news", "other")


def unfounded_words(
    sentences: Sequence[Sentence], text: str, known: str, stocks: Sequence[str], claims: Sequence[Claim]
) -> Iterator[tuple[int, int]]:
    """`known` are the words of the question and of the tools' own reports. `stocks` are those that may be spoken of."""
    known = fold(known)
    for sentence in sentences:
        if COVERED in text[sentence.start : sentence.end]:  # it rests on the source that it cites
            continue
        for clause in sentence.clauses:
            own = [each for each in claims if sentence.start <= each.start < sentence.end and each.fact]
            founded = [each.fact.field for each in own if each.fact and each.verdict == "supported"]
            is_said = clause.has(*_SAYING_HOW)
            strange = [
                each
                for each in _of_the_world(clause, stocks)
                if (is_said and each.kind == "beyond") or fold(text[each.start : each.end]) not in known
                if not (each.kind == "beyond" and each.detail and _is_founded(each, founded))
            ]
            is_foretold = any(each.is_("modal", "sure") for each in clause.mentions) and not clause.is_conditional
            is_a_view = clause.is_supposed and (
                clause.is_conditional or clause.has("modal", "me") or not clause.has("time")
            )
            is_advice = ((is_a_view and not is_foretold) or _disclaims(sentence)) and not _gives_a_cause(clause)
            if strange and not is_advice:
                yield strange[0].start, strange[0].end
            elif _is_an_unknown_event(clause, is_advice):
                yield clause.mentions[0].start, clause.mentions[-1].end
        is_stated = not any(clause.is_supposed for clause in sentence.clauses) and sentence.block.kind != "heading"
        if is_stated and not _disclaims(sentence) and _is_foreign(sentence.mentions, 3, _OF_THE_CHART):
            yield sentence.mentions[0].start, sentence.mentions[-1].end


def unjudged_comparisons(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[tuple[int, int]]:
    """Comparisons of moves, volumes, measures or stocks, that no claim covers or follows in their clause."""
    ends = sorted(claim.end for claim in claims)
    for clause in (each for sentence in sentences for each in sentence.clauses if not each.is_supposed):
        words = [each for each in clause.mentions if _compares(each, clause)]
        is_of_data = clause.has("subject", "field") or any(each.kind in MOVES for each in clause.mentions)
        if not (words and is_of_data) or clause.has("level"):
            continue
        first = clause.mentions[0].start if words[0].kind == "than" or clause.has("figure") else words[0].start
        if bisect_right(ends, first) == bisect_right(ends, clause.mentions[-1].end):
            yield words[0].start, words[0].end


def unjudged_records(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[tuple[int, int]]:
    """ "Its first fall this week" and "for two weeks running" say more than a claim on today's figure has checked."""
    for clause in (each for sentence in sentences for each in sentence.clauses if not each.is_supposed):
        is_over_time = clause.has("length", "since") or any(
            each.time and each.time.grain != "day" for each in clause.mentions
        )
        for word in clause.mentions if is_over_time else ():
            is_a_first = word.kind == "ordinal" and word.count == 1 and clause.has("field", *MOVES)
            is_a_record = word.kind == "streak" or is_a_first
            if is_a_record and not any(claim.start < word.end and word.start < claim.end for claim in claims):
                yield word.start, word.end


def unjudged_relations(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[tuple[int, int]]:
    """What is said of the price and a line, in words that no claim has read: "it has vaulted its 50-day average"."""
    spans = sorted((claim.start, claim.end) for claim in claims)
    for clause in (each for sentence in sentences for each in sentence.clauses if not each.is_supposed):
        for line in filter(_is_a_level, clause.mentions if clause.has("field", "span", "it", "subject") else ()):
            near = spans[max((place := bisect_right(spans, (line.end, 0))) - 4, 0) : place]
            if not any(end > line.start for _, end in near) and (word := _unread_link(clause, line)):
                yield min(word.start, line.start), max(word.end, line.end)


def unread_statements(sentences: Sequence[Sentence], claims: Sequence[Claim]) -> Iterator[tuple[int, int]]:
    """Clauses with no claim, that say something unknown of a measure or of a span of time, and nothing else."""
    ends = sorted(claim.end for claim in claims)
    for clause in (each for sentence in sentences for each in sentence.clauses if not each.is_supposed):
        first, last = clause.mentions[0], clause.mentions[-1]
        is_over_time = any(each.count > 1 for each in clause.all("length")) or (
            clause.has("since") and clause.has("time")
        )
        measures = [each for each in clause.all("field") if each.detail != "close"]
        is_unread = any(
            each.kind == "unknown"
            for each in (clause.mentions if is_over_time else clause.after(measures[0]) if measures else ())
        )
        is_a_view = clause.has("talk", "means", "level", "disclaimer", "lean")
        if is_unread and not is_a_view and bisect_right(ends, first.start) == bisect_right(ends, last.end):
            yield first.start, last.end


def _is_a_level(word: Mention) -> bool:
    return word.kind in ("signal", "zero", "record") or (
        word.kind in ("field", "span") and all(map(is_a_line, word.detail.split()))
    )


def _unread_link(clause: Clause, line: Mention) -> Mention | None:
    """A word between a line and what is set against it, or one after it that says what became of it."""
    before = list(
        takewhile(
            lambda each: each.kind in (*_LINKS, *_BESIDE_A_LINK) or each.is_("it", "pronoun"), clause.before(line)
        )
    )
    actor = at(clause.before(line), len(before))
    is_acting = actor.kind in ("subject", "field") or actor.is_("it", "stock")
    after = takewhile(
        lambda each: each.kind in (*_LINKS, *_BESIDE_A_LINK, "figure", "aside", "aside_end"), clause.after(line)
    )
    links = [
        *(each for each in before if is_acting or each.kind not in WORDS),
        *(each for each in after if each.kind in ("cross", "outside")),
    ]
    return next((each for each in links if each.kind in _LINKS), None)


def _compares(word: Mention, clause: Clause) -> bool:
    """Institutions' net buying is a comparison too, of what they bought with what they sold."""
    if word.kind == "than":
        return any(each.kind in ("previous", "time", "subject", "family") for each in clause.after(word)[:3])
    return word.kind in ("most", "least", "beat") or word.is_("above", "amount") or word.detail.endswith("_net")


def _of_the_world(clause: Clause, stocks: Sequence[str]) -> list[Mention]:
    found = [each for each in clause.mentions if each.kind in _OF_THE_WORLD]
    found += clause.all("name")[:1] if clause.elsewhere and clause.has(*_SAYING_HOW) else []
    found += [each for each in clause.all("subject") if each.detail not in stocks]
    return found


def _is_founded(term: Mention, fields: Sequence[str]) -> bool:
    """Whether a company's figure, or its growth, is that of a supported claim on one of these `fields`."""
    for measure in (known[0] for each in fields if (known := find_measure(each))):
        measure = catalogue()[measure.span_of or measure.id]
        base = measure.growth_of or measure.step_of
        if term.detail in (measure.id, base) or (base and term.detail.startswith("on_the_")):
            return True
    return False


def _is_an_unknown_event(clause: Clause, is_advice: bool) -> bool:
    """A cause, or a deed of the company's, in words that are mostly not those of a chart."""
    if _gives_a_cause(clause):
        return _is_foreign(clause.mentions, 2, _CHART_CAUSES)
    if is_advice or clause.is_supposed:
        return False
    if any(each.is_("it", "company") for each in clause.mentions):
        return _is_foreign(clause.mentions, 1, ("figure", "field", *MOVES))
    return _is_foreign(clause.mentions, 4, (*_OF_THE_CHART, "means", "not"))


def _gives_a_cause(clause: Clause) -> bool:
    return clause.opener is not None and clause.opener.kind == "cause"


def _disclaims(sentence: Sentence) -> bool:
    return any(each.kind == "disclaimer" for each in sentence.mentions)


def _is_foreign(mentions: Sequence[Mention], least: int, known: Sequence[str]) -> bool:
    """Whether it has that many unknown words, and none of the `known` kinds. Two Chinese characters count as a word."""
    unknown = sum(1 if each.detail.isascii() else 0.5 for each in mentions if each.kind in WORDS)
    return unknown >= least and not any(each.kind in known for each in mentions)
