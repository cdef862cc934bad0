import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from tests.support.samples import ROOT


def test_the_wheel_alone_runs_the_demo(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    # A bare environment, lent our dependencies by path, does not see the editable install of the source.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    paths = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])

    printed = subprocess.check_output(
        [tmp_path / "bare/bin/python", "-c", "import cortex_cli.main as m; print(m.__file__); m.main()", "demo"],
        env=os.environ | {"PYTHONPATH": paths, "CORTEX_HOME": str(tmp_path / "home")},
        text=True,
    )

    shipped = {path.relative_to(tmp_path / "site") for path in (tmp_path / "site/cortex_ui").glob("*/*")}
    assert shipped >= {Path("cortex_ui/assets/streamlit.toml"), Path("cortex_ui/wording/zh-TW.yaml")}
    assert (tmp_path / "site/cortex_cli/backups/after_restore.sql").exists()
    assert "\nAAPL,320193\n" in (tmp_path / "site/cortex_market/data/sec_filers.csv").read_text("utf-8")
    assert (tmp_path / "site/cortex_market/company/taiwan/headers.yaml").exists()
    assert printed.startswith(str(tmp_path / "site"))
    assert "claims checked" in printed
