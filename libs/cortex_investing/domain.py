"""Investing, as the agent core sees it."""

import datetime as dt
from collections.abc import Mapping, Sequence

from cortex_agents.domain import Case, Domain, Reply, Tables
from cortex_agents.knowledge import Passage
from cortex_contracts.answers import Claim, Reading
from cortex_contracts.events import MessageReceived, StrategyReady
from cortex_contracts.queries import Ask
from cortex_investing import criteria, knowledge, mistakes, quoting
from cortex_investing.answering import answer_figure, asks_for_a_figure
from cortex_investing.checking import StockFacts, check_text
from cortex_investing.comparing import answer_several
from cortex_investing.journal.answering import is_for_the_journal
from cortex_investing.journal.holdings import describe_position
from cortex_investing.opening import AskedCase, decline_view, open_case
from cortex_investing.orders.proposing import answer_order
from cortex_investing.preferences import with_risk_topics
from cortex_investing.questions.addresses import without_addresses
from cortex_investing.questions.reader import read_question
from cortex_investing.research.answering import answer_research
from cortex_investing.tools.steps import needs_steps
from cortex_investing.translating import translating
from cortex_market.listing import code_of, known_symbol, name_of
from cortex_market.markets import market_of
from cortex_market.reference import KnownReference

# An order is never inferred by a model.
INTENTS = {
    "analyze": "about one stock, fund or index, including whether to buy or sell it",
    "compare": "about several",
    "screen": "to find stocks that meet a condition",
    "portfolio": "about the user's holdings and their sizes",
    "backtest": "how a trading rule would have done",
    "explain": "what a term, an indicator or a market's rule means",
    "other": "anything else",
}
OPTIONAL_CRITERIA = {
    "covers:trend": "cites a moving average",
    "covers:momentum": "cites RSI, MACD or KD",
    "covers:volume": "cites volume",
    "covers:levels": "cites a level that would change the view",
}


class Investing(Domain):
    name = "investing"
    agent = "analyst"
    precedence = 0
    intents: Mapping[str, str] = INTENTS
    plan = staticmethod(criteria.plan)
    failure_mode = staticmethod(mistakes.failure_mode)
    quote = staticmethod(quoting.quote)
    translating = staticmethod(translating)
    needs_steps = staticmethod(needs_steps)

    def __init__(self) -> None:
        self._reference = KnownReference()

    async def read(self, message: MessageReceived, ask: Ask) -> Reading:
        await self._reference.refresh(ask)
        message = message.model_copy(update={"text": without_addresses(message.text)})
        return with_risk_topics(await read_question(message, ask), message.preferences)

    async def work_on(self, task: StrategyReady, ask: Ask, tables: Tables | None) -> Case | Reply:
        case = await super().work_on(task, ask, tables)
        if isinstance(case, AskedCase):
            case.position = await describe_position(task.owner, case.say.facts.stock.symbol, task.reading, ask)
        return case

    async def open_case(self, question: str, reading: Reading, ask: Ask) -> Case | Reply:
        await self._reference.refresh(ask)
        if declined := decline_view(reading):
            return declined
        if len(reading.symbols) > 1:
            return await answer_several(question, reading, ask)
        return await open_case(question, reading, ask)

    async def answer_by_rules(self, task: StrategyReady, ask: Ask) -> Reply | None:
        await self._reference.refresh(ask)
        would_save = task.reading.intent == "alert" or is_for_the_journal(task.reading)
        if asks_for_a_figure(task.reading) and not would_save:  # these first say that nothing was saved
            return await answer_figure(task.reading, ask)
        return await (answer_order if task.reading.intent == "order" else answer_research)(task, ask)

    def is_unsure(self, reading: Reading) -> bool:
        is_settled = reading.symbols or reading.ambiguous or asks_for_a_figure(reading)
        return reading.intent in ("other", "analyze") and not is_settled

    def optional_criteria(self, reading: Reading) -> Mapping[str, str]:
        is_a_view = reading.intent == "analyze" and len(reading.symbols) == 1 and not asks_for_a_figure(reading)
        return OPTIONAL_CRITERIA if is_a_view else {}

    def articles(self) -> Sequence[Passage]:
        return knowledge.articles()

    def names_in(self, reading: Reading) -> Sequence[str]:
        return [name for symbol in reading.symbols for name in (code_of(symbol), name_of(symbol)) if name]

    def facts(self, subjects: Sequence[str], day: dt.date, known: str, ask: Ask) -> StockFacts | None:
        stocks = [each for each in subjects if each == each.upper() and market_of(each)]
        return StockFacts(ask, stocks, day, known) if stocks else None

    async def check(self, text: str, subject: str, as_of: dt.date | None, ask: Ask) -> tuple[dt.date, Sequence[Claim]]:
        await self._reference.refresh(ask)
        return await check_text(text, known_symbol(subject), as_of, ask)
