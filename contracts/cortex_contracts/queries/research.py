"""Queries that compute over many bars, and those about watchlists and alerts."""

import datetime as dt

from pydantic import Field

from cortex_contracts.backtests import Backtest, BacktestResult, Scorecard, SignalEvidence, View
from cortex_contracts.base import Contract
from cortex_contracts.portfolios import Compare, Comparison, Portfolio, PositionSize, Sizing, Valuation
from cortex_contracts.queries.base import Query
from cortex_contracts.screens import (
    Alert,
    Alerts,
    Digest,
    NewAlert,
    Screen,
    ScreenResult,
    Watchlist,
    WatchlistChange,
    Watchlists,
)
from cortex_contracts.selects import Request, Result, Select


class RunRequest(Query[Result]):
    """Compute figures from stored history."""

    subject, reply, served_by, timeout = "market.figures", Result, "indicator-pipeline", 120

    request: Request


MOST_SELECTS = 50


class Results(Contract):
    results: tuple[Result | None, ...]
    """In the order asked. None for one that was refused."""


class RunSelects(Query[Results]):
    """Many small queries, each of one stock, whose bars are read once."""

    subject, reply, served_by, timeout = "market.many_figures", Results, "indicator-pipeline", 60

    selects: tuple[Select, ...] = Field(max_length=MOST_SELECTS)
    waits: bool = True
    """Whether to wait for downloads. If not, a query of company data of which nothing is stored has no result."""


class RunScreen(Query[ScreenResult]):
    """Try a rule on each stock's latest bar."""

    subject, reply, served_by, timeout = "market.screen", ScreenResult, "indicator-pipeline", 120

    screen: Screen
    owner: str | None = None
    """Whose portfolio is meant, if the screen names one."""


class RunBacktest(Query[BacktestResult]):
    """Trade a rule on past bars."""

    subject, reply, served_by, timeout = "market.backtest", BacktestResult, "indicator-pipeline", 600

    backtest: Backtest
    request_id: str | None = None
    """Progress is reported under this id."""


class CompareStocks(Query[Comparison]):
    """Measure stocks over one window."""

    subject, reply, served_by, timeout = "market.compare", Comparison, "indicator-pipeline", 90

    compare: Compare


class ValuePortfolio(Query[Valuation]):
    """Value holdings, and measure their risk."""

    subject, reply, served_by, timeout = "market.portfolio", Valuation, "indicator-pipeline", 90

    portfolio: Portfolio


class SizePosition(Query[PositionSize]):
    """How many shares a risk allows."""

    subject, reply, served_by, timeout = "market.size", PositionSize, "indicator-pipeline", 60

    sizing: Sizing


class GetEvidence(Query[SignalEvidence]):
    """What followed these signals, or all of them, on one stock."""

    subject, reply, served_by, timeout = "market.evidence", SignalEvidence, "indicator-pipeline", 30

    symbol: str
    as_of: dt.date | None
    signals: tuple[str, ...]


class ScoreViews(Query[Scorecard]):
    """What followed these views."""

    subject, reply, served_by, timeout = "market.scorecard", Scorecard, "indicator-pipeline", 90

    views: tuple[View, ...]
    as_of: dt.date | None


class GetWatchlists(Query[Watchlists]):
    """An owner's watchlists."""

    subject, reply, served_by, timeout = "market.watchlists.list", Watchlists, "indicator-pipeline", 30

    owner: str


class ChangeWatchlist(Query[Watchlist]):
    """Add and remove symbols."""

    subject, reply, served_by, timeout = "market.watchlists.change", Watchlist, "indicator-pipeline", 60

    owner: str
    name: str
    change: WatchlistChange


class GetDigest(Query[Digest]):
    """The day of each of a watchlist's stocks."""

    subject, reply, served_by, timeout = "market.watchlists.digest", Digest, "indicator-pipeline", 90

    owner: str
    name: str
    as_of: dt.date | None


class GetAlerts(Query[Alerts]):
    """An owner's alerts, oldest first."""

    subject, reply, served_by, timeout = "market.alerts.list", Alerts, "indicator-pipeline", 30

    owner: str


class AddAlert(Query[Alert]):
    """Save a rule."""

    subject, reply, served_by, timeout = "market.alerts.add", Alert, "indicator-pipeline", 60

    owner: str
    terms: NewAlert


class DeleteAlert(Query[Alert]):
    """Delete an alert, and give it a last time."""

    subject, reply, served_by, timeout = "market.alerts.delete", Alert, "indicator-pipeline", 30

    owner: str
    alert_id: str
