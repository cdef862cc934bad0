"""Choosing a message's agent by rules: an urgent reading, a command, a domain's claim, cues, and last a guess."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cortex_agents.agents import Agent
from cortex_agents.catalog import MODEL_COMMAND, take_commands
from cortex_agents.domain import Domain
from cortex_contracts.answers import Choice, Reading
from cortex_contracts.events import MessageReceived
from cortex_contracts.queries import Ask
from cortex_text.folding import loosen

_WORD = re.compile(r"[a-z0-9]+|[^\W_]|@")
_AT_OUTSIDE_ADDRESS = re.compile(r"@(?![\w-]{1,63}\.[A-Za-z])")
"""As in "NVDA @ 120"."""


@dataclass(frozen=True)
class Route:
    message: MessageReceived
    """Without its commands, and with the chosen domain's part of the conversation."""
    choice: Choice
    reading: Reading
    agent: Agent


async def route_by_rules(
    message: MessageReceived, domains: Mapping[str, Domain], agents: Mapping[str, Agent], ask: Ask
) -> Route:
    choice, commanded, text = _take_all_commands(message.text, agents)
    fallback = list(domains)[-1]
    views = {name: _as_seen_by(name, message, text, is_fallback=name == fallback) for name in domains}
    readings: dict[str, Reading] = {}
    for name, domain in domains.items():
        readings[name] = await domain.read(views[name], ask)
        if readings[name].is_urgent:  # the next domain may wait on a service that is down
            return Route(views[name], choice, readings[name], agents[domain.agent])

    claims = [name for name, read in readings.items() if read.intent != "other"]
    claimed = next((name for name in claims if not domains[name].is_unsure(readings[name])), None)
    fitting = [each for each in agents.values() if claimed in (None, each.terms.domain)]
    called_on = _called_on(text, [each for each in fitting if not _leaves_it(each, readings)])
    chosen = commanded or next((each for each, _ in called_on if _takes(each, text, readings)), None)
    name = chosen.terms.domain if chosen else claimed or next(iter(claims), fallback)
    agent = chosen or agents[domains[name].agent]
    # An agent with tools says itself what it could not find or do.
    unserved = {each.command: cue for each, cue in called_on if each.uses_tools and not agent.uses_tools}
    doubts = {
        "is_guess": bool(text) and not (chosen or claimed),
        "also_for": tuple(each for each in domains if each != name and domains[each].may_be_meant(readings[each])),
        "unserved": unserved,
    }
    return Route(views[name], choice, readings[name].model_copy(update=doubts), agent)


def _take_all_commands(text: str, agents: Mapping[str, Agent]) -> tuple[Choice, Agent | None, str]:
    """An agent's command may stand before, between or after those that choose a model.

    It is looked for first, since it may start like one of them, as /deep-dive does.
    """
    for agent in sorted(agents.values(), key=lambda agent: -len(agent.command)):
        if match := _command_pattern(agent.command).match(text):
            choice, rest = take_commands(match["before"] + text[match.end() :])
            return choice, agent, rest.strip()
    choice, rest = take_commands(text)
    return choice, None, rest


@cache
def _command_pattern(command: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)(?P<before>(?:{MODEL_COMMAND.pattern})*?)\s*[/／]{re.escape(command)}(?![a-z0-9_])")


def _as_seen_by(domain: str, message: MessageReceived, text: str, is_fallback: bool) -> MessageReceived:
    """A domain sees only its own part of a conversation. It is also in `earlier` if another domain has spoken since."""
    readings = [reading for reading in (message.previous, *message.earlier) if reading]
    own = next((each for each in readings if each.domain == domain or (is_fallback and not each.domain)), None)
    earlier = (own,) if own and own is not message.previous else ()
    return message.model_copy(update={"text": text, "previous": own, "earlier": earlier})


def _called_on(text: str, agents: list[Agent]) -> list[tuple[Agent, str]]:
    """Each with its cue. One that can act comes first, since "e-mail me the news" asks for an e-mail."""
    said = _spaced(_AT_OUTSIDE_ADDRESS.sub(" ", text))
    in_order = sorted(agents, key=lambda agent: -agent.terms.limits.actions)
    cued = ((agent, _cue_in(said, agent.terms.cues)) for agent in in_order)
    return [(agent, cue) for agent, cue in cued if cue and not _cue_in(said, agent.terms.unless)]


def _leaves_it(agent: Agent, readings: Mapping[str, Reading]) -> bool:
    return agent.terms.leaves_figures and readings[agent.terms.domain].request is not None


def _takes(agent: Agent, text: str, readings: Mapping[str, Reading]) -> bool:
    terms = agent.terms
    fits = not terms.intents or readings[terms.domain].intent in terms.intents
    return fits and not _cue_in(_spaced(text), terms.yields_to)


def _cue_in(said: str, cues: tuple[str, ...]) -> str | None:
    return next((cue for cue in cues if _spaced_cue(cue).strip() and _spaced_cue(cue) in said), None)


def _spaced(text: str) -> str:
    """Words and Chinese characters between spaces, without case, accents, width or script."""
    return f" {' '.join(_WORD.findall(loosen(text)))} "


_spaced_cue = cache(_spaced)
