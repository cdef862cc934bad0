"""A portfolio's journal, and importing a broker's file into it. Amounts are exact, so JSON has them as strings."""

import datetime as dt
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from cortex_contracts.base import Contract, Label, Submission
from cortex_contracts.orders import plain

ALL = "*"
"""In place of a name, for reading: all of an owner's journals together or, if there is none, the broker's account."""
ACCOUNTS = ("paper", "alpaca")
"""The names under which the account at the broker appears. It cannot be edited."""
MOST_FILE_BYTES = 8 * 2**20
MOST_ENTRIES = 100_000
"""Of one owner."""
ENTRIES_IN_A_PAGE = 500

PortfolioName = Annotated[str, Field(pattern=r"^(\*|\w([\w .()&+-]{0,78}[\w)])?)$")]
Day = Annotated[dt.date, Field(ge=dt.date(1970, 1, 2))]
Currency = Annotated[str, Field(pattern=r"^[A-Z]{3}$")]
Exact = Annotated[Decimal, Field(gt=-(10**13), lt=10**13, decimal_places=12), AfterValidator(plain)]
Unsigned = Annotated[Exact, Field(ge=0)]
Kind = Literal[
    "buy", "sell", "short", "cover", "opening", "transfer_in", "transfer_out", "holding", "split", "stock_dividend",
    "capital_reduction", "dividend", "tax", "fee", "interest", "deposit", "withdrawal", "exchange",
]  # fmt: skip
TRADES = ("buy", "sell", "short", "cover")
TRANSFERS = ("opening", "transfer_in", "transfer_out")
SHARE_CHANGES = ("split", "stock_dividend", "capital_reduction")
PAYMENTS = ("dividend", "tax", "fee", "interest")
"""Their amounts may be negative, for a refund, a reversal or interest that is charged."""
CASH_MOVES = ("deposit", "withdrawal", "exchange")


class Activity(Submission):
    """One thing that happened, in the shares and prices of its own day."""

    date: Day
    kind: Kind
    """An `opening` adds shares that were held already. A `holding` states all that is held at the end of its day, as a
    broker's list of positions does. An `exchange` turns `amount` into `settled_amount`."""
    symbol: Label | None = None
    shares: Exact | None = None
    """Positive, but for a short `opening` or `holding`. For a split and its like, the shares added or taken away."""
    price: Unsigned | None = None
    """For one share. For an opening, a transfer or a holding, what one cost, if that is known."""
    amount: Exact | None = None
    """In all, before the fee and the tax. If left out, the shares times the price."""
    fee: Exact = Decimal(0)
    tax: Exact = Decimal(0)
    ratio: Annotated[Exact, Field(gt=0)] | None = None
    """For a split and its like, in place of `shares`: the shares that one becomes."""
    currency: Currency | None = None
    """The stock's own. An entry without a stock needs it if the journal has more than one."""
    settled_amount: Unsigned | None = None
    """What left or reached the account after the fee and the tax, where that was in another currency."""
    settled_in: Currency | None = None
    reference: Label | None = None
    """The broker's number, which tells two equal fills apart."""
    note: Annotated[str, Field(max_length=300, pattern=r"^[^\x00-\x1f\x7f]*$")] = ""

    @property
    def gross(self) -> Decimal | None:
        if self.amount is not None:
            return self.amount
        return None if self.shares is None or self.price is None else abs(self.shares) * self.price

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if fault := self._lack() or self._excess():
            raise ValueError(f"{'an' if self.kind[0] in 'aeiou' else 'a'} {self.kind} {fault}")
        return self

    def _lack(self) -> str | None:
        kind, shares = self.kind, self.shares
        if not self.symbol and kind not in (*CASH_MOVES, "tax", "fee", "interest"):
            return "needs a symbol"
        if kind in (*TRADES, "transfer_in", "transfer_out") and not (shares and shares > 0):
            return "needs a positive number of shares"
        if (kind == "opening" and not shares) or (kind == "holding" and shares is None):
            return "needs a number of shares"
        if kind in SHARE_CHANGES and not (shares or self.ratio):
            return "needs a ratio, or the shares that it added"
        if kind in (*TRADES, *PAYMENTS, *CASH_MOVES) and self.gross is None:
            return "needs a price or an amount" if kind in TRADES else "needs an amount"
        if (self.settled_amount is None) != (self.settled_in is None) or (kind == "exchange" and not self.settled_in):
            return "in another currency needs both settled_amount and settled_in"
        return None

    def _excess(self) -> str | None:
        if self.kind not in PAYMENTS and self.amount is not None and self.amount < 0:
            return "takes no negative amount"
        if self.kind in CASH_MOVES and self.symbol:
            return "is of cash, and takes no symbol"
        if self.kind not in SHARE_CHANGES and self.ratio is not None:
            return "takes no ratio"
        if self.kind == "capital_reduction" and ((self.shares or 0) > 0 or (self.ratio or 0) > 1):
            return "takes shares away: give a ratio below 1, or negative shares"
        if self.kind in TRADES and self.shares and self.price is not None and self.amount is not None:
            product = self.shares * self.price
            if abs(self.amount - product) > max(product / 50, Decimal(1)):
                return f"of {self.shares} at {self.price} comes to {plain(product)}, and not to {self.amount}"
        return None


class NewActivities(Submission):
    activities: tuple[Activity, ...] = Field(min_length=1, max_length=5000)


class Entry(Contract):
    entry_id: str
    activity: Activity
    import_id: str | None = None
    """Null for one that no file has."""


class Entries(Contract):
    entries: tuple[Entry, ...]
    """The newest first."""
    total: int


class Added(Contract):
    entry_ids: tuple[str, ...]
    """In the order given."""


class Targets(Submission):
    weights: dict[Label, Annotated[Decimal, Field(ge=0, le=100)]] = Field(max_length=200)
    """In percent of the stocks' value, by symbol. A holding that is not named has none."""

    @model_validator(mode="after")
    def _add_up(self) -> Self:
        if self.weights and abs(sum(self.weights.values(), Decimal(0)) - 100) > Decimal("0.1"):
            raise ValueError(f"the weights add up to {sum(self.weights.values())}, and not to 100")
        return self


class SavedPortfolio(Contract):
    name: str
    entries: int
    first_date: dt.date | None
    last_date: dt.date | None
    is_account: bool = False
    """It mirrors the account at the broker."""


class SavedPortfolios(Contract):
    portfolios: tuple[SavedPortfolio, ...]


class Doubt(Contract):
    """What a file does not settle. It is imported once `answers` has one of the choices under this key."""

    key: str
    kind: Literal["column", "action", "symbol", "dates", "numbers", "unit", "currency", "snapshot"]
    subject: str
    """The column's header, or the cell's words."""
    samples: tuple[str, ...] = ()
    choices: tuple[str, ...]
    """For a `symbol` or a `currency`, any other may be given too."""
    detail: str
    """The question, in English."""


class FileOptions(Submission):
    filename: Label = "upload.csv"
    preview: bool = False
    """Read the file and say what it would add, but save nothing."""
    date: Day | None = None
    """Of a list of positions that states none."""
    answers: dict[Label, Label] = Field(default_factory=dict, max_length=100)
    """To doubts, by key. They are remembered for the next file with the same columns."""


class ReadLine(Contract):
    row: int
    activity: Activity
    is_new: bool


class LeftOut(Contract):
    """A row with figures that makes no entry."""

    row: int
    text: str
    cause: Literal["total", "cash", "watched", "repeated", "not_executed", "answer"]
    """`repeated`: another table of the file has the same shares. `answer`: the user said to skip it."""


class JournalImport(Contract):
    """What was read of a file, and what came of it."""

    import_id: str | None = None
    """Null for a preview, and for a file that was imported before."""
    filename: str
    is_snapshot: bool = False
    """It lists positions, and no history."""
    date: dt.date | None = None
    """A snapshot's."""
    dated_by: Literal["file", "option", "prices", "today"] | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    """What each header that was used is taken to mean."""
    added: int = 0
    known: int = 0
    """Entries that the journal had already."""
    lines: tuple[ReadLine, ...] = ()
    """The first 500."""
    left_out: tuple[LeftOut, ...] = ()
    """The first 100."""
    doubts: tuple[Doubt, ...] = ()
    """Only a preview has any. An import is refused instead."""


class PastImport(Contract):
    import_id: str
    filename: str
    imported_at: dt.datetime
    entries: int


class PastImports(Contract):
    imports: tuple[PastImport, ...]
    """The newest first."""
