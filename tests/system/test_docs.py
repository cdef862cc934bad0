"""The manual's commands run, its links lead somewhere, and it describes every setting."""

import re
import shlex
import subprocess

import pytest
import typer.main
from typer.testing import CliRunner

from cortex_cli.main import app
from cortex_platform.settings import Settings
from tests.support.instance import running_instance
from tests.support.loopback import loopback
from tests.support.prices import made_up_csv
from tests.support.samples import ROOT
from tests.support.trading import import_closes
from tests.support.yahoo import FakeYahoo

PAGES = [ROOT / "README.md", *sorted(set((ROOT / "docs").glob("*.md")) - {ROOT / "docs/extending.md"})]
TESTED_ELSEWHERE = ("up", "run", "servers", "sync", "backup", "restore", "orders resolve", "webhooks add")
"""They run until stopped, or need an exchange, a stopped instance, a doubt or an outside address."""


def shell_lines(page):
    blocks = re.findall(r"```(?:sh|text|console)\n(.*?)```", page.read_text().replace("\\\n", " "), re.DOTALL)
    return [line.removeprefix("$ ").removeprefix(".venv/bin/") for block in blocks for line in block.splitlines()]


def test_the_commands_run(fresh_servers, portal, tmp_path, monkeypatch):
    with (
        loopback(FakeYahoo({})) as yahoo,
        fresh_servers(yahoo_url=yahoo, domains="health") as settings,
        running_instance(portal, settings) as cortex,
    ):
        monkeypatch.chdir(tmp_path)
        for name, value in {"CORTEX_URL": cortex.url, "CORTEX_API_KEY": cortex.key, "KEY": cortex.key}.items():
            monkeypatch.setenv(name, value)
        (tmp_path / "2330.csv").write_bytes(made_up_csv(price=600))
        (tmp_path / "statement.csv").write_text("date,action,symbol,shares,price\n2024-01-02,buy,2330,1000,600\n")
        for symbol in ("NVDA", "2603"):
            cortex.client.import_prices(made_up_csv(), f"{symbol}.csv")
        import_closes(cortex.client, "TQQQ", 50)
        examples = {
            "KEY_ID": cortex.client.issue_key("spare", ["read"]).key_id,
            "5f0c9a1e": cortex.client.ask("buy 1 TQQQ").request_id,
            "http://127.0.0.1:8000": cortex.url,
            "$(cat ~/.cortex/secrets/api-key)": cortex.key,
        }
        lines = [line for page in PAGES for line in shell_lines(page) if line.startswith(("cortex ", "curl "))]
        assert len(lines) > 20
        for line in lines:
            for shown, real in examples.items():
                line = line.replace(shown, real)
            if line.startswith("curl "):
                subprocess.run(f"{line} --fail --silent --noproxy '*'", shell=True, check=True, capture_output=True)
            elif not line.removeprefix("cortex ").startswith(TESTED_ELSEWHERE):
                done = CliRunner().invoke(app, shlex.split(line, comments=True)[1:])
                assert done.exit_code == 0, f"{line}: {done.output} {done.exception!r}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_option_that_a_page_names_exists(page):
    for line in (*shell_lines(page), *re.findall(r"`(cortex [^`]+)`", page.read_text())):
        command, words = typer.main.get_command(app), line.partition("#")[0].split()
        if words[:1] == ["cortex"]:
            for word in words[1:3]:
                if hasattr(command, "commands") and word[0].isalpha():
                    command = command.commands[word]
            known = {"--help", *(name for option in command.params for name in (*option.opts, *option.secondary_opts))}
            assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= known, line


@pytest.mark.parametrize("page", [*PAGES, ROOT / "docs/extending.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], anchor


def test_every_setting_is_described():
    described = set(re.findall(r"(?m)^(\w+)=", (ROOT / ".env.example").read_text()))

    names = {field.validation_alias or f"CORTEX_{name.upper()}" for name, field in Settings.model_fields.items()}
    assert names - described == set()
