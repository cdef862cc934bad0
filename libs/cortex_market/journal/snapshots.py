"""Fitting a broker's list of positions into a journal: on which day, and in place of what."""

import datetime as dt
import math
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from operator import attrgetter

import numpy as np

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity, Doubt
from cortex_market.journal.pairing import PLAIN_SPLIT
from cortex_market.journal.quotes import NO_QUOTES, Quotes
from cortex_market.journal.replay import replay
from cortex_market.journal.valuing import by_symbol, shares_held
from cortex_market.prices import to_date

KEY, REPLACE = "snapshot", "replace"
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


def disputed(saved: Sequence[Activity], new: Sequence[Activity], quotes: Mapping[str, Quotes]) -> set[str]:
    """The stocks for which, with the new entries, a broker's count would no longer be what the journal comes to."""
    counted = {each.symbol for each in (*saved, *new) if each.kind == "holding"} & {each.symbol for each in new}

    def restated(entries: Sequence[Activity]) -> set[tuple[str, dt.date | None]]:
        in_order = sorted((each for each in entries if each.symbol in counted), key=lambda each: each.date)
        courses = (
            replay(name, own, quotes.get(name, NO_QUOTES), dt.date.max) for name, own in by_symbol(in_order).items()
        )
        return {(each.subject, each.date) for course in courses for each in course.notices if each.code == "restated"}

    return {symbol for symbol, _ in restated([*saved, *new]) - restated(saved)}


def doubt_about(symbols: Collection[str]) -> Doubt:
    some = ", ".join(sorted(symbols)[:5])
    return Doubt(
        key=KEY,
        kind="snapshot",
        subject=some,
        choices=(REPLACE,),
        detail=f"This file and the portfolio disagree on the shares of {some}. If it is of another account, import it "
        "into another portfolio. If it is of the same, the broker's list of positions can replace the other numbers.",
    )


def sold_between(
    listed: Sequence[Activity],
    like_lists: Sequence[tuple[dt.date, Sequence[str]]],
    saved: Sequence[Activity],
    quotes: Mapping[str, Quotes],
) -> list[Activity]:
    """Counts of nothing, for what one list has and the next with the same columns lacks. Those are oldest first."""
    day, symbols, entries = listed[0].date, set(by_symbol(listed)), sorted([*saved, *listed], key=attrgetter("date"))
    earlier = {symbol for its_day, its_symbols in like_lists if its_day <= day for symbol in its_symbols}
    next_day, kept = next((each for each in like_lists if each[0] > day), (day, symbols))
    currencies = {each.symbol: each.currency for each in entries}
    return [
        Activity(date=when, kind="holding", symbol=symbol, shares=Decimal(0), currency=currencies[symbol])
        for when, gone in ((day, earlier - symbols), (next_day, symbols.difference(kept)))
        for symbol in sorted(gone.intersection(shares_held(entries, quotes, when)))
    ]
