"""Screens, comparisons, portfolios, backtests and evidence."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from cortex_cli.commands.options import (
    AsOf,
    BarLength,
    HeldIn,
    Industry,
    InLanguage,
    Kind,
    MarketName,
    Start,
    Symbols,
    gateway,
    stocks_named,
    valid,
)
from cortex_cli.output import AsJson, complain, show, show_csv
from cortex_contracts.errors import Refusal

if TYPE_CHECKING:
    from cortex_agents.domain import Reply
    from cortex_contracts.base import Contract, Language
    from cortex_investing.reports.report import Report

FeeRate = Annotated[float | None, typer.Option(help="The part of the standard fee that you pay: 0.6 for 六折.")]
Percent = Annotated[float | None, typer.Option(metavar="PERCENT")]


def present(result: "Contract", write: Callable[["Report"], "Reply"], language: "Language", as_json: bool) -> None:
    from cortex_investing.reports.report import Report

    show(result.model_dump_json(indent=2) if as_json else write(Report(language)).text)


def screen(
    rule: Annotated[str, typer.Argument(help='Such as "rsi_14 < 30 and close > ma_240".')],
    market: MarketName = None,
    industry: Industry = None,
    kind: Kind = None,
    symbols: Symbols = None,
    held_in: HeldIn = None,
    min_turnover: Annotated[float | None, typer.Option(help="The least value traded on an average day.")] = None,
    bars: BarLength = "day",
    sort: Annotated[str, typer.Option(help="A column or an expression.")] = "turnover",
    ascending: Annotated[bool, typer.Option("--ascending")] = False,
    limit: Annotated[int | None, typer.Option(help="The default is 30, or all for --csv and --json.")] = None,
    as_of: AsOf = None,
    language: InLanguage = "en",
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV that is safe to open in a spreadsheet.")] = False,
    as_json: AsJson = False,
) -> None:
    """Find the stocks that meet a rule."""
    from cortex_contracts.screens import MOST_MATCHES, Screen
    from cortex_investing.reports.screens import write_screen

    scope = {"symbols": symbols, "market": market, "industry": industry, "kind": kind, "min_turnover": min_turnover}
    limit = limit if limit is not None else MOST_MATCHES if as_csv or as_json else 30
    order = {"sort": sort, "ascending": ascending, "limit": limit}
    asked = valid(Screen, **scope, **order, portfolio=held_in, rule=rule, bars=bars, as_of=as_of)
    with gateway() as client:
        result = client.screen(asked)
    if as_csv:
        show_csv(result.matches)
        complain(f"{result.matched:,} of {result.universe:,} match; {result.stale:,} were left out as stale.")
    else:
        present(result, lambda report: write_screen(report, asked, result), language, as_json)


def compare(
    symbols: list[str], start: Start = None, as_of: AsOf = None, language: InLanguage = "en", as_json: AsJson = False
) -> None:
    """Set stocks side by side over one period, by default the last year."""
    from cortex_contracts.portfolios import Compare
    from cortex_investing.reports.comparisons import write_comparison

    with gateway() as client:
        result = client.compare(valid(Compare, symbols=stocks_named(client, symbols), start=start, as_of=as_of))
    present(result, lambda report: write_comparison(report, result), language, as_json)


def portfolio(
    holdings: Annotated[
        list[str] | None,
        typer.Argument(help="A CSV or Excel file; or SYMBOL:SHARES[@COST] or SYMBOL:WEIGHT% for each."),
    ] = None,
    fee_rate: FeeRate = None,
    as_of: AsOf = None,
    language: InLanguage = "en",
    as_json: AsJson = False,
) -> None:
    """Value holdings and measure their risk. Without any, your account at the broker."""
    from cortex_contracts.portfolios import Holding, Portfolio
    from cortex_investing.reports.portfolios import write_valuation

    held = []
    for given in holdings or ():
        if ":" in given and not Path(given).is_file():
            symbol, _, size = given.partition(":")
            size, _, cost = size.partition("@")
            if not size.replace(".", "").removesuffix("%").isdecimal():
                raise Refusal("invalid", f"In {given!r}, give the size as a number of shares, or as a percentage.")
            sized = {"weight": size[:-1]} if size.endswith("%") else {"shares": size}
            held.append(valid(Holding, symbol=symbol, cost=cost or None, **sized))
        elif Path(given).is_file():
            from cortex_market.holdings_file import read_holdings_file

            held += read_holdings_file(Path(given).read_bytes())
        else:
            raise Refusal("invalid", f"{given!r} is no file, and no holding such as 2330:2000@900 or SPY:60%.")
    asked = valid(Portfolio, holdings=held, as_of=as_of, fee_rate=fee_rate)
    with gateway() as client:
        result = client.portfolio(asked)
    present(result, lambda report: write_valuation(report, result), language, as_json)


def size(
    symbol: str,
    account: Annotated[float, typer.Option(help="In the stock's currency.")],
    risk: Annotated[float, typer.Option(metavar="PERCENT", help="Of the account, lost if the stop is hit.")] = 1,
    atrs: Annotated[float, typer.Option(help="How far below the close the stop lies.")] = 2,
    stop_loss: Annotated[float | None, typer.Option(metavar="PERCENT", help="In place of --atrs.")] = None,
    as_of: AsOf = None,
    language: InLanguage = "en",
    as_json: AsJson = False,
) -> None:
    """Work out how many shares a risk allows."""
    from cortex_contracts.portfolios import Sizing
    from cortex_investing.reports.portfolios import write_size

    asked = valid(
        Sizing, symbol=symbol, account=account, risk=f"{risk:g}", atrs=f"{atrs:g}", stop_loss=stop_loss, as_of=as_of
    )
    with gateway() as client:
        result = client.position_size(asked)
    present(result, lambda report: write_size(report, asked, result), language, as_json)


def backtest(
    entry: Annotated[str, typer.Argument(help='The rule to buy on, such as "crosses_above(ma_20, ma_60)".')],
    stocks: Annotated[list[str] | None, typer.Argument(metavar="[SYMBOL]...", help="Otherwise, all that fit.")] = None,
    exit_: Annotated[
        str | None,
        typer.Option("--exit", help="A rule, or none. By default the entry's opposite. A stop adds to it."),
    ] = None,
    symbols: Symbols = None,
    market: MarketName = None,
    industry: Industry = None,
    kind: Kind = None,
    start: Start = None,
    as_of: AsOf = None,
    stop_loss: Percent = None,
    trailing_stop: Percent = None,
    take_profit: Percent = None,
    hold_days: Annotated[
        int | None, typer.Option(help="Sell after so many sessions, in place of the default exit.")
    ] = None,
    capital: Annotated[float | None, typer.Option(help="For each stock. The default is 1,000,000.")] = None,
    slippage: Annotated[float | None, typer.Option(metavar="PERCENT", help="The default is 0.05.")] = None,
    fee_rate: FeeRate = None,
    sweep: Annotated[list[str] | None, typer.Option(metavar="NAME=A,B,C", help="Values for {NAME} in a rule.")] = None,
    language: InLanguage = "en",
    table: Annotated[Literal["trades", "equity", "stocks"] | None, typer.Option("--csv", help="Print this.")] = None,
    as_json: AsJson = False,
) -> None:
    """Trade a rule on past prices, beside buying and holding."""
    from rich.console import Console

    from cortex_contracts.backtests import Backtest
    from cortex_investing.reports.backtests import write_backtest

    scope = {"symbols": [*(stocks or ()), *(symbols or ())], "market": market, "industry": industry, "kind": kind}
    stops = {"stop_loss": stop_loss, "trailing_stop": trailing_stop, "take_profit": take_profit, "hold_days": hold_days}
    costs = {"capital": capital, "slippage": slippage, "fee_rate": fee_rate}
    values = {name: listed.split(",") for name, _, listed in (each.partition("=") for each in sweep or ())}
    asked = valid(Backtest, **scope, **stops, **costs, entry=entry, exit=exit_, start=start, as_of=as_of, sweep=values)
    with (
        gateway() as client,
        Console(stderr=True).status("Loading") if sys.stderr.isatty() else nullcontext() as status,
    ):
        result = client.backtest(
            asked, (lambda step: status.update(f"{step.done:,} of {step.total:,}")) if status else None
        )
    if table == "equity":
        curves = result.curves.model_dump()
        show_csv([dict(zip(curves, row, strict=True)) for row in zip(*curves.values(), strict=True)])
    elif table:
        show_csv([row.model_dump() for row in getattr(result, table)])
        if table == "trades" and result.trade_count > len(result.trades):
            complain(f"These are the latest {len(result.trades):,} of {result.trade_count:,} trades.")
    else:
        present(result, lambda report: write_backtest(report, asked, result, trades=10), language, as_json)


def evidence(symbol: str, as_of: AsOf = None, language: InLanguage = "en", as_json: AsJson = False) -> None:
    """Show what has followed each signal on a stock."""
    from cortex_investing.reports.evidence import write_evidence

    with gateway() as client:
        result = client.evidence(symbol, as_of=as_of)
    present(result, lambda report: write_evidence(report, result), language, as_json)


def scorecard(as_of: AsOf = None, language: InLanguage = "en", as_json: AsJson = False) -> None:
    """Show what followed the views that Cortex gave you."""
    from cortex_investing.reports.evidence import write_scorecard

    with gateway() as client:
        result = client.scorecard(as_of)
    present(result, lambda report: write_scorecard(report, result), language, as_json)
