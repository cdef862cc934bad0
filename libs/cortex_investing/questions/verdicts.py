"""Questions that want a verdict, though their words could be read as a query.

A figure is given on a sign that one is wanted: a measure by its name, a past time, a size or a word such as "how many".
"""

from collections.abc import Sequence

from cortex_contracts.selects import Select
from cortex_investing.questions.intents import Question
from cortex_investing.questions.tokens import beside
from cortex_investing.questions.topics import DECISIONS, EXTREME, FUNDAMENTALS, UNCOVERED
from cortex_investing.questions.views import Clause
from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.demands import SIZES
from cortex_investing.reading.figures import SUPERLATIVES
from cortex_investing.reading.mentions import HINTS
from cortex_investing.reading.understanding import Understood

_TALK = HINTS - {"price", "when", "ever", "traded", *SIZES} | {"stock", "unknown", "view", "buy", "sell", "hold", "not"}
_EVERYDAY = _TALK | {"rise", "fall", "run", "high", "low", "most", "best", "outcome", "qualifier", "idle", "from"}
"""Kinds of mention that name a figure in a question for one, and that any opinion uses too."""
_ALSO_EVERYDAY = {("move", ""), ("move", "swing"), ("field", "range"), ("field", "volume")}
_OF_A_QUALITY = _EVERYDAY | {
    "how_much", "how_many", "how_long", "least", "worst", "most_of_all", "occasion", "distance", "paying", "number",
    "volatility", "next", "move", "higher", "lower", "beat", "unit",
}  # fmt: skip
_OF_A_HORIZON = _TALK - {"did"} | {"length", "best", "most", "next"}
_OF_A_CHOICE = _TALK - {"did"} | {"best", "worst", "number"}
_OF_A_QUERY = {*SIZES, *SUPERLATIVES, "rank", "if", "mean", "median", "share", "count", "drawdown", "cagr", "last"}


def wants_a_verdict(found: Understood, question: Question) -> bool:
    """Of a message that names its stocks."""
    asked = question.asked
    if asked is None or not question.symbols or any(each.has("counting", "fetching") for each in question.clauses):
        return False
    if question.previous and question.previous.request and kinds_of(found.heard) <= _TALK:
        return False  # "sorry, I meant Tesla"
    if _follows_news(found, question):
        return True
    if question.times or found.lacking:
        return False
    if asks_a_degree(question) or _names_a_horizon(found, question) or _has_only_everyday_terms(found, question):
        return True
    if _chooses_on_no_measure(found, question) or _asks_whether_of_a_level(found, asked):
        return True
    return _judges_broadly(found, asked) or _asks_a_quality(found, question, asked)


def asks_a_degree(question: Question) -> bool:
    """ "Is its RSI high?" and 估值高不高 want the analyst's word on a measure, and not its value or its highest."""
    asked, tokens = question.asked, question.tokens
    if asked is None or question.times or question.symbols[1:] or asked.has(*UNCOVERED, FUNDAMENTALS, "number"):
        return False
    if any(each.wants_a_figure or each.has("fetching") for each in question.clauses):
        return False
    measures = [at for at, token in enumerate(tokens) if token.topic not in (None, EXTREME, *DECISIONS)]
    is_graded = any(beside(tokens, at, 1).has("grading") and beside(tokens, at, 2).kind == "mark" for at in measures)
    return bool(measures) and (asked.has("degree") or (is_graded and asked.wants_a_judgement))


def _follows_news(found: Understood, question: Question) -> bool:
    """In "down five days in a row, panic time?" the figures are told, and what is asked has none."""
    *earlier, last = question.clauses
    if not earlier or any(each.wants_a_figure or each.has("?", "choosing", "asking") for each in earlier):
        return False
    if last.wants_a_figure or last.has("name", "time", "number", "measure", "favour", "choosing", "then"):
        return False
    kinds = kinds_of(found.heard)
    if kinds & _OF_A_QUERY or any(each.kind in ("unit", "when") and each.start in last for each in found.heard):
        return False
    has_own_words = last.has("unknown", "still", "yes_or_no") or any(place in last for place in found.talk)
    is_asking = last.has("opinion", "why") or (last.has("?", "asking", "advice") and has_own_words)
    is_told = any(each.has("telling") and each.has("name") for each in earlier)
    return is_asking and (is_told or (not question.times and _states_something(kinds, earlier)))


def _states_something(kinds: set[str], clauses: Sequence[Clause]) -> bool:
    """Without a verb, as "down 5%" and "at a ten-year low" do. "Its five-year return" only names a figure."""
    is_placed = any(each.has("before_prices") for each in clauses) and not kinds.isdisjoint(("number", "length"))
    return bool(kinds & {"rise", "fall", "percent"}) or is_placed


def _names_a_horizon(found: Understood, question: Question) -> bool:
    """In "Berkshire or SPY for twenty years", nothing points at the past: the years are how long it will be held."""
    is_past = any(each.has("past") for each in question.clauses)
    kinds = kinds_of(found.heard)
    return bool(question.symbols[1:]) and "length" in kinds and kinds <= _OF_A_HORIZON and not is_past


def _chooses_on_no_measure(found: Understood, question: Question) -> bool:
    """ "Which is the strongest?" and "is Intel better than AMD now?" say neither at what nor when."""
    kinds = kinds_of(found.heard)
    is_dated = any(each.has("past", "today") for each in question.clauses)
    return bool(question.symbols[1:] and kinds & {"best", "worst"}) and kinds <= _OF_A_CHOICE and not is_dated


def _asks_whether_of_a_level(found: Understood, asked: Clause) -> bool:
    """The day's low is no answer to "is the bottom in sight?" or "is it still making new lows?"."""
    is_a_bare_level = isinstance(found.request, Select) and found.request.show in (("low",), ("high",))
    return is_a_bare_level and (asked.wants_a_view or (asked.wants_a_judgement and not asked.has("how")))


def _has_only_everyday_terms(found: Understood, question: Question) -> bool:
    """ "Has Netflix run its course?" is no question on a streak. "Is Netflix up?" has no other words, so it is one."""
    clauses = question.clauses
    kinds = {each.kind for each in found.heard if (each.kind, each.detail) not in _ALSO_EVERYDAY}
    if not kinds <= _EVERYDAY or any(each.wants_a_figure or each.has("favour") for each in clauses):
        return False
    if ("run" in kinds and kinds & {"rise", "fall"}) or (
        "best" in kinds and any(each.has("today") for each in clauses)
    ):
        return False  # a losing streak, or the day's best
    is_weighed = any(each.has("opinion", "view", "advice", "looking") for each in clauses)
    is_a_sentence = any(each.has("telling", "yes_or_no", "how", "purpose") for each in clauses)
    others = _other_words(found, question)
    if is_weighed:
        return bool(others or kinds & {"or", "versus"})
    is_beside_a_name = any(place in each for each in clauses if each.has("name") for place in others)
    return is_a_sentence and is_beside_a_name and "now" not in kinds


def _other_words(found: Understood, question: Question) -> list[int]:
    """Where the words start that the reading of a figure did not know, or passed over."""
    terms = [range(each.start, each.end) for each in found.heard if each.kind != "unknown"]
    unknown = (token.start for token in question.tokens if token.kind == "unknown")
    strange = (each.start for each in found.heard if each.kind == "unknown")
    return [place for place in (*unknown, *strange, *found.talk) if not any(place in term for term in terms)]


def _judges_broadly(found: Understood, asked: Clause) -> bool:
    """ "What is its valuation?" gets the ratios, but "does its valuation scare you?" a view."""
    is_judged = asked.wants_a_judgement or found.request is None or any(place in asked for place in found.talk)
    return asked.has("broad") and is_judged and not asked.wants_a_figure


def _asks_a_quality(found: Understood, question: Question, asked: Clause) -> bool:
    """No one measure is a stock's "biggest risk", says which is "steadier", or tells how high it can go."""
    kinds = kinds_of(found.heard)
    is_measured = question.has_indicator or any(each.detail == "return" for each in found.heard)
    if is_measured or not kinds <= _OF_A_QUALITY or (kinds & {"high", "low"} and "distance" in kinds):
        return False
    is_sized = kinds & SIZES and kinds & {"rise", "fall", "move", "high", "low", "qualifier"}
    asking = [each for each in question.clauses if each is asked or each.has("choosing", "figure", "asking")]
    return any(each.has("possible") or (each.has("quality", "opinion") and not is_sized) for each in asking)
