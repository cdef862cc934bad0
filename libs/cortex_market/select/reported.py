"""A Select that needs no price. Its bars are a company's reports, one for each period, as they stood on `known_by`."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl

from cortex_contracts.errors import Refusal
from cortex_contracts.selects import Absence, Column, Result, Unit
from cortex_market.company.frames import ABOUT
from cortex_market.company.reports import CURRENT_FOR_DAYS, Kind, Span
from cortex_market.measures import Measure, catalogue, company_column, report_kinds
from cortex_market.rules.expressions import expression
from cortex_market.rules.syntax import parse_formula
from cortex_market.rules.tree import Node, needs_of
from cortex_market.select.compiling import compiled
from cortex_market.select.figures import Figures
from cortex_market.select.frames import Stock
from cortex_market.select.plans import Plan, plan_of
from cortex_market.select.reported_dividends import declared_for, periods_asked
from cortex_market.select.reported_periods import DAYS_IN, NEARLY, ends_of, has_a_span, months_to_date, reports_meant
from cortex_market.select.results import result_of

_PREFERRED: tuple[Span, ...] = ("month", "quarter", "year", "ytd", "ttm")
_OF_STATEMENTS = {"quarter", "ytd", "year", "ttm"}
_ABOUT_A_REPORT: dict[str, Unit] = {
    "report": "text", "fiscal_year": "count", "fiscal_part": "count", "known_on": "date", "is_estimate": "count",
    "source": "text",
}  # fmt: skip
_OF_ANY_VALUE = (
    "first", "last", "highest", "lowest", "mean", "median", "sum", "stdev", "count", "share", "first_day", "last_day",
    "longest_run", "current_run",
)  # fmt: skip


@dataclass(frozen=True)
class Way:
    """One way of reading a Select: with a span for each measure that names none, on reports of one kind."""

    plan: Plan
    kind: Kind
    needs_prices: bool
    """It is given only where an exchange has published it."""

    @property
    def kinds(self) -> set[Kind]:
        if self.kind == "payout":  # the other tells for which days the record of payouts is complete
            return {"payout", "dividends"}
        return {self.kind} if self.needs_prices else report_kinds(needs_of(*self.plan.per_bar))


def ways_to_read(plan: Plan) -> list[Way]:
    """The likeliest first. None if it takes the bars of prices."""
    held = [company_column(name) for name in needs_of(*plan.per_bar)]
    is_plain = not (plan.events or plan.others) and all(each.name in _OF_ANY_VALUE for each in plan.figures)
    if not (held and is_plain) or None in held or plan.select.bars == "week":
        return []
    if any(each and each.kind is None for each in held):
        is_published = plan.is_look_up and any(each and each.kind == "valuation" for each in held)
        return [Way(plan, "valuation", needs_prices=True)] * is_published
    ways = []
    if plan.select.period.is_fiscal and plan.select.period.first and plan.select.period.last:
        plan = _renamed(plan, {each.fiscal_of: each.id for each in catalogue().values() if each.fiscal_of})
    spanned = [
        _renamed(plan, {each.id: f"{each.id}_{span}" for each in _without_a_span(plan)}) for span in _spans_of(plan)
    ]
    for each in [*spanned, *_from_months(plan)] or [plan]:
        kinds = [column.kind for name in needs_of(*each.per_bar) if (column := company_column(name)) and column.kind]
        if len(set(kinds)) == 1 or set(kinds) <= _OF_STATEMENTS:
            ways.append(Way(each, kinds[0], needs_prices=False))
    return ways


def _without_a_span(plan: Plan) -> list[Measure]:
    return [part.measure for node in plan.per_bar for part in node.walk() if part.measure and part.measure.spans]


def _from_months(plan: Plan) -> list[Plan]:
    """A year's revenue so far is out every month, long before the statements."""
    first, last = ends_of(plan.select.period)
    to_date = {each.to_date_of: each.id for each in catalogue().values() if each.to_date_of}
    measures, is_longer = {each.id for each in _without_a_span(plan)}, last > first + dt.timedelta(31)
    is_meant = plan.is_look_up and (first.month, first.day) == (1, 1) and is_longer and plan.select.period.first
    return [_renamed(plan, to_date)] if is_meant and measures and measures <= to_date.keys() else []


def _spans_of(plan: Plan) -> list[Span]:
    """Those that all its measures without a span have, and that its bars allow."""
    measures = _without_a_span(plan)
    spans = [span for span in _PREFERRED if measures and all(span in measure.spans for measure in measures)]
    if not plan.is_look_up:  # these overlap, so they can be neither added up nor counted
        spans = [span for span in spans if span not in ("ytd", "ttm")]
    fitting = [span for span in spans if plan.select.bars in ("day", span)]
    if measures and not fitting:
        names = " and ".join(dict.fromkeys(measure.id for measure in measures))
        raise Refusal("invalid", f"No kind of report gives {names} for each {plan.select.bars}.")
    return fitting


def _renamed(plan: Plan, names: Mapping[str, str]) -> Plan:
    def named(text: str | None) -> str | None:
        return text and re.sub(r"(?<![.\w])\w+", lambda word: names.get(word[0].lower(), word[0]), text)

    select, rank = plan.select, plan.select.rank
    texts: dict[str, Any] = {name: named(getattr(select, name)) for name in ("days_where", "stocks_where")}
    texts |= {"show": tuple(map(named, select.show)), "rank": rank and rank.model_copy(update={"by": named(rank.by)})}
    return plan_of(select.model_copy(update=texts))


def select_reported(
    asked: Plan, ways: Sequence[Way], reports: pl.DataFrame, symbols: Sequence[str], known_by: dt.date
) -> Result:
    """Of the ways, it takes the one that answers for the most stocks, and then the newest."""
    tries = [_Try.of(way, reports, symbols, known_by) for way in ways]
    best = max(tries, key=lambda each: each.merit)
    stocks = [Stock(place, symbol, known_by, None, 1) for place, symbol in enumerate(symbols)]
    result = result_of(best.way.plan, stocks, [best.figures()])
    own_names = dict(zip(best.way.plan.shown, asked.shown, strict=False))
    periods = best.periods()
    rows = [
        {own_names.get(name, name): cell for name, cell in row.items()}
        | periods.get((row["symbol"], row["last_day"]), {})
        for row in result.rows
    ]
    if asked.is_look_up:
        rows = [row | {"first_day": row.pop("began", row["first_day"])} for row in rows]
    _check_currencies(asked, rows)
    absences = [each.model_copy(update={"column": own_names.get(each.column or "")}) for each in result.absences]
    columns = (*asked.columns, *(Column(name=name, unit=unit) for name, unit in _ABOUT_A_REPORT.items()))
    rows = [{name: cell for name, cell in row.items() if name != "began"} for row in rows]
    return result.model_copy(update={"columns": columns, "rows": tuple(rows), "absences": tuple(absences)})


def _check_currencies(plan: Plan, rows: Sequence[dict[str, Any]]) -> None:
    """A foreign company reports in its own currency, wherever it is listed."""
    currencies = sorted({row["currency"] for row in rows})
    if plan.rank_by and plan.rank_by.unit == "money" and currencies[1:]:
        raise Refusal("invalid", f"Amounts in {' and '.join(currencies)} cannot be ranked together.")


@dataclass(frozen=True)
class _Try:
    way: Way
    symbols: Sequence[str]
    known_by: dt.date
    stored: pl.DataFrame
    """All the reports of its kind."""
    meant: pl.DataFrame
    """Those of the period, with `stock` and each value that the plan reads."""
    reports: pl.DataFrame
    """Of every kind."""

    @staticmethod
    def of(way: Way, reports: pl.DataFrame, symbols: Sequence[str], known_by: dt.date) -> "_Try":
        if way.kind == "declared_for":
            reports = declared_for(reports, periods_asked(way.plan))
        plan, stored = way.plan, _as_bars(way, reports, symbols)
        stored = stored.with_columns(expression(node, True).alias(name) for node, name in compiled(plan).names.items())
        first = next((part.measure for part in plan.per_bar[0].walk() if part.measure), None)
        if first and first.to_date_of and plan.is_look_up:
            meant = months_to_date(stored, plan.select.period, known_by)
        else:
            meant = reports_meant(stored, way.kind, plan.select, known_by, is_one=plan.is_look_up)
        if not plan.select.symbols and plan.is_look_up and len(meant):  # a company that has stopped reporting is out
            newest = pl.col("last_day").max() - dt.timedelta(CURRENT_FOR_DAYS.get(way.kind, 7))
            meant = meant.filter(pl.col("last_day") >= newest)
        return _Try(way, symbols, known_by, stored, meant.sort("stock", "last_day"), reports)

    @property
    def merit(self) -> tuple[int, dt.date]:
        node, name = next(iter(compiled(self.way.plan).names.items()))
        is_told = pl.col(name).is_not_null() | _is_undefined(node)
        told = self.meant.filter(is_told).group_by("stock").agg(pl.col("last_day").max())["last_day"]
        is_of_a_period = self.way.plan.select.period.first and self.way.plan.select.period.kind != "day"
        is_so_far = ends_of(self.way.plan.select.period)[1] >= self.known_by and self.way.plan.is_look_up
        return len(told), min(told, default=dt.date.min) if is_so_far or not is_of_a_period else dt.date.min

    def periods(self) -> dict[tuple[Any, Any], dict[str, Any]]:
        """What a row says of its last report, by its symbol and last day."""
        days = pl.col("last_day", "known_on").cast(pl.String)
        about = self.meant.with_columns(
            days, began=pl.col("first_day").cast(pl.String), report="kind", is_estimate=pl.col("is_estimate") * 1
        )
        cells = about.select("symbol", "last_day", "began", "currency", *_ABOUT_A_REPORT).to_dicts()
        return {(each.pop("symbol"), each.pop("last_day")): each for each in cells}

    def figures(self) -> Figures:
        plan, steps = self.way.plan, compiled(self.way.plan)
        groups = [each for each in steps.on_bars if each.meta.output_name() == "group"]
        bars = self.meant.with_columns(groups).filter(*steps.picking)
        for columns in steps.along_rows:
            bars = bars.with_columns(columns)
        spans = [pl.col("first_day").first().alias("first_bar"), pl.col("date").last().alias("last_bar")]
        summed = [each for each in steps.summed if each.meta.output_name() not in ("first_bar", "last_bar")]
        table = bars.group_by(steps.keys, maintain_order=True).agg(*spans, *summed).with_columns(steps.outputs)
        table = table.select(steps.kept).sort(steps.keys)
        absences = list(self._absences(table)) if plan.select.symbols else []
        incomplete = [stock for stock, each in absences if each.cause == "not_reported" and not each.column]
        if not plan.select.symbols and not plan.is_look_up:
            incomplete = [stock for (stock,), own in self.meant.group_by("stock") if not self._is_whole(own)]
        if plan.select.by != "bar":
            table = table.filter(~pl.col("stock").is_in(incomplete))
        if not len(table) and not absences and self.symbols:
            absences = [(0, self._not_reported(self.symbols[0], None))]
        return Figures(table, absences, [])

    def _absences(self, table: pl.DataFrame) -> Iterator[tuple[int, Absence]]:
        plan = self.way.plan
        for stock, symbol in enumerate(self.symbols):
            own, found = (each.filter(pl.col("stock") == stock) for each in (self.meant, table))
            if not len(own) or not (plan.is_look_up or self._is_whole(own)):
                yield stock, self._not_reported(symbol, None)
                continue
            for text in plan.select.show:
                node = plan.shown[text]
                is_a_day_that_never_came = node.name in ("first_day", "last_day")
                if found[f"={text}"].null_count() < len(found) or is_a_day_that_never_came:
                    continue
                if own.select(_is_undefined(node).last()).item():
                    yield stock, Absence(symbol=symbol, cause="undefined", column=text)
                else:
                    yield stock, self._not_reported(symbol, text)

    def _is_whole(self, own: pl.DataFrame) -> bool:
        """Whether the reports, each with its values, follow one another from the period's start to its end.

        A period that runs up to the present ends with the newest.
        """
        kind, plan = self.way.kind, self.way.plan
        if kind == "declared_for":
            return len(own) == len(periods_asked(plan))
        if not has_a_span(kind):
            return kind != "payout" or self._has_all_payouts(own["symbol"][0])
        period, (first, last), half = plan.select.period, ends_of(plan.select.period), dt.timedelta(DAYS_IN[kind] / 2)
        is_unknown = [pl.col(name).is_null() & ~_is_undefined(node) for node, name in compiled(plan).names.items()]
        has_holes = (own["bar"][1:] == 0).any() or own.select(pl.any_horizontal(is_unknown).any()).item()
        if period.kind == "trailing" or period.is_fiscal:
            return not has_holes and len(own) == round((last - first).days / DAYS_IN[kind])
        if not period.first:  # the answer says where the stored ones start
            return not has_holes or plan.select.by == "bar" or _is_of_the_last_run(plan, own)
        starts_late = own["first_day"][0] > first + half + NEARLY
        ends_early = last < self.known_by and own["last_day"][-1] < last - half - NEARLY
        return not (has_holes or starts_late or ends_early)

    def _has_all_payouts(self, symbol: str) -> bool:
        period = self.way.plan.select.period
        if not period.first:
            return True
        days = self.reports.filter(pl.col("symbol") == symbol, pl.col("dividends").is_not_null())["last_day"]
        first, last = ends_of(period)
        is_up_to_date = len(days) > 0 and max(days) >= min(last, self.known_by) - NEARLY
        return is_up_to_date and min(days) <= first + dt.timedelta(DAYS_IN["year"]) + NEARLY

    def _not_reported(self, symbol: str, column: str | None) -> Absence:
        known = self.stored.filter(pl.col("symbol") == symbol, pl.col("last_day") <= self.known_by)["last_day"]
        return Absence(
            symbol=symbol, cause="not_reported", day=None if column else max(known, default=None), column=column
        )


def _is_of_the_last_run(plan: Plan, own: pl.DataFrame) -> bool:
    """Whether all that it asks is a current run, which a report after the last gap is known to have started."""
    since_the_gap = own.tail(own["bar"][-1] + 1)
    return all(
        summary.name == "current_run" and not since_the_gap[compiled(plan).names[summary.args[0]]].all()
        for summary in plan.figures
    )


def _is_undefined(node: Node) -> pl.Expr:
    conditions = [part.measure.undefined_when for part in node.walk() if part.measure and part.measure.undefined_when]
    return pl.any_horizontal(pl.lit(False), *(expression(parse_formula(each), True) for each in conditions)).fill_null(
        False
    )


def _as_bars(way: Way, reports: pl.DataFrame, symbols: Sequence[str]) -> pl.DataFrame:
    """The table that expressions are computed on. `bar` starts again after a period that is missing."""
    reports = reports.filter(pl.col("symbol").is_in(symbols))
    table = reports.filter(pl.col("kind") == way.kind).select(*ABOUT)
    table = table.with_columns(
        stock=pl.col("symbol").replace_strict(symbols, range(len(symbols)), return_dtype=pl.Int32),
        date="last_day",
        began="first_day",
        close=pl.lit(None, pl.Float64),
    ).sort("stock", "last_day")
    is_first = pl.col("stock") != pl.col("stock").shift(1)
    if has_a_span(way.kind):
        step = DAYS_IN["year" if way.kind == "year" else "month" if way.kind == "month" else "quarter"]
        is_first |= pl.col("last_day").diff() > dt.timedelta(1.5 * step)
    table = table.with_columns(bar=pl.int_range(pl.len()).over(is_first.fill_null(True).cum_sum()))
    for name in needs_of(*way.plan.per_bar):
        held = company_column(name)
        assert held
        if held.kind not in way.kinds:
            table = table.with_columns(pl.lit(None, pl.Float64).alias(name))
            continue
        values = reports.filter(pl.col("kind") == held.kind).select("symbol", "last_day", pl.col(held.item).alias(name))
        values = values.unique(("symbol", "last_day"), keep="last", maintain_order=True)
        table = table.join(values, on=("symbol", "last_day"), how="left", maintain_order="left")
        table = table.with_columns(pl.when(pl.col("bar") >= held.back).then(pl.col(name).shift(held.back)).alias(name))
    return table
