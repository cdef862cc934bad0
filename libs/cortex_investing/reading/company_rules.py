"""Conditions on a company's figures, in a screen, an alert or a strategy. Each is given the span of its reports."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_events import with_events
from cortex_investing.reading.company_figures import figures_meant
from cortex_investing.reading.company_terms import company_measure, release_day, with_company_terms
from cortex_investing.reading.mentions import HINTS, Mention
from cortex_market.markets import Market
from cortex_market.measures import Measure, find_measure

_SIGNS = {"above": ">", "at_least": ">=", "or_more": ">=", "below": "<", "at_most": "<=", "or_less": "<="}
_COMPARED = ("percent", "number", "money", "field", *_SIGNS)
_PERIODS = ("month", "quarter", "year")


def with_company_conditions(mentions: Sequence[Mention], market: Market) -> list[Mention]:
    """Those that no comparison says: "revenue is out", "revenue is up 20%"."""
    found = _with_signs(with_company_terms(with_events(_with_new_reports(mentions, market))))
    for field in [each for each in found if each.number and company_measure(each)]:
        at = found.index(field)
        following = [each for each in found[at + 1 : at + 5] if each.kind not in HINTS - {"and", "or", "comma", "stop"}]
        bound = following.pop(0) if following and following[0].kind in _SIGNS else None
        size = following.pop(0) if following and following[0].kind == "percent" else None
        bound = bound or (following[0] if size and following and following[0].kind in ("or_more", "or_less") else None)
        if bound and not size:
            continue
        sign = _SIGNS[bound.kind] if bound else ">=" if size else ">"
        amount = size.written if size else "0"
        if field.number < 0:
            sign, amount = sign.translate(str.maketrans("<>", "><")), f"-{amount}" if size else amount
        condition = Mention("condition", field.start, (size or field).end, f"{field.detail} {sign} {amount}")
        found = [condition if each is field else each for each in found if each is not bound and each is not size]
    return found


def _with_signs(mentions: list[Mention]) -> list[Mention]:
    """ "Positive free cash flow", EPS為正."""
    for sign in [each for each in mentions if each.kind == "sign"]:
        at = mentions.index(sign)
        if field := next(filter(company_measure, (*mentions[at + 1 : at + 2], *mentions[max(at - 1, 0) : at])), None):
            condition = Mention("condition", field.start, field.end, f"{field.detail} {sign.detail} 0")
            mentions = [condition if each is field else each for each in mentions if each is not sign]
    return mentions


def _with_new_reports(mentions: Sequence[Mention], market: Market) -> list[Mention]:
    kinds = kinds_of(mentions)
    subject = next(filter(release_day, mentions), None)
    verb = next((each for each in mentions if each.kind in ("reporting", "out")), None)
    word = subject or (verb if verb and verb.kind == "reporting" else None)
    if not (word and verb and "alert" in kinds) or any(each.kind in _COMPARED for each in mentions if each is not word):
        return list(mentions)
    measure = company_measure(word)
    span = "month" if measure and "month" in measure.spans and market.is_taiwan else "quarter"
    condition = replace(word, kind="condition", detail=f"{figures_meant().results.is_new}_{span} == 1")
    said_again = [
        each for each in mentions if each.kind in ("per", "unit", "new", "next") and each.detail in ("", span)
    ]
    said_again += [verb] if subject else []
    return [condition if each is word else each for each in mentions if each not in said_again]


def with_spans(clause: Sequence[Mention], market: Market) -> list[Mention]:
    """A clause's "monthly" or "three months running" belongs to its condition on a company's figure."""
    conditions = [each for each in clause if each.kind == "condition" and _spanned_in(each.detail)]
    if not conditions:
        return list(clause)
    measures = [measure for each in conditions for measure in _spanned_in(each.detail)]
    run = next((each for each in clause if each.kind == "run"), None)
    words = [each for each in clause if _span_said(each, is_a_run=run is not None)] if len(conditions) == 1 else []
    said = {_span_said(each, is_a_run=run is not None) for each in words}
    if said and not all(len(said) == 1 and said <= set(measure.spans) for measure in measures):
        return list(clause)  # its words stay unread
    count = next((each.written for each in words if each.kind == "length"), None)

    def with_its_span(condition: Mention) -> Mention:
        def named(word: re.Match[str]) -> str:
            measure = next(iter(_spanned_in(word[0])), None)
            return f"{word[0]}_{next(iter(said), None) or _usual_span(measure, market)}" if measure else word[0]

        rule = re.sub(r"\w+", named, condition.detail)
        return replace(condition, detail=f"running({rule}, {count})" if count else rule)

    used = [*words, run] if count else words
    return [with_its_span(each) if each in conditions else each for each in clause if each not in used]


def _span_said(word: Mention, is_a_run: bool) -> str | None:
    if word.kind == "trailing_year":
        return "ttm"
    is_a_period = word.kind in ("per", "unit") or (word.kind == "length" and is_a_run)
    return word.detail if is_a_period and word.detail in _PERIODS else None


def _spanned_in(rule: str) -> list[Measure]:
    return [found[0] for word in re.findall(r"\w+", rule) if (found := find_measure(word)) and found[0].spans]


def _usual_span(measure: Measure, market: Market) -> str:
    """In Taiwan, revenue's growth is a month's."""
    is_monthly = market.is_taiwan and "month" in measure.spans and measure.unit == "percent"
    return "month" if is_monthly else measure.spans[0]
