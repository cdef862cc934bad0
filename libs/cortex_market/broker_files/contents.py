"""What a column with an unknown header is, where its cells leave no doubt."""

from collections.abc import Callable
from decimal import Decimal

from cortex_market.broker_files.cells import is_date, number_in
from cortex_market.broker_files.headers import DATES, PRICES, SIZES, TOTALS, Column
from cortex_market.broker_files.securities import is_listed
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import currency_signs
from cortex_market.listing import listing, to_symbol
from cortex_text.folding import loosen

_SAMPLE = 500
_LEAST_PROOFS = 2


def mostly(test: Callable[[str], object], cells: list[str], share: float = 0.5) -> bool:
    sample = cells[:_SAMPLE]
    return bool(sample) and sum(bool(test(cell)) for cell in sample) >= share * len(sample)


def meaning_by_cells(table: Table, column: Column, has_trades: bool) -> str | None:
    """Only a meaning that no other column has."""
    cells = table.cells(column)
    if mostly(is_date, cells):
        return "date" if has_trades and not table.having(*DATES) else None
    if not table.having("currency") and mostly(lambda cell: loosen(cell) in currency_signs(), cells, 1):
        return "currency"
    if not mostly(number_in, cells, 0.9):
        return "symbol" if not table.having("symbol") and mostly(_is_security, cells, 0.7) else None
    return _by_product(table, column) if has_trades else None


def _is_security(cell: str) -> bool:
    return is_listed(cell) or (len(cell) > 2 and to_symbol(cell) in listing())


def _by_product(table: Table, column: Column) -> str | None:
    """Of a trade's size, price and amount, any two show the third."""
    known = [next(iter(table.having(*meanings)), None) for meanings in (SIZES, PRICES, (*TOTALS, "paid"))]
    if known.count(None) != 1:
        return None
    meaning = ("quantity", "price", "amount")[known.index(None)]
    size, price, total = (each or column for each in known)
    scale = 1000 if size.unit == "lots" else 1
    proofs = []
    for _, cells in table.rows[:_SAMPLE]:
        sizes, prices, totals = (_values(cells[each.at]) for each in (size, price, total))
        if sizes and prices and totals:
            products = (a * b * scale for a in sizes for b in prices)
            proofs.append(any(abs(product - each) <= each / 50 for product in products for each in totals))
    return meaning if sum(proofs) >= max(_LEAST_PROOFS, 0.8 * len(proofs)) else None


def _values(cell: str) -> set[Decimal]:
    number = number_in(cell)
    return {abs(value) for value in number.by_mark.values() if value} if number else set()
