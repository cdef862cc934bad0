"""Running a request for figures, and putting its answer together: the figure, how it was read, and a table."""

import datetime as dt
from dataclasses import replace

from cortex_agents.domain import Reply
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.queries import Ask, RunRequest
from cortex_contracts.selects import Invest, Request, Result, Select
from cortex_investing.citing import plain
from cortex_investing.writing import reported
from cortex_investing.writing.absences import problem_of, session_before, write_absences
from cortex_investing.writing.companions import is_about_one_stock, with_companions
from cortex_investing.writing.investments import best_first, write_investment
from cortex_investing.writing.lists import key_span, write_no_match, write_several
from cortex_investing.writing.method import write_method
from cortex_investing.writing.pen import LONGEST_LEAD, Pen, verbatim
from cortex_investing.writing.periods import bar_span
from cortex_investing.writing.sentences import figures_told, span_of, write_one
from cortex_investing.writing.sheet import PARTIAL, Sheet
from cortex_investing.writing.tables import write_table


async def answer_request(request: Request, language: Language, ask: Ask) -> Reply:
    try:
        result = await ask(RunRequest(request=with_companions(request) if isinstance(request, Select) else request))
    except Refusal as refusal:
        if refusal.code == "unavailable":  # the task is tried again
            raise
        text = plain(Pen(language).sentence("decline.refused", reason=verbatim(refusal.detail)))
        return Reply(text, "no_data" if refusal.code == "not_found" else "invalid_request")
    return write_answer(request, result, language, today_of(request))


def today_of(request: Request) -> dt.date:
    """The last day that may be known."""
    return request.known_by or dt.datetime.now(dt.UTC).date()


def write_answer(request: Request, result: Result, language: Language, today: dt.date) -> Reply:
    """`today` is the last day that may be known. A Select's result may hold its companions."""
    if isinstance(request, Invest):
        return _of_investment(request, result, Pen(language), today)
    return _of_select(Sheet(request, result, Pen(language, request.bars), today))


def _of_select(sheet: Sheet) -> Reply:
    is_reported = reported.is_of_reports(sheet.result)
    sheet = reported.in_its_periods(sheet) if is_reported else sheet
    select, pen = sheet.select, sheet.pen
    missing, problem = write_absences(pen, select, sheet.absences, bool(sheet.answered)), problem_of(sheet.absences)
    room = LONGEST_LEAD - len(plain(pen.sentences(missing, " ")))
    if is_reported:
        lead = reported.write_lead(sheet, room)
    elif sheet.rows:
        lead = write_one(sheet.rows[0], room) if is_about_one_stock(select) else write_several(sheet, room)
    else:
        lead = write_no_match(sheet) if _nothing_matched(sheet) else ""
    if not problem and (not lead or _lacks_a_figure(sheet)):
        missing, problem = pen.sentence("absent.unexplained" if sheet.rows else "absent.no_stocks"), "no_data"
    method, table = (reported.write_method, reported.write_table) if is_reported else (write_method, write_table)
    reply = _reply(pen, pen.sentences(missing, lead), lead and method(sheet), lead and table(sheet))
    return replace(
        reply,
        problem=problem,
        as_of=sheet.result.as_of if lead else None,
        result=sheet.as_asked,
        details=_referents(sheet) if sheet.rows else {},
        suggestions=session_before(pen, select, sheet.absences),
    )


def _of_investment(invest: Invest, result: Result, pen: Pen, today: dt.date) -> Reply:
    missing, problem = write_absences(pen, invest, result.absences, bool(result.rows)), problem_of(result.absences)
    suggestions = session_before(pen, invest, result.absences)
    if not result.rows:
        text = plain(missing or pen.sentence("absent.unexplained"))
        return Reply(text, problem or "no_data", result=result, suggestions=suggestions)
    room = LONGEST_LEAD - len(plain(pen.sentences(missing, " ")))
    lead, method, table = write_investment(pen, invest, result, today, room)
    best = best_first(result)[0]
    details = {"day": str(best["first_day"]), "first_day": str(best["first_day"]), "last_day": str(best["valued_on"])}
    details |= {"winner": str(best["symbol"])} if result.rows[1:] else {}
    reply = _reply(pen, pen.sentences(missing, lead), method, table)
    return replace(reply, problem=problem, as_of=result.as_of, result=result, details=details, suggestions=suggestions)


def _reply(pen: Pen, lead: str, method: str, table: str) -> Reply:
    """The table's figures are facts too, but only the sentences make claims."""
    prose = "\n\n".join(filter(None, (lead, method)))
    claims = pen.claims(prose)
    facts = dict.fromkeys(claim.fact for claim in (*claims, *pen.claims(table)) if claim.fact)
    return Reply(plain("\n\n".join(filter(None, (prose, table)))), facts=tuple(facts), claims=claims)


def _nothing_matched(sheet: Sheet) -> bool:
    """Whether there were bars to look at, and a condition turned them all down."""
    select, result = sheet.select, sheet.result
    absent = {absence.symbol for absence in sheet.absences if absence.cause not in PARTIAL}
    has_bars = len(absent) < len(select.symbols) if select.symbols else result.as_of is not None and not absent
    return has_bars and bool(select.stocks_where or select.days_where)


def _lacks_a_figure(sheet: Sheet) -> bool:
    """Whether something that was asked for is empty in every row."""
    if not sheet.rows:
        return False
    nodes = figures_told(sheet.rows[0]) if is_about_one_stock(sheet.select) else sheet.asked
    return not all(any(row.tells(node) for row in sheet.rows) for node in nodes)


def _referents(sheet: Sheet) -> dict[str, str]:
    """What "that day", "that period" and "the winner" would mean in the next question."""
    row, select, node = sheet.rows[0], sheet.select, sheet.ranked_by or sheet.asked[0]
    whole = replace(node, detail="")
    is_picked = not select.by or select.rank is not None
    day = (row.day_of(node) or row.day_of(whole)) if is_picked else None
    first, last = span_of(row, whole) if is_picked else (None, None)
    day = day or last
    if first and last and whole.name != "drawdown":
        first = bar_span(first, select.bars)[0]
    elif not first and (span := key_span(row) if is_picked else None):
        first, last = span
    elif not first and day and select.bars != "day":
        first, last = bar_span(day, select.bars)
    if not (first and last):
        first = min(filter(None, (each.date("first_day") for each in sheet.rows)), default=None)
        last = max(filter(None, (each.date("last_day") for each in sheet.rows)), default=None)
    found = {"day": day or (last if first == last else None), "first_day": first, "last_day": last}
    details = {name: str(value) for name, value in found.items() if value}
    return details | ({"winner": row.symbol} if select.rank and row.symbol else {})
