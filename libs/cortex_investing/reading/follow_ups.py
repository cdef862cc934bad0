"""A question that only makes sense after the last one edits that one's request: it replaces what it names."""

import datetime as dt
import re
from typing import Any

from cortex_contracts.selects import Event, Invest, Period, Purchase, Rank, Request, Select
from cortex_investing.reading.bars import take_bars
from cortex_investing.reading.clauses import is_marked_as_a_question
from cortex_investing.reading.company_questions import shown_before
from cortex_investing.reading.company_terms import is_reported
from cortex_investing.reading.figures import take_conditions
from cortex_investing.reading.mentions import BREAKS, HINTS
from cortex_investing.reading.periods import LATEST, Calendar, is_one_session, period_of, take_period, take_until_today
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_text.times.periods import MONTHS_IN, containing, shifted

Changes = dict[str, Any]

CLIPPED = "clipped"
"""In a reading's details: it was a follow-up of one word, so a name alone after it is one too."""

_COUNTING = re.compile(r"(count|share|first_day|last_day|longest_run|current_run)\((.*)\)")
_AVERAGE = re.compile(r"(mean|median|sum)\((.*)\)")
_EXTREME = re.compile(r"(highest|lowest)\((.*)\)")
_LEVEL = re.compile(r"([<>]=? -?)[1-9][\d.]*")
_WINDOW = re.compile(r"(?<=[a-z]_)\d+|(?<=forward\()\d+")
_SEASON = re.compile(r"(month|weekday) == \d+")
_OVER_A_PERIOD = {"open": "first(open)", "high": "highest(high)", "low": "lowest(low)", "volume": "sum(volume)"}
_AROUND_A_NAME = (*BREAKS, "from", "to", "and", "too", "versus", "how_many")
_A_DAY = dt.timedelta(days=1)


def is_elliptical(pool: Pool) -> bool:
    """ "And Meta?", "那輝達呢", "same for Tesla"."""
    words = [each for each in pool.mentions if each.kind not in BREAKS]
    is_short = sum(each.kind not in HINTS for each in words) <= 2
    opens = bool(words) and words[0].kind in ("and", "again", "versus", "than")
    is_supposing = pool.has("again", "if") or (1 < len(words) < 4 and words[0].kind == "now")
    return opens or (is_short and is_supposing) or _only_names_a_stock(pool)


def _only_names_a_stock(pool: Pool) -> bool:
    """ "Microsoft's?", "do Meta too". A name with no other word or mark asks for a view."""
    kinds = [each.kind for each in pool.mentions if each.kind not in _AROUND_A_NAME]
    is_bare = len(pool.mentions) == 1 and pool.mentions[0].start == 0
    return (
        kinds in (["stock"], ["did", "stock"])
        and not is_bare
        and not (kinds[1:] and is_marked_as_a_question(pool.mentions))
    )


def edit_request(pool: Pool, last: Request, calendar: Calendar) -> Request:
    """Raises `UnreadError` if the question neither changes it nor asks for a detail of its answer."""
    changes: Changes = {}
    if symbols := tuple(dict.fromkeys(stock.detail for stock in pool.take_all("stock"))):
        is_added = pool.has("versus", "than", "too") and len(symbols) == 1
        changes["symbols"] = tuple(dict.fromkeys((*last.symbols, *symbols))) if is_added else symbols
    is_of_reports = any(map(is_reported, shown_before(last)))
    earlier = _earlier_report(pool, last.period, calendar) if is_of_reports else None
    if period := earlier or _new_period(pool, last.period, calendar):
        pool.take_all(*(("fiscal", "total", "ended") if is_of_reports else ()))
        if is_of_reports and not (earlier or getattr(last, "by", None)) and period.kind != last.period.kind:
            changes["bars"] = "day"  # "and this year so far?", after a month's
        if is_of_reports and (bars := take_bars(pool)):
            changes["bars"] = bars
        is_fiscal = (last.period.is_fiscal or pool.had("fiscal")) and period.kind in ("year", "half", "quarter")
        changes["period"] = period.model_copy(update={"is_fiscal": True}) if is_fiscal else period
    if isinstance(last, Invest):
        if period and not (period.first or period.sessions):
            raise UnreadError  # "what if I had waited until 2022?" names no end
        changes |= _edit_purchase(pool, last)
        if not (period or last.buy.every) and getattr(
            changes.get("buy"), "every", None
        ):  # "and monthly?" goes on until now
            changes["period"] = Period(first=last.period.first)
    else:
        changes |= _edit_select(pool, last, len(changes.get("symbols", ())))
        if period and is_one_session(last.period) and not is_one_session(period):
            changes["show"] = tuple(_OVER_A_PERIOD.get(each, each) for each in changes.get("show", last.show))
    if not changes and not pool.has("when", "how_much", "in_percent", "in_money", "in_lots"):
        raise UnreadError
    return type(last).model_validate(dict(last) | changes)


def _earlier_report(pool: Pool, last: Period, calendar: Calendar) -> Period | None:
    """ "And the same quarter a year before?" and "the quarter before that" count from the report that was found."""
    found = calendar.previous.details if calendar.previous else {}
    step = pool.find("previous")
    unit = pool.beside(step, "unit") if step else None
    months = 12 if pool.has("year_before") else MONTHS_IN.get(unit.detail) if unit else None
    is_dated = isinstance(last.first, dt.date) and isinstance(last.last, dt.date)
    ends = (str(last.first), str(last.last)) if is_dated else (found.get("first_day"), found.get("last_day"))
    if not (months and ends[0] and ends[1]):
        return None
    pool.use(*pool.all("year_before"), step, unit)
    first, after = dt.date.fromisoformat(ends[0]), dt.date.fromisoformat(ends[1]) + _A_DAY
    days = {"first": shifted(first, -months, "month"), "last": shifted(after, -months, "month") - _A_DAY}
    return last.model_copy(update=days)


def _new_period(pool: Pool, last: Period, calendar: Calendar) -> Period | None:
    if (step := pool.find("next", "previous", "before", "after")) and (unit := pool.beside(step, "unit")):
        pool.use(step, unit)
        return next_to(last, calendar, unit.detail, is_later=step.kind in ("next", "after"))
    if pool.has("time", "that", "weekday") or (pool.has("length") and last.kind == "trailing"):
        period = take_period(pool, calendar) if not (pool.has("weekday") and not is_one_session(last)) else None
    elif pool.has("ever"):
        period = Period()
    else:
        period = LATEST if pool.has("now") and not pool.had("stock") else None
    take_until_today(pool)
    if period and isinstance(last.first, Event) and period != LATEST:  # "and in 2023?" moves the event
        return last.model_copy(update={"first": last.first.model_copy(update={"period": period})})
    return period


def next_to(last: Period, calendar: Calendar, unit: Any, is_later: bool) -> Period:
    """ "And the next day?", "and the week before?"."""
    day = calendar.last_day_found
    if unit == "day" and day:
        return Period(first=day + _A_DAY, sessions=1) if is_later else Period(last=day - _A_DAY, sessions=1)
    edge = last.last if is_later else last.first
    if unit != last.kind or not isinstance(edge, dt.date):
        raise UnreadError
    return period_of(containing(edge + (_A_DAY if is_later else -_A_DAY), unit), calendar.today)


def _edit_select(pool: Pool, last: Select, stocks: int) -> Changes:
    changes: Changes = {"market": None, "industry": None, "kind": None} if stocks else {}
    if stocks == 1 and not last.by:
        changes["rank"] = None
    if last.days_where and _SEASON.search(last.days_where) and (season := pool.take("season", "weekday")):
        rule = f"{'month' if season.kind == 'season' else 'weekday'} == {season.detail.partition(' ')[0]}"
        changes["days_where"] = _SEASON.sub(rule, last.days_where)
    is_choosing = last.symbols[1:] and not last.rank and pool.has("which", "all_of_them") and last.show[0] != "drawdown"
    if is_choosing and (side := pool.take("higher", "lower")):  # "which of the two is higher?"
        changes["rank"] = Rank(ascending=side.kind == "lower")
    if last.show[0] == "drawdown" and pool.has("when"):  # its answer has all its days
        pool.take_all("high", "low", "recover", "previous", "above", "cross_above", "since")
        pool.take_all("field", detail="close")
    if asked := _days_counted(pool, last) or _time_to_recover(pool, last):
        return changes | asked
    changes |= (
        _new_condition(pool, last) or _new_function(pool, last) or _new_number(pool, last) or _turned_round(pool, last)
    )
    pool.take_all("unit", detail="day" if pool.has("when") else last.bars)
    if pool.has("per") or (pool.has("unit") and not changes):
        changes["bars"] = take_bars(pool)
    return changes


def _days_counted(pool: Pool, last: Select) -> Changes:
    """ "Which ones?", after a count."""
    counting = _COUNTING.fullmatch(last.show[0])
    is_asked = pool.has("which_bars") or (pool.has("which") and pool.has("many"))
    if not (is_asked and counting and counting[1] in ("count", "share")) or pool.has("condition", "rise", "fall"):
        return {}
    pool.take_all("which_bars", "unit")
    rule = " and ".join(f"({each})" if " or " in each else each for each in (last.days_where, counting[2]) if each)
    return {"show": ("change_pct", "close"), "days_where": rule, "by": "bar"}


def _time_to_recover(pool: Pool, last: Select) -> Changes:
    if last.show[0] != "drawdown" or not (pool.has("how_long") and pool.has("recover")):
        return {}
    pool.take_all("how_long", "recover", "until")
    return {"show": ("drawdown.recovered - drawdown.trough", "drawdown")}


def _new_condition(pool: Pool, last: Select) -> Changes:
    """ "And down more than 5%?", "and how many of those rose?"."""
    counting, average = _COUNTING.fullmatch(last.show[0]), _AVERAGE.fullmatch(last.show[0])
    outcome = re.search(r"forward\(\d+\)", last.show[0])
    is_of_a_size = pool.has("how_much", "that") or pool.find("how_many", detail="or_much")
    if pool.has("most", "least") or is_of_a_size:
        return {}
    if counting and not pool.has("condition", "run") and (mirrored := _mirrored(pool, counting[2])):
        return {"show": (f"{counting[1]}({mirrored})",)}
    if not pool.has("condition", "rise", "fall", "win"):
        return {}
    if pool.has("condition") and last.days_where and (outcome or not counting) and not pool.has("count", "share"):
        return {"days_where": take_conditions(pool)}
    if counting and counting[1].endswith("run"):
        function = counting[1]
        pool.take_all("run")
    elif (
        (counting or (average and last.days_where))
        and pool.has("count", "share", "how_many")
        and not pool.has("in_percent")
    ):
        function = "share" if pool.has("share") else "count"
        pool.take_all("count", "share", "occasion", "win")
    elif counting:
        function = counting[1]
    else:
        return {}
    rule = take_conditions(pool) or "change_pct > 0"
    return {"show": (f"{function}({rule.replace('change_pct', outcome[0]) if outcome else rule})",)}


def _mirrored(pool: Pool, rule: str) -> str | None:
    """After "up over 5%", "and down?" keeps the 5%. After "above 200", "and below?" keeps the 200."""
    found = re.fullmatch(r"(\w+) ([<>])(=?) -?([\w.]+)", rule)
    is_a_move = found is not None and found[1].startswith("change")
    word = pool.find("rise", "fall") if is_a_move else pool.find("above", "below")
    if not (found and word) or found[4] == "0":
        return None
    pool.use(word)
    sign = ">" if word.kind in ("rise", "above") else "<"
    return f"{found[1]} {sign}{found[3]} {'-' if is_a_move and sign == '<' else ''}{found[4]}"


def _new_function(pool: Pool, last: Select) -> Changes:
    """ "And the median?", "and the first time?"."""
    counting, average = _COUNTING.fullmatch(last.show[0]), _AVERAGE.fullmatch(last.show[0])
    if counting and not counting[1].endswith("run") and (which := pool.take("first", "last")):
        if counting[1] == f"{which.kind}_day":
            raise UnreadError(which)  # "and the time before that?"
        pool.take_all("occasion")
        return {"show": (f"{which.kind}_day({counting[2]})",)}
    if pool.has("on_closes") and last.show[0] in ("highest(high)", "lowest(low)"):
        return {"show": (re.sub(r"\(\w+\)", "(close)", last.show[0]),)}
    if average and (word := pool.take("mean", "median", "total")):
        return {"show": (f"{'sum' if word.kind == 'total' else word.kind}({average[2]})",)}
    return {}


def _new_number(pool: Pool, last: Select) -> Changes:
    """ "What about 3%?" replaces the one level, and "the 100-day?" the one window."""
    texts = (*last.show, last.days_where or "")
    number = pool.find("percent", "number", "money", "shares", "length")
    if number is None:
        return {}
    if number.kind != "length" and len({found[0] for text in texts for found in _LEVEL.finditer(text)}) == 1:
        pool.use(number, pool.find("above", "below", "or_more"))
        edited = [_LEVEL.sub(rf"\g<1>{number.written}", text) for text in texts]
    elif (
        number.detail in ("", "day")
        and number.kind != "percent"
        and len({found for text in texts for found in _WINDOW.findall(text)}) == 1
    ):
        pool.use(number, pool.find("after"))
        edited = [_WINDOW.sub(number.written, text) for text in texts]
    else:
        return {}
    return {"show": tuple(edited[:-1]), "days_where": edited[-1] or None}


def _turned_round(pool: Pool, last: Select) -> Changes:
    """ "And the lowest?", "and the worst?"."""
    word, way = pool.find("most", "least", "best", "worst", "high", "low"), pool.find("rise", "fall")
    if word is None:
        return {}
    is_top = (word.kind in ("most", "best", "high")) != (way is not None and way.kind == "fall")
    is_a_price = word.kind in ("high", "low")
    if last.rank and not is_a_price and (last.show == ("return",) or not way):
        pool.use(word, way)
        ascending = (
            not is_top if last.show == ("return",) else not last.rank.ascending
        )  # only the opposite is worth asking
        return {"rank": last.rank.model_copy(update={"ascending": ascending})}
    extreme = _EXTREME.fullmatch(last.show[0])
    if not extreme or (is_a_price and extreme[2] not in ("close", "high", "low")):
        return {}
    if (word.kind in ("best", "worst") or way) and "change" not in extreme[2]:
        return {}
    pool.use(word, way)
    pool.take_all("most_of_all")
    measure = ("high" if is_top else "low") if extreme[2] in ("high", "low") else extreme[2]
    return {"show": (f"{'highest' if is_top else 'lowest'}({measure})",)}


def _edit_purchase(pool: Pool, last: Invest) -> Changes:
    pool.take_all("buy", "outcome")
    terms = dict(last.buy)
    if size := pool.take("money", "number", "shares"):
        in_shares = size.kind == "shares" or (size.kind == "number" and last.buy.shares is not None)
        terms |= {"amount": None, "shares": None, "shares" if in_shares else "amount": float(size.number)}
    if every := pool.take("per"):
        terms["every"] = every.detail
    if pool.has("how_much", "how_many", "in_percent"):  # its answer has the gain too
        pool.take_all("rise", "fall", "move")
    return {"buy": Purchase.model_validate(terms)} if size or every else {}
