"""Whether a message is about the user's own trades and holdings, and whether another reader may have it."""

from itertools import groupby, pairwise

from cortex_contracts.answers import Reading
from cortex_contracts.selects import Select
from cortex_investing.journal.questions import is_supposing
from cortex_investing.journal.words import ASKING, NUMBERS, Words
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.research.hearing import Heard
from cortex_market.markets import is_index

OWN = ("me", "my")
_OF_A_JOURNAL = ("dividend", "realised", "unrealised", "withheld", "return", "weighted", "effects", "rebalance", "cost")
FIGURE_WORDS = (
    *_OF_A_JOURNAL, "gain", "value", "doing", "paid", "fee", "weight", "traded", "how_many", "how_much",
    "versus", "cash",
)  # fmt: skip
_MOST_UNREAD = 3
_OF_A_HOLDER = frozenset({
    "gain", "cost", "received", "receive", "paid", "realised", "unrealised", "withheld", "fee", "weight", "effects",
    "traded", "added", "moved", "trades", "rebalance", "office", "aim", "portfolio", "held",
})  # fmt: skip
"""Beside "I" or "my", these are the speaker's own. A stock has a price and a return whoever holds it."""
_OF_MONEY = (_OF_A_HOLDER - {"gain", "traded", "received", "receive", "paid", "added", "moved"}) | {
    "stock", "many", "market", "dividend", "how_much", "in_percent", "in_shares", "in_lots", "money_word", "return",
}  # fmt: skip
"""Without one of these, "I lost" may be of keys."""
_POSSESSED = frozenset({"dividend", "return", "value", "cash", "doing", "money_word", "many", "in_shares", "tax"})
_NEEDS_NO_SUBJECT = frozenset({"held", "realised", "unrealised", "received", "withheld", "traded", "effects"})
_OF_A_SIZE = frozenset({"how_much", "how_many", "in_percent", "when"})
_OF_AN_OUTCOME = frozenset({"gain", "receive", "how_much", "realised", "weight", "cost"})
_OF_THE_BOOKS = frozenset({"received", "paid", "fee", "tax", "withheld", "trades", "realised", "unrealised"})
_OTHER_SERVICES = ("order", "alert", "watchlist", "scorecard", "backtest")


def is_the_journals_alone(words: Words, heard: Heard, usual: Reading) -> bool:
    """It asks about the user's own money, whether or not its words are known, and no other reader would answer that."""
    asked = _question_in(words)
    kinds = {each.kind for each in asked}
    is_of_a_sale = is_supposing(words) and bool(kinds & _OF_AN_OUTCOME) and "should" not in kinds
    is_valued = _would_be_valued(usual) and words.has(*OWN) and "how_much" in kinds
    is_of_the_holder = is_of_a_sale or is_valued or _is_of_the_holder(asked, words) or _needs_the_journal(asked, words)
    is_a_rule = "rule" in usual.details and "how_much" not in kinds  # a screen gives no amount
    if _stumps_another_reader(asked, words, usual) or (
        _asks_a_fact_of_oneself(asked, words, usual) and not heard.is_pointed
    ):
        return not _is_of_a_stocks_past(words, heard, usual)
    if not is_of_the_holder or usual.intent in _OTHER_SERVICES or is_a_rule:
        return False
    if _is_of_a_stocks_past(words, heard, usual) or (
        usual.intent == "explain" and not words.has("my", "time", "aim", "all", "office", "market")
    ):
        return False
    if "how_much" in kinds and any(each.detail == "holder" for each in asked):  # "how much should it pay me?"
        return True
    if _asks_own_reasons(asked, words) or (is_of_a_sale and not words.has("should", "open")):
        return True
    if _needs_the_journal(asked, words) and not (heard.is_pointed or words.has("should", "open")):
        return True
    if usual.intent == "portfolio" and not (_would_be_valued(usual) or usual.unread):
        return words.has("trade") and words.has("how_much") and not heard.is_pointed  # a valuation sells nothing
    asks_a_size = not kinds.isdisjoint(_OF_A_SIZE - {"when"}) and not kinds & {"should", "trade", "open"}
    if "aim" in kinds and not words.has("open") and (asks_a_size or not words.symbols):
        return True
    if heard.is_pointed or words.has("should") or any(each.detail != "why" for each in words.all("open")):
        return asks_a_size and not heard.is_pointed
    if usual.request or usual.unread or "unavailable" in usual.details:
        return True
    is_of_the_records = "office" in kinds or ("traded" in kinds and not kinds.isdisjoint(("which", "when", "open")))
    if words.has("open"):
        return is_of_the_records
    if not (usual.symbols and usual.intent in ("analyze", "compare")):
        return True
    # Any other question on a stock wants a view, and the analysis ends with the position.
    is_brief = len(words.all("unknown")) <= _MOST_UNREAD and not words.has("trade", *NUMBERS)
    is_of_a_figure = kinds & {"cost", "realised", "unrealised", "weight", "received", "effects", "fee", "currency"}
    asks_a_size = asks_a_size or {"me", "would", "receive"} <= kinds  # "what would I net on one lot?"
    is_compared = "versus" in kinds and len(words.symbols) == 1 and _names_the_holdings(asked)
    return (
        asks_a_size or is_compared or is_of_the_records or _aims_at_a_weight(words) or bool(is_brief and is_of_a_figure)
    )


def _stumps_another_reader(asked: list[Mention], words: Words, usual: Reading) -> bool:
    """賣掉蘋果後美股剩幾成 has a verb, but orders nothing and has no rule to test."""
    if "unclear" not in usual.details or words.has("should", "open"):
        return False
    if usual.intent == "order" and words.has("trade") and words.has("in_percent", "how_much"):
        return usual.details["unclear"] == "word"
    is_stumped = usual.intent == "order" or (usual.intent == "backtest" and not words.has("time"))
    is_of_a_sale = is_supposing(words) and any(each.kind in _OF_AN_OUTCOME for each in asked)
    return is_stumped and words.is_a_question and (is_of_a_sale or _needs_the_journal(asked, words))


def _asks_a_fact_of_oneself(asked: list[Mention], words: Words, usual: Reading) -> bool:
    """ "How much did I blow on Intel?" An analysis or a valuation gives no amount, day or person, whatever the verb."""
    is_an_analysis = usual.intent in ("analyze", "compare") and not (usual.request or usual.unread)
    if _would_be_valued(usual) and words.has("which") and words.has("expected"):
        return True
    if not is_an_analysis or usual.details.keys() - {"when"} or words.has("open", "move", "price"):
        return False
    for clause in _clauses(asked):
        order = [each.kind for each in clause]
        is_english = words.language == "en"  # "how much should my 0050 pay me?" asks for no advice
        is_advice = ("should", "me") in pairwise(order) if is_english else "should" in order
        is_advice = is_advice or not {"would", "command", "trade"}.isdisjoint(order)
        is_a_fact = not _OF_A_SIZE.isdisjoint(order) or any(each.detail == "who" for each in clause)
        is_a_forecast = "expected" in order and "when" not in order  # "how much can I expect it to rise?"
        is_a_story = ("when", "me") in pairwise(order)  # "it was cheap when I looked"
        if is_a_fact and not {*OWN}.isdisjoint(order) and not (is_advice or is_a_forecast or is_a_story):
            return True
    return False


def _needs_the_journal(asked: list[Mention], words: Words) -> bool:
    """Whatever else it says, no figure or analysis of a stock answers it."""
    is_own = any(each.kind in OWN for each in asked)
    return (
        _asks_of_own_trades(asked, words)
        or _asks_how_it_is_split(asked, words)
        or (is_own and (_varies_the_portfolio(asked, words) or _ranks_the_holdings(asked, words)))
        or (is_own and bool(words.symbols) and _asks_of_a_holding(asked, words))
    )


def _is_brief(words: Words) -> bool:
    return words.is_a_question and len(words.all("unknown")) < _MOST_UNREAD and not words.has("others", "trade")


def _asks_how_it_is_split(asked: list[Mention], words: Words) -> bool:
    """These need no "my": "Taiwan vs US split", 美股跟台股哪邊賺比較多, "qual o peso da TSMC na carteira?"."""
    kinds = {each.kind for each in asked}
    if len({each.detail for each in words.all("market")}) > 1 and not words.has("others", "stock"):
        return "weight" in kinds or (words.language == "zh-TW" and "gain" in kinds)
    return _is_brief(words) and len(words.symbols) == 1 and {"weight", "portfolio"} <= kinds


def _varies_the_portfolio(asked: list[Mention], words: Words) -> bool:
    """ "If I hadn't sold", "if NVDA drops 20%, what of my portfolio?", "my return without NVDA"."""
    order, details = [each.kind for each in asked], {each.detail for each in asked}
    is_undone = "never" in details and "traded" in order and (words.has("if") or words.is_a_question)
    is_stressed = words.has("if") and len(words.all("percent")) == len(words.symbols) == 1
    is_stressed = is_stressed and ("portfolio" in order or is_supposing(words))
    is_without = "except" in details and _follows(order, ("my",), ("return", "gain", "portfolio"))
    return is_undone or is_stressed or is_without


def _ranks_the_holdings(asked: list[Mention], words: Words) -> bool:
    """ "Do I have more in Apple or Microsoft?", "my best month", "qual das minhas subiu mais?", 我哪個賺比較多."""
    order = [each.kind for each in asked if each.kind != "in"]
    if _follows(order, ("have",), ("more", "most")) and ("or" in order or "which" in order):
        return True
    if words.language == "zh-TW" and "gain" in order and "which" in order:
        return not words.has("expected", "trade", "if")
    is_by_price = _follows(order, ("which",), ("my",)) and "move" in order
    return not words.symbols and (is_by_price or _follows(order, ("my",), ("best", "worst")))


def _asks_of_a_holding(asked: list[Mention], words: Words) -> bool:
    """What the speaker made on it, was paid by it or ordered of it, or whether it is in the portfolio."""
    order = [each.kind for each in asked]
    kinds = set(order)
    is_a_result = _follows(order, ("me",), ("gain",)) or order[:3] == ["have", "me", "doing"]
    is_a_result = is_a_result or ({"me", "versus"} <= kinds and "stock" not in kinds and len(words.symbols) == 1)
    if is_a_result and kinds.isdisjoint(("expected", "would", "command", "if")):
        return True
    if _is_brief(words) and not (kinds.isdisjoint(_OF_THE_BOOKS) or words.has("if", "would", *NUMBERS)):
        return True
    is_of_an_order = {"done", "order"} <= kinds or ("my" in kinds and bool(kinds & {"done", "order"}))
    is_of_an_order = is_of_an_order and words.is_a_question and "trade" not in kinds
    is_of_one = len(words.symbols) == 1 and not words.has(*NUMBERS)  # and no list of holdings, to be valued
    is_placed = is_of_one and kinds.isdisjoint(("unknown", "trade"))
    is_placed = is_placed and _follows(order, ("my",), ("portfolio", "money_word"))
    return is_of_an_order or is_placed or any(each.detail == "holder" for each in asked)


def _follows(order: list[str], firsts: tuple[str, ...], seconds: tuple[str, ...]) -> bool:
    return any(one in firsts and other in seconds for one, other in pairwise(order))


def _asks_of_own_trades(asked: list[Mention], words: Words) -> bool:
    """ "How many did I buy this year?" and 今年買了幾股 ask about the trade, and do not just tell of one."""
    if words.has("if", "would", "others"):
        return False
    for clause in _clauses(asked):
        order = [each.kind for each in clause]
        if "traded" not in order:
            continue
        at = order.index("traded")
        if words.language == "zh-TW":
            is_asked = order[at + 1 : at + 2] in (["how_many"], ["how_much"]) and "unknown" not in order[:at]
        else:
            is_asked = "me" in order and not {"how_many", "when"}.isdisjoint(order[:at])
        if is_asked:
            return True
    return False


def _asks_own_reasons(asked: list[Mention], words: Words) -> bool:
    """ "Why did I buy it?" No journal knows, and an analysis is no answer."""
    kinds = {each.kind for each in asked}
    is_past = "traded" in kinds or ("trade" in kinds and "command" not in kinds and words.language == "zh-TW")
    return any(each.detail == "why" for each in asked) and "me" in kinds and is_past and "should" not in kinds


def _names_the_holdings(asked: list[Mention]) -> bool:
    """ "My picks" or 我的台股, where "my Apple shares" names one stock."""
    kinds = [each.kind for each in asked]
    return any(one in OWN and other in ("many", "market", "held", "portfolio") for one, other in pairwise(kinds))


def _clauses(mentions: list[Mention]) -> list[list[Mention]]:
    clauses: list[list[Mention]] = [[]]
    for each in mentions:
        clauses[-1].append(each)
        clauses += [[]] if each.kind in BREAKS else []
    return clauses


def _question_in(words: Words) -> list[Mention]:
    """From the first clause that asks to the last question mark. What is told around it is background."""
    marks = [at for at, each in enumerate(words.mentions) if each.detail == "?"]
    is_cut = marks and not any(each.kind in ASKING for each in words.mentions[marks[-1] :])
    clauses = _clauses(words.mentions[: marks[-1] + 1] if is_cut else words.mentions)
    signs = ASKING if words.has(*ASKING) else ("would",) if words.has("would") else ("?",)
    asking = (at for at, clause in enumerate(clauses) if any(m.kind in signs or m.detail in signs for m in clause))
    return [each for clause in clauses[next(asking, 0) :] for each in clause]


def _is_of_the_holder(asked: list[Mention], words: Words) -> bool:
    kinds, is_chinese = {each.kind for each in asked}, words.language == "zh-TW"
    if "others" in kinds and kinds.isdisjoint(OWN):
        return False  # 外資買了幾張
    if _asks_own_reasons(asked, words):
        return True
    if "aim" in kinds and kinds & {"trade", "market", "percent", "trades", "should"}:
        return True
    if not kinds.isdisjoint(OWN):
        if not words.symbols and {"versus", "doing"} <= kinds:
            return True
        if ("versus" in kinds and _names_the_holdings(asked)) or {"how_much", "expected", "next"} <= kinds:
            return True
        named = [each.kind for each in asked if each.kind not in ("stock", "market", "time", "last", "first", "next")]
        owners = OWN if is_chinese else ("my",)
        is_possessed = any(one in owners and other in _POSSESSED for one, other in pairwise(named))
        is_a_holding = words.symbols and kinds.isdisjoint(_OF_A_HOLDER | {"dividend", "return", "value"})
        own = [{each.kind for each in clause} for clause in _clauses(asked) if any(m.kind in OWN for m in clause)]
        is_held = any(each & _OF_A_HOLDER for each in own) and (bool(kinds & _OF_MONEY) or not words.has("unknown"))
        is_counted = ("have" in kinds and "how_much" in kinds) or ("how_many" in kinds and bool(kinds & {"have", "my"}))
        return is_held or is_counted or (is_possessed and not is_a_holding) or _aims_at_a_weight(words)
    if words.has("others"):
        return False
    if not words.symbols and {"weighted", "ever"} <= kinds:
        return True
    if words.has(*OWN) and words.has("traded", "held") and "gain" in kinds and kinds & _OF_A_SIZE:
        return True  # 我買了鴻海，賺多少
    if any(each.kind == "weighted" and each.detail != "yearly" for each in asked) and words.has("time", "command"):
        return True
    if not is_chinese or (words.symbols and kinds & {"held", "effects"}):  # a fund has 持股, and a company 匯損
        return False
    is_a_cost = "cost" in kinds and "how_much" in kinds and not words.has("unknown")
    return (
        bool(kinds & _NEEDS_NO_SUBJECT and kinds & {"how_much", "how_many", "in_percent", "gain"})
        or is_a_cost
        or _aims_at_a_weight(words)
    )


def _is_of_a_stocks_past(words: Words, heard: Heard, usual: Reading) -> bool:
    """ "If I had put $1,000 in NVDA in 2020" and "I bought it in 2020: how much am I up?" need no journal."""
    if _asks_of_own_trades(_question_in(words), words):
        return False
    is_dated = any(each.time and each.time.first < heard.calendar.today for each in words.all("time"))
    buys = [each for each in words.all("traded", "trade", "added", "put") if each.detail != "sell"]
    is_imagined = words.has("if", "would") and not words.has("my", "portfolio", "held")
    is_told = is_imagined or bool(buys) or (words.has(*NUMBERS) and not words.has("trade", "traded", "dividend"))
    is_a_story = usual.request is not None and len(words.all("unknown")) > 2 and not words.has("my")
    is_told = is_told or is_a_story  # which the engine has read whole
    return bool(words.symbols or usual.symbols) and is_told and (is_dated or (is_imagined and words.has("ever")))


def may_be_own(words: Words, heard: Heard, usual: Reading) -> bool:
    """Whether it is of the user's own money, provided that the journal's reader knows every word."""
    if is_supposing(words):
        return not words.has("unknown") or words.has("my", "half", "all")
    if words.has("rebalance") or (_would_be_valued(usual) and not (usual.symbols or words.has("should"))):
        return True
    is_compared = words.has("versus") and len(words.symbols) == 1
    is_past = (words.has("paid") and words.has("how_much")) or (words.has("when") and words.has("first", "last"))
    if words.has("trade", "should", "if") and (usual.intent == "order" or not (is_compared or is_past)):
        return _aims_at_a_weight(words) and usual.intent != "order"
    if words.symbols[1:] and words.has("versus") and not words.has("my"):
        return False
    if not all(map(is_index, words.symbols)) and not words.has("versus"):
        return _is_own_in_the_question(words)
    return words.has(*OWN) or _is_own_unsaid(words, heard.previous, usual)


def _would_be_valued(usual: Reading) -> bool:
    return usual.intent == "portfolio" and usual.details.get("holdings") == "[]"


def _aims_at_a_weight(words: Words) -> bool:
    """ "How many must I sell to make it 10%?" Only saved targets can be answered, and it is no request for a view."""
    has_a_part = words.has("percent") or (words.has("half") and words.has("portfolio") and not is_supposing(words))
    return has_a_part and words.has("how_much", "how_many") and words.has("trade") and not words.has("time")


def _is_own_in_the_question(words: Words) -> bool:
    """ "I own Apple. What is the return?" may well ask for Apple's."""
    clauses = [{each.kind for each in part} for _, part in groupby(words.mentions, lambda each: each.kind in BREAKS)]
    asking = [kinds for kinds in clauses if kinds & {*FIGURE_WORDS, *ASKING, "have", "held"}]
    if not asking:
        return False
    opens_with_it = [each.kind for each in words.mentions[:2]] == ["my", "stock"]
    is_counted = words.has("in_shares", "in_lots") and {"have", "how_many"} <= asking[-1]  # NVDA還剩幾股
    is_counted = is_counted and words.language == "zh-TW" and not words.has("unknown")
    return opens_with_it or is_counted or not asking[-1].isdisjoint((*OWN, "received", "realised", "unrealised"))


def _is_own_unsaid(words: Words, previous: Reading | None, usual: Reading) -> bool:
    """Chinese and terse questions leave "my" out. After a question about a stock, they go on about that stock."""
    if usual.intent == "explain" and not words.has("time"):
        return False
    if words.has("portfolio"):
        return True
    if words.symbols:
        is_led = [each.kind for each in words.all("versus", "stock")] == ["versus", "stock"]  # 今年有贏0050嗎
        order = [each.kind for each in words.all("doing", "return", "gain", "and", "stock")]
        is_led = is_led or (order[-2:] == ["and", "stock"] and "stock" not in order[:-1])  # 今年績效跟0050比
        has_no_subject = is_led and words.language == "zh-TW" and not (previous and previous.symbols)
        return words.has("versus") and (words.has("held") or has_no_subject)
    follows_a_stock = bool(previous and previous.symbols and previous.intent != "portfolio")
    if words.has("received", "realised", "unrealised", "withheld"):
        return True
    if words.has("held"):
        return words.has("which") or not follows_a_stock
    is_one_word = len([each for each in words.mentions if each.kind not in BREAKS]) < 2
    if follows_a_stock or is_one_word or (words.has("unknown") and not words.has("how_much")):
        return False
    if words.language == "zh-TW" and words.has("gain") and (words.has("effects") or not words.has("market")):
        return True  # a price is said to 漲 or 跌, and only its holder to 賺 or 賠
    if words.has("which") or (words.has("asking") and not words.has("time", "all")):
        return False  # "what is a time-weighted return?", "which gained most?"
    has_no_other_subject = not (usual.request or "rule" in usual.details or words.has("many", "in_shares"))
    is_of_a_market = len(words.all("market")) == 1 or words.has("move")
    is_of_a_result = words.has("receive", "gain", "paid", "withheld", "weighted", "return", "all", "weight")
    is_of_a_result = is_of_a_result or (words.has("doing") and words.has("time")) or words.has("by_stock")
    is_of_a_result = is_of_a_result or (words.has("dividend") and words.has("total"))
    return has_no_other_subject and is_of_a_result and not is_of_a_market


def would_be_misread(words: Words, usual: Reading, is_an_edit: bool) -> bool:
    """Whether the usual reading would answer something else: a valuation, or a figure of the stock itself."""
    is_talk = len(words.all("unknown")) > _MOST_UNREAD
    if usual.intent == "portfolio":
        lists_nothing = _would_be_valued(usual) or (bool(usual.unread) and not words.has(*NUMBERS))
        return lists_nothing and not (usual.symbols and is_talk)
    kinds = [each.kind for each in words.mentions]
    is_a_definition = usual.intent == "explain" and kinds[:2] != ["asking", "my"]
    is_settled = is_a_definition or usual.intent in ("order", "backtest") or "rule" in usual.details
    if _aims_at_a_weight(words) and not (is_settled or usual.request):
        return True
    if is_supposing(words) and not (is_settled or is_talk or words.has("time", "should")):
        return True
    if is_settled or words.has(*NUMBERS, "if", "would", "trade"):
        return False
    if is_an_edit and not words.has("stock"):
        return not is_talk
    if usual.intent in ("analyze", "compare") and usual.symbols and not (usual.request or usual.unread):
        return kinds[:3] in (["my", "stock", "return"], ["my", "stock", "cost"])  # any other wants a view
    of_mine = {later.kind for word, later in pairwise(words.mentions) if word.kind == "my"}
    is_asked = words.has("me") and words.has("how_much") and words.has("gain", "dividend", "fee", "withheld")
    is_received = words.has("received") and words.has("dividend") and not words.has("when")
    is_named = not of_mine.isdisjoint((*_OF_A_JOURNAL, "gain", "portfolio", "held"))
    is_compared = words.has(*OWN) and words.has("versus") and words.has("doing") and len(words.symbols) == 1
    is_in_the_question = isinstance(usual.request, Select) and bool(words.symbols) and not is_talk
    is_of_a_holder = is_in_the_question and words.has(*OWN) and words.has("receive", "cost", "unrealised", "realised")
    return is_named or is_compared or is_of_a_holder or is_received or (is_asked and not usual.request)
