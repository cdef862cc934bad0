"""The built-in broker. It trades on stored daily prices, and acts once for each key."""

import datetime as dt
from collections.abc import Mapping
from decimal import Decimal

from asyncpg import Record

from cortex_brokers.broker import Objected, Quote, Report
from cortex_contracts.errors import Refusal
from cortex_contracts.orders import Account, Estimate, OrderTerms, Trading
from cortex_contracts.prices import History
from cortex_contracts.queries import Ask, GetHistory
from cortex_contracts.queries.corporate_actions import GetActionRecords
from cortex_ledger import Refused
from cortex_ledger.store import Connection, Store
from cortex_settlement.orders import books, corporate_actions
from cortex_settlement.orders.books import AccountId
from cortex_settlement.orders.entitlements import action_since_quote
from cortex_settlement.orders.pricing import (
    estimate,
    latest_after,
    market_for,
    paper_trades_beside,
    price_of,
    rests,
    stored_bars,
    stored_close,
)

RECENT_BARS = 260
_ORDER = "SELECT * FROM paper_orders WHERE key = $1"
_PLACE = "INSERT INTO paper_orders VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)"
_END = "UPDATE paper_orders SET reserved = 0, report = $2, filled_on = $3 WHERE key = $1"
_RESERVED = "SELECT coalesce(sum(reserved), 0) FROM paper_orders WHERE owner = $1 AND currency = $2 AND reserved > 0"


class Paper:
    name = "paper"
    deduplicates = True
    positions_lag = False

    def __init__(self, store: Store, ask: Ask, opening_cash: Mapping[str, Decimal]) -> None:
        self._store, self._ask, self._opening_cash = store, ask, opening_cash

    async def quote(self, terms: OrderTerms) -> Quote | None:
        return None

    async def check(self, owner: str, terms: OrderTerms, quote: Quote) -> None:
        earlier = await self._store.run(paper_trades_beside, owner, terms, quote)
        await self._store.run(self._require_cash, owner, terms, estimate(terms, quote, earlier))

    async def positions(self, owner: str) -> dict[str, Decimal]:
        held = await self._store.run(books.balances, AccountId(owner, self.name), "shares")
        return {symbol: shares for symbol, shares in held.items() if shares}

    async def held(self, owner: str, symbol: str) -> Decimal:
        await corporate_actions.catch_up(self._store, self._ask, owner, symbol)
        return (await self.positions(owner)).get(symbol, Decimal(0))

    async def account(self, owner: str, trading: Trading) -> Account:
        try:
            holdings = await corporate_actions.catch_up(self._store, self._ask, owner)
        except Refusal:  # the books can be read while the pipeline is down
            holdings = await self._store.run(corporate_actions.holdings_as_posted, owner)
        positions = await self.positions(owner)
        return Account(
            broker=self.name,
            cash=await self.cash(owner),
            positions=positions,
            costs={
                symbol: round(holding.paid / holding.shares, 4)
                for symbol, holding in holdings.items()
                if holding.shares == positions.get(symbol)
            },
            corporate_actions=await self._store.run(corporate_actions.posted_actions, owner),
            trading=trading,
        )

    async def cash(self, owner: str) -> dict[str, Decimal]:
        return await self._store.run(self._cash, owner)

    async def submit(self, owner: str, key: str, terms: OrderTerms) -> Report:
        """It fills at the latest price, unless its limit is beyond that. Then it waits for the next bar."""
        if known := await self.look_up(key):
            return known
        close = await stored_close(self._ask, terms.symbol)
        if close is None:
            raise Refusal("unavailable", f"The prices of {terms.symbol} have gone.")
        quote = await latest_after(self._ask, terms.symbol, close)
        if terms.side == "sell":  # after the quote, so that the shares are not in older terms than their price
            await corporate_actions.catch_up(self._store, self._ask, owner, terms.symbol)
        return await self._store.transact(self._place, owner, key, terms, quote, close)

    async def look_up(self, key: str) -> Report | None:
        rows = await self._store.fetch(_ORDER, key)
        return Report.model_validate_json(rows[0]["report"]) if rows else None

    async def follow(self, broker_order_id: str, key: str, terms: OrderTerms) -> Report:
        rows = await self._store.fetch(_ORDER, broker_order_id)
        if not rows or broker_order_id != key:
            raise Refused("The paper broker has no such order.")
        report = Report.model_validate_json(rows[0]["report"])
        if report.status == "working" and (ending := await self._ending_of(rows[0], terms)):
            return await self._store.transact(self._end, key, ending)
        return report

    async def cancel(self, broker_order_id: str) -> None:
        ending = Report(broker_order_id=broker_order_id, status="cancelled", reason="It was cancelled on request.")
        await self._store.transact(self._end, broker_order_id, ending)

    async def _ending_of(self, order: Record, terms: OrderTerms) -> Report | Quote | None:
        """What has become of a resting order, if its day has come: the price at which it fills, or why it does not."""
        key, quoted_on = order["key"], order["quoted_on"]
        recent = await stored_bars(self._ask, terms.symbol, RECENT_BARS)
        known = await self._ask(GetActionRecords(days={terms.symbol: (quoted_on,)}))
        if not (recent and (record := known.records.get(terms.symbol))):
            return None
        if action := action_since_quote(quoted_on, order["quote"], record):
            reason = f"The {action.kind.replace('_', ' ')} of {action.date} changed the price. Give the order anew."
            return Report(broker_order_id=key, status="cancelled", reason=reason)
        day = next((day for day in recent.dates if day > quoted_on), None)
        if day is None:
            return None
        if recent.dates[0] > quoted_on:
            reason = f"The stored prices do not continue from {quoted_on}, so no fill can be told."
            return Report(broker_order_id=key, status="expired", reason=reason)
        bar = (await self._ask(GetHistory(symbol=terms.symbol, as_of=day, bars=1, indicator_bars=0))).result
        if isinstance(bar, History) and (price := _price_reached(terms, bar, order["placed_at"])):
            return Quote(price, day)
        return Report(broker_order_id=key, status="expired", reason="Its day ended without a fill.")

    async def _cash(self, connection: Connection, owner: str) -> dict[str, Decimal]:
        return {**self._opening_cash, **await books.balances(connection, AccountId(owner, self.name), "cash")}

    async def _require_cash(self, connection: Connection, owner: str, terms: OrderTerms, cost: Estimate) -> None:
        cash = (await self._cash(connection, owner)).get(cost.currency, 0)
        free = cash - await connection.fetchval(_RESERVED, owner, cost.currency)
        if terms.side == "buy" and cost.total > free:
            detail = "It costs {currency} {total}, and the paper account has {currency} {free} free."
            raise Objected("cash", detail, currency=cost.currency, total=cost.total, free=free)

    async def _require_shares(self, connection: Connection, owner: str, terms: OrderTerms) -> None:
        """A corporate action may have taken some since the risk checks."""
        held = (await books.balances(connection, AccountId(owner, self.name), "shares")).get(terms.symbol, Decimal(0))
        if terms.side == "sell" and terms.qty > held:
            raise Objected("short", "The paper account has {free} shares of {symbol}.", free=held, symbol=terms.symbol)

    async def _place(
        self, connection: Connection, owner: str, key: str, terms: OrderTerms, quote: Quote, close: Quote
    ) -> Report:
        account, waits = AccountId(owner, self.name), rests(terms, quote)
        await books.lock(connection, account)
        if row := await connection.fetchrow(_ORDER, key):
            return Report.model_validate_json(row["report"])
        earlier = await paper_trades_beside(connection, owner, terms, quote)
        cost = estimate(terms, quote, earlier, None if waits else quote.price)
        report, reserved = _filled(key, terms, cost), Decimal(0)
        if waits:
            report, reserved = Report(broker_order_id=key, status="working"), cost.total * (terms.side == "buy")
        try:
            await self._require_cash(connection, owner, terms, cost)
            await self._require_shares(connection, owner, terms)
        except Objected as error:  # kept like any other reply, so that a repeat under this key gets the same
            report, reserved = Report(broker_order_id=key, status="rejected", reason=str(error)), Decimal(0)
        await books.open_with(connection, account, cost.currency, self._opening_cash.get(cost.currency, Decimal(0)))
        since = close if waits else quote  # one that rests is held against the bar after this
        stored = (terms.model_dump_json(), cost.currency, since.date, reserved, report.model_dump_json())
        await connection.execute(_PLACE, key, owner, *stored, since.price, waits)
        await books.post_fills(connection, account, key, terms, cost.currency, report)
        return report

    async def _end(self, connection: Connection, key: str, ending: Report | Quote) -> Report:
        account = AccountId((await connection.fetchrow(_ORDER, key))["owner"], self.name)
        await books.lock(connection, account)
        row = await connection.fetchrow(_ORDER, key)
        if (report := Report.model_validate_json(row["report"])).status != "working":
            return report
        terms, filled_on = OrderTerms.model_validate_json(row["terms"]), None
        if isinstance(ending, Quote):
            earlier = await paper_trades_beside(connection, account.owner, terms, ending)
            filled_on, ending = ending.date, _filled(key, terms, estimate(terms, ending, earlier, ending.price))
        await connection.execute(_END, key, ending.model_dump_json(), filled_on)
        await books.post_fills(connection, account, key, terms, row["currency"], ending)
        return ending


def _price_reached(terms: OrderTerms, bar: History, placed_at: dt.datetime) -> Decimal | None:
    """Its limit, or the open where that is better.

    Of the session in which an order was given, only the close is known to have come after it.
    """
    assert terms.limit_price
    market, sign = market_for(terms.symbol), 1 if terms.side == "buy" else -1
    if placed_at > dt.datetime.combine(bar.dates[-1], market.opens or dt.time(), market.timezone):
        return terms.limit_price if sign * (terms.limit_price - price_of(bar, "close", -1)) >= 0 else None
    opened = price_of(bar, "open", -1)
    if terms.side == "buy":
        return min(opened, terms.limit_price) if price_of(bar, "low", -1) <= terms.limit_price else None
    return max(opened, terms.limit_price) if price_of(bar, "high", -1) >= terms.limit_price else None


def _filled(key: str, terms: OrderTerms, cost: Estimate) -> Report:
    return Report(
        broker_order_id=key, status="filled", filled_qty=terms.qty, filled_value=cost.amount, fee=cost.fee, tax=cost.tax
    )
