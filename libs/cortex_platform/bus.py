"""A service's connection to NATS: publishing events, asking queries, reporting progress and passing files."""

import asyncio
import io
import logging
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, cast

import nats.errors
from faststream.nats import NatsBroker
from nats.aio.msg import Msg
from nats.js.errors import ObjectNotFoundError, ServiceUnavailableError
from opentelemetry.trace import Tracer

from cortex_contracts.errors import Refusal, RefusalCode, SetupError
from cortex_contracts.events import PROGRESS_SUBJECT, Event, Progress
from cortex_contracts.queries import Query, Reply
from cortex_platform.long_texts import on_service_loop
from cortex_platform.shredding import shred_upload
from cortex_platform.streams import EVENT_STREAM, PROGRESS_STREAM, upload_bucket
from cortex_platform.telemetry import EVENTS_PUBLISHED, in_current_trace, trace_context

log = logging.getLogger("cortex.bus")

REFUSAL_HEADER = "Cortex-Refusal"
MOST_EVENT_BYTES = 1_000_000
"""NATS carries 1 MiB, headers included."""
DRAIN_SECONDS = 30
"""How long a stopping service waits for work in flight."""


@dataclass(frozen=True)
class Envelope:
    """An event as it is stored and sent."""

    event_id: str
    subject: str
    body: bytes

    @classmethod
    def around(cls, event: Event) -> "Envelope":
        """Refuses an event that could never be sent, before it is stored to block an outbox."""
        body = in_current_trace(event).model_dump_json().encode()
        if len(body) > MOST_EVENT_BYTES:
            raise Refusal("too_large", f"The event {event.subject} is too large to send. Ask for less at a time.")
        return cls(event.event_id, event.subject, body)


class Bus:
    def __init__(self, service: str, broker: NatsBroker, tracer: Tracer) -> None:
        self.service = service
        self.broker = broker
        self.tracer = tracer
        self.connection = broker.connection
        self.jetstream = self.connection.jetstream()

    async def publish(self, envelope: Envelope) -> None:
        """Return once JetStream has stored the event, or has recognised it as a repeat."""
        if not self.connection.is_connected:
            raise nats.errors.ConnectionReconnectingError
        headers = {"Nats-Msg-Id": envelope.event_id, "content-type": "application/json"}
        await self.broker.publish(envelope.body, envelope.subject, headers, stream=EVENT_STREAM, timeout=5)
        EVENTS_PUBLISHED.labels(self.service, envelope.subject).inc()

    async def touch_stream(self) -> None:
        """Raises unless JetStream answers, which a live connection does not prove."""
        if not self.connection.is_connected:
            raise nats.errors.ConnectionReconnectingError
        await self.jetstream.stream_info(EVENT_STREAM)

    async def ask(self, query: Query[Reply], /) -> Reply:
        try:
            body, headers = query.model_dump_json().encode(), trace_context() or None
            reply = await on_service_loop(self.connection.request(query.subject, body, query.timeout, headers=headers))
        except nats.errors.Error as error:
            raise Refusal(
                "unavailable",
                f"The {query.served_by} service does not answer. Start it with `cortex run {query.served_by}`, "
                "or read its log.",
            ) from error
        return cast(Reply, query.reply.model_validate_json(_unless_refused(reply)))

    async def replay(self, durable: str, body: bytes) -> None:
        """Have one consumer handle an event now."""
        try:
            reply = await self.connection.request(replay_subject(durable), body, timeout=120)
        except nats.errors.Error as error:
            raise Refusal("unavailable", f"The consumer {durable} does not answer. Start its service.") from error
        _unless_refused(reply)

    async def report(self, progress: Progress) -> None:
        """Sent without waiting for an acknowledgement: progress may be lost, and must not slow the answer."""
        with suppress(nats.errors.Error):
            subject = PROGRESS_SUBJECT.format(request_id=progress.request_id)
            await self.connection.publish(subject, progress.model_dump_json().encode())

    @asynccontextmanager
    async def progress_of(self, request_id: str, into: "asyncio.Queue[Any]") -> AsyncIterator[None]:
        """Put a request's past and future progress into a queue for the length of the block."""

        async def receive(message: Any) -> None:
            into.put_nowait(Progress.model_validate_json(message.data))

        subject = PROGRESS_SUBJECT.format(request_id=request_id)
        subscription = None
        with suppress(nats.errors.Error):
            subscription = await self.jetstream.subscribe(
                subject, cb=receive, stream=PROGRESS_STREAM, ordered_consumer=True
            )
        try:
            yield
        finally:
            if subscription is not None:
                with suppress(nats.errors.Error):
                    await subscription.unsubscribe()

    @asynccontextmanager
    async def uploaded(self, content: bytes, *, is_private: bool = False) -> AsyncIterator[str]:
        """Hold a file in the object store for the length of the block, and give its name there.

        A private one is then overwritten.
        """
        bucket, name = await upload_bucket(self.jetstream), uuid.uuid4().hex
        upload = await bucket.put(name, content)
        try:
            yield name
        finally:
            with suppress(nats.errors.Error):
                if is_private:
                    await shred_upload(self.jetstream, upload)
                await bucket.delete(name)

    async def download(self, name: str) -> bytes:
        bucket = await upload_bucket(self.jetstream)
        content = io.BytesIO()
        await bucket.get(name, writeinto=content)  # left to itself, it copies all that it has for each chunk
        return content.getvalue()

    async def is_uploaded(self, name: str) -> bool:
        """False once the block that held the file has ended."""
        bucket = await upload_bucket(self.jetstream)
        try:
            await bucket.get_info(name)
        except ObjectNotFoundError:
            return False
        return True

    async def is_ready(self, service: str) -> bool:
        try:
            reply = await self.connection.request(ping_subject(service), timeout=2)
        except nats.errors.Error:
            return False
        return not reply.data


def _unless_refused(reply: Msg) -> bytes:
    if code := (reply.headers or {}).get(REFUSAL_HEADER):
        raise Refusal(cast(RefusalCode, code), reply.data.decode())
    return reply.data


def replay_subject(durable: str) -> str:
    return f"replay.{durable}"


def inbox_of(service: str) -> str:
    """Where its replies and its events arrive. Its own prefix lets NATS keep other services from listening in."""
    return f"_INBOX.{service}"


def ping_subject(service: str) -> str:
    return f"ping.{service}"


@asynccontextmanager
async def open_bus(url: str, service: str, tracer: Tracer, reconnected: asyncio.Event) -> AsyncIterator[Bus]:
    """Once connected, reconnect for ever. A first connection that fails is the operator's to fix."""
    first_failure: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    async def on_error(error: Exception) -> None:
        if first_failure.done():
            log.warning("NATS: %r", error)
        else:
            first_failure.set_result(error)

    async def on_reconnect() -> None:
        reconnected.set()

    broker = NatsBroker(
        url.split(","),
        name=f"cortex-{service}",
        inbox_prefix=inbox_of(service),
        max_reconnect_attempts=-1,
        reconnect_time_wait=1,
        graceful_timeout=DRAIN_SECONDS,
        error_cb=on_error,
        reconnected_cb=on_reconnect,
        logger=None,
        apply_types=False,
    )
    connecting = asyncio.ensure_future(broker.connect())
    await asyncio.wait([connecting, first_failure], return_when=asyncio.FIRST_COMPLETED)
    await asyncio.wait([connecting], timeout=3)  # time for another server of the list, or for one still starting
    if not connecting.done() or connecting.exception():
        cause = connecting.exception() if connecting.done() else first_failure.result()
        connecting.cancel()
        raise SetupError(
            f"Cannot reach NATS ({str(cause) or 'no reply'}). Check CORTEX_NATS_URL, and that the server is running."
        )
    first_failure.cancel()

    bus = Bus(service, broker, tracer)
    try:
        try:
            await bus.jetstream.account_info()
        except ServiceUnavailableError as error:
            raise SetupError("The server at CORTEX_NATS_URL has no JetStream. Start nats-server with -js.") from error
        yield bus
    finally:
        try:
            await broker.stop()
        except nats.errors.Error:  # a connection cannot be drained while the server is away
            with suppress(nats.errors.Error, OSError, RuntimeError):
                await bus.connection.close()
