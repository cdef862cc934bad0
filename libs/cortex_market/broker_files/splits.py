"""A split's row may have the shares added, the new total or the ratio. What was held before it tells which."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from cortex_contracts.journal import Activity
from cortex_market.broker_files.cells import exact, number_in
from cortex_market.broker_files.dividends import Unsized, correct_by_held, purchase_with, settle_unsized
from cortex_market.broker_files.drafts import Draft
from cortex_market.broker_files.headers import PRICES, TOTALS
from cortex_market.broker_files.questions import Questions, Skipped, Unsettled
from cortex_market.broker_files.records import ZERO, Record
from cortex_market.broker_files.spelling_out import sentence_patterns
from cortex_market.broker_files.vocabulary import LONGEST_TEXT, mentions

CHANGES = ("split", "reverse_split", "capital_reduction")
_ADDING = ("buy", "cover", "opening", "transfer_in", "stock_dividend")
_TAKING = ("sell", "short", "transfer_out")
_USUAL = (Fraction(3, 2), 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 22, 24, 25, 30, 40, 50)


@dataclass
class Settled:
    lines: list[tuple[int, Activity]] = field(default_factory=list)
    skipped: list[Record] = field(default_factory=list)
    held: dict[str, Decimal] = field(default_factory=lambda: defaultdict(Decimal))


def settle_share_changes(drafts: list[Draft], questions: Questions) -> Settled:
    """`drafts` are in order. A row that takes the old shares out and one that brings the new ones in become one."""
    settled = Settled()
    same_day: dict[object, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.kind in CHANGES:
            same_day[draft.symbol, draft.date].append(draft)
    kept, unsized = [], []
    worth: dict[str, Decimal] = defaultdict(Decimal)
    for draft in drafts:
        symbol, record = draft.symbol or "", draft.record
        held = settled.held.get(symbol, ZERO)
        try:
            if draft.kind in CHANGES:
                rows = same_day[symbol, draft.date]
                if draft is not rows[0]:
                    continue
                _settle(rows, held, questions)
            elif draft.kind == "dividend" and draft.money.amount is None:
                if held <= 0:
                    detail = f"Row {record.line} is a dividend without an amount, on no shares in the file. Skip it?"
                    questions.ask(record.key, "numbers", symbol, ("skip",), detail, [record.text])
                unsized.append(Unsized(draft, held, worth[symbol]))
            elif draft.kind == "dividend" and not draft.is_implied:
                correct_by_held(draft, held)
                if bought := purchase_with(draft, held, worth[symbol], questions):
                    kept.append(draft)
                    draft = bought
        except Skipped:
            settled.skipped += [row.record for row in (rows if draft.kind in CHANGES else [draft])]
            continue
        except Unsettled:
            continue
        kept.append(draft)
        if symbol:
            way = -1 if draft.kind in _TAKING else draft.kind in (*_ADDING, *CHANGES)
            settled.held[symbol] = held * draft.ratio if draft.ratio else held + way * (draft.shares or 0)
            if draft.kind in (*_ADDING, *_TAKING) and draft.shares and draft.money.amount:
                worth[symbol] = settled.held[symbol] * draft.money.amount / draft.shares
    settle_unsized(unsized, questions)
    settled.lines = [(draft.record.line, draft.activity()) for draft in kept]
    return settled


def _settle(rows: list[Draft], held: Decimal, questions: Questions) -> None:
    draft, record = rows[0], rows[0].record
    sizes = [-abs(row.shares) if _takes_out(row.record) else row.shares for row in rows if row.shares]
    is_reverse = any(row.kind != "split" for row in rows)
    ratio = _stated_ratio(record, is_reverse, has_shares=bool(sizes))
    draft.kind = "capital_reduction" if draft.kind == "capital_reduction" else "split"
    size = sum(sizes, Decimal(0))
    is_broker = bool(record.word("description", "reference") or record.stated("rate", "balance"))
    readings = {"added": (held + size) / held, "total": size / held} if held > 0 else {}
    readings["ratio"] = 1 / size if is_reverse and size > 1 else size
    if draft.kind == "capital_reduction" and size > 0 and not ratio:
        detail = f"Row {record.line}: are the {size} shares of the reduction those taken away, or those left?"
        reading = questions.ask(record.key, "numbers", record.word("action"), ("taken", "left"), detail, [record.text])
        size, reading = -size if reading == "taken" else size - held, "added"
    elif any(each < 0 for each in sizes):
        reading = "added"
    elif not sizes:
        if not ratio:
            detail = f"Row {record.line} changes the number of shares, and does not say by how much. Skip it?"
            questions.ask(record.key, "numbers", record.word("action", "description"), ("skip",), detail, [record.text])
        reading = "stated"
    else:
        fitting = [name for name, each in readings.items() if _fits(each, ratio, is_reverse)]
        if ratio and "added" not in fitting and (fitting or held <= 0):
            reading = "stated"
        elif len({exact(readings[name], 6) for name in fitting}) == 1 and held > 0:
            reading = fitting[0]
        elif is_broker and not is_reverse and ("added" in fitting or held <= 0):
            reading = "added"
        else:
            detail = f"Row {record.line}: is the split's {size} the shares added, the new total, or the ratio?"
            choices = ("added", "total", "ratio") if held > 0 else ("added", "ratio")
            reading = questions.ask(record.key, "numbers", record.word("action"), choices, detail, [record.text])
    draft.shares = {"added": size, "total": size - held}.get(reading)
    draft.ratio = (
        None if draft.shares is not None else exact(ratio if reading == "stated" and ratio else readings["ratio"])
    )


def _takes_out(record: Record) -> bool:
    return any(mentions(word, "outward") for word in record.said("action", "direction"))


def _fits(reading: Decimal, stated: Decimal | None, is_reverse: bool) -> bool:
    if stated:
        return abs(reading / stated - 1) < Decimal("0.01")
    factor = Fraction(1 / reading if is_reverse else reading)
    return any(abs(factor / usual - 1) < Fraction(1, 1000) for usual in _USUAL)


def _stated_ratio(record: Record, is_reverse: bool, has_shares: bool) -> Decimal | None:
    text = " ".join(record.said("ratio", "action", "description", "note"))[:LONGEST_TEXT]
    for match in filter(None, (pattern.search(text) for pattern in sentence_patterns("ratios"))):
        numbers = {name: min(n.by_mark.values()) for name, cell in match.groupdict().items() if (n := number_in(cell))}
        if len(numbers) == 2 and min(numbers.values()) > 0:
            if "new" in numbers:
                return numbers["new"] / numbers["old"]
            small, large = sorted(numbers.values())
            return small / large if is_reverse else large / small
    ratio = record.number("ratio")
    if not ratio and not has_shares:
        figures = (figure.value for figure in record.stated(*TOTALS, *PRICES) if figure.value > 0)
        ratio = next((each for each in figures if not is_reverse and _fits(max(each, 1 / each), None, False)), None)
    return None if not ratio or ratio < 0 else 1 / ratio if is_reverse and ratio > 1 else ratio
