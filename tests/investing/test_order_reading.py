"""The messages and their readings are model-written."""

import asyncio

import pytest

from cortex_contracts.events import MessageReceived
from cortex_contracts.queries import Symbols
from cortex_investing.questions.reader import read_question


def terms_of(reading):
    return " ".join((*reading.symbols, *filter(None, map(reading.details.get, ("side", "qty", "limit_price")))))


def read(text, previous=None):
    async def ask(_):
        return Symbols(symbols=())

    return asyncio.run(read_question(MessageReceived.of(text, "o", text=text, previous=previous), ask))


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("buy 10 TQQQ", "TQQQ buy 10"), ("Buy 1,000 shares of Intel at $21.50", "INTC buy 1000 21.5"),
        ("place a limit sell for 25 shares of tesla @ 310", "TSLA sell 25 310"),
        ("buy ten nvda at market", "NVDA buy 10"),
        ("please buy a share of Apple", "AAPL buy 1"), ("dump all my Intel shares.", "INTC sell all"),
        ("buy 2 lots of 2330", "2330.TW buy 2000"), ("幫我買2330兩張", "2330.TW buy 2000"),
        ("幫我下單買鴻海1張 限價180", "2317.TW buy 1000 180"), ("聯電市價賣出2002股", "2303.TW sell 2002"),
        ("掛單買進00631l兩張", "00631L.TW buy 2000"), ("2891 掛38.5 買進10張", "2891.TW buy 10000 38.5"),
        ("帮我买台积电十五张", "2330.TW buy 15000"), ("買台積電５００股　９７６元", "2330.TW buy 500 976"),
        ("陽明全部市價出掉", "2609.TW sell all"), ("幫我買三商壽三張", "2867.TW buy 3000"),
        ("幫我買一下台積電一張", "2330.TW buy 1000"),
        ("manda ordem de venda de 15 nvda a 130,25", "NVDA sell 15 130.25"),
        ("compre 1.000 ações da Intel", "INTC buy 1000"),
        ("compra 3 googl a mercado pra mim", "GOOGL buy 3"), ("Venda minhas 40 Nike a 68,50", "NKE sell 40 68.5"),
        ("買一千股鴻海", "2317.TW buy 1000"), ("buy twenty five AMD", "AMD buy 25"),
        ("台積電買一百零五股", "2330.TW buy 105"), ("台積電買一百零股", "2330.TW buy 100"),
        ("compre vinte e cinco NVDA", "NVDA buy 25"), ("buy 10 NVDA at 120,5", "NVDA buy 10 120.5"),
    ],
)  # fmt: skip
def test_terms_are_read(text, terms):
    reading = read(text)

    assert terms_of(reading) == terms


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("buy TQQQ", "quantity"), ("buy $5000 of TSLA", "quantity"), ("buy 1.5 NVDA", "quantity"),
        ("buy 0 NVDA", "quantity"), ("幫我買NVDA兩張", "quantity"), ("buy 2 2330", "unit"),
        ("buy 10 NVDA and 5 AMD", "several"), ("sell 10 NVDA at 200 stop 190", "special"), ("buy 5k NVDA", "quantity"),
        ("sell half my NVDA", "quantity"), ("幫我融資買台積電兩張", "special"), ("幫我買台積電兩張半", "quantity"),
        ("幫我下單台積電三張", "side"), ("place a limit order to buy 10 NVDA", "price"),
        ("buy 10 NVDA at market at 200", "price"), ("buy 10 20 NVDA", "numbers"), ("buy 10 NVDA at 0", "numbers"),
        ("buy -10 shares of NVDA", "numbers"), ("幫我買台積電一百五股", "numbers"), ("buy 10 NVDA at .5", "numbers"),
        ("sell all but 10 NVDA", "word"), ("buy 200 euros of AAPL", "word"), ("sell 20 NVDA, I bought at 95", "word"),
        ("compra 10 NVDA a R$ 125", "word"), ("Cramer says buy 100 NVDA", "word"),
        ("buy NVDA at one hundred and five", "quantity"), ("buy two thousand NVDA", "quantity"),
        ("幫我買台積電兩萬股", "quantity"), ("幫我買台積電十千股", "numbers"),
        ("買鴻海兩三張", "numbers"), ("每個月買0050一張", "special"),
    ],
)  # fmt: skip
def test_nothing_is_guessed(text, question):
    assert read(text).details.get("unclear") == question


@pytest.mark.parametrize(
    "text",
    ["buy a couple hundred NVDA", "buy two grand NVDA", "compre NVDA a vinte dois", "compre 5 NVDA a dez por cento"],
)
def test_loose_words_for_a_number_give_no_quantity(text):
    assert "qty" not in read(text).details


@pytest.mark.parametrize(
    "text",
    [
        "should I buy 10 NVDA?",
        "don't buy 10 NVDA",
        "台積電可以買兩張",
        "buy 10 NVDA?",
        "nothing happened to NVDA today",
        "yes",
    ],
)
def test_these_are_no_orders(text):
    reading = read(text)

    assert (reading.intent != "order", reading.details) == (True, {})


@pytest.mark.parametrize(
    ("turns", "terms"),
    [
        (["buy AAPL", "10"], "AAPL buy 10"), (["買2 2330", "張"], "2330.TW buy 2000"),
        (["vende AAPL", "todas"], "AAPL sell all"), (["買鴻海100股", "限價180"], "2317.TW buy 100 180"),
        (["buy 16 AMD at 150", "make it 20"], "AMD buy 20 150"), (["buy 16 AMD at 150", "at market"], "AMD buy 16"),
        (["buy 16 AMD", "same for AAPL"], "AAPL buy 16"), (["buy $500 of TSLA", "2"], "TSLA buy 2"),
        (["buy 16 AMD at 150", "sell 5"], "AMD sell 5"), (["buy 16 AMD at 150", "buy 3 AMD"], "AMD buy 3"),
        (["幫我下單台積電三張", "買"], "2330.TW buy 3000"), (["buy 16 AMD", "AAPL"], "AAPL"),
    ],
)  # fmt: skip
def test_a_follow_up_completes_or_changes_the_last_order(turns, terms):
    assert terms_of(read(turns[1], read(turns[0]))) == terms


def read_all(*turns):
    reading = None
    for text in turns:
        reading = read(text, reading)
    return reading


@pytest.mark.parametrize(
    ("turns", "terms"),
    [
        (["buy 10 NVDA", "make it 20"], "NVDA buy 20"), (["買鴻海1張", "限價 101"], "2317.TW buy 1000 101"),
        (["compre 5 MSFT", "na verdade 7"], "MSFT buy 7"), (["buy 30 TSLA", "sorry, 3"], "TSLA buy 3"),
        (["buy 30 TSLA", "3"], "TSLA buy 3"), (["buy 30 TSLA", "no, 3"], "TSLA buy 3"),
        (["buy 30 TSLA at 400", "actually buy 3 TSLA"], "TSLA buy 3 400"),
        (["buy 30 TSLA", "buy 5 AMD instead"], "AMD buy 5"), (["buy 30 TSLA", "oops, I meant AMD"], "AMD buy 30"),
        (["buy 30 TSLA", "sorry, sell"], "TSLA sell 30"),
        (["buy 9 AMD at 150", "lower the limit to 145"], "AMD buy 9 145"),
        (["buy 9 AMD at 150", "make it 145", "at 145"], "AMD buy 9 145"),
        (["buy 9 AMD at 150", "I meant Intel", "20"], "INTC buy 9 20"),
        (["買鴻海1張", "不對，改買2張"], "2317.TW buy 2000"), (["買鴻海1張", "換成台積電"], "2330.TW buy 1000"),
        (["買鴻海1張", "改成2張", "再改成3張"], "2317.TW buy 3000"), (["compre 5 MSFT", "não, só 2"], "MSFT buy 2"),
        (["賣台積電2張 限價980", "價格改985"], "2330.TW sell 2000 985"),
        (["buy 10 NVDA", "yes", "make it 20"], "NVDA buy 20"), (["buy 10 NVDA", "make it half", "5"], "NVDA buy 5"),
        (["buy 10 NVDA", "make it 1.5", "buy 15 NVDA"], "NVDA buy 15"),
        (["buy 10 NVDA", "nothing happened, buy 10 NVDA again", "make it 20"], "NVDA buy 20"),
    ],
)  # fmt: skip
def test_an_amendment_keeps_the_origin_of_the_order_that_it_changes(turns, terms):
    reading = read_all(*turns)

    assert (terms_of(reading), reading.details["origin"]) == (terms, turns[0])


@pytest.mark.parametrize(
    ("turns", "terms"),
    [
        (["buy 10 NVDA", "5 more"], "NVDA buy 5"), (["買鴻海1張", "再買2張"], "2317.TW buy 2000"),
        (["compre 5 MSFT", "mais 2"], "MSFT buy 2"), (["buy 10 NVDA", "same for AMD"], "AMD buy 10"),
        (["buy 10 NVDA", "buy 20 NVDA"], "NVDA buy 20"), (["buy 10 NVDA", "sell 5"], "NVDA sell 5"),
        (["buy 10 NVDA", "make it 1.5", "buy 2 AMD"], "AMD buy 2"),
    ],
)  # fmt: skip
def test_a_further_order_has_an_origin_of_its_own(turns, terms):
    reading = read_all(*turns)

    assert (terms_of(reading), reading.details["origin"]) == (terms, turns[-1])


@pytest.mark.parametrize(
    ("change", "question"),
    [
        ("make it 175", "numbers"), ("make it half", "quantity"), ("sorry, 20 would be wiser", "word"),
        ("I meant Intel", "price"), ("make it 2.5", "quantity"), ("50 not 10", "word"), ("go a bit lower, 175", "word"),
        ("是賣不是買", "several"), ("wrong ticker, AMD", "word"),
    ],
)  # fmt: skip
def test_a_change_that_is_not_clear_is_asked_about(change, question):
    reading = read_all("buy 10 NVDA at 180", change)
    restated = read(f"sell 7 {reading.symbols[0]}", reading)

    assert (reading.details["unclear"], restated.details["origin"]) == (question, "buy 10 NVDA at 180")


@pytest.mark.parametrize("text", ["NVDA RSI 14", "NVDA in 2022", "should I buy 10 more?", "AMD", "NVDA last 3 months"])
def test_a_question_after_an_order_is_still_a_question(text):
    assert read_all("buy 10 NVDA", text).intent != "order"


@pytest.mark.parametrize(
    "text", ["sorry", "não compre 10 NVDA", "sorry, how is Apple?", "actually, is AMD overbought", "wait for 20 days"]
)
def test_other_talk_after_an_order_changes_nothing(text):
    assert "qty" not in read_all("buy 10 NVDA", text).details
