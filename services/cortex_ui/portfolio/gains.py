"""Where the period's gain came from."""

from cortex_contracts.statements import Contribution, Statement
from cortex_ui import layout, plots
from cortex_ui.portfolio import charts
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit
from cortex_ui.words import Words

MOST_BARS = 20


def show(visit: Visit, _: Chosen, statement: Statement) -> None:
    say, currency = visit.say, statement.currency
    is_mixed = any(each.own_currency != currency for each in statement.contributions)

    def show_figures(*names: str, signed: bool = False) -> None:
        layout.figures(
            {say(f"portfolio.{name}"): say.total(getattr(statement, name), currency, signed=signed) for name in names}
        )

    show_figures("gain", *("price_effect", "currency_effect") * is_mixed, "realised", signed=True)
    show_figures("opening_value", "put_in", "dividends", "interest", "fees")
    layout.section(say("portfolio.by_holding"))
    if not statement.contributions:
        layout.empty(say("portfolio.nothing_held"))
        return
    known = {each.symbol: each.gain for each in statement.contributions if each.gain}
    largest = sorted(known, key=lambda symbol: -abs(known[symbol]))[:MOST_BARS]
    if largest:
        plots.draw(say, charts.gains(say, {each: known[each] for each in known if each in largest}), "contributions")
    layout.table([_row(say, each, currency, is_mixed) for each in statement.contributions], numbers=slice(1, None))
    layout.caption(
        say("common.between", start=statement.start, end=statement.as_of),
        say("portfolio.points_help"),
        say("portfolio.effects_help") * is_mixed,
    )


def _row(say: Words, part: Contribution, currency: str, is_mixed: bool) -> dict[str, object]:
    row: dict[str, object] = {
        say("common.stock"): layout.stock_link(say, part.symbol),
        say("portfolio.gain"): layout.moved(part.symbol, part.gain, say.total(part.gain, currency, signed=True)),
        say("portfolio.points"): say.number(part.points, signed=True),
    }
    if is_mixed:
        row[say("portfolio.price_effect")] = say.total(part.price_effect, currency, signed=True)
        row[say("portfolio.currency_effect")] = say.total(part.currency_effect, currency, signed=True)
    return row | {
        say("portfolio.own_return"): layout.change(say, part.symbol, part.twr),
        say("portfolio.realised"): say.total(part.realised, part.own_currency, signed=True),
        say("portfolio.dividends"): say.total(part.dividends, part.own_currency),
    }
