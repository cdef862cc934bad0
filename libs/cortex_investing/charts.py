"""Which chart helps a short answer, and its points. Each channel draws it in its own way."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from cortex_contracts.selects import Bars, Cell, Column, Invest, Period, Request, Result, Select, Unit
from cortex_market.company.reports import Span

MOST_SERIES, MOST_RANKED, MOST_COLUMNS = 8, 20, 60
SHORTEST_DAYS, DAILY_DAYS, WEEKLY_DAYS = 7, 6 * 366, 30 * 366
_FIGURES = ("money", "percent", "shares", "count", "number")
_STANDING_ALONE = (*get_args(Span), "payout", "declared")
"""Reports whose figures are those of a period or an occasion, with no values between one and the next."""
Row = dict[str, Cell]


@dataclass(frozen=True)
class Chart:
    kind: Literal["line", "columns", "ranking"]
    """A line runs over days, columns stand side by side, and a ranking's bars lie one under the other."""
    unit: Unit
    series: dict[str, dict[str, float]]
    """The points of each stock. A ranking has one series, whose points may be stocks."""
    by: str | None = None
    """What the points are, as in a `Select`; stocks if it is None."""
    marks: tuple[str, ...] = ()
    """Days to point out."""

    @property
    def names(self) -> list[str]:
        """Of the points of all series, in the calendar's order."""
        return sorted({name for points in self.series.values() for name in points}, key=lambda name: (len(name), name))


def chart_of_table(request: Request, result: Result) -> Chart | None:
    """The first figure of a table of several rows, if they can share an axis."""
    by, is_ranked = (None, False) if isinstance(request, Invest) else (request.by, request.rank is not None)
    if not (column := _first_figure(request, result)):
        return None
    rows = [(row, value) for row in result.rows if isinstance(value := row.get(column.name), int | float)]
    if len(rows) < 2 or (column.unit == "money" and len({row.get("currency") for row, _ in rows}) > 1):
        return None
    if by in (None, "industry") or is_ranked:
        names = [name for name in ("symbol", by) if name and len({row.get(name) for row, _ in rows}) > 1]
        bars = {" ".join(str(row[name]) for name in names): value for row, value in rows[:MOST_RANKED]}
        return Chart("ranking", column.unit, {"": bars}, by)
    series: dict[str, dict[str, float]] = {}
    for row, value in rows:
        series.setdefault(str(row["symbol"]), {})[str(row[by or ""])] = value
    longest = max(map(len, series.values()))
    if len(series) > MOST_SERIES or longest < 2:
        return None
    # A line between days that a condition picked out would show values that never were.
    is_unbroken = by == "bar" and isinstance(request, Select) and not request.days_where
    is_a_level = column.unit in ("money", "number") and rows[0][0].get("report") not in _STANDING_ALONE
    is_line = is_unbroken and (is_a_level or longest > MOST_COLUMNS)
    return Chart("line" if is_line else "columns", column.unit, series, by)


def _first_figure(request: Request, result: Result) -> Column | None:
    ranked = request.rank.by if isinstance(request, Select) and request.rank else None
    shown = ("profit_pct",) if isinstance(request, Invest) else (ranked, *request.show)
    columns = {column.name: column for column in result.columns if column.unit in _FIGURES}
    return next((columns[name] for name in shown if name in columns), None)


def prices_behind(request: Request, result: Result) -> Select | None:
    """The query for the closes over which one stock's figures were taken. One day, or a report, has none."""
    if any(column.name == "report" for column in result.columns):
        return None
    if len(result.rows) != 1 or not all(result.rows[0].get(name) for name in ("symbol", "first_day", "last_day")):
        return None
    row, marks = result.rows[0], _days_found(result)
    if isinstance(request, Select) and not (request.period.first or request.period.sessions) and _is_of_last_bar(row):
        return None
    days = sorted(dt.date.fromisoformat(str(day)) for day in (row["first_day"], row["last_day"], *marks))
    if (length := (days[-1] - days[0]).days) < SHORTEST_DAYS:
        return None
    bars: Bars = "day" if length <= DAILY_DAYS else "week" if length <= WEEKLY_DAYS else "month"
    period = Period(first=days[0], last=days[-1])
    return Select(
        symbols=(str(row["symbol"]),), show=("close",), by="bar", period=period, bars=bars, known_by=request.known_by
    )


def chart_of_prices(result: Result, prices: Result) -> Chart | None:
    """`prices` answers the query that `prices_behind` gave."""
    closes = {str(row["bar"]): close for row in prices.rows if isinstance(close := row.get("close"), int | float)}
    if len(closes) < 2:
        return None
    return Chart("line", "money", {str(result.rows[0]["symbol"]): closes}, "bar", tuple(_days_found(result)))


def _days_found(result: Result) -> Sequence[str]:
    dated = (each.name for each in result.columns if each.unit == "date" and each.name not in ("first_day", "last_day"))
    return sorted({str(day) for name in dated if (day := result.rows[0].get(name))})


def _is_of_last_bar(row: Row) -> bool:
    """Whether each figure is that of the period's last day, as a close or an RSI is."""
    details = {name: cell for name, cell in row.items() if name.endswith(".day")}
    return bool(details) and all(cell == row["last_day"] for cell in details.values())
