"""Whole portfolios: their figures, their targets, exporting and erasing them."""

import sys
from typing import Annotated

import typer

from cortex_cli.commands.journal.options import Method, Name, NameOrAll, Yes, has_terminal, one_stock, pairs
from cortex_cli.commands.options import AsOf, Start, Symbols, gateway, stocks_named, valid
from cortex_cli.output import AsJson, json_of, show
from cortex_contracts.errors import Refusal

Currency = Annotated[str | None, typer.Option(metavar="CODE", help="TWD, USD or BRL.")]


def list_(as_json: AsJson = False) -> None:
    """List your portfolios."""
    from cortex_cli.commands.journal.printing import write_portfolios

    with gateway() as client:
        saved = client.portfolios()
    show(json_of(saved) if as_json else write_portfolios(saved))


def show_(
    name: NameOrAll = "*",
    start: Start = None,
    as_of: AsOf = None,
    currency: Currency = None,
    method: Method = "average",
    benchmark: Annotated[str | None, typer.Option(metavar="SYMBOL", help="Put the same money into this.")] = None,
    symbols: Symbols = None,
    as_json: AsJson = False,
) -> None:
    """Show positions, gains and returns."""
    from cortex_cli.commands.journal.printing import write_statement
    from cortex_contracts.statements import StatementTerms

    with gateway() as client:
        terms = valid(
            StatementTerms,
            start=start,
            as_of=as_of,
            currency=currency and currency.upper(),
            method=method,
            benchmark=benchmark and one_stock(client, benchmark),
            symbols=symbols and stocks_named(client, symbols),
        )
        statement = client.statement(name, terms)
    show(json_of(statement) if as_json else write_statement(statement))


def export(name: Name, as_json: AsJson = False) -> None:
    """Print the journal as CSV, which `cortex journal import` reads."""
    from cortex_cli.commands.journal.entries import entries_of

    with gateway() as client:
        if as_json:
            show(json_of([entry.activity for entry in entries_of(client, name)][::-1]))
        else:
            _print_csv(client.export_journal(name))


def year(
    number: Annotated[int, typer.Argument(metavar="YEAR", min=1971, max=2200)],
    name: NameOrAll = "*",
    currency: Currency = None,
    method: Method = "average",
    as_json: AsJson = False,
) -> None:
    """Print a year's gains, dividends and tax withheld as CSV. It is no tax advice."""
    currency = currency and currency.upper()
    with gateway() as client:
        if as_json:
            show(json_of(client.year_summary(name, number, currency, method)))
        else:
            _print_csv(client.year_csv(name, number, currency, method))


def targets(
    name: Name,
    weights: Annotated[
        list[str] | None, typer.Argument(metavar="[SYMBOL=PERCENT]...", help="They replace all the targets.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove the targets.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show or set target weights, with the trades that would restore them."""
    from cortex_cli.commands.journal.printing import write_targets
    from cortex_contracts.journal import Targets

    if weights and clear:
        raise typer.BadParameter("Give either weights or --clear.")
    written = pairs(weights or (), "SYMBOL=PERCENT")
    with gateway() as client:
        if written or clear:
            wanted = {one_stock(client, stock): weight.removesuffix("%") for stock, weight in written.items()}
            if len(wanted) < len(weights or ()):
                raise typer.BadParameter("A stock is named twice.")
            client.set_targets(name, valid(Targets, weights=wanted))
        statement = client.statement(name)
    shown = statement.model_dump(include={"targets", "rebalancing", "notices"})
    show(json_of(shown) if as_json else write_targets(statement))


def erase(name: NameOrAll, yes: Yes = False) -> None:
    """Erase a portfolio for good, with its entries, imports and targets."""
    what = "all your portfolios" if name == "*" else f"the portfolio {name!r}"
    with gateway() as client:
        if name != "*" and name not in (each.name for each in client.portfolios()):
            raise Refusal("not_found", f"There is no portfolio {name!r}. `cortex journal list` lists yours.")
        if not yes and not has_terminal():
            raise Refusal("incomplete", f"This would erase {what} for good. Add --yes to do it.")
        if not yes:
            typer.confirm(f"Erase {what} for good?", abort=True)
        client.erase_portfolio(name)
    show(f"Erased {what}.")


def _print_csv(text: str) -> None:
    """With a byte order mark for Excel."""
    if sys.stdout.isatty():
        show(text.rstrip())
    else:
        sys.stdout.buffer.write(text.encode("utf-8-sig"))
