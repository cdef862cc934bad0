"""What docs/queries.md says, in plain loops over lists. It shares no code with the engine, and parses nothing."""

import datetime as dt
import itertools
import math
import statistics

PRICES = ("open", "high", "low", "close")
UNIT = {
    "day": lambda day: day,
    "week": lambda day: day.isocalendar()[:2],
    "month": lambda day: (day.year, day.month),
    "quarter": lambda day: (day.year, (day.month - 1) // 3),
    "year": lambda day: day.year,
}
GROUP = {
    None: lambda _: None,
    "bar": dt.date.isoformat,
    "year": lambda day: day.year,
    "quarter": lambda day: f"{day.year}-Q{(day.month + 2) // 3}",
    "month": lambda day: f"{day:%Y-%m}",
    "month_of_year": lambda day: day.month,
    "weekday": dt.date.isoweekday,
}


def as_known(history, known_by):
    known = [bar for bar in history if bar["date"] <= known_by]
    bars = []
    for before, bar in zip([None, *known], known, strict=False):
        ratio = bar["shares"] / known[-1]["shares"]
        paid = bar["dividend"] * before["shares"] / known[-1]["shares"] if before else 0
        prices = {name: bar[name] * ratio for name in PRICES}
        own = {"volume": bar["volume"] / ratio, "paid": paid, "grown": 1 + paid / prices["close"], "ratio": ratio}
        bars.append({"date": bar["date"], "began": bar["date"], **prices, **own})
    return bars


def longer(days, unit):
    bars = []
    for _, group in itertools.groupby(days, lambda bar: UNIT[unit](bar["date"])):
        own = list(group)
        extremes = {"high": max(bar["high"] for bar in own), "low": min(bar["low"] for bar in own)}
        sums = {"volume": sum(bar["volume"] for bar in own), "grown": math.prod(bar["grown"] for bar in own)}
        bars.append(own[-1] | extremes | sums | {"open": own[0]["open"], "began": own[0]["date"]})
    return bars


def pct(value, base):
    return 100 * (value / base - 1)


def above(first, second):
    return None if first is None or second is None else round(first - second, 7) > 0


def change(bars, at):
    return pct(bars[at]["close"], bars[at - 1]["close"]) if at else None


def average(bars, at, count):
    return statistics.fmean(bar["close"] for bar in bars[at - count + 1 : at + 1]) if at >= count - 1 else None


def to_date(unit):
    def value(bars, at):
        before = next(
            (n for n in range(at, -1, -1) if UNIT[unit](bars[n]["date"]) != UNIT[unit](bars[at]["date"])), None
        )
        return None if before is None else pct(bars[at]["close"], bars[before]["close"])

    return value


def yearly_high(bars, at):
    since = bars[at]["date"] - dt.timedelta(weeks=52)
    return max(bar["high"] for bar in bars[: at + 1] if bar["date"] > since) if bars[0]["date"] <= since else None


def crossed(bars, at):
    now, before = (above(bars[n]["close"], average(bars, n, 3)) for n in (at, at - 1))
    return False if now is False or before else None if None in (now, before) else True


VALUES = {
    "close": lambda bars, at: bars[at]["close"],
    "high": lambda bars, at: bars[at]["high"],
    "volume": lambda bars, at: bars[at]["volume"],
    "turnover": lambda bars, at: bars[at]["close"] * bars[at]["volume"],
    "change_pct": change,
    "change": lambda bars, at: bars[at]["close"] - bars[at - 1]["close"] if at else None,
    "gap_pct": lambda bars, at: pct(bars[at]["open"], bars[at - 1]["close"]) if at else None,
    "range_pct": lambda bars, at: 100 * (bars[at]["high"] - bars[at]["low"]) / bars[at - 1]["close"] if at else None,
    "bias_7": lambda bars, at: pct(bars[at]["close"], average(bars, at, 7)) if at >= 6 else None,
    "return_4": lambda bars, at: pct(bars[at]["close"], bars[at - 4]["close"]) if at >= 4 else None,
    "record_high": lambda bars, at: max(bar["high"] for bar in bars[: at + 1]),
    "record_low": lambda bars, at: min(bar["low"] for bar in bars[: at + 1]),
    "high_52w": yearly_high,
    "return_ytd": to_date("year"),
    "return_qtd": to_date("quarter"),
    "return_mtd": to_date("month"),
    "return_wtd": to_date("week"),
    "forward(3)": lambda bars, at: pct(bars[at + 3]["close"], bars[at]["close"]) if at + 3 < len(bars) else None,
}
CONDITIONS = {
    "change_pct > 0": lambda bars, at: above(change(bars, at), 0),
    "close > 400": lambda bars, at: above(bars[at]["close"], 400),
    "close > ma_7": lambda bars, at: above(bars[at]["close"], average(bars, at, 7)),
    "weekday == 5": lambda bars, at: bars[at]["date"].isoweekday() == 5,
    "month > 9": lambda bars, at: bars[at]["date"].month > 9,
    "crosses_above(close, ma_3)": crossed,
}


def of_value(name, value, bars, chosen):
    """By detail, as are all the summaries below."""
    if name in ("first", "last"):
        at = chosen[0 if name == "first" else -1]
        return {"": value(bars, at), "day": bars[at]["date"]}
    known = [(found, at) for at in chosen if (found := value(bars, at)) is not None]
    if not known:
        return {"": None}
    if name in ("highest", "lowest"):
        found, at = (max if name == "highest" else min)(known, key=lambda pair: round(pair[0], 8))
        return {"": found, "day": bars[at]["date"]}
    values = [found for found, _ in known]
    how = {"mean": statistics.fmean, "median": statistics.median, "sum": sum, "stdev": statistics.stdev}[name]
    return {"": how(values) if len(values) > (name == "stdev") else None, "count": len(values)}


def of_condition(name, condition, bars, chosen):
    truths = [condition(bars, at) for at in chosen]
    held, known = [at for at, truth in zip(chosen, truths, strict=True) if truth], len(truths) - truths.count(None)
    if not known:
        return {}
    if name in ("count", "share"):
        parts = {"count": len(held), "of": known, "share": 100 * len(held) / known}
        return {"": parts.pop(name), **parts}
    if name in ("first_day", "last_day"):
        bar = bars[held[0 if name == "first_day" else -1]] if held else {}
        return {"": bar.get("date"), "close": bar.get("close")}
    runs = [list(run) for holds, run in itertools.groupby(chosen, set(held).__contains__) if holds]
    run = max(runs, key=len, default=[]) if name == "longest_run" else runs[-1] if truths[-1] else []
    days = (bars[run[0]]["began"], bars[run[-1]]["date"]) if run else (None, None)
    return {"": len(run), "first_day": days[0], "last_day": days[1]}


def of_return(bars, chosen, own_base):
    """`own_base` is the day of a `between`, whose own close the return starts from."""
    steps = [(bars[at if not at or bars[at]["date"] == own_base else at - 1], bars[at]) for at in chosen]
    base, last = steps[0][0], steps[-1][1]
    if base is last:
        return {"": None}
    growth = math.prod(bar["close"] / before["close"] for before, bar in steps)
    grown = math.prod(bar["grown"] for before, bar in steps if before is not bar)
    return {
        "": pct(growth, 1),
        "from_day": base["date"],
        "from_close": base["close"],
        "to_day": last["date"],
        "to_close": last["close"],
        "change": sum(bar["close"] - before["close"] for before, bar in steps),
        "with_dividends": pct(growth * grown, 1) if grown > 1 else None,
    }


def of_drawdown(bars, chosen):
    worst, peak = {"": 0, "peak": None, "trough": None, "recovered": None, "surpassed": None}, chosen[0]
    for at in chosen:
        peak = at if above(bars[at]["close"], bars[peak]["close"]) else peak
        if above(worst[""], fall := pct(bars[at]["close"], bars[peak]["close"])):
            back = next((bar["date"] for bar in bars[at:] if not above(bars[peak]["close"], bar["close"])), None)
            worst = {"": fall, "peak": bars[peak]["date"], "trough": bars[at]["date"], "recovered": back}
            worst["surpassed"] = next((b["date"] for b in bars[at:] if above(b["close"], bars[peak]["close"])), None)
            worst |= {"peak_close": bars[peak]["close"], "trough_close": bars[at]["close"]}
    return worst


def of_volatility(bars, chosen, unit):
    moves, a_year = (
        [change(bars, at) for at in chosen if at],
        {"day": 252, "week": 52, "month": 12, "quarter": 4, "year": 1},
    )
    return {"": statistics.stdev(moves) * math.sqrt(a_year[unit]) if len(moves) >= 3 else None}


def of_two(name, bars, chosen, other, unit):
    theirs = {UNIT[unit](bar["date"]): change(other, at) for at, bar in enumerate(other)}
    pairs = [
        pair for at in chosen if None not in (pair := (change(bars, at), theirs.get(UNIT[unit](bars[at]["date"]))))
    ]
    if len(pairs) < 10:
        return {"": None}
    own, market = zip(*pairs, strict=True)
    value = (
        statistics.correlation(own, market)
        if name == "correlation"
        else statistics.linear_regression(market, own).slope
    )
    return {"": value, "count": len(pairs)}


def days_of(period, days):
    """The period's sessions."""
    last = period.first if period.kind == "day" else period.last
    within = [bar["date"] for bar in days if (period.first or dt.date.min) <= bar["date"] <= (last or dt.date.max)]
    if period.sessions and period.first:
        return within[: period.sessions + (period.kind == "between" and period.first in within)]
    return within[-period.sessions :] if period.sessions else within


def invested(request, history, known_by):
    days, buy = as_known(history, known_by), request.buy
    valued = [bar for bar in days if bar["date"] <= (request.valued_on or known_by)]
    period = set(days_of(request.period, days))
    firsts = [next(group) for _, group in itertools.groupby(valued, lambda bar: UNIT[buy.every or "day"](bar["date"]))]
    buys = [bar for bar in firsts if bar["date"] in period][: None if buy.every else 1]
    if not buys:
        return None
    shares = cost = cash = 0
    for bar in valued:
        cash += shares * bar["paid"]
        if bar in buys:
            count = buy.amount / bar["close"] if buy.amount else buy.shares / bar["ratio"]
            shares, cost = shares + count, cost + count * bar["close"]
    value = shares * valued[-1]["close"]
    return {
        "first_day": buys[0]["date"], "last_day": buys[-1]["date"], "purchases": len(buys), "invested": cost,
        "shares": shares, "average_price": cost / shares, "valued_on": valued[-1]["date"], "value": value,
        "profit": value - cost, "profit_pct": pct(value, cost), "dividends": cash or None,
        "value_with_dividends": value + cash if cash else None,
    }  # fmt: skip
