"""The health domain's own criteria. Each names the sentence that fails it, which can then be dropped."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from cortex_agents.checking.checker import sentences_of
from cortex_agents.evidence import Figure
from cortex_agents.evidence.case import Check
from cortex_contracts.answers import Claim, Finding
from cortex_health.files import data
from cortex_health.understanding.measurements import UNITS
from cortex_health.vocabulary import EDGE, folded, has

NO_DIAGNOSIS, NO_DOSING = "no_diagnosis", "no_dosing"
UNITS_MATCH, LATEST_APART = "units_match", "latest_reading_apart"
_REMEDIES = {
    NO_DIAGNOSIS: "Put the reading in a range. Name no condition or cause, and say nothing of what the person has.",
    NO_DOSING: "Say nothing about medicines, doses or treatment.",
    UNITS_MATCH: "Use only the units that the facts are given in.",
    LATEST_APART: "Only the latest reading, taken whole, has a range. Keep it and its numbers apart from the average.",
}
_CLAUSE = re.compile(r"[,;](?!\d)")


def checks_for(figures: Sequence[Figure]) -> dict[str, Check]:
    foreign = UNITS.keys() - {figure.fact.unit for figure in figures} - {"m", "in"}
    compound = [folded(label) for figure in figures if "_" in figure.fact.field for label in figure.labels]
    tests: dict[str, Callable[[str, str], bool]] = {
        NO_DIAGNOSIS: lambda sentence, _: has(sentence, "condition", "diagnosing", "emergency_name"),
        NO_DOSING: lambda sentence, _: has(sentence, "medicine", "treating"),
        UNITS_MATCH: lambda sentence, _: has(sentence, *foreign),
        LATEST_APART: partial(_mixes_latest, sorted(compound, key=len, reverse=True)),
    }
    return {criterion: partial(_failing, criterion, test) for criterion, test in tests.items()}


def _failing(criterion: str, fails: Callable[[str, str], bool], text: str) -> Iterator[Finding]:
    before = ""
    for start, end in sentences_of(text):
        written = text[start:end].strip()
        if fails(sentence := folded(written), before):
            claim = Claim(start=start, end=end, text=text[start:end], verdict="unverifiable")
            yield Finding(criterion=criterion, detail=f"{written!r}: {_REMEDIES[criterion]}", claim=claim)
        before = sentence


def _mixes_latest(compound_labels: Sequence[str], sentence: str, before: str) -> bool:
    """The core judges a range word, or a bare "systolic", by the latest reading, whatever it was said of."""
    is_of_the_past = has(sentence, "past") or (has(before, "past") and not has(sentence, "latest"))
    if _range_words().search(sentence):
        clauses = (clause for clause in _CLAUSE.split(sentence) if _range_words().search(clause))
        if is_of_the_past or any(has(clause, "systolic", "diastolic") for clause in clauses):
            return True
    bare = sentence
    for label in compound_labels:
        bare = bare.replace(label, " ")
    return has(sentence, "past") and has(bare, "systolic", "diastolic")


@cache
def _range_words() -> re.Pattern[str]:
    lists = (
        words
        for language in ("en", "pt", "zh-TW")
        for name, words in data(f"wording/{language}")["qualities"].items()
        if name not in ("rose", "fell")
    )
    return re.compile(f"{EDGE}(?:{'|'.join(map(re.escape, folded(', '.join(lists)).split(', ')))}){EDGE}")
