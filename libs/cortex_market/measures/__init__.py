"""The catalogue of measures. Each is one entry of a YAML file here, and needs no numerical library to be read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from cortex_contracts.base import Language
from cortex_contracts.selects import Bars, Unit
from cortex_market.company.reports import COMING, Kind, Span
from cortex_text.wording import read_yaml

Source = Literal["bars", "indicators", "flows", "company"]
_FILES = ("prices", "flows", "indicators", "periods", "statements", "statement_lines", "valuation", "ownership")
EARLIER = "~"
"""In a column's name: `revenue_month~2` is that of two reports before the newest."""
_BAR_WORDS: dict[Language, dict[Bars, str]] = {
    "en": {"day": "day", "week": "week", "month": "month", "quarter": "quarter", "year": "year"},
    "zh-TW": {"day": "日", "week": "週", "month": "月", "quarter": "季", "year": "年"},
    "pt": {"day": "dias", "week": "semanas", "month": "meses", "quarter": "trimestres", "year": "anos"},
}
_SPAN_WORDS: dict[Language, dict[Span, str]] = {
    "en": {
        "month": "monthly {}", "quarter": "quarterly {}", "ytd": "year-to-date {}", "year": "annual {}",
        "ttm": "trailing-year {}",
    },
    "zh-TW": {"month": "單月{}", "quarter": "單季{}", "ytd": "年度累計{}", "year": "全年{}", "ttm": "近四季{}"},
    "pt": {
        "month": "{} do mês", "quarter": "{} do trimestre", "ytd": "{} no ano até então", "year": "{} do ano",
        "ttm": "{} de 12 meses",
    },
}  # fmt: skip


Relation = Literal["growth_of", "step_of", "per_share_of", "trailing_of", "release_of"]
Which = Literal["last", "next", "declared", "past_year", "fiscal", "all"]
Tells = Literal["amount", "ex_date", "payment", "total", "gap", "run"]


class OfDividends(BaseModel):
    """Which of a company's dividends a measure is about, and what it tells of them. An amount is for one share."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    which: Which
    tells: Tells


class Measure(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    """As it is written in an expression. One that ends in `_N` takes any window: `ma_N` is `ma_50`, `ma_200`..."""
    unit: Unit
    kind: Literal["balance", "flow", "period"] = "balance"
    """A flow adds up over bars, as volume does. A balance does not. `period` is one figure for a whole period."""
    source: Source | None = None
    """The table that has a column of this name."""
    stored: tuple[int, ...] = ()
    """The windows that the source has."""
    formula: str | None = None
    """An expression, in which `{n}` is the window."""
    window: int | None = None
    """The one that is meant when none is named."""
    decimals: int = 2
    signed: bool = False
    """Whether a positive value is written with its plus."""
    names: dict[Language, str]
    """`{n}` is the window, and `{bar}` the word for its bars."""
    called: dict[Language | Literal["any"], str] = {}
    """How users say it, as patterns of a PhraseBook, in which `#` is the window."""
    windows_called: dict[int, dict[Language | Literal["any"], str]] = {}
    """Words that mean one window."""
    note: dict[Language, str] = {}
    """How it is defined, where others define it otherwise."""

    report: Kind | None = None
    """For the source `company`: the kind of report that has it."""
    spans: tuple[Span, ...] = ()
    """Instead, for a figure of the statements: the periods that it is given for, the usual one first."""
    span_of: str | None = None
    """`revenue`, in the measure `revenue_quarter` that is made from it."""
    is_total: bool | None = None
    """Whether it is of the whole company, so that a split leaves it alone. A statement's money is, unless it says."""
    growth_of: str | None = None
    step_of: str | None = None
    """The measure whose growth this is: on the year, or on the period before."""
    to_date_of: str | None = None
    """For a monthly figure that runs from January 1: the measure that it gives for such a period."""
    fiscal_of: str | None = None
    """The measure that this one stands for where the period is a fiscal one."""
    per_share_of: str | None = None
    """The whole company's figure that this is one share's part of."""
    trailing_of: str | None = None
    """A measure without spans, which this one adds up over the past year."""
    release_of: str | None = None
    """For a day: the measure that is next published by then."""
    dividend: OfDividends | None = None
    undefined_when: str | None = None
    because: dict[Language, str] = {}
    """A condition under which there is no such figure, and the reason in words."""
    estimated_by: str | None = None
    """The measure that is 1 where this one is only an estimate."""
    told_with: str | None = None
    """A measure of the same report that an answer gives beside this one."""

    @cached_property
    def stored_inputs(self) -> frozenset[str]:
        """The ids of the stored measures that it is, or is computed from."""
        if self.source:
            return frozenset([self.span_of or self.id])
        names = re.findall(r"\w+", (self.formula or "").replace("_{s}", ""))
        return frozenset().union(*(found[0].stored_inputs for name in names if (found := find_measure(name))))

    @property
    def is_of_a_company(self) -> bool:
        return any(catalogue()[name].source == "company" for name in self.stored_inputs)

    @property
    def is_of_dividends(self) -> bool:
        return any(catalogue()[name].dividend for name in self.stored_inputs)

    @property
    def is_of_a_payout(self) -> bool:
        """Of one dividend that has gone ex."""
        return self.report == "payout"

    @property
    def is_to_come(self) -> bool:
        return self.report in COMING or self.release_of is not None

    @property
    def takes_a_price(self) -> bool:
        return "traded_close" in self.stored_inputs

    @property
    def split_power(self) -> int:
        """How a split rescales a stored column: 1 like a price, -1 like a number of shares."""
        is_total = bool(self.span_of or self.spans) if self.is_total is None else self.is_total
        return 0 if is_total else {"money": 1, "shares": -1}.get(self.unit, 0)

    def over(self, span: Span) -> "Measure":
        """The same figure, for reports of one span."""
        texts = {name: getattr(self, name) for name in ("formula", "undefined_when")}
        return self.model_copy(
            update={name: text and text.replace("{s}", span) for name, text in texts.items()}
            | {"id": f"{self.id}_{span}", "spans": (), "span_of": self.id, "report": span}
            | {"names": {each: _SPAN_WORDS[each][span].format(name) for each, name in self.names.items()}}
        )

    @property
    def has_window(self) -> bool:
        return self.id.endswith("_N")

    def written(self, window: int | None = None) -> str:
        return f"{self.id[:-1]}{window or self.window}" if self.has_window else self.id

    def name(self, language: Language, window: int | None = None, bars: Bars = "day") -> str:
        return self.names[language].format(n=window or self.window, bar=_BAR_WORDS[language][bars])


@cache
def catalogue() -> Mapping[str, Measure]:
    """By id."""
    entries = (entry for name in _FILES for entry in read_yaml(__package__, f"{name}.yaml").items())
    return {name: Measure(id=name, **entry) for name, entry in entries}


@cache
def every_measure() -> Mapping[str, Measure]:
    """With one for each span of those that have spans."""
    spanned = (measure.over(span) for measure in catalogue().values() for span in measure.spans)
    return {measure.id: measure for measure in (*catalogue().values(), *spanned)}


def find_measure(written: str) -> tuple[Measure, int | None] | None:
    """The measure that a name such as `close` or `ma_50` stands for, and its window."""
    family, _, window = written.rpartition("_")
    if window.isdecimal() and len(window) < 10 and (measure := catalogue().get(f"{family}_N")):
        return measure, int(window)
    measure = every_measure().get(written)
    return (measure, None) if measure and not measure.has_window else None


@cache
def stored_columns() -> Mapping[str, Measure]:
    """The measures that are read rather than computed, by the name of their column."""
    stored = (measure for measure in every_measure().values() if measure.source and not measure.spans)
    return {measure.written(window): measure for measure in stored for window in measure.stored or (None,)}


def measure_of_column(name: str) -> Measure | None:
    return stored_columns().get(name.partition(EARLIER)[0])


class CompanyColumn(NamedTuple):
    kind: Kind | None
    """None for `traded_close`, which is told by the prices."""
    item: str
    """Its key among a report's figures."""
    back: int
    """So many reports before the newest that is known."""
    split_power: int


def company_column(name: str) -> CompanyColumn | None:
    """What a column of company data holds. None for any other."""
    measure = measure_of_column(name)
    if measure is None or measure.source != "company":
        return None
    back = int(name.partition(EARLIER)[2] or 0)
    return CompanyColumn(measure.report, measure.span_of or measure.id, back, measure.split_power)


def report_kinds(columns: Iterable[str]) -> set[Kind]:
    """Of the reports that these columns are read from."""
    return {held.kind for name in columns if (held := company_column(name)) and held.kind}


def related(relation: Relation, base: str) -> Measure | None:
    """The measure that is the `growth_of` this one, and so on."""
    return next((each for each in catalogue().values() if getattr(each, relation) == base), None)


def growth_measure(base: str, *, on_the_last: bool = False) -> Measure | None:
    """A measure's growth on the year or, with `on_the_last`, on the period before."""
    return related("step_of" if on_the_last else "growth_of", base)


def dividend_measure(which: Which, tells: Tells) -> Measure | None:
    wanted = OfDividends(which=which, tells=tells)
    return next((each for each in catalogue().values() if each.dividend == wanted), None)


def columns_of(source: Source) -> tuple[str, ...]:
    return tuple(name for name, measure in stored_columns().items() if measure.source == source)


def bar_measures() -> tuple[str, ...]:
    """The ids of those that have a value on every bar, and so may stand in a rule."""
    return tuple(measure.id for measure in catalogue().values() if measure.kind != "period")


def offered_measures(*, dates: bool = False) -> tuple[str, ...]:
    """The ids of those to list for whoever writes a rule, or else of the dates, which are shown and not compared.

    A company's figure that users have no word for only serves the formulas of others.
    """
    listed = (each for each in map(catalogue().__getitem__, bar_measures()) if each.called or not each.is_of_a_company)
    return tuple(each.id for each in listed if (each.unit == "date") == dates)


def patterns(language: Language) -> Iterator[tuple[str, Measure, int | None]]:
    """How users call each measure, with the window that is meant where a phrase has no `#`."""
    for measure in catalogue().values():
        for window, called in (*measure.windows_called.items(), (measure.window, measure.called)):
            yield from ((text, measure, window) for key, text in called.items() if key in (language, "any"))
