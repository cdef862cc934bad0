"""The answer to a question about a portfolio."""

from collections.abc import Sequence
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_investing.journal.figures import WRITERS, against_benchmark
from cortex_investing.journal.questions import OF_ONE_DAY
from cortex_investing.journal.report import MOST_LINES
from cortex_investing.journal.sheet import Sheet

_WITH_DIVIDENDS = frozenset({"overview", "gain", "twr", "mwr", "dividends", "top_payer", "best", "worst", "withheld"})


def write_statement(sheet: Sheet, figures: Sequence[str], remark: str = "") -> Reply:
    """The values, how the question was read, the lines behind the values, and what limits them."""
    report, statement = sheet.report, sheet.statement
    report.date = statement.as_of
    parts = [against_benchmark(sheet)] if "benchmark" in sheet.details else []
    parts += [WRITERS[each](sheet) for each in figures]
    lead = list(dict.fromkeys(line for own, _ in parts for line in own))
    lines = [line for line in dict.fromkeys(line for _, own in parts for line in own) if line not in lead]
    has_dividends = not _WITH_DIVIDENDS.isdisjoint(figures) or "benchmark" in sheet.details
    notices = [
        each for each in statement.notices if has_dividends or "expected" in figures or each.code != "no_dividends"
    ]
    notes = [remark, *(_estimates(sheet) if has_dividends else ()), *report.notices(notices), *_subtotals(sheet)]
    reply = report.reply(lead, _as_read(sheet, figures), lines, notes)
    return replace(reply, problem="no_data") if sheet.unknown else reply


def _as_read(sheet: Sheet, figures: Sequence[str]) -> str:
    report, statement = sheet.report, sheet.statement
    first, last = report.day(statement.start), report.day(statement.as_of)
    is_of_a_day = OF_ONE_DAY.issuperset(figures) and "benchmark" not in sheet.details
    if is_of_a_day or list(figures) == ["expected"]:
        period = report.say("read.on", day=last)
    else:
        period = (
            report.say("read.day", day=last)
            if statement.start == statement.as_of
            else report.say("read.period", first=first, last=last)
        )
    stocks = report.say("read.only", stocks=report.stocks(sheet.symbols[:MOST_LINES])) * bool(sheet.symbols)
    stocks = report.say(f"read.{sheet.details['market']}") if "market" in sheet.details else stocks
    currency, method = report.say("read.currency", currency=statement.currency), report.say(f"read.{statement.method}")
    return report.say(
        "read.as", terms=report.join((report.source(statement.portfolios), stocks, period, currency, method))
    )


def _estimates(sheet: Sheet) -> list[str]:
    statement, report = sheet.statement, sheet.report
    if statement.estimated_dividends:
        return [
            report.say(
                "note.estimated", value=sheet.write("estimated_dividends", statement, statement.currency, sheet.subject)
            )
        ]
    return [report.say("note.some_estimated")] * any(each.estimated_dividends for each in statement.contributions)


def _subtotals(sheet: Sheet) -> list[str]:
    """What is known of a total that is not."""
    report, lines = sheet.report, []
    for part in sheet.statement.subtotals:
        for name in (each for each in dict.fromkeys(sheet.unknown) if getattr(part, each, None) is not None):
            value = sheet.write(name, part, part.currency, part.currency, "subtotal_")
            lines.append(
                report.say("note.subtotal", currency=part.currency, name=report.say(f"name.{name}"), value=value)
            )
    left_out = sheet.statement.left_out if lines else ()
    return [*lines, report.say("note.left_out", stocks=report.stocks(left_out[:MOST_LINES])) * bool(left_out)]
