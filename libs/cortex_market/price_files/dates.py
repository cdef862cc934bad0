"""The date column. One order of day, month and year must fit the whole file."""

import datetime as dt
import re
from collections.abc import Mapping
from zoneinfo import ZoneInfo

from cortex_market.price_files.refusals import MAX_DATES, invalid, too_large

ROC_EPOCH = 1911
_EXCEL_EPOCH = dt.date(1899, 12, 30)
_MONTHS = (
    "jan",
    "feb fev",
    "mar",
    "apr abr",
    "may mai",
    "jun",
    "jul",
    "aug ago",
    "sep set",
    "oct out",
    "nov",
    "dec dez",
)
_MONTH_NUMBERS = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
ORDERS = {"month-first": (2, 0, 1), "day-first": (2, 1, 0), "year-first": (0, 1, 2)}
_YEAR_FIRST = re.compile(r"\d{3}")
_CLOCK = re.compile(r"[T ,]+(?:上午|下午)? ?\d{1,2}:\d{2}.*$")

Moment = dt.date | dt.datetime


def read_moments(lines: Mapping[str, int], order: str | None) -> dict[str, Moment]:
    """Read each distinct cell. `lines` gives where each first stands, in the file's order."""
    if len(lines) > MAX_DATES:
        raise too_large(f"{MAX_DATES:,} different dates, too many for daily bars")
    orders = [order] if order else list(ORDERS)
    year_first = {cell: read_moment(cell, "year-first") for cell in lines if _YEAR_FIRST.match(cell)}
    readings = {name: {cell: year_first.get(cell) or read_moment(cell, name) for cell in lines} for name in orders}
    complete = {name: reading for name, reading in readings.items() if all(reading.values())}
    if not complete:
        closest = max(readings.values(), key=lambda reading: sum(map(bool, reading.values())))
        cell = next(cell for cell, moment in closest.items() if moment is None)
        kind = f"a {order} date" if order else "a date like the others"
        raise invalid(f"Line {lines[cell]}: {cell[:40]!r} is not {kind}. Write dates as YYYY-MM-DD.")

    # With two-digit years nearly any d/m/y is a y/m/d too, but only the right reading of the two is in sequence.
    if "year-first" in complete and len(complete) > 1:
        sequential = {name: reading for name, reading in complete.items() if in_sequence(reading)}
        complete = sequential or complete
    first, *others = complete.values()
    for cell, moment in first.items():
        if any(other[cell] != moment for other in others):
            raise invalid(
                f"Line {lines[cell]}: {cell!r} can be read {' or '.join(complete)}, and no other row settles it. "
                f"Say which with {' or '.join(f'--date-order {name}' for name in complete)}."
            )
    moments = {cell: moment for cell, moment in first.items() if moment}
    check_not_half_converted(moments, lines)
    return moments


def exchange_date(moment: Moment, timezone: ZoneInfo) -> dt.date:
    """Midnight labels a day wherever it is. Any other instant is placed on the exchange's own clock."""
    if isinstance(moment, dt.datetime):
        return moment.date() if moment.time() == dt.time() else moment.astimezone(timezone).date()
    return moment


def check_not_half_converted(moments: Mapping[str, Moment], lines: Mapping[str, int]) -> None:
    """A spreadsheet that expects the other order swaps day and month where it can, and leaves the rest as text."""
    converted = {cell: moment for cell, moment in moments.items() if _YEAR_FIRST.match(cell)}
    left = [moment for cell, moment in moments.items() if cell not in converted]
    swapped = [cell for cell, moment in converted.items() if moment.day != moment.month]
    if not left or not swapped or in_sequence(moments):
        return
    if all(moment.day <= 12 for moment in converted.values()) and all(moment.day > 12 for moment in left):
        raise invalid(
            f"Line {lines[swapped[0]]}: a spreadsheet seems to have swapped day and month in {swapped[0][:10]!r}, "
            "as it converted only the dates up to the 12th. Import the file as it was downloaded."
        )


def in_sequence(reading: Mapping[str, Moment | None]) -> bool:
    days = [moment.toordinal() for moment in reading.values() if moment]
    return sorted(days) in (days, days[::-1])


def read_moment(cell: str, order: str) -> Moment | None:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d[T ].*(Z| UTC|:\d\d(\.\d+)? ?[+-]\d\d(:?\d\d)?)", cell):
            moment = dt.datetime.fromisoformat(re.sub(r" (?=[+-])", "", cell.replace(" UTC", "Z")))
            return moment if 1900 <= moment.year < 9999 else None
        if number := re.fullmatch(r"(\d+)([.,]\d+)?", cell):
            return _from_number(number[1])
        return _from_parts(re.findall(r"\d+|[a-z]+", _CLOCK.sub("", cell).casefold()), order)
    except (ValueError, OverflowError):
        return None


def _from_number(digits: str) -> Moment | None:
    match len(digits):
        case 5:
            return _EXCEL_EPOCH + dt.timedelta(days=int(digits))
        case 7 | 8:
            return _date(digits[:-4], digits[-4:-2], digits[-2:])
        case 12 | 14 if re.match(r"(19|20)\d\d(0[1-9]|1[0-2])", digits):  # a time of day follows
            return _from_number(digits[:8])
        case 9 | 10 | 12 | 13 | 15 | 16 | 18 | 19:  # Unix time, in seconds down to nanoseconds
            return dt.datetime.fromtimestamp(int(digits) // 1000 ** (len(digits) // 3 - 3), dt.UTC)
    return None


def _from_parts(parts: list[str], order: str) -> dt.date | None:
    numbers = [part for part in parts if part.isdigit()]
    if months := [_MONTH_NUMBERS[part[:3]] for part in parts if part[:3] in _MONTH_NUMBERS]:
        day, year = reversed(numbers) if numbers and len(numbers[0]) == 4 else numbers
        return _date(year, str(months[-1]), day)
    first, _, last = numbers
    if len(first) > 2:
        return _date(*numbers)
    if order == "year-first" and len(last) > 2:
        return None
    year, month, day = (numbers[place] for place in ORDERS[order])
    # Taiwan's exchanges wrote 2010 as 99, and no site writes 1999 that way with the year first.
    return _date(year.zfill(3) if order == "year-first" and int(year) >= 70 else year, month, day)


def _date(year: str, month: str, day: str) -> dt.date:
    number = int(year)
    if len(year) <= 2:
        number += 1900 if number >= 60 else 2000
    elif number < 200:
        number += ROC_EPOCH
    if not 1900 <= number < 9999:
        raise ValueError(year)
    return dt.date(number, int(month), int(day))
