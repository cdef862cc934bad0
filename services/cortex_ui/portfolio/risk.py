"""How much risk a saved portfolio's positions carry."""

from cortex_contracts.portfolios import Holding, Portfolio
from cortex_contracts.statements import Statement
from cortex_ui import layout
from cortex_ui.portfolio import valuation
from cortex_ui.portfolio.choosing import Chosen
from cortex_ui.visit import Visit


def show(visit: Visit, _: Chosen, statement: Statement) -> None:
    say = visit.say
    # Without the costs: a journal's have the fees in them, which a valuation would add again.
    holdings = tuple(Holding(symbol=each.symbol, shares=each.shares) for each in statement.positions if each.shares > 0)
    if not holdings:
        layout.empty(say("portfolio.nothing_held"))
        return
    if shorts := [say.stock(each.symbol) for each in statement.positions if each.shares < 0]:
        layout.notice("warn", say("portfolio.no_shorts", stocks=", ".join(shorts)))
    valuation.show_risk(say, visit.client.portfolio(Portfolio(holdings=holdings, as_of=statement.as_of)))
