"""Whether a message is for the journal, and which of its readers takes it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from cortex_contracts.answers import Reading
from cortex_contracts.selects import Select
from cortex_investing.journal.questions import FIGURES, is_supposing, read_figures
from cortex_investing.journal.rankings import RANKED, read_ranking
from cortex_investing.journal.report import sentences
from cortex_investing.journal.telling import ENTRIES, read_addition, read_telling
from cortex_investing.journal.words import ASKING, NUMBERS, Words, hear, may_be_of_the_journal
from cortex_investing.reading import obstacles
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.reading.pool import UnreadError
from cortex_investing.research.hearing import Heard, Task
from cortex_market.markets import is_index

_LONGEST, _MOST_UNREAD = 400, 3
_OWN = ("me", "my")
_TERMS = ("time", "currency", "method", "ever", "by_month", "by_stock", "in_percent", "market", "best", "worst")
_OF_A_JOURNAL = ("dividend", "realised", "unrealised", "withheld", "return", "weighted", "effects", "rebalance", "cost")
_FIGURE_WORDS = (
    *_OF_A_JOURNAL, "gain", "value", "doing", "paid", "fee", "weight", "traded", "how_many", "how_much",
    "versus", "cash",
)  # fmt: skip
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
        task = read_telling(words, heard, is_taken_for_an_order=usual.intent == "order")
    if task is None and usual.intent not in _COMMANDS and not words.has("open"):
        task = _question(words, heard, usual, is_elsewhere)
    if task is None:
        return None
    intent = "screen" if RANKED in task.details else "portfolio"
    return task.as_reading(Reading(intent=intent, language=words.language, as_of=as_of))


def _question(words: Words, heard: Heard, usual: Reading, is_elsewhere: bool) -> Task | None:
    previous = heard.previous
    is_an_edit = previous is not None and FIGURES in previous.details and _edits(words)
    if not (is_an_edit or _is_own(words, heard, usual)):
        return None
    is_whole = words.has("how_much", "how_many", "which") and not _is_marked(words)
    earlier, symbols = (previous.details, previous.symbols) if previous and is_an_edit and not is_whole else ({}, ())
    if earlier.get(FIGURES) == "supposing":
        return None if not (words.has("if") or _is_own(words, heard, usual)) else _anew(words, heard, usual, symbols)
    try:
        task = read_figures(words, heard.calendar.today, earlier, () if words.has("all", "portfolio") else symbols)
        is_to_come = task.details.get("start", "") > str(heard.calendar.today) and task.details[FIGURES] != "expected"
        is_a_guess = "perhaps_portfolio" in task.details and usual.request is not None  # "my best in the Mag 7"
        return None if is_a_guess or (is_to_come and words.symbols) else task
    except UnreadError as error:
        blocking = error.mentions
    is_settled = "rule" in usual.details or usual.intent == "order"
    if not is_settled and (ranked := read_ranking(words, heard.calendar.today)):
        return ranked
    if not blocking or is_elsewhere or not _must_be_declined(words, usual, is_an_edit):
        return None
    blamed = [each for each in blocking if each.kind == "unknown"] or blocking
    unread, nearest = obstacles.words(words.text, blamed), _nearest(words, blocking, heard.calendar.today, is_an_edit)
    return Task({}, unread=unread, suggestions=(nearest,), symbols=words.symbols)


def _anew(words: Words, heard: Heard, usual: Reading, symbols: Sequence[str]) -> Task | None:
    """After one supposed trade, "and if I sell all?" is of the same stock."""
    if words.has("if") and not words.has("stock"):
        words = replace(words, mentions=[*words.mentions, *(Mention("stock", 0, 0, each) for each in symbols)])
    return _question(words, replace(heard, calendar=replace(heard.calendar, previous=None)), usual, False)


def _edits(words: Words) -> bool:
    """ "And last year?", "in dollars", "what about NVDA?". A bare name asks for its analysis."""
    has_a_figure, is_marked = words.has(*_FIGURE_WORDS), _is_marked(words)
    if words.has(*_OWN) and has_a_figure:
        return is_marked
    if words.has("stock"):
        return (is_marked and not has_a_figure) or (words.has("versus") and len(words.symbols) == 1)
    return is_marked or (not words.has("unknown") and (has_a_figure or words.has(*_TERMS)))


def _is_marked(words: Words) -> bool:
    first = next((each.kind for each in words.mentions if each.kind not in BREAKS), None)
    return first in ("and", "correction") or words.has("again")


def _is_own(words: Words, heard: Heard, usual: Reading) -> bool:
    """Whether it speaks of the user's own money, and not of a stock's figures."""
    if is_supposing(words):
        return not words.has("unknown") or words.has("my", "half", "all")
    if words.has("rebalance") or (_would_be_valued(usual) and not (usual.symbols or words.has("should"))):
        return True
    is_compared = words.has("versus") and len(words.symbols) == 1
    is_past = (words.has("paid") and words.has("how_much")) or (words.has("when") and words.has("first", "last"))
    if words.has("trade", "should", "if") and (usual.intent == "order" or not (is_compared or is_past)):
        return _aims_at_a_weight(words) and usual.intent != "order"
    if words.symbols[1:] and words.has("versus") and not words.has("my"):
        return False
    if not all(map(is_index, words.symbols)) and not words.has("versus"):
        return _is_own_in_the_question(words)
    return words.has(*_OWN) or _is_own_unsaid(words, heard.previous, usual)


def _would_be_valued(usual: Reading) -> bool:
    return usual.intent == "portfolio" and usual.details.get("holdings") == "[]"


def _aims_at_a_weight(words: Words) -> bool:
    """ "How many must I sell to make it 10%?" Only saved targets can be answered, and it is no request for a view."""
    return words.has("percent") and words.has("how_much", "how_many") and words.has("trade") and not words.has("time")


def _is_own_in_the_question(words: Words) -> bool:
    """ "I own Apple. What is the return?" may well ask for Apple's."""
    clauses = [{each.kind for each in part} for _, part in groupby(words.mentions, lambda each: each.kind in BREAKS)]
    asking = [kinds for kinds in clauses if kinds & {*_FIGURE_WORDS, *ASKING, "have", "held"}]
    if not asking:
        return False
    opens_with_it = [each.kind for each in words.mentions[:2]] == ["my", "stock"]
    is_counted = words.has("in_shares", "in_lots") and {"have", "how_many"} <= asking[-1]  # NVDA還剩幾股
    is_counted = is_counted and words.language == "zh-TW" and not words.has("unknown")
    return opens_with_it or is_counted or not asking[-1].isdisjoint((*_OWN, "received", "realised", "unrealised"))


def _is_own_unsaid(words: Words, previous: Reading | None, usual: Reading) -> bool:
    """Chinese and terse questions leave "my" out. After a question about a stock, they go on about that stock."""
    if usual.intent == "explain" and not words.has("time"):
        return False
    if words.has("portfolio"):
        return True
    if words.symbols:
        is_led = [each.kind for each in words.all("versus", "stock")] == ["versus", "stock"]  # 今年有贏0050嗎
        has_no_subject = is_led and words.language == "zh-TW" and not (previous and previous.symbols)
        return words.has("versus") and (words.has("held") or has_no_subject)
    follows_a_stock = bool(previous and previous.symbols and previous.intent != "portfolio")
    if words.has("received", "realised", "unrealised", "withheld"):
        return True
    if words.has("held"):
        return words.has("which") or not follows_a_stock
    is_one_word = len([each for each in words.mentions if each.kind not in BREAKS]) < 2
    if follows_a_stock or is_one_word or (words.has("unknown") and not words.has("how_much")):
        return False
    if words.language == "zh-TW" and words.has("gain") and (words.has("effects") or not words.has("market")):
        return True  # a price is said to 漲 or 跌, and only its holder to 賺 or 賠
    if words.has("which") or (words.has("asking") and not words.has("time", "all")):
        return False  # "what is a time-weighted return?", "which gained most?"
    has_no_other_subject = not (usual.request or "rule" in usual.details or words.has("many", "in_shares"))
    is_of_a_market = len(words.all("market")) == 1 or words.has("move")
    is_of_a_result = words.has("receive", "gain", "paid", "withheld", "weighted", "return", "all", "weight")
    is_of_a_result = is_of_a_result or (words.has("doing") and words.has("time"))
    return has_no_other_subject and is_of_a_result and not is_of_a_market


def _must_be_declined(words: Words, usual: Reading, is_an_edit: bool) -> bool:
    """Whether the usual reading would answer something else: a valuation, or a figure of the stock itself."""
    is_talk = len(words.all("unknown")) > _MOST_UNREAD
    if usual.intent == "portfolio":
        lists_nothing = _would_be_valued(usual) or (bool(usual.unread) and not words.has(*NUMBERS))
        return lists_nothing and not (usual.symbols and is_talk)
    kinds = [each.kind for each in words.mentions]
    is_a_definition = usual.intent == "explain" and kinds[:2] != ["asking", "my"]
    is_settled = is_a_definition or usual.intent in ("order", "backtest") or "rule" in usual.details
    if _aims_at_a_weight(words) and not (is_settled or usual.request):
        return True
    if is_supposing(words) and not (is_settled or is_talk or words.has("time", "should")):
        return True
    if is_settled or words.has(*NUMBERS, "if", "would", "trade"):
        return False
    if is_an_edit and not words.has("stock"):
        return not is_talk
    if usual.intent in ("analyze", "compare") and usual.symbols and not (usual.request or usual.unread):
        return kinds[:3] in (["my", "stock", "return"], ["my", "stock", "cost"])  # any other wants a view
    of_mine = {later.kind for word, later in pairwise(words.mentions) if word.kind == "my"}
    is_asked = words.has("me") and words.has("how_much") and words.has("gain", "dividend", "fee", "withheld")
    is_received = words.has("received") and words.has("dividend") and not words.has("when")
    is_named = not of_mine.isdisjoint((*_OF_A_JOURNAL, "gain", "portfolio", "held"))
    is_compared = words.has(*_OWN) and words.has("versus") and words.has("doing") and len(words.symbols) == 1
    is_in_the_question = isinstance(usual.request, Select) and bool(words.symbols) and not is_talk
    is_of_a_holder = is_in_the_question and words.has(*_OWN) and words.has("receive", "cost", "unrealised", "realised")
    return is_named or is_compared or is_of_a_holder or is_received or (is_asked and not usual.request)


def _nearest(words: Words, blocking: Sequence[Mention], today: dt.date, is_an_edit: bool) -> str:
    """The question without the last words, if they are in the way and it still asks for a figure."""
    rest = [each for each in words.mentions if each not in blocking]
    try:
        is_at_the_end = all(each.kind in BREAKS for each in rest if each.start > blocking[0].start)
        if (
            is_at_the_end
            and not is_an_edit
            and read_figures(replace(words, mentions=rest), today, {}, ()).details[FIGURES] != "overview"
        ):
            return obstacles.without(words.text, blocking, [each for each in rest if each.kind not in ("in", "for")])
    except UnreadError:
        pass
    return sentences.say(words.language, "offer.overview")
