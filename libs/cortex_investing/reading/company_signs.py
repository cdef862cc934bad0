"""Whether a text is about a company, and not only about its price. "Profit" and "paid" are said of both."""

from collections.abc import Sequence

from cortex_investing.reading.company_figures import Word, figures_meant, words_for
from cortex_market.measures import find_measure

_WEAK = ("results", "weak_field", "reporting", "selling", "paying", "part", "sign", "per_share")
_OF_A_POSITION = {"buy", "sell", "hold", "me", "my", "if", "money", "in_lots", "unknown"}
_OF_A_PRICE = {"field", "family", "price", "high", "low", "number", "money", "percent", "net", "flow"}
_OF_A_MOVE = {"move", "did", "unit", "per", "run", "share", "count", "occasion", "how_many", "drawdown", "usually"}


def may_be_a_companys(word: Word) -> bool:
    return _is_a_companys(word) or word.kind in _WEAK or word.detail == "dividend"


def _is_a_companys(word: Word) -> bool:
    measure = find_measure(word.detail) if word.kind == "field" else None
    is_named = (word.kind == "results" and word.detail != "weak") or word.kind in ("going_ex", "fiscal")
    return is_named or (measure is not None and measure[0].is_of_a_company)


def is_about_a_company(words: Sequence[Word], follows_one: bool) -> bool:
    """`words` are cut with the company's vocabulary. `follows_one` if the question before was about one."""
    kinds, details = {each.kind for each in words}, {each.detail for each in words}
    if _names_a_figure(words) or _names_one_in_parts(words):
        return True
    if kinds.isdisjoint(_OF_A_PRICE):
        if kinds & {"reporting", "paying"} and kinds & {"when", "alert", "next"}:  # "when does it report?"
            return kinds.isdisjoint(("move", "most", "least", "best", "worst", "sell", "buy"))
        if follows_one:
            return "stock" not in kinds or not kinds & _OF_A_MOVE - {"unit"}
        if _is_for_one_share(kinds, details) or ("dividend" in details and "when" in kinds):
            return "buy" not in kinds
    if kinds & _OF_A_POSITION or any((each.kind, each.detail) == ("idle", "buy") for each in words):
        return False
    if "sign" in kinds and kinds & _OF_A_MOVE:
        return False  # "in how many months was it profitable?"
    return bool(kinds & {"results", "weak_field"}) or "dividend" in details or _asks_for_a_sum(kinds, details)


def _names_a_figure(words: Sequence[Word]) -> bool:
    """ "Cheaper" names the P/E only where there is something to choose between."""
    judged = {each.start for each in words if each.kind in ("higher", "lower", "least")}
    is_choosing = sum(each.kind == "stock" for each in words) > 1
    is_choosing = is_choosing or any(each.kind in ("many", "which", "than", "market") for each in words)
    return any(_is_a_companys(each) and (is_choosing or each.start not in judged) for each in words)


def _names_one_in_parts(words: Sequence[Word]) -> bool:
    """ "What share" and "in percent" are no sign, being asked of foreigners' trades too."""
    telling = [each for each in words if each.kind not in ("share", "in_percent")]
    return any(words_for(parts, telling) for parts in figures_meant().in_parts.values())


def _is_for_one_share(kinds: set[str], details: set[str]) -> bool:
    """What it paid or made for each share, but not what a share "lost in one session"."""
    is_earned = bool(details & {"rise", "fall"}) and "day" not in details
    return "per_share" in kinds and ("dividend" in details or bool(kinds & {"paying", "reporting"}) or is_earned)


def _asks_for_a_sum(kinds: set[str], details: set[str]) -> bool:
    """ "How much did it sell last quarter?", "how much cash does it have?"."""
    is_asked = bool(kinds & {"how_much", "how_many", "which"}) or "?" in details
    is_of_a_period = "time" in kinds and bool(kinds & {"selling", "paying"}) and "foreigners" not in details
    return is_asked and kinds.isdisjoint({*_OF_A_PRICE, "in_shares"}) and (is_of_a_period or "in_cash" in details)
