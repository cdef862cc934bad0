"""From a question about what companies reported to a `Select`. The engine finds the reports that its period means."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cortex_contracts.selects import Bars, Period, Rank, Request, Select
from cortex_investing.reading.bars import take_bars
from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_questions import shown_before
from cortex_investing.reading.company_terms import company_measure, is_reported
from cortex_investing.reading.figures import AVERAGES, SUPERLATIVES, Figures
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import (
    ALL_STORED,
    LATEST,
    Calendar,
    period_of,
    take_neighbours,
    take_period,
    take_until_today,
)
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.reading.ranking import check_listed, take_order
from cortex_market.measures import Measure, catalogue, related
from cortex_text.times import Time

_LONGEST_REPORT = 380
_OF_PRICES = ("stock", "price", "field", "rise", "fall", "did", "move", "outcome")
_A_LEVEL = re.compile(r"(\w+) [<>]=? -?[\d.]+")


def is_about_reports(pool: Pool) -> bool:
    _as_fields(pool)
    fields = pool.all("field")
    return bool(fields) and all(map(is_reported, fields))


def _as_fields(pool: Pool) -> None:
    """ "Is its P/E under 15?" is answered by its P/E, unless the times that it was are counted."""
    for condition in pool.all("condition") if not pool.has("count", "share", "first", "last", "run", "many") else ():
        level = _A_LEVEL.fullmatch(condition.detail)
        if level and company_measure(field := Mention("field", condition.start, condition.end, level[1])):
            pool.mentions[pool.mentions.index(condition)] = field


def read_reported(pool: Pool, scope: dict[str, Any], calendar: Calendar, last: Request | None) -> Select:
    """`last` is the request that it follows, whose period it keeps if it names none."""
    symbols, fields = scope.get("symbols", ()), pool.all("field")
    order = take_order(pool) if len(symbols) != 1 else None
    if not (symbols or order):
        raise UnreadError(*fields)
    if not order:
        check_listed(pool)
    if order and not pool.has("ever", "run", "per", "unit"):
        pool.take_all("most", "least")  # "who had more revenue?" orders the companies, and seeks no record of each
    pool.use(*fields)
    measures = list({each.detail: measure for each in fields if (measure := company_measure(each))}.values())
    period, bars, is_each = _take_period(pool, calendar, measures[0])
    if period is None and last and not pool.has("now", "ever"):
        period, kept = last.period, getattr(last, "bars", None)
        bars = bars or (kept if kept in measures[0].spans else None)
    period = period or ALL_STORED
    if period.kind == "month" and not bars and _is_of_a_balance_sheet(measures[0]):
        bars = "quarter"  # the one that is drawn up in that month
    show = [_with_its_span(pool, measure) for measure in measures]
    pool.take_all("trailing_year")
    summed = _take_summary(pool, show, measures[0], period, bars, is_way_known=bool(fields[0].number))
    is_listed = not summed and (is_each or _holds_several(period, bars, measures[0]))
    is_an_amount_paid = measures[0].is_of_a_payout and measures[0].kind == "flow"
    is_a_span = period.first and period.kind != "day"
    if not summed and not is_listed and is_an_amount_paid and is_a_span and period.kind != "month":
        summed = [f"sum({name})" for name in show]
    if is_listed and fields[0].number and not is_each and period.kind != "trailing" and pool.has("how_much"):
        raise UnreadError(*fields)  # "how much did it grow from 2022 to 2024?" asks for one rate, over several reports
    if is_listed and bars is None and measures[0].spans:
        bars = "year" if "year" in measures[0].spans else None
    _check_hints(pool, measures, is_several=len(symbols) != 1, is_summed=bool(summed))
    by = None
    if is_listed:
        is_yearly_sum = measures[0].is_of_a_payout and bars == "year"
        if is_yearly_sum and period.kind == "trailing" and isinstance(period.first, dt.date):  # of whole years
            period = Period(first=dt.date(period.first.year, 1, 1), last=dt.date(calendar.today.year - 1, 12, 31))
        by, show = ("year", [f"sum({name})" for name in show]) if is_yearly_sum else ("bar", show)
    figures = Figures(summed or show, is_a_loss=fields[0].number < 0)
    rank: Rank | None = order.rank(figures, is_a_search=not symbols) if order else None
    bars = bars if measures[0].spans else None
    return Select(**scope, show=tuple(figures.show), period=period, bars=bars or "day", by=by, rank=rank)


def check_company_figures(request: Request, mentions: Sequence[Mention], last: Request | None) -> None:
    """Raises `UnreadError` where a question on a company has come to be read as one on its prices."""
    if not isinstance(request, Select):
        return
    fields = [each for each in mentions if each.kind == "field"]
    reported = [each for each in fields if is_reported(each)]
    is_on_bars = len(reported) < len(fields) or "close" in request.show
    if is_on_bars and (added := [each for each in reported if f"sum({each.detail})" in request.show]):
        raise UnreadError(*added)  # a report's figure would be counted once for each session
    was_reported = any(map(is_reported, shown_before(last)))
    if was_reported and "return" in request.show and kinds_of(mentions).isdisjoint(_OF_PRICES):
        raise UnreadError(*mentions)  # "and how much more is that than in 2018?"


def _is_of_a_balance_sheet(measure: Measure) -> bool:
    return bool(measure.spans) and all(catalogue()[name].kind == "balance" for name in measure.stored_inputs)


def _with_its_span(pool: Pool, measure: Measure) -> str:
    if not pool.has("trailing_year"):
        return measure.id
    if summed := related("trailing_of", measure.id):
        return summed.id
    if "ttm" not in measure.spans and not measure.trailing_of:
        raise UnreadError(*pool.all("trailing_year"))
    return f"{measure.id}_ttm" if measure.spans else measure.id


def _take_period(pool: Pool, calendar: Calendar, measure: Measure) -> tuple[Period | None, Bars | None, bool]:
    """Also the length of its reports, if that is said, and whether each of them is wanted."""
    is_fiscal, times = bool(pool.take_all("fiscal")), pool.all("time")
    is_each = bool(pool.take_all("each", "which_bars")) or any(each.kind == "split" for each in pool.mentions)
    split = (
        pool.take("split", detail="year") or pool.take("split", detail="quarter") or pool.take("split", detail="month")
    )
    pool.take_all("unit", "per", detail="day")
    is_repeated = pool.has("per")
    bars: Any = take_bars(pool) or (split.detail if split else None)
    time = times[0].time if len(times) == 1 else None
    if time and measure.spans and _is_the_newest(pool, time, calendar.today, is_fiscal):
        pool.use(times[0], *pool.all("last", "lately"))
        return ALL_STORED, bars or _as_bars(time.grain), False
    period: Period | None
    if neighbours := take_neighbours(pool):
        is_each = not pool.has("total", *AVERAGES)
        period, bars = neighbours[0], bars or neighbours[1]
    elif is_fiscal and time and time.has_year and not time.is_relative:  # NVDA's fiscal 2026 lies mostly in 2025
        period = take_period(pool, replace(calendar, today=calendar.today + dt.timedelta(_LONGEST_REPORT)))
    else:
        period = take_period(pool, calendar)
    take_until_today(pool)
    pool.take_all("ended", "between")
    if pool.take_all("last", "lately", "previous" if measure.is_of_a_payout else "last") and period is None:
        period = LATEST if measure.is_of_a_payout else ALL_STORED
    # A balance is that of its fiscal period's end, and a payout "at the end of July" is July's.
    if time and time.edge and (measure.is_of_a_payout or (is_fiscal and time.edge == "end" and time.has_year)):
        period = period_of(replace(time, edge=None), calendar.today)
    if period and period.kind == "trailing" and times:  # "the last four quarters" have their length in their words
        bars = bars or _as_bars(times[0].counts)
        is_a_year = isinstance(period.first, dt.date) and 360 < (calendar.today - period.first).days < 370
        if is_a_year and not (is_each or is_repeated) and not pool.has(*AVERAGES, *SUPERLATIVES):
            pool.mentions.append(Mention("trailing_year", times[0].start, times[0].end))
            pool.take_all("total")
            return ALL_STORED, None, False
    if period and is_fiscal and period.kind not in ("month", "day"):  # these end a fiscal period, on the calendar
        period = period.model_copy(update={"is_fiscal": True})
    return period, bars, is_each


def _is_the_newest(pool: Pool, time: Time, today: dt.date, is_fiscal: bool) -> bool:
    """ "Last quarter" is the last that has been reported, which for some weeks is not the calendar's."""
    if not time.is_relative or time.is_numbered or pool.has("since", "onwards"):
        return False
    is_last = time.last < today <= time.last + (time.last - time.first) + dt.timedelta(3)
    is_just_out = time.first <= today <= time.last and (pool.has("last") or (is_fiscal and time.edge == "end"))
    return (is_last or is_just_out) and (time.grain == "quarter" or (time.grain == "year" and is_fiscal))


def _as_bars(unit: Any) -> Bars | None:
    return unit if unit in ("month", "quarter", "year") else None


def _holds_several(period: Period, bars: Bars | None, measure: Measure) -> bool:
    """Whether it is longer than one report, so that each is listed."""
    if not isinstance(period.first, dt.date) or period.kind == "day":
        return False
    last = period.last if isinstance(period.last, dt.date) else period.first + dt.timedelta(2 * _LONGEST_REPORT)
    if not measure.spans:
        is_open = measure.kind != "flow" and not period.last
        return is_open or (bars is not None and (last - period.first).days > 35)
    return (last - period.first).days > {"month": 40, "quarter": 110}.get(bars or "", _LONGEST_REPORT)


def _take_summary(
    pool: Pool, show: list[str], measure: Measure, period: Period, bars: Bars | None, is_way_known: bool
) -> list[str]:
    if is_way_known and pool.take_all("run"):  # "for how many months in a row has revenue grown?"
        pool.take_all("count", "how_long", "total")
        way = "<" if any(each.number < 0 for each in pool.mentions if each.kind == "field") else ">"
        return [f"{'longest' if pool.take_all('most') else 'current'}_run({show[0]} {way} 0)"]
    words = pool.take_all(*AVERAGES, "most", "least", "high", "low", "record")
    if pool.take_all("total") and measure.kind == "flow" and _holds_several(period, bars, measure):
        words.append(Mention("sum", 0, 0))
    if words and measure.unit == "date":
        raise UnreadError(*words)
    sides = {"most": "highest", "high": "highest", "least": "lowest", "low": "lowest"}
    functions = dict.fromkeys(
        sides.get(each.detail if each.kind == "record" else each.kind, each.kind) for each in words
    )
    pool.take_all("most_of_all", "new")
    return [f"{function}({name})" for name in show for function in functions]


def _check_hints(pool: Pool, measures: list[Measure], *, is_several: bool, is_summed: bool) -> None:
    """Words that ask for nothing by themselves, and yet would make it another question."""
    units = {measure.unit for measure in measures}
    lost = [] if is_several else pool.all("than", "versus", "more", "or")
    lost += [] if "percent" in units else pool.all("in_percent")
    lost += [] if is_summed or "date" in units or measures[0].is_of_a_payout else pool.all("when")
    lost += [] if is_summed else pool.all("ever", "usually")
    if measures[0].is_to_come:
        lost += [*pool.all("when", detail="past"), *(each for each in pool.mentions if each.kind in ("last", "time"))]
    if units == {"percent"}:
        pool.take_all("share")
    if "count" in units:
        pool.take_all("count", "run", "how_long")
    if any(measure.growth_of or measure.step_of for measure in measures) and units == {"percent"}:
        lost += [] if pool.has("in_percent") else pool.all("in_money")  # a rate is not "how many dollars more"
    pool.use(*(each for each in pool.all("shares") if each.number == 1))  # "for one share"
    if lost:
        raise UnreadError(*lost)
