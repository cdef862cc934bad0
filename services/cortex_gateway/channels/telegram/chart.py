"""Charts as pictures. They hold no Chinese, which would need a font that may be missing."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, StrMethodFormatter

from cortex_contracts.prices import History
from cortex_investing.charts import Chart

RED, GREEN = "#d6403a", "#1a9a6c"
MOST_LABELS = 12
_AVERAGES = {"ma_20": "#e6a117", "ma_60": "#4169c9"}


def draw_chart(history: History, red_is_up: bool) -> bytes:
    """Bars stand at their number and not at their date, so closed days leave no gap."""
    opened, high, low, close, volume = (
        np.array(history.bars[name], dtype=float) for name in ("open", "high", "low", "close", "volume")
    )
    up, down = (RED, GREEN) if red_is_up else (GREEN, RED)
    places, colours = np.arange(len(close)), np.where(close < opened, down, up).tolist()
    figure = Figure(figsize=(9, 5.6), dpi=130, layout="constrained")
    prices, volumes = figure.subplots(2, sharex=True, height_ratios=(4, 1))
    prices.vlines(places, low, high, colors=colours, linewidth=0.8)
    prices.bar(places, close - opened, 0.6, bottom=opened, color=colours, edgecolor=colours, linewidth=0.6)
    prices.use_sticky_edges = False
    for column, colour in _AVERAGES.items():
        average = np.array(history.indicators[column], dtype=float)
        prices.plot(places[len(places) - len(average) :], average, colour, lw=1.2, label=f"MA{column[3:]}")
    prices.legend(loc="upper left", frameon=False, ncols=2)
    prices.set_title(f"{history.stock.symbol}   {history.dates[-1]}   {history.stock.currency}", loc="left")
    volumes.bar(places, volume, 0.7, color=colours, alpha=0.6)
    volumes.yaxis.set_major_formatter(EngFormatter(sep=""))
    labelled = places[:: -max(len(places) // 5, 1)]
    volumes.set_xticks(labelled, [str(history.dates[place]) for place in labelled])
    for axes in (prices, volumes):
        axes.yaxis.tick_right()
        axes.grid(alpha=0.2)
        axes.spines[["top", "left"]].set_visible(False)
    return _as_png(figure)


def draw_figures(chart: Chart) -> bytes:
    figure = Figure(figsize=(9, 5), dpi=130, layout="constrained")
    axes = figure.subplots()
    {"line": _lines, "columns": _columns, "ranking": _ranking}[chart.kind](axes, chart)
    values = axes.xaxis if chart.kind == "ranking" else axes.yaxis
    plain = StrMethodFormatter("{x:,.10g}" + "%" * (chart.unit == "percent"))
    is_large = any(abs(value) >= 1e7 for points in chart.series.values() for value in points.values())
    values.set_major_formatter(EngFormatter(sep="") if chart.unit == "shares" or is_large else plain)
    values.grid(alpha=0.2)
    axes.spines[["top", "right"]].set_visible(False)
    if chart.kind != "ranking":
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False, ncols=4)
    return _as_png(figure)


def _lines(axes: Axes, chart: Chart) -> None:
    for symbol, points in chart.series.items():
        axes.plot(np.array(list(points), dtype="datetime64[D]"), list(points.values()), lw=1.4, label=symbol)
    for day in chart.marks:
        place = np.array([day], dtype="datetime64[D]")
        axes.vlines(place, 0, 1, transform=axes.get_xaxis_transform(), colors=RED, lw=1, linestyles="dashed")
        axes.text(place[0], 0.02, day, transform=axes.get_xaxis_transform(), color=RED, rotation=90, ha="right")


def _columns(axes: Axes, chart: Chart) -> None:
    names, width = chart.names, 0.8 / len(chart.series)
    for at, (symbol, points) in enumerate(chart.series.items()):
        places = np.arange(len(names)) - 0.4 + (at + 0.5) * width
        axes.bar(places, [points.get(name, np.nan) for name in names], width, label=symbol)
    step = -(-len(names) // MOST_LABELS)
    axes.set_xticks(range(0, len(names), step), names[::step], rotation=30 * (len(names[0]) > 4))


def _ranking(axes: Axes, chart: Chart) -> None:
    [points] = chart.series.values()
    axes.barh(list(points), list(points.values()))
    axes.invert_yaxis()


def _as_png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
