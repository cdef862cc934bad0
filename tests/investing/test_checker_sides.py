"""Words that take a side, in our own answers and in anyone's text. The sentences and labels are model-written."""

import pytest

from cortex_agents.checking.languages import language_of_prose
from cortex_investing import criteria
from tests.investing.test_checker_texts import RISING, chart, check, verdict
from tests.investing.test_checker_wordings import QUESTIONS
from tests.support.cases import Desk, review_of

# RISING closes at 121 after 110, above rising averages. This one has fallen for forty days, faster at the end.
SINKING = chart([100 - day / 2 for day in range(38)] + [78, 70], 500_000)
DESK = Desk({"NVDA": RISING, "AMD": SINKING})


def goes(text, table):
    case, _ = Desk({"NVDA": table}).case(QUESTIONS[language_of_prose(text)])
    return bool(review_of(case, text, [criteria.CLAIMS]).findings)


@pytest.mark.parametrize(
    "text",
    [
        "All three moving averages are rising.",
        "月線與季線都在上揚。",
        "股價高於三條均線。",
        "三條主要均線全數站上。",
        "It holds all its key averages.",
        "O papel ainda sustenta a média de 20 dias.",
        "O papel está acima da média ascendente de 50 dias.",
        "It has not fallen below its 50-day average.",
        "RSI is past the usual 70 threshold.",
        "O IFR está acima do limite de 70.",
        "RSI and the stochastic are both overbought.",
        "股價守在季線上。",
        "It hasn't yet fallen below its 50-day average.",
        "It is overbought by most measures.",
        "這是掛牌以來最高價。",
        "The close is higher than it was a month ago.",
    ],
)
def test_what_is_true_of_a_rise_is_false_of_a_fall(text):
    assert (verdict(text, "NVDA", desk=DESK), verdict(text, "AMD", desk=DESK)) == ("supported", "contradicted")


@pytest.mark.parametrize(
    "text",
    [
        "The trend is up.",
        "趨勢仍然向上。",
        "A tendência é de alta.",
        "It is up for the year.",
        "O mês está no azul.",
        "RSI is hot.",
        "MACD維持多方。",
        "The 50-day average is now support.",
        "An overbought RSI could cap gains.",
        "O risco é que o IFR já está sobrecomprado.",
    ],
)
def test_loose_words_stay_in_our_own_answer_only_if_some_meaning_holds(text):
    assert (goes(text, RISING), goes(text, SINKING)) == (False, True)
    assert verdict(text, "AMD", desk=DESK) != "contradicted"


def test_below_the_overbought_threshold_is_not_overbought():
    text = "O IFR está abaixo do limite de sobrecompra."

    assert (verdict(text, "AMD", desk=DESK), verdict(text, "NVDA", desk=DESK)) == ("supported", "contradicted")


def test_a_move_to_the_right_price_must_have_gone_that_way():
    assert (goes("It climbed to $121.", RISING), goes("It sagged to $121.", RISING)) == (False, True)


def test_only_says_that_the_longer_averages_hold():
    dipped = chart([110] * 19 + [106])

    assert (goes("股價僅失守20日均線。", dipped), goes("股價僅失守20日均線。", SINKING)) == (False, True)


def test_two_moves_are_compared_by_their_sizes():
    texts = ("Today's drop was larger than Thursday's.", "跌幅比前一天更小。")

    assert [verdict(text, "AMD", desk=DESK) for text in texts] == ["supported", "contradicted"]


def test_each_move_of_a_sentence_has_its_own_day():
    _, claims = check("Today's 10% jump dwarfs Thursday's 2.8% gain.")

    assert [(claim.text, claim.verdict) for claim in claims] == [("10%", "supported"), ("2.8%", "supported")]


def test_a_high_so_far_may_be_under_the_days():
    assert [verdict(f"Its session high so far is ${price}.") for price in (121.2, 131.2)] == [
        "unverifiable",
        "contradicted",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The stock got flambeed today.",
        "O papel levou uma surra hoje.",
        "Short covering drove the move.",
        "A mystery bidder triggered the breakout.",
        "The stock rose on a warm reception.",
        "The trend is strong and Gemini is winning converts.",
        "盤中一度暫停交易。",
        "The trend is intact, even with the chief executive resigning, but I'd wait.",
    ],
)
def test_a_deed_or_a_cause_in_unknown_words_goes(text):
    assert goes(text, RISING)


@pytest.mark.parametrize(
    "text",
    [
        "Only a close below the 50-day average changes the picture.",
        "It takes a close below the 50-day to break the trend.",
        "跌破月線則短線轉弱。",
        "跌破月線就要重新評估。",
        "Perder a média de 20 dias muda o quadro.",
        "A queda ganharia credibilidade com um fechamento abaixo da média de 20 dias.",
        "The stock has earned a rest.",
    ],
)
def test_a_condition_without_an_if_or_an_opinion_stays(text):
    assert not goes(text, RISING)
