"""What the user holds, for the answers and tools that are not about the journal itself."""

import asyncio
from contextlib import suppress
from decimal import Decimal

from cortex_agents.domain import Reply
from cortex_contracts import queries
from cortex_contracts.answers import Reading
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ALL
from cortex_contracts.portfolios import Holding, Portfolio
from cortex_contracts.queries import Ask
from cortex_contracts.statements import Statement, StatementTerms
from cortex_investing.analyst.business import Business
from cortex_investing.journal.report import JournalReport
from cortex_investing.reports.portfolios import write_valuation

MOST_VALUED = 200
_PATIENCE = 5
"""Seconds that an analysis waits to learn of a position."""


async def statement_of(owner: str, name: str, terms: StatementTerms, ask: Ask) -> Statement | None:
    """None if the user has no such journal, and nothing at the broker."""
    try:
        return await ask(queries.GetStatement(owner=owner, name=name, terms=terms))
    except Refusal as refusal:
        if refusal.code != "not_found":
            raise
        return None


async def value_held(statement: Statement, reading: Reading, ask: Ask) -> tuple[Reply, list[str]] | None:
    """The weights, risks and warnings of the stocks held long, and their symbols. None if there are none."""
    held = [each for each in statement.positions if each.shares > 0][:MOST_VALUED]
    if not held:
        return None
    holdings = [
        Holding(
            symbol=each.symbol,
            shares=Decimal(str(each.shares)),
            cost=Decimal(str(each.average_cost)) if each.average_cost else None,
        )
        for each in held
    ]
    valuation = await ask(queries.ValuePortfolio(portfolio=Portfolio(holdings=holdings, as_of=reading.as_of)))
    # A journal's cost has the fees of buying in it, which a net profit and a break-even price would count again.
    positions = tuple(each.model_copy(update={"profit": None, "break_even": None}) for each in valuation.positions)
    valuation = valuation.model_copy(update={"positions": positions, "profit": None})
    report = JournalReport(reading.language)
    report.preface = report.say("say.valued", source=report.source(statement.portfolios))
    report.preface += report.say("say.not_all_valued") * (len(held) < len(statement.positions))
    return write_valuation(report, valuation), [each.symbol for each in held]


async def describe_position(owner: str, symbol: str, reading: Reading, ask: Ask) -> Business:
    """A sentence for an analysis, which stands without it. It is empty if the stock is not held."""
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            terms = StatementTerms(as_of=reading.as_of, symbols=(symbol,))
            statement = await ask(queries.GetStatement(owner=owner, name=ALL, terms=terms))
        for held in (each for each in statement.positions if each.symbol == symbol):
            report = JournalReport(reading.language)
            report.date = held.date or statement.as_of
            figures = report.position(held, "held_", with_value=False)
            text, claims = report.checked(
                report.say("say.position", source=report.source(statement.portfolios), figures=figures)
            )
            return Business(text, tuple(claims))
    return Business()
