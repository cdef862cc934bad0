"""The SEC's number (CIK) for each common share that trades in the US."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

# NYSE marks preferreds, warrants, units and rights after a dash, and Nasdaq by a fifth letter.
_NOT_COMMON = re.compile(r"[A-Z]+-(P[A-Z]?|W[A-Z]*|UN?|R[A-Z]?)|[A-Z]{4}[G-IM-PRUWZ]")
_CLASS = re.compile(r"(?P<dashed>[A-Z]+)-[ABCV]|(?P<lettered>[A-Z]{4})[ABK]")
_UNMARKED_CLASSES = frozenset({"GOOG", "GOOGL", "FOX", "FOXA", "NWS", "NWSA", "UA", "UAA", "Z", "ZG"})
"""Their form does not tell them from notes, such as CMSA beside CMS."""

_refreshed: dict[str, int] = {}


def common_shares(tickers: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Of the SEC's list, in its order: each company's first ticker, and the other classes of that share.

    The list does not say what a ticker is. It has a company's preferreds, warrants and notes under the same number.
    """
    firsts: dict[int, str] = {}
    shares = {}
    for ticker, cik in tickers:
        if not ticker or _NOT_COMMON.fullmatch(ticker):
            continue
        if _root(ticker) == _root(firsts.setdefault(cik, ticker)) or ticker in _UNMARKED_CLASSES:
            shares[ticker] = cik
    return shares


def cik_of(symbol: str) -> int | None:
    return _ciks().get(symbol)


def symbols_of(cik: int) -> tuple[str, ...]:
    """The company's classes of common share."""
    return _symbols().get(cik, ())


def use_filers(mapping: Mapping[str, int]) -> None:
    """From now on, know the bundled list with these symbols added or moved."""
    global _refreshed
    if mapping != _refreshed:
        _refreshed = dict(mapping)
        _ciks.cache_clear()
        _symbols.cache_clear()


def _root(ticker: str) -> str:
    match = _CLASS.fullmatch(ticker)
    return match["dashed"] or match["lettered"] if match else ticker


@cache
def _ciks() -> dict[str, int]:
    _, *rows = csv.reader(files("cortex_market").joinpath("data", "sec_filers.csv").read_text("utf-8").splitlines())
    return {symbol: int(cik) for symbol, cik in rows} | _refreshed


@cache
def _symbols() -> dict[int, tuple[str, ...]]:
    symbols: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for symbol, cik in sorted(_ciks().items()):
        symbols[cik] += (symbol,)
    return dict(symbols)
