"""Why a figure is missing, or is less sure than it looks. Channels word each by its code and figures."""

import datetime as dt

from cortex_contracts.statements import Notice, NoticeCode

_DETAILS: dict[NoticeCode, str] = {
    "no_prices": "No prices are stored for {subject}. Use `cortex sync {subject}` or `cortex import`.",
    "stale": "The last stored close of {subject} is that of {date}.",
    "before_prices": "{subject} was held on {date}, for which no price is stored. Its trades' prices stand in there, "
    "and a split or a dividend of that time may be missing.",
    "price_mismatch": "{subject} was traded at {price:.10g} on {date}, but its stored close is {close:.6g}. "
    "Correct the entry, or add the split that is missing.",
    "break": "The price of {subject} jumps on {date}, and no known action explains it. Add the split or the "
    "dividend to the journal, or run `cortex sync {subject}`.",
    "oversold": "On {date}, {shares:.10g} more shares of {subject} left the portfolio than it held. "
    "Add the purchase or an opening position, or record the sale as a short.",
    "no_cost": "What was paid for {subject} is not known.",
    "restated": "The journal had {had:.10g} shares of {subject} on {date}, and the broker's figure makes that "
    "{shares:.10g}. The difference counts as a transfer.",
    "rewritten": "The trade in {subject} on {date} has a price from after a later split, so it is taken as "
    "{shares:.10g} shares of that day. If it was at such a discount, enter it as a transfer.",
    "no_rate": "No exchange rate for {subject} is stored for {date}, so the totals are given by currency. "
    "Use `cortex sync {subject}=X`.",
    "overdrawn": "The cash in {subject} is {cash:,.2f}. It is taken off the value as a debt, and returns count it as "
    "money put in. If a deposit is missing, add it.",
    "adjusted_prices": "The stored prices of {subject} have its dividends in them, so its earlier values are too low "
    "and no dividend is derived.",
    "no_dividends": "The stored prices of {subject} list no dividends or splits, so only the journal's are counted.",
    "no_benchmark": "The stored prices or exchange rates of {subject} do not cover the period, so it is not compared.",
}


def notice(code: NoticeCode, subject: str, date: dt.date | None = None, **figures: float) -> Notice:
    detail = _DETAILS[code].format(subject=subject, date=date, **figures)
    return Notice(code=code, subject=subject, date=date, figures=figures, detail=detail)
