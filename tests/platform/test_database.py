import asyncio
import struct

import asyncpg
import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from cortex_contracts.errors import SetupError
from cortex_platform.database import is_outage, open_database
from cortex_platform.outbox import MIGRATIONS


async def test_a_server_that_is_starting_up_is_an_outage():
    async def turn_away(reader, writer):
        await reader.read(1024)
        fields = b"SFATAL\0VFATAL\0C57P03\0Mthe database system is starting up\0\0"
        writer.write(b"E" + struct.pack("!i", len(fields) + 4) + fields)
        await writer.drain()
        writer.close()

    async with await asyncio.start_server(turn_away, "127.0.0.1", 0) as server:
        url = f"postgresql://cortex@127.0.0.1:{server.sockets[0].getsockname()[1]}/cortex?sslmode=disable"
        with pytest.raises(SetupError) as failed:
            async with open_database(url, "some", [MIGRATIONS]):
                pass
    error = failed.value.__context__
    assert isinstance(error.orig.__cause__, asyncpg.CannotConnectNowError)
    assert is_outage(error)


@pytest.mark.parametrize("query", ["SELECT 1 / 0", "SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(5)"])
async def test_a_statement_that_is_refused_or_cancelled_is_no_outage(database_url, query):
    async with open_database(database_url, "some", [MIGRATIONS]) as database:
        with pytest.raises(DBAPIError) as failed:
            await database.run(text(query))
    assert not is_outage(failed.value)
