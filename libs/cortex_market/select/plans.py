"""What a request asks for, checked, and which bars it takes. Nothing here needs a numerical library."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from cortex_contracts.errors import Refusal
from cortex_contracts.selects import Column, Event, Period, Select
from cortex_market.rules.syntax import parse_expression, parse_rule, parse_value
from cortex_market.rules.tree import DETAILS, JUDGING_A_RECORD, RECOVERIES, Node, needs_of, others_in

MOST_STEPS, MOST_OTHERS = 1000, 4
CYCLES = ("month_of_year", "weekday")
DAYS_IN = {"day": 1, "week": 7, "month": 31, "quarter": 92, "year": 366}


@dataclass(frozen=True, eq=False)
class Plan:
    select: Select
    shown: dict[str, Node]
    """By column, details included. A value of each bar has become that of the last."""
    days_where: Node | None
    stocks_where: Node | None
    rank_by: Node | None
    events: dict[Event, "Plan"]

    @cached_property
    def outputs(self) -> dict[str, Node]:
        unshown = {"stocks where": self.stocks_where, "rank by": self.rank_by}
        return self.shown | {name: node for name, node in unshown.items() if node}

    @cached_property
    def asked(self) -> dict[str, str]:
        """The outputs that are no details, each with its text."""
        select = self.select
        unshown = {"stocks where": select.stocks_where, "rank by": select.rank and (select.rank.by or select.show[0])}
        return {text: text for text in select.show} | {name: text for name, text in unshown.items() if text}

    @cached_property
    def figures(self) -> dict[Node, list[str]]:
        """Each summary, without a detail, and which of its details are wanted. "" is its own value."""
        found: dict[Node, list[str]] = {}
        for part in dict.fromkeys(
            part for node in self.outputs.values() for part in node.walk() if part.op == "summary"
        ):
            found.setdefault(replace(part, detail=""), []).append(part.detail)
        return found

    @cached_property
    def per_bar(self) -> list[Node]:
        """The values that are computed on each bar."""
        return list(dict.fromkeys(node for summary in self.figures for node in self.read_by(summary)))

    def read_by(self, summary: Node) -> list[Node]:
        return [*inputs_of(summary), *filter(None, [self.days_where])]

    @cached_property
    def has_return(self) -> bool:
        return any(summary.name in ("return", "cagr") for summary in self.figures)

    @cached_property
    def has_dividends(self) -> bool:
        return any("with_dividends" in details for details in self.figures.values())

    @cached_property
    def has_recovery(self) -> bool:
        return any(part in details for part in RECOVERIES for details in self.figures.values())

    @cached_property
    def others(self) -> list[Node]:
        return others_in(*self.per_bar)

    @cached_property
    def needs(self) -> dict[str, int]:
        """In its own bars."""
        extras = [*["dividend"] * self.has_dividends, *JUDGING_A_RECORD * any(map(is_extreme_price, self.figures))]
        return dict.fromkeys(("close", *extras), 1) | needs_of(*self.per_bar)

    @cached_property
    def looks_ahead(self) -> bool:
        """Whether it reads bars after its period."""
        return self.has_recovery or looks_ahead(self.per_bar)

    @cached_property
    def is_look_up(self) -> bool:
        """Whether only the period's last bar counts."""
        is_whole = self.select.by in (None, "industry") and not self.days_where
        return is_whole and all(summary.name == "last" for summary in self.figures)

    @property
    def is_contiguous(self) -> bool:
        """Whether each row is of bars that follow one another."""
        return self.select.by == "bar" or not (self.days_where or self.select.by in CYCLES)

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        by = self.select.by
        about = {"symbol": "text", "name": "text", "currency": "text", "first_day": "date", "last_day": "date"}
        if by:
            about[by] = "date" if by == "bar" else "number" if by in ("year", *CYCLES) else "text"
        if by == "industry":
            about["stocks"] = "count"
        units = about | {name: node.unit for name, node in self.shown.items()}
        return tuple(Column(name=name, unit=unit) for name, unit in units.items())

    @cached_property
    def general(self) -> "Plan":
        """The same for any stocks and any period, which is all that its expressions depend on."""
        terms = ("show", "bars", "days_where", "stocks_where", "by", "rank")
        return plan_of(Select(**{name: getattr(self.select, name) for name in terms}))

    def with_events(self) -> Iterator["Plan"]:
        yield self
        for event in self.events.values():
            yield from event.with_events()


@lru_cache(maxsize=256)
def plan_of(select: Select) -> Plan:
    shown: dict[str, Node] = {}
    for text in select.show:
        node = shown[text] = _of_period(parse_expression(text))
        if node.op == "summary" and not node.detail and select.by != "industry":
            shown |= {f"{text}.{detail}": replace(node, detail=detail) for detail in DETAILS[node.name]}
    plan = Plan(
        select,
        shown,
        parse_rule(select.days_where, may_look_ahead=True) if select.days_where else None,
        _of_period(parse_expression(select.stocks_where)) if select.stocks_where else None,
        _of_period(parse_expression(select.rank.by or select.show[0])) if select.rank else None,
        events_of(select.period),
    )
    _check(plan)
    return plan


def events_of(period: Period) -> dict[Event, Plan]:
    ends = [end for end in (period.first, period.last) if isinstance(end, Event)]
    for end in ends:
        if parse_expression(end.day).unit != "date":
            raise Refusal("invalid", f"An event needs a date, such as lowest(close).day, and {end.day!r} gives none.")
    return {end: plan_of(Select(show=(end.day,), period=end.period, bars=end.bars)) for end in ends}


def summaries_in(node: Node) -> list[Node]:
    """Each without its detail."""
    return [replace(part, detail="") for part in node.walk() if part.op == "summary"]


def looks_ahead(nodes: Iterable[Node]) -> bool:
    return any(part.op == "forward" for node in nodes for part in node.walk())


def inputs_of(summary: Node) -> tuple[Node, ...]:
    """The values on each bar that it sums up, besides the close."""
    change = parse_value("change_pct")
    if summary.symbol:
        return change, Node("of", (change,), symbol=summary.symbol)
    return (change,) if summary.name == "volatility" else summary.args


def is_extreme_price(summary: Node) -> bool:
    return summary.name in ("highest", "lowest") and summary.args[0].label in ("open", "high", "low", "close")


def ends_unfinished(period: Period) -> bool:
    """Whether a longer bar is taken as it stood on the period's last session, which is counted in days."""
    return period.kind == "day" or bool(period.sessions and not period.first)


def _of_period(node: Node) -> Node:
    if not node.is_summary:
        return Node("summary", (node,), name="last") if node.needs else node
    if node.op == "summary":
        return node
    return replace(node, args=tuple(map(_of_period, node.args)), means=node.means and _of_period(node.means))


def _check(plan: Plan) -> None:
    select, plans = plan.select, list(plan.with_events())
    if plan.stocks_where and not plan.stocks_where.is_condition:
        raise Refusal("invalid", "stocks_where gives a number. Compare it with something, as in return > 20.")
    if sum(node.size for each in plans for node in each.per_bar) > MOST_STEPS:
        raise Refusal("invalid", f"The query takes more than {MOST_STEPS:,} steps on each bar. Ask for less at once.")
    if len({node.symbol for each in plans for node in each.others}) > MOST_OTHERS:
        raise Refusal("invalid", f"A query's expressions may name at most {MOST_OTHERS} other stocks.")
    if select.by == "industry" and any(node.unit in ("date", "text") for node in plan.shown.values()):
        raise Refusal("invalid", "An industry's figure is the median of its stocks', so it must be a number.")
    if not plan.is_contiguous and any(summary.name == "cagr" for summary in plan.figures):
        raise Refusal("invalid", "cagr needs a whole period, without days_where or a grouping by month or weekday.")
    grouped = {"weekday": "day", "month_of_year": "month"}.get(select.by or "", select.by or "")
    if DAYS_IN[select.bars] > DAYS_IN.get(grouped, 366):
        raise Refusal("invalid", f"Bars of a {select.bars} cannot be grouped by {select.by}.")
    if plan.others and plan.events and select.bars != "day" and ends_unfinished(select.period):
        raise Refusal("invalid", "Another stock's unfinished bar cannot be taken on an event's day. Use daily bars.")
