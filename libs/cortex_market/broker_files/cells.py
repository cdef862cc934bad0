"""Numbers and dates in cells. What one cell leaves open, its column or the rest of the file may settle."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.symbols import is_security
from cortex_market.broker_files.vocabulary import currency_sign, currency_signs
from cortex_market.price_files.dates import ORDERS, Moment, check_not_half_converted, in_sequence, read_moment
from cortex_market.price_files.numbers import is_blank, readings_of
from cortex_market.price_files.refusals import invalid
from cortex_text.folding import loosen

_LARGEST = 10**13
_SHARES = ("股", "shares", "share", "shs", "sh", "units", "acoes", "acao", "cotas", "un")
_UNITS = {**dict.fromkeys(_SHARES, "shares"), "张": "lots", "%": "weight", "元": None, "块": None}
_SIGNS = str.maketrans("−–▼▽▲△", "----++")
_NUMBER = re.compile(
    r"(?P<before>[-+(@ ]*)(?P<digits>[\d.,][\d.,' ]*?(e[+-]?\d{1,2})?)"
    rf" ?(?P<unit>{'|'.join(_UNITS)})?(?: ?/ ?(?:股|share|sh|acao)| each)?"
    r" ?(?P<after>[-)]?|[dc]|[dc]r|\(?[收付]\)?)"
)
_NO_FIGURE = ("not available", "n.a.", "n/d", "processing", "free", "unknown", "incomplete", "various", "无")
_TIME = re.compile(r"(?:(上午|下午) ?)?(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)?", re.IGNORECASE)
_SHOWS_SEQUENCE = 6
"""So many dates are hardly in sequence by chance."""


class Written(NamedTuple):
    """A number before its decimal mark is known."""

    by_mark: Mapping[str, Decimal]
    currency: str | None
    unit: str | None

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.by_mark.values())) > 1


def tidy(cell: str) -> str:
    """Without the ="…" and the apostrophe by which a spreadsheet keeps text as text."""
    text = cell if cell.isascii() else unicodedata.normalize("NFKC", cell).replace("\u200b", "").replace("\ufeff", "")
    return " ".join(text.split()).removeprefix("=").strip("\"'").strip()


@lru_cache(maxsize=2**14)
def is_empty(cell: str) -> bool:
    """US$ is a currency, 股 a unit and NAT a ticker, though none is a figure."""
    return (
        not cell or (is_blank(cell) and not re.fullmatch(r"[A-Z]{2,3}|[A-Z]+\$|股", cell)) or loosen(cell) in _NO_FIGURE
    )


@lru_cache(maxsize=2**16)
def number_in(cell: str) -> Written | None:
    if len(cell) > 50:
        return None
    text = loosen(cell).translate(_SIGNS)
    if both := re.fullmatch(r"(\d{1,6}) ?张[ +又]*(\d{1,3}) ?股", text):
        text = f"{int(both[1]) * 1000 + int(both[2])}股"
    sign = currency_sign().search(text)
    match = _NUMBER.fullmatch(currency_sign().sub("", text, 1).replace("$", "").strip())
    if not match or ("(" in match["before"]) != (match["after"] == ")"):
        return None
    is_negative = "-" in match["before"] or match["after"] in ("-", ")", "d", "dr")
    sizes = readings_of(match["digits"])
    by_mark = {mark: exact(-size if is_negative else size) for mark, size in sizes.items() if size < _LARGEST}
    return Written(by_mark, currency_signs()[sign[0]] if sign else None, _UNITS.get(match["unit"])) if by_mark else None


def exact(value: Decimal, places: int = 12) -> Decimal:
    """To as many decimals as a journal keeps, which also drops a spreadsheet's binary noise."""
    return Decimal(f"{round(value, places).normalize() + 0:f}") if abs(value) < _LARGEST else value


def marks_shown(cells: Iterable[str]) -> set[str]:
    """The decimal marks of those that can be read only one way."""
    numbers = filter(None, map(number_in, cells))
    return {mark for number in numbers if len(number.by_mark) == 1 for mark in number.by_mark}


@lru_cache(maxsize=2**14)
def date_part(cell: str) -> str:
    """`06/10/2024 as of 06/07/2024` was booked on the first. A time alone has none."""
    text = re.sub(r"(?i) as of .*|\(\D*\)$|^民國", "", cell[:60]).strip()
    text = re.sub(r"^([\d/.-]{8,10}) ?(?:(?:GMT|UTC)[-+\d:]*|[A-Z]{1,2}T|[週周星期]+[一二三四五六日])$", r"\1", text)
    text = re.sub(r"(?<=\d)(st|nd|rd|th|º)\b", "", text)
    text = re.sub(r"^(\d{8}|\d{4}-\d\d-\d\d)[;, ]+\d{6}$", r"\1", text)
    if re.fullmatch(r"\d{7,8}[.,]0+|\d\d?([., ])\d{3}\1\d{3}", text):  # 20240131, formatted as a number
        return re.sub(r"[.,]0{1,2}$|\D", "", text)
    return "" if _TIME.match(text) and not re.search(r"\d[/-]\d", text) else text


@lru_cache(maxsize=2**14)
def is_date(cell: str) -> bool:
    """Digits alone are one only as 20240131 or, in the Republic's years, 1130131."""
    text = date_part(cell)
    if not re.search(r"\d", text) or (number_in(text) and not re.fullmatch(r"(19|20|1)\d{6}", text)):
        return False
    return len(text) <= 36 and any(read_moment(text, order) for order in ORDERS)


def year_in(title: str) -> str:
    """That of a heading such as `2024` or `Trades in 2024`, and not of one with a whole date or with two years."""
    numbers = re.findall(r"\d+", title[:60])
    is_year = len(numbers) == 1 and re.search(r"(?<!\d)((199|20[0-4])\d(?!\d)|1[01]\d ?年)", title)
    return numbers[0] if is_year and (len(title) <= 6 or not is_security(title)) else ""


def seconds_in(cell: str) -> float | None:
    """The time of day."""
    if compact := re.search(r"\d[;, ]+(\d\d)(\d\d)(\d\d)$", cell):
        return int(compact[1]) * 3600 + int(compact[2]) * 60 + int(compact[3])
    if not (time := _TIME.search(cell)):
        return None
    hour, half = int(time[2]), (time[1] or time[5] or "").lower()
    hour = hour % 12 + 12 * (half in ("pm", "下午")) if half else hour
    return hour * 3600 + int(time[3]) * 60 + float(time[4] or 0)


def read_dates(
    lines: Mapping[str, int], others: Iterable[str], header: str, today: dt.date, questions: Questions
) -> dict[str, Moment]:
    """`lines` gives where each date first stands. `others`, from columns that are not used, may show the order."""
    readings = {order: {cell: read_moment(cell, order) for cell in lines} for order in ORDERS}
    fitting = [order for order in ORDERS if all(readings[order].values())]
    if not fitting:
        closest = max(readings.values(), key=lambda reading: sum(map(bool, reading.values())))
        cell = next(cell for cell, moment in closest.items() if moment is None)
        raise invalid(f"Row {lines[cell]}: {cell[:40]!r} is not a date like the others. Write dates as YYYY-MM-DD.")

    def days(order: str) -> tuple[int, ...]:
        return tuple(moment.toordinal() for moment in readings[order].values() if moment)

    if len(set(map(days, fitting))) > 1:
        dates = set(filter(is_date, others))
        fitting = [order for order in fitting if all(read_moment(cell, order) for cell in dates)] or fitting
        fitting = [order for order in fitting if max(days(order)) <= today.toordinal() + 1] or fitting
        # Exchanges close at weekends. One such day may be a slip, or a payment's.
        weekends = {order: sum(day % 7 in (0, 6) for day in set(days(order))) for order in fitting}
        if not min(weekends.values()):
            fitting = [order for order in fitting if weekends[order] < 2]
        if len(set(days(fitting[0]))) >= _SHOWS_SEQUENCE:
            fitting = [order for order in fitting if in_sequence(readings[order])] or fitting
    order = fitting[0]
    if len(set(map(days, fitting))) > 1:
        open_cells = [cell for cell in lines if len({readings[each][cell] for each in fitting}) > 1]
        detail = f"The dates under {header!r}, such as {open_cells[0]}, can be read {' or '.join(fitting)}. Which?"
        order = questions.ask("dates", "dates", header, fitting, detail, open_cells)
    moments = {cell: moment for cell, moment in readings[order].items() if moment}
    check_not_half_converted(moments, lines)
    return moments
