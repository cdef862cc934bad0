"""A table from any of the sources, whose columns are found by the words in `headers.yaml`."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from cortex_market.exchanges.replies import BadReply, Row, read_date
from cortex_market.listing import kind_of_code
from cortex_text.wording import read_yaml

THOUSAND = 1000
_BLANK = re.compile(r"-*|N/?A|尚未公告|待公告.*")
_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3}){1,6}|\d{1,20})(\.\d+)?([eE][+-]?\d\d?)?")
_SPOILED_CODE = re.compile(r"\d{1,3}|\d+[.,\s]\d[\d.,]*")
"""A spreadsheet turns 0050 into 50, and 2330 into 2,330."""


def folded(text: object) -> str:
    """Without spaces, and with brackets, slashes and tildes in their narrow forms."""
    return re.sub(r"\s|<br/?>", "", unicodedata.normalize("NFKC", str(text)))


@cache
def header_words() -> dict[str, list[str]]:
    return dict(read_yaml("cortex_market.company.taiwan", "headers.yaml"))


@dataclass
class Table:
    headers: list[str]
    """Folded."""
    cells: list[list[Any]]
    day: str = ""
    """As the reply writes the day that the whole table is for, if it does."""
    _places: dict[str, list[int]] = field(default_factory=dict)

    def places(self, name: str) -> list[int]:
        if name not in self._places:
            words = [word.lower() for word in header_words()[name]]
            lowered = [header.lower() for header in self.headers]
            self._places[name] = [at for word in words for at, header in enumerate(lowered) if header == word]
        return self._places[name]

    def has(self, *names: str) -> bool:
        return all(self.places(name) for name in names)

    def require(self, what: str, *names: str) -> None:
        for name in names:
            if not self.has(name):
                raise _without(what, name)

    def place_in_group(self, what: str, name: str, group: str) -> int:
        """Where groups of columns repeat a header, it is the first after `group`, a column that only one group has."""
        self.require(what, group, name)
        own = self.places(name)
        if self.headers[own[0]] in header_words()["repeated"]:
            own = [place for place in own if place > self.places(group)[0]]
        if not own:
            raise _without(what, name)
        return own[0]

    def lines(self, what: str) -> Iterator["Line"]:
        """Those of stocks and funds. Totals, notes, warrants and bonds are left out."""
        self.require(what, "code")
        code_at = self.places("code")[0]
        for cells in self.cells:
            code = str(cells[code_at]).strip() if code_at < len(cells) else ""
            if _SPOILED_CODE.fullmatch(code) and len(cells) == len(self.headers):
                raise BadReply(f"{what}: {code[:20]} is a code that was saved as a number. Use the original file.")
            if kind_of_code(code):
                line = self.line(what, code, cells)
                if len(cells) != len(self.headers):
                    raise line.row.bad(f"has {len(cells)} cells under {len(self.headers)} headers")
                yield line

    def line(self, what: str, code: str, cells: list[Any]) -> "Line":
        return Line(self, Row(what, code, cells, self._by_header))

    @cached_property
    def _by_header(self) -> dict[str, int]:
        return {header: place for place, header in enumerate(self.headers)}


@dataclass(frozen=True)
class Line:
    """One security's row, read by the names of `headers.yaml`. What is blank or has no column is None, never zero."""

    table: Table
    row: Row

    @property
    def code(self) -> str:
        return self.row.code

    def text(self, name: str) -> str:
        texts = (self.row.text(place) for place in self.table.places(name))
        return next((text for text in texts if not _BLANK.fullmatch(text)), "")

    def number(self, name: str, times: int = 1) -> float | None:
        numbers = (self.number_at(place, times) for place in self.table.places(name))
        return next((number for number in numbers if number is not None), None)

    def total(self, name: str, times: int = 1) -> float | None:
        """Of all the columns of that name."""
        numbers = [each for place in self.table.places(name) if (each := self.number_at(place, times)) is not None]
        return round(sum(numbers), 8) if numbers else None

    def number_at(self, place: int, times: int = 1) -> float | None:
        if _BLANK.fullmatch(text := self.row.text(place).removesuffix("%")):
            return None
        if not _NUMBER.fullmatch(text):
            raise self.row.bad(f"has {text[:40]!r} under {self.table.headers[place]}, which is not a number")
        return float(text.replace(",", "")) * times

    def date(self, name: str) -> dt.date:
        return read_date(self.row.what, self.text(name) or self.table.day)


def _without(what: str, name: str) -> BadReply:
    return BadReply(f"{what}: the reply is of an unknown layout, without the column {header_words()[name][0]}.")
