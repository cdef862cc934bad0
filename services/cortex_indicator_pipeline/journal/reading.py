"""Answering about portfolios: their list, their entries, and what they come to."""

import asyncio
import datetime as dt
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sqlalchemy import text

from cortex_contracts import queries
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ACCOUNTS, ALL, ENTRIES_IN_A_PAGE, Entries, Entry, SavedPortfolio, SavedPortfolios
from cortex_contracts.screens import Scope
from cortex_contracts.statements import Statement, StatementTerms, YearSummary
from cortex_indicator_pipeline.journal import store
from cortex_indicator_pipeline.journal.account import account_journal
from cortex_indicator_pipeline.journal.prices import load_quotes, refresh
from cortex_indicator_pipeline.journal.store import Journal
from cortex_indicator_pipeline.research.stocks import Research, symbols_of
from cortex_market.journal.completing import completed
from cortex_market.journal.quotes import Quotes
from cortex_market.journal.rates import rate_symbol
from cortex_market.journal.statement import statement_of
from cortex_market.journal.valuing import by_symbol, shares_held
from cortex_market.journal.years import year_summary
from cortex_market.listing import code_of, known_symbol
from cortex_market.markets import market_of

LOOK_BACK = dt.timedelta(days=380)
"""Before the first entry, for the dividends that are expected again."""

_PORTFOLIOS = text("""
    SELECT name, count(entry_id) AS entries, min(activity ->> 'date') AS first_date,
           max(activity ->> 'date') AS last_date
    FROM journal_portfolios LEFT JOIN journal_entries USING (owner, name)
    WHERE owner = :owner GROUP BY name ORDER BY name""")
_OF_THE_SYMBOL = f"""journal_entries AS entry WHERE (entry.owner, entry.name) = (:owner, :name)
    AND (CAST(:code AS text) IS NULL OR {store.CODE} = :code)"""
_PAGE = text(f"""
    SELECT (SELECT count(*) FROM {_OF_THE_SYMBOL}) AS total, (
        SELECT coalesce(json_agg(page), '[]') FROM (
            SELECT entry_id, activity,
                   (SELECT min(import_id) FROM journal_sources WHERE entry_id = entry.entry_id) AS import_id
            FROM {_OF_THE_SYMBOL} ORDER BY ({store.IN_ORDER}, entry_id) DESC
            OFFSET :offset LIMIT {ENTRIES_IN_A_PAGE}) AS page) AS entries
    FROM journal_portfolios WHERE (owner, name) = (:owner, :name)""")


async def list_portfolios(research: Research, query: queries.GetPortfolios) -> SavedPortfolios:
    rows = (await research.runtime.database.run(_PORTFOLIOS, owner=query.owner)).mappings()
    found = [SavedPortfolio.model_validate(row) for row in rows]
    with suppress(Refusal):  # a broker that is down hides no journal
        name, _, own = await account_journal(research.runtime.bus.ask, query.owner)
        if own:
            days = {"first_date": own[0].date, "last_date": own[-1].date}
            found.append(SavedPortfolio(name=name, entries=len(own), is_account=True, **days))
    return SavedPortfolios(portfolios=found)


async def list_entries(research: Research, query: queries.GetEntries) -> Entries:
    code = query.symbol and code_of(known_symbol(query.symbol))
    if query.name in ACCOUNTS:
        [account] = await _journals(research, query.owner, query.name)
        own = [each for each in reversed(account.activities) if code in (None, code_of(each.symbol or ""))]
        entries = [Entry(entry_id=each.reference or f"held-{each.symbol}", activity=each) for each in own]
        return Entries(entries=entries[query.offset :][:ENTRIES_IN_A_PAGE], total=len(own))
    store.refuse_reserved(query.name)
    if (page := (await research.runtime.database.run(_PAGE, **dict(query), code=code)).mappings().first()) is None:
        raise store.no_portfolio(query.name)
    return Entries.model_validate(page)


async def get_statement(research: Research, query: queries.GetStatement) -> Statement:
    asked, symbols = query.terms, tuple(map(known_symbol, query.terms.symbols))
    journals = await _journals(research, query.owner, query.name, symbols)
    entries = [each for own in journals for each in own.activities]
    currencies = {each.symbol or "": each.currency or "" for each in entries}
    supposed = [("What is supposed", each) for each in asked.supposing]
    terms = asked.model_copy(
        update={
            "symbols": symbols,
            "benchmark": asked.benchmark and known_symbol(asked.benchmark),
            "supposing": completed(supposed, currencies, set(currencies.values()), dt.datetime.now(dt.UTC).date()),
        }
    )
    targets = journals[0].targets if len(journals) == 1 and not symbols else {}
    quotes = await _quotes(research, journals, terms, list(targets))
    return await asyncio.to_thread(statement_of, {own.name: own.activities for own in journals}, quotes, terms, targets)


async def get_year_summary(research: Research, query: queries.GetYearSummary) -> YearSummary:
    journals = await _journals(research, query.owner, query.name)
    days = {"start": dt.date(query.year, 1, 1), "as_of": dt.date(query.year, 12, 31)}
    terms = StatementTerms(currency=query.currency, method=query.method, **days)
    quotes = await _quotes(research, journals, terms)
    return await asyncio.to_thread(year_summary, {own.name: own.activities for own in journals}, quotes, terms)


async def get_held(research: Research, query: queries.GetHeld) -> queries.Symbols:
    journals = await _journals(research, query.owner, query.name)
    entries = [each for own in journals for each in own.activities]
    tomorrow = dt.datetime.now(dt.UTC).date() + dt.timedelta(days=1)  # which is today already in Taiwan
    first = min((each.date for each in entries), default=None)
    quotes = await load_quotes(research, list(by_symbol(entries)), first)
    held = await asyncio.to_thread(lambda: [shares_held(own.activities, quotes, tomorrow) for own in journals])
    return queries.Symbols(symbols=sorted({symbol for own in held for symbol in own}))


async def held_within(research: Research, owner: str, name: str, scope: Scope) -> tuple[str, ...]:
    """A portfolio as the universe of a screen or an alert. If the scope names stocks, only those of them."""
    held, named = (await get_held(research, queries.GetHeld(owner=owner, name=name))).symbols, symbols_of(scope)
    return tuple(symbol for symbol in held if market_of(symbol) and (symbol in named or not named))


async def _journals(research: Research, owner: str, name: str, symbols: Sequence[str] = ()) -> list[Journal]:
    async with research.runtime.database.without_transaction() as connection:
        if found := await store.journals_of(connection, owner, name, list(map(code_of, symbols)) or None):
            return found
    if name in (ALL, *ACCOUNTS):
        account = await account_journal(research.runtime.bus.ask, owner)
        if name == account.name or (name == ALL and account.activities):
            return [account]
    raise store.no_portfolio(name)


async def _quotes(
    research: Research, journals: Sequence[Journal], terms: StatementTerms, targeted: Sequence[str] = ()
) -> Mapping[str, Quotes]:
    entries = [*(each for own in journals for each in own.activities), *terms.supposing]
    others = [*targeted, *filter(None, [terms.benchmark])]
    currencies = {each.currency for each in entries} | {each.settled_in for each in entries} | {terms.currency}
    currencies = (currencies | {market.currency for each in others if (market := market_of(each))}) - {None}
    rates = [rate_symbol(each) for each in currencies if each and each != "USD"] if len(currencies) > 1 else []
    stocks = list({*by_symbol(entries), *targeted})
    await refresh(research, stocks, terms.as_of)
    await refresh(research, [*rates, *filter(None, [terms.benchmark])], terms.as_of)
    first = min((each.date for each in entries), default=None)
    return await load_quotes(research, list({*stocks, *others, *rates}), first and first - LOOK_BACK)
