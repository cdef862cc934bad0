"""The action that adds entries to a journal, once its owner has confirmed them."""

from decimal import Decimal

from pydantic import Field

from cortex_agents.tools import Action, Arguments, Asking
from cortex_contracts.actions import Performed
from cortex_contracts.base import Language
from cortex_contracts.errors import Refusal
from cortex_contracts.journal import TRADES, Activity, PortfolioName
from cortex_contracts.queries import AddActivities, Ask
from cortex_investing.citing import plain
from cortex_investing.journal.report import JournalReport
from cortex_text.formats import write_money


class NewEntries(Arguments):
    portfolio: PortfolioName
    activities: tuple[Activity, ...] = Field(min_length=1, max_length=50)
    language: Language
    """Of the preview and of the receipt."""


def _preview(entries: NewEntries) -> str:
    report = JournalReport(entries.language)
    lines = [report.say("entry.add", name=entries.portfolio), *(_line(report, each) for each in entries.activities)]
    return plain("\n".join([*lines, report.say("entry.no_order")]))


def _line(report: JournalReport, activity: Activity) -> str:
    def money(label: str, amount: Decimal | None) -> str:
        return report.labelled(label, write_money(amount, activity.currency or "", report.language) if amount else "")

    shares = report.number(activity.shares) if activity.shares else ""
    gross = activity.gross and round(activity.gross, 2)
    return report.line(
        report.day(activity.date),
        report.say(f"kind.{activity.kind}"),
        report.stock(activity.symbol) if activity.symbol else "",
        report.labelled("shares", shares),
        money("at", activity.price),
        money(
            "before_tax" if activity.kind == "dividend" else "in_all" if activity.kind in TRADES else "amount", gross
        ),
        money("fee", activity.fee),
        money("tax", activity.tax),
    )


async def _perform(entries: NewEntries, owner: str, key: str, ask: Ask) -> Performed:
    try:
        await ask(AddActivities(owner=owner, name=entries.portfolio, request_id=key, activities=entries.activities))
    except Refusal as refusal:
        if refusal.code == "unavailable":  # it may have been added all the same, and the key makes a repeat safe
            raise TimeoutError(refusal.detail) from refusal
        raise
    return Performed(detail=JournalReport(entries.language).say("entry.added", name=entries.portfolio))


add_to_journal = Action(
    name="add_to_journal",
    description="Add trades, dividends or cash movements that the user has told of to a portfolio's journal.",
    arguments=NewEntries,
    preview=_preview,
    perform=Asking(_perform),
    is_repeatable=True,
    is_for_agents=False,  # a model never supplies a figure, and these would stay in the user's records
)
