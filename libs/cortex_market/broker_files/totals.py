"""Checks over a whole table, which show a row that is missing or mistyped."""

import itertools
from collections import defaultdict
from decimal import Decimal

from cortex_market.broker_files.headers import COSTS, SIZES, TOTALS, Column
from cortex_market.broker_files.kinds import WAYS, cash_of, worded_kind
from cortex_market.broker_files.questions import Questions, digest
from cortex_market.broker_files.records import ZERO, Record
from cortex_market.broker_files.securities import is_cash
from cortex_market.broker_files.vocabulary import phrases, spaced

_SUMMED = (*TOTALS, *COSTS, "value", *SIZES)
_SPENDING = ("buy", "cover", "reinvest", "withdrawal", "fee", "tax", "charged_interest")


def check_totals(records: list[Record], questions: Questions) -> None:
    """Some figure of a total must be some sum of its column: of all the rows, or of those since the last total."""
    rows = [record for record in records if not record.is_total]
    totals = [record for record in records if record.is_total and record.stated(*_SUMMED)]
    currencies = {
        figure.currency or record.word("currency") for record in rows for figure in record.stated(*_SUMMED)[:1]
    }
    markets = {record.word("symbol")[:1].isdigit() for record in rows if record.word("symbol") and not is_cash(record)}
    if not rows or not totals or len(currencies) > 1 or len(markets) > 1:
        return
    is_compared = False
    for total in (totals[0], totals[-1]):
        start = max((each.line for each in totals if each.line < total.line), default=0)
        for span in (rows, [row for row in rows if start < row.line < total.line]):
            for figure in total.stated(*_SUMMED):
                sums = _sums(span, figure.column)
                is_compared = is_compared or (bool(sums) and any(map(_is_plain_total, total.cells)))
                if any(abs(each - abs(figure.value)) <= max(len(span) * Decimal("0.01"), each / 2000) for each in sums):
                    return
    if is_compared:
        figure = totals[-1].stated(*_SUMMED)[0]
        detail = (
            f"Row {totals[-1].line}: the rows under {figure.column.header!r} do not add up to the total, "
            f"{figure.value}. One may be missing or mistyped. Import them as they are?"
        )
        key = "total:" + digest(figure.value, len(rows))
        questions.ask(key, "numbers", figure.column.header, ("keep",), detail, [totals[-1].text])


def _is_plain_total(label: str) -> bool:
    """`Account total` is one, and `Total gain` a line of a summary that need not stand under its column."""
    return any(found.end() == len(spaced(label)) for found in phrases("totals").finditer(spaced(label)))


def _sums(rows: list[Record], column: Column) -> list[Decimal]:
    parts: dict[tuple[int, bool], list[Decimal]] = defaultdict(list)
    for row in rows:
        for figure in row.stated(*_SUMMED):
            if figure.column == column:
                parts[WAYS.get(row.side or worded_kind(row, "") or "", 0), is_cash(row)].append(figure.value)
    if not parts:
        return []
    signed = [sum(values, ZERO) for values in parts.values()]
    choices = itertools.product((-1, 0, 1), repeat=len(signed))
    sums = [abs(sum(map(Decimal.__mul__, signed, choice), ZERO)) for choice in choices]
    return [*sums, sum((abs(value) for values in parts.values() for value in values), ZERO)]


def check_balance(records: list[Record], questions: Questions) -> None:
    """Where the balance mostly follows from the amounts, each must follow from another row's."""
    rows = [record for record in records if record.figures.get("balance") and record.moment and not record.is_total]
    if len(rows) < 3 or any(
        record.moment and not record.figures.get("balance") and cash_of(record) for record in records
    ):
        return
    balances = {round(row.figures["balance"][0].value, 2) for row in rows} | {ZERO}

    def follows(row: Record) -> bool:
        cash = cash_of(row) or ZERO
        charges = sum((abs(each.value) for each in row.stated("fee", "all_fees", "tax")), ZERO)
        is_unsigned = cash > 0 and (row.side or worded_kind(row, "")) in _SPENDING
        changes = (each - charged for each in (cash, -cash)[: 1 + is_unsigned] for charged in (0, charges))
        befores = (round(row.figures["balance"][0].value - change, 2) for change in changes)
        return any(before + Decimal(cents) / 100 in balances for before in befores for cents in (-1, 0, 1))

    firsts: dict[object, int] = {}
    for row in rows:
        day, account = (
            row.moment.toordinal() if row.moment else 0,
            (row.word("account"), row.figures["balance"][0].currency),
        )
        firsts[account] = min(firsts.get(account, day), day)
    later = [row for row in rows if row.moment and row.moment.toordinal() not in firsts.values()]
    broken = [row for row in later if not follows(row)]
    if broken and 2 * len(broken) < len(rows):
        balance = broken[0].figures["balance"][0]
        detail = (
            f"Row {broken[0].line}: its amount does not lead to the {balance.value} under {balance.column.header!r}. "
            "A row may be missing or mistyped. Import them as they are?"
        )
        key = "balance:" + digest(balance.value, len(rows))
        questions.ask(key, "numbers", balance.column.header, ("keep",), detail, [row.text for row in broken[:3]])
