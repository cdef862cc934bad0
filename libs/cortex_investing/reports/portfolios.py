"""A portfolio, and the size of a position."""

from cortex_agents.domain import Reply
from cortex_contracts.portfolios import Position, PositionSize, Sizing, Valuation
from cortex_investing.reports.breaks import break_lines
from cortex_investing.reports.report import Report


def write_valuation(report: Report, result: Valuation) -> Reply:
    lines = [_line(report, position, len(result.positions) > 1) for position in result.positions]
    report.date, write, largest = result.as_of, report.of("portfolio", result), result.positions[0]
    date, is_weighted = report.quote(result.as_of), largest.weight is not None
    lead = [report.say("portfolio.worth", value=write("value", result.currency), date=date)] * (
        result.value is not None
    )
    lead += [report.say("portfolio.no_rate")] * (not is_weighted)
    if result.gain is not None:
        gain, change = write("gain", result.currency, signed=True), write("gain_pct", signed=True)
        lead.append(report.say("portfolio.gain", value=gain, change=change))
    if result.profit is not None and result.profit != result.gain:
        lead.append(report.say("portfolio.profit", value=write("profit", result.currency, signed=True)))
    if is_weighted and result.positions[1:]:
        largest = next((position for position in result.positions if "concentrated" in position.alarms), largest)
        lead.append(
            report.say(
                "portfolio.concentrated" if "concentrated" in largest.alarms else "portfolio.spread",
                stock=report.stock(largest.symbol),
                weight=report.of(largest.symbol, largest)("weight"),
                count=write("effective_count", "points"),
            )
        )
    risks = [report.labelled(name, write(name)) for name in ("volatility", "max_drawdown")]
    risks.append(report.labelled("beta", write("beta", "ratio")))
    notes = []
    if result.measured_from:
        notes.append(report.say("portfolio.past", start=report.quote(result.measured_from), figures=report.join(risks)))
    if result.top_industry and result.positions[1:]:
        notes.append(
            report.say(
                "portfolio.industry", name=report.quote(result.top_industry), weight=write("top_industry_weight")
            )
        )
    if result.exchange_rate:
        notes.append(report.say("portfolio.rate", value=write("exchange_rate", "ratio")))
    lacks = {
        "no_cost": any(position.shares and position.cost is None for position in result.positions),
        "no_beta": any(position.beta is None for position in result.positions),
    }
    notes += [report.say(f"portfolio.{name}") for name, applies in lacks.items() if applies]
    notes += [report.say("label.missing", value=report.stocks(result.missing))] * bool(result.missing)
    return report.reply(lead, lines, [*notes, *break_lines(report, result.breaks)])


def _line(report: Report, position: Position, has_others: bool) -> str:
    report.date, write, currency = position.date, report.of(position.symbol, position), position.currency
    profit = write("profit", currency, signed=True)
    figures = (
        report.labelled("shares", write("shares", "count")),
        report.labelled("cost", write("cost", currency)),
        report.labelled("close", write("close", currency)),
        report.labelled("value", write("value", currency)),
        report.labelled("weight", write("weight") * has_others),
        profit and report.say("label.profit", value=profit, change=write("profit_pct", signed=True)),
        "" if profit else report.labelled("gain", write("gain", currency, signed=True)),
        report.labelled("break_even", write("break_even", currency)),
        report.labelled("beta", write("beta", "ratio")),
    )
    line = report.say("label.line", stock=report.stock(position.symbol), figures=report.join(figures))
    alarms = report.join(report.say(f"alarm.{alarm}", date=report.quote(position.date)) for alarm in position.alarms)
    return line + (report.say("portfolio.alarms", alarms=alarms) if alarms else "")


def write_size(report: Report, sizing: Sizing, size: PositionSize) -> Reply:
    report.date, write = size.as_of, report.of(size.symbol, size)
    money = {name: write(name, size.currency) for name in ("close", "atr", "stop", "cost", "at_risk")}
    given = report.of(size.symbol, sizing)
    terms = {
        "account": given("account", size.currency),
        "risk": report.setting(sizing.risk),
        "atrs": report.setting(sizing.stop_loss or sizing.atrs),
    }
    lead = report.say(
        "size.lead" if size.shares else "size.none",
        stock=report.stock(size.symbol),
        shares=write("shares", "count"),
        **money,
        **terms,
    )
    basis = report.say(
        "size.basis_percent" if sizing.stop_loss else "size.basis", date=report.quote(size.as_of), **money, **terms
    )
    return report.reply([lead, basis, report.say("size.capped") * size.is_capped])
