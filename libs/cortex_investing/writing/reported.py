"""The answer to a question on what companies reported: each figure with its period, and the day it became public."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cortex_contracts.selects import Result
from cortex_investing.writing.lists import MOST_NAMED, write_gap, write_no_match, write_superlative
from cortex_investing.writing.method import notes_on, notes_on_stocks, write_line
from cortex_investing.writing.pen import Pen, fitting, verbatim
from cortex_investing.writing.periods import bar_span
from cortex_investing.writing.sheet import Row, Sheet
from cortex_investing.writing.tables import MOST_ROWS, markdown
from cortex_market.company.reports import COMING, CURRENT_FOR_DAYS
from cortex_market.rules.tree import Node
from cortex_text.formats import write_period

_PERIODS = ("month", "quarter", "year")


def is_of_reports(result: Result) -> bool:
    return any(column.name == "known_on" for column in result.columns)


def in_its_periods(sheet: Sheet) -> Sheet:
    """So that a run is one of quarters, and an average a quarterly one. A single report names its own period."""
    kind = sheet.result.rows[0].get("report") if sheet.result.rows else None
    is_summed = any(node.is_summary for node in sheet.asked)
    bars: Any = kind if kind in _PERIODS and is_summed else "day"
    return replace(sheet, pen=replace(sheet.pen, bars=bars))


def write_lead(sheet: Sheet, room: int) -> str:
    if not sheet.answered:
        return write_no_match(sheet) if sheet.select.stocks_where and not sheet.absences else ""
    if len(sheet.select.symbols) == 1 and not sheet.select.by:
        return _of_one(sheet.answered[0])
    return fitting(_of_several(sheet), room)


def _of_one(row: Row) -> str:
    sheet, pen = row.sheet, row.sheet.pen
    marks = {node.measure.estimated_by for node in sheet.asked if node.measure}
    told = (node for node in sheet.columns if node in sheet.asked or (node.measure and node.name not in marks))
    first, *others = [node for node in told if row.cell(node) is not None] or sheet.asked
    values = {"the_x": sheet.words.the(first), "stock": row.stock, "value": _value(row, first)}
    if first.unit == "date":
        lead = pen.sentence("reported.day", **values)
    else:
        lead = pen.sentence("reported.one", when=_when(row, first), **values)
    items = [pen.say("one.item.figure", the_x=sheet.words.the(node), value=_value(row, node)) for node in others]
    return pen.sentences(lead, pen.sentence("several.also", items=pen.join(items, "and_item")) if items else "")


def _value(row: Row, node: Node) -> str:
    """An extreme says which report it is from, and a date whether it is sure."""
    pen, text, day = row.sheet.pen, row.text(node), row.day(node, "day")
    if node.name in ("highest", "lowest") and day:
        return pen.say("form.aside", main=text, aside=pen.say("reported.ending", day=pen.day(day)))
    if node.name in ("sum", "mean", "median") and row.cell(node, "count"):
        return pen.say("form.aside", main=text, aside=pen.say("reported.count", n=row.text(node, "count")))
    if node.name == "count":
        return pen.say("brief.count", n=text, of=row.text(node, "of"))
    if node.measure and node.measure.estimated_by and row.cells.get(node.measure.estimated_by):
        return pen.say("reported.estimated", day=text)
    return text


def _of_several(sheet: Sheet) -> Iterator[str]:
    pen, node = sheet.pen, sheet.ranked_by or sheet.asked[0]
    is_of_one, rows = len(sheet.select.symbols) == 1, sheet.answered
    if is_of_one and not sheet.ranked_by:
        rows = rows[::-1]  # the newest first
    periods = {_when(row, node) for row in rows[:MOST_NAMED]}
    shared = periods.pop() if len(periods) == 1 and not is_of_one else ""

    def figure(row: Row) -> str:
        own = "" if shared or is_of_one else _when(row, node)
        return pen.say("reported.dated", value=_value(row, node), when=own) if own else _value(row, node)

    for count in range(min(len(rows), MOST_NAMED), 0, -1):
        names = [_name(row) if is_of_one else _who(row) for row in rows[:count]]
        items = [pen.say("reported.item", who=name, value=figure(row)) for name, row in zip(names, rows, strict=False)]
        if sheet.ranked_by and not is_of_one:
            most = pen.the(write_superlative(sheet, node))
            first = pen.sentence("several.first", who=names[0], the_most=most, when=shared, value=figure(rows[0]))
            rest = pen.sentence("several.rest", items=pen.join(items[1:])) if items[1:] else ""
            told = [first, rest, write_gap(sheet, node) if len(rows) == count == 2 else ""]
        else:
            values = {"the_x": sheet.words.the(node), "stock": rows[0].stock, "when": shared}
            key = "several.of_one" if is_of_one else "several.listed"
            told = [pen.sentence(key, items=pen.say("form.semicolon").join(items), **values)]
        has_more = len(sheet.rows) > count or len(sheet.asked) > 1
        yield pen.sentences(*told, pen.sentence("several.more") if has_more else "")


def _who(row: Row) -> str:
    if row.sheet.select.by == "industry":
        return verbatim(str(row.cells["industry"]))
    return row.sheet.pen.say("several.keyed", stock=row.stock, key=_name(row)) if row.sheet.select.by else row.stock


def _days(row: Row) -> tuple[dt.date, dt.date]:
    first, last = row.date("first_day"), row.date("last_day")
    assert first
    assert last
    return first, last


def _name(row: Row) -> str:
    """Of its period: "June 2025", "Q2 2026", or "fiscal Q3 2024, to June 29, 2024"."""
    pen, kind, (first, last) = row.sheet.pen, row.cells.get("report"), _days(row)
    if row.sheet.select.by == "year":
        return pen.say("form.year", year=last.year)
    if first == last:
        return pen.day(last)
    if kind == "ttm":
        return pen.say("reported.ttm", day=pen.day(last))
    is_calendars = first.day == 1 and last == bar_span(last, "month")[1] and first.year == last.year
    year, part = row.cells.get("fiscal_year"), row.cells.get("fiscal_part")
    if kind in ("quarter", "year") and year and not (is_calendars and (year, part) == (last.year, last.month // 3)):
        return pen.say(f"reported.fiscal_{kind}", year=year, part=part, day=pen.day(last))
    return write_period(first, last, pen.language)


def _when(row: Row, node: Node) -> str:
    pen, kind, (first, last) = row.sheet.pen, row.cells.get("report"), _days(row)
    if node.is_summary and not row.sheet.select.by:
        is_asked_for = row.sheet.select.period.first and kind not in _PERIODS
        return row.sheet.period if is_asked_for else pen.say("period.span", first=pen.day(first), last=pen.day(last))
    if kind in COMING or node.unit == "date":
        return ""
    if kind == "declared_for":
        return pen.say("reported.for", name=write_period(first, last, pen.language))
    is_a_balance = node.measure and node.measure.kind == "balance" and node.unit in ("money", "shares")
    if first == last or (is_a_balance and kind != "month"):
        return pen.idiom(f"reported.on.{kind}", day=pen.day(last)) or pen.say("period.on", day=pen.day(last))
    return pen.say("reported.within", name=_name(row))


def write_method(sheet: Sheet) -> str:
    pen, rows = sheet.pen, sheet.answered
    sources = pen.join(verbatim(each) for each in dict.fromkeys(str(row.cells.get("source") or "") for row in rows))
    parts = [pen.join(map(sheet.words.the, sheet.asked)), *notes_on_stocks(sheet), *notes_on(pen, sheet.asked)]
    parts += [pen.say("reported.source", source=sources)] if sources else []
    if known_on := max(filter(None, (row.date("known_on") for row in rows)), default=None):
        is_estimate = any(row.cells.get("is_estimate") for row in rows if row.date("known_on") == known_on)
        parts.append(pen.say("reported.public_by" if is_estimate else "reported.public", day=pen.day(known_on)))
    return write_line(pen, [*parts, _staleness(sheet)])


def _staleness(sheet: Sheet) -> str:
    """For a question that names no time, if a newer report should be out."""
    if sheet.select.period.first or not sheet.answered or sheet.asked[0].unit == "date":
        return ""
    newest = max(sheet.answered, key=lambda row: _days(row)[1])
    kind: Any = newest.cells.get("report")
    is_old = (sheet.today - _days(newest)[1]).days > CURRENT_FOR_DAYS.get(kind, 370 if kind == "payout" else 5)
    return sheet.pen.say("reported.newest") if is_old else ""


def write_table(sheet: Sheet) -> str:
    pen: Pen = sheet.pen
    if len(sheet.rows) < 2:
        return ""
    nodes = list(dict.fromkeys(filter(None, (sheet.ranked_by, *sheet.asked))))
    has_stock = len(sheet.select.symbols) != 1
    rows = sheet.rows[:MOST_ROWS] if has_stock or sheet.ranked_by else sheet.rows[-MOST_ROWS:]
    headings = [pen.say("heading.stock")] * has_stock + [pen.say("heading.period"), *map(sheet.words.noun, nodes)]
    lines = [
        [pen.name(row.symbol) if row.symbol else _who(row)] * has_stock
        + [pen.tidy(_name(row))]
        + [pen.tidy(row.text(node)) if row.cell(node) is not None else "–" for node in nodes]
        for row in rows
    ]
    return markdown(pen, headings, lines)
