"""Reading a message that tells of a trade, a dividend or a deposit. What may be an order is left to the orders.

A reading's details hold the drafts as JSON in `entries`, and the key of any question back in `unclear`.
"""

import datetime as dt
import json
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby, pairwise, takewhile

from cortex_contracts.answers import Reading
from cortex_contracts.journal import TRADES
from cortex_investing.journal.drafts import FILLED, PRICES, Draft, Unclear, check_direction, lack_of, take_amounts
from cortex_investing.journal.naming import portfolio_chosen
from cortex_investing.journal.words import ASKING, NUMBERS, Words, take_portfolio
from cortex_investing.reading import obstacles
from cortex_investing.reading.mentions import BREAKS, Mention
from cortex_investing.reading.periods import Calendar, time_of
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.research.hearing import Heard, Task
from cortex_market.markets import market_of
from cortex_text.folding import fold

ENTRIES, PROPOSED, CHOICES = "entries", "proposed", "portfolios"
"""In the details: the drafts, the id of their proposal, and the portfolios that the user was asked to choose from."""
_VERBS = ("traded", "trade", "added", "moved", "received")
_IDLE = frozenset({
    "me", "my", "in", "and", "comma", "stop", "portfolio", "held", "many", "more", "record", "just", "done", "command",
    "object", "correction", "now", "at", "price", "for", "each", "total", "paid", "in_shares", "money_word", "cash",
    "doing", "have", "value", "manner", "order", "then", "some",
})  # fmt: skip
_NOT_TOLD = ("if", "would", "should", "open", "expected", "gain", "return", "unrealised", "versus", "risk")
_OF_A_HOLDING = ("have", "held", "value", "gain", "put")
_BEFORE_A_VERB = ("time", "just", "beyond", "manner", "in", "number", "money")
_MOST_UNREAD = 6
"""A message with more words that are not known is talk, and no entry with a slip in it."""
_SURELY_PAST = dt.timedelta(days=180)
"""A date without a year that is further back may be the coming one."""


def read_telling(words: Words, heard: Heard, usual: Reading) -> Task | None:
    """None if it tells of nothing, or only does so to ask something. `usual` is how it is read otherwise."""
    if not _tells(words, heard):
        if doubtful := _done_or_wanted(words, heard, usual):
            return doubtful
        return _unplaced(words) if _is_an_entry_in_other_words(words, heard, usual) else None
    is_taken_for_an_order = usual.intent == "order"
    pool = Pool(words.mentions)
    named = take_portfolio(pool, words.text)
    if pool.has("unknown") and not (is_taken_for_an_order or _is_meant_as_an_entry(words)):
        return _unplaced(words) if _is_an_entry_in_other_words(words, heard, usual) else None
    try:
        if unknown := pool.all("unknown"):
            raise UnreadError(*unknown)
        return _task(_drafts(pool.unused(), heard), named)
    except Unclear as unclear:
        return Task({ENTRIES: "[]", "unclear": str(unclear)}, symbols=words.symbols)
    except UnreadError as error:
        rest = [each for each in words.mentions if each not in error.mentions]
        is_an_afterthought = all(each.kind in BREAKS for each in rest if each.start > error.mentions[0].start)
        nearest = (obstacles.without(words.text, error.mentions, rest),) if is_an_afterthought else ()
        unread = obstacles.words(words.text, error.mentions)
        return Task({ENTRIES: "[]"}, unread=unread, suggestions=nearest, symbols=words.symbols)


def _done_or_wanted(words: Words, heard: Heard, usual: Reading) -> Task | None:
    """禮拜一買2張鴻海 178 has no tense, and a day for which nothing can be ordered. So the user is asked."""
    is_free = "unclear" in usual.details if usual.intent == "order" else usual.intent in ("portfolio", "analyze")
    if not is_free or words.is_a_question:
        return None
    times, today = words.all("time"), heard.calendar.today
    if len(times) != 1 or not words.has("trade") or words.has(*_NOT_TOLD, "unknown", "command", "order", "now"):
        return None
    is_over = _is_surely_past(times[0], today) or (words.language == "zh-TW" and time_of(times[0]).last < today)
    try:
        drafts = _drafts(words.mentions, heard) if is_over else []
    except (Unclear, UnreadError):
        return None
    if not drafts or any(map(lack_of, drafts)):
        return None
    return Task({ENTRIES: json.dumps(drafts), "unclear": "done"}, symbols=words.symbols)


def _is_an_entry_in_other_words(words: Words, heard: Heard, usual: Reading) -> bool:
    """It asks nothing and has the day and the sums of an entry, so it must not be valued, analysed or ordered."""
    is_regretted = any(each.detail == "regret" for each in words.all("unknown"))  # "should have" asks for no advice
    is_asking = words.is_a_question or ((heard.is_asking or heard.is_pointed) and not is_regretted)
    is_imagined = words.has("if") or (words.has("would") and not (words.has("traded") and words.has("time")))  # 實拿
    if is_asking or is_imagined or words.has("should", "open", "others"):
        return False
    if usual.intent not in ("portfolio", "order", "analyze") or "rule" in usual.details or not words.has(*NUMBERS):
        return False
    today, times = heard.calendar.today, words.all("time")
    days = [each for each in times if time_of(each).grain == "day" and time_of(each).first <= today]
    if usual.intent == "order" and days and _counts_what_was_done(words):
        return True
    if usual.intent == "order":
        opening = next((each for each in words.mentions if each.kind not in ("me", "stock", "comma")), None)
        is_dated = len(times) == 1 and bool(days) and _is_surely_past(times[0], today)
        is_dated = is_dated and (opening in days or _dates_the_verb(words, times[0]))
        is_past = is_dated or (words.has("traded") and words.language != "zh-TW" and not words.has("trade"))
        is_past = is_past or (words.has("done") and bool(days) and words.language != "zh-TW")
        return is_past and not words.has("command", "order", "now", "price", "move")
    if words.has("record") and words.has("stock"):
        return not usual.request
    if usual.intent == "portfolio":
        is_undated = not times and words.has("traded") and words.has("manner", "just") and not words.has(*_OF_A_HOLDING)
        return (
            (bool(days) or is_undated)
            and len(words.symbols) == 1
            and (words.has("traded", "dividend") or not words.has(*_OF_A_HOLDING))
        )
    return bool(days) and not usual.request and words.has("dividend", "traded", "in_lots", "in_shares", "received")


def _dates_the_verb(words: Words, day: Mention) -> bool:
    """In Chinese a day stands before its verb, in the same clause: 終於解套了，5/14在135賣掉25股."""
    rest = takewhile(lambda each: each.kind not in BREAKS, words.mentions[words.mentions.index(day) :])
    return words.language == "zh-TW" and any(each.kind == "trade" for each in rest) and len(words.all(*NUMBERS)) > 1


def _counts_what_was_done(words: Words) -> bool:
    """賣了一張 is in the past, where 把一張賣了 may be an order."""
    for _, part in groupby(words.mentions, lambda each: each.kind in BREAKS):
        kinds = [each.kind for each in part]
        if ("traded", "number") in pairwise(kinds) and "command" not in kinds:
            return not words.has("trade")
    return False


def _unplaced(words: Words) -> Task:
    unread = obstacles.words(words.text, words.all("unknown", "beyond"))
    details = {ENTRIES: "[]"} | ({} if unread else {"unclear": "numbers"})
    return Task(details, unread=unread, symbols=words.symbols)


def _task(drafts: Sequence[Draft], named: Mapping[str, str]) -> Task:
    lack = next(filter(None, map(lack_of, drafts)), None)
    symbols = tuple(dict.fromkeys(each["symbol"] for each in drafts if "symbol" in each))
    return Task({ENTRIES: json.dumps(drafts), **named, **({"unclear": lack} if lack else {})}, symbols=symbols)


def _tells(words: Words, heard: Heard) -> bool:
    is_asking = words.is_a_question or (words.has("unknown") and (heard.is_pointed or heard.is_asking))
    if (
        words.has(*_NOT_TOLD, "others")
        or (words.has("by_month") and not words.has("done"))
        or (is_asking and (words.has(*ASKING) or not words.has("record")))
        or _kind_of(words.mentions) is None
    ):
        return False
    times = words.all("time")
    if not words.has("record") and any(time_of(each).grain == "year" for each in times):
        return False  # "I bought 10 AAPL in 2020 at 150" describes a holding, to be valued
    is_to_come = any(time_of(each).first > heard.calendar.today for each in times)
    if is_to_come or (words.has("order") and not words.has("done", "traded")):  # an order that was placed is no trade
        return False
    is_past = bool(times) and all(_is_surely_past(each, heard.calendar.today) for each in times)
    if words.has("trade"):
        return _is_for_the_record(words) or _is_done_though_tenseless(words, is_past)
    if words.has("put") and not (is_past or words.has("traded", "moved", "added", "record")):
        return bool(times) and not words.has("stock")
    if words.language == "zh-TW" and words.has("stock") and words.mentions[-1].kind == "received":
        return True  # 微軟的股息收到了
    return words.has("record") or is_past or not _may_be_a_command(words)


def _is_for_the_record(words: Words) -> bool:
    """ "Log a buy of 10 AAPL", but not "buy 10 AAPL and log it"."""
    verb = words.all("trade")[0]
    before = [each.kind for each in words.mentions[: words.mentions.index(verb)]]
    return "record" in before and "and" not in before[before.index("record") :]


def _is_done_though_tenseless(words: Words, is_past: bool) -> bool:
    """A word such as "filled" says so or, in Chinese, a day that is over or a fee that was paid."""
    if words.has("command", "unknown") or words.all("time")[1:]:
        return False
    if words.has("done") and not words.has("traded"):
        return True
    has_a_price = len(words.all(*NUMBERS)) > 1 or not words.has("price", "at")  # "at yesterday's price" has none
    is_chinese = all(not words.text[each.start].isascii() for each in words.all("trade"))
    is_paid_for = words.has("fee", "tax") and len(words.all(*NUMBERS)) > 2
    is_paid_for = is_paid_for or any(each.detail == "done" for each in words.all("paid"))  # 總共花了
    is_a_log_line = is_past and is_paid_for  # "2025-05-01 BUY MSFT 4 @ 428.10 commission 1"
    return (
        (is_chinese or is_a_log_line)
        and has_a_price
        and (is_past or is_paid_for or (words.has("traded") and words.has("record")))
    )


def _may_be_a_command(words: Words) -> bool:
    """把長榮賣了 and 鴻海兩張賣了 have the past tense's 了, and are orders."""
    is_done, numbers = words.has("just", "done"), words.all(*NUMBERS)
    is_dated = is_done or (words.has("time") and (words.language != "zh-TW" or len(numbers) > 1))
    if words.has("command") or (words.has("object") and not (words.has("me") or is_dated)):
        return True
    verb = next(iter(words.all(*_VERBS)), None)
    is_last = verb is not None and all(each.end <= verb.start for each in words.all("stock", *NUMBERS))
    is_told = words.has(*NUMBERS, "all", "half", "time") and (words.has("me") or not is_last)
    return not (is_dated or is_told)


def _is_surely_past(mention: Mention, today: dt.date) -> bool:
    """ "Monday" may be the coming one."""
    time = time_of(mention)
    return time.last < today and (time.has_year or (not time.weekday and today - time.last < _SURELY_PAST))


def _is_meant_as_an_entry(words: Words) -> bool:
    """Despite its unknown words. "Buffett sold 100 AAPL" and "bought 2 tickets" are not."""
    if words.has("record"):
        return words.has(*NUMBERS) or (words.has("stock") and len(words.all("unknown")) <= _MOST_UNREAD)
    verb = words.all(*_VERBS, "paid", "done", "dividend", "interest", "stock_dividend", "put")[0]
    before = [each.kind for each in words.mentions[: words.mentions.index(verb)] if each.kind not in _BEFORE_A_VERB]
    is_own = before[-1:] == ["me"] or set(before) <= {"me", "comma", "and", "done"}
    is_of_money = words.has("stock", "in_lots", "in_shares", "moved", "dividend")
    is_own = is_own or (words.language == "zh-TW" and set(before) <= {"me", "stock", "comma"})
    return is_own and is_of_money and words.has(*NUMBERS) and len(words.all("unknown")) <= _MOST_UNREAD


def _kind_of(mentions: Sequence[Mention]) -> str | None:
    kinds = {each.kind for each in mentions}
    if verb := next((each for each in mentions if each.kind in ("traded", "trade", "moved")), None):
        return verb.detail
    has_a_number = not kinds.isdisjoint(NUMBERS)
    if "added" in kinds and has_a_number:
        is_counted = any(a.kind == "number" and b.kind in ("stock", "in_shares", "more") for a, b in pairwise(mentions))
        if "stock" in kinds:  # with neither, "I put $5,000 into NVDA" describes a holding
            return "buy" if is_counted or kinds & {"time", "just"} else None
        return "deposit"
    paid = next((each for each in ("stock_dividend", "dividend", "interest") if each in kinds), None)
    is_credited = has_a_number and (
        "withheld" in kinds or {"time", "portfolio"} <= kinds or {"time", "receive"} <= kinds
    )
    if paid and (kinds & {"received", "record"} or is_credited):
        return paid
    if has_a_number and {"received", "stock"} <= kinds and kinds & {"time", "just", "record"}:  # "got 3 MSFT at 390"
        return "buy" if "at" in kinds else "dividend" if "each" in kinds else None
    if has_a_number and {"paid", "stock", "time"} <= kinds and "fee" not in kinds:
        if next(each.kind for each in mentions if each.kind in ("me", "paid", "stock")) != "stock":
            return "buy"  # "paguei 1.324 em 10 NVDA"
        if {"me", "each"} <= kinds:
            return "dividend"  # "0050 paid 2.7 a share, I had 3000"
    if has_a_number and {"put", "portfolio", "time"} <= kinds and "stock" not in kinds:
        return "deposit"
    if has_a_number and {"done", "stock"} <= kinds and not kinds & {"have", "cost"}:
        return FILLED
    return "fee" if "fee" in kinds and kinds & {"paid", "record"} and has_a_number else None


def _drafts(mentions: list[Mention], heard: Heard) -> list[Draft]:
    """A verb holds until the next, and a day that is said once holds for all."""
    drafts: list[Draft] = []
    kind = _kind_of(mentions)
    for part in _parts(mentions):
        pool, kind = Pool(part), _kind_of(part) or kind
        assert kind
        if len({each.detail for each in pool.all("traded", "trade", "moved")}) > 1:
            raise Unclear("numbers")
        if kind == "deposit":
            check_direction(part)
        draft = {"kind": kind} | _take_symbol(pool, kind, heard)
        draft |= _take_day(pool, heard.calendar, draft.get("symbol")) | take_amounts(pool, kind)
        if market := market_of(draft["symbol"]) if "symbol" in draft else None:
            pool.take_all("market", detail=market.code)
        pool.take_all(*_VERBS, kind, "receive", "trades", "put", "by_month", "first")
        _check_all_read(pool, draft)
        drafts.append(draft)
    days = {each["day"] for each in drafts if "day" in each}
    is_one_day = len(days) == 1 and sum(each.kind == "time" for each in mentions) <= 1
    return [{"day": min(days)} | each for each in drafts] if is_one_day else drafts


def _parts(mentions: list[Mention]) -> list[list[Mention]]:
    """One for each stock. They part at an "and" or a comma, or else where the words start over."""
    places = [at for at, each in enumerate(mentions) if each.kind == "stock"]
    opening = next(each.kind for each in mentions if each.kind in ("stock", *_VERBS, *NUMBERS, "paid", "fee", "record"))
    cuts = [0]
    for one, other in pairwise(places):
        between = range(one + 1, other)
        joints = [at for at in between if mentions[at].kind in ("and", "comma", "stop")]
        verbs = [at for at in between if mentions[at].kind in _VERBS and opening != "stock"]
        is_name_first = not any(each.kind in NUMBERS for each in mentions[: places[0]])
        if not (joints or verbs or is_name_first):
            raise Unclear("numbers")
        cuts.append(joints[-1] if joints else verbs[-1] if verbs else other)
    return [mentions[start:end] for start, end in pairwise([*cuts, len(mentions)])]


def _take_symbol(pool: Pool, kind: str, heard: Heard) -> Draft:
    """With none named, a trade is of the conversation's one stock."""
    if kind in ("deposit", "withdrawal", "interest"):
        return {}
    if stock := pool.take("stock"):
        return {"symbol": stock.detail}
    earlier = heard.previous.symbols if heard.previous else ()
    return {"symbol": earlier[0]} if len(earlier) == 1 and kind != "fee" else {}


def _take_day(pool: Pool, calendar: Calendar, symbol: str | None) -> Draft:
    """Nothing for a week, a month or a day to come, so that the day is asked for."""
    pool.take_all("lacks", detail="intraday")
    times = [time_of(each) for each in pool.take_all("time")]
    if not times:
        return {"day": str(calendar.today)} if _was_just_now(pool) else {}
    if market := market_of(symbol) if symbol else None:
        times = [calendar.in_market(each, market) for each in times]
    day = times[0].first
    is_one_day = all(each.grain == "day" and each.first == day for each in times)
    return {"day": str(day)} if is_one_day and day <= calendar.today else {}


def _was_just_now(pool: Pool) -> bool:
    """Not in "bought just 10", "just logging a sale" or 剛想到前幾天買了."""
    following = [pool.next_to(each, 1) for each in pool.all("just", "now")]
    is_a_time = any(each is None or each.kind not in ("number", "record") for each in following)
    return is_a_time and not pool.all("manner", detail="past")


def _check_all_read(pool: Pool, draft: Draft) -> None:
    if left_over := [each for each in pool.unused() if each.kind not in _IDLE]:
        raise UnreadError(*left_over)
    if draft.get("portion") == "1" and "count" in draft:  # "all 10 AAPL"
        del draft["portion"]
    is_of_shares = draft["kind"] in (*TRADES, FILLED, "dividend", "stock_dividend")
    if {"count", "portion"} <= draft.keys() or (draft.keys() & {"count", "portion", "price"} and not is_of_shares):
        raise Unclear("numbers")
    if "paid" in draft and draft.keys() & {"price", "total"}:  # it can only be the other
        draft["price" if "total" in draft else "total"] = draft.pop("paid")


def read_addition(words: Words, heard: Heard, earlier: Mapping[str, str]) -> Task | None:
    """The answer to a question back, or a change to the entry that was just proposed. None if it is neither."""
    drafts: list[Draft] = json.loads(earlier[ENTRIES])
    awaited = earlier.get("unclear", "")
    kept = {name: earlier[name] for name in ("portfolio", "perhaps_portfolio", PROPOSED) if name in earlier}
    sides = [each for each in words.mentions if each.kind not in (*BREAKS, "me")]
    if awaited == "side" and len(sides) == 1 and sides[0].kind in ("trade", "traded"):
        return _task([each | {"kind": sides[0].detail} if each["kind"] == FILLED else each for each in drafts], kept)
    if awaited == "done":
        is_done = bool(sides) and all(each.kind in ("done", "at", "agree") for each in sides)
        return _task(drafts, kept) if is_done and not words.is_a_question else None
    if not drafts or words.is_a_question or words.has("trade", "command", "object"):
        return None
    if chosen := portfolio_chosen(words, json.loads(earlier.get(CHOICES, "[]"))):
        kept.pop("perhaps_portfolio", None)
        return _task(drafts, kept | {"portfolio": chosen})
    pool = Pool(words.mentions)
    if pool.take_all("agree") and not awaited and {each.kind for each in pool.unused()} <= {"stop", "comma"}:
        return _task(drafts, kept | {"agreed": "yes"})
    is_a_new_entry = words.has(*_VERBS) and words.has("stock", *NUMBERS) and not words.has("correction")
    if (is_a_new_entry and (words.has("stock") or not awaited)) or not (awaited or len(drafts) == 1):
        return None
    named = {name: value for name, value in take_portfolio(pool, words.text).items() if name == "portfolio"}
    at = next((at for at, each in enumerate(drafts) if _lacks(each, awaited)), 0)
    try:
        said = _added(pool, drafts[at], awaited, heard)
    except (Unclear, UnreadError):
        return None
    if not (said or named or (awaited and words.has("time"))) or (words.has("unknown") and not named):
        return None
    stale = (PRICES if said.keys() & PRICES else ()) + (
        ("count", "portion", "odd") if said.keys() & {"count", "portion"} else ()
    )
    stale += ("currency",) if awaited == "own_currency" else ("day",) if words.has("time") else ()
    drafts[at] = {name: value for name, value in drafts[at].items() if name not in stale} | said
    drafts = [{"day": said["day"]} | each for each in drafts] if "day" in said else drafts
    return _task(drafts, kept | named)


def _lacks(draft: Draft, awaited: str) -> bool:
    if awaited == "each_or_total":
        return "paid" in draft
    return (
        "symbol" not in draft and draft.get("currency", "$") == "$" if awaited == "currency" else bool(lack_of(draft))
    )


def _added(pool: Pool, draft: Draft, awaited: str, heard: Heard) -> Draft:
    said: Draft = {}
    if (awaited == "symbol" or pool.has("correction")) and (stock := pool.take("stock")):
        said["symbol"] = stock.detail
    if (verb := pool.take("traded")) and draft["kind"] in TRADES:
        said["kind"] = verb.detail
    if awaited in ("price", "amount", "shares"):  # a bare 1101 or 2020 is then no code and no year
        pool = Pool([_as_a_number(each, heard.text) for each in pool.unused()])
    if not pool.has(*NUMBERS):
        if unit := pool.take("in_lots", "in_shares"):
            said["unit"] = unit.kind.removeprefix("in_")
        if "paid" in draft and (word := pool.take("each", "total")):
            said["price" if word.kind == "each" else "total"] = draft["paid"]
    said |= _take_day(pool, heard.calendar, draft.get("symbol")) | take_amounts(pool, draft["kind"], awaited)
    _check_all_read(pool, {"kind": draft["kind"]} | said)
    return said


def _as_a_number(mention: Mention, text: str) -> Mention:
    digits = fold(text[mention.start : mention.end])
    is_one = mention.kind in ("stock", "time") and digits.isdecimal()
    return Mention("number", mention.start, mention.end, number=Decimal(digits)) if is_one else mention
