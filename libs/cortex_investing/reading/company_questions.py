"""Settling the words of a question about a company, before it is read. Most of them mean something else of a price."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from cortex_contracts.selects import Request, Select
from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_events import with_events
from cortex_investing.reading.company_figures import figures_meant, keys_of, words_for
from cortex_investing.reading.company_terms import as_field, company_measure, is_reported, with_company_terms
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import time_of
from cortex_investing.reading.pool import UnreadError
from cortex_market.measures import Measure
from cortex_text.times import Time
from cortex_text.times.periods import MONTHS_IN, containing, shifted

_AGAINST = ("than", "versus")
_WAYS = dict.fromkeys(("higher", "best", "above", "more"), "rise")
_WAYS |= dict.fromkeys(("lower", "worst", "below", "least weak"), "fall")
_IDLE = ("idle", "sign", "touch", "selling", "paying", "outcome", "hold")
_OF_A_PRICE = ("price", "high", "low", "family", "buy", "money")
_A_DAY = dt.timedelta(1)


def shown_before(last: Request | None) -> list[Mention]:
    """The company's figures that the question before asked for."""
    names = [name.removeprefix("sum(").removesuffix(")") for name in last.show] if isinstance(last, Select) else []
    return [field for name in names if company_measure(field := Mention("field", 0, 0, name))]


def as_company_question(mentions: Sequence[Mention], last: Request | None, today: dt.date) -> list[Mention]:
    found = with_events(_with_the_sole_figure(_named_together(list(mentions))))
    earlier = [] if kinds_of(found) & {"field", "results", "weak_field"} else shown_before(last)
    if not (earlier or kinds_of(found) & {"results", "weak_field"} or any(map(company_measure, found))):
        return with_company_terms(found)
    found = _with_the_year_so_far(_with_the_first_months(_with_one_quarter(found), today))
    found = _with_its_base(found, _period_asked(last) if earlier else None)
    growing = next((each for each in found if each.kind.startswith("on_the_")), None)
    if growing and earlier:  # "and year on year?"
        found.insert(found.index(growing), as_field(growing, earlier[0].detail))
    return _without_idle_words(with_company_terms(_without_verbs(found), is_of_one_figure=True))


def _named_together(mentions: list[Mention]) -> list[Mention]:
    for name, parts in figures_meant().in_parts.items():
        if words := words_for(parts, mentions):
            mentions = [as_field(m, name) if m is words[0] else m for m in mentions if m not in words[1:]]
    return mentions


def _with_the_sole_figure(mentions: list[Mention]) -> list[Mention]:
    """A verb, or "cash", names a figure where nothing else does."""
    if kinds_of(mentions) & {"field", "results", "weak_field", "qualifier", "going_ex"}:
        return mentions
    implied = figures_meant().implied.items()
    field = next((as_field(words[0], name) for name, parts in implied if (words := words_for(parts, mentions))), None)
    keys = {key for each in mentions for key in keys_of(each)}
    if "part in_cash" in keys and keys & {"reporting made", "part spent", "selling"}:
        # Cash that it made or spent is no balance, and may be either of two flows.
        raise UnreadError(*(each for each in mentions if each.kind in ("part", "reporting", "selling")))
    return [field if field and each.start == field.start else each for each in mentions]


def _period_asked(last: Request | None) -> Time | None:
    period = last.period if last else None
    if period and isinstance(period.first, dt.date) and period.kind in ("month", "quarter", "year"):
        return containing(period.first, period.kind)
    return None


def _with_its_base(mentions: list[Mention], earlier: Time | None) -> list[Mention]:
    """In "how much did June's revenue rise against May?", one of the times only says which growth is meant."""
    mentions = _with_two_years(mentions)
    against = [each for each in mentions if each.kind in _AGAINST or each.detail == "more"]
    against += [word for move, word in pairwise(mentions) if move.kind in ("rise", "fall") and word.kind == "from"]
    against += [each for each in mentions if earlier and each.detail == "over"]  # "how much growth is that over 2024?"
    times = [each for each in mentions if each.kind == "time"]
    if not (against and times) or times[2:] or _is_of_several(mentions):
        return mentions
    base = min(reversed(times), key=lambda each: time_of(each).last)
    own = next((each.time for each in times if each is not base), earlier)
    word = _growth_between(base, own)
    if word is None:
        return mentions
    joints = [each for each in mentions if each.kind in ("and", "to") and each.end >= base.start - 1 > each.start - 2]
    kept = (each for each in mentions if each not in (*against, *joints) and each.kind != "distance")
    return [word if each is base else _as_a_way(each) for each in kept]


def _as_a_way(mention: Mention) -> Mention:
    way = next((_WAYS[key] for key in keys_of(mention) if key in _WAYS), None)
    return replace(mention, kind=way, detail="") if way else mention


def _is_of_several(mentions: Sequence[Mention]) -> bool:
    return len({each.detail for each in mentions if each.kind == "stock"}) > 1


def _with_two_years(mentions: list[Mention]) -> list[Mention]:
    """ "Grew from 2023 to 2024" sets the later year against the earlier."""
    span = next((each for each in mentions if each.time and each.kind == "time" and each.time.grain == "range"), None)
    if not (span and span.time and kinds_of(mentions) & {"rise", "fall", "move", "on_the_year"}):
        return mentions
    first, last = containing(span.time.first, "year"), containing(span.time.last, "year")
    if (first.first, first.last + _A_DAY, last.last) != (span.time.first, last.first, span.time.last):
        return mentions
    ends = [replace(span, time=last), replace(span, kind="versus", time=None), replace(span, time=first)]
    return [part for each in mentions for part in (ends if each is span else [each])]


def _with_the_year_so_far(mentions: list[Mention]) -> list[Mention]:
    """ "This year through August" is one period."""
    for word, end in pairwise(mentions):
        year = next((each for each in mentions if each.time and each.time.grain == "year" and each is not end), None)
        if word.kind in ("until", "to") and end.time and end.time.grain in ("month", "quarter") and year and year.time:
            last = (end.time.in_year(year.time.first.year) if end.time.in_year else end.time).last
            if last.year == year.time.first.year:
                whole = replace(year, time=replace(year.time, last=last, grain="range", is_relative=False))
                return [whole if each is year else each for each in mentions if each not in (word, end)]
    return mentions


def _with_one_quarter(mentions: list[Mention]) -> list[Mention]:
    """In "fiscal Q4, the September quarter" and 10到12月這季, the second time names the first again."""
    times = [each for each in mentions if each.kind == "time"]
    if len(times) != 2 or kinds_of(mentions) & {*_AGAINST, "and", "or", "to", "from"}:
        return mentions
    first, second = map(time_of, times)
    is_a_quarter = 80 < (first.last - first.first).days < 100
    after = mentions[mentions.index(times[1]) + 1 :][:1]
    is_named_by_its_month = second.grain == "month" and [each.detail for each in after] == ["quarter"]
    is_pointed_at = second.grain == "quarter" and second.is_relative and second.start == first.end
    is_again = is_a_quarter and (is_named_by_its_month or is_pointed_at)
    return [each for each in mentions if not (is_again and each is times[1])]


def _with_the_first_months(mentions: list[Mention], today: dt.date) -> list[Mention]:
    """Of a report, 前8個月 are the year's first eight months, and not the past eight."""
    for word, length in pairwise(mentions):
        if (word.kind, length.kind, length.detail) == ("top", "length", "month") and 1 < length.number < today.month:
            year = containing(today, "year")
            last = shifted(year.first, int(length.number), "month") - _A_DAY
            months = Mention("time", word.start, length.end, time=replace(year, last=last, grain="range"))
            return [months if each is length else each for each in mentions if each is not word]
    return mentions


def _growth_between(word: Mention, own: Time | None) -> Mention | None:
    """`own` is None for the newest report."""
    base = time_of(word)
    is_last_year = base.grain == "year" and base.is_relative
    if own is None or (own.is_relative and own.grain != base.grain):
        return replace(word, kind="on_the_year", detail="", time=None) if is_last_year else None
    is_alike = base.grain == own.grain and own.grain in MONTHS_IN
    is_the_last_such = base.first == own.first and base.is_relative  # "July against last July"
    is_a_year_before = is_alike and (base.first == shifted(own.first, -1, "year") or is_the_last_such)
    if is_a_year_before or (is_last_year and base.first.year == own.first.year - 1):
        return replace(word, kind="on_the_year", detail="", time=None)
    if is_alike and own.grain in ("month", "quarter") and base.last + _A_DAY == own.first:
        return replace(word, kind="on_the_last", detail=own.grain, time=None)
    if is_last_year:  # it would be taken for the year of the other time
        raise UnreadError(word)
    return None


def _without_verbs(mentions: list[Mention]) -> list[Mention]:
    """Those that only lead up to the figure: what it "made", "holds", "spent" or "reached"."""
    is_of_a_price = any(
        each.kind in _OF_A_PRICE or (each.kind == "field" and not company_measure(each)) for each in mentions
    )
    if is_of_a_price:
        return mentions
    return [
        each for each in mentions if each.kind not in _IDLE and keys_of(each).isdisjoint(("part spent", "part in_cash"))
    ]


def _without_idle_words(mentions: list[Mention]) -> list[Mention]:
    """Those that say a figure's unit again, or ask for its size."""
    measures = [measure for each in mentions if (measure := company_measure(each))]
    units, idle = {measure.unit for measure in measures}, set[str]()
    kinds = kinds_of(mentions)
    if measures and "stock" in kinds and not _is_of_several(mentions):
        _check_no_region(mentions, measures)
        idle |= {"market"}  # whose exchange published it
    if units == {"date"} or kinds & {"ended", "last"}:
        idle |= {"until", "up_to_it"}
    if measures and _is_of_several(mentions) and kinds.isdisjoint(("unit", "per")):
        idle |= {"each"}  # of the stocks, and not of the reports
    if units == {"number"}:
        idle |= {"times", "traded"}
    if units == {"percent"} and not kinds & {"condition", "above", "below", "percent"}:
        idle |= {"share", "part owning", "in_shares"}
    if any(each.number for each in mentions if is_reported(each)) and not _is_of_several(mentions):
        idle |= {"distance", "higher", "lower"}  # "how far did it fall?"
    if not all(measure.takes_a_price for measure in measures):
        idle |= {"did"}
    elif measures and "and" not in kinds:
        idle |= {"ended"}
    return [each for each in mentions if keys_of(each).isdisjoint(idle)]


def _check_no_region(mentions: Sequence[Mention], measures: Sequence[Measure]) -> None:
    """ "TSMC's revenue in America" is that of a segment."""
    after_the_stock = dropwhile(lambda each: each.kind != "stock", mentions)
    regions = [each for each in after_the_stock if each.kind == "market" and each.detail in ("TW", "US")]
    if regions and any(measure.spans for measure in measures):
        raise UnreadError(*regions)
