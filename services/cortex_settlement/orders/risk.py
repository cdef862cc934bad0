"""The risk checks. They run on a proposal to warn, and again after the confirmation to decide."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from cortex_brokers.broker import Broker, BrokerUnavailable, Objected, Quote
from cortex_contracts.orders import Estimate, OrderTerms, Trading
from cortex_contracts.queries import Ask
from cortex_ledger import cases, gate
from cortex_ledger.store import Connection, Store
from cortex_market.markets import Market
from cortex_settlement.orders import books, records
from cortex_settlement.orders.books import AccountId
from cortex_settlement.orders.market_rules import check_market_rules
from cortex_settlement.orders.pricing import (
    estimate,
    last_trading_day,
    latest_after,
    market_for,
    paper_trades_beside,
    stored_close,
)
from cortex_settlement.orders.records import Order

_TRADING = "SELECT halted, reason FROM halts ORDER BY position DESC LIMIT 1"
_BOUGHT_SINCE = """
    SELECT coalesce(sum(CASE WHEN closed_at IS NULL THEN exposure ELSE filled_value END), 0) FROM orders
    WHERE (owner, broker, currency) = ($1, $2, $3) AND side = 'buy' AND approved_at IS NOT NULL
    AND (closed_at IS NULL OR closed_at >= $4)"""
_DEALINGS = """
    SELECT coalesce(sum(filled_qty) FILTER (WHERE side = 'buy'), 0) AS bought,
           coalesce(sum(filled_qty) FILTER (WHERE side = 'sell'), 0) AS sold,
           coalesce(sum(CASE WHEN closed_at IS NULL THEN qty ELSE filled_qty END) FILTER (WHERE side = 'sell'), 0)
               AS sold_or_selling,
           min(held_otherwise) FILTER (WHERE coalesce(closed_at, now()) > now() - interval '1 min') AS held_otherwise
    FROM orders WHERE (owner, broker, symbol) = ($1, $2, $3) AND approved_at IS NOT NULL"""
_APPROVE = """
    UPDATE orders SET approved_at = now(), estimate = $2, currency = $3, exposure = $4, held_otherwise = $5
    WHERE request_id = $1"""


@dataclass(frozen=True)
class Holding:
    """What could be sold, counted from the account's first order, so that later sales need only be subtracted."""

    held_or_sold: Decimal
    held_otherwise: Decimal
    """The most shares that can have come from outside Cortex, since the open sales may have been filled unseen."""


@dataclass(frozen=True)
class Risk:
    store: Store
    ask: Ask
    order_limit: Mapping[str, Decimal]
    daily_limit: Mapping[str, Decimal]

    async def review(self, order: Order, broker: Broker) -> None:
        """Raise `Objected`, or else keep the estimate and, if the owner has confirmed, tell the gate."""
        terms, market = order.terms, market_for(order.terms.symbol)
        await self.store.run(require_trading)
        reference = await self._fresh_quote(terms, market, broker)
        quote = await latest_after(self.ask, terms.symbol, reference)
        is_paper = order.account.broker == "paper"
        earlier = await self.store.run(paper_trades_beside, order.case.owner, terms, quote) if is_paper else []
        cost = estimate(terms, quote, earlier)
        if not order.row["estimate"]:
            await self.store.run(records.keep_estimate, order, cost)
        check_market_rules(terms, reference)  # the daily limit is counted from the last close
        _refuse_far_limit(terms, quote)
        exposure = max(cost.amount, terms.qty * quote.price * (terms.side == "sell"))
        if exposure > (limit := _limit(self.order_limit, cost.currency, "CORTEX_ORDER_LIMIT")):
            detail = "It is worth {currency} {value}, over the limit of {limit} for one order (CORTEX_ORDER_LIMIT)."
            raise Objected("order_limit", detail, currency=cost.currency, value=exposure, limit=limit)
        await broker.check(order.case.owner, terms, quote)
        holding = await self._holding(order.account, terms.symbol, broker) if terms.side == "sell" else None
        await self.store.transact(self._approve, order, market, cost, exposure, holding)

    async def free_shares(self, account: AccountId, symbol: str, broker: Broker) -> Decimal:
        return await self.store.run(_free_shares, account, symbol, await self._holding(account, symbol, broker))

    async def _fresh_quote(self, terms: OrderTerms, market: Market, broker: Broker) -> Quote:
        try:
            quote, outage = await broker.quote(terms), None
        except BrokerUnavailable as error:
            quote, outage = None, error
        if quote is None or quote.date < await last_trading_day(self.ask, market, None):
            quotes = filter(None, (quote, await stored_close(self.ask, terms.symbol)))
            quote = max(quotes, key=lambda quote: quote.date, default=None)
        if quote is None or quote.price <= 0:
            if outage:  # the order waits for the broker's price, where an objection would end it
                raise outage
            detail = "There is no price for {symbol}. Check the symbol, or run `cortex sync {symbol}`."
            raise Objected("no_quote", detail, symbol=terms.symbol)
        # Asked last: fetching the prices may have taught the pipeline that the market was closed.
        if quote.date < (due := await last_trading_day(self.ask, market, quote.date)):
            if outage:
                raise outage
            detail = (
                "The quote is stale: it is of {date}, and the market last traded on {due}. Sync or import {symbol}."
            )
            raise Objected("stale_quote", detail, symbol=terms.symbol, date=quote.date, due=due)
        return quote

    async def _holding(self, account: AccountId, symbol: str, broker: Broker) -> Holding:
        """Our own fills are read before the broker's position, so one in between counts twice and never not at all."""
        [known] = await self.store.fetch(_DEALINGS, *account, symbol)
        held = await broker.held(account.owner, symbol)
        held_or_sold = held + known["sold"]
        if broker.positions_lag and known["held_otherwise"] is not None:
            held_or_sold = min(held_or_sold, known["held_otherwise"] + known["bought"])
        return Holding(held_or_sold, held + known["sold_or_selling"] - known["bought"])

    async def _approve(
        self,
        connection: Connection,
        order: Order,
        market: Market,
        cost: Estimate,
        exposure: Decimal,
        holding: Holding | None,
    ) -> None:
        """One account's orders pass here one at a time, so no two can share the last of a limit or a position."""
        terms, account = order.terms, order.account
        await books.lock(connection, account)
        if (await cases.read(connection, order.case.case, lock=True))["state"] not in ("OPEN", "RESOLVED"):
            return
        if holding and terms.qty > (free := await _free_shares(connection, account, terms.symbol, holding)):
            detail = "That would be a short sale: you have {free} shares of {symbol} to sell, counting open sales."
            raise Objected("short", detail, symbol=terms.symbol, free=free)
        if terms.side == "buy":
            midnight = dt.datetime.combine(market.today(dt.datetime.now(dt.UTC)), dt.time(), market.timezone)
            total = exposure + await connection.fetchval(_BOUGHT_SINCE, *account, cost.currency, midnight)
            if total > (limit := _limit(self.daily_limit, cost.currency, "CORTEX_DAILY_LIMIT")):
                detail = (
                    "Today's purchases would be {currency} {value}, over the limit of {limit} (CORTEX_DAILY_LIMIT)."
                )
                raise Objected("daily_limit", detail, currency=cost.currency, value=total, limit=limit)
        if order.row["confirmed_by"]:
            approval = (cost.model_dump_json(), cost.currency, exposure, holding and holding.held_otherwise)
            await connection.execute(_APPROVE, order.request_id, *approval)
            await gate.signal(connection, order.case.case, records.RISK, terms.payload_hash)


async def trading(connection: Connection) -> Trading:
    return Trading(**await connection.fetchrow(_TRADING) or {"halted": False})


async def require_trading(connection: Connection) -> None:
    if (state := await trading(connection)).halted:
        detail = "Trading was halted ({reason}). Give the order anew after `cortex orders resume`."
        raise Objected("halted", detail, reason=state.reason)


def _limit(limits: Mapping[str, Decimal], currency: str, setting: str) -> Decimal:
    if currency not in limits:
        detail = "No limit is set for {currency}. Add an amount in {currency} to {setting}."
        raise Objected("no_limit", detail, currency=currency, setting=setting)
    return limits[currency]


def _refuse_far_limit(terms: OrderTerms, quote: Quote) -> None:
    """Such a limit protects nothing, and is most likely a slip."""
    sign = 1 if terms.side == "buy" else -1
    if terms.limit_price and sign * (terms.limit_price - quote.price) > quote.price / 5:
        detail = "The limit of {limit} is more than 20% beyond the latest price, {price}. It may be a slip."
        raise Objected("far_limit", detail, limit=terms.limit_price, price=quote.price)


async def _free_shares(connection: Connection, account: AccountId, symbol: str, holding: Holding) -> Decimal:
    sold_or_selling: Decimal = (await connection.fetchrow(_DEALINGS, *account, symbol))["sold_or_selling"]
    return max(holding.held_or_sold - sold_or_selling, Decimal(0))
