"""When, and at what price, something was bought or sold."""

from collections.abc import Sequence

from cortex_agents.domain import Reply
from cortex_contracts.journal import TRADES, Activity
from cortex_contracts.queries import Ask, GetEntries
from cortex_investing.journal.report import MOST_LINES, JournalReport
from cortex_investing.journal.sheet import Sheet
from cortex_market.markets import market_of

KINDS = {"bought": ("buy", "opening", "transfer_in", "holding"), "sold": ("sell",), "trades": TRADES}


async def list_trades(sheet: Sheet, figure: str, owner: str, ask: Ask) -> Reply:
    report, statement, is_oldest_first = sheet.report, sheet.statement, sheet.details.get("by") == "first"
    symbol, found = sheet.symbols[0] if len(sheet.symbols) == 1 else None, list[Activity]()
    for name in statement.portfolios:
        found += await _matching(sheet, KINDS[figure], GetEntries(owner=owner, name=name, symbol=symbol), ask)
    found.sort(key=lambda each: each.date, reverse=True)
    found = found[::-1] if is_oldest_first else found
    lines = [_line(report, each) for each in found[: MOST_LINES + 1]] or [report.say(f"say.none_{figure}")]
    report.date = statement.as_of
    terms = (
        report.source(statement.portfolios),
        report.stocks(sheet.symbols[:MOST_LINES]),
        report.say("read.period", first=report.day(statement.start), last=report.day(statement.as_of)),
        report.say("read.oldest_first" if is_oldest_first else "read.newest_first"),
    )
    return report.reply(sheet.listed(lines), report.say("read.as", terms=report.join(terms)), has_risk=False)


async def _matching(sheet: Sheet, kinds: Sequence[str], query: GetEntries, ask: Ask) -> list[Activity]:
    """The newest first, and no more pages than are needed."""
    first, last, found = sheet.statement.start, sheet.statement.as_of, list[Activity]()
    while sheet.details.get("by") == "first" or len(found) <= MOST_LINES:
        page = await ask(query)
        activities = [each.activity for each in page.entries]
        meant = (each for each in activities if not sheet.symbols or each.symbol in sheet.symbols)
        found += [each for each in meant if each.kind in kinds and first <= each.date <= last]
        query = query.model_copy(update={"offset": query.offset + len(activities)})
        if not activities or query.offset >= page.total or activities[-1].date < first:
            break
    return found


def _line(report: JournalReport, activity: Activity) -> str:
    report.date, symbol = activity.date, activity.symbol or ""
    market, write = market_of(symbol), report.of(symbol, activity, f"{activity.kind}_")
    currency = activity.currency or (market.currency if market else "")
    price = report.labelled("at", write("price", currency)) or report.labelled("in_all", write("amount", currency))
    shares = report.labelled("shares", write("shares", "count"))
    return report.line(
        report.day(activity.date), report.say(f"kind.{activity.kind}"), report.stock(symbol), shares, price
    )
