"""What a question takes from the talk around it: its stock, its time, a sum, a level or an indicator."""

from dataclasses import replace
from itertools import pairwise

from cortex_investing.reading.clauses import NO_TERM, OF_A_PERIOD, OWN_TIME, Clause, kinds_of
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.reading.values import VALUES
from cortex_text.times import Time

_LONGER_THAN_A_YEAR = 400
_SUMS = frozenset({"money", "shares", "number", "per"})
_OF_A_PURCHASE = frozenset({"buy", "outcome", "worth"})
_OVER_A_PERIOD = {"most", "least", "best", "worst", "mean", "median", "run", "drawdown", "share", "occasion", "unit"}
_SIDES = ("above", "below", "cross_above", "cross_below", "touch")
_EVENTS = ("golden", "death", "state")
_MEASURES = ("family", "volatility", "drawdown", "correlation", "beta")


def with_what_is_lent(question: Clause, talk: list[Clause]) -> list[Mention] | None:
    """None if the question needs more of the talk than can be lent."""
    told = [mention for clause in talk for mention in VALUES.apply(clause)]
    for completed in (_with_that_day, _with_that_month, _with_its_year, _with_its_level, _with_its_subject):
        question = completed(question, told)
    lent = [each for lend in (_stocks, _sum, _times, _measures, _condition) for each in lend(question, told)]
    whole = sorted(dict.fromkeys((*question, *lent, *_of(told, *BREAKS))), key=lambda each: each.start)
    left = [each for each in told if each not in lent]
    is_lacking = (
        _lacks_a_time(whole, left) or _lacks_a_purchase(kinds_of(whole), kinds_of(left)) or _lacks_lines(whole, left)
    )
    return None if is_lacking else whole


def _lacks_a_time(question: Clause, left: list[Mention]) -> bool:
    """Whether a time that stays in the talk may be the one that the question is about."""
    asked, times = kinds_of(question), [each.time for each in _of(left, "time") if each.time]
    own = [each.time for each in _of(question, "time") if each.time]
    is_a_season = any(time.grain == "month" and not time.has_year for time in times) or bool(_of(left, "season"))
    if is_a_season and "season" not in asked and all(time.grain != "month" for time in own) and _spans_years(own):
        return True  # "Is August kind to it? Its average monthly return, 2016 to 2024"
    if not times or own or "ever" in asked or ("when" in asked and asked & {"first", "last"}):
        return False
    if "now" in asked:  # "I dithered a year ago. Which has done better now?"
        return bool(asked & {"best", "worst", "move", "beat", "did", "buy"})
    return not ("length" in asked and asked & {"field", "family", "high", "low", "move"})


def _spans_years(times: list[Time]) -> bool:
    return any((time.last - time.first).days > _LONGER_THAN_A_YEAR for time in times)


def _lacks_a_purchase(asked: set[str], left: set[str]) -> bool:
    """Whether its sum, or the day of buying or selling, stays in the talk."""
    has_no_start = asked.isdisjoint(OWN_TIME) or ({"to", "now"} <= asked and "time" not in asked)
    if left & _SUMS and left & {"buy", "outcome"} and asked & {"rise", "fall"} and has_no_start:
        return True  # "I paid $150. How much is it up?"
    if asked & _OF_A_PURCHASE:
        has_a_sum = bool(asked & _SUMS - {"per"})
        if ({"time", "field"} <= left and has_a_sum) or (left & _SUMS and not has_a_sum):
            return True
    is_of_own_gain = "outcome" in asked or ("move" in asked and bool(left & _SUMS))
    is_of_own_gain = is_of_own_gain or bool(asked & {"me", "my"} and asked & {"rise", "fall", "move", "did", "worth"})
    return "buy" in left and is_of_own_gain and asked.isdisjoint(("buy", "time"))


def _lacks_lines(question: Clause, left: list[Mention]) -> bool:
    """A cross whose two averages stay in the talk would be taken for the usual one."""
    is_named = any("ma_" in each.detail for each in VALUES.apply(question))
    return bool(_of(question, "golden", "death")) and any("ma_" in each.detail for each in left) and not is_named


def _of(mentions: list[Mention], *kinds: str) -> list[Mention]:
    return [each for each in mentions if each.kind in kinds]


def _stocks(question: Clause, told: list[Mention]) -> list[Mention]:
    """Those of the talk count if the question has none, or if they open its list: "I hold SPY, QQQ and Meta"."""
    own, others = _of(question, "stock", "group"), _of(told, "stock", "group")
    is_one_list = any(0 < each.start - other.end <= 2 for each in own for other in others)
    return others if is_one_list or not own else []


def _sum(question: Clause, told: list[Mention]) -> list[Mention]:
    """ "I can spare $100 a month. Had I done that with QQQ...?", "She has 85 shares. What are they worth?"."""
    sums = _of(told, "money", "shares")
    is_wanted = kinds_of(question) & _OF_A_PURCHASE and not _of(question, "money", "shares", "number")
    is_plain = len(sums) == 1 and not _of(told, "number", "sell", "percent", *_SIDES)
    if not (is_wanted and is_plain):
        return []
    is_bought_then = _of(told, "time") and not _of(question, "buy")
    return [*sums, *_of(told, "per", "regularly"), *(_of(told, "buy") if is_bought_then else [])]


def _times(question: Clause, told: list[Mention]) -> list[Mention]:
    times, asked = _of(told, "time"), kinds_of(question)
    if _sum(question, told) and len(times) == 1 and ("time" not in asked or "buy" not in asked):
        return _of(told, "time", *OF_A_PERIOD)
    return times if "time" not in asked and _lends_its_time(kinds_of(told), asked) else []


def _lends_its_time(told: set[str], asked: set[str]) -> bool:
    """As to "that year", and in "2022 was hard on Meta. How many days did it fall?". A purchase's time is its own."""
    if "that" in asked:
        return True
    if "now" in asked or told & {"buy", "sell", "hold", *OF_A_PERIOD}:
        return False
    opens_the_question = "stock" in told - asked and told.isdisjoint(("stop", "me", "my"))  # 中鋼2024年跌慘，連跌幾週
    is_of_the_speaker = bool(told & {"me", "my"}) and "stock" not in told  # "My son was born in 2019."
    return opens_the_question or (
        bool(asked & _OVER_A_PERIOD) and not is_of_the_speaker and asked.isdisjoint(("ever", "usually", "length"))
    )


def _with_that_day(question: Clause, told: list[Mention]) -> Clause:
    """The date takes the place of "that day", so that "from that day to June 3" is a span."""
    days = [each for each in _of(told, "time") if each.time and each.time.grain == "day"]
    that = next((each for each in _of(question, "that") if each.detail == "day"), None)
    if that is None or len(days) != 1 or not _of(question, "time"):
        return question
    return [replace(days[0], start=that.start, end=that.end) if each is that else each for each in question]


def _with_that_month(question: Clause, told: list[Mention]) -> Clause:
    """ "September has a bad name. How often did it fall in that month since 2010?"."""
    months = [each for each in _of(told, "time") if each.time and each.time.grain == "month" and not each.time.has_year]
    that = next((each for each in question if _may_be_that_month(each)), None)
    if that is None or len(months) != 1:
        return question
    return [replace(months[0], start=that.start, end=that.end) if each is that else each for each in question]


def _may_be_that_month(mention: Mention) -> bool:
    time = mention.time
    return (mention.kind, mention.detail) == ("that", "month") or bool(
        time and time.may_point_back and time.grain == "month"
    )


def _with_its_year(question: Clause, told: list[Mention]) -> Clause:
    """ "2018 was tense. What was the drawdown in the fourth quarter?"."""
    dated = [each.time for each in _of(told, "time") if each.time and each.time.has_year and not each.time.is_relative]
    years = {day.year for time in dated for day in (time.first, time.last)}
    if len(years) != 1 or any(each.time and each.time.has_year for each in _of(question, "time")):
        return question
    (year,) = years
    return [
        replace(each, time=replace(each.time.in_year(year), has_year=True))
        if each.time and each.time.in_year and not each.time.is_relative
        else each
        for each in question
    ]


def _with_its_subject(question: Clause, told: list[Mention]) -> Clause:
    """In "Is Costco safe? When SPY fell 2%, how did it do?", "it" is not the stock that picks the days."""
    own, others = _of(question, "stock"), _of(told, "stock")
    if len(own) != 1 or len(others) != 1 or own[0].detail == others[0].detail:
        return question
    rest = question[question.index(own[0]) + 1 :]
    if not kinds_of(rest[:2]) & {"rise", "fall"} or not (it := next(iter(_of(rest, "pronoun")), None)):
        return question
    return [replace(others[0], start=it.start, end=it.end) if each is it else each for each in question]


def _with_its_level(question: Clause, told: list[Mention]) -> Clause:
    """ "I am waiting for $300. When did it last close below that?"."""
    levels = _of(told, "money", "number")
    for at, side in enumerate(question):
        is_dangling = kinds_of(question[at + 1 : at + 2]) <= {*BREAKS, *(["time"] if side.detail != "over" else [])}
        if side.kind in _SIDES and is_dangling and len(levels) == 1:
            return [*question[: at + 1], replace(levels[0], start=side.end, end=side.end), *question[at + 1 :]]
    return question


def _condition(question: Clause, told: list[Mention]) -> list[Mention]:
    """ "I am waiting for it under $100. When did it last close there?", "...the return after each one?"."""
    asked = kinds_of(question)
    if asked & {*_SIDES, *_EVENTS, "rise", "fall", "percent", "high", "low", "record", "most", "least"}:
        return []
    if "when" in asked and asked & {"first", "last"}:
        levels = [pair for pair in pairwise(told) if pair[0].kind in _SIDES and pair[1].kind in ("money", "number")]
        records = _of(told, "record", "field") if _of(told, "record") else []
        return list(levels[0]) if len(levels) == 1 else _of(told, *_EVENTS) or records
    events = _of(told, *_EVENTS) and [
        *_of(told, *_EVENTS, "lines"),
        *(it for it in _of(told, "field") if "ma_" in it.detail),
    ]
    return events if asked & {"after", "next"} and asked & {"mean", "median", "share"} else []


def _measures(question: Clause, told: list[Mention]) -> list[Mention]:
    """ "Where is that as of today's close?" and "what was its biggest one?" ask for whatever was spoken of."""
    asked = kinds_of(question)
    terms = [each for each in question if each.kind not in NO_TERM | OF_A_PERIOD | {"time", "on_closes", "unit"}]
    if "did" in asked or asked.isdisjoint(("time", "now", "field", "price", "how_many", "how_much")):
        return []
    if all(each.detail == "close" for each in terms):
        return [each for each in _of(told, "field", *_MEASURES) if each.detail not in ("close", "open")]
    is_of_nothing = "most" in asked and all(each.kind in ("most", "low", "touch") and not each.detail for each in terms)
    return _of(told, "drawdown") if is_of_nothing else []
