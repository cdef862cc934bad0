"""What a tool is. Packages register theirs under the entry point group `cortex.tools`."""

import datetime as dt
import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, get_type_hints

from pydantic import BaseModel, ConfigDict

from cortex_agents.evidence import Evidence, Quotation
from cortex_contracts.actions import Performed
from cortex_contracts.answers import Reading, Source
from cortex_contracts.base import Language
from cortex_contracts.queries import Ask

MOST_TITLE_CHARACTERS, MOST_TEXT_CHARACTERS = 300, 8000
_UNSEEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2066-\u2069\ud800-\uf8ff\U000e0000-\U000e007f]"
)


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


@dataclass(frozen=True)
class Result:
    evidence: Evidence = field(default_factory=Evidence)
    data: Any = None
    """For a skill that called the tool."""
    remarks: tuple[str, ...] = ()
    """They follow the answer."""


class Use(Protocol):
    async def __call__(self, tool: str, /, **arguments: Any) -> Result: ...


@dataclass(frozen=True)
class Context:
    owner: str
    question: str
    reading: Reading
    ask: Ask
    use: Use
    """Calls one of the tools that a skill `uses`. Its evidence joins the answer only if the skill returns it."""

    @property
    def language(self) -> Language:
        return self.reading.language

    @property
    def as_of(self) -> dt.date | None:
        return self.reading.as_of


@dataclass(frozen=True, kw_only=True)
class Signature:
    name: str
    description: str
    arguments: type[BaseModel] | Mapping[str, Any]
    """A pydantic model, or a JSON Schema."""
    is_private: bool = False
    """It reaches the operator's own files or accounts, so only CORTEX_TOOL_OWNERS may use it."""
    unavailable: str | None = None
    """What the operator must set before it works."""


@dataclass(frozen=True, kw_only=True)
class Tool(Signature):
    """It changes nothing, and raises `Refusal` with the reason when it has nothing to give."""

    run: Callable[[Any, Context], Awaitable[Result]]
    uses: tuple[str, ...] = ()
    """The tools that it composes, which makes it a skill."""
    recognise: Callable[[str, Reading], Mapping[str, Any] | None] | None = None
    """Its arguments, if rules can tell that a message asks for it."""
    publishes_arguments: bool = False
    """Strangers see what it is called with, as with a search."""


@dataclass(frozen=True)
class Asking:
    """An action's `perform` that needs another of Cortex's services, and so takes `ask` as a fourth argument."""

    perform: Callable[[Any, str, str, Ask], Awaitable[Performed]]


@dataclass(frozen=True, kw_only=True)
class Action(Signature):
    """It changes the world. To call it is to propose it: only settlement performs it, once, after a confirmation."""

    preview: Callable[[Any], str]
    """All that it would do, for the user to confirm."""
    perform: Callable[[Any, str, str], Awaitable[Performed]] | Asking
    """Takes the arguments, the owner and a stable key. `Refusal` says nothing happened; other errors are doubt."""
    is_repeatable: bool = False
    """Performing it twice under one key does no more than once."""
    prose: tuple[str, ...] = ()
    """The arguments that people will read. If a model writes them, their claims are checked like an answer's."""
    is_for_agents: bool = True
    """If not, no agent or model is offered it, and only a domain's own rules propose it."""

    async def carry_out(self, arguments: Any, owner: str, key: str, ask: Ask) -> Performed:
        if isinstance(self.perform, Asking):
            return await self.perform.perform(arguments, owner, key, ask)
        return await self.perform(arguments, owner, key)


class ToolSource(Protocol):
    """Tools that are known only by asking, each named `NAME.tool`."""

    name: str

    async def tools(self) -> Sequence[Tool | Action]: ...


def tool(**options: Any) -> Callable[[Callable[[Any, Context], Awaitable[Result]]], Tool]:
    """Make a tool of a function: its name, its docstring, and the model that its first parameter is annotated with."""

    def make(run: Callable[[Any, Context], Awaitable[Result]]) -> Tool:
        arguments = get_type_hints(run)[next(iter(inspect.signature(run).parameters))]
        return Tool(name=run.__name__, description=inspect.getdoc(run) or "", arguments=arguments, run=run, **options)

    return make


def outside_text(
    title: str, origin: str, text: str = "", date: dt.date | None = None, url: str | None = None
) -> Quotation:
    """Cut to size, and without what is invisible or could end a quotation early."""

    def line(words: str, most: int) -> str:
        return " ".join(re.sub("[“”「」]", '"', visible(words)).split())[:most]

    link = url if url and re.fullmatch(r"https?://[!-~]{1,500}", url) else None
    source = Source(title=line(title, MOST_TITLE_CHARACTERS), origin=line(origin, 80), date=date, url=link)
    return Quotation(source, visible(text)[:MOST_TEXT_CHARACTERS])


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)
