"""Checking any text, and seeing how Cortex's own answers have fared."""

from typing import Annotated

from fastapi import APIRouter, Query

from cortex_contracts.answers import CheckResult
from cortex_contracts.api import NewCheck
from cortex_contracts.learning import Stats
from cortex_contracts.queries import CheckText, GetStats
from cortex_gateway import idempotency
from cortex_gateway.access import Admin, Asker, IdempotencyKey

router = APIRouter(tags=["checks"])


@router.post("/checks")
async def check_text(caller: Asker, check: NewCheck, idempotency_key: IdempotencyKey = None) -> CheckResult:
    """Each claim of the text with its verdict and the right value. No model is used, and nothing is kept."""
    await idempotency.refuse_reuse(
        caller.runtime.outbox, caller.owner, idempotency_key, "check", check.model_dump_json()
    )
    return await caller.runtime.bus.ask(CheckText(**dict(check)))


@router.get("/stats")
async def get_stats(caller: Admin, days: Annotated[int, Query(ge=1, le=3650)] = 30) -> Stats:
    """Success and pass rates, mean time and failure modes."""
    return await caller.runtime.bus.ask(GetStats(days=days))
