"""A text whose every number is either a fact's figure or a quotation, such as a rule, a date or a stock's code."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal

from cortex_agents.domain import Reply
from cortex_contracts.answers import Claim, Fact
from cortex_contracts.base import Language
from cortex_investing.analyst.words import called, say
from cortex_investing.citing import FIGURE, QUOTE, Citations, plain
from cortex_market.listing import name_of
from cortex_text.formats import in_marks_of, write_money
from cortex_text.wording import Wording

_QUOTATION = re.compile(f"{QUOTE}[^{QUOTE}]*{QUOTE}")


class Unchecked(Exception):
    """A report failed its own check. That is a fault in Cortex, and the text must not be shown."""


sentences = Wording(__package__)


class Report:
    places: Mapping[str, int] = {"percent": 1, "ratio": 2, "points": 1, "count": 0}
    """The decimals of each unit that is no currency."""

    def __init__(self, language: Language) -> None:
        self.language, self.preface = language, ""
        self.date = dt.datetime.now(dt.UTC).date()
        """That of the figures to come."""
        self._citations = Citations()

    def say(self, key: str, /, **values: str) -> str:
        return sentences(self.language)[key].format_map(values)

    def quote(self, words: object) -> str:
        return QUOTE + plain(str(words)) + QUOTE

    def setting(self, value: float | Decimal) -> str:
        """A number that the request itself gave."""
        return self.quote(in_marks_of(f"{float(value):g}", self.language))

    def stock(self, symbol: str) -> str:
        return self.quote(called(symbol, name_of(symbol), self.language))

    def stocks(self, symbols: Iterable[str]) -> str:
        return self.join(map(self.stock, symbols))

    def join(self, parts: Iterable[str | None]) -> str:
        return say(self.language, "form.list").join(filter(None, parts))

    def figure(self, subject: str, field: str, value: float | Decimal, unit: str, *, signed: bool = False) -> str:
        """`unit` is a currency, or `percent`, `ratio`, `points` or `count`."""
        size = abs(Decimal(str(value)))
        if unit in self.places:
            places = 4 if unit == "count" and size % 1 else self.places[unit]
            text = in_marks_of(f"{size:,.{places}f}", self.language) + "%" * (unit == "percent")
        else:
            places = 0 if unit == "TWD" and size >= 10_000 else 2 if size >= 1 else 4
            text = write_money(round(size, places), unit, self.language)
        sign = "" if not re.search("[1-9]", text) else "-" if value < 0 else "+" * signed
        fact = Fact(subject=subject, field=field, date=self.date, value=float(value), unit=unit)
        return self._citations.figure(sign + text, fact)

    def of(self, subject: str, source: object, prefix: str = "") -> Callable[..., str]:
        """Writes a result's fields by name. One without a value gives nothing."""

        def write(field: str, unit: str = "percent", *, signed: bool = False) -> str:
            value = getattr(source, field)
            return "" if value is None else self.figure(subject, prefix + field, value, unit, signed=signed)

        return write

    def labelled(self, key: str, figure: str) -> str:
        return self.say(f"label.{key}", value=figure) if figure else ""

    def asking(self, what: str) -> Reply:
        return Reply(plain(self.preface) + self.say(f"ask.{what}"), "unclear_request")

    def refusing(self, reason: str, problem: str) -> Reply:
        return Reply(plain(self.preface) + self.say("ask.refused") + reason, problem)

    def checked(self, marked: str) -> tuple[str, list[Claim]]:
        """The plain text, and its figures."""
        if stray := re.search(r".{0,20}\d.{0,20}", FIGURE.sub("", _QUOTATION.sub("", marked))):
            raise Unchecked(f"a number without a fact in {stray[0]!r}")
        return plain(marked), list(self._citations.claims(marked))

    def reply(self, *paragraphs: str | Iterable[str], has_risk: bool = True) -> Reply:
        parts = (part if isinstance(part, str) else "\n".join(filter(None, part)) for part in paragraphs)
        text, claims = self.checked(self.preface + "\n\n".join(filter(None, parts)))
        closing = [say(self.language, "closing.risk")] * has_risk
        closing += [say(self.language, "closing.by_rules", count=str(len(claims)))] * bool(claims)
        facts = tuple(dict.fromkeys(claim.fact for claim in claims if claim.fact))
        text = "\n\n".join(filter(None, (text, "\n".join(closing))))
        return Reply(text, None, self.date if claims else None, facts, tuple(claims))
