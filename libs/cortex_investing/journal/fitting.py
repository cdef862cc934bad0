"""Whether the figures that were found are what a question asks for.

Every word may be known and the question still be another: "my biggest dividend" asks for no stock, and "what percent of
my gain is dividends?" for neither figure that it names. Each rule returns the words that the figures leave unanswered.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.pool import Pool, UnreadError

RANKINGS = frozenset({"best", "worst", "largest", "smallest", "top_payer"})
_PARTS = frozenset({"weights", "industries", "currencies", "largest", "smallest"})
_COUNTS = frozenset({"shares", "count", "holdings", "gaining", "losing", "portfolios", "rebalancing"})
_DATED = frozenset({"bought", "sold", "trades", "expected"})
_NOT_BY_STOCK = frozenset({"twr", "twr_yearly", "mwr", "fees", "interest", "effects", "put_in", "expected", "cash"})
_SUPERLATIVES = ("best", "worst", "largest", "smallest", "most", "more")
_JOINTS = ("and", "or", "comma", "stop", "versus")
_SAID_AS_ONE = (
    {"withheld", "fees"},  # "tax"
    {"gain", "realised", "unrealised"},
    {"gain", "value"},  # "how has its value changed?"
    {"gain", "twr"},
    {"weights", "value"},
)


class MisfitError(UnreadError):
    """The question is of the user's own money, and asks for what no figure gives."""


def check_fit(pool: Pool, figures: Sequence[str], details: Mapping[str, str], has_stocks: bool) -> None:
    found = set(figures)
    misfits = (
        _unanswered(pool, found)
        or _of_another_ranking(pool, found)
        or _of_a_relation(pool, found)
        or _of_another_whole(pool, found, has_stocks and "market" in details)
    )
    if found and misfits:
        raise MisfitError(*misfits)


def _said(pool: Pool, *kinds: str) -> list[Mention]:
    return [each for each in pool.mentions if each.kind in kinds]


def _after(pool: Pool, word: Mention) -> str:
    """The kind of what follows it, beyond "of my"."""
    rest = pool.mentions[pool.mentions.index(word) + 1 :]
    return next((each.kind for each in rest if each.kind not in ("in", "my")), "")


def _unanswered(pool: Pool, figures: set[str]) -> list[Mention]:
    """A day, a count, a distance, a sum or a line for each stock, where the figure is none."""
    is_asked = {
        "when": figures.isdisjoint(_DATED),
        "how_many": figures.isdisjoint(_COUNTS) and not pool.had("currency", "in_percent", "stock"),
        "by_stock": not figures.isdisjoint(_NOT_BY_STOCK),
        "ever": figures <= {"shares", "count", "holdings"},  # "have I ever owned Tesla?"
        "command": bool(figures & {"withheld", "fees"}) and pool.had("paid"),  # 要繳多少稅 is owed, and not paid
        "how_much": (figures == {"bought"} and not pool.had("stock"))
        or (figures == {"cost"} and bool(pool.all("how_much", detail="far"))),
    }
    unlisted = [*pool.all("doing", detail=""), *pool.all("which", detail="who")]
    if figures <= {"bought", "sold", "trades"} and unlisted:
        return unlisted  # a list of trades says neither how they did nor who took the other side
    return [each for each in pool.mentions if is_asked.get(each.kind)]


def _of_another_ranking(pool: Pool, figures: set[str]) -> list[Mention]:
    """Only holdings are ranked: no payments, days or portfolios, and none by its number of shares."""
    if figures.isdisjoint(RANKINGS):
        return []
    if others := [each for each in pool.mentions if each.detail == "count"]:
        return others
    if any(_after(pool, each) == "portfolio" for each in _said(pool, "which")):
        return _said(pool, "portfolio")
    names_holdings = pool.had("which", "many", "held", "in_shares", "stock", "side", "in_order")
    is_of_a_result = bool(figures & {"best", "worst"}) and not (pool.had("most") and pool.had("ever"))
    is_of_a_result = is_of_a_result and not pool.had("value", "return")  # "my best return", "its worst value"
    return [] if names_holdings or is_of_a_result else _said(pool, *_SUPERLATIVES)


def _of_a_relation(pool: Pool, figures: set[str]) -> list[Mention]:
    """Two figures with no word to join them ask for one as a part of the other."""
    is_joined = any(each.kind in _JOINTS for each in pool.mentions[1:-1])
    is_one = len(figures) < 2 or figures <= RANKINGS or any(figures <= each for each in _SAID_AS_ONE)
    if is_joined or is_one:
        return []
    return _said(pool, "weight", "in_percent", "return") or _said(pool, "cost", "value", "gain", "cash", "dividend")


def _of_another_whole(pool: Pool, figures: set[str], is_within_a_market: bool) -> list[Mention]:
    """A weight is of the whole portfolio, a currency only converts, and a benchmark is not held."""
    if is_within_a_market and not figures.isdisjoint(_PARTS):
        return _said(pool, "market")
    first = next(iter(_said(pool, "in_percent", "gain", "return")), None)
    if first and first.kind == "in_percent" and _after(pool, first) in ("gain", "return", "market", "many"):
        is_a_part = pool.mentions[pool.mentions.index(first) + 1].kind == "in"  # "what percent of my profit"
        if is_a_part and figures.isdisjoint(_PARTS):
            return [first]
    for one, other in pairwise(pool.mentions):
        if one.kind == "currency" and other.kind in ("portfolio", "held", "many") and "currencies" not in figures:
            return [one]  # "my USD holdings"
        if one.kind == "versus" and other.kind == "my" and _after(pool, other) == "stock":
            return [one]
    return []
