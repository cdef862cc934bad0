"""The reading of a message that asks for a figure."""

from collections.abc import Iterator, Sequence

from cortex_contracts.answers import Reading
from cortex_contracts.events import MessageReceived
from cortex_contracts.selects import Invest
from cortex_investing.questions.intents import Question
from cortex_investing.questions.mentioning import only_mentions_figures
from cortex_investing.questions.spelling import surely_meant
from cortex_investing.questions.symbols import Named
from cortex_investing.questions.tokens import Token, beside
from cortex_investing.questions.topics import DECISIONS, PRICE
from cortex_investing.questions.vocabulary import vocabulary
from cortex_investing.reading.company_terms import is_reported
from cortex_investing.reading.follow_ups import CLIPPED
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import calendar_of
from cortex_investing.reading.understanding import Understood, understand
from cortex_market.listing import listing
from cortex_text.phrases import atoms

_OWN_COMMANDS = ("alert", "watchlist", "scorecard")
_LONGEST_HEADING = 8
_ABOUT, _YOURS = ("about", "with", "sobre"), ("your", "ur", "sua", "tua")
_MARKET_DATA = ("derivatives", "extended_hours", "order_book", "short_interest")


def as_figure(
    message: MessageReceived, question: Question, named: Sequence[Named], loosely: Reading, watchlist: Sequence[str]
) -> Reading | None:
    """`loosely` is what its cues suggest. That stands, and None is returned, unless it asks for a figure."""
    is_a_command = loosely.intent in _OWN_COMMANDS and not (watchlist or _may_be_an_order(loosely))
    if is_a_command and not (loosely.unread and question.asked and question.asked.wants_a_figure):
        return None
    tokens = question.tokens
    stocks = [_mention("stock", tokens[each.at], each.symbol) for each in named]
    places = {each.at for each in named}
    stocks += [guess for at, token in enumerate(tokens) if at not in places for guess in _guesses(token)]
    stocks += _earlier_stock(question, loosely)
    found = understand(
        message.text, stocks, loosely.language, calendar_of(message), _demands_a_figure(question), watchlist
    )
    if found is None or not _prevails(found, loosely) or only_mentions_figures(found, question, loosely):
        return None
    is_of_the_last_stock = message.previous and found.request and found.request.symbols == message.previous.symbols
    if loosely.intent == "explain" and is_of_the_last_stock and not found.stocks and _asks_a_meaning(tokens):
        return None
    symbols = _symbols(found, loosely, message.previous)
    slip = next((each for each in found.stocks if each.kind == "misspelt"), None)
    is_doubted = set(loosely.candidates) <= set(symbols)
    return Reading(
        intent="compare" if symbols[1:] else "screen" if found.request and not symbols else "analyze",
        language=loosely.language,
        symbols=symbols,
        as_of=message.as_of,
        ambiguous=message.text[slip.start : slip.end] if slip else loosely.ambiguous if is_doubted else None,
        candidates=(slip.detail,) if slip else loosely.candidates if is_doubted else (),
        request=found.request and found.request.model_copy(update={"known_by": message.as_of}),
        unread=found.unread,
        suggestions=(found.nearest,) if found.nearest else (),
        details={"unavailable": found.lacking} if found.lacking else _as_clipped(found, question),
    )


def _as_clipped(found: Understood, question: Question) -> dict[str, str]:
    is_an_edit = found.request and question.previous and question.previous.request
    is_one_word = sum(token.kind != "mark" for token in question.tokens) + len(question.times) == 1
    return {CLIPPED: "yes"} if is_an_edit and is_one_word else {}


def _asks_a_meaning(tokens: Sequence[Token]) -> bool:
    """ "What is RSI?" is not about the last stock, but "what is its RSI?" is."""
    cues = {cue for token in tokens for cue in token.cues}
    return "explain" in cues or ("defining" in cues and cues.isdisjoint(("particular", "pronoun", "now")))


def _demands_a_figure(question: Question) -> bool:
    """As "what is Tesla's Sortino?" does, though it has no word that Cortex knows."""
    if not question.clauses:
        return False
    asked, last = question.asked, question.clauses[-1]
    if last.has("fetching") and last.has("measure") and not (last.wants_a_view or last.has("looking")):
        return True  # "is it oversold? Give me the RSI"
    if _names_only_a_result(question):
        return True
    if not (asked and asked.wants_a_figure):
        return bool(asked and {"ever", "number"} <= asked.signs and not asked.wants_a_view)
    is_soft = asked.has("view", "looking", "market", "advice", "compare", "why", "elsewhere")
    is_soft = is_soft or (asked.has("measure") and not (asked.has("time") or question.has_indicator))
    is_soft = is_soft or (not asked.has("time", "measure", "number") and _asks_for_no_attribute(question))
    return asked.has("counting") or (asked.has("time") and asked.has(PRICE, "wish")) or not is_soft


def _names_only_a_result(question: Question) -> bool:
    """ "Apple's profit on iPhones" has no verb and no word of judgement: like "Apple's profit", it asks for a sum."""
    clause, *others = question.clauses
    is_terse = not others and len(question.tokens) <= _LONGEST_HEADING and len(question.symbols) == 1
    is_judged = clause.wants_a_view or clause.has("yes_or_no", "how", "quality", "degree", "looking", "why", *DECISIONS)
    return is_terse and clause.has("part_of_a_result") and not (is_judged or clause.has("holding", "telling"))


def _asks_for_no_attribute(question: Question) -> bool:
    """ "What's your feel on it?", "what are the risks with it?" and "qual a melhor?" name no figure of the stock."""
    tokens = question.tokens
    is_about_it = any(beside(tokens, at, -1).text in _ABOUT for at in question.names)
    is_all_known = len(question.symbols) > 1 and all(token.kind != "unknown" for token in tokens)
    is_of_a_cause = any(
        token.has("defining") and beside(tokens, at, 1).text.endswith("ing") and at + 2 in question.names
        for at, token in enumerate(tokens)
    )  # "what's driving it?"
    return is_about_it or is_all_known or is_of_a_cause or any(token.text in _YOURS for token in tokens)


def _earlier_stock(question: Question, loosely: Reading) -> list[Mention]:
    """The "it" of "has it risen more than SPY?"."""
    earlier = [symbol for symbol in loosely.symbols if symbol not in question.symbols]
    pronoun = next((token for token in question.tokens if token.has("pronoun") and not token.has("compare")), None)
    return [_mention("stock", pronoun, earlier[0])] if question.symbols and pronoun and len(earlier) == 1 else []


def _mention(kind: str, token: Token, symbol: str) -> Mention:
    return Mention(kind, token.start, token.end, symbol)


def _guesses(token: Token) -> Iterator[Mention]:
    """A word that is a name only if it is the one thing that keeps a question from being read: "統一", "nvidias"."""
    word = token.text.removesuffix("'s")
    if token.symbol:
        yield _mention("misspelt" if token.kind == "misspelt" else "perhaps", token, token.symbol)
    elif word.upper() in vocabulary().well_known and len(word) > 3:  # "meta" is a word in Portuguese
        yield _mention("perhaps", token, word.upper())
    elif token.kind == "unknown" and word.isascii() and len(word) > 2:
        stem = word.removesuffix("s")
        name = vocabulary().names.longest(atoms(stem), 0)
        if name or (
            stem != word and stem.upper() in listing() and len(stem) > 2 and stem not in vocabulary().everyday_tickers
        ):
            yield _mention("perhaps", token, name.meaning[1] if name else stem.upper())
        elif symbol := surely_meant(word) or surely_meant(stem):
            yield _mention("misspelt", token, symbol)


def _symbols(found: Understood, loosely: Reading, previous: Reading | None) -> tuple[str, ...]:
    """None for a search among many, such as the Magnificent Seven."""
    named = tuple(dict.fromkeys(stock.detail for stock in found.stocks))
    if found.request is None:
        return named if set(named) - set(loosely.symbols) else loosely.symbols
    asked = found.request.symbols
    is_a_group = len(asked) > 1 and not named and not (previous and set(asked) <= set(previous.symbols))
    return () if is_a_group else tuple(dict.fromkeys((*asked, *named)))


def _may_be_an_order(loosely: Reading) -> bool:
    return loosely.details.get("unclear") == "waiting_order"


def _prevails(found: Understood, loosely: Reading) -> bool:
    kinds = {mention.kind for mention in found.heard}
    is_a_what_if = "time" in kinds and ({"if", "buy"} <= kinds or "field" in kinds or "account" in loosely.details)
    if _may_be_an_order(loosely):  # "when it drops below 200, sell" must be told that nothing was placed
        return bool(kinds & {"first", "last", "count", "share", "mean"})
    if loosely.intent == "portfolio" and loosely.details == {"holdings": "[]"} and kinds & {"me", "my"}:
        return isinstance(found.request, Invest)  # "how much have I lost on it?" is not about the day's move
    if found.request or (loosely.intent == "portfolio" and is_a_what_if):
        return True
    if loosely.intent == "portfolio" and any(map(is_reported, found.heard)) and kinds.isdisjoint(("me", "my")):
        return True  # the holdings are those of its large holders
    if loosely.intent == "watchlist":  # whose digest is of one day
        return "start" in loosely.details
    if loosely.intent in ("analyze", "compare"):
        return bool(loosely.symbols or found.stocks or "group" in kinds) or found.lacking in _MARKET_DATA
    if found.lacking:
        is_meant = found.is_certain or (
            loosely.intent == "other" and (found.is_of_a_market or found.lacking in _MARKET_DATA)
        )
        return loosely.intent in ("backtest", "portfolio") or (loosely.intent != "order" and is_meant)
    if loosely.intent == "other" or (loosely.intent == "explain" and "time" in kinds):
        return found.is_of_a_market
    is_of_a_stock = bool(found.stocks or loosely.symbols)
    return (
        loosely.intent in ("backtest", "explain")
        and is_of_a_stock
        and (found.is_certain or loosely.intent == "explain")
    )
