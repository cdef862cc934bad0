"""Saying what is wrong, and what to do about it."""

from typing import TYPE_CHECKING, Annotated

import typer

from cortex_cli.commands.options import gateway
from cortex_cli.commands.syncing import show_remarks
from cortex_cli.output import AsJson, json_of, show, some_of

if TYPE_CHECKING:
    from cortex_contracts.prices import StockReport
    from cortex_contracts.syncs import MarketHealth

_ISSUES = {
    "missing_days": "{days} trading day(s) without a bar",
    "empty_bars": "{days} trading day(s) shown without trade",
    "phantom_bar": "a bar on a day when the market was shut",
    "impossible_bar": "the open or close lies outside the high and low",
    "unit_error": "{days} bar(s) off by a factor of 100",
    "split_misapplied": "the source misapplied a split of ratio {size:g}",
    "split_mismatch": "the prices do not fit a split of ratio {size:g}",
    "unexplained_jump": "a move of {size:+.1f}% that no known corporate action explains",
    "ignored_split": "a step like a split of ratio {size:g}, which is not on record",
    "dividends_twice": "{days} dividend(s) counted twice, as the prices seem to be adjusted for them already",
}
_REMEDIES = {
    "ignored_split": "`cortex import` the file again if it has a column of splits or Adj Close; "
    "otherwise import a file with the columns Symbol, Date and Split",
    "dividends_twice": "`cortex import` the file again",
}
"""For series that were imported wrongly, which are reported however old the fault."""


def doctor(
    symbol: Annotated[str | None, typer.Argument(help="Show this series in full.")] = None,
    call_models: Annotated[
        bool, typer.Option("--call-models", help="Have each model answer, which costs a few tokens.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check the servers, services, keys, models, orders and prices, and say what to do."""
    if symbol:
        with gateway() as client:
            stock = client.stock(symbol)
        show(stock.model_dump_json(indent=2)) if as_json else _show_stock(stock)
        return
    from cortex_cli.checkup.examining import examine
    from cortex_platform.local.disk import DISK_SPACE
    from cortex_platform.redaction import redacted

    report = examine(call_models=call_models)
    missing, checks = report.waiting_for, [vars(each) | {"detail": redacted(each.detail)} for each in report.findings]
    if as_json:
        health = {"waiting_for": missing, "markets": report.markets, "company": report.company}
        show(json_of(health | {"orders_in_doubt": report.doubts, "checks": checks}))
    else:
        if "gateway" in missing:
            show("Not ready: the gateway cannot be started or reached.")
        elif DISK_SPACE in missing:
            show("Not ready: the disk is full.")
        else:
            show(f"Not ready: start {', '.join(missing)}." if missing else "The services are ready.")
        if report.about_doubts:
            show(report.about_doubts)
        for market in report.markets:
            _show_market(market)
        if report.company and report.company.companies:
            show(f"Company data: {report.company.companies:,} companies")
        for check in checks:
            show("{status:8} {area:9} {detail}".format_map(check))
    if missing or report.has_failed:
        raise typer.Exit(1)


def _show_market(market: "MarketHealth") -> None:
    if not market.series:
        show(f"{market.market}: no prices yet; `cortex sync --market {market.market}` downloads them")
    else:
        show(f"{market.market}: {market.series:,} series, the newest bar of {market.last_date}")
    if market.behind:
        show(f"  without a bar for {market.last_trading_day}: {some_of(market.behind)}")
    for kind in _ISSUES:
        if symbols := [series.symbol for series in market.troubled if kind in series.issues]:
            when = "" if kind in _REMEDIES else " in the last year"
            show(f"  {kind.replace('_', ' ')}{when}: {some_of(symbols)}; see `cortex doctor {symbols[0]}`")
            _show_remedy(kind)
    if run := market.last_sync:
        ending = f"{'failed, and ' if run.step == 'failed' else ''}updated {run.updated:,} series"
        state = ending if run.finished_at else f"is at {run.done:,}/{run.total:,}, {run.step}"
        show(f"  the sync of {run.started_at:%Y-%m-%d %H:%M} UTC {state}")
        show_remarks("failed", run.failures)


def _show_stock(report: "StockReport") -> None:
    stock = report.stock
    show(
        f"{stock.symbol} {stock.name or ''}".strip()
        + f": {report.bars:,} bars, {report.first_date} to {report.last_date}"
    )
    show(f"Source: {stock.source_name}; basis: {stock.basis.replace('_', '-')}")
    for action in report.actions:
        sizes = [f"ratio {action.ratio:g}"] if action.ratio != 1 or not action.cash else []
        size = " and ".join([*sizes, f"{action.cash:g} {stock.currency}"] if action.cash else sizes)
        show(f"  {action.date}  {action.kind.replace('_', ' ')}, {size} ({action.source})")
    show("Issues:" if report.issues else "No issues were found.")
    for issue in report.issues:
        show(f"  {issue.date}  {_ISSUES[issue.kind].format_map(vars(issue))}{' (repaired)' * issue.repaired}")
        _show_remedy(issue.kind)
        if issue.resumes_on:
            is_hole = issue.kind in ("missing_days", "empty_bars")
            missing = "the missing days" if is_hole else "a file with the columns Symbol, Date, Split and Dividend"
            show(f"    no figure spans it; to mend it: import {missing}")


def _show_remedy(kind: str) -> None:
    if kind in _REMEDIES:
        show(f"    to mend it: {_REMEDIES[kind]}")
