"""Answering a message that tells of a trade: with an entry to confirm, or with a question back."""

import datetime as dt
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from cortex_agents.domain import Reply
from cortex_agents.tools.describing import describe_action
from cortex_contracts import queries
from cortex_contracts.actions import ActionReceipt
from cortex_contracts.errors import Refusal
from cortex_contracts.events import StrategyReady
from cortex_contracts.journal import ACCOUNTS, TRADES, Activity
from cortex_contracts.orders import SHORT_ID
from cortex_contracts.prices import History
from cortex_contracts.queries import Ask
from cortex_contracts.statements import StatementTerms
from cortex_investing.citing import plain
from cortex_investing.journal.drafts import Draft, Unclear, lack_of, part_of, shares_of
from cortex_investing.journal.holdings import statement_of
from cortex_investing.journal.naming import portfolio_called
from cortex_investing.journal.recording import NewEntries, add_to_journal
from cortex_investing.journal.report import JournalReport, sentences
from cortex_investing.journal.telling import CHOICES, ENTRIES, PROPOSED
from cortex_investing.writing import decline_unread
from cortex_market.markets import market_of

FIRST_PORTFOLIO = "main"
_NEAR = Decimal("1.3")
"""A price within this many times the day's close is that of one share."""
_DOLLARS = {"en": "USD", "zh-TW": "TWD"}
"""What a bare $ or 元 is, for someone with no entries yet."""


async def propose_entries(task: StrategyReady, ask: Ask) -> Reply:
    reading, report = task.reading, JournalReport(task.reading.language)
    details, drafts = reading.details, json.loads(reading.details[ENTRIES])
    report.preface = report.say("entry.nothing_added")
    if reading.unread:
        return _unread(report, reading.unread, reading.suggestions)
    earlier = (
        await ask(queries.GetAction(owner=task.owner, request_id=details[PROPOSED])) if PROPOSED in details else None
    )
    if earlier and "agreed" in details:
        return Reply(describe_action(earlier, report.language), action=earlier)
    if earlier and earlier.status in ("confirmed", "done", "in_doubt"):
        return _too_late(report)
    if unclear := details.get("unclear"):
        return _asking(report, unclear, next((each for each in drafts if lack_of(each)), {}))

    saved = (await ask(queries.GetPortfolios(owner=task.owner))).portfolios
    names = [each.name for each in saved if not each.is_account]
    if (words := details.get("perhaps_portfolio")) and not portfolio_called(words, names):
        return replace(_unread(report, [words], ()), details={ENTRIES: "[]"})
    if (name := _portfolio_meant(details, names)) is None:
        question = report.declining("ask_entry.portfolio", "unclear_request", names=report.join(names))
        return replace(
            question, suggestions=tuple(names[:5]), details={"unclear": "portfolio", CHOICES: json.dumps(names)}
        )
    activities = []
    for draft in drafts:
        try:
            activities.append(await _activity(draft, task, name if name in names else None, ask))
        except Unclear as lack:
            return _asking(report, str(lack), draft)
    entries = NewEntries(portfolio=name, activities=activities, language=report.language)
    proposal = queries.ProposeAction(
        owner=task.owner,
        request_id=task.request_id,
        tool=add_to_journal.name,
        arguments=entries.model_dump(mode="json", exclude_defaults=True),
        replaces=details.get(PROPOSED),
    )
    try:
        receipt = await ask(proposal)
    except Refusal as refusal:
        if refusal.code != "conflict":
            raise
        return _too_late(report)
    remarks = _remarks(report, drafts, earlier) + [report.say("entry.new_portfolio", name=name)] * (name not in names)
    text = "\n\n".join(filter(None, (describe_action(receipt, report.language), "\n".join(remarks))))
    return Reply(text, details={PROPOSED: receipt.request_id, "portfolio": name}, action=receipt)


def _too_late(report: JournalReport) -> Reply:
    return replace(report.declining("entry.too_late", "unclear_request"), details={ENTRIES: "[]"})


def _unread(report: JournalReport, words: Sequence[str], suggestions: Sequence[str]) -> Reply:
    declined = decline_unread(words, suggestions, report.language)
    return replace(declined, text=report.preface + declined.text)


def _asking(report: JournalReport, what: str, draft: Mapping[str, str]) -> Reply:
    market = market_of(draft["symbol"]) if "symbol" in draft else None
    values = {
        "stock": report.stock(draft["symbol"]) if market else "",
        "currency": market.currency if market else "",
        "amount": report.number(Decimal(draft.get("paid", draft.get("count", 0)))),
    }
    answers = sentences(report.language).get(f"answers.{what}", "")
    question = report.declining(f"ask_entry.{what}", "unclear_request", **values)
    return replace(question, suggestions=tuple(filter(None, answers.split(", "))), details={"unclear": what})


def _portfolio_meant(details: Mapping[str, str], names: Sequence[str]) -> str | None:
    """A name that is new starts a portfolio. The broker's account cannot be edited."""
    words = details.get("portfolio") or details.get("perhaps_portfolio")
    if words and words.lower() not in ACCOUNTS:
        return portfolio_called(words, names) or words
    return None if names[1:] or (words and names) else next(iter(names), FIRST_PORTFOLIO)


def _remarks(report: JournalReport, drafts: Sequence[Draft], earlier: ActionReceipt | None) -> list[str]:
    applies = {
        "no_fee": any(each["kind"] in TRADES and "fee" not in each for each in drafts),
        "no_tax": any(_is_usually_taxed(each) and "tax" not in each for each in drafts),
        "replaces": earlier is not None and earlier.status == "proposed",
    }
    short_id = earlier.request_id[:SHORT_ID] if earlier else ""
    return [plain(report.say(f"entry.{name}", id=short_id)) for name, holds in applies.items() if holds]


def _is_usually_taxed(draft: Draft) -> bool:
    market = market_of(draft["symbol"]) if "symbol" in draft else None
    return draft["kind"] == "dividend" or bool(draft["kind"] == "sell" and market and market.is_taiwan)


async def _activity(draft: Draft, task: StrategyReady, saved: str | None, ask: Ask) -> Activity:
    """`saved` is the portfolio, if it exists already."""
    symbol, day = draft.get("symbol"), dt.date.fromisoformat(draft["day"])
    market = market_of(symbol) if symbol else None
    shares = shares_of(draft) if "portion" not in draft else await _portion_held(draft, task.owner, saved, ask)
    price, total, fee, tax = (
        Decimal(draft[name]) if name in draft else None for name in ("price", "total", "fee", "tax")
    )
    if "paid" in draft and symbol and shares:
        paid = Decimal(draft["paid"])
        price, total = (paid, None) if await _is_for_each(paid, shares, symbol, day, ask) else (None, paid)
    if shares and price and total and abs(shares * price - total) > 1:
        costs = ((fee or 0) + (tax or 0)) * (1 if draft["kind"] in ("buy", "cover") else -1)
        if abs(shares * price + costs - total) > 1:
            raise Unclear("numbers")
        total = None  # it was what left or reached the account
    if shares and total and not price and draft["kind"] in TRADES:
        price = round(total / shares, 4)
    currency = draft.get("currency", "$")
    if currency == "$":
        currency = market.currency if market else await _usual_currency(draft, task, saved, ask)
    terms = {"symbol": symbol, "shares": shares, "price": price, "amount": total, "fee": fee, "tax": tax}
    given = {name: value for name, value in terms.items() if value is not None}
    return Activity.model_validate({"date": day, "kind": draft["kind"], "currency": currency, **given})


async def _portion_held(draft: Draft, owner: str, saved: str | None, ask: Ask) -> Decimal:
    terms = StatementTerms(as_of=draft["day"], symbols=(draft["symbol"],))
    statement = await statement_of(owner, saved, terms, ask) if saved else None
    positions = statement.positions if statement else ()
    shares = part_of(Decimal(str(positions[0].shares)), draft["portion"]) if positions else Decimal(0)
    if shares <= 0:
        raise Unclear("shares")
    return shares


async def _is_for_each(paid: Decimal, shares: Decimal, symbol: str, day: dt.date, ask: Ask) -> bool:
    """ "20 shares for 8000". The day's close tells, unless a split since has changed it."""
    if shares == 1:
        return True
    with suppress(Refusal):
        history = (await ask(queries.GetHistory(symbol=symbol, as_of=day, bars=1, indicator_bars=1))).result
        actions = (await ask(queries.GetStock(symbol=symbol))).actions
        if isinstance(history, History) and not any(each.ratio != 1 and each.date > day for each in actions):
            close = Decimal(str(history.bars["close"][-1] or 0))
            each, in_all = (close / _NEAR <= price <= close * _NEAR for price in (paid, paid / shares))
            if each != in_all:
                return each
    raise Unclear("each_or_total")


async def _usual_currency(draft: Draft, task: StrategyReady, saved: str | None, ask: Ask) -> str:
    """That of the portfolio's latest entries, if they have but one and the words do not speak against it."""
    entries = (await ask(queries.GetEntries(owner=task.owner, name=saved))).entries if saved else ()
    markets = (market_of(each.activity.symbol) for each in entries if each.activity.symbol)
    used = {each.activity.currency or "" for each in entries} - {""} | {each.currency for each in markets if each}
    written = _DOLLARS.get(task.reading.language) if "currency" in draft else None
    if len(used) == 1 and written in (None, *used):
        return used.pop()
    if written and not used:
        return written
    raise Unclear("currency")
