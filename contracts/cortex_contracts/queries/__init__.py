"""Questions that one service asks another, by NATS request and reply."""

from cortex_contracts.queries.actions import CancelAction, GetAction, GetActions, ProposeAction, ResolveAction
from cortex_contracts.queries.agents import (
    AddNote,
    CheckText,
    DeleteNote,
    GetAgents,
    GetNotes,
    GetRecords,
    GetStats,
    GetViews,
)
from cortex_contracts.queries.base import Ask, Query, Reply
from cortex_contracts.queries.budgets import ReserveCall, SettleCall
from cortex_contracts.queries.calendars import GetLastTradingDay, TradingDay
from cortex_contracts.queries.corporate_actions import GetActionRecords
from cortex_contracts.queries.journal import (
    AddActivities,
    CorrectEntry,
    DeleteEntry,
    ErasePortfolio,
    GetEntries,
    GetHeld,
    GetImports,
    GetPortfolios,
    GetStatement,
    GetYearSummary,
    ImportJournal,
    SetTargets,
    UndoImport,
)
from cortex_contracts.queries.prices import (
    FindStored,
    GetDataHealth,
    GetExDividend,
    GetHeadlines,
    GetHistory,
    GetIndicators,
    GetReference,
    GetStock,
    GetSync,
    HistoryReply,
    ImportPrices,
    SearchStocks,
    StartSync,
    Symbols,
)
from cortex_contracts.queries.quotes import GetQuote
from cortex_contracts.queries.research import (
    AddAlert,
    ChangeWatchlist,
    CompareStocks,
    DeleteAlert,
    GetAlerts,
    GetDigest,
    GetEvidence,
    GetWatchlists,
    RunBacktest,
    RunRequest,
    RunScreen,
    RunSelects,
    ScoreViews,
    SizePosition,
    ValuePortfolio,
)
from cortex_contracts.queries.settlement import (
    CancelOrder,
    GetAccount,
    GetAuditTrail,
    GetDoubts,
    GetFills,
    GetOrder,
    GetOrders,
    GetTrading,
    GetUsage,
    ProposeOrder,
    ResolveOrder,
    SetTrading,
    UsageTotals,
)
from cortex_contracts.queries.wordings import GetWording

__all__ = [
    "QUERIES", "AddActivities", "AddAlert", "AddNote", "Ask", "CancelAction", "CancelOrder", "ChangeWatchlist",
    "CheckText", "CompareStocks", "CorrectEntry", "DeleteAlert", "DeleteEntry", "DeleteNote", "ErasePortfolio",
    "FindStored", "GetAccount", "GetAction", "GetActionRecords", "GetActions", "GetAgents", "GetAlerts",
    "GetAuditTrail", "GetDataHealth", "GetDigest", "GetDoubts", "GetEntries", "GetEvidence", "GetExDividend",
    "GetFills", "GetHeadlines", "GetHeld", "GetHistory", "GetImports", "GetIndicators", "GetLastTradingDay", "GetNotes",
    "GetOrder", "GetOrders", "GetPortfolios", "GetQuote", "GetRecords", "GetReference", "GetStatement", "GetStats",
    "GetStock", "GetSync", "GetTrading", "GetUsage", "GetViews", "GetWatchlists", "GetWording", "GetYearSummary",
    "HistoryReply", "ImportJournal", "ImportPrices", "ProposeAction", "ProposeOrder", "Query", "Reply", "ReserveCall",
    "ResolveAction", "ResolveOrder", "RunBacktest", "RunRequest", "RunScreen", "RunSelects", "ScoreViews",
    "SearchStocks", "SetTargets", "SetTrading", "SettleCall", "SizePosition", "StartSync", "Symbols", "TradingDay",
    "UndoImport", "UsageTotals", "ValuePortfolio",
]  # fmt: skip

QUERIES = tuple(each for each in list(globals().values()) if getattr(each, "served_by", None))
