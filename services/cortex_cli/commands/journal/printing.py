"""Portfolios, statements, entries and imports as plain text."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from cortex_contracts.journal import Activity, Doubt, Entry, JournalImport, PastImport, SavedPortfolio
from cortex_contracts.statements import Benchmark, HeldPosition, Statement, Totals
from cortex_text.formats import write_number, write_percent
from cortex_text.tables import lined_up

UNKNOWN = "–"
MOST_READ, MOST_DERIVED = 30, 10
_DATED_BY = {
    "file": "as the file says",
    "option": "as --date says",
    "prices": "when its prices were the closes; --date gives another day",
    "today": "which is today; --date gives another day",
}
_LEFT_OUT = {
    "total": "a total",
    "cash": "cash",
    "watched": "only watched",
    "repeated": "in another table too",
    "not_executed": "not executed",
    "answer": "skipped as you said",
}


def write_portfolios(saved: Sequence[SavedPortfolio]) -> str:
    rows = [
        {
            "Portfolio": each.name,
            "Entries": f"{each.entries:,}",
            "First": each.first_date,
            "Last": each.last_date,
            "Note": "the account at the broker" * each.is_account,
        }
        for each in saved
    ]
    return _table(rows) or "You have no portfolio. Start with: cortex journal import FILE --portfolio NAME"


def write_statement(statement: Statement) -> str:
    cost = "average cost" if statement.method == "average" else "FIFO cost"
    lead = f"{', '.join(statement.portfolios)}: {statement.start} to {statement.as_of}, at {cost}"
    balances = [f"Cash: {_amount(cash)} {currency}" for currency, cash in statement.cash.items()]
    balances += [f"Dividends due: {_amount(due)} {currency}" for currency, due in statement.dividends_due.items()]
    parts = (
        lead,
        _table([_position(each) for each in statement.positions]) or "Nothing is held.",
        "\n".join(balances),
        _totals(statement),
        _derived(statement),
        "\n".join(f"Note: {notice.detail}" for notice in statement.notices),
    )
    return "\n\n".join(filter(None, parts))


def _position(held: HeldPosition) -> dict[str, object]:
    return {
        "Stock": f"{held.symbol} {held.name or ''}"[:28],
        "Shares": _exact(held.shares),
        "In": held.currency,
        "Average cost": _amount(held.average_cost),
        "Close": _amount(held.close),
        "Value": _amount(held.value),
        "Unrealised": _amount(held.unrealised, signed=True),
        "%": _percent(held.unrealised_pct),
        "Weight": _percent(held.weight, signed=False),
    }


def _totals(statement: Statement) -> str:
    """Where the whole cannot be known, each currency's stocks stand beside it."""
    is_yearly = (statement.as_of - statement.start).days + 1 >= 365
    columns = {f"In {statement.currency}": _figures(statement, is_yearly)}
    if is_partial := statement.value is None or statement.gain is None:
        columns |= {f"{each.currency} stocks": _figures(each, is_yearly) for each in statement.subtotals}
    if benchmark := statement.benchmark:
        columns[f"If in {benchmark.symbol}"] = {"Value": _amount(benchmark.value)} | _returns(benchmark, is_yearly)
    names = next(iter(columns.values()))
    rows = [[name, *(column.get(name, "") for column in columns.values())] for name in names]
    left_out = f"\nThe subtotals leave out {', '.join(statement.left_out)}." * bool(is_partial and statement.left_out)
    return lined_up([["", *columns], *rows]) + left_out


def _figures(totals: Totals, is_yearly: bool) -> dict[str, str]:
    amounts = {
        "Value": totals.value,
        "Opening value": totals.opening_value,
        "Put in": totals.put_in,
        "Unrealised": totals.unrealised,
        "Realised": totals.realised,
        "Dividends": totals.dividends,
        "  of which estimated": totals.estimated_dividends,
        "Tax withheld": totals.withheld,
        "Interest": totals.interest,
        "Fees and tax on sales": totals.fees,
    }
    return {name: _amount(value) for name, value in amounts.items()} | _returns(totals, is_yearly)


def _returns(of: Totals | Benchmark, is_yearly: bool) -> dict[str, str]:
    weighted = {"Money-weighted, a year": of.mwr} if is_yearly else {"Money-weighted return": of.mwr_period}
    returns = {"Time-weighted return": of.twr, **weighted}
    return {"Gain": _amount(of.gain, signed=True)} | {name: _percent(value) for name, value in returns.items()}


def _derived(statement: Statement) -> str:
    estimates = [each for each in statement.derived if not each.is_confirmed]
    rows = [
        {
            "Date": each.date,
            "Stock": each.symbol,
            "Kind": each.kind,
            "Shares": _exact(each.shares or None),
            "Cash": f"{_amount(each.cash)} {each.currency}" * bool(each.cash),
        }
        for each in estimates[:MOST_DERIVED]
    ]
    more = "\nThese are the latest; --json has more." * bool(estimates[MOST_DERIVED:])
    return f"Estimated from the stored data, until the journal has them:\n{_table(rows)}{more}" * bool(rows)


def write_targets(statement: Statement) -> str:
    if not statement.targets:
        return "There are no targets. Set them like this: cortex journal targets 0050=60 NVDA=40 --portfolio NAME"
    rows = [
        {
            "Stock": each.symbol,
            "Weight": _percent(each.weight, signed=False),
            "Target": _percent(each.target, signed=False),
            "Trade": "buy" if each.shares > 0 else "sell" if each.shares else "none",
            "Shares": _exact(abs(each.shares)),
            "Amount": f"{_amount(abs(each.amount))} {each.currency}",
        }
        for each in statement.rebalancing
    ]
    lead = "Targets: " + ", ".join(f"{symbol} {weight:g}%" for symbol, weight in statement.targets.items())
    trades = f"{_table(rows)}\nBefore fees and tax. No order is placed." if rows else "No trades were worked out."
    return "\n".join([lead, trades, *(f"Note: {notice.detail}" for notice in statement.notices)])


def write_entries(entries: Sequence[Entry]) -> str:
    return _table([{"Id": each.entry_id, **_activity(each.activity)} for each in entries]) or "There are no entries."


def _activity(activity: Activity) -> dict[str, object]:
    return {
        "Date": activity.date,
        "Kind": activity.kind,
        "Stock": activity.symbol,
        "Shares": _exact(activity.shares),
        "Price": _exact(activity.price),
        "Amount": _exact(activity.gross),
        "Fee": _exact(activity.fee or None),
        "Tax": _exact(activity.tax or None),
        "Ratio": _exact(activity.ratio),
        "In": activity.currency,
        "Settled": activity.settled_in and f"{_exact(activity.settled_amount)} {activity.settled_in}",
        "Note": activity.note,
    }


def write_reading(read: JournalImport) -> str:
    """What a file was taken to say."""
    rows = [
        {"Row": line.row, **_activity(line.activity), "Journal": "" if line.is_new else "has it"}
        for line in read.lines[:MOST_READ]
    ]
    hidden = read.added + read.known - len(rows)
    lines = (
        f"{read.filename}: {_what(read)}",
        "Columns: " + ", ".join(f"{header} → {meaning}" for header, meaning in read.columns.items()),
        _table(rows),
        f"… and {hidden:,} more." * (hidden > 0),
        *_left_out(read),
        *(f"In doubt: {write_doubt(each)}\n  Settle it with --answer '{each.key}=CHOICE'" for each in read.doubts),
        f"New entries: {read.added:,}. In the journal already: {read.known:,}." * (not read.doubts),
    )
    return "\n".join(filter(None, lines))


def write_outcome(read: JournalImport, name: str) -> str:
    counts = f"New entries: {read.added:,}. In the journal already: {read.known:,}."
    undo = f"  To undo: cortex journal undo {read.import_id} --portfolio '{name}'" * bool(read.import_id)
    lines = (f"{read.filename} was imported into {name}: {_what(read)}", f"  {counts}", *_left_out(read), undo)
    return "\n".join(filter(None, lines))


def write_doubt(doubt: Doubt) -> str:
    samples = f"\n  In the file: {' | '.join(doubt.samples)}" * bool(doubt.samples)
    return f"{doubt.detail}{samples}\n  Choices: {', '.join(doubt.choices)}"


def _what(read: JournalImport) -> str:
    if not read.is_snapshot:
        return "a history."
    return (
        f"a list of positions on {read.date}, {_DATED_BY[read.dated_by]}." if read.dated_by else "a list of positions."
    )


def _left_out(read: JournalImport) -> list[str]:
    rows: dict[str, list[str]] = {}
    for each in read.left_out:
        rows.setdefault(_LEFT_OUT[each.cause], []).append(str(each.row))
    return [f"  Left out ({cause}): row {', '.join(numbers)}" for cause, numbers in rows.items()]


def write_imports(past: Sequence[PastImport]) -> str:
    rows = [
        {
            "Id": each.import_id,
            "Imported": f"{each.imported_at.astimezone():%Y-%m-%d %H:%M}",
            "Entries": f"{each.entries:,}",
            "File": each.filename,
        }
        for each in past
    ]
    return _table(rows) or "No file has been imported."


def _table(rows: Sequence[Mapping[str, object]]) -> str:
    """Without the columns that are empty throughout."""
    if not rows:
        return ""
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    return lined_up([headings, *([str(row[heading] or "") for heading in headings] for row in rows)])


def _amount(value: float | None, *, signed: bool = False) -> str:
    return UNKNOWN if value is None else write_number(value, "en", signed=signed)


def _exact(value: float | Decimal | None) -> str:
    return "" if value is None else write_number(value, "en", 6, trim=True)


def _percent(value: float | None, *, signed: bool = True) -> str:
    return UNKNOWN if value is None else write_percent(value, "en", signed=signed)
