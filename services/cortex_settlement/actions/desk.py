"""Moving an action on from wherever it stands. Any replica may do so at any time, and twice at once."""

import datetime as dt
import json
import logging
from contextlib import suppress
from dataclasses import dataclass

from asyncpg import Record
from prometheus_client import Counter
from sqlalchemy import text

from cortex_agents.tools import Action
from cortex_agents.tools.toolbox import Toolbox, parse_arguments
from cortex_contracts import queries
from cortex_contracts.actions import ActionReceipt, Actions, Performed
from cortex_contracts.errors import Refusal
from cortex_contracts.events import ActionConfirmed, ActionReported, HistoryErased
from cortex_ledger import AsyncRegistry, Blind, Keyed, NotAllowed, Receipt, Refused, gate
from cortex_platform.outbox import Outbox
from cortex_settlement.actions import records
from cortex_settlement.actions.records import SLOT, case_of, receipt_of

log = logging.getLogger("cortex.settlement")

ACTIONS = Counter("cortex_actions", "Tools' actions reported as ended or in doubt.", ["status"])
MOST_BYTES = 80_000
"""Of the arguments and the preview, so that a list of receipts fits one reply."""

# What has expired, or what a crash left behind.
DUE_ACTIONS = """
    UPDATE actions SET look_at = now() + interval '3s' WHERE request_id IN (
        SELECT request_id FROM actions WHERE look_at <= now() AND request_id <> ALL($2)
        ORDER BY look_at LIMIT $1 FOR UPDATE SKIP LOCKED)
    RETURNING owner, request_id"""
_REPORT = text("UPDATE actions SET reported = :status, look_at = NULL WHERE request_id = :request_id")
_FORGET = """
    UPDATE actions SET arguments = NULL, preview = '' WHERE owner = $1 AND created_at < $2
    RETURNING request_id, reported"""
_FORGET_EVENTS = "DELETE FROM outbox WHERE owner = $1 AND subject = $2 AND created_at < $3 AND published"


@dataclass(frozen=True)
class ActionDesk:
    registry: AsyncRegistry
    toolbox: Toolbox
    outbox: Outbox
    expiry: dt.timedelta
    ask: queries.Ask

    async def propose(self, query: queries.ProposeAction) -> ActionReceipt:
        action = await self._action(query.tool, query.owner)
        preview = action.preview(parse_arguments(action, query.arguments))
        if len(json.dumps([query.arguments, preview], ensure_ascii=False).encode()) > MOST_BYTES:
            raise Refusal("too_large", "The action is too long to be shown for confirmation.")
        await self.registry.store.transact(records.add, query, preview, dt.datetime.now(dt.UTC) + self.expiry)
        return receipt_of(await self._read(query.owner, query.request_id))

    async def take_confirmation(self, event: ActionConfirmed) -> None:
        by = f"{event.owner} ({event.key_id})"
        try:
            await self.registry.store.transact(records.confirm, event.owner, event.request_id, event.payload_hash, by)
        except Refusal:
            log.warning("ignored the confirmation of an action that its sender does not have")
        else:
            await self.advance(event.owner, event.request_id)

    async def receipt(self, query: queries.GetAction) -> ActionReceipt:
        return receipt_of(await self._read(query.owner, query.request_id))

    async def latest(self, query: queries.GetActions) -> Actions:
        return Actions(actions=await self.registry.store.run(records.latest, query))

    async def cancel(self, query: queries.CancelAction) -> ActionReceipt:
        """The receipt tells whether it was in time."""
        await self._read(query.owner, query.request_id)
        with suppress(NotAllowed):
            await self.registry.store.transact(
                gate.void, case_of(query.owner, query.request_id), query.by, records.CANCELLED
            )
        return await self._report(await self._read(query.owner, query.request_id))

    async def resolve(self, query: queries.ResolveAction) -> ActionReceipt:
        status = receipt_of(await self._read(query.owner, query.request_id)).status
        if status == "in_doubt":
            finding = f"Its owner found that it {'happened' if query.happened else 'did not happen'}."
            try:
                await self.registry.resolve(
                    query.request_id,
                    owner=query.owner,
                    slot=SLOT,
                    happened=query.happened,
                    by=query.by,
                    reason=finding,
                    result=Performed(detail=finding),
                )
            except NotAllowed as error:  # an action that is safe to repeat may be on its way again
                raise Refusal("conflict", str(error)) from error
        elif status != ("done" if query.happened else "refused"):
            raise Refusal("conflict", f"The action is not in doubt: it is {status}.")
        return await self._report(await self._read(query.owner, query.request_id))

    async def advance(self, owner: str, request_id: str) -> None:
        await self.registry.store.transact(gate.expire, case_of(owner, request_id))
        row = await self._read(owner, request_id)
        if row["state"] == "FINAL":
            await self._perform(row)
        await self._report(await self._read(owner, request_id))

    async def forget(self, erased: HistoryErased) -> None:
        """What is not yet carried out can then never be."""
        if erased.domain is None:
            store = self.registry.store
            for request_id, reported in await store.fetch(_FORGET, erased.owner, erased.occurred_at):
                if not reported:
                    await self.cancel(queries.CancelAction(owner=erased.owner, request_id=request_id, by="erasure"))
            await store.fetch(_FORGET_EVENTS, erased.owner, ActionReported.subject, erased.occurred_at)

    async def _action(self, name: str, owner: str) -> Action:
        found = await self.toolbox.find(name, owner)
        if not isinstance(found, Action):
            raise Refusal("invalid", f"{name} changes nothing, so there is nothing to confirm.")
        return found

    async def _read(self, owner: str, request_id: str) -> Record:
        return await self.registry.store.run(records.read, owner, request_id)

    async def _perform(self, row: Record) -> None:
        case, given = Receipt.of(row), json.loads(row["arguments"] or "null")
        action, obstacle = None, "Its arguments were erased."
        try:
            action = await self._action(case.action, case.owner)
        except Refusal as refusal:
            obstacle = refusal.detail

        async def perform() -> Performed:
            if action is None or given is None:
                raise Refused(obstacle)
            try:
                return await action.carry_out(parse_arguments(action, given), case.owner, case.key, self.ask)
            except Refusal as refusal:
                raise Refused(refusal.detail) from refusal

        await self.registry.execute(
            owner=case.owner,
            request_id=case.request_id,
            slot=SLOT,
            action=case.action,
            payload=case.payload,
            execute_fn=perform,
            provider=Keyed() if action and action.is_repeatable else Blind(),
            wait=0,
        )

    async def _report(self, row: Record) -> ActionReceipt:
        receipt = receipt_of(row)
        if receipt.status not in ("proposed", "confirmed", row["reported"]):
            event = ActionReported.of_occasion(receipt.request_id, receipt.owner, receipt.status, receipt=receipt)
            await self.outbox.commit([_REPORT], event, status=receipt.status)
            ACTIONS.labels(receipt.status).inc()
        return receipt
