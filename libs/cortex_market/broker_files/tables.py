"""Finding the tables of a file, among its titles, notes and sheets."""

import csv
import io
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from cortex_contracts.journal import MOST_ENTRIES, MOST_FILE_BYTES, Activity
from cortex_market.broker_files.cells import is_date, is_empty, marks_shown, number_in, tidy, year_in
from cortex_market.broker_files.headers import DATES, NUMBERS, SIZES, TOTALS, Column, column_of, side_named
from cortex_market.broker_files.symbols import is_security
from cortex_market.broker_files.vocabulary import action_in, action_of_title, key_of, listed, mentions, words
from cortex_market.price_files.refusals import check_lines, invalid, too_large
from cortex_market.price_files.sheets import (
    DELIMITERS,
    ENCODINGS,
    HEADER_WITHIN_LINES,
    Row,
    Sheet,
    is_packed,
    read_sheets,
)

MOST_ROWS = 60_000
MOST_COLUMNS = 200
OWN_HEADER = tuple(Activity.model_fields)
_MOST_LABELS = 40
_LINES_AROUND = 100
"""For titles, headers and notes."""


@dataclass
class Table:
    title: str
    line: int
    columns: list[Column]
    sheet: Sheet
    rows: list[Row] = field(default_factory=list)
    """Each as wide as the header."""
    heading: str = ""
    """A line inside the table, which may name the stock of the rows below it."""
    above: list[str] = field(default_factory=list)
    """The row above the header."""
    years: dict[int, str] = field(default_factory=dict)
    """By row: the year that a heading above it, or its sheet's tab, gives."""
    part: int = 0
    """Of tables that stand side by side, the column at which it starts."""
    overflowing: int | None = None
    """The first row that has more cells than the header."""

    def having(self, *meanings: str) -> list[Column]:
        """In the order of the meanings, and then the best word first."""
        found = (column for column in self.columns if column.meaning in meanings)
        return sorted(found, key=lambda column: (meanings.index(column.meaning or ""), column.rank))

    def cells(self, column: Column) -> list[str]:
        """Those that are not empty."""
        return [cells[column.at] for _, cells in self.rows if not is_empty(cells[column.at])]

    @property
    def signature(self) -> tuple[str, ...]:
        return tuple(sorted(key for column in self.columns if (key := key_of(column.header))))

    @property
    def is_own_export(self) -> bool:
        return tuple(column.header.lower() for column in self.columns if column.header) == OWN_HEADER

    @property
    def is_two_sided(self) -> bool:
        """Purchases and sales have columns of their own."""
        return any(column.side == "sell" for column in self.columns)

    @property
    def has_signed_sizes(self) -> bool:
        sizes = [cell for column in self.having(*SIZES[:-1]) for cell in self.cells(column)]
        return any(cell.startswith(("-", "(")) for cell in sizes)

    @cached_property
    def likely_mark(self) -> str:
        """The decimal mark, for clues to what a column is. Figures are read more strictly."""
        return max(
            marks_shown(cell for _, cells in self.rows[:500] for cell in cells if not is_date(cell)), default="point"
        )

    @property
    def language(self) -> str | None:
        counts = Counter(column.language for column in self.columns if column.language)
        return counts.most_common(1)[0][0] if counts else None

    @property
    def is_of_an_account(self) -> bool:
        """Whether its header could be that of positions, trades or payments."""
        names, dates = self.having("symbol", "name", "isin"), self.having(*DATES)
        sizes, money = self.having(*SIZES, "weight"), self.having(*TOTALS, "paid", "received", "income", "balance")
        unknown = [column for column in self.columns if column.header and not column.meaning]
        tells = self.having("action", "description")
        return bool(
            (names and (sizes or unknown))
            or (sizes and (dates or unknown))
            or (dates and money and (names or tells))
            or (dates and any(map(self.has_trades_in_words, self.having("action", "description", "note"))))
        )

    def has_trades_in_words(self, column: Column) -> bool:
        texts = [cells[column.at] for _, cells in self.rows[:10]]
        told = [text for text in texts if action_in(text) in ("buy", "sell") and any(map(str.isdigit, text))]
        return 2 * len(told) > len(texts)


def check_size(content: bytes) -> None:
    if len(content) > MOST_FILE_BYTES:
        raise too_large(f"{MOST_FILE_BYTES >> 20} MiB")
    if not is_packed(content):
        check_lines(content)


def read_tables(content: bytes) -> tuple[list[Table], list[str]]:
    """The tables, and the text around them."""
    check_size(content)
    sheets = [sheet if sheet.name else _delimited(sheet) for sheet in read_sheets(content, [*ENCODINGS, "gbk"])]
    # A journal's own export may be as long as a journal.
    is_own = any(",".join(OWN_HEADER) in sheet.text[:200] for sheet in sheets)
    most = MOST_ENTRIES if is_own else MOST_ROWS
    rows = list(itertools.islice((row for sheet in sheets for row in sheet.rows()), most + _LINES_AROUND + 1))
    if len(rows) > most + _LINES_AROUND:
        raise too_large(f"{most:,} rows")
    prose: list[str] = []
    sheets = [_upright(sheet) for sheet in sheets]
    wholes = [table for sheet in sheets for table in _tables(sheet, prose)]
    tables = [table for whole in wholes for table in _by_stock(whole) or _side_by_side(whole)]
    if sum(len(table.rows) for table in tables) > most:
        raise too_large(f"{most:,} rows")
    if not any(table.is_of_an_account for table in tables):
        raise invalid(
            "The file has no header with a symbol and a size. Name its columns symbol, shares and, if known, cost; "
            "for trades: date, action, symbol, shares, price and fee."
        )
    return tables, prose


def _delimited(sheet: Sheet) -> Sheet:
    """With the delimiter that makes the best header of some line."""
    lines = [line[:4000] for line in sheet.text[: 2**18].splitlines()[:HEADER_WITHIN_LINES]]

    def best_header(delimiter: str) -> int:
        rows = ([tidy(cell) for cell in line.split(delimiter)] for line in lines if delimiter in line)
        return max(map(_known_headers, rows), default=0)

    def best_labels(delimiter: str) -> int:
        return _known_headers([tidy(line.split(delimiter)[0]) for line in lines if delimiter in line])

    return replace(sheet, delimiter=max(DELIMITERS, key=lambda each: max(best_header(each), best_labels(each))))


def _upright(sheet: Sheet) -> Sheet:
    """A sheet with its headers down the side, and a column for each stock, is turned."""
    rows = [[tidy(cell) for cell in cells] for _, cells in itertools.islice(sheet.rows(), _MOST_LABELS + 1)]
    wide = [cells for cells in rows if any(cells[1:])]
    labels = [cells[0] for cells in wide]
    if (
        len(rows) > _MOST_LABELS
        or max(map(len, wide), default=0) > MOST_COLUMNS
        or not any(column_of(label).meaning in SIZES for label in labels)
        or any(column_of(cell).meaning in SIZES for cells in wide if _known_headers(cells) > 1 for cell in cells)
        or _known_headers(labels) < 2
    ):
        return sheet
    turned = io.StringIO()
    csv.writer(turned, delimiter=sheet.delimiter).writerows(itertools.zip_longest(*wide, fillvalue=""))
    return replace(sheet, text=turned.getvalue())


def _has_figures(cells: list[str]) -> bool:
    return any(number_in(cell) or is_date(cell) for cell in cells if cell)


def _known_headers(cells: list[str]) -> int:
    return (
        0 if _has_figures(cells) else len({column_of(cell).meaning for cell in cells[:MOST_COLUMNS] if cell} - {None})
    )


def _tables(sheet: Sheet, prose: list[str]) -> Iterator[Table]:
    table: Table | None = None
    title, section = sheet.name, None
    above: list[str] = []
    year = year_in(sheet.name)
    yield (headless := Table(sheet.name, 1, [], sheet))
    for line, written in sheet.rows():
        cells = [tidy(cell) for cell in written]
        filled = [cell for cell in cells if cell]
        year = (len(filled) == 1 and year_in(filled[0])) or year
        # In a statement of many sections, each row starts with its section's name and Header, Data or Total.
        starts_section = cells[1:2] == ["Header"]
        if starts_section or (section is None and _is_header(cells, table)):
            if any(cells[MOST_COLUMNS:]):
                raise too_large(f"{MOST_COLUMNS} columns")
            section = cells[0] if starts_section else None
            headers = ["", "", *cells[2:]] if section else cells
            table = Table(section or title, line, _columns(headers[:MOST_COLUMNS], above), sheet, above=above)
            title = sheet.name
            yield table
        elif table is None or not filled or section not in (None, cells[0]):
            prose.append(" ".join(filled))
            if table is None and len(filled) > 1 and _has_figures(filled):
                headless.rows.append((line, cells))
            title = filled[0] if len(filled) == 1 else title
        elif len(filled) == 1 and not table.is_own_export and not _is_in_a_column_of_figures(cells, table):
            if any(_is_row(filled[0].split(each), table) for each in DELIMITERS):
                raise invalid(f"Row {line} has all its figures in one cell. Separate them as in the header.")
            prose.append(title := filled[0])
            if not table.having("symbol", "name", "isin"):
                table = replace(table, columns=table.columns[:], rows=[], heading=title)
                yield table
            elif _says_what_rows_are(title) or _says_what_rows_are(table.title):
                table = replace(table, columns=table.columns[:], rows=[], title=title, line=line)
                yield table
        else:
            width = len(table.columns)
            if any(cells[width:]):
                table.overflowing = table.overflowing or line
            cells = (cells + [""] * width)[:width]
            if table.rows and not _dittos().isdisjoint(cells):
                cells = [
                    last if cell in _dittos() else cell for cell, last in zip(cells, table.rows[-1][1], strict=True)
                ]
            table.rows.append((line, cells))
            table.years[line] = year
        above = cells


def _says_what_rows_are(heading: str) -> bool:
    """Such as `Sales`, `Sold already` or `Watchlist`, under which the same columns mean something else."""
    is_set_apart = mentions(heading, "side_tables") or mentions(heading, "sold_already")
    return len(heading) <= 40 and (is_set_apart or bool(action_of_title(heading)))


@cache
def _dittos() -> frozenset[str]:
    return frozenset(listed(words("actions")["ditto"]))


def _by_stock(table: Table) -> list[Table]:
    """Each stock may have the same few columns under its name, beside a column of dates that they share."""
    starts = [at for at, cell in enumerate(table.above[: len(table.columns)]) if cell and is_security(cell)]
    if len(starts) < 2 or table.having("symbol", "name"):
        return []
    shared, width = table.columns[: starts[0]], min(end - start for start, end in itertools.pairwise(starts))
    parts = []
    for start, end in itertools.pairwise([*starts, starts[-1] + width]):
        own = table.columns[start:end]
        columns = [replace(column, at=at) for at, column in enumerate(shared + own)]
        rows = [(line, cells[: len(shared)] + cells[start:end]) for line, cells in table.rows]
        rows = [(line, cells) for line, cells in rows if not all(map(is_empty, cells[len(shared) :]))]
        parts.append(replace(table, columns=columns, rows=rows, heading=table.above[start], part=start))
    return parts


def _side_by_side(table: Table) -> list[Table]:
    """A second column of symbols, with sizes before and after it, starts another table."""
    sizes, starts = [column.at for column in table.having(*SIZES)], [0]
    first, *others = sorted(column.at for column in table.having("symbol") or table.having("name")) or [0]
    for at in others:
        gaps = [each.at + 1 for each in table.columns[first:at] if not each.header and each.at > starts[-1]]
        is_headed_alike = table.columns[at].header == table.columns[first].header
        start = at - first if is_headed_alike and not gaps else max(gaps, default=0)
        if any(starts[-1] <= size < start for size in sizes) and any(size > at for size in sizes):
            starts.append(start)
    if len(starts) == 1:
        return [table]
    parts = []
    for start, end in itertools.pairwise([*starts, len(table.columns)]):
        columns = [replace(column, at=column.at - start) for column in table.columns[start:end]]
        rows = [(line, cells[start:end]) for line, cells in table.rows if any(cells[start:end])]
        parts.append(replace(table, columns=columns, rows=rows, part=start))
    return parts


def _is_row(cells: list[str], table: Table) -> bool:
    figures = sum(_has_figures([tidy(cell)]) for cell in cells)
    return table.is_of_an_account and figures >= min(2, len(table.columns) - 1) and 2 * len(cells) > len(table.columns)


def _is_in_a_column_of_figures(cells: list[str], table: Table) -> bool:
    return any(
        column.meaning in NUMBERS and number_in(cell) for column, cell in zip(table.columns, cells, strict=False)
    )


def _is_header(cells: list[str], table: Table | None) -> bool:
    known = _known_headers(cells)
    if table is None or not table.is_of_an_account:
        return known >= 2 or (
            known == 1 and any(column_of(cell).meaning == "symbol" for cell in cells) and len(cells) > 1
        )
    return known >= 2 and known * 3 >= sum(map(bool, cells)) and not table.is_own_export


def _columns(headers: list[str], above: list[str]) -> list[Column]:
    """A row above may say which columns are of the purchase and which of the sale, or hold a merged header."""
    columns = [replace(column_of(header), at=at) for at, header in enumerate(headers)]
    if not {"buy", "sell"} <= set(map(side_named, above)) or _has_figures(above):
        return columns
    side = None
    for column, group in zip(columns, above + [""] * len(columns), strict=False):
        side = side_named(group) if group else side
        if group and not column.header:
            columns[column.at] = replace(column_of(group), at=column.at)
        elif side and column.meaning in (*DATES, *NUMBERS):
            columns[column.at] = replace(column, side=side)
    return columns
