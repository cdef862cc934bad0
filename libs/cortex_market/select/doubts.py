"""Which figures cannot be given, or cover less than their period: for a break, or for bars of unknown value."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from cortex_contracts.prices import Break
from cortex_contracts.selects import Absence
from cortex_market.company.traded import AFTER_A_JUMP
from cortex_market.measures import columns_of, company_column
from cortex_market.rules.expressions import expression
from cortex_market.rules.syntax import parse_formula
from cortex_market.rules.tree import ALL_BARS, COMPARISONS, RECOVERIES, Node, others_in
from cortex_market.select.compiling import compiled
from cortex_market.select.frames import Numbers, Stock, dated
from cortex_market.select.plans import DAYS_IN, Plan, inputs_of, looks_ahead, summaries_in
from cortex_market.select.work import Work

LONGEST_WARM_UP = 240
"""The most bars that a stored indicator needs before it has a value."""
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_PLAIN = ("number", "abs", "and", "or", "not", *COMPARISONS)
_STARTS = {"last": "day", "last_day": "", "current_run": "last_failed", "return": "from_day", "cagr": "from_day"}
_ENDS = {"first": "day", "first_day": ""}
"""The part of a summary before which, or after which, no bar matters to it."""


class Doubt(NamedTuple):
    summary: Node
    absence: Absence
    detail: str | None = None
    """If only this part of the summary is in doubt."""

    @property
    def is_fatal(self) -> bool:
        return self.absence.cause not in ("starts_late", "ends_early")


def broken(found: Break) -> Absence:
    return Absence(symbol=found.symbol, cause="break", day=found.date)


def doubts_of_breaks(work: Work, summed: pl.DataFrame, places: Numbers) -> Iterator[tuple[int, Doubt]]:
    """By row. `places` has each row's stock."""
    if not work.has_breaks:
        return
    plan, stocks = work.plan, work.frames.stocks
    suspects = np.flatnonzero(np.array([bool(plan.others or stock.breaks) for stock in stocks], bool)[places])
    for summary, columns in compiled(plan).figures.items():
        theirs = _breaks_of_others(work, plan.read_by(summary))
        looks_back = any(bars for node in inputs_of(summary) for bars in node.needs.values())
        # An early value that is set against another figure spans all that lies between them.
        is_alone = all(len(set(read)) == 1 for read in map(summaries_in, plan.outputs.values()) if summary in read)
        for at, row in zip(suspects.tolist(), summed[suspects].iter_rows(named=True), strict=True):
            place, parts = places[at], {part: row[name] for part, name in columns.items()}
            breaks = [each for each in (*stocks[place].breaks, *theirs) if not _is_out_of_season(each, summary, plan)]
            since, until = _days_of(plan, row, dated(work.spans.since[place]), dated(work.spans.until[place]))
            start, end = parts.get(_STARTS.get(summary.name, "none")), parts.get(_ENDS.get(summary.name, "none"))
            until = end if end and is_alone else until
            first_bar = start or row["first_bar"]
            spanned = _spanned(breaks, start or since, first_bar, until, starts_with_move=looks_back and not start)
            is_among_bars = all(first_bar < found.resumes_on <= row["last_bar"] for found in spanned)
            if spanned and not (is_among_bars and row.get(f"{columns['']} is sure")):
                yield at, Doubt(summary, broken(spanned[0]))
            elif trough := parts.get("trough"):
                for name in (name for name in RECOVERIES if name in parts):
                    for found in _spanned(breaks, trough, trough, parts[name] or dt.date.max)[:1]:
                        yield at, Doubt(summary, broken(found), name)


def _is_out_of_season(found: Break, summary: Node, plan: Plan) -> bool:
    """A jump in June does nothing to the moves of Februaries."""
    picked = plan.days_where
    if picked and picked.op == "and" and len(picked.args) == 1:
        picked = picked.args[0]
    if not (picked and picked.op == "==" and picked.args[0].label == "month" and picked.args[1].op == "number"):
        return False
    parts = [part for node in inputs_of(summary) for part in node.walk()]
    is_of_moves = bool(parts) and all(part.op in _PLAIN or part.label == "change_pct" for part in parts)
    is_in_season = found.date.month == picked.args[1].value
    return is_of_moves and found.kind == "jump" and plan.select.bars in ("day", "month") and not is_in_season


def _spanned(
    breaks: Sequence[Break], since: dt.date, first_bar: dt.date, until: dt.date, *, starts_with_move: bool = False
) -> list[Break]:
    """A hole counts from the first day. A jump counts after the first bar, or on it if that bar's move is read."""
    return [
        found
        for found in breaks
        if found.date <= until
        and (
            found.resumes_on > (since if found.kind == "hole" else first_bar)
            or (starts_with_move and found.resumes_on == first_bar)
        )
    ]


def _breaks_of_others(work: Work, nodes: Sequence[Node]) -> list[Break]:
    others = (stock for node in others_in(*nodes) for stock in work.frames.others[node.symbol].stocks)
    return [found for stock in others for found in stock.breaks]


def _days_of(plan: Plan, row: Mapping[str, Any], since: dt.date, until: dt.date) -> tuple[dt.date, dt.date]:
    """The days of the calendar that a row stands for."""
    by, last = plan.select.by, row["last_bar"]
    if by == "bar":
        return row["first_bar"], last
    if by in _MONTHS:
        first = last.replace(month=last.month - (last.month - 1) % _MONTHS[by], day=1)
        following = (first + dt.timedelta(days=31 * _MONTHS[by])).replace(day=1)
        since, until = max(since, first), min(until, following - dt.timedelta(days=1))
    return min(since, row["first_bar"]), until


def doubts_of_unknown_bars(work: Work, places: Numbers) -> Iterator[tuple[int, Doubt]]:
    """By row. Prices lack a value only while an average warms up, but flows and other stocks may anywhere."""
    for summary, nodes, names, is_from_elsewhere in _read_on_every_bar(work.plan.general):
        columns = [column for column in map(work.bars.get_column, names) if column.null_count()]
        starts = work.start.tolist()
        suspects = (work.start < work.stop).nonzero()[0].tolist() if columns else []
        if not is_from_elsewhere:
            suspects = sorted({place for column in columns for place in suspects if column.item(starts[place]) is None})
        if not suspects:
            continue
        is_unknown = np.logical_or.reduce([column.is_null().to_numpy() for column in columns])
        for place in suspects:
            span = slice(work.start[place], work.stop[place])
            for absence in _lacks(work, nodes, work.frames.stocks[place], is_unknown[span], work.rows.dates[span]):
                yield from ((row, Doubt(summary, absence)) for row in range(*places.searchsorted([place, place + 1])))


@lru_cache(maxsize=256)
def _read_on_every_bar(plan: Plan) -> list[tuple[Node, list[Node], list[str], bool]]:
    """Each summary, the values that it needs throughout, their columns, and whether any is from elsewhere."""
    found = []
    for summary in plan.figures:
        nodes = plan.read_by(summary)
        if summary.name in ("first", "last") or plan.select.by == "bar":
            nodes = nodes[len(inputs_of(summary)) :]
        found.append((summary, nodes, [compiled(plan).names[node] for node in nodes], _is_from_elsewhere(nodes)))
    return found


def _reads_flows(nodes: Sequence[Node]) -> bool:
    return any(name in node.needs for node in nodes for name in columns_of("flows"))


def _reads_reports(nodes: Sequence[Node]) -> bool:
    return any(company_column(name) for node in nodes for name in node.needs)


def _is_from_elsewhere(nodes: Sequence[Node]) -> bool:
    return _reads_flows(nodes) or _reads_reports(nodes) or bool(others_in(*nodes))


def _lacks(work: Work, nodes: Sequence[Node], stock: Stock, is_unknown: Any, days: Any) -> Iterator[Absence]:
    known, period, reads_flows = np.flatnonzero(~is_unknown), work.plan.select.period, _reads_flows(nodes)
    if not len(known):
        yield why_unknown(work, nodes, stock, dated(days[-1]))
        return
    if reads_flows and len(known) <= known[-1] - known[0]:
        yield Absence(symbol=stock.symbol, cause="not_stored")
        return
    let_pass = 0 if reads_flows else 1  # a stock's first bar has no change, and another market may be on holiday
    if known[0] > let_pass and (period.first or period.sessions):
        yield Absence(symbol=stock.symbol, cause="starts_late", day=dated(days[known[0]]))
    if len(days) - 1 - known[-1] > let_pass and _is_from_elsewhere(nodes) and not looks_ahead(nodes):
        yield Absence(symbol=stock.symbol, cause="ends_early", day=dated(days[known[-1]]))


def why_unknown(work: Work, nodes: Sequence[Node], stock: Stock, day: dt.date) -> Absence:
    """Of values that are unknown on this day's bar."""
    for other in others_in(*nodes):
        if not work.frames.others[other.symbol].stocks:
            return Absence(symbol=other.symbol, cause="no_prices")
    if _reads_reports(nodes):
        jumps = [each for each in stock.breaks if each.kind == "jump" and each.date <= day < each.date + AFTER_A_JUMP]
        if jumps and any("traded_close" in node.needs for node in nodes):
            return broken(jumps[-1])
        return Absence(symbol=stock.symbol, cause=_why_not_reported(work, nodes, stock, day))
    needs, days_in_bar = [need for node in nodes for need in node.needs.items()], DAYS_IN[work.plan.select.bars]
    reach = max((back + LONGEST_WARM_UP * (name in columns_of("indicators")) for name, back in needs), default=0)
    days_back = min(reach, ALL_BARS) * max(days_in_bar, 1.5) + days_in_bar - 1
    for found in reversed(stock.breaks):
        if 0 <= (day - found.resumes_on).days <= days_back:
            return broken(found)
    if looks_ahead(nodes) or (reach and not _reads_flows(nodes) and (day - stock.first_day).days <= days_back):
        return Absence(symbol=stock.symbol, cause="too_short", day=stock.first_day)
    return Absence(symbol=stock.symbol, cause="not_stored")


def _why_not_reported(work: Work, nodes: Sequence[Node], stock: Stock, day: dt.date) -> Any:
    bar = work.frames.days.filter(pl.col("stock") == stock.id, pl.col("date") == day)
    for measure in (part.measure for node in nodes for part in node.walk() if part.measure):
        own = measure.over(measure.spans[0]) if measure.spans else measure
        if own.undefined_when and bar.select(expression(parse_formula(own.undefined_when)).any()).item():
            return "undefined"
    lacks_a_price = "traded_close" in bar.columns and bar["traded_close"].null_count()
    return "adjusted_prices" if lacks_a_price else "not_reported"
