"""Adding the dividend that is on its way to an answer on those that were paid, since "its dividend" may mean either."""

import datetime as dt
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts.answers import Claim
from cortex_contracts.base import Language
from cortex_contracts.queries import Ask
from cortex_contracts.selects import Period, Request, Select
from cortex_investing.writing import answer_request, today_of
from cortex_market.measures import dividend_measure, find_measure


async def with_coming_dividend(reply: Reply, request: Request, language: Language, ask: Ask) -> Reply:
    """It stands alone where no past one is known. A question for "the last" has one session, and gets none."""
    if not isinstance(request, Select) or len(request.symbols) != 1 or request.by or request.period.sessions:
        return reply
    for name in _on_its_way(request.show[0]) if not request.show[1:] else ():
        coming = await answer_request(request.model_copy(update={"show": (name,), "period": Period()}), language, ask)
        if not coming.problem and _is_meant(coming, reply, request.period, today_of(request)):
            return coming if reply.problem else _joined(reply, coming, language)
    return reply


def _on_its_way(shown: str) -> list[str]:
    """For a figure of past payouts, the same of a coming one. The first that is known is told."""
    found = find_measure(shown.removeprefix("sum(").removesuffix(")"))
    if not (found and found[0].is_of_a_payout and (past := found[0].dividend)):
        return []
    coming = (dividend_measure("next", past.tells), dividend_measure("declared", past.tells))
    return [measure.id for measure in coming if measure]


def _is_meant(coming: Reply, past: Reply, period: Period, today: dt.date) -> bool:
    """Whether it is within the period, and is not one that the answer has already."""
    day = dt.date.fromisoformat(coming.details["last_day"])
    is_new = coming.details["last_day"] > past.details.get("last_day", "")
    is_new = is_new and not (past.result and any(str(day) in row.values() for row in past.result.rows))
    if not isinstance(period.first, dt.date):
        return is_new
    last = period.last if isinstance(period.last, dt.date) else dt.date.max
    return is_new and last >= today and period.first <= day <= last


def _joined(past: Reply, coming: Reply, language: Language) -> Reply:
    """The coming one's first paragraph ends the answer's own."""
    lead, gap, rest = past.text.partition("\n\n")
    opening, added = lead + " " * (language != "zh-TW"), coming.text.partition("\n\n")[0]
    moved = len(opening) + len(added) - len(lead)
    claims = [
        *(each for each in past.claims if each.start < len(lead)),
        *(_moved(each, len(opening)) for each in coming.claims if each.end <= len(added)),
        *(_moved(each, moved) for each in past.claims if each.start >= len(lead)),
    ]
    return replace(past, text=opening + added + gap + rest, claims=tuple(claims), facts=(*past.facts, *coming.facts))


def _moved(claim: Claim, by: int) -> Claim:
    return claim.model_copy(update={"start": claim.start + by, "end": claim.end + by})
