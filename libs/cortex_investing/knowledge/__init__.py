"""The knowledge base: indicators, common terms, companies' figures and both markets' rules, in each language."""

from functools import cache
from itertools import product

from cortex_agents.knowledge import Passage
from cortex_text.wording import read_yaml

SECTIONS = ("indicators", "terms", "companies", "rules")
BETWEEN_SENTENCES = {"zh-TW": "", "en": " ", "pt": " "}


@cache
def articles() -> tuple[Passage, ...]:
    """An article has the same id and terms in every language, since questions mix them."""
    lexicon = read_yaml(__package__, "lexicon.yaml")
    terms = {name: _expand(listed, lexicon["groups"]) for name, listed in lexicon["articles"].items()}
    written = [
        (language, name, article)
        for language in BETWEEN_SENTENCES
        for section in SECTIONS
        for name, article in read_yaml(__package__, f"{language}/{section}.yaml").items()
    ]
    for _, name, article in written:
        terms[name] += (article["title"],)
    return tuple(
        Passage(name, article["title"], BETWEEN_SENTENCES[language].join(article["text"]), language, terms[name])
        for language, name, article in written
    )


def _expand(terms: list[str], groups: dict[str, list[str]]) -> tuple[str, ...]:
    expanded: list[str] = []
    for term in terms:
        choices = [groups[part[1:]] if part.startswith("$") else [part] for part in term.split(" & ")]
        expanded += map(" & ".join, product(*choices))
    return tuple(expanded)
