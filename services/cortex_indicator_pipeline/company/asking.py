"""A request to a source of company data, and the record of how each went."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlalchemy import text

from cortex_contracts.syncs import FeedHealth
from cortex_market.company.reports import COMING, Kind
from cortex_platform.database import Database

Source = Literal["TWSE", "TPEx", "MOPS", "TDCC", "SEC", "Yahoo Finance"]
WATCHED_WITHIN = dt.timedelta(days=4)
"""What a reply adds to one this recent has just come out. After a longer pause, its day must be estimated."""

_OUTCOMES = text("""
    SELECT feed, part, asked_at, answered_at, problem FROM company_fetches
    JOIN unnest(CAST(:feeds AS text[]), CAST(:parts AS text[])) AS wanted (feed, part) USING (feed, part)""")
_RECORD = text("""
    INSERT INTO company_fetches AS old VALUES (:feed, :part, :now, :answered_at, :problem) ON CONFLICT (feed, part)
    DO UPDATE SET (asked_at, answered_at, problem) = (:now, coalesce(:answered_at, old.answered_at), :problem)""")
_PARTS = text("SELECT DISTINCT split_part(part, ' ', 1) FROM company_fetches WHERE feed = ANY(:feeds)")
# A problem that is this old is of a part that no sync asks for any more.
_HEALTH = text("""
    SELECT feed, max(answered_at) AS answered_at, count(*) FILTER (WHERE is_failing) AS failing,
           (array_agg(concat_ws(': ', nullif(part, ''), problem) ORDER BY asked_at DESC)
            FILTER (WHERE is_failing))[1] AS problem
    FROM company_fetches,
    LATERAL (SELECT problem IS NOT NULL AND asked_at > now() - interval '30 days') AS _ (is_failing)
    GROUP BY feed ORDER BY feed""")


class Outcome(NamedTuple):
    asked_at: dt.datetime
    answered_at: dt.datetime | None
    """When a good reply last came."""
    problem: str | None
    """Of the last try."""


@dataclass(frozen=True)
class Request:
    source: Source
    what: str
    kinds: tuple[Kind, ...]
    """Those that a good reply has. The list of filers has none."""
    url: str
    query: Mapping[str, str] = field(default_factory=dict)
    part: str = ""
    """Which day, period or company of its feed. A company's begins with its symbol."""
    symbol: str | None = None
    only_for: tuple[str, ...] = ()
    """If any, a question that reads none of these items does not need it."""
    is_post: bool = False
    last_day: dt.date | None = None
    """Where the period asked for ends. A reply about another is refused."""
    may_be_empty: bool = False
    due_on: dt.date = dt.date.min
    """Before this day it is still coming out, and may be empty in any case."""
    final_on: dt.date = dt.date.max
    """A reply from this day on will not change, and is not asked for again."""
    stands_for: dt.timedelta = dt.timedelta(hours=6)
    """Until then, a reply is fresh for so long."""

    @property
    def feed(self) -> str:
        return f"{self.source} {self.what}"

    @property
    def key(self) -> tuple[str, str]:
        return self.feed, self.part

    def is_wanted(self, outcome: Outcome | None, now: dt.datetime) -> bool:
        if outcome is None or outcome.answered_at is None or outcome.problem:
            return True
        return outcome.answered_at.date() < self.final_on and now - outcome.answered_at >= self.stands_for

    def is_watched(self, outcome: Outcome | None, now: dt.datetime) -> bool:
        """Whether what its reply adds can be dated today. Otherwise it is backfill."""
        is_recent = outcome and outcome.answered_at and now - outcome.answered_at <= WATCHED_WITHIN
        return bool(is_recent) or now.date() < self.due_on or set(self.kinds) <= set(COMING)


async def outcomes(database: Database, requests: Sequence[Request]) -> dict[tuple[str, str], Outcome]:
    rows = await database.run(_OUTCOMES, feeds=[each.feed for each in requests], parts=[each.part for each in requests])
    return {(feed, part): Outcome(*outcome) for feed, part, *outcome in rows}


async def record(database: Database, request: Request, now: dt.datetime, problem: str | None) -> None:
    key = {"feed": request.feed, "part": request.part}
    await database.run(_RECORD, **key, now=now, answered_at=None if problem else now, problem=problem)


async def asked_about(database: Database, feeds: Sequence[str]) -> list[str]:
    """The symbols for which any of these feeds, which go company by company, has been asked."""
    return list((await database.run(_PARTS, feeds=feeds)).scalars())


async def feed_health(database: Database) -> list[FeedHealth]:
    return [FeedHealth.model_validate(row) for row in (await database.run(_HEALTH)).mappings()]
