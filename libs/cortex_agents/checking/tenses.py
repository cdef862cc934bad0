"""Whether what follows "Risk:", or stands under "Bear case", is an argument from the facts or a forecast."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Literal

from cortex_agents.checking.mentions import Mention

Tense = Literal["past", "present", ""]
"""The `present` of "RSI is oversold" may still be that of a story about the future."""

_VERBS = ("is", "already", "field", "rise", "fall", "cross", "touch", "sign")
_PAST = re.compile(r"(?:was|were|has|have|fell|rose|[a-z]+ed|[a-z]{2,}[oie]u)\b")
_PRESENT = re.compile(r"(?:is|are|still|now|currently|esta|estao|ainda|ja|segue)\b|[仍已]")
_FORETELLING = re.compile(r"(?!was|has|loss|gains)[a-z]{3,}s\b")
"""As in "it stays under its average and falls to $90"."""


def tense_of(said: Sequence[Mention], folded: str, today: dt.date) -> Tense:
    """Empty where it may well be a forecast."""

    def has(form: re.Pattern[str]) -> bool:
        return any(each.kind in _VERBS and form.match(folded, each.start, each.end) for each in said)

    if any(each.kind in ("modal", "if", "usually") for each in said) or has(_FORETELLING):
        return ""
    days = [each.time for each in said if each.time and each.time.first <= today]
    if has(_PAST) or any(each.grain == "day" for each in days):
        return "past"
    return "present" if days or has(_PRESENT) else ""
