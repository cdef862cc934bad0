"""What a file leaves open, and what the user has answered."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cortex_contracts.journal import Doubt
from cortex_market.price_files.refusals import invalid

MOST_DOUBTS = 50
DoubtKind = Literal["column", "action", "symbol", "dates", "numbers", "unit", "currency"]


class Unsettled(Exception):
    """A row, a table or the file cannot be read on until a doubt that has been noted is answered."""


class Skipped(Exception):
    """The user has said to leave the row out."""


@dataclass
class Questions:
    answers: Mapping[str, str]
    remembered: Mapping[str, str]
    """One that is no longer a choice is asked again."""
    doubts: dict[str, Doubt] = field(default_factory=dict)

    def ask(
        self, key: str, kind: DoubtKind, subject: str, choices: Sequence[str], detail: str, samples: Iterable[str] = ()
    ) -> str:
        """The answer. Without one, the doubt is noted and Unsettled is raised."""
        answer = self.answer(key, choices, is_open=kind in ("symbol", "currency"))
        if answer == "skip":
            raise Skipped
        if answer:
            return answer
        if key not in self.doubts and len(self.doubts) < MOST_DOUBTS:
            shown = tuple(sample[:120] for sample in dict.fromkeys(samples) if sample)[:3]
            self.doubts[key] = Doubt(
                key=key, kind=kind, subject=subject[:120], samples=shown, choices=tuple(choices), detail=detail
            )
        raise Unsettled

    def answer(self, key: str, choices: Sequence[str], is_open: bool = False) -> str | None:
        if key in self.answers:
            if not is_open and self.answers[key] not in choices:
                raise invalid(f"{self.answers[key][:40]!r} is no answer to {key}. Give one of: {', '.join(choices)}.")
            return self.answers[key]
        earlier = self.remembered.get(key)
        return earlier if is_open or earlier in choices else None


def digest(*parts: object, length: int = 6) -> str:
    """For a key that is about these figures alone, so that its answer is never applied to another file's."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:length]
