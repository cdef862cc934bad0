"""Quotes from the stored prices, and what an order would cost."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from decimal import Decimal

from cortex_brokers.broker import Objected, Quote
from cortex_contracts.errors import Refusal
from cortex_contracts.orders import Estimate, OrderTerms
from cortex_contracts.prices import History
from cortex_contracts.queries import Ask, GetHistory, GetLastTradingDay, GetQuote
from cortex_ledger.store import Connection
from cortex_market.costs import Trade, exact_price, tax_of_day
from cortex_market.listing import traded_kind
from cortex_market.markets import Market, TradingRules, is_index, market_of

_PAPER_TRADES = """
    SELECT terms ->> 'side' = 'sell', CAST(terms ->> 'qty' AS bigint), CAST(report ->> 'filled_value' AS numeric)
    FROM paper_orders WHERE owner = $1 AND terms ->> 'symbol' = $2 AND report ->> 'status' = 'filled'
    AND CASE WHEN rested THEN filled_on ELSE quoted_on END = $3 ORDER BY placed_at, key"""


def market_for(symbol: str) -> Market:
    market = market_of(symbol)
    if market is None or is_index(symbol):
        raise Objected("not_tradable", "{symbol} is no stock or fund of a market that Cortex knows.", symbol=symbol)
    return market


def rules_now(market: Market) -> TradingRules:
    return market.rules_on(market.today(dt.datetime.now(dt.UTC)))


async def last_trading_day(ask: Ask, market: Market, quoted_on: dt.date | None) -> dt.date:
    """The latest that has finished. The pipeline knows the closures; while it is away, the bundled calendar serves."""
    try:
        return (await ask(GetLastTradingDay(market=market.code, quoted_on=quoted_on))).date
    except Refusal:
        return await asyncio.to_thread(_by_bundled_calendar, market)


def _by_bundled_calendar(market: Market) -> dt.date:
    from cortex_market import calendars  # with numpy, which a question does not need

    return calendars.last_trading_day(market, dt.datetime.now(dt.UTC))


async def stored_bars(ask: Ask, symbol: str, count: int) -> History | None:
    history = (await ask(GetHistory(symbol=symbol, as_of=None, bars=count, indicator_bars=0))).result
    return history if isinstance(history, History) else None


def price_of(history: History, column: str, bar: int) -> Decimal:
    return exact_price(history.bars[column][bar] or history.bars["close"][bar] or 0)


async def stored_close(ask: Ask, symbol: str) -> Quote | None:
    history = await stored_bars(ask, symbol, 1)
    return Quote(price_of(history, "close", -1), history.dates[-1]) if history else None


async def latest_after(ask: Ask, symbol: str, quote: Quote) -> Quote:
    """The latest trade of a later session, if one is under way and its source answers. Otherwise the same quote."""
    try:
        latest = (await ask(GetQuote(symbol=symbol))).quote
    except Refusal:
        return quote
    if latest is None or latest.time.date() <= quote.date:
        return quote
    return Quote(exact_price(latest.price), latest.time.date(), latest.time)


def rests(terms: OrderTerms, quote: Quote) -> bool:
    """Whether its limit is beyond the price, so that it cannot fill at once."""
    sign = 1 if terms.side == "buy" else -1
    return terms.limit_price is not None and sign * (terms.limit_price - quote.price) < 0


async def paper_trades_beside(connection: Connection, owner: str, terms: OrderTerms, quote: Quote) -> list[Trade]:
    """Those in the same stock that were filled on this price's day. An order that rests will fill on another."""
    if rests(terms, quote):
        return []
    return [Trade(*row) for row in await connection.fetch(_PAPER_TRADES, owner, terms.symbol, quote.date)]


def estimate(terms: OrderTerms, quote: Quote, earlier: Sequence[Trade], price: Decimal | None = None) -> Estimate:
    """Its tax is what it adds to that of the day's `earlier` trades. Buying back what was sold gets some back."""
    market = market_for(terms.symbol)
    rules, amount = rules_now(market), terms.qty * (price or terms.limit_price or quote.price)
    fee = rules.fee_on(amount, is_odd_lot=terms.qty < market.lot)
    trades, kind = [*earlier, Trade(terms.side == "sell", terms.qty, amount)], traded_kind(terms.symbol)
    tax = tax_of_day(trades, rules, kind, market.lot) - tax_of_day(earlier, rules, kind, market.lot)
    return Estimate(
        currency=market.currency,
        quote=quote.price,
        quoted_on=quote.date,
        quoted_at=quote.time,
        amount=amount,
        fee=fee,
        tax=tax,
        total=amount + fee + tax if terms.side == "buy" else amount - fee - tax,
    )
