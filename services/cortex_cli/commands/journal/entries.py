"""A journal's entries, one at a time."""

import datetime as dt
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cortex_cli.commands.journal.options import Name, one_stock, with_id
from cortex_cli.commands.options import date_option, gateway, valid
from cortex_cli.output import AsJson, complain, json_of, show

if TYPE_CHECKING:
    from cortex_client import Client
    from cortex_contracts.journal import Entry

KINDS = (
    "buy, sell, short, cover, opening, transfer_in, transfer_out, holding, split, stock_dividend, capital_reduction, "
    "dividend, tax, fee, interest, deposit, withdrawal or exchange."
)
CLEARABLE = "symbol shares price amount fee tax ratio currency settled-amount settled-in reference note".split()  # noqa: SIM905


def _number(help: str) -> Any:  # noqa: A002
    """Taken as text, so that it stays exact."""
    return typer.Option(metavar="NUMBER", help=help)


Id = Annotated[str, typer.Argument(metavar="ID", help="The entry's id, or its first characters.")]
Shares = Annotated[str | None, _number("Single shares, never lots.")]
Lots = Annotated[str | None, _number("In place of --shares, for a Taiwanese stock: lots (張) of 1,000.")]
Price = Annotated[str | None, _number("Of one share.")]
Amount = Annotated[str | None, _number("In all, before the fee and the tax.")]
Fee = Annotated[str | None, _number("As the broker charged it. None is worked out.")]
Tax = Annotated[str | None, _number("On a sale, or withheld from a dividend.")]
Ratio = Annotated[str | None, _number("For a split and its like: the shares that one becomes.")]
Currency = Annotated[str | None, typer.Option(metavar="CODE", help="Of an entry without a stock.")]
Settled = Annotated[str | None, _number("What left or reached the account, if that was in another currency.")]
SettledIn = Annotated[str | None, typer.Option(metavar="CODE", help="That currency.")]
Reference = Annotated[str | None, typer.Option(help="The broker's number.")]
Note = Annotated[str | None, typer.Option()]


def entries(
    name: Name,
    symbol: Annotated[str | None, typer.Option("--symbol", "-s", help="Only this stock's.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="The default is 50, or all for --json.")] = None,
    as_json: AsJson = False,
) -> None:
    """List entries, the newest first."""
    from cortex_cli.commands.journal.printing import write_entries

    limit = limit or (None if as_json else 50)
    with gateway() as client:
        every = entries_of(client, name, symbol and one_stock(client, symbol))
        listed, has_more = list(islice(every, limit)), next(every, None) is not None
    show(json_of(listed) if as_json else write_entries(listed))
    if has_more:
        complain(f"These are the latest {len(listed):,}. --limit gives more.")


def add(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=KINDS)],
    name: Name,
    symbol: Annotated[str | None, typer.Argument(metavar="[STOCK]")] = None,
    date: Annotated[dt.date | None, date_option(help="The default is today.")] = None,
    shares: Shares = None,
    lots: Lots = None,
    price: Price = None,
    amount: Amount = None,
    fee: Fee = None,
    tax: Tax = None,
    ratio: Ratio = None,
    currency: Currency = None,
    settled_amount: Settled = None,
    settled_in: SettledIn = None,
    reference: Reference = None,
    note: Note = None,
    key: Annotated[str | None, typer.Option(help="An idempotency key: the same one again adds nothing.")] = None,
    as_json: AsJson = False,
) -> None:
    """Record what happened, and make the portfolio if need be. No order is placed."""
    from cortex_contracts.journal import Activity, Entry

    with gateway() as client:
        symbol = symbol and one_stock(client, symbol)
        activity = valid(
            Activity,
            **_numbers(price=price, amount=amount, fee=fee, tax=tax, ratio=ratio, settled_amount=settled_amount),
            **_size(symbol, shares, lots),
            **_currencies(currency=currency, settled_in=settled_in),
            date=date or dt.datetime.now().astimezone().date(),
            kind=kind,
            symbol=symbol,
            reference=reference,
            note=note,
        )
        [entry_id] = client.add_activities(name, [activity], key)
    _show(f"Added to {name}:", Entry(entry_id=entry_id, activity=activity), as_json)


def correct(
    entry_id: Id,
    name: Name,
    kind: Annotated[str | None, typer.Option(help=KINDS)] = None,
    symbol: Annotated[str | None, typer.Option("--symbol", "-s")] = None,
    date: Annotated[dt.date | None, date_option(help="The day on which it happened.")] = None,
    shares: Shares = None,
    lots: Lots = None,
    price: Price = None,
    amount: Amount = None,
    fee: Fee = None,
    tax: Tax = None,
    ratio: Ratio = None,
    currency: Currency = None,
    settled_amount: Settled = None,
    settled_in: SettledIn = None,
    reference: Reference = None,
    note: Note = None,
    clear: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Empty this one; may be repeated.")] = None,
    as_json: AsJson = False,
) -> None:
    """Change the fields that are given. An amount follows new shares or a new price."""
    from cortex_client.corrections import corrected
    from cortex_contracts.journal import Activity

    if unknown := set(clear or ()) - set(CLEARABLE):
        raise typer.BadParameter(f"--clear takes no {min(unknown)!r}, but one of {', '.join(CLEARABLE)}.")
    with gateway() as client:
        old, symbol = _entry(client, name, entry_id), symbol and one_stock(client, symbol)
        texts = {"kind": kind, "symbol": symbol, "date": date, "reference": reference, "note": note}
        changes = {
            **{field: value for field, value in texts.items() if value is not None},
            **_numbers(price=price, amount=amount, fee=fee, tax=tax, ratio=ratio, settled_amount=settled_amount),
            **_size(symbol or old.activity.symbol, shares, lots),
            **_currencies(currency=currency, settled_in=settled_in),
            **{field.replace("-", "_"): None for field in clear or ()},
        }
        if not changes:
            raise typer.BadParameter("Give what is to change, such as --price 178.")
        entry = client.correct_entry(name, old.entry_id, valid(Activity, **corrected(old.activity, changes)))
    _show("It now reads:", entry, as_json)


def delete(entry_id: Id, name: Name, as_json: AsJson = False) -> None:
    """Delete an entry."""
    with gateway() as client:
        entry = _entry(client, name, entry_id)
        client.delete_entry(name, entry.entry_id)
    _show("Deleted:", entry, as_json)


def entries_of(client: "Client", name: str, symbol: str | None = None) -> Iterator["Entry"]:
    offset = 0
    while page := client.entries(name, symbol, offset).entries:
        yield from page
        offset += len(page)


def _entry(client: "Client", name: str, prefix: str) -> "Entry":
    return with_id(prefix, {entry.entry_id: entry for entry in entries_of(client, name)}, "entry", "entries")


def _numbers(**written: str | None) -> dict[str, Any]:
    """Those that were given. A comma is refused, since 1,500 is one and a half in Brazil."""
    import re
    from decimal import Decimal

    for name, text in written.items():
        if text is not None and not re.fullmatch(r"-?\d*\.?\d+", text):
            raise typer.BadParameter(f"--{name.replace('_', '-')} {text!r} is not a number. Write it like 1234.5.")
    return {name: Decimal(text) for name, text in written.items() if text is not None}


def _currencies(**written: str | None) -> dict[str, Any]:
    return {name: code.upper() for name, code in written.items() if code}


def _size(symbol: str | None, shares: str | None, lots: str | None) -> dict[str, Any]:
    from cortex_market.markets import market_of

    if lots is None:
        return _numbers(shares=shares)
    market = market_of(symbol) if symbol else None
    if shares is not None:
        raise typer.BadParameter("Give either --shares or --lots.")
    if not market or market.lot == 1:
        raise typer.BadParameter(f"{symbol or 'An entry without a stock'} is not counted in lots. Give --shares.")
    return {"shares": _numbers(lots=lots)["lots"] * market.lot}


def _show(lead: str, entry: "Entry", as_json: bool) -> None:
    from cortex_cli.commands.journal.printing import write_entries

    show(json_of(entry) if as_json else f"{lead}\n{write_entries([entry])}")
