"""Brokers' words, from `words/`, in the forms in which cells are compared with them."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from cortex_text.folding import loosen, simplify
from cortex_text.wording import read_yaml

LONGEST_TEXT = 300


def words(file: str) -> Any:
    return read_yaml("cortex_market", f"broker_files/words/{file}.yaml")


def listed(entry: str | Mapping[str, str]) -> list[str]:
    """The words of an entry, which may be divided by language."""
    return (entry if isinstance(entry, str) else ", ".join(entry.values())).split(", ")


@lru_cache(maxsize=2**14)
def spaced(text: str) -> str:
    """Words alone, with one space between them, and none inside Chinese."""
    plain = " ".join(re.findall(r"[^\W_]+", loosen(text[:LONGEST_TEXT])))
    return re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", plain)


def singular(text: str) -> str:
    """Of each word in spaced text. Short words, such as `ss` and `mes`, are left alone."""
    return re.sub(r"(?<=[a-z]{2}[^\Ws])s\b", "", text)


def key_of(text: str) -> str:
    return spaced(text.replace("%", "pct").replace("％", "pct")).replace(" ", "")


def pattern(written: str) -> re.Pattern[str]:
    """One that is written over several lines, for text that has been through `key_of`."""
    return re.compile(simplify(written).replace(" ", ""))


def any_of(phrases: list[str]) -> re.Pattern[str]:
    """Finds the first in spaced text, and of those that start together the longest."""
    forms = sorted(map(spaced, phrases), key=len, reverse=True)
    return re.compile("|".join(rf"(?<![a-z]){form}(?![a-z])" if form.isascii() else form for form in forms))


@cache
def phrases(*path: str) -> re.Pattern[str]:
    entry = words("actions")
    for name in path:
        entry = entry[name]
    return any_of(listed(entry))


def mentions(text: str, *path: str) -> bool:
    return bool(phrases(*path).search(spaced(text)))


def is_one_of(text: str, *path: str) -> bool:
    return bool(phrases(*path).fullmatch(spaced(text)))


@cache
def _kinds(section: str) -> dict[str, str]:
    return {spaced(word): kind for kind, entry in words("actions")[section].items() for word in listed(entry)}


@cache
def _any_action() -> re.Pattern[str]:
    return any_of(list(_kinds("phrases")))


@cache
def deed_words() -> re.Pattern[str]:
    return any_of([*_kinds("phrases"), *listed(words("actions")["beside_a_deed"])])


@lru_cache(maxsize=2**14)
def actions_in(text: str) -> tuple[str, ...]:
    plain = spaced(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:LONGEST_TEXT]))
    kinds = (
        _kinds("phrases")[found] for found in _any_action().findall(plain) or _any_action().findall(singular(plain))
    )
    return tuple(kind for kind in kinds if kind != "nothing") or tuple(filter(None, [_kinds("codes").get(plain)]))


def action_in(text: str) -> str | None:
    return next(iter(actions_in(text)), None)


@lru_cache(maxsize=2**10)
def action_of_title(title: str) -> str | None:
    """`Dividends received` is a table of dividends, and `Dividend portfolio` is not."""
    rest = spaced(phrases("title_words").sub("", re.sub(r"\d+年?", "", spaced(title))))
    return _kinds("phrases").get(rest) or _kinds("phrases").get(singular(rest))


@cache
def currency_signs() -> dict[str, str]:
    entries = words("actions")["currencies"].items()
    return {loosen(sign): sign if code == "other" else code for code, signs in entries for sign in listed(signs)}


@cache
def currency_sign() -> re.Pattern[str]:
    """Finds one in loosened text."""
    signs = sorted(currency_signs(), key=len, reverse=True)
    return re.compile("|".join(rf"(?<![a-z]){re.escape(s)}(?![a-z])" if s.isascii() else s for s in signs))


def currency_named(cell: str) -> str | None:
    found = currency_sign().search(loosen(cell[:40]))
    return currency_signs()[found[0]] if found else None
