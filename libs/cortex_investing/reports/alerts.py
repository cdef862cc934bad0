"""Alerts, watchlists and digests."""

from collections.abc import Sequence

from cortex_agents.domain import Reply
from cortex_contracts.base import Language
from cortex_contracts.screens import Alert, Digest, Watchlist
from cortex_investing.questions.spelling import symbols_near
from cortex_investing.reports.breaks import break_lines
from cortex_investing.reports.report import Report
from cortex_investing.reports.screens import describe_scope, on_bars
from cortex_market.listing import listing

MOST_NAMED = 12


def write_alerts(report: Report, alerts: Sequence[Alert], is_new: bool = False) -> Reply:
    lines = []
    for alert in alerts:
        scope = describe_scope(report, alert.terms, alert.terms.portfolio, alert.terms.watchlist)
        scope = on_bars(report, scope, alert.terms.bars)
        lines.append(
            report.say("alert.line", id=report.quote(alert.alert_id), rule=report.quote(alert.terms.rule), scope=scope)
        )
        lines += [f"  {remark}" for remark in _remarks(report, alert)]
    lead = report.say("alert.saved" if alerts[0].status == "active" else "alert.saved_dead") if is_new else ""
    return report.reply([lead, *lines, report.say("alert.how" if alerts else "alert.none")], has_risk=False)


def alert_remarks(alert: Alert, language: Language) -> list[str]:
    """Why an alert cannot fire, at all or for some of its stocks."""
    report = Report(language)
    return [report.checked(remark)[0] for remark in _remarks(report, alert)]


def _remarks(report: Report, alert: Alert) -> list[str]:
    remarks = [report.say(f"alert.{alert.cause}")] if alert.cause else []
    if alert.missing:
        remarks.append(report.say("alert.missing", stocks=report.stocks(alert.missing[:MOST_NAMED])))
        if alert.missing[0] not in listing() and (near := symbols_near(alert.missing[0])):
            remarks.append(report.say("alert.did_you_mean", stocks=report.stocks(near)))
    if alert.unknown:
        remarks.append(report.say("alert.unknown", stocks=report.stocks(alert.unknown[:MOST_NAMED])))
    return [*remarks, *break_lines(report, alert.breaks)]


def write_watchlist(report: Report, watchlist: Watchlist) -> Reply:
    key = "alert.watching" if watchlist.symbols else "alert.watching_none"
    return report.reply(
        report.say(key, name=report.quote(watchlist.name), stocks=report.stocks(watchlist.symbols)), has_risk=False
    )


def write_digest(report: Report, digest: Digest) -> Reply:
    lines = []
    for line in digest.lines:
        report.date, write = line.date, report.of(line.symbol, line)
        figures = [
            write("close", line.currency),
            write("change_pct", signed=True),
            report.labelled("rsi", write("rsi_14", "points")),
        ]
        figures += [*(report.say(f"signal.{signal}") for signal in line.signals), report.quote(line.date)]
        lines.append(report.say("label.line", stock=report.stock(line.symbol), figures=report.join(figures)))
    report.date = max((line.date for line in digest.lines), default=report.date)
    missing = report.say("alert.behind", stocks=report.stocks(digest.missing)) * bool(digest.missing)
    return report.reply([report.say("alert.digest", name=report.quote(digest.watchlist)), *lines, missing])
