"""The kinds of mistake that models make in answers about stocks."""

from typing import get_args

from cortex_contracts.answers import Finding
from cortex_contracts.base import Language
from cortex_investing import criteria
from cortex_text.folding import fold
from cortex_text.numbers import find_numbers
from cortex_text.times import find_lengths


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
