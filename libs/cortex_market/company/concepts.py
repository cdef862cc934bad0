"""From a filing's XBRL concepts to the catalogue's items, by the ways in `concepts.yaml`."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache

from cortex_text.wording import read_yaml


@dataclass(frozen=True)
class _Way:
    signs: Mapping[str, int]
    needs: frozenset[str]
    unless: frozenset[str]


@cache
def concepts() -> frozenset[str]:
    """All that are worth reading."""
    return frozenset(
        name for ways in _ways().values() for way in ways for name in (*way.signs, *way.needs, *way.unless)
    )


def items_in(facts: Mapping[str, float], used: Set[str]) -> dict[str, float]:
    """`facts` are those of one period, and `used` the concepts that their filing has for any."""
    known = dict(facts)
    for item, ways in _ways().items():
        for way in ways:
            if known.keys() >= way.needs and way.unless.isdisjoint(used):
                known[item] = sum(sign * known.get(name, 0) for name, sign in way.signs.items())
                break
    return {item: known[item] for item in _ways() if item in known}


@cache
def _ways() -> dict[str, list[_Way]]:
    written = read_yaml("cortex_market.company", "concepts.yaml")
    return {
        item: [
            _way(way, [], "") if isinstance(way, str) else _way(way["sum"], way.get("unless", []), way.get("needs", ""))
            for way in ways
        ]
        for item, ways in written.items()
    }


def _way(total: str, unless: list[str], needs: str) -> _Way:
    words = ["+", *total.split()]
    signs = {name.rstrip("?"): 1 if sign == "+" else -1 for sign, name in zip(words[::2], words[1::2], strict=True)}
    required = [name for name in words[1::2] if not name.endswith("?")]
    return _Way(signs, frozenset([*required, *needs.split()]), frozenset(unless))
