"""Writing numbers, money, days and periods as readers of each language expect them."""

import datetime as dt
from decimal import Decimal

from babel import dates, numbers

from cortex_contracts.base import Language

Amount = float | Decimal
_LOCALES = {"en": "en_US", "zh-TW": "zh_Hant_TW", "pt": "pt_BR"}
_MONEY = {
    "en": {"TWD": "NT${}", "USD": "${}", "BRL": "R${}"},
    "zh-TW": {"TWD": "{} 元", "USD": "{} 美元"},
    "pt": {"TWD": "NT$ {}", "USD": "US$ {}", "BRL": "R$ {}"},
}
_SCALES = {
    "en": ((10**12, "trillion"), (10**9, "billion"), (10**6, "million")),
    "zh-TW": ((10**12, "兆"), (10**8, "億"), (10**4, "萬")),
    "pt": ((10**12, "trilhões"), (10**9, "bilhões"), (10**6, "milhões")),
}
_QUARTER = {"en": "Q{n} {year}", "zh-TW": "{year}年第{n}季", "pt": "{n}º trimestre de {year}"}
_HALVES = {
    "en": ("H1 {year}", "H2 {year}"),
    "zh-TW": ("{year}年上半年", "{year}年下半年"),
    "pt": ("1º semestre de {year}", "2º semestre de {year}"),
}
_YEAR = {"en": "{year}", "zh-TW": "{year}年", "pt": "{year}"}
_SPAN = {"en": "{} to {}", "zh-TW": "{}至{}", "pt": "{} a {}"}
_PORTUGUESE_MARKS = str.maketrans(",.", ".,")


def in_marks_of(digits: str, language: Language) -> str:
    """Digits written the English way, with this language's marks."""
    return digits.translate(_PORTUGUESE_MARKS) if language == "pt" else digits


def write_number(
    value: Amount, language: Language, places: int = 2, *, signed: bool = False, trim: bool = False
) -> str:
    """`trim` drops trailing zeros. What rounds to zero has no sign."""
    digits = f"{abs(value):,.{places}f}"
    digits = digits.rstrip("0").rstrip(".") if trim and places else digits
    return _sign(value, digits, signed) + in_marks_of(digits, language)


def write_percent(value: Amount, language: Language, places: int = 2, *, signed: bool = False) -> str:
    return write_number(value, language, places, signed=signed) + "%"


def write_compact(value: Amount, language: Language, places: int = 1) -> str:
    """263.7B, 2637.1億 or 263,7 bi."""
    written = numbers.format_compact_decimal(value, locale=_LOCALES[language], fraction_digits=places)
    return written.replace("\xa0", " ")


def with_currency(digits: str, currency: str, language: Language) -> str:
    return _MONEY[language].get(currency, "{} " + currency).format(digits)


def write_money(
    amount: Amount, currency: str, language: Language, places: int | None = None, *, signed: bool = False
) -> str:
    """Without `places` it is exact, with no digit dropped."""
    if places is None:
        needed = len(f"{Decimal(str(amount)).normalize():f}".partition(".")[2])
        places = max(needed, 2 if currency in ("USD", "BRL") else 0)
    digits = write_number(amount, language, places).removeprefix("-")
    return _sign(amount, digits, signed) + with_currency(digits, currency, language)


def write_large_money(amount: Amount, currency: str, language: Language) -> str:
    """$85.78 billion, 2,637.09 億元, US$ 85,78 bilhões."""
    whole = abs(float(amount))
    size, word = next((each for each in _SCALES[language] if whole >= each[0]), (1, ""))
    digits = write_number(whole / size, language, 3 if whole < 10 * size else 2)
    if language == "zh-TW":
        return _sign(amount, digits, False) + with_currency(digits, currency, language).replace(" ", f" {word}", 1)
    word = word.replace("ões", "ão") if whole < 2 * size else word
    return _sign(amount, digits, False) + with_currency(f"{digits} {word}".rstrip(), currency, language)


def write_day(day: dt.date, language: Language) -> str:
    return dates.format_date(day, "long", _LOCALES[language])


def write_month(day: dt.date, language: Language) -> str:
    return dates.format_skeleton("yMMMM", dt.datetime.combine(day, dt.time()), locale=_LOCALES[language])


def month_name(month: int, language: Language) -> str:
    return str(dates.get_month_names("wide", "stand-alone", _LOCALES[language])[month])


def weekday_name(weekday: int, language: Language) -> str:
    """1 is Monday."""
    return str(dates.get_day_names("wide", "stand-alone", _LOCALES[language])[weekday - 1])


def write_period(first: dt.date, last: dt.date, language: Language) -> str:
    """By its name if it is a whole day, month, quarter, half or year, and otherwise by its two days."""
    if first == last:
        return write_day(first, language)
    is_whole_months = first.day == 1 == (last + dt.timedelta(1)).day and first.year == last.year
    months = last.month - first.month + 1 if is_whole_months else 0
    if months == 1:
        return write_month(first, language)
    if months == 3 and last.month % 3 == 0:
        return _QUARTER[language].format(n=last.month // 3, year=first.year)
    if months == 6 and last.month % 6 == 0:
        return _HALVES[language][last.month // 6 - 1].format(year=first.year)
    if months == 12:
        return _YEAR[language].format(year=first.year)
    return _SPAN[language].format(write_day(first, language), write_day(last, language))


def _sign(value: Amount, digits: str, signed: bool) -> str:
    if not digits.strip("0.,"):
        return ""
    return "-" if value < 0 else "+" if signed else ""
