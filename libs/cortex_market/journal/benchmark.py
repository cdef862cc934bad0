"""The same money on the same days, put into one other security."""

import numpy as np

from cortex_market.journal.quotes import NO_QUOTES, Quotes
from cortex_market.journal.rates import Rates, carried, times
from cortex_market.journal.returns import NOTHING, Daily
from cortex_market.markets import market_of
from cortex_market.prices import Values


def same_money_in(symbol: str, own: Daily, rates: Rates) -> tuple[Daily, Values] | None:
    """With what one became in it by each day. None unless its prices and rates cover the period without a break."""
    quotes, market = rates.quotes.get(symbol, NO_QUOTES), market_of(symbol)
    calendar = rates.calendar[-len(own.value) :]
    if market is None or any(calendar[0] < jump.toordinal() <= calendar[-1] for jump in quotes.jumps):
        return None
    level = carried(quotes.days, _with_dividends(quotes), calendar) * rates.of(market.currency)[-len(calendar) :]
    flows = np.concatenate([own.value[:1], own.flows])
    begun = int((np.abs(flows) > NOTHING).argmax())
    level[:begun] = level[begun]  # it is bought at the close of the day on which the first money came
    value = times(np.cumsum(times(flows, 1 / level)), level)
    if np.isnan(value).any() or np.isnan(level).any():
        return None
    return Daily(value, own.put_in, own.taken_out, own.is_invested), level / level[0]


def _with_dividends(quotes: Quotes) -> Values:
    """What one share became, with each dividend and refund put back in at its day's close."""
    count = len(quotes.days)
    ratios, cash = np.ones(count + 1), np.zeros(count + 1)
    for action in quotes.share_changes:
        bar = quotes.days.searchsorted(action.date.toordinal())
        ratios[bar] *= action.ratio
        cash[bar] += action.cash
    for day, paid in quotes.dividends:
        cash[quotes.days.searchsorted(day.toordinal())] += paid
    return quotes.closes * np.cumprod(ratios[:count] + cash[:count] / quotes.closes)
