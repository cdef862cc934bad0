"""Saved portfolios with their journals, and holdings that are valued without being saved."""

import streamlit as st

from cortex_ui import inputs, layout
from cortex_ui.portfolio import (
    allocation,
    choosing,
    entries,
    gains,
    importing,
    income,
    keeping,
    notices,
    overview,
    risk,
    unsaved,
)
from cortex_ui.portfolio.choosing import Chosen, TermFields
from cortex_ui.visit import Visit, explained

SOURCES = ("saved", "typed", "file")
OF_STATEMENT = {
    "overview": overview.show,
    "gains": gains.show,
    "income": income.show,
    "allocation": allocation.show,
    "risk": risk.show,
}
TABS = (*OF_STATEMENT, "journal", "import", "export")


def show(visit: Visit) -> None:
    say = visit.say
    layout.title(say("portfolio.title"), say("portfolio.lead"))
    lacks_prices = inputs.lacks_prices(visit)
    sources, date = st.columns([3, 1])
    with sources:
        source = inputs.segments(say, say("portfolio.holdings"), "portfolio", SOURCES, "saved", "holdings_source")
    if source == "saved":
        _saved(visit)
    elif not lacks_prices:
        with date:
            as_of = inputs.day(say, say("common.as_of"), "holdings_as_of")
        unsaved.show(visit, source, as_of)


def _saved(visit: Visit) -> None:
    say, (box, *columns) = visit.say, st.columns([3, 2, 2, 2, 2, 2])
    chosen = choosing.portfolio(visit, visit.client.portfolios(), box, columns[0])
    fields = None if chosen.is_new else choosing.term_fields(visit, columns)
    key = inputs.in_language(say, "portfolio_tab")
    tabs = st.tabs([say(f"portfolio_tab.{name}") for name in TABS], key=key, on_change="rerun")
    for name, tab in zip(TABS, tabs, strict=True):
        if tab.open:
            with tab, explained(say):
                _show_tab(visit, name, chosen, fields, key)


def _show_tab(visit: Visit, name: str, chosen: Chosen, fields: TermFields | None, tabs_key: str) -> None:
    if name == "journal":
        entries.show(visit, chosen)
    elif name == "import":
        importing.show(visit, chosen)
    elif fields and name == "export":
        keeping.show(visit, chosen, fields)
    elif fields and chosen.first_date:
        statement = visit.client.statement(chosen.name, fields.terms())
        notices.show(visit.say, statement.notices)
        OF_STATEMENT[name](visit, chosen, statement)
    else:
        _how_to_begin(visit, chosen, tabs_key)


def _how_to_begin(visit: Visit, chosen: Chosen, tabs_key: str) -> None:
    say = visit.say
    with st.container(border=True):
        layout.section(say("portfolio.begin"))
        layout.paragraph(say("portfolio.begin_steps") if chosen.is_editable else chosen.why_not_editable(visit))
        with st.container(horizontal=True):
            for tab in ("import", "journal") * chosen.is_editable:
                opened = {tabs_key: say(f"portfolio_tab.{tab}")}
                st.button(say(f"portfolio.begin_{tab}"), on_click=st.session_state.update, args=(opened,))
