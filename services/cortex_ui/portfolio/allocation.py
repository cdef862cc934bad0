"""How the money is spread, the target weights, and the trades that would restore them."""

from decimal import Decimal

import streamlit as st

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Targets
from cortex_contracts.statements import Rebalancing, Statement
from cortex_ui import forms, layout, plots, stock_fields, typed
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit
from cortex_ui.words import Words

FIELDS_IN_A_ROW = 4


def show(visit: Visit, chosen: Chosen, statement: Statement) -> None:
    say = visit.say
    spreads = {
        "by_stock": {say.stock(each.symbol, each.name): each.weight for each in statement.positions if each.weight},
        "by_industry": {each.name or say("allocation.no_industry"): each.weight for each in statement.by_industry},
        "by_currency": {each.name: each.weight for each in statement.by_currency},
    }
    for column, (name, weights) in zip(st.columns(3, gap="large"), spreads.items(), strict=True):
        with column:
            layout.section(say(f"allocation.{name}"))
            if not weights:
                layout.empty(say("allocation.unknown" if statement.positions else "portfolio.nothing_held"))
            else:
                has_short = min(weights.values()) < 0  # which a ring would drop
                plots.draw(say, plots.bars(weights) if has_short else plots.shares_of_whole(weights), name)
    layout.section(say("allocation.targets"))
    if statement.rebalancing:
        layout.table([_trade(say, each) for each in statement.rebalancing], numbers=slice(1, None))
        layout.caption(say("allocation.trades_help"))
    else:
        layout.caption(say("allocation.unknown" if statement.targets else "allocation.no_targets"))
    if chosen.is_editable:
        _set_targets(visit, chosen.name, statement)
    else:
        layout.caption(chosen.why_not_editable(visit))


def _trade(say: Words, trade: Rebalancing) -> dict[str, object]:
    wanted = say("allocation.buy" if trade.shares > 0 else "allocation.sell", shares=say.exact(abs(trade.shares)))
    return {
        say("common.stock"): layout.stock_link(say, trade.symbol),
        say("portfolio.weight"): say.percent(trade.weight),
        say("allocation.target"): say.percent(trade.target),
        say("allocation.trade"): wanted if trade.shares else None,
        say("journal.amount"): say.total(abs(trade.amount) or None, trade.currency),
    }


def _set_targets(visit: Visit, name: str, statement: Statement) -> None:
    say, form, fields = visit.say, forms.current(f"targets-{name}"), {}
    symbols = list(dict.fromkeys([*(each.symbol for each in statement.positions), *statement.targets]))
    with st.expander(say("allocation.set"), type="compact"), st.form(form.key):
        for column, symbol in zip(layout.places(FIELDS_IN_A_ROW, len(symbols)), symbols, strict=True):
            with column:
                layout.caption(say.stock(symbol))  # a label would be read as Markdown
                now = say.exact(statement.targets[symbol]) if symbol in statement.targets else ""
                more = {"key": f"{form.key}-{symbol}", "label_visibility": "collapsed", "placeholder": "%"}
                fields[symbol] = typed.field(say, say("allocation.target"), now, **more)
        stock, size, *_ = st.columns(FIELDS_IN_A_ROW)
        with stock:
            another = stock_fields.one(visit, f"{form.key}-stock", say("allocation.another"))
        with size:
            its_weight = typed.field(say, say("allocation.its_target"), placeholder="%")
        layout.caption(say("allocation.set_help"))
        saves = st.form_submit_button(say("common.save"), type="primary")
    if saves:
        if another.text.strip() or its_weight.text:
            fields[another.symbol()] = its_weight
        weights = {symbol: weight for symbol, field in fields.items() if (weight := field.number())}
        total = sum(weights.values(), Decimal(0))
        if weights and abs(total - 100) > Decimal("0.1"):
            raise Refusal("invalid", say("allocation.not_100", total=say.exact(total)))
        targets = Targets(weights=weights)
        form.submit(lambda _: visit.client.set_targets(name, targets))
