"""What a row of a history did, by its words and its signs."""

import re
from dataclasses import dataclass
from decimal import Decimal

from cortex_market.broker_files.headers import COSTS, PRICES, SIZES, TOTALS
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import Record
from cortex_market.broker_files.securities import is_cash
from cortex_market.broker_files.vocabulary import (
    action_in,
    action_of_title,
    actions_in,
    is_one_of,
    mentions,
    phrases,
    spaced,
)

WAYS = {"buy": 1, "cover": 1, "sell": -1, "short": -1}
_CHOICES = (
    "buy", "sell", "short", "cover", "dividend", "reinvest", "stock_dividend", "split", "tax", "fee", "interest",
    "deposit", "withdrawal", "transfer_in", "transfer_out", "skip",
)  # fmt: skip
_PAYMENTS = ("dividend", "interest", "fee", "tax", "deposit", "withdrawal")
_PRECEDENCE = (
    "reverse_split", "split", "capital_reduction", "stock_dividend", "reinvest", "opening", "transfer_in",
    "transfer_out", "short", "cover", "buy", "sell", "tax", "fee", "dividend", "charged_interest", "interest", "sweep",
    "internal", "deposit", "withdrawal", "delivery", "transfer", "trade",
)  # fmt: skip
"""Where two columns name different things, as in Dividend and Reinvest."""


@dataclass(frozen=True)
class Signs:
    """How a table uses the minus sign."""

    of_shares: bool
    of_cash: bool
    """For money that leaves the account."""
    of_sales: bool
    """For money that leaves the stock, as a sale's does."""
    of_exchanges: bool
    """For the currency that is given for another, where each has a row."""


def cash_of(record: Record) -> Decimal | None:
    cash = record.number(*TOTALS)
    return -abs(cash) if cash and is_one_of(record.word("direction"), "outward") else cash


def signs_of(records: list[Record], title: str) -> Signs:
    of_shares = any((record.number(*SIZES) or 0) < 0 for record in records)

    def kind(record: Record) -> str | None:
        worded, shares = record.side or worded_kind(record, title), record.number(*SIZES)
        return ("buy" if shares > 0 else "sell") if of_shares and shares and worded in (None, "trade") else worded

    amounts = [(kind(record), cash) for record in records if (cash := cash_of(record))]
    bought = [cash for kind, cash in amounts if kind == "buy"]
    of_sales = not any(cash < 0 for cash in bought) and any(cash < 0 for kind, cash in amounts if kind == "sell")
    of_cash = 2 * sum(cash < 0 for cash in bought) >= len(bought) if bought else any(cash < 0 for _, cash in amounts)
    of_exchanges = any((cash_of(record) or 0) < 0 for record in records if _is_exchange(record))
    return Signs(of_shares, of_cash and not of_sales, of_sales, of_exchanges)


def _is_exchange(record: Record) -> bool:
    is_of_money = not record.number(*SIZES) and (not record.word("symbol", "name") or is_cash(record))
    return is_of_money and any(mentions(text, "of_currencies") for text in record.said("action"))


def _actions(record: Record) -> list[str]:
    """Without the company's name, which may be Best Buy."""
    names = [name for name in record.said("name", "description") if len(name) > 5]
    texts = record.said("action")
    for name in names:
        texts = [
            text.replace(name, " ") if len(text) > len(name) and action_in(text.replace(name, " ")) else text
            for text in texts
        ]
    return texts


def worded_kind(record: Record, title: str) -> str | None:
    """None if the words are unknown, or there are none."""
    texts = _actions(record)
    if any(mentions(text, "unsure") for text in texts):
        return None
    kinds = {action_in(text) for text in texts} - {None}
    if {"buy", "sell"} <= {kind for text in texts for kind in actions_in(text if len(text) < 25 else "")} | kinds:
        return None
    if "short" in kinds and "buy" in kinds:
        return "cover"
    kind = next((each for each in _PRECEDENCE if each in kinds), None)
    if kind not in (None, "trade", "transfer") or not (kind or all(is_one_of(text, "neutral") for text in texts)):
        return kind
    titled = None if texts else action_of_title(title)
    if titled and titled != "trade" and not record.number(*SIZES):
        return titled
    for text in record.said("description"):
        text = text.replace(record.word("name"), " ") if record.word("name") else text
        if mentions(text, "unsure"):
            return None
        told = action_in(text)
        if told and not (kind and record.number(*SIZES) and told not in WAYS):
            return told
    return kind or titled


def kind_of(record: Record, title: str, signs: Signs, questions: Questions) -> str:
    """One of a journal's kinds, or `reinvest`, `reverse_split`, `charged_interest`, `sweep` or `internal`."""
    texts, worded = _actions(record), worded_kind(record, title)
    is_wordless = all(is_one_of(text, "neutral") for text in texts)
    is_wordless = is_wordless and not any(mentions(text, "unsure") for text in record.said("description"))
    if record.side and (is_wordless or worded in (*WAYS, "trade", "transfer", "deposit", "withdrawal")):
        worded = worded if WAYS.get(worded or "") == WAYS[record.side] else record.side
    elif not worded and is_wordless and not record.number(*SIZES) and record.number("income"):
        worded = "dividend"
    elif not worded and is_wordless and record.number(*SIZES):
        worded = "trade"
    elif not worded and is_wordless:
        worded = _remarked(record, _PAYMENTS)
    elif not worded and signs.of_exchanges and _is_exchange(record):
        worded = "deposit"  # or, by its sign, a withdrawal
    if worded in ("buy", "trade") and not record.stated(*PRICES, *TOTALS, *COSTS, "told_price"):
        worded = _remarked(record, ("stock_dividend", "split", "reverse_split")) or worded
    elif worded == "trade" and is_wordless and _remarked(record, ("dividend",)) and not signs.of_shares:
        worded = None
    kind = _by_signs(record, worded, signs, action_of_title(title) == "transfer") if worded else None
    if not worded and not any(mentions(text, "unsure") for text in record.said("action", "description")):
        kind = _by_flows(record, signs)
    if kind is None:
        subject = " ".join(texts if not is_wordless else record.said("description") or texts)
        column = "its action" if texts else "its description"
        # The same words with other signs may be the opposite, and a row without words is like no other.
        wording = re.sub(r"[\d ]+", "-", spaced(subject)).strip("-")[:40]
        is_minus = (record.number(*SIZES) or 0) < 0 or (cash_of(record) or 0) < 0
        key = f"action:{wording}{':minus' * is_minus}" if wording else record.key
        detail = f"Row {record.line}: {column}, {subject[:80]!r}, does not settle what happened. What was it?"
        kind = questions.ask(key, "action", subject, _CHOICES, detail, [record.text])
    return _with_effect(record, kind) if kind in ("buy", "sell") else kind


def _remarked(record: Record, kinds: tuple[str, ...]) -> str | None:
    """A sheet with no column of actions has `dividend` in a remark, or where the shares would be."""
    names = record.said("symbol", "name")
    found = {action_in(cell) for cell in record.cells if cell not in names} & set(kinds)
    return found.pop() if len(found) == 1 else None


def _by_signs(record: Record, kind: str, signs: Signs, is_of_transfers: bool) -> str | None:
    shares, cash = record.number(*SIZES), cash_of(record)
    text = " ".join(record.said("action", "description"))
    is_of_shares = shares and record.word("symbol", "name", "isin") and not is_cash(record)
    if shares and is_of_shares and kind in ("deposit", "withdrawal", "transfer", "delivery"):
        way = {"deposit": 1, "withdrawal": -1}.get(kind) or _way_of_shares(record, shares, signs)
        names = ("buy", "sell") if kind == "delivery" else ("transfer_in", "transfer_out")
        return names[way < 0 or shares < 0] if way else None
    if kind == "trade":
        if shares and (signs.of_shares or (cash and cash < 0 and signs.of_cash and _is_cash_flow(record))):
            return "buy" if shares > 0 else "sell"
        return "sell" if shares and cash and signs.of_cash and _is_cash_flow(record) else None
    if kind in ("transfer", "deposit") and cash and cash < 0 and not signs.of_sales:
        return "withdrawal"
    if kind in ("transfer", "delivery"):
        return "deposit" if cash and (signs.of_cash or is_of_transfers) else None
    if kind in ("transfer_in", "transfer_out", "opening") and not shares and not record.word("symbol", "name"):
        return "withdrawal" if kind == "transfer_out" else "deposit"
    if kind in ("dividend", "interest") and cash and cash < 0 and not signs.of_sales:
        if shares and phrases("phrases", "reinvest").search(spaced(text)):
            return "reinvest"
        return "tax" if mentions(text, "phrases", "tax") else "fee" if mentions(text, "phrases", "fee") else kind
    return kind


def _by_flows(record: Record, signs: Signs) -> str | None:
    """Whatever it is called, shares that go one way for their price in money that goes the other are a trade."""
    shares, cash, price = record.number(*SIZES), cash_of(record), record.number(*PRICES)
    if not (signs.of_cash and shares and cash and price and record.word("symbol", "name")):
        return None
    if shares == 1 or price < 1:  # a charge, written as one item or as a few cents for each share held
        return None
    return ("buy" if shares > 0 else "sell") if abs(cash / shares / price + 1) < Decimal("0.02") else None


def _is_cash_flow(record: Record) -> bool:
    return bool(record.stated("net") or record.stated("balance") or record.word("direction"))


def _way_of_shares(record: Record, shares: Decimal, signs: Signs) -> int | None:
    for word in record.said("direction", "action"):
        if is_one_of(word, "inward") or is_one_of(word, "outward"):
            return 1 if is_one_of(word, "inward") else -1
    return (1 if shares > 0 else -1) if signs.of_shares else None


def check_status(record: Record, expected: str, questions: Questions) -> None:
    """`expected` is `executed` for an order, and `still_held` for a lot or a position."""
    status = record.word("status")
    if expected == "still_held":
        status = next((note for note in record.said("note") if mentions(note, "sold_already")), status)
    if status and (not mentions(status, expected) or mentions(status, "in_part")):
        question = "Was it executed in full?" if expected == "executed" else "Is it still held?"
        detail = f"Row {record.line} has the status {status[:40]!r}. {question}"
        key = "status:" + spaced(status).replace(" ", "-")[:40]
        questions.ask(key, "action", status, ("keep", "skip"), detail, [record.text])


def _with_effect(record: Record, kind: str) -> str:
    """A sale that opens a position is a short sale, and a purchase that closes one covers it."""
    effects = [part for word in record.said("effect") for part in word.split(";")]
    opens, closes = (any(is_one_of(part, name) for part in effects) for name in ("opens", "closes"))
    is_on_loan = any(is_one_of(word, "on_loan") for word in record.said("action", "asset"))
    if kind == "sell":
        return "short" if is_on_loan or (opens and not closes) else kind
    return "cover" if is_on_loan or (closes and not opens) else kind
