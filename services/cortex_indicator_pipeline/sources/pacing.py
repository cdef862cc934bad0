"""Calling a source no faster than it allows, from however many replicas, and backing off when it objects."""

import asyncio
import datetime as dt
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import text

from cortex_platform.database import Database

T = TypeVar("T")
ATTEMPTS = 4
LONGEST_PAUSE = 900

_NEXT_TURN = text("""
    INSERT INTO source_turns VALUES (:source, clock_timestamp() + CAST(:pause AS interval))
    ON CONFLICT (source) DO UPDATE SET next_at = greatest(source_turns.next_at, clock_timestamp()) + :pause
    WHERE extract(epoch FROM source_turns.next_at - clock_timestamp()) <= CAST(:longest_wait AS float8)
    RETURNING next_at - :pause - clock_timestamp()""")


class Unavailable(Exception):
    """A source did not answer, or turned the request away. The message says how; trying later may help."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


@dataclass(frozen=True)
class Pacer:
    database: Database
    source: str
    pause: float
    attempts: int = ATTEMPTS
    longest_wait: float = math.inf
    """A caller in a hurry takes no turn that is further off."""

    async def call(self, request: Callable[[], Awaitable[T]]) -> T:
        """After each refusal the source is left alone for four times as long as before."""
        attempt = 1
        while True:
            await asyncio.sleep(await self._take_turn(self.pause))
            try:
                return await request()
            except Unavailable as refusal:
                if attempt == self.attempts:
                    raise
                await self._take_turn(min(max(refusal.retry_after, self.pause * 4**attempt), LONGEST_PAUSE))
                attempt += 1

    async def _take_turn(self, seconds: float) -> float:
        """Reserve so long, and give the wait until that begins."""
        turn = {"source": self.source, "pause": dt.timedelta(seconds=seconds), "longest_wait": self.longest_wait}
        if (wait := (await self.database.run(_NEXT_TURN, **turn)).scalar()) is None:
            raise Unavailable(f"{self.source} has no turn free")
        return float(wait.total_seconds())
