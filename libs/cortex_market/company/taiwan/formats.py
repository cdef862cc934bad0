"""From JSON, CSV or HTML to tables."""

import csv
import io
import json
import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import islice
from typing import Any, Literal

import charset_normalizer

from cortex_market.company.taiwan.tables import Table, folded

_ENCODINGS = ["ascii", "utf_8", "utf_16", "cp950"]
"""MOPS labels its revenue pages big5, but names such as 宏碁 need cp950."""
_HEADER_WITHIN = 4000
"""Characters, at the start of a CSV file."""


@dataclass
class Document:
    form: Literal["json", "csv", "html"]
    text: str
    tables: list[Table] = field(default_factory=list)
    json: Any = None
    rows: list[list[str]] = field(default_factory=list)
    """All of a page's rows, whichever table they are in."""
    prose: str = ""
    """A page's words, folded."""
    fault: str = ""
    """How it is damaged. That matters only once it is recognised."""


def read_document(content: bytes) -> Document:
    text = str(charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best() or "")
    text = text.removeprefix("\ufeff").lstrip()
    if text.startswith("<"):
        return _page(text)
    return _json(text) if text.startswith(("{", "[")) else _csv(text)


def _json(text: str) -> Document:
    document = Document("json", text)
    try:
        reply = document.json = json.loads(text)
    except (ValueError, RecursionError):
        # Its first strings still show what it was.
        document.tables = [Table([folded(each) for each in text[:_HEADER_WITHIN].split('"')], [])]
        document.fault = "is cut off, or is not sound JSON"
        return document
    if isinstance(reply, list) and reply and all(isinstance(each, dict) for each in reply):
        keys = list(reply[0])
        document.tables = [Table([folded(key) for key in keys], [[each.get(key) for key in keys] for each in reply])]
        if not all(each.keys() >= reply[0].keys() for each in reply):
            document.fault = "has a row that lacks a column"
    elif isinstance(reply, dict):
        for table in reply["tables"] if isinstance(reply.get("tables"), list) else [reply]:
            if isinstance(table, dict) and isinstance(table.get("fields"), list):
                _add_table(document, table)
    return document


def _add_table(document: Document, table: dict[str, Any]) -> None:
    rows, total = table.get("data"), table.get("totalCount")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        rows, document.fault = [], "has no rows under its headers"
    elif isinstance(total, int) and len(rows) < total:
        document.fault = f"has {len(rows)} of its {total} rows"
    day = str(table.get("date") or document.json.get("date") or "")
    document.tables.append(Table([folded(each) for each in table["fields"]], rows, day))


def _csv(text: str) -> Document:
    """Only a file that may be a source's is read beyond its first lines."""
    document = Document("csv", text)
    for delimiter in ",;\t":
        head = csv.reader(io.StringIO(text[:_HEADER_WITHIN], newline=""), delimiter=delimiter)
        for before, row in enumerate(islice(head, 10)):
            if _is_header(row) and len(row) > 1:
                table = Table([folded(cell) for cell in row], [])
                if table.has("closing_price"):
                    return document
                rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
                try:
                    table.cells = list(islice(rows, before + 1, None))
                except csv.Error:
                    document.fault = "is cut off, or has a quotation mark out of place"
                document.tables = [table]
                return document
    return document


def _page(text: str) -> Document:
    page = _Page()
    page.feed(text)
    rows = [["".join(cell).strip() for cell in row] for row in page.rows if row]
    document = Document("html", text, rows=rows, prose=folded("".join(page.words)))
    for above, row in zip([[""], *rows], rows, strict=False):
        if _is_header(row):
            # On the revenue pages, the header of the remarks reaches down from the row above.
            document.tables.append(Table([folded(cell) for cell in row] + ["備註"] * (above[-1] == "備註"), []))
        elif document.tables:
            document.tables[-1].cells.append(row)
    if day := re.search(r"(\d{3}/\d\d/\d\d)外資及陸資", document.prose):
        for table in document.tables:
            table.day = day[1]
    if page.is_in_row:
        document.fault = "is cut off"
    return document


def _is_header(row: list[str]) -> bool:
    words = (cell for cell in row if len(cell) < 40 and not cell[-1:].isdigit())
    return Table([folded(word) for word in words], []).has("code")


class _Page(HTMLParser):
    """MOPS nests its tables and leaves cells and rows unclosed, so each ends where the next begins."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[]]
        self.words: list[str] = []
        self.is_in_row = False
        self._cell: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "tr":
            self.rows.append([])
            self.is_in_row = True
        elif tag in ("td", "th"):
            self._cell = []
            self.rows[-1].append(self._cell)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._cell = []
        if tag == "table":
            self.is_in_row = False

    def handle_data(self, data: str) -> None:
        self._cell.append(data)
        self.words.append(data)
