"""Deciding how each answer will be checked, and keeping that decision."""

from collections.abc import Mapping

from sqlalchemy import text

from cortex_agents.advice import Adviser
from cortex_agents.domain import FOR_TOOLS, Domain, with_mandatory_criteria
from cortex_contracts.answers import NO_USAGE, Strategy, Usage
from cortex_contracts.errors import Refusal
from cortex_contracts.events import AgentSelected, Event, Progress, StrategyReady
from cortex_platform.service import Runtime

_CARRIED = AgentSelected.model_fields.keys() - Event.model_fields.keys()
_KEEP = text("""
    INSERT INTO strategies (request_id, owner, domain, intent, strategy, asked_at)
    VALUES (:request_id, :owner, :domain, :intent, CAST(:strategy AS jsonb), :asked_at)
    ON CONFLICT DO NOTHING""")


async def write_strategy(
    runtime: Runtime, domains: Mapping[str, Domain], adviser: Adviser, task: AgentSelected
) -> None:
    if (domain := domains.get(task.domain)) is None:
        raise Refusal("conflict", f"The meta-agent has no domain {task.domain}. Give it the router's domains.")
    strategy, usage = (FOR_TOOLS, NO_USAGE) if task.uses_tools else await _plan(domain, adviser, task)
    await runtime.bus.report(Progress(request_id=task.request_id, stage="strategy"))
    carried = {name: getattr(task, name) for name in _CARRIED} | {"usage": task.usage + usage}
    await runtime.outbox.commit(
        [_KEEP],
        StrategyReady.of(task.request_id, task.owner, strategy=strategy, **carried),
        caused_by=task,
        domain=task.domain,
        intent=task.reading.intent,
        strategy=strategy.model_dump_json(),
        asked_at=task.asked_at,
    )


async def _plan(domain: Domain, adviser: Adviser, task: AgentSelected) -> tuple[Strategy, Usage]:
    strategy, usage = await adviser.plan(task, domain)
    return with_mandatory_criteria(strategy, domain), usage
