"""Postgres's binary COPY format, to and from arrays, with no Python object for any row."""

import datetime as dt
from collections.abc import AsyncIterable, AsyncIterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy.ext.asyncio import AsyncConnection

HEADER, TRAILER = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"
DAY_ZERO = dt.date(2000, 1, 1).toordinal()
"""A date travels as an int4 of days since this."""
BOOLEAN, INT2, INT4, INT8, FLOAT8 = "u1", ">i2", ">i4", ">i8", ">f8"
Block = tuple[str, NDArray[Any]]
"""Neighbouring columns of one type, one row of the array for each. NaN is NULL."""


def _layout(*groups: tuple[str, int]) -> np.dtype[np.void]:
    cells = [(str(n), [("size", INT4), ("value", kind)], (columns,)) for n, (kind, columns) in enumerate(groups)]
    return np.dtype([("columns", INT2), *cells])


def encode(*blocks: Block) -> bytes:
    """Rows with a NULL come first, being the only ones that are not of full width."""
    rows = np.empty(blocks[0][1].shape[1], _layout(*((kind, len(values)) for kind, values in blocks)))
    rows["columns"] = sum(len(values) for _, values in blocks)
    nulls = [np.isnan(values) for _, values in blocks]
    with np.errstate(invalid="ignore"):
        for number, (kind, values) in enumerate(blocks):
            rows[str(number)]["size"], rows[str(number)]["value"] = np.dtype(kind).itemsize, values.T
    is_short = np.logical_or.reduce([null.any(axis=0) for null in nulls])
    if not is_short.any():
        return rows.tobytes()
    as_bytes = rows.view(np.uint8).reshape(len(rows), -1)
    short = as_bytes[is_short]
    kept = np.ones_like(short)
    for number, null in enumerate(nulls):
        short.view(rows.dtype)[:, 0][str(number)]["size"][null.T[is_short]] = -1
        kept.view(rows.dtype)[:, 0][str(number)]["value"][null.T[is_short]] = 0
    return b"".join((short[kept.view(bool)].data, as_bytes[~is_short].ravel().data))


async def _driver(connection: AsyncConnection) -> Any:
    return (await connection.get_raw_connection()).driver_connection


async def copy_in(connection: AsyncConnection, table: str, columns: Sequence[str], rows: AsyncIterable[bytes]) -> None:
    """Within the connection's transaction, which an earlier statement must have begun."""

    async def framed() -> AsyncIterator[bytes]:
        yield HEADER
        async for part in rows:
            yield part
        yield TRAILER

    await (await _driver(connection)).copy_to_table(table, source=framed(), columns=columns, format="binary")


async def copy_out(
    connection: AsyncConnection, query: str, arguments: Sequence[Any], *groups: tuple[str, int]
) -> list[NDArray[Any]]:
    """An array like a Block's for each group of columns. The query must give no NULL."""
    content = bytearray()

    async def keep(part: bytes) -> None:
        content.extend(part)

    await (await _driver(connection)).copy_from_query(query, *arguments, output=keep, format="binary")
    rows = np.frombuffer(memoryview(content)[len(HEADER) : -len(TRAILER)], _layout(*groups))
    return [
        rows[str(n)]["value"].T.astype(np.dtype(kind).newbyteorder("="), order="C")
        for n, (kind, _) in enumerate(groups)
    ]


async def copy_csv(connection: AsyncConnection, query: str, *arguments: Any) -> bytes:
    """For rows that hold texts or NULLs, and so have no one width."""
    parts: list[bytes] = []

    async def keep(part: bytes) -> None:
        parts.append(bytes(part))

    await (await _driver(connection)).copy_from_query(query, *arguments, output=keep, format="csv")
    return b"".join(parts)
