"""Words whose meaning a company's figure beside them settles: "grew", "year on year", "earnings", "for each share"."""

from collections.abc import Sequence
from dataclasses import replace

from cortex_investing.reading.clauses import kinds_of
from cortex_investing.reading.company_figures import figures_meant
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_market.listing import kind_of
from cortex_market.measures import Measure, find_measure, growth_measure, related

_GROWING = ("on_the_year", "on_the_last", "rise", "fall", "move")


def company_measure(mention: Mention) -> Measure | None:
    """For a field that is, or is computed from, something that a company or an exchange reports."""
    found = find_measure(mention.detail) if mention.kind == "field" else None
    return found[0] if found and found[0].is_of_a_company else None


def is_reported(mention: Mention) -> bool:
    """Whether it is a company's figure that takes no price."""
    measure = company_measure(mention)
    return measure is not None and not measure.takes_a_price


def release_day(mention: Mention) -> str | None:
    """For "earnings", or a figure that is published on days of its own: the measure of the next such day."""
    if mention.kind == "results":
        return figures_meant().results.next_day
    day = related("release_of", mention.detail)
    return day.id if day else None


def as_field(mention: Mention, name: str) -> Mention:
    return replace(mention, kind="field", detail=name)


def with_company_terms(mentions: Sequence[Mention], *, is_of_one_figure: bool = False) -> list[Mention]:
    """With `is_of_one_figure`, a word for growth bears on the only field from anywhere in the text."""
    found = _for_one_share([part for each in mentions for part in _spelt_out(each, mentions)])
    found = [replace(each, kind=each.detail, detail="") if each.kind == "idle" else each for each in found]
    fields = [each for each in found if each.kind in ("field", "price")]
    for field in filter(company_measure, fields):
        is_alone = is_of_one_figure and {each.detail for each in fields} == {field.detail}
        if field in found:
            found = _with_growth(found, field, found if is_alone else _reach(found, found.index(field)))
    return found


def _spelt_out(mention: Mention, among: Sequence[Mention]) -> list[Mention]:
    """ "Earnings" are the main figures of a report. Beside a figure, the word only names that report."""
    if mention.kind == "weak_field":
        return [as_field(mention, mention.detail)]
    if mention.kind != "results":
        return [mention]
    stocks = [each.detail for each in among if each.kind == "stock"]
    if mention.detail == "weak" and stocks and all(kind_of(each) == "etf" for each in stocks):
        return [replace(mention, kind="rise", detail="")]  # what a fund earned is its return
    at = among.index(mention)
    is_listed = "and" in kinds_of(among[max(at - 1, 0) : at + 2])
    if any(map(company_measure, among)) and not is_listed:
        return []
    results = figures_meant().results
    is_its_profit = mention.detail == "weak" or is_listed or "per_share" in kinds_of(among)
    return [as_field(mention, name) for name in ([results.profit] if is_its_profit else results.figures)]


def _for_one_share(mentions: list[Mention]) -> list[Mention]:
    """ "For each share" stays unread beside a figure of the whole company."""
    if "per_share" not in kinds_of(mentions):
        return mentions
    found = [as_field(each, own.id) if (own := related("per_share_of", each.detail)) else each for each in mentions]
    measures = [each for each in map(company_measure, found) if each and each.unit != "date"]
    is_said = all(measure.split_power > 0 for measure in measures)
    return [each for each in found if each.kind != "per_share" or not is_said]


def _with_growth(mentions: list[Mention], field: Mention, within: Sequence[Mention]) -> list[Mention]:
    """ "Revenue grew" and 營收年增 are its growth. `number` keeps which way it was said to go."""
    words = [each for each in within if each.kind in _GROWING]
    measure = company_measure(field)
    assert measure
    base = measure.growth_of or measure.step_of or measure.id
    growth = growth_measure(base, on_the_last="on_the_last" in kinds_of(words))
    is_of_both = {"on_the_last", "on_the_year"} <= {each.kind for each in words if each.detail != "weak"}
    if not (words and growth):
        return mentions
    way = -1 if any(each.kind == "fall" or each.detail.endswith("<") for each in words) else 1
    grown = [replace(field, detail=growth.id, number=type(field.number)(way))]
    if is_of_both and (yearly := growth_measure(base)):  # 月增和年增
        grown.append(replace(grown[0], detail=yearly.id))
    units = [replace(each, kind="per", detail=each.detail.strip(" <")) for each in words if each.kind == "on_the_last"]
    later = [each for each in words if each.start > field.start]
    place = later[0] if later else field
    is_with_it = "and" in kinds_of(mentions[mentions.index(field) : mentions.index(place)])  # 營收和年增率
    found: list[Mention] = []
    for each in mentions:
        if each is place:
            found += [unit for unit in units if unit.detail]
            found += [replace(rate, start=place.start, end=place.end) for rate in grown]
        elif each not in words and (each is not field or is_with_it):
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
