"""The account at the broker, as a journal."""

import asyncio
import datetime as dt
from decimal import Decimal

from cortex_contracts import queries
from cortex_contracts.journal import Activity
from cortex_contracts.queries import Ask
from cortex_indicator_pipeline.journal.store import Journal
from cortex_market.markets import market_of


async def account_journal(ask: Ask, owner: str) -> Journal:
    """Cortex's own fills, and then the broker's count of today, which also has what was bought elsewhere."""
    account, filled = await asyncio.gather(ask(queries.GetAccount(owner=owner)), ask(queries.GetFills(owner=owner)))
    name = account.broker.partition("-")[0]  # Alpaca is "alpaca-paper" or "alpaca-live"
    now, trades, counts = dt.datetime.now(dt.UTC), [], []
    for fill in filled.fills:
        if market := market_of(fill.symbol):
            figures = {"shares": fill.shares, "amount": fill.amount, "fee": fill.fee, "tax": fill.tax}
            trades.append(
                Activity(
                    date=market.today(fill.at),
                    kind=fill.side,
                    symbol=fill.symbol,
                    price=round(fill.amount / fill.shares, 4),
                    currency=market.currency,
                    reference=fill.request_id,
                    **{field: round(value, 9) for field, value in figures.items()},
                )
            )
    for symbol in dict.fromkeys([*(fill.symbol for fill in filled.fills), *account.positions]):
        if market := market_of(symbol):
            held = {"shares": account.positions.get(symbol, Decimal(0)), "price": account.costs.get(symbol)}
            counts.append(
                Activity(date=market.today(now), kind="holding", symbol=symbol, currency=market.currency, **held)
            )
    return Journal(name, {}, sorted([*trades, *counts], key=lambda each: each.date))
