"""What our own answer says without a figure and without a fact: an event, a cause, a company's other affairs."""

import re
from collections.abc import Iterator, Sequence

from cortex_agents.checking.checker import COVERED
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause, Sentence
from cortex_contracts.answers import Claim
from cortex_market.measures import catalogue, find_measure
from cortex_text.folding import fold

_CHART_CAUSES = (*MOVES, "field", "family", "span", "line", "zone", "state", "golden", "cross", "talk", "figure")
_OF_THE_CHART = (
    *_CHART_CAUSES, "signal", "zero", "level", "high", "low", "record", "sign", "size", "widen", "gap", "streak",
    "touch", "above", "below", "near", "bar", "lean", "distance", "change", "flat",
)  # fmt: skip
_SAYING_HOW = (*MOVES, "higher", "lower", "most", "least", "above", "below", "beat", "size", "high", "low", "record")
_IN_MID_SENTENCE = re.compile(r"[a-zà-ú] $")
_ON = re.compile(r" on (an? |the )?")
"""That of "it rose on a warm reception"."""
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
            elif not is_advice and (outsider := _outsider(clause, sentence, text, known)):
                yield outsider.start, outsider.end
            elif _is_an_unknown_event(clause, is_advice) or _reports_a_deed(clause):
                yield clause.mentions[0].start, clause.mentions[-1].end
        is_stated = not any(clause.is_supposed for clause in sentence.clauses) and sentence.block.kind != "heading"
        if is_stated and not _disclaims(sentence) and _is_foreign(sentence.mentions, 3, _OF_THE_CHART):
            yield sentence.mentions[0].start, sentence.mentions[-1].end


def _of_the_world(clause: Clause, stocks: Sequence[str]) -> list[Mention]:
    found = [each for each in clause.mentions if each.kind in _OF_THE_WORLD]
    found += clause.all("name")[:1] if clause.elsewhere and clause.has(*_SAYING_HOW) else []
    found += [each for each in clause.all("subject") if each.detail not in stocks]
    return found


def _outsider(clause: Clause, sentence: Sentence, text: str, known: str) -> Mention | None:
    """An unknown word that is a proper name, or that stands where a cause does."""
    if sentence.block.kind in ("heading", "cell"):
        return None
    for place, word in enumerate(clause.mentions):
        before, after = clause.mentions[:place], clause.mentions[place + 1 :]
        if word.kind == "name" and _IN_MID_SENTENCE.search(text, max(word.start - 3, 0), word.start):
            is_a_name = text[word.start + 1 : word.end].islower() and fold(text[word.start : word.end]) not in known
            if is_a_name:
                return word
        if word.kind == "drives" and _is_foreign(before, 1, _OF_THE_CHART):
            return before[0]
        is_after_a_move = bool(before) and (before[-1].kind in (*MOVES, "figure", "time")) and clause.has(*MOVES)
        if is_after_a_move and word.kind in WORDS and _ON.fullmatch(text, before[-1].end, word.start):
            return word if _is_foreign([word, *after], 1, _OF_THE_CHART) else None
    return None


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


def _reports_a_deed(clause: Clause) -> bool:
    """加碼 is advice, unless someone did it on some day, or it is said of the institutions."""
    modals = clause.all("modal", "me")
    is_a_deed = bool(modals) and all(each.detail == "deed" for each in modals) and not clause.is_conditional
    is_of_a_day = clause.mentions[0].kind in WORDS and any(
        each.time and each.time.grain == "day" for each in clause.mentions
    )
    return is_a_deed and (is_of_a_day or clause.mentions[0].detail.endswith("_net"))


def _gives_a_cause(clause: Clause) -> bool:
    return clause.opener is not None and clause.opener.kind == "cause"


def _disclaims(sentence: Sentence) -> bool:
    return any(each.kind == "disclaimer" for each in sentence.mentions)


def _is_foreign(mentions: Sequence[Mention], least: int, known: Sequence[str]) -> bool:
    """Whether it has that many unknown words, and none of the `known` kinds. Two Chinese characters count as a word."""
    unknown = sum(1 if each.detail.isascii() else 0.5 for each in mentions if each.kind in WORDS)
    return unknown >= least and not any(each.kind in known for each in mentions)
