"""Prompts are versioned files, composed from the general to the particular: global, agent, user."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from cortex_agents.config_files import read_text
from cortex_contracts.answers import Finding, Strategy
from cortex_contracts.base import Language

LANGUAGE_NAMES = {"en": "English", "zh-TW": "Traditional Chinese, as written in Taiwan", "pt": "Brazilian Portuguese"}


@dataclass(frozen=True)
class Layer:
    name: str
    version: str
    text: str

    def fill(self, **values: str) -> str:
        return Template(self.text).safe_substitute(values)


@dataclass(frozen=True)
class Prompts:
    """The prompts of one task."""

    instructions: str
    first_request: str
    versions: dict[str, str]

    def request(self, draft: str | None, findings: Sequence[Finding], strategy: Strategy) -> str:
        """Ask for a first draft, or for a failed one to be reflected on and refined."""
        if draft is None:
            return self.first_request
        order = {criterion: place for place, criterion in enumerate(strategy.refine_priority)}
        ranked = sorted(findings, key=lambda finding: order.get(finding.criterion, len(order)))
        refine = _bundled("tasks/refine").fill(
            draft=_quoted(draft),
            findings=_bullets([finding.detail for finding in ranked]),
            focus=_bullets(strategy.reflect_focus),
        )
        return f"{self.first_request}\n\n{refine}"


def compose(
    persona: Layer,
    user_file: Path,
    *,
    question: str,
    language: Language,
    brief: str,
    strategy: Strategy,
    context: Mapping[str, object],
) -> Prompts:
    """`user_file`, if it exists, holds one owner's standing instructions. `context` is what is known of the user."""
    layers = [_bundled("global"), persona, _bundled("user")]
    if user_file.exists():
        layers.append(parse_layer("user/own", read_text(user_file)))
    draft, refine, about = _bundled("tasks/draft"), _bundled("tasks/refine"), _bundled("tasks/context")
    focus = _bullets(strategy.reflect_focus)
    parts = [about.fill(context=json.dumps(context, ensure_ascii=False))] if context else []
    return Prompts(
        instructions="\n\n".join(layer.fill(language=LANGUAGE_NAMES[language]) for layer in layers),
        first_request="\n\n".join([*parts, draft.fill(question=_quoted(question), brief=brief, focus=focus)]),
        versions={layer.name: layer.version for layer in (*layers, draft, refine, about)},
    )


def task_prompt(name: str) -> str:
    return _bundled(f"tasks/{name}").text


@cache
def _bundled(name: str) -> Layer:
    return parse_layer(name, files("cortex_prompts").joinpath(f"{name}.md").read_text("utf-8"))


def parse_layer(name: str, content: str) -> Layer:
    """The first line is `version: N`."""
    first, _, rest = content.partition("\n")
    if first.startswith("version:"):
        return Layer(name, first.removeprefix("version:").strip(), rest.strip())
    return Layer(name, "unversioned", content.strip())


def _quoted(text: str) -> str:
    """As a JSON string, someone else's text cannot pass for a section of the prompt."""
    return json.dumps(text, ensure_ascii=False)


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
