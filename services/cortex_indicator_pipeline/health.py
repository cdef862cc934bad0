"""What is stale or suspect in each market."""

import asyncio
from collections import Counter

from sqlalchemy import text

from cortex_contracts.queries import GetDataHealth
from cortex_contracts.syncs import CompanyHealth, DataHealth, MarketHealth, SeriesHealth
from cortex_indicator_pipeline.company.asking import feed_health
from cortex_indicator_pipeline.import_faults import import_faults
from cortex_indicator_pipeline.store.days import market_days
from cortex_indicator_pipeline.sync.runs import last_download, last_run
from cortex_market.markets import market_of, markets
from cortex_platform.service import Runtime

MOST_REMARKS = 20
_COMPANIES = text("SELECT count(*) FROM companies")
_SERIES = text("""
    SELECT symbol, source, last_date, (
        SELECT coalesce(json_object_agg(kind, count), '{}') FROM (
            SELECT kind, count(*) FROM data_issues
            WHERE stock_id = stocks.stock_id AND date > last_date - 365 AND NOT repaired GROUP BY kind) AS kinds
    ) AS issues
    FROM stocks ORDER BY symbol""")


async def data_health(runtime: Runtime, _: GetDataHealth) -> DataHealth:
    faults, stored = await import_faults(runtime.database), []
    for row in (await runtime.database.run(_SERIES)).mappings():
        of_import = Counter(issue.kind for issue in faults.get(row["symbol"], ()))
        stored.append(SeriesHealth.model_validate({**row, "issues": row["issues"] | of_import}))
    days, reports = await market_days(runtime.database), []
    for market in markets().values():
        series = [one for one in stored if market_of(one.symbol) is market]
        last = await asyncio.to_thread(days.last_trading_day, market)
        run = await last_run(runtime.database, market.code)
        health = MarketHealth(
            market=market.code,
            series=len(series),
            last_date=max((one.last_date for one in series), default=None),
            last_trading_day=last,
            behind=[one.symbol for one in series if one.last_date < last],
            troubled=[one for one in series if one.issues],
            last_download=await last_download(runtime.database, market.code),
            last_sync=run and run.model_copy(update={"failures": run.failures[:MOST_REMARKS], "notes": ()}),
        )
        reports.append(health)
    return DataHealth(markets=reports, company=await _company_health(runtime))


async def _company_health(runtime: Runtime) -> CompanyHealth:
    settings = runtime.settings
    return CompanyHealth(
        companies=(await runtime.database.run(_COMPANIES)).scalar_one(),
        feeds=await feed_health(runtime.database),
        lacks_sec_contact=settings.may_contact(settings.company_url) and not settings.sec_contact,
    )
