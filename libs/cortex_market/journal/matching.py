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


class Fingerprint(NamedTuple):
    """What an activity is recognised by. It stays as it was when the entry is corrected."""

    likeness: str
    """Equal for two that are the same but for their money, which files round in different ways."""
    gross: Decimal | None
    reference: str | None


def fingerprint_of(activity: Activity, *, is_dated: bool = True) -> Fingerprint:
    """A list of positions that states no day is the same list whenever it is imported."""
    kind = _SAME_AS.get(activity.kind, activity.kind)
    shares = activity.shares if activity.kind not in ("dividend", "tax", "fee", "interest") else None
    size = activity.ratio if activity.kind in SHARE_CHANGES and not shares else shares
    day, code = activity.date if is_dated else "", code_of(activity.symbol or "")
    likeness = f"{day} {kind} {code} {activity.currency} {plain(round(size or Decimal(0), 6))}"
    return Fingerprint(hashlib.sha256(likeness.encode()).hexdigest()[:24], activity.gross, activity.reference)


def matches(new: Sequence[Fingerprint], saved: Iterable[tuple[str, Fingerprint]]) -> list[str | None]:
    """For each new one, the id of the entry that it is, if any. An entry is taken once, so equal fills both count.

    An entry may have several fingerprints, one from each file that has it.
    """
    waiting = defaultdict[str, dict[str, list[Fingerprint]]](lambda: defaultdict(list))
    for entry_id, fingerprint in saved:
        waiting[fingerprint.likeness][entry_id].append(fingerprint)
    found: list[str | None] = [None] * len(new)
    taken: set[str] = set()
    for agree in (_is_identical, _may_be_one):
        for at, fingerprint in enumerate(new):
            entries = waiting.get(fingerprint.likeness, {})
            fitting = (
                each for each, fingerprints in entries.items() if each not in taken and agree(fingerprint, fingerprints)
            )
            if found[at] is None and (same := next(fitting, None)):
                found[at] = same
                taken.add(same)
                del entries[same]
    return found


def _is_identical(fingerprint: Fingerprint, fingerprints: Sequence[Fingerprint]) -> bool:
    return fingerprint in fingerprints


def _may_be_one(fingerprint: Fingerprint, fingerprints: Sequence[Fingerprint]) -> bool:
    references = {each.reference for each in fingerprints} - {None}
    if fingerprint.reference and references and fingerprint.reference not in references:
        return False
    return any(_is_near(fingerprint.gross, each.gross) for each in fingerprints)


def _is_near(one: Decimal | None, other: Decimal | None) -> bool:
    """A price in cents, times the shares, misses the amount by less than this."""
    if one is None or other is None:
        return one == other
    return abs(one - other) <= max(Decimal("0.01"), abs(one) / 5000)
