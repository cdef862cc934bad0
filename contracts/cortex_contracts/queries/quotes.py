"""The query for a price during a session."""

import datetime as dt

from cortex_contracts.base import Contract
from cortex_contracts.queries.base import Query


class LatestQuote(Contract):
    symbol: str
    price: float
    currency: str
    time: dt.datetime
    """Of the trade, on the market's clock."""
    delay_seconds: int = 0
    """How old it was when it was given."""
    source: str


class QuoteReply(Contract):
    quote: LatestQuote | None
    """None when the market is shut, Cortex is offline, or the source is slow."""


class GetQuote(Query[QuoteReply]):
    """The latest trade of today's session. It is never stored."""

    subject, reply, served_by, timeout = "market.quote", QuoteReply, "indicator-pipeline", 3

    symbol: str
