"""From a question that has been read to its case, or to the reason why there is none."""

import asyncio
import datetime as dt
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cortex_agents.domain import CLAIMS, Reply, Review
from cortex_contracts.answers import Claim, Fact, Finding, Reading, Verification
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.prices import NoHistory
from cortex_contracts.queries import Ask, GetEvidence, GetHistory, RunSelects
from cortex_investing.analyst.business import Business, selects_for, write_business, write_unread
from cortex_investing.analyst.chart import Chart
from cortex_investing.analyst.preface import preface
from cortex_investing.analyst.words import called, say
from cortex_investing.case import StockCase
from cortex_investing.citing import shifted
from cortex_investing.facts import HISTORY_BARS, INDICATOR_BARS, FactSheet
from cortex_investing.questions.spelling import symbols_near
from cortex_investing.questions.topics import NO_SUCH_DAY, OTHER_FIGURE, UNCOVERED, asks_of_the_business
from cortex_investing.reports.evidence import evidence_lines
from cortex_investing.reports.report import Report
from cortex_market.listing import listing, name_of
from cortex_market.markets import Market, market_of


class AskedCase(StockCase):
    """Whoever writes, code adds where the answer departs from the question, the business, and its signals' record."""

    def __init__(self, facts: FactSheet, question: str, reading: Reading, asked_for: dt.date, ask: Ask) -> None:
        super().__init__(facts, question, reading, asked_for, ask)
        self.preface = preface(reading, asked_for, facts.as_of)
        self.business = Business()
        self.position = Business()
        """What the user holds of it. No model is told."""
        self.evidence, self.evidence_claims = "", list[Claim]()

    def brief(self) -> str:
        lines = [super().brief(), f"Your text will follow these words: {self.preface}" if self.preface else ""]
        if self.business.text:
            place = "before" if self.business.leads else "after"
            lines += [f"Code puts this paragraph {place} your text, so write only of the chart: {self.business.text}"]
        return "\n".join(filter(None, lines))

    def render(self, draft: str) -> str:
        """A draft that is refined may repeat what code added to the last."""
        return self._around(self._within(super().render(draft)), ())[0]

    def written_by_rules(self) -> tuple[str, tuple[Claim, ...]]:
        return self._around(*super().written_by_rules())

    async def review(self, text: str, names: Sequence[str], /) -> Review:
        review = await super().review(text, names)
        added = len(self.business.claims) + len(self.position.claims)
        if added and len(review.claims) == added:  # code's figures vouch for no text
            uncited = Finding(criterion=CLAIMS, detail="Your own text cites no fact.")
            return replace(review, findings=(*review.findings, uncited))
        return review

    async def _claims_in(self, text: str) -> Sequence[Claim]:
        """Code's paragraphs have their claims. They are blanked out for the checker, so the rest keeps its places."""
        cited = list[Claim]()
        for own in (each for each in (self.business, self.position) if each.text and each.text in text):
            cited += shifted(own.claims, text.index(own.text))
            text = text.replace(own.text, "\n" * len(own.text), 1)
        return sorted([*await super()._claims_in(text), *cited], key=lambda claim: claim.start)

    def _within(self, text: str) -> str:
        text = text.removeprefix(self.preface)
        for own in filter(None, (self.business.text, self.position.text)):
            text = text.replace(own, "").strip()
        return text

    def _around(self, text: str, claims: tuple[Claim, ...]) -> tuple[str, tuple[Claim, ...]]:
        parts = [(text, claims), *[(self.business.text, self.business.claims)] * bool(self.business.text)]
        parts = parts[::-1] if self.business.leads else parts
        whole, cited = self.preface, list[Claim]()
        for words, own in [*parts, *[(self.position.text, self.position.claims)] * bool(self.position.text)]:
            cited += shifted(own, len(whole))
            whole += words + "\n\n"
        return whole.removesuffix("\n\n"), tuple(cited)

    def closing(self, author: str, verification: Verification) -> str:
        return "\n\n".join(filter(None, (self.evidence, super().closing(author, verification))))

    def facts(self, claims: Sequence[Claim]) -> tuple[Fact, ...]:
        return super().facts([*claims, *self.evidence_claims])


def decline_view(reading: Reading) -> Reply | None:
    """None if the question can be given one."""
    language = reading.language
    if reading.intent not in ("analyze", "compare"):
        is_small_talk = reading.intent == "other" and OTHER_FIGURE not in reading.topics
        return Reply(say(language, f"reply.{reading.intent}"), None if is_small_talk else "unsupported")
    if NO_SUCH_DAY in reading.topics:
        return Reply(say(language, f"reply.{NO_SUCH_DAY}"), "no_data")
    uncovered = next((topic for topic in reading.topics if topic in UNCOVERED), None)
    return Reply(say(language, f"reply.{uncovered}"), "unsupported") if uncovered else None


async def open_case(question: str, reading: Reading, ask: Ask) -> StockCase | Reply:
    language = reading.language
    if reading.ambiguous and not reading.symbols:
        return ask_which(reading.ambiguous, reading.candidates, language)
    if not reading.symbols:
        return Reply(say(language, "reply.no_symbol"), "unknown_symbol")
    symbol = reading.symbols[0]
    case = await open_stock(symbol, question, reading, ask)
    if isinstance(case, AskedCase):
        case.business, _ = await asyncio.gather(read_business(symbol, reading, ask), _add_evidence(case, ask))
    elif asks_of_the_business(reading.topics) and market_of(symbol):
        return _without_prices(await read_business(symbol, reading, ask), language) or case
    return case


async def _add_evidence(case: AskedCase, ask: Ask) -> None:
    if signals := Chart(case.say.facts).signals():
        with suppress(Refusal):  # the analysis stands without it
            record = await ask(GetEvidence(symbol=case.say.facts.stock.symbol, as_of=case.as_of, signals=signals))
            report = Report(case.say.language)
            case.evidence, case.evidence_claims = report.checked("\n".join(evidence_lines(report, record)))


async def read_business(symbol: str, reading: Reading, ask: Ask) -> Business:
    """From what is stored, with no wait for a download."""
    market = market_of(symbol)
    assert market
    day = _day_asked(reading, market)
    try:
        selects = selects_for(symbol, day)
        results = (await ask(RunSelects(selects=selects, waits=False))).results if selects else ()
    except Refusal:  # the analysis stands without it
        return write_unread(symbol, reading.language, reading.topics)
    return write_business(symbol, day, results, reading.language, reading.topics)


def _day_asked(reading: Reading, market: Market) -> dt.date:
    return min(reading.as_of or dt.date.max, market.today(dt.datetime.now(dt.UTC)))


def _without_prices(business: Business, language: Language) -> Reply | None:
    """What a company reports can be told with no chart."""
    facts = tuple(claim.fact for claim in business.claims if claim.fact)
    if not facts:
        return None
    closing = say(language, "business.no_chart"), say(language, "closing.by_rules", count=str(len(facts)))
    text = f"{business.text}\n\n" + "\n".join(closing)
    return Reply(text, None, max(fact.date for fact in facts), facts, business.claims)


def _called(symbol: str, language: Language) -> str:
    return called(symbol, name_of(symbol), language)


def _listed(symbols: tuple[str, ...], language: Language) -> str:
    return say(language, "form.list").join(_called(symbol, language) for symbol in symbols)


def ask_which(words: str, candidates: tuple[str, ...], language: Language) -> Reply:
    key = "reply.ambiguous_symbol" if candidates[1:] else "reply.near_symbol"
    return Reply(say(language, key, words=words, candidates=_listed(candidates, language)), "ambiguous_symbol")


async def open_stock(symbol: str, question: str, reading: Reading, ask: Ask) -> AskedCase | Reply:
    market = market_of(symbol)
    if market is None:
        return _no_data(symbol, NoHistory(cause="unknown_market"), reading.language)
    query = GetHistory(symbol=symbol, as_of=reading.as_of, bars=HISTORY_BARS, indicator_bars=INDICATOR_BARS)
    history = (await ask(query)).result
    if isinstance(history, NoHistory):
        return _no_data(symbol, history, reading.language)
    return AskedCase(FactSheet(history, market), question, reading, _day_asked(reading, market), ask)


def _no_data(symbol: str, absence: NoHistory, language: Language) -> Reply:
    unknown = symbol not in listing() and absence.cause != "before_first_bar"
    text = say(language, "reply.no_data", stock=_called(symbol, language))
    text += say(language, "reply.not_listed", symbol=symbol) if unknown else ""
    text += say(language, f"reply.{absence.cause}", date=str(absence.first_date))
    if unknown and (near := symbols_near(symbol)):
        text += say(language, "reply.did_you_mean", candidates=_listed(near, language))
    return Reply(text, "unknown_symbol" if unknown else "no_data")
