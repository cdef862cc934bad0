"""One kind of statement in many wordings, and what our own answers may say. The texts and labels are model-written."""

import pytest

from cortex_agents.checking.languages import language_of_prose
from cortex_contracts.answers import Claim, Finding
from cortex_investing import criteria
from cortex_investing.mistakes import failure_mode
from tests.investing.test_checker_texts import RISING, chart, check, faults, verdict
from tests.support.cases import Desk

QUESTIONS = {"en": "How does NVDA look?", "zh-TW": "輝達走勢如何？", "pt": "Como está a Nvidia?"}

# NVDA closes at 99, 104, 107, 110 and 121. AMD closes at 100, 99 and 90.
TRUE_AND_FALSE = {
    "a name after its figure": [
        ("It found buyers at $120.50 (the day's low).", "It found buyers at $118.50 (the day's low)."),
        ("Nvidia was quoted at $120.75 at the opening bell.", "Nvidia was quoted at $119.75 at the opening bell."),
        ("US$ 110,00, fechamento anterior.", "US$ 112,00, fechamento anterior."),
    ],
    "a band or a line that is reached": [
        ("The price is beyond the upper Bollinger band.", "The price is still inside the upper Bollinger band."),
        ("Nvidia closed outside the Bollinger bands.", "AMD closed inside the Bollinger bands."),
        ("輝達收在布林上軌之外。", "輝達還沒碰到布林上軌。"),
        ("A ação fechou além da banda superior de Bollinger.", "A ação não tocou a banda superior de Bollinger."),
        ("Nvidia continues to hold its 50-day average.", "AMD continues to hold its 50-day average."),
        ("A Nvidia preservou a média de 20 dias.", "A AMD preservou a média de 20 dias."),
        ("AMD took out its 50-day average.", "Nvidia took out its 200-day average."),
        ("超微仍受月線壓制。", "輝達仍受月線壓制。"),
        ("AMD is below its 20-day high and the 52-week high.", "AMD is below its 20-day low and the 52-week low."),
    ],
    "a record by denial": [
        ("Nvidia has never closed this high.", "AMD has never closed this high."),
        ("AMD hasn't had a weaker finish in the past 60 sessions.", "Nvidia hasn't had a weaker finish since May."),
        ("A Nvidia nunca tinha fechado em nível tão alto.", "A AMD nunca tinha fechado em nível tão alto."),
        ("A AMD não tinha um dia tão ruim desde março.", "A Nvidia não tinha um dia tão ruim desde março."),
        ("輝達收盤從未這麼高。", "超微收盤從未這麼高。"),
    ],
    "a count of days": [
        ("It rose in four of the last five sessions.", "It rose in two of the last five sessions."),
        ("輝達近5個交易日有4天上漲。", "輝達近5個交易日有2天上漲。"),
        ("A ação subiu em 4 dos últimos 5 pregões.", "A ação subiu em 2 dos últimos 5 pregões."),
        ("AMD fell for a second straight session.", "Nvidia posted a second straight gain."),
        ("A AMD teve a segunda queda seguida.", "A Nvidia teve a segunda alta seguida."),
        ("It rose 10%, its fourth in a row.", "It rose 10%, its sixth in a row."),
        ("The last three sessions brought gains of 2.88%, 2.80% and 10.00%.", "It gained 3.88% and 4.80% in two days."),
    ],
    "a size": [
        ("成交200萬餘股。", "成交120萬餘股。"),
        ("Traders swapped 2 million Nvidia shares.", "Traders swapped 3 million Nvidia shares."),
        ("輝達週線大漲21%。", "輝達週線大漲12%。"),
        ("輝達20日漲幅24.1%。", "輝達20日漲幅34.1%。"),
        ("This week's gain has swollen to 21%.", "This week's gain has swollen to 31%."),
        ("A rise of 10% to $121 took the RSI above 70.", "A rise of 12% to $121 took the RSI above 70."),
        ("Nvidia rose on heavier volume than Thursday.", "Nvidia rose on thinner volume than its 20-day average."),
    ],
    "a headline or a quote": [
        ("輝達漲11元 超微跌9元", "輝達漲9元 超微跌11元"),
        ("Nvidia +11.00 (+10.00%)", "Nvidia +12.00 (+10.00%)"),
        (
            "It rose 21% for the week, its best showing since May.",
            "It rose 21% for the week, its worst showing since May.",
        ),
    ],
    "a direction": [
        ("The 20-day average has started to rise.", "The 20-day average has started to fall."),
        ("The 20-day average is, oddly, rising.", "The 20-day average is, oddly, falling."),
        ("A média de 20 dias começou a subir.", "A média de 20 dias começou a declinar."),
        ("AMD's MACD histogram is deteriorating.", "AMD's MACD histogram has begun to recover."),
        ("MACD is bullish.", "MACD is bearish."),
        ("Nvidia has erased its losses for the year.", "Nvidia has erased its gains for the year."),
    ],
}


@pytest.mark.parametrize(("true", "false"), [pair for pairs in TRUE_AND_FALSE.values() for pair in pairs])
def test_each_wording_is_judged_both_ways(true, false):
    assert (verdict(true), verdict(false)) == ("supported", "contradicted")


@pytest.mark.parametrize(
    "text",
    [
        "Nvidia is up 21% this week, well above the S&P 500's 2% return.",
        "輝達本週上漲21%，超過同期標普500指數2%的漲幅。",
        "美股在輝達帶動下，一度強漲278點，漲幅1.7%。",
        "That was AMD's seventh worst day on record.",
        "It was Nvidia's longest winning streak since 2019.",
        "The fund owned 18,420 shares of Nvidia.",
        "Its average volume is 1.2 million shares.",
        "Nvidia has forgotten how to go down.",
        "K值由上往下穿過D值，一般稱作死亡交叉。",
        "Consider taking a third of the position off at $140.",
        "在跌破月線之前，趨勢不變。",
        "Entry at market, stop on a close below $95.",
        "Nvidia Cloud grew 22%.",
        "Zorblax Labs, Nvidia's chip design subsidiary, jumped 5.5%.",
        "After a 3.9% fall in its depositary receipts, Nvidia closed at $121.",
        "There was a pullback into 95-98 in June.",
    ],
)
def test_what_is_not_said_of_the_stocks_day_is_not_contradicted(text):
    assert verdict(text) != "contradicted"


@pytest.mark.parametrize(
    "text",
    [
        "Na quarta, dia 26, a Nvidia fechou a US$ 121.",
        "AMD's ADX is very strong, above 85.",
        "Nvidia snapped its winning streak on Friday.",
        "Nvidia has vaulted its 50-day average.",
        "輝達今天的漲幅比昨天小。",
    ],
)
def test_what_may_be_false_is_not_supported(text):
    assert verdict(text) != "supported"


def test_a_price_that_looks_like_a_year_is_a_price():
    desk = Desk({"6669.TW": chart([2000, 2060])})

    assert [verdict(text, "6669.TW", desk=desk) for text in ("緯穎收2060", "緯穎收2020")] == [
        "supported",
        "contradicted",
    ]


def test_bands_drawn_with_the_sample_deviation_are_explained():
    closes = RISING["close"].tail(20)

    _, [claim] = check(f"The upper Bollinger band is at ${closes.mean() + 2 * closes.std():.2f}.")

    assert claim.verdict == "supported"
    assert "sample standard deviation" in claim.expected


def test_an_unknown_verb_is_marked_in_a_sentence_that_has_no_other_claim():
    _, [claim] = check("Volume was uninspiring.")

    assert claim.verdict == "unverifiable"


@pytest.mark.parametrize(
    "text",
    [
        "The ATR is also low, and the RSI index is above 70.",
        "Nvidia rose 10%: a pause would be natural.",
        "Watch today's low, $120.50: a close under it would undo the breakout.",
        "Beneath that is Thursday's close of $110.",
        "The stock closed at $121, above its 20-day average on 2 million shares.",
        "It changed the short-term picture a great deal.",
        "RSI 指數高於70，需留意兩點。",
        "好消息是股價仍在月線之上。",
        "A tendência segue de pé. Com volume de 2 milhões de ações, a alta tem respaldo.",
    ],
)
def test_our_own_answer_keeps_what_is_true(text):
    assert not faults(QUESTIONS[language_of_prose(text)], text)


@pytest.mark.parametrize(
    "text",
    [
        "It has squandered its 50-day average.",
        "Volume was uninspiring.",
        "O volume decepcionou.",
        "About 2 million shares traded, the tamest in 60 sessions.",
        "The RSI has been there for ten sessions running.",
        "Investors applauded the company's bold reorganisation.",
        "A ação subiu 10%, com o mercado à espera do balanço de amanhã.",
        "A ação subiu 10% com a entrada de investidores estrangeiros.",
        "巴菲特今天也加碼了。",
        "成交量明顯萎縮。",
    ],
)
def test_our_own_answer_loses_what_nothing_has_judged(text):
    assert faults(QUESTIONS[language_of_prose(text)], text)


@pytest.mark.parametrize(
    ("words", "mode"),
    [
        ("52-week high", "false_statement"), ("20日均線", "false_statement"), ("52 semanas", "false_statement"),
        ("NT$1,085", "wrong_figure"), ("-3.2%", "wrong_figure"), ("47M shares", "wrong_figure"),
    ],
)  # fmt: skip
def test_a_number_in_a_name_is_no_figure(words, mode):
    claim = Claim(start=0, end=len(words), text=words, verdict="contradicted")

    assert failure_mode(Finding(criterion=criteria.CLAIMS, detail="", claim=claim)) == mode
