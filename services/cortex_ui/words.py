"""The app's wording and figures in one language."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from zoneinfo import ZoneInfo

import streamlit as st

from cortex_contracts.base import Language, time_zones
from cortex_investing.analyst.words import called
from cortex_investing.reports.report import sentences
from cortex_market.listing import name_of
from cortex_text.formats import in_marks_of, write_money
from cortex_text.wording import Wording

LANGUAGES: dict[Language, str] = {"zh-TW": "繁體中文", "en": "English", "pt": "Português"}
NO_VALUE = "–"
Number = float | Decimal | None
wording = Wording("cortex_ui")


def language_of(locale: str | None) -> Language:
    return next((language for language in LANGUAGES if language[:2] == (locale or "")[:2].lower()), "en")


def browser_zone() -> str | None:
    return st.context.timezone if st.context.timezone in time_zones() else None


def today() -> dt.date:
    """On the browser's clock."""
    return dt.datetime.now(ZoneInfo(browser_zone() or "UTC")).date()


@dataclass(frozen=True)
class Words:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return wording(self.language)[key].format_map(values)

    def or_itself(self, section: str, name: str) -> str:
        """For a name from the gateway, which may know more of them than we do."""
        return wording(self.language).get(f"{section}.{name}", name)

    def reported(self, key: str, /, **values: object) -> str:
        """In the words that the chat's reports use."""
        return sentences(self.language)[key].format_map(values)

    def stock(self, symbol: str, name: str | None = None) -> str:
        return called(symbol, name or name_of(symbol), self.language)

    def number(self, value: Number, places: int = 2, *, signed: bool = False) -> str:
        if value is None:
            return NO_VALUE
        rounded = round(float(value), places) or 0.0
        return in_marks_of(f"{rounded:{'+' * (signed and rounded != 0)},.{places}f}", self.language)

    def exact(self, value: Number) -> str:
        """Up to four decimals, without trailing zeros."""
        return NO_VALUE if value is None else in_marks_of(f"{value:,.4f}".rstrip("0").rstrip("."), self.language)

    def price(self, value: Number) -> str:
        return self.number(value, 4 if value and -1 < value < 1 else 2)

    def percent(self, value: Number, places: int = 1, *, signed: bool = False) -> str:
        return NO_VALUE if value is None else self.number(value, places, signed=signed) + "%"

    def money(self, value: Number, currency: str, *, signed: bool = False) -> str:
        if value is None:
            return NO_VALUE
        size = abs(Decimal(str(value)))
        size = round(size, 0 if currency == "TWD" and size >= 10_000 else 2 if size >= 1 else 4)
        return ("-" if value < 0 else "+" * (signed and value > 0)) + write_money(size, currency, self.language)

    def total(self, value: Number, currency: str, *, signed: bool = False) -> str:
        """For a column of amounts, which all get the same decimals: none in TWD."""
        places = 0 if currency == "TWD" else 2
        return NO_VALUE if value is None else write_money(value, currency, self.language, places, signed=signed)

    def moment(self, at: dt.datetime) -> str:
        """On the browser's clock."""
        if zone := browser_zone():
            return f"{at.astimezone(ZoneInfo(zone)):%Y-%m-%d %H:%M}"
        return f"{at.astimezone(dt.UTC):%Y-%m-%d %H:%M} UTC"
