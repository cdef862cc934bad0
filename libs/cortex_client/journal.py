"""The client's calls about saved portfolios."""

from collections.abc import Sequence

from cortex_client.calls import Call, command, endpoint, new_key, request
from cortex_client.transport import in_path
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import (
    ALL,
    MOST_FILE_BYTES,
    Activity,
    Added,
    Entries,
    Entry,
    FileOptions,
    JournalImport,
    PastImport,
    PastImports,
    SavedPortfolio,
    SavedPortfolios,
    Targets,
)
from cortex_contracts.statements import CostMethod, Statement, StatementTerms, YearSummary


def _at(name: str, *parts: str) -> str:
    return "/".join(("portfolios", *map(in_path, (name, *parts))))


def _text_of(call: Call[None]) -> Call[str]:
    return Call(call.method, call.path, lambda content: content.decode("utf-8-sig"), call.options)


class JournalCalls:
    @endpoint
    def portfolios(self) -> Call[tuple[SavedPortfolio, ...]]:
        return request("GET", "portfolios", SavedPortfolios).then(lambda reply: reply.portfolios)

    @endpoint
    def statement(self, name: str = ALL, terms: StatementTerms | None = None) -> Call[Statement]:
        """Positions, gains and returns. Without a name, those of all the journals together."""
        return request("POST", _at(name, "statements"), Statement, terms or {})

    @endpoint
    def year_summary(
        self, name: str, year: int, currency: str | None = None, method: CostMethod = "average"
    ) -> Call[YearSummary]:
        return request("GET", _at(name, "years", str(year)), YearSummary, currency=currency, method=method)

    @endpoint
    def year_csv(self, name: str, year: int, currency: str | None = None, method: CostMethod = "average") -> Call[str]:
        return _text_of(command("GET", _at(name, "years", str(year), "csv"), currency=currency, method=method))

    @endpoint
    def entries(self, name: str, symbol: str | None = None, offset: int = 0) -> Call[Entries]:
        """A page of 500, the newest first."""
        return request("GET", _at(name, "activities"), Entries, symbol=symbol, offset=offset)

    @endpoint
    def export_journal(self, name: str) -> Call[str]:
        """As CSV, which `import_journal` reads."""
        return _text_of(command("GET", _at(name, "csv")))

    @endpoint
    def add_activities(
        self, name: str, activities: Sequence[Activity], idempotency_key: str | None = None
    ) -> Call[tuple[str, ...]]:
        """Makes the portfolio if need be, and gives the entries' ids."""
        body = {"activities": [each.model_dump(mode="json", exclude_defaults=True) for each in activities]}
        sent = request("POST", _at(name, "activities"), Added, body, key=idempotency_key or new_key())
        return sent.then(lambda reply: reply.entry_ids)

    @endpoint
    def correct_entry(self, name: str, entry_id: str, activity: Activity) -> Call[Entry]:
        return request("PUT", _at(name, "activities", entry_id), Entry, activity)

    @endpoint
    def delete_entry(self, name: str, entry_id: str) -> Call[None]:
        return command("DELETE", _at(name, "activities", entry_id))

    @endpoint
    def import_journal(self, name: str, content: bytes, options: FileOptions | None = None) -> Call[JournalImport]:
        """A broker's history or list of positions."""
        if len(content) > MOST_FILE_BYTES:
            raise Refusal("too_large", f"The file is larger than {MOST_FILE_BYTES >> 20} MiB. Split it.")
        chosen = options or FileOptions()
        return request(
            "POST",
            _at(name, "imports"),
            JournalImport,
            bytes(content),
            filename=chosen.filename,
            preview=chosen.preview,
            date=chosen.date,
            answer=[f"{key}={choice}" for key, choice in chosen.answers.items()],
        )

    @endpoint
    def journal_imports(self, name: str) -> Call[tuple[PastImport, ...]]:
        return request("GET", _at(name, "imports"), PastImports).then(lambda reply: reply.imports)

    @endpoint
    def undo_import(self, name: str, import_id: str) -> Call[None]:
        return command("DELETE", _at(name, "imports", import_id))

    @endpoint
    def set_targets(self, name: str, targets: Targets) -> Call[Targets]:
        return request("PUT", _at(name, "targets"), Targets, targets)

    @endpoint
    def erase_portfolio(self, name: str) -> Call[None]:
        """For good. The name `*` erases them all."""
        return command("DELETE", _at(name))
