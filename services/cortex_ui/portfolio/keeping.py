"""Taking a journal away: a year's summary, the whole as CSV, and erasing it."""

from functools import partial

import streamlit as st

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ALL
from cortex_contracts.statements import YearLine
from cortex_ui import downloads, forms, inputs, layout
from cortex_ui.portfolio import notices
from cortex_ui.portfolio.choosing import Chosen, TermFields
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words, today

AMOUNTS = ("proceeds", "cost", "realised", "dividends", "estimated_dividends", "withheld", "interest", "fees")


def show(visit: Visit, chosen: Chosen, fields: TermFields) -> None:
    say = visit.say
    with st.container(), explained(say):
        _year(visit, chosen, fields)
    layout.section(say("keeping.journal"))
    layout.caption(say("keeping.journal_help"))
    for each in chosen.covers:
        with st.container(horizontal=True, vertical_alignment="center"):
            export = partial(_exported, visit, each.name)
            downloads.offer(say("keeping.export"), export, f"{each.name}.csv", f"journal-{each.name}")
            layout.paragraph(each.name)
    if visit.may("ask") and not chosen.is_account:
        layout.section(say("keeping.erase"))
        names = ", ".join(each.name for each in chosen.covers)
        label = say("keeping.erase_all" if chosen.name == ALL else "keeping.erase_one")
        if inputs.confirmed(label, say("keeping.erase_help", names=names), say("settings.erase_confirm"), names):
            visit.client.erase_portfolio(chosen.name)
            for form in ("entry", "correction", "journal-file", "save-holdings"):
                forms.current(form).forget()
            st.rerun()


def _exported(visit: Visit, name: str) -> bytes:
    return visit.client.export_journal(name).encode("utf-8-sig")


def _year(visit: Visit, chosen: Chosen, fields: TermFields) -> None:
    say, now = visit.say, today()
    layout.section(say("keeping.summary"))
    years = range(now.year, min(chosen.first_date or now, now).year - 1, -1)
    year = st.selectbox(say("keeping.year"), years, width=200, filter_mode=None)
    terms = (chosen.name, year, fields.currency, fields.method)
    try:
        summary = visit.client.year_summary(*terms)
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        layout.empty(say("keeping.empty_year"))  # the entries and the prices end before it
        return
    notices.show(say, summary.notices)
    if not summary.lines:
        layout.empty(say("keeping.empty_year"))
        return
    layout.table([_row(say, line) for line in summary.lines], numbers=slice(2, None))
    layout.caption(say("keeping.no_advice"))
    file = f"{'portfolios' if chosen.name == ALL else chosen.name}-{year}.csv"
    downloads.offer(say("common.download"), lambda: visit.client.year_csv(*terms).encode("utf-8-sig"), file, "year")


def _row(say: Words, line: YearLine) -> dict[str, object]:
    return {
        say("common.stock"): say.stock(line.symbol) if line.symbol else say("keeping.account"),
        say("journal.currency"): line.currency,
        **{say(f"year.{name}"): say.number(getattr(line, name)) for name in AMOUNTS},
    }
