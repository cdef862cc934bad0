"""A message as the journal's readers hear it: cut into mentions by a vocabulary of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import pairwise, takewhile

from cortex_contracts.base import Language
from cortex_investing.reading.lexicon import Meaning, meaning_of
from cortex_investing.reading.mentions import BREAKS, Mention, mentions_by
from cortex_investing.reading.pool import Pool
from cortex_investing.research.hearing import Heard
from cortex_market.listing import code_of, listing
from cortex_text.cutting import phrases_in
from cortex_text.folding import fold
from cortex_text.phrases import PhraseBook, atoms
from cortex_text.wording import read_yaml

NUMBERS = ("number", "money", "percent")
ASKING = ("asking", "which", "when", "how_much", "how_many")
_BORROWED: dict[Language, tuple[Language, ...]] = {"en": (), "zh-TW": ("en",), "pt": ("en",)}
_OF_THE_JOURNAL = frozenset({
    "me", "my", "portfolio", "held", "traded", "trade", "added", "moved", "received", "receive", "record", "paid",
    "realised", "unrealised", "rebalance", "gain", "return", "doing", "done", "all", "weight", "withheld", "worst",
    "have", "dividend", "weighted", "effects", "cost", "office", "aim", "paid_out",
    "in_lots", "in_shares", "interest", "trades", "own", "versus",
})  # fmt: skip
_IN_A_NAME = ("unknown", "market", "dividend", "unlisted", "cash", "trades")
_IN_TALK = ("unknown", "me", "my", "in", "and", "for", "at", "have", "command", "just", "last", "now", *BREAKS)
_NOT_IMPLYING = ("me", "my", "unknown", "others", "open", "should", "traded", "expected")
_LONGEST_NAME = 40


@dataclass(frozen=True)
class Words:
    text: str
    language: Language
    mentions: list[Mention]

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.mentions)

    def all(self, *kinds: str) -> list[Mention]:
        return [each for each in self.mentions if each.kind in kinds]

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.detail for each in self.all("stock")))

    @property
    def is_a_question(self) -> bool:
        return self.has(*ASKING) or any(each.detail == "?" for each in self.all("stop"))


def may_be_of_the_journal(text: str, language: Language) -> bool:
    """A quick look at its phrases, which spares most messages the cut."""
    parts = atoms(fold(text))
    found = (phrase for each in _languages(language) for _, phrase in phrases_in(parts, _book(each)))
    return any(kind in _OF_THE_JOURNAL for phrase in found for kind, _ in phrase.meaning)


def hear(heard: Heard) -> Words:
    """A few words such as "depositei 500" may not have given their language away, so the other is tried too."""
    first, *others = _languages(heard.language)
    words = _in_language(heard, first)
    if words.has("unknown") and others:
        return min(words, _in_language(heard, others[0]), key=lambda each: len(each.all("unknown")))
    return words


def _languages(language: Language) -> tuple[Language, ...]:
    return ("en", "pt") if language == "en" else (language,)


@cache
def _book(language: Language) -> PhraseBook[Meaning]:
    book: PhraseBook[Meaning] = PhraseBook()
    for each in (language, *_BORROWED[language]):
        for key, phrases in read_yaml(__package__, f"vocabulary/{each}.yaml").items():
            book.add_patterns(phrases, meaning_of(key))
    return book


def _in_language(heard: Heard, language: Language) -> Words:
    folded, book = fold(heard.text), _book(language)

    def kind_of(mention: Mention) -> str | None:
        parts = atoms(folded[mention.start : mention.end])
        phrase = book.longest(parts, 0)
        return phrase.meaning[0][0] if phrase and phrase.length == len(parts) else None

    def settled(mention: Mention) -> Mention:
        """ "Today" is a day, but "now" and "so far" name no period."""
        if mention.kind == "now" and "today" in map(kind_of, _words_of(mention, folded)):
            return replace(mention, kind="time")
        if mention.kind == "stock" and mention.time:  # 2024 is also the code of a steel mill
            return replace(mention, kind="time", detail="")
        return replace(mention, kind="unknown") if mention.kind == "today" else mention

    def is_a_stock(name: Mention) -> bool:
        """ "Cost" and FIFO are no tickers, and nobody holds an exchange rate."""
        is_meant = name.detail in listing() and heard.text[name.start : name.end] != name.detail.lower()
        return not name.detail.endswith("=X") and (is_meant or not kind_of(name))

    stocks = list(filter(is_a_stock, heard.stocks))
    found = [settled(each) for each in mentions_by(book, folded, language, heard.calendar.today, stocks)]
    return Words(heard.text, language, _with_numbers(_without_codes(_in_context(found)), folded))


def _in_context(mentions: list[Mention]) -> list[Mention]:
    """Some words are understood only by what stands around them."""
    kinds = {each.kind for each in mentions}
    is_named = not kinds.isdisjoint(("stock", "portfolio", "held", "all", "added", "moved", "record"))
    found = []
    for each, after in zip(mentions, [*mentions[1:], None], strict=False):
        if each.kind == "no":  # "não, 3 ações" corrects, and "não vendi" denies
            found.append(replace(each, kind="correction" if after and after.kind == "comma" else "unknown"))
        elif each.kind == "paid_out":  # 發了多少股利 asks what the company paid
            is_own = kinds & {"me", "my"} or kinds.isdisjoint(ASKING)
            found.append(replace(each, kind="received" if is_own else "unknown"))
        elif each.detail == "filled" and after and after.kind == "stock":  # 成交 leads a price, or else tells of a fill
            found.append(replace(each, kind="done", detail=""))
        elif each.detail == "exit" and "time" in kinds and "how_much" in kinds and "gain" in kinds:  # 四月停損賠了多少
            found.append(replace(each, kind="traded", detail="sell"))
        elif each.detail == "exit" and "time" in kinds and kinds & {"in_lots", "in_shares"}:
            found.append(replace(each, kind="trade", detail="sell"))
        elif each.kind == "own":  # only a holder has a cost basis, so "NVDA cost basis" is the speaker's
            is_implied = "stock" in kinds and kinds.isdisjoint(_NOT_IMPLYING)
            found += [replace(each, kind="my")] * is_implied
        elif each.kind == "then":  # 那天 adds nothing to a date, and without one it is a period that is not known
            found += [each] * kinds.isdisjoint(("time", "ever", "traded"))
        elif each.kind == "except":
            found.append(replace(each, kind="unknown", detail="except"))
        elif each.kind != "pronoun":
            found.append(each)
        elif not is_named:  # "it" adds nothing where the message names what it stands for
            found.append(replace(each, kind="unknown"))
    return found


def without_preamble(words: Words) -> Words:
    """ "We are saving for a house. What is my portfolio worth?" The talk has no word that could narrow the question."""
    mentions = words.mentions
    asks_at = next((at for at, each in enumerate(mentions) if each.kind in ASKING), 0)
    start = next((at + 1 for at in reversed(range(asks_at)) if mentions[at].kind in BREAKS), 0)
    talk, rest = mentions[:start], replace(words, mentions=mentions[start:])
    is_talk = sum(each.kind == "unknown" for each in talk) > 2 and all(
        each.kind in _IN_TALK and each.detail != "except" for each in talk
    )
    return rest if is_talk and rest.has("me", "my") else words


def without_reason(words: Words) -> Words:
    """ "Needed cash, so I sold 6 MSFT on Monday." The reason has no part of the entry in it, but perhaps its day."""
    mentions = words.mentions
    verb = next((at for at, each in enumerate(mentions) if each.kind in ("traded", "moved")), 0)
    start = next((at for at in reversed(range(verb)) if mentions[at].kind not in ("me", "time", "just")), 0)
    reason = mentions[:start]
    if not reason or mentions[start].kind not in ("and", *BREAKS) or reason[0].kind in ("in", "at", "for"):
        return words
    is_talk = any(each.kind == "unknown" for each in reason) and all(
        each.kind in (*_IN_TALK, "time", "cash", "money_word", "received") and each.detail != "except"
        for each in reason
    )
    days = [each for each in reason if each.kind == "time"]
    return replace(words, mentions=[*days, *mentions[start + 1 :]]) if is_talk else words


def _words_of(mention: Mention, folded: str) -> list[Mention]:
    """The whole of it, and its first word."""
    return [mention, replace(mention, end=mention.start + len(folded[mention.start : mention.end].split()[0]))]


def _without_codes(mentions: list[Mention]) -> list[Mention]:
    """台積電 (2330) is one stock."""
    kept: list[Mention] = []
    for each in mentions:
        last = next((other for other in reversed(kept[-2:]) if other.kind != "comma"), None)
        is_again = last and last.kind == "stock" and each.kind in ("stock", "number")
        if not (last and is_again and (each.detail == last.detail or each.written == code_of(last.detail))):
            kept.append(each)
    return kept


def _with_numbers(mentions: list[Mention], folded: str) -> list[Mention]:
    """Four digits that look like a code or a year are a price after "at", and a size before "shares"."""
    edge = Mention("stop", 0, 0)
    found = []
    for before, each, after in zip([edge, *mentions], mentions, [*mentions[1:], edge], strict=False):
        digits = folded[each.start : each.end]
        is_placed = before.kind in ("at", "price", "fee", "tax", "moved") or after.kind in ("in_shares", "currency")
        if each.kind == "time":
            is_placed = is_placed or before.kind in ("in_lots", "in_shares", "dividend") or after.kind == "stock"
            is_placed = is_placed and (before.kind in ("at", "price") or not _asks(mentions))
        is_a_number = each.kind in ("stock", "time") and digits.isdecimal() and digits[0] != "0" and is_placed
        if is_a_number:
            found.append(Mention("number", each.start, each.end, number=Decimal(digits)))
        elif each.kind == "number" and after.kind == "cents":
            found.append(Mention("money", each.start, after.end, "$", each.number / 100))
        elif not (each.kind == "cents" and before.kind == "number"):
            found.append(each)
    return found


def _asks(mentions: Sequence[Mention]) -> bool:
    return not any(each.kind in ("traded", "trade", "moved", "received") for each in mentions) or any(
        each.kind in ASKING for each in mentions
    )


def take_portfolio(pool: Pool, text: str) -> dict[str, str]:
    """Only the pipeline knows the user's names. A `portfolio` is said to be one, and a `perhaps_portfolio` may be."""
    mentions = [
        replace(each, kind="unlisted") if each.kind == "stock" and each.detail not in listing() else each
        for each in pool.mentions
    ]

    def run(start: int, step: int, kinds: Sequence[str]) -> list[int]:
        places = range(start, len(mentions) if step > 0 else -1, step)
        return sorted(takewhile(lambda at: mentions[at].kind in kinds, places))

    def taken(key: str, places: list[int]) -> dict[str, str]:
        name = text[mentions[places[0]].start : mentions[places[-1]].end]
        if len(name) > _LONGEST_NAME:
            return {}
        pool.use(*(pool.mentions[at] for at in places))
        return {key: name}

    for at, word in enumerate(mentions):
        if word.kind == "portfolio":
            before, after = run(at - 1, -1, _IN_A_NAME), run(at + 1, 1, ("unknown", "unlisted"))
            if before and (before[0] == 0 or mentions[before[0] - 1].kind in ("in", "my", "me", "comma", "time")):
                return taken("portfolio", before)
            is_placed = any(each.kind == "in" for each in mentions[max(at - 2, 0) : at])
            if after and text[word.end : mentions[after[0]].start] == " ":  # "na carteira aposentadoria"
                return taken("portfolio" if is_placed and pool.had("traded") else "perhaps_portfolio", after)
    for at, (lead, first) in enumerate(pairwise(mentions)):
        is_led_up_to = lead.kind in ("in", "at") or (lead.kind == "my" and at and mentions[at - 1].kind == "in")
        if is_led_up_to and first.kind == "unknown" and len(places := run(at + 1, 1, ("unknown",))) < 5:
            return taken("perhaps_portfolio", places)
    return {}
