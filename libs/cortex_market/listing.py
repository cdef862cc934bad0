"""The bundled listing of securities, and turning what people write into Yahoo's form of a symbol."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cortex_contracts.errors import Refusal

TAIWAN_CODE = r"\d{4,6}[A-Z]?\d?"
_SUFFIX = {"TWSE": ".TW", "TPEx": ".TWO"}
# Taiwan's exchanges give each kind of security its own form of code. Among bond funds, C marks the shares that trade
# in a foreign currency, and D an actively managed fund. Leveraged and inverse ones end in L and R, like any other.
_CODE_FORMS = {
    "bond_etf": re.compile(r"00\d{3}[BC]"),
    "active_bond_etf": re.compile(r"00\d{3}D"),
    "etf": re.compile(r"00\d{2,4}[A-Z]?"),
    "tdr": re.compile(r"91\d\d(\d\d)?"),
    "stock": re.compile(r"[1-9]\d{3}"),
    "preferred": re.compile(r"[1-9]\d{3}[A-Z]\d?"),
}
_INDEX_CODES = {"TAIEX": "^TWII", "SPX": "^GSPC"} | {
    form.format(currency): f"{currency}=X" for currency in ("TWD", "BRL") for form in ("USD{}", "USD/{}", "USD{}=X")
}


@dataclass(frozen=True)
class Security:
    symbol: str
    code: str
    name: str
    market: str
    industry: str
    kind: str


@cache
def bundled_listing() -> dict[str, Security]:
    securities = {}
    for name in ("taiwan_listing.csv", "other_listing.csv"):
        for row in csv.DictReader(files("cortex_market").joinpath("data", name).read_text("utf-8").splitlines()):
            symbol = row["code"] + _SUFFIX.get(row["market"], "")
            securities[symbol] = Security(symbol, **row)
    return securities


_changes: tuple[Security, ...] = ()
_revision = 0


@cache
def listing() -> dict[str, Security]:
    """Every known security, by symbol."""
    by_code = {security.code: security for security in (*bundled_listing().values(), *_changes)}
    return {security.symbol: security for security in by_code.values()}


def amend_listing(changes: Iterable[Security]) -> None:
    """From now on, know the bundled listing with these securities added, renamed or moved."""
    global _changes, _revision
    if (amended := tuple(changes)) != _changes:
        _changes = amended
        listing.cache_clear()
        _revision += 1


def listing_revision() -> int:
    """Rises whenever the listing changes, so it is the key for caching anything that is built from the listing."""
    return _revision


def code_of(symbol: str) -> str:
    """What identifies a security for good: a Taiwanese one keeps its code when it moves to the other exchange."""
    return symbol.removesuffix(".TWO").removesuffix(".TW")


def kind_of_code(code: str) -> str | None:
    """Of a Taiwanese code, listed or not. None for warrants, ETNs, trusts and the like."""
    return next((kind for kind, form in _CODE_FORMS.items() if form.fullmatch(code)), None)


def traded_kind(symbol: str) -> str:
    """The listing's kind, by which a sale is taxed. It tells bond funds from other funds."""
    security = listing().get(symbol)
    return security.kind if security else kind_of_code(code_of(symbol)) or "stock"


def kind_of(symbol: str) -> str:
    """Like `traded_kind`, but every fund is an `etf`."""
    kind = traded_kind(symbol)
    return "etf" if kind.endswith("etf") else kind


def name_of(symbol: str) -> str | None:
    security = listing().get(symbol)
    return security.name if security else None


def to_symbol(written: str) -> str | None:
    """`2330` is `2330.TW`, `6488` is `6488.TWO`, and `brk.b` is `BRK-B`. None if it cannot be a symbol."""
    text = unicodedata.normalize("NFKC", written).strip().removeprefix("$").upper()
    if match := re.fullmatch(rf"({TAIWAN_CODE})(\.TWO?)?", text, re.ASCII):
        code, suffix = match.groups()
        # The listing knows the market better than a typed suffix does.
        return next((code + s for s in _SUFFIX.values() if code + s in listing()), code + (suffix or ".TW"))
    if re.fullmatch(r"[A-Z]{1,5}(\.[ABC]|\.US)", text):
        return text.removesuffix(".US").replace(".", "-")
    if (index := _INDEX_CODES.get(text, "^" + text)) in listing():
        return index
    if re.fullmatch(r"\^[A-Z0-9]{2,8}|[A-Z]{3,6}=X|[A-Z]{1,5}(-[A-Z]{1,2})?|[A-Z0-9]{1,8}\.[A-Z]{1,2}", text):
        return text
    return None


def known_symbol(written: str) -> str:
    """A listed name goes before a ticker that is not listed: `Apple` is AAPL, and no APPLE."""
    typed = to_symbol(written)
    named = (symbol for symbol, security in listing().items() if security.name == written.strip())
    if symbol := typed if typed in listing() else next(named, typed):
        return symbol
    raise Refusal("invalid", f"{written!r} is not a symbol. Write it like 2330, 6488.TWO or NVDA.")
