"""The tool that computes figures from stored history."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import Field

from cortex_agents.domain import Reply
from cortex_agents.evidence import Figure
from cortex_agents.tools import Arguments, Context, Result, tool
from cortex_contracts.base import Label, Language
from cortex_contracts.errors import Refusal
from cortex_contracts.screens import RuleText
from cortex_contracts.selects import Bars, Invest, Purchase, Rank, Select, request_from
from cortex_investing.citing import plain
from cortex_investing.expression_guide import expression_guide
from cortex_investing.tools.evidence import names_of, result_of, words
from cortex_investing.tools.market import MOST_STOCKS
from cortex_investing.writing import answer_request, today_of
from cortex_investing.writing.amounts import currency_of, write_setting
from cortex_investing.writing.pen import Pen
from cortex_investing.writing.sheet import Sheet
from cortex_market.listing import known_symbol
from cortex_market.rules.syntax import parse_expression


class Querying(Arguments):
    """A query's period is given flat, since not every provider takes a schema that refers to itself."""

    symbols: list[Label] = Field(default=[], max_length=MOST_STOCKS)
    """Without any, all stocks of the market."""
    market: Label | None = None
    """TW or US."""
    show: Annotated[list[RuleText], Field(description=expression_guide())] = Field(default=[])
    first: dt.date | None = None
    """The period's first day. A return starts from the close before it."""
    last: dt.date | None = None
    sessions: int | None = None
    """So many trading days from `first` on, or else up to `last`."""
    bars: Bars | None = None
    days_where: RuleText | None = None
    """Only the bars on which this holds count."""
    stocks_where: RuleText | None = None
    by: Literal["bar", "year", "quarter", "month", "month_of_year", "weekday", "industry"] | None = None
    rank: Rank | None = None
    buy: Purchase | None = None
    """In place of `show`: what this buying, within the period, has come to."""


@tool()
async def query(asked: Querying, context: Context) -> Result:
    """Figures over any period: returns, extremes, averages, counts, drawdowns, rankings, investing, company data."""
    fields = asked.model_dump(exclude_defaults=True) | {"symbols": list(map(known_symbol, asked.symbols))}
    period = {name: fields.pop(name, None) for name in ("first", "last", "sessions")}
    request = request_from(fields | {"period": period, "known_by": context.as_of})
    reply = await answer_request(request, context.language, context.ask)
    if reply.problem and not reply.claims:
        raise Refusal("invalid" if reply.problem == "invalid_request" else "not_found", reply.text)
    if isinstance(request, Invest):
        figures = _outcomes(request, reply, context.language)
    else:
        figures = () if request.by else _figures(request, reply, context.language)
    return result_of(reply, context.language, reply.result, figures=figures)


def _figures(select: Select, reply: Reply, language: Language) -> tuple[Figure, ...]:
    """Each is named with its period and its condition, so that a model cannot restate it as some other figure."""
    if not (reply.result and reply.as_of) or reply.result.absences:
        return ()
    pen = Pen(language, select.bars)
    sheet, figures = Sheet(select, reply.result, pen, today_of(select)), []
    for claim in reply.claims:
        if claim.fact and claim.fact.field in select.show:
            label = plain(pen.tidy(f"{sheet.words.noun(parse_expression(claim.fact.field))} {sheet.scope}"))
            # A sentence may carry a fall's sign in its verb, and a figure that stands alone may not.
            written = "-" * (claim.fact.value < 0 and not claim.text.startswith("-")) + claim.text
            figures.append(Figure(claim.fact, written, (label,), names_of(claim.fact.subject, language)))
    return tuple(dict.fromkeys(figures))


def _outcomes(invest: Invest, reply: Reply, language: Language) -> tuple[Figure, ...]:
    """Each is named with what was bought and when, which tells it from another plan's and from a real holding's."""
    rows = {row["symbol"]: row for row in reply.result.rows} if reply.result else {}
    own, pen, buy, figures = words(language)["investing"], Pen(language), invest.buy, {}
    for claim in reply.claims:
        if not (fact := claim.fact) or fact.field not in own["figures"]:
            continue
        row = rows[fact.subject]
        currency = str(row.get("currency") or currency_of(fact.subject))
        plan = own["regular" if buy.every else "once"].format(
            size=write_setting(pen, buy.amount or buy.shares or 0, "money" if buy.amount else "shares", currency),
            every=buy.every and pen.say(f"invest.every.{buy.every}"),
            first=row["first_day"],
            last=row["last_day"],
        )
        # A sentence may say "a loss of", and a figure that stands alone needs its sign.
        sign = "-" if fact.value < 0 else "+" * (fact.field.startswith("profit") and fact.value > 0)
        label = plain(pen.tidy(own["figures"][fact.field].format(plan=plan)))
        figures[fact] = Figure(fact, sign + claim.text.lstrip("+-"), (label,), names_of(fact.subject, language))
    return tuple(figures.values())
