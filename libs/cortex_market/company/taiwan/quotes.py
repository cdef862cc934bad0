"""The latest quotes from TWSE's market information system, which serves both boards."""

import datetime as dt
import json
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from cortex_contracts.errors import Refusal
from cortex_market.listing import kind_of_code, to_symbol

TAIPEI = ZoneInfo("Asia/Taipei")


@dataclass(frozen=True)
class LiveQuote:
    symbol: str
    last: float | None
    """None before the day's first trade, and at times between trades."""
    previous_close: float | None
    time: dt.datetime


def read_quotes(content: bytes) -> list[LiveQuote]:
    """A code that the exchange does not know comes back as an entry without one, and is left out."""
    try:
        reply = json.loads(content)
        if reply["rtcode"] != "0000":
            raise Refusal("invalid", f"TWSE gave no quotes, and answered {str(reply.get('rtmessage'))[:100]!r}.")
        return [_quote(entry) for entry in reply["msgArray"] if kind_of_code(entry["c"])]
    except (ValueError, KeyError, TypeError) as fault:
        raise Refusal("invalid", "TWSE's quotes are damaged, blocked or of an unknown layout.") from fault


def _quote(entry: dict[str, Any]) -> LiveQuote:
    written = entry["c"] + (".TWO" if entry["ex"] == "otc" else ".TW")
    # `t` is the time of the last trade. `tlong` moves on to 14:30 with the after-hours session, whose price is not `z`.
    time = dt.datetime.strptime(f"{entry['d']} {entry['t']}", "%Y%m%d %H:%M:%S").replace(tzinfo=TAIPEI)
    return LiveQuote(to_symbol(written) or written, _price(entry["z"]), _price(entry["y"]), time)


def _price(written: str) -> float | None:
    return None if written in ("-", "") else float(written) or None
