"""Queries about usage and orders."""

import datetime as dt
from decimal import Decimal
from typing import ClassVar

from cortex_contracts.base import Contract
from cortex_contracts.orders import Account, AuditTrail, OrderReceipt, Orders, Price, Proposal, Shares, Side, Trading
from cortex_contracts.queries.base import Query


class UsageTotals(Contract):
    requests: int
    model_calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: Decimal
    unpriced_requests: int
    """Requests left out of `cost_usd` because their model's price is unknown."""


class GetUsage(Query[UsageTotals]):
    """What the ledger holds for one owner."""

    subject, reply, served_by = "settlement.usage", UsageTotals, "settlement"

    owner: str
    since: dt.datetime | None = None


class ProposeOrder(Query[Proposal]):
    """Price and check an order, and hold it for its owner's confirmation. A request proposes one order at most."""

    subject, reply, served_by, timeout = "settlement.orders.propose", Proposal, "settlement", 90

    owner: str
    request_id: str
    conversation_id: str | None
    symbol: str
    side: Side
    qty: Shares | None
    """Null sells all that is held."""
    limit_price: Price | None
    origin: str | None = None
    """The request that began the order. An unconfirmed proposal of the same origin is withdrawn."""
    asked_at: dt.datetime | None = None
    """Of two amendments, the one that was asked for last stands, whichever arrives first."""


class GetOrder(Query[OrderReceipt]):
    """An order's receipt."""

    subject, reply, served_by = "settlement.orders.get", OrderReceipt, "settlement"

    owner: str
    request_id: str


class GetOrders(Query[Orders]):
    """An owner's latest hundred orders, newest first."""

    subject, reply, served_by = "settlement.orders.list", Orders, "settlement"
    page: ClassVar[int] = 100

    owner: str
    before: dt.datetime | None = None
    conversation_id: str | None = None
    origin: str | None = None
    """Only the order that this request began, with its amendments."""
    id_prefix: str = ""
    unfinished: bool = False
    """Only those whose end has not been announced."""


class GetDoubts(Query[Orders]):
    """Every owner's orders that need an operator, oldest first, five hundred at most."""

    subject, reply, served_by = "settlement.orders.doubts", Orders, "settlement"


class GetAuditTrail(Query[AuditTrail]):
    """All that has happened to an order."""

    subject, reply, served_by = "settlement.orders.history", AuditTrail, "settlement"

    owner: str
    request_id: str


class GetAccount(Query[Account]):
    """An owner's cash and positions, as the broker has them."""

    subject, reply, served_by, timeout = "settlement.account", Account, "settlement", 60

    owner: str


class Fill(Contract):
    """All that one order bought or sold."""

    request_id: str
    at: dt.datetime
    symbol: str
    side: Side
    shares: Decimal
    amount: Decimal
    fee: Decimal
    tax: Decimal


class Fills(Contract):
    fills: tuple[Fill, ...]
    """Oldest first."""


class GetFills(Query[Fills]):
    """An owner's latest orders that were filled in whole or part, at the broker that they have now."""

    subject, reply, served_by = "settlement.orders.fills", Fills, "settlement"
    most: ClassVar[int] = 3000

    owner: str


class CancelOrder(Query[OrderReceipt]):
    """Call an order off, or ask its broker to."""

    subject, reply, served_by, timeout = "settlement.control.cancel", OrderReceipt, "settlement", 60

    owner: str
    request_id: str
    by: str


class ResolveOrder(Query[OrderReceipt]):
    """An operator's decision on a doubt: the broker has the order under this id, or without one it has none."""

    subject, reply, served_by, timeout = "settlement.control.resolve", OrderReceipt, "settlement", 60

    request_id: str
    broker_order_id: str | None
    by: str
    reason: str


class GetTrading(Query[Trading]):
    """The kill switch as it stands. No broker is asked."""

    subject, reply, served_by = "settlement.trading", Trading, "settlement"


class SetTrading(Query[Trading]):
    """Throw or release the kill switch."""

    subject, reply, served_by = "settlement.control.trading", Trading, "settlement"

    trading: Trading
    by: str
