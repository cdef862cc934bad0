"""Markets, and which one a symbol trades in."""

import datetime as dt
from collections.abc import Mapping
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import cache, lru_cache
from itertools import accumulate
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, field_validator

from cortex_text.wording import read_yaml

SETTLING = dt.timedelta(minutes=30)
"""How long after the close a source's last bar may still change."""
Entries = Mapping[str, Mapping[str, Any]]
TaxedKind = Literal["stock", "preferred", "tdr", "etf", "bond_etf", "active_bond_etf"]


class TradingRules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    since: dt.date = dt.date.min
    daily_limit: float | None = Field(default=None, gt=0, lt=1)
    fee: Decimal = Decimal(0)
    least_fee: Decimal = Decimal(0)
    least_odd_lot_fee: Decimal = Decimal(0)
    sale_tax: dict[TaxedKind, Decimal] = {}
    day_trade_tax: dict[TaxedKind, Decimal] = {}
    """In its place, for just the kinds named, on whole lots that are bought and sold on one day."""
    charged_in: Decimal = Field(default=Decimal("0.01"), gt=0)
    """Fees and tax are rounded down to this."""
    ticks: dict[Literal["stock", "etf"], dict[Decimal, Annotated[Decimal, Field(gt=0)]]] = {}
    """The price step from each price on."""

    def tax_rate(self, kind: str) -> Decimal:
        """The kind of security decides the rate, on whichever board it trades."""
        rates: dict[Any, Decimal] = self.sale_tax
        return rates.get(kind, rates.get(_family(kind), Decimal(0)))

    def day_trade_rate(self, kind: str) -> Decimal:
        rates: dict[Any, Decimal] = self.day_trade_tax
        return rates.get(kind, self.tax_rate(kind))

    def tax_on_sale(self, amount: Decimal, kind: str, day_traded: Decimal = Decimal(0)) -> Decimal:
        """`day_traded` is the part of the amount that the same day's purchases match."""
        return self._charged((amount - day_traded) * self.tax_rate(kind) + day_traded * self.day_trade_rate(kind))

    def fee_on(self, amount: Decimal, is_odd_lot: bool) -> Decimal:
        return max(self._charged(amount * self.fee), self.least_odd_lot_fee if is_odd_lot else self.least_fee)

    def tick_at(self, price: Decimal, kind: str) -> Decimal:
        steps = self.ticks.get(_family(kind)) or self.ticks.get("stock", {})
        return steps.get(max((start for start in steps if start <= price), default=price), Decimal("0.0001"))

    def limit_from(self, reference: Decimal, side: int, kind: str) -> Decimal | None:
        """The furthest price on the tick that the daily limit allows, above (1) or below (-1)."""
        if self.daily_limit is None:
            return None
        bound = reference * (1 + side * Decimal(str(self.daily_limit)))
        tick = self.tick_at(bound, kind)
        return (bound / tick).to_integral_value(ROUND_FLOOR if side > 0 else ROUND_CEILING) * tick

    def _charged(self, amount: Decimal) -> Decimal:
        return amount // self.charged_in * self.charged_in


def _family(kind: str) -> Literal["stock", "etf"]:
    return "etf" if kind.endswith("etf") else "stock"


class Market(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    code: str = Field(pattern=r"^[A-Z]{2,8}$")
    source: Literal["yahoo", "exchanges"] = "yahoo"
    suffixes: tuple[str, ...] = ()
    tickers: tuple[str, ...] = ()
    indices: tuple[str, ...] = ()
    whole_listing: bool = False
    since: dt.date = dt.date(2020, 1, 1)
    currency: str = Field(pattern=r"^[A-Z]{3}$")
    other_currencies: dict[str, Annotated[str, Field(pattern=r"^[A-Z]{3}$")]] = {}
    """By symbol, for the few that are priced in another."""
    timezone: ZoneInfo
    opens: dt.time | None = None
    closes: dt.time
    syncs: dt.time | None = None
    calendar: str | None = None
    also_closed: tuple[dt.date, ...] = ()
    also_open: tuple[dt.date, ...] = ()
    lot: int = Field(default=1, ge=1)
    averages: tuple[int, int] = (50, 200)
    rules: tuple[TradingRules, ...] = ()

    @field_validator("rules")
    @classmethod
    def _carry_over(cls, entries: tuple[TradingRules, ...]) -> tuple[TradingRules, ...]:
        """Each entry gives only what changed."""
        in_order = sorted(entries, key=lambda rules: rules.since)
        return tuple(accumulate(in_order, lambda old, new: old.model_copy(update=new.model_dump(exclude_unset=True))))

    @property
    def is_taiwan(self) -> bool:
        """Whether it is the market of TWSE and TPEx, wherever its prices come from."""
        return ".TW" in self.suffixes

    def today(self, now: dt.datetime) -> dt.date:
        return now.astimezone(self.timezone).date()

    def is_in_session(self, now: dt.datetime) -> bool:
        """From a weekday's opening until its bar is final. Holidays are not known here."""
        today = self.today(now)
        if self.opens is None or today.weekday() > 4:
            return False
        return dt.datetime.combine(today, self.opens, self.timezone) <= now and self.last_finished_day(now) < today

    def last_close(self, now: dt.datetime) -> dt.datetime:
        """When the latest weekday's bar became final. On a holiday there is no such bar."""
        day = self.today(now)
        while (final := dt.datetime.combine(day, self.closes, self.timezone) + SETTLING) > now or day.weekday() > 4:
            day -= dt.timedelta(days=1)
        return final

    def last_finished_day(self, now: dt.datetime) -> dt.date:
        return (self.last_close(now) - SETTLING).date()

    def rules_on(self, day: dt.date) -> TradingRules:
        return max((rules for rules in self.rules if rules.since <= day), key=lambda r: r.since, default=TradingRules())


_MARKETS = TypeAdapter(dict[str, Market])


@cache
def markets() -> dict[str, Market]:
    return markets_with({})


def configure_markets(own: Entries) -> None:
    """From now on, know the bundled markets with these fields changed and these markets added."""
    configured = markets_with(own)
    markets().update({code: market for code, market in configured.items() if markets().get(code) != market})
    for code in markets().keys() - configured.keys():
        del markets()[code]
    market_of.cache_clear()


def markets_with(own: Entries) -> dict[str, Market]:
    """What `configure_markets` would put in force."""
    # Values are read as text for the model to convert: YAML itself would take 13:30 for a number.
    bundled = read_yaml("cortex_market", "data/markets.yaml")
    entries = {code: {**bundled.get(code, {}), **own.get(code, {}), "code": code} for code in (*bundled, *own)}
    return _MARKETS.validate_python(entries)


@lru_cache(maxsize=2**15)
def market_of(symbol: str) -> Market | None:
    """The market that names it among its indices, or else the one with its suffix, in the symbol's own currency."""
    _, dot, suffix = symbol.rpartition(".")
    named = (market for market in markets().values() if symbol in market.indices)
    suffixed = (market for market in markets().values() if (dot + suffix if dot else "") in market.suffixes)
    found = next(named, None) or (None if is_index(symbol) else next(suffixed, None))
    if found and symbol in found.other_currencies:
        return found.model_copy(update={"currency": found.other_currencies[symbol]})
    return found


def is_index(symbol: str) -> bool:
    """An index or an exchange rate: a level that has no shares of its own."""
    return symbol.startswith("^") or symbol.endswith("=X")
