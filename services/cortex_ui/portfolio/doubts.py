"""Asking about what a broker's file leaves open, in the user's language."""

import streamlit as st

from cortex_contracts.journal import Doubt
from cortex_ui import inputs, layout
from cortex_ui.words import Words, wording


def ask(say: Words, doubt: Doubt, key: str) -> str | None:
    """The answer so far."""
    with st.container(border=True):
        layout.paragraph(question(say, doubt))
        samples = say("reading.samples", samples=" | ".join(doubt.samples)) * bool(doubt.samples)
        layout.caption(samples, doubt.detail * (doubt.kind in ("numbers", "action")))  # it has the row and its figures
        offered, other = st.columns(2)
        answer: str | None = offered.selectbox(
            say("reading.answer"),
            doubt.choices,
            None,
            lambda choice: choice_in_words(say, doubt, choice),
            inputs.in_language(say, key),
            placeholder=say("common.choose"),
        )
        if doubt.kind in ("symbol", "currency"):
            answer = other.text_input(say("reading.other"), key=f"{key}-other").strip().upper() or answer
    return answer


def question(say: Words, doubt: Doubt) -> str:
    """One kind covers several questions, which their choices tell apart."""
    own = "doubt." + "_".join((doubt.kind, *doubt.choices))
    return say(own if own in wording(say.language) else f"doubt.{doubt.kind}", subject=doubt.subject)


def choice_in_words(say: Words, doubt: Doubt, choice: str) -> str:
    if doubt.kind == "symbol" and choice != "skip":
        return say.stock(choice)
    section = {"column": "meaning", "action": "entry_kind", "dates": "date_order", "unit": "size_unit"}.get(doubt.kind)
    known = wording(say.language)
    return known.get(f"{section}.{choice}") or known.get(f"decimal.{choice}") or say.or_itself("choice", choice)


def meaning_in_words(say: Words, meaning: str) -> str:
    """Where a row has both a purchase and a sale, the meaning begins with the side: `sell_price`."""
    side, _, rest = meaning.partition("_")
    if side in ("buy", "sell"):
        return f"{say.or_itself('meaning', rest)} ({say(f'entry_kind.{side}')})"
    return say.or_itself("meaning", meaning)
