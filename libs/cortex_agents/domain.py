"""What a domain gives the agent core. Domains register under the entry point group `cortex.domains`."""

import datetime as dt
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Protocol

from cortex_agents.checking import Facts
from cortex_agents.knowledge import Passage
from cortex_contracts.actions import ActionReceipt
from cortex_contracts.answers import Claim, Fact, Finding, Reading, Strategy, Verification, Wording
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal, SetupError
from cortex_contracts.events import MessageReceived, StrategyReady
from cortex_contracts.orders import OrderReceipt
from cortex_contracts.queries import Ask
from cortex_contracts.selects import Request, Result

RULES = "rules"
"""The author of an answer that no model wrote."""
EXPLAIN = "explain"
"""The intent, in any domain, of a question that its articles answer."""
CLAIMS, LANGUAGE, NO_LINKS = MANDATORY = ("claims_match_facts", "language_as_asked", "no_links_or_markup")
FOR_TOOLS = Strategy(verify_criteria=MANDATORY, reflect_focus=(), refine_priority=MANDATORY)
"""A domain's own checks are for its own facts, and name references that tools do not give."""


@dataclass(frozen=True)
class Review:
    claims: tuple[Claim, ...]
    findings: tuple[Finding, ...]
    is_sourced: bool = False
    """It quotes a source or a report, so it rests on something even without claims."""


@dataclass(frozen=True)
class Reply:
    """An answer that needs no model: a question back, a refusal, or a text that code has written and checked."""

    text: str
    problem: str | None = None
    as_of: dt.date | None = None
    facts: tuple[Fact, ...] = ()
    claims: tuple[Claim, ...] = ()
    order: OrderReceipt | None = None
    details: Mapping[str, str] = field(default_factory=dict)
    """Kept with the answer, for the next message to build on."""
    result: Result | None = None
    """The table of figures that the text was written from."""
    suggestions: tuple[str, ...] = ()
    """Questions that can be answered, each ready to be sent."""
    action: ActionReceipt | None = None
    """One that the domain has proposed with `ProposeAction`, for the user to confirm."""
    request: Request | None = None
    """The query that was run, if the reading could not have it yet."""


Consult = Callable[[str, Mapping[str, object]], Awaitable[str]]
"""Gives the fast model instructions and data, and returns its JSON, which is empty if it failed."""


class Translating(Protocol):
    """A question with words that the rules could not read, which a model or a remembered wording may."""

    @property
    def wording_id(self) -> str: ...

    async def read_with(self, consult: Consult) -> tuple[Request, Wording] | None:
        """None unless code finds the model's replies sound."""

    async def recall(self, wording: Wording) -> tuple[Request, Wording] | None:
        """As of the day of this question. None if the wording does not fit it after all."""

    def suggested(self) -> Wording | None:
        """That of the reading's suggestion, if it is one that may be remembered."""


class Case(Protocol):
    """One question with its facts."""

    @property
    def as_of(self) -> dt.date: ...

    @property
    def details(self) -> Mapping[str, str]:
        """Kept with the answer. A `view` enters the scorecard."""

    def brief(self) -> str:
        """The facts, as a model is shown them."""

    def render(self, draft: str) -> str:
        """Replace a draft's references to facts with their values."""

    async def review(self, text: str, criteria: Sequence[str], /) -> Review:
        """Run these checks, by code alone."""

    def sentences(self, text: str) -> list[tuple[int, int]]:
        """The spans that may be dropped from a text one by one."""

    def write_by_rules(self) -> str: ...

    def closing(self, author: str, verification: Verification) -> str:
        """What follows every answer: its source, its limits and who wrote it."""

    def facts(self, claims: Sequence[Claim]) -> tuple[Fact, ...]:
        """The facts offered to the writer, and any others that its claims rest on."""


class Tables(Protocol):
    """A Postgres schema that only one domain uses. It runs a SQLAlchemy statement, and gives its result."""

    async def run(self, statement: Any, /, **parameters: Any) -> Any: ...


class Domain(Protocol):
    """A domain needs a `name`, an `agent`, `read` and `open_case`. The rest has defaults."""

    name: str
    agent: str
    """The agent that answers unless a message chooses another."""
    mandatory_criteria: tuple[str, ...] = MANDATORY
    intents: Mapping[str, str] = {}
    """Those that a model may choose when the rules cannot tell, with their meanings."""
    precedence: int = 1
    """The highest is offered a message first. The lowest also takes what no domain claims."""
    is_opt_in: bool = False
    """It is off unless CORTEX_DOMAINS names it."""
    uses_notes: bool = True
    agents_folder: Path | None = None
    migrations: Path | None = None
    """A folder of Alembic revisions. With one, the domain gets tables of its own."""

    async def read(self, message: MessageReceived, ask: Ask) -> Reading:
        """Understand a message. The intent is `other` if it is none of this domain's business."""

    async def translating(self, message: MessageReceived, reading: Reading, ask: Ask) -> Translating | None:
        """Asked about a reading that has `unread` words."""
        return None

    def is_unsure(self, reading: Reading) -> bool:
        """Such a reading is a guess, which yields to any domain that is sure and to any agent's cue."""
        return reading.intent == "other"

    def needs_steps(self, text: str, reading: Reading, /) -> bool:
        """Whether a model should look into it with the agent's `in_steps` tools. `work_on` gives the fallback."""
        return False

    def plan(self, reading: Reading) -> Strategy:
        """The checks that suit this task, beyond the mandatory ones."""
        return Strategy(verify_criteria=(), reflect_focus=(), refine_priority=self.mandatory_criteria)

    async def work_on(self, task: StrategyReady, ask: Ask, tables: Tables | None) -> Case | Reply:
        """A task may be delivered twice, so what this stores must be keyed by its `message_id`."""
        return await self.answer_by_rules(task, ask) or await self.open_case(task.text, task.reading, ask)

    async def answer_by_rules(self, task: StrategyReady, ask: Ask) -> Reply | None:
        """Answer what no model may or need write, such as the proposal of an action. It must be safe to repeat."""
        return None

    async def open_case(self, question: str, reading: Reading, ask: Ask) -> Case | Reply:
        raise NotImplementedError(f"the domain {self.name} needs open_case or work_on")

    async def records(self, owner: str, tables: Tables, offset: int, limit: int) -> Sequence[Mapping[str, Any]]:
        """What is kept for an owner, oldest first."""
        return ()

    async def erase(self, owner: str, tables: Tables, before: dt.datetime) -> None:
        """Delete the records that an owner made before this time."""
        return

    def optional_criteria(self, reading: Reading) -> Mapping[str, str]:
        """Further checks that a strategy may add, with their meanings. None if no model would write the answer."""
        return {}

    def failure_mode(self, finding: Finding) -> str:
        """The kind of mistake, in a name that holds nothing of the text."""
        return finding.criterion

    def may_be_meant(self, reading: Reading) -> bool:
        """Whether a message that another domain takes has something of this one's in it."""
        return reading.intent != "other"

    def hint(self, language: Language) -> str:
        """Added to another domain's answer if that is not sure of the message, or if this one `may_be_meant`."""
        return ""

    def finish(self, text: str, language: Language) -> str:
        """The last word on each of this domain's answers, whoever wrote it. It may only add to the end."""
        return text

    def articles(self) -> Sequence[Passage]:
        return ()

    def names_in(self, reading: Reading) -> Sequence[str]:
        """What a user's note about these subjects would call them."""
        return reading.symbols

    def quote(self, articles: Sequence[Passage], notes: Sequence[Passage], language: Language) -> str:
        """Passages as they are shown, each with its source."""
        return "\n\n".join(f"{passage.title}: “{passage.text}”" for passage in (*articles, *notes))

    def facts(self, subjects: Sequence[str], day: dt.date, known: str, ask: Ask) -> Facts | None:
        """What judges an answer written from tools, beyond the figures that they listed.

        `subjects` are those of the question and the figures. `known` has the question's and the reports' words.
        """
        return None

    async def check(self, text: str, subject: str, as_of: dt.date | None, ask: Ask) -> tuple[dt.date, Sequence[Claim]]:
        """The claims of anybody's text, and the day as of which they were judged."""
        raise Refusal("invalid", f"The domain {self.name} checks only its own answers.")


def load_domains(opted_in: Collection[str] = ()) -> dict[str, Domain]:
    """In the order in which they are offered a message."""
    kinds = {entry.name: entry.load() for entry in entry_points(group="cortex.domains")}
    if unknown := set(opted_in) - kinds.keys():
        raise SetupError(
            f"CORTEX_DOMAINS names {min(unknown)}, but the domains installed are {', '.join(sorted(kinds))}."
        )
    made = {
        name: _with_defaults(kind)()
        for name, kind in kinds.items()
        if name in opted_in or not getattr(kind, "is_opt_in", False)
    }
    return dict(sorted(made.items(), key=lambda pair: (-pair[1].precedence, pair[0])))


def hints_of(opted_in: Collection[str], language: Language) -> list[str]:
    """For a message that no domain has answered. It loads only the domains that are named."""
    named = (entry for entry in entry_points(group="cortex.domains") if entry.name in opted_in)
    return [hint for entry in named if (hint := _with_defaults(entry.load())().hint(language))]


def _with_defaults(kind: type) -> Any:
    """A domain need not inherit from the protocol."""
    return kind if Domain in kind.__mro__ else type(kind.__name__, (kind, Domain), {})


def with_mandatory_criteria(strategy: Strategy, domain: Domain) -> Strategy:
    criteria = dict.fromkeys((*domain.mandatory_criteria, *strategy.verify_criteria))
    return strategy.model_copy(update={"verify_criteria": tuple(criteria)})
