"""Leading the answer on a stock's price with its latest quote, while its market is open."""

import datetime as dt
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.queries import Ask, GetQuote
from cortex_contracts.queries.quotes import LatestQuote
from cortex_contracts.selects import Period, Request, Select
from cortex_investing.analyst.words import called, say
from cortex_market.listing import name_of
from cortex_market.markets import is_index, market_of
from cortex_text.formats import write_money, write_number


async def with_latest_quote(reply: Reply, request: Request, language: Language, ask: Ask) -> Reply:
    """`result` stays the table of stored bars. The quote is in `details`."""
    if not (isinstance(request, Select) and _asks_for_the_price_now(request)):
        return reply
    try:
        quote = (await ask(GetQuote(symbol=request.symbols[0]))).quote
    except Refusal:
        return reply
    if quote is None:
        return reply
    details = {"quote": f"{quote.price}", "quoted_at": quote.time.isoformat(), "quote_delay": str(quote.delay_seconds)}
    text = f"{_sentence(quote, language)}\n\n{reply.text}"
    problem = None if reply.problem == "no_data" else reply.problem
    return replace(reply, text=text, problem=problem, details={**reply.details, **details})


def _asks_for_the_price_now(select: Select) -> bool:
    if len(select.symbols) != 1 or "close" not in select.show or select.known_by or select.bars != "day":
        return False
    market, period = market_of(select.symbols[0]), select.period
    is_latest = not (period.first or period.last) and period.sessions in (None, 1)
    is_today = market and period == Period(first=market.today(dt.datetime.now(dt.UTC)), kind="day")
    return bool(is_latest or is_today) and not (select.by or select.days_where or select.stocks_where)


def _sentence(quote: LatestQuote, language: Language) -> str:
    minutes = quote.delay_seconds // 60
    unit, count = ("minutes", minutes) if minutes > 1 else ("seconds", quote.delay_seconds)
    level = write_number(quote.price, language, 2)
    return say(
        language,
        "preface.latest_quote",
        stock=called(quote.symbol, name_of(quote.symbol), language),
        price=level if is_index(quote.symbol) else write_money(round(quote.price, 4), quote.currency, language),
        time=f"{quote.time:%H:%M:%S}",
        source=quote.source,
        delay=say(language, f"preface.{unit}", count=str(count)),
    )
