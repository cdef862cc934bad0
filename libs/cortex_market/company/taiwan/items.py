"""The catalogue's items from the lines of a statement, for all six kinds of company. Money is in thousands of NT$."""

from string import ascii_uppercase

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
    return {
        "revenue": _revenue(line),
        "gross_profit": line.number("gross_profit", THOUSAND),
        "research": line.number("research", THOUSAND),
        "operating_income": line.number("operating_income", THOUSAND),
        "net_income": _parents_part(line, "parents_income", "total_income", "minority_income"),
        "eps": line.number("eps"),
    }


def balances(line: Line) -> Figures:
    money = ("assets", "liabilities", "current_assets", "current_liabilities", "cash", "inventory")
    equity = _parents_part(line, "parents_equity", "total_equity", "minority_equity")
    return {item: line.number(item, THOUSAND) for item in money} | {
        "equity": equity,
        # A sheet without this line may have what falls due within the year among its other liabilities.
        "debt": line.total("borrowings", THOUSAND) if line.table.has("borrowings_due") else None,
        "book_value_per_share": line.number("book_value_per_share"),
        "shares_outstanding": _shares(line, equity),
    }


def cash_flows(line: Line) -> Figures:
    """The statement has what is paid out as negative."""
    paid = {item: line.number(item, -THOUSAND) for item in ("capex", "dividends_paid")}
    return paid | {"operating_cash_flow": line.number("operating_cash_flow", THOUSAND)}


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
