"""Finding the stocks that meet a rule."""

from typing import Any

import streamlit as st

from cortex_contracts.screens import MOST_MATCHES, NewAlert, Screen, ScreenResult
from cortex_market.measures import catalogue, offered_measures
from cortex_ui import downloads, inputs, layout, plots
from cortex_ui.typed import Typed
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words

PRESETS = {
    "uptrend": "close > ma_60 and ma_20 > ma_60",
    "oversold": "rsi_14 < 30",
    "golden_cross": "crosses_above(ma_20, ma_60)",
    "kd_cross": "crosses_above(kd_k, kd_d) and kd_k < 30",
    "breakout": "close > highest(close, 20)[1] and volume > 2 * vol_ma_20[1]",
}
USUAL_SORT = "turnover"
MOST_ROWS, MOST_BARS = 300, 12
_ALWAYS = ("symbol", "name", "date", "currency", "close", "change_pct", "volume", "sort")


def show(visit: Visit) -> None:
    say, state = visit.say, st.session_state
    layout.title(say("screener.title"), say("screener.lead"))
    if inputs.lacks_prices(visit):
        return
    state.setdefault("screen_rule", PRESETS["uptrend"])
    with st.container(horizontal=True, gap="xsmall"):
        picked = [
            st.button(say(f"preset.{name}"), on_click=state.update, args=({"screen_rule": rule},))
            for name, rule in PRESETS.items()
        ]
    with st.form("screen"):
        fields, as_of = _fields(visit)
        is_asked = st.form_submit_button(say("screener.submit"), type="primary")
    rule_help(say)
    if is_asked or any(picked):
        state.pop("screened", None)
        screen = Screen(**fields, as_of=as_of.day(), limit=MOST_MATCHES)
        state["screened"] = (screen, visit.client.screen(screen))
    if "screened" in state:
        _result(visit, *state["screened"])


def rule_help(say: Words) -> None:
    with st.expander(say("screener.help_title"), icon=":material/help:", type="compact"):
        layout.paragraph(say("screener.help"))
        measures = _measures(say).items()
        layout.table(
            [{say("screener.measure"): name, say("screener.written"): layout.code(each)} for each, name in measures]
        )


def _measures(say: Words) -> dict[str, str]:
    """The names of those that a rule may use, by how each is written with its usual window."""
    return {catalogue()[each].written(): catalogue()[each].name(say.language) for each in offered_measures()}


def _fields(visit: Visit) -> tuple[dict[str, Any], Typed]:
    say, (rule, held) = visit.say, st.columns([2, 1])
    fields: dict[str, Any] = {"rule": rule.text_input(say("common.rule"), key="screen_rule", **inputs.KEPT)}
    with held:
        fields["portfolio"] = inputs.held_in(visit, "screen_portfolio")
    bars, market, kind, industry, sort, date = st.columns(6)
    with bars:
        fields["bars"] = inputs.bars(say, "screen_bars")
    with market:
        fields["market"] = inputs.market(say, "screen_market")
    with kind:
        fields["kind"] = inputs.one_of(say, say("screener.kind"), "kind", ("stock", "etf"), "screen_kind")
    with industry:
        written = st.text_input(say("screener.industry"), key="screen_industry", placeholder="半導體", **inputs.KEPT)
        fields["industry"] = (written or "").strip() or None
    with sort:
        names, key = _measures(say), inputs.in_language(say, "screen_sort")
        index = list(names).index(USUAL_SORT)
        fields["sort"] = st.selectbox(say("screener.sort"), list(names), index, names.__getitem__, key, **inputs.KEPT)
    with date:
        as_of = inputs.day(say, say("common.as_of"), "screen_as_of")
    return fields, as_of


def _result(visit: Visit, screen: Screen, result: ScreenResult) -> None:
    say = visit.say
    if result.as_of is None:
        layout.empty(say("screener.nothing_held" if screen.portfolio else "screener.nothing_stored"))
        return
    counts = {name: say.number(getattr(result, name), 0) for name in ("matched", "universe", "stale", "unknown")}
    layout.figures(
        {say(f"screener.{name}"): count for name, count in counts.items()} | {say("common.as_of"): result.as_of}
    )
    layout.breaks(say, result.breaks)
    matches: list[dict[str, Any]] = result.matches
    if matches:
        layout.table([_row(say, match) for match in matches[:MOST_ROWS]], numbers=slice(1, None))
        layout.caption(say("common.first_rows", count=MOST_ROWS) * (len(matches) > MOST_ROWS))
    else:
        layout.empty(say("screener.none"))
    with st.container(horizontal=True):
        if matches:
            downloads.offer_table(say, matches, "screen")
        saves = visit.may("ask") and st.button(say("screener.alert"), icon=":material/add_alert:")
    if saves:
        with explained(say):
            visit.client.add_alert(
                NewAlert(**screen.model_dump(include={"rule", "bars", "market", "industry", "kind", "portfolio"}))
            )
            layout.notice("good", say("alerts.saved"))
    if moves := [match for match in matches[:MOST_BARS] if match["change_pct"] is not None]:
        layout.section(say("screener.moves"))
        colours = [plots.COLOURS[layout.rise_and_fall(each["symbol"])[each["change_pct"] < 0]] for each in moves]
        changes = {say.stock(each["symbol"], each["name"]): each["change_pct"] for each in moves}
        plots.draw(say, plots.bars(changes, colours), "moves")


def _row(say: Words, match: dict[str, Any]) -> dict[str, object]:
    own = {name: value for name, value in match.items() if name not in _ALWAYS}
    return {
        say("common.stock"): layout.stock_link(say, match["symbol"], match["name"]),
        say("common.close"): say.money(match["close"], match["currency"]),
        say("common.change"): layout.change(say, match["symbol"], match["change_pct"], 2),
        say("common.volume"): say.number(match["volume"], 0),
        **{name: value if isinstance(value, str) else say.number(value) for name, value in own.items()},
        say("common.date"): match["date"],
    }
