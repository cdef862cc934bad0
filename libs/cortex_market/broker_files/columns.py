"""Settling a table's columns by what is in them."""

import re
from contextlib import suppress
from dataclasses import replace

from cortex_market.broker_files.cells import is_date, is_empty, number_in
from cortex_market.broker_files.contents import (
    could_be_a_charge,
    could_be_a_cost,
    factor_by_product,
    flow_by_balance,
    is_sum_of_charges,
    is_the_other_flow,
    meaning_by_cells,
    mostly,
    proven_among,
    stands_alone,
)
from cortex_market.broker_files.headers import (
    COSTS,
    DATES,
    MARKET,
    NUMBERS,
    PRICES,
    SIZES,
    TOTALS,
    Column,
    column_of,
    hints_at,
    names_a_sale,
)
from cortex_market.broker_files.questions import Questions, Unsettled
from cortex_market.broker_files.shapes import repeats_a_name, tells_actions, tells_sides_otherwise
from cortex_market.broker_files.spelling_out import spell_out_dates, spell_out_sales, spell_out_sentences
from cortex_market.broker_files.symbols import is_security
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import (
    action_in,
    action_of_title,
    currency_signs,
    key_of,
    mentions,
)
from cortex_market.price_files.refusals import invalid
from cortex_text.folding import loosen

_OF_NUMBERS = (
    "shares", "lots", "price", "unit_cost", "total_cost", "close", "value", "profit", "gross", "net", "fee", "tax",
    "symbol", "ignore",
)  # fmt: skip
_OF_TEXT = ("symbol", "name", "action", "description", "currency", "ignore")
_OF_DATES = ("traded", "as_of", "ignore")
CHOICES = tuple(dict.fromkeys((*_OF_NUMBERS, *_OF_TEXT, *_OF_DATES, "income", "bonus")))
_TIME_ALONE = re.compile(r"(1899-12-3\d |[上下]午 ?)?\d\d?:\d\d[^/]*|\d{5,6}")
_AS_BOUGHT = {**dict.fromkeys(PRICES, "unit_cost"), **dict.fromkeys((*TOTALS, "value"), "total_cost")}


def settle_columns(table: Table, questions: Questions) -> None:
    _pair_currencies(table)
    spell_out_dates(table)
    for column in table.having(*SIZES):  # `Share` and `Ações` may be over the stocks themselves
        if not any(map(number_in, cells := table.cells(column))) and mostly(is_security, cells):
            _put(table, Column(column.header, "name" if table.having("symbol") else "symbol", column.at))
    for column in table.columns:
        _put(table, _by_content(table, column))
        if answer := questions.answer(column.key, CHOICES):
            mean(table, table.columns[column.at], answer)
    _settle_sides(table)
    _name_by_title(table)
    has_trades = tells_actions(table) or tells_sides_otherwise(table)
    for _ in range(3):  # one column that is found may show another
        for column in table.columns:
            if column.meaning is None:
                _put(table, replace(column, meaning=meaning_by_cells(table, column, has_trades)))
    spell_out_sentences(table)
    _reconsider(table, has_trades, questions)
    for rivals in _rivals(table) if has_trades else ():
        proven = proven_among(table, rivals)
        for column in rivals:
            if proven not in (None, column) and not questions.answer(column.key, CHOICES):
                mean(table, column, "ignore")
    _ask_about(table, _needed_unknowns(table) + [column for rivals in _rivals(table) for column in rivals], questions)


def mean(table: Table, column: Column, meaning: str) -> None:
    unit = meaning if meaning in ("shares", "lots") else column.unit
    _put(table, replace(column, meaning=meaning, unit=unit))


def _put(table: Table, column: Column) -> None:
    table.columns[column.at] = column


def _is_zero(cell: str) -> bool:
    number = number_in(cell)
    return number is not None and not any(number.by_mark.values())


def _pair_currencies(table: Table) -> None:
    """A figure's currency may be in a column that names it, or in one beside it that has no header."""

    def holds_currencies(column: Column) -> bool:
        return mostly(lambda cell: loosen(cell) in currency_signs(), table.cells(column), 1)

    for column, after in zip(table.columns[:], table.columns[1:], strict=False):
        if column.header and not after.header:
            if column.meaning in NUMBERS and holds_currencies(after):
                _put(table, replace(column, currency_at=after.at))
                _put(table, replace(after, meaning="ignore"))
            elif holds_currencies(column) and mostly(number_in, table.cells(after), 1) and column.meaning != "currency":
                meaning = column.meaning if column.meaning in NUMBERS else "net"
                _put(table, replace(column, at=after.at, currency_at=column.at, meaning=meaning))
                _put(table, Column("", "ignore", column.at))
    for holder in [column for column in table.columns if column.currency_of]:
        owners = [column for column in table.columns if key_of(column.header) == holder.currency_of]
        named = column_of(holder.currency_of or "").meaning
        if named in ("symbol", "name"):  # a security's currency is that of its price
            owners = table.having(*PRICES, "close")
        for owner in owners or (table.having(named) if named else []):
            _put(table, replace(owner, currency_at=holder.at))


def _by_content(table: Table, column: Column) -> Column:
    cells, meaning = table.cells(column), column.meaning
    alike = next((group for group in (SIZES, PRICES, DATES) if meaning in group), (meaning or "",))
    if column.is_loose and any(not each.is_loose and each.side == column.side for each in table.having(*alike)):
        meaning = None
    if meaning is None and all(map(_is_zero, cells)):
        meaning = "ignore"
    elif meaning == "symbol" and column != table.having("symbol")[0]:
        is_effect = mostly(lambda cell: re.fullmatch(r"([A-Z][A-Za-z]{0,2};)*[OC](;\w+)*", cell), cells)
        meaning = "effect" if is_effect else "action" if mostly(_is_action, cells) else "name"
    elif meaning == "action" and not any(map(_may_be_a_deed, set(cells))) and tells_sides_otherwise(table):
        meaning = "asset"  # a kind of order, of account or of security
    elif meaning == "note" and not table.having(*SIZES, "action") and table.has_trades_in_words(column):
        meaning = "description"
    elif meaning in (None, "note", "held", "status") and _holds_actions(cells):
        is_remark = len(cells) * 2 <= len(table.rows) or tells_actions(table) or tells_sides_otherwise(table)
        meaning = meaning if meaning == "note" and is_remark else "action"
    elif (
        meaning == "description"
        and mostly(lambda cell: action_of_title(cell) in ("buy", "sell"), cells, 0.2)
        and mostly(action_in, cells, 0.8)
    ):
        meaning = "action"
    elif meaning in NUMBERS and cells and not any(map(number_in, cells)) and _has_a_stand_in(table, column):
        meaning = "name" if mostly(is_security, cells) else "ignore"
    elif meaning == "balance" and not table.having(*SIZES) and not table.having(*DATES):
        meaning = "value" if column.currency else "held"
    elif meaning == "amount" and is_sum_of_charges(table, column):
        meaning = "all_fees"
    elif meaning in DATES and cells and all(map(_TIME_ALONE.fullmatch, cells)) and _has_dates(table):
        meaning = "time"
    elif meaning == "reference" and cells[:3] in (["0", "1", "2"], ["1", "2", "3"]):
        meaning = "ignore"
    elif meaning is None:
        return _of_a_side(table, replace(column, meaning=None))
    return replace(column, meaning=meaning)


def _of_a_side(table: Table, column: Column) -> Column:
    """A header that says only in or out, or bought or sold, may be over money, dates or sizes."""
    has_shared_size = any(each.side is None for each in table.having(*SIZES))
    if has_shared_size and (flow := flow_by_balance(table, column)):
        return replace(column, meaning=flow, side=None)
    if column.side and mostly(is_date, table.cells(column)):
        return replace(column, meaning="date")
    is_size = column.side and not has_shared_size and table.having(*PRICES)
    return replace(column, meaning="quantity") if is_size else column


def _has_a_stand_in(table: Table, column: Column) -> bool:
    """Whether another column can do for one that should have figures and has only words."""
    group = next((group for group in (SIZES, (*PRICES, "close"), TOTALS) if column.meaning in group), None)
    is_guessed = column.language is None  # from a part of its header
    return is_guessed or (column.meaning in (*MARKET, "income") if group is None else len(table.having(*group)) > 1)


def _has_dates(table: Table) -> bool:
    return any(any(map(is_date, table.cells(column))) for column in table.having(*DATES))


def _is_action(cell: str) -> bool:
    return (
        len(cell) <= 20 and not is_security(cell) and action_in(cell) in ("buy", "sell", "short", "cover", "dividend")
    )


def _holds_actions(cells: list[str]) -> bool:
    """Trades, among which there may be deposits, fees and the like."""
    return mostly(_is_action, cells, 0.4) and mostly(lambda cell: len(cell) <= 30 and action_in(cell), cells, 0.8)


def _may_be_a_deed(cell: str) -> bool:
    return bool(action_in(cell)) or mentions(cell, "unsure") or mentions(cell, "sold_already")


def _name_by_title(table: Table) -> None:
    """A table may be about one stock, which only a heading, its title or its sheet's tab names."""
    unknown = (column for column in table.columns if column.meaning is None)
    if table.having("symbol", "name", "isin") or any(mostly(is_security, table.cells(each)) for each in unknown):
        return
    title = next(filter(is_security, (table.heading, table.title, table.sheet.name)), "")
    if not title and not table.having("description") and all(column.meaning for column in table.columns):
        title = table.heading or table.title or "this file"
    if title:
        telling = table.having(*DATES, *PRICES)
        table.columns.append(Column("", "symbol", len(table.columns)))
        for _, cells in table.rows:
            cells.append(title if any(re.search(r"\d", cells[each.at]) for each in telling) else "")


def _reconsider(table: Table, has_trades: bool, questions: Questions) -> None:
    """`Amount` may count shares, and `Valor` or `Cotação` may be a trade's price."""
    for column in table.having("amount", "cost", "close"):
        if questions.answer(column.key, CHOICES):
            continue
        lacks_price = has_trades and table.having(*SIZES) and not table.having(*PRICES, "told_price")
        is_cash_flow = table.having("balance") or any(cell.startswith("-") for cell in table.cells(column))
        if column.meaning == "cost" and is_the_other_flow(table, column):
            mean(table, column, "paid")
        elif column.meaning != "close" and (meaning := factor_by_product(table, column, has_trades)):
            mean(table, column, meaning)
        elif lacks_price and hints_at(column.header, "quote"):
            mean(table, column, "price")
        elif lacks_price and hints_at(column.header, "unit_or_total") and not is_cash_flow:
            detail = f"Is {column.header!r} for one share (price), or for them all (gross)?"
            questions.ask(column.key, "column", column.header, ("price", "gross"), detail, table.cells(column)[:20])


def _settle_sides(table: Table) -> None:
    """Purchases and sales stand side by side only if a sale has a size or a date. Otherwise `buy` means the cost."""
    sales = [column.meaning for column in table.columns if column.side == "sell"]
    shared_dates = [column for column in table.having("traded", "date") if column.side is None]
    sided = [column for column in table.columns if column.side]
    if tells_actions(table) and all(each.meaning in (*DATES, None) and each.side == "sell" for each in sided):
        table.columns[:] = [replace(column, side=None) for column in table.columns]  # an order's `Closing time`
        return
    if any(meaning in (*SIZES, *DATES) for meaning in sales) or (any(sales) and shared_dates):
        # Beside a sale's own date and price, the plain ones are the purchase's.
        if any(each in DATES for each in sales) and all(each.side != "buy" for each in table.having(*DATES)):
            prices = table.having(*PRICES) if shared_dates and any(each in PRICES for each in sales) else []
            for column in (*shared_dates, *prices):
                _put(table, replace(column, side=column.side or "buy"))
        if any(each in DATES for each in sales) and not any(each in (*PRICES, *TOTALS) for each in sales):
            for column in table.having("close"):  # beside a closing date, a closing price is the sale's
                if names_a_sale(column.header):
                    _put(table, replace(column, meaning="price", side="sell"))
        side = None
        headers = [column.header for column in table.columns]
        for column in table.columns:
            side = column.side or side
            if not column.side and headers.count(column.header) > 1 and column.meaning in (*DATES, *NUMBERS):
                _put(table, replace(column, side=side))
        return
    for column in table.columns[:]:
        if column.side == "sell" and not tells_actions(table):
            spell_out_sales(table, column)
        meaning = column.meaning
        if column.side == "sell":
            meaning = "ignore" if meaning or not tells_actions(table) else None
        elif column.side:
            meaning = "acquired" if meaning in DATES else _AS_BOUGHT.get(meaning or "", meaning)
        _put(table, replace(column, side=None, meaning=meaning))


def _needed_unknowns(table: Table) -> list[Column]:
    """Columns with unknown headers that may be something that the table lacks."""
    is_dated = bool(table.having(*DATES))
    has_trades = tells_actions(table) or table.is_two_sided or tells_sides_otherwise(table)
    lacks_name = not table.having("symbol", "name", "isin", "description")
    needed = []
    for column in table.columns:
        cells = table.cells(column)
        if column.meaning or not cells or (not column.header and len(cells) * 2 < len(table.rows)):
            continue
        if mostly(is_date, cells):
            # Whatever day it is, stocks that are listed once each and valued are held.
            is_held = table.having("close", "value") and not repeats_a_name(table) and not has_trades
            is_needed = not (is_dated and has_trades) and not (is_held and len(cells) * 1.25 >= len(table.rows) - 1)
        elif mostly(number_in, cells):
            is_needed = not _counts_rows(cells) and not cells[0].endswith("%")
            is_needed = is_needed and (lacks_name or _is_needed_figure(table, column, is_dated and has_trades))
        else:
            # Sides in unknown words would be a few that come again and again. Purchases need none.
            may_be_sides = any(map(_may_be_a_deed, set(cells))) or (
                len(set(cells)) <= 6 and not table.having("acquired")
            )
            lacks_sides = is_dated and not table.having(*MARKET) and not has_trades
            is_needed = bool(column.header) and (lacks_name or (lacks_sides and may_be_sides))
        needed += [column] * is_needed
    return needed


def _is_needed_figure(table: Table, column: Column, has_trades: bool) -> bool:
    if not table.having(*SIZES, "weight"):
        return bool(table.having(*DATES)) or not hints_at(column.header, "price")
    if not has_trades:
        return not table.having("unit_cost", "fill_price", *COSTS, "weight") and could_be_a_cost(table, column)
    is_checked = table.having("net", "paid") or (table.having(*TOTALS) and table.having("fee"))
    return bool(column.side) or stands_alone(table, column) or (not is_checked and could_be_a_charge(table, column))


def _counts_rows(cells: list[str]) -> bool:
    return len(cells) > 1 and cells in ([str(n + start) for n in range(len(cells))] for start in (0, 1))


def _rivals(table: Table) -> list[list[Column]]:
    """Columns that claim one meaning with different figures."""
    groups: dict[object, list[Column]] = {}
    has_trades = tells_actions(table) or table.is_two_sided or bool(table.having("traded", "date"))
    for column in table.having(*SIZES, *PRICES, "total_cost", "weight"):
        if not all(map(_is_zero, table.cells(column))):
            is_held = not has_trades and column.meaning in ("held", "quantity", "shares")
            groups.setdefault(("held" if is_held else column.meaning, column.side, column.currency), []).append(column)
    rivals = []
    for group in groups.values():
        if any(len({cells[each.at] for each in group if not is_empty(cells[each.at])}) > 1 for _, cells in table.rows):
            if len({column.key for column in group}) < len(group):
                raise invalid(f"Two columns are headed {group[0].header!r}. Rename or remove one.")
            rivals.append(group)
    return rivals


def _ask_about(table: Table, columns: list[Column], questions: Questions) -> None:
    unanswered = [column for column in columns if not questions.answer(column.key, CHOICES)]
    for column in unanswered:
        cells = table.cells(column)
        choices = _OF_DATES if mostly(is_date, cells) else _OF_NUMBERS if mostly(number_in, cells) else _OF_TEXT
        name = column.header or f"number {column.at + 1}"
        with suppress(Unsettled):
            questions.ask(column.key, "column", name, choices, f"What is in the column {name!r}?", cells[:20])
    if unanswered:
        raise Unsettled
    for rivals in _rivals(table):
        raise invalid(f"{rivals[0].header!r} and {rivals[1].header!r} cannot both be the {rivals[0].meaning}.")
