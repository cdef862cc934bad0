"""Whether a message is a screen, backtest, portfolio, alert or the like, and which reader it goes to."""

from dataclasses import replace
from itertools import pairwise

from cortex_contracts.answers import Reading
from cortex_contracts.queries import Ask, GetWatchlists
from cortex_investing.reading.company_terms import company_measure
from cortex_investing.reading.figures import SUPERLATIVES
from cortex_investing.reading.signals import COMPARING
from cortex_investing.research.hearing import LONGEST_TASK, Heard, Task
from cortex_investing.research.holdings import read_holdings
from cortex_investing.research.screens import read_alert, read_screen
from cortex_investing.research.settings import read_sizing
from cortex_investing.research.strategies import read_strategy
from cortex_investing.research.triggers import is_a_waiting_order, read_waiting_order

INTENTS = ("screen", "backtest", "compare", "portfolio", "alert", "watchlist", "scorecard")
_CONDITIONS = (*COMPARING, "or_more", "or_less", "over_it", "under_it", "golden", "death", "state", "condition", "new")
_NUMBERS = ("number", "money", "percent", "in_lots")
_COMPARED_BY = {
    "drawdown": "max_drawdown",
    "volatility": "volatility",
    "risky": "volatility",
    "correlation": "correlation",
}
_OF_A_LINE = ("field", "family", "line")
_OF_A_CHART = (*_OF_A_LINE, "setting", "sell")
_OF_A_POSITION = ("gain", "loss", "outcome", "worth", "rise", "fall", "move", "did")
_OF_THE_STOCK = (*_OF_A_CHART, *_CONDITIONS, "view", "lacks", "most", "least", "mean", "if", "high", "low", "when")


def intent_by_words(heard: Heard, intent: str) -> str:
    """The requests that a phrase of their own gives away."""
    has_condition = heard.has(*_CONDITIONS) or any(each.kind == "view" and each.detail for each in heard.mentions)
    has_condition = has_condition or (heard.has("rise", "fall") and heard.has("percent"))
    if heard.has("alerts") or (_asks_for_an_alert(heard) and (has_condition or heard.stocks)):
        return "alert"
    is_weighing = bool(heard.stocks) and heard.has("view") and heard.is_asking  # "is it worth adding to my watchlist?"
    if heard.has("group", detail="watchlist") and not (is_weighing or (heard.stocks[1:] and heard.has(*SUPERLATIVES))):
        return "screen" if has_condition else "watchlist"
    is_of_a_chart = heard.has("state", "golden", "length", "price", *_OF_A_LINE)
    if heard.has("held") and has_condition and not heard.stocks and is_of_a_chart:
        return "screen"
    if heard.has("scorecard") and not heard.stocks:
        return "scorecard"
    if heard.has("sizing") and heard.symbols and heard.has(*_NUMBERS):
        return "portfolio"
    if heard.previous and intent in ("analyze", "explain", "other") and _goes_on(heard, heard.previous.intent):
        return heard.previous.intent
    if intent != "backtest" and is_a_waiting_order(heard):
        return "alert"
    if intent in ("analyze", "compare") and (_gives_holdings(heard) or _asks_of_own_position(heard)):
        return "portfolio"
    has_a_term = heard.has("percent", "state", "length", *_OF_A_CHART)
    is_of_many = has_a_term and heard.has("many", "screen", "in_shares", "fund")
    # "US stocks with a P/E under 15", but not "is the US market's P/E under 15?"
    is_of_many |= heard.has("market") and not heard.is_asking and any(map(company_measure, heard.mentions))
    is_a_search = is_of_many or (intent == "analyze" and heard.has("percent"))
    if intent in ("analyze", "other") and not heard.symbols and has_condition and is_a_search:
        return "screen"
    is_of_a_group = heard.has("group") or (intent == "other" and heard.written_rules)
    return "screen" if is_of_a_group and has_condition and intent != "backtest" else intent


def is_whole(reading: Reading) -> bool:
    """Whether every word made a rule, or holdings with their cost. Such a message is no question for a figure."""
    details = reading.details
    if reading.intent != "portfolio":
        return bool(reading.request) or "rule" in details
    return '"cost"' in details.get("holdings", "") or details.get("unclear") == "size" or "unavailable" in details


async def watchlist_asked_about(reading: Reading, owner: str, ask: Ask) -> tuple[str, ...]:
    """The user's watched stocks, if the message may ask for a figure of each, as a ranking does."""
    if reading.intent != "watchlist" or "figure" not in reading.details:
        return ()
    lists = (await ask(GetWatchlists(owner=owner))).watchlists
    return tuple(dict.fromkeys(symbol for each in lists for symbol in each.symbols))


def read_task(heard: Heard, intent: str) -> Task:
    task = _read(heard, intent) if len(heard.text) <= LONGEST_TASK else Task({"unclear": "too_long"})
    return task if task.symbols is not None else replace(task, symbols=_subjects(heard, intent))


def _read(heard: Heard, intent: str) -> Task:
    earlier = heard.earlier(intent)
    match intent:
        case "screen":
            return read_screen(heard)
        case "alert" if heard.has("alerts"):
            return Task({"list": "all"})
        case "alert":
            return read_waiting_order(heard) if is_a_waiting_order(heard) else read_alert(heard)
        case "backtest":
            return read_strategy(heard)
        case "portfolio" if heard.has("sizing") or (heard.has("risk") and "account" in earlier):
            return read_sizing(heard, earlier)
        case "portfolio":
            return read_holdings(heard, earlier.get("holdings") if heard.is_adding or heard.has("adding") else None)
        case "compare":
            by = [_COMPARED_BY[each.kind] for each in heard.mentions if each.kind in _COMPARED_BY]
            return Task(dict(zip(["by"], by, strict=False)))
        case "watchlist" if heard.stocks:
            return Task({"change": "remove" if _removes(heard) else "add"})
        case "watchlist" if heard.has(*SUPERLATIVES, "rank", "top", "move", "volatility", "drawdown"):
            return Task({"figure": "asked"})
    return Task()


def _subjects(heard: Heard, intent: str) -> tuple[str, ...]:
    previous = heard.previous
    earlier = previous.symbols if previous else ()
    if intent in ("screen", "watchlist", "scorecard") or heard.has("alerts"):
        return heard.named if intent == "watchlist" else ()
    if intent == "compare" and previous and previous.intent == intent and len(heard.symbols) < 2:
        return tuple(dict.fromkeys((*earlier, *heard.named)))
    has_a_scope = heard.has("market", "industry", "fund", "group") or (intent == "alert" and heard.has("many", "held"))
    is_of_the_account = intent == "portfolio" and not heard.has(*_NUMBERS)
    return tuple(heard.symbols) or heard.named or (() if has_a_scope or is_of_the_account else earlier)


def _asks_for_an_alert(heard: Heard) -> bool:
    """ "Tell me when" opens a question about the past as well, and "tell me if" one about the present."""
    words = {each.detail for each in heard.mentions if each.kind == "alert"}
    if not words or "" in words:
        return bool(words)
    tenses = {each.kind for each in heard.cut("tenses")}
    is_a_question = "past" in tenses or ("present" in tenses and "whether" in words)
    return not (is_a_question or heard.has("first", "last", *SUPERLATIVES))


def _removes(heard: Heard) -> bool:
    return heard.has("remove") or any(heard.text[each.start : each.end].lower() == "drop" for each in heard.mentions)


def _goes_on(heard: Heard, last: str) -> bool:
    """Whether it is the last request again, with something changed."""
    is_changed = (
        heard.is_adding or heard.has("adding", "instead", "only") or (last == "screen" and heard.has("all_of_them"))
    )
    has_a_part = heard.has("field", "family", "setting", *_CONDITIONS, *_NUMBERS)
    has_a_time = heard.has("time", "length")
    return {
        "screen": is_changed and (has_a_part or heard.has("market", "industry", "fund")) and not heard.stocks,
        "backtest": is_changed and bool(has_a_part or heard.stocks or has_a_time),
        "compare": is_changed and not has_a_part and (heard.has("adding") or (has_a_time and not heard.stocks)),
        "portfolio": (is_changed or not (heard.stocks or heard.is_asking)) and heard.has(*_NUMBERS),
        "alert": is_changed and bool(heard.stocks) and not (has_a_part or heard.is_pointed),
        "watchlist": bool(heard.stocks) and (_removes(heard) or heard.has("adding")),
    }.get(last, False)


def _gives_holdings(heard: Heard) -> bool:
    """Each name has a size. One holding and a question about it is a question on that stock."""
    if not (heard.stocks and heard.has(*_NUMBERS)) or heard.has(*_CONDITIONS, *_OF_A_CHART, "if", "regularly"):
        return False
    if heard.previous and heard.previous.intent == "order" and not heard.has("me", "my"):
        return False  # it may amend the order
    task = read_holdings(heard, None)
    has_a_cost = '"cost"' in task.details.get("holdings", "") or "unavailable" in task.details
    if task.details.get("unclear") == "size":  # "I bought it at 100: how am I doing?"
        return heard.has("gain", "loss", "did") and not heard.is_pointed
    is_own = heard.has("in_lots", "in_shares", "me", "my", "buy", "hold", "outcome", "total")
    is_own = is_own or (heard.previous is not None and heard.previous.intent == "portfolio")
    if len(heard.symbols) > 1:
        has_units = heard.has("in_lots", "in_shares", "money") or has_a_cost
        has_units = has_units or sum(each.number for each in heard.mentions if each.kind == "percent") == 100
        return has_units and '"symbol"' in task.details.get("holdings", "") and not heard.has("rise", "fall")
    return has_a_cost and is_own and not heard.is_pointed and (not heard.is_asking or heard.has(*_OF_A_POSITION))


def _asks_of_own_position(heard: Heard) -> bool:
    """ "Am I up on my Tesla?" is not about Tesla's day."""
    kinds = [each.kind for each in heard.mentions if each.kind not in ("outcome", "in_shares", "from", "hold")]
    is_own = ("my", "stock") in pairwise(kinds) or (heard.has("me", "my") and heard.has("gain", "loss"))
    is_own = is_own or (
        ("me", "rise") in pairwise(kinds) or ("me", "fall") in pairwise(kinds) or ("me", "move") in pairwise(kinds)
    )
    is_plain = not heard.is_pointed and not heard.has(*_OF_THE_STOCK, *_NUMBERS, "time")
    if heard.has("now") and not heard.has("me", "gain", "loss", "outcome", "worth"):
        return False  # 我的台積電今天漲多少
    return bool(heard.stocks) and is_own and is_plain and heard.has(*_OF_A_POSITION)
