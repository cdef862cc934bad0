"""What a broker must do, and what it reports."""

import datetime as dt
from decimal import Decimal
from typing import Literal, NamedTuple, Protocol

from cortex_contracts.base import Contract
from cortex_contracts.orders import Amount, Objection, OrderTerms
from cortex_ledger import Refused


class Report(Contract):
    """An order as its broker has it. The amounts are totals so far."""

    broker_order_id: str
    status: Literal["working", "filled", "cancelled", "expired", "rejected"]
    filled_qty: Amount = Decimal(0)
    filled_value: Amount = Decimal(0)
    fee: Amount = Decimal(0)
    tax: Amount = Decimal(0)
    reason: str | None = None


class Quote(NamedTuple):
    price: Decimal
    date: dt.date
    """On the market's own calendar."""
    time: dt.datetime | None = None
    """On the market's clock, for a trade of the session that is under way."""


class Objected(Refused):
    """An order breaks a rule. `detail` is a template of the values."""

    def __init__(self, code: str, detail: str, **values: object) -> None:
        written = {name: f"{v.normalize():,f}" if isinstance(v, Decimal) else str(v) for name, v in values.items()}
        self.objection = Objection(code=code, detail=detail.format_map(written), values=written)
        super().__init__(self.objection.detail)


class BrokerUnavailable(Exception):
    """There was no usable reply. If this was a submission, the order may well exist."""


class Broker(Protocol):
    name: str
    deduplicates: bool
    """Whether a submission may be repeated under its key."""
    positions_lag: bool
    """Whether a position may still show shares that a fill has sold."""

    async def quote(self, terms: OrderTerms) -> Quote | None:
        """The broker's own latest price, if it has one. Raise `BrokerUnavailable` if it cannot say just now."""

    async def check(self, owner: str, terms: OrderTerms, quote: Quote) -> None:
        """Raise `Objected` for what the broker is known to refuse."""

    async def positions(self, owner: str) -> dict[str, Decimal]: ...

    async def held(self, owner: str, symbol: str) -> Decimal: ...

    async def cash(self, owner: str) -> dict[str, Decimal]: ...

    async def submit(self, owner: str, key: str, terms: OrderTerms) -> Report:
        """Raise `Refused` only if the order certainly does not exist."""

    async def look_up(self, key: str) -> Report | None: ...

    async def follow(self, broker_order_id: str, key: str, terms: OrderTerms) -> Report:
        """Raise `Refused` if this is not, or no longer, the order with that key and those terms."""

    async def cancel(self, broker_order_id: str) -> None:
        """Only asks: `follow` tells what came of it."""
