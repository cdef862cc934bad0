"""Reading what a stock's series and corporate actions say of its splits, its dividends and its prices as traded."""

import asyncio
import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import text

from cortex_contracts.prices import Basis
from cortex_indicator_pipeline.store.series import read_prices
from cortex_market.company.dividends import DAY, Fill, Paid, Span
from cortex_market.company.splits import SAME_ACTION, Recorded, Split, ratio_between, splits_of
from cortex_market.company.traded import (
    AFTER_A_JUMP,
    ALWAYS,
    MAY_HOLD_DIVIDENDS,
    Filing,
    doubtful_days,
    unadjusted_from,
    unrecorded_splits,
)
from cortex_market.markets import market_of
from cortex_platform.database import Database

_SERIES = """
    SELECT stock_id, code, symbol, currency, source, source_name, basis, states_actions, last_date,
           (SELECT min(date) FROM stock_ohlc WHERE stock_id = stocks.stock_id)
    FROM stocks WHERE last_date IS NOT NULL"""
_PRICED = text(f"{_SERIES} AND (stock_id = ANY(:ids) OR code = ANY(:codes))")
_UNOFFICIAL = text(f"{_SERIES} AND (source <> 'exchange' OR basis <> 'raw') AND stock_id = ANY(:ids)")
_BAR = "SELECT date, close, price_scale, shares FROM stock_ohlc WHERE stock_id = stocks.stock_id AND traded"
# An exchange's own series is as it traded, and has only those of its actions that it bears out.
_IS_IN_DOUBT = "(ratio <> 1 OR NOT is_as_paid) AND (told.source, stocks.source) <> ('exchange', 'exchange')"
_RECORDED = f"""
    told.source, told.date, kind, ratio, cash, is_as_paid,
    coalesce(eve.price_scale, after.price_scale, 1), after.shares / eve.shares
    FROM ({{told}}) AS told LEFT JOIN stocks USING (code),
    coalesce(told.source = 'exchange' OR close_before IS NOT NULL OR basis = 'raw', false) AS is_as_paid
    LEFT JOIN LATERAL ({_BAR} AND {_IS_IN_DOUBT} AND date < told.date ORDER BY date DESC LIMIT 1)
        AS eve ON true
    LEFT JOIN LATERAL ({_BAR} AND {_IS_IN_DOUBT} AND date >= told.date ORDER BY date LIMIT 1)
        AS after ON true
    ORDER BY told.date"""
_OF_CODES = "SELECT * FROM corporate_actions WHERE code = ANY(:codes) AND (ratio <> 1 OR :with_cash)"
_ACTIONS = text("SELECT code, " + _RECORDED.format(told=_OF_CODES))
_OF_STOCKS = """
    SELECT told.* FROM corporate_actions AS told JOIN stocks USING (code)
    JOIN unnest(CAST(:ids AS integer[]), CAST(:starts AS integer[])) AS wanted (stock_id, since) USING (stock_id)
    WHERE ratio <> 1 AND date >= :earliest AND date >= date '0001-01-01' + since AND basis <> 'dividend_adjusted'
    UNION ALL
    SELECT told.* FROM corporate_actions AS told JOIN stocks USING (code)
    WHERE basis = 'dividend_adjusted' AND stock_id = ANY(:ids)"""
_LATELY = text("SELECT stock_id, " + _RECORDED.format(told=_OF_STOCKS))
_CLOSES = """
    SELECT stock_id, date, open, high, low, close * price_scale, CAST(0 AS float8)
    FROM unnest(CAST($1 AS integer[]), CAST($2 AS date[])) AS wanted (id, since)
    JOIN stock_ohlc ON stock_id = id AND date >= since AND traded"""
_FILINGS = text("""
    SELECT DISTINCT ON (code, known_on) code, known_on, last_day, CAST(figures -> 'shares_outstanding' AS float8),
           CAST(figures -> 'net_income' AS float8), CAST(figures -> 'eps' AS float8)
    FROM unnest(CAST(:codes AS text[]), CAST(:starts AS date[])) AS wanted (id, since)
    JOIN company_reports ON code = id AND kind IN ('quarter', 'ytd', 'year') AND last_day >= since
    ORDER BY code, known_on, last_day DESC, first_day""")
# A close is compared in the terms of the stock's first day, with room for the noise in Yahoo's prices.
_FILLS = text("""
    SELECT id, ex_date, ended.date, ended.after_break,
           (SELECT count(*) FROM stock_ohlc WHERE stock_id = id AND traded AND date BETWEEN ex_date AND ended.date)
    FROM unnest(CAST(:ids AS integer[]), CAST(:ex_dates AS date[]), CAST(:ends AS date[]), CAST(:held AS float8[]))
         AS wanted (id, ex_date, until, held),
    LATERAL (
        SELECT (close * price_scale + held) * shares * (1 - 1e-6) AS target FROM stock_ohlc
        WHERE stock_id = id AND traded AND date < ex_date ORDER BY date DESC LIMIT 1) AS eve
    LEFT JOIN LATERAL (
        SELECT date, after_break FROM stock_ohlc WHERE stock_id = id AND traded AND date BETWEEN ex_date AND until
        AND (after_break OR close * price_scale * shares >= target) ORDER BY date LIMIT 1) AS ended ON true""")
_BREAKS = text("""
    SELECT stock_id, date, resumes_on, kind = 'missing_days' FROM data_issues
    WHERE stock_id = ANY(:ids) AND resumes_on IS NOT NULL""")
_SOME_BARS, _A_FILING = dt.timedelta(days=14), dt.timedelta(days=600)
"""How far before the first day that is wanted closes and filings are read, to have some to compare with."""


class Priced(NamedTuple):
    """A stock that has bars."""

    id: int
    code: str
    symbol: str
    currency: str
    source: str
    source_name: str
    basis: Basis
    states_actions: bool
    last_day: dt.date
    first_day: dt.date

    @property
    def record(self) -> Span | None:
        """The days for which it is known to have all its actions."""
        if self.source == "file" and not self.states_actions:
            return None
        _, _, older = self.source_name.partition(" + ")
        market = market_of(self.symbol)
        if market and older not in ("", "Yahoo Finance") and not self.states_actions:
            return max(self.first_day, market.since), self.last_day
        return self.first_day, self.last_day


async def load_priced(database: Database, ids: Collection[int] = (), codes: Collection[str] = ()) -> list[Priced]:
    return [Priced(*row) for row in await database.run(_PRICED, ids=list(ids), codes=list(codes))]


async def load_actions(database: Database, codes: Collection[str], *, with_cash: bool) -> dict[str, list[Recorded]]:
    """Of all sources, by code. Without `with_cash`, only those that change the number of shares."""
    found = defaultdict(list)
    for code, *fields in await database.run(_ACTIONS, codes=list(codes), with_cash=with_cash):
        found[code].append(Recorded(*fields))
    return found


async def load_recent_actions(database: Database, since: Mapping[int, dt.date], days: int) -> dict[int, list[Recorded]]:
    """By stock: the splits that bear on its bars from its day on, and on reports of so many days before.

    Where the prices are adjusted for dividends, all of its actions.
    """
    before, found = max(days, _A_FILING.days) + 2 * SAME_ACTION.days, defaultdict(list)
    starts = [max(day.toordinal() - before, 0) for day in since.values()]
    earliest = dt.date.min + dt.timedelta(min(starts))
    for stock_id, *fields in await database.run(_LATELY, ids=list(since), starts=starts, earliest=earliest):
        found[stock_id].append(Recorded(*fields))
    return found


async def load_doubtful_days(
    database: Database, since: Mapping[int, dt.date], actions: Mapping[int, Sequence[Recorded]]
) -> dict[int, list[Span]]:
    """By stock, from its day on: when its close is not known to be as it traded. A span ends before its last day.

    Later filings are read too. They add nothing to an earlier day, and only show that its price is on a later basis.
    """
    rows, breaks = await asyncio.gather(*(database.run(each, ids=list(since)) for each in (_UNOFFICIAL, _BREAKS)))
    found: dict[int, list[Span]] = defaultdict(list)
    holes: dict[int, list[Span]] = defaultdict(list)
    for stock_id, day, resumes_on, is_hole in breaks:
        if is_hole:
            holes[stock_id].append((day, resumes_on))
        else:
            found[stock_id].append((day, day + AFTER_A_JUMP))
    stocks = {stock: since[stock.id] for stock in map(Priced._make, rows)}
    unadjusted = await _unadjusted_from(database, stocks, {each.code: actions.get(each.id, ()) for each in stocks})
    splits = {stock.code: splits_of(actions.get(stock.id, ())) for stock in stocks}
    starts = {stock.code: day - _A_FILING for stock, day in stocks.items() if stock.source != "exchange"}
    filings = await _filings(database, starts, splits)
    for stock in stocks:
        unrecorded = unrecorded_splits(filings[stock.code], splits[stock.code], stock.record)
        unseen = [(ALWAYS, stock.first_day), *holes[stock.id]]
        found[stock.id] += doubtful_days(stock.basis, unadjusted.get(stock.id, ALWAYS), unrecorded, unseen)
    for stock_id, own in actions.items():
        found[stock_id] += [(ALWAYS, split.date) for split in splits_of(own) if split.is_in_prices]
    return found


async def _filings(
    database: Database, since: Mapping[str, dt.date], splits: Mapping[str, Sequence[Split]]
) -> dict[str, list[Filing]]:
    """A count of shares is left out if a split came between its sheet and its filing, as it may be of either day."""
    filings, newest = defaultdict(list), dict[str, dt.date]()
    rows = await database.run(_FILINGS, codes=list(since), starts=list(since.values())) if since else ()
    for code, known_on, last_day, count, *figures in rows:
        if last_day > newest.get(code, dt.date.min):
            newest[code] = last_day
            is_sure = ratio_between(splits[code], last_day, known_on) == 1
            filings[code].append(Filing(known_on, count if is_sure else None, *figures))
    return filings


async def _unadjusted_from(
    database: Database, since: Mapping[Priced, dt.date], actions: Mapping[str, Sequence[Recorded]]
) -> dict[int, dt.date]:
    """For those whose prices may hold dividends."""
    if not (stocks := [stock for stock in since if stock.basis in MAY_HOLD_DIVIDENDS]):
        return {}
    async with database.without_transaction() as connection:
        starts = [since[stock] - _SOME_BARS for stock in stocks]
        prices = await read_prices(connection, _CLOSES, [stock.id for stock in stocks], starts)

    def first_day(stock: Priced) -> dt.date:
        own = prices[stock.id]
        return unadjusted_from(stock.symbol, stock.basis, actions.get(stock.code, ()), own.days, own.close)

    return await asyncio.to_thread(lambda: {stock.id: first_day(stock) for stock in stocks if stock.id in prices})


async def load_fills(
    database: Database, since: Mapping[Priced, dt.date], paid: Mapping[str, Paid], actions: Mapping[str, list[Recorded]]
) -> dict[int, list[Fill]]:
    """By stock: of the last ex-date up to its day, and of those after."""
    firsts = {
        stock: max((each.ex_date for each in paid[stock.code].payouts if each.ex_date <= day), default=day)
        for stock, day in since.items()
    }
    unadjusted = await _unadjusted_from(database, {s: max(day, s.first_day) for s, day in firsts.items()}, actions)
    wanted: dict[tuple[int, dt.date], tuple[dt.date, float]] = {}
    for stock, first in firsts.items():
        own, clean_from = paid[stock.code], unadjusted.get(stock.id, ALWAYS)
        payouts = [each for each in own.payouts if first <= each.ex_date <= stock.last_day]
        ends = [*(each.ex_date - DAY for each in payouts[1:]), stock.last_day]
        for payout, until in zip(payouts, ends, strict=False):
            if payout.ex_date > clean_from:
                wanted[stock.id, payout.ex_date] = until, 0
            elif payout.ex_date == clean_from and stock.basis == "dividend_adjusted":
                # The last dividend is all that was taken off the close before it.
                applied = [each for each in own.splits if each.is_in_prices]
                wanted[stock.id, payout.ex_date] = (
                    until,
                    payout.cash / ratio_between(applied, clean_from - DAY, dt.date.max),
                )
    fills = defaultdict(list)
    if wanted:
        (ids, ex_dates), (untils, held) = zip(*wanted, strict=True), zip(*wanted.values(), strict=True)
        rows = await database.run(_FILLS, ids=ids, ex_dates=ex_dates, ends=untils, held=held)
        for stock_id, ex_date, day, is_break, sessions in rows:
            through = day - DAY if is_break else wanted[stock_id, ex_date][0]
            fills[stock_id].append(Fill(ex_date, None if is_break else day, sessions, through))
    return fills
