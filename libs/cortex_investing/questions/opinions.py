"""The reading of a question that wants a view: what it asks in particular, and the day that it is as of."""

from cortex_contracts.answers import Reading
from cortex_investing.questions.intents import Question
from cortex_investing.questions.times import When, when_of
from cortex_investing.questions.topics import (
    DECISIONS,
    NO_SUCH_DAY,
    OTHER_FIGURE,
    PRICE,
    REASONS,
    topics_of,
    uncovered_in,
)


def as_view(question: Question, reading: Reading) -> Reading:
    """A follow-up that changes only the stock or the time asks the same again."""
    topics = topics_of(question.tokens)
    if reading.intent == "other" and any(each.wants_a_figure or each.has(PRICE) for each in question.clauses):
        topics = (*topics, OTHER_FIGURE)
    if reading.intent not in ("analyze", "compare"):
        return reading.model_copy(update={"topics": topics})
    when, previous, asked = _when_asked(question), question.previous, question.asked
    if previous and previous.intent in ("analyze", "compare") and not previous.request:
        is_why = question.has("why", "explain") and not (question.symbols or question.topics or question.has("market"))
        if is_why or _changes_only_stock_or_time(question):
            kept = (topic for topic in previous.topics if topic not in (REASONS, NO_SUCH_DAY))
            topics = (*[REASONS] * is_why, *kept)
            when = _when_of_answer(previous) if when == When() else when
    if uncovered := uncovered_in([token for token in question.tokens if not asked or token.start in asked]):
        topics = (uncovered,)
    if when.kind in ("unclear", "future"):
        topics = (NO_SUCH_DAY,) if when.kind == "unclear" else ("forecast", *topics)
    details = {"when": when.kind} if reading.intent == "analyze" and when.kind in ("day", "period") else {}
    as_of = min(filter(None, (reading.as_of, when.end)), default=None)
    return reading.model_copy(update={"topics": topics, "as_of": as_of, "details": reading.details | details})


def _when_of_answer(previous: Reading) -> When:
    kind = previous.details.get("when")
    return When("day" if kind == "day" else "period", end=previous.as_of) if kind else When()


def _changes_only_stock_or_time(question: Question) -> bool:
    """ "And Tesla?" and 去年呢 do. "Also, what do you make of Tesla?" is a whole new question."""
    if question.is_adding_a_stock:
        return True
    rest = [token for at, token in enumerate(question.tokens) if at not in question.names and token.kind != "mark"]
    if question.topics or question.has("market", "looking") or (question.asked and question.asked.wants_a_view):
        return False
    is_bare = not rest and (not question.symbols or question.has("asking"))
    return is_bare or (question.has("again", "compare") and len(rest) <= 4)


def _when_asked(question: Question) -> When:
    """In "I bought it in 2022; should I sell?" the time is only part of the story."""
    asked = question.asked
    if asked is None or not question.times:
        return question.when
    apart = [clause for clause in question.clauses if asked.has("then") or not clause.tells_a_story]
    times = [time for time in question.times if any(time.start in clause for clause in (asked, *apart))]
    when = when_of(times, question.folded, question.today)
    if when.kind in ("unclear", "future") or asked.has("then"):
        return when
    is_written_out = all(time.has_year and not time.is_relative for time in times)
    looks_ahead = asked.has(*DECISIONS, "stop", "forecast") and (asked.has("holding") or not is_written_out)
    is_a_story = asked.tells_a_story and not asked.has("?", "asking", "how") and question.clauses[-1].has("?")
    return When() if looks_ahead or is_a_story or asked.has("still", "now") else when
