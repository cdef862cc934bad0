"""The meta-agent's wiring."""

from functools import partial
from pathlib import Path

from cortex_agents.advice import Adviser
from cortex_agents.budget import Budget
from cortex_agents.calling import Caller
from cortex_agents.catalog import Catalog
from cortex_agents.domain import load_domains
from cortex_contracts.events import AgentSelected, HistoryErased, ResponseReady
from cortex_contracts.queries import GetStats
from cortex_meta_agent.outcomes import forget, record_outcome, stats
from cortex_meta_agent.planning import write_strategy
from cortex_platform.delivery import Consumer
from cortex_platform.responders import Responder
from cortex_platform.service import Runtime, Service, Wiring


async def wire(runtime: Runtime) -> Wiring:
    settings, domains = runtime.settings, load_domains(runtime.settings.domains)
    adviser = Adviser(Caller(Catalog(settings), Budget(runtime.bus.ask, settings)))
    return Wiring(
        consumers=[
            Consumer(AgentSelected, partial(write_strategy, runtime, domains, adviser), settings.concurrency),
            Consumer(ResponseReady, partial(record_outcome, runtime.database, domains), idempotent=True),
            Consumer(HistoryErased, partial(forget, runtime), concurrency=1, idempotent=True),
        ],
        responders=[Responder(GetStats, partial(stats, runtime.database))],
    )


SERVICE = Service("meta-agent", wire, [Path(__file__).parent / "migrations"])
