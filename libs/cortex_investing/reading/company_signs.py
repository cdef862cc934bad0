"""Whether a text is about a company, and not only about its price. "Profit" and "paid" are said of both."""

from collections.abc import Sequence
from typing import Protocol

from cortex_market.measures import find_measure


class Word(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def detail(self) -> str: ...
    @property
    def start(self) -> int: ...


_WEAK = ("results", "market_value", "reporting", "selling", "paying", "part", "sign", "per_share")
_OF_A_POSITION = {"buy", "sell", "hold", "me", "my", "if", "money", "in_lots", "unknown"}
_OF_A_PRICE = {"field", "family", "price", "high", "low", "number", "money", "percent", "net", "flow"}
_OF_A_MOVE = {"move", "did", "unit", "per", "run", "share", "count", "occasion", "how_many", "drawdown", "usually"}


def may_be_a_companys(word: Word) -> bool:
    return _is_a_companys(word) or word.kind in _WEAK or word.detail == "dividends"


def _is_a_companys(word: Word) -> bool:
    measure = find_measure(word.detail) if word.kind == "field" else None
    is_named = (word.kind == "results" and word.detail != "weak") or word.kind in ("going_ex", "fiscal")
    return is_named or (measure is not None and measure[0].is_of_a_company)


def is_about_a_company(words: Sequence[Word], follows_one: bool) -> bool:
    """`words` are cut with the company's vocabulary. `follows_one` if the question before was about one."""
    kinds, details = {each.kind for each in words}, {each.detail for each in words}
    judged = {each.start for each in words if each.kind in ("higher", "lower", "least")}
    is_choosing = sum(each.kind == "stock" for each in words) > 1 or bool(kinds & {"many", "which", "than", "market"})
    if any(_is_a_companys(each) and (is_choosing or each.start not in judged) for each in words):
        return True  # but "it looks cheap" asks for no P/E
    is_of_no_price = kinds.isdisjoint(_OF_A_PRICE)
    if is_of_no_price and kinds & {"reporting", "paying"} and kinds & {"when", "alert", "next"}:
        return kinds.isdisjoint(("move", "most", "least", "best", "worst", "sell", "buy"))
    if is_of_no_price and follows_one:
        return "stock" not in kinds or not kinds & _OF_A_MOVE - {"unit"}
    if ("foreigners" in details and details & {"owning", "hold", "outcome"}) or (
        "outstanding" in details and "in_shares" in kinds
    ):
        return True
    is_earned = bool(details & {"rise", "fall"}) and "day" not in details  # but not "lost in one session"
    is_for_each = "dividends" in details or bool(kinds & {"paying", "reporting"}) or is_earned
    is_of_one_share = "per_share" in kinds and is_of_no_price and is_for_each
    if kinds & _OF_A_POSITION or any((each.kind, each.detail) == ("idle", "buy") for each in words):
        is_of_dividends = "dividends" in details and is_of_no_price and kinds.isdisjoint(("if", "in_lots", "unknown"))
        return (is_of_one_share or is_of_dividends) and "buy" not in kinds
    if "sign" in kinds and kinds & _OF_A_MOVE:
        return False  # "in how many months was it profitable?"
    if is_of_one_share or kinds & {"results", "market_value"} or "dividends" in details:
        return True
    is_asked = bool(kinds & {"how_much", "how_many", "which"} or "?" in details)
    is_of_a_sum = "time" in kinds and bool(kinds & {"selling", "paying"}) and "foreigners" not in details
    return is_asked and is_of_no_price and "in_shares" not in kinds and (is_of_a_sum or "cash" in details)
