"""A service's own Postgres schema, and its migrations."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from pydantic_core import from_json
from sqlalchemy import Connection, CursorResult, Executable, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from cortex_contracts.errors import SetupError
from cortex_platform.long_texts import on_service_loop

Rows = CursorResult[*tuple[Any, ...]]
POOL_SIZE = 8
DISK_FULL = "53100"
_UNREACHABLE = (OSError, PoolTimeout, asyncpg.OperatorInterventionError, asyncpg.InsufficientResourcesError)


class Database:
    """Unqualified table names resolve in one schema only, so a service cannot stray into another's tables."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._autocommit = engine
        self._transactional = engine.execution_options(isolation_level="READ COMMITTED")

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._transactional.begin()

    def without_transaction(self) -> AsyncConnection:
        """Each statement commits by itself, which saves the round trips of BEGIN and COMMIT."""
        return self._autocommit.connect()

    async def run(self, statement: Executable, /, **parameters: Any) -> Rows:
        return await on_service_loop(self._run(statement, parameters))

    async def _run(self, statement: Executable, parameters: dict[str, Any]) -> Rows:
        async with self.without_transaction() as connection:
            return await connection.execute(statement, parameters)


def is_outage(error: BaseException) -> bool:
    """Whether the database was out of reach or of space, as opposed to refusing what it was asked."""
    is_cut_off = isinstance(error, DBAPIError) and error.connection_invalidated
    # SQLAlchemy wraps the driver's error twice, also when a server that is starting or stopping turns it away.
    of_driver = error.orig.__cause__ if isinstance(error, DBAPIError) and error.orig else error
    is_unreachable = isinstance(of_driver, _UNREACHABLE) and not isinstance(of_driver, asyncpg.QueryCanceledError)
    return is_cut_off or is_unreachable or is_out_of_space(error)


def is_out_of_space(error: BaseException) -> bool:
    return getattr(getattr(error, "orig", error), "sqlstate", None) == DISK_FULL


@asynccontextmanager
async def open_database(url: str, schema: str, migrations: Sequence[Path]) -> AsyncIterator[Database]:
    """Connect, and bring the schema up to date."""
    dsn = url.replace("postgresql+asyncpg://", "postgresql://", 1)
    # Postgres takes longer to compile a statement over a whole market than to run it.
    session = {"search_path": schema, "application_name": f"cortex {schema}", "jit": "off"}
    engine = create_async_engine(
        "postgresql+asyncpg://",
        # asyncpg reads the address itself, so libpq's options (sslmode, host=/socket) mean what they usually do.
        async_creator=lambda: asyncpg.connect(dsn, timeout=10, server_settings=session),
        pool_size=POOL_SIZE,
        max_overflow=0,
        hide_parameters=True,
        isolation_level="AUTOCOMMIT",
        skip_autocommit_rollback=True,
        json_deserializer=from_json,
    )
    database = Database(engine)
    try:
        try:
            async with database.transaction() as connection:
                await connection.run_sync(_migrate, schema, migrations)
        except (OSError, ValueError, DBAPIError, asyncpg.PostgresError) as error:
            cause = str(getattr(error, "orig", error)) or "no reply"
            raise SetupError(
                f"Cannot use Postgres ({cause}). Check CORTEX_DATABASE_URL, and that the server is running."
            ) from error
        yield database
    finally:
        await engine.dispose()


def _migrate(connection: Connection, schema: str, folders: Sequence[Path]) -> None:
    """Each folder is an Alembic branch: a library brings its own tables into the schema of the service using it."""
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory
    from alembic.util import CommandError

    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext(:schema))"), {"schema": schema})
    if connection.scalar(text("SELECT to_regnamespace(:schema)"), {"schema": schema}) is None:
        connection.execute(text(f'CREATE SCHEMA "{schema}"'))

    scripts = ScriptDirectory(folders[0], version_locations=list(folders))
    context = MigrationContext.configure(
        connection,
        opts={"fn": lambda heads, _: scripts._upgrade_revs("heads", heads), "version_table_schema": schema},
    )
    # `alembic.op` is a process-wide proxy, which is safe as long as a process migrates one schema at a time.
    try:
        with Operations.context(context):
            context.run_migrations()
    except CommandError as error:
        raise SetupError(f"The schema {schema} was written by a newer Cortex ({error}). Upgrade Cortex.") from error
