"""Why a figure is missing or may be off, in the user's language."""

from collections.abc import Sequence

import streamlit as st

from cortex_contracts.statements import Notice
from cortex_ui import layout
from cortex_ui.words import Words

MOST_IN_VIEW = 3
GRAVEST = ("no_rate", "no_prices", "oversold", "no_cost", "no_benchmark")
"""They say why a figure is missing."""


def worded(say: Words, notices: Sequence[Notice]) -> list[str]:
    """Those that differ only in their stock become one sentence."""
    subjects: dict[str, list[str]] = {}
    for each in sorted(notices, key=lambda each: each.code not in GRAVEST):
        figures = {name: say.exact(figure) for name, figure in each.figures.items()}
        is_currency = each.code in ("no_rate", "overdrawn")
        subject = each.subject if is_currency else "{}"
        sentence = say(f"notice.{each.code}", **figures, subject=subject, date=each.date)
        subjects.setdefault(sentence, []).append(say.stock(each.subject))
    return [sentence.format(", ".join(stocks)) for sentence, stocks in subjects.items()]


def show(say: Words, notices: Sequence[Notice]) -> None:
    """There may be several for each stock, which must not push the figures out of view."""
    lines = worded(say, notices)
    if lines:
        layout.notice("warn", "\n".join(lines[:MOST_IN_VIEW]))
    if rest := lines[MOST_IN_VIEW:]:
        with st.expander(say("portfolio.more_notices", count=len(rest)), type="compact"):
            layout.paragraph("\n".join(rest))
