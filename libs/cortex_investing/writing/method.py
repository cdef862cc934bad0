"""The second paragraph: how the question was read, and what the figures include."""

import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cortex_contracts.selects import Result
from cortex_investing.writing.companions import is_about_one_stock
from cortex_investing.writing.describing import key_of
from cortex_investing.writing.pen import Pen, verbatim
from cortex_investing.writing.periods import bar_name, bar_span, is_all_history
from cortex_investing.writing.sheet import Sheet
from cortex_market.rules.syntax import parse_expression
from cortex_market.rules.tree import CROSSES, Node
from cortex_text.formats import month_name, write_number

_RETURNS = ("return", "cagr", "drawdown", "forward", "change", "change_pct", "return_")
_DEFINED = ("volatility", "drawdown", "correlation", "beta", "change_pct", "change")


def write_method(sheet: Sheet) -> str:
    pen, words, select = sheet.pen, sheet.words, sheet.select
    nodes = list(dict.fromkeys((*sheet.asked, *filter(None, [sheet.ranked_by]))))
    what = [
        pen.join(map(words.the, nodes)),
        select.by and pen.say(f"method.by.{select.by}"),
        pen.say("method.only", on=words.kind(sheet.days_where, "on")) if sheet.days_where else None,
        _dates(sheet, nodes),
    ]
    return write_line(pen, [pen.join(filter(None, what), "pause"), *notes_on_stocks(sheet), *_notes(sheet, nodes)])


def write_line(pen: Pen, parts: Iterable[str]) -> str:
    return pen.sentence("method.line", parts=pen.say("form.semicolon").join(dict.fromkeys(filter(None, parts))))


def dividends_note(pen: Pen, result: Result) -> str:
    """Whether the prices hold dividends, where none are added to them."""
    if not result.dividend_adjusted:
        return pen.say("method.price_only")
    is_of_all = all(row.get("symbol") in result.dividend_adjusted for row in result.rows)
    return pen.say("method.dividends_in_prices" if is_of_all else "method.dividends_in_some_prices")


def _dates(sheet: Sheet, nodes: list[Node]) -> str:
    pen, rows = sheet.pen, sheet.rows
    first, last = ([day for row in rows if (day := row.date(column))] for column in ("first_day", "last_day"))
    is_partial = sheet.is_split_in_time and (sheet.days_where or sheet.result.total > len(rows))
    if not (first and last) or is_partial:
        return sheet.period
    if not (any(node.is_summary for node in nodes) or sheet.days_where or sheet.is_split_in_time):
        key = "method.latest_bars" if len(set(last)) > 1 else "method.on_bar"
        return pen.say(key, name=bar_name(pen, max(last)))
    starts = {row.day(replace(nodes[0], detail=""), "from_day") for row in rows}
    if len(starts) == 1 and (start := starts.pop()):
        return pen.say("method.closes", first=pen.day(start), last=pen.day(max(last)))
    if is_all_history(sheet.select.period, sheet.today):
        key = "method.all_bars" if len(sheet.select.symbols) == 1 or len(set(first)) == 1 else "method.all_bars_of_each"
        return pen.say(key, first=pen.day(min(first)), last=pen.day(max(last)))
    if min(first) == max(last):
        return pen.say("period.on", day=pen.day(max(last)))
    return pen.say("period.span", first=pen.day(min(first)), last=pen.day(max(last)))


def notes_on_stocks(sheet: Sheet) -> Iterator[str]:
    pen, select, result = sheet.pen, sheet.select, sheet.result
    if not select.symbols:
        named = verbatim(" ".join(filter(None, (select.market, select.industry))))
        yield pen.say(
            f"method.among.{select.kind or 'any'}", named=named and pen.say("method.among.named", named=named)
        )
    if select.stocks_where:
        yield pen.say("method.where", clause=sheet.words.clause(parse_expression(select.stocks_where)))
    if select.rank and not is_about_one_stock(select):
        yield pen.say("method.ascending" if select.rank.ascending else "method.descending")
    if result.total > len(result.rows) > 0:
        yield pen.say("method.limited", n=len(result.rows), total=write_number(result.total, pen.language, 0))
    if result.left_out and not select.symbols:
        yield pen.say("method.left_out", n=write_number(result.left_out, pen.language, 0))


def _notes(sheet: Sheet, nodes: list[Node]) -> Iterator[str]:
    pen, select = sheet.pen, sheet.select
    conditions = [parse_expression(select.stocks_where)] if select.stocks_where else []
    parts = [part for node in filter(None, (*nodes, *conditions, sheet.days_where)) for part in node.walk()]
    keys = dict.fromkeys(part.name if part.measure else key_of(part) for part in parts)
    yield from (pen.say(f"method.defined.{key.removesuffix('_pct')}") for key in keys if key in _DEFINED)
    yield from notes_on(pen, parts)
    crosses = (sheet.words.idiom_of(part)[0] for part in parts if part.op in CROSSES)
    yield from (pen.idiom(f"method.defined.{name}") or "" for name in crosses)
    is_picked = sheet.days_where or sheet.is_split_in_time
    if is_picked and select.by != "bar" and not all(node.is_summary for node in nodes):
        yield pen.say("method.last_counted")
    if "forward" in keys:
        yield pen.say("method.overlapping")
    if len(sheet.rows) == 1 and not sheet.days_where and (count := sheet.rows[0].number(nodes[0], "count")):
        yield pen.counted(count, "bars", sheet.rows[0].text(nodes[0], "count")) * (nodes[0].name != "share")
    is_told = is_all_history(select.period, sheet.today) and any(node.is_summary for node in nodes) and not select.by
    if any(key.startswith("record_") for key in keys) and not is_told:
        yield _record_note(sheet)
    if any(key.startswith(_RETURNS) for key in keys):
        yield _dividends(sheet, nodes)
    yield from _freshness(sheet)


def notes_on(pen: Pen, nodes: Iterable[Node]) -> list[str]:
    """How the catalogue defines the measures that they name."""
    measures = (part.measure for node in nodes for part in node.walk() if part.measure)
    return [measure.note[pen.language] for measure in measures if measure.note]


def _record_note(sheet: Sheet) -> str:
    is_whole = len(sheet.rows) == 1 and not (sheet.select.period.first or sheet.select.period.sessions)
    first = sheet.rows[0].date("first_day") if is_whole and not sheet.select.by else None
    return sheet.pen.say("method.record_from", first=sheet.pen.day(first)) if first else sheet.pen.say("method.record")


def _dividends(sheet: Sheet, nodes: list[Node]) -> str:
    pen = sheet.pen
    if any(node.detail == "with_dividends" for node in nodes):
        return pen.say("method.dividends_counted")
    paid = [(row, node) for row in sheet.rows for node in nodes if row.cell(node, "with_dividends") is not None]
    if paid and len(sheet.rows) == 1:
        return pen.say("method.with_dividends", value=paid[0][0].text(paid[0][1], "with_dividends"))
    return pen.say("method.dividends_in_table") if paid else dividends_note(pen, sheet.result)


def _freshness(sheet: Sheet) -> Iterator[str]:
    pen, period = sheet.pen, sheet.select.period
    last = max(filter(None, (row.date("last_day") for row in sheet.rows)), default=None)
    if last is None or sheet.is_split_in_time:
        last = sheet.result.as_of
    if last is None:
        return
    end = bar_span(last, pen.bars)[1]
    last_weekday = end - dt.timedelta(days=max(end.weekday() - 4, 0))
    where = sheet.days_where
    idiom, named = sheet.words.idiom_of(where) if where else ("", {})
    is_passed_over = idiom == "month" and named["name"] != month_name(last.month, pen.language)
    if pen.bars != "day" and last < last_weekday >= sheet.today and not is_passed_over:
        yield pen.say("method.unfinished", day=pen.day(last))
    # Only a period that runs up to now, or asks for the last close up to a day, promises a bar of that day.
    asked = period.last if isinstance(period.last, dt.date) else None if period.last else sheet.today
    is_closed = period.kind == "day" or (period.first and period.sessions) or (where and sheet.is_split_in_time)
    if asked and not is_closed and (asked >= sheet.today or period.sessions) and last < min(asked, sheet.today):
        yield pen.say("method.older", day=pen.day(last), asked=pen.day(min(asked, sheet.today)))
