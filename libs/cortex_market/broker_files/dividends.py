"""Dividends that have no amount in a column of amounts."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from cortex_market.broker_files.amounts import Money, is_withholding
from cortex_market.broker_files.cells import exact, number_in
from cortex_market.broker_files.drafts import Draft
from cortex_market.broker_files.headers import PRICES, SIZES, TOTALS
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import Record
from cortex_market.broker_files.vocabulary import LONGEST_TEXT, mentions

_SUM = re.compile(r"(?:US|R|NT)?\$ ?\d[\d.,]*(?<=\d)|(?<![\d.,])\d[\d.,]* ?(?:美元|元|USD|TWD)")
_CENT = Decimal("0.01")
_LEAST_YIELD, _MOST_YIELD = Decimal("0.00005"), Decimal("0.15")
"""Of one payment."""


class Unsized(NamedTuple):
    """A dividend with one figure, where a price would be, and no shares."""

    draft: Draft
    held: Decimal
    worth: Decimal
    """Of what is held, at its latest trade's price."""


def amount_told(record: Record, currency: str) -> Decimal | None:
    """The only sum of money in a remark, unless that is for one share."""
    text = " ".join(record.said("note", "description"))[:LONGEST_TEXT]
    sums = _SUM.findall(text)
    number = number_in(sums[0]) if len(sums) == 1 else None
    if not number or number.currency not in (None, currency) or mentions(text, "for_one_share") or "/" in text:
        return None
    if number.is_ambiguous:
        return number.by_mark["point"] if currency == "TWD" else None
    return next(iter(number.by_mark.values()))


def correct_by_held(draft: Draft, held: Decimal) -> None:
    """A tracker may have the amount where the shares would be. Then it is what is held times the price."""
    size, price, money = draft.record.number(*SIZES), draft.record.number(*PRICES), draft.money
    if size and price and size != held and not draft.record.stated(*TOTALS) and abs(held * price - size) <= _CENT:
        money.amount = size
        if not money.tax and is_withholding(money.fee, size):
            money.fee, money.tax = money.tax, money.fee


def purchase_with(draft: Draft, held: Decimal, worth: Decimal, questions: Questions) -> Draft | None:
    """A dividend with shares at about the stock's own price may have bought them."""
    record = draft.record
    size, price = record.number(*SIZES), record.number(*PRICES)
    if not (size and price and held > 0 and worth) or size in (1, held) or price < worth / held / 2:
        return None
    detail = f"Row {record.line} is a dividend with {size} shares at {price}. Did it buy them?"
    if questions.ask(record.key, "action", "dividend", ("reinvest", "dividend"), detail, [record.text]) == "dividend":
        return None
    return replace(draft, kind="buy", shares=abs(size), money=Money(abs(size * price), abs(price)))


def settle_unsized(dividends: list[Unsized], questions: Questions) -> None:
    """Sets their amounts. A figure is for one share or for them all, and mostly only one gives a possible yield."""
    shown = {readings[0] for each in dividends if len(readings := _readings(each)) == 1}
    for each in dividends:
        record, money, readings = each.draft.record, each.draft.money, _readings(each)
        if len(readings) > 1 and len(shown) == 1:
            readings = list(shown)
        if len(readings) != 1:
            detail = f"Row {record.line}: is the dividend of {money.price} for each share held, or for them all?"
            symbol = each.draft.symbol or ""
            readings = [questions.ask("dividends", "numbers", symbol, ("each", "all"), detail, [record.text])]
        money.amount = exact((money.price or 0) * (each.held if readings == ["each"] else Decimal(1)), 2)
        money.price = None


def _readings(dividend: Unsized) -> list[str]:
    draft, held, worth = dividend
    if draft.record.stated("dividend_price") or held == 1:
        return ["each"]
    if not worth:
        return ["each", "all"]
    amounts = {"each": (draft.money.price or 0) * held, "all": draft.money.price or 0}
    return [name for name, amount in amounts.items() if _LEAST_YIELD <= amount / worth <= _MOST_YIELD] or [*amounts]
