"""A statement's plots."""

from collections.abc import Sequence

from dateutil.relativedelta import relativedelta
from dateutil.rrule import MONTHLY, rrule

from cortex_contracts.statements import MonthlyIncome, Statement
from cortex_ui import plots
from cortex_ui.plots import GRID, PALETTE, Figure
from cortex_ui.words import Words

HEIGHT = 320
INCOME = {"received": PALETTE[0], "estimated": PALETTE[1], "expected": "rgba(134,142,150,0.55)"}


def value(say: Words, statement: Statement) -> Figure:
    points = statement.curve
    curves = {say("portfolio.value"): {each.date: each.value for each in points}}
    if benchmark := statement.benchmark:
        values = {each.date: each.benchmark_value for each in points if each.benchmark_value is not None}
        curves[say("portfolio.if_in", stock=say.stock(benchmark.symbol))] = values
    curves[say("portfolio.put_in_so_far")] = {each.date: each.put_in for each in points}
    figure = plots.growth(curves, HEIGHT)
    figure["data"][-1]["line"] = {"color": PALETTE[4], "width": 1.5, "dash": "dot", "shape": "hv"}
    figure["layout"]["yaxis"] |= {"ticksuffix": "", "hoverformat": ",.0f", "tickformat": ",.0f"}
    return figure


def returns(say: Words, statement: Statement) -> Figure:
    points = statement.curve
    curves = {say("portfolio.title"): {each.date: each.twr for each in points if each.twr is not None}}
    if benchmark := statement.benchmark:
        theirs = {each.date: each.benchmark_twr for each in points if each.benchmark_twr is not None}
        curves[say.stock(benchmark.symbol)] = theirs
    return plots.growth(curves, HEIGHT)


def gains(say: Words, by_symbol: dict[str, float]) -> Figure:
    """Not in red and green, which would mean both a gain and a loss where two markets stand together."""
    colours = [PALETTE[0] if gain > 0 else PALETTE[5] for gain in by_symbol.values()]
    figure = plots.bars({say.stock(symbol): gain for symbol, gain in by_symbol.items()}, colours)
    figure["data"][0]["hovertemplate"] = "%{y}: %{x:+,.0f}<extra></extra>"
    figure["layout"]["xaxis"] |= {"ticksuffix": "", "tickformat": ",.0f"}
    return figure


def income(say: Words, statement: Statement, months: Sequence[MonthlyIncome]) -> Figure:
    """Of one currency, on an axis of every month of the period and of the year after it."""
    every = rrule(MONTHLY, statement.start.replace(day=1), until=statement.as_of + relativedelta(years=1))
    names = [f"{month:%Y-%m}" for month in every]
    columns = [
        {
            "type": "bar",
            "name": say(f"income.{name}"),
            "x": [f"{each.month:%Y-%m}" for each in months],
            "y": [getattr(each, name) for each in months],
            "marker": {"color": colour},
        }
        for name, colour in INCOME.items()
    ]
    axes = {
        "xaxis": {"type": "category", "categoryarray": names, "range": [-0.5, len(names) - 0.5], "nticks": 9},
        "yaxis": {"side": "right", "hoverformat": ",.2f", "gridcolor": GRID, "separatethousands": True},
    }
    frame = {"height": 260, "barmode": "relative", "hovermode": "x unified", "showlegend": True}
    return {"data": columns, "layout": frame | axes}
