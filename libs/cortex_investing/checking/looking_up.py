"""Getting the figures that a text's claims need from the engine, in as few queries as will do."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from cortex_contracts.errors import Refusal
from cortex_contracts.queries import Ask, RunSelects
from cortex_contracts.queries.research import MOST_SELECTS
from cortex_contracts.selects import MOST_SHOWN, Result, Select
from cortex_investing.checking.assertions import Probe
from cortex_investing.writing.amounts import currency_of
from cortex_market.company.reports import CURRENT_FOR_DAYS
from cortex_market.measures import company_column
from cortex_market.rules.syntax import parse_expression

T = TypeVar("T")

MOST_STOCKS = 10
"""Of one text. What is said of any further ones is unverifiable."""
_STALE = dt.timedelta(days=7)


class Value(NamedTuple):
    amount: float
    day: dt.date
    """That on which it occurred."""
    first_day: dt.date
    """Of the bars that it is of, or the close that a return starts from."""
    is_partial: bool
    """The stored bars start within its period."""


@dataclass
class Figures:
    """Those that have been looked up. A draft and its revisions share them."""

    ask: Ask
    known_by: dt.date | None
    values: dict[Probe, Value | None] = field(default_factory=dict)
    stocks: list[str] = field(default_factory=list)

    async def look_up(self, probes: Iterable[Probe]) -> None:
        groups: dict[Probe, dict[str, None]] = defaultdict(dict)
        for probe in probes:
            if probe not in self.values:
                self.values[probe] = None
                if self._admits(probe.symbol) and _is_an_expression(probe.expression):
                    # A company's figure is asked for alone, so that it is read from its own kind of report.
                    like = probe if is_of_a_company(probe) else probe._replace(expression="")
                    groups[like][probe.expression] = None
        asked = [(like, show) for like, shown in groups.items() for show in _batched(shown, MOST_SHOWN)]
        for batch in _batched(asked, MOST_SELECTS):
            results = await self.run([self.select(like, show) for like, show in batch])
            for (like, show), result in zip(batch, results, strict=True):
                self.values |= {
                    (probe := like._replace(expression=each)): _value(probe, result, self.known_by) for each in show
                }

    async def run(self, selects: list[Select]) -> tuple[Result | None, ...]:
        return (await self.ask(RunSelects(selects=tuple(selects)))).results

    def select(self, like: Probe, show: tuple[str, ...]) -> Select:
        return Select(
            symbols=(like.symbol,),
            show=show,
            period=like.period,
            bars=like.bars,
            days_where=like.days_where,
            known_by=self.known_by,
        )

    def _admits(self, symbol: str) -> bool:
        if symbol and symbol not in self.stocks and len(self.stocks) < MOST_STOCKS:
            self.stocks.append(symbol)
        return symbol in self.stocks


def _batched(items: Iterable[T], size: int) -> Iterator[tuple[T, ...]]:
    rest = iter(items)
    while batch := tuple(islice(rest, size)):
        yield batch


def _is_an_expression(text: str) -> bool:
    """A window of the writer's may be longer than the engine allows."""
    try:
        parse_expression(text)
    except Refusal:
        return False
    return True


def is_of_a_company(probe: Probe) -> bool:
    return any(map(company_column, parse_expression(probe.expression).needs))


def _value(probe: Probe, result: Result | None, today: dt.date | None) -> Value | None:
    """None where the bars end well before the day in question."""
    row = result.rows[0] if result and result.rows else None
    amount = row.get(probe.expression) if row else None
    if not (result and row) or amount is None or isinstance(amount, str):
        return None
    last_day, end = _date(row, "last_day"), probe.period.last
    kind: Any = row.get("report")
    oldest = dt.timedelta(CURRENT_FOR_DAYS[kind]) if kind in CURRENT_FOR_DAYS else 2 * _STALE
    end = end or (today if kind else None)
    if (
        isinstance(end, dt.date)
        and (probe.period.sessions == 1 or (kind and not probe.period.first))
        and end - last_day > oldest
    ):
        return None
    if kind and row["currency"] != currency_of(probe.symbol) and parse_expression(probe.expression).unit == "money":
        return None
    day = _date(row, f"{probe.expression}.day", "last_day")
    is_partial = any(each.cause == "starts_late" for each in result.absences)
    return Value(amount, day, _date(row, f"{probe.expression}.from_day", "first_day"), is_partial)


def _date(row: Mapping[str, object], *columns: str) -> dt.date:
    return dt.date.fromisoformat(next(str(row[name]) for name in columns if row.get(name)))
