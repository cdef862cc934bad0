"""Which dividend or coming day a question means: the last, the next or the declared; its amount, ex-date or payment."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_figures import figures_meant
from cortex_investing.reading.company_terms import as_field, company_measure, release_day
from cortex_investing.reading.mentions import Mention
from cortex_market.measures import OfDividends, Tells, Which, dividend_measure

_OF_A_RETURN = {"rise", "fall", "move", "did", "buy", "cagr", "not", "with_dividends", "money"}
_STAGES = ("paying", "declaring", "going_ex")
_ASKING_A_SIZE = {"how_much", "how_many", "per_share", "total"}


def with_events(mentions: Sequence[Mention]) -> list[Mention]:
    found = _with_the_next_report(_with_its_dividend(list(mentions)))
    if not any((measure := company_measure(each)) and measure.is_to_come for each in found):
        return found
    return [each for each in found if each.kind != "next" and not _is_a_forecast(each)]


def _is_a_forecast(mention: Mention) -> bool:
    """A day that has been announced is none, though it is asked for with "will"."""
    return (mention.kind, mention.detail) == ("lacks", "forecast")


def _is_of_a_dividend(mention: Mention) -> bool:
    is_its_word = (mention.kind, mention.detail) == ("qualifier", "dividend") or mention.kind == "going_ex"
    return is_its_word or _named_by(mention) is not None


def _named_by(mention: Mention) -> OfDividends | None:
    """For a dividend's amount or day. The words around it may yet make that another dividend's."""
    measure = company_measure(mention)
    named = measure.dividend if measure and not measure.spans else None
    return named if named and named.tells in ("amount", "ex_date", "payment") else None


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
    is_said = any(measure.is_of_dividends for measure in map(company_measure, others) if measure)
    asked = [] if is_said and all(each.kind != "field" for each in words) else _what_is_asked(mentions)
    measures = [measure for which, tells in asked if (measure := dividend_measure(which, tells))]
    found: list[Mention] = []
    counted = ("number", "occasion") if {"total", "occasion"} <= kinds else ()  # "its two payouts together"
    for each in mentions:
        if each is words[0]:
            found += [as_field(each, measure.id) for measure in measures]
        elif (
            each not in words
            and each.kind not in (*_STAGES, *counted)
            and (each.kind, each.detail) != ("part", "in_cash")
        ):
            found.append(each)
    if ("last", "payment") in asked:  # of a dividend that is named by its month, whether or not it has been paid
        found = [each for each in found if not _is_a_forecast(each)]
    if ("declared", "amount") in asked:
        found += _period_of_earnings(mentions)
    return found


def _what_is_asked(mentions: Sequence[Mention]) -> list[tuple[Which, Tells]]:
    """The catalogue has the measure for each."""
    kinds = kinds_of(mentions)
    named = {(own.which, own.tells) for own in map(_named_by, mentions) if own}
    told = {tells for _, tells in named}
    is_past = bool(kinds & {"last", "previous"}) or ("last", "ex_date") in named
    is_past = is_past or any((each.kind, each.detail) == ("when", "past") for each in mentions)
    is_settled = is_past or "time" in kinds
    is_to_come = "next" in kinds or ("next", "amount") in named or any(map(_is_a_forecast, mentions))
    is_to_come = is_to_come and not is_settled
    wants_a_size = bool(kinds & _ASKING_A_SIZE) or "amount" in told
    wants_a_day = "when" in kinds or bool(told - {"amount"}) or ("going_ex" in kinds and not wants_a_size)
    is_paid_out = "paying" in kinds and ("next", "ex_date") not in named and ("when" in kinds or not wants_a_size)
    if wants_a_day and (is_paid_out or "payment" in told):
        is_next = (is_to_come or ("next", "payment") in named) and not (is_settled or ("last", "payment") in named)
        return [("next" if is_next else "last", "payment")]
    if wants_a_day and not is_settled:
        return [("next", "ex_date"), ("next", "amount")] if kinds & _ASKING_A_SIZE else [("next", "ex_date")]
    if wants_a_day and not wants_a_size:
        return [("last", "ex_date")]
    is_of_a_year_earned = any(each.detail == "accounts" for each in mentions)
    if "declaring" in kinds or ("declared", "amount") in named or is_of_a_year_earned:
        return [("declared", "amount")]
    if is_to_come:
        return [("next", "amount")]
    is_of_one_share = bool(named) or "per_share" in kinds
    if not is_of_one_share and ("fiscal" in kinds or any(each.detail == "spent" for each in mentions)):
        return [("fiscal", "total")]
    if "fiscal" in kinds:
        return [("fiscal", "amount")]  # only the statements know a fiscal period's days
    return [("past_year" if ("past_year", "amount") in named else "last", "amount")]


def _period_of_earnings(mentions: Sequence[Mention]) -> list[Mention]:
    """A dividend is declared for a year or a quarter some months after it."""
    periods = [
        each for each in mentions if each.time and (each.detail in ("for", "accounts") or each.time.grain == "quarter")
    ]
    return [replace(each, kind="fiscal", time=None) for each in periods[:1]]


def _with_the_next_report(mentions: list[Mention]) -> list[Mention]:
    """ "When does it report?"."""
    kinds, fields = kinds_of(mentions), [each for each in mentions if each.kind == "field"]
    subject = next(filter(release_day, mentions), None)
    word = subject or next((each for each in mentions if each.kind == "reporting"), None)
    if not (word and "when" in kinds and set(fields) <= {subject} and kinds.isdisjoint(("most", "least"))):
        return mentions
    day = as_field(word, release_day(word) or figures_meant().results.next_day)
    return [day if each is word else each for each in mentions if each is word or each.kind != "results"]
