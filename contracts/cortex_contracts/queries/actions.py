"""Queries about actions other than orders."""

import datetime as dt
from typing import Any

from cortex_contracts.actions import ActionReceipt, Actions
from cortex_contracts.queries.base import Query


class ProposeAction(Query[ActionReceipt]):
    """Hold a tool's call for its owner's confirmation. A request proposes one action at most, and the first stands."""

    subject, reply, served_by, timeout = "settlement.actions.propose", ActionReceipt, "settlement", 60

    owner: str
    request_id: str
    tool: str
    arguments: dict[str, Any]
    replaces: str | None = None
    """The owner's proposal for the same tool, which is withdrawn. If that is confirmed, this is a `conflict`."""


class GetAction(Query[ActionReceipt]):
    """An action's receipt."""

    subject, reply, served_by = "settlement.actions.get", ActionReceipt, "settlement"

    owner: str
    request_id: str


class GetActions(Query[Actions]):
    """An owner's latest ten actions."""

    subject, reply, served_by = "settlement.actions.list", Actions, "settlement"

    owner: str
    id_prefix: str = ""
    before: dt.datetime | None = None
    unfinished: bool = False
    """Only those that wait, are being carried out or are in doubt."""


class CancelAction(Query[ActionReceipt]):
    """Call an action off, if it has not been dispatched."""

    subject, reply, served_by = "settlement.control.cancel_action", ActionReceipt, "settlement"

    owner: str
    request_id: str
    by: str


class ResolveAction(Query[ActionReceipt]):
    """Its owner's word on whether an action in doubt happened."""

    subject, reply, served_by = "settlement.control.resolve_action", ActionReceipt, "settlement"

    owner: str
    request_id: str
    happened: bool
    by: str
