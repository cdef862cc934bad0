"""What a file's splits and dividends mean beside the prices that they bear on. What cannot be told is refused."""

import datetime as dt
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cortex_contracts.prices import Basis, ImportOptions
from cortex_market.actions import Action
from cortex_market.adjusting import VISIBLE
from cortex_market.basis import DECISIVE, Clues, Witnesses
from cortex_market.jumps import moves_on_news
from cortex_market.markets import is_index, market_of
from cortex_market.price_files.events import reversed_ratio
from cortex_market.price_files.offers import Offer
from cortex_market.price_files.refusals import invalid
from cortex_market.prices import Prices

NEAR_A_SPLIT = dt.timedelta(days=21)
"""A source may date a split a little off its step."""


@dataclass(frozen=True)
class Understood:
    actions: list[Action]
    basis: Basis
    """As the user says, or else as the prices show."""
    counts_dividends: bool
    """Whether a dividend falls within the prices, and they are not adjusted for it."""
    notes: tuple[str, ...] = ()


def understand(
    offer: Offer, prices: Prices, options: ImportOptions, known: Basis = "unstated", on_record: Sequence[Action] = ()
) -> Understood:
    """`prices` are the file's own or, if it has none, the stored ones, with their `known` basis and actions."""
    if not offer.events:
        return Understood(_real_moves(offer, options.basis), options.basis, counts_dividends=False)
    actions = _right_way_round(offer, prices, options)
    notes = []
    if not len(offer.prices) and (restated := _in_the_prices_terms(actions, on_record, prices)) != actions:
        actions = restated
        notes.append(
            f"{offer.symbol}: the dividends before a split were restated for the shares that the prices are of."
        )
    odds = Witnesses(offer.symbol, prices, actions, offer.clues).odds()
    shows_splits = (odds.shows_splits or 0) >= DECISIVE
    basis = next((said for said in (options.basis, known) if said != "unstated"), None) or odds.basis()
    if basis is None:
        unclear = "splits" if odds.holds_dividends is None or odds.holds_dividends <= -DECISIVE else "dividends"
        raise invalid(
            f"The file states {unclear} of {offer.symbol}, but the prices do not show whether they are adjusted for "
            "them already, and a wrong guess would give wrong returns. Say which with --basis raw, "
            "--basis split_adjusted or --basis dividend_adjusted."
        )
    against = (odds.holds_dividends or 0) * (-1 if basis == "dividend_adjusted" else 1)
    if against >= DECISIVE:
        looks = "unadjusted" if basis == "dividend_adjusted" else "adjusted"
        notes.append(
            f"{offer.symbol} is recorded as {basis}, but its prices look {looks} for dividends. "
            "If so, its returns are wrong: import the prices again with the right --basis."
        )
    # Stored prices that show a split's step need it applied, whatever else they are adjusted for.
    is_unapplied = basis == "raw" or (shows_splits and not len(offer.prices))
    if is_unapplied and not offer.symbol.endswith((".TW", ".TWO")):
        actions = _paid_on_old_shares(actions)
    actions = [_placed(action, offer, prices, is_unapplied) for action in actions] + _real_moves(offer, basis)
    return Understood(actions, basis, odds.holds_dividends is not None and basis != "dividend_adjusted", tuple(notes))


def _real_moves(offer: Offer, basis: Basis) -> list[Action]:
    """A column of actions or an adjusted close shows every split, so a crash beside one is real: a split of 1."""
    market = market_of(offer.symbol)
    shows_splits = offer.states_actions or offer.clues.to_adjusted is not None
    if not shows_splits or basis.endswith("adjusted") or is_index(offer.symbol) or market is None:
        return []
    splits = [event.action.date for event in offer.events if event.action.ratio != 1]
    paid = {event.action.date for event in offer.events}
    return [
        Action(day, "split", 1)
        for day in moves_on_news(offer.prices)
        if not market.rules_on(day).daily_limit and day not in paid
        if all(abs(day - split) > NEAR_A_SPLIT for split in splits)
    ]


def _right_way_round(offer: Offer, prices: Prices, options: ImportOptions) -> list[Action]:
    """Sources write a four-for-one split as 4 or as 0.25. The step in the prices outranks the column's name."""
    actions = [event.action for event in offer.events]
    doubtful = [event for event in offer.events if event.order != "certain" and event.action.ratio != 1]
    if not doubtful:
        return actions
    if options.split_ratio:
        is_reversed = (options.split_ratio == "old-per-new") != (doubtful[0].order == "usually reversed")
    else:
        fit = Witnesses(offer.symbol, prices, actions, offer.clues).ratios_fit()
        if abs(fit) < DECISIVE and (unknown := next((e for e in doubtful if e.order == "unknown"), None)):
            raise invalid(
                f"Line {unknown.line}: the split of {unknown.action.date} may count new shares for one old, or the "
                "reverse, and the prices do not show which. Say so with --split-ratio new-per-old or old-per-new."
            )
        is_reversed = fit <= -DECISIVE
    return [
        replace(event.action, ratio=reversed_ratio(event.action.ratio))
        if is_reversed and event.order != "certain"
        else event.action
        for event in offer.events
    ]


def _in_the_prices_terms(actions: list[Action], on_record: Sequence[Action], prices: Prices) -> list[Action]:
    """A list of dividends and a series from another source may each be adjusted for a split or not.

    The amounts on the two sides of the split show the one, and the closes the other.
    """
    splits = {action.date: action.ratio for action in (*on_record, *actions) if abs(math.log(action.ratio)) >= VISIBLE}
    for day, ratio in sorted(splits.items(), reverse=True):
        bar = int(prices.days.searchsorted(day.toordinal()))
        before = [action.cash for action in actions if action.cash and action.date < day]
        after = [action.cash for action in actions if action.cash and action.date > day]
        if before and after and 0 < bar < len(prices):
            # Each is 1 if it steps by the ratio, and 0 if it does not step.
            amounts = math.log(before[-1] / after[0], ratio)
            closes = math.log(prices.close[bar - 1] / prices.close[bar], ratio)
            if round(amounts) in (0, 1) and round(closes) in (0, 1) and abs(amounts - round(amounts)) < 0.25:
                times = ratio ** (round(closes) - round(amounts))
                actions = [replace(a, cash=a.cash * times) if a.date < day else a for a in actions]
    return actions


def with_steps_at_the_joint(symbol: str, actions: Sequence[Action], own: Prices, joined: Prices) -> list[Action]:
    """A file cannot show the step of a split on its first day, but the stored bars before it can."""

    def placed(action: Action) -> Action:
        if action.ratio == 1 or not joined.days[0] < action.date.toordinal() <= own.days[0]:
            return action
        if (Witnesses(symbol, joined, [action], Clues()).odds().shows_splits or 0) < DECISIVE:
            return action
        return replace(action, close_before=float(joined.close[joined.days.searchsorted(action.date.toordinal()) - 1]))

    return [placed(action) for action in actions]


def _paid_on_old_shares(actions: list[Action]) -> list[Action]:
    """Outside Taiwan, a dividend on a split's own day is quoted for each new share."""
    ratios = {action.date: action.ratio for action in actions if action.ratio != 1}
    return [replace(action, cash=action.cash * ratios.get(action.date, 1)) for action in actions]


def _placed(action: Action, offer: Offer, prices: Prices, is_unapplied: bool) -> Action:
    """A split that the prices are not adjusted for records the close before it, so that it counts on any basis."""
    bar = int(prices.days.searchsorted(action.date.toordinal()))
    if not bar:
        return action
    close = float(prices.close[bar - 1])
    if action.cash >= close:
        raise invalid(
            f"The dividend of {offer.symbol} on {action.date}, {action.cash:g}, is no less than the price before it, "
            f"{close:g}. Give the cash for one share, in the prices' currency."
        )
    is_after_stored = bar == len(prices) and not len(offer.prices)
    return replace(action, close_before=close) if action.ratio != 1 and (is_unapplied or is_after_stored) else action
