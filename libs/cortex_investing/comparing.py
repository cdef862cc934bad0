"""A question about several stocks: how they compare, and each one's verdict where an indicator was asked about."""

import asyncio

from cortex_agents.domain import Reply
from cortex_contracts.answers import Claim, Fact, Reading
from cortex_contracts.errors import Refusal
from cortex_contracts.portfolios import Compare
from cortex_contracts.queries import Ask, CompareStocks
from cortex_investing.analyst.words import say
from cortex_investing.analyst.writer import write_verdict
from cortex_investing.case import StockCase
from cortex_investing.citing import shifted
from cortex_investing.opening import AskedCase, open_stock, read_business
from cortex_investing.questions.topics import asks_of_the_business
from cortex_investing.reports.comparisons import write_comparison
from cortex_investing.reports.report import Report

MOST_VERDICTS = 4


async def answer_several(question: str, reading: Reading, ask: Ask) -> Reply:
    asked = Compare(symbols=reading.symbols, start=reading.details.get("start"), as_of=reading.as_of)
    try:
        result = await ask(CompareStocks(compare=asked))
    except Refusal:  # each stock's own answer says what is missing
        return await _verdicts(question, reading, ask, None)
    compared = write_comparison(Report(reading.language), result, reading.details.get("by"))
    is_pointed = reading.topics and "by" not in reading.details
    return await _verdicts(question, reading, ask, compared) if is_pointed else compared


async def _verdicts(question: str, reading: Reading, ask: Ask, compared: Reply | None) -> Reply:
    language, symbols = reading.language, reading.symbols[:MOST_VERDICTS]
    cases = await asyncio.gather(*(open_stock(symbol, question, reading, ask) for symbol in symbols))
    wanted = [each.say.facts.stock.symbol for each in cases if isinstance(each, StockCase)]
    wanted = wanted if asks_of_the_business(reading.topics) else []
    businesses = dict(zip(wanted, await asyncio.gather(*(read_business(s, reading, ask) for s in wanted)), strict=True))
    dates = [case.as_of for case in cases if isinstance(case, StockCase)]
    text = max((case.preface for case in cases if isinstance(case, AskedCase)), key=len, default="")
    text += "" if compared or len(dates) < len(cases) else say(language, "reply.several") + "\n\n"
    facts: list[Fact] = []
    claims: list[Claim] = []

    def add(words: str, found: tuple[Claim, ...] = ()) -> None:
        nonlocal text
        claims.extend(shifted(found, len(text)))
        text += words

    for case in cases:
        if isinstance(case, Reply):
            add(case.text + "\n\n")
            continue
        if business := businesses.get(case.say.facts.stock.symbol):
            add(business.text + "\n", business.claims)
            facts += [claim.fact for claim in business.claims if claim.fact]
        verdict, cited = case.say.cited(lambda say: write_verdict(say, reading.topics))
        add(verdict + "\n", cited)
        facts += case.facts(cited)
        add(case.provenance() + "\n\n")
    if not dates:
        return Reply(text.rstrip(), "no_data")
    if compared:
        add(compared.text.rpartition("\n\n")[0] + "\n\n", compared.claims)
    closing = [say(language, "reply.too_many")] * (len(reading.symbols) > len(cases))
    closing += [say(language, "closing.risk"), say(language, "closing.by_rules", count=str(len(claims)))]
    facts += compared.facts if compared else ()
    return Reply(text + "\n".join(closing), None, max(dates), tuple(facts), tuple(claims))
