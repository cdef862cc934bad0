"""A broker's file as activities: its tables are read one by one, and then joined."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import Activity, Doubt, LeftOut
from cortex_market.broker_files.amounts import Money
from cortex_market.broker_files.cells import date_part, exact
from cortex_market.broker_files.columns import CHOICES, settle_columns
from cortex_market.broker_files.drafts import Draft, activity_at
from cortex_market.broker_files.headers import COSTS, DATES, SIZES, TOTALS, Column, column_of
from cortex_market.broker_files.history import History
from cortex_market.broker_files.kinds import WAYS
from cortex_market.broker_files.own_export import read_own_export
from cortex_market.broker_files.positions import Position, Positions
from cortex_market.broker_files.questions import Questions, Skipped, Unsettled, digest
from cortex_market.broker_files.records import ZERO, Cause, Record, marks_in, read_records
from cortex_market.broker_files.securities import ask_currency, is_cash
from cortex_market.broker_files.shapes import check_not_of_closed_positions, shape_of
from cortex_market.broker_files.splits import Settled, settle_share_changes
from cortex_market.broker_files.symbols import is_listed
from cortex_market.broker_files.tables import Table, check_size, read_tables
from cortex_market.broker_files.totals import check_balance, check_totals
from cortex_market.broker_files.vocabulary import mentions
from cortex_market.price_files.dates import ORDERS, read_moment
from cortex_market.price_files.isolation import is_small, run_aside
from cortex_market.price_files.refusals import invalid

_DATE = re.compile(
    r"\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}|[A-Za-z]{3,9}[ -]\d\d?,?[ -]\d{4}|\d\d?[ -][A-Za-z]{3,9}[ -]\d{4}"
)
_SAME_EVENT_DAYS = 5
"""One table may date a trade by its settlement, and a dividend is reinvested a few days after it is paid."""


@dataclass(frozen=True)
class BrokerFile:
    layout: str
    """A short hash of the headers: the same for next month's file, however it is saved."""
    is_snapshot: bool = False
    """A list of positions. Its activities are all of the kind `holding`, one for each symbol."""
    date: dt.date | None = None
    """A snapshot's own. Without one, its activities are dated today."""
    lines: list[tuple[int, Activity]] = field(default_factory=list)
    """The file's row with its activity, in the order in which they happened. Empty if there are doubts."""
    closes: dict[str, Decimal] = field(default_factory=dict)
    """A snapshot's market prices, by symbol."""
    columns: dict[str, str] = field(default_factory=dict)
    """The meaning of each header that was used."""
    left_out: list[LeftOut] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    weights: dict[str, Decimal] = field(default_factory=dict)
    """In percent, of a list that has no shares. It has no lines."""


@dataclass
class _Reading:
    today: dt.date
    questions: Questions
    drafts: dict[tuple[str, ...], list[Draft]] = field(default_factory=lambda: defaultdict(list))
    """By the headers of their tables."""
    positions: dict[tuple[str, ...], list[Position]] = field(default_factory=lambda: defaultdict(list))
    dates: set[int] = field(default_factory=set)
    """Those that lists of positions give, as ordinals."""
    totalled: dict[tuple[str, ...], list[Record]] = field(default_factory=lambda: defaultdict(list))
    """The rows that a total may be of."""
    symbols: set[str] = field(default_factory=set)
    left_out: list[LeftOut] = field(default_factory=list)


def read_broker_file(
    content: bytes, today: dt.date, answers: Mapping[str, str] = {}, remembered: Mapping[str, Mapping[str, str]] = {}
) -> BrokerFile:
    """`remembered` has earlier answers by layout. Raises a Refusal with the row and the cause."""
    file = read_sizes_or_weights(content, today, answers, remembered)
    if not file.doubts and (doubts := _outdated(file, content, today, answers, remembered.get(file.layout, {}))):
        return replace(file, lines=[], doubts=doubts)
    if file.weights:
        raise invalid("The file has weights and no shares, and a journal counts shares. Add a column of them.")
    return file


def _outdated(
    file: BrokerFile, content: bytes, today: dt.date, answers: Mapping[str, str], earlier: Mapping[str, str]
) -> list[Doubt]:
    """Columns that were read as remembered, and that this file's own figures show to be something else."""
    keys = {header: key for header in file.columns if (key := Column(header).key) in earlier and key not in answers}
    questions = Questions({}, {})
    for header, key in keys.items():
        others = {each: choice for each, choice in earlier.items() if each != key}
        with suppress(Refusal, Unsettled):
            unaided = read_sizes_or_weights(content, today, answers, {file.layout: others})
            shown = unaided.columns.get(header)
            is_shown = shown in CHOICES and shown != column_of(header).meaning and not unaided.doubts
            if shown and is_shown and unaided.lines != file.lines:
                detail = f"You once said that {header!r} is {earlier[key]}, and here it seems to be {shown}. Which?"
                questions.ask(key, "column", header, (shown, earlier[key]), detail)
    return list(questions.doubts.values())


async def read_broker_file_aside(
    content: bytes, today: dt.date, answers: Mapping[str, str] = {}, remembered: Mapping[str, Mapping[str, str]] = {}
) -> BrokerFile:
    """Off the event loop, and in a process of its own unless the file is small."""
    check_size(content)
    earlier = {layout: dict(each) for layout, each in remembered.items()}
    return await run_aside(read_broker_file, content, today, dict(answers), earlier, in_thread=is_small(content))


def read_sizes_or_weights(
    content: bytes,
    today: dt.date,
    answers: Mapping[str, str],
    remembered: Mapping[str, Mapping[str, str]],
    assumed: Mapping[str, str] = {},
) -> BrokerFile:
    """`assumed` are answers that count only where the file leaves their question open."""
    every_table, prose = read_tables(content)
    tables = [table for table in every_table if table.is_of_an_account]
    layout = digest(max(tables, key=_leads).signature, length=12)
    reading = _Reading(today, Questions(answers, remembered.get(layout, {})))
    file = BrokerFile(layout)
    with suppress(Unsettled):
        file = _read(file, tables, every_table, prose, reading)
    doubts = list(reading.questions.doubts.values())
    if settled := {doubt.key: assumed[doubt.key] for doubt in doubts if assumed.get(doubt.key) in doubt.choices}:
        return read_sizes_or_weights(content, today, {**answers, **settled}, remembered)
    for line, activity in file.lines:
        if activity.date > today + dt.timedelta(days=1):
            raise invalid(f"Row {line} is dated {activity.date}, which is yet to come. Correct it, or remove the row.")
    used = (column for table in tables if table.rows for column in table.columns if column.header)
    columns: dict[str, str] = {}
    for column in used:
        if column.meaning not in (None, "ignore"):
            columns.setdefault(column.header, "_".join(filter(None, (column.side, column.meaning))))
    left_out = sorted(reading.left_out, key=lambda each: each.row)
    return replace(file, lines=[] if doubts else file.lines, columns=columns, left_out=left_out, doubts=doubts)


def _leads(table: Table) -> tuple[bool, ...]:
    """A statement has more or fewer tables from month to month, but keeps that of its trades."""
    return not mentions(table.title, "side_tables"), bool(table.having(*SIZES)), bool(table.having(*DATES))


def _read(
    file: BrokerFile, tables: list[Table], every_table: list[Table], prose: list[str], reading: _Reading
) -> BrokerFile:
    if tables[0].is_own_export:
        return replace(file, lines=read_own_export(tables[0], reading.today, reading.questions))
    wanted = [table for table in tables if not mentions(table.title, "side_tables")] or tables
    shown = marks_in(wanted)
    for table in every_table:
        if not any(table is each for each in wanted):
            cause = _why_left_out(table, reading.questions)
            reading.left_out += [Record(line, cells).left_out(cause) for line, cells in table.rows]
    dates = {
        date_part(cell) for table in wanted for column in table.having(*DATES, "as_of") for cell in table.cells(column)
    }
    for table in sorted(_joined(wanted), key=lambda table: not table.having("symbol")):
        with suppress(Unsettled):
            _read_table(table, shown, dates, reading)
    if reading.questions.doubts:
        raise Unsettled
    for records in reading.totalled.values():
        check_totals(records, reading.questions)
    positions = _without_repeats(reading)
    date = _stated_date(reading, prose)
    history = settle_share_changes(_joined_drafts(reading), reading.questions)
    reading.left_out += [record.left_out("answer") for record in history.skipped]
    if history.lines:
        held = {symbol: shares for symbol, shares in history.held.items() if abs(shares) > Decimal("0.001")}
        choice = _history_or_positions(held, positions, reading.questions) if positions else "history"
        if choice == "history":
            reading.left_out += [position.record.left_out("repeated") for position in positions]
            return replace(file, lines=history.lines)
        if choice == "both":
            return replace(file, lines=history.lines + _corrections(history, positions, date or reading.today))
    if not positions and not any(each.cause != "total" for each in reading.left_out):
        raise invalid("The file has a header and no holdings or trades.")
    weights: dict[str, Decimal] = defaultdict(Decimal)
    for position in positions:
        if position.weight is not None:
            weights[position.stock.symbol] += position.weight
    closes = {position.stock.symbol: exact(position.close, 4) for position in positions if position.close}
    lines = _holdings([position for position in positions if position.shares], date or reading.today)
    return replace(
        file,
        is_snapshot=bool(positions),
        date=date if positions else None,
        lines=lines,
        closes=closes,
        weights=dict(weights),
    )


def _why_left_out(table: Table, questions: Questions) -> Cause:
    """A table that is not read is a summary, unless it names securities."""
    if mentions(table.title, "side_tables"):
        return "watched" if mentions(table.title, "side_tables", "watched") else "repeated"
    if table.having("symbol", "name") and not table.having(*TOTALS, "value", "total_cost", *DATES):
        return "watched"
    named = [Record(line, cells) for line, cells in table.rows if any(map(is_listed, filter(None, cells)))]
    try:
        if named:
            detail = f"Row {named[0].line} names a security, under no header that Cortex knows. Skip such rows?"
            key = "table:" + digest([record.text for record in named])
            questions.ask(key, "column", table.title, ("skip",), detail, [record.text for record in named[:3]])
    except Skipped:
        return "answer"
    return "total"


def _joined(tables: list[Table]) -> list[Table]:
    """A header that is repeated, as on each page, goes on with one table."""
    joined: list[Table] = []
    for table in filter(lambda table: table.rows, tables):
        last = joined[-1] if joined else None
        if (
            last
            and last.columns == table.columns
            and last.sheet is table.sheet
            and not (table.heading or last.heading)
            and table.title in (last.title, table.sheet.name)
        ):
            last.rows += table.rows
            last.overflowing = last.overflowing or table.overflowing
            table.rows = []
        else:
            joined.append(table)
    return joined


def _read_table(table: Table, shown: set[str], dates: set[str], reading: _Reading) -> None:
    questions = reading.questions
    settle_columns(table, questions)
    shape = shape_of(table, questions)
    try:
        check_not_of_closed_positions(table, shape, questions)
    except Skipped:
        reading.left_out += [Record(line, cells).left_out("answer") for line, cells in table.rows]
        return
    dating = table.having(*DATES[1:2] if shape == "lots" and table.having("acquired") else DATES)
    if shape == "positions":
        dating = table.having("as_of", "date")
    records = read_records(table, dating, shown, dates, reading.today, questions)
    if shape == "lots":
        lots = [record for record in records if record.stated(*SIZES) and not record.is_total and not is_cash(record)]
        if table.having("close", "value", "worth", "profit", "cost"):
            Positions(table, [replace(record, moment=None) for record in records], questions).settle()
            records = read_records(table, dating, shown, dates, reading.today, questions)
        # Lots without a date or a cost say only what is held.
        is_whole = all(lot.moment for lot in lots) and table.having(
            "price", "fill_price", "unit_cost", *COSTS, "amount", "gross", "net"
        )
        if not is_whole and all((lot.number(*SIZES) or 0) > 0 for lot in lots):
            shape, records = "positions", [replace(record, moment=None) for record in records]
    if shape == "positions":
        positions = Positions(table, records, questions, reading.left_out).read()
        reading.positions[table.signature] += positions
        reading.dates |= {each.record.moment.toordinal() for each in positions if each.record.moment}
    else:
        reading.drafts[table.signature] += History(
            table, records, shape == "lots", questions, reading.symbols, reading.left_out
        ).drafts()
        check_balance(records, questions)
    reading.totalled[(*table.signature, str(table.part))] += records


def _stated_date(reading: _Reading, prose: list[str]) -> dt.date | None:
    if reading.dates:
        return dt.date.fromordinal(max(reading.dates))
    for text in prose:
        if mentions(text, "as_of") and len(found := _DATE.findall(text[:300])) == 1:
            days = {moment.toordinal() for order in ORDERS if (moment := read_moment(found[0], order))}
            days = {day for day in days if day <= reading.today.toordinal() + 1}
            return dt.date.fromordinal(days.pop()) if len(days) == 1 else None
    return None


def _without_repeats(reading: _Reading) -> list[Position]:
    """A summary and its details are tables with different headers and the same shares."""
    kept: list[Position] = []
    for positions in sorted(reading.positions.values(), key=lambda each: not any(one.total_cost for one in each)):
        earlier, own = _shares_by_symbol(kept), _shares_by_symbol(positions)
        for position in positions:
            symbol, record = position.stock.symbol, position.record
            try:
                if symbol in earlier and earlier[symbol] == own[symbol]:
                    reading.left_out.append(record.left_out("repeated"))
                    continue
                if symbol in earlier:
                    detail = (
                        f"Row {record.line}: another table has {earlier[symbol]} shares of {symbol}. Add these to them?"
                    )
                    reading.questions.ask(record.key, "numbers", symbol, ("add", "skip"), detail, [record.text])
                kept.append(position)
            except Skipped:
                reading.left_out.append(record.left_out("answer"))
    return kept


def _shares_by_symbol(positions: list[Position]) -> dict[str, Decimal]:
    shares: dict[str, Decimal] = defaultdict(Decimal)
    for position in positions:
        shares[position.stock.symbol] += position.shares or 0
    return shares


def _holdings(positions: list[Position], date: dt.date) -> list[tuple[int, Activity]]:
    by_symbol: dict[str, list[Position]] = defaultdict(list)
    for position in positions:
        by_symbol[position.stock.symbol].append(position)
    lines = []
    for symbol, rows in by_symbol.items():
        shares = sum((row.shares or ZERO for row in rows), ZERO)
        is_costed = all(row.total_cost is not None and (row.shares or 0) * shares > 0 for row in rows)
        cost = sum((row.total_cost or ZERO for row in rows), ZERO) if is_costed else None
        money = Money(cost, rows[0].unit_cost if len(rows) == 1 else None)
        draft = Draft(
            Record(rows[0].record.line, []), date, "holding", rows[0].stock.currency, symbol, shares, money=money
        )
        lines.append((draft.record.line, draft.activity()))
    return lines


def _corrections(history: Settled, positions: list[Position], date: dt.date) -> list[tuple[int, Activity]]:
    """The holdings that the history does not lead to. What the list lacks is not held."""
    none_left = {"date": date, "kind": "holding", "shares": ZERO}
    holdings = {
        each.symbol: (line, activity_at(line, symbol=each.symbol, currency=each.currency, **none_left))
        for line, each in history.lines
        if each.symbol
    }
    holdings |= {each.symbol or "": (line, each) for line, each in _holdings(positions, date)}
    return [(line, each) for symbol, (line, each) in holdings.items() if each.shares != history.held[symbol]]


def _history_or_positions(held: dict[str, Decimal], positions: list[Position], questions: Questions) -> str:
    listed = _shares_by_symbol(positions)
    differing = sorted(
        each for each in {*held, *listed} if abs(held.get(each, ZERO) - listed.get(each, ZERO)) > Decimal("0.001")
    )
    if not differing:
        return "history"
    samples = [f"{each}: {held.get(each, 0)} by the history, {listed.get(each, 0)} listed" for each in differing[:3]]
    detail = (
        f"The file's history does not lead to its list of positions ({samples[0]}). Import the history, the "
        "positions, or both, with the positions as what is held at the end?"
    )
    key = "tables:" + digest([(each, held.get(each), listed.get(each)) for each in differing])
    return questions.ask(key, "numbers", differing[0], ("history", "positions", "both"), detail, samples)


def _joined_drafts(reading: _Reading) -> list[Draft]:
    """In order, each event once, and with the dividend that a reinvestment spent if no row has it."""
    kept: list[Draft] = []
    for drafts in sorted(reading.drafts.values(), key=lambda own: not any(draft.money.fee for draft in own)):
        earlier: dict[object, list[Draft]] = defaultdict(list)
        for draft in kept:
            earlier[_event(draft)].append(draft)
        for draft in drafts:
            alike = earlier[_event(draft)]
            if same := next((each for each in alike if _are_one(each, draft)), None):
                alike.remove(same)
                reading.left_out.append(draft.record.left_out("repeated"))
            else:
                kept.append(draft)
    paid = {(draft.symbol, draft.date.toordinal()) for draft in kept if draft.kind == "dividend"}
    currencies = {draft.currency for draft in kept if draft.currency}
    untimed = {draft.date for draft in kept if not draft.record.seconds} if len(reading.drafts) > 1 else None
    joined = []
    for draft in sorted(kept, key=lambda d: (d.date, 0 if untimed is None or d.date in untimed else d.record.seconds)):
        if not draft.currency:
            draft.currency = (
                min(currencies) if len(currencies) == 1 else ask_currency("cash", draft.record, reading.questions)
            )
        if draft.kind == "reinvest":
            draft.kind = "buy"
            near = range(draft.date.toordinal() - _SAME_EVENT_DAYS, draft.date.toordinal() + 2)
            if not any((draft.symbol, day) in paid for day in near):
                money = Money((draft.money.amount or ZERO) + draft.money.fee)
                joined.append(replace(draft, kind="dividend", shares=None, money=money, is_implied=True))
        joined.append(draft)
    return joined


def _event(draft: Draft) -> object:
    return WAYS.get(draft.kind, draft.kind), draft.symbol, draft.shares or draft.money.amount


def _are_one(first: Draft, second: Draft) -> bool:
    amount, other = first.money.amount or ZERO, second.money.amount or ZERO
    is_same_amount = not (amount and other) or abs(amount - other) <= abs(amount) / 200 + first.money.fee + 1
    return is_same_amount and abs((first.date - second.date).days) <= _SAME_EVENT_DAYS
