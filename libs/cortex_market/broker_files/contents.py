"""What a column with an unknown header is, or cannot be, by its cells."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal

from cortex_market.broker_files.cells import is_date, number_in
from cortex_market.broker_files.headers import CHARGES, COSTS, DATES, PRICES, SIZES, TOTALS, Column, hints_at
from cortex_market.broker_files.symbols import is_security
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import currency_signs
from cortex_text.folding import loosen

_SAMPLE = 500
_LEAST_PROOFS = 2
_MOST_PAIRED = 8
_AMOUNTS = (*TOTALS, "paid", "received")
_GROUPS = {"quantity": SIZES, "price": (*PRICES, "told_price"), "amount": _AMOUNTS, "value": ("value", "worth")}
_PRODUCTS_OF_TRADES = (("quantity", "price", "amount"),)
_PRODUCTS_OF_POSITIONS = (("quantity", "close", "value"), ("quantity", "unit_cost", "total_cost"))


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
        return "symbol" if not table.having("symbol") and mostly(is_security, cells, 0.7) else None
    if not table.having("symbol", "name") and mostly(is_security, cells, 1) and hints_at(column.header, "symbol"):
        return "symbol"
    if table.is_two_sided:
        return None
    products = _PRODUCTS_OF_TRADES if has_trades else _PRODUCTS_OF_POSITIONS
    found = next(filter(None, (_by_product(table, column, meanings) for meanings in products)), None)
    if has_trades:
        found = found or _by_remainder(table, column) or _by_pair(table, column)
    return found or (None if has_trades else _by_profit(table, column)) or _by_hint(table, column, has_trades)


def _first(table: Table, meaning: str) -> Column | None:
    """One whose header names a currency may be a conversion."""
    return min(table.having(*_GROUPS.get(meaning, (meaning,))), key=lambda each: bool(each.currency), default=None)


def _figures(table: Table, *columns: Column) -> Iterator[list[Decimal]]:
    """Of the rows that have them all."""
    mark = table.likely_mark
    for _, cells in table.rows[:_SAMPLE]:
        numbers = [number_in(cells[column.at]) for column in columns]
        values = [each.by_mark.get(mark, next(iter(each.by_mark.values()))) for each in numbers if each]
        if len(values) == len(columns) and all(values):
            yield [
                value * (1000 if column.unit == "lots" else 1) for value, column in zip(values, columns, strict=True)
            ]


def _holds(proofs: Iterator[bool]) -> bool:
    results = list(proofs)
    return sum(results) >= max(_LEAST_PROOFS, 0.8 * len(results))


def _by_product(table: Table, column: Column, meanings: tuple[str, str, str]) -> str | None:
    """Of a size, a price and their product, any two show the third."""
    known = [_first(table, meaning) for meaning in meanings]
    if known.count(None) != 1:
        return None
    return meanings[known.index(None)] if _is_product(table, *(each or column for each in known)) else None


def _is_product(table: Table, *factors_and_total: Column) -> bool:
    rows = _figures(table, *factors_and_total)
    return _holds(abs(abs(size * price / total) - 1) <= Decimal("0.015") for size, price, total in rows)


def _by_pair(table: Table, column: Column) -> str | None:
    """Of trades with a size alone: the price, if it is the only unknown column that the size turns into another."""
    size = _first(table, "quantity")
    unknown = [each for each in table.columns if each.meaning is None][:_MOST_PAIRED]
    if not size or table.having(*PRICES, *_AMOUNTS, *COSTS):
        return None
    prices = {price for price, total in itertools.permutations(unknown, 2) if _is_product(table, size, price, total)}
    return "price" if prices == {column} else None


def _by_remainder(table: Table, column: Column) -> str | None:
    """What lies between shares times price and the amount is the fee."""
    size, price, total = (_first(table, meaning) for meaning in ("quantity", "price", "amount"))
    if not (size and price and total) or table.having(*CHARGES):
        return None
    rows = _figures(table, column, size, price, total)
    gaps = (abs(abs(amount) - abs(shares * each)) - abs(own) for own, shares, each, amount in rows)
    return "fee" if _holds(abs(gap) <= Decimal("0.011") for gap in gaps) else None


def flow_by_balance(table: Table, column: Column) -> str | None:
    """In a passbook, what raises the balance by itself is `received`, and what lowers it `paid`."""
    balance = _first(table, "balance")
    if not balance or table.having(*TOTALS) or len(table.cells(column)) == len(table.cells(balance)):
        return None
    rows = [(_size(table, cells[column.at]), _size(table, cells[balance.at])) for _, cells in table.rows[:_SAMPLE]]
    for ordered in (rows, rows[::-1]):
        steps = [(own, after - before) for (_, before), (own, after) in itertools.pairwise(ordered) if own]
        for meaning, way in (("received", 1), ("paid", -1)):
            if _holds(way * own == step for own, step in steps):
                return meaning
    return None


def is_the_other_flow(table: Table, column: Column) -> bool:
    """Whether it is filled only where the money received is not, in a table that has no prices."""
    received = table.having("received")
    if not received or table.having("paid", *PRICES):
        return False
    both = len(list(_figures(table, column, received[0])))
    return both <= 1 and both < len(table.cells(received[0]))  # a total has both


def stands_alone(table: Table, column: Column) -> bool:
    """Whether some dated row has its only sum of money in this column."""
    known, dates = table.having(*PRICES, *_AMOUNTS, *COSTS, *CHARGES, *SIZES, "income"), table.having(*DATES)
    return any(
        _size(table, cells[column.at])
        and any(cells[each.at] for each in dates)
        and not any(_size(table, cells[each.at]) for each in known)
        for _, cells in table.rows
    )


def _size(table: Table, cell: str) -> Decimal:
    number = number_in(cell)
    return abs(number.by_mark.get(table.likely_mark, Decimal(0))) if number else Decimal(0)


def proven_among(table: Table, rivals: list[Column]) -> Column | None:
    """Of columns that all claim to be the trades' size, or their price: the only one that gives the amount."""
    other = _first(table, "price" if rivals[0].meaning in SIZES else "quantity")
    total = _first(table, "amount")
    proven = [each for each in rivals if other and total and _is_product(table, each, other, total)]
    return proven[0] if len(proven) == 1 else None


def factor_by_product(table: Table, column: Column, has_trades: bool) -> str | None:
    """For a column that is headed like a total, and proves to be the size or the price of another."""
    others = replace(table, columns=[each for each in table.columns if each != column])
    for meanings in _PRODUCTS_OF_TRADES if has_trades else _PRODUCTS_OF_POSITIONS:
        found = _by_product(others, column, meanings)
        sizes = _figures(table, _first(table, "quantity") or column)
        if found in ("quantity", "price") and any(abs(size) != 1 for (size,) in sizes):
            return found
    return None


def _by_profit(table: Table, column: Column) -> str | None:
    """The value less the profit is the cost."""
    size, value, profit = (_first(table, meaning) for meaning in ("quantity", "value", "profit"))
    if not (size and value and profit):
        return None
    rows = list(_figures(table, column, size, value, profit))
    for meaning in ("total_cost", "unit_cost"):
        costs = ((own * (shares if meaning == "unit_cost" else 1), worth, gain) for own, shares, worth, gain in rows)
        if not _first(table, meaning) and _holds(
            abs(worth - gain - abs(cost)) <= worth / 125 for cost, worth, gain in costs
        ):
            return meaning
    return None


def _by_hint(table: Table, column: Column, has_trades: bool) -> str | None:
    """A header with `price` in it is the price, if no other column is or could be."""
    for meaning in ("quantity", "price", "amount") if has_trades else ("quantity",):
        hinting = [each for each in table.columns if each.meaning is None and hints_at(each.header, meaning)]
        if hinting == [column] and not _first(table, meaning) and (meaning == "quantity" or _first(table, "quantity")):
            return meaning
    return None


def could_be_a_charge(table: Table, column: Column) -> bool:
    """Or the amount with the charges in it. Without a size and a price to compare it with, it could be anything."""
    size, price = _first(table, "quantity"), _first(table, "price")
    if not (size and price) or table.is_two_sided:
        return True
    parts = [abs(own / shares / each) for own, shares, each in _figures(table, column, size, price)]
    is_amount = any(1 < part < Decimal("1.03") for part in parts) and not table.having("fee")
    return not parts or is_amount or 2 * sum(part < Decimal("0.05") for part in parts) >= len(parts)


def could_be_a_cost(table: Table, column: Column) -> bool:
    """Not if it is the same multiple of the value in every row, as a weight or the value in another currency is."""
    value = _first(table, "value")
    parts = [own / worth for own, worth in _figures(table, column, value)] if value else []
    return len(parts) < 3 or any(abs(part / parts[0] - 1) > Decimal("0.002") for part in parts)


def is_sum_of_charges(table: Table, column: Column) -> bool:
    """As a `Total` after the columns of fees is."""
    charges = table.having("fee", "tax")
    rows = [
        (_size(table, cells[column.at]), sum(_size(table, cells[each.at]) for each in charges))
        for _, cells in table.rows[:_SAMPLE]
    ]
    return len(charges) > 1 and any(own for own, _ in rows) and all(own == parts for own, parts in rows)
