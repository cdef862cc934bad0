"""The first paragraph for several rows: a ranking, the stocks that met a condition, or figures side by side."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from cortex_contracts.answers import Fact
from cortex_investing.writing.amounts import write_amount
from cortex_investing.writing.describing import key_of
from cortex_investing.writing.pen import fitting, verbatim
from cortex_investing.writing.periods import at_bar, bar_name, bar_span
from cortex_investing.writing.sentences import brief
from cortex_investing.writing.sheet import RUNS, Row, Sheet
from cortex_market.rules.syntax import parse_expression
from cortex_market.rules.tree import Node
from cortex_text.formats import month_name, weekday_name

MOST_NAMED, MOST_FIGURES = 10, 3


def write_several(sheet: Sheet, room: int) -> str:
    if sheet.answered:
        return fitting(_drafts(sheet), room)
    return write_no_match(sheet) if all(row.symbol in sheet.never_held for row in sheet.rows) else ""


def write_no_match(sheet: Sheet) -> str:
    """For a condition that held for no stock, or on no bar."""
    select, pen = sheet.select, sheet.pen
    if select.stocks_where and not sheet.rows:
        condition = parse_expression(select.stocks_where)
        return pen.sentence("several.none", did=sheet.words.predicate(condition), when=_when(sheet, [condition]))
    assert sheet.days_where is not None
    did = sheet.words.predicate(sheet.days_where)
    if len(select.symbols) == 1:
        return pen.sentence("one.never", stock=pen.stock(select.symbols[0]), did=did, when=sheet.period)
    return pen.sentence("several.none", did=did, when=sheet.period)


def key_name(row: Row) -> str:
    """The bar, year, weekday or industry that a row is for."""
    pen, by, day = row.sheet.pen, row.sheet.select.by, row.date("last_day")
    if by is None or by == "industry" or day is None:
        return verbatim(str(row.cells.get("industry") or ""))
    if by == "weekday":
        return weekday_name(day.isoweekday(), pen.language)
    if by == "month_of_year":
        return month_name(day.month, pen.language)
    return bar_name(pen if by == "bar" else replace(pen, bars=by), day)


def key_span(row: Row) -> tuple[dt.date, dt.date] | None:
    """The calendar days of a row's bar, month, quarter or year."""
    by, day = row.sheet.select.by, row.date("last_day")
    if day is None or by not in ("bar", "year", "quarter", "month"):
        return None
    return bar_span(day, row.sheet.select.bars if by == "bar" else by)


def is_of_one_stock(sheet: Sheet) -> bool:
    return len(sheet.select.symbols) == 1 and sheet.is_split_in_time


def _drafts(sheet: Sheet) -> Iterator[str]:
    """Every row by its full name, then by its symbol alone, and then ever fewer rows."""
    most = min(len(sheet.answered), MOST_NAMED)
    write = _ranking if sheet.ranked_by and sheet.answered[0].cell(sheet.ranked_by) is not None else _side_by_side
    yield write(sheet, most, False)
    for count in range(most, 0, -1):
        yield write(sheet, count, True)
    row = sheet.answered[0]
    who = sheet.pen.say("several.keyed", stock=row.stock, key=key_name(row)) if is_of_one_stock(sheet) else _who(row)
    first = sheet.pen.sentence("one.bare", stock=who, value=row.text(sheet.ranked_by or sheet.asked[0]))
    yield sheet.pen.sentences(first, _more(sheet, 1))


def _who(row: Row, is_short: bool = False) -> str:
    sheet = row.sheet
    if sheet.select.by == "industry" or is_of_one_stock(sheet):
        return key_name(row)
    stock = sheet.pen.stock(row.symbol, is_short=True) if is_short else row.stock
    return sheet.pen.say("several.keyed", stock=stock, key=key_name(row)) if sheet.select.by else stock


def _when(sheet: Sheet, nodes: list[Node]) -> str:
    """The period or, for values of the last bar alone, that bar."""
    if any(node.is_summary for node in nodes) or sheet.days_where or sheet.is_split_in_time:
        return sheet.scope
    days = {row.day_of(nodes[0]) for row in sheet.answered} - {None} or {sheet.result.as_of}
    day = days.pop() if len(days) == 1 else None
    if day is None:
        return sheet.scope if sheet.select.period.kind == "day" else sheet.pen.say("period.latest_bar")
    return at_bar(sheet.pen, day)


def _more(sheet: Sheet, named: int) -> str:
    return sheet.pen.sentence("several.more") if len(sheet.rows) > named else ""


def _total(sheet: Sheet) -> tuple[int, str]:
    total = max(sheet.result.total, len(sheet.rows))
    fact = Fact(subject="query", field="total", date=sheet.result.as_of or sheet.today, value=total, unit="count")
    return total, sheet.pen.figure(write_amount(sheet.pen, total, "count", None), fact)


def _matches(sheet: Sheet) -> str:
    """How many stocks, or bars of one stock, met the condition."""
    select, pen, (total, n) = sheet.select, sheet.pen, _total(sheet)
    if select.stocks_where and not select.by:
        condition = parse_expression(select.stocks_where)
        did, when = sheet.words.predicate(condition), _when(sheet, [condition])
        return pen.sentence("several.match" if total == 1 else "several.matches", n=n, did=did, when=when)
    if sheet.days_where and select.by == "bar" and is_of_one_stock(sheet):
        did, times = sheet.words.predicate(sheet.days_where), pen.counted(total, "bars", n)
        return pen.sentence("several.bars", stock=sheet.answered[0].stock, did=did, when=sheet.period, times=times)
    return ""


def _side_by_side(sheet: Sheet, count: int, is_short: bool) -> str:
    pen, words, nodes = sheet.pen, sheet.words, sheet.asked[:MOST_FIGURES]
    items = []
    for row in sheet.answered[:count]:
        is_dated = sheet.select.by != "bar" and nodes[0].is_summary
        values = [row.text(node) if is_short else brief(row, node, with_day=is_dated) for node in nodes]
        items.append(
            pen.say(
                _item(nodes[0], "item"), who=_who(row, is_short and count < len(sheet.answered)), value=pen.join(values)
            )
        )
    matches = _matches(sheet)
    listed = pen.sentence(
        "several.of_one" if is_of_one_stock(sheet) and not matches else "several.listed",
        stock=sheet.answered[0].stock,
        the_x=pen.join(map(words.the, nodes)),
        when="" if matches else _when(sheet, nodes),
        items=pen.say("form.semicolon").join(items),
    )
    return pen.sentences(matches, listed, _more(sheet, count if len(nodes) == len(sheet.asked) else 0))


def _ranking(sheet: Sheet, count: int, is_short: bool) -> str:
    pen, node, top = sheet.pen, sheet.ranked_by, sheet.answered[0]
    assert node is not None
    rows = sheet.answered[:count]
    tied = [row for row in rows if row.cell(node) == top.cell(node)]
    matches = _matches(sheet)
    first = pen.sentence(
        f"several.{'first_key' if is_of_one_stock(sheet) else 'first'}{'_tied' * (len(tied) > 1)}",
        who=pen.join(_who(row, is_short and row is not top) for row in tied),
        stock=top.stock,
        the_key=pen.the(pen.say(f"key.{sheet.select.by or 'bar'}")),
        the_most=pen.the(write_superlative(sheet, node)),
        when=_when(sheet, [node]),
        value=top.text(node) if tied[1:] else brief(top, node, with_day=node.is_summary and sheet.select.by != "bar"),
    )
    others = [each for each in sheet.asked if each != node][:MOST_FIGURES] if len(tied) == 1 else []
    also = [pen.say("one.item.figure", the_x=sheet.words.its(each), value=top.text(each)) for each in others]
    rest = [
        pen.say(_item(node, "placed"), who=_who(row, is_short), value=_value(row, node)) for row in rows[len(tied) :]
    ]
    return pen.sentences(
        matches,
        first,
        pen.sentence("several.also", items=pen.join(also, "and_item")) if also else "",
        pen.sentence("several.rest" if rest[1:] else "several.second", items=pen.join(rest)) if rest else "",
        write_gap(sheet, node) if len(sheet.answered) == count == 2 and rest else "",
        _more(sheet, count),
    )


def _item(node: Node, key: str) -> str:
    """A date or a word does not follow "at", as an amount does."""
    return "several.item_in_words" if node.is_condition or node.unit in ("date", "text") else f"several.{key}"


def _value(row: Row, node: Node) -> str:
    """A count says little without what it is out of."""
    return brief(row, node) if node.name == "count" else row.text(node)


def write_superlative(sheet: Sheet, node: Node) -> str:
    """What the first of a ranking has: "highest return", "deepest drawdown", "worst day"."""
    pen, words = sheet.pen, sheet.words
    end = "lowest" if sheet.select.rank and sheet.select.rank.ascending else "highest"
    name = node.name if node.op == "summary" and not node.detail else key_of(node)
    if node.op == "summary" and (name == end or (name, end) == ("longest_run", "highest")):
        return pen.idiom(f"most.{name}_of_{node.args[0].label}") or pen.say("most.own", x=words.noun(node))
    if node.is_condition or node.unit == "date" or name in ("highest", "lowest", *RUNS):
        return pen.say(f"most.{end}_{'day' if node.unit == 'date' else 'figure'}", the_x=words.the(node))
    return pen.idiom(f"most.{end}_{name}", x=words.noun(node)) or pen.say(f"most.{end}", x=words.noun(node))


def write_gap(sheet: Sheet, node: Node) -> str:
    """By how much the first of two leads, where that means something."""
    first, second = sheet.answered
    a, b = first.number(node), second.number(node)
    is_alike = node.unit in ("percent", "shares") or (node.unit == "money" and first.currency == second.currency)
    if a is None or b is None or not is_alike:
        return ""
    gap = first.figure(abs(a - b), Node("-", (node, node)), f"{first.column(node)}.lead", None, as_size=True)
    return sheet.pen.sentence("several.gap", gap=gap)
