"""Changing some of a journal entry's fields, without leaving others that contradict them."""

from collections.abc import Mapping
from typing import Any

from cortex_contracts.journal import SHARE_CHANGES, Activity


def corrected(old: Activity, given: Mapping[str, object]) -> dict[str, Any]:
    """The new entry's fields. A field that is given as None is emptied.

    An amount counts for more than the shares times the price, so an old one that stayed would undo the correction.
    """
    changes = {name: value for name, value in given.items() if value != getattr(old, name)}
    fields = dict(old) | changes
    if "symbol" in changes and fields["symbol"] and "currency" not in changes:
        fields["currency"] = None
    if fields["kind"] in SHARE_CHANGES:
        if changes.get("ratio") and "shares" not in changes:
            fields["shares"] = None
        if changes.get("shares") and "ratio" not in changes:
            fields["ratio"] = None
    elif fields["shares"] and fields["price"] is not None:
        if "amount" not in changes and changes.keys() & {"shares", "price"}:
            fields["amount"] = None
        if changes.get("amount") and "price" not in changes:
            fields["price"] = None
    return {name: value for name, value in fields.items() if value is not None}
