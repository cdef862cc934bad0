"""What a trade would do to a portfolio. Nothing is stored, and no order is proposed."""

from collections.abc import Mapping
from decimal import Decimal

from cortex_agents.domain import Reply
from cortex_contracts.journal import Activity
from cortex_contracts.prices import History
from cortex_contracts.queries import Ask, GetHistory, GetStatement
from cortex_contracts.statements import Statement
from cortex_investing.journal.drafts import part_of, shares_of
from cortex_investing.journal.report import MOST_LINES, JournalReport
from cortex_market.costs import Costs, exact_price
from cortex_market.listing import traded_kind
from cortex_market.markets import market_of


async def suppose(report: JournalReport, draft: Mapping[str, str], query: GetStatement, ask: Ask) -> Reply:
    """The difference between two statements, one of them with the trade."""
    before = await ask(query)
    report.date, held = before.as_of, {each.symbol: each for each in before.positions if each.shares > 0}
    trades = []
    for symbol in [draft["symbol"]] if "symbol" in draft else held:
        owned = Decimal(str(held[symbol].shares)) if symbol in held else Decimal(0)
        shares = shares_of(draft) or part_of(owned, draft["portion"])
        if draft["kind"] == "sell" and not 0 < shares <= owned:
            return report.declining(
                "suppose.too_many", "invalid_request", stock=report.stock(symbol), shares=report.number(owned)
            )
        close = held[symbol].close if symbol in held else await _close(symbol, before, ask)
        if not (close or "price" in draft):
            return report.declining("suppose.no_price", "no_data", stock=report.stock(symbol))
        price = Decimal(draft["price"]) if "price" in draft else exact_price(close or 0)
        trades.append(
            _with_usual_costs(
                Activity(date=before.as_of, kind=draft["kind"], symbol=symbol, shares=shares, price=price)
            )
        )
    if not trades:
        return report.declining("say.nothing_held", "no_data")
    terms = query.terms.model_validate(dict(query.terms) | {"supposing": trades, "as_of": before.as_of})
    after = await ask(query.model_copy(update={"terms": terms}))

    lead = [line for trade in trades[:MOST_LINES] for line in _outcome(report, trade, before, after)]
    if (
        draft["kind"] == "sell"
        and (trades[1:] or query.terms.currency)
        and None not in (after.realised, before.realised)
    ):
        gain = report.figure(
            "portfolio",
            "supposed_realised",
            (after.realised or 0) - (before.realised or 0),
            after.currency,
            signed=True,
        )
        lead.insert(0, report.say("suppose.in_all", gain=gain))
    dates = [day for trade in trades if trade.symbol in held and (day := held[trade.symbol or ""].date)]
    priced = report.say("suppose.at_close", day=report.day(max(dates, default=before.as_of))) * ("price" not in draft)
    read = report.join((report.source(after.portfolios), priced, report.say(f"read.{after.method}")))
    traded = {trade.symbol for trade in trades}
    notices = [
        each
        for each in after.notices
        if each.code == "no_rate" or (each.subject in traded and each.code != "no_dividends")
    ]
    notes = [report.say("read.as", terms=read), report.say("suppose.costs"), *report.notices(notices)]
    return report.reply([*lead, report.say("form.more") * bool(trades[MOST_LINES:])], notes)


async def _close(symbol: str, statement: Statement, ask: Ask) -> float | None:
    history = (await ask(GetHistory(symbol=symbol, as_of=statement.as_of, bars=1, indicator_bars=1))).result
    return history.bars["close"][-1] if isinstance(history, History) else None


def _with_usual_costs(trade: Activity) -> Activity:
    assert trade.symbol
    market = market_of(trade.symbol)
    assert market
    rules, amount = Costs(trade.symbol, market, trade.date).rules, trade.gross or Decimal(0)
    tax = rules.tax_on_sale(amount, traded_kind(trade.symbol)) if trade.kind == "sell" else Decimal(0)
    fee = rules.fee_on(amount, (trade.shares or 0) < market.lot)
    return trade.model_copy(update={"fee": fee, "tax": tax, "currency": market.currency})


def _outcome(report: JournalReport, trade: Activity, before: Statement, after: Statement) -> list[str]:
    symbol, currency, is_a_sale = trade.symbol or "", trade.currency or "", trade.kind == "sell"
    write, costs = report.of(symbol, trade, "supposed_"), trade.fee + trade.tax
    net = (trade.gross or 0) + (-costs if is_a_sale else costs)
    figures = {
        "stock": report.stock(symbol),
        "shares": write("shares", "count"),
        "price": write("price", currency),
        "net": report.figure(symbol, "supposed_net", net, currency),
        "costs": report.figure(symbol, "supposed_costs", costs, currency),
    }
    if is_a_sale:
        had, has = (
            next((each.realised for each in one.contributions if each.symbol == symbol), 0) for one in (before, after)
        )
        gain = None if had is None or has is None else has - had
        figures["gain"] = (
            report.say("form.unknown")
            if gain is None
            else report.figure(symbol, "supposed_realised", gain, currency, signed=True)
        )
    lines = [report.say(f"suppose.{trade.kind}", **figures)]
    for held in (each for each in after.positions if each.symbol == symbol):
        weight = report.labelled("weight", report.of(symbol, held, "then_")("weight"))
        lines.append(report.say("suppose.then", figures=report.join((report.position(held, "then_"), weight))))
    return lines
