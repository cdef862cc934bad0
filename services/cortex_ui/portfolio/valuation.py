"""What holdings would bring if they were sold, and how risky they are."""

import streamlit as st

from cortex_contracts.portfolios import Position, Valuation
from cortex_ui import layout, plots
from cortex_ui.words import Words


def show(say: Words, valued: Valuation) -> None:
    _gaps(say, valued)
    layout.figures(
        {
            say("portfolio.value_on", date=valued.as_of): say.money(valued.value, valued.currency),
            say("portfolio.profit"): say.money(valued.profit, valued.currency, signed=True),
            **_risk(say, valued),
        }
    )
    layout.table([_row(say, position) for position in valued.positions], numbers=slice(1, -1))
    layout.caption(
        say("portfolio.method"),
        say.reported("portfolio.rate", value=say.number(valued.exchange_rate)) * bool(valued.exchange_rate),
        say("portfolio.no_rate") * any(position.weight is None for position in valued.positions),
    )
    left, right = st.columns(2, gap="large")
    if weights := {say.stock(each.symbol): each.weight for each in valued.positions if each.weight}:
        with left:
            layout.section(say("portfolio.weight"))
            plots.draw(say, plots.shares_of_whole(weights), "weights")
    if gains := {each.symbol: each.profit_pct for each in valued.positions if each.profit_pct}:
        with right if weights else left:
            layout.section(say("portfolio.profit"))
            colours = [plots.COLOURS[layout.rise_and_fall(symbol)[gain < 0]] for symbol, gain in gains.items()]
            plots.draw(say, plots.bars({say.stock(symbol): gain for symbol, gain in gains.items()}, colours), "gains")


def show_risk(say: Words, valued: Valuation) -> None:
    _gaps(say, valued)
    layout.figures(_risk(say, valued))
    rows = [
        {
            say("common.stock"): layout.stock_link(say, held.symbol),
            say("portfolio.weight"): say.percent(held.weight),
            "Beta": say.number(held.beta),
            say("portfolio.alarms"): _alarms(say, held),
        }
        for held in valued.positions
    ]
    layout.table(rows, numbers=slice(1, -1))
    layout.caption(
        say("portfolio.no_risk" if valued.volatility is None else "portfolio.risk_help", date=valued.measured_from),
        say("portfolio.no_rate") * any(position.weight is None for position in valued.positions),
    )


def _gaps(say: Words, valued: Valuation) -> None:
    if valued.missing:
        layout.notice("warn", say("portfolio.missing", stocks=", ".join(map(say.stock, valued.missing))))
    layout.breaks(say, valued.breaks)


def _risk(say: Words, valued: Valuation) -> dict[str, str]:
    return {
        say("measure.volatility"): say.percent(valued.volatility),
        say("measure.max_drawdown"): say.percent(valued.max_drawdown),
        "Beta": say.number(valued.beta),
    }


def _alarms(say: Words, held: Position) -> str | None:
    return "; ".join(say.reported(f"alarm.{alarm}", date=held.date) for alarm in held.alarms) or None


def _row(say: Words, held: Position) -> dict[str, object]:
    return {
        say("common.stock"): layout.stock_link(say, held.symbol),
        say("common.shares"): say.exact(held.shares),
        say("portfolio.cost"): say.price(held.cost),
        say("common.close"): say.price(held.close),
        say("portfolio.value"): say.money(held.value, held.currency),
        say("portfolio.weight"): say.percent(held.weight),
        say("portfolio.profit"): layout.moved(
            held.symbol, held.profit, say.money(held.profit, held.currency, signed=True)
        ),
        "%": layout.change(say, held.symbol, held.profit_pct),
        say("portfolio.break_even"): say.price(held.break_even),
        say("portfolio.alarms"): _alarms(say, held),
    }
