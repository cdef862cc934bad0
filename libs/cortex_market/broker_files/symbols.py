"""The symbols that a code, a name or a sentence may mean."""

import re
from functools import lru_cache

from cortex_market.broker_files.vocabulary import deed_words, is_one_of, key_of, phrases, spaced
from cortex_market.company.filers import cik_of
from cortex_market.listing import TAIWAN_CODE, kind_of_code, listing, listing_revision, to_symbol
from cortex_market.markets import is_index

_BRAZILIAN = re.compile(r"([A-Z][A-Z0-9]{3}(?:[3-8]|11|3[1-59]))F?(\.SA)?")
_ISIN = re.compile(r"[A-Z]{2}[A-Z0-9]{9}\d")
_BESIDE_A_NAME = (
    r"[(\[](?:\w+: ?)?([A-Z0-9.]+)[)\]]",
    rf"^({TAIWAN_CODE})(?![0-9A-Za-z.年]|[-/]\d)",
    r"^([A-Z][A-Z0-9.]{0,6})(?= - | ?\(| ?[^\x00-\x7f]| [A-Z][a-z])",
    r"[^\x00-\x7f](?:\w*[ /-])?(\d{4,6}[A-Z]?)$",
    r"[^\x00-\x7f] ([A-Z]{2,5})$",
)


@lru_cache(maxsize=2**12)
def symbols_meant(code: str, name: str, isin: str, currency: str | None, revision: int) -> tuple[str, ...]:
    """What the row may be about."""
    for text in filter(None, (code, name)):
        is_code = text == code
        if (named := _by_name(text)) and not (is_code and text in listing()):
            return (named,)
        for part, is_whole in _codes_in(text):
            found = by_code(part, currency, is_sure=is_code and is_whole)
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
    return by_code(taiwanese[1], currency, is_sure=False) if taiwanese else ()


def _looks_like_a_name(text: str) -> bool:
    if text.istitle() and len(text) > 1:
        return True
    return not cik_of(text.upper()) and any(
        each.name.upper().startswith(text.upper() + " ") for each in listing().values()
    )


def _codes_in(text: str) -> list[tuple[str, bool]]:
    """The parts that may be a code, each with whether nothing else is beside it but an exchange."""
    text = text.removeprefix("$").rstrip("*").removesuffix(".0")
    text = re.sub(r"^([A-Z]{1,5})\.(O|OQ|N|K)$", r"\1", text)  # a news agency's marks for US exchanges
    parts = [part for part in re.split(r"[:._/ ]+", text) if part]
    if len(parts) == 2 and parts[0].upper() == "HK":
        return [(f"{parts[1]}.HK", True)]
    own = [part for part in parts if not is_one_of(part, "exchanges")] or parts[-1:]
    whole = re.sub(r"^([A-Z]{1,5})[ /]([ABC])$", r"\1.\2", text.upper())
    bare = [(".".join(own).upper(), True)] if len(own) < len(parts) and len(own) <= 2 else []
    is_first = whole.endswith((".TW", ".TWO")) or not bare
    wholes = [(whole, True), *bare] if is_first else bare
    return wholes + [(code, False) for place in _BESIDE_A_NAME for code in re.findall(place, text)]


def by_code(code: str, currency: str | None, is_sure: bool) -> tuple[str, ...]:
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
    # A company may be called by the first word of its name, where that is its ticker too.
    first = re.fullmatch(r"([A-Za-z]{3,5})( \([A-Z][a-z]+\))?", name)
    if first and (ticker := first[1].upper()) in listing() and listing()[ticker].name.upper().startswith(ticker + " "):
        return ticker
    share_class = re.fullmatch("(.+?)(?:class|cl)([ab])", key)
    symbol = names.get(share_class[1]) if share_class else None
    return symbol if share_class and symbol and (symbol.partition("-")[2] or "A") == share_class[2].upper() else None


def is_listed(cell: str) -> bool:
    """A number alone may be an amount."""
    if not re.search(r"[^\W\d]", cell):
        return False
    found = symbols_meant("", cell, "", None, listing_revision())
    return any(symbol.endswith(".SA") or (symbol in listing() and len(cell) > 2) for symbol in found)


def is_security(cell: str) -> bool:
    may_be_a_code = len(cell) > 2 or (len(cell) == 2 and cell.isupper())
    return is_listed(cell) or (may_be_a_code and to_symbol(cell) in listing())


def code_in_text(text: str, known: set[str]) -> str:
    """The ticker in a sentence about a payment or a split: before an ISIN, in brackets, or one that is `known`."""
    if marked := re.match(r"([A-Z][A-Z0-9. ]{0,7}?) ?\([A-Z]{2}\w{9}\d\)", text):
        return marked[1]
    tokens: list[str] = re.findall(r"(?<![A-Za-z0-9$])[A-Z0-9]+(?:\.[ABC]\b)?(?![A-Za-z0-9$])", text[:200])
    own = [token for token in tokens if set(by_code(token, None, is_sure=True)) & known and not token[:3].isdigit()]
    own = own or [token for token in tokens if f"({token})" in text and by_code(token, None, is_sure=False)]
    own = own or [token for token in tokens if _BRAZILIAN.fullmatch(token) or (len(token) > 2 and token in listing())]
    own = own or [each for each in known if each in listing() and listing()[each].name in text]
    own = own or [token for token in tokens if len(token) > 3 and to_symbol(token) in known]
    return own[0] if len(set(own)) == 1 else "" if own else _name_among_deeds(spaced(text[:60]))


def _name_among_deeds(text: str) -> str:
    """The longest name with nothing around it but words for what was done, as in 買進台積電 and `Apple dividend`."""
    starts, ends = [0], [len(text)]
    deeds = list(deed_words().finditer(text))
    for deed in deeds:
        if not text[starts[-1] : deed.start()].strip():
            starts.append(deed.end())
    for deed in reversed(deeds):
        if not text[deed.end() : ends[-1]].strip():
            ends.append(deed.start())
    parts = sorted((text[start:end].strip() for start in starts for end in ends), key=len, reverse=True)
    names = (
        symbols_meant("", part, "", None, listing_revision()) for part in parts if _by_name(part.lstrip("0123456789"))
    )
    return next((found[0] for found in names if len(found) == 1), "")
