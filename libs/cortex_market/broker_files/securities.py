"""Which security a row is about, in which currency, and how many shares."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from cortex_market.broker_files.cells import number_in
from cortex_market.broker_files.headers import PRICES
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import ZERO, Figure, Record
from cortex_market.broker_files.symbols import by_code, is_listed, symbols_meant
from cortex_market.broker_files.vocabulary import currency_named, is_one_of, mentions, words
from cortex_market.company.filers import cik_of
from cortex_market.listing import listing, listing_revision
from cortex_market.markets import market_of
from cortex_market.price_files.refusals import invalid

_OPTION = re.compile(
    r"\d{6} ?[CP]\d|\d/\d\d?/\d{2,4} .*\b(C|P|CALL|PUT)\b|\d\d[A-Z]{3}\d\d [\d.]+ [CP]\b", re.IGNORECASE
)
_OPTION_IN_WORDS = re.compile(r"\d.* (call|put)\b|^(call|put) .*\d|\b(call|put) \$?\d", re.IGNORECASE)
_MONEY_FUND = re.compile(r"[A-Z]{3}XX\**")
"""The tickers of US money market funds end in XX."""


class Stock(NamedTuple):
    symbol: str
    currency: str

    @property
    def lot(self) -> int:
        market = market_of(self.symbol)
        return market.lot if market else 1


def is_cash(record: Record) -> bool:
    """CASH is a company's ticker too, and a fund's name may have the word. Those have a price other than 1."""
    written = record.word("symbol", "name", "description")
    if _MONEY_FUND.fullmatch(written) or written.startswith("$$"):
        return True
    price, symbol = record.number("close", *PRICES), record.word("symbol")
    if price not in (None, 1):
        return False
    if mentions(written, "cash") or (len(written) == 3 and currency_named(written)):
        return True
    if price is None:
        is_numbered = len(symbol) == 9 and symbol[:3].isdigit()  # a CUSIP, for lack of a ticker
        is_described = is_numbered and any(mentions(word, "cash") for word in record.said("name", "description"))
        return is_described or (mentions(record.word("asset"), "cash") and not is_listed(symbol) and not cik_of(symbol))
    is_described = any(mentions(word, "cash") for word in record.said("name", "description", "asset", "action"))
    return not symbol or (is_described and not is_listed(symbol) and not cik_of(symbol))


def currency_pair(written: str) -> tuple[str, str] | None:
    pair = re.fullmatch(r"([A-Z]{3})[./]?([A-Z]{3})", written)
    return (pair[1], pair[2]) if pair and currency_named(pair[1]) and currency_named(pair[2]) else None


def check_holdable(record: Record, questions: Questions) -> None:
    """Returns only for a row that is not of options, bonds and their like."""
    actions = record.said("action") if record.word("symbol", "name", "isin", "description") else []
    types = record.said("asset", "market") + [word for word in actions if len(word) <= 14]
    funds = any(re.search("(?i)etf|fund|基金", word) for word in types)
    # `Stocks / Options` is a group that has both, so the row itself must show which it is.
    types = [word for word in types if not any(is_one_of(part, "of_stocks") for part in re.split("[/,&、]", word))]
    asset = next(
        (name for name in words("actions")["assets"] for word in types if mentions(word, "assets", name)), None
    )
    is_option = _OPTION.search(record.word("symbol")) or (record.number("multiplier") or 1) != 1
    if is_option or any(_OPTION_IN_WORDS.search(text[:120]) for text in record.said("symbol", "name", "description")):
        asset = "options"
    if re.fullmatch(r"(BTC|ETH|SOL|XRP|ADA|DOGE|LTC|USDT|USDC)[-/.]?(USDT?|EUR|BRL)", record.word("symbol")):
        asset = "currencies"
    if asset and not (funds and asset == "bonds"):
        detail = f"Row {record.line} is of {asset}, which a journal cannot hold. Skip all such rows?"
        questions.ask(asset, "action", asset, ("skip",), detail, [record.text])


def stock_of(record: Record, questions: Questions, written: str = "") -> Stock | None:
    """None for a row that names none. `written` is for a name that the row has in no column."""
    code, name = record.word("symbol") or written, record.word("name")
    subject = code or name or record.word("isin")
    if not subject:
        return None
    prices = [figure.currency for figure in record.stated(*PRICES, "told_price", "close")]
    stated = [each for each in prices if each] if all(prices) else []
    stated = stated or list(filter(None, [currency_named(record.word("currency")), _currency_of_market(record)]))[-1:]
    named = name or record.word("description")
    found = symbols_meant(
        code, named if code else name, record.word("isin"), stated[0] if stated else None, listing_revision()
    )
    fitting = [symbol for symbol in found if not stated or _currency_of(symbol) in (None, *stated)]
    symbol = fitting[0] if len(fitting) == 1 else _ask_symbol(record, subject, found, fitting, stated, questions)
    currency = _currency_of(symbol) or next(iter(stated), None) or ask_currency(symbol, record, questions)
    if stated and currency not in stated:
        raise invalid(f"Row {record.line} is in {stated[0]}, but {symbol} trades in {currency}. Give its own prices.")
    return Stock(symbol, currency)


def ask_currency(subject: str, record: Record, questions: Questions) -> str:
    detail = f"No column gives the currency of {subject}, as in row {record.line}. Which is it?"
    answer = questions.ask(f"currency:{subject}", "currency", subject, ("TWD", "USD", "BRL"), detail, [record.text])
    if not re.fullmatch("[A-Za-z]{3}", answer):
        raise invalid(f"{answer[:40]!r} is not a currency. Write it like TWD.")
    return answer.upper()


def _ask_symbol(
    record: Record, subject: str, found: Iterable[str], fitting: list[str], stated: list[str], questions: Questions
) -> str:
    if fitting:
        choices = " or ".join(f"{symbol} ({listing()[symbol].name})" for symbol in fitting)
        cause = f"may be {choices}"
    elif list(found):
        cause = f"is in {stated[0]} here, so it may be of another exchange, with a suffix such as .L or .DE"
    else:
        cause = "is not a symbol or a name that Cortex knows"
    key = "symbol:" + re.sub(r"[^\w.]+", "-", subject[:60])
    detail = f"Row {record.line}: {subject[:60]!r} {cause}. Which symbol is it?"
    answer = questions.ask(key, "symbol", subject, (*fitting, "skip"), detail, [record.text])
    symbols = by_code(answer.upper(), None, is_sure=True)
    if not symbols:
        raise invalid(f"{answer[:40]!r} is not a symbol. Write it like 2330, NVDA or PETR4.SA.")
    return symbols[0]


def _currency_of(symbol: str) -> str | None:
    market = market_of(symbol)
    return market.currency if market else {"SA": "BRL", "HK": "HKD"}.get(symbol.rpartition(".")[2])


def _currency_of_market(record: Record) -> str | None:
    markets = record.said("market")
    return next(
        (code for word in markets for code in words("actions")["markets"] if is_one_of(word, "markets", code)), None
    )


def size_of(record: Record, meanings: Iterable[str]) -> Figure | None:
    """The row's size, with the unit that its cell or its header gives. Lots and odd shares may stand side by side."""
    figures = []
    for figure in record.stated(*meanings):
        if figure.unit and figure.column.unit and figure.unit != figure.column.unit:
            cell = record.cells[figure.column.at]
            raise invalid(
                f"Row {record.line}: {cell!r} is not in {figure.column.unit}, as its column says. Use one unit."
            )
        beside = number_in("1" + record.word("unit"))
        figures.append(figure._replace(unit=figure.unit or figure.column.unit or (beside.unit if beside else None)))
    lots = next((figure for figure in figures if figure.column.meaning == "lots"), None)
    shares = next((figure for figure in figures if figure.column.meaning == "shares"), None)
    if not (lots and shares):
        return next(iter(figures), None)
    if abs(shares.value) < 1000 and lots.value % 1 == 0:
        return shares._replace(value=lots.value * 1000 + shares.value)
    if abs(abs(shares.value) - abs(lots.value) * 1000) >= 1000:
        raise invalid(f"Row {record.line}: {lots.value} lots are not {shares.value} shares. Correct one of them.")
    return shares


def unit_by_custom(sized: list[tuple[Record, Figure]], questions: Questions) -> str:
    """Of sizes in Taiwan that neither a header nor an amount settles."""
    shown, has_small_fee = set(), False
    for record, size in sized:
        product, fee = abs(size.value * (record.number(*PRICES) or ZERO)), abs(record.number("fee") or ZERO)
        # A commission is at most 0.1425%, once it is above the least one.
        if product and fee > 20 and fee <= product * Decimal("1.5"):
            shown.add("shares" if fee <= product / 500 else "lots" if fee > product / 10 else "neither")
        elif product and 0 < fee <= min(product / 10, Decimal(20)):
            has_small_fee = True
        # Nobody counts a thousand lots, and the trackers that write 2330.TW know no lots.
        if abs(size.value) >= 1000 or record.word("symbol").upper().endswith((".TW", ".TWO")):
            shown.add("shares")
    if shown == {"shares"} or (shown == {"lots"} and not has_small_fee):
        return shown.pop()
    column = sized[0][1].column
    detail = f"Does {column.header!r} count shares, or lots of 1,000?"
    samples = (record.cells[size.column.at] for record, size in sized)
    return questions.ask("unit", "unit", column.header, ("shares", "lots"), detail, samples)
