"""Telling which of a file's activities a journal has already."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from cortex_contracts.journal import SHARE_CHANGES, Activity
from cortex_contracts.orders import plain
from cortex_market.listing import code_of

_SAME_AS = {"short": "sell", "cover": "buy", "stock_dividend": "split", "opening": "transfer_in"}


class Mark(NamedTuple):
    """What an activity is recognised by. It stays as it was when the entry is corrected."""

    likeness: str
    """Equal for two that are the same but for their money, which files round in different ways."""
    gross: Decimal | None
    reference: str | None


def mark_of(activity: Activity, *, is_dated: bool = True) -> Mark:
    """A list of positions that states no day is the same list whenever it is imported."""
    kind = _SAME_AS.get(activity.kind, activity.kind)
    shares = activity.shares if activity.kind not in ("dividend", "tax", "fee", "interest") else None
    size = activity.ratio if activity.kind in SHARE_CHANGES and not shares else shares
    day, code = activity.date if is_dated else "", code_of(activity.symbol or "")
    likeness = f"{day} {kind} {code} {activity.currency} {plain(round(size or Decimal(0), 6))}"
    return Mark(hashlib.sha256(likeness.encode()).hexdigest()[:24], activity.gross, activity.reference)


def matches(new: Sequence[Mark], saved: Iterable[tuple[str, Mark]]) -> list[str | None]:
    """For each new one, the id of the entry that it is, if any. An entry is taken once, so equal fills both count.

    An entry may have several marks, one from each file that has it.
    """
    waiting = defaultdict[str, dict[str, list[Mark]]](lambda: defaultdict(list))
    for entry_id, mark in saved:
        waiting[mark.likeness][entry_id].append(mark)
    found: list[str | None] = [None] * len(new)
    taken: set[str] = set()
    for agree in (_is_identical, _may_be_one):
        for at, mark in enumerate(new):
            entries = waiting.get(mark.likeness, {})
            fitting = (each for each, marks in entries.items() if each not in taken and agree(mark, marks))
            if found[at] is None and (same := next(fitting, None)):
                found[at] = same
                taken.add(same)
                del entries[same]
    return found


def _is_identical(mark: Mark, marks: Sequence[Mark]) -> bool:
    return mark in marks


def _may_be_one(mark: Mark, marks: Sequence[Mark]) -> bool:
    references = {each.reference for each in marks} - {None}
    if mark.reference and references and mark.reference not in references:
        return False
    return any(_is_near(mark.gross, each.gross) for each in marks)


def _is_near(one: Decimal | None, other: Decimal | None) -> bool:
    """A price in cents, times the shares, misses the amount by less than this."""
    if one is None or other is None:
        return one == other
    return abs(one - other) <= max(Decimal("0.01"), abs(one) / 5000)
