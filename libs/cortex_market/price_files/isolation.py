"""Reading a large file in a process of its own, where it holds up nobody's question and can be stopped at once.

A thread would not do: decoding, splitting and matching each keep the interpreter's lock for as long as they run.
"""

import asyncio
import datetime as dt
import os
import pickle
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from cortex_contracts.errors import Refusal
from cortex_contracts.prices import ImportOptions, SkippedRow
from cortex_market.company.filers import use_filers
from cortex_market.company.recognising import is_markup, read_saved
from cortex_market.company.replies import Reply
from cortex_market.listing import amend_listing, listing
from cortex_market.markets import configure_markets, markets
from cortex_market.price_files.offers import Offer, offers_of
from cortex_market.price_files.reader import read_price_file
from cortex_market.price_files.refusals import check_lines
from cortex_market.price_files.sheets import is_packed

SMALL_BYTES = 256 * 2**10
"""Text up to this size is read in a thread, in far less time than a process takes to start."""
MOST_LISTED = 100
Result = TypeVar("Result")


@dataclass(frozen=True)
class Contents:
    offers: list[Offer] = field(default_factory=list)
    skipped_count: int = 0
    skipped: list[SkippedRow] = field(default_factory=list)
    """The first MOST_LISTED."""
    notes: list[str] = field(default_factory=list)
    reply: Reply | None = None
    """Instead of offers, if the file is a saved reply with company data."""


async def read_aside(
    content: bytes, filename: str, options: ImportOptions, now: dt.datetime, filers: Mapping[str, int] | None = None
) -> Contents:
    """`filers` are those that this process knows besides the bundled ones."""
    if not is_small(content) and not is_packed(content) and not is_markup(content):
        check_lines(content)
    arguments = content, filename, dict(options), now
    return await run_aside(_read_with, *arguments, in_thread=is_small(content), filers=filers)


def is_small(content: bytes) -> bool:
    return len(content) <= SMALL_BYTES and not is_packed(content)


async def run_aside(
    read: Callable[..., Result], *arguments: object, in_thread: bool, filers: Mapping[str, int] | None = None
) -> Result:
    """`read` is a module's own function, which the other process finds by its name."""
    if in_thread:
        return await asyncio.to_thread(read, *arguments)
    known = {code: market.model_dump() for code, market in markets().items()}, list(listing().values()), filers or {}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"import {__name__} as program; program.main()"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    try:
        reply, _ = await process.communicate(pickle.dumps((known, read, arguments)))
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # the group includes one that unpacks a workbook
            await process.wait()
    if process.returncode:
        raise Refusal("too_large", "The reading of the file was stopped, perhaps for lack of memory. Split it.")
    result: Result
    result, refusal = await asyncio.to_thread(pickle.loads, reply)
    if refusal:
        raise Refusal(*refusal)
    return result


def _read_with(content: bytes, filename: str, options: Mapping[str, object], now: dt.datetime) -> Contents:
    return _read(content, filename, ImportOptions.model_validate(options), now)


def _read(content: bytes, filename: str, options: ImportOptions, now: dt.datetime) -> Contents:
    if not is_packed(content):
        if reply := read_saved(content, filename, options):
            return Contents(reply=reply)
        if options.only_replies:
            return Contents(notes=["It is no reply of a source that Cortex knows, and was left out."])
        check_lines(content)
    file = read_price_file(content, filename, options, now)
    return Contents(offers_of(file), len(file.skipped), file.skipped[:MOST_LISTED], file.notes)


def main() -> None:
    """The other process. It is given this one's markets, listing and filers, which decide symbols and dates."""
    os.nice(10)
    (entries, securities, filers), read, arguments = pickle.load(sys.stdin.buffer)
    configure_markets(entries)
    amend_listing(securities)
    use_filers(filers)
    try:
        reply = pickle.dumps((read(*arguments), None))
    except Refusal as refusal:
        reply = pickle.dumps((None, (refusal.code, refusal.detail)))
    sys.stdout.buffer.write(reply)
