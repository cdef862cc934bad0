"""Queries about saved portfolios. Those that change one have subjects of their own, which a worker may not use."""

from cortex_contracts.base import Contract
from cortex_contracts.journal import (
    Activity,
    Added,
    Entries,
    Entry,
    FileOptions,
    JournalImport,
    PastImports,
    SavedPortfolios,
    Targets,
)
from cortex_contracts.queries.base import Query
from cortex_contracts.queries.prices import Symbols
from cortex_contracts.statements import CostMethod, Statement, StatementTerms, YearSummary

_PIPELINE = "indicator-pipeline"


class Removed(Contract):
    entries: int


class GetPortfolios(Query[SavedPortfolios]):
    """An owner's portfolios, with the account at the broker if it has or had any stock."""

    subject, reply, served_by, timeout = "market.journal.list", SavedPortfolios, _PIPELINE, 90

    owner: str


class GetStatement(Query[Statement]):
    """A portfolio's positions, gains and returns."""

    subject, reply, served_by, timeout = "market.journal.statement", Statement, _PIPELINE, 120

    owner: str
    name: str
    terms: StatementTerms


class GetHeld(Query[Symbols]):
    """The stocks that a portfolio holds, long or short."""

    subject, reply, served_by, timeout = "market.journal.held", Symbols, _PIPELINE, 90

    owner: str
    name: str


class GetYearSummary(Query[YearSummary]):
    """A year's gains, dividends and tax withheld."""

    subject, reply, served_by, timeout = "market.journal.year", YearSummary, _PIPELINE, 120

    owner: str
    name: str
    year: int
    currency: str | None = None
    """If none is given, each line is in its own."""
    method: CostMethod = "average"


class GetEntries(Query[Entries]):
    """A page of a journal."""

    subject, reply, served_by, timeout = "market.journal.entries", Entries, _PIPELINE, 90

    owner: str
    name: str
    symbol: str | None = None
    offset: int = 0


class GetImports(Query[PastImports]):
    """The files that a journal has entries from."""

    subject, reply, served_by, timeout = "market.journal.imports", PastImports, _PIPELINE, 30

    owner: str
    name: str


class AddActivities(Query[Added]):
    """Add entries, and make the portfolio if need be."""

    subject, reply, served_by, timeout = "market.journal_change.add", Added, _PIPELINE, 60

    owner: str
    name: str
    request_id: str
    """The same id again adds nothing, even if its entries have been deleted since."""
    activities: tuple[Activity, ...]


class CorrectEntry(Query[Entry]):
    """Replace an entry. Its file, imported again, does not bring the old one back."""

    subject, reply, served_by, timeout = "market.journal_change.correct", Entry, _PIPELINE, 30

    owner: str
    name: str
    entry_id: str
    activity: Activity


class DeleteEntry(Query[Removed]):
    """Delete an entry, if it is still there."""

    subject, reply, served_by, timeout = "market.journal_change.delete", Removed, _PIPELINE, 30

    owner: str
    name: str
    entry_id: str


class ImportJournal(Query[JournalImport]):
    """Read an uploaded broker's file into a portfolio, whole or not at all."""

    subject, reply, served_by, timeout = "market.journal_change.import", JournalImport, _PIPELINE, 300

    owner: str
    name: str
    upload: str
    options: FileOptions


class UndoImport(Query[Removed]):
    """Delete the entries that only this import gave."""

    subject, reply, served_by, timeout = "market.journal_change.undo", Removed, _PIPELINE, 60

    owner: str
    name: str
    import_id: str


class SetTargets(Query[Targets]):
    """Replace a portfolio's target weights."""

    subject, reply, served_by, timeout = "market.journal_change.targets", Targets, _PIPELINE, 30

    owner: str
    name: str
    targets: Targets


class ErasePortfolio(Query[Removed]):
    """Delete a portfolio with all that belongs to it, or all of an owner's."""

    subject, reply, served_by, timeout = "market.journal_change.erase", Removed, _PIPELINE, 60

    owner: str
    name: str
