"""How the gateway answers an error that no route expects."""

import asyncio
from types import SimpleNamespace

import httpx2
from fastapi import FastAPI
from sqlalchemy.exc import OperationalError

from cortex_gateway.problems import report_errors_as_problems


def test_a_lost_database_is_answered_and_not_raised_to_the_server_which_would_drop_the_connection():
    app = FastAPI()
    app.state.runtime = SimpleNamespace(is_disk_full=lambda: False)
    report_errors_as_problems(app)

    @app.get("/")
    async def fail():
        raise OperationalError("SELECT 1", None, Exception("closed"), connection_invalidated=True)

    async def get():
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://gateway") as client:
            return await client.get("/")

    assert asyncio.run(get()).status_code == 503
