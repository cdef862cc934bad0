"""Which stocks a question is about, and how it wants them ordered."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cortex_contracts.selects import Rank
from cortex_investing.reading.figures import AVERAGES, MOVES, SUPERLATIVES, Figures
from cortex_investing.reading.mentions import HINTS, Mention
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_market.markets import market_of

MAGNIFICENT_SEVEN = ("AAPL", "MSFT", "GOOGL", "AMZN", "NVDA", "META", "TSLA")
MOST_RANKED = 10
_DIRECTIONS = (*SUPERLATIVES, "higher", "lower", "near", "beat", "trail")
_ALREADY_ONE_FIGURE = (
    *AVERAGES, "run", "total", "condition", "share", "count", "volatility", "drawdown", "cagr", "correlation", "beta",
    "distance", "record", "high", "low",
)  # fmt: skip


@dataclass(frozen=True)
class Order:
    word: str
    """One of the `_DIRECTIONS`."""
    limit: int | None

    @property
    def is_of_merit(self) -> bool:
        """With no measure named, "better" is about the return."""
        return self.word in ("best", "worst", "beat", "trail")

    def rank(self, figures: Figures, is_a_search: bool) -> Rank:
        limit = self.limit or (MOST_RANKED if is_a_search else None)
        if self.word == "near":
            return Rank(by=f"abs({figures.show[0]})", ascending=True, limit=limit)
        if self.is_of_merit:
            return Rank(ascending=(self.word in ("worst", "trail")) != (figures.show[0] == "volatility"), limit=limit)
        return Rank(ascending=(self.word in ("least", "lower")) != figures.is_a_loss, limit=limit)


def take_scope(pool: Pool, earlier: tuple[str, ...]) -> dict[str, Any] | None:
    """The fields of a `Scope`. `earlier` are the stocks that a question means if it names none."""
    symbols = tuple(dict.fromkeys(stock.detail for stock in pool.take_all("stock")))
    pool.take_all("so_many")
    symbols += tuple(symbol for each in pool.take_all("watched") for symbol in each.detail.split())
    if pool.take_all("group", detail="mag7"):
        symbols = tuple(dict.fromkeys((*symbols, *MAGNIFICENT_SEVEN)))
    if symbols:
        markets = {market.code for market in map(market_of, symbols) if market}
        pool.use(*(market for market in pool.all("market") if {market.detail} == markets))
        pool.take_all("fund")
        pool.take_all("group", detail="watchlist")  # "my watchlist: A, B and C"
        pool.use(*(trade for name, trade in pairwise(pool.mentions) if _ends_a_name(name, trade)))
        return {"symbols": symbols}
    is_search = pool.has("market", "industry", "fund") or (pool.has("many") and not pool.has("all_of_them", "both"))
    is_search = is_search or (pool.has("top") and not (earlier or pool.has("unit", "per")))
    if not (is_search or pool.find("split", detail="industry")):
        return {"symbols": earlier} if earlier else {} if pool.has("which") and pool.has(*SUPERLATIVES) else None
    market, industry = pool.take("market"), pool.take("industry")
    if industry:
        pool.take_all("split", detail="industry")
    kind = "etf" if pool.take_all("fund") else None
    return {"market": market and market.detail, "industry": industry and industry.detail, "kind": kind}


def _ends_a_name(name: Mention, trade: Mention) -> bool:
    """As in 陽明海運 and "Cathay Financial"."""
    return (name.kind, trade.kind) == ("stock", "industry") and trade.start - name.end < 2


def check_listed(pool: Pool) -> None:
    """Stocks that are asked about alike stand in one list. In "when A fell, how did B do?" they have roles."""
    for one, other in pairwise(each for each in pool.mentions if each.kind == "stock"):
        between = [each.kind for each in pool.between(one, other)]
        is_again = one.detail == other.detail or (
            bool({"and", "again", "versus"} & set(between)) and "condition" not in between
        )
        if not is_again and any(kind not in HINTS and kind != "market" for kind in between):
            raise UnreadError(other)


def take_order(pool: Pool) -> Order | None:
    """For several stocks. The last superlative orders them, unless it is that of "which had the worst day?"."""
    words = pool.all(*_DIRECTIONS)
    stocks = [each for each in pool.mentions if each.kind == "stock"]
    if not words and len(stocks) == 2:  # "did A rise more than B?", "the difference between A and B"
        is_a_gap = not pool.has("record", "high", "low") and not any("_" in each.detail for each in pool.all("field"))
        found = [each for each in pool.between(*stocks) if each.kind in ("above", "below")]
        found += pool.all("distance") if is_a_gap else []
        pool.use(*found)
        words = [replace(each, kind="lower" if each.kind == "below" else "higher") for each in found]
        if words:
            pool.take_all("between")
            return Order(words[0].kind, None)
    is_asked = pool.has(
        "which", "rank", "top", "or", "many", "higher", "lower", "beat", "trail", "market", "versus", "than"
    )
    is_a_group = not stocks and pool.had("group", "watched")
    if not words:
        is_asked = (
            pool.has("rank", "top")
            or pool.has("or")
            or (pool.has("more", "rise", "fall") and pool.has("which", "than"))
        )
    elif len(words) == 1 and not _is_of_each_stock(pool, words[0]):
        is_asked = True
    if not (is_asked or (is_a_group and words)):
        return None
    pool.take_all("rank", "between")
    limit = max((int(top.number) for top in pool.take_all("top")), default=0) or None
    if not words:
        return Order("most", limit)
    if len(words) == 2 and not _are_alike(*words) and any(each.kind == "to" for each in pool.between(*words)):
        pool.use(words.pop())  # "from the most volatile to the least"
    if words[1:] and words[0].kind == "most" and pool.has("many") and not words[0].detail:
        pool.use(words.pop(0))  # "the biggest Mag 7 losers"
    word = words[-1]
    if len(words) == 1 and _is_of_each_stock(pool, word):
        return Order("most" if word.kind in ("best", "worst") else word.kind, limit)
    pool.use(word, *(each for each in words if _are_alike(each, word) and not _is_of_each_stock(pool, each)))
    if len(stocks) == 2 and not pool.has("record", "high", "low", "field"):
        pool.take_all("distance")
    counted = pool.beside(word, "unit", "occasion") or pool.next_to(word, 1, past=("rise", "fall", "condition", "from"))
    is_of_bars = pool.has("condition") or (counted is not None and counted.kind in ("unit", "occasion"))
    if is_of_bars and word.kind in ("most", "least") and not pool.has("run", "share", "count", *AVERAGES):
        pool.mentions.append(replace(word, kind="count"))
    is_a_champion = word.detail == "winner" and pool.has("volatility", "drawdown", "field", "fall")
    return Order("most" if is_a_champion else word.kind, limit)


def _are_alike(one: Mention, other: Mention) -> bool:
    upwards = ("most", "best", "higher", "beat")
    return (one.kind in upwards) == (other.kind in upwards)


def _is_of_each_stock(pool: Pool, word: Mention) -> bool:
    """Whether it picks an extreme within each stock's bars."""
    if word.kind not in SUPERLATIVES or pool.has(*_ALREADY_ONE_FIGURE):
        return False
    field = pool.beside(word, "field", "price")
    is_level = word.kind in ("most", "least") and field is not None and bool(word.detail or field.kind == "field")
    if field and is_level and field.detail not in ("volume", "turnover") and not pool.beside(word, *MOVES):
        times = [each.time for each in pool.all("time") if each.time]
        return pool.has("ever") or any(time.grain != "day" and not time.edge for time in times)
    return pool.has("per") or (word.kind in ("best", "worst") and pool.has("unit"))
