"""The headline figures, their course, and the positions."""

import streamlit as st

from cortex_contracts.statements import Benchmark, HeldPosition, Statement, Totals
from cortex_ui import layout, plots
from cortex_ui.portfolio import charts
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit
from cortex_ui.words import Words


def show(visit: Visit, _: Chosen, statement: Statement) -> None:
    say, currency = visit.say, statement.currency
    is_yearly = (statement.as_of - statement.start).days + 1 >= 365
    if statement.value is not None:
        value = {say("portfolio.value_on", date=statement.as_of): say.total(statement.value, currency)}
        unrealised = {say("portfolio.unrealised"): say.total(statement.unrealised, currency, signed=True)}
        layout.figures(value | _returns(say, statement, currency, is_yearly) | unrealised)
    if statement.value is None or statement.gain is None:
        _subtotals(say, statement, is_yearly)
    if statement.curve:
        left, right = st.columns(2, gap="large")
        with left:
            layout.section(say("portfolio.course", currency=currency))
            plots.draw(say, charts.value(say, statement), "value")
        with right:
            layout.section(say("portfolio.twr"))
            plots.draw(say, charts.returns(say, statement), "returns")
    if benchmark := statement.benchmark:
        named: dict[str, Totals | Benchmark] = {
            say("portfolio.title"): statement,
            say("portfolio.if_in", stock=say.stock(benchmark.symbol)): benchmark,
        }
        rows = [
            {"": name, say("portfolio.value"): say.total(of.value, currency)} | _returns(say, of, currency, is_yearly)
            for name, of in named.items()
        ]
        layout.table(rows, numbers=slice(1, None))
    _positions(say, statement)
    layout.caption(say("portfolio.how", start=statement.start, end=statement.as_of))


def _returns(say: Words, of: Totals | Benchmark, currency: str, is_yearly: bool) -> dict[str, str]:
    """A few weeks' return, as a yearly rate, would be absurd."""
    weighted = (say("portfolio.mwr"), of.mwr) if is_yearly else (say("portfolio.mwr_period"), of.mwr_period)
    return {
        say("portfolio.gain"): say.total(of.gain, currency, signed=True),
        say("portfolio.twr"): say.percent(of.twr, 2, signed=True),
        weighted[0]: say.percent(weighted[1], 2, signed=True),
    }


def _subtotals(say: Words, statement: Statement, is_yearly: bool) -> None:
    layout.section(say("portfolio.subtotals"))
    rows = [
        {
            say("journal.currency"): each.currency,
            say("portfolio.value_on", date=statement.as_of): say.total(each.value, each.currency),
            **_returns(say, each, each.currency, is_yearly),
            say("portfolio.unrealised"): say.total(each.unrealised, each.currency, signed=True),
            say("portfolio.realised"): say.total(each.realised, each.currency, signed=True),
        }
        for each in statement.subtotals
    ]
    if rows:
        layout.table(rows, numbers=slice(1, None))
    left_out = ", ".join(map(say.stock, statement.left_out))
    layout.caption(
        say("portfolio.no_total", currency=statement.currency),
        say("portfolio.left_out", stocks=left_out) * bool(left_out),
    )


def _positions(say: Words, statement: Statement) -> None:
    layout.section(say("orders.positions"))
    if statement.positions:
        layout.table([_row(say, each, statement) for each in statement.positions], numbers=slice(1, None))
    else:
        layout.empty(say("portfolio.nothing_held"))
    balances = {"cash": statement.cash, "due": statement.dividends_due}
    for name, amounts in balances.items():
        if listed := " · ".join(say.total(amount, currency) for currency, amount in amounts.items()):
            layout.paragraph(say(f"portfolio.{name}", amounts=listed))


def _row(say: Words, held: HeldPosition, statement: Statement) -> dict[str, object]:
    row = {
        say("common.stock"): layout.stock_link(say, held.symbol, held.name),
        say("common.shares"): say.exact(held.shares),
        say("portfolio.average_cost"): say.price(held.average_cost),
        say("common.close"): say.price(held.close),
        say("portfolio.value"): say.total(held.value, held.currency),
    }
    if any(each.currency != statement.currency for each in statement.positions):
        row[say("compare.in", currency=statement.currency)] = say.total(held.converted, statement.currency)
    unrealised = say.total(held.unrealised, held.currency, signed=True)
    return row | {
        say("portfolio.weight"): say.percent(held.weight),
        say("portfolio.unrealised"): layout.moved(held.symbol, held.unrealised, unrealised),
        "%": layout.change(say, held.symbol, held.unrealised_pct),
    }
