"""Saying what is missing from a result, and what to do about it."""

import datetime as dt
from collections.abc import Iterator, Sequence

from cortex_contracts.selects import Absence, Invest, Request, Select
from cortex_investing.citing import plain
from cortex_investing.questions.spelling import symbols_near
from cortex_investing.writing.amounts import currency_of
from cortex_investing.writing.describing import Describer
from cortex_investing.writing.pen import LONGEST_LEAD, Pen, fitting, verbatim
from cortex_market.listing import code_of, listing
from cortex_market.rules.syntax import parse_expression

MOST_REASONS, MOST_NAMED, MOST_FIGURES = 3, 3, 2
ROOM_BESIDE_FIGURES = 240


def write_absences(pen: Pen, request: Request, absences: Sequence[Absence], has_figures: bool) -> str:
    """One sentence for each reason, naming the stocks that share it, and then the remedy for the first."""
    groups: dict[tuple[str, dt.date | None], list[Absence]] = {}
    for absence in absences:
        groups.setdefault((absence.cause, None if absence.cause == "too_short" else absence.day), []).append(absence)
    room = ROOM_BESIDE_FIGURES if has_figures else LONGEST_LEAD
    return fitting(_drafts(pen, request, list(groups.values())), room) if groups else ""


def problem_of(absences: Sequence[Absence]) -> str | None:
    if not absences:
        return None
    return "unknown_symbol" if all(map(_is_unknown, absences)) else "no_data"


def session_before(pen: Pen, request: Request, absences: Sequence[Absence]) -> tuple[str, ...]:
    """The same question for the last session before a day that was none."""
    day = next((absence.day for absence in absences if absence.cause == "no_session"), None)
    if day is None:
        return ()
    nodes = [parse_expression(text) for text in request.show] if isinstance(request, Select) else []
    if len(nodes) == 1 == len(request.symbols) and nodes[0].op == "measure":
        stock, what = verbatim(code_of(request.symbols[0])), Describer(pen).noun(nodes[0])
        return (plain(pen.sentence("absent.ask_again", stock=stock, x=what, day=pen.day(day))),)
    return (plain(pen.sentence("absent.follow_up", day=pen.day(day))),)


def _is_unknown(absence: Absence) -> bool:
    return absence.cause == "no_prices" and absence.symbol not in listing()


def _drafts(pen: Pen, request: Request, groups: list[list[Absence]]) -> Iterator[str]:
    for is_short in (False, True):
        reasons = [_reason(pen, request, group, is_short) for group in groups[:MOST_REASONS]]
        for count in range(len(reasons), 0, -1):
            others = pen.sentence("absent.others") if groups[count:] else ""
            yield pen.sentences(reasons[0], _remedy(pen, groups[0][0]), *reasons[1:count], others)
            yield pen.sentences(*reasons[:count], others)


def _reason(pen: Pen, request: Request, group: list[Absence], is_short: bool) -> str:
    """A short one names stocks by their symbols, and does not describe the figure."""
    first, symbols = group[0], list(dict.fromkeys(absence.symbol for absence in group))
    named = [pen.stock(symbol, is_short=is_short) for symbol in symbols[:MOST_NAMED]]
    named += [pen.say("absent.more", n=len(symbols) - MOST_NAMED)] if symbols[MOST_NAMED:] else []
    own = list(dict.fromkeys(absence.column for absence in group if absence.column))
    columns = (own or request.show) if isinstance(request, Select) and not is_short else ()
    words = Describer(pen, currency_of(first.symbol))
    figures = [words.the(parse_expression(column)) for column in columns] if len(columns) <= MOST_FIGURES else []
    asked = request.period.first if request.period.kind == "day" else None
    values = {
        "stock": pen.join(named),
        "day": pen.day(first.day) if first.day else "",
        "the_x": pen.join(figures) or pen.say("absent.figure"),
        "asked": pen.say("period.on", day=pen.day(asked)) if isinstance(asked, dt.date) else pen.say("absent.then"),
        "because": _because(pen, (own or request.show) if isinstance(request, Select) else ()),
        "own": currency_of(first.symbol),
        "given": request.buy.currency if isinstance(request, Invest) else "",
    }
    variant = "undated" if first.day is None else "of_figure" if own else ""
    key = f"absent.{variant}.{first.cause}"
    return pen.sentence(key if pen.idiom(key, **values) else f"absent.{first.cause}", **values)


def _because(pen: Pen, columns: Sequence[str]) -> str:
    """Why there is no such figure, in the catalogue's words."""
    measures = (part.measure for column in columns for part in parse_expression(column).walk() if part.measure)
    return next((measure.because[pen.language] for measure in measures if measure.because), "")


def _remedy(pen: Pen, absence: Absence) -> str:
    if not _is_unknown(absence):
        return pen.idiom(f"remedy.{absence.cause}", symbol=verbatim(code_of(absence.symbol))) or ""
    near = [pen.stock(symbol) for symbol in symbols_near(absence.symbol)]
    return pen.sentence("remedy.did_you_mean", stock=pen.join(near, "or")) if near else pen.say("remedy.unlisted")
