"""The tables, numbers and dates in the replies of TWSE and TPEx."""

import datetime as dt
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cortex_market.listing import kind_of_code

_NO_DATA = ("很抱歉，沒有符合條件的資料", "無相關資料", "查無相關資料")
_BLANK = re.compile(r"-*|N/?A")
_NUMBER = re.compile(r"([+-]?\d[\d,]*(?:\.\d+)?)\s*(?:元[／/]股|股)?")
_DATE = re.compile(r"(\d{3,4})[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d{3,4})(\d\d)(\d\d)")
_ROC_EPOCH = 1911


class BadReply(Exception):
    """The source answered, but not with what was asked for. The message says how."""


@dataclass(frozen=True)
class Row:
    """One security's cells. A column is a header without its spaces, or a place where headers repeat."""

    what: str
    code: str
    cells: list[Any]
    places: dict[str, int]

    def text(self, column: str | int) -> str:
        cell = self.cells[column if isinstance(column, int) else _place(self.what, self.places, column)]
        return "" if cell is None else str(cell).strip()

    def is_blank(self, column: str) -> bool:
        return bool(_BLANK.fullmatch(self.text(column)))

    def number(self, column: str | int) -> float:
        if not (match := _NUMBER.fullmatch(self.text(column))):
            raise self.bad(f"has {self.text(column)[:40]!r} in column {column}, which is not a number")
        return float(match[1].replace(",", ""))

    def price(self, column: str) -> float:
        if (price := self.number(column)) <= 0:
            raise self.bad(f"has {price:g} in column {column}, which is not a price")
        return price

    def date(self, column: str, start: dt.date, end: dt.date) -> dt.date:
        day = read_date(self.what, self.text(column))
        if not start <= day <= end:
            raise self.bad(f"is dated {day}, outside the range asked for")
        return day

    def bad(self, fault: str) -> BadReply:
        return BadReply(f"{self.what}: the row of {self.code} {fault}.")


def has_no_data(reply: Any) -> bool:
    """Only in the words that TWSE is known to use for it. Any others may mean that it is busy."""
    return isinstance(reply, dict) and str(reply.get("stat")).startswith(_NO_DATA)


def refusal_in(reply: Any) -> str | None:
    """The words with which an exchange turns a request away, as 系統忙碌中, although its status is 200."""
    if not isinstance(reply, dict) or "stat" not in reply or has_no_data(reply) or str(reply["stat"]).lower() == "ok":
        return None
    return str(reply["stat"])[:100] or "nothing"


def accepted(what: str, reply: Any) -> dict[str, Any]:
    """The reply, if its `stat` is good. `what` names the request in messages."""
    if not isinstance(reply, dict) or "stat" not in reply:
        raise unexpected(what, reply)
    if str(reply["stat"]).lower() != "ok":
        raise BadReply(f"{what}: the exchange answered {str(reply['stat'])[:100]!r}.")
    return reply


def unexpected(what: str, reply: Any) -> BadReply:
    return BadReply(f"{what}: the reply is {'of an unknown layout' if reply else 'empty'}: {repr(reply)[:100]}")


def tables_of(what: str, reply: dict[str, Any]) -> list[dict[str, Any]]:
    """At least one table. The exchanges pad the list with empty ones, which are left out."""
    tables = reply.get("tables")
    if not isinstance(tables, list) or not any(tables) or not all(isinstance(table, dict) for table in tables):
        raise unexpected(what, reply)
    return [table for table in tables if table]


def headers_of(what: str, table: dict[str, Any]) -> list[str]:
    if not isinstance(table.get("fields"), list) or not isinstance(table.get("data"), list):
        raise unexpected(what, table)
    return [re.sub(r"\s|<br/?>|[:：]$", "", str(field)) for field in table["fields"]]


def rows_of(
    what: str, table: dict[str, Any], code_column: str, is_wanted: Callable[[str], object] = kind_of_code
) -> Iterator[Row]:
    """The rows of stocks, preferred shares, TDRs and ETFs, unless others are wanted."""
    headers = headers_of(what, table)
    places = {header: place for place, header in enumerate(headers) if headers.count(header) == 1}
    code_at = _place(what, places, code_column)
    for cells in table["data"]:
        if not isinstance(cells, list) or len(cells) <= code_at:
            raise unexpected(what, table["data"])
        row = Row(what, str(cells[code_at]).strip(), cells, places)
        if is_wanted(row.code):
            if len(cells) != len(headers):
                raise row.bad(f"has {len(cells)} cells under {len(headers)} headers")
            yield row


def read_date(what: str, written: Any) -> dt.date:
    """`20240304` or `2024-03-04`, or in ROC years `1130304`, `113/03/04`, `113.03.04` or `113年03月04日`."""
    if match := _DATE.fullmatch(str(written).strip()):
        year, month, day = (int(part) for part in match.groups() if part)
        with suppress(ValueError):
            return dt.date(western_year(year), month, day)
    raise BadReply(f"{what}: the reply has {repr(written)[:40]} where a date belongs.")


def western_year(year: int) -> int:
    return year if year > _ROC_EPOCH else year + _ROC_EPOCH


def check_dates(what: str, written: list[Any], asked: list[dt.date]) -> None:
    """An exchange that does not take a date may answer for another one without an error."""
    if (days := [read_date(what, one) for one in written]) != asked:
        raise BadReply(f"{what}: the reply is for {' to '.join(map(str, days))}.")


def _place(what: str, places: dict[str, int], header: str) -> int:
    if header not in places:
        raise BadReply(f"{what}: the reply is of an unknown layout, without exactly one column {header}.")
    return places[header]
