"""From all that was said of one company and period, the versions in which it was known from day to day.

A claim is a report as a source gave it, with `issued_on` set: to the day on which it was stored, for want of better.
"""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cortex_market.company import filings
from cortex_market.company.reports import COMING, Report

COPIES = frozenset({"FinMind"})
"""Sources that repeat the official ones. They fill gaps, and revise nothing that those have said."""


def is_news(claim: Report, claims: Sequence[Report]) -> bool:
    """Whether it may add to the claims that came before it."""
    for old in claims:
        if _holds(old.figures, claim.figures) and (old.source not in COPIES or claim.source in COPIES):
            if claim.is_estimate and old.known_on <= claim.known_on and _certain_on(old) <= _certain_on(claim):
                return False
            if not claim.is_estimate and not old.is_estimate and old.known_on == claim.known_on:
                return False
    if claim.is_estimate or _is_filing(claim):
        return True
    return not _holds(
        _figures([each for each in versions_of(claims) if each.known_on <= claim.known_on]), claim.figures
    )


def versions_of(claims: Sequence[Report]) -> list[Report]:
    """One for a day at most, oldest first. The claims' own order counts only where their dates do not tell them apart.

    A version of a `statement` holds what was filed on its day, since figures for one share are on that day's basis.
    Any other version holds all that is known of the period.
    """
    dated: list[Report] = []
    latest_claimed = dt.date.min
    for claim in sorted(claims, key=lambda each: (each.source in COPIES, _certain_on(each))):
        if claim.source in COPIES and any(_contradicts(claim, each) for each in dated if each.source not in COPIES):
            continue
        if not claim.is_estimate and claim.known_on > latest_claimed:
            # It is newer than all before it, and so than any correction of those that came late.
            dated = [each for each in dated if each.known_on <= claim.known_on]
            is_kept = _is_filing(claim) or claim.kind in COMING or not _holds(_figures(dated), claim.figures)
            dated += [claim] if is_kept else []
        elif any(_contradicts(claim, each) for each in dated):
            if not _holds(_figures(dated), claim.figures):
                day = max(claim.issued_on or claim.known_on, claim.known_on, dated[-1].known_on)
                dated.append(replace(claim, known_on=day, is_estimate=False))
        elif not _holds(_figures([each for each in dated if _stands_for(each, claim)]), claim.figures):
            dated = sorted([*dated, claim], key=lambda each: each.known_on)
        latest_claimed = max(latest_claimed, claim.known_on)
    return _merged(dated)


def _is_filing(claim: Report) -> bool:
    """A later filing that repeats a figure is kept: it shows that the figure compares with that filing's others."""
    return claim.kind == "statement" and claim.source == filings.SOURCE


def _certain_on(claim: Report) -> dt.date:
    """The first day on which these very figures are sure to have been public."""
    return (claim.is_estimate and claim.issued_on) or claim.known_on


def _stands_for(version: Report, claim: Report) -> bool:
    """An estimate does not move figures to a day before the one on which they were seen to appear."""
    return version.known_on <= claim.known_on or not version.is_estimate


def _holds(figures: Mapping[str, float], others: Mapping[str, float]) -> bool:
    return others.items() <= figures.items()


def _contradicts(one: Report, other: Report) -> bool:
    return any(other.figures.get(item, value) != value for item, value in one.figures.items())


def _figures(versions: Sequence[Report]) -> dict[str, float]:
    return {item: value for each in versions for item, value in each.figures.items()}


def _merged(dated: Sequence[Report]) -> list[Report]:
    versions: list[Report] = []
    for report in dated:
        before = versions[-1] if versions else None
        if before is None:
            versions.append(report)
            continue
        is_same_day, is_statement = before.known_on == report.known_on, report.kind == "statement"
        # A row that revises another stands alone: its growth must not be taken from the figures of both.
        adds_to_it = is_same_day if is_statement else not _contradicts(report, before)
        figures = {**before.figures, **report.figures} if adds_to_it else report.figures
        version = replace(
            report,
            figures=figures,
            fiscal_year=report.fiscal_year or before.fiscal_year,
            fiscal_part=report.fiscal_part or before.fiscal_part,
        )
        if is_same_day:
            sources = {*before.source.split(", "), report.source} if adds_to_it else {report.source}
            versions[-1] = replace(version, source=", ".join(sorted(sources)))
        elif is_statement or report.kind in COMING or figures != before.figures:
            versions.append(version)
    return versions
