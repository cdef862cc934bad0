"""Words whose meaning a company's figure beside them settles: "grew", "year on year", "earnings", "is out"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.reading.pool import UnreadError
from cortex_market.measures import Measure, find_measure, growth_measure

_OF_A_RETURN = {"rise", "fall", "move", "did", "buy", "outcome", "worth", "cagr", "not", "with_dividends", "money"}
_RESULTS = ("net_income", "eps", "revenue")
_PER_SHARE = {"net_income": "eps", "equity": "book_value_per_share"}
_DIVIDENDS = ("dividends", "cash_dividend", "declared_cash")
_GROWING = ("on_the_year", "on_the_last", "rise", "fall", "move")


def company_measure(mention: Mention) -> Measure | None:
    """For a field that is, or is computed from, something that a company or an exchange reports."""
    found = find_measure(mention.detail) if mention.kind == "field" else None
    return found[0] if found and found[0].is_of_a_company else None


def is_reported(mention: Mention) -> bool:
    """Whether it is a company's figure that takes no price."""
    measure = company_measure(mention)
    return measure is not None and not measure.takes_a_price


def with_company_terms(mentions: Sequence[Mention], last_shown: Sequence[str] = ()) -> list[Mention]:
    """`last_shown` are the figures of the question before, whose growth "and year on year?" asks for."""
    found = _with_coming_days(_with_dividends(mentions))
    found = _for_one_share([part for each in found for part in _spelt_out(each, found)])
    found = _with_its_base(found)
    growing = next((each for each in found if each.kind.startswith("on_the_")), None)
    if growing and last_shown and "field" not in kinds_of(found):
        found.insert(found.index(growing), replace(growing, kind="field", detail=last_shown[0]))
    for field in [each for each in found if company_measure(each)]:
        found = _with_growth(found, field)
    return found


def _with_dividends(mentions: Sequence[Mention]) -> list[Mention]:
    """Beside a return or a purchase, "dividends" says how that is to be reckoned. Otherwise they are what is asked."""
    if kinds_of(mentions) & _OF_A_RETURN:
        return list(mentions)
    if "declaring" in kinds_of(mentions) and any(each.detail in _DIVIDENDS for each in mentions):
        return [
            replace(each, kind="field", detail="declared_cash") if each.detail in _DIVIDENDS else each
            for each in mentions
            if each.kind != "declaring"
        ]
    is_named = any("dividend" in each.detail or "declared" in each.detail for each in mentions if each.kind == "field")
    word = Mention("during", 0, 0) if is_named else Mention("field", 0, 0, "cash_dividend")
    return [
        replace(word, start=each.start, end=each.end)
        if (each.kind, each.detail) == ("qualifier", "dividends")
        else each
        for each in mentions
    ]


def _with_coming_days(mentions: list[Mention]) -> list[Mention]:
    """ "When does it report?" asks for a day that has been announced, which is no forecast."""
    kinds, fields = kinds_of(mentions), [each for each in mentions if each.kind == "field"]
    subject = next((each for each in mentions if each.kind == "results" or each.detail == "revenue"), None)
    verb = next((each for each in mentions if each.kind == "reporting"), None)
    if (
        "when" in kinds
        and set(fields) <= {subject}
        and (word := subject or verb)
        and kinds.isdisjoint(("most", "least"))
    ):
        day = replace(word, kind="field", detail="next_revenue" if word.detail == "revenue" else "next_earnings")
        mentions = [day if each is word else each for each in mentions]
    if "when" not in kinds and "time" in kinds and any(each.detail == "cash_dividend" for each in fields):
        mentions = [each for each in mentions if each.detail != "next_ex_date"]  # 2025年除息的股利 are those paid then
    if any((each.kind, each.detail) == ("when", "past") or each.kind in ("last", "previous") for each in mentions):
        # The answer on the last dividend has its ex-date.
        mentions = [
            replace(each, detail="cash_dividend") if each.detail == "next_ex_date" else each for each in mentions
        ]
    if not any(each.detail.startswith("next_") for each in mentions):
        return mentions
    return [each for each in mentions if each.kind != "next" and (each.kind, each.detail) != ("lacks", "forecast")]


def _spelt_out(mention: Mention, among: Sequence[Mention]) -> list[Mention]:
    """ "Earnings" may be the whole company's or one share's, so both are given. Beside a figure it names its report."""
    if mention.kind == "market_value":
        return [replace(mention, kind="field", detail=mention.kind)]
    if mention.kind != "results":
        return [mention]
    is_listed = "and" in kinds_of(among)
    if any(map(company_measure, among)) and not is_listed:
        return []
    is_of_one = "per_share" in kinds_of(among)
    names = ("eps",) if is_of_one else _RESULTS[: 1 if mention.detail == "weak" or is_listed else None]
    return [replace(mention, kind="field", detail=name) for name in names]


def _for_one_share(mentions: list[Mention]) -> list[Mention]:
    """ "For each share" stays unread beside a figure of the whole company."""
    if "per_share" not in kinds_of(mentions):
        return mentions
    found = [replace(each, detail=_PER_SHARE.get(each.detail, each.detail)) for each in mentions]
    is_said = all(measure.split_power > 0 for measure in filter(None, map(company_measure, found)))
    return [each for each in found if each.kind != "per_share" or not is_said]


def _with_its_base(mentions: list[Mention]) -> list[Mention]:
    """In "how much did June's revenue rise against May?", the second time only says which growth is meant."""
    kinds, times = kinds_of(mentions), [each for each in mentions if each.time]
    against = [each for each in mentions if each.kind in ("than", "versus")]
    against += [word for move, word in pairwise(mentions) if move.kind in ("rise", "fall") and word.kind == "from"]
    is_growth = bool(kinds & {"rise", "fall", "in_percent"}) and any(map(is_reported, mentions))
    if not (is_growth and len(times) == 2 and len(against) == 1 and times[0].time and times[1].time):
        return mentions
    own, base = times[0].time, times[1].time
    is_of_last_year = base.grain == "year" and base.is_relative and own.grain != "year"
    if (base.grain == own.grain and base.first == own.first.replace(year=own.first.year - 1, day=1)) or (
        is_of_last_year and base.first.year == own.first.year - 1
    ):
        word = replace(times[1], kind="on_the_year", detail="", time=None)
    elif base.grain == own.grain and own.grain in ("month", "quarter") and (own.first - base.last).days == 1:
        word = replace(times[1], kind="on_the_last", detail=own.grain, time=None)
    elif is_of_last_year:  # it would be taken for the year of the first time
        raise UnreadError(times[1])
    else:
        return mentions
    joining = [each for each in mentions if each.kind == "and" and each.end == times[1].start]  # 跟6月比
    return [word if each is times[1] else each for each in mentions if each not in (*against, *joining)]


def _with_growth(mentions: list[Mention], field: Mention) -> list[Mention]:
    """ "Revenue grew" and 營收年增 are its growth. `number` keeps which way it was said to go."""
    at = mentions.index(field)
    words = [each for each in _reach(mentions, at) if each.kind in _GROWING]
    is_on_the_last = "on_the_last" in kinds_of(words)
    measure = company_measure(field)
    assert measure
    base = measure.growth_of or measure.step_of or measure.id
    growth = growth_measure(base, on_the_last=is_on_the_last)
    if not (words and growth):
        return mentions
    way = -1 if any(each.kind == "fall" or each.detail.endswith("<") for each in words) else 1
    grown = replace(field, detail=growth.id, number=type(field.number)(way))
    units = [replace(each, kind="per", detail=each.detail.strip(" <")) for each in words if each.kind == "on_the_last"]
    later = [each for each in words if each.start > field.start]
    is_both = "and" in kinds_of(mentions[at : mentions.index(later[0])] if later else [])  # 營收和年增率
    place = later[0] if later else field
    found: list[Mention] = []
    for each in mentions:
        if each is place:
            found += [*(unit for unit in units if unit.detail), replace(grown, start=place.start, end=place.end)]
        elif each not in words and (each is not field or is_both):
            found.append(each)
    return found


def _reach(mentions: Sequence[Mention], at: int) -> list[Mention]:
    """The words that may bear on a field: those up to the next one, and before it if it is its clause's first."""
    after: list[Mention] = []
    for each in mentions[at + 1 :]:
        if each.kind in ("field", "price", "stop", "buy", "sell") or (
            each.kind in ("and", "or") and _has_a_size(after)
        ):
            break
        after.append(each)
    before: list[Mention] = []
    for each in reversed(mentions[:at]):
        if each.kind in (*BREAKS, "and", "or", "buy", "sell"):
            break
        if each.kind in ("field", "price"):
            return after
        before.append(each)
    return [*before, *after]


def _has_a_size(mentions: Sequence[Mention]) -> bool:
    return bool(kinds_of(mentions) & {"percent", "number", "money", *_GROWING})
