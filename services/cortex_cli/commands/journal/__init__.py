"""`cortex journal`: saved portfolios."""

import typer

from cortex_cli.commands.journal import entries, files, portfolios
from cortex_cli.output import AsJson

app = typer.Typer(invoke_without_command=True, rich_markup_mode=None)


@app.callback()
def journal(context: typer.Context, as_json: AsJson = False) -> None:
    """Keep your trades, and see positions, gains and returns."""
    if context.invoked_subcommand is None:
        portfolios.list_(as_json)


app.command("list")(portfolios.list_)
app.command("show")(portfolios.show_)
app.command("import")(files.import_)
app.command()(files.imports)
app.command()(files.undo)
app.command()(entries.entries)
app.command()(entries.add)
app.command()(entries.correct)
app.command()(entries.delete)
app.command()(portfolios.export)
app.command()(portfolios.year)
app.command()(portfolios.targets)
app.command()(portfolios.erase)
