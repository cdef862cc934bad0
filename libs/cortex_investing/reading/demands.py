"""Whether a message that was not read whole asks for a figure at all. If it does, it is declined and gets no view."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_terms import company_measure
from cortex_investing.reading.mentions import BREAKS, HINTS, Mention
from cortex_investing.reading.periods import Calendar
from cortex_investing.reading.signals import COMPARING
from cortex_investing.reading.values import VALUES

Demand = Literal["certain", "likely"] | None

_ONLY_FOR_FIGURES = frozenset({
    "most", "least", "mean", "median", "stdev", "share", "count", "run", "drawdown", "correlation", "beta", "cagr",
    "first", "record", "season", "split", "with_dividends", "regularly", "most_of_all", "annualised",
    "which_bars", "how_long",
})  # fmt: skip
_ONLY_A_TIME = HINTS - {"price", "when"} | {"stock", "time", "since", "onwards", "until"}
SIZES = frozenset({"how_many", "how_much", "in_percent"})
_EDITS = frozenset({"percent", "money", "length", "time", "season", "weekday", "per", "that", "previous"})
"""After a figure, a message with one of these changes it, whatever its other words are."""
_PARTS = (
    {"time", "ever"},
    {"percent", "money", "number"},
    {"field", "family", "high", "low", "record"},
    {"rise", "fall", "move", "outcome", "touch"},
    {"first", "last", "next"},
    {"most", "least", "best", "worst", "mean", "median", "share", "run", "rank"},
    {"unit", "per", "occasion", "length"},
    {*SIZES, "when"},
)
_LEAST_PARTS, _A_PAIR = 4, 2
_LONGEST_ELLIPSIS = 6
_PRICES = frozenset({"price", "high", "low", "rise", "fall", "move", "traded", "volatility"})
_TERMS = _PRICES | {"field", "flow", "family", "net", "distance", "best", "worst", "golden", "death", "state", "gap"}
_ONLY_A_CHOICE = frozenset({"stock", "most", "least", "unknown", "and", "pronoun", *BREAKS})
_OF_A_FORECAST = frozenset({"price", "field", "when", "traded", "unit", "record", "high", "low"})


def demand_for_a_figure(heard: Sequence[Mention], lacks: str | None, calendar: Calendar, is_demanded: bool) -> Demand:
    """None for a question that wants a view, and for a message that is some other task."""
    mentions = VALUES.apply(heard)
    kinds = kinds_of(mentions)
    is_sized, is_past = bool(kinds & SIZES), _is_past(mentions, calendar)
    is_of_a_company = bool(kinds & {"results", "per_share"}) or any(map(company_measure, mentions))
    is_certain = _has_words_only_for_figures(kinds, is_past) or (is_of_a_company and (is_sized or "which" in kinds))
    is_of_own_stock = ("my", "stock") in pairwise(each.kind for each in mentions)
    if "task" in kinds or (is_of_own_stock and not is_demanded):
        return None
    if _names_a_far_year(heard) or (not is_past and _asks_for_a_price_to_come(mentions, calendar)):
        return "certain"
    if lacks == "forecast":
        is_of_a_figure = is_of_a_company or bool(kinds & _OF_A_FORECAST)
        return "likely" if is_sized or (is_of_a_figure and "view" not in kinds) else None
    is_another_stock = ("again" in kinds or kinds <= {"and", "stock", *BREAKS}) and _goes_on(heard)
    is_following = _follows_a_figure(calendar) and ("stock" not in kinds or is_another_stock)
    if not (is_sized or is_following or is_demanded or kinds - _ONLY_A_TIME):
        return None  # "Tesla on May 10" wants a view as of then
    if "view" in kinds and not (is_demanded or (is_certain and (is_sized or is_past))):
        return "likely" if lacks == "intraday" and "field" in kinds else None
    if is_certain or is_dense(heard) or (lacks and (is_sized or kinds & {"time", "now"})):
        return "certain"
    is_an_edit = is_following and (kinds & (_EDITS | _TERMS) or _goes_on(heard) or _is_all_known(kinds))
    return "likely" if is_demanded or lacks or is_an_edit or _points_at_a_figure(heard, mentions, is_past) else None


def _follows_a_figure(calendar: Calendar) -> bool:
    """Or a question for one that was declined."""
    return calendar.previous is not None and bool(calendar.previous.request or calendar.previous.unread)


def _is_past(mentions: Sequence[Mention], calendar: Calendar) -> bool:
    return any(each.time and each.kind == "time" and each.time.first <= calendar.today for each in mentions)


def _names_a_far_year(heard: Sequence[Mention]) -> bool:
    """ "How did it do in 1850?" gets no view of today. In "I put in 3000", that is a sum."""
    is_of_a_position = kinds_of(heard) & {"me", "my", "buy", "sell", "hold"}
    return not is_of_a_position and any((each.kind, each.detail) == ("number", "year") for each in heard)


def _is_all_known(kinds: set[str]) -> bool:
    return "unknown" not in kinds and bool(kinds - HINTS)


def _has_words_only_for_figures(kinds: set[str], is_past: bool) -> bool:
    """ "More" with no measure is as often "buy more", or "which is the better one?"."""
    is_of_something = bool(kinds & (_TERMS | {"time", "ever"})) or kinds <= _ONLY_A_CHOICE
    telling = _ONLY_FOR_FIGURES if is_of_something else _ONLY_FOR_FIGURES - {"most", "least", "first", "regularly"}
    is_a_what_if = ("if" in kinds and bool(kinds & {"money", "shares"})) or {"outcome", "field"} <= kinds
    asks_a_day = "when" in kinds and bool(kinds & {"last", "best", "worst"})
    return bool(kinds & telling) or asks_a_day or (is_a_what_if and is_past)


def _asks_for_a_price_to_come(mentions: Sequence[Mention], calendar: Calendar) -> bool:
    kinds = kinds_of(mentions)
    is_dated = any(each.time and each.time.first > calendar.today for each in mentions)
    is_counted_ahead = {"after", "length"} <= kinds and kinds.isdisjoint(_TERMS - {"price"})  # 三個月後
    is_of_a_price = "price" in kinds and (bool(kinds & SIZES) or "view" not in kinds)
    is_of_a_sum = any(each.detail in ("return", "dividend") for each in mentions) and "view" not in kinds
    return (is_dated or is_counted_ahead) and (is_of_a_price or is_of_a_sum or bool(kinds & {"field", "share"}))


def _points_at_a_figure(heard: Sequence[Mention], mentions: Sequence[Mention], is_past: bool) -> bool:
    """By a period, a size, a qualified price, an indicator's window, or a term with a time."""
    kinds = kinds_of(mentions)
    is_of_a_price = "price" in kinds or any(
        each.detail in ("close", "open", "volume", "of_returns", "dividend") for each in mentions
    )
    has_an_indicator = any(each.kind == "field" and each.detail[-1].isdigit() for each in mentions)
    signs = (
        any(each.time and each.kind == "time" and each.time.grain != "day" for each in mentions),
        any(map(company_measure, mentions)),
        kinds & SIZES and kinds - HINTS - {"stock"},
        is_of_a_price and kinds & {"unknown", "qualifier"},
        has_an_indicator and kinds_of(heard) & {"number", "length"} and kinds.isdisjoint(COMPARING),
        kinds & _TERMS and (is_past or kinds & {"when", "ever", "worth"}),
    )
    return any(signs)


def _goes_on(heard: Sequence[Mention]) -> bool:
    """ "And net of inflation?", 那個呢."""
    words = [each for each in heard if each.kind not in BREAKS]
    return 0 < len(words) <= _LONGEST_ELLIPSIS and (words[0].kind in ("and", "again") or words[-1].kind == "again")


def is_dense(heard: Sequence[Mention]) -> bool:
    """Whether it has so many of the parts of a question for a figure that it can hardly be small talk."""
    kinds = kinds_of(heard)
    parts = sum(bool(kinds & part) for part in _PARTS) + (sum(each.kind == "stock" for each in heard) > _A_PAIR)
    is_impersonal = kinds.isdisjoint(("me", "my", "buy", "sell", "hold"))
    is_musing = "view" in kinds or ("if" in kinds and kinds.isdisjoint(("time", *SIZES)))
    return parts + is_impersonal >= _LEAST_PARTS and not is_musing


def is_of_a_market(heard: Sequence[Mention], calendar: Calendar) -> bool:
    kinds = {mention.kind for mention in heard}
    is_after_a_view = bool(calendar.previous and calendar.previous.symbols) and "lacks" in kinds and _goes_on(heard)
    is_following = _follows_a_figure(calendar) or is_after_a_view
    is_an_edit = "unknown" not in kinds or bool(kinds & (_ONLY_FOR_FIGURES | SIZES | _EDITS)) or _goes_on(heard)
    is_of_a_move = bool(kinds & {"rise", "fall", "move"} and kinds & {"percent", "in_percent", "price"})
    is_of_a_measure = "field" in kinds and bool(kinds & {"time", "now", "last", "first"})
    is_of_a_measure = is_of_a_measure or ("time" in kinds and any(each.detail == "return" for each in heard))
    has_a_term = bool(kinds & {"stock", "group", "drawdown", "family", "record", "regularly"})
    has_a_term = has_a_term or any(map(company_measure, heard))
    return has_a_term or is_of_a_move or is_of_a_measure or (is_following and is_an_edit)
