"""Fitting a broker's list of positions into a journal: on which day, and in place of what."""

import datetime as dt
import math
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from functools import reduce

import numpy as np

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity, Doubt
from cortex_market.journal.pairing import PLAIN_SPLIT
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.replay import DUST
from cortex_market.prices import to_date

KEY, REPLACE, ADD = "snapshot", "replace", "add"
SAME_CLOSE = 0.001


def day_of(closes: Mapping[str, Decimal], quotes: Mapping[str, Quotes]) -> dt.date | None:
    """The latest on which the stored closes are the list's. One stock alone has the same close on many days."""
    stored = {symbol: float(close) for symbol, close in closes.items() if close > 0 and symbol in quotes}
    fitting = [quotes[each].days[abs(quotes[each].closes / close - 1) < SAME_CLOSE] for each, close in stored.items()]
    if fitting[1:] and len(days := reduce(np.intersect1d, fitting)):
        return to_date(days[-1])
    for symbol, close in stored.items():
        _refuse_if_before_a_split(symbol, close, quotes[symbol])
    return None


def _refuse_if_before_a_split(symbol: str, close: float, quotes: Quotes) -> None:
    """Taken for today's, its shares would miss the split."""
    split = next((each for each in reversed(quotes.share_changes) if abs(math.log(each.ratio)) >= PLAIN_SPLIT), None)
    if split and math.log(close / quotes.closes[-1]) / math.log(split.ratio) > 0.5:
        raise Refusal(
            "invalid",
            f"The file states no day, and its price of {symbol} seems to be from before the split of {split.date}. "
            "Give its day with --date.",
        )


def disputed(listed: Sequence[Activity], held: Mapping[str, Decimal], *, is_seen_before: bool) -> list[str]:
    """The holdings that the list would change. One that it lacks counts if such a list was imported before."""
    shares = {each.symbol: each.shares or 0 for each in listed}
    return [
        symbol
        for symbol, count in held.items()
        if (abs(shares[symbol] - count) >= DUST if symbol in shares else is_seen_before)
    ]


def doubt_about(symbols: Collection[str]) -> Doubt:
    some = sorted(symbols)[:5]
    return Doubt(
        key=KEY,
        kind="snapshot",
        subject=", ".join(some),
        choices=(REPLACE, ADD),
        detail=f"The portfolio has other numbers of {', '.join(some)} than this list. Is the list of the same account, "
        f"and to {REPLACE} them, or of another, to {ADD} to them?",
    )


def sold_out(symbols: Collection[str], day: dt.date) -> list[Activity]:
    return [Activity(date=day, kind="holding", symbol=symbol, shares=Decimal(0)) for symbol in sorted(symbols)]
