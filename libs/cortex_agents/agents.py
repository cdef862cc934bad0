"""Agents are files: NAME.yaml, with its prompt beside it. docs/agents.md describes the fields."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

import cortex_prompts
from cortex_agents.catalog import COMMANDS
from cortex_agents.config_files import ConfigFile, read_text
from cortex_agents.domain import Domain
from cortex_agents.prompts import Layer, parse_layer
from cortex_contracts.errors import SetupError
from cortex_contracts.model_names import checked_models

BUNDLED = Path(cortex_prompts.__file__).parent / "agents"
_MODELS_COMMANDS = (*COMMANDS, "deep")


def _separated(written: Any) -> Any:
    parts = [part.strip() for part in re.split(r"[,，、\n]", written)] if isinstance(written, str) else written
    return [part for part in parts if part != ""] if isinstance(parts, list) else parts


def _command(written: str) -> str:
    command = written.lstrip("/").lower()
    if not re.fullmatch(r"\w{1,32}", command) or command in _MODELS_COMMANDS:
        raise ValueError("expected one word that is not already a model's command")
    return command


Words = Annotated[tuple[str, ...], BeforeValidator(_separated)]


class Limits(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    steps: int = Field(default=4, ge=1, le=10)
    """How often a model is asked for tools."""
    calls: int = Field(default=8, ge=1, le=30)
    seconds: float = Field(default=120, gt=0, le=240)
    """For gathering. Writing and checking come after it."""
    actions: int = Field(default=0, ge=0, le=1)


class InSteps(BaseModel):
    """For an agent without tools of its own: what a model may use when the domain finds that a question needs it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    tools: Words = Field(min_length=1)
    prompt: str


class AgentFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    description: str
    domain: str
    tone: str = ""
    model: Annotated[str, AfterValidator(checked_models)] | None = None
    command: Annotated[str, AfterValidator(_command)] | None = None
    prompt: str | None = None
    cues: Words = ()
    unless: Words = ()
    leaves_figures: bool = False
    """Its cues do not count in a question that its domain has read whole, as a request for a figure."""
    yields_to: Words = ()
    intents: Words = ()
    tools: Words = ()
    skills: Words = ()
    in_steps: InSteps | None = None
    limits: Limits = Limits()


@dataclass(frozen=True)
class Agent:
    name: str
    command: str
    persona: Layer
    terms: AgentFile
    in_steps: "Agent | None" = None
    """The same agent with the tools and the prompt of its `in_steps`. It can propose no action."""

    @property
    def uses_tools(self) -> bool:
        return bool(self.terms.tools or self.terms.skills)

    def allows(self, tool: str) -> bool:
        return any(fnmatchcase(tool, pattern) for pattern in (*self.terms.tools, *self.terms.skills))


@dataclass(frozen=True)
class Surroundings:
    """What an agent's file may refer to."""

    domains: Mapping[str, Domain]
    knows_tool: Callable[[str], bool]
    lacking_key: Callable[[str | None], str | None]


def load_agents(own_folder: Path, surroundings: Surroundings) -> dict[str, Agent]:
    """The operator's replace bundled ones of the same name. A domain without a file gets a plain agent."""
    domains = surroundings.domains.values()
    folders = [BUNDLED, *filter(None, (domain.agents_folder for domain in domains)), own_folder]
    files, agents = {path.stem.lower(): path for path in _files(folders)}, dict[str, Agent]()
    for name, path in files.items():
        agents[name] = _read(name, path, folders, surroundings, {agent.command for agent in agents.values()})
    for domain in domains:
        plain = AgentFile(description=f"Answers questions about {domain.name}.", domain=domain.name)
        agents.setdefault(domain.agent, Agent(domain.agent, domain.agent, Layer("agents/plain", "1", ""), plain))
    return agents


def _files(folders: Iterable[Path]) -> list[Path]:
    """Editors and file managers leave hidden copies about."""
    found = (sorted(folder.glob("[!.~]*")) for folder in folders)
    return [path for paths in found for path in paths if path.suffix.lower() in (".yaml", ".yml")]


def _read(name: str, path: Path, folders: Iterable[Path], surroundings: Surroundings, taken: Collection[str]) -> Agent:
    if not re.fullmatch(r"[\w-]{1,32}", name):
        raise SetupError(f"{path}: the file's name is the agent's, so it must be up to 32 letters, digits, - and _.")
    file = ConfigFile.read(path)
    terms = file.parsed(AgentFile)
    if terms.domain not in surroundings.domains:
        raise file.fault(["domain"], f"expected one of those that are on: {', '.join(surroundings.domains)}")
    if (command := terms.command or name) in taken:
        raise file.fault(["command"], f"another agent has /{command}")
    if command in _MODELS_COMMANDS:
        raise file.fault(["command"], f"/{command} chooses a model, so this agent needs a command of its own")
    if lack := surroundings.lacking_key(terms.model):
        raise file.fault(["model"], lack)
    _require_tools(file, ["tools"], terms.tools, surroundings)
    _require_tools(file, ["skills"], terms.skills, surroundings)
    prompt = path.parent / (terms.prompt or f"{path.stem}.md")
    if not (terms.prompt or prompt.is_file()):  # one that replaces a bundled agent may keep its prompt
        prompt = next(filter(Path.is_file, (folder / f"{name}.md" for folder in folders)), prompt)
    agent = Agent(name, command, _persona(file, ["prompt"], f"agents/{name}", prompt, terms.tone), terms)
    if (steps := terms.in_steps) is None:
        return agent
    if agent.uses_tools:
        raise file.fault(["in_steps"], "an agent with tools or skills uses them for every message, so leave this out")
    _require_tools(file, ["in_steps", "tools"], steps.tools, surroundings)
    prompt = path.parent / steps.prompt
    persona = _persona(file, ["in_steps", "prompt"], f"agents/{name}-in-steps", prompt, terms.tone)
    own = {"tools": steps.tools, "limits": terms.limits.model_copy(update={"actions": 0})}
    return replace(agent, in_steps=Agent(name, command, persona, terms.model_copy(update=own)))


def _require_tools(file: ConfigFile, field: list[str], patterns: Iterable[str], surroundings: Surroundings) -> None:
    for at, pattern in enumerate(patterns):
        if not surroundings.knows_tool(pattern):
            raise file.fault([*field, at], f"nothing is called {pattern}; `cortex agents` lists those in use")


def _persona(file: ConfigFile, field: list[str], name: str, prompt: Path, tone: str) -> Layer:
    if not prompt.is_file():
        raise file.fault(field, f"its prompt, {prompt}, does not exist")
    persona = parse_layer(name, read_text(prompt))
    return Layer(persona.name, persona.version, f"{persona.text}\n\nYour tone: {tone}" if tone else persona.text)
