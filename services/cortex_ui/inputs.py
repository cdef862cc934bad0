"""The fields that several pages ask for."""

from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

import streamlit as st

from cortex_contracts.journal import ALL
from cortex_contracts.screens import Bars
from cortex_market.markets import markets
from cortex_ui import layout, typed
from cortex_ui.visit import Visit
from cortex_ui.words import Words

KEPT: dict[str, Any] = {"persist_state": "session"}
"""Makes a field keep its value while other pages are open."""


def day(say: Words, label: str, key: str, **more: Any) -> typed.Typed:
    more = {"placeholder": say("typed.day_form"), "icon": ":material/event:", **KEPT, **more}
    return typed.field(say, label, key=key, **more)


def in_language(say: Words, key: str) -> str:
    """The key of a field with translated options. A browser remembers a choice by its words, which would go stale."""
    return f"{key}-{say.language}"


def one_of(say: Words, label: str, section: str, options: Iterable[str], key: str, **more: Any) -> Any:
    """A choice among names of a section of the wording, or None."""
    key = in_language(say, key)
    more = {"index": None, "placeholder": say("common.any"), "filter_mode": None, **KEPT, **more}
    return st.selectbox(label, list(options), format_func=lambda name: say.or_itself(section, name), key=key, **more)


def segments(say: Words, label: str, section: str, options: Iterable[str], default: str, key: str) -> str:
    """A row of names of a section of the wording, one of which is always chosen."""
    more = {"required": True, "key": in_language(say, key), **KEPT}
    chosen = st.segmented_control(
        label, list(options), default=default, format_func=lambda name: say(f"{section}.{name}"), **more
    )
    return str(chosen)


def market(say: Words, key: str) -> str | None:
    chosen: str | None = one_of(say, say("common.market"), "market", [*markets(), "TWSE", "TPEx"], key)
    return chosen


def bars(say: Words, key: str, **more: Any) -> Any:
    return one_of(say, say("common.bars"), "bars", get_args(Bars), key, index=0, **more)


def held_in(visit: Visit, key: str, **more: Any) -> str | None:
    """A portfolio whose holdings a rule is tried on, or None."""
    say, saved = visit.say, [each.name for each in visit.client.portfolios()]
    names = [ALL, *saved] if saved[1:] else [ALL] * len(saved)
    more = {"key": in_language(say, key), "placeholder": say("common.any"), "disabled": not saved, **KEPT, **more}
    chosen: str | None = st.selectbox(say("common.held"), names, None, partial(holdings_of, say), **more)
    return chosen


def holdings_of(say: Words, portfolio: str) -> str:
    return say("common.my_holdings") if portfolio == ALL else say("common.holdings_of", name=portfolio)


def confirmed(label: str, consequence: str, confirmation: str, key: str) -> bool:
    """A button for what cannot be undone, which asks first."""
    with st.popover(label, icon=":material/delete:", key=f"asking-{key}"):
        layout.paragraph(consequence)
        return st.button(confirmation, f"confirm-{key}", type="primary")


def no_prices(visit: Visit) -> None:
    """What a newcomer is to do next."""
    with st.container(border=True):
        layout.section(visit.say("welcome.title"))
        layout.paragraph(visit.say("welcome.steps" if visit.may("admin") else "welcome.ask_admin"))
        if visit.may("admin"):
            visit.link("data", visit.say("welcome.go"))


def lacks_prices(visit: Visit) -> bool:
    if is_empty := not visit.client.search("", 1):
        no_prices(visit)
    return is_empty
