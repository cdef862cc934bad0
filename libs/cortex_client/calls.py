"""A call to the gateway as data, so that each is written once for the blocking and the asynchronous client."""

import functools
import json
import types
import uuid
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from pydantic_core import to_jsonable_python

from cortex_contracts.base import Contract

if TYPE_CHECKING:
    from cortex_client.transport import AsyncTransport, Transport

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")
Reply = TypeVar("Reply", bound=Contract)


@dataclass(frozen=True)
class Call(Generic[T]):
    """Every call is safe to repeat: it reads, changes nothing the second time, or carries an Idempotency-Key."""

    method: str
    path: str
    read: Callable[[bytes], T]
    options: Mapping[str, Any] = field(default_factory=dict)
    """For httpx2."""

    def then(self, pick: Callable[[T], U]) -> "Call[U]":
        return Call(self.method, self.path, lambda content: pick(self.read(content)), self.options)


def new_key() -> str:
    return uuid.uuid4().hex


def command(method: str, path: str, /, body: object = None, *, key: str | None = None, **query: object) -> Call[None]:
    """Query parameters that are None are left out."""
    headers = {} if key is None else {"Idempotency-Key": key}
    if body is not None and not isinstance(body, bytes):
        # Escaped to ASCII, even a broken text reaches the gateway, which says what is wrong with it.
        body, headers["Content-Type"] = json.dumps(body, default=to_jsonable_python), "application/json"
    params = {
        name: value if isinstance(value, str) else to_jsonable_python(value)
        for name, value in query.items()
        if value is not None
    }
    return Call(method, f"/v1/{path}", lambda _: None, {"content": body, "headers": headers, "params": params})


def request(
    method: str, path: str, /, reply: type[Reply], body: object = None, *, key: str | None = None, **query: object
) -> Call[Reply]:
    sent = command(method, path, body, key=key, **query)
    return Call(method, sent.path, reply.model_validate_json, sent.options)


class endpoint(Generic[P, T]):  # noqa: N801
    """Turns a method that describes a call into one that makes it: a coroutine, on the asynchronous client."""

    def __init__(self, describe: Callable[Concatenate[Any, P], Call[T]]) -> None:
        @functools.wraps(describe)
        def blocking(client: "Transport", /, *args: P.args, **kwargs: P.kwargs) -> T:
            return client.perform(describe(client, *args, **kwargs))

        @functools.wraps(describe)
        async def awaited(client: "AsyncTransport", /, *args: P.args, **kwargs: P.kwargs) -> T:
            return await client.perform(describe(client, *args, **kwargs))

        self._blocking, self._awaited = blocking, awaited

    @overload
    def __get__(self, client: "Transport", owner: type) -> Callable[P, T]: ...
    @overload
    def __get__(self, client: "AsyncTransport", owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    @overload
    def __get__(self, client: None, owner: type) -> Callable[..., Any]: ...
    def __get__(self, client: object, owner: type) -> Callable[..., Any]:
        method = self._awaited if hasattr(owner, "__aenter__") else self._blocking
        return method if client is None else types.MethodType(method, client)
