"""Dividends by month, and the corporate actions that were applied."""

from collections.abc import Sequence

import streamlit as st

from cortex_contracts.statements import Derived, MonthlyIncome, Statement
from cortex_ui import layout, plots
from cortex_ui.portfolio import charts
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit
from cortex_ui.words import Words

AMOUNTS = ("received", "estimated", "withheld", "expected")


def show(visit: Visit, _: Chosen, statement: Statement) -> None:
    say = visit.say
    for currency in dict.fromkeys(each.currency for each in statement.income):
        _months(say, statement, currency, [each for each in statement.income if each.currency == currency])
    if statement.income:
        layout.caption(say("income.help", start=statement.start, end=statement.as_of))
    else:
        layout.empty(say("income.empty"))
    if statement.derived:
        layout.section(say("posted.title"))
        layout.table([_derived(say, each) for each in statement.derived], numbers=slice(3, 5))
        layout.caption(say("income.derived_help"))


def _months(say: Words, statement: Statement, currency: str, months: Sequence[MonthlyIncome]) -> None:
    layout.section(say("income.in", currency=currency))
    totals = {name: sum(getattr(each, name) for each in months) for name in AMOUNTS}
    layout.figures({say(f"income.{name}"): say.total(total or None, currency) for name, total in totals.items()})
    plots.draw(say, charts.income(say, statement, months), f"income-{currency}")
    rows = [
        {say("income.month"): f"{each.month:%Y-%m}"}
        | {say(f"income.{name}"): say.total(getattr(each, name) or None, currency) for name in AMOUNTS}
        for each in months
    ]
    with st.expander(say("income.by_month"), type="compact"):
        layout.table(rows, numbers=slice(1, None))


def _derived(say: Words, action: Derived) -> dict[str, object]:
    status = say("income.confirmed" if action.is_confirmed else "income.estimate")
    return {
        say("common.date"): action.date,
        say("common.stock"): say.stock(action.symbol),
        say("screener.kind"): say(f"entry_kind.{action.kind}"),
        say("common.shares"): "+" * (action.shares > 0) + say.exact(action.shares or None),
        say("posted.cash"): say.total(action.cash or None, action.currency),
        say("common.status"): layout.badge("good" if action.is_confirmed else "warn", status),
    }
