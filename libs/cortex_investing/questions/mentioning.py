"""Telling a message that asks for a figure from one that only mentions some, and wants a view or a backtest."""

from cortex_contracts.answers import Reading
from cortex_contracts.selects import Select
from cortex_investing.questions.intents import Question
from cortex_investing.questions.topics import JUDGED
from cortex_investing.questions.verdicts import wants_a_verdict
from cortex_investing.questions.views import Clause
from cortex_investing.reading.clauses import OF_A_PERIOD, kinds_of
from cortex_investing.reading.demands import SIZES, is_dense
from cortex_investing.reading.figures import MOVES, SUPERLATIVES
from cortex_investing.reading.mentions import HINTS
from cortex_investing.reading.periods import LATEST
from cortex_investing.reading.understanding import Understood

_POINTED = {"time", "ever", "drawdown", "field", "last", "next", "median", "share"}
"""Kinds of mention that point at one figure, which small talk seldom does."""
_MEASURING = {*MOVES, *SIZES, *SUPERLATIVES} | {"did", "beat", "rank", "field", "family", "higher", "lower", "distance"}
_NAMING_A_FIGURE = ("field", "family", "drawdown", "median", "mean", "first", "last", "money", "correlation", "beta")


def only_mentions_figures(found: Understood, question: Question, loosely: Reading) -> bool:
    """`loosely` is what its cues suggest. Of a message about one or more stocks, the clause that asks decides."""
    is_an_edit = question.asked is not None and _edits_a_figure(question, question.asked, found)
    if loosely.intent in ("analyze", "compare") and not is_an_edit and wants_a_verdict(found, question):
        return True
    if loosely.intent != "backtest" and _asks_outright(found, question):
        return False
    if found.is_loose:
        return found.strictly is None or only_mentions_figures(found.strictly, question, loosely)
    if loosely.intent == "backtest" and question.has_strategy and not found.lacking:
        return not found.looks_ahead and (found.request is None or bool(found.talk) or found.is_a_return)
    if _is_of_no_stock(found, question, loosely):
        return True
    if question.is_adding_a_stock and loosely.intent == "compare":
        return not (question.previous and question.previous.request)
    asked = question.asked
    if asked is None or getattr(found.request, "by", None) == "bar":
        return False
    if is_an_edit:
        return False
    if is_dense(found.heard) and not _asks_for_a_verdict(question, asked, found):
        return False
    return (
        _only_chats(asked, found)
        or _only_asks_which(found)
        or _only_tells_a_move(question, found)
        or (loosely.intent == "compare" and _only_tells_a_lack(asked, found))
        or _wants_a_view(asked, question, found)
    )


def _asks_outright(found: Understood, question: Question) -> bool:
    """ "Is it overheated? Give me today's RSI": the last thing asked names a figure, and has no word for a view."""
    terms = [each for each in found.heard if each.kind in _NAMING_A_FIGURE]
    if not (terms and (found.stocks or question.previous)):
        return False
    own, *later = [clause for clause in question.clauses if clause.end > terms[-1].start]
    is_summed = bool(question.times) and any(each.kind in ("mean", "median") and each.start in own for each in terms)
    is_a_question = own.has("?") and not own.wants_a_judgement
    is_asked = own.wants_a_figure or own.has("fetching") or is_summed or bool(found.request and is_a_question)
    return is_asked and not any(each.wants_a_view or (each.has("?") and each is not own) for each in (own, *later))


def _edits_a_figure(question: Question, asked: Clause, found: Understood) -> bool:
    """ "And if it were 350 a month?", "sorry, I meant Tesla"."""
    kinds = kinds_of(found.heard)
    is_an_edit = ("again" in kinds or asked.has("again", "supposing")) and not ("view" in kinds or asked.wants_a_view)
    is_an_edit = is_an_edit or ("and" in kinds and bool(kinds & {"qualifier", "lacks"}) and "view" not in kinds)
    return is_an_edit and bool(question.previous and question.previous.request)


def _asks_for_a_verdict(question: Question, asked: Clause, found: Understood) -> bool:
    """By a word for one, or as "is that bad?" does after news."""
    is_news = kinds_of(found.heard).isdisjoint((*SUPERLATIVES, "next", "mean"))
    is_after_news = is_news and asked.wants_a_judgement and not asked.has("name", "measure", "number")
    return is_after_news or any(clause.wants_a_view for clause in question.clauses)


def _is_of_no_stock(found: Understood, question: Question, loosely: Reading) -> bool:
    """ "How long is the Amazon river?", "what does P/E mean?"."""
    kinds = kinds_of(found.heard)
    is_of_a_price = found.stocks and (kinds & {"field", "high", "low"} or (kinds & SIZES and "time" in kinds))
    is_an_edit = question.previous and any(each.kind in ("qualifier", "lacks") for each in found.heard)
    has_a_stock = question.symbols or loosely.symbols or found.request or is_of_a_price or is_an_edit
    return question.has("elsewhere", "explain") and not has_a_stock


def _only_chats(asked: Clause, found: Understood) -> bool:
    """People who talk of themselves, and name neither a time nor a size, want a view, whatever terms they drop."""
    kinds = kinds_of(found.heard)
    in_question = {mention.kind for mention in found.heard if mention.start in asked} - {"stock"}
    is_pointed = asked.wants_a_figure or in_question & {*SIZES, "lacks"} or kinds & _POINTED
    is_personal = bool(found.talk or kinds & {"me", "my", "view"})
    return is_personal and not is_pointed and (found.request is None or (bool(found.talk) and in_question <= HINTS))


def _only_asks_which(found: Understood) -> bool:
    """ "Nvidia or Tesla, which would you go for today?" is not about the day's move."""
    select = found.request
    is_of_today = isinstance(select, Select) and select.period == LATEST and (found.is_a_return or bool(select.rank))
    kinds = kinds_of(found.heard)
    is_timeless = found.is_a_return and len(found.stocks) > 1 and kinds.isdisjoint(("now", "time", "unit", *SIZES))
    return is_of_today and (kinds.isdisjoint(_MEASURING) or is_timeless)


def _only_tells_a_move(question: Question, found: Understood) -> bool:
    """In "Meta took a beating this week, was that overdone?", the move is news, and the question is the rest."""
    *earlier, last = question.clauses
    is_a_bare_move = found.is_a_return and len(found.stocks) == 1
    is_asked_for = any(each.kind in SIZES or each.kind == "move" for each in found.heard)
    is_asked_elsewhere = last.has("?") and any(place in last for place in found.talk)
    return is_a_bare_move and is_asked_elsewhere and not is_asked_for and not any(each.has("?") for each in earlier)


def _only_tells_a_lack(asked: Clause, found: Understood) -> bool:
    """ "I can only afford odd lots: TSMC or MediaTek?" needs no data on odd lots."""
    is_told = any(each.kind == "lacks" and each.start not in asked for each in found.heard)
    return is_told and not asked.has("time", "measure", "counting")


def _wants_a_view(asked: Clause, question: Question, found: Understood) -> bool:
    if not (asked.wants_a_view or (asked.wants_a_judgement and not found.lacking)):
        return False
    is_of_the_past = question.when.end is not None and asked.has("time") and getattr(found.request, "rank", None)
    if (is_of_the_past or (found.lacking and asked.has("fetching"))) and not asked.has("opinion", "view"):
        return False  # "was buying A or B better last year?", "show me the best bid"
    if any(_is_for_a_figure(each, found, is_asked=each is asked) for each in question.clauses):
        return False
    is_told = any(each.has("telling", "opinion") for each in question.clauses if each is not asked)
    is_opinion = asked.has("opinion") and asked.has("name") and not question.times
    return (
        found.request is None
        or is_opinion
        or (is_told and (asked.wants_a_view or any(place in asked for place in found.talk)))
    )


def _is_for_a_figure(clause: Clause, found: Understood, is_asked: bool) -> bool:
    """It asks how much, or is made of terms alone, as the first clause of "NVDA drawdown 2024. Is that bad?" is."""
    kinds = {mention.kind for mention in found.heard if mention.start in clause}
    if clause.has("opinion", *JUDGED):
        return found.is_certain and not found.request and {"price", "how_many"} <= kinds  # 你覺得三個月後股價是幾元
    is_a_what_if = bool(kinds & {"worth", "outcome"}) or {"if", "money"} <= kinds
    if is_a_what_if and {"buy", "time"} <= {mention.kind for mention in found.heard}:
        return True  # "what would it be worth?"
    is_talk = is_asked or clause.has("telling", "view") or kinds & {"unknown", "me", "my", "view", "buy", "hold", "not"}
    terms = kinds - HINTS - OF_A_PERIOD - {"stock", "time", "number", "percent", "length"}
    is_sized = kinds & SIZES and (is_asked or "unknown" not in kinds or ("me" not in kinds and clause.has("?", "time")))
    is_a_figure = found.request is not None or not terms <= {"state", "rise", "fall"}
    return bool(is_sized or (terms and is_a_figure and kinds & {"stock", "time"} and not is_talk))
