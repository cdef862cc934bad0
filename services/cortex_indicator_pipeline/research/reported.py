"""Answering a Select from companies' reports, whether or not any price is stored."""

import asyncio
import datetime as dt
from collections.abc import Sequence

from cortex_contracts.selects import Result
from cortex_indicator_pipeline.company.loading import reports_for
from cortex_indicator_pipeline.research.stocks import Research, filter_for, symbols_of
from cortex_market.select.plans import Plan
from cortex_market.select.reported import Way, select_reported
from cortex_market.select.reported_periods import ends_of

_LONGEST_REPORT = dt.timedelta(days=3 * 366)
"""How long before a period the reports are read from: a year's own length, and those that it looks back on."""
_DAILY = {"valuation", "margin", "lending", "foreign_holding"}


async def from_reports(research: Research, plan: Plan, ways: Sequence[Way], known_by: dt.date) -> Result:
    asked, fits, kinds = plan.select, filter_for(plan.select), {kind for way in ways for kind in way.kinds}
    named = [symbol for symbol in symbols_of(asked) if fits(symbol)]
    start = None if asked.symbols else _start_for_a_market(plan, kinds <= _DAILY, known_by)
    reports = await reports_for(research.runtime.database, named if asked.symbols else None, kinds, start, known_by)
    symbols = named if asked.symbols else sorted(filter(fits, reports["symbol"].unique()))
    return await asyncio.to_thread(select_reported, plan, ways, reports, symbols, known_by)


def _start_for_a_market(plan: Plan, is_daily: bool, known_by: dt.date) -> dt.date | None:
    first, last = ends_of(plan.select.period)
    if not (plan.select.period.first or plan.is_look_up):
        return None
    start = first if plan.select.period.first else min(last, known_by)
    return start - (dt.timedelta(days=31) if is_daily else _LONGEST_REPORT)
