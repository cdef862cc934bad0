"""Pairing what a journal lists with what the stored data has, so that each corporate action counts once."""

import datetime as dt
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from cortex_contracts.journal import SHARE_CHANGES, TRADES, Activity
from cortex_market.actions import Action
from cortex_market.journal.quotes import Quotes

EARLY = dt.timedelta(days=7)
"""A broker may book an action this long before the market's day for it."""
SHARES_LATE = dt.timedelta(days=120)
"""In Taiwan, new shares arrive months after the ex-date."""
PLAIN_SPLIT = math.log(1.4)
"""From this size on, a trade's price tells on which side of a split its shares are counted."""
REWRITTEN_FROM, REWRITTEN_WITHIN = math.log(1.9), 0.07
"""A trade is taken as rewritten for splits from that size on, if its price is the close's within this part of their
logarithm: 5% for two for one, and 17% for ten for one. A purchase at a discount is seldom so close."""


@dataclass
class ShareChange:
    """One split, stock dividend or capital reduction, with all that tells of it."""

    date: dt.date
    stored: Action | None = None
    listed: list[Activity] = field(default_factory=list)

    @property
    def ratio(self) -> Decimal | None:
        """None if only the shares that were added are known."""
        return (
            exact(self.stored.ratio) if self.stored else next((each.ratio for each in self.listed if each.ratio), None)
        )


def paired_changes(activities: Sequence[Activity], quotes: Quotes) -> list[ShareChange]:
    """An entry joins the nearest stored action. Without one, it takes the day of a jump in the prices, or its own."""
    changes = [ShareChange(action.date, action) for action in quotes.share_changes]
    for entry in (each for each in activities if each.kind in SHARE_CHANGES):
        day = entry.date
        near = [each for each in changes if each.stored and -EARLY <= day - each.date <= SHARES_LATE]
        if not near:
            day = _jump_for(entry, quotes) or day
            near = [each for each in changes if not each.stored and abs(day - each.date) <= EARLY]
        if not near:
            changes.append(ShareChange(day))
        min(near or changes[-1:], key=lambda each: abs(day - each.date)).listed.append(entry)
    return changes


def _jump_for(entry: Activity, quotes: Quotes) -> dt.date | None:
    """The nearest that goes against the shares: more of them make a lower price."""
    is_adding = entry.ratio > 1 if entry.ratio else (entry.shares or 0) > 0
    late = SHARES_LATE if entry.kind == "stock_dividend" else 4 * EARLY
    jumps = (
        day for day in quotes.jumps if -EARLY <= entry.date - day <= late and (quotes.move_on(day) < 0) == is_adding
    )
    return min(jumps, key=lambda day: abs(entry.date - day), default=None)


def in_its_days_shares(trade: Activity, quotes: Quotes) -> Activity:
    """Some brokers rewrite old trades in the shares after a split. Its price shows that, and it is undone here."""
    if trade.kind not in TRADES or not (trade.gross and trade.shares) or not quotes.share_changes:
        return trade
    if (bar := quotes.bar_on(trade.date)) is None:
        return trade
    too_low, ratio = math.log(quotes.closes[bar] / float(trade.gross / trade.shares)), 1.0
    for action in (each for each in quotes.share_changes if each.date > trade.date):
        ratio *= action.ratio
        size = abs(math.log(ratio))
        if size >= REWRITTEN_FROM and abs(too_low - math.log(ratio)) < REWRITTEN_WITHIN * size:
            shares = trade.shares / exact(ratio)
            return trade.model_copy(update={"shares": shares, "price": None, "amount": trade.gross})
    return trade


def exact(number: float) -> Decimal:
    """A stored ratio or dividend, without the noise of its binary form."""
    return Decimal(f"{number:.12g}")
