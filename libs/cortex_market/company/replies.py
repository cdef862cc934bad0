"""What a source's reply turned out to hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cortex_market.actions import Action
from cortex_market.company.reports import Report


@dataclass(frozen=True)
class Reply:
    what: str
    """For the user, such as "TWSE's monthly revenue for 2025-06"."""
    reports: Sequence[Report] = ()
    actions: Sequence[tuple[str, Action]] = ()
    """By symbol: splits and dividends that an exchange has carried out."""
    filers: Mapping[str, int] = field(default_factory=dict)
    """The SEC's number for each symbol."""
