"""What a table has in a sentence, or over several cells, is given a column of its own."""

import re
from dataclasses import replace
from functools import cache

from cortex_market.broker_files.cells import is_empty, number_in
from cortex_market.broker_files.headers import DATES, SIZES, Column
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import LONGEST_TEXT, is_one_of, words

_WITHOUT_YEAR = re.compile(r"\d\d?([/-])\d\d?|\d\d?月\d\d?日?")


def spell_out_dates(table: Table) -> None:
    """The year may be in a column, a heading or a tab, and the month in a column. Each holds until the next."""
    years, months, dates = table.having("year"), table.having("month"), table.having(*DATES)
    year = month = ""
    for line, cells in table.rows:
        year = (cells[years[0].at].rstrip("年") or year) if years else table.years.get(line, "")
        month = (cells[months[0].at].rstrip("月") or month) if months else ""
        # Of several dates in a row, only one need be in that year.
        for column in dates[:1] if year.isdigit() and (len(dates) == 1 or not table.is_two_sided) else ():
            day = cells[column.at]
            if month and re.fullmatch(r"\d\d?日?", day):
                day = day.rstrip("日")
                cells[column.at] = f"{year}/{month}/{day}" if month.isdigit() else f"{day} {month} {year}"
            elif (short := _WITHOUT_YEAR.fullmatch(day)) and short[1] and table.language != "zh":
                cells[column.at] = day + short[1] + year
            elif short:
                cells[column.at] = "/".join([year, *re.findall(r"\d+", day)])
    for column in (*years, *months):
        table.columns[column.at] = replace(column, meaning="ignore")


def spell_out_sales(table: Table, column: Column) -> None:
    """In a list of positions, a `yes` under `Sold?` is a status. So is a sale's price that only some rows have."""

    def is_marked(cell: str) -> bool:
        number = number_in(cell)
        return any(number.by_mark.values()) if number else not is_empty(cell) and not is_one_of(cell, "denials")

    marks = [is_marked(cells[column.at]) for _, cells in table.rows]
    if any(marks) and not (all(marks) and number_in(table.cells(column)[0])):
        table.columns.append(Column(column.header, "status", len(table.columns), rank=0))
        for (_, cells), mark in zip(table.rows, marks, strict=True):
            cells.append(column.header if mark else "")


@cache
def sentence_patterns(section: str) -> list[re.Pattern[str]]:
    parts = {"{n}": r"[-+]?\d(?:[\d.,]{0,24}\d)?", "{$}": r"(?:(?:US|U|R|NT)?\$ ?)?", "{name}": r"\w.{0,59}?"}
    patterns = []
    for written in words("actions")[section]:
        for name, part in parts.items():
            written = written.replace(name, part)
        patterns.append(re.compile(written, re.IGNORECASE))
    return patterns


def spell_out_sentences(table: Table) -> None:
    """What the table has no column for, a sentence may have. Each such figure gets a column of its own."""
    lacking = {
        "quantity": not table.having(*SIZES),
        "symbol": not table.having("symbol"),
        "price": True,
        "tax": not table.having("tax"),
    }
    sources = table.having("description", "action", *("note",) * lacking["quantity"])
    if not sources or not table.having(*DATES):
        return
    found: dict[str, dict[int, str]] = {}
    for line, cells in table.rows:
        text = " ".join(cells[source.at] for source in sources)[:LONGEST_TEXT]
        matches = (pattern.search(text) for pattern in sentence_patterns("sentences"))
        for meaning, cell in (match.groupdict() if (match := next(filter(None, matches), None)) else {}).items():
            if cell and lacking[meaning]:
                found.setdefault(meaning, {})[line] = cell.strip()
    for meaning, by_line in found.items():
        told = "told_price" if meaning == "price" else meaning
        table.columns.append(Column(sources[0].header, told, len(table.columns)))
        for line, cells in table.rows:
            cells.append(by_line.get(line, ""))
