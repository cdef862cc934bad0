"""A portfolio's value, profit and risks, and the size of a new position."""

import bisect
import datetime as dt
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import numpy as np
import polars as pl

from cortex_contracts.errors import Refusal
from cortex_contracts.portfolios import Alarm, Holding, Portfolio, Position, PositionSize, Sizing, Valuation
from cortex_market.costs import Costs, exact_price
from cortex_market.listing import kind_of, listing
from cortex_market.research import performance, series
from cortex_market.research.comparing import YEAR
from cortex_market.research.series import USD_TWD, Tables, market, no_prices

CONCENTRATED, DEEP_LOSS, NEAR_LOW, VOLATILE = 25, -20, 5, 4
STALE_AFTER = dt.timedelta(days=5)


def value_portfolio(portfolio: Portfolio, tables: Tables, today: dt.date) -> Valuation:
    """The holdings' symbols must be in Yahoo's form. Several purchases of one stock are joined."""
    holdings = _joined([holding for holding in portfolio.holdings if holding.symbol in tables])
    missing = list(dict.fromkeys(holding.symbol for holding in portfolio.holdings if holding.symbol not in tables))
    if not holdings:
        raise no_prices(missing)
    as_of = max(tables[holding.symbol]["date"][-1] for holding in holdings)
    positions = [_position(holding, tables, portfolio.fee_rate) for holding in holdings]
    currency = positions[0].currency
    rates = [series.rate(tables, position.currency, currency, as_of) for position in positions]

    def total(amounts: Sequence[Decimal | None]) -> Any:
        is_known = None not in amounts and None not in rates
        return np.array(amounts, float) * np.array(rates, float) if is_known else None

    values, profits = total([p.value for p in positions]), total([p.profit for p in positions])
    gains = total([p.gain for p in positions])
    paid = None if values is None or gains is None else (values - gains).sum()
    sizes = np.array([holding.weight for holding in holdings], float) if holdings[0].weight else values
    weights = (
        None if sizes is None else {p.symbol: float(s / sizes.sum()) for p, s in zip(positions, sizes, strict=True)}
    )
    positions = [_judged(position, tables, weights, min(portfolio.as_of or today, today)) for position in positions]
    betas = [position.beta for position in positions]
    return Valuation(
        as_of=as_of,
        currency=currency,
        value=None if values is None else round(values.sum(), 2),
        gain=None if gains is None else round(gains.sum(), 2),
        gain_pct=100 * gains.sum() / paid if gains is not None and paid else None,
        profit=None if profits is None else round(profits.sum(), 2),
        exchange_rate=series.rate(tables, "USD", "TWD", as_of) if USD_TWD in tables else None,
        positions=sorted(positions, key=lambda position: -(position.weight or 0)),
        effective_count=1 / sum(weight**2 for weight in weights.values()) if weights else None,
        beta=float(np.dot(np.array(betas), list(weights.values()))) if weights and None not in betas else None,
        missing=missing,
        **_top_industry(weights or {}),
        **_past_year(weights or {}, tables),
    )


def position_size(sizing: Sizing, symbol: str, table: pl.DataFrame) -> PositionSize:
    day, close, atr = table["date"][-1], exact_price(table["close"][-1]), table["atr_14"][-1]
    costs = Costs(symbol, market(symbol), day)
    distance = close * sizing.stop_loss / 100 if sizing.stop_loss else sizing.atrs * Decimal(atr or 0)
    if not atr or distance >= close:
        raise Refusal("invalid", f"{symbol} has no ATR yet, or one so wide that the stop would lie below zero.")
    stop = costs.on_tick_below(close - distance)

    def lost(shares: int) -> Decimal:
        return costs.paid(Decimal(shares), close) - costs.received(Decimal(shares), stop)

    counts = range(1, int(sizing.account / close) + 2)
    by_risk = bisect.bisect_right(counts, sizing.account * sizing.risk / 100, key=lost)
    by_cash = bisect.bisect_right(counts, sizing.account, key=lambda shares: costs.paid(Decimal(shares), close))
    shares = min(by_risk, by_cash)
    return PositionSize(
        symbol=symbol,
        currency=market(symbol).currency,
        as_of=day,
        close=close,
        atr=atr,
        stop=stop,
        shares=shares,
        cost=costs.paid(Decimal(shares), close) if shares else 0,
        at_risk=lost(shares) if shares else 0,
        is_capped=by_cash < by_risk,
    )


def _joined(holdings: Sequence[Holding]) -> list[Holding]:
    joined = []
    for symbol in dict.fromkeys(holding.symbol for holding in holdings):
        own = [holding for holding in holdings if holding.symbol == symbol]
        sizes = {size: sum(getattr(each, size) or 0 for each in own) for size in ("shares", "amount", "weight")}
        if sizes["shares"] and sizes["amount"]:
            raise Refusal("invalid", f"{symbol} is given both in shares and as an amount. Use one of them.")
        paid = [each.cost * (each.shares or 0) for each in own if each.cost]
        cost = sum(paid) / sizes["shares"] if sizes["shares"] and len(paid) == len(own) else None
        joined.append(own[0].model_copy(update={size: total or None for size, total in sizes.items()} | {"cost": cost}))
    return joined


def _position(holding: Holding, tables: Tables, fee_rate: Decimal) -> Position:
    symbol, table, shares, cost = holding.symbol, tables[holding.symbol], holding.shares, holding.cost
    day, close, index = table["date"][-1], exact_price(table["close"][-1]), series.index_of(symbol)
    costs, beta = Costs(symbol, market(symbol), day, fee_rate), None
    profit = round(costs.received(shares, close) - costs.paid(shares, cost), 2) if shares and cost else None
    if index and index in tables:
        both = (series.unbroken(tables[each], day) for each in (symbol, index))
        year = (series.valued(series.between(each, day - YEAR, day)) for each in both)
        beta = performance.beta(*performance.side_by_side(*year))
    return Position(
        symbol=symbol,
        currency=market(symbol).currency,
        date=day,
        close=close,
        shares=shares,
        cost=cost and round(cost, 4),
        value=shares * close if shares else holding.amount,
        gain=round(shares * (close - cost), 2) if shares and cost else None,
        profit=profit,
        profit_pct=100 * float(profit / costs.paid(shares, cost)) if shares and cost and profit is not None else None,
        break_even=costs.break_even(shares, cost) if shares and cost else None,
        weight=None,
        beta=beta,
        alarms=(),
    )


def _judged(position: Position, tables: Tables, weights: Mapping[str, float] | None, asked_for: dt.date) -> Position:
    symbol, table = position.symbol, tables[position.symbol]
    weight, over_low = weights and 100 * weights[symbol], series.latest(table, "pct_from(close, low_close_52w)")
    alarms: dict[Alarm, Any] = {
        "stale": asked_for - position.date > STALE_AFTER,
        "concentrated": weights and len(weights) > 1 and (weight or 0) > CONCENTRATED and kind_of(symbol) != "etf",
        "deep_loss": (position.profit_pct or 0) < DEEP_LOSS,
        "downtrend": series.trend(symbol, table) == "down",
        "overbought": (table["rsi_14"][-1] or 0) > 70,
        "near_low": over_low is not None and over_low < NEAR_LOW,
        "volatile": (series.latest(table, "100 * atr_14 / close") or 0) > VOLATILE,
    }
    return position.model_copy(update={"weight": weight, "alarms": tuple(name for name in alarms if alarms[name])})


def _top_industry(weights: Mapping[str, float]) -> dict[str, Any]:
    industries = defaultdict[str, float](float)
    for symbol, weight in weights.items():
        if (security := listing().get(symbol)) and security.industry:
            industries[security.industry] += 100 * weight
    name, share = max(industries.items(), key=lambda item: item[1], default=(None, None))
    return {"top_industry": name, "top_industry_weight": share}


def _past_year(weights: Mapping[str, float], tables: Tables) -> dict[str, Any]:
    """Each holding moves in its own currency, and stands still while its market is shut."""
    unknown = dict.fromkeys(("volatility", "max_drawdown", "measured_from"))
    if not weights:
        return unknown
    end = min(tables[symbol]["date"][-1] for symbol in weights)
    tables = {symbol: series.unbroken(tables[symbol]) for symbol in weights}
    start = max(end - YEAR, *(tables[symbol]["date"][0] for symbol in weights))
    days = pl.concat(tables[symbol]["date"] for symbol in weights).unique().sort().to_frame()
    days = days.filter(pl.col("date").is_between(start, end))
    if len(days) < 20:
        return unknown
    curves = (days.join_asof(series.valued(tables[symbol]), on="date")["value"].to_numpy() for symbol in weights)
    returns = np.dot(list(weights.values()), [performance.returns_of(curve) for curve in curves])
    curve = np.concatenate([[1], np.cumprod(1 + returns)])
    return {
        "volatility": performance.volatility(curve),
        "max_drawdown": performance.max_drawdown(curve),
        "measured_from": days["date"][0],
    }
