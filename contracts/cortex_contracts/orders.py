"""Orders and their receipts. Amounts are exact decimals, which JSON carries as strings."""

import datetime as dt
import hashlib
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from cortex_contracts.base import Contract

SHORT_ID = 8
"""The command line takes this much of an id for the whole."""

Side = Literal["buy", "sell"]
Status = Literal["proposed", "confirmed", "in_doubt", "working", "filled", "cancelled", "expired", "rejected"]


def plain(amount: Decimal) -> Decimal:
    """Without trailing zeros or an exponent, so that equal amounts are written alike."""
    return Decimal(f"{amount.normalize():f}")


Amount = Annotated[Decimal, AfterValidator(plain)]
Shares = Annotated[int, Field(gt=0, le=10**9)]
Price = Annotated[Decimal, Field(gt=0, lt=10**9, decimal_places=4), AfterValidator(plain)]


class OrderTerms(Contract):
    """A day order."""

    symbol: str
    side: Side
    qty: Shares
    """In shares, in Taiwan too."""
    type: Literal["market", "limit"] = "market"
    limit_price: Price | None = None

    @property
    def payload_hash(self) -> str:
        terms = f"{self.side} {self.qty} {self.symbol} {self.type} {self.limit_price}"
        return hashlib.sha256(terms.encode()).hexdigest()


class Objection(Contract):
    """Why an order may not be placed."""

    code: str
    detail: str
    values: dict[str, str] = Field(default_factory=dict)
    """The figures in `detail`, for saying it in another language."""


class Estimate(Contract):
    currency: str
    quote: Amount
    quoted_on: dt.date
    quoted_at: dt.datetime | None = None
    """On the market's clock, if the quote is a trade of the session that was under way."""
    amount: Amount
    """The quantity times the limit price, or else the quote."""
    fee: Amount
    tax: Amount
    total: Amount
    """What a purchase costs, or a sale brings in."""


class OrderResult(Contract):
    status: Status
    """`cancelled` and `expired` orders may have been filled in part."""
    filled_qty: Amount = Decimal(0)
    average_price: Amount | None = None
    fee: Amount = Decimal(0)
    tax: Amount = Decimal(0)
    broker_order_id: str | None = None
    reason: str | None = None
    """Why it was not filled, is in doubt, or is waiting."""
    objection: Objection | None = None


class OrderReceipt(Contract):
    request_id: str
    state: Literal["OPEN", "RESOLVED", "IN_RECONCILIATION", "FINAL", "SETTLED", "VOID"]
    outcome: Literal["pending", "succeeded", "rejected", "in_doubt"]
    """It has succeeded once it has ended with any shares filled."""
    result: OrderResult
    order: OrderTerms
    payload_hash: str
    owner: str
    created_at: dt.datetime
    expires_at: dt.datetime | None = None
    """It is never sent later than this."""
    broker: str | None = None
    client_order_id: str | None = None
    """What Cortex calls the order at the broker."""
    estimate: Estimate | None = None

    @property
    def is_finished(self) -> bool:
        return self.outcome in ("succeeded", "rejected")


class Orders(Contract):
    orders: tuple[OrderReceipt, ...]


class Proposal(Contract):
    receipt: OrderReceipt | None
    """Null for a sale of everything when nothing is held, and for an amendment that came too late."""
    twin: OrderReceipt | None = None
    """An earlier order of the last hour with the same terms, or one for the same stock that is still proposed."""
    withdrawn: OrderReceipt | None = None
    """The proposal that this one replaces."""
    confirmed: OrderReceipt | None = None
    """The order that could not be amended, because it had been confirmed."""


class AuditStep(Contract):
    at: dt.datetime
    event: str
    actor: str | None
    detail: str | None


class AuditTrail(Contract):
    steps: tuple[AuditStep, ...]


class Trading(Contract):
    """The kill switch."""

    halted: bool
    reason: str = ""


class PostedAction(Contract):
    """What a corporate action gave a paper account, or took from it."""

    symbol: str
    date: dt.date
    kind: Literal["split", "stock_dividend", "capital_reduction", "cash_dividend", "sale_reversed"]
    """`sale_reversed` takes back the sale of shares that an action gave before it was corrected."""
    shares: Amount
    currency: str
    cash: Amount


class Account(Contract):
    broker: str
    cash: dict[str, Amount]
    """By currency."""
    positions: dict[str, Amount]
    """Shares, by symbol."""
    costs: dict[str, Amount] = Field(default_factory=dict)
    """The average price paid, for the positions that came wholly from Cortex's orders."""
    corporate_actions: tuple[PostedAction, ...] = ()
    """A paper account's latest 200, newest first."""
    trading: Trading
