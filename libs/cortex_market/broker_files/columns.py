"""Settling a table's columns by what is in them, and whether it is a history, a list of lots or of positions."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from cortex_market.broker_files.cells import date_part, is_date, is_empty, number_in
from cortex_market.broker_files.contents import (
    could_be_a_charge,
    could_be_a_cost,
    factor_by_product,
    flow_by_balance,
    is_sum_of_charges,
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
)
from cortex_market.broker_files.questions import Questions, Unsettled, digest
from cortex_market.broker_files.spelling_out import spell_out_dates, spell_out_sales, spell_out_sentences
from cortex_market.broker_files.symbols import is_security
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import (
    action_in,
    action_of_title,
    actions_in,
    currency_signs,
    is_one_of,
    key_of,
    mentions,
)
from cortex_market.price_files.refusals import invalid
from cortex_text.folding import loosen

Shape = Literal["history", "lots", "positions"]
_OF_NUMBERS = (
    "shares", "lots", "price", "unit_cost", "total_cost", "close", "value", "profit", "gross", "net", "fee", "tax",
    "symbol", "ignore",
)  # fmt: skip
_OF_TEXT = ("symbol", "name", "action", "description", "currency", "ignore")
_OF_DATES = ("traded", "as_of", "ignore")
CHOICES = tuple(dict.fromkeys((*_OF_NUMBERS, *_OF_TEXT, *_OF_DATES, "income", "bonus")))
_TIME_ALONE = re.compile(r"(1899-12-3\d |[上下]午 ?)?\d\d?:\d\d[^/]*|\d{5,6}")
_AS_BOUGHT = {**dict.fromkeys(PRICES, "unit_cost"), **dict.fromkeys((*TOTALS, "value"), "total_cost")}


def settle_columns(table: Table, questions: Questions) -> Shape:
    _pair_currencies(table)
    spell_out_dates(table)
    for column in table.columns:
        _put(table, _by_content(table, column))
        if answer := questions.answer(column.key, CHOICES):
            mean(table, table.columns[column.at], answer)
    _settle_sides(table)
    _name_by_title(table)
    has_trades = _tells_actions(table) or _tells_sides_otherwise(table)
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
    return _shape(table, questions)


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
    elif meaning == "action" and not any(map(_may_be_a_deed, set(cells))) and _tells_sides_otherwise(table):
        meaning = "asset"  # a kind of order, of account or of security
    elif meaning == "note" and not table.having(*SIZES, "action") and table.has_trades_in_words(column):
        meaning = "description"
    elif meaning in (None, "note", "held", "status") and _holds_actions(cells):
        is_remark = len(cells) * 2 <= len(table.rows) or _tells_actions(table) or _tells_sides_otherwise(table)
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


def _tells_sides_otherwise(table: Table) -> bool:
    """Than by a column of words: by the signs of dated sizes, by columns for each side, or by a title."""
    is_dated_by_trade = table.having(*DATES) and not table.having("close", "value")
    is_titled = action_of_title(table.title) in ("buy", "sell")
    has_sided_sizes = {column.side for column in table.having(*SIZES)} >= {"buy", "sell"}
    return has_sided_sizes or bool(is_dated_by_trade and (is_titled or table.has_signed_sizes))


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
        if column.meaning != "close" and (meaning := factor_by_product(table, column, has_trades)):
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
    if _tells_actions(table) and all(column.meaning in (*DATES, None) for column in table.columns if column.side):
        table.columns[:] = [replace(column, side=None) for column in table.columns]  # an order's `Closing time`
        return
    if any(meaning in (*SIZES, *DATES) for meaning in sales) or (any(sales) and shared_dates):
        # Beside a sale's own date and price, the plain ones are the purchase's.
        if any(each in DATES for each in sales) and all(each.side != "buy" for each in table.having(*DATES)):
            prices = table.having(*PRICES) if shared_dates and any(each in PRICES for each in sales) else []
            for column in (*shared_dates, *prices):
                _put(table, replace(column, side=column.side or "buy"))
        side = None
        headers = [column.header for column in table.columns]
        for column in table.columns:
            side = column.side or side
            if not column.side and headers.count(column.header) > 1 and column.meaning in (*DATES, *NUMBERS):
                _put(table, replace(column, side=side))
        return
    for column in table.columns[:]:
        if column.side == "sell" and not _tells_actions(table):
            spell_out_sales(table, column)
        meaning = column.meaning
        if column.side == "sell":
            meaning = "ignore" if meaning or not _tells_actions(table) else None
        elif column.side:
            meaning = "acquired" if meaning in DATES else _AS_BOUGHT.get(meaning or "", meaning)
        _put(table, replace(column, side=None, meaning=meaning))


def _tells_actions(table: Table) -> bool:
    """A column of types may hold only kinds of account or of asset, and a description only names."""

    may_be_positions = not table.having(*DATES) or table.having("close", "value")

    def is_deed(cell: str) -> bool:
        kind = None if is_one_of(cell, "on_loan") else action_in(cell)
        return kind in ("buy", "sell") if may_be_positions else kind is not None

    return any(any(map(is_deed, table.cells(column))) for column in table.having("action")) or any(
        mostly(is_deed, table.cells(column), 0.6) for column in table.having("description")
    )


def _needed_unknowns(table: Table) -> list[Column]:
    """Columns with unknown headers that may be something that the table lacks."""
    is_dated = bool(table.having(*DATES))
    has_trades = _tells_actions(table) or table.is_two_sided or _tells_sides_otherwise(table)
    lacks_name = not table.having("symbol", "name", "isin", "description")
    needed = []
    for column in table.columns:
        cells = table.cells(column)
        if column.meaning or not cells or (not column.header and len(cells) * 2 < len(table.rows)):
            continue
        if mostly(is_date, cells):
            # Whatever day it is, stocks that are listed once each and valued are held.
            is_held = table.having("close", "value") and not _repeats_a_name(table) and not has_trades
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
    has_trades = _tells_actions(table) or table.is_two_sided or bool(table.having("traded", "date"))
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


def _shape(table: Table, questions: Questions) -> Shape:
    dates = [column for column in table.having(*DATES) if table.cells(column)]
    has_market, has_cost = table.having(*MARKET), table.having("unit_cost", *COSTS)
    if not dates:
        is_traded = _tells_actions(table) and not (has_market and _tells_only_sides(table))
        if table.is_two_sided or is_traded or (not has_market and _comes_and_goes(table)):
            raise invalid(f"Row {table.line}: the table has purchases or sales, and no dates. Add a column of dates.")
        return "positions"
    date = dates[0]
    is_one_day = len({date_part(cell)[:10] for cell in table.cells(date)}) == 1
    is_valued = is_one_day and date.meaning == "date" and has_market and table.having("unit_cost")
    if (
        is_valued
        and not table.is_two_sided
        and not table.having("price", "fill_price", "fee")
        and _tells_only_sides(table)
    ):
        return "positions"
    if table.is_two_sided or _tells_actions(table) or not table.having(*SIZES, "weight"):
        return "history"
    if date.meaning == "acquired" or (date.meaning == "traded" and has_cost and has_market):
        return "lots"
    if (action_of_title(table.title) or (table.having("dividend_price") and not has_cost)) and not has_market:
        return "history"
    if date.meaning != "traded" and (has_market or has_cost) and (is_one_day or not _repeats_a_name(table)):
        return "positions" if is_one_day or not has_cost else "lots"
    signed = (cell for column in table.having(*SIZES, *TOTALS) for cell in table.cells(column))
    if date.meaning == "traded" or (not has_market and any(cell.startswith(("-", "(")) for cell in signed)):
        return "history"
    # A list of what was held has no fees, and has several stocks on each of its days.
    days, names = table.cells(date), {cell for each in table.having("symbol", "name")[:1] for cell in table.cells(each)}
    is_scattered = len(names) > 2 and _repeats_a_name(table) and len(set(days)) >= 0.8 * len(days)
    if not is_one_day and (table.having("fee") or (is_scattered and table.having(*PRICES) and not has_market)):
        return "lots"
    detail = f"No column says buy or sell. Is each row a purchase on its {date.header!r}, or what was held that day?"
    key = "rows:" + digest(sorted(names), len(days), days[0], days[-1])
    answer = questions.ask(key, "column", date.header, ("purchases", "positions"), detail, days[:20])
    return "lots" if answer == "purchases" else "positions"


def check_not_of_closed_positions(table: Table, shape: Shape, questions: Questions) -> None:
    """A report of realised gains has shares and costs like a list of positions, or sales without their purchases."""
    if shape == "history":
        dated = {column.side for column in table.having(*DATES) if table.cells(column)}
        bought = any(column.side == "buy" for column in table.having(*SIZES, *PRICES, "acquired"))
        is_closed = table.is_two_sided and table.having("profit", *COSTS) and "buy" not in dated and not bought
    else:
        titles = [table.title, *(column.header for column in table.columns if table.cells(column))]
        is_closed = not table.having("close", "value", "worth", "price") and any(
            hints_at(each, "closed") for each in titles
        )
        is_closed = is_closed or mentions(table.title, "sold_already") or set(actions_in(table.title)) == {"sell"}
    if is_closed:
        use = "Import its sales" if shape == "history" else "Take them as still held"
        detail = f"The table at row {table.line} seems to list positions that were closed. {use}, or skip it?"
        questions.ask("closed:" + digest(table.signature), "column", table.title, ("keep", "skip"), detail)


def _tells_only_sides(table: Table) -> bool:
    """As positions do, with Buy for long and Sell for short. Then no security is on both sides."""
    names = table.having("symbol", "name")
    sides: dict[str, set[str | None]] = {}
    for _, cells in table.rows:
        own = sides.setdefault(cells[names[0].at] if names else "", set())
        own |= {action_in(cells[column.at]) for column in table.having("action")} - {None, "short"}
    return all(own in (set(), {"buy"}, {"sell"}) for own in sides.values())


def _comes_and_goes(table: Table) -> bool:
    """Whether some security has sizes of both signs, as no position has."""
    names, sizes = table.having("symbol", "name"), table.having(*SIZES)
    sized = (cells for _, cells in table.rows if names and sizes and number_in(cells[sizes[0].at]))
    ways = {(cells[names[0].at], cells[sizes[0].at].startswith(("-", "("))) for cells in sized}
    return len(ways) > len({name for name, _ in ways})


def _repeats_a_name(table: Table) -> bool:
    return any(len(set(cells)) < len(cells) for cells in map(table.cells, table.having("symbol", "name")[:1]))
