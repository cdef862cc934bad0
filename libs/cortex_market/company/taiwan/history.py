"""A third party's copy of FinMind's figures for one company: `monthly_revenue` and `quarterly_income`, in NT$."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from cortex_market.company.reports import Report
from cortex_market.company.taiwan.deadlines import DAY, changed_rules
from cortex_market.company.taiwan.origin import Origin
from cortex_market.company.taiwan.revenue import month_report
from cortex_market.company.taiwan.statements import quarter_report
from cortex_market.company.taiwan.tables import THOUSAND
from cortex_market.exchanges.replies import BadReply
from cortex_market.listing import code_of, kind_of_code


class _Month(BaseModel):
    month: str = Field(pattern=r"^20\d\d-(0[1-9]|1[0-2])$")
    revenue: FiniteFloat | None


class _Quarter(BaseModel):
    quarter: str = Field(pattern=r"^20\d\dQ[1-4]$")
    revenue: FiniteFloat | None
    gross_profit: FiniteFloat | None = Field(alias="grossProfit")
    operating_income: FiniteFloat | None = Field(alias="operatingIncome")
    total_net_income: FiniteFloat | None = Field(None, alias="netIncome")
    eps: FiniteFloat | None


class _History(BaseModel):
    monthly_revenue: list[_Month]
    quarterly_income: list[_Quarter]


def is_history(reply: object) -> bool:
    return isinstance(reply, dict) and _History.model_fields.keys() <= reply.keys()


def history(reply: object, symbol: str | None, origin: Origin) -> list[Report]:
    if not kind_of_code(code := code_of(symbol or "")):
        raise BadReply(f"{origin.what}: the file does not say whose it is. Give the symbol.")
    try:
        read = _History.model_validate(reply)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise BadReply(f"{origin.what}: the file is of an unknown layout at {place}.") from None
    reports = [*_months(read.monthly_revenue, code, origin), *_quarters(read.quarterly_income, code, origin)]
    # Dated as early as can be, the copy never passes for a correction of an official table.
    return [replace(each, issued_on=each.known_on) for each in reports]


def _quarters(quarters: list[_Quarter], code: str, origin: Origin) -> Iterator[Report]:
    for each in quarters:
        # The copy has zero for what a company does not state.
        figures = {item: figure or None for item, figure in each.model_dump(exclude={"quarter"}).items()}
        figures["basic_eps"] = figures["eps"]
        yield from quarter_report(origin, code, int(each.quarter[:4]), int(each.quarter[-1]), figures)


def _months(months: list[_Month], code: str, origin: Origin) -> Iterator[Report]:
    """Each is labelled with the month in which it was published."""
    revenues = {_before(dt.date.fromisoformat(f"{each.month}-01")): each.revenue for each in months if each.revenue}
    highest = max(revenues.values(), default=0)
    # The copy multiplied negative months by a thousand twice. No real month loses ten times what the best one brought.
    revenues = {month: value / THOUSAND if value < -10 * highest else value for month, value in revenues.items()}

    def comparable(month: dt.date, earlier: dt.date) -> float | None:
        return None if changed_rules(code, earlier, month) else revenues.get(earlier)

    for month, revenue in revenues.items():
        figures = {
            "revenue": revenue,
            "revenue_before": comparable(month, _before(month)),
            "revenue_year_ago": comparable(month, month.replace(year=month.year - 1)),
        }
        yield from month_report(origin, code, month, figures, None)


def _before(month: dt.date) -> dt.date:
    return (month - DAY).replace(day=1)
