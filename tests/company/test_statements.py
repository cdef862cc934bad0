"""Quarters and trailing years from statements that run from the start of the year."""

import datetime as dt
import random
from dataclasses import replace

from cortex_market.company.reports import Report
from cortex_market.company.statements import derive


def filed(year, part, known_on=None, currency="TWD", **figures):
    last = dt.date(year, 3 * part, 31 if part in (1, 4) else 30)
    known_on = known_on or last + dt.timedelta(days=45)
    return Report("2330.TW", "statement", dt.date(year, 1, 1), last, figures, currency, "MOPS", known_on)


def latest(statements, kind, year, part):
    rows = [r for r in derive(statements) if (r.kind, r.fiscal_year, r.fiscal_part) == (kind, year, part)]
    return rows[-1].figures if rows else {}


def test_a_quarter_is_one_year_to_date_less_another():
    statements = [filed(2026, 1, eps=22.08), filed(2026, 2, eps=49.33)]
    assert latest(statements, "quarter", 2026, 2) == {"eps": 27.25}
    assert [row.kind for row in derive(statements)] == ["quarter", "quarter", "ytd"]
    assert latest(statements[1:], "quarter", 2026, 2) == {}


def test_eps_is_not_subtracted_across_a_change_in_shares():
    statements = [filed(2025, 2, eps=8, net_income=800), filed(2025, 3, eps=3, net_income=1200)]
    assert latest(statements, "quarter", 2025, 3)["eps"] == 1


def test_growth_in_eps_needs_one_share_basis():
    before = filed(2024, 1, eps=4, net_income=400)
    assert latest([before, filed(2025, 1, eps=5, net_income=500)], "quarter", 2025, 1)["eps_year_ago"] == 4
    assert "eps_year_ago" not in latest([before, filed(2025, 1, eps=2.5, net_income=500)], "quarter", 2025, 1)


def test_a_restated_year_is_not_mixed_with_its_old_nine_months():
    statements = [filed(2024, 3, revenue=300), filed(2024, 4, revenue=400)]
    statements.append(filed(2024, 4, dt.date(2025, 6, 1), revenue=320))
    assert latest(statements, "year", 2024, 4) == {"revenue": 320}
    assert latest(statements, "quarter", 2024, 4) == {"revenue": 100}


def test_an_insurers_growth_is_not_measured_from_a_figure_under_the_old_rules():
    def base(symbol, *more):
        statements = [filed(2025, 1, revenue=31), filed(2026, 1, revenue=50), *more]
        return latest([replace(each, symbol=symbol) for each in statements], "quarter", 2026, 1).get("revenue_year_ago")

    restated = filed(2025, 1, known_on=dt.date(2026, 5, 15), revenue=48)
    assert (base("2330.TW"), base("2881.TW"), base("2881.TW", restated)) == (31, None, 48)


def test_currencies_are_not_mixed_and_a_repeat_makes_no_version():
    first = filed(2025, 1, revenue=300)
    assert latest([first, filed(2025, 2, currency="USD", revenue=20)], "quarter", 2025, 2) == {}
    assert derive([first, replace(first, known_on=dt.date(2026, 1, 1))]) == derive([first])


def test_what_is_known_later_changes_nothing_known_by_a_day():
    chance = random.Random(7)
    for _ in range(40):
        statements, shares = [], 100
        for year in range(2020, 2024):
            for part in range(1, 5):
                shares *= chance.choice([1, 1, 1, 1, 1.05, 4])
                day = filed(year, part).known_on
                for about in (year, year - 1)[: chance.randint(0, 2)]:
                    income = 900 * part * chance.choice([1, 1, 1, 1.2, -1])
                    figures = {"revenue": 5000 * part, "net_income": income, "eps": round(income / shares, 2)}
                    statements.append(filed(about, part, day, **figures, equity=9000, shares_outstanding=shares))
        day = chance.choice(statements[3:]).known_on
        changed = [
            each if each.known_on <= day else replace(each, figures={k: v * 3 for k, v in each.figures.items()})
            for each in statements
            if each.known_on <= day or chance.random() < 0.7
        ]
        chance.shuffle(changed)
        known = [row for row in derive(statements) if row.known_on <= day]
        assert known
        assert [row for row in derive(changed) if row.known_on <= day] == known
