"""What a clause compares with, or counts from."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import NOTHING, Mention
from cortex_agents.checking.prose import MOVES, WORDS, Clause
from cortex_investing.checking.names import is_a_line

EXTREMES = ("high", "low", "record")
TIMES = ("time", "length", "previous")
_OPENING_A_REFERENCE = ("from", "than", "above", "below", "cross", "near")
_BASES = (*EXTREMES, *TIMES, "field", "family")
_ENDING_A_REFERENCE = (*MOVES, "higher", "lower", "to", "by", "since", "streak", "most", "zone", *_OPENING_A_REFERENCE)


@dataclass(eq=False)
class Reference:
    """What something is compared with: "from its April low of $94"."""

    word: Mention
    mentions: list[Mention]

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.mentions)


def references_in(clause: Clause) -> list[Reference]:
    found: list[Reference] = []
    mentions, is_open = clause.mentions, False
    for place, mention in enumerate(mentions):
        following = at(mentions, place + 1)
        is_of_a_move = following.kind == "of" and at(mentions, place + 2).kind in MOVES  # 10元的漲幅
        is_a_size = mention.figure is not None and (mention.figure.unit in ("percent", "times") or is_of_a_move)
        is_of_trading = mention.figure is not None and mention.figure.unit in ("shares", "lots")
        is_a_size = is_a_size or (is_of_trading and is_open and any(map(_is_a_price, found[-1].mentions)))
        is_a_verb = (
            mention.kind == "is"
            and bool(found and found[-1].mentions)
            and not (following.figure or following.kind == "of")
        )
        if mention.kind in _ENDING_A_REFERENCE or is_a_size or is_a_verb or mention.kind == "colon":
            is_open = False
        if (
            mention.is_("since", "after") and found and all(each.time for each in found[-1].mentions)
        ):  # 登上4月以來的高點
            found.pop()
        if base := _base_of_a_multiple(mentions, place):
            found = [each for each in found if not set(each.mentions) & set(base)] + [Reference(mention, base)]
        elif mention.kind == "distance":
            found.append(Reference(mention, [each for each in mentions if _is_a_level(each)]))
        elif mention.kind in _OPENING_A_REFERENCE or (
            mention.is_("since", "") and _is_an_extreme(mentions[place + 1 :])
        ):
            is_last = mention.detail.endswith("after") or (
                mention.kind == "than" and _closes_a_comparison(mentions, place)
            )
            found.append(Reference(mention, _standing_before(mentions[:place], mention) if is_last else []))
            is_placed = (
                following.kind in ("at", "within")
                and at(mentions, place + 2).figure
                and mention.kind in ("above", "below")
            )
            is_open = not (
                is_last
                or is_placed
                or _only_bounds(following)
                or (mention.detail == "amount" and following.kind in (*WORDS, "length"))
            )
        elif is_open:
            found[-1].mentions.append(mention)
    for reference in found:
        if reference.word.kind in ("above", "below", "cross", "near") and not _has_a_time_of_its_own(reference):
            reference.mentions = [each for each in reference.mentions if each.kind not in ("time", "length")]
    return found


def _is_a_level(mention: Mention) -> bool:
    return mention.kind in (*EXTREMES, "length") or _is_a_line(mention)


def _is_a_line(mention: Mention) -> bool:
    return mention.kind == "field" and is_a_line(mention.detail)


def _is_a_price(mention: Mention) -> bool:
    return _is_a_line(mention) or mention.is_("field", "open", "close")


def _is_an_extreme(following: Sequence[Mention]) -> bool:
    """ "Since its April low"."""
    return (
        next((each for each in following if each.kind not in ("it", "time", "length", "field")), NOTHING).kind
        in EXTREMES
    )


def _closes_a_comparison(mentions: Sequence[Mention], place: int) -> bool:
    """As 相比 does, after what is compared with."""
    is_bare = not any(each.kind in (*_BASES, "subject", "figure") for each in mentions[place + 1 : place + 3])
    return is_bare and any(each.kind in _BASES for each in mentions[:place])


def _base_of_a_multiple(mentions: Sequence[Mention], place: int) -> list[Mention]:
    """What a figure is a multiple or a share of: "twice its average", 均量的六成."""
    figure, before, after = mentions[place].figure, at(mentions, place - 1), at(mentions, place + 1)
    if figure is None or figure.unit not in ("times", "percent"):
        return []
    if before.kind == "of" and before.end - before.start == 1 and after.kind not in MOVES:
        base = list(takewhile(lambda each: each.kind in (*_BASES, "of"), reversed(mentions[: place - 1])))[::-1]
        return base[1:] if base[1:] and base[0].is_("field", "volume") and base[1].kind == "field" else base
    if (
        figure.unit == "percent"
        and not (figure.is_word and not any(each.kind in MOVES for each in mentions))
        and after.kind != "of"
    ):
        return []
    base = list(
        takewhile(lambda each: each.kind not in _ENDING_A_REFERENCE or each.kind == "than", mentions[place + 1 :])
    )
    is_a_base = any(each.kind in _BASES and each.kind != "time" for each in base) or (
        figure.unit == "times" or figure.is_word
    )
    return (
        [each for each in base if each.kind != "than"]
        if is_a_base and any(each.kind in _BASES for each in base)
        else []
    )


def _only_bounds(following: Mention) -> bool:
    return following.figure is not None and following.figure.is_a_bound


def _has_a_time_of_its_own(reference: Reference) -> bool:
    """The time in "below Thursday's close" is the close's. That in "below its average on Thursday" is the clause's."""
    named = next((each for each in reference.mentions if each.kind in ("field", "family", "line", "figure")), None)
    if (
        named is None
        and [each.kind for each in reference.mentions[:2]] == ["it", "time"]
        and not reference.mentions[2:]
    ):
        return False  # "above it on Monday"
    return reference.has(*EXTREMES) or named is None or named.detail in ("close", "open", "volume", "average")


def _standing_before(mentions: Sequence[Mention], word: Mention) -> list[Mention]:
    """What 之上 or 相比 follows: back to the 在 before it, or else the one thing or list that it follows."""
    if word.kind == "than":
        return list(mentions)
    if mentions and mentions[-1].kind == "zero":
        return [mentions[-1]]
    opening = [
        place
        for place, each in enumerate(mentions)
        if each.kind in ("at", "is", "already", "above", "below", "to", *MOVES)
    ]
    if opening and opening[-1] == len(mentions) - 1 and mentions[-1].kind in ("at", "is"):  # 年線在下方
        return []
    start = opening[-1] + 1 if opening and opening[-1] < len(mentions) - 1 else 0
    while at(mentions, start).kind in ("subject", "it", "time", *WORDS) and start < len(mentions) - 1:
        start += 1
    start += at(mentions, start).is_("field", "close") and start < len(mentions) - 1
    return [each for each in mentions[start:] if each.kind not in ("is", "already")]
