"""The days and periods that a clause's times may mean. The first is what a question with those words would get."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError

from cortex_agents.checking.joining import at
from cortex_agents.checking.mentions import Mention
from cortex_contracts.selects import Period
from cortex_investing.checking.assertions import When
from cortex_investing.reading.periods import period_of
from cortex_text.times import Time
from cortex_text.times.meanings.relative import relative
from cortex_text.times.periods import DAY, shifted

PUBLISHED_LATER = "published_later"
"""The convention of a report that came out on the morning after its session, and calls that "yesterday"."""

_WEEK = 7 * DAY
_SESSIONS = {"week": (5,), "month": (21, 20, 22), "quarter": (63, 60), "year": (252, 240, 250)}
_LONGEST_YEARS = 100
_FEW = 5
_USUAL_SPANS = (5, 10, 20)


def latest(day: dt.date) -> When:
    return When(Period(last=day, sessions=1))


def last_day_of(when: When, today: dt.date) -> dt.date:
    period = when.period
    end = period.first if period.kind == "day" else period.last
    return min(end, today) if isinstance(end, dt.date) else today


def session_after(day: When, today: dt.date) -> When:
    last = last_day_of(day, today)
    return latest(min(last + DAY * (3 if last.isoweekday() == 5 else 1), today))


def days_within(periods: Sequence[When], today: dt.date) -> list[When]:
    """Each session of a few, for a list of figures or one that is said of each."""
    last = latest(last_day_of(periods[0], today))
    count = next((each.period.sessions for each in periods[:2] if each.period.sessions), _FEW + 1)
    return [last._replace(back=back, weight="likely") for back in range(count + 1)] if count <= _FEW else []


def whens_of(times: Sequence[Mention], among: Sequence[Mention], day: When, today: dt.date) -> list[When]:
    """`times` are some of the mentions `among`. What is counted from "then" is counted from `day`."""
    days = [each.time for each in times if each.time and each.time.grain == "day"]
    if days and not any(_is_a_start(each, among) for each in times if each.time is days[0]):
        day = next(_of_a_day(days[0], today))
    found: list[When] = []
    for mention in times:
        with suppress(ValidationError, OverflowError, ValueError):
            if mention.kind == "length" and _beside(mention, among, -1).is_("previous", ""):  # "the prior two days"
                found += list(trailing(mention.count, mention.detail, last_day_of(day, today) - DAY))[:1]
            found += _of_a_mention(mention, _is_a_start(mention, among), day, today)
    return list(dict.fromkeys(found))


def _is_a_start(mention: Mention, among: Sequence[Mention]) -> bool:
    return _beside(mention, among, -1).is_("since", "") or _beside(mention, among, 1).is_("since", "after")


def _beside(mention: Mention, among: Sequence[Mention], step: int) -> Mention:
    return at(among, among.index(mention) + step if mention in among else -1)


def _of_a_mention(mention: Mention, is_a_start: bool, day: When, today: dt.date) -> Iterator[When]:
    end, time = last_day_of(day, today), mention.time
    if mention.is_("previous", "day"):
        yield day._replace(back=day.back + (mention.count or 1))
    elif mention.kind == "previous":
        yield from _of_a_period(relative(end, -1, mention.detail), today)
        yield latest(shifted(end, -1, mention.detail))
        yield from trailing(1, mention.detail, end)
    elif time is None:
        yield from trailing(mention.count, mention.detail, end)
    elif time.first > today or time.grain == "clock" or (time.grain == "unclear" and time.first == time.last):
        return
    elif is_a_start and time.grain not in ("trailing", "sessions") and not _is_running(time, today):
        yield from since(time, end)
    elif time.grain == "day":
        yield from _of_a_day(time, today)
        if mention.count in _USUAL_SPANS:  # 20日 is the 20th, or 20 days
            yield next(trailing(mention.count, "session", today))._replace(weight="likely")
    else:
        yield from _of_a_period(time, today)


def _is_running(time: Time, today: dt.date) -> bool:
    return time.is_relative and time.first <= today <= time.last and not time.edge


def _of_a_day(time: Time, today: dt.date) -> Iterator[When]:
    days_ago = (today - time.first).days
    is_exact = not time.is_relative or time.weekday
    yield When(Period(first=time.first, kind="day")) if is_exact and days_ago else latest(time.first)
    if time.is_relative and days_ago == 1 and not time.weekday:
        yield latest(today)._replace(weight="possible", convention=PUBLISHED_LATER)
    elif time.weekday and time.is_relative and time.first + _WEEK <= today:  # "last Friday", said at the weekend
        yield latest(time.first + _WEEK)._replace(weight="possible", convention=PUBLISHED_LATER)
    elif time.weekday and not time.has_year and not days_ago:
        yield latest(time.first - _WEEK)._replace(weight="possible")


def _of_a_period(time: Time, today: dt.date) -> Iterator[When]:
    if time.grain == "unclear":
        yield When(Period(first=time.first, last=time.last))
        return
    if time.grain == "sessions":
        yield from trailing(time.sessions or 1, "session", time.last)
        return
    yield When(period_of(time, today))
    if time.grain == "trailing":
        days = (time.last - time.first).days + 1
        unit, size = next(
            each for each in (("year", 365), ("month", 30), ("week", 7), ("day", 1)) if days >= each[1] - 2
        )
        yield from trailing(round(days / size), unit, time.last)
    elif time.grain in ("range", "between"):
        other = "range" if time.grain == "between" else "between"
        yield When(Period.model_validate({"first": time.first, "last": time.last, "kind": other}), 0, "likely", "dates")
    elif not time.edge:
        yield from _other_ways_to_count(time, today)
    elif time.edge == "start":
        yield latest(time.first - DAY)


def _other_ways_to_count(time: Time, today: dt.date) -> Iterator[When]:
    """Of a calendar's week, month or year."""
    yield When(Period(first=time.first, last=time.last, kind="between"), 0, "likely", "first_close")
    if time.first < today <= time.last:
        yield When(Period(first=time.first, last=today - DAY), 0, "likely", "day_before")
    if time.is_relative and time.grain in _SESSIONS and time.last < today:
        yield next(trailing(1, time.grain, today))._replace(weight="likely", convention="trailing")
        if time.grain == "week" and today.isoweekday() >= 5:
            yield When(period_of(relative(today, 0, "week"), today), 0, "likely", PUBLISHED_LATER)


def since(time: Time, end: dt.date) -> Iterator[When]:
    """ "Since March" may count from its start or from its end."""
    if time.grain == "day":
        yield When(Period(first=time.first, last=end, kind="between"))
        yield When(Period(first=time.first, last=end), 0, "likely", "dates")
        return
    firsts = [time.last + DAY] if time.edge == "end" else [time.first] if time.edge else [time.first, time.last + DAY]
    yield from (When(Period(first=first, last=end)) for first in firsts if first <= end)
    yield When(Period(first=firsts[0], last=end, kind="between"), 0, "likely", "first_close")


def trailing(count: int, unit: str, end: dt.date) -> Iterator[When]:
    """So many days are sessions, as in an average, though from a week on they may be the calendar's."""
    if unit in ("day", "session"):
        yield When(Period(last=end, sessions=count))
        if unit == "day" and count >= 7:
            yield When(Period(first=end - (count - 1) * DAY, last=end, kind="trailing"))
        if count > 2:
            yield When(Period(last=end, sessions=count - 1), 0, "likely", "first_close")
        return
    if count > _LONGEST_YEARS * 52:
        return
    yield When(Period(first=shifted(end, -count, unit) + DAY, last=end, kind="trailing"))
    if (count, unit) == (52, "week"):  # as the catalogue's 52-week high counts them
        yield When(Period(last=end, sessions=_SESSIONS["year"][0]))
    for sessions in _SESSIONS[unit]:
        yield When(Period(last=end, sessions=count * sessions), 0, "likely", "sessions")
    before = end - DAY
    yield When(Period(first=shifted(before, -count, unit) + DAY, last=before), 0, "likely", "day_before")
    for sessions in _SESSIONS[unit]:
        yield When(Period(last=before, sessions=count * sessions), 0, "likely", "day_before")
