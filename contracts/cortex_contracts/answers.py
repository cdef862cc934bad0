"""An answer, with the evidence of how it was made and checked."""

import datetime as dt
from decimal import Decimal
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from cortex_contracts.actions import ActionReceipt
from cortex_contracts.base import Contract, Language, TimeZone
from cortex_contracts.orders import OrderReceipt
from cortex_contracts.selects import Request, Result

Verdict = Literal["supported", "contradicted", "unverifiable"]


class Preferences(Contract):
    """What holds for all of a user's questions."""

    language: Language | None = None
    """Answer in this language, whatever the question's."""
    market: Literal["TW", "US"] | None = None
    """Decides which listing a company's name means, where it has one in both."""
    risk: Literal["low", "medium", "high"] | None = None
    time_zone: TimeZone | None = None
    """Decides which day "yesterday" and "last night" are. Without one, the instance's own does."""

    def on_the_clock(self, moment: dt.datetime) -> dt.datetime:
        return moment.astimezone(ZoneInfo(self.time_zone) if self.time_zone else None)


class Choice(Contract):
    """What a message's leading commands ask for."""

    provider: str | None = None
    """Only this provider's models may see the message; `none` is the rule-based analyst."""
    deep: bool = False
    models: str | None = None
    """The agent's own models, written like CORTEX_MODEL."""


class Translation(Contract):
    """A model's part in reading a question for a figure."""

    model: str
    words: dict[str, str]
    """Those that the rules did not understand, each with the plain words that the model took it for."""


class Wording(Contract):
    """How a question with unread words may be read, which its owner can have remembered."""

    wording_id: str
    """The same for questions that differ only in their stocks and times."""
    words: dict[str, str]
    """The unread words, each with the plain words that stand for it, or with none if it is left out."""
    query: str | None = None
    """A model's query, with its stocks and times by reference, if the plain words are not enough for the rules."""
    status: Literal["offered", "suggested", "remembered"] = "offered"
    """One that is `offered` is remembered once it is accepted. To accept one that is `suggested`, it is enough to send
    the answer's suggestion next. With `remembered`, this question was read by it."""


class Reading(Contract):
    """What was understood of a message."""

    intent: str
    language: Language
    symbols: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    """What the question asks about in particular, in the domain's terms."""
    as_of: dt.date | None = None
    ambiguous: str | None = None
    """Words that fit several subjects, which are listed in `candidates`."""
    candidates: tuple[str, ...] = ()
    details: dict[str, str] = Field(default_factory=dict)
    """What else the domain's rules read, such as an order's quantity. No model fills these in."""
    request: Request | None = None
    """The figures that it asks for, if all of it was read."""
    unread: tuple[str, ...] = ()
    """The words of a question for a figure that were not understood."""
    suggestions: tuple[str, ...] = ()
    """The nearest questions that can be answered, each ready to be sent."""
    translation: Translation | None = None
    wording: Wording | None = None
    domain: str | None = None
    is_urgent: bool = False
    """The domain's rules must answer it, whatever command it has, and no model may see it."""
    is_guess: bool = False
    """No command, cue or rule settled whose message it is."""
    also_for: tuple[str, ...] = ()
    """Other domains that it may have been meant for."""
    unserved: dict[str, str] = Field(default_factory=dict)
    """The commands of agents that it calls on and that do not answer it, each with the cue that called."""


class Fact(Contract):
    """A value that code computed from stored data."""

    subject: str
    field: str
    date: dt.date
    value: float
    unit: str


class Claim(Contract):
    """A span of text that asserts something, and how it compares with the facts."""

    start: int
    end: int
    text: str
    verdict: Verdict
    expected: str | None = None
    """What the data says, where the claim could be bound to it."""
    fact: Fact | None = None


class Finding(Contract):
    """A criterion that a text failed."""

    criterion: str
    detail: str
    claim: Claim | None = None


class Strategy(Contract):
    """How one task's answer is to be checked and improved."""

    verify_criteria: tuple[str, ...]
    reflect_focus: tuple[str, ...]
    refine_priority: tuple[str, ...]
    lessons: tuple[str, ...] = ()
    """Empty in new answers. A stored one may have warnings that its model was given."""
    author: str = "rules"


class Round(Contract):
    """One draft by a model. It passed if there are no findings."""

    number: int
    model: str
    draft: str
    findings: tuple[Finding, ...]


class Verification(Contract):
    passed: bool
    """Whether the delivered text met every criterion of the strategy."""
    claims: tuple[Claim, ...] = ()
    """The claims of the delivered text; offsets count code points in `text`."""
    findings: tuple[Finding, ...] = ()
    rounds: tuple[Round, ...] = ()
    removed: tuple[str, ...] = ()
    """Sentences dropped because they still failed after the last round."""
    degraded: str | None = None
    """Why the first choice of model did not write this answer."""


class Usage(Contract):
    model: str | None = None
    """The version that the provider reported."""
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: Decimal | None = Decimal(0)
    """An estimate from list prices; null when the model's price is unknown."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            model=other.model or self.model,
            model_calls=self.model_calls + other.model_calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cost_usd=None if self.cost_usd is None or other.cost_usd is None else self.cost_usd + other.cost_usd,
        )


NO_USAGE = Usage()


class Citation(Contract):
    id: str
    source: Literal["knowledge", "note"]
    title: str


class Source(Contract):
    """Somebody else's words that a tool brought. They are quoted, and not checked."""

    title: str
    origin: str
    """The publisher, site, file or server."""
    date: dt.date | None = None
    url: str | None = None


class ToolUse(Contract):
    tool: str
    arguments: dict[str, Any]
    failure: str | None = None


class CheckResult(Contract):
    verdict: Verdict | Literal["no_claims"]
    """That of the worst claim."""
    as_of: dt.date
    claims: tuple[Claim, ...]
    """At most a thousand, the worst being kept."""


class Answer(Contract):
    request_id: str
    status: Literal["pending", "answered", "failed"]
    text: str = ""
    language: Language | None = None
    intent: str | None = None
    symbols: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    details: dict[str, str] = Field(default_factory=dict)
    """What else was understood, for a follow-up to build on."""
    as_of: dt.date | None = None
    """The date of the last bar used."""
    author: str | None = None
    """`rules`, or the model's id."""
    problem: str | None = None
    """Set when the text explains why what was asked is not given, such as `no_data` or `unread_words`."""
    request: Request | None = None
    """The question for a figure, as it was understood. `POST /v1/queries` runs it again."""
    translation: Translation | None = None
    """Set if a model had a part in `request`."""
    wording: Wording | None = None
    """Set if the way in which unread words are read can be remembered, or was."""
    result: Result | None = None
    unread: tuple[str, ...] = ()
    """The words that were not understood."""
    suggestions: tuple[str, ...] = ()
    """The nearest questions that can be answered, each ready to be sent."""
    facts: tuple[Fact, ...] = ()
    citations: tuple[Citation, ...] = ()
    strategy: Strategy | None = None
    verification: Verification | None = None
    order: OrderReceipt | None = None
    """The order that the text proposes or reports on, as it stood then."""
    usage: Usage = NO_USAGE
    domain: str | None = None
    agent: str | None = None
    tools: tuple[ToolUse, ...] = ()
    sources: tuple[Source, ...] = ()
    action: ActionReceipt | None = None
    """The action that the text proposes, as it stood then."""
