"""The catalogue's items from the lines of a statement, for all six kinds of company. Money is in thousands of NT$."""

from string import ascii_uppercase

from cortex_market.company.flows import STATED_MARGINS
from cortex_market.company.ledger import EPS
from cortex_market.company.taiwan.origin import Figures
from cortex_market.company.taiwan.tables import THOUSAND, Line, Table
from cortex_market.listing import listing

_PARS = (10, 5, 2.5, 1, 0.5)


def check_income(table: Table, what: str) -> None:
    table.require(what, "eps", "total_income")
    # Banks state only the parts of their revenue, and insurers have had no such line since IFRS 17.
    if not table.has("net_interest", "net_besides_interest") and not table.has("insurance_result"):
        table.require(what, "revenue")


def income(line: Line) -> Figures:
    money = (
        "cost_of_revenue", "gross_profit", "research", "operating_expenses", "operating_income",
        "non_operating_income", "pretax_income",
    )  # fmt: skip
    return {item: line.number(item, THOUSAND) for item in money} | {
        "revenue": _revenue(line),
        "selling_and_admin": _both(line, "selling", "administration"),
        "income_tax": _tax(line),
        "total_net_income": line.number("total_income", THOUSAND),
        "net_income": _parents_part(line, "parents_income", "total_income", "minority_income"),
        **dict.fromkeys(EPS, line.number("eps")),
    }


def summary(line: Line) -> Figures:
    """Its 稅後淨利 includes what belongs to minorities, so it is no `net_income`."""
    return {item: line.number(item, THOUSAND) for item in ("revenue", "operating_income", "non_operating_income")} | {
        "pretax_income": _both(line, "operating_income", "non_operating_income"),
        "total_net_income": line.number("income_with_minorities", THOUSAND),
        **dict.fromkeys(EPS, line.number("eps")),
    }


def margins(line: Line) -> Figures:
    """The revenue beside them is rounded, and is not kept. Where there is none, the table has margins of zero."""
    has_revenue = (line.number("revenue_in_millions") or 0) > 0
    return {item: line.number(item) for item in STATED_MARGINS if has_revenue}


def balances(line: Line) -> Figures:
    money = ("assets", "liabilities", "current_assets", "current_liabilities", "cash", "inventory", "receivables")
    equity = _parents_part(line, "parents_equity", "total_equity", "minority_equity")
    return {item: line.number(item, THOUSAND) for item in money} | {
        "equity": equity,
        # A sheet without this line may have what falls due within the year among its other liabilities.
        "debt": line.total("borrowings", THOUSAND) if line.table.has("borrowings_due") else None,
        # A bank's sheet does not tell what falls due within the year from the rest.
        "long_term_debt": line.total("long_term_debt", THOUSAND) if line.table.has("current_liabilities") else None,
        "book_value_per_share": line.number("book_value_per_share"),
        "shares_outstanding": _shares(line, equity),
    }


def cash_flows(line: Line) -> Figures:
    """The statement has what is paid out as negative."""
    paid = {item: line.number(item, -THOUSAND) for item in ("capex", "dividends_paid")}
    money = (
        "operating_cash_flow", "investing_cash_flow", "financing_cash_flow", "interest_expense", "share_compensation",
    )  # fmt: skip
    stated = {item: line.number(item, THOUSAND) for item in money}
    return paid | stated | {"depreciation": _both(line, "depreciation", "amortisation")}


def _both(line: Line, one: str, other: str) -> float | None:
    first, second = line.number(one, THOUSAND), line.number(other, THOUSAND)
    return None if first is None or second is None else first + second


def _tax(line: Line) -> float | None:
    """Holding companies head it 所得稅(費用)利益 and yet write an expense as positive, so theirs is worked out."""
    if (stated := line.number("income_tax", THOUSAND)) is not None:
        return stated
    before, after = line.number("pretax_income", THOUSAND), line.number("continuing_income", THOUSAND)
    return None if before is None or after is None else before - after


def _revenue(line: Line) -> float | None:
    """A bank's net revenue is its net interest and all else. Where a total is stated too, it must be their sum."""
    interest, other = line.number("net_interest", THOUSAND), line.number("net_besides_interest", THOUSAND)
    if interest is None or other is None:
        return line.number("revenue", THOUSAND)
    stated = line.number("net_revenue", THOUSAND)
    return interest + other if stated in (None, interest + other) else None


def _parents_part(line: Line, own: str, total: str, minority: str) -> float | None:
    """A company without subsidiaries leaves the parent's column blank."""
    if (stated := line.number(own, THOUSAND)) is not None:
        return stated
    whole = line.number(total, THOUSAND)
    return None if whole is None else whole - (line.number(minority, THOUSAND) or 0)


def _shares(line: Line, equity: float | None) -> float | None:
    """The table has capital but no par value, which is not always 10. A count is taken only if it gives the stated
    book value for a share. With preferred shares in the capital, that would be no count of common ones."""
    capital, book_value = line.number("capital", THOUSAND), line.number("book_value_per_share")
    has_preferred = any(f"{line.code}{letter}.TW" in listing() for letter in ascii_uppercase)
    if not capital or not equity or not book_value or has_preferred:
        return None
    counts = (capital / par - (line.number("treasury_shares") or 0) for par in _PARS)
    return next((count for count in counts if count > 0 and abs(equity / count - book_value) < 0.01), None)
