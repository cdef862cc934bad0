"""From a question's mentions to a `Select`: its stocks' order, its period, and then its figures."""

import re
from typing import Any

from cortex_contracts.selects import Event, Period, Select
from cortex_investing.reading import summaries
from cortex_investing.reading.bars import take_bars
from cortex_investing.reading.counting import (
    Horizon,
    is_counting,
    read_count,
    read_run,
    read_what_followed,
    take_extreme_of_what_followed,
    take_horizon,
)
from cortex_investing.reading.distances import join_extreme_distance
from cortex_investing.reading.events import take_period_of_occasions
from cortex_investing.reading.extremes import read_occasions
from cortex_investing.reading.figures import AVERAGES, MOVES, SUPERLATIVES, Figures
from cortex_investing.reading.grouping import Grouping, take_grouping, take_seasons
from cortex_investing.reading.occasions import Occasion, take_extremes, take_first_or_last
from cortex_investing.reading.periods import Calendar, is_one_session, take_neighbours, take_period, take_until_today
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.reading.ranking import Order, check_listed, take_order
from cortex_investing.reading.spans import take_span_after_a_day, take_span_of_one_unit, usual_period
from cortex_investing.reading.yardsticks import take_yardstick

_MOST_LISTED_SESSIONS = 30
_ONLY_A_STOCK_AND_A_TIME = ("stock", "time", "since", "onwards", "stop", "and", "asking")
_PRICE_OR_VOLUME = re.compile(r"(\w+\()?(close|open|high|low|volume|e?ma_\d+)\)?")


def read_select(pool: Pool, scope: dict[str, Any], calendar: Calendar, inherited: Period | None) -> Select:
    """`inherited` is the period that a follow-up keeps if it names none.

    The order matters: a word such as "biggest" goes to the first reader that has a use for it.
    """
    figures = Figures()
    scope, yardstick = take_yardstick(pool, scope)
    figures.days_where += [each.detail for each in pool.take_all("others_days")]
    is_several = len(scope.get("symbols", ())) != 1
    order = take_order(pool) if is_several else None
    if is_several and not (order or yardstick):
        check_listed(pool)
    grouping = take_grouping(pool, figures)
    take_seasons(pool, figures)
    summaries.read_drawdown(pool, figures)
    read_run(pool, figures)
    horizon = take_horizon(pool)
    if horizon:
        take_extreme_of_what_followed(pool)
    join_extreme_distance(pool)
    occasions = take_extremes(pool)
    if not is_counting(pool) and (not horizon or pool.has("first", "last")):
        occasions += filter(None, [take_first_or_last(pool)])

    period = take_period_of_occasions(pool, occasions, horizon, calendar)
    if period is None and horizon and not _follows_a_condition(pool):
        period = take_span_after_a_day(pool, calendar, horizon)
    if period:
        horizon = None
    elif neighbours := take_neighbours(pool):
        period, unit = neighbours
        is_as_one = pool.has("both", "total") or bool(figures.show or occasions or grouping.by or horizon)
        if not is_as_one:  # each of the years, unless for their worst day or taken together
            grouping = Grouping(unit)
            pool.take_all("above", "below", "higher", "lower", "distance", *SUPERLATIVES)
    else:
        period = take_period(pool, calendar) or take_span_of_one_unit(pool, calendar)
    take_until_today(pool)
    if period is None and not pool.has("ever", "now"):
        period = inherited

    _read_summaries(pool, figures, period, occasions, horizon, yardstick)
    if not is_several and _wants_each_session(pool, figures, period):
        grouping = Grouping("bar")
    _read_plain_figures(pool, figures, period, grouping, order)
    is_a_return = figures.show == ["return"] and not pool.had("unit", "now")
    is_a_count = any(each.startswith("count(") for each in figures.show)
    if period is None and (is_a_return or is_a_count) and (vague := pool.find("lately")):
        raise UnreadError(vague)  # "how much has it risen lately?" is about neither the last day nor all time
    period = period or usual_period(pool, figures, calendar, is_grouped=grouping.by not in (None, "industry"))
    return _select(pool, scope, figures, period, grouping, order)


def _follows_a_condition(pool: Pool) -> bool:
    """Whether "ten days later" is counted from every day of some kind, rather than from one date."""
    is_repeated = pool.had("condition", "share", "count", "usually", *AVERAGES)
    return pool.had("weekday", "others_days") or (pool.has("condition", "rise", "fall") and is_repeated)


def _is_over_time(period: Period | None) -> bool:
    return period is not None and not is_one_session(period)


def _read_summaries(
    pool: Pool,
    figures: Figures,
    period: Period | None,
    occasions: list[Occasion],
    horizon: Horizon | None,
    yardstick: str | None,
) -> None:
    if horizon:
        read_what_followed(pool, figures, horizon)
    if not occasions or is_counting(pool):
        is_after_an_event = period is not None and isinstance(period.first, Event) and bool(period.sessions)
        read_count(pool, figures, has_period=(_is_over_time(period) and not is_after_an_event) or pool.has("ever"))
    read_occasions(pool, figures, occasions, period)
    summaries.read_risk(pool, figures, yardstick)
    summaries.read_averages(pool, figures)


def _wants_each_session(pool: Pool, figures: Figures, period: Period | None) -> bool:
    """ "The closes of the last five sessions", "its volume each day last week"."""
    if period is None or not _is_over_time(period) or period.kind == "between":
        return False
    if figures.show or pool.has(*MOVES) or not pool.has("field", "price"):
        return False
    is_few = period.sessions is not None and period.sessions <= _MOST_LISTED_SESSIONS
    return bool(pool.find("per", detail="day")) or (is_few and not pool.find("field", detail="volume"))


def _read_plain_figures(
    pool: Pool, figures: Figures, period: Period | None, grouping: Grouping, order: Order | None
) -> None:
    """Two wordings mean the return without naming it: "which did best?" and "NVDA ytd"."""
    if order and order.is_of_merit and not (figures.show or pool.has("field", "flow", *MOVES)):
        figures.add("return", usual="none")
        pool.take_all("buy", "hold")  # "which was better to hold in 2024?"
    summaries.read_return(pool, figures, has_period=period is not None)
    summaries.read_values(pool, figures, is_one_bar=grouping.by == "bar" or not _is_over_time(period))
    is_ranked = bool(order or grouping.rank) and not pool.had("higher", "lower", "least")
    is_ranked = is_ranked and (pool.had("outcome", "did", "rank", "top") or not pool.had("most"))  # most what?
    is_bare = pool.had("stock") and all(each.kind in _ONLY_A_STOCK_AND_A_TIME for each in pool.mentions)
    if not figures.show and (is_ranked or (is_bare and _is_over_time(period))):
        figures.add("return", usual="none")
    if figures.show == ["close"] and period and period.kind == "between" and period.last:
        figures.show = ["return"]  # "from the close of one day to that of another": its answer has both
    if figures.show == ["close"] and _is_picked_by_its_move(period):
        figures.show.append("change_pct")  # "where did it close on its worst day?" may mean either


def _is_picked_by_its_move(period: Period | None) -> bool:
    return period is not None and isinstance(period.first, Event) and "change" in period.first.day


def _check_whole(pool: Pool, figures: Figures, period: Period) -> None:
    """The doubts that no single reader can raise."""
    if not figures.show or (figures.kinds > 1 and not pool.joints()):
        raise UnreadError
    is_in_money = all(map(_PRICE_OR_VOLUME.fullmatch, figures.show))
    if is_in_money and pool.has("in_percent") and not _is_picked_by_its_move(period):
        raise UnreadError(*pool.all("in_percent"))
    is_summed = "(" in figures.show[0] and not figures.show[0].startswith(("pct_from", "current_run"))
    if is_summed and is_one_session(period):
        raise UnreadError  # the highest or the average of a single day


def _take_restatements(pool: Pool, period: Period, is_several: bool) -> None:
    """Words that say again what has been read."""
    pool.use(*(each for each in pool.all("shares") if each.number == 1))  # "the price of one share"
    pool.take_all("unit", "per", "that", detail="day")
    if pool.had("time"):
        pool.take_all("that", detail="period")
    if is_several or period.last:
        pool.take_all("between")


def _select(
    pool: Pool, scope: dict[str, Any], figures: Figures, period: Period, grouping: Grouping, order: Order | None
) -> Select:
    symbols, by = scope.get("symbols", ()), grouping.by
    if not (symbols or order or by == "industry"):
        raise UnreadError
    _check_whole(pool, figures, period)
    if figures.bars is None and pool.has("per") and is_one_session(period):
        figures.bars = take_bars(pool)  # the weekly RSI
        if figures.show == ["return"] and period.kind == "day":
            raise UnreadError
    _take_restatements(pool, period, is_several=len(symbols) != 1)
    if figures.show == ["return"] and figures.days_where:  # the Octobers' average, or else each of them
        is_usual = pool.has("usually") or order is not None
        figures.show, by = (["mean(change_pct)", "share(change_pct > 0)"], by) if is_usual else (["change_pct"], "bar")
    if figures.show == ["return"] and len(symbols) != 1 and pool.has("in_money") and not pool.has("in_percent"):
        figures.show = ["return.change"]  # one stock's answer has both
    rules = [f"({rule})" if " or " in rule and figures.days_where[1:] else rule for rule in figures.days_where]
    return Select(
        **scope,
        show=tuple(figures.show),
        period=period,
        bars="month" if by == "month_of_year" else figures.bars or "day",
        days_where=" and ".join(rules) or None,
        by=by,
        rank=order.rank(figures, is_a_search=not symbols) if order else grouping.rank,
    )
