"""A screen or an alert in everyday words: which stocks, and the rule."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cortex_contracts.selects import Rank, Select
from cortex_investing.reading.ellipses import Context
from cortex_investing.reading.mentions import HINTS, Mention
from cortex_investing.reading.pool import Pool, UnreadError
from cortex_investing.reading.ranking import MAGNIFICENT_SEVEN
from cortex_investing.reading.watching import all_of, as_rule, bare_move, with_conditions, with_values
from cortex_investing.research.hearing import SCOPE, Heard, Task, check_all_read, check_currency, read_whole, take_scope
from cortex_investing.research.timing import Timing
from cortex_market.markets import Market

MOST_LISTED = 15
_OF_ANY_SEARCH = ("screen", "adding", "only", "instead", "just", "setting_up")
_LEAST_VOLUME_IN_SHARES = 100_000


def read_screen(heard: Heard) -> Task:
    task = read_whole(heard, lambda mentions: _screen(heard, mentions))
    has_no_condition = task.unread and not any(each.kind == "condition" for each in _loosely(heard))
    return Task({"unclear": "rule"}) if has_no_condition and not task.details else task


def read_alert(heard: Heard) -> Task:
    return read_whole(heard, lambda mentions: _alert(heard, mentions))


def _loosely(heard: Heard) -> list[Mention]:
    market = heard.market({})
    return with_conditions(with_values(heard.mentions, market), market, Context())


def _screen(heard: Heard, mentions: list[Mention]) -> Task:
    earlier = heard.earlier("screen")
    scope, timing = _read_conditions(heard, mentions, earlier, with_bare_moves=True)
    pool = timing.pool
    scope |= {"group": "account"} if "group" not in scope and pool.take_all("held") else {}
    is_narrowing = pool.has("adding", "only", "all_of_them") or (heard.is_adding and not pool.has("again", "instead"))
    is_changing = pool.has("again", "instead")
    rule = as_rule(pool.take_all("condition", "or"))
    if not (rule or "rule" in earlier):
        return Task(scope | {"unclear": "rule"})
    pool.take_all(*_OF_ANY_SEARCH)
    _check(pool)
    if "rule" in earlier and (is_narrowing or is_changing or not rule):
        scope = {name: earlier[name] for name in (*SCOPE, "bars") if name in earlier} | scope
        if rule and timing.bars != scope.get("bars"):
            raise UnreadError(*(each for each in pool.mentions if each.kind == "condition"))
        rule = _with_earlier(earlier["rule"], rule, is_replacing=not is_narrowing)
    assert rule
    if timing.period:
        return Task(request=_over_a_period(scope, rule, timing))
    return Task(scope | {"rule": rule} | ({"bars": timing.bars} if timing.bars else {}), timing.as_of)


def _alert(heard: Heard, mentions: list[Mention]) -> Task:
    earlier = heard.earlier("alert")
    scope, timing = _read_conditions(heard, _with_a_verb(mentions), earlier, with_bare_moves=False)
    pool = timing.pool
    if timing.period or timing.as_of:
        raise UnreadError(*(each for each in pool.mentions if each.kind == "time"))
    scope |= {"group": "account"} if "group" not in scope and not pool.has("stock") and pool.take_all("held") else {}
    stocks = pool.all("stock")
    between = pool.between(stocks[0], stocks[-1]) if len(heard.named) > 1 and stocks else []
    is_for_each = any(each.kind in ("condition", "when", "if") for each in between)  # and no one rule for all
    rule = as_rule(pool.take_all("condition", "or"))
    pool.take_all("stock", "alert", *_OF_ANY_SEARCH)
    has_stocks = bool(scope or heard.symbols or pool.has("many") or (heard.previous and heard.previous.symbols))
    is_repeated = "rule" in earlier and not pool.left_over() and not pool.had("alert")
    if is_for_each or not (has_stocks and (rule or is_repeated)):
        return Task({"unclear": "alert"})
    _check(pool)
    bars = timing.bars if rule else earlier.get("bars")
    return Task(scope | {"rule": rule or earlier["rule"]} | ({"bars": bars} if bars else {}))


def _read_conditions(
    heard: Heard, mentions: Sequence[Mention], earlier: Mapping[str, str], with_bare_moves: bool
) -> tuple[dict[str, str], Timing]:
    """The scope, and a pool in which each condition has its time."""
    words = Pool(mentions)
    scope = take_scope(words)
    market = heard.market({**earlier, **scope})
    check_currency(mentions, market)
    found = with_conditions(with_values(words.unused(), market), market, Context())
    if with_bare_moves:
        found = [bare_move(each) if _is_of_the_price(found, at) else each for at, each in enumerate(found)]
    _check_volumes(found, mentions, market)
    timing = Timing(Pool(found), heard.calendar)
    timing.read()
    return scope, timing


def _is_of_the_price(found: Sequence[Mention], at: int) -> bool:
    """ "Up today" is, but what rises in "RSI above 50 and rising" may be the RSI."""
    is_dated = any(each.kind in ("now", "time") for each in found[max(at - 1, 0) : at + 2])
    return found[at].kind in ("rise", "fall") and (is_dated or all(each.kind != "condition" for each in found[:at]))


def _with_a_verb(mentions: list[Mention]) -> list[Mention]:
    """ "An alert for GOOGL at 200" is for when it gets there."""
    terms = [each for each in mentions if each.kind not in (*HINTS, "stock", "alert", *_OF_ANY_SEARCH)]
    if len(terms) != 1 or terms[0].kind not in ("number", "money"):
        return mentions
    at = mentions.index(terms[0])
    return [*mentions[:at], replace(terms[0], kind="touch"), *mentions[at:]]


def _check_volumes(found: Sequence[Mention], words: Sequence[Mention], market: Market) -> None:
    """Where stocks trade in lots, a volume of 3000 may be of either."""
    has_a_unit = any(each.kind in ("in_lots", "in_shares") and _follows_a_number(each, words) for each in words)
    for condition in found if market.lot > 1 and not has_a_unit else ():
        size = re.fullmatch(r"volume [<>]=? (\d+)", condition.detail)
        if size and int(size[1]) < _LEAST_VOLUME_IN_SHARES and condition not in words:
            raise UnreadError(condition)


def _follows_a_number(unit: Mention, words: Sequence[Mention]) -> bool:
    return any(each.number and 0 <= unit.start - each.end < 2 for each in words)


def _check(pool: Pool) -> None:
    pool.take_all("field", detail="close")
    pool.take_all("on_closes")
    check_all_read(pool)


def _with_earlier(earlier: str, rule: str | None, is_replacing: bool) -> str:
    """ "What about RSI under 25?" takes the place of the condition on the RSI, or of all if there is none."""
    if rule is None or not is_replacing:
        return all_of([earlier, *filter(None, [rule])])
    parts = earlier.split(" and ") if " or " not in earlier and "count(" not in earlier else []
    kept = [part for part in parts if part.split()[0] != rule.split()[0]]
    return all_of([*kept, rule]) if kept != parts else rule


def _over_a_period(scope: Mapping[str, str], rule: str, timing: Timing) -> Select:
    assert timing.period
    if scope.get("group", "mag7") != "mag7":  # whose stocks are not known until it is answered
        raise UnreadError(*(each for each in timing.pool.mentions if each.kind == "time"))
    among = {"symbols": MAGNIFICENT_SEVEN} if "group" in scope else scope
    is_falling = any(sign in rule for sign in ("return < ", "return <= ", "_net) < "))
    rank = Rank(ascending=is_falling, limit=MOST_LISTED)
    fields = {"show": tuple(dict.fromkeys(timing.show)), "stocks_where": rule, "period": timing.period, "rank": rank}
    return Select.model_validate({**among, **fields})
