"""The SEC's replies: a company's facts, its list of filings, and the list of tickers."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cortex_contracts.errors import Refusal
from cortex_market.company.filers import common_shares, symbols_of
from cortex_market.company.filings import SOURCE, statements_in
from cortex_market.company.layouts import expecting
from cortex_market.company.periods import DAY
from cortex_market.company.reports import Report, as_figure

_RESULTS_ITEM = "2.02"
_YEAR = 364 * DAY  # Companies keep to a day of the week.


def read_facts(reply: Mapping[str, Any]) -> list[Report]:
    """The statements of `companyfacts`, for each class of the company's common shares."""
    with expecting("The SEC's company facts"):
        cik = int(reply["cik"])
        return statements_in(reply["facts"], cik, _symbols(cik))


def read_submissions(reply: Mapping[str, Any]) -> list[Report]:
    """The days on which the company gave its results, and after each an estimate of the next."""
    with expecting("The SEC's list of filings"):
        symbols = _symbols(int(reply["cik"]))
        recent = reply["filings"]["recent"]
        results, statements = set(), set()
        for form, items, filed, about in zip(
            *(recent[name] for name in ("form", "items", "filingDate", "reportDate")), strict=True
        ):
            days = dt.date.fromisoformat(filed), dt.date.fromisoformat(about or filed)
            if form == "8-K" and _RESULTS_ITEM in items.split(","):
                results.add(days)
            elif form in ("10-Q", "10-K"):
                statements.add(days)
    return [
        Report(
            symbol,
            "earnings_date",
            day,
            day,
            {"next_earnings": as_figure(day), "earnings_is_estimated": float(is_estimated)},
            "USD",
            SOURCE,
            known_on,
        )
        for symbol in symbols
        for day, known_on, is_estimated in _earnings_days(sorted(results), sorted(statements))
    ]


def read_tickers(reply: Mapping[str, Any]) -> dict[str, int]:
    """The common shares in `company_tickers.json` or `company_tickers_exchange.json`."""
    with expecting("The SEC's list of tickers"):
        if "fields" in reply:
            rows = [dict(zip(reply["fields"], row, strict=True)) for row in reply["data"]]
            return common_shares((row["ticker"], int(row["cik"])) for row in rows)
        return common_shares((row["ticker"], int(row["cik_str"])) for row in reply.values())


def _symbols(cik: int) -> tuple[str, ...]:
    if symbols := symbols_of(cik):
        return symbols
    raise Refusal(
        "invalid",
        f"No listed share is known for the SEC's company number {cik}. Import the SEC's company_tickers.json first.",
    )


def _earnings_days(
    results: Sequence[tuple[dt.date, dt.date]], statements: Sequence[tuple[dt.date, dt.date]]
) -> Iterator[tuple[dt.date, dt.date, bool]]:
    """Each with the day known and whether it is an estimate. Both arguments are days filed, with the day told of."""
    past: list[dt.date] = []
    for filed, day in results:
        # Warnings and delivery counts come under the same item, in the days after a quarter ends.
        last_closed = max((closed for when, closed in statements if when < filed), default=dt.date.min)
        if 91 <= (day - last_closed).days <= 97:
            continue
        yield day, filed, False
        # Of two in one quarter, the later gave the results.
        past = [*(each for each in past if (day - each).days > 45), day]
        coming = next((each + _YEAR for each in past if (each + _YEAR - day).days > 14), day)
        if 45 < (coming - day).days < 135:
            yield coming, filed + DAY, True
