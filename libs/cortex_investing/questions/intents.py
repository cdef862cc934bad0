"""Deciding what kind of thing a message asks for."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cortex_contracts.answers import Reading
from cortex_investing.facts import is_price_level
from cortex_investing.questions.subject import Subject
from cortex_investing.questions.times import When
from cortex_investing.questions.tokens import Token, beside
from cortex_investing.questions.topics import BEYOND_DATA, DECISIONS, OF_THE_BUSINESS, is_about_markets, is_technical
from cortex_investing.questions.views import Clause, question_in
from cortex_market.listing import kind_of
from cortex_market.markets import is_index
from cortex_text.times import Time


@dataclass(frozen=True)
class Question:
    tokens: list[Token]
    names: frozenset[int]
    """The tokens that name securities."""
    symbols: tuple[str, ...]
    subject: Subject | None
    when: When
    previous: Reading | None
    clauses: Sequence[Clause]
    times: Sequence[Time]
    today: dt.date
    folded: str

    @cached_property
    def asked(self) -> Clause | None:
        """The clause that is the question. The others tell its story."""
        return question_in(self.clauses)

    @property
    def name_spans(self) -> list[tuple[int, int]]:
        return [(self.tokens[at].start, self.tokens[at].end) for at in sorted(self.names)]

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(cue for at, token in enumerate(self.tokens) if at not in self.names for cue in token.cues)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset(token.topic for token in self.tokens if token.topic)

    @cached_property
    def quantities(self) -> int:
        return sum(_is_quantity(self, at) for at in range(len(self.tokens)))

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    @property
    def is_deciding(self) -> bool:
        return not self.topics.isdisjoint((*DECISIONS, "stop"))

    @property
    def asks_to_decide(self) -> bool:
        """ "I bought it at 400, cut my losses?" does, and "how am I doing?" does not."""
        asked = self.asked
        return bool(asked and (asked.has("opinion", "view") or (asked.has(*DECISIONS) and asked.wants_a_judgement)))

    @property
    def has_indicator(self) -> bool:
        return is_technical([token for token in self.tokens if token.topic and not token.has("market", "term")])

    @property
    def has_strategy(self) -> bool:
        has_both_sides = {"buy", "sell"} <= self.topics
        return self.has_indicator and (has_both_sides or self.has("method", "trial", "backtest"))

    @property
    def is_adding_a_stock(self) -> bool:
        """ "Add Intel" asks for no purchase."""
        return self.has("adding") and len(self.tokens) < 4 and bool(self.symbols)

    @property
    def refers_back(self) -> bool:
        """Whether a message that names nothing goes on about the conversation's stock."""
        if not (self.previous and self.previous.symbols) or (self.has("elsewhere") and not is_technical(self.tokens)):
            return False
        return not self.subject or (self.has("pronoun") and not self.subject.candidates)


def intent_of(question: Question) -> str:
    """`compare` is left to the reader, which knows how many stocks the conversation adds."""
    if question.has("elsewhere") and not (question.symbols or is_technical(question.tokens)):
        return "other"
    if question.has("explain") and _is_general(question) and not question.has("holding"):
        return "explain"
    rules = (("backtest", _is_backtest), ("order", _is_order), ("portfolio", _is_portfolio), ("screen", _is_screen))
    if intent := next((intent for intent, holds in rules if holds(question)), None) or _repeated(question):
        return intent
    if question.symbols:
        return "analyze"
    if question.has("defining") and _is_general(question) and not (question.refers_back and _is_pointed(question)):
        return "explain"
    return _without_a_name(question)


def _without_a_name(question: Question) -> str:
    is_asked = is_about_markets(question.tokens) or question.has("looking")
    if question.subject and question.subject.candidates:
        start, end = question.subject.start, question.subject.end
        is_bare = all(start <= token.start < end or token.kind == "mark" for token in question.tokens)
        if is_asked or is_bare or (question.previous and question.has("again")) or question.has("compare"):
            return "analyze"
    if question.refers_back and (is_asked or question.has("why", "explain", "compare") or question.when != When()):
        return "analyze"
    if question.refers_back and (question.has("advice") or {"pronoun", "asking"} <= question.cues):
        return "analyze" if all(token.kind != "unknown" for token in question.tokens) else "other"
    if not (is_technical(question.tokens) or (question.is_deciding and question.has("advice"))):
        return "other"
    if question.has("pronoun") or (question.subject and not question.has("search")):
        return "analyze"  # of a stock that Cortex will have to ask for
    if question.has("search") and not question.has("particular") and _asks_for_a_list(question):
        return "screen"
    is_of_a_term = question.has_indicator or question.has("term")
    return "explain" if is_of_a_term and not question.has("particular") else "analyze"


def _asks_for_a_list(question: Question) -> bool:
    """ "What" and "show me" open any question, so they are not enough."""
    return any(token.has("search") and not token.has("opening") for token in question.tokens)


def _is_general(question: Question) -> bool:
    """About a term, and not about a stock."""
    has_term = is_technical(question.tokens) or question.has("backtest", "portfolio", "order")
    has_term = has_term or not question.topics.isdisjoint((BEYOND_DATA, *OF_THE_BUSINESS, "short", "sell"))
    return has_term and not question.symbols and not (question.refers_back and _is_about_it(question))


def _is_about_it(question: Question) -> bool:
    """ "What does its RSI mean?", but not "what is RSI, and how do I use it?"."""
    first = next((token for token in question.tokens if token.topic or token.has("pronoun", "term", "market")), None)
    return first is not None and first.has("pronoun")


def _is_pointed(question: Question) -> bool:
    return not question.topics.isdisjoint(("stop", "support", "resistance")) or question.has("again")


def _is_quantity(question: Question, at: int) -> bool:
    token, before, after = (beside(question.tokens, at, step) for step in (0, -1, 1))
    if at in question.names or not (token.kind == "number" or token.has("numerals") or token.text == "一張"):
        return False
    if after.has("sizes") or token.text == "一張":
        return True
    if after.kind == "unknown" and len(after.text) > 5:  # "2 tickets"
        return False
    if at + 3 in question.names and (after.text == "k" or after.has("after_amounts")) and after.text != "%":
        return question.has("holding", "trade")  # "10k in Tesla"
    if after.text == "%":
        return len(question.symbols) > 1 and not question.names.isdisjoint((at - 1, at + 2, at + 3))
    is_counting = token.kind == "number" and not (before.has("before_prices") and not before.has("order"))
    is_counting = is_counting or (before.text == "$" and beside(question.tokens, at, -2).has("trade"))
    return is_counting and (at + 1 in question.names or before.has("trade", "request", "order") or before.text == "$")


def _is_backtest(question: Question) -> bool:
    tokens = question.tokens
    both_ways = {"buy", "sell"} <= question.topics
    has_rule = question.has("method") or (both_ways and question.has_indicator)
    for at, token in enumerate(tokens):
        level = beside(tokens, at, 1).topic or ""
        is_retest = token.has("retest") and (is_price_level(level) or level in ("support", "resistance"))
        if token.has("backtest") and (has_rule or not is_retest):  # a price that comes back to a level 回測s it too
            return True
    if question.has("many") and not question.symbols:
        return False
    if has_rule and question.has("trial", "record"):
        return True
    is_long = question.when.is_long
    looks_back = is_long or question.has("record") or (question.has("supposing") and question.has("trial", "method"))
    has_entry = "buy" in question.topics and (question.has_indicator or question.has("supposing"))
    if looks_back and not question.has("advice") and (has_rule or has_entry):
        return True
    if question.has("record") and (
        is_long or "cross" in question.topics or (question.has_indicator and question.has("trial"))
    ):
        return bool(question.symbols) or question.refers_back
    opens_with_test = beside(tokens, 0, 0).has("trial") and not tokens[0].topic
    return opens_with_test and question.has_indicator and bool(question.symbols or question.is_deciding)


def _is_order(question: Question) -> bool:
    """Asking whether to buy is no order, and neither is telling what others buy."""
    if question.has("advice", "refusing", "supposing", "explain", "defining", "many") and not _says_only_shares(
        question
    ):
        return False
    if (question.has("asking") and not question.has("request")) or any(t.endswith("_net") for t in question.topics):
        return False
    if question.has("request") or (question.has("trade", "order") and question.quantities):
        return True
    if question.has("order"):
        return "sell" in question.topics or not question.has_indicator
    first = beside(question.tokens, 0, 0)
    is_command = first.has("trade") and not first.has("adding") and 1 in question.names
    is_command = is_command or (question.has("command") and question.has("trade") and len(question.tokens) < 6)
    return is_command and len(question.symbols) == 1 and len(question.topics) == 1 and not question.has("market")


def _says_only_shares(question: Question) -> bool:
    """In Portuguese, the word for shares is also the word for stocks at large."""
    hesitant = question.has("advice", "refusing", "supposing", "explain", "defining")
    return not hesitant and bool(question.quantities or question.symbols or question.has("order"))


def _is_portfolio(question: Question) -> bool:
    """One holding and a decision about it is a question on that stock."""
    is_of_one = len(question.symbols) == 1 and not is_index(question.symbols[0])  # an index is only a yardstick
    if is_of_one and (question.is_deciding or question.has_indicator):
        return False
    if _chooses_a_stock(question):
        return False
    if question.has("portfolio"):
        return not (question.has("search") and question.has("many") and not question.has("holding", "asking"))
    if not question.symbols and _is_about_own_stocks(question.tokens):
        return True
    if question.has("holding") and question.quantities:
        return bool(question.symbols) or question.refers_back
    return question.quantities > 1 and len(question.symbols) > 1 and not question.has("compare")


def _chooses_a_stock(question: Question) -> bool:
    """In "Coke or Pepsi for an income portfolio?" the portfolio is only what the choice is for."""
    if len(question.symbols) < 2 or question.quantities or any(each.wants_a_figure for each in question.clauses):
        return False
    between = question.tokens[min(question.names) : max(question.names)]
    is_a_choice = any(token.has("alternative") for token in between)
    has_a_purpose = any(each.has("purpose") for each in question.clauses)
    is_swapping = any(each.has("swapping") for each in question.clauses)
    is_judged = question.is_deciding or any(each.wants_a_view for each in question.clauses)
    is_choosing = is_a_choice or any(each.has("choosing") for each in question.clauses)
    return is_swapping or (is_choosing and is_judged) or (is_a_choice and has_a_purpose)


def _is_about_own_stocks(tokens: list[Token]) -> bool:
    """As in "手上的股票" and "stocks I own"."""
    return any(a.has("holding", "many") and {"holding", "many"} <= a.cues | b.cues for a, b in pairwise(tokens))


def _is_screen(question: Question) -> bool:
    if any(not symbol.startswith("^") for symbol in question.symbols):
        is_of_a_fund = len(question.symbols) == 1 and kind_of(question.symbols[0]) == "etf"
        return is_of_a_fund and question.has("members", "many") and question.has("search") and question.has_indicator
    if question.has("screen"):
        return is_about_markets(question.tokens) or not question.has("elsewhere")
    if question.refers_back and question.has("pronoun", "compare") and not question.has("many"):
        return False
    first = next((token for token in question.tokens if token.has("pronoun", "many")), None)
    is_one = first is not None and first.has("pronoun") and not question.has("search")
    if question.has("many") and not is_one and (question.has("search") or _describes_many(question)):
        return is_about_markets(question.tokens) or any(
            t.has("many") and not t.has("search", "word") for t in question.tokens
        )
    if question.has("defining", "search") and question.has("now") and _names_a_state(question):
        return not (question.symbols or question.has("pronoun"))  # "what's oversold today?"
    if question.symbols or question.refers_back or question.has("particular", "defining"):
        return False
    if question.subject and question.subject.candidates:
        return False
    if question.has("bound") and question.has_indicator and not question.has("asking", "advice", "pronoun"):
        return True  # a bare rule
    is_open = any(token.has("possessive") for token in question.tokens[-3:])  # "KD 黃金交叉的"
    return question.has_indicator and (_asks_for_a_list(question) or is_open) and not question.has("explain")


def _describes_many(question: Question) -> bool:
    others = [token for token in question.tokens if not token.has("many")]
    is_plural = any(token.has("many") and not token.has("marker", "term") for token in question.tokens)
    return question.has_indicator or (is_plural and is_technical(others) and not question.has("defining", "looking"))


def _names_a_state(question: Question) -> bool:
    return not question.topics.isdisjoint(("overbought", "oversold", "high_52w", "low_52w", "cross"))


def _repeated(question: Question) -> str | None:
    """The last request again, with something changed."""
    intent = question.previous.intent if question.previous else None
    if question.has("looking", "advice", "compare", "why") or question.subject:
        return None
    is_changed = bool(question.symbols) or question.when != When() or any(t.kind == "number" for t in question.tokens)
    if intent == "backtest" and not question.has("market", "particular"):
        is_again = question.has("again", "adding", "trial", "method") and (is_changed or question.has_indicator)
        return intent if is_again or (is_changed and not question.topics) else None
    if intent == "order" and question.has("again") and not (question.topics or question.has("asking", "refusing")):
        return intent if any(token.kind == "number" for token in question.tokens) or question.quantities else None
    if intent == "portfolio" and question.quantities:
        return intent
    if intent in ("screen", "explain") and not question.symbols and is_technical(question.tokens):
        return intent
    return None
