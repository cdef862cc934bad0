"""The rows of a history, or of a list of lots, as drafts of activities."""

import datetime as dt
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from zoneinfo import ZoneInfo

from cortex_contracts.journal import LeftOut
from cortex_market.broker_files.amounts import Money, dividend_money, shows_net_totals, trade_money
from cortex_market.broker_files.blanks import Blanks
from cortex_market.broker_files.dividends import amount_told
from cortex_market.broker_files.drafts import Draft
from cortex_market.broker_files.headers import CHARGES, COSTS, PRICES, SIZES, TOTALS
from cortex_market.broker_files.kinds import WAYS, Signs, cash_of, check_status, kind_of, signs_of, worded_kind
from cortex_market.broker_files.questions import Questions, Skipped, Unsettled
from cortex_market.broker_files.records import ZERO, Cause, Record
from cortex_market.broker_files.securities import (
    Stock,
    check_holdable,
    currency_pair,
    is_cash,
    size_of,
    stock_of,
    unit_by_custom,
)
from cortex_market.broker_files.splits import CHANGES
from cortex_market.broker_files.symbols import code_in_text
from cortex_market.broker_files.tables import Table
from cortex_market.broker_files.vocabulary import currency_named, is_one_of, listed, mentions, spaced, words
from cortex_market.markets import market_of
from cortex_market.price_files.dates import exchange_date
from cortex_market.price_files.refusals import invalid

_OF_CASH = ("deposit", "withdrawal", "interest", "charged_interest", "sweep")
_MOVED = ("transfer_in", "transfer_out", "opening")
_MOVING = SIZES[:-1]


class _LeftOut(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


@dataclass
class History:
    table: Table
    records: list[Record]
    is_of_lots: bool
    questions: Questions
    known: set[str]
    """The file's symbols so far, by which a payment's sentence is read."""
    left_out: list[LeftOut] = field(default_factory=list)

    def drafts(self) -> list[Draft]:
        """In the order in which they happened."""
        self._continue_fills()
        self._blanks = Blanks(self.records, self.questions)
        by_record: dict[int, list[Draft]] = {}
        for at, record in sorted(enumerate(self.records), key=lambda each: not each[1].word("symbol", "name")):
            try:
                by_record[at] = list(self._drafts(record))
            except _LeftOut as left:
                self.left_out += [record.left_out(left.cause)] * bool(record.figures or left.cause == "watched")
            except Skipped:
                self.left_out.append(record.left_out("answer"))
            except Unsettled:
                continue
        rows = [by_record[at] for at in sorted(by_record) if by_record[at]]
        return [draft for row in _in_order(rows) for draft in row]

    @cached_property
    def _signs(self) -> Signs:
        return signs_of([record for record in self.records if not record.is_total], self.table.title)

    @cached_property
    def _sizes(self) -> tuple[str, ...]:
        """Beside a size, what is held is a running total. A size that was filled goes before one that was ordered."""
        return ("filled",) if self.table.having("filled") else _MOVING if self.table.having(*_MOVING) else SIZES

    @cached_property
    def _has_fills(self) -> bool:
        """Beside the size that was ordered, the other is what was filled."""
        return bool(self.table.having("filled") or (self.table.having("ordered") and self.table.having(*_MOVING)))

    @cached_property
    def _prices(self) -> tuple[str, ...]:
        """An average is that of an order's fills in a list of orders, and elsewhere a running cost."""
        averaged = self.table.having("unit_cost") and (self.is_of_lots or self.table.having("status"))
        best = "unit_cost" if averaged else "price"
        return (
            next((each for each in ("fill_price", best, *PRICES) if self.table.having(each)), "price"),
            "told_price",
        )

    @cached_property
    def _level(self) -> str | None:
        levels = {spaced(record.word("level")) for record in self.records}
        return next((level for level in listed(words("actions")["levels"]) if level in levels), None)

    @cached_property
    def _are_totals_net(self) -> bool:
        ways = ((record, WAYS.get(worded_kind(record, self.table.title) or "")) for record in self.records)
        return shows_net_totals([(record, way) for record, way in ways if way])

    @cached_property
    def _has_money_under_sizes(self) -> bool:
        """As its deposits show, a table without amounts may have them where a trade has its shares."""
        return not self.table.having(*TOTALS) and any(
            record.stated(*SIZES) and not record.stated(*PRICES) and not record.word("symbol", "name")[:1].isalnum()
            for record in self.records
            if worded_kind(record, "") in ("deposit", "withdrawal")
        )

    def _continue_fills(self) -> None:
        """An order's further fills may have only their own figures."""
        order, filled = None, ZERO
        for record in self.records if self.table.having("ordered") else ():
            if record.word("action", "symbol", "name"):
                order, filled = record, ZERO
            filled += abs(record.number(*SIZES) or ZERO)
            if order and record is not order and record.moment and 0 < filled <= (order.number("ordered") or 0):
                record.words = order.words | record.words

    def _drafts(self, record: Record) -> Iterator[Draft]:
        self._check_counts(record)
        if pair := currency_pair(record.word("symbol")):
            yield from self._exchange(record, *pair)
            return
        check_holdable(record, self.questions)
        size = record.number(*self._sizes)
        if bonus := record.number("bonus"):
            yield self._draft(record, "stock_dividend", self._stock(record, "stock_dividend"), abs(bonus))
            if not size and not record.stated(*TOTALS, "income"):
                return
        if self.is_of_lots:
            is_short = any(is_one_of(word, "on_loan") for word in record.said("action"))
            kind = "short" if is_short else "buy" if (size or 0) > 0 else "sell"
        elif (bonus and not size) or (record.stated("dividend_price") and not self.table.having("action", *PRICES)):
            kind = "dividend"
        elif size and record.word("symbol") and is_cash(record) and not worded_kind(record, ""):
            kind = "sweep"
        else:
            kind = kind_of(record, self.table.title, self._signs, self.questions)
        if kind == "internal":
            raise _LeftOut("repeated")
        if record.word("symbol", "name") and is_cash(record):
            if kind in (*WAYS, "reinvest", *_MOVED) and size:
                raise _LeftOut("cash")
            kind, stock = "interest" if kind in ("dividend", "reinvest") else kind, None
        else:
            stock = None if kind in _OF_CASH else self._stock(record, kind)
        if kind == "sweep":
            raise _LeftOut("cash")
        if stock and kind not in ("tax", "fee"):
            yield from self._of_stock(record, kind, stock)
        else:
            yield self._payment(record, kind, stock)

    def _check_counts(self, record: Record) -> None:
        """Raises for a row that makes no entry."""
        size, status = record.number(*self._sizes), record.word("status")
        if record.is_total or not (
            record.moment or record.word("symbol", "name", "isin") or (size and record.word("action"))
        ):
            raise _LeftOut("total")
        if self._level and spaced(record.word("level")) not in ("", self._level):
            raise _LeftOut("repeated")
        if self._has_fills and not size and (status or record.stated("ordered", "quantity")):
            raise _LeftOut("not_executed")
        if not self._has_fills:
            if mentions(status, "not_executed") and not mentions(status, "in_part"):
                raise _LeftOut("not_executed")
            if not record.side:
                check_status(record, "still_held" if self.is_of_lots else "executed", self.questions)
        if (self.is_of_lots or not record.moment) and is_cash(record):
            raise _LeftOut("cash")
        is_told = record.word("action", "description") and (record.word("symbol", "isin") or worded_kind(record, ""))
        if not size and (self.is_of_lots or not (record.figures or is_told)):
            raise _LeftOut("watched")
        if not record.moment:
            record.moment = self._blanks.above(record, "date").moment

    def _stock(self, record: Record, kind: str) -> Stock | None:
        written, is_needed = "", kind not in ("tax", "fee")
        if not record.word("symbol", "name", "isin"):
            written = code_in_text(" ".join(record.said("description", "action")), self.known)
            if not written and is_needed:
                written = record.word("description")
        elif not is_needed and " " in record.word("symbol") and record.word("symbol")[:4].isalpha():
            return None
        stock = stock_of(record, self.questions, written)
        if not stock and is_needed:
            stock = stock_of(record, self.questions, self._blanks.above(record, "symbol").word("symbol", "name"))
        if stock:
            self.known.add(stock.symbol)
        return stock

    def _draft(self, record: Record, kind: str, stock: Stock | None, shares: Decimal | None = None) -> Draft:
        market = market_of(stock.symbol) if stock else None
        assert record.moment
        moment = record.moment
        zone = market.timezone if market else ZoneInfo("UTC")
        date = exchange_date(moment, zone) if market or not isinstance(moment, dt.datetime) else moment.date()
        return Draft(record, date, kind, stock.currency if stock else None, stock.symbol if stock else None, shares)

    def _of_stock(self, record: Record, kind: str, stock: Stock) -> Iterator[Draft]:
        price = record.number(*self._prices, currency=stock.currency)
        is_free = self._prices[0] in record.figures and not record.stated(*PRICES, *TOTALS, *COSTS)
        price = abs(price) if price else ZERO if is_free and kind == "buy" else None
        shares = self._shares(record, stock, price)
        if kind == "dividend" or (kind == "reinvest" and not shares):
            yield self._dividend(record, stock, shares, record.number("dividend_price") or price)
        elif not shares and kind not in CHANGES:
            raise invalid(f"Row {record.line} has no number of shares. Add it, or remove the row.")
        elif shares and kind in (*WAYS, "reinvest"):
            yield from self._trade(record, kind, stock, shares, price)
        else:
            draft = self._draft(record, kind, stock, shares if kind in (*CHANGES, "opening") else abs(shares or ZERO))
            total = record.number(*COSTS, *(() if price else TOTALS), currency=stock.currency)
            if kind in (*_MOVED, "capital_reduction"):
                draft.money = Money(abs(total) if total else None, price if kind in _MOVED else None)
            yield draft

    def _shares(self, record: Record, stock: Stock, price: Decimal | None) -> Decimal | None:
        size = size_of(record, self._sizes)
        if size is None:
            return None
        if size.unit == "lots" and not market_of(stock.symbol):
            raise invalid(f"Row {record.line}: Cortex does not know the lot of {stock.symbol}. Give its shares.")
        if stock.lot == 1 or size.unit:
            return size.value * (stock.lot if size.unit == "lots" else 1)
        return size.value * (stock.lot if (self._unit_shown(record) or self._unit) == "lots" else 1)

    def _unit_shown(self, record: Record) -> str | None:
        size, price, total = record.number(*self._sizes), record.number(*self._prices), record.number(*TOTALS, *COSTS)
        ratio = abs(total / size / price) if size and price and total else 0
        return "lots" if 300 < ratio < 1100 else "shares" if Decimal("0.3") < ratio < 3 and total != price else None

    @cached_property
    def _unit(self) -> str:
        """For the rows in Taiwan whose own figures do not show it."""
        sized = [
            (record, size) for record in self.records if not record.is_total and (size := size_of(record, self._sizes))
        ]
        sized = [
            each
            for each in sized
            if not each[0].word("symbol", "name")[:2].isascii() or each[0].word("symbol")[:1].isdigit()
        ] or sized
        shown = {self._unit_shown(record) for record, _ in sized} - {None}
        return str(shown.pop()) if len(shown) == 1 else unit_by_custom(sized, self.questions)

    def _trade(
        self, record: Record, kind: str, stock: Stock, shares: Decimal, price: Decimal | None
    ) -> Iterator[Draft]:
        way = WAYS.get(kind, 1)
        if not self.table.having(*PRICES, *TOTALS, *COSTS, "paid", "received", "told_price"):
            for column in self.table.having("close", "value"):
                detail = f"The trades have no price. Is it under {column.header!r}, or their amount (gross)?"
                self.questions.ask(column.key, "column", column.header, ("price", "gross", "ignore"), detail)
            yield self._draft(record, "transfer_in" if way > 0 else "transfer_out", stock, abs(shares))
            return
        cash = record.number(*TOTALS) or ZERO
        is_against = (
            self._signs.of_cash and kind in WAYS and way * cash > 0 and not record.word("direction") and not record.side
        )
        if (way > 0 and shares < 0) or (is_against and not self.is_of_lots and abs(cash) > 20):
            detail = f"Row {record.line} is a {kind}, but its signs are those of the opposite. Which is it?"
            kind = self.questions.ask(record.key, "action", kind, ("buy", "sell", "skip"), detail, [record.text])
            way = WAYS[kind]
        if (
            price is None
            and not record.stated(*TOTALS, "total_cost", currency=stock.currency)
            and (cost := record.stated("cost"))
        ):
            column, detail = cost[0].column, f"Is {cost[0].column.header!r} for one share, or for them all?"
            self.questions.ask(column.key, "column", column.header, ("price", "total_cost"), detail, [record.text])
        draft = self._draft(record, kind, stock, abs(shares))
        draft.money = trade_money(
            record, abs(shares), price, way, stock.currency, self.questions, price is None and self._are_totals_net
        )
        yield draft
        interest = record.number("interest")
        if interest and stock.currency == "TWD" and kind in ("sell", "cover"):  # on margin, settled on closing
            paid = self._draft(record, "interest", stock)
            paid.money = Money(abs(interest) * way)
            yield paid
        if record.stated("income") and kind != "reinvest":
            column = record.stated("income")[0].column
            detail = (
                f"Row {record.line} has a trade, and under {column.header!r} a dividend that has no date of its own."
            )
            self.questions.ask(column.key, "column", column.header, ("ignore",), detail, [record.text])

    def _dividend(self, record: Record, stock: Stock, shares: Decimal | None, price: Decimal | None) -> Draft:
        draft = self._draft(record, "dividend", stock)
        if shares and not price and not record.stated(*TOTALS) and (income := record.stated("income")):
            column, detail = income[0].column, f"Is {income[0].column.header!r} for one share (price), or for them all?"
            self.questions.ask(column.key, "column", column.header, ("price", "gross"), detail, [record.text])
        if not record.stated(*TOTALS, "income") and not (shares and price):
            told = amount_told(record, stock.currency)
            if not told and shares and self._has_money_under_sizes:
                told = abs(record.number(*SIZES) or ZERO)
            if told or price:
                fee, tax = (sum((abs(each.value) for each in record.stated(name)), ZERO) for name in ("fee", "tax"))
                draft.money = Money(told, None if told else price, fee, tax)
                return draft
        money = draft.money = dividend_money(record, abs(shares or ZERO), price, stock.currency, self.questions)
        if (cash_of(record) or 0) < 0 and not self._signs.of_sales and money.amount:
            if shares and price:
                detail = f"Row {record.line} is a dividend that was paid out. Did it buy shares, or was it taken back?"
                choices = ("bought", "taken_back", "skip")
                if self.questions.ask(record.key, "action", "dividend", choices, detail, [record.text]) == "bought":
                    return next(self._trade(record, "reinvest", stock, shares, price))
            money.amount, money.tax = -money.amount, -money.tax
        return draft

    def _exchange(self, record: Record, traded: str, quoted: str) -> Iterator[Draft]:
        """A trade in EUR.USD is of so many euros, at a price in dollars."""
        size, rate = abs(record.number(*self._sizes) or ZERO), abs(record.number(*self._prices) or ZERO)
        way = WAYS.get(kind_of(record, self.table.title, self._signs, self.questions))
        if not (size and rate and way):
            raise invalid(f"Row {record.line} changes {traded} and {quoted}, and lacks a side, a size or a rate.")
        (given, currency), taken = [(round(size * rate, 2), quoted), (size, traded)][::way]
        draft = self._draft(record, "exchange", None)
        draft.currency, draft.money = currency, Money(given, settled_amount=taken[0], settled_in=taken[1])
        yield draft
        for fee in record.stated("fee"):
            yield replace(draft, kind="fee", currency=fee.currency or quoted, money=Money(abs(fee.value)))

    def _payment(self, record: Record, kind: str, stock: Stock | None) -> Draft:
        figures = record.stated(*TOTALS, currency=stock.currency if stock else None) or record.stated(*TOTALS)
        price, cash = record.stated(*PRICES), cash_of(record)
        own = record.stated("interest" if "interest" in kind else kind, *CHARGES)
        figure = next(iter(figures or price or own or record.stated(*SIZES)), None)
        if figure is None:
            raise _LeftOut("cash")
        amount = abs(figure.value * (1 if figures or not price else record.number(*SIZES) or 1))
        is_refund = kind in ("tax", "fee") and self._signs.of_cash and (cash or 0) > 0
        is_charged = kind == "charged_interest" or (kind == "interest" and (cash or 0) < 0 and not self._signs.of_sales)
        currency = figure.currency or currency_named(record.word("currency"))
        stock = stock if stock and currency in (None, stock.currency) else None
        draft = self._draft(record, kind.removeprefix("charged_"), stock)
        draft.currency = currency or draft.currency
        draft.money = Money(-amount if is_refund or is_charged else amount)
        if (figures or price) and kind not in ("tax", "fee"):
            fee, tax = (sum((abs(each.value) for each in record.stated(name)), ZERO) for name in ("fee", "tax"))
            draft.money.fee, draft.money.tax = fee, tax
            is_taken_off = kind == "withdrawal" and any(abs(each.value) > amount for each in figures)
            if figure.column.meaning == "net" and not is_charged and not is_taken_off:
                draft.money.amount = amount + (fee + tax) * (-1 if kind == "withdrawal" else 1)
        return draft


def _in_order(rows: list[list[Draft]]) -> list[list[Draft]]:
    """A file that has its newest day first has each day's last row first too, unless it gives the time."""
    stamps = [(row[0].date, row[0].record.seconds or 0) for row in rows]
    steps = Counter(a < b for a, b in itertools.pairwise(stamp[0] for stamp in stamps) if a != b)
    steps = steps or Counter(a < b for a, b in itertools.pairwise(stamps) if a != b) or _steps_of_balance(rows)
    if steps[False] > steps[True] and not any(row[0].record.side for row in rows):
        rows = rows[::-1]
    untimed = {row[0].date for row in rows if not row[0].record.seconds}

    def when(row: list[Draft]) -> tuple[dt.date, float]:
        record = row[0].record
        seconds = record.moment.timestamp() if isinstance(record.moment, dt.datetime) else record.seconds or 0
        return row[0].date, 0 if row[0].date in untimed else seconds

    return sorted(rows, key=when)


def _steps_of_balance(rows: list[list[Draft]]) -> Counter[bool]:
    steps: Counter[bool] = Counter()
    for above, below in itertools.pairwise(row[0].record for row in rows):
        change = (below.number("balance") or 0) - (above.number("balance") or 0)
        steps[True] += change == cash_of(below)
        steps[False] += -change == cash_of(above)
    return steps
