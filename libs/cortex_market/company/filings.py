"""The SEC's `companyfacts`, sorted back into the filings that they came from, and those into statements."""

import datetime as dt
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cortex_market.company.concepts import concepts, items_in
from cortex_market.company.flows import PAYMENTS
from cortex_market.company.ledger import EPS, PER_SHARE
from cortex_market.company.periods import DAY, QUARTER_DAYS, quarters_in, year_and_part
from cortex_market.company.reports import Report

SOURCE = "SEC"
_ANNUAL = ("10-K", "10-KT", "20-F", "40-F")
_FORMS = (*_ANNUAL, "10-Q", "10-QT", "6-K", "8-K")
"""Proxy statements and prospectuses repeat figures, often rounded or as they would be after a deal."""
_COUNTS = ("cover_shares", "balance_shares", "average_shares")
_UNEQUAL_CLASSES = (1067983, 1726173)
"""Berkshire Hathaway and Biglari. A share of one class is many of the other, and a fact does not name its class."""

Days = tuple[dt.date, dt.date]


@dataclass
class _Filing:
    filed: dt.date
    form: str
    named_year: int | None
    facts: list[tuple[Days, str, str, float]] = field(default_factory=list)
    """Each with its concept and its unit."""
    currency: str = ""
    items: dict[Days, dict[str, float]] = field(default_factory=dict)
    last_day: dt.date = dt.date.min
    """Of the period that it is filed for."""
    year_end: dt.date | None = None
    """The last day of some fiscal year near it."""


def statements_in(facts: Mapping[str, Any], cik: int, symbols: Sequence[str]) -> list[Report]:
    """A statement for each period of each filing, comparatives included."""
    filings = _filings(facts)
    lags = _naming_lags(filings)
    is_canadian = any(filing.form == "40-F" for filing in filings)
    found: dict[tuple[dt.date, Days, str], tuple[int, dict[str, float]]] = {}
    closing_days: set[dt.date] = set()
    for filing in filings:
        # A foreign company's US listing is often a receipt for several shares, and no fact says for how many. In
        # dollars, its figures for one share would pass for those of one receipt.
        may_be_receipt = filing.form in ("20-F", "6-K") and not is_canadian and filing.currency == "USD"
        left_out = _COUNTS + (tuple(PER_SHARE) if may_be_receipt or cik in _UNEQUAL_CLASSES else ())
        if filing.last_day not in closing_days and (shares := _shares(filing)):
            filing.items.setdefault((filing.last_day, filing.last_day), {})["shares_outstanding"] = shares
        for days, quarter in _placed(filing, lags, closing_days):
            figures = {item: value for item, value in filing.items[days].items() if item not in left_out}
            found.setdefault((filing.filed, days, filing.currency), (quarter, {}))[1].update(figures)
    return [
        Report(symbol, "statement", *days, figures, currency, SOURCE, filed + DAY, False, *year_and_part(quarter))
        for symbol in symbols
        for (filed, days, currency), (quarter, figures) in found.items()
        if figures
    ]


def _filings(facts: Mapping[str, Any]) -> list[_Filing]:
    """Those with a statement, in the order filed."""
    by_number: dict[str, _Filing] = {}
    for concept, unit, fact in _wanted(facts):
        if (form := fact["form"].removesuffix("/A")) not in _FORMS:
            continue
        if fact["accn"] not in by_number:
            by_number[fact["accn"]] = _Filing(dt.date.fromisoformat(fact["filed"]), form, fact.get("fy"))
        filing = by_number[fact["accn"]]
        days = dt.date.fromisoformat(fact.get("start", fact["end"])), dt.date.fromisoformat(fact["end"])
        if not math.isfinite(fact["val"]):
            raise ValueError(f"{concept} is no number")
        if days[1] <= filing.filed:
            filing.facts.append((days, concept, unit.removesuffix("/shares"), float(fact["val"])))
    filings = []
    year_end = None
    for _, filing in sorted(by_number.items(), key=lambda each: (each[1].filed, each[0])):
        _find_items(filing)
        if spans := [days for days, items in filing.items.items() if quarters_in(*days) and items]:
            filing.last_day = max(last for _, last in spans)
            filing.year_end = year_end = _year_end(filing, spans, year_end)
            filings.append(filing)
    return filings


def _wanted(facts: Mapping[str, Any]) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    for taxonomy in ("dei", "us-gaap", "ifrs-full"):
        for concept in sorted(concepts() & facts.get(taxonomy, {}).keys()):
            for unit, each in facts[taxonomy][concept]["units"].items():
                yield from ((concept, unit, fact) for fact in each)


def _find_items(filing: _Filing) -> None:
    # A translation into dollars covers only the latest year, so the company's own currency has the most facts.
    units = Counter(unit for _, _, unit, _ in filing.facts if len(unit) == 3 and unit.isupper())
    filing.currency = max(units, key=lambda unit: (units[unit], unit != "USD"), default="")
    by_days: dict[Days, dict[str, float]] = defaultdict(dict)
    for days, concept, unit, value in filing.facts:
        if filing.currency and unit in (filing.currency, "shares"):
            by_days[days][concept] = value
    used = {concept for each in by_days.values() for concept in each}
    for days, each in by_days.items():
        items = filing.items[days] = items_in(each, used)
        # Some filers tag a payment with the minus sign that it has on the page.
        items |= {item: abs(items[item]) for item in PAYMENTS if item in items}
        for item in EPS:
            if items.get(item, 0) * items.get("net_income", 0) < 0:
                del items[item]  # Most often it is tagged with the wrong sign.
        if "diluted_shares" in items and not _fits_the_eps(items):
            del items["diluted_shares"]


def _fits_the_eps(items: Mapping[str, float]) -> bool:
    """An average number of shares that does not is of one class only, or is in thousands."""
    if not items.get("net_income") or not items.get("eps"):
        return False
    return 0.5 < items["diluted_shares"] * items["eps"] / items["net_income"] < 2


def _year_end(filing: _Filing, spans: Sequence[Days], before: dt.date | None) -> dt.date | None:
    own = {quarters_in(first, last): first for first, last in spans if last == filing.last_day}
    if filing.form in _ANNUAL:
        return filing.last_day
    if filing.form == "10-Q" and (start := own.get(3) or own.get(2) or own.get(1)):
        return start - DAY  # Its cash flow always runs from the start of the year.
    return before


def _naming_lags(filings: Sequence[_Filing]) -> dict[int, int]:
    """By the month in which the year ends: 1 if the company names a year for the one in which it began, else 0.

    `fy` is the filing's year, and is wrong in many, so the filings vote.
    """
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    for filing in filings:
        if filing.named_year and filing.year_end and (quarter := _quarter(filing.last_day, filing.year_end)):
            votes[_closing_month(filing.year_end).month][year_and_part(quarter)[0] - filing.named_year] += 1
    return {month: int(lags[1] > lags[0]) for month, lags in votes.items()}


def _closing_month(year_end: dt.date) -> dt.date:
    """A year of 52 weeks may end a few days into the next month."""
    return (year_end - 10 * DAY).replace(day=1)


def _quarter(day: dt.date, year_end: dt.date) -> int | None:
    """The quarter that ends on the day, if years are named for the one in which they end."""
    quarters = (day - year_end).days / QUARTER_DAYS
    return 4 * _closing_month(year_end).year + 4 + round(quarters) if abs(quarters - round(quarters)) < 0.3 else None


def _placed(filing: _Filing, lags: Mapping[int, int], closing_days: set[dt.date]) -> Iterator[tuple[Days, int]]:
    """Its quarters, years to date and their balances, each with its last quarter. Adds to `closing_days`.

    That leaves out the twelve months that some give in a 10-Q, and balances on the day of a deal or of a new rule.
    """
    if filing.year_end is None:
        return
    lag = 4 * lags.get(_closing_month(filing.year_end).month, 0)
    for first, last in sorted(filing.items):
        if filing.form in _ANNUAL and quarters_in(first, last) in (2, 3):
            continue  # An annual report has no year to date: this is a quarter with the wrong first day.
        if (quarter := _quarter(last, filing.year_end)) and quarters_in(first, last) in (1, year_and_part(quarter)[1]):
            closing_days.update((first - DAY, last))
            yield (first, last), quarter - lag
    for first, last in sorted(filing.items):
        if first == last and last in closing_days and (quarter := _quarter(last, filing.year_end)):
            yield (first, last), quarter - lag


def _shares(filing: _Filing) -> float | None:
    """The cover page's count, else the balance sheet's, else the period's average: the first that fits the EPS.

    One that does not fit is of one class only, or is in thousands.
    """
    own = [filing.items[days] for days in sorted(filing.items, reverse=True) if days[1] == filing.last_day]
    later = [filing.items[days] for days in sorted(filing.items, reverse=True) if days[1] >= filing.last_day]
    counts = [each[name] for name in _COUNTS for each in later if each.get(name, 0) > 0]
    implied = [
        each["net_income"] / each["eps"] for each in own if "net_income" in each and abs(each.get("eps", 0)) >= 0.05
    ]
    averages = [each["average_shares"] for each in own if "average_shares" in each]
    if not (yardsticks := averages[:1] + implied[:1]):
        return counts[0] if counts else None
    if implied and averages and not 0.01 < abs(averages[0] / (implied[0] or 1)) < 100:
        yardsticks = implied[:1]
    return next((count for count in counts if 0.8 * yardsticks[0] <= count <= 20 * yardsticks[0]), None)
