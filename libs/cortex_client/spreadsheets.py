"""Results as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def to_csv(rows: Sequence[Mapping[str, object]], columns: Sequence[str] = ()) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe. So does such text that has apostrophes
    before it already, so that taking one off gives it back. The first row names the columns, unless they are given."""

    def inert(cell: object) -> object:
        if isinstance(cell, Decimal):
            return f"{cell:f}"
        if not isinstance(cell, str):
            return cell
        text = _CONTROL.sub("", cell)
        return "'" + text if text.lstrip("'").lstrip().startswith(tuple("=+-@＝＋－＠")) else text

    file = io.StringIO()
    lines = (
        [columns, *(map(row.get, columns) for row in rows)] if columns else [*rows[:1], *(row.values() for row in rows)]
    )
    csv.writer(file).writerows(map(inert, cells) for cells in lines)
    return file.getvalue()
