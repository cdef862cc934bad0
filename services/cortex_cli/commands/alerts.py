"""Watchlists and alerts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from cortex_cli.commands.options import (
    AsOf,
    BarLength,
    HeldIn,
    Industry,
    InLanguage,
    Kind,
    MarketName,
    Symbols,
    gateway,
    stocks_named,
    valid,
)
from cortex_cli.commands.research import present
from cortex_cli.output import AsJson, json_of, show

if TYPE_CHECKING:
    from cortex_client import Client

watch = typer.Typer(invoke_without_command=True, rich_markup_mode=None)
alerts = typer.Typer(invoke_without_command=True, rich_markup_mode=None)
ListName = Annotated[str, typer.Option("--list", help="The watchlist's name.")]


@watch.callback()
def list_watchlists(context: typer.Context, as_json: AsJson = False) -> None:
    """Keep watchlists, each of which gets a daily digest."""
    if context.invoked_subcommand is None:
        with gateway() as client:
            lists = client.watchlists()
        lines = "\n".join(f"{each.name}: {' '.join(each.symbols)}" for each in lists)
        show(json_of(lists) if as_json else lines or "You watch nothing. Start with: cortex watch add 2330 NVDA")


@watch.command("add")
def add_symbols(symbols: list[str], name: ListName = "main", as_json: AsJson = False) -> None:
    """Watch these stocks."""
    with gateway() as client:
        _change(client, name, as_json, add=stocks_named(client, symbols))


@watch.command()
def remove(symbols: list[str], name: ListName = "main", as_json: AsJson = False) -> None:
    """Stop watching these stocks."""
    with gateway() as client:
        _change(client, name, as_json, remove=symbols)


@watch.command()
def digest(name: ListName = "main", as_of: AsOf = None, language: InLanguage = "en", as_json: AsJson = False) -> None:
    """Show each watched stock's day."""
    from cortex_investing.reports.alerts import write_digest

    with gateway() as client:
        result = client.digest(name, as_of)
    present(result, lambda report: write_digest(report, result), language, as_json)


@alerts.callback()
def list_alerts(context: typer.Context, language: InLanguage = "en", as_json: AsJson = False) -> None:
    """Save rules that are tried on every new bar."""
    if context.invoked_subcommand is None:
        from cortex_contracts.screens import Alerts
        from cortex_investing.reports.alerts import write_alerts

        with gateway() as client:
            saved = client.alerts()
        present(Alerts(alerts=saved), lambda report: write_alerts(report, saved), language, as_json)


@alerts.command("add")
def add_alert(
    rule: Annotated[str, typer.Argument(help='Such as "crosses_below(close, ma_60)".')],
    symbols: Symbols = None,
    watchlist: Annotated[str | None, typer.Option("--list", help="Only this watchlist's stocks.")] = None,
    portfolio: HeldIn = None,
    market: MarketName = None,
    industry: Industry = None,
    kind: Kind = None,
    bars: BarLength = "day",
    language: InLanguage = "en",
    as_json: AsJson = False,
) -> None:
    """Save a rule. It fires on every day on which it holds, so a cross is quieter than a level."""
    from cortex_contracts.screens import NewAlert
    from cortex_investing.reports.alerts import write_alerts

    terms = valid(
        NewAlert,
        rule=rule,
        bars=bars,
        symbols=symbols,
        watchlist=watchlist,
        portfolio=portfolio,
        market=market,
        industry=industry,
        kind=kind,
    )
    with gateway() as client:
        alert = client.add_alert(terms)
    present(alert, lambda report: write_alerts(report, [alert], is_new=True), language, as_json)


@alerts.command()
def delete(alert_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Delete an alert."""
    with gateway() as client:
        client.delete_alert(alert_id)


def _change(client: "Client", name: str, as_json: bool, **symbols: Sequence[str]) -> None:
    from cortex_contracts.screens import WatchlistChange
    from cortex_investing.reports.alerts import write_watchlist

    result = client.change_watchlist(valid(WatchlistChange, **symbols), name)
    present(result, lambda report: write_watchlist(report, result), "en", as_json)
