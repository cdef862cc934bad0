"""An action's row beside its case in the ledger, and the receipt that the two make."""

import datetime as dt
import json

from asyncpg import Record

from cortex_contracts.actions import ACTIONS_IN_A_PAGE, ActionReceipt
from cortex_contracts.errors import Refusal
from cortex_contracts.queries import GetActions, ProposeAction
from cortex_ledger import cases, gate
from cortex_ledger.receipts import CaseId, Work
from cortex_ledger.store import Connection

SLOT, USER = "tool", "user"
CANCELLED = "It was cancelled before it was carried out."
_REPLACED_BY = "It was replaced by "

_JOINED = (
    f"SELECT * FROM (SELECT * FROM ledger_cases WHERE slot = '{SLOT}') AS cases JOIN actions USING (owner, request_id)"
)
_LATEST = f"""{_JOINED}
    WHERE owner = $1 AND starts_with(request_id, $2) AND created_at < coalesce($3::timestamptz, 'infinity')
        AND (outcome IN ('pending', 'in_doubt') OR NOT $4)
    ORDER BY created_at DESC LIMIT {ACTIONS_IN_A_PAGE}"""
_ADD = """
    INSERT INTO actions (request_id, owner, arguments, preview, look_at) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT DO NOTHING RETURNING true"""
_LOOK_SOON = "UPDATE actions SET look_at = now() + interval '3s' WHERE request_id = $1"


def case_of(owner: str, request_id: str) -> CaseId:
    return CaseId(owner, request_id, SLOT)


def receipt_of(row: Record) -> ActionReceipt:
    endings = {gate.EXPIRED: "expired", CANCELLED: "cancelled"}
    ending = "cancelled" if _successor(row) else endings.get(row["reason"], "refused")
    status = {
        "pending": "proposed" if row["state"] == "OPEN" else "confirmed",
        "succeeded": "done",
        "rejected": ending if row["state"] == "VOID" else "refused",
        "in_doubt": "in_doubt",
    }[row["outcome"]]
    return ActionReceipt(
        **{name: row[name] for name in ("request_id", "owner", "preview", "payload_hash", "created_at", "expires_at")},
        **{name: json.loads(row[name] or "null") for name in ("arguments", "result")},
        tool=row["action"],
        status=status,
        reason=row["reason"] if status in ("refused", "in_doubt") else None,
    )


def _successor(row: Record) -> str | None:
    reason = row["reason"] or ""
    return reason.removeprefix(_REPLACED_BY) if row["state"] == "VOID" and reason.startswith(_REPLACED_BY) else None


async def read(connection: Connection, owner: str, request_id: str) -> Record:
    row = await connection.fetchrow(f"{_JOINED} WHERE owner = $1 AND request_id = $2", owner, request_id)
    if row is None:
        raise Refusal("not_found", "You have no action with this id. `cortex actions` lists yours.")
    return row


async def latest(connection: Connection, query: GetActions) -> list[ActionReceipt]:
    rows = await connection.fetch(_LATEST, query.owner, query.id_prefix, query.before, query.unfinished)
    return [receipt_of(row) for row in rows]


async def add(connection: Connection, query: ProposeAction, preview: str, expires_at: dt.datetime) -> None:
    """The first action under an id stands."""
    if await connection.fetchval(_ADD, query.request_id, query.owner, json.dumps(query.arguments), preview, expires_at):
        await _withdraw_replaced(connection, query)
        work = Work.of(query.tool, Work.of(query.tool, query.arguments).digest)
        await gate.open_case(connection, case_of(query.owner, query.request_id), work, [USER], 1, expires_at)


async def _withdraw_replaced(connection: Connection, query: ProposeAction) -> None:
    """It may have been replaced itself. Of all the proposals in such a line, at most one is carried out."""
    earlier = query.replaces
    while earlier:
        case = case_of(query.owner, earlier)
        if (await read(connection, query.owner, earlier))["action"] != query.tool:
            raise Refusal("invalid", "An action can replace only a proposal for the same tool.")
        # A confirmation takes the same lock, so it comes wholly before this or finds the proposal withdrawn.
        await cases.read(connection, case, lock=True)
        row = await read(connection, query.owner, earlier)
        if row["state"] == "OPEN":
            await gate.void(connection, case, query.owner, _REPLACED_BY + query.request_id)
            await connection.execute(_LOOK_SOON, earlier)  # the sweep announces its end
        elif row["outcome"] != "rejected":
            raise Refusal("conflict", "The action that this would replace has been confirmed already.")
        earlier = _successor(row)


async def confirm(connection: Connection, owner: str, request_id: str, payload_hash: str, by: str) -> None:
    """A confirmation of anything but what was proposed counts for nothing."""
    case, row = case_of(owner, request_id), await read(connection, owner, request_id)
    if row["payload_hash"] == payload_hash and (await cases.read(connection, case, lock=True))["state"] == "OPEN":
        await cases.note(connection, case, "confirmed", by, None)
        await gate.signal(connection, case, USER, payload_hash)
        await connection.execute(_LOOK_SOON, request_id)
