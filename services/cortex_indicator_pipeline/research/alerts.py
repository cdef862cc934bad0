"""Saving and listing alerts, each with whether it can fire."""

import hashlib

from sqlalchemy import text

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import NoHistory
from cortex_contracts.queries import AddAlert, DeleteAlert, GetAlerts
from cortex_contracts.screens import Alert, Alerts, NewAlert, Scope
from cortex_indicator_pipeline.journal.reading import held_within
from cortex_indicator_pipeline.research.alert_progress import start_from_stored
from cortex_indicator_pipeline.research.rule_tables import fetch_reports, named_in
from cortex_indicator_pipeline.research.screens import breaks_behind, on_last_bars
from cortex_indicator_pipeline.research.stocks import Research, filter_for, symbols_of
from cortex_indicator_pipeline.research.watchlists import LOCK_SAVED, watched
from cortex_market.listing import code_of, listing
from cortex_market.markets import market_of
from cortex_market.research.series import no_prices
from cortex_market.rules.syntax import parse_rule

MOST_ALERTS = 50
ALERTS = text("SELECT * FROM alerts WHERE CAST(:owner AS text) IS NULL OR owner = :owner ORDER BY created_at")
_ADD = text("""
    INSERT INTO alerts (alert_id, owner, terms) VALUES (:alert_id, :owner, CAST(:terms AS json))
    ON CONFLICT DO NOTHING""")
_DELETE = text("DELETE FROM alerts WHERE alert_id = :alert_id AND owner = :owner RETURNING *")
_NEWEST = text("SELECT max(last_date) FROM stocks WHERE stock_id = ANY(:ids)")


async def add_alert(research: Research, query: AddAlert) -> Alert:
    """The same terms again are the same alert."""
    terms = query.terms.model_copy(update={"symbols": tuple(symbols_of(query.terms))})
    others = named_in(parse_rule(terms.rule))
    filter_for(terms)
    if terms.watchlist and (terms.symbols or not await watched(research, query.owner, terms.watchlist)):
        raise Refusal("invalid", "Give either symbols, or a watchlist that you have.")
    if terms.portfolio:
        if terms.watchlist:
            raise Refusal("invalid", "Give either a portfolio or a watchlist.")
        await held_within(research, query.owner, terms.portfolio, terms)  # refuses one that the owner does not have
    if stranger := next((symbol for symbol in terms.symbols if not market_of(symbol)), None):
        raise Refusal("invalid", f"{stranger} belongs to no market that Cortex is configured for.")
    scope = await scope_of(research, query.owner, terms)
    # What is downloaded here is history, which the alert starts after.
    for symbol, found in (await research.refresh(scope.symbols if scope else (), None)).items():
        if found == NoHistory(cause="unknown_to_source") and symbol in terms.symbols and symbol not in listing():
            raise Refusal("invalid", f"No alert was saved: neither the listing nor Yahoo Finance knows {symbol}.")
    await research.refresh(others, None)
    await fetch_reports(research, scope.symbols if scope else (), parse_rule(terms.rule))
    if len(await research.stored(others)) < len(others):
        raise no_prices(others)
    stocks = await research.within(scope) if scope else {}
    # Daily bars and no portfolio go without saying, so that the same terms have the id of an alert that names neither.
    unsaid = {name for name in ("bars", "portfolio") if getattr(terms, name) == NewAlert.model_fields[name].default}
    row = {"owner": query.owner, "terms": terms.model_dump_json(exclude=unsaid)}
    row["alert_id"] = hashlib.sha256(f"{query.owner} {row['terms']}".encode()).hexdigest()[:12]
    async with research.runtime.database.transaction() as connection:
        await connection.execute(LOCK_SAVED, row)
        if (await connection.execute(_ADD, row)).rowcount:
            await start_from_stored(connection, [row["alert_id"]], {*stocks.values(), *(scope or terms).symbols})
        saved = {each["alert_id"]: each for each in (await connection.execute(ALERTS, row)).mappings()}
        if len(saved) > MOST_ALERTS:
            raise Refusal("invalid", f"You can keep {MOST_ALERTS} alerts. Delete one first.")
    return await _with_status(research, query.owner, Alert.model_validate(saved[row["alert_id"]]))


async def list_alerts(research: Research, query: GetAlerts) -> Alerts:
    rows = (await research.runtime.database.run(ALERTS, owner=query.owner)).mappings()
    return Alerts(alerts=[await _with_status(research, query.owner, Alert.model_validate(row)) for row in rows])


async def delete_alert(research: Research, query: DeleteAlert) -> Alert:
    row = (await research.runtime.database.run(_DELETE, **dict(query))).mappings().first()
    if row is None:
        raise Refusal("not_found", "You have no alert with this id. `cortex alerts` lists yours.")
    return Alert.model_validate(row)


async def scope_of(research: Research, owner: str, terms: NewAlert) -> Scope | None:
    """With the symbols that its watchlist or portfolio has at present. None if that is gone or empty."""
    if terms.portfolio:
        try:
            symbols = await held_within(research, owner, terms.portfolio, terms)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None
    elif terms.watchlist:
        symbols = await watched(research, owner, terms.watchlist)
    else:
        return terms
    return terms.model_copy(update={"symbols": symbols}) if symbols else None


async def _with_status(research: Research, owner: str, alert: Alert) -> Alert:
    scope = await scope_of(research, owner, alert.terms)
    if scope is None:
        cause = "no_holdings" if alert.terms.portfolio else "no_watchlist"
        return alert.model_copy(update={"status": "dead", "cause": cause})
    try:
        stocks = await research.within(scope)
    except Refusal:
        return alert.model_copy(update={"status": "dead", "cause": "no_market"})
    priced = set(map(code_of, (await research.stored(scope.symbols)).values()))
    alert = alert.model_copy(update={"missing": tuple(s for s in scope.symbols if code_of(s) not in priced)})
    rule, bars = parse_rule(alert.terms.rule), alert.terms.bars
    if not stocks or len(await research.stored(others := named_in(rule))) < len(others):
        return alert.model_copy(update={"status": "dead", "cause": "no_prices"})
    newest = (await research.runtime.database.run(_NEWEST, ids=list(stocks))).scalar()
    if not scope.symbols:  # in a whole market, some stock always lacks the history
        return alert.model_copy(update={"last_date": newest})
    rows = await on_last_bars(research, stocks, {"holds": rule}, None, bars)
    unknown, breaks = rows["symbol"].filter(rows["holds"].is_null()), await breaks_behind(research, rule, rows, bars)
    return alert.model_copy(update={"last_date": newest, "unknown": tuple(sorted(unknown)), "breaks": breaks})
