"""Conditions that have no "if": "a close below it changes the picture", 跌破月線則轉弱."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cortex_agents.checking.mentions import Mention

_STARTS = ("stop", "but")
_ENDS = (*_STARTS, "colon", "pause", "joint", "cause")
_EVENTS = ("cross", "above", "below", "golden", "not")
_LONGEST = 8


def with_conditions(mentions: Sequence[Mention]) -> list[Mention]:
    """An `event` or a `hinge` is a supposition in its place, and a filler anywhere else."""
    found: list[Mention] = []
    for word in mentions:
        if word.kind == "event":
            found += [replace(word, kind="modal")] if not found or found[-1].kind in _STARTS else []
        elif word.kind == "hinge":
            said = list(takewhile(lambda each: each.kind not in _ENDS, reversed(found[-_LONGEST:])))
            kinds = [each.kind for each in reversed(said) if each.kind not in ("it", "field")]
            is_an_event = bool(kinds) and kinds[0] in _EVENTS and "already" not in kinds
            found += [replace(word, kind="if", detail="after")] if is_an_event else []
        else:
            found.append(word)
    return found
