"""What this package registers under `cortex.tools`."""

from cortex_investing.journal.recording import add_to_journal
from cortex_investing.tools import figures, market, skills

TOOLS = (
    market.holdings, market.watchlist, market.analysis, market.performance, market.screen, market.backtest,
    market.headlines, market.ex_dividend_date, skills.dividend_dates, skills.briefing, skills.dividend_calendar,
    skills.email_report, figures.query, market.portfolio, add_to_journal,
)  # fmt: skip
