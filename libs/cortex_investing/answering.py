"""Answering a question for a figure: with the figure, or with why there is none."""

from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts.answers import Reading
from cortex_contracts.queries import Ask
from cortex_investing.analyst.words import called, say
from cortex_investing.coming_dividend import with_coming_dividend
from cortex_investing.latest_quote import with_latest_quote
from cortex_investing.questions.asides import UNJUDGED
from cortex_investing.writing import answer_request, decline_unavailable, decline_unread, leave_unjudged
from cortex_market.listing import name_of


def asks_for_a_figure(reading: Reading) -> bool:
    return bool(reading.request or reading.unread or "unavailable" in reading.details)


async def answer_figure(reading: Reading, ask: Ask) -> Reply:
    language = reading.language
    if lacking := reading.details.get("unavailable"):
        return decline_unavailable(lacking, reading.suggestions, language)
    if reading.request is None:
        return decline_unread(reading.unread, reading.suggestions, language)
    reply = await answer_request(reading.request, language, ask)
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
