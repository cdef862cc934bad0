"""The kinds of mistake that models make in answers about stocks, and what to tell one that keeps making them."""

from cortex_contracts.answers import Finding
from cortex_investing import criteria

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
    is_figure = claim.text.lstrip("+-NTUS$ ")[:1].isdigit()
    if claim.verdict == "contradicted":
        return "wrong_figure" if is_figure else "false_statement"
    return "figure_without_fact" if is_figure else "statement_without_fact"


def lesson(mode: str) -> str | None:
    kind, _, aspect = mode.partition(":")
    return f"Your drafts often leave out {aspect}. Cite one fact about it." if kind == "covers" else _LESSONS.get(mode)
