"""Trying each alert on the bars that are new to it. A firing commits with its event and with the alert's progress."""

import asyncio
import datetime as dt
import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import polars as pl
from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.events import AlertFired, MarketUpdated
from cortex_contracts.screens import Alert
from cortex_indicator_pipeline.company.store import load_reports
from cortex_indicator_pipeline.research.alert_progress import Due, due_for, follow_holdings, record_tried
from cortex_indicator_pipeline.research.alerts import ALERTS, scope_of
from cortex_indicator_pipeline.research.rule_tables import fetch_reports, kinds_in, table_for
from cortex_indicator_pipeline.research.screens import as_matches, shown_for
from cortex_indicator_pipeline.research.stocks import Research
from cortex_indicator_pipeline.research.watchlists import send_digests
from cortex_indicator_pipeline.store.tables import load_period
from cortex_market.company.known import new_reports_in
from cortex_market.company.reports import CURRENT_FOR_DAYS, Kind
from cortex_market.listing import code_of
from cortex_market.measures import columns_of
from cortex_market.rules.expressions import expression
from cortex_market.rules.long_bars import daily_needs, ended_on
from cortex_market.rules.syntax import parse_rule, parse_value
from cortex_market.rules.tree import Node, needs_of

log = logging.getLogger("cortex.alerts")

STOCKS_AT_A_TIME = 100
FIRST_DAYS, FIRST_DAYS_IF_NAMED = 7, 31
"""How much of a stock's first prices is news. The rest is its history, and a first sync brings years of that."""
_HOLD = text("SELECT 1 FROM alerts WHERE alert_id = :alert_id AND created_at = :created_at FOR NO KEY UPDATE")
_FIRE = text("""
    INSERT INTO alert_firings SELECT :alert_id, * FROM unnest(CAST(:codes AS text[]), CAST(:dates AS date[]))
    ON CONFLICT DO NOTHING RETURNING code, date""")


class Firing(NamedTuple):
    match: dict[str, Any]
    occasions: list[tuple[str, dt.date]]
    """It is sent if one of these is new: a code with a bar's day, or a code and kind with a period's end."""


async def on_update(research: Research, update: MarketUpdated) -> None:
    await try_alerts(research)
    await send_digests(research, update)


async def try_alerts(research: Research) -> None:
    for row in (await research.runtime.database.run(ALERTS, owner=None)).mappings():
        try:
            await _try(research, row["owner"], Alert.model_validate(row))
        except Refusal as refusal:  # its owner sees it as dead
            log.warning("skipped the alert %s: %s", row["alert_id"], refusal)


async def _try(research: Research, owner: str, alert: Alert) -> None:
    scope, rule = await scope_of(research, owner, alert.terms), parse_rule(alert.terms.rule)
    if alert.terms.portfolio:
        await follow_holdings(research.runtime.database, alert.alert_id, scope.symbols if scope else ())
    if scope is None:
        return
    await fetch_reports(research, scope.symbols, rule)
    stocks, first_days = await research.within(scope), FIRST_DAYS_IF_NAMED if scope.symbols else FIRST_DAYS
    reads = {"has_flows": not rule.needs.keys().isdisjoint(columns_of("flows")), "has_reports": bool(kinds_in(rule))}
    due = await due_for(research.runtime.database, alert.alert_id, list(stocks), first_days=first_days, **reads)
    for start in range(0, len(due), STOCKS_AT_A_TIME):
        batch = due[start : start + STOCKS_AT_A_TIME]
        await _fire(research, owner, alert, batch, await _firings(research, alert, rule, stocks, batch))


async def _firings(
    research: Research, alert: Alert, rule: Node, stocks: Mapping[int, str], due: Sequence[Due]
) -> list[Firing]:
    """The earliest day first."""
    shown, bars = shown_for(rule) | {"sort": parse_value("turnover")}, alert.terms.bars
    after, marks = {each.stock_id: each.tried_after for each in due}, new_reports_in(rule.needs)
    nodes = [rule, *shown.values()]
    needs = daily_needs(needs_of(*nodes), bars)
    days = await load_period(research.runtime.database, list(after), needs, min(after.values()), None)
    table = await table_for(research, days, nodes, None, bars)

    def find() -> pl.DataFrame:
        values = {name: expression(node) for name, node in {**shown, "holds": rule}.items()}
        is_out = {f"new {kind}": pl.col(name) == 1 for name, kind in marks.items()}
        ended, tried = ended_on(bars), pl.col("stock").replace_strict(after, return_dtype=pl.Date)
        # A report may come in the evening on which the alert was made, and then belongs to a bar that was stored.
        is_tonight = (ended == tried) & (tried >= alert.created_at.date() - dt.timedelta(days=1))
        is_new = (ended > tried) | (is_tonight & pl.any_horizontal(False, *is_out.values()))
        rows = table.select("stock", "date", is_new=is_new, **values, **is_out).filter("is_new", "holds")
        rows = rows.with_columns(symbol=pl.col("stock").replace_strict(stocks, return_dtype=pl.String))
        return rows.sort("date", "symbol")

    rows = await asyncio.to_thread(find)
    return list(map(Firing, as_matches(rows, shown), await _occasions(research, rows, list(marks.values()))))


async def _occasions(research: Research, rows: pl.DataFrame, kinds: Sequence[Kind]) -> list[list[tuple[str, dt.date]]]:
    """A new report is one occasion, even if it later turns out to have been public a bar earlier."""
    periods = defaultdict(list)
    if kinds and len(rows):
        start = min(rows["date"]) - dt.timedelta(max(CURRENT_FOR_DAYS[kind] for kind in kinds))
        reports = await load_reports(research.runtime.database, set(rows["symbol"]), kinds, start, max(rows["date"]))
        for symbol, kind, *days in reports.select("symbol", "kind", "last_day", "known_on").iter_rows():
            periods[symbol, kind].append(days)
    found = []
    for row in rows.iter_rows(named=True):
        code, of_reports = code_of(row["symbol"]), []
        for kind in (kind for kind in kinds if row[f"new {kind}"]):
            ends = (last_day for last_day, known_on in periods[row["symbol"], kind] if known_on <= row["date"])
            of_reports.append((f"{code} {kind}", max(ends, default=row["date"])))
        found.append(of_reports or [(code, row["date"])])
    return found


async def _fire(research: Research, owner: str, alert: Alert, tried: Sequence[Due], firings: Sequence[Firing]) -> None:
    occasions = [occasion for firing in firings for occasion in firing.occasions]
    days = {"codes": [code for code, _ in occasions], "dates": [day for _, day in occasions]}
    async with research.runtime.outbox.change() as change:
        # Replicas take turns here, and an alert that was deleted meanwhile stays silent.
        if not (await change.run(_HOLD, alert_id=alert.alert_id, created_at=alert.created_at)).first():
            return
        await record_tried(change.connection, alert.alert_id, tried)
        fresh = {(code, day) for code, day in await change.run(_FIRE, alert_id=alert.alert_id, **days)}
        for match, own in firings:
            if new := fresh.intersection(own):
                identity = "alert:{}:{}:{}".format(alert.alert_id, *min(new))
                change.emit(AlertFired.of(identity, owner, alert_id=alert.alert_id, rule=alert.terms.rule, match=match))
