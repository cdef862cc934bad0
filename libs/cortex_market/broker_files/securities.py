"""Which security a row is about, in which currency, and how many shares."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from cortex_market.broker_files.cells import number_in
from cortex_market.broker_files.headers import PRICES
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import ZERO, Figure, Record
from cortex_market.broker_files.vocabulary import currency_named, is_one_of, key_of, mentions, phrases, spaced, words
from cortex_market.company.filers import cik_of
from cortex_market.listing import TAIWAN_CODE, kind_of_code, listing, listing_revision, to_symbol
from cortex_market.markets import is_index, market_of
from cortex_market.price_files.refusals import invalid

_BRAZILIAN = re.compile(r"([A-Z][A-Z0-9]{3}(?:[3-8]|11|3[1-59]))F?(\.SA)?")
_ISIN = re.compile(r"[A-Z]{2}[A-Z0-9]{9}\d")
_OPTION = re.compile(
    r"\d{6} ?[CP]\d|\d/\d\d?/\d{2,4} .*\b(C|P|CALL|PUT)\b|\d\d[A-Z]{3}\d\d [\d.]+ [CP]\b", re.IGNORECASE
)
_OPTION_IN_WORDS = re.compile(r"\d.* (call|put)\b|^(call|put) .*\d|\b(call|put) \$?\d", re.IGNORECASE)
_BESIDE_A_NAME = (
    r"[(\[](?:\w+: ?)?([A-Z0-9.]+)[)\]]",
    rf"^({TAIWAN_CODE})(?![0-9A-Za-z.年]|[-/]\d)",
    r"^([A-Z][A-Z0-9.]{0,6})(?= - | ?\(| ?[^\x00-\x7f]| [A-Z][a-z])",
    r"[^\x00-\x7f](?:\w*[ /-])?(\d{4,6}[A-Z]?)$",
    r"[^\x00-\x7f] ([A-Z]{2,5})$",
)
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
    types = record.said("asset", "market") + [word for word in record.said("action") if len(word) <= 14]
    funds = any(re.search("(?i)etf|fund|基金", word) for word in types)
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
    found = _symbols(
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
    symbols = _by_code(answer.upper(), None, is_sure=True)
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


@lru_cache(maxsize=2**12)
def _symbols(code: str, name: str, isin: str, currency: str | None, revision: int) -> tuple[str, ...]:
    """What the row may be about."""
    for text in filter(None, (code, name)):
        is_code = text == code
        if (named := _by_name(text)) and not (is_code and text in listing()):
            return (named,)
        for part, is_whole in _codes_in(text):
            found = _by_code(part, currency, is_sure=is_code and is_whole)
            if text.isalpha() and found and found[0] not in listing() and _looks_like_a_name(text):
                return ()  # Ford is no FORD
            if found and found[0].endswith(".TW") and part.isdigit() and found[0] not in listing():
                found = (
                    found if len(part) < 6 and not (name.isascii() and name) else ()
                )  # of Tokyo or Shenzhen, perhaps
            by_name = _by_name(name) or _by_name(text.replace(part, "", 1))
            if by_name in found:
                return (by_name,)
            if found and by_name and part[0].isdigit() and by_name[0].isdigit() and set(found) <= listing().keys():
                return (*found, by_name)
            if found:
                return found
        if is_code and not _ISIN.fullmatch(text) and not re.fullmatch(r"\d{3}\w{5}\d", text):
            return ()
    taiwanese = re.fullmatch(r"TW000(\d{4})00\d", isin or code)
    return _by_code(taiwanese[1], currency, is_sure=False) if taiwanese else ()


def _looks_like_a_name(text: str) -> bool:
    if text.istitle() and len(text) > 1:
        return True
    return not cik_of(text.upper()) and any(
        each.name.upper().startswith(text.upper() + " ") for each in listing().values()
    )


def _codes_in(text: str) -> list[tuple[str, bool]]:
    """The parts that may be a code, each with whether nothing else is beside it but an exchange."""
    text = text.removeprefix("$").rstrip("*").removesuffix(".0")
    parts = [part for part in re.split(r"[:._/ ]+", text) if part]
    if len(parts) == 2 and parts[0].upper() == "HK":
        return [(f"{parts[1]}.HK", True)]
    own = [part for part in parts if not is_one_of(part, "exchanges")] or parts[-1:]
    whole = re.sub(r"^([A-Z]{1,5})[ /]([ABC])$", r"\1.\2", text.upper())
    bare = [(".".join(own).upper(), True)] if len(own) < len(parts) and len(own) <= 2 else []
    is_first = whole.endswith((".TW", ".TWO")) or not bare
    wholes = [(whole, True), *bare] if is_first else bare
    return wholes + [(code, False) for place in _BESIDE_A_NAME for code in re.findall(place, text)]


def _by_code(code: str, currency: str | None, is_sure: bool) -> tuple[str, ...]:
    """Unless it `is_sure` to be a code, it must be a known one."""
    if brazilian := _BRAZILIAN.fullmatch(code):
        return (brazilian[1] + ".SA",)
    if (in_hong_kong := re.fullmatch(r"(\d{1,5})(\.HK)?", code)) and (in_hong_kong[2] or currency == "HKD"):
        return (f"{int(in_hong_kong[1]):04}.HK",)
    if code[:1].isdecimal() and re.fullmatch(r"\d+[A-Z]?\d?", code):
        # A spreadsheet makes 50 of 0050, and of the fund 006208 the code of a company.
        forms = (to_symbol(zeros + code) for zeros in ("", "00"))
        known = tuple(symbol for symbol in forms if symbol and symbol in listing())
        return known or ((f"{code}.TW",) if is_sure and kind_of_code(code) else ())
    symbol = to_symbol(code)
    if not symbol or is_index(symbol):
        return ()
    return (symbol,) if is_sure or symbol in listing() or cik_of(symbol) else ()


def _company_key(name: str) -> str:
    return key_of(phrases("company_words").sub("", spaced(name)))


@lru_cache(maxsize=1)
def _names(revision: int) -> dict[str, str | None]:
    names: dict[str, str | None] = {}
    for symbol, security in listing().items():
        if not is_index(symbol):
            key = _company_key(security.name)
            names[key] = None if key in names else symbol
    return names


def _by_name(name: str) -> str | None:
    names, key = _names(listing_revision()), _company_key(name)
    if key in names:
        return names[key]
    share_class = re.fullmatch("(.+?)(?:class|cl)([ab])", key)
    symbol = names.get(share_class[1]) if share_class else None
    return symbol if share_class and symbol and (symbol.partition("-")[2] or "A") == share_class[2].upper() else None


def is_listed(cell: str) -> bool:
    """A number alone may be an amount."""
    if not re.search(r"[^\W\d]", cell):
        return False
    found = _symbols("", cell, "", None, listing_revision())
    return any(symbol.endswith(".SA") or (symbol in listing() and len(cell) > 2) for symbol in found)


def code_in_text(text: str, known: set[str]) -> str:
    """The ticker in a sentence about a payment or a split: before an ISIN, in brackets, or one that is `known`."""
    if marked := re.match(r"([A-Z][A-Z0-9. ]{0,7}?) ?\([A-Z]{2}\w{9}\d\)", text):
        return marked[1]
    tokens: list[str] = re.findall(r"(?<![A-Za-z0-9$])[A-Z0-9]+(?:\.[ABC]\b)?(?![A-Za-z0-9$])", text[:200])
    own = [token for token in tokens if set(_by_code(token, None, is_sure=True)) & known and not token[:3].isdigit()]
    own = own or [token for token in tokens if f"({token})" in text and _by_code(token, None, is_sure=False)]
    own = own or [token for token in tokens if _BRAZILIAN.fullmatch(token) or (len(token) > 2 and token in listing())]
    own = own or [each for each in known if each in listing() and listing()[each].name in text]
    own = own or [token for token in tokens if len(token) > 3 and to_symbol(token) in known]
    return own[0] if len(set(own)) == 1 else ""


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
