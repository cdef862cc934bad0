"""Cutting a question into mentions: stocks, times, numbers and the phrases of the lexicon. The rest is unknown."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise

from cortex_contracts.base import Language
from cortex_investing.reading.company_signs import is_about_a_company, may_be_a_companys
from cortex_investing.reading.lexicon import Meaning, lexicon
from cortex_investing.reading.slips import term_meant
from cortex_text.cutting import Piece, best_cut, phrases_in
from cortex_text.numbers import find_numbers
from cortex_text.phrases import Atom, PhraseBook, atoms
from cortex_text.times import Time, find_lengths, find_times
from cortex_text.times.fiscal import without_fiscal

HINTS = frozenset({
    "again", "all_of_them", "amid", "and", "asking", "both", "comma", "counter", "did", "during", "each", "ever",
    "from", "how_many", "how_much", "if", "in_lots", "in_money", "in_percent", "in_shares", "lately", "line", "many",
    "me", "more", "my", "now", "on_closes", "ongoing", "or", "out", "price", "pronoun", "reporting", "several",
    "side", "slash", "stop", "than", "to", "too", "took", "traded", "usually", "versus", "when", "which", "worth",
})  # fmt: skip
"""Kinds that help to tell what is asked, and ask for nothing themselves. Every other mention must be used."""
BREAKS = ("comma", "stop")

_COUNTED = 4
"""A number clings to its unit: 20日均量 is never 20 and 日均量."""
_NO_MEANING = re.compile(r"(?<=[a-z\d])'s\b|一(?=整)|(?<=[週拜期])[五5]個交易日|正負|\+/?-|\bpost(?= \D)")
"""A possessive, what would make a weekday of 上禮拜一整週 or 上週五個交易日, a "plus or minus", which is no sign, and
"post" as a verb."""
_PAUSE = re.compile(r"(?<=[\u3105-\u9fff%a-z]) +(?=[\u3105-\u9fff])")
_IN = re.compile(r"\b(?:in|em) $")
_A_FAR_YEAR = re.compile(r"(?:(?<=\bin )|(?<=\bem )|(?<=\d, )|(?<=[ol] de ))\d{4}(?=\?|[.!]?$)")
_MARKS = dict.fromkeys(",，:;—(（)）…", "comma") | dict.fromkeys(".。!?\n", "stop") | {"#": "how_many"}


@dataclass(frozen=True, eq=False)
class Mention:
    kind: str
    """A key of the vocabulary, or `stock`, `time`, `now`, `length`, `number`, `percent`, `money` or `unknown`."""
    start: int
    end: int
    detail: str = ""
    """A stock's symbol, a field's or a condition's expression, a length's unit, or money's currency."""
    number: Decimal = Decimal(0)
    time: Time | None = None
    counts: str = ""
    """The unit that a time is counted in, as "the last 8 quarters" is in quarters."""
    follows_a_pause: bool = False
    """In Chinese, a space may part two clauses."""

    @property
    def written(self) -> str:
        """The number, as an expression has it."""
        return f"{self.number.normalize():f}"


def find_mentions(
    folded: str,
    language: Language,
    today: dt.date,
    stocks: Sequence[Mention],
    special: tuple[str, ...] = (),
    *,
    follows_a_company: bool = False,
) -> list[Mention]:
    """The cut with the longest known pieces. Fillers are left out. A company's words are tried first."""
    folded = _NO_MEANING.sub(lambda found: " " * len(found[0]), folded)
    folded, spans = without_fiscal(folded)
    parts, found, fiscal = atoms(folded), list[Mention](), [Mention("fiscal", *span) for span in spans]
    phrases = _phrases(parts, lexicon(language, ("company", *special)))
    if fiscal or follows_a_company or any(may_be_a_companys(each[0]) for _, each in phrases):
        found = _cut(
            parts, _candidates(folded, parts, language, today, stocks, lexicon(language, ("company", *special)))
        )
    words = [each for each in (*found, *fiscal) if not _is_a_code(each, stocks)]
    if not (found and is_about_a_company(words, follows_a_company)):
        found = _cut(parts, _candidates(folded, parts, language, today, stocks, lexicon(language, special)))
    found = sorted([*found, *fiscal], key=lambda each: each.start)
    return _with_charts(_with_pauses([_with_its_role(each, folded) for each in found], folded))


def mentions_by(
    book: PhraseBook[Meaning], folded: str, language: Language, today: dt.date, stocks: Sequence[Mention]
) -> list[Mention]:
    """The same cut, for a reader that has a vocabulary of its own."""
    folded = _NO_MEANING.sub(lambda found: " " * len(found[0]), folded)
    parts = atoms(folded)
    return _cut(parts, _candidates(folded, parts, language, today, stocks, book))


def _cut(parts: list[Atom], candidates: Iterator[tuple[float, list[Mention]]]) -> list[Mention]:
    found: list[Mention] = []
    for piece in best_cut(parts, (Piece(each[0].start, each[0].end, bonus, each) for bonus, each in candidates)):
        found += _unread(piece) if isinstance(piece, Atom) else [m for m in piece.meaning if m.kind != "filler"]
    return found


def _is_a_code(mention: Mention, stocks: Sequence[Mention]) -> bool:
    return mention.kind == "number" and any(each.detail.startswith(f"{mention.written}.") for each in stocks)


def _with_its_role(mention: Mention, folded: str) -> Mention:
    """An unknown word after "in" may be a unit, as in "in zlotys", and a number a year that no calendar has."""
    if mention.kind == "time":
        return replace(mention, detail=_role_of_a_time(mention, folded))
    if mention.kind == "number" and _A_FAR_YEAR.match(folded, mention.start):
        return replace(mention, detail="year")
    is_a_unit = mention.kind == "unknown" and _IN.search(folded, max(mention.start - 4, 0), mention.start)
    return replace(mention, detail="unit") if is_a_unit else mention


def _role_of_a_time(time: Mention, folded: str) -> str:
    """114年度 is a year of accounts, and a dividend may be declared "for 2025". Both are paid in the next year."""
    if "年度" in folded[time.start : time.end + 1]:
        return "accounts"
    return "for" if folded.endswith(("for ", "referente a "), 0, time.start) else ""


def _with_pauses(mentions: list[Mention], folded: str) -> list[Mention]:
    pauses = [found.start() for found in _PAUSE.finditer(folded)]
    return mentions[:1] + [
        replace(later, follows_a_pause=True) if any(earlier.end <= at < later.start for at in pauses) else later
        for earlier, later in pairwise(mentions)
    ]


def _with_charts(mentions: list[Mention]) -> list[Mention]:
    """A chart of a named measure over a period is that measure on each bar. "The chart" alone asks for a view."""
    kinds = {each.kind for each in mentions}
    is_over_time = any(each.time and each.kind == "time" and each.time.grain != "day" for each in mentions)
    is_of_a_measure = bool(kinds & {"field", "price"}) and not kinds & {"view", "unknown"}
    is_bare = kinds <= {"chart", "stock", "time", "asking"}
    if not (is_over_time and (is_of_a_measure or is_bare)):
        meaning = [("view", "")]
    else:
        meaning = [("during", "")] if "per" in kinds else [("per", "day")]
        meaning += [("field", "close")] if is_bare else []
    found = []
    for each in mentions:
        found += (
            [replace(each, kind=kind, detail=detail) for kind, detail in meaning] if each.kind == "chart" else [each]
        )
    return found


def _unread(atom: Atom) -> list[Mention]:
    kind = "unknown" if atom.text[0].isalnum() else _MARKS.get(atom.text)
    return [Mention(kind, atom.start, atom.end, "?" * (atom.text == "?"))] if kind else []


def _candidates(
    folded: str,
    parts: list[Atom],
    language: Language,
    today: dt.date,
    stocks: Sequence[Mention],
    book: PhraseBook[Meaning],
) -> Iterator[tuple[float, list[Mention]]]:
    """Each with a bonus that settles a tie between readings of the same words."""
    phrases = list(_phrases(parts, book))
    openings = {mentions[0].start: mentions[0].kind for _, mentions in reversed(phrases)}
    times, lengths = find_times(folded, language, today), find_lengths(folded, language)
    yield from phrases
    yield from _slips(parts, language, {mentions[0].start for _, mentions in phrases})
    years = {time.start: time for time in times if time.is_bare}
    is_sole = sum(each.kind in ("stock", "watched") for each in stocks) == 1
    for stock in stocks:
        bonus = 0.6 if is_sole or openings.get(stock.start) == "pronoun" else 0.35
        if stock.kind not in (
            "stock",
            "watched",
        ):  # a guess gives way to any other reading of its words, however they are cut
            size = len(atoms(folded[stock.start : stock.end]))
            bonus = size - size**2 - 0.01
        yield bonus, [replace(stock, time=years.get(stock.start))]
    for time in times:
        # "The next 20 days" may follow a condition rather than today.
        if time.weekday or not (time.first > today and openings.get(time.start) == "next"):
            is_counted = any(time.start <= each.start < time.end and each.count > 1 for each in lengths)
            unit = next((each.unit for each in lengths if time.start <= each.start < time.end), "")
            yield (0.38 if time.weekday else 0.5) + _COUNTED * is_counted, [replace(_of_time(time), counts=unit)]
    numbers = find_numbers(folded, language)
    is_of_shares = any(found[0].detail == "volume" or found[0].kind == "in_shares" for _, found in phrases)
    if is_of_shares:  # "100M" is then no number of months
        lengths = [each for each in lengths if all((each.start, each.end) != (n.start, n.end) for n in numbers)]
    taken = {*years, *(each.start for each in stocks if each.detail.startswith("00"))}  # "every 2024 session", 0050年線
    for length in (each for each in lengths if each.start not in taken):
        unit = "day" if length.unit == "session" else length.unit
        mention = Mention("length", length.start, length.end, unit, Decimal(length.count))
        yield 0.3 + _COUNTED * (length.count > 1), [mention]
    for found in numbers:
        kind = "percent" if found.is_percent else "money" if found.currency else "number"
        if not found.is_ordinal:
            yield 0.1, [Mention(kind, found.start, found.end, found.currency or "", found.value)]


def _phrases(parts: list[Atom], book: PhraseBook[Meaning]) -> Iterator[tuple[float, list[Mention]]]:
    for own, phrase in phrases_in(parts, book):
        mentions = [_of_phrase(*each, own[0].start, own[-1].end, phrase.lookback) for each in phrase.meaning]
        yield 0.2 if mentions[0].kind == "filler" else 0.4, mentions


def _slips(parts: list[Atom], language: Language, known: set[int]) -> Iterator[tuple[float, list[Mention]]]:
    """They give way to any other reading of the word."""
    for atom in parts:
        term = term_meant(atom.text, language) if atom.start not in known and atom.text.isalpha() else None
        if term and (phrase := lexicon(language).longest(atoms(term), 0)):
            yield -1, [_of_phrase(*each, atom.start, atom.end, None) for each in phrase.meaning]


def _of_time(time: Time) -> Mention:
    """A bare year keeps its number, in case it is a price or a code after all."""
    kind, detail = ("now", "") if time.is_now else ("lacks", "intraday") if time.grain == "clock" else ("time", "")
    return Mention(kind, time.start, time.end, detail, Decimal(time.first.year if time.is_bare else 0), time)


def _of_phrase(kind: str, detail: str, start: int, end: int, window: int | None) -> Mention:
    if kind in ("number", "nth"):
        return Mention(kind, start, end, number=Decimal(detail))
    return Mention(kind, start, end, f"{detail.rpartition('_')[0]}_{window}" if window and kind == "field" else detail)
