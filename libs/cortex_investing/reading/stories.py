"""Telling a question from the talk around it, which need not be understood."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from cortex_investing.reading.clauses import (
    ASKING,
    NO_TERM,
    OF_A_PERIOD,
    OWN_TIME,
    Clause,
    asking_clause,
    clauses_of,
    is_marked_as_a_question,
    is_personal,
    kinds_of,
    sentence_of,
)
from cortex_investing.reading.lending import with_what_is_lent
from cortex_investing.reading.mentions import BREAKS, HINTS, Mention

_CHANGING_ANY_FIGURE = ("intraday", "on_closes", "currency", "with_dividends", "absolute")
_OF_A_RETURN = frozenset({"rise", "fall", "move", "did", "buy", "outcome", "worth", "cagr"})
_OF_AN_EXTREME = frozenset({"high", "low", "record", "most", "least", "touch"})
_TRADING = frozenset({"buy", "sell", "hold"})


def ways_to_hear(mentions: Sequence[Mention]) -> Iterator[list[Mention]]:
    """The question without its chat, and then without its stories too, which have terms but do not bear on it."""
    if not (clauses := clauses_of(_without_supposing(mentions), at_every_turn=True)):
        yield []
        return
    bound = _within_a_purchase(clauses)
    chat = [clause for clause in _chat_among(clauses) if clause not in bound]
    others = [clause for clause in clauses if clause not in chat] or clauses
    question = asking_clause(others)
    stories = [clause for clause in others if clause is not question and _is_story(clause, question, clauses)]
    stories = [clause for clause in stories if clause not in bound]
    openers = [clause for clause in stories if _is_rhetorical(clause, question)]
    if openers and (asked := _without([*chat, *openers], clauses)):
        yield asked
    yield _without(chat, clauses) or [mention for clause in clauses for mention in clause]
    choices = [*([story] for story in stories if stories[1:]), *([stories] if stories else [])]
    yield from filter(None, (_without([*chat, *choice], clauses) for choice in choices))


def _within_a_purchase(clauses: list[Clause]) -> list[Clause]:
    """What is told after a dated sum may change what became of it: "and I sold half", 去年暫停了."""
    kinds = kinds_of(mention for clause in clauses for mention in clause)
    summed = [at for at, clause in enumerate(clauses) if kinds_of(clause) & {"money", "shares", "in_lots", "number"}]
    opening = next((at for at in summed if kinds_of(clauses[at]) & {"buy", "per", "regularly"}), None)
    if opening is None or "time" not in kinds:
        return []
    asked_at = clauses.index(asking_clause(clauses))
    later = enumerate(clauses[opening + 1 :], opening + 1)
    return [clause for at, clause in later if at < asked_at or kinds_of(clause) & {"sell", "time", "money"}]


def _is_rhetorical(clause: Clause, question: Clause) -> bool:
    """ "Does buying the dip work?" only opens the question, even if each of its words is known."""
    is_general = kinds_of(clause).isdisjoint(("number", "percent", "money", "field", "family"))
    is_general = is_general and not any(each.time and each.time.has_year for each in clause)
    return is_general and is_marked_as_a_question(clause) and clause[0].start < question[0].start


def _without(talk: list[Clause], clauses: list[Clause]) -> list[Mention] | None:
    question = [mention for clause in clauses if clause not in talk for mention in clause]
    return with_what_is_lent(question, talk)


def _chat_among(clauses: list[Clause]) -> list[Clause]:
    opening = {clause[0] for earlier, clause in pairwise(clauses) if earlier[-1].kind == "stop"}
    is_of_several = sum(mention.kind == "stock" for clause in clauses for mention in clause) > 1
    listed = [later for earlier, later in pairwise(clauses) if _continues_a_list(earlier, later)]
    chat = [clause for clause in clauses if clauses[1:] and _is_chat(clause, clause[0] in opening, is_of_several)]
    return [clause for clause in chat if clause not in listed]


def _without_supposing(mentions: Sequence[Mention]) -> list[Mention]:
    """In "suppose I had the worst luck and bought 8k", the luck changes nothing."""
    kinds = [mention.kind for mention in mentions]
    if "if" not in kinds or "buy" not in kinds[kinds.index("if") :]:
        return list(mentions)
    colouring = ("me", "unknown", "and", "low", "high", "worst", "best")
    luck = list(takewhile(lambda each: each.kind in colouring, mentions[kinds.index("if") + 1 :]))
    is_luck = any(each.kind == "unknown" for each in luck) and (luck[-1].kind in ("and", "unknown"))
    return [each for each in mentions if not (is_luck and each in luck)]


def _continues_a_list(earlier: Clause, later: Clause) -> bool:
    """The last stock of "AAPL, TSLA, NVDA you know" is no chat."""
    return [each.kind for each in (*earlier[-2:], later[0])] == ["stock", "comma", "stock"]


def _is_chat(clause: Clause, opens_a_sentence: bool, is_of_several: bool) -> bool:
    """A lone unknown word after a comma is more likely a qualifier, or a name in a list."""
    kinds = [mention.kind for mention in clause if mention.kind not in (*BREAKS, "asking")]
    if _may_be_a_unit(clause):
        return False
    is_told = bool({"me", "my", "if", "view"} & set(kinds))
    is_talk = (
        len(kinds) > 1 or clause[-1].kind in ("stop", "asking") or is_told or opens_a_sentence or clause[0].start == 0
    )
    is_joined = is_of_several or bool({"and", "or", "versus", "than"} & set(kinds))
    is_listing = "stock" in kinds and is_joined and not is_told and kinds.count("unknown") < 2
    if is_marked_as_a_question(clause) and {"worth", "price", "traded"} & set(kinds) and "view" not in kinds:
        return False  # "what is the middle value?"
    has_no_term = all(kind in NO_TERM or (kind == "not" and is_told) for kind in kinds)
    has_no_term = has_no_term and all(each.detail != "excluding" for each in clause)
    return (
        bool({"unknown", "view"} & set(kinds))
        and is_talk
        and has_no_term
        and not is_listing
        and not ASKING & set(kinds)
    )


def _is_story(clause: Clause, question: Clause, clauses: list[Clause]) -> bool:
    """The less it shows itself to be talk, the further from the question it must stand."""
    rest = [mention for other in clauses if other is not clause for mention in other]
    if kinds_of(clause) <= HINTS | {"stock", "that"} or _asks_too(clause) or _changes_the_figure(clause, question):
        return False
    sentence = sentence_of(question, clauses)
    is_complete = bool(kinds_of([*rest, *clause]) & {"stock", "group"} and kinds_of(rest) & OWN_TIME - {"length"})
    if clause[0].start > question[0].start:
        return _renames_a_day(clause, clauses[clauses.index(clause) - 1]) or _is_an_afterthought(clause, sentence)
    if clause not in sentence:
        return is_personal(clause) or is_complete or _strange_words(clause) > 0 or _is_slight(clause)
    return _is_a_preamble(clause, rest, is_complete)


def _strange_words(clause: Clause) -> int:
    return sum(each.kind in ("unknown", "view", "task") for each in clause)


def _asks_too(clause: Clause) -> bool:
    """Unlike ", which makes me nervous" and 留了幾張給我."""
    is_talk = is_personal(clause) and _strange_words(clause) > 0 and not is_marked_as_a_question(clause)
    is_sized = "in_percent" in kinds_of(clause)
    return bool(kinds_of(clause) & ASKING) and (is_sized or not is_talk)


def _changes_the_figure(clause: Clause, question: Clause) -> bool:
    """Whether it may say how the figure is to be reckoned, as "I only look at closes" does."""
    asked, is_talk = kinds_of(question), is_personal(clause) or _strange_words(clause) > 1

    def bears(mention: Mention) -> bool:
        match mention.kind, mention.detail:
            case "qualifier", "of_returns" | "dividend":
                return bool(asked & _OF_A_RETURN) or not is_talk
            case "qualifier", "weak":
                return not is_talk or _names_days(clause)
            case "per", "week" | "month":
                return "family" in asked
            case "not", "excluding":
                return True
            case "field", "close" | "open":
                return bool(asked & _OF_AN_EXTREME) or not is_talk
            case ("lacks", "intraday" | "extended_hours") | ("morning", _):
                return bool(asked & {"that", "family"}) or asked.isdisjoint(("time", "ever")) or not is_personal(clause)
        return mention.kind in ("qualifier", *_CHANGING_ANY_FIGURE)

    # "I put in $150 each month" and "$20,000 at the highest close" say how the sum was invested.
    kinds = kinds_of(clause)
    is_the_purchase = "money" in kinds and "money" not in asked and bool(kinds & {"each", "per", *_OF_AN_EXTREME})
    return _may_be_a_unit(clause) or any(map(bears, clause)) or (is_the_purchase and bool(asked & _OF_A_RETURN))


def _may_be_a_unit(clause: Clause) -> bool:
    words = [each for each in clause if each.kind not in (*BREAKS, "asking")]
    return 0 < len(words) <= 2 and kinds_of(words) == {"unknown"} and words[0].detail == "unit"


def _names_days(clause: Clause) -> bool:
    return any(each.kind == "weekday" or (each.kind, each.detail) == ("unit", "day") for each in clause)


def _is_slight(clause: Clause) -> bool:
    """ "Does buying the dip work?"."""
    kinds = kinds_of(clause)
    return kinds - NO_TERM <= _TRADING | {"rise", "fall", "state"} and kinds.isdisjoint(("when", "if"))


def _is_a_preamble(clause: Clause, rest: list[Mention], is_complete: bool) -> bool:
    """For a clause that leads up to the question, in its own sentence."""
    kinds, strange = kinds_of(clause), _strange_words(clause)
    if is_personal(clause):
        return is_complete or clause[0].kind not in ("when", *OF_A_PERIOD)  # "when I was away, how did it do?"
    named = {each.detail for each in rest if each.kind == "stock"}
    if named and any(each.kind == "stock" and each.detail not in named for each in clause):
        return False  # an unknown word among stocks may be one more
    if clause[0].kind in ("not", "when", "if", *OF_A_PERIOD) or (_names_days(clause) and strange < 3):
        return False  # "until the turn of the year", "not counting the halts", "on Fed days"
    if kinds & (OF_A_PERIOD | {"not", "number"}):
        return is_complete and strange > 1
    return "view" in kinds or strange > 1 or (is_complete and (strange > 0 or _is_slight(clause)))


def _is_an_afterthought(clause: Clause, sentence: list[Clause]) -> bool:
    """What follows a question is more often a qualifier than what leads up to it."""
    kinds, strange = kinds_of(clause), _strange_words(clause)
    is_sized = bool(kinds & {"time", "number", "percent", "money"})
    if is_personal(clause):
        is_a_rule = bool(kinds & {"percent", "number", "length"}) and kinds.isdisjoint({*_TRADING, "outcome", "stock"})
        return not (is_a_rule or (is_sized and clause in sentence and clause[0].kind == "and"))
    is_excluding = clause[0].kind == "not" or ("not" in kinds and strange < 2)
    if kinds & (OF_A_PERIOD | {"stock"}) or is_sized or is_excluding:
        return False
    is_apart = clause not in sentence or clause[0].follows_a_pause
    is_slight = kinds - NO_TERM <= _TRADING | {"state"}
    return is_slight or "view" in kinds or strange > 1 or (is_apart and strange > 0 and not _names_days(clause))


def _renames_a_day(clause: Clause, earlier: Clause) -> bool:
    """ "On January 27, the DeepSeek day"."""
    is_dated = any(each.time and each.kind == "time" and each.time.grain == "day" for each in earlier)
    terms = [each for each in clause if each.kind not in NO_TERM - {"that"}]
    is_a_day = any(each.detail == "day" for each in terms) and kinds_of(terms) <= {"unit", "that", "rise", "fall"}
    return is_dated and is_a_day and "and" not in kinds_of(clause)


_TOLD_OF_ONESELF = {
    "buy", "sell", "hold", "outcome", "gain", "loss", "time", "unit", "length", "number", "money", "percent", "not",
    "in_lots",
}  # fmt: skip


def without_talk(mentions: Sequence[Mention]) -> list[Mention]:
    """For a rule, in which any stray word may be one more condition: only what is plainly talk is left out."""
    clauses = clauses_of(mentions)
    talk = [clause for at, clause in enumerate(clauses) if clauses[1:] and _is_plainly_talk(clause, clauses[:at])]
    has_a_stock = any(each.kind == "stock" for clause in clauses if clause not in talk for each in clause)
    kept = BREAKS if has_a_stock else (*BREAKS, "stock")
    return [each for clause in clauses for each in clause if clause not in talk or each.kind in kept]


def _is_plainly_talk(clause: Clause, earlier: list[Clause]) -> bool:
    kinds = [mention.kind for mention in clause if mention.kind not in (*BREAKS, "asking")]
    is_own, is_opening = is_personal(clause), not earlier or earlier[-1][-1].kind == "stop"
    is_sentence = is_opening and clause[-1].kind == "stop"
    if "many" in kinds or not set(kinds) <= NO_TERM | (_TOLD_OF_ONESELF if is_own and is_opening else set()):
        return False
    if not set(kinds) <= NO_TERM:
        return is_sentence or not {"sell", "percent", "length"} & set(kinds)
    unknown = kinds.count("unknown") + kinds.count("view")
    is_chinese = all(each.end - each.start == 1 for each in clause if each.kind == "unknown")
    is_long = unknown > 1 and clause[-1].start - clause[0].start > 5 if is_chinese else unknown > 2
    return unknown > 0 and (is_own or (is_sentence and unknown > 1) or (is_opening and is_long))
