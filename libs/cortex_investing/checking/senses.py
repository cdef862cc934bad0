"""Words of two senses, each settled by the words beside it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import BREAKS, MOVES
from cortex_investing.checking.names import is_a_line, names_lines, unit_of

_COMMENTATORS = ("MS", "GS", "JPM", "BAC", "C", "WFC", "UBS", "DB", "BCS", "JEF", "RJF", "EVR", "MCO", "SPGI", "MORN")
"""Listed companies that a report names for their opinion more often than for their price."""
_SAID_OF_A_STOCK = (*MOVES, "it", "aside", "field", "and", "above", "below")
_ENDING = (*BREAKS, "and", "at", "aside", "colon", "")
_COMPARING = ("above", "below", "outside", "cross", "near")
_CANDLES = {"ma_5": "week", "ma_20": "month", "ma_240": "year"}
_FARTHEST = 40
"""A larger percentage "of" a level is a share of it, and no distance from it."""


def is_a_percentage(mention: Mention) -> bool:
    return mention.figure is not None and mention.figure.unit == "percent"


def in_its_sense(mentions: Sequence[Mention], place: int) -> Mention:
    if _ends_a_list_of_lines(mentions, place) or _tells_what_a_move_did(mentions, place):
        return replace(mentions[place], kind="joint", detail="")
    return _as_a_term(mentions, place) or _as_a_statement(mentions, place)


def _as_a_term(mentions: Sequence[Mention], place: int) -> Mention | None:
    """Words that may name a measure or a stock."""
    before, word, after = (at(mentions, place + step) for step in (-1, 0, 1))
    match word.kind:
        case "band" | "fall" if _names_a_band(mentions, place):
            return replace(word, kind="field", detail=word.detail if word.kind == "band" else "bb_lower")
        case "beyond" if word.detail == "on_the_year" and _follows_a_move_of_the_price(mentions, place):
            return replace(word, kind="length", detail="year", count=1)
        case "field" if word.detail == "close" and after.kind == "length" and at(mentions, place + 2).kind == "of":
            return replace(word, kind="ended", detail="")  # "ending three days of gains"
        case "other" if before.kind == "field" and unit_of(before.detail) == "number":  # RSI指數
            return replace(word, kind="talk")
        case "other" if word.detail == "latter" and (lines := _lines_before(mentions, place)):
            return replace(word, kind="field", detail=lines[-1])
        case "high" | "low" if (
            before.kind in ("is", "already") and after.kind in _ENDING and _is_gauged(mentions, place)
        ):
            return replace(word, kind="size", detail="above" if word.kind == "high" else "below")  # "the ATR is low"
        case "field" if bars := _candle_meant(mentions, place):
            return replace(word, kind="this", detail=bars)
        case "subject" | "it" | "low":
            return _as_a_stock_or_not(mentions, place)
        case "family" if word.detail == "average" and before.kind == "is" and after.kind in ("pause", "stop", "at"):
            return replace(word, kind="talk", detail="")  # "volume was normal"
    return None


def _as_a_statement(mentions: Sequence[Mention], place: int) -> Mention:
    """Words that say how one stands."""
    before, word, after = (at(mentions, place + step) for step in (-1, 0, 1))
    named = at(mentions, place + 2) if after.kind == "at" else after  # past the article "a"
    match word.kind:
        case "higher" | "lower":
            return _as_a_price_or_a_move(mentions, place)
        case "cross":
            return _as_a_bound(mentions, place)
        case "most" | "least":
            return _as_an_extreme(mentions, place)
        case "streak" if word.detail == "last" and before.kind != "length":  # "running"
            return replace(word, kind="is", detail="")
        case "sign" if "bar" in (before.kind, after.kind) or after.kind == "length":  # "a negative session"
            return replace(word, kind="rise" if word.detail.startswith("above") else "fall", detail="adverb")
        case "rise" | "fall" if before.is_("already", "to"):  # "it has started to fall"
            return replace(word, detail="")
        case "is" if word.detail == "holds" and _takes_a_line(mentions, place):
            return replace(word, kind="above")
        case "above" | "below" if _ends_a_comparison(mentions, place):
            return replace(word, kind="higher" if word.kind == "above" else "lower", detail="")
        case "side":
            return _as_a_side(mentions, place)
        case "near" if after.figure:
            return replace(word, kind="about")
        case "of" if _tells_a_distance(mentions, place):
            return replace(word, kind="from")
        case "beat" if _trails_a_measure(mentions, place):
            return replace(word, kind=word.detail, detail="")
        case "above" | "below" if before.kind in MOVES and named.kind in ("subject", "other"):  # "fell more than AMD"
            did_better = (before.kind == "rise") == (word.kind == "above")
            return replace(word, kind="beat", detail="above" if did_better else "below")
    return word


def _as_a_side(mentions: Sequence[Mention], place: int) -> Mention:
    """The 上 of 守在季線上 and of 股價在上. Anywhere else it is part of an unknown word."""
    before, word, after = (at(mentions, place + step) for step in (-1, 0, 1))
    if after.kind in (*BREAKS, "") and (names_lines(before) or before.is_("at", "place")):
        return replace(word, kind=word.detail, detail="after" if names_lines(before) else "")
    return replace(word, kind="unknown", detail="上" if word.detail == "above" else "下")


def _lines_before(mentions: Sequence[Mention], place: int) -> list[str]:
    near = mentions[max(place - 5, 0) : place]
    return [each.detail for each in near if each.kind == "field" and is_a_line(each.detail)]


def _trails_a_measure(mentions: Sequence[Mention], place: int) -> bool:
    """ "K trails D", "the 50-day average trails its 200-day"."""
    before, after = at(mentions, place - 1), at(mentions, place + 1)
    taken = at(mentions, place + 2) if after.is_("it", "pronoun") else after
    return taken.kind in ("field", "signal") and before.kind != "subject"


def _follows_a_move_of_the_price(mentions: Sequence[Mention], place: int) -> bool:
    """ "The stock is up 10% from a year ago" is no growth of its revenue."""
    said = [
        each for each in mentions[max(place - 6, 0) : place] if each.kind not in ("is", "already", "about", "nearly")
    ]
    owner, move, size = (at(said, len(said) - step) for step in (3, 2, 1))
    return (
        (owner.kind == "subject" or owner.is_("it", "stock"))
        and move.kind in MOVES
        and is_a_percentage(size)
        and at(said, len(said) - 4).kind != "of"
    )


def _ends_a_comparison(mentions: Sequence[Mention], place: int) -> bool:
    """As in 比年線高出不少."""
    before = takewhile(lambda each: each.kind not in BREAKS, reversed(mentions[max(place - 4, 0) : place]))
    is_last = at(mentions, place + 1).kind in (*BREAKS, "") and not mentions[place].detail
    return is_last and at(mentions, place - 1).kind != "colon" and any(each.kind == "than" for each in before)


def _takes_a_line(mentions: Sequence[Mention], place: int) -> bool:
    following = (each for each in mentions[place + 1 : place + 3] if each.kind not in ("it", "at"))
    return names_lines(next(following, mentions[place]))


def _ends_a_list_of_lines(mentions: Sequence[Mention], place: int) -> bool:
    """As in "below its average and the RSI, at 30, is low"."""
    if mentions[place].kind not in ("and", "pause"):
        return False
    following = at(mentions, place + 1)
    named = [each for each in mentions[max(place - 9, 0) : place] if each.kind in ("field", *_COMPARING, *BREAKS)]
    is_after_lines = at(named, len(named) - 1).kind == "field" and is_a_line(named[-1].detail)
    is_compared = any(each.kind in _COMPARING for each in named)
    is_a_gauge = following.kind == "field" and not is_a_line(following.detail) and following.detail != "open"
    return is_after_lines and is_compared and is_a_gauge


def _tells_what_a_move_did(mentions: Sequence[Mention], place: int) -> bool:
    """The verb of "a drop of 7% took the RSI to 46" starts a statement of its own."""
    before, word, after = (at(mentions, place + step) for step in (-1, 0, 1))
    is_a_verb = word.kind in ("unknown", *MOVES) and word.detail not in ("noun", "adverb") and word.end - word.start > 2
    taken = at(mentions, place + 2) if after.kind == "at" else after  # past the article "a"
    if not (is_a_verb and taken.kind in ("field", "it")):
        return False
    said = list(takewhile(lambda each: each.kind not in BREAKS, reversed(mentions[max(place - 6, 0) : place])))
    has_a_move = any(each.detail == "noun" for each in said) and any(map(is_a_percentage, said))
    return has_a_move and (before.figure is not None or before.detail == "noun")


def _is_gauged(mentions: Sequence[Mention], place: int) -> bool:
    """Whether what is high or low is no price."""
    named = next((each for each in reversed(mentions[max(place - 4, 0) : place]) if each.kind == "field"), None)
    return named is not None and not is_a_line(named.detail) and named.detail not in ("close", "open")


def _candle_meant(mentions: Sequence[Mention], place: int) -> str | None:
    """The 週線 of 週線大漲16% and of 週線連三紅 is the week's bar, and no average."""
    word = mentions[place]
    following = [each for each in mentions[place + 1 : place + 5] if each.kind != "already"]
    first, second = at(following, 0), at(following, 1)
    is_a_bar = (first.kind in MOVES and is_a_percentage(second)) or (first.kind == "streak" and second.figure)
    is_a_bar = is_a_bar or (first.is_("field", "close") and second.kind in MOVES)
    return _CANDLES.get(word.detail) if is_a_bar and word.end - word.start == 2 else None


def _as_a_stock_or_not(mentions: Sequence[Mention], place: int) -> Mention:
    before, word, after = (at(mentions, place + step) for step in (-1, 0, 1))
    if word.kind == "it" and before.kind == "of" and is_a_percentage(at(mentions, place - 2)):  # "2% of the price"
        return replace(word, kind="talk", detail="")
    if word.is_("subject", *_COMMENTATORS) and after.kind not in _SAID_OF_A_STOCK:
        return replace(word, kind="news")
    is_acting = after.kind in (*MOVES, "already", "is", "field", "span", "not") and before.kind not in ("new", "touch")
    is_acting = is_acting or (before.kind in BREAKS and after.kind == "pause")
    if word.is_("low", "or_fund") and is_acting:  # "o fundo caiu"
        return replace(word, kind="it", detail="stock")
    return word


def _as_a_price_or_a_move(mentions: Sequence[Mention], place: int) -> Mention:
    word = mentions[place]
    if any(each.kind == "than" for each in mentions[max(place - 5, 0) : place]):
        return word
    before, after = at(mentions, place - 1), at(mentions, place + 1)
    if after.figure and before.kind != "time":  # 開102 高103 低101
        return replace(word, kind=word.kind.removesuffix("er"))
    if after.figure or before.is_("field", "close"):  # 今天少了20元, 終場收低
        return replace(word, kind="rise" if word.kind == "higher" else "fall")
    return word


def _names_a_band(mentions: Sequence[Mention], place: int) -> bool:
    """As in "Bollinger: upper 105, middle 100, lower 95", and "95 (lower)"."""
    word, following = mentions[place], mentions[place + 1 : place + 3]
    value = next((each.figure for each in following if each.kind not in ("colon", "at", "is", "within")), None)
    if at(mentions, place - 1).kind == "aside" and at(following, 0).kind == "aside_end":
        value = at(mentions, place - 2).figure
    is_beside_them = any(each.detail.startswith("bb_") for each in mentions[max(place - 14, 0) : place])
    is_a_name = word.kind == "band" or (word.detail == "adverb" and word.end - word.start == len("lower"))
    return is_beside_them and is_a_name and value is not None and value.unit != "percent"


def _as_a_bound(mentions: Sequence[Mention], place: int) -> Mention:
    """To cross a round number is to be beyond it."""
    named, before, word, after = (at(mentions, place + step) for step in (-2, -1, 0, 1))
    named = at(mentions, place - 3) if named.kind in ("at", "of", "within") else named
    side = word.detail.partition(" ")[0]
    if (
        after.figure and at(mentions, place + 2).kind == "to" and at(mentions, place + 3).figure
    ):  # "passou de 54 para 34"
        return replace(word, kind="from", detail="")
    if side and (after.figure or after.kind == "amount"):
        return replace(word, kind=side, detail="crossed")
    if side and before.figure and after.kind in ("pause", "stop", "") and named.kind != "field":  # 300元失守
        return replace(word, kind="or_so", detail=side)
    return word


def _as_an_extreme(mentions: Sequence[Mention], place: int) -> Mention:
    word = mentions[place]
    if at(mentions, place + 1).is_("it", "company"):  # "the biggest chipmaker"
        return replace(word, kind="unknown")
    leading = at(mentions, place - 2 if at(mentions, place - 1).kind == "it" else place - 1)
    if leading.kind in ("from", "above", "below", "than", "near") and not word.detail:  # "from its highest price"
        return replace(word, kind="high" if word.kind == "most" else "low")
    return word


def _tells_a_distance(mentions: Sequence[Mention], place: int) -> bool:
    """As in "within 3% of its high". 的 has its terms the other way round."""
    size, word = at(mentions, place - 1), mentions[place]
    if not (size.figure and is_a_percentage(size) and size.figure.size < _FARTHEST) or word.end - word.start == 1:
        return False
    following = (each for each in mentions[place + 1 : place + 4] if each.kind not in ("it", "length"))
    level = next(following, word)
    return level.kind in ("high", "low", "record") or (level.kind == "field" and is_a_line(level.detail))
