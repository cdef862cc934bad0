"""From the mentions of a question to its request, or to those of them that do not fit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pydantic import ValidationError

from cortex_contracts.answers import Reading
from cortex_contracts.selects import Invest, Period, Request, Select
from cortex_investing.reading.bars import drop_restated_units
from cortex_investing.reading.checks import REMARKS, check_remarks, check_request
from cortex_investing.reading.company_questions import as_company_question
from cortex_investing.reading.conditions import CONDITIONS
from cortex_investing.reading.crosses import with_crosses
from cortex_investing.reading.follow_ups import CLIPPED, edit_request, is_elliptical
from cortex_investing.reading.mentions import HINTS, Mention
from cortex_investing.reading.periods import (
    Calendar,
    FutureError,
    in_year_of_last,
    middles_of_periods,
    span_found,
    with_seasons,
)
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.reading.purchases import is_about_buying, read_invest
from cortex_investing.reading.ranking import take_scope
from cortex_investing.reading.references import with_references
from cortex_investing.reading.reported import check_company_figures, is_about_reports, read_reported
from cortex_investing.reading.restatements import take_restatements
from cortex_investing.reading.selects import read_select
from cortex_investing.reading.signals import SIGNALS, with_signals
from cortex_investing.reading.values import VALUES
from cortex_market.markets import Market, market_of, markets

_NEVER_READ = ("lacks", "unknown", "qualifier", "view", "task")


def read_request(mentions: Sequence[Mention], calendar: Calendar) -> Request:
    """Raises `UnreadError` unless every mention is accounted for."""
    remarks = [each for each in mentions if each.kind in REMARKS]
    request = _read([each for each in mentions if each not in remarks], calendar)
    check_remarks(remarks, request)
    return request


def _with_the_price(mentions: Sequence[Mention]) -> Sequence[Mention]:
    """To ask how much a stock is now, and nothing else, is to ask its price."""
    kinds, asking = {each.kind for each in mentions} - {"in_money", "to", "stop"}, {"how_much", "how_many"}
    if kinds & asking and kinds - asking == {"stock", "now"}:
        return [
            Mention("price", each.start, each.end) if each.kind in asking else each
            for each in mentions
            if each.kind not in ("to", "in_money")
        ]
    return mentions


def _read(mentions: Sequence[Mention], calendar: Calendar) -> Request:
    market = _market(mentions, calendar.previous)
    if calendar.previous and [each.kind for each in mentions[:2]] == ["now", "time"]:  # "now June" turns to June
        mentions = mentions[1:]
    last = calendar.previous.request if calendar.previous else None
    mentions = with_references(as_company_question(_with_the_price(mentions), last, calendar.today))
    mentions = with_signals([_in_market(each, market, calendar) for each in mentions], market.averages)
    blocking = [each for each in mentions if each.kind in _NEVER_READ] or middles_of_periods(mentions)
    mentions = [each for each in mentions if each.kind != "amid"]
    if blocking := blocking or [one for one, other in pairwise(mentions) if (one.kind, other.kind) == ("my", "stock")]:
        raise UnreadError(*blocking)
    mentions = with_seasons(mentions, calendar)
    if not any(each.kind in ("stock", "group") for each in mentions) or is_elliptical(Pool(mentions)):
        mentions = in_year_of_last(mentions, calendar)
    valued = VALUES.apply(mentions)
    joined = with_crosses(CONDITIONS.apply(SIGNALS.apply(valued)), market.averages)
    try:
        request = _edited(Pool(joined), calendar) or _whole(Pool(joined), calendar)
    except FutureError:
        raise UnreadError(*(_lacking(each, "forecast") for each in joined if each.kind == "time")) from None
    except ValidationError:
        raise UnreadError(*(each for each in joined if each.time or each.number)) from None
    check_company_figures(request, mentions, last)
    return request


def _lacking(mention: Mention, what: str) -> Mention:
    return replace(mention, kind="lacks", detail=what)


def _market(mentions: Sequence[Mention], previous: Reading | None) -> Market:
    named = [each.detail for each in mentions if each.kind == "stock"] or (previous.symbols if previous else ())
    is_american = any(each.detail in ("US", "mag7") for each in mentions)
    return (market_of(named[0]) if named and not is_american else None) or markets()["US" if is_american else "TW"]


def _in_market(mention: Mention, market: Market, calendar: Calendar) -> Mention:
    """Cortex has no exchange rates."""
    if mention.kind in ("money", "currency") and mention.detail not in ("$", market.currency):
        return _lacking(mention, "other_currency")
    if mention.kind == "currency":
        return replace(mention, kind="in_money")
    return replace(mention, time=calendar.in_market(mention.time, market)) if mention.time else mention


def _edited(pool: Pool, calendar: Calendar) -> Request | None:
    """A bare name is a new question, unless it follows one as clipped. An edit of a declined one is declined too."""
    previous = calendar.previous
    if not (previous and previous.request):
        return None
    is_clipped = CLIPPED in previous.details and len(pool.mentions) == 1
    if pool.has("stock") and not (is_clipped or is_elliptical(pool)):
        return None
    is_new_figure = pool.has("price", "traded", "did") and (pool.has("that") or not pool.has("stock", "time", "season"))
    is_of_what_was_found = pool.has("that", "since", "onwards") and not pool.has("stock", "time")
    if is_of_what_was_found and getattr(previous.request, "show", ("",))[0].startswith(("highest(", "lowest(")):
        return None  # "and since then?" does not ask for another worst day
    try:
        edited = edit_request(pool, previous.request, calendar)
    except (UnreadError, ValidationError):
        return None
    if pool.left_over() or is_new_figure:
        return None
    if lacking := previous.details.get("unavailable"):
        raise UnreadError(*(_lacking(each, lacking) for each in pool.mentions))
    if previous.unread:
        raise UnreadError
    return edited


def _kept_period(pool: Pool, last: Select, calendar: Calendar) -> Period | None:
    """After "when was its low?", a plain "what was the volume?" is about the day that was found."""
    is_of_a_day = last.bars == "day" and last.show[0].startswith(("highest(", "lowest(", "first_day(", "last_day("))
    is_plain = all(each.kind in (*HINTS, "field") for each in pool.mentions)
    if is_of_a_day and is_plain and calendar.last_day_found:
        return Period(first=calendar.last_day_found, kind="day")
    is_of_its_move = all(each.kind in (*HINTS, "rise", "fall", "move") for each in pool.mentions)
    if is_of_its_move and calendar.previous and (found := span_found(calendar.previous)):
        return found  # "how much did it gain?", after its longest run
    return last.period if last.period != Period() else None


def _whole(pool: Pool, calendar: Calendar) -> Request:
    """A question that names no stock goes on about the last one, and over the same period."""
    previous = calendar.previous
    earlier = previous.symbols or (previous.request.symbols if previous.request else ()) if previous else ()
    is_of_all = pool.has("all_of_them", "both", "distance") or (pool.has("which") and not pool.has("pronoun"))
    if previous and "winner" in previous.details and not is_of_all:
        earlier = (previous.details["winner"],)
        pool.use(None if pool.has("stock", "group") else pool.find("best", detail="winner"))
    is_following = not pool.has("stock", "group", "market") or is_elliptical(pool)
    if (scope := take_scope(pool, earlier)) is None:
        raise UnreadError
    last = previous.request if previous and is_following else None
    if is_reported := is_about_reports(pool):
        request: Request = read_reported(pool, scope, calendar, last)
    elif is_about_buying(pool) and scope.get("symbols"):
        if previous and isinstance(previous.request, Invest) and not pool.had("stock", "money", "shares", "number"):
            raise UnreadError(*pool.left_over())  # an edit that was not understood must not lose the sum
        request = read_invest(pool, scope["symbols"], calendar)
    else:
        drop_restated_units(pool)
        kept = _kept_period(pool, last, calendar) if isinstance(last, Select) else None
        request = read_select(pool, scope, calendar, kept)
        take_restatements(pool, request)
    if left_over := pool.left_over():
        raise UnreadError(
            *(
                _lacking(each, "intraday") if each.kind == "intraday" and not pool.had("traded") else each
                for each in left_over
            )
        )
    if not is_reported:
        check_request(pool, request)
    return request
