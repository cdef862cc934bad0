"""Keeping prices up to date, and the state that they are in."""

import datetime as dt
from typing import Any, Literal

from pydantic import ConfigDict, Field

from cortex_contracts.base import Contract, Label
from cortex_contracts.prices import IssueKind, Source

NO_SEC_CONTACT = (
    "US companies' statements are not fetched, because the SEC asks every caller for a contact. "
    "Set CORTEX_SEC_CONTACT to your name and email address"
)


class SyncOptions(Contract):
    model_config = ConfigDict(extra="forbid", defer_build=False)

    symbols: tuple[Label, ...] = Field(default=(), max_length=5000)
    markets: tuple[Label, ...] = Field(default=(), max_length=100)
    """With neither symbols nor markets, every market is meant."""
    replace: bool = False
    """Let downloads take the place of imported files that they cannot be joined with."""
    rebuild: bool = False
    """Download nothing, and compute everything again from the stored bars."""
    only: Literal["prices", "company"] | None = None
    """Prices and company data are synced in runs of their own. Without this, both are."""


class Remark(Contract):
    subject: str
    """A symbol, or an exchange's report of one day."""
    reason: str


class SyncRun(Contract):
    run_id: str
    title: str
    started_at: dt.datetime
    finished_at: dt.datetime | None = None
    step: str = "waiting"
    """In the end it is `finished`, or `failed` if there are failures."""
    done: int = 0
    total: int = 0
    updated: int = 0
    """How many series have changed, or how many companies' data."""
    failures: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    only: Literal["prices", "company"] = "prices"
    """What it syncs."""


class SyncRuns(Contract):
    runs: tuple[SyncRun, ...]


class SeriesHealth(Contract):
    symbol: str
    source: Source
    last_date: dt.date
    issues: dict[IssueKind, int]
    """Counts of those in the series' last year that are not repaired."""


class MarketHealth(Contract):
    market: str
    series: int
    last_date: dt.date | None
    last_trading_day: dt.date
    behind: tuple[str, ...]
    """The symbols without a bar for the last trading day."""
    troubled: tuple[SeriesHealth, ...]
    last_sync: SyncRun | None
    """The latest sync of the whole market, however it went."""
    last_download: dt.datetime | None = None
    """When the latest one without failures ended."""


class FeedHealth(Contract):
    feed: str
    """A source and one of its tables, such as `MOPS monthly revenue`."""
    answered_at: dt.datetime | None
    """When a good reply last came."""
    failing: int
    """How many of its days, periods or companies failed when they were last asked for."""
    problem: str | None
    """The latest of those failures."""


class CompanyHealth(Contract):
    companies: int = 0
    """How many have any report stored."""
    feeds: tuple[FeedHealth, ...] = ()
    """Those that have ever been asked."""
    lacks_sec_contact: bool = False
    """Nothing is asked of the SEC until CORTEX_SEC_CONTACT is set."""


class DataHealth(Contract):
    markets: tuple[MarketHealth, ...]
    company: CompanyHealth = CompanyHealth()


class Reference(Contract):
    """How this instance's markets and listing differ from the bundled ones."""

    markets: dict[str, dict[str, Any]]
    securities: tuple[dict[str, str], ...]
