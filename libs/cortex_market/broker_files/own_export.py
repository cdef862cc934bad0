"""A journal's own export, in which every cell is a field of an activity."""

import datetime as dt
import re
from dataclasses import replace

from cortex_contracts.journal import Activity
from cortex_market.broker_files.cells import date_part, number_in, read_dates
from cortex_market.broker_files.drafts import activity_at
from cortex_market.broker_files.questions import Questions
from cortex_market.broker_files.records import decimal_marks, marks_in
from cortex_market.broker_files.tables import Table
from cortex_market.price_files.refusals import invalid

_NUMBERS = ("shares", "price", "amount", "fee", "tax", "ratio", "settled_amount")
_TEXTS = ("symbol", "reference", "note")
_MADE_INERT = re.compile(r"^'(?='*\s*[-=+@＝＋－＠])")


def read_own_export(table: Table, today: dt.date, questions: Questions) -> list[tuple[int, Activity]]:
    if table.overflowing:
        raise invalid(f"Row {table.overflowing} has more cells than the header. Put quotes around text with commas.")
    columns = {column.header.lower(): column for column in table.columns if column.header}
    marks = decimal_marks(table, [columns[name] for name in _NUMBERS], marks_in([table]), questions)
    firsts = {date_part(cells[columns["date"].at]): line for line, cells in reversed(table.rows)}
    moments = read_dates(dict(reversed(firsts.items())), (), "date", today, questions)
    untouched = dict(replace(table.sheet, skips_spaces=False).rows())
    lines = []
    for line, cells in table.rows:
        fields: dict[str, object] = {}
        for name, column in columns.items():
            cell = cells[column.at]
            if name in _TEXTS:
                cell = _MADE_INERT.sub("", "".join(untouched.get(line, cells)[column.at : column.at + 1]))
            if name in _NUMBERS and (number := number_in(cell)):
                fields[name] = number.by_mark.get(marks[column.at], next(iter(number.by_mark.values())))
            elif cell:
                fields[name] = dt.date.fromordinal(moments[date_part(cell)].toordinal()) if name == "date" else cell
        lines.append((line, activity_at(line, **fields)))
    return sorted(lines, key=lambda each: each[1].date)
