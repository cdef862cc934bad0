"""The replies of TWSE, TPEx, MOPS and TDCC."""

from cortex_market.company.taiwan.recognising import read_reply

__all__ = ["read_reply"]
