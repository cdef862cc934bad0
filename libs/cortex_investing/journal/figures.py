"""Each figure of a statement in words: first the sentences that answer, then the lines behind them."""

import datetime as dt
from collections.abc import Callable, Sequence

from cortex_contracts.statements import MonthlyIncome, Slice
from cortex_investing.journal.sheet import Sheet
from cortex_text.formats import write_month

Written = tuple[list[str], list[str]]
_MOST_MONTHS = 36


def _overview(sheet: Sheet) -> Written:
    if sheet.symbols and "start" not in sheet.details:
        return _gain(sheet)
    lead = [sheet.total("gain"), sheet.total("twr"), *sheet.totals(sheet.money_weighted), sheet.total("value")]
    return lead, sheet.contributions(sheet.statement.contributions) if "start" in sheet.details else sheet.held(
        sheet.positions
    )


def _gain(sheet: Sheet) -> Written:
    parts = sheet.totals("realised", "dividends")
    if "start" in sheet.details:
        by_stock = sheet.contributions(sheet.statement.contributions) if len(sheet.symbols) != 1 else []
        return [sheet.total("gain"), *sheet.totals("twr")], [*parts, *by_stock]
    if sheet.symbols and sheet.positions and not parts:
        return [sheet.total("unrealised")], sheet.held(sheet.positions)
    return [sheet.total("gain")], [*sheet.totals("unrealised"), *parts, *sheet.held(sheet.positions)]


def _twr(sheet: Sheet) -> Written:
    return [sheet.total("twr"), *sheet.totals(sheet.money_weighted, "gain")], sheet.held(
        sheet.positions
    ) if sheet.symbols else []


def _twr_yearly(sheet: Sheet) -> Written:
    if sheet.money_weighted == "mwr_period":
        return [sheet.total("twr")], [sheet.report.say("note.under_a_year")]
    return [sheet.total("twr_yearly")], sheet.totals("twr", "mwr", "gain")


def _mwr(sheet: Sheet) -> Written:
    is_short = sheet.money_weighted == "mwr_period"
    others = sheet.totals("twr", "gain") if is_short else sheet.totals("mwr_period", "twr", "gain")
    return [sheet.total(sheet.money_weighted)], [*others, sheet.report.say("note.under_a_year") * is_short]


def against_benchmark(sheet: Sheet) -> Written:
    report, statement, other = sheet.report, sheet.statement, sheet.statement.benchmark
    if other is None or statement.twr is None:
        sheet.unknown.append("twr")
        return [report.say("say.no_comparison", stock=report.stock(sheet.details["benchmark"]))], []
    stock, currency = report.stock(other.symbol), statement.currency
    theirs = {name: sheet.write(name, other, currency, other.symbol, "benchmark_") for name in ("twr", "value", "gain")}
    gap = round(statement.twr, 2) - round(other.twr, 2)
    key = "say.ahead" if gap > 0 else "say.behind" if gap < 0 else "say.level"
    lead = report.say(key, stock=stock, own=sheet.write("twr", statement, currency, sheet.subject), other=theirs["twr"])
    return [lead], [report.say("say.same_money", stock=stock, value=theirs["value"], gain=theirs["gain"])]


def _value(sheet: Sheet) -> Written:
    return [sheet.total("value")], [*sheet.held(sheet.positions), *_cash_lines(sheet)]


def _cash_lines(sheet: Sheet) -> list[str]:
    report, statement, lines = sheet.report, sheet.statement, []
    for name, amounts in (("cash", statement.cash), ("dividends_due", statement.dividends_due)):
        if written := report.join(report.figure("portfolio", name, value, unit) for unit, value in amounts.items()):
            lines.append(report.say("form.figure", name=report.say(f"name.{name}"), value=written))
    return lines


def _cash(sheet: Sheet) -> Written:
    if not sheet.statement.cash:
        return [sheet.report.say("say.no_cash")], []
    is_converted = sheet.statement.cash.keys() != {sheet.details.get("currency")} and "currency" in sheet.details
    return _cash_lines(sheet), [sheet.report.say("note.own_currencies") * is_converted]


def _holdings(sheet: Sheet) -> Written:
    count = sheet.report.figure("portfolio", "positions", len(sheet.positions), "count")
    return [sheet.report.say("say.count", count=count), *sheet.totals("value")], sheet.held(sheet.positions)


def _of_each_position(sheet: Sheet, name: str) -> list[str]:
    report, lines = sheet.report, []
    for held in sheet.positions:
        write = report.of(held.symbol, held)
        figures = {each: write(each, held.currency) for each in ("average_cost", "cost")} | {
            "shares": write("shares", "count")
        }
        if name == "cost" and held.cost is None:
            sheet.unknown.append(name)
        key = "say.shares" if name == "shares" else "say.cost" if held.cost is not None else "say.no_cost"
        lines.append(report.say(key, stock=report.stock(held.symbol), **figures))
    gone = [each for each in sheet.symbols if each not in {held.symbol for held in sheet.positions}]
    return [*lines, *(report.say("say.not_held", stock=report.stock(each)) for each in gone)]


def _shares(sheet: Sheet) -> Written:
    return (_of_each_position(sheet, "shares"), sheet.held(sheet.positions)) if sheet.symbols else _holdings(sheet)


def _cost(sheet: Sheet) -> Written:
    if not sheet.symbols:
        return [sheet.total("cost")], sheet.held(sheet.positions)
    is_converted = any(each.currency != sheet.statement.currency for each in sheet.positions)
    return [*([sheet.total("cost")] if is_converted else []), *_of_each_position(sheet, "cost")], []


def _dividends(sheet: Sheet) -> Written:
    lines = sheet.by_stock("dividends")
    if sheet.details.get("by") == "month":
        lines = _monthly(sheet, lambda row: row.received + row.estimated, "dividends")[0]
    return [sheet.total("dividends"), *sheet.totals("withheld")], lines


def _monthly(
    sheet: Sheet, amount_of: Callable[[MonthlyIncome], float], name: str
) -> tuple[list[str], dict[str, float]]:
    """A line for each month and currency, and their sums by currency."""
    report, lines, sums = sheet.report, [], dict[str, float]()
    for row in sheet.statement.income:
        if amount := amount_of(row):
            sums[row.currency] = sums.get(row.currency, 0) + amount
            figure = report.figure(sheet.subject, f"{name}_{row.month:%Y_%m}", amount, row.currency)
            lines.append(report.line(report.quote(write_month(row.month, report.language)), figure))
    return lines[-_MOST_MONTHS:], sums


def _expected(sheet: Sheet) -> Written:
    report, details = sheet.report, sheet.details
    first = dt.date.fromisoformat(details.get("start", "0001-01-01")).replace(day=1)
    last = dt.date.fromisoformat(details.get("end", "9999-12-31"))
    if details.get("by") == "next":
        last = min((row.month for row in sheet.statement.income if row.expected), default=last)
    lines, sums = _monthly(sheet, lambda row: row.expected * (first <= row.month <= last), "expected")
    written = report.join(
        report.figure(sheet.subject, "expected_dividends", value, unit) for unit, value in sums.items()
    )
    lead = (
        report.say("say.next_expected" if details.get("by") == "next" else "say.expected", value=written)
        if sums
        else report.say("say.none_expected")
    )
    is_converted = "currency" in details and bool(sums.keys() - {details["currency"]})
    return [lead], [*lines, report.say("note.expected"), report.say("note.own_currencies") * is_converted]


def _top_payer(sheet: Sheet) -> Written:
    """Dividends are in each stock's own currency, so each currency has its own."""
    report, payers = sheet.report, sorted(sheet.statement.contributions, key=lambda each: each.dividends)
    tops = {each.own_currency: each for each in payers if each.dividends}.values()
    lead = [
        report.say(
            "say.top_payer",
            stock=report.stock(each.symbol),
            currency=each.own_currency,
            value=sheet.write("dividends", each, each.own_currency, each.symbol),
        )
        for each in tops
    ]
    return lead or [sheet.total("dividends")], sheet.by_stock("dividends")


def _ranked(sheet: Sheet, end: str) -> Written:
    report, by = sheet.report, "twr" if sheet.details.get("by") == "return" else "gain"
    found = sheet.statement.contributions
    ranked = sorted(
        (each for each in found if getattr(each, by) is not None),
        key=lambda each: getattr(each, by),
        reverse=end == "best",
    )
    if not ranked or len(ranked) < len(found):
        sheet.unknown += [by] * bool(found)
        return [report.say("say.no_ranking" if found else "say.nothing_held")], sheet.contributions(found)
    lead = report.say(f"say.{end}_by_{by}", stock=report.stock(ranked[0].symbol), figures=sheet.contribution(ranked[0]))
    return [lead, report.say("say.none_lost") * (end == "worst" and getattr(ranked[0], by) >= 0)], sheet.contributions(
        ranked[1:]
    )


def _on_one_side(sheet: Sheet, side: str) -> Written:
    """Against their cost or, over a period, by what they made in it."""
    report, sign = sheet.report, 1 if side == "gaining" else -1
    if "start" in sheet.details:
        moved = [each for each in sheet.statement.contributions[::sign] if sign * (each.own_gain or 0) > 0]
        symbols, lines, key = [each.symbol for each in moved], sheet.contributions(moved), f"say.{side}_in_period"
    else:
        held = [each for each in sheet.positions if sign * (each.unrealised or 0) > 0]
        symbols, lines, key = [each.symbol for each in held], sheet.held(held), f"say.{side}"
    return [report.say(key, count=report.figure("portfolio", side, len(symbols), "count"))], lines


def _by_size(sheet: Sheet, end: str) -> Written:
    report, held = sheet.report, sheet.positions[:: -1 if end == "smallest" else 1]
    if not held:
        return [report.say("say.nothing_held")], []
    if any(each.weight is None for each in held):
        sheet.unknown.append("value")
        return [report.say("say.no_ranking")], sheet.held(held)
    if end == "weights" and sheet.symbols:
        return [
            report.say("say.weight", stock=report.stock(each.symbol), weight=report.of(each.symbol, each)("weight"))
            for each in held
        ], sheet.held(held)
    write = report.of(held[0].symbol, held[0])
    figures = {"weight": write("weight"), "value": write("converted", sheet.statement.currency)}
    return [
        report.say(
            "say.smallest" if end == "smallest" else "say.largest", stock=report.stock(held[0].symbol), **figures
        )
    ], sheet.held(held)


def _allocation(sheet: Sheet, name: str, slices: Sequence[Slice]) -> Written:
    report = sheet.report
    if not slices:
        sheet.unknown += ["value"] * bool(sheet.positions)
        return [report.say("say.no_ranking" if sheet.positions else "say.nothing_held")], []
    lines = []
    for each in sorted(slices, key=lambda each: -each.weight):
        write = report.of(each.name or "other", each)
        label = report.quote(each.name) if each.name else report.say("form.no_industry")
        lines.append(report.line(label, write("weight"), write("value", sheet.statement.currency)))
    return [report.say(f"say.{name}"), *lines], []


def _rebalancing(sheet: Sheet) -> Written:
    report, statement = sheet.report, sheet.statement
    if not statement.targets:
        sheet.unknown.append("targets")
        return [report.say("say.no_targets")], []
    if any(each.weight is None for each in statement.positions):
        sheet.unknown.append("value")
        return [report.say("say.no_ranking")], []
    lines = []
    for trade in (each for each in statement.rebalancing if each.shares):
        write = report.of(trade.symbol, trade)
        shares = report.figure(trade.symbol, "shares_to_trade", abs(trade.shares), "count")
        amount = report.figure(trade.symbol, "amount", abs(trade.amount), trade.currency)
        key = "say.to_buy" if trade.shares > 0 else "say.to_sell"
        lines.append(
            report.say(
                key,
                stock=report.stock(trade.symbol),
                shares=shares,
                amount=amount,
                weight=write("weight"),
                target=write("target"),
            )
        )
    return [report.say("say.rebalancing" if lines else "say.balanced"), *lines], []


WRITERS: dict[str, Callable[[Sheet], Written]] = {
    "overview": _overview,
    "gain": _gain,
    "twr": _twr,
    "twr_yearly": _twr_yearly,
    "mwr": _mwr,
    "value": _value,
    "cash": _cash,
    "holdings": _holdings,
    "count": _holdings,
    "shares": _shares,
    "cost": _cost,
    "put_in": lambda sheet: ([sheet.total("put_in"), *sheet.totals("value")], sheet.totals("gain")),
    "realised": lambda sheet: ([sheet.total("realised")], sheet.by_stock("realised")),
    "unrealised": lambda sheet: ([sheet.total("unrealised")], sheet.held(sheet.positions)),
    "effects": lambda sheet: ([sheet.total("currency_effect"), sheet.total("price_effect")], sheet.totals("gain")),
    "dividends": _dividends,
    "withheld": lambda sheet: ([sheet.total("withheld")], [*sheet.totals("dividends"), *sheet.by_stock("withheld")]),
    "expected": _expected,
    "top_payer": _top_payer,
    "fees": lambda sheet: ([sheet.total("fees")], []),
    "interest": lambda sheet: ([sheet.total("interest")], []),
    "best": lambda sheet: _ranked(sheet, "best"),
    "worst": lambda sheet: _ranked(sheet, "worst"),
    "gaining": lambda sheet: _on_one_side(sheet, "gaining"),
    "losing": lambda sheet: _on_one_side(sheet, "losing"),
    "largest": lambda sheet: _by_size(sheet, "largest"),
    "smallest": lambda sheet: _by_size(sheet, "smallest"),
    "weights": lambda sheet: _by_size(sheet, "weights"),
    "industries": lambda sheet: _allocation(sheet, "industries", sheet.statement.by_industry),
    "currencies": lambda sheet: _allocation(sheet, "currencies", sheet.statement.by_currency),
    "rebalancing": _rebalancing,
}
