"""From the prices and terms that an exchange publishes for a stock's day to its corporate actions."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from cortex_market.actions import Action, ActionKind, price_after
from cortex_market.exchanges.replies import Row
from cortex_market.listing import kind_of_code

CENT = 0.01
"""Reference prices are published to this."""


@dataclass(frozen=True)
class ExRight:
    """A row of either exchange's table of dividends. 權 stands for free shares and for the right to buy new ones."""

    day: dt.date
    close: float
    reference: float
    """What a share is worth after all that goes ex on the day."""
    without_rights: float
    """The same if there were no right to buy shares."""

    @classmethod
    def of(cls, row: Row, day: dt.date) -> "ExRight":
        close, reference = row.price("除權息前收盤價"), row.price("除權息參考價")
        without_rights, exact = row.price("減除股利參考價"), close - row.number("權值+息值")
        if abs(exact - reference) > CENT:
            exact = reference
        return cls(day, close, exact, exact if without_rights == reference else without_rights)

    @property
    def has_rights(self) -> bool:
        return self.reference != self.without_rights

    def actions(self, cash: float, ratio: float) -> list[Action]:
        found = [Action(self.day, "cash_dividend", cash=cash, close_before=self.close)] * (cash > 0)
        found += [Action(self.day, "stock_dividend", round(ratio, 10), close_before=self.close)] * (ratio > 1)
        if self.without_rights > self.reference:  # a right to buy above the market's price is worth nothing
            found += _step("rights_issue", self.day, self.close, price_after(self.close, found), self.reference)
        return found

    def told_by_terms(self, row: Row) -> list[Action]:
        """TPEx's table has the terms beside the prices."""
        return self.actions(row.number("現金股利"), 1 + row.number("每仟股無償配股") / 1000)

    def told_by_prices(self, row: Row) -> list[Action] | None:
        """TWSE's table has no terms. Where one thing alone moved the price, the prices give them."""
        kind = row.text("權/息")
        if kind not in ("息", "權", "權息"):
            raise row.bad(f"has the unknown kind {kind!r}")
        if kind == "息":
            return self.actions(row.number("權值+息值"), 1)
        if kind == "權" and self.close - self.without_rights <= CENT:
            return self.actions(0, 1)
        if kind == "權" and not self.has_rights:
            return self.actions(0, round(self.close / self.reference, 6))
        if kind == "權息" and kind_of_code(row.code) == "preferred":  # the detail may be missing for these
            return self.actions(round(self.close - self.without_rights, 2), 1)
        return None

    def without_terms(self) -> list[Action]:
        return _step("repricing", self.day, self.close, self.close, self.reference)


@dataclass(frozen=True)
class Reduction:
    """A row of either exchange's table of capital reductions."""

    day: dt.date
    close: float
    reference: float
    with_rights: float
    """The reference price after a rights issue that comes with the reduction, or 0."""
    covers_losses: bool

    @classmethod
    def of(cls, row: Row, day: dt.date, close: str, reference: str) -> "Reduction":
        with_rights = 0 if row.is_blank("除權參考價") else row.number("除權參考價")
        return cls(day, row.price(close), row.price(reference), with_rights, row.text("減資原因") == "彌補虧損")

    def actions(self, ratio: float, returned: float, dividend: float = 0) -> list[Action]:
        found = [Action(self.day, "capital_reduction", round(ratio, 10), returned, self.close)]
        found += [Action(self.day, "cash_dividend", cash=dividend, close_before=self.close)] * (dividend > 0)
        # The terms leave out what holders get in another company, when a part of the business is spun off.
        found += _step("repricing", self.day, self.close, price_after(self.close, found), self.reference)
        return found + self._rights()

    def without_terms(self) -> list[Action]:
        if self.covers_losses:  # nothing is paid, so the prices give the ratio
            return self.actions(self.close / self.reference, 0)
        return _step("repricing", self.day, self.close, self.close, self.reference) + self._rights()

    def _rights(self) -> list[Action]:
        is_worth_something = 0 < self.with_rights < self.reference
        return (
            _step("rights_issue", self.day, self.close, self.reference, self.with_rights) if is_worth_something else []
        )


def split(day: dt.date, close: float, reference: float) -> Action:
    """188.65 to 47.16 is four for one: a whole or half number is taken where rounding explains the difference."""
    high, low = max(close, reference), min(close, reference)
    times = round(2 * high / low) / 2
    if abs(high / times - low) > CENT:
        times = high / low
    return Action(day, "split", ratio=times if close > reference else 1 / times, close_before=close)


def in_order(actions: Iterable[tuple[str, Action]]) -> list[tuple[str, Action]]:
    """By date and code. An action that is listed twice must not be applied twice."""
    distinct = {(action.date, code, action.kind): (code, action) for code, action in actions}
    return [distinct[key] for key in sorted(distinct)]


def _step(kind: ActionKind, day: dt.date, close: float, before: float, after: float) -> list[Action]:
    """What takes the price from `before` to `after`, unless that is only rounding."""
    return [Action(day, kind, round(before / after, 10), close_before=close)] * (abs(before - after) > 1.5 * CENT)
