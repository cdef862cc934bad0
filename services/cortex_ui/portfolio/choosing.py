"""Which portfolio the page is about, and on which terms. The address keeps both, so that they survive a reload."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import streamlit as st
from dateutil.relativedelta import relativedelta
from pydantic import TypeAdapter, ValidationError

from cortex_contracts.errors import Refusal
from cortex_contracts.journal import ACCOUNTS, ALL, PortfolioName, SavedPortfolio
from cortex_contracts.statements import CostMethod, StatementTerms
from cortex_ui import inputs, stock_fields
from cortex_ui.typed import Typed
from cortex_ui.visit import Visit
from cortex_ui.words import Words, today

NEW = "+"
"""Among the names, which cannot begin so."""
CURRENCIES = ("TWD", "USD", "BRL")
MONTHS = {"1m": 1, "3m": 3, "1y": 12, "3y": 36}
PERIODS = ("all", "ytd", *MONTHS, "from")
_CHOSEN, _NEW_NAME = "portfolio_name", "portfolio_new_name"


@dataclass(frozen=True)
class Chosen:
    name: str
    """As typed, for one that is not saved yet."""
    covers: tuple[SavedPortfolio, ...]
    is_editable: bool
    """It is one journal, or a new one, and the key may change it."""

    @property
    def is_new(self) -> bool:
        return not self.covers

    @property
    def is_account(self) -> bool:
        return any(each.is_account for each in self.covers)

    @property
    def first_date(self) -> dt.date | None:
        return min((each.first_date for each in self.covers if each.first_date), default=None)

    def why_not_editable(self, visit: Visit) -> str:
        if not visit.may("ask"):
            return visit.say("journal.no_scope")
        return visit.say("journal.is_account" if self.is_account else "journal.choose_one")


@dataclass(frozen=True)
class TermFields:
    period: str
    start: Typed | None
    as_of: Typed
    currency: str | None
    method: CostMethod
    benchmark: stock_fields.StocksField

    def terms(self) -> StatementTerms:
        as_of = self.as_of.day()
        end, start = as_of or today(), self.start.day() if self.start else None
        if self.period == "ytd":
            start = end.replace(month=1, day=1)
        elif self.period in MONTHS:
            start = end - relativedelta(months=MONTHS[self.period]) + dt.timedelta(days=1)
        benchmark = self.benchmark.symbol() if self.benchmark.text.strip() else None
        return StatementTerms(as_of=as_of, start=start, currency=self.currency, method=self.method, benchmark=benchmark)


def called(say: Words, name: str) -> str:
    if name in ACCOUNTS:
        return say("portfolio.account", broker=name)
    return {ALL: say("portfolio.all"), NEW: say("portfolio.new")}.get(name, name)


def checked_name(say: Words, name: str) -> str:
    """For a portfolio that is about to be made."""
    try:
        TypeAdapter(PortfolioName).validate_python(name)
    except ValidationError:
        raise Refusal("invalid", say("portfolio.bad_name")) from None
    if name in (ALL, *ACCOUNTS):
        raise Refusal("invalid", say("portfolio.name_taken", name=name))
    return name


def open_next(name: str) -> None:
    st.session_state[_CHOSEN] = name


def portfolio(visit: Visit, saved: Sequence[SavedPortfolio], box: Any, beside: Any) -> Chosen:
    say, state = visit.say, st.session_state
    by_name, journals = {each.name: each for each in saved}, tuple(each for each in saved if not each.is_account)
    in_order = sorted(by_name, key=lambda name: by_name[name].is_account)
    names = [*[ALL] * (len(journals) > 1), *in_order, *[NEW] * (visit.may("ask") or not saved)]
    if (typed := state.get(_NEW_NAME, "").strip()) in by_name:  # it was there already, or has just been made
        state[_CHOSEN], state[_NEW_NAME] = typed, ""
    name = _kept_choice(say, box, "name", say("portfolio.title"), {each: called(say, each) for each in names})
    if name == NEW:
        if not journals and not state.get(_NEW_NAME):
            state[_NEW_NAME] = say("portfolio.first_name")
        typed = beside.text_input(say("portfolio.name"), key=_NEW_NAME, **inputs.KEPT)
        return Chosen((typed or "").strip(), (), visit.may("ask"))
    if name == ALL:
        return Chosen(ALL, journals, is_editable=False)
    return Chosen(name, (by_name[name],), visit.may("ask") and not by_name[name].is_account)


def term_fields(visit: Visit, columns: Sequence[Any]) -> TermFields:
    say, (period_at, currency_at, method_at, benchmark_at, as_of_at) = visit.say, columns
    periods = {each: say(f"span.{each}") for each in PERIODS}
    currencies = {"own": say("portfolio.own_currency")} | {each: each for each in CURRENCIES}
    methods = {each: say(f"cost_method.{each}") for each in get_args(CostMethod)}
    period = _kept_choice(say, period_at, "period", say("stock.period"), periods)
    currency = _kept_choice(say, currency_at, "currency", say("journal.currency"), currencies)
    method = _kept_choice(say, method_at, "method", say("portfolio.cost_method"), methods)
    with period_at:
        start = inputs.day(say, say("common.from"), _kept_text("from")) if period == "from" else None
    key = _kept_text("benchmark")
    benchmark = benchmark_at.text_input(say("portfolio.benchmark"), key=key, placeholder="0050, SPY", **inputs.KEPT)
    with as_of_at:
        as_of = inputs.day(say, say("common.as_of"), _kept_text("as_of"))
    named = stock_fields.StocksField(visit, key, benchmark or "")
    return TermFields(period, start, as_of, None if currency == "own" else currency, method, named)


def _kept_choice(say: Words, column: Any, name: str, label: str, options: dict[str, str]) -> Any:
    """The first option stands in for one that is gone."""
    state, kept, box = st.session_state, f"portfolio_{name}", inputs.in_language(say, f"portfolio_{name}_box")
    wanted, first = state.get(kept, st.query_params.get(name)), next(iter(options))
    chosen = state[kept] = state[box] = wanted if wanted in options else first
    column.selectbox(
        label,
        list(options),
        format_func=lambda each: options.get(each, each),
        key=box,
        on_change=lambda: state.update({kept: state[box]}),
        filter_mode=None,
    )
    _in_address(name, "" if chosen == first else chosen)
    return chosen


def _kept_text(name: str) -> str:
    """The field's key."""
    key = f"portfolio_{name}"
    _in_address(name, st.session_state.setdefault(key, st.query_params.get(name, "")))
    return key


def _in_address(name: str, value: str) -> None:
    if not value:
        st.query_params.pop(name, None)
    elif st.query_params.get(name) != value:
        st.query_params[name] = value
