"""Records that are stated by denying that anything beat them."""

from collections.abc import Sequence
from itertools import takewhile

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_agents.checking.prose import BREAKS


def with_denials(mentions: list[Mention]) -> list[Mention]:
    """ "It has not closed this high since May" says that the close is the highest since then."""
    for place, word in enumerate(mentions):
        if word.kind != "so" and not (word.detail == "adverb" and _is_a_comparative(mentions, place)):
            continue
        earlier = list(takewhile(lambda each: each.kind != "stop", reversed(mentions[max(place - 9, 0) : place])))
        before = list(takewhile(lambda each: each.kind not in BREAKS, earlier))
        after = list(takewhile(lambda each: each.kind not in BREAKS, mentions[place + 1 : place + 7]))
        denial = next((each for each in before if each.kind == "not"), None)
        has_a_span = any(each.kind in ("since", "length") or _is_trailing(each) for each in (*earlier, *after))
        if denial and (has_a_span or denial.detail == "ever"):
            kind, _, detail = {"rise": "most", "fall": "least"}.get(word.kind, word.detail).partition(" ")
            denial.kind, word.kind, word.detail = "talk" if has_a_span else "ever", kind, detail
        elif word.kind == "so":
            word.kind, word.detail = "talk", ""
    return mentions


def _is_a_comparative(mentions: Sequence[Mention], place: int) -> bool:
    """ "Closed higher", "never been higher"."""
    before = at(mentions, place - 1)
    return before.is_("field", "close") or (before.kind == "is" and at(mentions, place - 2).is_("not", "ever"))


def _is_trailing(word: Mention) -> bool:
    return word.time is not None and word.time.grain in ("sessions", "trailing")
