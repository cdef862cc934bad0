"""Reading a question about one's own portfolio. Each figure takes its words, and a word that is left over is unread.

A reading's details hold the `figures`, and what narrows them: `start`, `end`, `currency`, `method`, `benchmark`,
`market`, `portfolio`, `by` and, for a trade that is only supposed, its draft in `supposing`.
"""

import datetime as dt
import json
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from cortex_investing.journal.drafts import Unclear, lack_of_size, take_amounts
from cortex_investing.journal.fitting import RANKINGS, check_fit
from cortex_investing.journal.words import ASKING, Words, take_portfolio
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import time_of
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.research.hearing import Task
from cortex_market.markets import is_index

FIGURES = "figures"
OF_ONE_DAY = frozenset({
    "value", "cash", "holdings", "count", "shares", "cost", "unrealised", "largest", "smallest", "weights",
    "industries", "currencies", "rebalancing", "risk", "portfolios",
})  # fmt: skip
"""The other figures are of a period."""
_KEPT = (FIGURES, "start", "end", "currency", "method", "benchmark", "market", "portfolio", "perhaps_portfolio", "by")
_IDLE = frozenset({
    *ASKING, "me", "my", "portfolio", "held", "many", "have", "in", "and", "or", "comma", "stop", "now", "again",
    "total", "all", "command", "object", "doing", "money_word", "in_shares", "for", "at", "done", "just", "correction",
    "some",
})  # fmt: skip
_OF_THE_WHOLE = frozenset({"cash", "rebalancing", "portfolios", "risk", "industries", "currencies"})
_ALONE = frozenset({"bought", "sold", "trades", "risk", "expected"})
"""Each is answered in a way of its own, and so with no other figure."""
_WITH_A_BENCHMARK = frozenset({"overview", "gain", "twr", "mwr", "value"})
_DAY = dt.timedelta(days=1)
_MOST_RANKED = 10


def read_figures(words: Words, today: dt.date, earlier: Mapping[str, str], symbols: Sequence[str]) -> Task:
    """`earlier` and `symbols` are those of a request that this one edits. It raises UnreadError."""
    pool = Pool(words.mentions)
    details = {name: earlier[name] for name in _KEPT if name in earlier}
    if named := take_portfolio(pool, words.text):
        details = {name: value for name, value in details.items() if "portfolio" not in name} | named
    if is_supposing(words):
        return _supposing(pool, details)
    if pool.take_all("ever") or pool.has("time"):
        details = {name: value for name, value in details.items() if name not in ("start", "end")}
    details |= _take_period(pool, today) | _take_terms(pool) | _take_benchmark(pool, "benchmark" in details)
    symbols = tuple(dict.fromkeys(each.detail for each in pool.take_all("stock"))) or tuple(symbols)
    figures = _take_figures(pool, details, bool(symbols)) or details.get(FIGURES, "").split()
    figures = figures or _plainest(pool, bool(symbols), details)
    if "benchmark" in details and pool.had("stock", "versus") and not _WITH_A_BENCHMARK.issuperset(figures):
        raise UnreadError(*(each for each in pool.mentions if each.kind in ("versus", "stock")))
    if not _WITH_A_BENCHMARK.issuperset(figures):
        details.pop("benchmark", None)
    if (symbols or "market" in details) and _OF_THE_WHOLE.intersection(figures):
        raise UnreadError(*(each for each in pool.mentions if each.kind in ("stock", "market", "cash", "risk")))
    if figures[1:] and not _ALONE.isdisjoint(figures):
        raise UnreadError(*(each for each in pool.mentions if each.kind in ("traded", "trades", "risk", "expected")))
    _check_all_read(pool)
    check_fit(pool, figures, details, bool(symbols))
    if not figures:
        raise UnreadError
    if len(symbols) == 1 and RANKINGS.issuperset(figures):  # "is TSMC my largest holding?" ranks them all
        symbols = ()
    return Task(details | {FIGURES: " ".join(dict.fromkeys(figures))}, symbols=symbols)


def is_supposing(words: Words) -> bool:
    """ "What if I sell?", or 現在賣會賺多少. A purchase of what is not held yet is a question on that stock."""
    is_a_sale = any(each.detail == "sell" for each in words.all("trade", "traded"))
    if words.has("versus") or not (is_a_sale or (words.has("trade", "traded") and words.has("more", "my"))):
        return False
    is_of_an_outcome = words.has("would") or (words.has("expected") and words.has("gain", "receive"))
    is_of_an_outcome = is_of_an_outcome or words.has("net")
    asks_a_figure = words.has("how_much") or (words.is_a_question and _would_have_a_figure(words))
    return words.has("if") or (words.has("trade") and asks_a_figure and is_of_an_outcome)


def _would_have_a_figure(words: Words) -> bool:
    """ "What gain would that realise?", 配置會變怎樣."""
    figures = ("gain", "realised", "weight", "cost", "receive", "cash")
    kinds = [each.kind for each in words.mentions if each.kind not in ("me", "my", "in")]
    return any(("would", each) in pairwise(kinds) or (each, "would") in pairwise(kinds) for each in figures)


def _check_all_read(pool: Pool) -> None:
    if left_over := [each for each in pool.unused() if each.kind not in _IDLE]:
        raise UnreadError(*left_over)


def _supposing(pool: Pool, details: Mapping[str, str]) -> Task:
    """Of a trade now. One in the past is a question for the engine."""
    verbs, stocks = pool.take_all("trade", "traded"), pool.take_all("stock")
    if len({each.detail for each in verbs}) > 1 or verbs[0].detail not in ("buy", "sell") or stocks[1:]:
        raise UnreadError(*verbs[1:], *stocks[1:])
    pool.use(*(each for each in pool.all("time") if time_of(each).is_now))
    terms = {name: details[name] for name in ("portfolio", "perhaps_portfolio") if name in details} | _take_terms(pool)
    try:
        draft = {"kind": verbs[0].detail} | take_amounts(pool, verbs[0].detail)
    except Unclear:
        raise UnreadError(*(each for each in pool.mentions if each.number)) from None
    draft |= {"price": draft.pop("paid")} if "paid" in draft and "count" not in draft else {}
    if draft["kind"] == "sell" and "count" not in draft and not pool.has("some"):
        draft.setdefault("portion", "1")
    pool.take_all("if", "would", "expected", "more", "gain", "realised", "receive", "received", "price", "each")
    pool.take_all("cost", "weight", "net", "move", "onwards")
    _check_all_read(pool)
    if draft.keys() & {"paid", "total", "fee", "tax"} or "market" in terms:
        raise UnreadError(*(each for each in pool.mentions if each.number or each.kind == "market"))
    if not stocks and not (draft == {"kind": "sell", "portion": "1"} and pool.had("all", "portfolio", "held")):
        raise UnreadError(*verbs)
    draft |= {"symbol": stocks[0].detail} if stocks else {}
    lack = lack_of_size(draft) if stocks else None
    found = {FIGURES: "supposing", "supposing": json.dumps(draft)} | ({"unclear": f"supposed_{lack}"} if lack else {})
    return Task(terms | found, symbols=tuple(each.detail for each in stocks))


def _take_period(pool: Pool, today: dt.date) -> dict[str, str]:
    times = pool.take_all("time")
    if not times:
        pool.take_all("onwards")  # 到現在
        return {}
    first, last = time_of(times[0]), time_of(times[-1])
    if pool.has("expected") and not times[1:] and first.last < today and not first.has_year and first.in_year:
        first = last = first.in_year(first.first.year + 1)  # dividends "in July" that are yet to come
    opens, closes = pool.take_all("since", "onwards"), pool.take_all("until")
    is_a_span = len(times) == 2 and opens and (closes or last.is_now or pool.between(*times))
    if (times[1:] and not is_a_span) or {first.grain, last.grain} & {"sessions", "unclear"}:
        raise UnreadError(*times)
    if not opens and (closes or first.edge):
        if not pool.has("value", "have", "held", "cash", "cost", "weight", "unrealised") and first.edge:
            raise UnreadError(*times)  # a gain "at the start of the year" is of no clear period
        return {"end": str(first.first - _DAY if first.edge == "start" else first.last)}
    # From a day to a day is close to close.
    is_from_a_close = first.grain == "between" or (bool(opens) and first.grain == "day")
    start = first.last + _DAY if first.edge == "end" else first.first + _DAY * is_from_a_close
    return {"start": str(start), "end": str(today if opens and not is_a_span else last.last)}


def _take_terms(pool: Pool) -> dict[str, str]:
    """Each may be said once."""
    if any(len({each.detail for each in pool.all(kind)}) > 1 for kind in ("market", "currency")):
        return {}  # they are set against each other
    return {kind: found.detail for kind in ("currency", "method", "market") if (found := pool.take(kind))}


def _take_benchmark(pool: Pool, has_one: bool) -> dict[str, str]:
    """The stock after "against", or before the 比 of 跟0050比. An index is never held."""
    stocks, words = pool.all("stock"), pool.all("versus")
    chosen: Mention | None
    if words and stocks:
        chosen = next((each for each in stocks if each.start > words[0].start), stocks[-1])
    else:
        is_another = has_one and not pool.has("my")  # "and QQQ?"
        chosen = next((each for each in stocks if is_index(each.detail) or is_another), None)
    if chosen is None:
        return {}
    pool.use(chosen, *words, *pool.all("gain", "best", "worst", "more", "move"))
    if words:  # "would I have done better buying SPY?"
        pool.take_all("trade", "traded", "would", "if", "added", "put")
    return {"benchmark": chosen.detail}


def _take_figures(pool: Pool, details: dict[str, str], has_stocks: bool) -> list[str]:
    pool.use(*(pool.all("with_fees") if pool.has("cost", "paid", "gain", "return") else ()))  # as they always are
    if pool.take_all("rebalance"):
        pool.take_all("should", "trade", "trades", "weight", "would")
        return ["rebalancing"]
    if ranked := _ranked(pool, details):
        return ranked
    readers: tuple[Callable[[Pool, dict[str, str]], list[str]], ...] = (
        _income,
        _trades,
        _shares_of_the_whole,
        _results,
    )
    pool.use(*(pool.all("paid") if pool.has("effects") else ()))  # "what has the exchange rate cost me?"
    if (
        pool.has("by_stock", "effects")
        and pool.has("gain", "realised", "unrealised", "dividend")
        and not pool.has("and")
    ):
        pool.take_all("weight")  # "break down my gains by stock"
    if pool.has("realised") and pool.has("unrealised"):
        pool.take_all("weight")  # "split my gains into realised and unrealised"
    figures = [figure for read in readers for figure in read(pool, details)]
    if pool.take_all("cash"):
        figures.append("cash")
        pool.use(*(pool.all("value") if not pool.has("and") else ()))
    figures += ["value"] if pool.take_all("value") else []
    figures += ["risk"] if pool.take_all("risk") else []
    if has_stocks and pool.has("how_many") and not pool.had("dividend", "trades", "traded", "in_percent"):
        pool.take_all("in_lots")
        figures.insert(0, "shares")
    if pool.take_all("by_stock") and figures == ["twr"] and not pool.had("weighted"):  # a ranking lists every return
        details["by"], figures = "return", ["best"]
    pool.use(*(pool.all("versus") if figures[1:] else ()))  # "what I put in against what it is worth"
    is_summed = {"realised", "unrealised"} <= {*figures} and pool.has("total")
    return ["gain", *figures] if is_summed else figures


def _ranked(pool: Pool, details: dict[str, str]) -> list[str]:
    """Which holding did best or worst, is the largest, paid the most, or stands at a gain or a loss."""
    words = pool.all("best", "worst", "largest", "smallest", "most", "in_order") or pool.all("more")
    ways = {"down" if each.detail == "harm" else each.detail for each in pool.all("gain")} - {""}
    if not words and pool.has("asking", "which") and not pool.had("stock"):  # "what is dragging me down?"
        words = pool.all("gain", detail="harm")
    if pool.has("industry", "by_currency", "move", "trades", "risk", "effects"):
        return []
    if not words:
        is_a_list = pool.has("which", "how_many") and pool.has("held", "many", "in_shares") and not pool.had("stock")
        is_a_list = is_a_list or (pool.has("side") and not pool.has("how_much") and not pool.had("stock"))
        if not (len(ways) == 1 and (is_a_list or _asks_which_ones(pool))):
            return []
        pool.take_all("gain", "unrealised", "side")
        return ["gaining" if ways == {"up"} else "losing"]
    kinds = {each.kind for each in words}
    if limit := next((each for each in pool.all("number") if each.number in range(1, _MOST_RANKED + 1)), None):
        pool.use(limit)
    pool.use(*words)
    if pool.has("dividend") and kinds.isdisjoint(("worst", "smallest")):
        pool.take_all("dividend", "received", "receive", "paid", "gain")
        return ["top_payer"]
    is_of_a_result = pool.has("gain", "return", "doing") or kinds & {"best", "worst", "gain"}
    if not is_of_a_result or (kinds == {"best"} and limit and not pool.has("gain", "return", "doing")):
        pool.take_all("weight", "value", "in_percent")
        return ["smallest" if "smallest" in kinds else "largest"]
    if "smallest" in kinds or (kinds.isdisjoint(("best", "worst")) and not (ways or pool.has("return", "gain"))):
        raise UnreadError(*words)
    details["by"] = "return" if pool.take_all("return", "in_percent") else "gain"
    pool.take_all("gain", "with_dividends", "side")
    ends: list[str] = [each for each in ("best", "worst") if each in kinds]
    return ends or [end for end, way in (("best", "up"), ("worst", "down")) if way in (ways or {"up"})]


def _asks_which_ones(pool: Pool) -> bool:
    """哪些賠錢, but not "qual o meu lucro"."""
    which = pool.find("which")
    following = which and pool.next_to(which, 1, past=("in", "now", "have"))
    return bool(following and following.kind == "gain" and not pool.had("my", "stock", "realised", "unrealised"))


def _income(pool: Pool, details: dict[str, str]) -> list[str]:
    figures = []
    is_paid_by_a_stock = pool.has("received") and pool.had("stock") and not pool.has("traded", "trades", "gain")
    has_dividends = bool(pool.take_all("dividend")) or (is_paid_by_a_stock and pool.has("how_much"))
    is_taxed, is_withheld = bool(pool.take_all("tax")), bool(pool.take_all("withheld"))
    if has_dividends and (pool.take_all("expected") or pool.has("next")):
        figures.append("expected")
        details |= {"by": "next"} if pool.take_all("next") else {}
    elif has_dividends and (not (is_taxed or is_withheld) or pool.has("and")):
        figures.append("dividends")
    figures += ["withheld"] if is_taxed or is_withheld else []
    if pool.take_all("fee") or (is_taxed and not (has_dividends or is_withheld)):
        figures.insert(0 if pool.had("fee") else len(figures), "fees")
    figures += ["interest"] if pool.take_all("interest") else []
    if figures:
        pool.take_all("received", "receive", "paid")
        pool.use(*([*pool.all("gain", "value"), *pool.all("cost", detail="")] if not pool.has("and") else ()))
    if has_dividends and pool.take_all("by_month"):
        details["by"] = "month"
    return figures


def _trades(pool: Pool, details: dict[str, str]) -> list[str]:
    """When something was bought or sold, what it cost, and what was put in."""
    verbs = pool.all("traded", "trades")
    sides = {each.detail for each in verbs}
    is_of_a_price = pool.has("price", "cost", "paid") or (pool.has("how_much") and pool.has("for", "at"))
    if pool.has("gain", "realised", "return") and sides == {"sell"}:  # "how much did I make on what I sold?"
        pool.use(*verbs, *pool.all("gain"))
        return ["realised"]
    if (is_of_a_price or (sides == {"buy"} and pool.has("how_much") and pool.had("stock"))) and sides <= {"buy"}:
        if not (verbs or pool.has("cost", "paid")):
            return []
        pool.take_all("price", "cost", "paid", "each", "traded")
        pool.take_all("trade", detail="buy")
        details |= {"by": "first"} if pool.take_all("first") else {}
        return ["bought" if pool.take_all("last") or pool.had("when", "first") or "start" in details else "cost"]
    if pool.has("when") and pool.has("have") and pool.had("stock") and not verbs:
        sides = {"buy"}
    if pool.has("first", "last") and not verbs:  # 第一次買 is past without its 了
        sides = {each.detail for each in pool.take_all("trade")}
    if sides and sides <= {"buy", "sell", ""} and (pool.has("when", "which", "asking", "trades") or is_of_a_price):
        if pool.has("how_many") or (pool.has("how_much") and not is_of_a_price):
            raise UnreadError(*pool.all("how_many", "how_much"))
        pool.take_all("traded", "trades", "price", "each", "last")
        details |= {"by": "first"} if pool.take_all("first") else {}
        return ["bought" if sides == {"buy"} else "sold" if sides == {"sell"} else "trades"]
    if pool.take_all("added", "put") + pool.take_all("moved", detail="deposit"):
        if pool.has("have") and details.get("start") == details.get("end"):  # "tenho investido hoje" is the sum so far
            details.pop("start", None)
        return ["put_in" if not pool.had("stock") else "bought" if "start" in details else "cost"]
    return []


def _shares_of_the_whole(pool: Pool, details: dict[str, str]) -> list[str]:
    figures = [
        name for kind, name in (("industry", "industries"), ("by_currency", "currencies")) if pool.take_all(kind)
    ]
    if len(pool.all("market", "currency")) > 1 and pool.has("weight", "in_percent") and not pool.has("return", "gain"):
        figures += ["currencies"] * bool(pool.take_all("market", "currency", "versus"))
    if pool.has("weight") and ("currency", "portfolio") in pairwise(each.kind for each in pool.mentions):
        pool.take_all("value")  # 美元資產佔比
        figures.append("currencies")
    if "currency" in details and not pool.had("stock", "market") and _asks_the_part_in_a_currency(pool):
        figures += ["currencies"] * (not figures)
    is_a_part = pool.has("in_percent") and pool.has("portfolio") and not pool.has("gain", "return", "move")
    is_a_part = is_a_part or (pool.had("stock", "market") and _is_of_the_portfolio(pool))
    if pool.take_all("weight") or figures or is_a_part:
        pool.take_all("in_percent", "largest", "most")
        return figures or ["weights"]
    return []


def _is_of_the_portfolio(pool: Pool) -> bool:
    """ "How much of my portfolio is NVDA?"."""
    word = pool.find("how_much")
    following = word and pool.next_to(word, 1, past=("in", "my"))
    return bool(following and following.kind == "portfolio")


def _asks_the_part_in_a_currency(pool: Pool) -> bool:
    """ "How much of my portfolio is in dollars?", but not "how much is my portfolio in dollars?"."""
    kinds = [each.kind for each in pool.mentions]
    return _is_of_the_portfolio(pool) and ("how_much", "in") in pairwise(kinds) and not pool.has("gain", "return")


def _results(pool: Pool, details: dict[str, str]) -> list[str]:
    figures = [kind for kind in ("realised", "unrealised", "effects") if pool.take_all(kind)]
    if "effects" in figures:
        pool.take_all("price", "return", "versus", "move")
    if figures:
        pool.take_all("gain")
        pool.use(*(pool.all("in_percent", "return") if figures == ["unrealised"] and pool.had("stock") else ()))
        return figures
    if pool.had("dividend", "fee", "interest") and (yearly := pool.find("weighted", detail="yearly")):
        raise UnreadError(yearly)  # only a return is turned into a yearly one
    ways = [each.detail for each in pool.take_all("weighted")]
    names = {"time": "twr_yearly" if "yearly" in ways else "twr", "money": "mwr"}
    weighted = [names[each] for each in ways if each in names] or ["mwr"] * bool(ways)
    is_a_rate = bool(pool.take_all("return", "in_percent") or weighted)
    is_own_move = not pool.had("stock") or (pool.had("ever") and pool.had("my"))
    is_a_gain = bool(pool.take_all("gain") or (is_own_move and not pool.has("which") and pool.take_all("move")))
    is_with_dividends = bool(pool.take_all("with_dividends"))
    if is_a_rate or (is_with_dividends and not is_a_gain):
        return weighted or ["twr"]
    return ["gain"] if is_a_gain else []


def _is_held_in(pool: Pool) -> bool:
    """ "How much do I have in Apple?" asks for money, and "how much Apple do I have?" for shares."""
    kinds = [each.kind for each in pool.mentions]
    return ("in", "stock") in pairwise(kinds) and "in_shares" not in kinds


def _plainest(pool: Pool, has_stocks: bool, details: Mapping[str, str]) -> list[str]:
    """What the small words ask for where no figure is named: "what do I own?", "how am I doing?"."""
    if "benchmark" in details:
        return ["overview"]
    if pool.has("when"):
        return []
    if pool.has("how_many"):
        return ["count"] if pool.has("have", "held") or pool.has("many", "in_shares") else []
    if pool.has("how_much"):
        is_in_money = pool.has("money_word") or "currency" in details or _is_held_in(pool)
        is_converted = (pool.has("all") or "market" in details) and "currency" in details
        is_of_a_size = is_converted or pool.has("have", "portfolio", "held", "money_word")
        return (["shares"] if has_stocks and not is_in_money else ["value"]) if is_of_a_size else []
    if pool.has("total") and not pool.has("doing") and not has_stocks:  # "portfolio total in euros"
        return ["value"]
    is_doing = pool.find("doing", detail="") or (pool.has("doing") and not pool.has("have"))  # not "what do I own?"
    asks_what = pool.has("have", "held", "many", "in_shares") and not is_doing
    if asks_what and not ("start" in details and not pool.has("have")):
        if has_stocks:
            return ["shares"] if pool.has("have") else ["overview"]
        is_of_names = pool.has("which", "asking") and pool.has("portfolio") and not pool.has("in", "held", "many", "my")
        return ["portfolios" if is_of_names else "holdings"]
    return ["overview"] if pool.has("doing", "portfolio", "held", "asking", "many", "in_shares") else []
