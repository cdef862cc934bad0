"""Fields that name stocks. An exact code or name is taken, and anything else is only offered."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from cortex_contracts.errors import Refusal
from cortex_contracts.naming import Unclear
from cortex_ui import inputs, layout
from cortex_ui.visit import AlreadyExplainedError, Visit

MOST_FOUND = 50


@dataclass(frozen=True)
class StocksField:
    visit: Visit
    key: str
    text: str

    def symbols(self) -> tuple[str, ...]:
        """Call it outside the form, because it may draw buttons."""
        if not self.text.strip():
            return ()
        named = self.visit.client.named_stocks(self.text)
        if named.unclear:
            self._offer(named.unclear)
            raise AlreadyExplainedError
        if not named.symbols:  # or a field with "and" in it would pass for an empty one, which can mean every stock
            raise Refusal("not_found", self.visit.say("common.no_match", text=self.text))
        return named.symbols

    def symbol(self) -> str:
        if len(symbols := self.symbols()) != 1:
            raise Refusal("incomplete", self.visit.say("common.one_stock"))
        return symbols[0]

    def _offer(self, unclear: Unclear) -> None:
        say = self.visit.say
        layout.notice("bad", say("common.did_you_mean" if unclear.offers else "common.no_match", text=unclear.text))
        before, after = self.text[: unclear.start], self.text[unclear.start + len(unclear.text) :]
        for stock in unclear.offers:
            mended = {self.key: before + stock.symbol + after}
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button(stock.symbol, f"{self.key}-{stock.symbol}", on_click=st.session_state.update, args=(mended,))
                is_known = stock.name or stock.last_date
                layout.paragraph(say.stock(stock.symbol, stock.name) if is_known else say("common.as_code"))


def several(visit: Visit, key: str, **options: Any) -> StocksField:
    text = st.text_input(visit.say("common.stocks"), key=key, placeholder=visit.say("common.stocks_example"), **options)
    return StocksField(visit, key, text or "")


def one(visit: Visit, key: str, label: str = "") -> StocksField:
    text = st.text_input(label or visit.say("common.stock"), key=key, placeholder=visit.say("common.search_example"))
    return StocksField(visit, key, text or "")


def search(visit: Visit, search_column: Any, list_column: Any) -> str | None:
    """A search by name or code, and a choice among what it finds. The choice follows the user from page to page."""
    say, state = visit.say, st.session_state
    text = search_column.text_input(
        say("common.search"), type="search", live=True, placeholder=say("common.search_example")
    ).strip()
    names = {found.symbol: found.name for found in visit.client.search(text, MOST_FOUND)}
    if text:
        named = visit.client.named_stocks(text)
        offers = {stock.symbol: stock.name for stock in named.unclear.offers} if named.unclear else {}
        names = dict.fromkeys(named.symbols) | offers | names
        if text != state.get("searched"):
            state["symbol"] = named.symbols[0] if len(named.symbols) == 1 else None
    elif chosen := state.get("symbol") or next(iter(names), None):
        names.setdefault(chosen, None)
        state["symbol"] = chosen
    state["searched"] = text
    if not names:
        if text:
            layout.empty(say("common.no_match", text=text))
        else:
            inputs.no_prices(visit)
        return None
    symbol: str | None = state.get("symbol")
    state["symbol_box"] = symbol
    list_column.selectbox(
        say("common.stock"),
        names,
        index=None,
        format_func=lambda each: say.stock(each, names.get(each)),
        key="symbol_box",
        on_change=lambda: state.update(symbol=state["symbol_box"]),
        placeholder=say("common.choose"),
    )
    if not symbol:
        layout.empty(say("common.choose_found", text=text))
    return symbol
