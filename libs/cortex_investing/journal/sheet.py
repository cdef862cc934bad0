"""A statement with what was asked of it, and the parts that its sentences are made of."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cortex_contracts.statements import Contribution, HeldPosition, Statement
from cortex_investing.journal.report import MOST_LINES, JournalReport

_RATES = ("twr", "twr_yearly", "mwr", "mwr_period")
_SIGNED = (*_RATES, "gain", "realised", "unrealised", "price_effect", "currency_effect")
_YEAR = dt.timedelta(days=364)


@dataclass
class Sheet:
    """A statement, and what was asked of it."""

    report: JournalReport
    statement: Statement
    details: Mapping[str, str]
    symbols: Sequence[str] = ()
    unknown: list[str] = field(default_factory=list)
    """The totals that were asked for and are null."""

    @property
    def subject(self) -> str:
        return self.symbols[0] if len(self.symbols) == 1 else "portfolio"

    @property
    def positions(self) -> list[HeldPosition]:
        return [each for each in self.statement.positions if not self.symbols or each.symbol in self.symbols]

    @property
    def money_weighted(self) -> str:
        """A few weeks' return would look absurd as a year's."""
        return "mwr" if self.statement.as_of - self.statement.start >= _YEAR else "mwr_period"

    def write(self, name: str, source: object, currency: str, subject: str, prefix: str = "") -> str:
        return self.report.of(subject, source, prefix)(
            name, "percent" if name in _RATES else currency, signed=name in _SIGNED
        )

    def total(self, name: str, *, is_asked: bool = True) -> str:
        report, statement = self.report, self.statement
        value, label = self.write(name, statement, statement.currency, self.subject), report.say(f"name.{name}")
        if not value and not is_asked:
            return ""
        if not value:
            self.unknown.append(name)
        if len(self.symbols) == 1 and is_asked:
            label = report.say("form.of", name=label, stock=report.stock(self.subject))
        return report.say("form.figure", name=label, value=value or report.say("form.unknown"))

    def totals(self, *names: str) -> list[str]:
        """Those that round off an answer, if they are known and not nothing."""
        return [self.total(name, is_asked=False) for name in names if getattr(self.statement, name)]

    def listed(self, lines: Sequence[str]) -> list[str]:
        return [*lines[:MOST_LINES], self.report.say("form.more") * bool(lines[MOST_LINES:])]

    def held(self, positions: Sequence[HeldPosition]) -> list[str]:
        report, is_weighted = self.report, not self.symbols and len(self.statement.positions) > 1
        return self.listed([
            report.line(report.stock(each.symbol), report.position(each), self.weight(each) * is_weighted)
            for each in positions
        ])  # fmt: skip

    def weight(self, held: HeldPosition) -> str:
        return self.report.labelled("weight", self.report.of(held.symbol, held)("weight"))

    def contribution(self, each: Contribution) -> str:
        report, write = self.report, self.report.of(each.symbol, each)
        figures = (
            write("gain", self.statement.currency, signed=True) or write("own_gain", each.own_currency, signed=True),
            report.labelled("total_return", write("twr", signed=True)),
            report.labelled("points", write("points", "points", signed=True)),
        )
        return report.join(figures) or report.say("form.unknown")

    def contributions(self, ranked: Sequence[Contribution]) -> list[str]:
        return self.listed(
            [self.report.line(self.report.stock(each.symbol), self.contribution(each)) for each in ranked]
        )

    def by_stock(self, name: str) -> list[str]:
        """One of the figures that a stock has in its own currency."""
        found = [each for each in self.statement.contributions if getattr(each, name)]
        found.sort(key=lambda each: (each.own_currency, -abs(getattr(each, name))))
        lines = [
            self.report.line(self.report.stock(each.symbol), self.write(name, each, each.own_currency, each.symbol))
            for each in found
        ]
        return self.listed(lines) if len(self.symbols) != 1 else []
