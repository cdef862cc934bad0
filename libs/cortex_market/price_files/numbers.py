"""The number columns. One decimal mark must fit the whole file."""

import re
from collections.abc import Iterable
from decimal import Decimal

import polars as pl

from cortex_market.price_files.headers import COMPANIONS, PRICES
from cortex_market.price_files.refusals import invalid

_COLUMNS = (*PRICES, "volume")
_LARGEST = 1e14
_BLANK = r"^(|-+|[–—]|NULL|NONE|NAN|N/?A|NAT|#N/A|<NA>)$"
_CURRENCY = r"^((NT|US|R)?\$|USD|TWD|NTD) *| *(\$|USD|TWD|NTD|元|股)$"
_SCALES = {"K": 1e3, "M": 1e6, "B": 1e9, "千": 1e3, "萬": 1e4, "万": 1e4, "億": 1e8, "亿": 1e8}
_SCALE = f" ?[{''.join(_SCALES)}]$"
_MARKS = {"point": (".", ","), "comma": (",", ".")}
"""The decimal mark, and the one that then separates thousands."""


def read_numbers(cells: pl.DataFrame, mark: str | None, delimiter: str) -> tuple[pl.DataFrame, str | None]:
    """Turn prices and volume into numbers, with null for a blank. Also gives the decimal mark, if any shows it."""
    bare = pl.col(*_COLUMNS, *COMPANIONS).str.to_uppercase().str.replace_all(_CURRENCY, "")
    text = cells.with_columns(bare).with_columns(
        pl.when(~pl.col(_COLUMNS).str.contains(_BLANK)).then(pl.col(_COLUMNS)),
        scale=pl.col("volume").str.tail(1).replace_strict(_SCALES, default=1.0),
    )
    # A spreadsheet leaves 1.25M as text, so it may keep a mark that the file's other numbers have lost.
    rounded = pl.col("volume").str.replace(rf"^([0-9]+)[.,]([0-9]{{2}}){_SCALE}", "${1}${2}E-2")
    text = text.with_columns(rounded.str.replace(_SCALE, ""))
    misfits = {name: text.select(_misfits(name)) for name in ([mark] if mark else _MARKS)}
    counts = {name: sum(flags.sum().row(0)) for name, flags in misfits.items()}
    fitting = [name for name, count in counts.items() if not count]
    if not fitting:
        flags = misfits[min(counts, key=counts.__getitem__)]
        at, column = min(((own.arg_true()[0], own.name) for own in flags if own.any()), key=lambda found: found[0])
        kind = f"with a decimal {mark}" if mark else "like the others"
        raise invalid(
            f"Line {cells['line'][at]}: the {column} {cells[column][at][:40]!r} is not a positive number {kind}. "
            "Correct it."
        )
    mark = fitting[0] if len(fitting) == 1 else _likelier_mark(text, delimiter)
    rows = _as_numbers(text, mark or "point")
    if (absurd := rows.filter(pl.any_horizontal(pl.col(_COLUMNS) > _LARGEST))).height:
        raise invalid(f"Line {absurd['line'][0]} has a number too large to be a price or a volume. Correct it.")
    return rows, mark


def is_blank(cell: str) -> bool:
    return bool(re.match(_BLANK, re.sub(_CURRENCY, "", cell.upper())))


def read_number(cell: str, mark: str | None, what: str) -> float:
    """A number that stands by itself, such as a dividend. The file's mark settles it, if it can be read two ways."""
    readings = _readings(cell)
    if not readings or max(readings.values()) > _LARGEST:
        raise invalid(f"{what} {cell[:40]!r} is not a positive number. Correct it, or remove the column.")
    if mark in readings:
        return readings[mark]
    if len(set(readings.values())) > 1:
        raise invalid(f"{what} {cell!r} can be read two ways. Name the mark with --decimal point or --decimal comma.")
    return next(iter(readings.values()))


def mark_of(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first of these that can be read only one way."""
    return next((min(readings) for readings in map(_readings, cells) if len(readings) == 1), None)


def readings_of(cell: str) -> dict[str, Decimal]:
    """Its value under each decimal mark that it fits."""
    bare = re.sub(_CURRENCY, "", cell.upper())
    fitting = (mark for mark in _MARKS if re.match(_pattern(mark), bare))
    return {mark: Decimal(re.sub(_grouping(mark), "", bare).replace(",", ".")) for mark in fitting}


def _readings(cell: str) -> dict[str, float]:
    return {mark: float(value) for mark, value in readings_of(cell).items()}


def _misfits(mark: str) -> pl.Expr:
    return ~pl.col(_COLUMNS).str.contains(_pattern(mark))


def _grouping(mark: str) -> str:
    return f"[{_MARKS[mark][1]} '’]"


def _pattern(mark: str) -> str:
    decimal = _MARKS[mark][0]
    whole = rf"[1-9][0-9]{{0,2}}({_grouping(mark)}[0-9]{{3}})+|[0-9]+"
    return rf"^\+?(({whole})([{decimal}][0-9]*)?|[{decimal}][0-9]+)(E[+-]?[0-9]{{1,4}})?$"


def _likelier_mark(text: pl.DataFrame, delimiter: str) -> str | None:
    """Every number that has a mark is like 1.234 or 1,234."""
    marked = text.unpivot(_COLUMNS, index=["line", "unit", "scale"]).filter(pl.col("value").str.contains("[.,]"))
    # Shares are whole, so their mark separates thousands. Lots and millions need not be.
    shares = marked.filter(variable="volume", unit="shares", scale=1)
    if marked.is_empty():
        return "point" if delimiter == "," else None
    if delimiter == "," and not marked["value"].str.contains(",").any():
        if shares.is_empty():
            return "point"
    elif shares.height:
        return "point" if "," in shares["value"][0] else "comma"
    raise invalid(
        f"Line {marked['line'][0]}: in {marked['value'][0]!r} the mark may separate thousands or decimals, and no "
        "other number settles it. Name the decimal mark with --decimal point or --decimal comma."
    )


def _as_numbers(text: pl.DataFrame, mark: str) -> pl.DataFrame:
    """COMPANIONS have not been checked: a faulty one only gives no clue."""
    plain = pl.col(*_COLUMNS, *COMPANIONS).str.replace_all(_grouping(mark), "").str.replace(",", ".", literal=True)
    numbers = text.with_columns(plain.cast(pl.Float64, strict=False))
    return numbers.with_columns(pl.col("volume") * pl.col("scale")).drop("scale")
