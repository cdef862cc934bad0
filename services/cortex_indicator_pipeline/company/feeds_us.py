"""What is asked of the SEC and of Yahoo Finance."""

import datetime as dt
from dataclasses import replace

from cortex_indicator_pipeline.company.asking import Request
from cortex_market.company.filers import cik_of
from cortex_market.company.reports import COMING
from cortex_market.listing import kind_of

SEC = "https://data.sec.gov"
FILERS = Request("SEC", "filers", (), "https://www.sec.gov/files/company_tickers.json", stands_for=dt.timedelta(days=7))
BY_COMPANY = ("SEC statements", "Yahoo Finance calendar")


def of_company(symbol: str) -> list[Request]:
    url = f"https://query2.finance.yahoo.com/v10/finance/quoteSummary/{symbol}"
    query = {"modules": "calendarEvents", "formatted": "false", "symbol": symbol}
    requests = [Request("Yahoo Finance", "calendar", COMING, url, query, may_be_empty=True)]
    if cik := cik_of(symbol):
        # The SEC knows a fund's number, and has no statements of it.
        is_fund, name = kind_of(symbol) != "stock", f"CIK{cik:010d}.json"
        requests += [
            Request("SEC", "statements", ("statement",), f"{SEC}/api/xbrl/companyfacts/{name}", may_be_empty=is_fund),
            Request("SEC", "filings", ("earnings_date",), f"{SEC}/submissions/{name}", may_be_empty=True),
        ]
    return [replace(each, part=symbol, symbol=symbol) for each in requests]
