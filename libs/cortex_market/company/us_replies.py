"""Recognising a reply of the SEC or Yahoo by its content."""

import datetime as dt
import json
import re
from typing import Any

from cortex_contracts.errors import Refusal
from cortex_market.company import sec, yahoo
from cortex_market.company.layouts import expecting
from cortex_market.company.replies import Reply

_REFUSED = {
    rb"<Error><Code>NoSuchKey</Code>": "This is the SEC's page for a company number that it has no such file for.",
    rb"(?s)<title>\s*SEC\.gov.{0,20}(Request Rate Threshold|Your Request Originates)": (
        "This is the SEC's block page. It wants a contact address, and at most ten requests a second."
    ),
    rb'\A\s*\{\s*"taxonomy"\s*:.{0,300}"ccp"': (
        "This is one of the SEC's frames, which do not say when a figure was filed. Use a company's companyfacts."
    ),
    rb'\A\s*\{\s*"chart"\s*:': (
        "This is a chart of Yahoo's. Its dividends are divided by later splits that it need not list, so what was paid "
        "cannot be told. Import a price history that has dividends and splits."
    ),
}
_JSON = re.compile(rb'\s*\{\s*"(cik|entityName|quoteSummary|fields"\s*:\s*\[\s*"cik|0"\s*:\s*\{\s*"cik_str)"')
_HEAD = 4096


def read_reply(content: bytes, symbol: str | None, seen_on: dt.date | None) -> Reply | None:
    """None for what is not theirs. Only Yahoo's calendar needs `symbol`, since it names no company."""
    head = content[:_HEAD].removeprefix(b"\xef\xbb\xbf")
    for sign, cause in _REFUSED.items():
        if re.search(sign, head, re.DOTALL):
            raise Refusal("invalid", cause)
    if not _JSON.match(head):
        return None
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Refusal(
            "invalid", "This reply of the SEC or Yahoo is cut short or damaged: it is not whole JSON."
        ) from error
    if "quoteSummary" in reply:
        return _summary(reply, symbol, seen_on)
    if "filings" in reply:
        return Reply(f"the SEC's list of filings of {reply.get('name')}", sec.read_submissions(reply))
    if "cik" in reply:
        return Reply(f"the SEC's statements of {reply.get('entityName')}", sec.read_facts(reply))
    return Reply("the SEC's list of tickers", filers=sec.read_tickers(reply))


def _summary(reply: dict[str, Any], symbol: str | None, seen_on: dt.date | None) -> Reply:
    with expecting("Yahoo's summary"):
        modules = [name for result in reply["quoteSummary"]["result"] or () for name in result]
    if modules and "calendarEvents" not in modules:
        raise Refusal(
            "invalid",
            f"Yahoo's {', '.join(modules)[:100]} does not say when its figures became known. Only calendarEvents is "
            "read: the rest is worked out from the SEC's companyfacts and from prices.",
        )
    if symbol is None:
        raise Refusal("invalid", "Yahoo's calendar does not name its company. Give the symbol.")
    return Reply(f"Yahoo's calendar of {symbol}", yahoo.read_calendar(reply, symbol, seen_on))
