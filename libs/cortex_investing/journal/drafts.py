"""What has been said of one entry. Every number must find its place, and none is guessed.

A draft has a `kind`, and may have a `symbol`, a `day`, a `count` in a `unit` or a `portion` of what is held, a `price`,
a `total`, an amount `paid` that may be either, a `fee`, a `tax` and a `currency`.
"""

from collections.abc import Mapping
from decimal import ROUND_FLOOR, Decimal
from itertools import pairwise

from cortex_contracts.journal import TRADES
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_market.markets import market_of

Draft = dict[str, str]
FILLED = "filled"
"""The kind of a trade whose side was not said."""
PRICES = ("price", "total", "paid")
_AMOUNTS = ("number", "money")
_MARKS = {
    "at": "price", "price": "price", "fee": "fee", "withheld": "tax", "tax": "tax", "cost": "paid", "total": "total",
    "each": "price",
}  # fmt: skip
"""What each word makes of the number beside it, in the order in which they choose."""
_LEADING = ("at", "price", "for", "paid")
"""These mark only the number after them."""
_MOST = 10**12
_LEAST_SUM = 200
_DEAREST = 20_000
"""Hardly any share costs more, so the day's close must tell whether such a number is a price or a total."""
_HALF = Decimal("0.5")
_AWAITED = {"shares": "count", "unit": "count", "price": "price", "own_currency": "price", "amount": "total"}
"""What a bare number is, after each question back."""


class Unclear(Exception):
    """Its argument is the question to ask back."""


def written(amount: Decimal) -> str:
    return f"{amount.normalize():f}"


def take_amounts(pool: Pool, kind: str, awaited: str = "") -> Draft:
    """`awaited` is the question that these words answer, if any."""
    numbers, kind = pool.all(*_AMOUNTS), "buy" if kind == FILLED else kind
    if any(not 0 <= each.number < _MOST or each.number != round(each.number, 8) for each in numbers):
        raise Unclear("numbers")
    currencies = {each.detail for each in (*numbers, *pool.take_all("currency"))} - {""}
    named = currencies - {"$"} or currencies
    if len(named) > 1:
        raise Unclear("numbers")
    if kind in TRADES and any(_is_of_something_else(each, pool, kind) for each in numbers):
        raise Unclear("numbers")
    draft = _take_size(pool) | ({"currency": named.pop()} if named else {})
    for word, role in _MARKS.items():
        if word != kind:  # the amount of a fee is its total
            _take_marked(pool, word, role, draft)
    for word in ("for", "paid", "value"):
        _take_marked(pool, word, "paid" if kind in TRADES else "total", draft)
    draft |= {"fee": "0"} if pool.take_all("no_fee") else {}
    for number in pool.take_all(*_AMOUNTS):
        _put(draft, _role_of(number, pool, kind, draft, awaited), number)
    return draft


def _is_of_something_else(number: Mention, pool: Pool, kind: str) -> bool:
    """What is held afterwards, today's price, or what a sold stock had cost: "to 20 shares", "20 left", 現在155."""
    at = pool.mentions.index(number)
    before = next((each for each in reversed(pool.mentions[:at]) if each.kind not in ("at", "me")), number)
    after = next((each for each in pool.mentions[at + 1 :] if each.kind not in ("in_shares", "in_lots")), number)
    is_a_size = any(each.kind in ("in_shares", "in_lots") for each in pool.mentions[at + 1 : at + 2])
    if not pool.had("traded"):
        return False
    return (
        "have" in (before.kind, after.kind)
        or before.kind == "now"
        or (after.kind == "now" and pool.had("time"))
        or (before.detail == "to" and is_a_size)
        or (kind == "sell" and before.kind == "cost" and before.detail != "mean")
    )


def _put(draft: Draft, role: str, number: Mention) -> None:
    if role in draft:
        raise Unclear("numbers")
    draft[role] = written(number.number)


def _take_size(pool: Pool) -> Draft:
    """As in "10 shares", 兩張半, 1張又300股 and "half"."""
    sizes: dict[str, Decimal] = {}
    for word in pool.all("in_lots", "in_shares"):
        unit, count = word.kind.removeprefix("in_"), pool.next_to(word, -1, past=("more",))
        count = _before_the_name(pool, word) or count
        if count and count.kind in ("number", "half") and (count.kind, unit) != ("half", "shares"):
            if unit in sizes:
                raise Unclear("numbers")
            half = pool.next_to(word, 1)
            half = half if half and half.kind == "half" and unit == "lots" else None
            sizes[unit] = (count.number if count.kind == "number" else _HALF) + (_HALF if half else 0)
            pool.use(word, count, half)
    if len(sizes) > 1:
        pool.take_all("all")
        return {"count": written(sizes["lots"]), "unit": "lots", "odd": written(sizes["shares"])}
    if sizes:
        pool.take_all("all")
        return {"count": written(sum(sizes.values(), Decimal(0))), "unit": min(sizes)}
    if part := pool.take("half", "portion", "percent"):
        if part.kind == "percent" and (pool.had("move") or pool.beside(part, "gain", "at", "fee", "tax")):
            raise Unclear("numbers")  # "if it falls 10% and I sell"
        pool.take_all("all")
        portion = part.number / 100 if part.kind == "percent" else 1 / Decimal(part.detail or 2)
        if not 0 < portion <= 1:
            raise Unclear("numbers")
        return {"portion": written(portion)}
    return {"portion": "1"} if pool.take_all("all") else {}


def _before_the_name(pool: Pool, unit: Mention) -> Mention | None:
    """The number in "40 TSMC shares"."""
    at = pool.mentions.index(unit)
    before = pool.mentions[max(at - 2, 0) : at]
    return before[0] if [each.kind for each in before] == ["number", "stock"] else None


def _take_marked(pool: Pool, kind: str, role: str, draft: Draft) -> None:
    """A word marks the number after it or, failing that, the one before: "fee 20", "a $1 fee", "210 each"."""
    for word in pool.all(kind):
        after = pool.next_to(word, 1, past=("in", "price", "at", "total", "paid", "each", "cost", "for", "tax"))
        before = pool.next_to(word, -1, past=("in",)) if kind not in _LEADING else None
        number = next((each for each in (after, before) if each and each.kind in _AMOUNTS), None)
        if number and not (kind in _LEADING and _is_marked_behind(pool, number, kind)):
            _put(draft, role, number)
            pool.use(word, number)


def _is_marked_behind(pool: Pool, number: Mention, lead: str) -> bool:
    """What follows says more than the word before: "for 2,100 in total", "an order for 4 VOO"."""
    following = next((each for each in pool.mentions[pool.mentions.index(number) + 1 :] if each.kind != "in"), None)
    if following and following.kind == "total":
        return not _leads_a_number(pool, following)
    return bool(following and following.kind == "stock" and number.kind == "number" and lead in ("for", "paid"))


def _leads_a_number(pool: Pool, word: Mention) -> bool:
    after = pool.next_to(word, 1, past=("in", "paid", "cost"))
    return after is not None and after.kind in _AMOUNTS


def _role_of(number: Mention, pool: Pool, kind: str, draft: Draft, awaited: str) -> str:
    """Of a number that no word marks."""
    if kind not in TRADES:
        return "count" if kind == "stock_dividend" else "total"
    at = pool.mentions.index(number)
    following = [each.kind for each in pool.mentions[at + 1 :] if each.kind not in ("more", "in", "my", "value")][:1]
    is_sized = "count" in draft or "portion" in draft
    if following == ["stock"] and not ("count" in draft and number.kind == "number"):
        is_of_it = [each.kind for each in pool.mentions[at + 1 : at + 3]] == ["in", "stock"]
        if number.kind == "number" and is_of_it and number.number >= _LEAST_SUM:
            raise Unclear("numbers")  # "500 of NVDA" may be money
        return "total" if number.kind == "money" else "count"  # "$500 of NVDA", "10 NVDA"
    if number.kind == "money" or is_sized:
        return "price" if number.number < _DEAREST else "paid"
    if awaited in _AWAITED:
        return _AWAITED[awaited]
    if draft.keys() & PRICES or (at and pool.mentions[at - 1].kind in ("traded", "trade", "more")):
        return "count"
    raise Unclear("numbers")


def check_direction(mentions: list[Mention]) -> None:
    """Money that is "sent" or "moved" is no deposit if it leaves the account."""
    named = [each for each in mentions if each.kind not in ("my", "unknown")]
    leads = [one for one, other in pairwise(named) if one.kind == "in" and other.kind == "portfolio"]
    if leads and all(each.detail == "from" for each in leads):
        raise UnreadError(*leads)


def shares_of(draft: Mapping[str, str]) -> Decimal | None:
    if "count" not in draft:
        is_a_sum = draft["kind"] in TRADES and {"total", "price"} <= draft.keys()  # "$1,000 of NVDA at 114"
        return round(Decimal(draft["total"]) / Decimal(draft["price"]), 6) if is_a_sum else None
    market = market_of(draft["symbol"])
    lot = market.lot if market and draft.get("unit") == "lots" else 1
    return Decimal(draft["count"]) * lot + Decimal(draft.get("odd", 0))


def part_of(held: Decimal, portion: str) -> Decimal:
    """In whole shares, if those held are."""
    part = round(held * Decimal(portion), 8)
    return (part if held % 1 else part.to_integral_value(ROUND_FLOOR)).normalize() + 0


def lack_of_size(draft: Mapping[str, str]) -> str | None:
    """The question to ask about a trade's stock, its size or the currency of its price."""
    market = market_of(draft["symbol"]) if "symbol" in draft else None
    if market is None:
        return "symbol"
    if draft.get("currency", "$") not in ("$", market.currency):
        return "own_currency"
    if draft["kind"] == "dividend" and "count" not in draft:
        return None
    if "count" not in draft:
        is_a_sum = market.lot == 1 and all(Decimal(draft.get(each, 0)) for each in ("total", "price"))
        return None if is_a_sum or ("portion" in draft and draft["kind"] == "sell") else "shares"
    if not Decimal(draft["count"]) or (draft.get("unit") == "lots" and market.lot == 1):
        return "shares"
    return "unit" if market.lot > 1 and "unit" not in draft else None


def lack_of(draft: Mapping[str, str]) -> str | None:
    """The first question to ask back, as far as the words alone can tell."""
    kind = draft["kind"]
    if kind == FILLED:
        return "side"
    if kind in (*TRADES, "dividend", "stock_dividend") and (lack := lack_of_size(draft)):
        return lack
    if kind in TRADES:
        if not any(Decimal(draft.get(each, 0)) for each in PRICES):
            return "price"
    elif kind != "stock_dividend" and not (Decimal(draft.get("total", 0)) or {"count", "price"} <= draft.keys()):
        return "amount"
    return None if "day" in draft else "day"
