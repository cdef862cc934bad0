"""The replies of TWSE, TPEx, MOPS and TDCC."""

import datetime as dt

from cortex_market.company.replies import Reply


def read_reply(content: bytes, symbol: str | None, seen_on: dt.date | None, name: str = "") -> Reply | None:
    """`name` is the file's name, or the address with its query. MOPS's tables of all companies' statements (t163sb04
    and t163sb05) do not say their year, so it is taken from there: `..._112_1.html`, `2023Q1` or `year=112`."""
    raise NotImplementedError
