"""Prices: how fresh they are, and bringing in more."""

from collections.abc import Sequence

import streamlit as st

from cortex_contracts.syncs import MarketHealth, SyncRun
from cortex_ui import importing, layout, syncing
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words

MOST_FEEDS = 5
MOST_NAMED = 30


def show(visit: Visit) -> None:
    say = visit.say
    layout.title(say("data.title"), say("data.lead"))
    runs: Sequence[SyncRun] = ()
    if visit.may("admin"):
        files, downloads = st.columns([3, 2], gap="large")
        with files, explained(say):
            importing.show(visit)
        with downloads, explained(say):
            runs = syncing.show_form(visit)
    stored = st.empty()
    with stored.container():
        _stored(visit)
    if runs:  # last, because it can take hours
        with downloads, explained(say):
            syncing.follow(visit, runs)
        with stored.container():
            _stored(visit)


def _stored(visit: Visit) -> None:
    say = visit.say
    layout.section(say("data.freshness"))
    health = visit.client.data_health()
    for feed in [each for each in health.company.feeds if each.problem][:MOST_FEEDS]:
        layout.notice("warn", say("data.feed_failed", feed=feed.feed, reason=feed.problem))
    if not (markets := [market for market in health.markets if market.series]):
        layout.empty(say("data.empty" if visit.may("admin") else "welcome.ask_admin"))
        return
    layout.table([_freshness(say, market) for market in markets], numbers=slice(2, None))
    for market in markets:
        if market.last_sync and (failures := market.last_sync.failures):
            name = say.or_itself("market", market.market)
            layout.notice("warn", say("data.last_failed", market=name, reason=failures[0].reason))
    behind = [symbol for market in markets for symbol in market.behind]
    layout.caption(
        say("data.behind_list", stocks=", ".join(behind[:MOST_NAMED]) + " …" * bool(behind[MOST_NAMED:])) * bool(behind)
    )
    if troubled := [series for market in markets for series in market.troubled]:
        layout.section(say("data.troubled"))
        rows = [
            {
                say("common.stock"): layout.stock_link(say, series.symbol),
                say("data.last_date"): series.last_date,
                say("common.detail"): ", ".join(
                    f"{say(f'issue.{kind}')} × {count}" for kind, count in series.issues.items()
                ),
            }
            for series in troubled[:200]
        ]
        layout.table(rows)
        kinds = {kind for series in troubled for kind in series.issues}
        layout.caption(say("data.import_again") * bool(kinds & {"ignored_split", "dividends_twice"}))


def _freshness(say: Words, market: MarketHealth) -> dict[str, object]:
    state = (
        layout.badge("warn", say("data.behind", count=len(market.behind)))
        if market.behind
        else layout.badge("good", say("data.fresh"))
    )
    return {
        say("common.market"): say.or_itself("market", market.market),
        say("common.status"): state,
        say("data.series"): say.number(market.series, 0),
        say("data.last_date"): market.last_date,
        say("data.last_trading_day"): market.last_trading_day,
        say("data.last_sync"): market.last_download and say.moment(market.last_download),
    }
