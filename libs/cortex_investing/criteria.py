"""The checks that a strategy may ask for. Each is run by code."""

import re
from collections.abc import Iterator, Sequence

from cortex_agents import domain
from cortex_agents.evidence.case import markup_in
from cortex_contracts.answers import Claim, Finding, Reading, Strategy
from cortex_investing.analyst.words import Words
from cortex_investing.facts import FLOWS
from cortex_investing.questions.language import language_of
from cortex_investing.questions.topics import BEYOND_DATA, weighs_a_trade

CLAIMS, LANGUAGE, NO_LINKS = MANDATORY = domain.MANDATORY
_LEADS_WITH, _COVERS = "leads_with:", "covers:"

# An aspect is covered by a supported claim on any field that starts like one of these.
_ASPECTS = {
    "trend": ("ma_", "ema_", "gap_ma_"),
    "momentum": ("rsi_", "macd_", "kd_"),
    "volume": ("volume", "vol_ma_"),
    "levels": ("ma_", "low", "high", "bb_", "stop"),
}
_LEADS = {"overbought": "rsi_14", "oversold": "rsi_14"}
_FIELD = re.compile(r"\w+_\w+|volume")


def plan(reading: Reading) -> Strategy:
    """A pointed question must be answered first; an open one must be answered in full."""
    leads = dict.fromkeys(field for topic in reading.topics[:1] if _FIELD.fullmatch(field := _LEADS.get(topic, topic)))
    leads.pop(BEYOND_DATA, None)
    deciding = weighs_a_trade(reading.topics)
    aspects = () if leads else ("trend", "levels") if deciding else tuple(_ASPECTS)
    own = (*(_LEADS_WITH + field for field in leads), *(_COVERS + aspect for aspect in aspects))
    focus = [
        "Each figure stands beside the name of its own fact, and is of the last close unless you date it.",
        *(f"The first paragraph answers the question, citing {{{{{field}}}}}." for field in leads),
        *(["Say what the chart favours and the level at which that would be wrong."] if deciding else []),
        *(["Say where trend, momentum and volume disagree."] if not leads else []),
        *(["No news or opinion is known; say so, and name no cause."] if BEYOND_DATA in reading.topics else []),
    ]
    return Strategy(verify_criteria=own, reflect_focus=focus, refine_priority=(*MANDATORY, *own))


def findings(criterion: str, text: str, claims: Sequence[Claim], say: Words) -> Iterator[Finding]:
    if criterion == CLAIMS:
        for claim in claims:
            if claim.verdict != "supported":
                yield Finding(criterion=criterion, detail=_fault(claim, text, say), claim=claim)
    elif criterion == NO_LINKS:
        yield from markup_in(text)
    elif criterion == LANGUAGE:
        if language_of(text.replace(say.stock, "")) not in (say.language, None):
            yield Finding(criterion=criterion, detail=f"The answer must be in the language {say.language}.")
    elif criterion.startswith(_LEADS_WITH):
        field = criterion.removeprefix(_LEADS_WITH)
        opening = [claim for claim in claims if claim.start < len(text.partition("\n\n")[0])]
        if say.facts.fact(field) and not _cites(opening, (field, f"gap_{field}", *_family(field))):
            yield Finding(criterion=criterion, detail=f"The first paragraph must cite {{{{{field}}}}}.")
    elif criterion.startswith(_COVERS):
        aspect = criterion.removeprefix(_COVERS)
        coverable = say.facts.fact(say.facts.short_average) and say.facts.fact("volume_ratio")
        if coverable and not _cites(claims, _ASPECTS[aspect]):
            yield Finding(criterion=criterion, detail=f"The answer cites no fact about {aspect}.")
    else:
        yield Finding(criterion=criterion, detail=f"No check is named {criterion}.")


def _family(field: str) -> tuple[str, ...]:
    if field.endswith("_net"):
        return FLOWS
    if field.startswith(("high_", "low_")):
        return (field.partition("_")[0],)
    if field.startswith(("volume", "vol_ma_")):
        return _ASPECTS["volume"]
    return tuple(prefix for prefix in ("macd_", "kd_", "bb_") if field.startswith(prefix))


def _cites(claims: Sequence[Claim], prefixes: tuple[str, ...]) -> bool:
    """A fact's field may be an expression, such as `pct_from(close, ma_50)`."""
    fields = " ".join(claim.fact.field for claim in claims if claim.verdict == "supported" and claim.fact)
    return any(name.startswith(prefixes) for name in re.findall(r"\w+", fields))


def _fault(claim: Claim, text: str, say: Words) -> str:
    where = f"In {text[max(claim.start - 30, 0) : claim.end + 15]!r}, {claim.text!r}"
    listed = claim.fact and say.facts.fact(claim.fact.field)
    if claim.verdict == "contradicted" and listed and claim.fact and claim.fact.date == listed.date:
        return f"{where} is wrong: {{{{{listed.field}}}}} on {listed.date} is {say.figure(listed.field)}."
    if claim.verdict == "contradicted":
        return f"{where} is wrong. The data says: {claim.expected}."
    return f"{where} matches no fact that is named beside it. Name the fact and cite it, or leave it out."
