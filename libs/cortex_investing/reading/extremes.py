"""Occasions as the figures that are asked for: the highest close, the worst day, the last golden cross."""

from dataclasses import replace

from cortex_contracts.selects import Period
from cortex_investing.reading.conditions import unit_of
from cortex_investing.reading.distances import asks_distance, read_distance
from cortex_investing.reading.figures import MOVES, Figures, take_conditions
from cortex_investing.reading.occasions import Occasion
from cortex_investing.reading.periods import is_one_session
from cortex_investing.reading.pool import Pool, UnreadError


def read_occasions(pool: Pool, figures: Figures, occasions: list[Occasion], period: Period | None) -> None:
    is_over_time = period is not None and not is_one_session(period)
    is_distance = asks_distance(pool, occasions[0] if len(occasions) == 1 else None)
    if (
        is_distance and {each.of for each in occasions} == {"high", "low"} and pool.has("mean", "median")
    ):  # the average distance from high to low
        pool.take_all("distance", "between")
        pool.mentions.append(replace(occasions[0].mention, kind="field", detail="range"))
        return
    if (is_distance and read_distance(pool, figures, occasions, is_over_time)) or not occasions:
        return
    is_listed = pool.joints() or pool.has("comma", "slash") or all(each.is_of_a_price for each in occasions)
    if occasions[1:] and not is_listed:
        raise UnreadError(occasions[1].mention)
    show = [each.of if _is_of_one_day(pool, each, period) else each.expression for each in occasions]
    if show[0] == occasions[0].of and (new := pool.take("new")):  # a day's high does not say whether it was a new one
        raise UnreadError(new)
    for occasion in occasions:
        _take_restatements(pool, occasion)
    first = occasions[0]
    is_alone = len(occasions) == 1 and sum(each.kind == "stock" for each in pool.mentions) < 2 and not pool.had("group")
    if first.is_of_a_move and not first.is_basis_named:  # the "biggest fall" is the worst day's, or the drawdown
        if not is_alone:
            raise UnreadError(first.mention)
        show.append("drawdown")
    is_a_loss = first.is_of_a_move and first.function == "lowest"
    figures.add(*show, bars=first.bars, usual="latest" if show[0] == first.of else "all", is_a_loss=is_a_loss)
    if not first.is_a_day:
        figures.days_where += filter(None, [take_conditions(pool, with_moves=False)])


def _is_of_one_day(pool: Pool, occasion: Occasion, period: Period | None) -> bool:
    """With no time, "its high" is today's, and "its highest price" that of all time."""
    is_todays = pool.has("now") and occasion.of != "close" and not pool.had("until", "up_to_it", "to")
    is_one_day = is_one_session(period) if period else occasion.is_plain or is_todays
    return is_one_day and occasion.is_of_a_price and not (occasion.is_record or pool.has("ever"))


def _take_restatements(pool: Pool, occasion: Occasion) -> None:
    """In "its worst day, and how much did it fall?" the fall is that day's, which the answer gives anyway."""
    pool.take_all("field", detail=occasion.of)
    pool.take_all("touch", "new", "total", "occasion")
    pool.take_all("that", detail=occasion.bars)
    if occasion.of in ("volume", "turnover"):
        pool.take_all("traded")
    if occasion.is_of_a_move or occasion.is_a_day:
        pool.take_all(*MOVES)
        pool.take_all("field", detail="close")
    is_a_level = occasion.is_of_a_price or unit_of(occasion.of) == "number"
    if is_a_level and not (pool.joints() or pool.has("how_many", "how_much")):
        pool.take_all("rise" if occasion.function == "highest" else "fall")
    if occasion.is_of_a_price and pool.has("which"):
        pool.take_all("unit", detail="month")
