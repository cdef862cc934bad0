"""The kinds of mistake that models make in answers about stocks, and what to tell one that keeps making them."""

from typing import get_args

from cortex_contracts.answers import Finding
from cortex_contracts.base import Language
from cortex_investing import criteria
from cortex_text.folding import fold
from cortex_text.numbers import find_numbers
from cortex_text.times import find_lengths

# "wrong_figure" and "false_statement" have none: a warning made neither rarer (docs/evaluation.md).
_LESSONS = {
    "figure_without_fact": (
        "Your drafts often hold figures that are not among the facts, or do not say which fact they are. "
        "Give each figure as its name and then its reference, as in: RSI is {{rsi_14}}."
    ),
    "statement_without_fact": "Your drafts often assert what the facts do not show. Speak only of the facts listed.",
    criteria.LANGUAGE: "Your drafts are often in the wrong language. Write every sentence in the one asked for.",
    criteria.NO_LINKS: "Your drafts often hold markup, links or made-up references. Use only the references listed.",
    "leads_with": "Your drafts often open with something else. Answer the question, with its figure, at once.",
}


def failure_mode(finding: Finding) -> str:
    claim = finding.claim
    if finding.criterion != criteria.CLAIMS or claim is None:
        return "leads_with" if finding.criterion.startswith("leads_with") else finding.criterion
    is_figure = _is_a_figure(claim.text)
    if claim.verdict == "contradicted":
        return "wrong_figure" if is_figure else "false_statement"
    return "figure_without_fact" if is_figure else "statement_without_fact"


def _is_a_figure(words: str) -> bool:
    """The 52 of "52-week high" is part of a name. That of "47M" is millions, and no months."""
    folded = fold(words)
    lengths = (each for language in get_args(Language) for each in find_lengths(folded, language))
    starts_with_a_number = any(each.start == 0 and not each.is_ordinal for each in find_numbers(folded, "en"))
    return starts_with_a_number and not any(
        each.start == 0 and not folded.endswith("m", 0, each.end) for each in lengths
    )


def lesson(mode: str) -> str | None:
    kind, _, aspect = mode.partition(":")
    return f"Your drafts often leave out {aspect}. Cite one fact about it." if kind == "covers" else _LESSONS.get(mode)
