"""Schemathesis against the published OpenAPI file. CORTEX_TEST_EXAMPLES asks for a longer run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.instance import running_instance
from tests.support.prices import made_up_csv
from tests.support.samples import ROOT

EXAMPLES = os.environ.get("CORTEX_TEST_EXAMPLES", "8")
CONFIG = """
[dictionaries.symbols]
values = ["NVDA", "2330"]
[dictionaries.rules]
values = ["close > ma_20", "crosses_above(kd_k, kd_d)", "close / (open - open) > 1"]
[dictionaries.names]
values = ["main", "*"]
[parameters]
"path.name" = { dictionary = "names", probability = 0.8 }
"query.wait" = 0
"path.symbol" = { dictionary = "symbols", probability = 0.8 }
"body.symbol" = { dictionary = "symbols", probability = 0.8 }
"body.symbols[*]" = { dictionary = "symbols", probability = 0.9 }
"body.holdings[*].symbol" = { dictionary = "symbols", probability = 0.9 }
"body.rule" = { dictionary = "rules", probability = 0.8 }
"body.entry" = { dictionary = "rules", probability = 0.8 }
"""


@pytest.mark.timeout(120 * int(EXAMPLES))
def test_no_request_makes_a_service_fail(settings, portal, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    with running_instance(portal, settings) as cortex:
        for symbol in ("NVDA", "2330"):
            cortex.client.import_prices(made_up_csv(), f"{symbol}.csv")
        options = {
            "--url": cortex.url,
            "--header": f"Authorization: Bearer {cortex.key}",
            "--checks": "not_a_server_error,response_schema_conformance,content_type_conformance",
            "--phases": "fuzzing" if int(EXAMPLES) < 20 else "coverage,fuzzing",
            "--exclude-path": "/v1/events",  # it never ends
            "--max-examples": EXAMPLES,
            "--seed": "1",
            "--request-timeout": "120",  # a busy machine is no failure
        }
        command = [Path(sys.executable).with_name("schemathesis"), "run", ROOT / "contracts/openapi.json"]
        done = subprocess.run(
            [*command, *(f"{name}={value}" for name, value in options.items())],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )

    assert done.returncode == 0, done.stdout + done.stderr
