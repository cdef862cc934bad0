"""What an open question asks in particular."""

from collections.abc import Iterator, Sequence

from cortex_investing.questions.tokens import Token, beside

REASONS, BUY_OR_SELL, NO_SUCH_DAY = "reasons", "either", "no-such-day"
OTHER_FIGURE = "other-figure"
"""A figure that is no stock's, such as the price of bitcoin or tomorrow's temperature."""
DECISIONS = ("buy", "sell", "short", BUY_OR_SELL)
JUDGED = ("support", "resistance", "stop")
"""Levels that are the analyst's judgement, and no measure of the catalogue."""
PRICE, EXTREME = "price", "extreme"
"""Words for a price, a move or a record. They show what a message is about, but an analysis has no part on them."""
UNCOVERED = ("other-bars", "other-measure")
"""A question for a view on these is declined."""
FUNDAMENTALS, VALUATION = OF_THE_BUSINESS = ("fundamentals", "valuation")
BEYOND_DATA = "beyond_prices"
"""News, and whatever else neither prices nor reports show."""

_EVERYDAY = (PRICE, "other-bars", "forecast", BEYOND_DATA, *OF_THE_BUSINESS)
_OSCILLATORS = ("rsi_", "kd_", "macd_", "bb_")


def is_technical(tokens: Sequence[Token]) -> bool:
    """Whether something in it can only be about markets."""
    return any(t.has("market", "term") or (t.topic and t.topic not in (*_EVERYDAY, *DECISIONS)) for t in tokens)


def is_about_markets(tokens: Sequence[Token]) -> bool:
    return any(token.topic or token.has("market", "term", "trade", "order", "backtest") for token in tokens)


def weighs_a_trade(topics: Sequence[str]) -> bool:
    """Whether to buy or to sell. A short sale is left out, because the stop that Cortex gives lies under the price."""
    return any(topic in ("buy", "sell", BUY_OR_SELL) for topic in topics)


def asks_of_the_business(topics: Sequence[str]) -> bool:
    return any(topic in OF_THE_BUSINESS for topic in topics)


def topics_of(tokens: list[Token]) -> tuple[str, ...]:
    """In the order asked."""
    decision = _decision(tokens)
    asked = [decision if topic in DECISIONS else topic for topic in _asked(tokens)]
    topics = [topic for topic in asked if topic and topic not in (PRICE, EXTREME, *UNCOVERED)]
    if not topics and any(token.has("why") for token in tokens):
        return (BEYOND_DATA,)  # why a price moved
    return tuple(dict.fromkeys(topics))


def uncovered_in(tokens: list[Token]) -> str | None:
    return next((topic for topic in _asked(tokens) if topic in UNCOVERED), None)


def _asked(tokens: list[Token]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        before, after = beside(tokens, at, -1), beside(tokens, at, 1)
        if token.has("long_bars") and (after.topic or "").startswith(_OSCILLATORS):  # 週KD
            yield "other-bars"
        elif token.topic == "short" and after.text in ("term", "run"):
            continue
        elif token.topic and not (token.topic == "institutions_net" and _is_flow(before.topic)):
            yield token.topic


def _is_flow(topic: str | None) -> bool:
    return (topic or "").endswith("_net")


def _decision(tokens: list[Token]) -> str | None:
    """What the user has to decide: that of the last clause that asks, and not what others are said to be doing."""
    clauses: list[tuple[bool, set[str]]] = []
    asks, by_others, decisions = False, False, set[str]()
    for token in tokens:
        asks = asks or token.has("advice")
        by_others = _is_flow(token.topic) or (by_others and not token.has("advice"))
        if token.topic in DECISIONS and not by_others:
            decisions.add(token.topic)
        if token.ends_clause or token is tokens[-1]:
            clauses += [(asks, decisions)] if decisions else []
            asks, by_others, decisions = False, False, set()
    if not clauses:
        return None
    _, asked = max(reversed(clauses), key=lambda clause: clause[0])
    return "short" if "short" in asked else BUY_OR_SELL if len(asked) > 1 else asked.pop()
