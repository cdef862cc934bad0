"""Importing brokers' files, and undoing that."""

import datetime as dt
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cortex_cli.commands.journal.options import Name, Yes, has_terminal, pairs, with_id
from cortex_cli.commands.options import date_option, gateway, valid
from cortex_cli.commands.prices import price_files
from cortex_cli.output import AsJson, complain, json_of, show
from cortex_contracts.errors import Refusal

if TYPE_CHECKING:
    from cortex_client import Client
    from cortex_contracts.journal import Doubt, FileOptions, JournalImport

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")


def import_(
    paths: Annotated[
        list[Path], typer.Argument(exists=True, help="Histories or lists of positions, or folders of them.")
    ],
    name: Name,
    answer: Annotated[
        list[str] | None, typer.Option(metavar="KEY=CHOICE", help="Settles a doubt; may be repeated.")
    ] = None,
    date: Annotated[dt.date | None, date_option(help="Of a list of positions that states none.")] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Show what is read, and save nothing.")] = False,
    yes: Yes = False,
    as_json: AsJson = False,
) -> None:
    """Load a broker's files, each whole or not at all. What the journal has already is not added again."""
    from cortex_cli.commands.journal.printing import write_outcome, write_reading
    from cortex_contracts.journal import MOST_FILE_BYTES, FileOptions

    answers, asks = pairs(answer or (), "KEY=CHOICE"), has_terminal() and not (yes or as_json)
    shared = valid(FileOptions, preview=preview, date=date, answers=answers)
    found, results = list(price_files(paths, SUFFIXES)), []
    with gateway() as client:
        for path in found:
            options = shared.model_copy(update={"filename": _printable(path.name)})
            try:
                with path.open("rb") as file:
                    content = file.read(MOST_FILE_BYTES + 1)
                if asks:
                    options = _agreed(client, name, content, options)
                read = client.import_journal(name, content, options)
            except (Refusal, OSError) as error:
                if isinstance(error, Refusal) and error.code in ("unauthorized", "forbidden", "unavailable"):
                    raise
                complain(f"cortex: {path} was not imported. {error}")
                results.append({"filename": options.filename, "error": str(error)})
                continue
            results.append(read.model_dump(mode="json"))
            if not as_json:
                show(f"{write_reading(read)}\n\nNothing was saved." if preview else write_outcome(read, name))
    if as_json:
        show(json_of(results))
    if any("error" in result for result in results):
        raise typer.Exit(1)


def imports(name: Name, as_json: AsJson = False) -> None:
    """List the files that were imported."""
    from cortex_cli.commands.journal.printing import write_imports

    with gateway() as client:
        past = client.journal_imports(name)
    show(json_of(past) if as_json else write_imports(past))


def undo(
    import_id: Annotated[str, typer.Argument(metavar="ID", help="The import's id, or its first characters.")],
    name: Name,
    as_json: AsJson = False,
) -> None:
    """Undo an import. An entry that another file has too is kept."""
    with gateway() as client:
        past = with_id(import_id, {each.import_id: each for each in client.journal_imports(name)}, "import", "imports")
        client.undo_import(name, past.import_id)
    show(json_of(past) if as_json else f"The import of {past.filename} is undone.")


def _printable(filename: str) -> str:
    return "".join(character if character.isprintable() else "_" for character in filename)


def _agreed(client: "Client", name: str, content: bytes, options: "FileOptions") -> "FileOptions":
    """Asks about each doubt, and then whether to save. An answer may settle other doubts, or raise new ones."""
    from cortex_cli.commands.journal.printing import write_reading

    def previewed() -> "JournalImport":
        return client.import_journal(name, content, options.model_copy(update={"preview": True}))

    while (read := previewed()).doubts:
        doubt = read.doubts[0]
        options = options.model_copy(update={"answers": options.answers | {doubt.key: _choice(read, doubt)}})
    if not options.preview:
        show(write_reading(read))
        if read.added and not typer.confirm(f"\nSave this in {name!r}?"):
            raise Refusal("conflict", "You chose not to save it.")
    return options


def _choice(read: "JournalImport", doubt: "Doubt") -> str:
    from cortex_cli.commands.journal.printing import write_doubt

    is_open = doubt.kind in ("symbol", "currency")
    show(f"\n{read.filename}: {write_doubt(doubt)}")
    while True:
        given: str = typer.prompt(f"One of these, or another {doubt.kind}" if is_open else "One of these").strip()
        if given in doubt.choices or (is_open and given):
            return given
