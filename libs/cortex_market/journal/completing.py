"""Making activities fit to be kept: each with its symbol in Yahoo's form, and with its currency."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity
from cortex_market.listing import known_symbol
from cortex_market.markets import is_index, market_of


def holdable(written: str) -> str:
    if is_index(symbol := known_symbol(written)):
        raise Refusal("invalid", f"{symbol} is an index or a rate, which has no shares.")
    return symbol


def completed(
    given: Sequence[tuple[str, Activity]], of_stocks: Mapping[str, str], in_journal: Collection[str], today: dt.date
) -> list[Activity]:
    """Each is given with what a refusal calls it. `of_stocks` has the currencies of the stocks entered before."""
    currencies, symbols, found = dict(of_stocks), dict[str, str](), []
    for place, activity in given:
        try:
            if activity.date > today + dt.timedelta(days=1):  # it is tomorrow already in Taiwan
                raise Refusal("invalid", f"{activity.date} is in the future. A journal has what has happened.")
            if written := activity.symbol:
                symbol = symbols[written] = symbols.get(written) or holdable(written)
                currencies[symbol] = _currency_of(symbol, activity.currency, currencies.get(symbol))
                activity = activity.model_copy(update={"symbol": symbol, "currency": currencies[symbol]})
        except Refusal as refusal:
            raise Refusal("invalid", f"{place}: {refusal.detail}") from None
        found.append(activity)
    used = {*in_journal, *(each.currency for each in found if each.currency)}
    for at, (place, _) in enumerate(given):
        if not found[at].currency:
            if len(used) != 1:
                raise Refusal("invalid", f"{place}: say in which currency the {found[at].kind} is, such as TWD or USD.")
            found[at] = found[at].model_copy(update={"currency": min(used)})
    return found


def _currency_of(symbol: str, given: str | None, earlier: str | None) -> str:
    market = market_of(symbol)
    own = market.currency if market else earlier or given
    if own is None:
        raise Refusal("invalid", f"{symbol} belongs to no market that Cortex is configured for. Give its currency.")
    if given not in (None, own):
        remedy = f"Give its figures in {own}, and what was paid in {given} as settled_amount and settled_in."
        raise Refusal("invalid", f"{symbol} is priced in {own}. {remedy}")
    return own
