"""The journal: its entries, and adding, correcting and deleting them."""

from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

from cortex_contracts.journal import ENTRIES_IN_A_PAGE, Activity, Entry, Kind
from cortex_ui import forms, inputs, layout, stock_fields
from cortex_ui.portfolio import choosing
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.portfolio.entry_fields import FIELDS, EntryFields
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words


def show(visit: Visit, chosen: Chosen) -> None:
    if chosen.is_editable:
        with st.container(), explained(visit.say):
            _add(visit, chosen)
    else:
        layout.caption(chosen.why_not_editable(visit))
    for each in chosen.covers:
        layout.section(each.name if chosen.covers[1:] else visit.say("journal.entries"))
        with st.container(), explained(visit.say):
            numbered = _listed(visit, each.name)
            if chosen.is_editable:
                _change(visit, each.name, numbered)


def cells(say: Words, activity: Activity) -> dict[str, object]:
    """For `show_table`."""
    settled = activity.settled_in and f"{say.exact(activity.settled_amount)} {activity.settled_in}"
    figures = {
        say("common.shares"): activity.shares,
        say("journal.price"): activity.price,
        say("journal.amount"): activity.gross,
        say("entry_field.fee"): activity.fee or None,
        say("entry_field.tax"): activity.tax or None,
        say("journal.ratio"): activity.ratio,
    }
    return {
        say("common.date"): activity.date,
        say("screener.kind"): say(f"entry_kind.{activity.kind}"),
        say("common.stock"): activity.symbol and say.stock(activity.symbol),
        **{name: None if figure is None else say.exact(figure) for name, figure in figures.items()},
        say("journal.currency"): activity.currency,
        say("journal.settled"): settled,
        say("entry_field.note"): activity.note,
    }


def show_table(say: Words, rows: Sequence[Mapping[str, object]]) -> None:
    """Without the columns that are empty throughout."""
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    keys = ("common.shares", "journal.price", "journal.amount", "entry_field.fee", "entry_field.tax", "journal.ratio")
    right = [place for place, heading in enumerate(headings) if heading in map(say, keys)]
    layout.grid([headings, *([row[heading] or "" for heading in headings] for row in rows)], right)


def in_a_line(say: Words, activity: Activity) -> str:
    figures = {
        "journal.of_shares": activity.shares,
        "journal.at_price": activity.price,
        "journal.in_all": activity.gross,
        "journal.by_ratio": activity.ratio,
    }
    parts = (
        str(activity.date),
        say(f"entry_kind.{activity.kind}"),
        activity.symbol and say.stock(activity.symbol),
        *(say(key, figure=say.exact(figure)) for key, figure in figures.items() if figure is not None),
        activity.currency,
    )
    return " · ".join(filter(None, parts))


def _kind(say: Words, key: str, usual: Kind) -> Kind:
    more = {"index": list(FIELDS).index(usual), "width": 300, "persist_state": None}
    kind: Kind = inputs.one_of(say, say("screener.kind"), "entry_kind", FIELDS, key, **more)
    return kind


def _add(visit: Visit, chosen: Chosen) -> None:
    say, form = visit.say, forms.current("entry")
    layout.section(say("journal.add"))
    fields = EntryFields(visit, form.key, _kind(say, "entry_kind", "buy"))
    with st.form(form.key):
        fields.draw()
        adds = st.form_submit_button(say("journal.add"), type="primary")
    if adds:
        name, activity = choosing.checked_name(say, chosen.name), fields.activity()
        form.submit(lambda key: visit.client.add_activities(name, [activity], key) and (name, activity))
    if form.created and form.created[0] == chosen.name:
        layout.notice("good", say("journal.added", entry=in_a_line(say, form.created[1])))


def _listed(visit: Visit, name: str) -> dict[int, Entry]:
    """The entries that are shown, by the number that each has in the table."""
    say = visit.say
    filtered, paged, _ = st.columns([1, 1, 2])
    with filtered:
        only = stock_fields.one(visit, f"entries_of-{name}", say("journal.only"))
    symbol = only.symbol() if only.text.strip() else None
    page, offset = visit.client.entries(name, symbol), 0
    if (total := page.total) > ENTRIES_IN_A_PAGE:
        offsets = range(0, total, ENTRIES_IN_A_PAGE)
        spans = {each: f"{total - each} – {max(total - each - ENTRIES_IN_A_PAGE, 0) + 1}" for each in offsets}
        if offset := paged.selectbox(say("journal.entries"), offsets, 0, spans.__getitem__, f"entries-{name}-{total}"):
            page = visit.client.entries(name, symbol, offset)
    numbered = {total - offset - place: entry for place, entry in enumerate(page.entries)}
    if numbered:
        show_table(say, [{"#": number, **cells(say, entry.activity)} for number, entry in numbered.items()])
    else:
        layout.empty(say("journal.empty"))
    return numbered


def _change(visit: Visit, name: str, numbered: Mapping[int, Entry]) -> None:
    say, form = visit.say, forms.current("correction")
    by_id = {entry.entry_id: entry for entry in numbered.values()}
    lines = {entry.entry_id: f"#{number} · {in_a_line(say, entry.activity)}" for number, entry in numbered.items()}
    box = inputs.in_language(say, f"{form.key}-{name}-entry")
    more: dict[str, Any] = {"placeholder": say("common.choose"), "disabled": not lines}
    entry_id = st.selectbox(say("journal.change"), lines, None, lambda each: lines.get(each, ""), box, **more)
    if entry_id not in by_id:
        if form.created and form.created[0] == name:
            _, done, activity = form.created
            layout.notice("good", say(f"journal.{done}", entry=in_a_line(say, activity)))
        return
    key, old = f"{form.key}-{entry_id}", by_id[entry_id].activity
    fields = EntryFields(visit, key, _kind(say, f"{key}-kind", old.kind), old)
    with st.form(key):
        fields.draw()
        corrects = st.form_submit_button(say("journal.correct"), type="primary")

    def delete(_: str) -> object:
        visit.client.delete_entry(name, entry_id)
        return name, "deleted", old

    if inputs.confirmed(say("common.delete"), lines[entry_id], say("journal.delete"), key):
        forms.current("entry").forget()
        form.submit(delete)
    if corrects:
        new = fields.activity()
        forms.current("entry").forget()
        form.submit(lambda _: (name, "corrected", visit.client.correct_entry(name, entry_id, new).activity))
