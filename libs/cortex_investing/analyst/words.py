"""The analyst's sentences in one language, filled in with a stock's facts."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from cortex_contracts.answers import Claim
from cortex_contracts.base import Language
from cortex_investing.citing import START_OF_FIGURE, Citations, plain
from cortex_investing.facts import FactSheet
from cortex_investing.figures import write_figure
from cortex_market.measures import find_measure
from cortex_text.wording import Wording

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
wording = Wording(__package__, shared="common")
say = wording.say


def called(symbol: str, name: str | None, language: Language) -> str:
    if language != "zh-TW":
        name = wording(language).get(f"latin_name.{symbol}", name)
    return say(language, "form.named", name=name, symbol=symbol) if name and name != symbol else symbol


@dataclass(frozen=True)
class Words:
    facts: FactSheet
    language: Language
    citations: Citations | None = None
    """With these, each figure is marked with its fact."""

    def cited(self, write: "Callable[[Words], str]") -> tuple[str, tuple[Claim, ...]]:
        """What `write` says in these words, with a claim for each of its figures."""
        citations = Citations()
        marked = write(replace(self, citations=citations))
        return plain(marked), citations.claims(marked)

    def __call__(self, key: str, **values: str) -> str:
        """A placeholder that is not given is a fact's value."""
        return _PLACEHOLDER.sub(
            lambda match: values[match[1]] if match[1] in values else self.figure(match[1]), wording(self.language)[key]
        )

    @property
    def stock(self) -> str:
        return called(self.facts.stock.symbol, self.facts.stock.name, self.language)

    def figure(self, field: str, *, signed: bool = True) -> str:
        fact = self.facts.fact(field)
        assert fact, f"a sentence needs {field}, which has no value"
        text = write_figure(fact, self.language, self.facts.market)
        text = text if signed else text.lstrip("+-")
        return self.citations.figure(text, fact) if self.citations else text

    def label(self, field: str) -> str:
        """A field's name in the market's own terms, or else as the catalogue has it."""
        sentences, bars = wording(self.language), re.search(r"\d+", field)
        for key in (f"label_{self.facts.market.code}.{field}", f"label.{field}"):
            if key in sentences:
                return sentences[key]
        pattern = sentences.get(f"label.{field.replace(bars[0], 'N', 1)}") if bars else None
        if pattern and bars:
            return pattern.format(n=bars[0])
        measure, window = find_measure(field) or (None, None)
        return measure.name(self.language, window) if measure else field

    def no_value(self) -> str:
        return self("verdict.broken" if self.facts.history.last_break else "verdict.no_value")

    def level(self, field: str) -> str:
        return self("form.level", label=self.label(field), value=self.figure(field))

    def paragraph(self, *sentences: str) -> str:
        return paragraph(self.language, *sentences)


def paragraph(language: Language, *sentences: str) -> str:
    text = say(language, "form.space").join(sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)
    return text if language != "zh-TW" else _spaced(text)


def _spaced(text: str) -> str:
    """Taiwanese typesetting leaves a space between Chinese and a following figure or Latin word."""
    return re.sub(rf"(?<=[\u4e00-\u9fff])(?={START_OF_FIGURE}?[A-Z]{{2}}|\d+ [日週])", " ", text)
