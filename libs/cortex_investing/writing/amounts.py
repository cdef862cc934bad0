"""A number with its unit, as an investor of that market would write it."""

import math

from cortex_contracts.selects import Unit
from cortex_investing.writing.pen import Pen
from cortex_market.markets import is_index, market_of
from cortex_text.formats import write_money, write_number, write_percent

LARGE_SUM = 1e8
"""From here on, cents are noise."""


def currency_of(symbol: str, stated: object = None) -> str | None:
    """An index has none: it is in points."""
    market = market_of(symbol)
    return None if is_index(symbol) else str(stated) if stated else market.currency if market else None


def write_amount(
    pen: Pen, value: float, unit: Unit, currency: str | None, *, signed: bool = False, places: int = 2
) -> str:
    language, value = pen.language, round(value, 10)
    if unit == "percent":
        return write_percent(value, language, _places(value, 2, tiny=0.1), signed=signed)
    if unit == "money":
        places = 0 if abs(value) >= LARGE_SUM else _places(value, max(places, 2), tiny=0.05)
        if currency is None:
            return write_number(value, language, places, signed=signed)
        is_whole = currency == "TWD" and not round(value, places) % 1
        return write_money(value, currency, language, 0 if is_whole else places, signed=signed)
    if unit == "shares":
        return write_shares(pen, round(value), currency, signed=signed)
    places = _places(value, places or 2, tiny=0.1)
    return write_number(value, language, places, signed=signed, trim=unit == "count" or not value % 1)


def write_shares(pen: Pen, count: float, currency: str | None, *, signed: bool = False) -> str:
    """In full. Taiwanese shares are in lots too, which Chinese puts first."""
    places = _places(count, 2 if abs(count) >= 100 else 4, tiny=0.001)
    shares = pen.counted(count, "shares", write_number(count, pen.language, places, signed=signed, trim=True))
    lots = write_lots(pen, count, currency, signed=signed)
    return pen.say("form.shares_and_lots", shares=shares, lots=lots) if lots else shares


def write_lots(pen: Pen, count: float, currency: str | None, *, signed: bool = False) -> str | None:
    if currency != "TWD" or abs(count) < 1000:
        return None
    places = 0 if abs(count) >= 100_000 else 2
    return pen.counted(count / 1000, "lots", write_number(count / 1000, pen.language, places, signed=signed, trim=True))


def write_setting(pen: Pen, value: float, unit: Unit, currency: str | None) -> str:
    """A number that the request itself gave, with no digit added or dropped."""
    digits = write_number(value, pen.language, 8, trim=True)
    if unit == "percent":
        return digits + "%"
    if unit == "money" and currency:
        return write_money(value, currency, pen.language, None if value % 1 else 0)
    if unit == "shares" and value:
        is_in_lots = pen.language == "zh-TW" and not value % 1000
        return (is_in_lots and write_lots(pen, value, currency)) or pen.counted(value, "shares", digits)
    return digits


def _places(value: float, usual: int, tiny: float) -> int:
    """A tiny value keeps two significant digits."""
    return max(usual, 1 - math.floor(math.log10(abs(value)))) if 0 < abs(value) < tiny else usual
