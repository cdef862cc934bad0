"""From a file's bytes to rows of text. The content decides the format, whatever the file is called."""

import csv
import io
import itertools
import json
import os
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import charset_normalizer

from cortex_contracts.base import MAX_UPLOAD_BYTES
from cortex_contracts.errors import Refusal
from cortex_market.price_files.headers import PRICES, count_prices, heads_actions
from cortex_market.price_files.refusals import check_lines, check_shape, check_unpacked, invalid, too_large

HEADER_WITHIN_LINES = 500
"""TWSE's quotes of a whole day come after several tables of indices."""
UNPACK_SECONDS = 60

ENCODINGS = ("ascii", "utf_8", "utf_16", "cp950", "cp1252")
"""With ASCII among them, the library takes sound UTF-8 for what it is, and does not weigh the others against it."""
DELIMITERS = ",;\t|，"
_PACKED = {
    b"PAR1": "The Parquet file is damaged, or too large to unpack. Export it again, or split it.",
    b"PK\x03\x04": "The workbook is damaged, or too large to unpack. Copy the prices alone into a new one.",
}
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "The file is an .xls workbook, or has a password. Save it as .xlsx or CSV, without one.",
    b"\x1f\x8b": "The file is compressed with gzip. Unpack it first.",
}

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty, except in a workbook."""
    text: str
    delimiter: str = ","
    skips_spaces: bool = True
    """Those at the start of a cell."""

    def rows(self) -> Iterator[Row]:
        """Each row that is not blank, with the line it starts on."""
        reader = csv.reader(_lines(self.text), delimiter=self.delimiter, skipinitialspace=self.skips_spaces)
        line = 1
        try:
            for row in reader:
                if reader.line_num > line and any(map(self._holds_a_row, row)):
                    raise invalid(f"Line {line} opens a quote that takes in the rows below it. Close or remove it.")
                if "".join(row).strip():
                    yield line, row
                line = reader.line_num + 1
        except csv.Error as error:
            raise invalid(f"Line {line} is not CSV ({error}). Look for an unclosed quote.") from error

    def _holds_a_row(self, cell: str) -> bool:
        number = re.escape(self.delimiter) + r'[ "$]*\d'
        return any(len(re.findall(number, line)) >= len(PRICES) for line in cell.split("\n")[1:])


def read_sheets(content: bytes, encodings: Sequence[str] = ENCODINGS) -> list[Sheet]:
    if len(content) > MAX_UPLOAD_BYTES:
        raise too_large(f"{MAX_UPLOAD_BYTES >> 20} MiB")
    for signature, remedy in _UNREAD.items():
        if content.startswith(signature):
            raise invalid(remedy)
    for signature, if_unreadable in _PACKED.items():
        if content.startswith(signature):
            return _unpack(content, if_unreadable)
    check_lines(content)
    text = str(charset_normalizer.from_bytes(content, cp_isolation=list(encodings), threshold=1).best() or "")
    if not text.strip():
        raise invalid("The file is empty, or is not text. Save it as CSV in UTF-8.")
    check_shape(rows=max(text.count("\n"), text.count("\r")))
    return [Sheet("", text, _delimiter(text))]


def is_packed(content: bytes) -> bool:
    """Whether it may be far larger once it is unpacked."""
    return content.startswith(tuple(_PACKED))


def _lines(text: str) -> Iterator[str]:
    for line in io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"):
        if len(line) > 2**14:
            check_shape(columns=max(map(line.count, DELIMITERS)) + 1)
        yield line


def _delimiter(text: str) -> str:
    """The one that makes the best header of some line."""
    best, most = ",", 0
    for line in itertools.islice(_lines(text), HEADER_WITHIN_LINES):
        for delimiter in DELIMITERS:
            cells = line.split(delimiter)
            if (count := len(PRICES) if heads_actions(cells) else count_prices(cells)) > most:
                best, most = delimiter, count
        if most == len(PRICES):
            break
    return best


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
    check_unpacked(sum(member.file_size for member in members))
    if not any(member.filename.startswith("xl/") for member in members):
        raise invalid("The file is a ZIP archive, or a document other than .xlsx. Unpack it first, or save it as CSV.")


def _unpack(content: bytes, if_unreadable: str) -> list[Sheet]:
    try:
        if content.startswith(b"PK"):
            _check_archive(content)
        done = subprocess.run(
            [sys.executable, "-P", "-m", "cortex_market.price_files.unpacking"],
            input=content,
            capture_output=True,
            check=True,
            timeout=UNPACK_SECONDS,
            env=os.environ | {"POLARS_MAX_THREADS": "1", "RUST_BACKTRACE": "0"},
        )
    except (zipfile.BadZipFile, NotImplementedError, ValueError, subprocess.SubprocessError) as error:
        raise invalid(if_unreadable) from error
    reply = json.loads(done.stdout)
    if "refusal" in reply:
        raise Refusal(*reply["refusal"])
    return [Sheet(name, text) for name, text in reply["sheets"]]
