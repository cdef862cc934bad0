"""What is published for a day or a week: ratios, margin and lending, and who holds a stock."""

from collections import defaultdict
from collections.abc import Iterator

from cortex_market.company.reports import Kind, Report
from cortex_market.company.taiwan.deadlines import DAY
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Figures, Known, Origin
from cortex_market.company.taiwan.tables import Line, Table
from cortex_market.listing import listing

LOT = 1000
_OVER_1000_LOTS, _ALL_HOLDERS = "15", "17"
"""TDCC's levels. 16 is an adjustment, so the levels are never added up."""


def valuations(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "published_pe", "published_pb", "published_yield")
    for line in table.lines(origin.what):
        pe, pb = line.number("published_pe") or None, line.number("published_pb") or None
        figures = {"published_pe": pe, "published_pb": pb, "published_yield": line.number("published_yield")}
        # Without a P/B either, the exchange may only lack a price or a statement.
        yield from _of_its_day(origin, line, "valuation", figures | {"published_loss": 1 if pb and not pe else None})


def margins(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    margin = table.place_in_group(origin.what, "margin_balance", "margin_repaid")
    short = table.place_in_group(origin.what, "short_balance", "short_repaid")
    for line in table.lines(origin.what):
        figures = {"margin_balance": line.number_at(margin, LOT), "short_balance": line.number_at(short, LOT)}
        yield from _of_its_day(origin, line, "margin", figures)


def lending(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    balance = table.place_in_group(origin.what, "lent_short_balance", "lent_returned")
    for line in table.lines(origin.what):
        yield from _of_its_day(origin, line, "lending", {"lent_short_balance": line.number_at(balance)})


def foreign_holdings(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    wanted = ("foreign_holding", "issued_shares")
    table.require(origin.what, *wanted)
    for line in table.lines(origin.what):
        yield from _of_its_day(origin, line, "foreign_holding", {item: line.number(item) for item in wanted})


def large_holders(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    """TDCC has unlisted companies too, and tells no board, so only what is in the listing is kept."""
    table.require(origin.what, "day", "level", "holders", "share_held")
    levels: dict[tuple[str, str], dict[str, Line]] = defaultdict(dict)
    for line in table.lines(origin.what):
        levels[line.code, line.text("day")][line.text("level")] = line
    for (code, _), lines in levels.items():
        large, everyone = lines.get(_OVER_1000_LOTS), lines.get(_ALL_HOLDERS)
        if not large or not everyone or everyone.number("share_held") not in (0, 100):
            raise next(iter(lines.values())).row.bad("lacks level 15, or a total of 100% at level 17")
        if origin.symbol(code) in listing() and (holders := everyone.number("holders")):
            day, figures = large.date("day"), {"large_holders": large.number("share_held"), "shareholders": holders}
            yield from origin.report(code, "large_holders", (day, day), figures, Known(day + DAY))


def _of_its_day(origin: Origin, line: Line, kind: Kind, figures: Figures) -> list[Report]:
    day = line.date("day")
    return origin.report(line.code, kind, (day, day), figures, Known(day))
