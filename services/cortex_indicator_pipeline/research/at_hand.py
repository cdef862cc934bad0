"""Company figures that an answer can do without, and so waits for no download of."""

from collections.abc import Sequence

from sqlalchemy import text

from cortex_indicator_pipeline.company.fetching import fetch_missing, items_in
from cortex_indicator_pipeline.research.stocks import Research, symbols_of
from cortex_market.company.reports import Kind
from cortex_market.listing import code_of
from cortex_market.measures import report_kinds
from cortex_market.select.plans import Plan

_KINDS_STORED = text("""
    SELECT DISTINCT kind::text FROM company_reports WHERE code = :code
    UNION SELECT 'payout' FROM corporate_actions WHERE code = :code AND cash > 0""")


async def at_hand(research: Research, plans: Sequence[Plan]) -> list[Plan]:
    """Those of one stock's plans that something is stored for. What is missing is downloaded for the next time."""
    [symbol], needs = symbols_of(plans[0].select), [name for plan in plans for name in plan.needs]
    await fetch_missing(research.runtime, [symbol], _kinds(plans), items_in(needs), waits=False)
    stored = set((await research.runtime.database.run(_KINDS_STORED, code=code_of(symbol))).scalars())
    stored |= {"dividends"} if "payout" in stored else set()
    return [plan for plan in plans if not (kinds := _kinds([plan])) or kinds & stored]


def _kinds(plans: Sequence[Plan]) -> set[Kind]:
    """A figure that names no span may be read from a report of any."""
    measures = [part.measure for plan in plans for node in plan.per_bar for part in node.walk() if part.measure]
    named = report_kinds(name for plan in plans for name in plan.needs)
    return named | {span for measure in measures for span in measure.spans}
