"""The gateway's wiring."""

import asyncio
from functools import partial
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from cortex_contracts.api import Problem
from cortex_contracts.events import ActionReported, ActionSettled, AlertFired, DeadLetter, DigestReady, ResponseReady
from cortex_contracts.queries import GetWording
from cortex_gateway import dead_letters, erasure, feed, intake, orders, outcomes, problems, wakeups, wordings
from cortex_gateway.channels.wiring import open_channels
from cortex_gateway.keys import install_owner_key
from cortex_gateway.metrics import guard_metrics
from cortex_gateway.routes import (
    actions,
    agents,
    alerts,
    checks,
    hooks,
    journal,
    keys,
    messages,
    naming,
    personal,
    research,
    stocks,
    streams,
    syncs,
    webhooks,
)
from cortex_gateway.routes import dead_letters as letter_routes
from cortex_gateway.routes import orders as order_routes
from cortex_gateway.routes import wordings as wording_routes
from cortex_platform.delivery import Consumer
from cortex_platform.http import new_app, probes
from cortex_platform.local.home import owner_key
from cortex_platform.responders import Responder
from cortex_platform.service import HOURLY, Chore, Runtime, Service, Wiring
from cortex_platform.shredding import shred_expired

MAX_JSON_BYTES = 512 * 1024
ON_THE_PATH = ("router", "meta-agent", "worker-agent", "indicator-pipeline")
ROUTES = (
    messages, streams, checks, order_routes, actions, agents, research, alerts, personal, stocks, naming, syncs, keys,
    webhooks, letter_routes, wording_routes, journal,
)  # fmt: skip


def build_app() -> FastAPI:
    app = new_app(title="Cortex", version=version("cortex-agents"), max_body_size=MAX_JSON_BYTES)
    problem = {"description": "A problem.", "content": {problems.MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
    for routes in ROUTES:
        app.include_router(routes.router, prefix="/v1", responses={"default": problem})
    app.include_router(hooks.router, prefix="/hooks", responses={"default": problem})
    app.include_router(probes(lambda: _waiting_for(app.state.runtime), guard_metrics))
    problems.report_errors_as_problems(app)
    return app


async def _waiting_for(runtime: Runtime) -> list[str]:
    if servers := await runtime.waiting_for():
        return servers
    ready = await asyncio.gather(*map(runtime.bus.is_ready, ON_THE_PATH))
    return [name for name, is_ready in zip(ON_THE_PATH, ready, strict=True) if not is_ready]


async def wire(runtime: Runtime) -> Wiring:
    await install_owner_key(runtime.database, owner_key(runtime.settings))
    await erasure.erase_again(runtime)
    waiting = wakeups.Wakeups()
    await runtime.bus.connection.subscribe(wakeups.SUBJECT, cb=waiting.receive)
    app, channels = build_app(), await open_channels(runtime)
    app.state.runtime, app.state.wakeups, app.state.telegram = runtime, waiting, channels.telegram
    return Wiring(
        consumers=[
            Consumer(ResponseReady, partial(outcomes.deliver_answer, runtime), idempotent=True),
            Consumer(ActionSettled, partial(orders.deliver_receipt, runtime), idempotent=True),
            *(
                Consumer(event, partial(feed.pass_on, runtime), idempotent=True)
                for event in (ActionReported, AlertFired, DigestReady)
            ),
            Consumer(DeadLetter, partial(outcomes.keep_dead_letter, runtime), concurrency=1),
        ],
        responders=[Responder(GetWording, partial(wordings.find, runtime.database))],
        chores=[
            Chore(partial(outcomes.chase_unanswered, runtime), every_seconds=5),
            Chore(partial(orders.chase_unfinished, runtime), every_seconds=5),
            Chore(waiting.wake_all, wakeups.LOOK_AGAIN_SECONDS),
            Chore(partial(feed.prune, runtime.database), HOURLY),
            Chore(partial(intake.attend, runtime), every_seconds=2),
            Chore(partial(dead_letters.count_and_prune, runtime.database), every_seconds=30),
            Chore(partial(erasure.expire_history, runtime), HOURLY),
            Chore(partial(erasure.finish_erasures, runtime), every_seconds=0.5),
            Chore(partial(shred_expired, runtime.bus.jetstream), HOURLY),
            *channels.chores,
        ],
        http=problems.with_size_limit_as_problem(app),
        end_streams=waiting.close,
    )


SERVICE = Service("gateway", wire, [Path(__file__).parent / "migrations"], speaks_for_users=True)
