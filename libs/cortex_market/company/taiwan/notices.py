"""The exchanges' notices: attention, disposition and delisting."""

import re
from collections.abc import Iterator

from cortex_market.company.reports import Report, as_figure
from cortex_market.company.taiwan.formats import Document
from cortex_market.company.taiwan.origin import Known, Origin
from cortex_market.company.taiwan.tables import Line, Table, folded
from cortex_market.exchanges.replies import read_date
from cortex_market.listing import listing

_MOVED_TO_TWSE = "第12條之2第1項第1款"
"""The rule that TPEx names for it."""


def attention(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    for line in table.lines(origin.what):
        day = line.date("day")
        yield from origin.report(line.code, "attention", (day, day), {"attention_day": as_figure(day)}, Known(day))


def dispositions(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    """A stock's second disposition can begin before its first ends. Both are kept."""
    table.require(origin.what, "disposition", "announced")
    for line in table.lines(origin.what):
        start, _, end = folded(line.text("disposition")).partition("~")
        first, last = read_date(origin.what, start), read_date(origin.what, end)
        if last < first:
            raise line.row.bad("has a period that ends before it begins")
        figures = {"disposition_starts": as_figure(first), "disposition_ends": as_figure(last)}
        yield from origin.report(line.code, "disposition", (first, last), figures, Known(line.date("announced")))


def delistings(table: Table, document: Document, origin: Origin) -> Iterator[Report]:
    table.require(origin.what, "name")
    for line in table.lines(origin.what):
        day = line.date("delisted")
        if not _code_still_trades(line, origin):
            known = Known(day) if day <= origin.today else origin.known(day)
            yield from origin.report(line.code, "delisting", (day, day), {"delisted_on": as_figure(day)}, known)


def _code_still_trades(line: Line, origin: Origin) -> bool:
    """The company moved to the other board, or another has its code now.

    The listing can be older than a delisting, so to be in it under the same name and on the same board shows nothing.
    """
    if line.text("delisting_reason").endswith(_MOVED_TO_TWSE):
        return True
    if not (listed := listing().get(origin.symbol(line.code))):
        return False
    # A short name's characters are among those of the full name: 三商壽 is 三商美邦人壽.
    is_the_same = set(re.sub(r"\*|-.*", "", listed.name)) <= set(line.text("name"))
    return not is_the_same or not listed.symbol.endswith(origin.suffix)
