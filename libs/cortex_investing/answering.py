"""Answering a question for a figure: with the figure, or with why there is none."""

import datetime as dt
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts.answers import Reading
from cortex_contracts.queries import Ask
from cortex_contracts.selects import Request, Select
from cortex_investing.analyst.words import called, say
from cortex_investing.coming_dividend import with_coming_dividend
from cortex_investing.latest_quote import with_latest_quote
from cortex_investing.questions.asides import UNJUDGED
from cortex_investing.writing import answer_request, decline_unavailable, decline_unread, leave_unjudged, today_of
from cortex_market.listing import name_of
from cortex_market.measures import catalogue, find_measure


def asks_for_a_figure(reading: Reading) -> bool:
    return bool(reading.request or reading.unread or "unavailable" in reading.details)


async def answer_figure(reading: Reading, ask: Ask) -> Reply:
    language = reading.language
    if lacking := reading.details.get("unavailable"):
        return decline_unavailable(lacking, reading.suggestions, language)
    if reading.request is None:
        return decline_unread(reading.unread, reading.suggestions, language)
    reply = await answer_request(reading.request, language, ask)
    if reply.problem == "no_data" and (of_months := _as_months(reading.request)):
        added_up = await answer_request(of_months, language, ask)
        reply = reply if added_up.problem else added_up
    reply = await with_latest_quote(reply, reading.request, language, ask)
    reply = await with_coming_dividend(reply, reading.request, language, ask)
    if UNJUDGED in reading.details and not reply.problem:
        reply = replace(reply, text=f"{reply.text}\n\n{leave_unjudged(language)}")
    if not reading.ambiguous:
        return reply
    meant = called(reading.candidates[0], name_of(reading.candidates[0]), language)
    return replace(
        reply, text=f"{reply.text}\n\n{say(language, 'preface.read_as', words=reading.ambiguous, stock=meant)}"
    )


def _as_months(request: Request) -> Select | None:
    """In Taiwan, a quarter's revenue is out month by month, weeks before its statements."""
    if not isinstance(request, Select) or request.by or request.rank or request.show[1:]:
        return None
    found, period = find_measure(request.show[0]), request.period
    measure = found and catalogue().get(found[0].to_date_of or found[0].id)
    if not measure or measure.kind != "flow" or "month" not in measure.spans:
        return None
    is_over = isinstance(period.last, dt.date) and period.last < today_of(request)
    is_of_whole_months = period.kind in ("quarter", "half", "year", "range") and period.first and is_over
    if not is_of_whole_months or period.is_fiscal:
        return None
    return request.model_copy(update={"show": (f"sum({measure.id})",), "bars": "month"})
