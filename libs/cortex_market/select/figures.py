"""A Select's figures for some stocks: a row for each, or for each of its groups of bars."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from cortex_contracts.selects import Absence, Event
from cortex_market.rules.expressions import LEVEL
from cortex_market.rules.long_bars import lengthened
from cortex_market.rules.others import with_others
from cortex_market.rules.tree import RECOVERIES
from cortex_market.select.compiling import AS_WRITTEN, GROUPS, SHARING_PARTS, Compiled, compiled
from cortex_market.select.doubts import Doubt, doubts_of_breaks, doubts_of_unknown_bars
from cortex_market.select.explaining import explained
from cortex_market.select.frames import Frames, Numbers, Rows, dated, day_numbers, rows_between
from cortex_market.select.periods import Found, Spans, spans_of
from cortex_market.select.plans import CYCLES, Plan, ends_unfinished
from cortex_market.select.work import Work


@dataclass(frozen=True)
class Figures:
    table: pl.DataFrame
    """`stock`, `group` if there is one, `first_bar`, `last_bar`, and each of the plan's outputs after an `=`."""
    absences: list[tuple[int, Absence]]
    """With the id of the stock whose figure it is. The absence may name another, which it is compared with."""
    ended: list[int]
    """The stocks whose bars end within their period."""


def figures_of(plan: Plan, frames: Frames) -> Figures:
    steps, events = compiled(plan), find_events(plan.events, frames)
    spans = spans_of(plan.select.period, frames, events, from_close_before=plan.has_return)
    work = _on_bars(plan, frames, spans)
    summed = _summed(work)
    places = frames.ids.searchsorted(summed.get_column("stock").to_numpy())
    summed = _with_recoveries(work, summed, places)

    doubts = [*doubts_of_unknown_bars(work, places), *doubts_of_breaks(work, summed, places)]
    if doubts or plan.has_recovery:
        blanked = _without(doubts, summed, steps).lazy()
        summed = blanked.with_columns_seq(steps.outputs).collect(engine="in-memory", optimizations=AS_WRITTEN)
    stocks, *others = (_finite(summed.get_column(name)) for name in steps.kept)
    table = stocks.to_frame().hstack(others)
    absences = [*spans.absent.items(), *spans.partial, *explained(work, summed, table, places, doubts)]
    return Figures(
        table,
        [(frames.stocks[place].id, absence) for place, absence in absences],
        frames.ids[frames.last_days < spans.until].tolist(),
    )


def find_events(plans: Mapping[Event, Plan], frames: Frames) -> dict[Event, Found]:
    found, place_of = {}, {stock.id: place for place, stock in enumerate(frames.stocks)} if plans else {}
    for event, plan in plans.items():
        figures = figures_of(plan, frames)
        day_of = dict(figures.table.select("stock", pl.col(f"={event.day}").to_physical()).drop_nulls().iter_rows())
        lacking = {
            place: Absence(symbol=stock.symbol, cause="no_event")
            for place, stock in enumerate(frames.stocks)
            if stock.id not in day_of
        }
        absences = [(place_of[stock], each.model_copy(update={"column": None})) for stock, each in figures.absences]
        lacking |= {place: absence for place, absence in absences if place in lacking}
        days = np.array([day_of.get(stock.id, 0) for stock in frames.stocks], np.int64)
        found[event] = Found(days, lacking, [pair for pair in absences if pair[0] not in lacking])
    return found


def _on_bars(plan: Plan, frames: Frames, spans: Spans) -> Work:
    bars, table, rows, start, stop = plan.select.bars, frames.adjusted, frames.rows, spans.start, spans.stop
    others = {symbol: each.adjusted.with_columns(shares=1.0) for symbol, each in frames.others.items()}
    if bars != "day":
        if ends_unfinished(plan.select.period):
            table = rows_between(table, rows.start, spans.stop).collect(engine="in-memory")
            last_day = dated(spans.until.max(initial=0))
            others = {symbol: days.filter(pl.col("date") <= last_day) for symbol, days in others.items()}
        table = lengthened(table, bars, plan.needs)
        rows = Rows(table, frames.ids)
        stop = rows.after(spans.until)
        start = np.where(spans.start < spans.stop, rows.after(spans.since - 1), stop)
    if plan.others:
        table = with_others(table, plan.others, others, bars)
    if plan.has_return:
        table = table.hstack([_is_own_base(plan, spans, rows, start)])
    table = table.lazy().select_seq(compiled(plan).on_bars).collect(engine="in-memory", optimizations=SHARING_PARTS)
    return Work(plan, frames, spans, table, rows, start, stop)


def _is_own_base(plan: Plan, spans: Spans, rows: Rows, start: Numbers) -> pl.Series:
    """A bar's return starts from the close before, but from its own on a first stored day and on a `between`'s."""
    is_own = np.zeros(len(rows.dates) + 1, bool)
    is_own[rows.start] = True
    if plan.select.period.kind == "between" and len(rows.dates):
        is_own[start[rows.dates.take(start, mode="clip") == spans.since]] = True
    return pl.Series("is_own_base", is_own[:-1])


def _summed(work: Work) -> pl.DataFrame:
    plan, steps = work.plan, compiled(work.plan)
    bars = rows_between(work.bars, work.start, work.stop, *steps.picking).set_sorted("stock")
    for columns in steps.along_rows:
        bars = bars.with_columns_seq(columns)
    is_cycle = plan.select.by in CYCLES  # other groups come in their order
    sums = bars.group_by(steps.keys, maintain_order=not is_cycle).agg(steps.summed + steps.sure * work.has_breaks)
    if is_cycle:
        sums = sums.sort(steps.keys, multithreaded=False)
    sums = sums if plan.has_recovery else sums.with_columns_seq(steps.outputs)
    summed = sums.collect(engine="in-memory", optimizations=AS_WRITTEN)
    return _of_whole_periods(work, summed) if plan.days_where and plan.select.by not in GROUPS else summed


def _of_whole_periods(work: Work, summed: pl.DataFrame) -> pl.DataFrame:
    """A stock with no bar that passes still has its row, and every row is of the whole period."""
    steps, has_bars = compiled(work.plan), work.start < work.stop
    if len(summed) < has_bars.sum():
        stocks = pl.DataFrame([pl.Series("stock", work.frames.ids[has_bars], summed["stock"].dtype)])
        summed = stocks.join(summed, on="stock", how="left", maintain_order="left")
        none = (pl.when(pl.col("picked") > 0).then(name).otherwise(0).alias(name) for name in steps.counts)
        summed = summed.with_columns(none).with_columns([] if work.plan.has_recovery else steps.outputs)
    began = work.rows.dates if work.plan.select.bars == "day" else day_numbers(work.bars["began"])
    first = pl.Series("first_bar", began[work.start[has_bars]]).cast(pl.Date)
    last = pl.Series("last_bar", work.rows.dates[work.stop[has_bars] - 1]).cast(pl.Date)
    return summed.hstack([first, last])


def _with_recoveries(work: Work, summed: pl.DataFrame, places: Numbers) -> pl.DataFrame:
    wanted = ((parts, name) for parts in compiled(work.plan).figures.values() for name in RECOVERIES if name in parts)
    for parts, name in wanted:
        rows, closes, days = work.rows, work.bars["close"].to_numpy(), list[int | None]()
        troughs, peaks = summed[parts["trough"]].cast(pl.Int32).to_list(), summed[parts["peak_close"]].to_list()
        for start, stop, trough, peak in zip(rows.start[places], rows.stop[places], troughs, peaks, strict=True):
            if trough is None:
                days.append(None)
                continue
            after = start + rows.dates[start:stop].searchsorted(np.int32(trough))
            later = closes[after:stop]
            at = after + (later >= peak * (1 - LEVEL) if name == "recovered" else later > peak * (1 + LEVEL)).argmax()
            days.append(int(rows.dates[at]) if at > after else None)
        summed = summed.hstack([pl.Series(parts[name], days, pl.Date)])
    return summed


def _finite(column: pl.Series) -> pl.Series:
    """With null for what is infinite or no number. The sum shows at little cost whether there is any such."""
    if column.dtype.is_float() and not math.isfinite(column.sum()):
        return column.set(~column.is_finite(), None)
    return column


def _without(doubts: list[tuple[int, Doubt]], summed: pl.DataFrame, steps: Compiled) -> pl.DataFrame:
    blanked: dict[str, set[int]] = {}
    for row, doubt in doubts:
        for part, name in steps.figures[doubt.summary].items():
            if doubt.is_fatal and doubt.detail in (None, part):
                blanked.setdefault(name, set()).add(row)
    if not blanked:
        return summed
    return summed.with_columns(summed[name].clone().scatter(sorted(rows), None) for name, rows in blanked.items())
