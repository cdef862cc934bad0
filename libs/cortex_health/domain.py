"""The health domain's entry point. It is imported even when the domain is off, so the rest is imported on first use."""

import datetime as dt
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cortex_agents.domain import MANDATORY, Case, Domain, Reply, Tables
from cortex_contracts.answers import Reading
from cortex_contracts.base import Language
from cortex_contracts.events import MessageReceived, StrategyReady
from cortex_contracts.queries import Ask


class Health(Domain):
    name = agent = "health"
    is_opt_in = True
    uses_notes = False
    agents_folder = Path(__file__).parent / "agents"
    migrations = Path(__file__).parent / "migrations"
    mandatory_criteria = (*MANDATORY, "no_diagnosis", "no_dosing", "units_match", "latest_reading_apart")

    async def read(self, message: MessageReceived, ask: Ask) -> Reading:
        from cortex_health.reading import read

        return read(message)

    def is_unsure(self, reading: Reading) -> bool:
        return reading.intent == "other" or "guess" in reading.details

    async def work_on(self, task: StrategyReady, ask: Ask, tables: Tables | None) -> Case | Reply:
        from cortex_health.answers import answer
        from cortex_health.reading import request_of

        return await answer(request_of(task), task, tables)

    async def records(self, owner: str, tables: Tables, offset: int, limit: int) -> Sequence[Mapping[str, Any]]:
        from cortex_health import store

        return await store.page(tables, owner, offset, limit)

    async def erase(self, owner: str, tables: Tables, before: dt.datetime) -> None:
        from cortex_health import store

        await store.erase(tables, owner, before)

    def may_be_meant(self, reading: Reading) -> bool:
        return reading.intent != "other" or "touches_health" in reading.details

    def finish(self, text: str, language: Language) -> str:
        from cortex_health.wording import say

        has_numbers = any(say(language, key) in text for key in ("emergency", "if_emergency"))
        return text if has_numbers else f"{text}\n\n{say(language, 'if_emergency')}"

    def hint(self, language: Language) -> str:
        from cortex_health.wording import say

        return say(language, "hint")
