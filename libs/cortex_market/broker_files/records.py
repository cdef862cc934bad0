"""A table's rows as figures, words and dates, by meaning."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from cortex_contracts.journal import LeftOut
from cortex_market.broker_files.cells import (
    date_part,
    is_date,
    is_empty,
    marks_shown,
    number_in,
    read_dates,
    seconds_in,
)
from cortex_market.broker_files.headers import COSTS, DATES, NUMBERS, PRICES, SIZES, TOTALS, Column, column_of
from cortex_market.broker_files.questions import Questions, digest
from cortex_market.broker_files.spelling_out import sentence_patterns
from cortex_market.broker_files.symbols import is_listed
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import action_in, currency_named, is_one_of, mentions, phrases, spaced
from cortex_market.price_files.dates import Moment
from cortex_market.price_files.numbers import is_blank
from cortex_market.price_files.refusals import invalid

Cause = Literal["total", "cash", "watched", "repeated", "not_executed", "answer"]
ZERO = Decimal(0)
_FIGURES = (*NUMBERS, "told_price")
_SUMMARIES = ("held", "value", "balance", "unit_cost", "total_cost", "close", "profit")
_CODE = re.compile(r"^[A-Za-z]{1,4}$|^[A-Z.-]{1,7}$|\d{2}")
_CENTS = Decimal("0.05")
_ONLY_CLUES = ("close", "value", "profit", "balance", "rate", "ordered", "multiplier", "ratio")
"""A cell of these that is no number is passed over."""


class Figure(NamedTuple):
    value: Decimal
    column: Column
    currency: str | None = None
    unit: str | None = None


@dataclass
class Record:
    line: int
    cells: list[str]
    is_total: bool = False
    side: str | None = None
    words: dict[str, list[str]] = field(default_factory=dict)
    figures: dict[str, list[Figure]] = field(default_factory=dict)
    moment: Moment | None = None
    seconds: float | None = None

    def word(self, *meanings: str) -> str:
        for meaning in meanings:
            if meaning in self.words:
                return self.words[meaning][0]
        return ""

    def said(self, *meanings: str) -> list[str]:
        return [word for meaning in meanings if meaning in self.words for word in self.words[meaning]]

    def stated(self, *meanings: str, currency: str | None = None) -> list[Figure]:
        """Those that are not zero, and not in another currency than the one given."""
        return [
            figure
            for meaning in meanings
            if meaning in self.figures
            for figure in self.figures[meaning]
            if figure.value and (currency is None or figure.currency in (None, currency))
        ]

    def number(self, *meanings: str, currency: str | None = None) -> Decimal | None:
        figures = self.stated(*meanings, currency=currency)
        return figures[0].value if figures else None

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))[:200]

    @property
    def key(self) -> str:
        return "row:" + digest(self.moment, self.side, self.words, [each.value for each in self.stated(*_FIGURES)])

    def left_out(self, cause: Cause) -> LeftOut:
        return LeftOut(row=self.line, text=self.text, cause=cause)


def decimal_marks(table: Table, columns: list[Column], shown: set[str], questions: Questions) -> dict[int, str]:
    """By column, for numbers such as 1.100. `shown` are the marks that the whole file shows."""
    marks = {}
    for column in columns:
        cells = set(table.cells(column))
        unsure = sorted(cell for cell in cells if (number := number_in(cell)) and number.is_ambiguous)
        own = marks_shown(cells) or shown or _customary_marks(table, unsure)
        if unsure and len(own) != 1:
            detail = f"Under {column.header!r}, {unsure[0]} can be read two ways. Which is the decimal mark?"
            own = {questions.ask("decimal", "numbers", column.header, ("point", "comma"), detail, unsure)}
        marks[column.at] = min(own, default="point")
    return marks


def marks_in(tables: list[Table]) -> set[str]:
    columns = ((table, column) for table in tables for column in table.having(*NUMBERS))
    shown = marks_shown({cell for table, column in columns for cell in table.cells(column)})
    return shown | {"point"} if any(table.sheet.name for table in tables) else shown


def _customary_marks(table: Table, cells: list[str]) -> set[str]:
    """Where nothing in the file shows the mark, its language and its delimiter must agree on one."""
    if table.language == "pt":
        return {"comma"} if table.sheet.delimiter == ";" else set()
    groups_with_commas = table.language == "zh" and all("," in cell for cell in cells)
    return {"point"} if table.sheet.delimiter == "," or groups_with_commas else set()


def read_records(
    table: Table, dates: list[Column], shown: set[str], others: set[str], today: dt.date, questions: Questions
) -> list[Record]:
    """`dates` are the columns that may date a row, the best first. `others` are all the dates of the file."""
    if table.overflowing:
        raise invalid(f"Row {table.overflowing} has more cells than the header. Put quotes around numbers with commas.")
    marks = decimal_marks(table, table.having(*_FIGURES), shown, questions)
    columns = sorted((each for each in table.columns if each.meaning not in (None, "ignore")), key=lambda c: c.rank)
    is_sided, clocks = table.is_two_sided, table.having("time")
    records, written = [], []
    is_below, above = False, table.rows[0][0]
    for line, cells in table.rows:
        is_below, above = sum(map(bool, cells)) <= 2 < len(columns) and (is_below or line > above + 1), line
        is_total = _is_total(cells, table.columns) or (is_below and _is_remark(cells, columns))
        if not is_total and not any(number_in(cell) or is_date(cell) for cell in cells if cell):
            is_total = not any(cells[each.at] for each in columns if each.meaning in ("symbol", *SIZES))
        is_total = is_total or _is_summary(cells, columns)
        for side, own in _legs(cells, columns) if is_sided and not is_total else [(None, columns)]:
            record = Record(line, cells, is_total, side)
            _fill(record, own, marks)
            candidates = sorted((each for each in dates if each.side in (None, side)), key=lambda each: not each.side)
            cell = next((cells[each.at] for each in candidates if not is_empty(date_part(cells[each.at]))), "")
            times = map(seconds_in, (cell, *(cells[each.at] for each in clocks)))
            record.seconds = next((seconds for seconds in times if seconds is not None), None)
            records.append(record)
            written.append(date_part(cell) if not is_total and (record.figures or is_date(cell)) else "")
    for at in (*_sums_of_rows_above(records), *_sums_of_lots(records, written)):
        records[at].is_total, written[at] = True, ""
    lines: dict[str, int] = {}
    for record, cell in zip(records, written, strict=True):
        if cell and (record.stated(*SIZES) or any(map(str.isdigit, cell))):
            lines.setdefault(cell, record.line)
    moments = read_dates(lines, others, dates[0].header, today, questions) if lines else {}
    for record, cell in zip(records, written, strict=True):
        record.moment = moments.get(cell)
    return records


def _is_total(cells: list[str], columns: list[Column]) -> bool:
    """A total's label may be in any column. A name may have the word too, but then beside a symbol or a date."""
    labels = [
        column
        for column, cell in zip(columns, cells, strict=True)
        if len(cell) <= 40 and column.meaning != "note" and phrases("totals").search(spaced(cell))
    ]
    if not labels:
        return False
    if any(action_in(cells[column.at]) for column in columns if column.meaning == "action" and column not in labels):
        return False
    if any(is_one_of(cells[column.at], "totals") or column.meaning in (*DATES, "symbol") for column in labels):
        return not any(len(spaced(cells[each.at]).split()) > 3 and each.meaning == "symbol" for each in labels)
    return not any(cells[column.at] for column in columns if column.meaning in ("symbol", *DATES, *PRICES, "close"))


def _is_bare(cells: list[str], columns: list[Column]) -> bool:
    """Without a date, a security or an action, one of which any trade or position has."""
    for column in columns:
        cell = cells[column.at]
        if cell and (
            (column.meaning in DATES and any(map(str.isdigit, cell)))
            or (column.meaning in ("symbol", "name", "isin") and (_CODE.search(cell) or is_listed(cell)))
            or (column.meaning in ("action", "description") and action_in(cell))
        ):
            return False
    return True


def _is_summary(cells: list[str], columns: list[Column]) -> bool:
    """A line such as `Shares held, 13` under a stock's trades, or `REITs, 2 assets` above a group of positions."""
    if not _is_bare(cells, columns):
        return False
    filled = [(column.meaning, cells[column.at]) for column in columns if not is_empty(cells[column.at])]
    if any(meaning in SIZES and mentions(cell, "counted") for meaning, cell in filled):
        return True
    labels = (cell for meaning, cell in filled if meaning in ("action", "description", "symbol", "name", *DATES))
    is_dated = any(column.meaning in DATES for column in columns)
    return is_dated and any(column_of(label).meaning in _SUMMARIES for label in labels)


def _sums_of_rows_above(records: list[Record]) -> Iterator[int]:
    """Totals in other words, or in none: bare rows without a price, with a figure that is the sum of those above."""
    sums: dict[Column, list[Decimal]] = defaultdict(list)
    for at, record in enumerate(records):
        figures = record.stated(*SIZES, *TOTALS, *COSTS, "value")
        is_sum = (
            not record.stated(*PRICES, "close")
            and not any(is_date(cell) for cell in record.cells)
            and not any(_CODE.search(name) or is_listed(name) for name in record.said("symbol", "name", "isin"))
            and not any(map(action_in, record.said("action")))
            # A name that Cortex does not know may have as many shares as the rows above it, by chance.
            and bool(record.stated(*TOTALS, *COSTS, "value") if record.word("symbol", "name") else figures)
            and all(
                len(sums[each.column]) > 1 and abs(sum(sums[each.column]) - each.value) < _CENTS for each in figures
            )
        )
        if is_sum:
            yield at
        if is_sum or record.is_total:
            sums.clear()
        else:
            for figure in figures:
                own = sums[figure.column]
                own[:] = [sum(own, ZERO), figure.value] if own else [figure.value]


def _sums_of_lots(records: list[Record], dates: list[str]) -> Iterator[int]:
    """A stock's row without a date, whose shares and cost are those of its dated rows together."""
    lots: dict[str, list[Record]] = defaultdict(list)
    undated = {}
    for at, (record, date) in enumerate(zip(records, dates, strict=True)):
        if (name := record.word("symbol", "name")) and record.stated(*SIZES) and not record.is_total:
            if any(map(str.isdigit, date)):
                lots[name].append(record)
            elif not record.side and not any(map(action_in, record.said("action"))):
                undated[name] = at
    for name, at in undated.items():
        gaps = (
            sum(lot.number(*meanings) or ZERO for lot in lots[name]) - own
            for meanings in (SIZES, ("total_cost", "cost", *TOTALS, "value"))
            if (own := records[at].number(*meanings))
        )
        if [abs(gap) < _CENTS for gap in gaps] == [True, True]:
            yield at


def _is_remark(cells: list[str], columns: list[Column]) -> bool:
    """A label and its value, apart from the table, which do not fit the columns that they happen to stand in."""
    filled = [(column.meaning, cells[column.at]) for column in columns if cells[column.at]]
    return any(
        not number_in(cell) if meaning in NUMBERS else meaning in DATES and not is_date(cell)
        for meaning, cell in filled
    )


def _legs(cells: list[str], columns: list[Column]) -> Iterator[tuple[str | None, list[Column]]]:
    """A row's purchase and its sale, each with its own columns and the shared ones."""

    def is_used(column: Column) -> bool:
        number = number_in(cells[column.at])
        return not is_empty(cells[column.at]) and (number is None or any(number.by_mark.values()))

    sides = []
    for side in ("buy", "sell"):
        own = [column for column in columns if column.side == side]
        telling = [each for each in own if each.meaning in SIZES] or [each for each in own if each.meaning in DATES]
        if any(map(is_used, telling or own)):
            sides.append(side)
    # Of a row with both, what is shared belongs to the purchase if it is a cost, and otherwise to the sale.
    not_shared = {
        "buy": (*TOTALS, "tax", "fee", "income", "bonus"),
        "sell": (*COSTS, "unit_cost", "net", "amount", "worth"),
    }
    for side in sides:
        own = [column for column in columns if column.side == side]
        taken = {column.meaning for column in own} | set(not_shared[side] if len(sides) > 1 else ())
        taken |= {meaning for group in (SIZES, PRICES) if taken & set(group) - {"unit_cost"} for meaning in group}
        yield side, own + [column for column in columns if column.side is None and column.meaning not in taken]
    if not sides:
        yield None, columns


def _fill(record: Record, columns: list[Column], marks: dict[int, str]) -> None:
    for column in columns:
        cell, meaning = record.cells[column.at], column.meaning or ""
        if is_empty(cell) or meaning in (*DATES, "time", "as_of"):
            continue
        if meaning not in _FIGURES:
            record.words.setdefault(meaning, []).append(cell)
        elif number := number_in(cell):
            value = number.by_mark.get(marks[column.at], next(iter(number.by_mark.values())))
            beside = None if column.currency_at is None else currency_named(record.cells[column.currency_at])
            if meaning in ("paid", "received"):
                meaning, value = "net", -abs(value) if meaning == "paid" else value
            figure = Figure(value, column, number.currency or beside or column.currency, number.unit)
            if number.unit != "weight" or meaning == "weight":
                record.figures.setdefault(meaning, []).append(figure)
            elif meaning not in _ONLY_CLUES and not record.is_total:
                raise invalid(f"Row {record.line}: {cell!r} under {column.header!r} is a percentage. Give the figure.")
        elif meaning in SIZES and any(each.fullmatch(cell) for each in sentence_patterns("ratios")):
            record.words.setdefault("ratio", []).append(cell)
        elif meaning in _ONLY_CLUES or is_blank(cell):
            record.words.setdefault(meaning, []).append(cell)
        elif not record.is_total:
            raise invalid(f"Row {record.line}: {cell[:40]!r} under {column.header!r} is not a number. Correct it.")
