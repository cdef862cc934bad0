"""A figure of each holding, as in "which of my stocks rose most?". It is a query that the engine answers.

The router may not learn what a user holds. It reads the question with stand-ins, and the worker reads it again.
"""

import datetime as dt
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from cortex_contracts.base import Language
from cortex_contracts.selects import Select
from cortex_investing.journal.words import NUMBERS, Words
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import Calendar
from cortex_investing.reading.ranking import MAGNIFICENT_SEVEN
from cortex_investing.reading.understanding import understand
from cortex_investing.research.hearing import Task

RANKED = "held_as"
"""In a reading's details: the words that stand for the holdings."""
_NAMING = ("my", "me", "have", "held", "many", "in_shares", "portfolio", "in")


def read_ranking(words: Words, today: dt.date) -> Task | None:
    is_of_own_money = words.has("value", "cost", "paid", "received", "realised", "unrealised", "weight", "trades")
    # 賺 is not 漲, and "in the red" with no period is against what was paid.
    is_of_own_money = is_of_own_money or (words.has("gain") and (words.language == "zh-TW" or not words.has("time")))
    if words.symbols or is_of_own_money or not (named := _holdings_named(words)):
        return None
    details = {RANKED: named, "today": str(today)}
    request = select_over(words.text, details, MAGNIFICENT_SEVEN, words.language)
    is_of_each = not words.has("portfolio", "which", "how_many", *NUMBERS)  # "which are above 200?" is a screen
    return Task(details) if request and (request.rank or is_of_each) else None


def _holdings_named(words: Words) -> str | None:
    """ "My holdings", "stocks I own" or 我的持股."""
    for is_naming, group in groupby(words.mentions, lambda each: each.kind in _NAMING):
        run = [each for each in group if each.kind != "in"]
        kinds = {each.kind for each in run}
        if is_naming and ("held" in kinds or (kinds & {"many", "in_shares", "portfolio"} and kinds & {"my", "have"})):
            return words.text[run[0].start : run[-1].end]
    is_asked = (one for one, other in pairwise(words.mentions) if (one.kind, other.kind) == ("me", "which"))  # 我哪支
    return next((words.text[each.start : each.end] for each in is_asked), None)


def select_over(text: str, details: Mapping[str, str], symbols: Sequence[str], language: Language) -> Select | None:
    """None unless every word is read."""
    start = text.find(details[RANKED])
    stocks = [*symbols, *symbols] if len(symbols) == 1 else symbols
    held = Mention("watched", start, start + len(details[RANKED]), " ".join(stocks))
    found = understand(text, [held], language, Calendar(dt.date.fromisoformat(details["today"])), True)
    if found is None or found.is_loose or not isinstance(found.request, Select):
        return None
    return (
        found.request.model_copy(update={"symbols": tuple(symbols)})
        if set(found.request.symbols) == set(symbols)
        else None
    )
