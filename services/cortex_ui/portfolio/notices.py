"""Why a figure is missing or may be off, in the user's language."""

from collections.abc import Sequence

import streamlit as st

from cortex_contracts.statements import Notice
from cortex_ui import layout
from cortex_ui.words import Words

MOST_IN_VIEW = 4
GRAVEST = ("no_rate", "no_prices", "oversold", "no_cost", "no_benchmark")
"""They say why a figure is missing."""


def worded(say: Words, notice: Notice) -> str:
    figures = {name: say.exact(figure) for name, figure in notice.figures.items()}
    subject = notice.subject if notice.code in ("no_rate", "overdrawn") else say.stock(notice.subject)
    return say(f"notice.{notice.code}", **figures, subject=subject, date=notice.date)


def show(say: Words, notices: Sequence[Notice]) -> None:
    """There may be several for each stock, which must not push the figures out of view."""
    lines = [worded(say, each) for each in sorted(notices, key=lambda each: each.code not in GRAVEST)]
    if lines:
        layout.notice("warn", "\n".join(lines[:MOST_IN_VIEW]))
    if rest := lines[MOST_IN_VIEW:]:
        with st.expander(say("portfolio.more_notices", count=len(rest)), type="compact"):
            layout.paragraph("\n".join(rest))
