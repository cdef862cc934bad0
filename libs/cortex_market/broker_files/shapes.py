"""Whether a table is a history, a list of lots or a list of positions."""

from typing import Literal

from cortex_market.broker_files.cells import date_part, number_in
from cortex_market.broker_files.contents import (
    mostly,
)
from cortex_market.broker_files.headers import (
    COSTS,
    DATES,
    MARKET,
    PRICES,
    SIZES,
    TOTALS,
    hints_at,
)
from cortex_market.broker_files.questions import Questions, digest
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import (
    action_in,
    action_of_title,
    actions_in,
    is_one_of,
    mentions,
)
from cortex_market.price_files.refusals import invalid

Shape = Literal["history", "lots", "positions"]


def shape_of(table: Table, questions: Questions) -> Shape:
    dates = [column for column in table.having(*DATES) if table.cells(column)]
    has_market, has_cost = table.having(*MARKET), table.having("unit_cost", *COSTS)
    if not dates:
        is_traded = tells_actions(table) and not (has_market and _tells_only_sides(table))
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
    if table.is_two_sided or tells_actions(table) or not table.having(*SIZES, "weight"):
        return "history"
    if date.meaning == "acquired" or (date.meaning == "traded" and has_cost and has_market):
        return "lots"
    if (action_of_title(table.title) or (table.having("dividend_price") and not has_cost)) and not has_market:
        return "history"
    if date.meaning != "traded" and (has_market or has_cost) and (is_one_day or not repeats_a_name(table)):
        return "positions" if is_one_day or not has_cost else "lots"
    signed = (cell for column in table.having(*SIZES, *TOTALS) for cell in table.cells(column))
    if date.meaning == "traded" or (not has_market and any(cell.startswith(("-", "(")) for cell in signed)):
        return "history"
    # A list of what was held has no fees, and has several stocks on each of its days.
    days, names = table.cells(date), {cell for each in table.having("symbol", "name")[:1] for cell in table.cells(each)}
    is_scattered = len(names) > 2 and repeats_a_name(table) and len(set(days)) >= 0.8 * len(days)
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
        deeds = {action_in(cell) for column in table.having("action") for cell in table.cells(column)}
        if deeds == {"buy"} and not table.is_two_sided and mentions(table.title, "sold_already"):
            is_closed, shape = True, "lots"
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


def repeats_a_name(table: Table) -> bool:
    return any(len(set(cells)) < len(cells) for cells in map(table.cells, table.having("symbol", "name")[:1]))


def tells_actions(table: Table) -> bool:
    """A column of types may hold only kinds of account or of asset, and a description only names."""

    may_be_positions = not table.having(*DATES) or table.having("close", "value")

    def is_deed(cell: str) -> bool:
        kind = None if is_one_of(cell, "on_loan") else action_in(cell)
        return kind in ("buy", "sell") if may_be_positions else kind is not None

    return any(any(map(is_deed, table.cells(column))) for column in table.having("action")) or any(
        mostly(is_deed, table.cells(column), 0.6) for column in table.having("description")
    )


def tells_sides_otherwise(table: Table) -> bool:
    """Than by a column of words: by the signs of dated sizes, by columns for each side, or by a title."""
    is_dated_by_trade = table.having(*DATES) and not table.having("close", "value")
    is_titled = action_of_title(table.title) in ("buy", "sell")
    has_sided_sizes = {column.side for column in table.having(*SIZES)} >= {"buy", "sell"}
    return has_sided_sizes or bool(is_dated_by_trade and (is_titled or table.has_signed_sizes))
