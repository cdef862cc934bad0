"""A flow over any run of quarters, from the periods that were filed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cortex_market.company.ledger import PER_SHARE, Entry, Ledger
from cortex_market.company.periods import Period, opening_of

_DOUBT = 0.02
"""How far a restatement that has reached only some of its terms may put a figure out, as a share of it."""
_STEADY = 0.1
"""How much the number of shares may move while EPS is still added and subtracted."""
_PRECISE = 0.05
PAYMENTS = ("capex", "dividends_paid", "buybacks")
_NEVER_NEGATIVE = (
    *PAYMENTS, "cost_of_revenue", "selling_and_admin", "interest_expense", "depreciation", "declared_per_share",
)  # fmt: skip
STATED_MARGINS = ("stated_gross_margin", "stated_operating_margin", "stated_pretax_margin", "stated_net_margin")
AS_FILED = ("diluted_shares", *STATED_MARGINS)
"""Averages and rates over a period, which can be neither added nor subtracted."""

Terms = list[tuple[int, Period]]
"""Periods that were filed, each with its sign."""


class Flow(NamedTuple):
    value: float
    first_drift: float
    last_drift: float

    def compares_with(self, other: "Flow") -> bool:
        """Whether both count the same things, so that growth can be measured between them."""
        return max(self.first_drift - other.last_drift, other.first_drift - self.last_drift) <= _DOUBT


def flow_of(ledger: Ledger, item: str, period: Period) -> Flow | None:
    entries = ledger.entries[item]
    for terms in _ways(entries, period) if entries else ():
        flow = _from_terms(ledger, item, terms, period)
        if flow and (flow.value >= 0 or item not in _NEVER_NEGATIVE):
            return flow
    return None


def _from_terms(ledger: Ledger, item: str, terms: Terms, period: Period) -> Flow | None:
    entries, periods = ledger.entries[item], [each for _, each in terms]
    if item in AS_FILED and periods != [period]:
        return None
    if item == "eps" or (item == "basic_eps" and _is_undiluted(ledger, periods)):
        return _eps(ledger, terms, period)
    if item in PER_SHARE and not all(ledger.is_on_basis(item, each) for each in periods):
        return None
    if item == "basic_eps" and len(periods) > 1 and not _is_steady(ledger, periods):
        return None
    return _sum(entries, terms)


def _is_undiluted(ledger: Ledger, periods: Sequence[Period]) -> bool:
    """Whether `eps` is the basic one too, as in Taiwan and for a loss."""
    eps, basic = ledger.entries["eps"], ledger.entries["basic_eps"]
    return all(each in eps and eps[each].value == basic[each].value for each in periods)


def _ways(filed: Mapping[Period, Entry], period: Period) -> Iterator[Terms]:
    """As filed, else from years to date, else quarter by quarter."""
    before, last = period
    if period in filed:
        yield [(1, period)]
        return
    opening = opening_of(before + 1)
    added = [_to_date(filed, opening, min(last, opening + 4)), _to_date(filed, opening + 4, last)]
    taken = _to_date(filed, opening, before)
    if added[0] is not None and added[1] is not None and taken is not None:
        terms = added[0] + added[1]
        yield [term for term in terms if term not in taken] + [
            (-1, each) for _, each in taken if (1, each) not in terms
        ]
    if last - before > 1:
        quarters = [next(_ways(filed, (each, each + 1)), []) for each in range(before, last)]
        if all(quarters):
            yield [term for terms in quarters for term in terms]


def _to_date(filed: Mapping[Period, Entry], opening: int, last: int) -> Terms | None:
    if last <= opening:
        return []
    if (opening, last) in filed:
        return [(1, (opening, last))]
    earlier = _to_date(filed, opening, last - 1) if (last - 1, last) in filed else None
    return None if earlier is None else [*earlier, (1, (last - 1, last))]


def _sum(entries: Mapping[Period, Entry], terms: Terms) -> Flow | None:
    used = [entries[period] for _, period in terms]
    total = sum(sign * entries[period].value for sign, period in terms)
    drift = max(entry.first_drift for entry in used)
    if drift and sum(abs(each.value) * max(0, drift - each.last_drift) for each in used) > _DOUBT * abs(total):
        return None
    return Flow(total, drift, max(drift, min(entry.last_drift for entry in used)))


def _eps(ledger: Ledger, terms: Terms, period: Period) -> Flow | None:
    """EPS adds up only over a steady number of shares. Otherwise it is net income over the shares, if known."""
    current = [each for _, each in terms if ledger.is_on_basis("eps", each)]
    is_one_basis = len(current) == len(terms)
    if is_one_basis and (len(terms) == 1 or _is_steady(ledger, current)):
        return _sum(ledger.entries["eps"], terms)
    if is_one_basis:
        shares = _average_shares(ledger, terms, period)
    else:
        latest = [(1, each) for each in current if each[1] == period[1]][:1]
        shares = _average_shares(ledger, latest, latest[0][1]) if latest else None
    income, counted = flow_of(ledger, "net_income", period), ledger.counted_shares(period[1])
    if not income or not shares or (counted and abs(shares / counted.low - 1) > _STEADY):
        return None
    entry = ledger.entries["eps"][max(current, key=lambda each: each[1])]
    return Flow(round(income.value / shares, 2), entry.first_drift, entry.last_drift)


def _is_steady(ledger: Ledger, periods: Sequence[Period]) -> bool:
    """Either sign will do. Preferred dividends put the implied numbers out, and not every quarter has a count."""
    implied = [shares for each in periods if (shares := ledger.implied_shares(each))]
    if all(one.meets(other, _STEADY) for one in implied for other in implied):
        return True
    counted = [ledger.counted_shares(quarter) for each in periods for quarter in each]
    return all(one and other and one.meets(other, _STEADY) for one in counted for other in counted)


def _average_shares(ledger: Ledger, terms: Terms, period: Period) -> float | None:
    total = 0.0
    for sign, (before, last) in terms:
        shares = ledger.implied_shares((before, last))
        if not shares or not shares.is_within(_PRECISE):
            return None
        total += sign * (last - before) * shares.middle
    return total / (period[1] - period[0]) if total > 0 else None
