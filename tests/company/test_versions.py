import datetime as dt
from itertools import permutations

import pytest

from cortex_market.company import filings
from cortex_market.company.reports import Report
from cortex_market.company.versions import is_news, versions_of

D = dt.date.fromisoformat


def claim(known_on, issued_on=None, *, kind="month", source="MOPS", is_estimate=False, **figures):
    period = (D("2025-06-01"), D("2025-06-30"))
    issued = D(issued_on or "2026-12-01")
    return Report("2881", kind, *period, figures, "TWD", source, D(known_on), is_estimate, issued_on=issued)


def backfilled(issued_on=None, **rest):
    return claim("2025-07-11", issued_on, is_estimate=True, **rest)


def timeline(*arriving):
    claims = []
    for each in arriving:
        claims += [each] * is_news(each, claims)
    return [(str(each.known_on), dict(each.figures)) for each in versions_of(claims)]


def test_figures_that_are_seen_every_day_are_known_from_the_first():
    seen = [claim(f"2025-07-{day}", revenue=5) for day in (14, 15, 16)]
    assert not is_news(seen[1], seen[:1])
    assert timeline(*seen) == [("2025-07-14", {"revenue": 5})]


def test_a_figure_can_be_revised_and_revised_back():
    seen = [claim("2025-07-08", revenue=5), claim("2025-07-09", revenue=6), claim("2025-07-10", revenue=5)]
    assert [figures["revenue"] for _, figures in timeline(*seen)] == [5, 6, 5]


def test_a_backfill_that_contradicts_what_is_stored_is_known_only_from_the_day_it_came():
    expected = [("2025-07-11", {"revenue": 5}), ("2026-12-01", {"revenue": 6})]
    assert timeline(backfilled(revenue=5), backfilled(revenue=6)) == expected
    assert timeline(backfilled(revenue=5), backfilled(revenue=6), backfilled("2026-12-02", revenue=5)) == expected


def test_an_estimate_does_not_move_a_late_filer_to_the_deadline():
    assert timeline(claim("2025-07-20", revenue=5), backfilled(revenue=5)) == [("2025-07-20", {"revenue": 5})]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_replies_that_tell_when_they_were_issued_may_come_in_any_order(order):
    claims = [backfilled("2025-07-17", revenue=5), backfilled("2025-09-01", revenue=6), backfilled(revenue=6)]
    found = timeline(*(claims[place] for place in order))
    assert found == [("2025-07-11", {"revenue": 5}), ("2025-09-01", {"revenue": 6})]


def test_a_correction_of_a_days_figure_counts_from_the_day_it_came():
    first, second = claim("2025-06-30", published_pe=9), claim("2025-06-30", "2025-07-03", published_pe=8)
    assert timeline(first, second) == [("2025-06-30", {"published_pe": 9}), ("2025-07-03", {"published_pe": 8})]


def test_a_late_correction_of_a_filing_does_not_undo_a_restatement():
    filed, restated = claim("2025-08-01", kind="statement", eps=1), claim("2025-11-01", kind="statement", eps=3)
    found = timeline(filed, restated, claim("2025-08-01", kind="statement", eps=2))
    assert found == [("2025-08-01", {"eps": 1}), ("2025-11-01", {"eps": 3})]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_parts_of_one_period_are_merged(order):
    parts = [
        backfilled(kind="statement", revenue=5, eps=1),
        backfilled(kind="statement", source="TWSE", eps=1, capex=2),
    ]
    (version,) = versions_of([parts[place] for place in order])
    assert (version.figures, version.source) == ({"revenue": 5, "eps": 1, "capex": 2}, "MOPS, TWSE")


def test_a_revised_row_is_not_mixed_with_the_one_before():
    found = timeline(claim("2025-07-08", revenue=5, revenue_year_ago=4), claim("2025-07-20", revenue=6))
    assert found[1] == ("2025-07-20", {"revenue": 6})


def test_a_later_filing_does_not_inherit_an_eps_of_another_share_basis():
    found = timeline(claim("2025-08-01", kind="statement", eps=10), claim("2026-08-01", kind="statement", revenue=6))
    assert found[1] == ("2026-08-01", {"revenue": 6})


def test_a_filing_that_repeats_a_figure_is_kept_once():
    filed = [claim(day, kind="statement", source=filings.SOURCE, eps=1) for day in ("2025-08-01", "2026-08-01")]
    assert [day for day, _ in timeline(*filed, *filed)] == ["2025-08-01", "2026-08-01"]
