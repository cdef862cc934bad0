"""A list of positions. Its own arithmetic says what the columns with vague headers are."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from cortex_contracts.journal import LeftOut
from cortex_market.broker_files.amounts import rounding
from cortex_market.broker_files.blanks import Blanks
from cortex_market.broker_files.cells import is_date
from cortex_market.broker_files.columns import mean
from cortex_market.broker_files.headers import COSTS, PRICES, Column, hints_at
from cortex_market.broker_files.kinds import check_status
from cortex_market.broker_files.questions import Questions, Skipped, Unsettled, digest
from cortex_market.broker_files.records import ZERO, Figure, Record
from cortex_market.broker_files.securities import (
    Stock,
    check_holdable,
    is_cash,
    size_of,
    stock_of,
    unit_by_custom,
)
from cortex_market.broker_files.symbols import is_listed
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import action_in, is_one_of, spaced
from cortex_market.listing import to_symbol
from cortex_market.markets import market_of
from cortex_market.price_files.refusals import invalid

_SIZES = ("held", "shares", "lots", "quantity", "filled")
_MAY_BE = {
    "price": ("close", "unit_cost"),
    "cost": ("unit_cost", "total_cost"),
    "amount": ("value", "total_cost"),
}
_IS = {"fill_price": "unit_cost", "gross": "total_cost", "worth": "value", "net": "amount"}
_ROLES = ("close", "unit_cost", "total_cost", "value", "profit")
_DEEPEST_FALL = 15
_MOST_VAGUE = 4
_MOST_TRIED = 200
"""Rows on which each reading of the columns is tried. All are then checked against the one chosen."""

Roles = dict[Column, str]


@dataclass
class Position:
    record: Record
    stock: Stock
    shares: Decimal | None = None
    """Negative for a short."""
    weight: Decimal | None = None
    unit_cost: Decimal | None = None
    total_cost: Decimal | None = None
    close: Decimal | None = None


@dataclass
class _Row:
    record: Record
    stock: Stock
    size: Figure

    def shares(self, unit: str) -> Decimal:
        return abs(self.size.value) * (self.stock.lot if (self.size.unit or unit) == "lots" else 1)

    @property
    def way(self) -> int:
        sides = self.record.said("action")
        return (
            -1
            if self.size.value < 0 or any(is_one_of(s, "on_loan") or action_in(s) in ("sell", "short") for s in sides)
            else 1
        )

    def by_role(self, roles: Roles) -> dict[str, list[Figure]]:
        found: dict[str, list[Figure]] = {role: [] for role in _ROLES}
        for figure in self.record.stated(*self.record.figures, currency=self.stock.currency):
            if figure.column in roles:
                found[roles[figure.column]].append(figure)
        return found


@dataclass
class Positions:
    table: Table
    records: list[Record]
    questions: Questions
    left_out: list[LeftOut] = field(default_factory=list)

    def settle(self) -> list[tuple[_Row, str, Roles]]:
        """Decides the columns, and writes that into the table."""
        rows = list(self._rows())
        sized = [row for row in rows if row.size.column.meaning != "weight"]
        unit, roles = self._reading(sized[:_MOST_TRIED])
        for column, role in roles.items():
            if column.meaning != role:
                mean(self.table, column, role)
        return [(row, unit, roles) for row in rows]

    def read(self) -> list[Position]:
        positions = []
        for row, unit, roles in self.settle():
            try:
                positions.append(self._position(row, unit, roles))
            except Skipped:
                self.left_out.append(row.record.left_out("answer"))
            except Unsettled:
                continue
        return positions

    def _rows(self) -> Iterator[_Row]:
        levels = {spaced(record.word("level")) for record in self.records}
        latest = max((record.moment.toordinal() for record in self.records if record.moment), default=0)
        days = {(record.word("symbol", "name"), record.moment) for record in self.records}
        is_series = len(days) > len({name for name, _ in days})
        sizes = _SIZES if self.table.having(*_SIZES) else ("weight",)
        details = _details(self.records)
        for record in self.records:
            size = None if record.is_total else size_of(record, sizes)
            is_named = record.word("symbol", "name", "isin", "description")
            if record.is_total or not (size or is_named):
                self.left_out += [record.left_out("total")] * bool(record.figures)
            elif is_cash(record):
                self.left_out.append(record.left_out("cash"))
            elif (
                record.line in details
                or ("summary" in levels and spaced(record.word("level")) == "lot")
                or (is_series and record.moment and record.moment.toordinal() < latest)
            ):
                self.left_out.append(record.left_out("repeated"))
            elif not size and not record.stated("value", "worth", "amount", "total_cost"):
                self.left_out.append(record.left_out("watched"))
            elif (
                not size
                and not record.stated(*PRICES, "close")
                and not any(map(_may_be_a_stock, record.said("symbol", "name")))
            ):
                self.left_out.append(record.left_out("cash"))  # a bank's balance, or some other sum
            else:
                yield from self._row(record, size)

    def _row(self, record: Record, size: Figure | None) -> Iterator[_Row]:
        try:
            check_holdable(record, self.questions)
            check_status(record, "still_held", self.questions)
            is_named = record.word("symbol", "name", "isin")
            written = "" if is_named else record.word("description") or self._name_above(record)
            if not size or not (is_named or written):
                lack = "number of shares" if not size else "symbol"
                detail = f"Row {record.line} has figures, and no {lack}. Skip it?"
                self.questions.ask(
                    record.key, "numbers", record.word("symbol", "name"), ("skip",), detail, [record.text]
                )
            elif stock := stock_of(record, self.questions, written):
                yield _Row(record, stock, size)
        except Skipped:
            self.left_out.append(record.left_out("answer"))
        except Unsettled:
            return

    @cached_property
    def _blanks(self) -> Blanks | None:
        """Only where every row is a dated lot. One without a date may be the sum of others."""
        sized = (record for record in self.records if record.stated(*_SIZES) and not record.is_total)
        return Blanks(self.records, self.questions) if all(any(map(is_date, each.cells)) for each in sized) else None

    def _name_above(self, record: Record) -> str:
        return self._blanks.above(record, "symbol").word("symbol", "name") if self._blanks else ""

    def _reading(self, rows: list[_Row]) -> tuple[str, Roles]:
        """Of the ways to read the vague columns and the unit, the one with the fewest faults and the most proofs."""
        used = {f.column for row in rows for f in row.record.stated(*row.record.figures, currency=row.stock.currency)}
        meanings = {column: _IS.get(column.meaning or "", column.meaning or "") for column in self.table.columns}
        fixed = {column: meaning for column, meaning in meanings.items() if meaning in _ROLES}
        vague = [column for column, meaning in meanings.items() if meaning in _MAY_BE and column in used]
        if len(vague) > _MOST_VAGUE:
            raise invalid(f"Row {self.table.line}: too many columns may be the cost. Remove those that are not needed.")
        unsure = [row for row in rows if row.stock.lot > 1 and not row.size.unit]
        readings = [
            (unit, fixed | dict(zip(vague, roles, strict=True)))
            for unit in (("shares", "lots") if unsure else ("shares",))
            for roles in itertools.product(*(_MAY_BE[meanings[column]] for column in vague))
        ]
        scores = [_score(rows, *reading) for reading in readings]
        best = [reading for reading, score in zip(readings, scores, strict=True) if score == max(scores)]
        if len({unit for unit, _ in best}) > 1:
            customary = unit_by_custom([(row.record, row.size) for row in unsure], self.questions)
            best = [reading for reading in best if reading[0] == customary]
        best = _likeliest(rows, best)
        for column in vague:
            if len({roles[column] for _, roles in best}) > 1:
                choices = _MAY_BE[meanings[column]]
                said = {
                    "close": "the market price",
                    "unit_cost": "the cost of one share",
                    "total_cost": "the cost of them all",
                    "value": "the market value",
                }
                detail = f"Is the column {column.header!r} {' or '.join(said[choice] for choice in choices)}?"
                self.questions.ask(
                    column.key, "column", column.header, (*choices, "ignore"), detail, self.table.cells(column)[:20]
                )
        return best[0]

    def _position(self, row: _Row, unit: str, roles: Roles) -> Position:
        record, found = row.record, row.by_role(roles)
        if row.size.column.meaning == "weight":
            return Position(record, row.stock, weight=row.size.value)
        if row.size.unit == "lots" and not market_of(row.stock.symbol):
            raise invalid(f"Row {record.line}: Cortex does not know the lot of {row.stock.symbol}. Give its shares.")
        shares = row.shares(unit)
        if fault := next((figure for figure, holds in _checks(row, unit, roles) if not holds), None):
            header = fault.column.header
            detail = f"Row {record.line}: the {fault.value} under {header!r} does not fit {shares} shares."
            self.questions.ask(record.key, "numbers", header, ("keep", "skip"), detail, [record.text])
        each, total, close = (
            next((abs(f.value) for f in found[role]), None) for role in ("unit_cost", "total_cost", "close")
        )
        if total is None and each is not None:
            fees = record.stated("fee", currency=row.stock.currency) if not found["profit"] else []
            fees = [fee for fee in fees if not hints_at(fee.column.header, "account")]
            total = shares * each + sum((abs(fee.value) for fee in fees), ZERO)
        elif total is None and (
            abroad := [f for f in record.stated(*COSTS, "unit_cost") if f.currency not in (None, row.stock.currency)]
        ):
            column = abroad[0].column
            detail = (
                f"{column.header!r} is in {abroad[0].currency}, and {row.stock.symbol} is not. Go on without a cost?"
            )
            self.questions.ask(column.key, "column", column.header, ("ignore",), detail, [record.text])
        if close is None and found["value"]:
            close = abs(found["value"][0].value) / shares
        if total is None and close:
            total = self._cost_by_profit(
                row, found["profit"], abs(found["value"][0].value) if found["value"] else shares * close
            )
        if total and close and total > _DEEPEST_FALL * shares * close:
            detail = (
                f"Row {record.line}: the cost is over {_DEEPEST_FALL} times the value. It may be in another "
                "currency, or from before a split. Keep it?"
            )
            self.questions.ask(record.key, "numbers", row.stock.symbol, ("keep", "skip"), detail, [record.text])
        return Position(record, row.stock, row.way * shares, None, each, total, close)

    @cached_property
    def _key_of_cost(self) -> str:
        """Another broker's file may have the same headers, and another kind of profit."""
        return "cost:" + digest([record.key for record in self.records])

    def _cost_by_profit(self, row: _Row, profits: list[Figure], value: Decimal) -> Decimal | None:
        gains = [figure for figure in profits if not hints_at(figure.column.header, "return")]
        if len({gain.value for gain in gains}) != 1 or (cost := value - row.way * gains[0].value) <= 0:
            return None
        if row.stock.currency == "TWD":
            header, key = gains[0].column.header, self._key_of_cost
            detail = (
                f"The file has no cost. Is it the value less {header!r}, or unknown? "
                "Some brokers take the costs of selling off the profit."
            )
            if self.questions.ask(key, "column", header, ("derived", "unknown"), detail) == "unknown":
                return None
        return cost


def _details(records: list[Record]) -> set[int]:
    """The rows of lots that stand under their position, with a date or nothing for a name, and add up to it."""
    groups: list[list[Record]] = []
    for record in (each for each in records if each.stated(*_SIZES) and not each.is_total):
        name = record.word("symbol", "name", "isin", "description")
        if not groups or (name and not is_date(name)):
            groups.append([])
        groups[-1].append(record)
    return {
        lot.line
        for head, *lots in groups
        if lots
        and not any(map(is_date, head.cells))
        and sum(lot.number(*_SIZES) or 0 for lot in lots) == head.number(*_SIZES)
        for lot in lots
    }


def _may_be_a_stock(written: str) -> bool:
    return is_listed(written) or bool(to_symbol(written) and not written.istitle()) or written.isdigit()


def _checks(row: _Row, unit: str, roles: Roles) -> Iterator[tuple[Figure, bool]]:
    """Each figure that the row's others give too, with whether they agree."""
    found, shares, currency = row.by_role(roles), row.shares(unit), row.stock.currency
    rate = row.record.number("rate") or 1
    sums: list[list[Decimal]] = []
    # A value may be after the costs of selling, and a cost with those of buying.
    for each_role, total_role, least in (("close", "value", 1), ("unit_cost", "total_cost", 25)):
        prices = [abs(figure.value) for figure in found[each_role]]
        products = [(shares * price, rounding(shares, price, currency)) for price in prices]
        for figure in found[each_role][1:]:
            yield figure, abs(abs(figure.value) - prices[0]) <= prices[0] / 50
        for figure in found[total_role] if products else ():
            size, (product, slack) = abs(figure.value), products[0]
            is_converted = total_role == "value" and abs(size / rate - product) <= product / 100
            yield (
                figure,
                is_converted
                or abs(size - product) <= slack + product * Decimal("0.015") + min(Decimal(least), product / 5),
            )
        sums.append([abs(figure.value) for figure in found[total_role]] + [product for product, _ in products])
        if not products and len(sums[-1]) > 1:
            yield found[total_role][1], abs(sums[-1][0] - sums[-1][1]) <= sums[-1][0] / 50
    if found["profit"] and all(sums):
        slack = sums[0][0] * Decimal("0.008") + (45 if currency == "TWD" else 1)
        gains = [(row.way * (value - cost), cost) for value in sums[0] for cost in sums[1]]
        # A header may not say that its profit is a percentage, or a fraction of the cost.
        stated = [
            (gain, (f.value, f.value * cost / 100, f.value * cost)) for f in found["profit"] for gain, cost in gains
        ]
        yield found["profit"][0], any(abs(gain - each) <= slack for gain, forms in stated for each in forms)


def _score(rows: list[_Row], unit: str, roles: Roles) -> tuple[int, int]:
    """A proof counts twice as much as a fault, so that a wrong figure does not favour a reading that checks nothing."""
    results = [holds for row in rows for _, holds in _checks(row, unit, roles)]
    return 2 * sum(results) - results.count(False), -results.count(False)


def _likeliest(rows: list[_Row], readings: list[tuple[str, Roles]]) -> list[tuple[str, Roles]]:
    """A cost for one share is near the market price, and a total is many times that."""

    def distances(unit: str, roles: Roles) -> Iterator[Decimal]:
        for row in rows:
            found, shares = row.by_role(roles), row.shares(unit)
            costs = [f.value * shares for f in found["unit_cost"]] + [f.value for f in found["total_cost"]]
            values = [f.value * shares for f in found["close"]] + [f.value for f in found["value"]]
            if costs and values:
                yield max(abs(costs[0] / values[0]), abs(values[0] / costs[0]))

    furthest = [max(distances(*reading), default=ZERO) for reading in readings]
    if not all(furthest):
        return readings
    margin = 4 if len(rows) > 1 else 50
    return [reading for reading, far in zip(readings, furthest, strict=True) if far < min(furthest) * margin]
