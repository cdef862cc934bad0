"""Queries to the worker and the meta-agent."""

import datetime as dt
from typing import ClassVar

from cortex_contracts.answers import CheckResult
from cortex_contracts.api import Agents, DomainRecords, Note, Notes
from cortex_contracts.backtests import Views
from cortex_contracts.learning import Stats
from cortex_contracts.queries.base import Query


class CheckText(Query[CheckResult]):
    """Judge the claims of any text."""

    subject, reply, served_by, timeout = "worker.check", CheckResult, "worker-agent", 90

    text: str
    symbol: str
    as_of: dt.date | None


class AddNote(Query[Note]):
    """Keep a note. The same text again is the same note."""

    subject, reply, served_by = "worker.notes.add", Note, "worker-agent"

    owner: str
    text: str


class GetNotes(Query[Notes]):
    """An owner's notes, oldest first."""

    subject, reply, served_by = "worker.notes.list", Notes, "worker-agent"

    owner: str


class DeleteNote(Query[Note]):
    """Delete a note, and give it a last time."""

    subject, reply, served_by = "worker.notes.delete", Note, "worker-agent"

    owner: str
    note_id: str


class GetStats(Query[Stats]):
    """Rates and failure modes."""

    subject, reply, served_by = "meta.stats", Stats, "meta-agent"

    days: int


class GetViews(Query[Views]):
    """The latest 5,000 views that an owner was given, one for each subject and day."""

    subject, reply, served_by = "worker.views", Views, "worker-agent"

    owner: str
    as_of: dt.date | None


class GetAgents(Query[Agents]):
    """The agents that answer here."""

    subject, reply, served_by, timeout = "worker.agents", Agents, "worker-agent", 60

    owner: str


class GetRecords(Query[DomainRecords]):
    """One page of what a domain keeps for an owner."""

    subject, reply, served_by = "worker.records", DomainRecords, "worker-agent"
    page: ClassVar[int] = 200

    owner: str
    domain: str
    offset: int = 0
