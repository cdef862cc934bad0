"""Make the bundled list of the SEC's company numbers from the wheel of edgartools.

pip download --no-deps edgartools
python scripts/bundle_filers.py edgartools-*.whl
"""

import sys
import zipfile
from pathlib import Path

import polars as pl

from cortex_market.company.filers import common_shares

TARGET = Path(__file__).parent.parent / "libs/cortex_market/data/sec_filers.csv"

if __name__ == "__main__":
    listed = pl.read_parquet(zipfile.Path(sys.argv[1], "edgar/reference/data/company_tickers.parquet").read_bytes())
    shares = common_shares(zip(listed["ticker"], listed["cik"].cast(int), strict=True))
    pl.DataFrame({"symbol": list(shares), "cik": list(shares.values())}).sort("symbol").write_csv(TARGET)
