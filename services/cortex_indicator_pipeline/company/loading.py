"""Companies' reports as they stood on a day, with the dividends that their corporate actions show."""

import asyncio
import datetime as dt
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from sqlalchemy import text

from cortex_indicator_pipeline.company.records import Priced, load_actions, load_fills, load_priced
from cortex_indicator_pipeline.company.store import load_reports
from cortex_market.company.dividends import Fill, Paid, Span, paid_of, steps_of
from cortex_market.company.frames import ABOUT, items_of
from cortex_market.company.known import replaced_on
from cortex_market.company.reports import COMING, Kind
from cortex_market.company.splits import EPOCH, Recorded, ShareCounts, Split, keys_of, splits_of
from cortex_market.listing import code_of, to_symbol
from cortex_market.markets import market_of
from cortex_market.measures import stored_columns
from cortex_platform.database import Database

OF_DIVIDENDS: tuple[Kind, ...] = ("payout", "dividends")
_MAY_PAY = text("""
    SELECT code, symbol FROM stocks WHERE last_date IS NOT NULL
    UNION SELECT code, NULL FROM corporate_actions WHERE code NOT IN (SELECT code FROM stocks)
    UNION SELECT code COLLATE "default", NULL FROM company_reports
    WHERE kind = 'payout' AND code COLLATE "default" NOT IN (SELECT code FROM stocks)""")
_SOURCES = {
    "exchange": "TWSE/TPEx",
    "report": "TWSE/TPEx",
    "yahoo": "Yahoo Finance",
    "file": "an imported file",
}


class Dividends(NamedTuple):
    reports: pl.DataFrame
    """Of the kinds `payout` and `dividends`, each on the share basis of the day on which it became known."""
    splits: dict[str, list[Split]]
    """By symbol."""


async def reports_for(
    database: Database,
    symbols: Collection[str] | None,
    kinds: Collection[Kind],
    start: dt.date | None,
    known_by: dt.date,
) -> pl.DataFrame:
    """Each period that ends on `start` or later, in its latest version known by a day and on that day's share basis.

    The last report of the kind `dividends` is of the last day, up to then, that the record covers.
    """
    parts = [pl.DataFrame([], ABOUT | dict.fromkeys(items_of(kinds), pl.Float64))]
    if stored := [kind for kind in kinds if kind not in OF_DIVIDENDS]:
        reports = await load_reports(database, symbols, stored, start, known_by)
        names = reports["symbol"].unique().to_list() if _split_powers(stored) else []
        actions = await load_actions(database, list(map(code_of, names)), with_cash=False)
        splits = {symbol: splits_of(actions[code_of(symbol)]) for symbol in names}
        parts.append(await asyncio.to_thread(lambda: _on_basis_of(_latest(reports), stored, splits, known_by)))
    if derived := [kind for kind in kinds if kind in OF_DIVIDENDS]:
        symbols = await _may_pay(database) if symbols is None else symbols
        first = start or dt.date.min
        paid = await load_dividends(database, dict.fromkeys(symbols, first), known_by, with_fills="dividends" in kinds)
        # A last step that only ends what is known would hide the figures of the last day that has them.
        is_told = pl.any_horizontal(pl.col("cash_dividend", "dividends", "dividend_years", "is_unfilled").is_not_null())
        is_kept = is_told | (pl.col("last_day") < pl.col("last_day").max().over("symbol", "kind"))
        reports = paid.reports.filter(is_kept).filter(pl.col("kind").is_in(derived), pl.col("last_day") >= first)
        parts.append(_on_basis_of(reports, derived, paid.splits, known_by).select(*ABOUT, *items_of(derived)))
    return pl.concat(parts, how="diagonal").sort("symbol", "kind", "last_day", "known_on")


def _latest(reports: pl.DataFrame) -> pl.DataFrame:
    """Without the coming days that a later word has moved."""
    latest = reports.unique(("symbol", "kind", "first_day", "last_day"), keep="last", maintain_order=True)
    parts = [latest.filter(~pl.col("kind").is_in(COMING))]
    for kind in COMING:
        if len(words := latest.filter(pl.col("kind") == kind)):
            parts.append(words.filter(replaced_on(kind, words, "symbol").is_null()))
    return pl.concat(parts)


def _split_powers(kinds: Collection[Kind]) -> dict[str, int]:
    measures = (each for each in stored_columns().values() if each.report in kinds and each.split_power)
    return {each.span_of or each.id: each.split_power for each in measures}


def _on_basis_of(
    reports: pl.DataFrame, kinds: Collection[Kind], splits: Mapping[str, list[Split]], day: dt.date
) -> pl.DataFrame:
    if not (split := [symbol for symbol, own in splits.items() if own]):
        return reports
    shares = ShareCounts({place: splits[symbol] for place, symbol in enumerate(split)})
    stocks = reports["symbol"].replace_strict(split, range(len(split)), default=len(split), return_dtype=pl.Int32)
    then = shares.on_days(keys_of(stocks.to_numpy(), reports["known_on"].cast(pl.Int32).to_numpy()))
    ratios = then / shares.on_days(keys_of(stocks.to_numpy(), np.array((day - EPOCH).days)))
    return reports.with_columns(pl.col(item) * pl.Series(ratios**power) for item, power in _split_powers(kinds).items())


async def _may_pay(database: Database) -> list[str]:
    return [symbol or to_symbol(code) or code for code, symbol in await database.run(_MAY_PAY)]


async def load_dividends(
    database: Database, since: Mapping[str, dt.date], until: dt.date, *, with_fills: bool
) -> Dividends:
    """`since` has each symbol's first day that is wanted."""
    codes = {code_of(symbol): symbol for symbol in since}
    priced, actions, listed, payments = await asyncio.gather(
        load_priced(database, codes=codes),
        load_actions(database, codes, with_cash=True),
        load_reports(database, list(since), ["payout"], None, dt.date.max),
        load_reports(database, list(since), ["payment_date"], min(since.values(), default=until), until),
    )
    stocks = {stock.code: stock for stock in priced}
    # Later payouts are kept, as they may show a split that earlier amounts are divided by. Later revisions are not.
    listed = listed.filter(pl.col("known_on") <= pl.max_horizontal("last_day", pl.lit(until)))
    listed = listed.drop_nulls("cash_dividend").unique(("symbol", "last_day"), keep="last", maintain_order=True)
    for symbol, day, cash in listed.select("symbol", "last_day", "cash_dividend").iter_rows():
        actions[code_of(symbol)].append(Recorded("report", day, "cash_dividend", cash=cash))
    paid = await asyncio.to_thread(
        lambda: {code: paid_of(actions[code], stocks[code].first_day if code in stocks else None) for code in codes}
    )
    wanted = {stock: max(since[codes[stock.code]], stock.first_day) for stock in priced if with_fills}
    fills = await load_fills(database, wanted, paid, actions)

    def reports() -> pl.DataFrame:
        rows = []
        for code, symbol in codes.items():
            stock = stocks.get(code)
            rows += _rows(symbol, stock, paid[code], fills.get(stock.id, []) if stock else [], since[symbol], until)
        schema = {name: ABOUT[name] for name in ("symbol", "kind", "known_on", "currency", "source")}
        figures = ("cash_dividend", "dividends", "dividend_years", "fill_days", "is_unfilled")
        table = pl.DataFrame(rows, schema | dict.fromkeys(figures, pl.Float64), orient="row")
        return table.join(
            _days_paid(payments), ["symbol", "kind", "known_on"], "left", maintain_order="left"
        ).with_columns(
            first_day="known_on",
            last_day="known_on",
            last_ex_date=pl.when(kind="payout").then(pl.col("known_on").cast(pl.Int32).cast(pl.Float64)),
            is_estimate=False,
            fiscal_year=pl.lit(None, pl.Int32),
            fiscal_part=pl.lit(None, pl.Int32),
        )

    return Dividends(await asyncio.to_thread(reports), {symbol: paid[code].splits for code, symbol in codes.items()})


def _days_paid(payments: pl.DataFrame) -> pl.DataFrame:
    """By symbol and ex-date, on which a payout becomes known: the day of payment, as it was last told by then."""
    ex_date = pl.col("payment_ex_date").cast(pl.Int32).cast(pl.Date)
    told = payments.filter(pl.col("known_on") <= ex_date).sort("known_on")
    days = told.select("symbol", kind=pl.lit("payout"), known_on=ex_date, paid_on="next_payment")
    return days.unique(("symbol", "known_on"), keep="last")


def _record_of(stock: Priced | None, paid: Paid) -> Span | None:
    """A file may state its splits alone. One that lists no dividend is not taken to say that none was paid."""
    is_paying = any(each.source == "file" for each in paid.payouts)
    if stock is None or (stock.source == "file" and not is_paying):
        return None
    return stock.record


def _rows(
    symbol: str, stock: Priced | None, paid: Paid, fills: list[Fill], start: dt.date, until: dt.date
) -> list[tuple[Any, ...]]:
    market = market_of(symbol)
    if market is None:
        return []
    currency, own = stock.currency if stock else market.currency, stock.source_name if stock else None
    names = _SOURCES | ({stock.source: own} if stock and own else {})
    payouts = [each for each in paid.payouts if each.ex_date <= until]
    source = names[payouts[-1].source] if payouts else own
    steps = steps_of(paid, _record_of(stock, paid), fills, start, until)
    return [
        (
            symbol,
            "payout",
            each.ex_date,
            currency,
            names[each.source],
            paid.on_basis_of(each, each.ex_date),
            *[None] * 4,
        )
        for each in payouts
    ] + [(symbol, "dividends", step.day, currency, source, None, *step[1:]) for step in steps]
