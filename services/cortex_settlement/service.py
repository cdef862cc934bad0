"""Settlement's wiring."""

import datetime as dt
from functools import partial
from pathlib import Path

from cortex_agents.tools.toolbox import load_tools
from cortex_brokers import alpaca
from cortex_brokers.broker import Broker
from cortex_contracts import queries
from cortex_contracts.errors import SetupError
from cortex_contracts.events import ActionConfirmed, HistoryErased, ResponseReady
from cortex_contracts.queries.budgets import ReserveCall, SettleCall
from cortex_ledger import AsyncRegistry
from cortex_ledger.store import MIGRATIONS
from cortex_market.reference import KnownReference
from cortex_platform.delivery import Consumer
from cortex_platform.responders import Responder
from cortex_platform.service import Chore, Runtime, Service, Wiring
from cortex_platform.settings import Settings
from cortex_settlement.actions.desk import DUE_ACTIONS, ActionDesk
from cortex_settlement.budgets import reserve_call, settle_call
from cortex_settlement.doubts import count_doubts
from cortex_settlement.orders.clerk import DUE_ORDERS, Clerk
from cortex_settlement.orders.corporate_actions import catch_up_everyone
from cortex_settlement.orders.corrections import RECHECK_SECONDS, recheck_fills
from cortex_settlement.orders.desk import Desk
from cortex_settlement.orders.paper import Paper
from cortex_settlement.orders.risk import Risk
from cortex_settlement.sweeping import Sweeper
from cortex_settlement.usage import book_usage, total_usage


def connect_alpaca(settings: Settings) -> alpaca.Alpaca:
    url, key, secret = settings.alpaca_base_url or alpaca.PAPER_URL, settings.alpaca_api_key, settings.alpaca_secret_key
    if not (key and secret):
        raise SetupError("CORTEX_BROKER=alpaca needs ALPACA_API_KEY and ALPACA_SECRET_KEY. Set both in .env.")
    if alpaca.is_live(url) and not settings.live_trading:
        raise SetupError(
            "ALPACA_BASE_URL is not Alpaca's paper trading, so orders may use real money. "
            "Set CORTEX_LIVE_TRADING=1 to allow that, or unset ALPACA_BASE_URL."
        )
    if not settings.may_contact(url):
        raise SetupError("CORTEX_OFFLINE=1 forbids contacting Alpaca. Unset it, or use CORTEX_BROKER=paper.")
    data_url = settings.alpaca_data_url or alpaca.data_url_for(url)
    allowed = data_url if settings.may_contact(data_url) else None
    return alpaca.Alpaca(key.get_secret_value(), secret.get_secret_value(), url, allowed, settings.broker_timeout)


async def wire(runtime: Runtime) -> Wiring:
    settings, ask, keep = runtime.settings, runtime.bus.ask, runtime.resources.enter_async_context
    url = settings.required("database_url", SERVICE.name)
    registry = await keep(AsyncRegistry(url, schema=SERVICE.schema, lease_seconds=settings.lease, migrate=False))
    store = registry.store

    paper = Paper(store, ask, settings.paper_cash)
    owners: Broker = await keep(connect_alpaca(settings)) if settings.broker == "alpaca" else paper
    risk, reference = Risk(store, ask, settings.order_limit, settings.daily_limit), KnownReference()
    clerk = Clerk(registry, {paper.name: paper, owners.name: owners}, risk, runtime.outbox, reference)
    desk = Desk(store, clerk, owners.name, dt.timedelta(seconds=settings.order_expiry))
    actions = ActionDesk(registry, load_tools(settings), runtime.outbox, desk.expiry, ask)
    sweepers = [Sweeper(store, DUE_ORDERS, clerk.advance), Sweeper(store, DUE_ACTIONS, actions.advance)]
    for sweeper in sweepers:
        runtime.resources.push_async_callback(sweeper.finish)

    async def take_confirmation(event: ActionConfirmed) -> None:
        await (desk if event.kind == "order" else actions).take_confirmation(event)

    return Wiring(
        consumers=[
            Consumer(ResponseReady, partial(book_usage, store), idempotent=True),
            Consumer(ActionConfirmed, take_confirmation, min(settings.concurrency, 16), idempotent=True),
            Consumer(HistoryErased, actions.forget, concurrency=1, idempotent=True),
        ],
        responders=[
            Responder(queries.GetUsage, partial(total_usage, store)),
            Responder(ReserveCall, partial(reserve_call, store)),
            Responder(SettleCall, partial(settle_call, store)),
            Responder(queries.ProposeOrder, desk.propose),
            Responder(queries.GetOrder, desk.receipt),
            Responder(queries.GetOrders, desk.orders),
            Responder(queries.GetDoubts, desk.doubts),
            Responder(queries.GetAuditTrail, desk.audit_trail),
            Responder(queries.GetAccount, desk.account),
            Responder(queries.GetFills, desk.fills),
            Responder(queries.CancelOrder, desk.cancel),
            Responder(queries.ResolveOrder, desk.resolve),
            Responder(queries.GetTrading, desk.trading),
            Responder(queries.SetTrading, desk.set_trading),
            Responder(queries.ProposeAction, actions.propose),
            Responder(queries.GetAction, actions.receipt),
            Responder(queries.GetActions, actions.latest),
            Responder(queries.CancelAction, actions.cancel),
            Responder(queries.ResolveAction, actions.resolve),
        ],
        chores=[
            *(Chore(sweeper.sweep, 0.5, sweeper.wake) for sweeper in sweepers),
            Chore(partial(recheck_fills, clerk), RECHECK_SECONDS),
            Chore(partial(count_doubts, store), 30),
            Chore(partial(catch_up_everyone, store, ask), 60),
        ],
    )


SERVICE = Service("settlement", wire, [MIGRATIONS, Path(__file__).parent / "migrations"])
