"""Deleting events so that their words leave JetStream's files.

An event that JetStream expires or purges stays in its file, out of every reach, until the file's last event has gone.
One that is deleted by its number is overwritten. So the stream has no age limit, and every event is deleted here.
"""

import datetime as dt
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from nats.js import JetStreamContext
from nats.js.api import ConsumerInfo, ObjectInfo, RawStreamMsg
from nats.js.errors import APIError, NotFoundError
from nats.js.object_store import OBJ_CHUNKS_PRE_TEMPLATE, OBJ_STREAM_TEMPLATE

from cortex_platform.streams import EVENT_RETENTION, EVENT_STREAM, MARKER_SUBJECT, durable_name


@dataclass(frozen=True)
class Consumers:
    """How far the services have come. An operator's own consumers are not waited for."""

    _found: list[ConsumerInfo]

    @classmethod
    async def of(cls, jetstream: JetStreamContext) -> "Consumers":
        return cls(await jetstream.consumers_info(EVENT_STREAM))

    def have_finished(self, event: RawStreamMsg) -> bool:
        ending = durable_name("", event.subject or "")
        return all(_finished_up_to(each) >= (event.seq or 0) for each in self._found if each.name.endswith(ending))


def _finished_up_to(consumer: ConsumerInfo) -> int:
    position = consumer.ack_floor if consumer.num_ack_pending else consumer.delivered
    return position.stream_seq if position else 0


async def stored(
    jetstream: JetStreamContext, subject: str = ">", stream: str = EVENT_STREAM
) -> AsyncIterator[RawStreamMsg]:
    """The events that are in the stream now, oldest first."""
    state = (await jetstream.stream_info(stream)).state
    position = max(state.first_seq, 1)
    while position <= state.last_seq:
        try:
            event = await jetstream.get_msg(stream, position, subject, next=True)
        except NotFoundError:
            return
        yield event
        position = (event.seq or position) + 1


async def shred(jetstream: JetStreamContext, event: RawStreamMsg) -> None:
    # NATS 2.9 counts from its last whole message after a crash, so it would give an overwritten one's number out again.
    if event.seq == (await jetstream.stream_info(EVENT_STREAM)).state.last_seq:
        if event.subject == MARKER_SUBJECT:
            return
        await jetstream.publish(MARKER_SUBJECT)
    try:
        await jetstream.delete_msg(EVENT_STREAM, event.seq or 0)
    except APIError:
        with suppress(NotFoundError):  # another gateway was quicker
            await jetstream.get_msg(EVENT_STREAM, event.seq)
            raise


async def shred_upload(jetstream: JetStreamContext, upload: ObjectInfo) -> None:
    """Deleting an object only purges its chunks."""
    stream = OBJ_STREAM_TEMPLATE.format(bucket=upload.bucket)
    async for chunk in stored(jetstream, OBJ_CHUNKS_PRE_TEMPLATE.format(bucket=upload.bucket, obj=upload.nuid), stream):
        await jetstream.delete_msg(stream, chunk.seq or 0)


async def shred_expired(jetstream: JetStreamContext, now: dt.datetime | None = None) -> None:
    oldest_kept = (now or dt.datetime.now(dt.UTC)) - EVENT_RETENTION
    async for event in stored(jetstream):
        if event.time and event.time >= oldest_kept:
            return
        await shred(jetstream, event)
