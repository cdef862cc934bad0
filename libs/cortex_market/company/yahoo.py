"""Yahoo's calendar of a company: its coming results, ex-date and day of payment."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from cortex_contracts.errors import Refusal
from cortex_market.company.layouts import expecting
from cortex_market.company.periods import DAY
from cortex_market.company.reports import Kind, Report, as_figure
from cortex_market.markets import market_of

SOURCE = "Yahoo Finance"


def read_calendar(reply: Mapping[str, Any], symbol: str, seen_on: dt.date | None) -> list[Report]:
    """Of `quoteSummary` with the module `calendarEvents`. Without `seen_on`, the day known is an estimate."""
    if (market := market_of(symbol)) is None:
        raise Refusal("invalid", f"{symbol} is in no known market, so its calendar has no time zone.")
    with expecting("Yahoo's calendar"):
        if error := reply["quoteSummary"].get("error"):
            if error["code"] == "Not Found":  # Funds have no calendar.
                return []
            raise Refusal("invalid", f"Yahoo refused the request: {str(error['description'])[:200]}")
        events = reply["quoteSummary"]["result"][0]["calendarEvents"]
        earnings = events.get("earnings", {})
        # Results have a time of day. A dividend's days are written as midnight in UTC.
        results = _days(earnings.get("earningsDate"), market.timezone)
        calls = _days(earnings.get("earningsCallDate"), market.timezone)
        ex_dates, paid = _days(events.get("exDividendDate"), dt.UTC), _days(events.get("dividendDate"), dt.UTC)
        is_estimated = len(set(results)) > 1 or earnings.get("isEarningsDateEstimate") is not False

    def report(kind: Kind, day: dt.date, figures: dict[str, float], latest: dt.date) -> Report:
        return Report(symbol, kind, day, day, figures, market.currency, SOURCE, seen_on or latest, seen_on is None)

    reports = []
    if results:
        day = min(results)
        # A saved reply has no date. It is taken to be from after all else that it tells of before the results.
        latest = max((each + DAY for each in (*calls, *ex_dates, *paid) if each < day), default=day)
        figures = {"next_earnings": as_figure(day), "earnings_is_estimated": float(is_estimated)}
        reports.append(report("earnings_date", day, figures, latest))
    reports += [report("ex_date", day, {"next_ex_date": as_figure(day)}, day) for day in ex_dates]
    for day in paid:
        # Yahoo can have the next ex-date beside the last payment.
        ex_date = max((each for each in ex_dates if each <= day), default=None)
        figures = {"next_payment": as_figure(day)} | ({"payment_ex_date": as_figure(ex_date)} if ex_date else {})
        reports.append(report("payment_date", day, figures, ex_date or day))
    # Until the next is announced, Yahoo goes on showing the last.
    return [each for each in reports if each.known_on <= each.last_day]


def _days(written: Any, zone: dt.tzinfo) -> list[dt.date]:
    """Of one time or several. Each is in seconds, and is wrapped as `{raw, fmt}` unless `formatted=false` was sent."""
    times = written if isinstance(written, list) else [written]
    return [
        dt.datetime.fromtimestamp(each["raw"] if isinstance(each, dict) else each, zone).date()
        for each in times
        if each
    ]
