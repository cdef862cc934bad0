"""An order in words. Code writes them, and every figure is a field of the receipt."""

import datetime as dt
import math
import re
from decimal import Decimal

from cortex_contracts.base import Language
from cortex_contracts.orders import SHORT_ID, OrderReceipt, OrderResult, Proposal
from cortex_investing.analyst.words import called
from cortex_investing.figures import write_shares
from cortex_market.listing import name_of
from cortex_market.markets import market_of
from cortex_text.formats import in_marks_of, write_money
from cortex_text.wording import Wording

_wording = Wording(__package__)
say = _wording.say


def stock_called(symbol: str, language: Language) -> str:
    return called(symbol, name_of(symbol), language)


def describe_proposal(proposal: Proposal, language: Language) -> str:
    receipt, twin, withdrawn = proposal.receipt, proposal.twin, proposal.withdrawn
    assert receipt
    paragraphs = [describe(receipt, language)]
    if withdrawn:
        key = "order.withdrew" if receipt.outcome == "rejected" else "order.replaces"
        paragraphs.append(say(language, key, id=withdrawn.request_id[:SHORT_ID]))
    if twin and not receipt.is_finished:
        key = "order.twin" if twin.order == receipt.order else "order.twin_proposed"
        status = say(language, f"order_status.{twin.result.status}")
        paragraphs.append(say(language, key, id=twin.request_id[:SHORT_ID], status=status))
    return "\n\n".join(paragraphs)


def describe_too_late(confirmed: OrderReceipt, language: Language) -> str:
    remedy = "order.too_late_ended" if confirmed.is_finished else "order.too_late_open"
    return "\n\n".join((say(language, "order.too_late"), describe(confirmed, language), say(language, remedy)))


def describe(receipt: OrderReceipt, language: Language, to_cancel: bool = False) -> str:
    terms, result, cost, market = receipt.order, receipt.result, receipt.estimate, market_of(receipt.order.symbol)
    lot, short_id = market.lot if market else 1, receipt.request_id[:SHORT_ID]

    def money(amount: Decimal) -> str:
        return write_money(amount, market.currency if market else "", language)

    price = say(language, f"order.{terms.type}", price=money(terms.limit_price or Decimal(0)))
    shares, stock = write_shares(Decimal(terms.qty), lot, language), stock_called(terms.symbol, language)
    lines = [
        say(
            language,
            "order.headline",
            status=say(language, f"order_status.{result.status}"),
            terms=say(language, f"order.{terms.side}", shares=shares, stock=stock, price=price),
            broker=say(language, f"order_broker.{receipt.broker}"),
            id=short_id,
        )
    ]
    if result.average_price:
        filled = write_shares(result.filled_qty, lot, language)
        lines.append(say(language, "order.filled", shares=filled, price=money(result.average_price)))
    elif cost and not receipt.is_finished:
        amounts = {name: money(getattr(cost, name)) for name in ("total", "amount", "fee", "quote")}
        key = "order.charges_buy_back" if cost.tax < 0 else f"order.charges_{terms.side}"
        charges = say(language, key, **amounts, tax=money(abs(cost.tax))) if cost.fee or cost.tax else ""
        when = f"{cost.quoted_at:%Y-%m-%d %H:%M}" if cost.quoted_at else str(cost.quoted_on)
        lines.append(say(language, f"order.cost_{terms.side}", **amounts, charges=charges, date=when))
    lines += filter(None, [_reason(result, language)])
    if to_cancel and not receipt.is_finished:
        lines.append(say(language, "order.cancel", id=short_id))
    elif result.status == "proposed" and receipt.expires_at:
        minutes = max(math.ceil((receipt.expires_at - dt.datetime.now(dt.UTC)) / dt.timedelta(minutes=1)), 1)
        lines.append(say(language, "order.confirm", id=short_id, minutes=str(minutes)))
    elif not receipt.is_finished:
        lines.append(say(language, "order.in_doubt" if result.status == "in_doubt" else "order.follow", id=short_id))
    return "\n".join(lines)


def _reason(result: OrderResult, language: Language) -> str | None:
    """What a broker says stays in its own words."""
    objection = result.objection
    if not objection or f"objection.{objection.code}" not in _wording(language):
        return result.reason
    values = {
        name: in_marks_of(value, language) if re.fullmatch(r"[\d,.]+", value) else value
        for name, value in objection.values.items()
    }
    return say(language, f"objection.{objection.code}", **values)
