"""Which dividend or coming day a question means: the last, the next or the declared; its amount, ex-date or payment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_terms import as_field, company_measure
from cortex_investing.reading.mentions import Mention

_OF_A_RETURN = {"rise", "fall", "move", "did", "buy", "cagr", "not", "with_dividends", "money"}
_AMOUNTS = ("cash_dividend", "dividends", "declared_cash", "next_dividend")
_DAYS = ("next_ex_date", "next_payment", "paid_on", "last_ex_date")
_STAGES = ("paying", "declaring", "going_ex")
_ASKING_A_SIZE = {"how_much", "how_many", "per_share", "total"}


def with_events(mentions: Sequence[Mention]) -> list[Mention]:
    found = _with_the_next_report(_with_its_dividend(list(mentions)))
    if not any((measure := company_measure(each)) and measure.id.startswith("next_") for each in found):
        return found
    return [each for each in found if each.kind != "next" and not _is_a_forecast(each)]


def _is_a_forecast(mention: Mention) -> bool:
    """A day that has been announced is none, though it is asked for with "will"."""
    return (mention.kind, mention.detail) == ("lacks", "forecast")


def _is_of_a_dividend(mention: Mention) -> bool:
    is_a_field = mention.kind == "field" and mention.detail in (*_AMOUNTS, *_DAYS)
    return is_a_field or (mention.kind, mention.detail) == ("qualifier", "dividends") or mention.kind == "going_ex"


def _with_its_dividend(mentions: list[Mention]) -> list[Mention]:
    """Beside a return or a purchase, "dividends" says how that is to be reckoned. Otherwise they are what is asked."""
    kinds, words = kinds_of(mentions), [each for each in mentions if _is_of_a_dividend(each)]
    others = [each for each in mentions if each.kind in ("field", "results") and each not in words]
    if (
        not words and not others and kinds & {"per_share", "when", "time"}
    ):  # "what did 0056 pay for each unit?", "when?"
        words = [each for each in mentions if each.kind == "paying"]
    verbs = {each.detail for each in mentions if each.kind == "idle" and "per_share" not in kinds}
    if not words or ((kinds | verbs) & _OF_A_RETURN and all(each.kind == "qualifier" for each in words)):
        return [each for each in mentions if each.kind != "paying" or not others]
    is_received = any(one.kind == "me" and other.kind != "asking" for one, other in pairwise(mentions))
    if is_received and "time" in kinds and kinds.isdisjoint(("per_share", "when")):
        return mentions  # "what did I get in dividends last year?" depends on the shares held, and stays unread
    is_said = any("dividend" in each.detail or each.detail in ("payout", "fill_days") for each in others)
    names = [] if is_said and all(each.kind != "field" for each in words) else _figures_asked(mentions, words)
    found: list[Mention] = []
    counted = ("number", "occasion") if {"total", "occasion"} <= kinds else ()  # "its two payouts together"
    for each in mentions:
        if each is words[0]:
            found += [as_field(each, name) for name in names]
        elif (
            each not in words and each.kind not in (*_STAGES, *counted) and (each.kind, each.detail) != ("part", "cash")
        ):
            found.append(each)
    if "paid_on" in names:  # of a dividend that is named by its month, whether or not it has been paid
        found = [each for each in found if not _is_a_forecast(each)]
    if "declared_cash" in names:
        found += _period_of_earnings(mentions)
    return found


def _figures_asked(mentions: Sequence[Mention], words: Sequence[Mention]) -> list[str]:
    kinds, named = kinds_of(mentions), {each.detail for each in words if each.kind == "field"}
    is_past = bool(kinds & {"last", "previous"}) or "last_ex_date" in named
    is_past = is_past or any((each.kind, each.detail) == ("when", "past") for each in mentions)
    is_named_by_time = any(each.kind == "time" for each in mentions)
    is_to_come = not is_past and ("next" in kinds or "next_dividend" in named or any(map(_is_a_forecast, mentions)))
    wants_a_size = bool(kinds & _ASKING_A_SIZE) or bool(named & set(_AMOUNTS))
    wants_a_day = "when" in kinds or bool(named & set(_DAYS)) or ("going_ex" in kinds and not wants_a_size)
    is_paid_out = "paying" in kinds and "next_ex_date" not in named and ("when" in kinds or not wants_a_size)
    if wants_a_day and (is_paid_out or named & {"next_payment", "paid_on"}):
        is_settled = is_past or is_named_by_time or "paid_on" in named
        return ["paid_on" if is_settled or not (is_to_come or "next_payment" in named) else "next_payment"]
    if wants_a_day and not (is_past or is_named_by_time):
        return ["next_ex_date", *["next_dividend"] * bool(kinds & _ASKING_A_SIZE)]
    if wants_a_day and not wants_a_size:
        return ["last_ex_date"]
    is_of_a_year_earned = any(each.detail == "accounts" for each in mentions)
    if "declaring" in kinds or "declared_cash" in named or is_of_a_year_earned:
        return ["declared_cash"]
    if is_to_come and not is_named_by_time:
        return ["next_dividend"]
    is_of_one_share = bool(named) or "per_share" in kinds
    if not is_of_one_share and ("fiscal" in kinds or any(each.detail == "spent" for each in mentions)):
        return ["dividends_paid"]
    if "fiscal" in kinds:
        return ["declared_per_share"]  # only the statements know a fiscal period's days
    return ["dividends" if "dividends" in named else "cash_dividend"]


def _period_of_earnings(mentions: Sequence[Mention]) -> list[Mention]:
    """A dividend is declared for a year or a quarter some months after it."""
    periods = [
        each for each in mentions if each.time and (each.detail in ("for", "accounts") or each.time.grain == "quarter")
    ]
    return [replace(each, kind="fiscal", time=None) for each in periods[:1]]


def _with_the_next_report(mentions: list[Mention]) -> list[Mention]:
    """ "When does it report?"."""
    kinds, fields = kinds_of(mentions), [each for each in mentions if each.kind == "field"]
    subject = next((each for each in mentions if each.kind == "results" or each.detail == "revenue"), None)
    word = subject or next((each for each in mentions if each.kind == "reporting"), None)
    if not (word and "when" in kinds and set(fields) <= {subject} and kinds.isdisjoint(("most", "least"))):
        return mentions
    day = as_field(word, "next_revenue" if word.detail == "revenue" else "next_earnings")
    return [day if each is word else each for each in mentions if each is word or each.kind != "results"]
