"""Made-up requests for figures, and made-up results in the engine's form."""

import datetime as dt

from cortex_contracts.selects import Column, Event, Period, Rank, Result, Select
from cortex_investing.writing.companions import with_companions
from cortex_market.listing import name_of
from cortex_market.markets import market_of
from cortex_market.measures import bar_measures, catalogue
from cortex_market.rules.syntax import parse_expression
from cortex_market.rules.tree import COMPARISONS, DETAILS, OF_CONDITIONS, WINDOWS

TODAY = dt.date(2025, 5, 20)
SYMBOLS = ("AAPL", "SPY", "NVDA", "TQQQ", "2330.TW", "6488.TWO", "0050.TW", "^TWII", "MSFT", "TSLA", "DIA", "2317.TW")
_CROSSING = ("ma_50, ma_200", "close, 9", "kd_k, kd_d", "low, ma_5")
_KEYS = {"bar": "2024-03-{:02}", "quarter": "20{:02}-Q3", "month": "20{:02}-03", "industry": "產業|{}"}


def row_of(symbol, first="2024-01-02", last="2024-12-31", **cells):
    about = {"symbol": symbol, "name": name_of(symbol), "currency": market_of(symbol).currency}
    return {**about, "first_day": first, "last_day": last, **cells}


def result_of(*rows, **more):
    columns = [Column(name=name, unit="number") for name in dict.fromkeys(name for row in rows for name in row)]
    as_of = max((row["last_day"] for row in rows), default=None)
    return Result(**{"columns": columns, "rows": rows, "as_of": as_of, "total": len(rows), **more})


def any_value(random, depth):
    """An expression with a value on every bar."""
    if depth <= 0 or random.random() < 0.4:
        usual = random.choice(("close", "open", "high", "volume", "change_pct", "change", "record_close", "bias_20"))
        numeric = [name for name in bar_measures() if catalogue()[name].unit not in ("text", "date")]
        return usual if random.random() < 0.6 else catalogue()[random.choice(numeric)].written(random.choice((5, 50)))
    a, b, bars = any_value(random, depth - 1), any_value(random, depth - 1), random.choice((1, 3, 20))
    window = random.choice([name for name in (*WINDOWS, "change", "ago") if name != "count"])
    return random.choice(
        (
            f"({a} {random.choice('+-*/')} {random.choice((b, 2))})",
            f"{window}({a}, {bars})",
            f"count({any_condition(random, depth - 1)}, {bars})",
            f"pct_from({a}, {b})",
            f"abs(-{a})",
            f'of("SPY", {any_value(random, 0)})',
        )
    )


def any_condition(random, depth, may_look_ahead=False):
    op, limit = random.choice(COMPARISONS), random.choice((0, 0, 5, -3, 150.5))
    if depth <= 0 or random.random() < 0.4:
        return random.choice(
            (
                f"{any_value(random, depth)} {op} {random.choice((limit, any_value(random, depth)))}",
                f"{random.choice(('change_pct', 'gap_pct', 'abs(change_pct)', 'return_5'))} {op} {limit}",
                f"{limit} {op} {f'forward({random.choice((1, 9))})' if may_look_ahead else 'close[2]'}",
                f'change_pct {op} of("2330.TW", change_pct)',
                f"crosses_{random.choice(('above', 'below'))}({random.choice(_CROSSING)})",
                random.choice(("weekday == 5", "month == 10", "close >= record_close", 'vsa_signal == "no_demand"')),
            )
        )
    a, b = any_condition(random, depth - 1), any_condition(random, depth - 1)
    return random.choice((f"({a}) and ({b})", f"({a}) or ({b})", f"not ({a})", f"({a})[1]", f"count({a}, 3) >= 3"))


def any_summary(random):
    name = random.choice(list(DETAILS))
    if name in catalogue():
        return name + '("SPY")' * (name in ("beta", "correlation"))
    if name in OF_CONDITIONS:
        return f"{name}({any_condition(random, 1, may_look_ahead=True)})"
    return f"{name}({any_value(random, 1) if random.random() < 0.8 else 'forward(5)'})"


def any_figure(random):
    summary = any_summary(random)
    detail = random.choice(list(DETAILS[parse_expression(summary).name]))
    between = ("pct_from(close, highest(close))", "drawdown.recovered - drawdown.trough", "return > 20", "vsa_signal")
    return random.choice(
        (*[summary] * 4, f"{summary}.{detail}", any_value(random, 2), any_condition(random, 1), random.choice(between))
    )


def any_period(random, depth=1):
    def end(day):
        if depth and random.random() < 0.3:
            found = random.choice(
                ("lowest(close).day", "drawdown.peak", "last_day(rsi_14 < 30)", "lowest(change_pct).day")
            )
            return Event(day=found, period=any_period(random, depth - 1), bars=random.choice(("day", "month")))
        return dt.date.fromisoformat(day)

    first, last = (
        end(random.choice(("2024-01-01", "2023-04-01", "2024-05-21"))),
        end(random.choice(("2024-06-30", "2024-12-31", "2025-12-31"))),
    )
    kind, sessions = random.choice(("range", "between", "trailing", "week", "year")), random.choice((1, 20))
    return random.choice(
        (
            Period(),
            Period(first=first, last=last, kind=kind),
            Period(first=first, kind=random.choice((kind, "day"))),
            Period(first=first, sessions=sessions, kind=random.choice(("range", "between"))),
            Period(last=random.choice((last, None)), sessions=random.choice((sessions, None))),
        )
    )


def any_select(random):
    def sometimes(value):
        return value if random.random() < 0.25 else None

    symbols = random.sample(SYMBOLS, random.choice((1, 1, 1, 1, 0, 2, 7, 12)))
    return Select(
        symbols=symbols,
        market=None if symbols else random.choice(("TW", None)),
        show=[any_figure(random) for _ in range(random.choice((1, 1, 1, 1, 2, 5)))],
        period=any_period(random),
        bars=random.choice(("day", "day", "day", "week", "month", "quarter", "year")),
        days_where=sometimes(any_condition(random, 1, may_look_ahead=True)),
        stocks_where=sometimes(random.choice(("return > 20", any_condition(random, 1)))) if len(symbols) != 1 else None,
        by=sometimes(random.choice(("bar", "year", "quarter", "month", "month_of_year", "weekday", "industry"))),
        rank=random.choice((None, Rank(by=sometimes("volatility"), ascending=random.random() < 0.5))),
        known_by=TODAY,
    )


def any_result(random, select):
    """Its figures have the right types, and mean nothing."""

    def cell(unit):
        if unit == "date":
            return str(dt.date(2024, 1, 2) + dt.timedelta(random.randrange(360)))
        if unit in ("count", "shares"):
            return random.randrange(1, 10**9 if unit == "shares" else 300)
        return "no_demand" if unit == "text" else random.choice((-1, 1)) * 10 ** random.uniform(-3, 4)

    rows = []
    for place, symbol in enumerate((select.symbols or SYMBOLS) * (3 if select.by else 1), start=1):
        row = row_of(symbol)
        if select.by:
            numbered = 2000 + place if select.by == "year" else place % 5 + 1
            row[select.by] = _KEYS[select.by].format(place % 24 + 1) if select.by in _KEYS else numbered
        if select.by == "industry":
            row |= {"symbol": None, "name": None}
        for text in with_companions(select).show:
            node = parse_expression(text)
            row[text] = random.choice((0, 1)) if node.is_condition else cell(node.unit)
            details = {} if node.detail else DETAILS[node.name] if node.op == "summary" else {}
            details = details if node.is_summary else {"day": "date"}
            row |= {f"{text}.{name}": cell(unit) for name, unit in details.items() if select.by != "industry"}
        rows.append(row)
    return result_of(*rows)
