"""The command line. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import sys

import typer

from cortex_cli.commands import (
    actions,
    agents,
    alerts,
    asking,
    backups,
    channels,
    checking,
    dead_letters,
    doctor,
    evaluating,
    journal,
    keys,
    orders,
    personal,
    prices,
    querying,
    research,
    serving,
    signing_in,
    syncing,
)
from cortex_cli.output import complain
from cortex_contracts.errors import CortexError

app = typer.Typer(
    help="Answers questions about Taiwanese and US stocks, and checks every figure.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(asking.demo)
app.command(context_settings={"ignore_unknown_options": True})(asking.ask)
app.command()(checking.check)
app.command("import")(prices.import_)
app.command()(syncing.sync)
app.command()(prices.indicators)
app.command()(querying.query)
app.command()(research.screen)
app.command()(research.compare)
app.command()(research.portfolio)
app.command()(research.size)
app.command()(research.backtest)
app.command()(research.evidence)
app.command()(research.scorecard)
app.command()(doctor.doctor)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(asking.events)
app.command()(asking.usage)
app.command()(checking.stats)
app.command()(personal.preferences)
app.command()(personal.history)
app.command()(agents.agents)
app.command()(personal.records)
app.command()(serving.up)
app.command()(signing_in.sign_in)
app.command()(signing_in.sign_out)
app.command()(serving.run)
app.command()(serving.servers)
app.command()(channels.mcp)
app.add_typer(journal.app, name="journal")
app.add_typer(orders.app, name="orders")
app.add_typer(actions.app, name="actions")
app.add_typer(alerts.watch, name="watch")
app.add_typer(alerts.alerts, name="alerts")
app.add_typer(keys.app, name="keys")
app.add_typer(channels.webhooks, name="webhooks")
app.add_typer(personal.notes, name="notes")
app.add_typer(personal.wordings, name="wordings")
app.add_typer(dead_letters.app, name="dead-letters")
app.add_typer(evaluating.app, name="eval")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (CortexError, OSError) as error:
        from cortex_platform.redaction import redacted

        complain(redacted(f"cortex: {error}"))
        sys.exit(1)
