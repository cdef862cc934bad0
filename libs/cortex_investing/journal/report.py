"""A report in the journal's own words."""

import datetime as dt
from collections.abc import Mapping, Sequence
from decimal import Decimal

from cortex_agents.domain import Reply
from cortex_contracts.journal import ACCOUNTS
from cortex_contracts.statements import HeldPosition, Notice
from cortex_investing.citing import plain
from cortex_investing.reports.report import Report
from cortex_text.formats import write_day, write_number
from cortex_text.wording import Wording

MOST_LINES = 10
_MOST_NOTICES = 6
_OF_A_CURRENCY = ("no_rate", "overdrawn")
_GRAVE = ("no_rate", "no_prices", "no_benchmark", "break", "no_cost", "oversold", "before_prices")

sentences = Wording(__package__)


class JournalReport(Report):
    places: Mapping[str, int] = {**Report.places, "percent": 2, "points": 2}

    def say(self, key: str, /, **values: str) -> str:
        own = sentences(self.language)
        return own[key].format_map(values) if key in own else super().say(key, **values)

    def day(self, day: dt.date) -> str:
        return self.quote(write_day(day, self.language))

    def number(self, value: Decimal) -> str:
        return self.quote(write_number(value, self.language, 8, trim=True))

    def line(self, subject: str, *figures: str) -> str:
        return self.say("label.line", stock=subject, figures=self.join(figures))

    def source(self, portfolios: Sequence[str]) -> str:
        if len(portfolios) == 1 and portfolios[0] in ACCOUNTS:
            return self.say("read.account")
        return self.say(
            "read.portfolios" if portfolios[1:] else "read.portfolio", names=self.join(map(self.quote, portfolios))
        )

    def position(self, held: HeldPosition, prefix: str = "", *, with_value: bool = True) -> str:
        """Its figures, in its own currency."""
        write, currency = self.of(held.symbol, held, prefix), held.currency
        gain, rate = write("unrealised", currency, signed=True), write("unrealised_pct", signed=True)
        return self.join(
            (
                self.labelled("shares", write("shares", "count")),
                self.labelled("average_cost", write("average_cost", currency)),
                self.labelled("value", write("value", currency) * with_value),
                self.labelled(
                    "unrealised", (gain and rate and self.say("form.with_rate", value=gain, rate=rate)) or gain
                ),
            )
        )

    def notices(self, notices: Sequence[Notice]) -> list[str]:
        """Once for each stock or currency and cause. Those that leave a figure unknown come first."""
        distinct = sorted(
            {(each.code, each.subject): each for each in notices}.values(), key=lambda each: each.code not in _GRAVE
        )
        return [*map(self._notice, distinct[:_MOST_NOTICES]), self.say("notice.more") * bool(distinct[_MOST_NOTICES:])]

    def _notice(self, notice: Notice) -> str:
        subject = self.quote(notice.subject) if notice.code in _OF_A_CURRENCY else self.stock(notice.subject)
        date = self.say("form.dated", day=self.day(notice.date)) if notice.date else ""
        return self.say(f"notice.{notice.code}", subject=subject, date=date)

    def declining(self, key: str, problem: str, /, **values: str) -> Reply:
        return Reply(plain(self.preface + self.say(key, **values)), problem)
