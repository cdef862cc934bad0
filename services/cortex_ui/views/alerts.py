"""Watchlists, saved alerts, and what they have reported."""

import datetime as dt

import streamlit as st

from cortex_client import ServerEvent
from cortex_contracts.screens import WATCHLIST, Digest, NewAlert, Watchlist, WatchlistChange
from cortex_investing.reports.alerts import alert_remarks
from cortex_ui import forms, inputs, layout, stock_fields
from cortex_ui.text import show as show_markup
from cortex_ui.text import tag
from cortex_ui.views.screener import rule_help
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words


def show(visit: Visit) -> None:
    say = visit.say
    layout.title(say("alerts.title"), say("alerts.lead"))
    lists = [each for each in visit.client.watchlists() if each.symbols]
    watching, saved, inbox = st.tabs([say("alerts.watchlists"), say("alerts.alerts"), say("alerts.inbox")])
    with watching, explained(say):
        _watchlists(visit, lists)
    with saved, explained(say):
        _alerts(visit, lists)
    with inbox, explained(say):
        if events := visit.client.inbox():
            layout.table([_event(say, event) for event in events])
        else:
            layout.empty(say("alerts.empty_inbox"))


def _watchlists(visit: Visit, lists: list[Watchlist]) -> None:
    say = visit.say
    for watchlist in lists:
        layout.section(_called(say, watchlist.name))
        _digest(say, visit.client.digest(watchlist.name))
    if not lists:
        layout.empty(say("alerts.empty_watchlists"))
    if not visit.may("ask"):
        return
    form = forms.current("watch")
    with st.form(form.key):
        stocks, named = st.columns([3, 1])
        with stocks:
            written = stock_fields.several(visit, f"{form.key}-stocks")
        name = named.text_input(say("alerts.list"), placeholder=say("alerts.main")).strip()
        with st.container(horizontal=True):
            adds = st.form_submit_button(say("common.add"), type="primary")
            removes = st.form_submit_button(say("common.remove"))
    if (adds or removes) and (symbols := written.symbols()):
        change = WatchlistChange(add=symbols) if adds else WatchlistChange(remove=symbols)
        name = WATCHLIST if name in ("", say("alerts.main")) else name
        form.submit(lambda _: visit.client.change_watchlist(change, name))


def _called(say: Words, watchlist: str) -> str:
    return say("alerts.main") if watchlist == WATCHLIST else watchlist


def _digest(say: Words, digest: Digest) -> None:
    rows = [
        {
            say("common.stock"): layout.stock_link(say, line.symbol),
            say("common.close"): say.money(line.close, line.currency),
            say("common.change"): layout.change(say, line.symbol, line.change_pct, 2),
            "RSI 14": say.number(line.rsi_14, 1),
            say("common.date"): line.date,
            say("alerts.signals"): "; ".join(say.reported(f"signal.{signal}") for signal in line.signals) or None,
        }
        for line in digest.lines
    ]
    if rows:
        layout.table(rows, numbers=slice(1, -1))
    layout.caption(
        say.reported("alert.behind", stocks=", ".join(map(say.stock, digest.missing))) * bool(digest.missing)
    )


def _alerts(visit: Visit, lists: list[Watchlist]) -> None:
    say, saved = visit.say, visit.client.alerts()
    for alert in saved:
        terms = alert.terms
        named = (
            terms.watchlist and _called(say, terms.watchlist),
            terms.portfolio and inputs.holdings_of(say, terms.portfolio),
            *terms.symbols,
            terms.market,
            terms.industry,
            terms.kind,
        )
        scope = ", ".join(filter(None, named)) or say.reported("screen.everything")
        scope = scope if terms.bars == "day" else say.reported(f"bars.{terms.bars}", scope=scope)
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            status = layout.badge("good" if alert.status == "active" else "bad", say(f"alerts.{alert.status}"))
            about = "\n".join((scope, *alert_remarks(alert, say.language)))
            show_markup(tag("div", status, layout.code(terms.rule), tag("div", about, class_="cx-caption")))
            if visit.may("ask") and st.button(say("common.delete"), f"delete-{alert.alert_id}"):
                visit.client.delete_alert(alert.alert_id)
                st.rerun()
    if not saved:
        layout.empty(say("alerts.empty_alerts"))
    if not visit.may("ask"):
        return
    form = forms.current("alert")
    with st.form(form.key):
        rule = st.text_input(say("common.rule"), placeholder="crosses_below(close, ma_60)")
        length, stocks, watched, held = st.columns([1, 2, 2, 2])
        with length:
            bars = inputs.bars(say, f"{form.key}-bars", persist_state=None)
        with stocks:
            written = stock_fields.several(visit, f"{form.key}-stocks")
        names = [each.name for each in lists]
        watchlist = watched.selectbox(
            say("alerts.list"), names, None, lambda name: _called(say, name), placeholder=say("common.any")
        )
        with held:
            portfolio = inputs.held_in(visit, f"{form.key}-portfolio", persist_state=None)
        is_asked = st.form_submit_button(say("alerts.save"), type="primary")
    rule_help(say)
    if is_asked:
        wanted = NewAlert(rule=rule, bars=bars, symbols=written.symbols(), watchlist=watchlist, portfolio=portfolio)
        form.submit(lambda _: visit.client.add_alert(wanted))
    layout.caption(say("alerts.how"))


def _event(say: Words, event: ServerEvent) -> dict[str, object]:
    if match := event.data.get("match"):
        kind = layout.badge("warn", say("alerts.fired"))
        gist = f"{say.stock(match['symbol'], match['name'])} · {match['date']} · {event.data['rule']}"
    else:
        digest, kind = Digest.model_validate(event.data["digest"]), layout.badge("info", say("alerts.digest"))
        moves = (f"{say.stock(line.symbol)} {say.percent(line.change_pct, 2, signed=True)}" for line in digest.lines)
        gist = f"{_called(say, digest.watchlist)} · {', '.join(moves)}"
    at = say.moment(dt.datetime.fromisoformat(event.data["occurred_at"]))
    return {say("common.time"): at, say("screener.kind"): kind, say("common.detail"): gist}
