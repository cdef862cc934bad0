"""A Select beside its result, so that a figure is found by its expression and written with its unit."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from cortex_contracts.answers import Fact
from cortex_contracts.selects import Absence, Cell, Result, Select
from cortex_investing.writing.amounts import currency_of, write_amount
from cortex_investing.writing.companions import with_companions, without_companions
from cortex_investing.writing.describing import Describer
from cortex_investing.writing.pen import Pen, verbatim
from cortex_investing.writing.periods import at_bar, bar_name, describe_period, has_event, is_all_history
from cortex_market.listing import to_symbol
from cortex_market.rules.syntax import parse_expression, parse_rule
from cortex_market.rules.tree import RECOVERIES, Node
from cortex_text.formats import write_large_money

RUNS = ("longest_run", "current_run")
PARTIAL = ("starts_late", "ends_early")
"""The causes of absence with which the figure is still given, for part of the period."""
_KEEPING_SIGN = ("last", "first", "highest", "lowest", "mean", "median", "sum", "sma", "ema", "ago", "of")


@dataclass(frozen=True)
class Sheet:
    select: Select
    """As it was asked. The result also has its companions."""
    result: Result
    pen: Pen
    today: dt.date
    """The last day that may be known."""

    @cached_property
    def columns(self) -> dict[Node, str]:
        return {parse_expression(text): text for text in with_companions(self.select).show}

    @cached_property
    def asked(self) -> list[Node]:
        return list(dict.fromkeys(map(parse_expression, self.select.show)))

    @cached_property
    def ranked_by(self) -> Node | None:
        rank = self.select.rank
        node = parse_expression(rank.by or self.select.show[0]) if rank else None
        return node if node in self.columns else None

    @cached_property
    def days_where(self) -> Node | None:
        return parse_rule(self.select.days_where, may_look_ahead=True) if self.select.days_where else None

    @cached_property
    def as_asked(self) -> Result:
        return without_companions(self.select, self.result)

    @cached_property
    def never_held(self) -> set[str]:
        """The stocks of which no bar passed `days_where`. That is an answer: "never"."""
        with_bars = {row.symbol for row in self.rows} if self.days_where else set()
        return {absence.symbol for absence in self.result.absences if absence.cause == "no_event"} & with_bars

    @cached_property
    def absences(self) -> list[Absence]:
        """A detail that nobody asked for, such as the day a drawdown was made good, is just left out."""
        found = [each for each in self.as_asked.absences if not self.is_of_a_detail(each)]
        return [each for each in found if each.cause != "no_event" or each.symbol not in self.never_held]

    def is_of_a_detail(self, absence: Absence) -> bool:
        return absence.column not in self.select.show and (absence.column or "").rpartition(".")[0] in self.select.show

    @property
    def is_split_in_time(self) -> bool:
        """Whether each row is for some of the period's bars, rather than for all."""
        return self.select.by not in (None, "industry")

    @cached_property
    def rows(self) -> list["Row"]:
        return [Row(self, cells) for cells in self.result.rows]

    @cached_property
    def answered(self) -> list["Row"]:
        """The rows that have something to say in a sentence."""
        nodes = [self.ranked_by] if self.ranked_by else self.asked
        return [row for row in self.rows if row.symbol not in self.never_held and any(map(row.tells, nodes))]

    @cached_property
    def words(self) -> Describer:
        currencies = {row.currency for row in self.rows} or set(map(currency_of, self.select.symbols))
        return Describer(self.pen, currencies.pop() if len(currencies) == 1 else None)

    @cached_property
    def period(self) -> str:
        if len(self.select.symbols) != 1 and is_all_history(self.select.period, self.today):
            return self.pen.say("period.ever_of_several")
        days = {row.date("last_day") for row in self.rows}
        return describe_period(self.words, self.select.period, self.today, days.pop() if len(days) == 1 else None)

    @cached_property
    def scope(self) -> str:
        """The period, and which of its bars count."""
        if self.days_where is None:
            return self.period
        key = "period.only_named" if self.words.idiom_of(self.days_where)[0] else "period.only"
        return self.pen.say(key, period=self.period, on=self.words.kind(self.days_where, "on"))


@dataclass(frozen=True)
class Row:
    sheet: Sheet
    cells: Mapping[str, Cell]

    @property
    def symbol(self) -> str:
        return str(self.cells.get("symbol") or "")

    @property
    def currency(self) -> str | None:
        return currency_of(self.symbol, self.cells.get("currency"))

    @property
    def stock(self) -> str:
        return self.sheet.pen.stock(self.symbol, str(self.cells.get("name") or ""))

    def date(self, column: str) -> dt.date | None:
        cell = self.cells.get(column)
        return dt.date.fromisoformat(str(cell)) if cell else None

    def column(self, node: Node, detail: str = "") -> str:
        """Empty for a figure that the result does not have."""
        own = self.sheet.columns.get(node, "")
        return f"{own}.{detail}" if own and detail else own

    def cell(self, node: Node, detail: str = "") -> Cell:
        return self.cells.get(self.column(node, detail))

    def number(self, node: Node, detail: str = "") -> float | None:
        cell = self.cell(node, detail)
        return None if cell is None or isinstance(cell, str) else cell

    def day(self, node: Node, detail: str = "") -> dt.date | None:
        return self.date(self.column(node, detail))

    def is_never(self, node: Node) -> bool:
        """Whether a figure, if it is empty, is so because what it waits for did not happen. That is an answer."""
        details = filter(self.sheet.is_of_a_detail, self.sheet.as_asked.absences)
        absences = (*self.sheet.absences, *details)
        is_excused = any(each.cause not in PARTIAL and each.symbol == self.symbol for each in absences)
        waits = node.op == "summary" and (node.name in ("first_day", "last_day", *RUNS) or node.detail in RECOVERIES)
        return not is_excused and (waits or self.symbol in self.sheet.never_held)

    def tells(self, node: Node) -> bool:
        return self.cell(node) is not None or self.is_never(node)

    def day_of(self, node: Node) -> dt.date | None:
        """The bar that a figure belongs to, if it belongs to one."""
        if node.unit == "date":
            return self.day(node)
        return self.day(node, "day") or (None if node.is_summary else self.date("last_day"))

    def at(self, day: dt.date) -> str:
        """When a bar was. A day that an event picked is told by that event too."""
        period = self.sheet.select.period
        is_picked = has_event(period) and (period.kind == "day" or period.sessions == 1)
        if is_picked and period.kind != "day":
            return self.sheet.pen.say("form.aside", main=self.sheet.period, aside=self.sheet.pen.day(day))
        return self.sheet.period if is_picked else at_bar(self.sheet.pen, day)

    def text(self, node: Node, detail: str = "", *, as_size: bool = False) -> str:
        """A figure with its unit. `as_size` leaves out the sign, for a sentence whose verb carries it."""
        pen, cell = self.sheet.pen, self.cell(node, detail)
        whole = _with_detail(node, detail)
        if cell is None:
            return pen.say("form.never" if self.is_never(whole) else "form.unknown")
        if isinstance(cell, str):
            is_day = whole.unit == "date"
            return bar_name(pen, dt.date.fromisoformat(cell)) if is_day else verbatim(cell.replace("_", " "))
        if whole.is_condition:
            return pen.say("form.yes" if cell else "form.no")
        return self.figure(cell, whole, self.column(node, detail), self._date_of(node, detail), as_size=as_size)

    def figure(self, value: float, node: Node, field: str, day: dt.date | None, *, as_size: bool = False) -> str:
        pen, core = self.sheet.pen, _core(node)
        currency = currency_of(to_symbol(core.symbol) or core.symbol) if core.op == "of" else self.currency
        places = core.measure.decimals if core.measure else 2
        is_a_price = not (_is_signed(node) or (core.measure and core.measure.is_of_a_company))
        if node.unit == "money" and 0 < abs(value) < 1 and is_a_price:  # a price of cents
            places = 4
        size, signed = abs(value) if as_size else value, _is_signed(node) and not as_size
        text = write_amount(pen, size, node.unit, currency, signed=signed, places=places)
        if node.unit == "money" and currency and abs(value) >= 1e6 and not is_a_price:
            text = write_large_money(size, currency, pen.language)
        if node.op == "-" and node.unit == "percent":
            text = pen.say("form.points", n=text.removesuffix("%"))
        fact = Fact(
            subject=self.symbol or str(self.cells.get("industry")),
            field=field,
            date=day or self.date("last_day") or self.sheet.result.as_of or self.sheet.today,
            value=value,
            unit=(currency or "points") if node.unit == "money" else node.unit,
        )
        text = pen.figure(text, fact)
        if node.op == "summary" and node.name in RUNS:
            return pen.counted(value, "bars", text)
        return pen.counted(value, "days", text) if node.op == "-" and node.args[0].unit == "date" else text

    def _date_of(self, node: Node, detail: str) -> dt.date | None:
        beside = {"from_close": "from_day", "peak_close": "peak", "trough_close": "trough", "close": ""}
        return self.day(node, beside.get(detail, "day"))


def _with_detail(node: Node, detail: str) -> Node:
    if not detail:
        return node
    return replace(node if node.op == "summary" else Node("summary", (node,), name="last"), detail=detail)


def _core(node: Node) -> Node:
    """The measure, or the other stock's, that an extreme, an average or an earlier value is of."""
    is_wrapper = (node.name if node.op == "summary" else node.op) in _KEEPING_SIGN and node.op != "of"
    return _core(node.args[0]) if is_wrapper and not node.detail else node


def _is_signed(node: Node) -> bool:
    core = _core(node)
    if core.detail:
        return core.detail in ("change", "with_dividends")
    if core.op == "of":
        return _is_signed(core.args[0])
    if core.op == "-":
        return core.unit == "percent"
    return core.measure.signed if core.measure else core.op in ("pct_from", "change", "forward")
