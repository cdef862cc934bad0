"""From a question that has been read to its case, or to the reason why there is none."""

import datetime as dt
from collections.abc import Sequence
from contextlib import suppress

from cortex_agents.domain import Reply
from cortex_contracts.answers import Claim, Fact, Reading, Verification
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.prices import NoHistory
from cortex_contracts.queries import Ask, GetEvidence, GetHistory
from cortex_investing.analyst.chart import Chart
from cortex_investing.analyst.preface import preface
from cortex_investing.analyst.words import called, say
from cortex_investing.case import StockCase
from cortex_investing.citing import shifted
from cortex_investing.facts import HISTORY_BARS, INDICATOR_BARS, FactSheet
from cortex_investing.questions.spelling import symbols_near
from cortex_investing.questions.topics import NO_SUCH_DAY, OTHER_FIGURE, UNCOVERED
from cortex_investing.reports.evidence import evidence_lines
from cortex_investing.reports.report import Report
from cortex_market.listing import listing, name_of
from cortex_market.markets import market_of


class AskedCase(StockCase):
    """Whoever writes, the answer starts with where it departs from the question, and ends with its signals' record."""

    def __init__(self, facts: FactSheet, question: str, reading: Reading, asked_for: dt.date, ask: Ask) -> None:
        super().__init__(facts, question, reading, asked_for, ask)
        self.preface = preface(reading, asked_for, facts.as_of)
        self.evidence, self.evidence_claims = "", list[Claim]()

    def brief(self) -> str:
        return super().brief() + (f"\nYour text will follow these words: {self.preface}" if self.preface else "")

    def render(self, draft: str) -> str:
        return self.preface + super().render(draft).removeprefix(self.preface)

    def written_by_rules(self) -> tuple[str, tuple[Claim, ...]]:
        text, claims = super().written_by_rules()
        return self.preface + text, shifted(claims, len(self.preface))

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
    case = await open_stock(reading.symbols[0], question, reading, ask)
    if isinstance(case, AskedCase) and (signals := Chart(case.say.facts).signals()):
        with suppress(Refusal):  # the analysis stands without it
            record = await ask(GetEvidence(symbol=reading.symbols[0], as_of=case.as_of, signals=signals))
            report = Report(language)
            case.evidence, case.evidence_claims = report.checked("\n".join(evidence_lines(report, record)))
    return case


def _called(symbol: str, language: Language) -> str:
    return called(symbol, name_of(symbol), language)


def _listed(symbols: tuple[str, ...], language: Language) -> str:
    return say(language, "form.list").join(_called(symbol, language) for symbol in symbols)


def ask_which(words: str, candidates: tuple[str, ...], language: Language) -> Reply:
    key = "reply.ambiguous_symbol" if candidates[1:] else "reply.near_symbol"
    return Reply(say(language, key, words=words, candidates=_listed(candidates, language)), "ambiguous_symbol")


async def open_stock(symbol: str, question: str, reading: Reading, ask: Ask) -> StockCase | Reply:
    market = market_of(symbol)
    if market is None:
        return _no_data(symbol, NoHistory(cause="unknown_market"), reading.language)
    query = GetHistory(symbol=symbol, as_of=reading.as_of, bars=HISTORY_BARS, indicator_bars=INDICATOR_BARS)
    history = (await ask(query)).result
    if isinstance(history, NoHistory):
        return _no_data(symbol, history, reading.language)
    asked_for = min(reading.as_of or dt.date.max, market.today(dt.datetime.now(dt.UTC)))
    return AskedCase(FactSheet(history, market), question, reading, asked_for, ask)


def _no_data(symbol: str, absence: NoHistory, language: Language) -> Reply:
    unknown = symbol not in listing() and absence.cause != "before_first_bar"
    text = say(language, "reply.no_data", stock=_called(symbol, language))
    text += say(language, "reply.not_listed", symbol=symbol) if unknown else ""
    text += say(language, f"reply.{absence.cause}", date=str(absence.first_date))
    if unknown and (near := symbols_near(symbol)):
        text += say(language, "reply.did_you_mean", candidates=_listed(near, language))
    return Reply(text, "unknown_symbol" if unknown else "no_data")
