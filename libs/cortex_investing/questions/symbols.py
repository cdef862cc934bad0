"""Choosing the securities that a question names. A near miss is never silently taken for a neighbour."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from cortex_contracts.errors import Refusal
from cortex_contracts.queries import Ask, FindStored
from cortex_investing.questions import spelling
from cortex_investing.questions.tokens import EDGE, Token, beside
from cortex_investing.questions.topics import DECISIONS, OF_THE_BUSINESS, is_about_markets, is_technical
from cortex_investing.questions.vocabulary import vocabulary
from cortex_market.listing import listing, to_symbol
from cortex_text.phrases import atoms

MOST_SYMBOLS = 20
Certainty = Literal["sure", "number", "doubtful", "word"]
"""A number may be a price, and a doubtful name an everyday word: both need the right neighbours. A mere word counts
only if it is a stored symbol, or a name with one slip in it."""

_YEAR = re.compile(r"20[123]\d")
_ABOUT_A_STOCK = ("market", "looking", "marker", "compare")


@dataclass(frozen=True)
class Named:
    at: int
    symbol: str
    corrected: bool = False


async def find_symbols(text: str, tokens: list[Token], ask: Ask, following: bool) -> list[Named]:
    """In the order named. `following` says that the conversation already has a subject."""
    shouted = text.isupper() and len(re.findall(r"[A-Z]+", text)) > 2
    found: dict[Certainty, list[Named]] = {"sure": [], "number": [], "doubtful": [], "word": []}
    for at, token in enumerate(tokens):
        if guess := _guess(tokens, at, text[token.start : token.end].isupper() and not shouted):
            found[guess[0]].append(Named(at, guess[1], token.kind == "misspelt"))

    cues = frozenset(cue for token in tokens for cue in token.cues)
    is_elsewhere = "elsewhere" in cues and not is_technical(tokens)
    if is_elsewhere and not _only_sets_the_scene(tokens, [named.at for named in found["sure"]]):
        return [named for named in found["sure"] if _is_meant_anyway(tokens, named, cues)]
    chosen = found["sure"] + _codes(tokens, found["number"], found["sure"], cues, following)
    in_question = is_about_markets(tokens) or bool(cues & {"looking", "compare", "again"}) or _is_bare(tokens)
    chosen = [named for named in chosen if in_question or not named.corrected]
    places = {named.at for named in chosen}
    general = bool(cues & {"explain", "screen"}) or {"search", "many"} <= cues
    general = general or ("defining" in cues and ("term" in cues or is_technical(tokens[:1])))  # "KD 的數字怎麼看"

    def fits(named: Named) -> bool:
        if _is_joined(tokens, named.at, places) or _is_counted(tokens, named.at):
            return True
        return not places and in_question and (not general or beside(tokens, named.at, 1).has("marker"))

    def is_a_proper_name(named: Named) -> bool:  # "between Visa and Mastercard"
        token = tokens[named.at]
        is_capitalised = token.kind == "everyday_name" and text[token.start].isupper()
        is_a_brand = named.symbol.isalpha() and named.at > 0 and not beside(tokens, named.at, -1).has("holding")
        return is_capitalised and (is_a_brand or _is_joined(tokens, named.at, places))

    chosen += [
        each for each in found["doubtful"] if is_a_proper_name(each) or (_is_in_place(tokens, each.at) and fits(each))
    ]
    places = {named.at for named in chosen}
    words = [named for named in found["word"] if not places or fits(named)][:MOST_SYMBOLS]
    unlisted = [named for named in found["doubtful"] if named not in chosen and named.symbol not in listing()]
    stored = await _stored(
        [named.symbol for named in (*words, *unlisted[:MOST_SYMBOLS]) if len(named.symbol) <= 5], ask
    )
    chosen += [named for named in unlisted if named.symbol in stored]
    for named in words:
        if named.symbol in stored:
            chosen.append(named)
        elif fits(named) and (meant := _meant_by(tokens, named)):
            chosen.append(meant)
    chosen = [named for named in chosen if not _is_a_venue(tokens, named, places)]
    meant_after_all = [named for named in chosen if not beside(tokens, named.at, -1).has("denying")]
    return sorted(meant_after_all or chosen, key=lambda named: named.at)


def _guess(tokens: list[Token], at: int, in_capitals: bool) -> tuple[Certainty, str] | None:
    token = tokens[at]
    if token.symbol:
        return "doubtful" if token.kind == "everyday_name" else "sure", token.symbol
    if token.kind == "number":
        return _number(tokens, at)
    if not (token.text.isascii() and token.text.removesuffix("'s").isalpha()) or token.topic:
        return None
    before, after = beside(tokens, at, -1), beside(tokens, at, 1)
    word, words = token.text.removesuffix("'s"), vocabulary()
    if word != token.text and token.kind == "unknown" and (name := words.names.longest(atoms(word), 0)):
        return "sure" if name.meaning[0] == "name" else "doubtful", name.meaning[1]
    is_glued = (before.kind == "number" and before.end == token.start) or (
        after.kind == "number" and after.start == token.end
    )
    if word in words.not_tickers or (is_glued and (len(word) < 3 or word.upper() not in listing())):
        return None
    return _ticker(word, token.kind == "unknown" or not token.has("word", "term"), in_capitals, token.kind == "unknown")


def _ticker(word: str, is_rare: bool, in_capitals: bool, is_unknown: bool) -> tuple[Certainty, str] | None:
    symbol = word.upper()
    if symbol in listing():
        if word not in vocabulary().everyday_tickers or (in_capitals and is_rare and len(word) > 1):
            return "sure", symbol
        return ("doubtful", symbol) if in_capitals or (is_rare and len(word) > 1) else None
    if not is_unknown or len(word) < 2:
        return None
    is_unpronounceable = len(word) > 2 and not re.search(r"[aeiouy]", word)
    is_ticker = len(word) <= 5 and (in_capitals or is_unpronounceable) and not spelling.surely_meant(word)
    return ("doubtful", to_symbol(word) or symbol) if is_ticker else ("word", symbol)


def _number(tokens: list[Token], at: int) -> tuple[Certainty, str] | None:
    code, before, after = tokens[at].text, beside(tokens, at, -1), beside(tokens, at, 1)
    symbol = to_symbol(code) if code.isdecimal() else None
    if symbol is None or (after.has("after_amounts") and not code.startswith("00")):
        return None
    if code.startswith("00"):
        return "sure", symbol
    if before.has("before_prices") and not (symbol in listing() and before.has("lead", "looking")):
        return None
    return ("number", symbol) if symbol in listing() or len(code) == 4 else None


def _codes(
    tokens: list[Token], numbers: list[Named], sure: list[Named], cues: frozenset[str], following: bool
) -> list[Named]:
    """The bare numbers that are codes, and not prices, amounts or years."""
    places, chosen = {named.at for named in sure}, list[Named]()
    listed = {named.at for named in numbers if named.symbol in listing() and not _YEAR.fullmatch(tokens[named.at].text)}
    others, last = places | listed, max(places, default=-1)
    if "screen" in cues:
        return []
    if {"search", "many"} <= cues:  # the levels of a search own nothing, as the code of 2330的趨勢 does
        return [named for named in numbers if named.at in listed and _owns_something(tokens, named.at)]
    for named in numbers:
        before, after = beside(tokens, named.at, -1), beside(tokens, named.at, 1)
        if _is_joined(tokens, named.at, others) and (named.at in listed or not before.ends_clause):
            accepted = named.at in listed or not (before.has("before_prices") or before.text == "to")
        elif named.at in listed:
            is_sized = after.has("numerals") or (after.kind == "number" and beside(tokens, named.at, 2).has("sizes"))
            is_sized = is_sized or (before.text in ("of", "de") and beside(tokens, named.at, -2).has("sizes"))
            follows_a_name = named.at > last >= 0 and not all(tokens[at].text[0].isdigit() for at in places)
            is_price = follows_a_name or (bool(chosen or places) and bool(cues & {"trade", "order", "holding"}))
            accepted = is_sized or "compare" in cues or not is_price
        else:
            is_year = _YEAR.fullmatch(tokens[named.at].text) and (following or named.symbol not in listing())
            is_round = named.symbol not in listing() and tokens[named.at].text.endswith("00")
            is_subject = before is EDGE or before.has("lead", "again") or after.has(*_ABOUT_A_STOCK) or after.topic
            is_in_brackets = (before.text, after.text) == ("(", ")")
            accepted = not (others or chosen or is_year or is_round) and bool(is_subject or is_in_brackets)
        if accepted:
            chosen.append(named)
    return chosen


def _owns_something(tokens: list[Token], at: int) -> bool:
    after, owned = beside(tokens, at, 1), beside(tokens, at, 2)
    return (
        not tokens[at].text.endswith("00") and after.has("possessive") and owned is not EDGE and not owned.has("many")
    )


def _only_sets_the_scene(tokens: list[Token], places: list[int]) -> bool:
    """In "I saw a film and wondered, is Disney worth owning?" the clause with the name is about its stock."""
    if not places:
        return False
    ends = [at for at, token in enumerate(tokens) if token.ends_clause]
    first = max((at + 1 for at in ends if at < places[0]), default=0)
    clause = tokens[first : min((at for at in ends if at > places[-1]), default=len(tokens))]
    is_weighed = any(token.topic in (*DECISIONS, *OF_THE_BUSINESS) for token in clause)
    return is_weighed and not any(token.has("elsewhere") for token in clause)


def _is_meant_anyway(tokens: list[Token], named: Named, cues: frozenset[str]) -> bool:
    """In talk of something else: a ticker or a code, or a name that advice is asked on."""
    token = tokens[named.at]
    qualifies = beside(tokens, named.at, 1).has("elsewhere")  # "apple pie"
    return token.kind not in ("name", "misspelt") or ({"advice", "trade"} <= cues and not qualifies)


def _is_a_venue(tokens: list[Token], named: Named, places: set[int]) -> bool:
    """In "a TSMC na bolsa de Taiwan", the exchange is where the stock trades, and not its index."""
    is_led_up_to = beside(tokens, named.at, -1).text in ("na", "pela") and any(at < named.at for at in places)
    return is_led_up_to and tokens[named.at].text.startswith("bolsa")


def _is_bare(tokens: list[Token]) -> bool:
    return sum(token.kind != "mark" for token in tokens[:4]) == 1 and len(tokens) < 4


def _is_joined(tokens: list[Token], at: int, places: set[int]) -> bool:
    """What follows 哪個 is the quality that is asked for, as in 哪個安心."""
    steps = (1,) if beside(tokens, at, -1).has("picking") else (-1, 1)
    return any(beside(tokens, at, step).has("joiner", "compare") and at + 2 * step in places for step in steps)


def _is_counted(tokens: list[Token], at: int) -> bool:
    """As in "10 ko" and "統一 2 張"."""
    if tokens[at].text.isascii():
        return beside(tokens, at, -1).kind == "number" and beside(tokens, at, -2).has("trade", "holding", "joiner")
    return beside(tokens, at, 2).has("sizes") and (tokens[at + 1].kind == "number" or tokens[at + 1].has("numerals"))


def _is_in_place(tokens: list[Token], at: int) -> bool:
    """Whether an everyday word stands where a name is expected."""
    token, before, after = tokens[at], beside(tokens, at, -1), beside(tokens, at, 1)
    if not token.text.isascii():
        after = beside(tokens, at, 2) if after.has("possessive") else after
        return after.has("marker") or not (
            after.kind == "unknown" or before.kind == "unknown" or before.has("possessive")
        )
    is_described = bool(after.topic) or after.has(*_ABOUT_A_STOCK) or not after.text.isascii()
    if token.has("word", "term"):  # "is NOW overbought?", but not "should I buy NOW?"
        return is_described or _is_bare(tokens) or before.has("compare")
    if token.kind == "unknown" and token.text not in vocabulary().everyday_tickers:
        return True
    return stands_as_subject(tokens, at, at)


def stands_as_subject(tokens: list[Token], first: int, last: int) -> bool:
    before, after = beside(tokens, first, -1), beside(tokens, last, 1)
    opened = before.kind in ("mark", "number") or before.has("lead", "joiner", "again", "compare", "looking", "trade")
    opened = opened or before.has("particular", "defining", "backtest") or before.text.isascii() != after.text.isascii()
    closed = after.kind in ("mark", "number") or bool(after.topic) or after.kind == "phrase"
    return after.has("marker") or (opened and closed)


def _meant_by(tokens: list[Token], named: Named) -> Named | None:
    symbol = spelling.surely_meant(named.symbol.lower())
    is_long = len(named.symbol) > 5
    if symbol and (is_long or stands_as_subject(tokens, named.at, named.at)):
        return replace(named, symbol=symbol, corrected=True)
    return None


async def _stored(symbols: list[str], ask: Ask) -> tuple[str, ...]:
    if symbols:
        with suppress(Refusal):  # without the pipeline there is no answer to give either way
            return (await ask(FindStored(symbols=symbols))).symbols
    return ()
