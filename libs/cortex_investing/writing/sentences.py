"""The first paragraph for one stock: each kind of figure with the details that naturally go with it."""

import datetime as dt
import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from cortex_investing.writing.companions import operands, record_behind
from cortex_investing.writing.describing import key_of
from cortex_investing.writing.pen import fitting
from cortex_investing.writing.periods import at_bar, bar_name, between_bars, has_event, is_all_history
from cortex_investing.writing.sheet import RUNS, Row
from cortex_market.rules.tree import Node

# The details that a summary's own sentence leaves out.
_UNTOLD = ("with_dividends", "from_day", "to_day", "count")


def write_one(row: Row, room: int) -> str:
    nodes = [node for node in figures_told(row) if row.tells(node)]
    return fitting(_drafts(row, nodes), room) if nodes else ""


def figures_told(row: Row) -> list[Node]:
    return list(dict.fromkeys(_told_by(row, node) for node in row.sheet.asked))


def _told_by(row: Row, node: Node) -> Node:
    """The figure whose sentence answers for this one: for most details, the summary that they belong to."""
    if row.cell(node) is None:  # the days until a recovery that has not come are told by the drawdown
        node = next((part for part in operands(node) if row.cell(part) is None and row.is_never(part)), node)
    whole = replace(node, detail="")
    is_apart = node.detail in _UNTOLD and row.cell(node) is not None
    return whole if row.column(whole) and not is_apart else node


def brief(row: Row, node: Node, *, with_day: bool = True) -> str:
    """A figure, with its details in brackets."""
    pen, text = row.sheet.pen, row.text(node)
    name = node.name if node.op == "summary" and not node.detail else ""
    start, end = span_of(row, node)
    if row.cell(node) is None:
        return text
    if name == "count":
        return pen.say("brief.count", n=text, of=row.text(node, "of"))
    if name == "share":
        aside = pen.say("brief.count", n=row.text(node, "count"), of=row.text(node, "of"))
    elif name == "return" and row.cell(node, "from_close") is not None:
        aside = pen.say("period.span", first=row.text(node, "from_close"), last=row.text(node, "to_close"))
    elif start and end:
        aside = between_bars(pen, start, end)
    elif with_day and node.unit != "date" and (day := row.day(node, "day")):
        aside = bar_name(pen, day)
    else:
        return text
    return pen.say("form.aside", main=text, aside=aside)


def span_of(row: Row, node: Node) -> tuple[dt.date | None, dt.date | None]:
    """Of a run or a drawdown."""
    return row.day(node, "first_day") or row.day(node, "peak"), row.day(node, "last_day") or row.day(node, "trough")


def _drafts(row: Row, nodes: list[Node]) -> Iterator[str]:
    sheet = row.sheet
    if row.symbol in sheet.never_held:
        yield _nothing_counted(row)
    elif len(nodes) == 1:
        yield _sentence(row, nodes[0])
    yield _listed(row, nodes, has_details=True)
    for count in range(len(nodes), 0, -1):
        rest = sheet.pen.sentence("several.more") if nodes[count:] else ""
        yield sheet.pen.sentences(_listed(row, nodes[:count], has_details=False), rest)
    # The description alone is too long, so it is left to the next paragraph.
    yield sheet.pen.sentence("one.bare", stock=row.stock, value=row.text(nodes[0]))


def _listed(row: Row, nodes: list[Node], has_details: bool) -> str:
    sheet, pen = row.sheet, row.sheet.pen
    days = {row.day_of(node) for node in nodes}
    day = days.pop() if len(days) == 1 and not any(node.is_summary for node in nodes) else None
    items = []
    for node in nodes:
        value = brief(row, node, with_day=not day) if has_details else row.text(node)
        key = "whether" if node.is_condition else "day" if node.unit == "date" else "figure"
        items.append(pen.say(f"one.item.{key}", the_x=sheet.words.the(node), value=value))
    when = row.at(day) if day and not sheet.days_where else sheet.scope
    return pen.sentence("one.listed", stock=row.stock, when=when, items=pen.join(items, "and_item"))


def _sentence(row: Row, node: Node) -> str:
    if row.cell(node) is None and node.name not in ("first_day", "last_day", *RUNS):
        return _listed(row, [node], has_details=False)
    if node.is_condition:
        return _yes_or_no(row, node)
    if node.op == "summary" and not node.detail:
        return _SUMMARIES.get(node.name, _stated)(row, node)
    if node.op == "pct_from" or key_of(node) == "bias_N":
        return _distance(row, node)
    return _stated(row, node) if node.is_summary else _of_one_bar(row, node)


def _say(row: Row, key: str, /, **values: object) -> str:
    sheet = row.sheet
    return sheet.pen.sentence(f"one.{key}", **{"stock": row.stock, "when": sheet.scope, **values})


def _direction(value: float | None) -> str:
    return "flat" if not round(value or 0, 10) else "up" if (value or 0) > 0 else "down"


def _stated(row: Row, node: Node) -> str:
    """The sentence that fits any figure of a period."""
    sheet, pen = row.sheet, row.sheet.pen
    if node.op != "summary" or node.detail or any(part.op != "measure" for part in node.args):
        return pen.sentences(_listed(row, [node], has_details=True), _parts(row, node))
    value = row.text(node)
    if sheet.days_where and (count := row.number(node, "count")):
        value = pen.say("form.aside", main=value, aside=pen.counted(count, "bars", row.text(node, "count")))
    if node.symbol:
        return _say(row, node.name, other=sheet.words.other(node), value=value)
    return _say(row, "stated", the_x=sheet.words.the(node), value=value)


def _parts(row: Row, node: Node) -> str:
    """The figures from which a difference, a ratio or a comparison comes."""
    pen, words = row.sheet.pen, row.sheet.words
    items = [
        pen.say(
            f"one.item.{'day' if part.unit == 'date' else 'figure'}",
            the_x=words.the(part),
            value=_with_record_day(row, part) if not part.is_summary else brief(row, part),
        )
        for part in operands(node)
        if row.cell(part) is not None
    ]
    return pen.sentence("one.parts", items=pen.join(items, "and_item")) if items else ""


def _with_record_day(row: Row, node: Node) -> str:
    pen, day = row.sheet.pen, _record_day(row, node)
    return pen.say("form.aside", main=row.text(node), aside=bar_name(pen, day)) if day else row.text(node)


def _record_day(row: Row, node: Node) -> dt.date | None:
    record = record_behind(node)
    is_same = record and math.isclose(row.number(record) or 0, row.number(node) or 0, rel_tol=1e-6)
    return row.day(record, "day") if record and is_same else None


def _nothing_counted(row: Row) -> str:
    sheet = row.sheet
    assert sheet.days_where is not None
    return _say(row, "never", did=sheet.words.predicate(sheet.days_where), when=sheet.period)


def _yes_or_no(row: Row, node: Node) -> str:
    sheet, holds, day = row.sheet, bool(row.cell(node)), row.day_of(node)
    did = sheet.words.predicate(node if holds else Node("not", (node,)))
    key = "yes" if holds else "not_all" if node.op == "and" else "no"
    answer = _say(row, key, did=did, when=row.at(day) if day else sheet.scope)
    return sheet.pen.sentences(answer, _parts(row, node))


def _of_one_bar(row: Row, node: Node) -> str:
    """A value on the period's first or last bar."""
    sheet, pen, day = row.sheet, row.sheet.pen, row.day_of(node)
    inner = node.args[0] if node.op == "summary" else node
    if day is None or inner.op != "measure" or sheet.days_where:
        return pen.sentences(_listed(row, [node], has_details=True), _parts(row, node))
    values = {"when": row.at(day), "value": row.text(node)}
    if set_on := _record_day(row, node):
        return _say(row, "record", the_x=sheet.words.the(node), day=pen.day(day), at=at_bar(pen, set_on), **values)
    if inner.label in ("change", "change_pct"):
        return _move_of_bar(row, node, inner, values["when"])
    if pen.idiom(f"one.measure.{inner.label}", stock="", **values):
        return _say(row, f"measure.{inner.label}", **values)
    return _say(row, "stated", the_x=sheet.words.the(inner), **values)


def _move_of_bar(row: Row, node: Node, inner: Node, when: str) -> str:
    percent, change, close = operands(inner)
    direction, amount, price = _direction(row.number(node)), row.number(change), row.number(close)
    if amount is None or price is None or row.cell(percent) is None:
        return _say(row, f"moved.{direction}", when=when, size=row.text(node, as_size=True))
    sizes = {"percent": row.text(percent, as_size=True), "amount": row.text(change, as_size=True)}
    before = row.figure(price - amount, close, "close[1]", None)
    return _say(row, f"return.{direction}", when=when, **sizes, first=before, last=row.text(close))


def _return(row: Row, node: Node) -> str:
    pen, direction = row.sheet.pen, _direction(row.number(node))
    closes = [row.text(node, "from_close"), row.text(node, "to_close")]
    period = row.sheet.select.period
    if has_event(period) or is_all_history(period, row.sheet.today):
        days = (row.day(node, "from_day"), row.day(node, "to_day"))
        dated = zip(closes, days, strict=True)
        closes = [pen.say("brief.dated", value=close, day=pen.day(day)) if day else close for close, day in dated]
    sizes = {"percent": row.text(node, as_size=True), "amount": row.text(node, "change", as_size=True)}
    return _say(row, f"return.{direction}", **sizes, first=closes[0], last=closes[1])


def _distance(row: Row, node: Node) -> str:
    sheet, pen, parts = row.sheet, row.sheet.pen, operands(node)
    if len(parts) < 2 or parts[0].label != "close" or any(row.cell(part) is None for part in parts) or sheet.days_where:
        return pen.sentences(_listed(row, [node], has_details=True), _parts(row, node))
    close, base = parts
    what, day = sheet.words.its(base), row.day_of(close)
    return _say(
        row,
        f"distance.{_direction(row.number(node))}",
        when=row.at(day) if day else sheet.period,
        size=row.text(node, as_size=True),
        what=pen.say("period.event", what=what, when=sheet.period) if base.is_summary else what,
        close=row.text(close),
        base=brief(row, base) if base.is_summary else _with_record_day(row, base),
    )


def _extreme(row: Row, node: Node) -> str:
    sheet, pen, day = row.sheet, row.sheet.pen, row.day(node, "day")
    if day is None or node.args[0].op != "measure":
        return _stated(row, node)
    if node.args[0].label == "change_pct":
        key, size = f"extreme_move.{_direction(row.number(node))}", row.text(node, as_size=True)
        return _say(row, key, the_x=sheet.words.the(node), name=bar_name(pen, day), size=size)
    return _say(row, "extreme", the_x=sheet.words.the(node), value=row.text(node), at=at_bar(pen, day))


def _average(row: Row, node: Node) -> str:
    sheet, inner = row.sheet, node.args[0]
    if inner.op != "forward":
        return _stated(row, node)
    return _say(
        row,
        f"afterwards.{node.name}",
        when=sheet.period,
        value=row.text(node),
        after=sheet.pen.say("time.one_after" if inner.value == 1 else "time.after", n=inner.window),
        trigger=sheet.words.kind(sheet.days_where, "one"),
        cases=sheet.pen.counted(row.number(node, "count") or 0, "cases", row.text(node, "count")),
    )


def _count(row: Row, node: Node) -> str:
    sheet = row.sheet
    if sheet.days_where and not row.number(node, "of"):
        return _nothing_counted(row)
    count, share = ("", "share") if node.name == "count" else ("count", "")
    return _say(
        row,
        "count" if row.number(node, count) else "count_none",
        when=sheet.period,
        did=sheet.words.predicate(node.args[0]),
        n=row.text(node, count),
        of=row.text(node, "of"),
        share=row.text(node, share),
        kind=sheet.words.kind(sheet.days_where),
        counter=sheet.pen.idiom("form.counter_of_cases" if sheet.days_where else "form.counter"),
    )


def _day_found(row: Row, node: Node) -> str:
    sheet, day, did = row.sheet, row.day(node), row.sheet.words.predicate(node.args[0])
    if day is None:
        return _say(row, "never", did=did)
    is_timeless = node.name == "last_day" and is_all_history(sheet.select.period, sheet.today) and not sheet.days_where
    when = "" if is_timeless else sheet.scope
    return _say(row, node.name, did=did, when=when, at=at_bar(sheet.pen, day), close=row.text(node, "close"))


def _run(row: Row, node: Node) -> str:
    sheet, (first, last), condition = row.sheet, span_of(row, node), node.args[0]
    did, end = sheet.words.predicate(condition), row.date("last_day")
    if node.name == "current_run" and not (first and last) and end:
        did_not = sheet.words.predicate(Node("not", (condition,)))
        return _say(row, "no_run", the_x=sheet.words.the(node), length=row.text(node), did=did_not, at=row.at(end))
    if not (first and last):
        return _say(row, "never", did=did)
    key = "streak" if node.name == "longest_run" and sheet.words.idiom_of(condition)[0] in ("up", "down") else node.name
    key = "new_run" if key == "current_run" and row.number(node) == 1 else key
    span = between_bars(sheet.pen, first, last)
    return _say(row, key, the_x=sheet.words.the(node), did=did, length=row.text(node), span=span)


def _drawdown(row: Row, node: Node) -> str:
    pen, (peak, trough), recovered = row.sheet.pen, span_of(row, node), row.day(node, "recovered")
    if not (row.number(node) and peak and trough):
        return _say(row, "no_drawdown", value=row.text(node))
    fall = _say(
        row,
        "drawdown",
        the_x=row.sheet.words.the(node),
        size=row.text(node, as_size=True),
        high=row.text(node, "peak_close"),
        peak=at_bar(pen, peak),
        low=row.text(node, "trough_close"),
        trough=at_bar(pen, trough),
    )
    surpassed = row.day(node, "surpassed")
    if recovered and surpassed != recovered and row.column(node, "surpassed") in row.cells:
        above = _say(row, "surpassed", at=at_bar(pen, surpassed)) if surpassed else ""
        return pen.sentences(fall, _say(row, "level", at=at_bar(pen, recovered)), above)
    if recovered:
        return pen.sentences(fall, _say(row, "recovered", at=at_bar(pen, recovered)))
    return pen.sentences(fall, _say(row, "under") if row.is_never(replace(node, detail="recovered")) else "")


_SUMMARIES: dict[str, Callable[[Row, Node], str]] = {
    "first": _of_one_bar,
    "last": _of_one_bar,
    "highest": _extreme,
    "lowest": _extreme,
    "mean": _average,
    "median": _average,
    "count": _count,
    "share": _count,
    "first_day": _day_found,
    "last_day": _day_found,
    "longest_run": _run,
    "current_run": _run,
    "return": _return,
    "drawdown": _drawdown,
}
