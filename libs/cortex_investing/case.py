"""A question about one stock, with its facts: what the agent core writes from and checks against."""

import datetime as dt
from collections.abc import Sequence

from cortex_agents.checking import Checker
from cortex_agents.checking.checker import sentences_of
from cortex_agents.domain import RULES, Review
from cortex_agents.evidence.case import REFERENCE
from cortex_contracts.answers import Claim, Fact, Reading, Verification
from cortex_contracts.queries import Ask
from cortex_investing import criteria
from cortex_investing.analyst.chart import Chart
from cortex_investing.analyst.limits import limits
from cortex_investing.analyst.words import Words
from cortex_investing.analyst.writer import write_analysis
from cortex_investing.checking import StockFacts
from cortex_investing.facts import FactSheet

_OFFERED = (
    "close", "change_pct", "return_20d", "low_20d", "high_20d", "low_52w", "high_52w", "rsi_14", "macd_dif",
    "macd_signal", "macd_hist", "kd_k", "kd_d", "adx_14", "volume", "volume_ratio", "atr_14", "atr_pct", "bb_lower",
    "bb_upper", "stop", "foreign_net", "trust_net", "dealer_net", "foreign_net_5d",
)  # fmt: skip


class StockCase:
    def __init__(self, facts: FactSheet, question: str, reading: Reading, asked_for: dt.date, ask: Ask) -> None:
        self.as_of = facts.as_of
        self.say = Words(facts, reading.language)
        self._topics = reading.topics
        self._checker = Checker(
            [StockFacts(ask, [facts.stock.symbol], facts.as_of, question)], reading.language, question
        )
        self._limits = limits(self.say, asked_for)
        fields = dict.fromkeys((*_OFFERED, facts.short_average, facts.long_average, *reading.topics))
        self._offered = [fact for field in fields if (fact := facts.fact(field))]

    @property
    def details(self) -> dict[str, str]:
        return {"view": Chart(self.say.facts).stance}

    def brief(self) -> str:
        say = self.say
        lines = [f"{say.stock}, market {say.facts.market.code}, as of the close of {self.as_of}."]
        lines += [f"{{{{{fact.field}}}}} {say.label(fact.field)}: {say.figure(fact.field)}" for fact in self._offered]
        return "\n".join([*lines, *(f"Note: {limit.text}" for limit in self._limits)])

    def render(self, draft: str) -> str:
        say = self.say
        return REFERENCE.sub(lambda match: say.figure(match[1]) if say.facts.fact(match[1]) else match[0], draft)

    async def review(self, text: str, names: Sequence[str], /) -> Review:
        own, cited = self.written_by_rules()
        claims = cited if text == own else await self._claims_in(text)
        findings = (finding for name in names for finding in criteria.findings(name, text, claims, self.say))
        return Review(tuple(claims), tuple(findings))

    async def _claims_in(self, text: str) -> Sequence[Claim]:
        return await self._checker.claims(text)

    def sentences(self, text: str) -> list[tuple[int, int]]:
        return sentences_of(text)

    def written_by_rules(self) -> tuple[str, tuple[Claim, ...]]:
        """The text is true by construction, so its claims come with it and need no checker."""
        return self.say.cited(lambda say: write_analysis(say, self._topics))

    def write_by_rules(self) -> str:
        return self.written_by_rules()[0]

    def provenance(self) -> str:
        say, stock = self.say, self.say.facts.stock
        basis = say(f"closing.{stock.basis}")
        source = say(
            "closing.source",
            stock=say.stock,
            date=str(self.as_of),
            currency=stock.currency,
            source=stock.source_name,
            basis=basis,
        )
        noted = say.paragraph(*(limit.text for limit in self._limits))
        return f"{say('limit.title')}{noted}\n{source}" if noted else source

    def closing(self, author: str, verification: Verification) -> str:
        say = self.say
        byline = say.paragraph(
            say(
                "closing.by_rules" if author == RULES else "closing.by_model",
                model=author,
                count=str(len(verification.claims)),
            ),
            say("closing.removed") if verification.removed else "",
            say("closing.degraded", reason=verification.degraded) if verification.degraded else "",
        )
        return "\n".join((say("closing.risk"), self.provenance(), byline))

    def facts(self, claims: Sequence[Claim]) -> tuple[Fact, ...]:
        cited = filter(None, [claim.fact for claim in claims] + [limit.fact for limit in self._limits])
        return tuple({(fact.field, fact.date): fact for fact in (*self._offered, *cited)}.values())
