"""Holdings as people type them. Every number must find its place, as a size or a cost."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import time_of
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.reading.rewriting import Around, Rules, new
from cortex_investing.research.hearing import Heard, Task, check_currency, declined
from cortex_investing.research.settings import take_fee_rate
from cortex_market.markets import market_of

_FIGURES = Rules(between=("from",))
_SIZES = ("lots", "shares", "percent", "amount")
_HALF = Decimal("0.5")


class _UnclearError(Exception):
    """Its argument is the question to ask back."""


@dataclass
class _Holding:
    symbol: str
    size: Mention | None = None
    cost: Mention | None = None
    parts: list[Mention] = field(default_factory=list)

    def as_data(self, is_bought: bool) -> dict[str, str]:
        size, cost, market = self.size, self.cost, market_of(self.symbol)
        if size is None:
            raise _UnclearError("size" if cost and cost.kind == "each" else "holdings")
        if market:
            check_currency([replace(each, kind="money") for each in self.parts if each.detail], market)
        lot = market.lot if market else 1
        if size.kind in ("lots", "number") and (size.kind == "lots") != (lot > 1):
            raise _UnclearError("unit")
        name = {"percent": "weight", "amount": "amount", "money": "amount"}.get(size.kind, "shares")
        count = size.number * (lot if size.kind == "lots" else 1)
        if count <= 0 or (cost and (cost.number <= 0 or (name != "shares" and cost.kind == "total"))):
            raise _UnclearError("holdings")
        price = cost and (cost.number / count if cost.kind == "total" else cost.number)
        if name == "amount" and price and is_bought:
            name, count = "shares", count / price
        return {"symbol": self.symbol, name: _written(count)} | ({"cost": _written(price)} if price else {})


def read_holdings(heard: Heard, earlier: str | None) -> Task:
    """`earlier` are the holdings that these are added to."""
    pool = Pool(heard.cut("holdings", "rules"))
    fee_rate = take_fee_rate(pool)
    mentions = _FIGURES.apply(pool.unused())
    is_bought = pool.has("buy")
    try:
        holdings = _gathered(mentions, heard.symbols[:1])
        symbols = tuple(dict.fromkeys(each.symbol for each in holdings))
        is_sized = any(each.parts for each in holdings)
        found = [each.as_data(is_bought) for each in holdings] if is_sized else []
        days = _days(mentions, heard, pool.has("buy", "since", "onwards") or any(each.cost for each in holdings))
    except _UnclearError as error:
        return Task({"unclear": str(error)})
    except UnreadError as error:
        return declined(heard, error.mentions)
    details = {"holdings": json.dumps([*json.loads(earlier or "[]"), *found]), **fee_rate, **days.details}
    if in_doubt := [each.symbol for each in holdings if each.cost and each.cost.kind == "paid"]:
        details["may_be_total"] = " ".join(in_doubt)
    return Task(details, days.as_of, symbols=symbols if heard.stocks and not earlier else None)


def _gathered(mentions: Sequence[Mention], implied: Sequence[str]) -> list[_Holding]:
    """A size stands before its name throughout, or after it throughout. A cost follows its name."""
    parts = [each for each in mentions if each.kind in ("stock", *_SIZES, "number", "money", "each", "paid", "total")]
    parts = [each for each in parts if each.kind == "stock" or each.number]
    others = [each for each in mentions if each.kind in ("sold", "short") or each.detail == "derivatives"]
    if not any(each.kind in ("each", "paid", "total") for each in parts):  # $300 a month is no holding of $300
        others += [each for each in mentions if each.kind in ("per", "regularly")]
    if others and any(each.number for each in parts):
        raise UnreadError(*others)
    if implied and not any(each.kind == "stock" for each in parts) and parts:
        parts.insert(0, Mention("stock", 0, 0, implied[0]))
    holdings = [_Holding(each.detail) for each in parts if each.kind == "stock"]
    sizes_lead = bool(parts) and parts[0].kind in (*_SIZES, "number", "money")
    named = 0
    for at, part in enumerate(parts if holdings else ()):
        if part.kind == "stock":
            named += 1
            continue
        last, following = holdings[max(named - 1, 0)], holdings[min(named, len(holdings) - 1)]
        is_before_a_name = sizes_lead and any(each.kind == "stock" for each in parts[at + 1 : at + 2])
        if part.kind in ("number", "money", "amount") and named and last.size and not is_before_a_name:
            part = replace(part, kind="total" if part.kind == "amount" else "paid")
        is_a_cost = part.kind in ("each", "paid", "total")
        holding = following if sizes_lead and not is_a_cost else last
        if holding.cost if is_a_cost else holding.size:
            raise _UnclearError("holdings")
        holding.cost, holding.size = (part, holding.size) if is_a_cost else (holding.cost, part)
        holding.parts.append(part)
    return holdings


def _days(mentions: Sequence[Mention], heard: Heard, tells_of_buying: bool) -> Task:
    """The day of a purchase is no day to value it on. A report gives no gain over a period."""
    times = [each for each in mentions if each.kind == "time"]
    if not times:
        return Task()
    time = time_of(times[0])
    if tells_of_buying:
        return Task({"bought": str(min(time_of(each).first for each in times))})
    if times[1:] or time.first > heard.calendar.today or not (time.grain == "day" or time.edge == "end"):
        raise UnreadError(*times)
    return Task(as_of=time.last)


def _written(amount: Decimal) -> str:
    return f"{round(amount, 6).normalize():f}"


@_FIGURES.of("time")
def _number_like_a_year(around: Around, time: Mention) -> Mention | None:
    """2000 is a size in "2000 shares" and a cost in "at 2000". Anywhere else it may be a year, and is never either."""
    is_a_size = around.precedes("in_shares", "in_lots") or (
        around.precedes("stock") and around.follows("me", "hold", "outcome")
    )
    is_a_price = around.follows("cost") and (around.before[-1].detail == "each" or around.has("in_lots"))
    is_a_number = is_a_size or (is_a_price and not around.precedes("high", "low", "field", "price", "record"))
    return replace(time, kind="number", time=None) if time.number and is_a_number else None


@_FIGURES.of("number in_shares|in_lots half?")
def _with_its_unit(around: Around, count: Mention, unit: Mention, half: Mention | None) -> Mention:
    kind = "lots" if unit.kind == "in_lots" else "shares"
    return replace(count, kind=kind, number=count.number + (_HALF if half else 0))


@_FIGURES.of("half in_lots?")
def _half(around: Around, half: Mention, lot: Mention | None) -> Mention | None:
    if lot:
        return replace(half, kind="lots", number=_HALF)
    is_a_weight = around.precedes("stock", "inside") or around.follows("stock")
    return replace(half, kind="percent", number=Decimal(50)) if is_a_weight and not around.has("sell") else None


@_FIGURES.of("number|money currency|in_money")
def _in_a_currency(around: Around, size: Mention, currency: Mention) -> Mention:
    return new("money", currency.detail or "$", like=size)


@_FIGURES.of("currency number|money")
def _after_its_currency(around: Around, currency: Mention, size: Mention) -> Mention:
    return new("money", currency.detail or "$", like=size)


@_FIGURES.of("cost cost? number|money apiece|cost?")
def _cost(around: Around, word: Mention, again: Mention | None, size: Mention, after: Mention | None) -> Mention | None:
    if after and after.kind == "cost" and (after.detail != "total" or around.precedes("number", "money")):
        return None
    said = [each.detail or "each" for each in (after, word, again) if each and (each.detail or each.kind == "apiece")]
    return replace(size, kind=said[0] if said else "paid")


@_FIGURES.of("cost number|money")
def _cost_before_another(around: Around, word: Mention, size: Mention) -> Mention:
    return replace(size, kind=word.detail or "paid")


@_FIGURES.of("number|money apiece")
def _for_each(around: Around, size: Mention, word: Mention) -> Mention:
    return replace(size, kind="each")


@_FIGURES.of("present|worth number|money")
def _present_value(around: Around, word: Mention, size: Mention) -> Mention:
    """What it is worth now is what the report works out."""
    return replace(size, kind="amount") if not around.has("lots", "shares", "number") else new("during")


@_FIGURES.of("number inside")
def _money_put_in(around: Around, size: Mention, word: Mention) -> Mention | None:
    """ "10k in Tesla" is no number of shares."""
    return replace(size, kind="amount") if around.precedes("stock") else None
