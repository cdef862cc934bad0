"""Working out the company data of recent screens again once a sync is over, so that the next screen need not.

Nothing here needs a numerical library.
"""

from collections.abc import Awaitable, Callable, Hashable

Work = Callable[[], Awaitable[object]]
MOST_REHEARSED = 4
QUIET_SECONDS = 10
"""Longer than a sync's pause between two requests."""


class Rehearsals:
    """The work's results are thrown away. What it leaves in the process is checked on every use, as it always is."""

    def __init__(self) -> None:
        self._recent: dict[Hashable, Work] = {}
        self._seen: object = None
        self._rehearsed: object = None

    def add(self, key: Hashable, work: Work) -> None:
        self._recent.pop(key, None)
        self._recent[key] = work
        if len(self._recent) > MOST_REHEARSED:
            del self._recent[next(iter(self._recent))]

    async def look(self, state_of_the_data: Work) -> None:
        """Does the work if the data has changed since it was last done, but not since the last look."""
        if not self._recent:
            return
        before, self._seen = self._seen, await state_of_the_data()
        if before == self._seen != self._rehearsed:
            self._rehearsed = self._seen
            for work in list(self._recent.values()):
                await work()
