"""One stock's cash dividends: each counted once and as it was paid, and what they came to on any day."""

import datetime as dt
import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from cortex_market.adjusting import VISIBLE
from cortex_market.company.splits import SAME_ACTION, TRUST, Recorded, Split, ratio_between, splits_of

Span = tuple[dt.date, dt.date]
"""Both days included."""
DAY, YEAR = dt.timedelta(days=1), dt.timedelta(days=365)
LEAST_DRIFT, MOST_LATE, MOST_EARLY = 7 * DAY, 30 * DAY, 60 * DAY
"""How far from its anniversary a payout may come and still be the same one of the next year."""
LONGEST_PAUSE = YEAR + MOST_EARLY
OFFICIAL = ("report", "exchange")


class Payout(NamedTuple):
    ex_date: dt.date
    cash: float
    """For a share of the day before."""
    source: str


class Fill(NamedTuple):
    """How the gap of one ex-date went, as far as the bars tell."""

    ex_date: dt.date
    filled_on: dt.date | None
    sessions: int
    """Up to that day. The ex-date is the first."""
    known_through: dt.date


class Step(NamedTuple):
    """What holds from this day until the next step."""

    day: dt.date
    dividends: float | None
    dividend_years: int | None
    fill_days: int | None
    is_unfilled: int | None


@dataclass(frozen=True)
class Paid:
    payouts: list[Payout]
    """Oldest first."""
    splits: list[Split]
    """With any that only the payouts show."""
    unsure: list[Span]
    """The days on which it is not known whether such a split has come yet."""

    def on_basis_of(self, payout: Payout, day: dt.date) -> float:
        return payout.cash / ratio_between(self.splits, payout.ex_date - DAY, day)


def paid_of(actions: Sequence[Recorded], first_bar: dt.date | None) -> Paid:
    """An exchange gives cash as it was paid. Yahoo and adjusted files have divided it by later splits."""
    splits, told = splits_of(actions), [each for each in actions if each.kind == "cash_dividend" and each.cash > 0]
    returned = [each.date for each in actions if each.kind == "capital_reduction" and each.cash]

    def as_paid(action: Recorded) -> Payout:
        if action.is_as_paid:
            return Payout(action.date, action.cash, action.source)
        # The scale undoes the splits that the bars show, and no others.
        others = (each for each in splits if each.is_in_prices or each.date <= (first_bar or dt.date.min))
        later = math.prod(each.ratio for each in others if each.date >= action.date)
        return Payout(action.date, action.cash * action.scale * later, action.source)

    # Other sources call the capital that is returned a dividend.
    told = [each for each in told if each.source in OFFICIAL or not any(_is_near(each.date, day) for day in returned)]
    exact, scaled = ([as_paid(each) for each in told if each.is_as_paid == wanted] for wanted in (True, False))
    hidden, unsure = _hidden_splits(_once(exact), _once(scaled))
    scaled = [each._replace(cash=each.cash * ratio_between(hidden, each.ex_date, dt.date.max)) for each in scaled]
    return Paid(_once(exact + scaled), sorted(splits + hidden), unsure)


def _is_near(day: dt.date, other: dt.date) -> bool:
    return abs(day - other) <= SAME_ACTION


def _once(payouts: Sequence[Payout]) -> list[Payout]:
    kept: list[Payout] = []
    for source in TRUST:
        own = [each for each in payouts if each.source == source]
        kept += [each for each in own if not any(_is_near(each.ex_date, other.ex_date) for other in kept)]
    return sorted(kept)


def _hidden_splits(exact: Sequence[Payout], scaled: Sequence[Payout]) -> tuple[list[Split], list[Span]]:
    """Where Yahoo has 0.675 for a payout of 2.70, it has applied a split that it does not list, by the next payout."""
    splits, unsure, later, following = [], [], 1.0, dt.date.max
    for payout in reversed(scaled):
        twin = next((each for each in exact if _is_near(each.ex_date, payout.ex_date)), None)
        if twin and abs(math.log(ratio := twin.cash / (payout.cash * later))) >= VISIBLE:
            splits.append(Split(following - DAY, round(ratio, 2) or ratio, is_in_prices=True))
            unsure.append((payout.ex_date + DAY, following - DAY))
            later *= splits[-1].ratio
        following = payout.ex_date
    return splits, unsure


def covered_days(payouts: Sequence[Payout], record: Span | None) -> list[Span]:
    """The days for which the whole year before is on record.

    `record` is the span of the bars, if they came with all their actions. A list of payouts speaks for itself too: from
    its first, as long as they follow at their usual pace, until the next is due.
    """
    covered = [(record[0] + YEAR, record[1])] if record else []
    days = [each.ex_date for each in payouts if not record or each.source in OFFICIAL]
    start, pace, pauses = min(days, default=dt.date.min), YEAR, list(pairwise(days))
    for before, day in pauses:
        if day - before > min(1.5 * pace + MOST_LATE, LONGEST_PAUSE):
            start, pace = day, YEAR
            continue
        pace = max(end - since for since, end in pauses if since >= start and day - YEAR < end <= day)
        covered.append((max(day, start + YEAR), day + pace + LEAST_DRIFT))
    return [(first, last) for first, last in covered if first <= last]


def ends_of_counting(days: Sequence[dt.date]) -> list[dt.date]:
    """For each ex-date, the day on which it leaves the past year: when the next year's takes its place.

    Ex-dates drift, so a plain 365 days would hold five quarterly payouts on some days, and no yearly one on others.
    """
    pauses = [later - day for day, later in pairwise(days)]
    ends, waiting = list[dt.date](), list[int]()
    for place, day in enumerate(days):
        early = min(max(pauses[place - 1] / 2, LEAST_DRIFT), MOST_EARLY) if place else LEAST_DRIFT
        waiting = [each for each in waiting if day <= ends[each]]
        if due := [(abs(days[each] + YEAR - day), each) for each in waiting if days[each] + YEAR - early <= day]:
            _, replaced = min(due)
            ends[replaced] = day
            waiting.remove(replaced)
        # Of frequent payouts, one that is late soon looks like the next.
        late = min([YEAR, *pauses[max(place - 1, 0) : place + 1]]) / 6
        ends.append(day + YEAR + min(max(late, LEAST_DRIFT), MOST_LATE))
        waiting.append(place)
    return ends


def steps_of(paid: Paid, record: Span | None, fills: Sequence[Fill], start: dt.date, until: dt.date) -> list[Step]:
    """Between two days: a step for each change, for each new year, and for the last day that is covered."""
    days, covered = [each.ex_date for each in paid.payouts], covered_days(paid.payouts, record)
    ends, fill_of = ends_of_counting(days), {each.ex_date: each for each in fills}
    if not (spans := [*covered, *([record] if record else [])]):
        return []

    def step(day: dt.date) -> Step:
        count, is_covered = bisect_right(days, day), _is_within(day, covered)
        cash = math.fsum(paid.on_basis_of(paid.payouts[each], day) for each in range(count) if day < ends[each])
        fill = fill_of.get(days[count - 1]) if count and _is_within(day, spans) else None
        return Step(
            day,
            round(cash, 10) if is_covered and not _is_within(day, paid.unsure) else None,
            _years_in_a_row({each.year for each in days[:count]}, day.year) if is_covered else None,
            *_fill_on(fill, day),
        )

    first = max(start, min(since for since, _ in spans))
    last = max((min(end, until) for since, end in spans if since <= until), default=first)
    marks = {last, *(dt.date(year, 1, 1) for year in range(first.year + 1, last.year + 1))}
    turns = {first, *marks, *days, *ends, *(each.date for each in paid.splits), *_edges([*spans, *paid.unsure], fills)}
    steps: list[Step] = []
    for found in map(step, sorted(day for day in turns if first <= day <= until)):
        is_told = any(each is not None for each in found[1:])
        if (is_told and found.day in marks) or found[1:] != (steps[-1][1:] if steps else (None,) * 4):
            steps.append(found)
    return steps


def _edges(spans: Sequence[Span], fills: Sequence[Fill]) -> Iterator[dt.date]:
    for first, last in spans:
        yield from (first, last + DAY)
    yield from (each.filled_on or each.known_through + DAY for each in fills)


def _is_within(day: dt.date, spans: Sequence[Span]) -> bool:
    return any(first <= day <= last for first, last in spans)


def _years_in_a_row(paying: set[int], this_year: int) -> int:
    """This year's may be still to come."""
    last = year = this_year if this_year in paying else this_year - 1
    while year in paying:
        year -= 1
    return last - year


def _fill_on(fill: Fill | None, day: dt.date) -> tuple[int | None, int | None]:
    if fill and fill.filled_on and fill.filled_on <= day:
        return fill.sessions, 0
    return None, 1 if fill and day <= fill.known_through else None
