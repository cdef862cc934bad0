"""Whether a message is for the journal, and which of its readers takes it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from cortex_contracts.answers import Reading
from cortex_investing.journal.fitting import MisfitError
from cortex_investing.journal.owning import FIGURE_WORDS, OWN, is_the_journals_alone, may_be_own, would_be_misread
from cortex_investing.journal.questions import FIGURES, read_figures
from cortex_investing.journal.rankings import RANKED, read_ranking
from cortex_investing.journal.report import sentences
from cortex_investing.journal.telling import ENTRIES, read_addition, read_telling
from cortex_investing.journal.words import ASKING, Words, hear, may_be_of_the_journal, without_preamble, without_reason
from cortex_investing.reading import obstacles
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.reading.pool import UnreadError
from cortex_investing.research.hearing import Heard, Task

_LONGEST = 400
_TERMS = ("time", "currency", "method", "ever", "by_month", "by_stock", "in_percent", "market", "best", "worst")
_COMMANDS = ("alert", "watchlist", "scorecard")


def as_journal(heard: Heard, usual: Reading, as_of: dt.date | None, is_elsewhere: bool) -> Reading | None:
    """`usual` is how the message is read otherwise. That stands if None is returned."""
    earlier = heard.previous.details if heard.previous and heard.previous.intent == "portfolio" else {}
    is_following = ENTRIES in earlier or FIGURES in earlier
    if len(heard.text) > _LONGEST or not (is_following or may_be_of_the_journal(heard.text, heard.language)):
        return None
    words = hear(heard)
    task = read_addition(words, heard, earlier) if ENTRIES in earlier else None
    if task is None and not (usual.intent in _COMMANDS and words.has("unknown")):
        task = read_telling(without_reason(words), heard, usual)
    if task is None and usual.intent not in _COMMANDS:
        task = _question(without_preamble(words), heard, usual, is_elsewhere)
    if task is None:
        return None
    intent = "screen" if RANKED in task.details else "portfolio"
    return task.as_reading(Reading(intent=intent, language=words.language, as_of=as_of))


def _question(words: Words, heard: Heard, usual: Reading, is_elsewhere: bool) -> Task | None:
    previous = heard.previous
    is_an_edit = previous is not None and FIGURES in previous.details and _edits(words)
    is_ours = is_the_journals_alone(words, heard, usual)
    if not (is_ours or (not words.has("open") and (is_an_edit or may_be_own(words, heard, usual)))):
        return None
    is_whole = words.has("how_much", "how_many", "which") and not _is_marked(words)
    earlier, symbols = (previous.details, previous.symbols) if previous and is_an_edit and not is_whole else ({}, ())
    if earlier.get(FIGURES) == "supposing":
        return None if not (words.has("if") or may_be_own(words, heard, usual)) else _anew(words, heard, usual, symbols)
    try:
        task = read_figures(words, heard.calendar.today, earlier, () if words.has("all", "portfolio") else symbols)
        is_to_come = task.details.get("start", "") > str(heard.calendar.today) and task.details[FIGURES] != "expected"
        is_a_guess = "perhaps_portfolio" in task.details and usual.request is not None  # "my best in the Mag 7"
        return None if is_a_guess or (is_to_come and words.symbols and not is_ours) else task
    except UnreadError as error:
        blocking = error.mentions
        is_ours = is_ours or (isinstance(error, MisfitError) and words.has(*OWN))
    is_settled = "rule" in usual.details or usual.intent == "order"
    if not is_settled and (ranked := read_ranking(words, heard.calendar.today)):
        return ranked
    if is_elsewhere or not (is_ours or (blocking and would_be_misread(words, usual, is_an_edit))):
        return None
    blocking = blocking or tuple(words.mentions)
    blamed = words.all("unknown", "office", "aim") or blocking
    unread, nearest = obstacles.words(words.text, blamed), _nearest(words, blocking, heard.calendar.today, is_an_edit)
    return Task({}, unread=unread, suggestions=(nearest,), symbols=words.symbols)


def _anew(words: Words, heard: Heard, usual: Reading, symbols: Sequence[str]) -> Task | None:
    """After one supposed trade, "and if I sell all?" is of the same stock."""
    if words.has("if") and not words.has("stock"):
        words = replace(words, mentions=[*words.mentions, *(Mention("stock", 0, 0, each) for each in symbols)])
    return _question(words, replace(heard, calendar=replace(heard.calendar, previous=None)), usual, False)


def _edits(words: Words) -> bool:
    """ "And last year?", "in dollars", "what about NVDA?". A bare name asks for its analysis."""
    has_a_figure, is_marked = words.has(*FIGURE_WORDS), _is_marked(words)
    if words.has(*OWN) and has_a_figure:
        return is_marked
    if words.has("stock"):
        return (is_marked and not has_a_figure) or (words.has("versus") and len(words.symbols) == 1)
    return is_marked or (not words.has("unknown") and (has_a_figure or words.has(*_TERMS)))


def _is_marked(words: Words) -> bool:
    first = next((each.kind for each in words.mentions if each.kind not in BREAKS), None)
    return first in ("and", "correction") or words.has("again")


def _nearest(words: Words, blocking: Sequence[Mention], today: dt.date, is_an_edit: bool) -> str:
    """The question without the last words, if they are in the way and it still asks for a figure."""
    rest = [each for each in words.mentions if each not in blocking]
    try:
        is_at_the_end = all(each.kind in BREAKS for each in rest if each.start > blocking[0].start)
        is_torn = bool(rest and rest[-1].kind in ASKING) or words.has("office", "aim")
        is_torn = is_torn or any(each.kind == "doing" for each in blocking)
        if (
            is_at_the_end
            and not is_torn
            and not is_an_edit
            and read_figures(replace(words, mentions=rest), today, {}, ()).details[FIGURES] != "overview"
        ):
            return obstacles.without(words.text, blocking, [each for each in rest if each.kind not in ("in", "for")])
    except UnreadError:
        pass
    return sentences.say(words.language, "offer.overview")
