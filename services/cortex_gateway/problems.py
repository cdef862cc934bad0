"""Every error leaves as an RFC 9457 problem that names its cause."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import nats.errors
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cortex_contracts.api import Problem
from cortex_contracts.base import MAX_MESSAGE_CHARACTERS, MAX_UPLOAD_BYTES
from cortex_contracts.errors import HTTP_STATUS, Refusal
from cortex_platform.database import is_out_of_space, is_outage
from cortex_platform.local.disk import DISK_IS_FULL

log = logging.getLogger("cortex.gateway")

MEDIA_TYPE = "application/problem+json"
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}
_TOO_LARGE = (
    f"The body is too large. A message holds at most {MAX_MESSAGE_CHARACTERS:,} characters, "
    f"and a file at most {MAX_UPLOAD_BYTES >> 20} MiB; shorten or split it."
)


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    printable = detail.encode(errors="replace").decode()
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=printable).model_dump_json()
    return Response(body, status, headers or _HEADERS.get(status), MEDIA_TYPE)


async def _as_problem(request: Request, error: Exception) -> Response:
    answer = _problem_for(error)
    if isinstance(error, DBAPIError):
        log.error("a request failed in the database", exc_info=error)
    if answer.status_code >= 500 and (is_out_of_space(error) or request.app.state.runtime.is_disk_full()):
        return problem(503, DISK_IS_FULL)
    return answer


def _problem_for(error: Exception) -> Response:
    if isinstance(error, Refusal):
        headers = {"Retry-After": str(error.retry_after)} if error.retry_after else None
        return problem(HTTP_STATUS[error.code], error.detail, headers)
    if isinstance(error, HTTPException) and error.status_code == 404:
        return problem(404, "There is no such route; /openapi.json lists them. CORTEX_URL ends before /v1.")
    if isinstance(error, HTTPException):
        return problem(error.status_code, _TOO_LARGE if error.status_code == 413 else error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        faults = (
            f"{str(fault['loc'][-1])[:80]}: {_in_words(fault)}"
            if fault["loc"] and fault["type"] not in ("json_invalid", "model_attributes_type")
            else "the body must be a JSON object, sent as application/json"
            for fault in error.errors()[:5]
        )
        return problem(422, "; ".join(faults))
    if is_outage(error) or isinstance(error, nats.errors.Error):
        return problem(
            503, "The gateway cannot reach Postgres or NATS. Try again shortly, with the same Idempotency-Key."
        )
    return problem(500, "The gateway failed; its log has more.")


def _in_words(fault: Mapping[str, Any]) -> str:
    if fault["type"] != "string_pattern_mismatch":
        return str(fault["msg"]).removeprefix("Value error, ")
    return (
        "use up to 64 lower-case letters, digits, - and _" if fault["loc"][-1] == "owner" else "leave out control codes"
    )


def report_errors_as_problems(app: FastAPI) -> None:
    """What only `Exception` catches is raised again after its answer, and the server then drops the connection."""
    for kind in (Refusal, HTTPException, RequestValidationError, OSError, DBAPIError, nats.errors.Error, Exception):
        app.add_exception_handler(kind, _as_problem)


def with_size_limit_as_problem(app: ASGIApp) -> ASGIApp:
    """Starlette refuses an oversized body in plain text, from outside every handler and middleware of the app."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        replaced = False

        async def replace_refusal(message: Message) -> None:
            nonlocal replaced
            if message.get("status") == 413 and (b"content-type", MEDIA_TYPE.encode()) not in message["headers"]:
                replaced = True
                await problem(413, _TOO_LARGE)(scope, receive, send)
            elif not replaced:
                await send(message)

        await app(scope, receive, replace_refusal)

    return serve
