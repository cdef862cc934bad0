"""What the user should hear of an imported series: how its actions were understood, and its holes and jumps."""

from collections.abc import Sequence

import numpy as np

from cortex_contracts.prices import DataIssue
from cortex_indicator_pipeline.import_rules import Decision
from cortex_market.basis import steps_of
from cortex_market.price_files.offers import Offer

MOST_ISSUES = 5
"""The latest so many are named for each series."""
_BASES = {
    "raw": "as traded",
    "split_adjusted": "adjusted for splits, but not for dividends",
    "dividend_adjusted": "adjusted for splits and dividends, so the dividends are not added again",
    "unstated": "not adjusted for dividends",
}


def notes_on(offer: Offer, decision: Decision, issues: Sequence[DataIssue]) -> list[str]:
    symbol, notes = offer.symbol, []
    dividends = sum(bool(event.action.cash) for event in offer.events)
    if offer.events:
        basis = decision.series.stock.basis
        taken = f"; the prices are taken to be {_BASES[basis]}" * (basis != "unstated" or dividends > 0)
        notes.append(f"{symbol}: read {len(offer.events) - dividends:,} split(s) and {dividends:,} dividend(s){taken}.")
    if not dividends and _shows_dividends(offer):
        notes.append(
            f"{symbol}: the adjusted close shows dividends, but no column gives their amounts, so returns leave them "
            "out. Import a file with the columns Date and Dividend to add them."
        )
    notes += decision.notes + [_in_words(symbol, issue) for issue in issues[-MOST_ISSUES:]]
    if earlier := len(issues[:-MOST_ISSUES]):
        notes.append(f"{symbol} has {earlier:,} earlier holes or jumps; `cortex doctor {symbol}` lists them.")
    return notes


def _shows_dividends(offer: Offer) -> bool:
    if offer.clues.to_adjusted is None:
        return False
    rounding = 0.02 / offer.prices.close
    steps = np.abs(steps_of(offer.clues.to_adjusted))
    return int(np.count_nonzero(steps > 0.001 + rounding)) > len(offer.events)


def _in_words(symbol: str, issue: DataIssue) -> str:
    if issue.kind == "split_mismatch":
        return f"{symbol}'s prices on {issue.date} do not fit its split of ratio {issue.size:g}. Check the ratio."
    if issue.kind == "unexplained_jump":
        return (
            f"{symbol} moves {issue.size:+.1f}% on {issue.date}, and no known action explains it. If there was a "
            "split or a dividend, import a file with the columns Date, Split and Dividend that states it. If "
            "the prices are adjusted for splits already, import them again with --basis split_adjusted."
        )
    return (
        f"{symbol} has a hole: no prices for {issue.days:,} trading days from {issue.date}, until "
        f"{issue.resumes_on}. No indicator or return spans it. Import those days to close it."
    )
