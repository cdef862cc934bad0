"""The pieces that pages are built from. Each takes any text, and shows it as text."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlencode

import streamlit as st

from cortex_contracts.prices import Break
from cortex_investing.reports.breaks import describe_break
from cortex_market.markets import market_of
from cortex_ui.text import Html, show, tag
from cortex_ui.words import NO_VALUE, Number, Words

ASSETS = Path(__file__).with_name("assets")
Tone = Literal["good", "bad", "warn", "info", "quiet"]
Colour = Literal["red", "green"]
LONG_CELL = 36


def title(heading: str, lead: str) -> None:
    show(tag("header", tag("h1", heading), tag("p", lead), class_="cx-title"))


def section(heading: str) -> None:
    show(tag("h2", heading, class_="cx-section"))


def paragraph(text: str) -> None:
    show(tag("div", text, class_="cx-text"))


def quotation(text: str) -> None:
    show(tag("div", text, class_="cx-text cx-quotation"))


def caption(*lines: str) -> None:
    if any(lines):
        show(tag("div", "\n".join(filter(None, lines)), class_="cx-caption"))


def notice(tone: Tone, text: str) -> None:
    show(tag("div", text, class_=f"cx-notice cx-{tone}", role="alert" if tone == "bad" else "status"))


def breaks(say: Words, found: Sequence[Break]) -> None:
    """The holes and jumps that a page's figures stop at."""
    if found:
        notice("warn", "\n".join(describe_break(each, say.language) for each in found))


def empty(text: str) -> None:
    show(tag("div", text, class_="cx-empty"))


def places(in_a_row: int, count: int) -> list[Any]:
    """So many columns of one width, row after row."""
    return [column for _ in range(0, count, in_a_row) for column in st.columns(in_a_row)][:count]


def badge(tone: Tone, text: str) -> Html:
    return tag("span", text, class_=f"cx-badge cx-{tone}")


def code(text: str) -> Html:
    return tag("span", text, class_="cx-code")


def figures(values: Mapping[str, object]) -> None:
    cards = (tag("div", tag("small", name), tag("b", value), class_="cx-figure") for name, value in values.items())
    show(tag("div", *cards, class_="cx-figures"))


def table(rows: Sequence[Mapping[str, object]], numbers: slice = slice(0)) -> None:
    """The first row's keys are the headings. `numbers` are the columns to align on the right."""
    grid([list(rows[0]), *(list(row.values()) for row in rows)], range(len(rows[0]))[numbers])


def grid(rows: Sequence[Sequence[object]], right: Sequence[int]) -> None:
    """The first row is the headings."""

    def line(kind: str, row: Sequence[object]) -> Html:
        return tag("tr", *(cell(kind, place, value) for place, value in enumerate(row)))

    def cell(kind: str, place: int, value: object) -> Html:
        is_long = not isinstance(value, Html) and len(str(value)) > LONG_CELL
        style = "cx-number" if place in right else "cx-long" * is_long
        return tag(kind, NO_VALUE if value is None else value, class_=style)

    head, body = tag("thead", line("th", rows[0])), tag("tbody", *(line("td", row) for row in rows[1:]))
    show(tag("div", tag("table", head, body), class_="cx-table", tabindex="0"))


def rise_and_fall(symbol: str) -> tuple[Colour, Colour]:
    """Red is up in Taiwan, and down elsewhere."""
    market = market_of(symbol)
    return ("red", "green") if market and market.code == "TW" else ("green", "red")


def moved(symbol: str, change: Number, written: str) -> Html:
    rise, fall = rise_and_fall(symbol)
    return tag("span", written, class_=f"cx-{rise if change > 0 else fall}" if change else "")


def change(say: Words, symbol: str, percent: Number, places: int = 1) -> Html:
    return moved(symbol, percent, say.percent(percent, places, signed=True))


def stock_link(say: Words, symbol: str, name: str | None = None) -> Html:
    """In a new tab, because leaving this one would lose the result that the link stands in."""
    address = "/stock?" + urlencode({"symbol": symbol, "lang": say.language})
    return tag("a", say.stock(symbol, name), href=address, target="_blank")
