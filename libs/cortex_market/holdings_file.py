"""Holdings to value once, from a list of them or from a history of trades."""

import datetime as dt
from decimal import Decimal

from pydantic import ValidationError

from cortex_contracts.portfolios import Holding
from cortex_market.broker_files.cells import exact
from cortex_market.broker_files.reader import read_sizes_or_weights
from cortex_market.journal.books import positions_of
from cortex_market.price_files.refusals import invalid

_FOR_ONE_SHARE = {f"column:{header}": "unit_cost" for header in ("cost", "成本", "custo")}
"""As the manual has it, unless the file's own figures show a total."""


def read_holdings_file(content: bytes) -> list[Holding]:
    file = read_sizes_or_weights(content, dt.datetime.now(dt.UTC).date(), {}, {}, _FOR_ONE_SHARE)
    if file.doubts:
        doubt = file.doubts[0]
        raise invalid(f"{doubt.detail} Make the file say so, or answer with `cortex journal import`.")
    holdings = [_holding(symbol, weight=weight) for symbol, weight in file.weights.items()]
    activities = [activity for _, activity in file.lines]
    prices = {activity.symbol: activity.price for activity in activities if file.is_snapshot}
    for symbol, (shares, cost) in positions_of(activities).items():
        if shares < 0:
            raise invalid(
                f"The file leaves {shares} shares of {symbol}, and a holding needs a positive size. "
                "`cortex journal import` takes short positions."
            )
        holdings.append(
            _holding(symbol, shares=shares, cost=prices.get(symbol) or (exact(cost / shares, 4) if cost else None))
        )
    if not holdings:
        raise invalid("The file has a header and no holdings.")
    return holdings


def _holding(symbol: str, **size: Decimal | None) -> Holding:
    try:
        return Holding.model_validate({"symbol": symbol, **size})
    except ValidationError as error:
        fault = error.errors()[0]
        raise invalid(f"The {fault['loc'][0]} of {symbol} cannot be {fault['input']}: {fault['msg']}.") from error
