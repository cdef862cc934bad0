"""Importing a broker's file: what was read, the questions that it leaves, and the files imported before."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from cortex_contracts.journal import Doubt, FileOptions, JournalImport
from cortex_ui import forms, inputs, layout
from cortex_ui.portfolio import choosing, doubts, entries
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words


def show(visit: Visit, chosen: Chosen) -> None:
    if not chosen.is_editable:
        layout.caption(chosen.why_not_editable(visit))
    else:
        with st.container(), explained(visit.say):
            _upload(visit, chosen)
    if len(chosen.covers) == 1 and not chosen.is_account:
        _past(visit, chosen)


def _upload(visit: Visit, chosen: Chosen) -> None:
    say, form = visit.say, forms.current("journal-file")
    with st.container(key="journal-file"):
        st.html(f'<style>.st-key-journal-file {{ --drop-files: "{say("reading.drop")}"; }}</style>')
        file = st.file_uploader(say("reading.file"), key=f"{form.key}-file")
    if not file:
        if form.created and form.created[0] == chosen.name:
            layout.notice("good", f"{form.created[1].filename}\n{_counts(say, 'reading.saved', form.created[1])}")
        layout.caption(say("reading.help"))
        return
    name, content = choosing.checked_name(say, chosen.name), file.getvalue()
    options, read = _previewed(visit, name, file)
    _show_reading(say, read)
    if read.doubts:
        layout.notice("warn", say("reading.answer_first"))
        return
    layout.notice("info", _counts(say, "reading.would_add", read, name=name))
    if st.button(say("reading.save"), f"{form.key}-save", type="primary"):
        form.submit(lambda _: (name, visit.client.import_journal(name, content, options)))


def _counts(say: Words, key: str, read: JournalImport, **more: str) -> str:
    return say(key, added=say.number(read.added, 0), known=say.number(read.known, 0), **more)


def _previewed(visit: Visit, name: str, file: UploadedFile) -> tuple[FileOptions, JournalImport]:
    """A doubt that is settled is not raised again. It is kept here, so that its answer can still be changed."""
    say, key = visit.say, f"{file.file_id}-{name}"
    asked: dict[str, Doubt] = st.session_state.setdefault(f"doubts-{key}", {})
    date = inputs.day(say, say("reading.date"), f"{key}-date", persist_state=None, width=300)
    given = {doubt.key: doubts.ask(say, doubt, f"{key}-{doubt.key}") for doubt in asked.values()}
    answers = {about: answer for about, answer in given.items() if answer}
    options = FileOptions(filename=file.name, date=date.day(), answers=answers)
    read = visit.client.import_journal(name, file.getvalue(), options.model_copy(update={"preview": True}))
    for doubt in read.doubts:
        if doubt.key not in asked:
            asked[doubt.key] = doubt
            doubts.ask(say, doubt, f"{key}-{doubt.key}")
    return options, read


def _show_reading(say: Words, read: JournalImport) -> None:
    layout.section(say("reading.title"))
    if read.dated_by:
        tone: layout.Tone = "warn" if read.dated_by in ("prices", "today") else "quiet"
        layout.notice(tone, say(f"dated_by.{read.dated_by}", date=read.date))
    meanings = (f"{header} → {doubts.meaning_in_words(say, meaning)}" for header, meaning in read.columns.items())
    layout.caption(" · ".join(meanings))
    rows = [
        {
            say("reading.row"): line.row or None,
            say("common.status"): layout.badge("good", say("reading.new"))
            if line.is_new
            else layout.badge("quiet", say("reading.known")),
            **entries.cells(say, line.activity),
        }
        for line in read.lines
    ]
    if rows:
        entries.show_table(say, rows)
        layout.caption(say("reading.first", count=len(rows)) * (read.added + read.known > len(rows)))
    if read.left_out:
        layout.section(say("reading.left_out"))
        layout.table(
            [
                {
                    say("reading.row"): each.row,
                    say("backtest.why"): say(f"left_out.{each.cause}"),
                    say("common.detail"): each.text,
                }
                for each in read.left_out
            ]
        )


def _past(visit: Visit, chosen: Chosen) -> None:
    say, past = visit.say, visit.client.journal_imports(chosen.name)
    if past:
        layout.section(say("reading.past"))
    for each in past:
        about = say("reading.past_one", file=each.filename, time=say.moment(each.imported_at), count=each.entries)
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            layout.paragraph(about)
            if chosen.is_editable and inputs.confirmed(
                say("reading.undo"), say("reading.undo_help"), say("reading.undo_confirm"), each.import_id
            ):
                visit.client.undo_import(chosen.name, each.import_id)
                forms.current("journal-file").forget()
                st.rerun()
