"""The form that imports files. It clears once it has stored any, so no choice carries over to the next file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from cortex_client import Client
from cortex_contracts.errors import Refusal
from cortex_contracts.prices import ImportedSeries, ImportOptions, ImportReport
from cortex_ui import forms, inputs, layout
from cortex_ui.visit import Visit, explained
from cortex_ui.words import Words

MOST_NAMED = 30
CHOICES = {
    "date_order": ("day-first", "month-first", "year-first"),
    "decimal": ("point", "comma"),
    "basis": ("raw", "split_adjusted", "dividend_adjusted"),
    "split_ratio": ("new-per-old", "old-per-new"),
}


@dataclass
class _Batch:
    reports: list[ImportReport] = field(default_factory=list)
    refused: list[tuple[str, Refusal]] = field(default_factory=list)


def show(visit: Visit) -> None:
    say, form = visit.say, forms.current("import")
    layout.section(say("data.upload"))
    with st.form(form.key):
        files = st.file_uploader(say("data.files"), accept_multiple_files=True, key=f"{form.key}-files")
        chosen = _options(say, form.key)
        is_asked = st.form_submit_button(say("data.import"), type="primary")
    batch = _Batch()
    if is_asked and not files:
        layout.notice("warn", say("data.no_file"))
    elif is_asked:
        options = ImportOptions(**{name: value for name, value in chosen.items() if value})
        with st.spinner(say("data.importing")):
            form.submit(lambda _: _import(visit.client, files, options, batch))
    _outcome(visit, batch if is_asked else form.created or batch)


def _options(say: Words, key: str) -> dict[str, Any]:
    chosen: dict[str, Any] = {}
    with st.expander(say("data.options"), type="compact"):
        chosen["symbol"] = st.text_input(say("data.symbol"), placeholder=say("data.detected")).strip()
        for column, (name, options) in zip(st.columns(2) + st.columns(2), CHOICES.items(), strict=True):
            with column:
                chosen[name] = inputs.one_of(
                    say, say(f"data.{name}"), name, options, f"{key}-{name}", placeholder=say("data.detected")
                )
    return chosen | {name: st.checkbox(say(f"data.{name}")) for name in ("confirm_symbol", "replace")}


def _import(client: Client, files: Sequence[UploadedFile], options: ImportOptions, batch: _Batch) -> _Batch | None:
    for file in files:
        try:
            batch.reports.append(client.import_prices(file.getvalue(), file.name, options))
        except Refusal as refusal:
            batch.refused.append((file.name, refusal))
    return batch if batch.reports else None


def _outcome(visit: Visit, batch: _Batch) -> None:
    for name, refusal in batch.refused:
        with explained(visit.say, about=name):
            raise refusal
    if any(refusal.code == "conflict" for _, refusal in batch.refused):
        layout.caption(visit.say("data.conflict_help"))
    for report in batch.reports:
        _imported(visit.say, report)
    if batch.reports:
        visit.link("chat", visit.say("data.now_ask"))


def _imported(say: Words, report: ImportReport) -> None:
    lines = [_series(say, series) for series in report.series[:MOST_NAMED]]
    if reply := report.reply:
        held = say.number(reply.reports + reply.actions + reply.filers, 0)
        counts = {"count": held, "companies": say.number(reply.companies or reply.filers, 0)}
        lines += [reply.what, say("data.imported_reply", **counts, added=say.number(reply.added, 0))]
    lines += [say("data.more_series", count=len(report.series) - MOST_NAMED)] * (len(report.series) > MOST_NAMED)
    lines += [say("data.skipped", count=report.skipped_count)] * bool(report.skipped_count)
    lines += [f"{row.line}: {row.reason}" for row in report.skipped[:5]]
    is_clean = not (report.skipped_count or any(series.issues for series in report.series))
    layout.notice("good" if is_clean else "warn", "\n".join([report.filename, *lines, *report.notes]))


def _series(say: Words, series: ImportedSeries) -> str:
    return say(
        "data.imported" if series.bars else "data.imported_actions",
        stock=say.stock(series.symbol, series.name),
        outcome=say(f"outcome.{series.outcome}"),
        count=say.number(series.bars or series.actions, 0),
        start=series.first_date,
        end=series.last_date,
    )
