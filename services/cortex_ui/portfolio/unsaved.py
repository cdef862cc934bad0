"""Holdings that are typed in or read from a file, and valued without being stored."""

from collections.abc import Sequence

import streamlit as st

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity
from cortex_contracts.portfolios import Holding, Portfolio
from cortex_ui import forms, inputs, layout, stock_fields, typed
from cortex_ui.portfolio import choosing, valuation
from cortex_ui.visit import Visit, explained
from cortex_ui.words import today


def show(visit: Visit, source: str, as_of: typed.Typed) -> None:
    holdings = _typed(visit) if source == "typed" else _from_file(visit)
    if not holdings:
        layout.empty(visit.say(f"portfolio.empty_{source}"))
        return
    with st.container(), explained(visit.say):
        valuation.show(visit.say, visit.client.portfolio(Portfolio(holdings=holdings, as_of=as_of.day())))
    if source == "typed" and visit.may("ask"):
        _offer_to_save(visit, holdings)


def _typed(visit: Visit) -> tuple[Holding, ...]:
    say = visit.say
    held: dict[str, Holding] = st.session_state.setdefault("typed_holdings", {})
    form = forms.current("holding")
    with st.form(form.key):
        stock, size, price = st.columns([2, 1, 1])
        with stock:
            named = stock_fields.one(visit, f"{form.key}-stock")
        with size:
            shares = typed.field(say, say("common.shares"), placeholder=say("orders.lot_help"))
        with price:
            cost = typed.field(say, say("portfolio.cost"), placeholder=say("common.optional"))
        with st.container(horizontal=True):
            adds = st.form_submit_button(say("common.add"), type="primary")
            if st.form_submit_button(say("portfolio.clear")):
                held.clear()
        layout.caption(say("portfolio.typed_help"))
    if adds:
        with explained(say):
            symbol, count, paid = named.symbol(), shares.number(), cost.number()
            if not count and (paid or symbol not in held):
                raise Refusal("incomplete", say("orders.incomplete"))
            if count:
                held[symbol] = Holding(symbol=symbol, shares=count, cost=paid)
            else:
                del held[symbol]
            form.submit(lambda _: symbol)
    return tuple(held.values())


def _from_file(visit: Visit) -> tuple[Holding, ...]:
    from cortex_market.holdings_file import read_holdings_file

    file = st.file_uploader(visit.say("portfolio.upload"), key="holdings_file")
    return tuple(read_holdings_file(file.getvalue())) if file else ()


def _offer_to_save(visit: Visit, holdings: Sequence[Holding]) -> None:
    """Only as a new portfolio: in one that has these shares already, they would count twice."""
    say, form = visit.say, forms.current("save-holdings")
    layout.section(say("portfolio.keep"))
    with st.form(form.key):
        named, dated = st.columns([3, 1])
        name = named.text_input(say("portfolio.name")).strip()
        with dated:
            more = {"value": str(today()), "persist_state": None}
            held_on = inputs.day(say, say("portfolio.held_since"), f"{form.key}-date", **more)
        layout.caption(say("portfolio.keep_help"))
        saves = st.form_submit_button(say("portfolio.keep"), type="primary")
    if saves:
        if choosing.checked_name(say, name) in (each.name for each in visit.client.portfolios()):
            raise Refusal("conflict", say("portfolio.name_taken", name=name))
        if not (date := held_on.day()):
            raise Refusal("incomplete", say("journal.needs", fields=held_on.label))
        openings = [
            Activity(date=date, kind="opening", symbol=each.symbol, shares=each.shares, price=each.cost)
            for each in holdings
        ]
        choosing.open_next(name)
        form.submit(lambda key: visit.client.add_activities(name, openings, key) and name)
    if form.created:
        layout.notice("good", say("portfolio.kept", name=form.created))
