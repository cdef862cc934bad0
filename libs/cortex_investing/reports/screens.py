"""A screen's matches."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cortex_agents.domain import Reply
from cortex_contracts.journal import ALL
from cortex_contracts.screens import Bars, Scope, Screen, ScreenResult
from cortex_investing.reports.breaks import break_lines
from cortex_investing.reports.report import Report

_NOT_SHOWN = ("symbol", "name", "date", "currency", "close", "change_pct", "sort")


def describe_scope(report: Report, scope: Scope, portfolio: str | None = None, watchlist: str | None = None) -> str:
    if watchlist or scope.symbols:
        named = watchlist or ", ".join(scope.symbols[:12]) + " …" * bool(scope.symbols[12:])
    else:
        named = " ".join(filter(None, (scope.market, scope.industry, scope.kind and scope.kind.upper())))
    held = portfolio and report.say(
        "screen.held" if portfolio == ALL else "screen.held_in", name=report.quote(portfolio)
    )
    return report.join([held, named and report.quote(named)]) or report.say("screen.everything")


def on_bars(report: Report, scope: str, bars: Bars) -> str:
    return scope if bars == "day" else report.say(f"bars.{bars}", scope=scope)


def write_screen(report: Report, screen: Screen, result: ScreenResult) -> Reply:
    scope = on_bars(report, describe_scope(report, screen, screen.portfolio), screen.bars)
    rule = report.say("screen.rule", rule=report.quote(result.rule), scope=scope)
    if result.as_of is None:
        return replace(report.reply([report.say("screen.empty"), rule], has_risk=False), problem="no_data")
    report.date, counts = result.as_of, report.of("screen", result)
    unmatched = "screen.no_data" if result.unknown == result.universe > 0 else "screen.none"
    lead = report.say(
        "screen.some" if result.matched else unmatched,
        matched=counts("matched", "count"),
        universe=counts("universe", "count"),
        date=report.quote(result.as_of),
    )
    left_out = [
        report.say(f"screen.{name}", count=counts(name, "count"))
        for name in ("stale", "illiquid", "unknown")
        if name == "stale" or getattr(result, name)
    ]
    left_out += [report.say("label.missing", value=report.stocks(result.missing))] * bool(result.missing)
    more = report.say("screen.more", sort=report.quote(screen.sort)) if result.matched > len(result.matches) else ""
    lines = [describe_match(report, match, with_volume="volume" in result.rule) for match in result.matches]
    report.date = result.as_of
    return report.reply([lead, rule], lines, [more, *left_out, *break_lines(report, result.breaks)])


def describe_match(report: Report, match: Mapping[str, Any], with_volume: bool) -> str:
    symbol, is_older, parts = match["symbol"], str(report.date) != match["date"], []
    newest, report.date = report.date, dt.date.fromisoformat(match["date"])
    parts.append(report.figure(symbol, "close", match["close"], match["currency"]))
    if match["change_pct"] is not None:
        parts.append(report.figure(symbol, "change_pct", match["change_pct"], "percent", signed=True))
    for name, value in match.items():
        if name not in _NOT_SHOWN and value is not None and (with_volume or name != "volume"):
            unit = "count" if not isinstance(value, str) and abs(value) >= 100_000 else "ratio"
            figure = (
                report.quote(value)
                if isinstance(value, str)
                else report.figure(symbol, name, round(value) if unit == "count" else value, unit)
            )
            parts.append(f"{report.quote(name)} {figure}")
    report.date = newest
    return report.say(
        "label.line", stock=report.stock(symbol), figures=report.join([*parts, report.quote(match["date"]) * is_older])
    )
