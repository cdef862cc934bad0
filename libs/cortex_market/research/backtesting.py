"""A backtest over a table of bars, a batch of stocks at a time, and the sum of the batches."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import polars as pl

from cortex_contracts.backtests import NO_EXIT, Backtest, BacktestResult, Caution, Charges, Curves
from cortex_contracts.errors import Refusal
from cortex_market.listing import traded_kind
from cortex_market.prices import Values
from cortex_market.research.performance import comparable, performance
from cortex_market.research.series import market, unbroken
from cortex_market.research.simulation import EXITS, Board, Flags, Terms, buy_on, simulate
from cortex_market.rules.expressions import holds, is_defined
from cortex_market.rules.syntax import opposite, parse_rule
from cortex_market.rules.tree import Node

BAR_NEEDS = dict.fromkeys(("open", "high", "low", "close", "dividend"), 1)
CURVES = ("strategy", "buy_and_hold", "monthly")
FEW_TRADES, MOST_TRADES, MOST_POINTS, MOST_STOCKS = 30, 1000, 3000, 2500
LONGEST_HOLIDAY = dt.timedelta(days=14)
LOCKED_FROM = 0.9
"""A flat bar that has moved this much of the limit is locked: the limit price lies on a tick, inside the percentage."""


@dataclass(frozen=True)
class Batch:
    curves: pl.DataFrame
    """By date, each curve's sum over the stocks, in units of one stock's capital."""
    stocks: pl.DataFrame
    trades: pl.DataFrame
    has_warmed_up: bool
    """Some bars of the period came before the rule was defined."""


def exit_rule(test: Backtest) -> str | None:
    """A stop only adds to the way out. A time to hold for is a way out itself."""
    parse_rule(test.entry)
    if test.exit:
        return None if test.exit.strip().lower() == NO_EXIT else test.exit
    return None if test.hold_days else opposite(test.entry)


def verdict(own: float, held: float) -> Literal["beat", "matched", "lagged"]:
    """Of two returns in percent, as they are shown."""
    own, held = round(own, 1), round(held, 1)
    return "matched" if own == held else "beat" if own > held else "lagged"


def rules_of(test: Backtest) -> list[Node]:
    return [parse_rule(rule) for rule in (test.entry, exit_rule(test)) if rule]


def run_batch(table: pl.DataFrame, symbols: Mapping[int, str], test: Backtest) -> Batch | None:
    """`symbols` are by `stock`. None if no stock has two bars in the period on which the rule is defined."""
    signals = _with_signals(unbroken(table), symbols, test)
    rows = _within_period(signals.filter("is_defined"), test.start)
    if rows.is_empty():
        return None
    dates, stocks = rows["date"].unique().sort(), rows["stock"].unique(maintain_order=True)
    row_of = np.zeros(int(dates.to_physical()[-1] - dates.to_physical()[0]) + 1, np.intp)
    row_of[dates.to_physical().to_numpy() - dates.to_physical()[0]] = np.arange(len(dates))
    cells = row_of[rows["date"].to_physical().to_numpy() - dates.to_physical()[0]] + len(dates) * rows[
        "stock"
    ].rle_id().to_numpy().astype(np.intp)

    def spread(name: str, blank: Any = np.nan) -> Any:
        values = rows[name].to_numpy()
        if len(values) < len(dates) * len(stocks):
            values, given = np.full(len(dates) * len(stocks), blank, values.dtype), values
            values[cells] = given
        return values.reshape(len(stocks), len(dates)).T

    close = spread("close")
    has_bar = ~np.isnan(close)
    if not has_bar.all():
        latest = np.maximum.accumulate(np.where(has_bar, np.arange(len(dates))[:, None], 0), axis=0)
        close = np.nan_to_num(np.take_along_axis(close, latest, axis=0))
    prices = (spread("open"), spread("high"), spread("low"), close, spread("shares"), spread("dividend", 0))
    board = Board(*prices, spread("can_fill", False), has_bar)
    names = [symbols[stock] for stock in stocks]
    terms = _terms(test, names)
    traded = simulate(board, spread("entry", False), spread("exit", False), terms)
    first, monthly = _first_fills(board, dates)
    equities = (traded.equity, buy_on(board, first, terms, whole_shares=True), buy_on(board, monthly, terms))
    return Batch(
        pl.DataFrame(
            {"date": dates, **{n: e.sum(axis=1) / test.capital for n, e in zip(CURVES, equities, strict=True)}}
        ),
        pl.DataFrame(
            {
                "symbol": names,
                "total_return": 100 * (equities[0][-1] / test.capital - 1),
                "buy_and_hold": 100 * (equities[1][-1] / test.capital - 1),
                "trades": np.bincount(traded.trades[0].astype(int), minlength=len(names)),
                "has_dividends": board.dividend.any(axis=0),
            }
        ),
        _trades(traded.trades, board, dates, names),
        has_warmed_up=not signals.filter(pl.col("date") >= (test.start or dt.date.min))["is_defined"].all(),
    )


def summarise(batches: Sequence[Batch], test: Backtest) -> BacktestResult:
    """Every stock has an equal part of the capital, which lies idle until the rule is defined on it."""
    if not batches:
        raise Refusal(
            "not_found",
            f"No stock has prices in that period, or enough data for `{test.entry}` and its exit to be defined. "
            "Choose another period or rule, or import older prices.",
        )
    stocks = pl.concat(batch.stocks for batch in batches).sort("total_return", descending=True)
    trades = pl.concat(batch.trades for batch in batches)
    days = _from_the_eve(pl.concat(batch.curves["date"] for batch in batches).unique().sort(), test.start).to_frame()
    total = sum(
        days.join_asof(batch.curves, on="date").select(CURVES).fill_null(len(batch.stocks)).to_numpy()
        for batch in batches
    )
    curves, dates = dict(zip(CURVES, (np.asarray(total) / len(stocks)).T, strict=True)), days["date"]
    closed = trades.filter(pl.col("exit") != "open")
    found: dict[Caution, bool] = {
        "few_trades": len(closed) < FEW_TRADES,
        "survivorship": len(stocks) > 1,
        "currencies": len({market(symbol).currency for symbol in stocks["symbol"]}) > 1,
        "late_start": test.start is not None and dates[0] - test.start > LONGEST_HOLIDAY,
        "warm_up": any(batch.has_warmed_up for batch in batches),
    }
    results = {name: performance(curve, (dates[-1] - dates[0]).days) for name, curve in curves.items()}
    shown = np.unique(np.linspace(0, len(dates) - 1, MOST_POINTS).round().astype(int))
    return BacktestResult(
        entry=test.entry,
        exit=exit_rule(test),
        **test.model_dump(include={"stop_loss", "trailing_stop", "take_profit", "hold_days", "capital", "slippage"}),
        charges=sorted({_charges(symbol, test) for symbol in stocks["symbol"]}, key=lambda c: (c.market, -c.tax)),
        start=dates[0],
        as_of=dates[-1],
        verdict=verdict(results["strategy"].total_return, results["buy_and_hold"].total_return),
        **results,
        trade_count=len(trades),
        win_rate=100 * (closed["profit"] > 0).sum() / len(closed) if len(closed) else None,
        trades=trades.top_k(MOST_TRADES, by=["entered", "symbol"]).sort("entered", "symbol").to_dicts(),
        stocks=stocks.head(MOST_STOCKS).with_columns(pl.col(pl.Float64).round(4)).to_dicts(),
        curves=Curves(
            dates=dates.gather(shown).to_list(), **{n: c[shown].round(6).tolist() for n, c in curves.items()}
        ),
        cautions=[name for name, applies in found.items() if applies],
    )


def _with_signals(table: pl.DataFrame, symbols: Mapping[int, str], test: Backtest) -> pl.DataFrame:
    """The bars with comparable prices, and `is_defined` from the first on which the rule could both buy and sell."""
    entry, leaving = parse_rule(test.entry), (text := exit_rule(test)) and parse_rule(text)
    is_ready, shares_before = is_defined(entry) & (is_defined(leaving) if leaving else True), pl.col("shares").shift(1)
    dividend = pl.when(pl.col("bar") > 0).then(pl.col("dividend") * shares_before).otherwise(0)
    limit = pl.lit(None, pl.Float64)
    for each in {market(symbol).code: market(symbol) for symbol in symbols.values()}.values():
        is_its = pl.col("stock").is_in([stock for stock, symbol in symbols.items() if market(symbol) is each])
        for rules in (rules for rules in each.rules if rules.daily_limit):
            limit = pl.when(is_its & (pl.col("date") >= rules.since)).then(rules.daily_limit).otherwise(limit)
    rows = table.select(
        "stock",
        "date",
        "shares",
        *map(comparable, ("open", "high", "low", "close")),
        dividend=dividend,
        entry=holds(entry),
        exit=holds(leaving) if leaving else pl.lit(False),
        is_defined=is_ready,
        move=comparable() / (comparable().shift(1) - dividend) - 1,
    ).with_columns(pl.col("is_defined").cum_max().over("stock"))
    flat = rows.with_row_index().filter(pl.col("high") == pl.col("low"))
    locked = flat.filter(pl.col("move").abs() >= LOCKED_FROM * limit)["index"]
    return rows.with_columns(can_fill=pl.repeat(True, len(rows), eager=True).scatter(locked, False))


def _within_period(rows: pl.DataFrame, start: dt.date | None) -> pl.DataFrame:
    """The period's bars, and the close before it. Nothing can be bought on a stock's first row."""
    is_inside = pl.col("date") >= (start or dt.date.min)
    is_next_inside = (is_inside.shift(-1) & (pl.col("stock").shift(-1) == pl.col("stock"))).fill_null(False)
    has_earlier = (pl.col("stock").shift(1) == pl.col("stock")).fill_null(False)
    rows = rows.with_columns(pl.col("can_fill") & is_inside & has_earlier)
    return rows.filter(is_next_inside | (is_inside & has_earlier))


def _from_the_eve(days: pl.Series, start: dt.date | None) -> pl.Series:
    """The last close of a stock that was suspended at the start must not lengthen the period."""
    if start is None or not (earlier := days.filter(days < start).to_list()):
        return days
    eve = earlier[-1] if start - earlier[-1] <= LONGEST_HOLIDAY else start - dt.timedelta(days=1)
    return days.clip(lower_bound=eve).unique(maintain_order=True)


def _charges(symbol: str, test: Backtest) -> Charges:
    """Today's fee and tax apply throughout, as they would to trading the rule from now on."""
    rules = market(symbol).rules_on(dt.datetime.now(dt.UTC).date())
    kind, fee = traded_kind(symbol), round(test.fee_rate * float(100 * rules.fee), 10)
    tax, day_trade_tax = float(100 * rules.tax_rate(kind)), float(100 * rules.day_trade_rate(kind))
    return Charges(market=market(symbol).code, fee=fee, tax=tax, day_trade_tax=day_trade_tax)


def _terms(test: Backtest, symbols: Sequence[str]) -> Terms:
    charges = [_charges(symbol, test) for symbol in symbols]
    fees, taxes, day_taxes = np.array([(each.fee, each.tax, each.day_trade_tax) for each in charges]).T / 100
    lots = np.array([market(symbol).lot for symbol in symbols], np.float64)
    stops = {
        name: size / 100 for name in ("stop_loss", "trailing_stop", "take_profit") if (size := getattr(test, name))
    }
    return Terms(test.capital, fees, taxes, day_taxes, lots, test.slippage / 100, hold_days=test.hold_days, **stops)


def _first_fills(board: Board, dates: pl.Series) -> tuple[Flags, Flags]:
    """The first day that each stock can be bought, and the first in each month."""
    stocks, starts = np.arange(board.close.shape[1]), dates.dt.truncate("1mo").is_first_distinct().arg_true().to_list()

    def firsts(starts: list[int]) -> Flags:
        days = np.zeros(board.close.shape, bool)
        for start, end in zip(starts, [*starts[1:], len(dates)], strict=True):
            first = start + board.can_fill[start:end].argmax(axis=0)
            days[first, stocks] = board.can_fill[first, stocks]
        return days

    return firsts([0]), firsts(starts)


def _trades(found: Values, board: Board, dates: pl.Series, symbols: Sequence[str]) -> pl.DataFrame:
    """In the prices and shares of their own days."""
    stock, entered, left, why = (found[row].astype(int) for row in (0, 1, 4, 6))
    return pl.DataFrame(
        {
            "symbol": pl.Series(symbols).gather(stock),
            "entered": dates.gather(entered),
            "entry_price": (found[2] / board.shares[entered, stock]).round(6),
            "shares": (found[3] * board.shares[entered, stock]).round(),
            "exited": dates.gather(left),
            "exit_price": (found[5] / board.shares[left, stock]).round(6),
            "exit": pl.Series(EXITS).gather(why),
            "profit": (found[8] - found[7]).round(2),
            "return_pct": (100 * (found[8] / found[7] - 1)).round(4),
        }
    )
