"""An activity while it is being read."""

import datetime as dt
import re
from dataclasses import dataclass, field
from decimal import Decimal

from pydantic import ValidationError

from cortex_contracts.journal import Activity
from cortex_market.broker_files.amounts import Money
from cortex_market.broker_files.cells import exact
from cortex_market.broker_files.records import Record
from cortex_market.price_files.refusals import invalid

_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


@dataclass
class Draft:
    record: Record
    date: dt.date
    kind: str
    currency: str | None
    symbol: str | None = None
    shares: Decimal | None = None
    ratio: Decimal | None = None
    money: Money = field(default_factory=Money)
    is_implied: bool = False
    """The dividend that a reinvestment spent, which has no row of its own."""

    def activity(self) -> Activity:
        money = {name: exact(each) if isinstance(each, Decimal) else each for name, each in vars(self.money).items()}
        return activity_at(
            self.record.line,
            date=self.date,
            kind=self.kind,
            symbol=self.symbol,
            shares=self.shares,
            ratio=self.ratio,
            currency=self.currency,
            reference=_CONTROL.sub("", self.record.word("reference"))[:255] or None,
            note=_CONTROL.sub("", self.record.word("note"))[:300],
            **money,
        )


def activity_at(line: int, **fields: object) -> Activity:
    try:
        return Activity.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise invalid(f"Row {line}: {''.join(f'{name}: ' for name in fault['loc'])}{cause}.") from error
