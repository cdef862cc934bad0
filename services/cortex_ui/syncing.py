"""Downloading prices, and showing how that went."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

import streamlit as st

from cortex_contracts.syncs import Remark, SyncOptions, SyncRun
from cortex_ui import forms, layout, stock_fields
from cortex_ui.visit import Visit

MOST_NAMED = 30
LOOK_AGAIN_SECONDS = 0.5


def show_form(visit: Visit) -> Sequence[SyncRun]:
    """Gives the runs that it last started."""
    say, form = visit.say, forms.current("sync")
    layout.section(say("data.download"))
    if visit.client.models().offline:
        layout.notice("quiet", say("data.offline"))
    with st.form(form.key):
        stocks = stock_fields.several(visit, f"{form.key}-stocks")
        layout.caption(say("data.sync_help"))
        is_asked = st.form_submit_button(say("data.sync"))
    if is_asked:
        start(visit, form, stocks.symbols(), only=None)
    return form.created or ()


def start(visit: Visit, form: forms.Form, symbols: tuple[str, ...], only: Literal["prices"] | None = "prices") -> None:
    """Without symbols, every market."""
    form.submit(lambda _: visit.client.start_sync(SyncOptions(symbols=symbols, only=only)))


def follow(visit: Visit, runs: Sequence[SyncRun]) -> bool:
    """Until they have ended. Gives whether all went well."""
    say, place = visit.say, st.empty()
    while True:
        runs = [visit.client.sync_run(run.run_id) for run in runs]
        if all(run.finished_at for run in runs):
            break
        share = sum(run.done for run in runs) / (sum(run.total for run in runs) or 1)
        place.progress(min(share, 1), say("data.downloading"))
        time.sleep(LOOK_AGAIN_SECONDS)
    place.empty()
    failures = [failure for run in runs for failure in run.failures]
    remarks = _by_reason([*failures, *(note for run in runs for note in run.notes)])
    updated = sum(run.updated for run in runs if run.only == "prices")
    lead = say("data.sync_failed" if failures else "data.updated", count=updated)
    layout.notice("bad" if failures else "good", "\n".join([lead, *remarks[:MOST_NAMED]]))
    return not failures


def _by_reason(remarks: Sequence[Remark]) -> list[str]:
    subjects = defaultdict(list)
    for remark in remarks:
        subjects[remark.reason].append(remark.subject)
    return [
        f"{', '.join(names[:MOST_NAMED])}{' …' * bool(names[MOST_NAMED:])}: {reason}"
        for reason, names in subjects.items()
    ]
