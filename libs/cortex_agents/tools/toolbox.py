"""The tools that are installed, and reading their arguments."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from importlib.metadata import entry_points
from typing import Any

from pydantic import ValidationError

from cortex_agents.agents import Agent
from cortex_agents.tools.kinds import Action, Signature, Tool, ToolSource
from cortex_contracts.errors import Refusal, SetupError

log = logging.getLogger("cortex.tools")


class Toolbox:
    def __init__(self, installed: Iterable[Tool | Action | ToolSource], private_owners: Iterable[str]) -> None:
        self._tools: dict[str, Tool | Action] = {}
        self._sources: dict[str, ToolSource] = {}
        self._private_owners = frozenset(private_owners)
        for each in installed:
            if each.name in (*self._tools, *self._sources):
                raise SetupError(f"Two tools or MCP servers are called {each.name}. Rename or uninstall one.")
            if isinstance(each, Tool | Action):
                self._tools[each.name] = each
            else:
                self._sources[each.name] = each

    def knows(self, pattern: str) -> bool:
        """Whether an agent's file may name it. What a source has is not known until it is asked."""
        source, dot, _ = pattern.partition(".")
        return source in (*self._sources, "*") if dot else any(fnmatchcase(name, pattern) for name in self._tools)

    async def find(self, name: str, owner: str) -> Tool | Action:
        """Refuses one that this owner cannot use now, with the reason."""
        source = self._sources.get(name.partition(".")[0]) if owner in self._private_owners else None
        found = self._tools.get(name) or next(
            (each for each in (await source.tools() if source else ()) if each.name == name), None
        )
        if found is None:
            raise Refusal("not_found", f"There is no tool {name}.")
        if objection := self.objection(found, owner):
            raise Refusal("forbidden", objection)
        return found

    async def of_agent(self, agent: Agent, owner: str) -> list[Tool | Action]:
        """Those that its file allows, whether or not they can be used now. A source that is down is left out."""
        patterns = [pattern.partition(".")[0] for pattern in agent.terms.tools if "." in pattern]
        asked = [
            each for each in self._sources.values() if owner in self._private_owners and {each.name, "*"} & {*patterns}
        ]
        found: list[Tool | Action] = list(self._tools.values())
        for source, listed in zip(
            asked, await asyncio.gather(*(each.tools() for each in asked), return_exceptions=True), strict=True
        ):
            if isinstance(listed, BaseException):
                log.warning("left out the tools of %s: %s", source.name, listed)
            else:
                found += listed
        found = [each for each in found if isinstance(each, Tool) or each.is_for_agents]
        return [
            each for each in found if agent.allows(each.name) and (agent.terms.limits.actions or not self.acts(each))
        ]

    def acts(self, tool: Tool | Action) -> bool:
        return any(isinstance(each, Action) for each in self._with_parts(tool))

    def objection(self, tool: Tool | Action, owner: str) -> str | None:
        """A skill can do without a tool that only reads, and not without its action."""
        needed = [each for each in self._with_parts(tool) if each is tool or isinstance(each, Action)]
        if owner not in self._private_owners and any(each.is_private for each in needed):
            return (
                "It uses the operator's own accounts or files. The operator can allow you that with CORTEX_TOOL_OWNERS."
            )
        return next(filter(None, (each.unavailable for each in needed)), None)

    def _with_parts(self, tool: Tool | Action) -> list[Tool | Action]:
        found = [tool]
        for each in found:
            names = each.uses if isinstance(each, Tool) else ()
            found += [self._tools[name] for name in names if name in self._tools and self._tools[name] not in found]
        return found


def load_tools(settings: Any) -> Toolbox:
    """An entry point is a tool, a list of them, or a function from the settings to such a list."""
    installed = []
    for entry in entry_points(group="cortex.tools"):
        given = entry.load()
        given = given(settings) if callable(given) else given
        installed += [given] if isinstance(given, Tool | Action) else list(given)
    return Toolbox(installed, settings.tool_owners)


def schema_of(tool: Signature) -> Mapping[str, Any]:
    """As a model is shown it. Anthropic refuses a whole request for one schema with a choice at its root."""
    schema = tool.arguments if isinstance(tool.arguments, Mapping) else tool.arguments.model_json_schema()
    return {"type": "object"} | {name: part for name, part in schema.items() if name not in ("anyOf", "oneOf", "allOf")}


def parse_arguments(tool: Signature, given: Mapping[str, Any]) -> Any:
    if not isinstance(tool.arguments, Mapping):
        try:
            return tool.arguments.model_validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            raise Refusal("invalid", f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}.") from None

    import jsonschema
    import referencing

    try:
        kind = jsonschema.validators.validator_for(dict(tool.arguments))
        validator = kind(tool.arguments, registry=referencing.Registry())  # empty, so that no $ref is fetched
        wrong = next(validator.iter_errors(dict(given)), None)
    except Exception as error:  # the schema is a stranger's
        raise Refusal("conflict", f"The tool's own schema cannot be read ({type(error).__name__}).") from error
    if wrong:
        raise Refusal("invalid", f"{wrong.message[:200]}.")
    return dict(given)
