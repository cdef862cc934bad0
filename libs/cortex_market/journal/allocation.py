"""How positions are spread, and the trades that would restore their target weights."""

import datetime as dt
import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from cortex_contracts.statements import HeldPosition, Rebalancing, Slice
from cortex_market.journal.quotes import NO_QUOTES
from cortex_market.journal.rates import Rates
from cortex_market.listing import kind_of, listing
from cortex_market.markets import market_of


def industry_of(position: HeldPosition) -> str:
    if kind_of(position.symbol) == "etf":
        return "ETF"
    security = listing().get(position.symbol)
    return security.industry if security else ""


def slices(positions: Sequence[HeldPosition], name_of: Callable[[HeldPosition], str]) -> list[Slice]:
    """None, unless every position has a weight."""
    sums = defaultdict[str, tuple[float, float]](lambda: (0, 0))
    for position in positions:
        if position.weight is None or position.converted is None:
            return []
        value, weight = sums[name_of(position)]
        sums[name_of(position)] = value + position.converted, weight + position.weight
    found = (Slice(name=name, value=round(value, 2), weight=round(weight, 6)) for name, (value, weight) in sums.items())
    return sorted(found, key=lambda each: -each.value)


def rebalancing(
    positions: Sequence[HeldPosition], targets: Mapping[str, float], rates: Rates, day: dt.date
) -> list[Rebalancing]:
    """Sales first. None, unless every holding and target has a price and a rate."""
    if not targets or any(each.weight is None for each in positions):
        return []
    held, total, trades = {each.symbol: each for each in positions}, sum(each.converted or 0 for each in positions), []
    for symbol in dict.fromkeys([*held, *targets]):
        position, target = held.get(symbol), targets.get(symbol, 0)
        close, currency = (position.close or 0, position.currency) if position else _quote(symbol, rates, day)
        shares = position.shares if position else 0
        wanted = total * target / 100 / rates.convert(close, currency, day)
        if math.isnan(wanted):
            return []
        change = math.trunc(round(wanted - shares, 6)) if target else -shares
        weight = (position.weight or 0) if position else 0
        figures = {"weight": weight, "target": target, "shares": change, "amount": round(change * close, 2)}
        trades.append(Rebalancing(symbol=symbol, currency=currency, **figures))
    return sorted(trades, key=lambda each: each.target - each.weight)


def _quote(symbol: str, rates: Rates, day: dt.date) -> tuple[float, str]:
    quotes, market = rates.quotes.get(symbol, NO_QUOTES), market_of(symbol)
    bar = quotes.bar_on(day)
    return (math.nan, rates.into) if bar is None or market is None else (float(quotes.closes[bar]), market.currency)
