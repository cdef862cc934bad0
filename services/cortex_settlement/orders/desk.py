"""What users, operators and the worker ask of orders."""

import datetime as dt
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cortex_brokers.broker import Broker, BrokerUnavailable, Report
from cortex_contracts import queries
from cortex_contracts.base import INSTANCE_OWNER
from cortex_contracts.errors import Refusal
from cortex_contracts.events import ActionConfirmed, ActionProposed
from cortex_contracts.orders import (
    Account,
    AuditStep,
    AuditTrail,
    Objection,
    OrderReceipt,
    Orders,
    OrderTerms,
    Proposal,
    Trading,
)
from cortex_contracts.queries.settlement import Fills
from cortex_ledger import NotAllowed, Refused, cases, intents
from cortex_ledger.intents import Ending
from cortex_ledger.store import Connection, Store
from cortex_settlement.orders import amending, books, records, risk
from cortex_settlement.orders.books import AccountId
from cortex_settlement.orders.clerk import Clerk
from cortex_settlement.orders.paper import Paper
from cortex_settlement.orders.records import Order

log = logging.getLogger("cortex.settlement")

MOST_DOUBTS = 500
CANCELLED = Objection(code="cancelled", detail="It was cancelled before it was sent.")

_FILLS = """
    SELECT request_id, coalesce(closed_at, created_at) AS at, symbol, side, filled_qty AS shares,
           filled_value AS amount, report ->> 'fee' AS fee, report ->> 'tax' AS tax
    FROM orders WHERE (owner, broker) = ($1, $2) AND filled_qty > 0 ORDER BY at DESC LIMIT $3"""
_CANCELLING = """
    UPDATE orders SET is_cancelling = true, look_at = now() + interval '1s'
    WHERE request_id = $1 AND NOT is_cancelling AND closed_at IS NULL RETURNING true"""
_WATCH = "UPDATE orders SET watch_until = now() + interval '1 day' WHERE request_id = $1 AND closed_at IS NULL"
_HALT = "INSERT INTO halts (halted, actor, reason) VALUES ($1, $2, $3)"


@dataclass(frozen=True)
class Desk:
    store: Store
    clerk: Clerk
    owners_broker: str
    expiry: dt.timedelta

    async def propose(self, query: queries.ProposeOrder) -> Proposal:
        account, qty = self._account_of(query.owner), query.qty
        if not await self.store.run(records.find, query.request_id):
            with _as_refusal():
                qty = qty or int(await self.clerk.risk.free_shares(account, query.symbol, self._broker(account)))
            if not qty:
                return Proposal(receipt=None)
            kind = "limit" if query.limit_price else "market"
            terms = OrderTerms(symbol=query.symbol, side=query.side, qty=qty, type=kind, limit_price=query.limit_price)
            expires_at = dt.datetime.now(dt.UTC) + self.expiry
            if confirmed := await self.store.transact(amending.add_in_place, account, query, terms, expires_at):
                return Proposal(receipt=None, confirmed=confirmed.receipt)
        order = await self.clerk.advance(query.request_id)
        if order.receipt.result.status == "proposed":
            async with self.clerk.outbox.change() as change:
                change.emit(ActionProposed.of(query.request_id, query.owner, receipt=order.receipt))
        twin = await self.store.run(records.twin_of, order)
        if withdrawn := await self.store.run(amending.withdrawn_for, order):
            await self.clerk.advance(withdrawn.request_id)  # which announces its end
        return Proposal(receipt=order.receipt, twin=twin and twin.receipt, withdrawn=withdrawn and withdrawn.receipt)

    async def take_confirmation(self, event: ActionConfirmed) -> None:
        """An order's time runs from when its owner sent it, so one that an outage held up does not fire hours later."""

        async def record(connection: Connection) -> bool:
            if event.order:
                account = self._account_of(event.owner)
                await records.add(connection, account, event.request_id, event.order, event.occurred_at + self.expiry)
            order = await records.find(connection, event.request_id)
            if order is None or order.case.owner != event.owner:
                return False
            await records.confirm(connection, order.case.case, event.payload_hash, f"{event.owner} ({event.key_id})")
            return True

        if await self.store.transact(record):
            await self.clerk.advance(event.request_id)
        else:
            log.warning("ignored the confirmation of an order that its sender does not have")

    async def receipt(self, query: queries.GetOrder) -> OrderReceipt:
        return (await self.store.run(records.read, query.request_id, query.owner)).receipt

    async def orders(self, query: queries.GetOrders) -> Orders:
        return Orders(orders=[order.receipt for order in await self.store.run(records.latest, query)])

    async def audit_trail(self, query: queries.GetAuditTrail) -> AuditTrail:
        order = await self.store.run(records.read, query.request_id, query.owner)
        steps = await self.store.run(cases.history, order.case.case)
        return AuditTrail(steps=[AuditStep.model_validate(step, from_attributes=True) for step in steps])

    async def doubts(self, _: queries.GetDoubts) -> Orders:
        ids = await self.store.run(records.doubted_ids)
        return Orders(orders=[(await self.store.run(records.read, each)).receipt for each in ids[:MOST_DOUBTS]])

    async def account(self, query: queries.GetAccount) -> Account:
        broker, trading = self._broker(self._account_of(query.owner)), await self.store.run(risk.trading)
        if isinstance(broker, Paper):
            return await broker.account(query.owner, trading)
        with _as_refusal():
            cash, positions = await broker.cash(query.owner), await broker.positions(query.owner)
        costs = await self.store.run(books.average_costs, self._account_of(query.owner), positions)
        return Account(broker=broker.name, cash=cash, positions=positions, costs=costs, trading=trading)

    async def fills(self, query: queries.GetFills) -> Fills:
        rows = await self.store.fetch(_FILLS, *self._account_of(query.owner), query.most)
        return Fills(fills=[dict(row) for row in reversed(rows)])

    async def cancel(self, query: queries.CancelOrder) -> OrderReceipt:
        async def request(connection: Connection) -> None:
            order = await records.read(connection, query.request_id, query.owner)
            if order.receipt.is_finished or await records.call_off(connection, order, query.by, CANCELLED):
                return
            if await connection.fetchval(_CANCELLING, order.request_id):
                await cases.note(connection, order.case.case, "cancelling", query.by, None)

        await self.store.transact(request)
        return (await self.clerk.advance(query.request_id)).receipt

    async def resolve(self, query: queries.ResolveOrder) -> OrderReceipt:
        """The broker is asked once more first, because evidence outranks an operator's belief."""
        order = await self.clerk.advance(query.request_id, may_resend=False)
        report, named = order.report, query.broker_order_id
        if report and order.is_lost and not named:
            report = report.model_copy(
                update={"status": "cancelled", "reason": f"An operator closed it: {query.reason}"}
            )
        elif not order.case.sends or (report and report.broker_order_id != named):
            raise Refusal("conflict", f"The order is not in doubt: it is {order.receipt.result.status}.")
        elif named and (order.is_lost or not report):
            with _as_refusal():
                report = await self._broker(order.account).follow(named, order.case.key, order.terms)
        try:
            await self.store.transact(_decide, order, report, query)
        except NotAllowed as error:
            raise Refusal("conflict", str(error)) from error
        return (await self.clerk.advance(query.request_id)).receipt

    async def trading(self, _: queries.GetTrading) -> Trading:
        return await self.store.run(risk.trading)

    async def set_trading(self, query: queries.SetTrading) -> Trading:
        await self.store.fetch(_HALT, query.trading.halted, query.by, query.trading.reason)
        log.warning("%s %s trading", query.by, "halted" if query.trading.halted else "resumed")
        return query.trading

    def _account_of(self, owner: str) -> AccountId:
        return AccountId(owner, self.owners_broker if owner == INSTANCE_OWNER else "paper")

    def _broker(self, account: AccountId) -> Broker:
        if account.broker not in self.clerk.brokers:
            raise Refusal("conflict", f"The order is for {account.broker}, which is no longer configured.")
        return self.clerk.brokers[account.broker]


async def _decide(connection: Connection, order: Order, report: Report | None, query: queries.ResolveOrder) -> None:
    """An order that is declared not placed is still looked for during a day, in case it turns up."""
    denial = Ending("rejected", reason=f"An operator found that it was not placed: {query.reason}")
    ending = Ending("succeeded", report.model_dump_json()) if report else denial
    decided = await intents.decide(connection, order.case.case, ending, query.by, query.reason)
    if report:
        await records.take_report(connection, order, report)
    elif decided.outcome == "rejected":
        await connection.execute(_WATCH, order.request_id)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise Refusal("invalid", str(error)) from error
    except BrokerUnavailable as error:
        raise Refusal("unavailable", str(error)) from error
