import random
from dataclasses import replace
from decimal import Decimal

import numpy as np
import pytest

from cortex_market.actions import Action
from tests.journal.building import day, entry, prices, statement

DAYS, SYMBOLS = 120, ("AAPL", "MSFT", "NVDA")
FIGURES = ("value", "cost", "realised", "unrealised", "dividends", "gain", "twr", "mwr_period")
seeded = pytest.mark.parametrize("seed", range(15))


def made_up(seed):
    chance, quotes, entries = random.Random(seed), {}, []
    for symbol in SYMBOLS:
        closes = np.round(100 * np.cumprod([1 + chance.uniform(-0.02, 0.02) for _ in range(DAYS)]), 2)
        quotes[symbol], shares = prices(dict(enumerate(closes)), dividends=[(day(chance.randrange(1, DAYS)), 0.5)]), 0
        for when in sorted(chance.sample(range(DAYS), 8)):
            kind = "sell" if shares and chance.random() < 0.4 else "buy"
            size = chance.randint(1, shares if kind == "sell" else 50)
            shares += size if kind == "buy" else -size
            entries.append(entry(when, kind, symbol, size, str(closes[when]), fee=chance.randint(0, 2)))
    if seed % 2:
        entries.append(entry(0, "deposit", amount=50000))
    return chance, quotes, sorted(entries, key=lambda each: each.date)


def figures(result):
    return [getattr(result, name) for name in FIGURES]


@seeded
@pytest.mark.parametrize("told_by", ["the data", "the journal", "both"])
def test_a_split_changes_no_value_and_no_return(seed, told_by):
    chance, quotes, entries = made_up(seed)
    when, ratio, plain = day(chance.randrange(1, DAYS)), Decimal(chance.choice(["2", "4", "10", "0.5"])), quotes["NVDA"]
    split = replace(
        plain,
        closes=np.where(plain.days >= when.toordinal(), plain.closes / float(ratio), plain.closes),
        dividends=[(paid, cash / float(ratio) if paid > when else cash) for paid, cash in plain.dividends],
        share_changes=[Action(when, "split", float(ratio))] if told_by != "the journal" else [],
    )
    after = [
        each.model_copy(update={"shares": each.shares * ratio, "price": each.price / ratio})
        if each.symbol == "NVDA" and each.date >= when
        else each
        for each in entries
    ]
    after += [entry(str(when), "split", "NVDA", ratio=ratio)] if told_by != "the data" else []
    terms = {"method": chance.choice(["average", "fifo"]), "as_of": chance.randrange(60, DAYS)}

    result = statement(sorted(after, key=lambda each: each.date), quotes | {"NVDA": split}, **terms)

    assert figures(result) == pytest.approx(figures(statement(entries, quotes, **terms)), abs=0.011)


@seeded
def test_with_no_flows_both_returns_are_the_plain_one(seed):
    chance, quotes, _ = made_up(seed)
    quotes = {symbol: replace(own, dividends=()) for symbol, own in quotes.items()}
    sizes, start = {symbol: chance.randint(1, 99) for symbol in SYMBOLS}, chance.randrange(1, 100)
    result = statement([entry(0, "buy", symbol, size, 100) for symbol, size in sizes.items()], quotes, start=start)
    before, after = (sum(quotes[symbol].closes[at] * size for symbol, size in sizes.items()) for at in (start - 1, -1))
    assert [result.twr, result.mwr_period] == pytest.approx([100 * (after / before - 1)] * 2, abs=1e-5)


@seeded
@pytest.mark.parametrize("method", ["average", "fifo"])
def test_the_parts_add_up_to_the_gain_in_any_currency(seed, method):
    chance, quotes, entries = made_up(seed)
    quotes["TWD=X"] = prices({when: chance.uniform(29, 33) for when in range(DAYS)})
    result = statement([each for each in entries if each.symbol], quotes, method=method, currency="TWD")
    assert result.realised + result.unrealised + result.dividends == pytest.approx(result.gain, abs=0.05)
    assert sum(each.gain for each in result.contributions) == pytest.approx(result.gain, abs=0.05)
    assert sum(each.points for each in result.contributions) == pytest.approx(result.twr, abs=1e-4)


@seeded
def test_nothing_later_changes_a_statement(seed):
    chance, quotes, entries = made_up(seed)
    when = chance.randrange(60, DAYS)
    known = {
        symbol: replace(
            own,
            days=own.days[: when + 1],
            closes=own.closes[: when + 1],
            dividends=[each for each in own.dividends if each[0] <= day(when)],
        )
        for symbol, own in quotes.items()
    }
    assert statement(entries, quotes, as_of=when) == statement([e for e in entries if e.date <= day(when)], known)
