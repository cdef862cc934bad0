"""Labels, ellipses and asides: claims that leave something unsaid. The texts and labels are model-written."""

import pytest

from tests.investing.test_checker_texts import faults, verdict

# NVDA closes at 99, 104, 107, 110 and 121, over rising averages. AMD closes at 100, 99 and 90.
TRUE_AND_FALSE = {
    "a label": [
        ("Fechamento anterior: US$ 110,00.", "Fechamento anterior: US$ 121,00."),
        ("O fechamento anterior foi de US$ 110.", "O fechamento anterior foi de US$ 121."),
        ("- SMA50: price above", "- SMA50: price below"),
        ("- MM200: preço também acima", "- MM200: preço também abaixo"),
        ("| Previous close | $110 |", "| Previous close | $121 |"),
        ("- vs SMA50: above", "- vs SMA50: below"),
        ("Against the 200-day average: above", "Against the 200-day average: below"),
        ("Inclinação da média de 50 dias: alta.", "Inclinação da média de 50 dias: queda."),
    ],
    "a fact given as an argument": [
        ("**Risk:** The stock closed above its open.", "**Risk:** The stock closed below its open."),
        ("Risks: RSI was overbought today.", "Risks: RSI was oversold today."),
        ("Risco: a ação fechou acima da média de 50 dias.", "Risco: a ação fechou abaixo da média de 50 dias."),
        ("**Bull case**\n- MACD has turned positive", "**Bear case**\n- MACD has turned negative"),
        ("## Bull case\n- Up 10% today", "## Bull case\n- Up 14% today"),
    ],
    "a slope in passing": [
        ("It is above its 50-day average, which is rising.", "It is above its 50-day average, which is falling."),
        (
            "It is above the 20-day and 50-day averages, both of which are climbing.",
            "It is above the 20-day and 50-day averages, both of which are declining.",
        ),
        (
            "Está acima das médias de 20 e 50 dias, ambas em alta.",
            "Está acima das médias de 20 e 50 dias, ambas em queda.",
        ),
        ("股價站上走揚的季線。", "股價站上下彎的季線。"),
        ("It trades above a rising 200-day average.", "It trades above a falling 200-day average."),
        ("A média de 20 dias segue em alta, em US$ 101,17.", "A média de 20 dias segue em queda, em US$ 101,17."),
    ],
    "a line that is listed last, or lost": [
        (
            "AMD is below its 20-day average, and also the 50.",
            "AMD is below its 20-day average, and also the 200.",
        ),
        (
            "AMD is under the 20-day average, and the 50-day too.",
            "AMD is under the 50-day average, and the 200-day too.",
        ),
        (
            "A AMD está abaixo da média de 20 dias, e também da de 50.",
            "A AMD está abaixo da média de 20 dias, e da de 200.",
        ),
        ("AMD is below the 20-day, and the 50-day.", "AMD is below the 50-day, and the 200-day."),
        ("Na AMD, a média de 50 dias foi perdida.", "Na AMD, a média de 200 dias foi perdida."),
    ],
    "a candle": [
        ("輝達今天收紅K棒。", "輝達今天收黑K棒。"),
        ("超微今天收陽線。", "輝達今天收陰線。"),
    ],
    "a trend's strength": [
        ("The ADX shows a weak trend.", "The ADX shows a strong trend."),
        ("O ADX indica tendência fraca.", "O ADX indica tendência forte."),
        ("ADX顯示趨勢不明。", "ADX顯示趨勢強勁。"),
    ],
    "two figures": [
        ("Close: 110 → 121", "Close: 110 → 125"),
        ("Close 107.00 -> 110.00 -> 121.00", "Close 107.00 -> 110.00 -> 112.00"),
        ("The close is above the open (121.00 vs 120.75).", "The close is above the open (121.00 vs 119.75)."),
        ("The close is above the open, 121.00 versus 120.75.", "The close is above the open, 122.00 versus 120.75."),
    ],
    "a size": [
        ("Up 10% on heavy volume.", "Up 100% on heavy volume."),
        (
            "Nvidia is 16.3% above where it stood 3 sessions ago.",
            "Nvidia is 19.3% above where it stood 3 sessions ago.",
        ),
        ("It is 21% higher than where it ended last week.", "It is 31% higher than where it ended last week."),
        ("It closed above its open on 2 million shares.", "It closed above its open on 3 million shares."),
        ("The high of its 52-week range is $121.50.", "The low of its 52-week range is $120.50."),
        ("超微股價落到95元以下。", "輝達股價落到95元以下。"),
    ],
    "a zone or a band": [
        ("Nvidia's RSI is short of oversold.", "Nvidia's RSI is just shy of overbought."),
        ("輝達收盤不在布林通道內。", "輝達收盤仍在布林通道之內。"),
    ],
}


@pytest.mark.parametrize(("true", "false"), [pair for pairs in TRUE_AND_FALSE.values() for pair in pairs])
def test_each_is_judged_both_ways(true, false):
    assert (verdict(true), verdict(false)) == ("supported", "contradicted")


@pytest.mark.parametrize(
    "text",
    [
        "Risk: the stock closes below its 50-day average.",
        "**Bear case**\n- The stock falls below its 50-day average",
        "**Bear case**\n- If RSI is oversold, sellers have won",
        "A drop under $120.50, the day's low, would be a warning.",
        "A break below $100, a round number, could bring sellers.",
        "A death cross is the name for the 50-day average falling below the 200-day.",
        "Cruz da morte é o nome dado à média de 50 dias abaixo da de 200.",
        "The CCI (10) reads 55.5.",
        "The Money Flow Index (21) is 12.3.",
        "The trend is strong.",
        "The ADX is low, despite the strong uptrend.",
        "ADX顯示趨勢強度不高。",
        "Bear case: the stock is rejected and falls to $100.",
        "**Bear case**\n- Price stays below the 50-day average",
        "The main risk is that the stock falls below its 50-day average.",
        "It is above the 50-day average, which is far lower.",
        "RSI is high, and the threshold is 70.",
        "RSI偏高，門檻是70。",
        "After Tuesday's 5.1% gain, that leaves it up 22.2% in four sessions.",
        "超微收90元，盤中最低89.5元，跌破89.8元。",
    ],
)
def test_what_may_be_true_is_not_contradicted(text):
    assert verdict(text) != "contradicted"


@pytest.mark.parametrize(
    "text", ["The Commodity Channel Index (20) is above 100.", "O CCI de 20 períodos está acima de 100."]
)
def test_an_indicators_window_is_not_its_reading(text):
    assert verdict(text) == "supported"


def test_a_clause_on_the_histogram_is_no_part_of_the_comparison_before_it():
    assert verdict("MACD高於訊號線，柱狀體擴大。") == "supported"


def test_our_own_answer_loses_a_false_argument_and_keeps_a_true_one():
    draft = "**Bull case**\n- It is still above its 50-day average\n\n**Bear case**\n- MACD has turned negative"

    assert faults("How does NVDA look?", draft) == ["turned negative"]


def test_volume_over_a_period_is_that_of_its_average_day():
    assert verdict("Up 21% this week on heavy volume.") == "supported"
    assert verdict("Up 21% this week on light volume.") == "unverifiable"
    assert verdict("某位富豪本週大量售股。") != "supported"


def test_our_own_answer_does_not_colour_a_candle_by_the_days_change():
    assert faults("超微走勢如何？", "超微今天收黑K。") == ["收黑K"]
    assert not faults("超微走勢如何？", "超微今天收紅K。")


@pytest.mark.parametrize("text", ["SMA50: above", "SMA50: below", "Risk: RSI is oversold."])
def test_what_can_be_read_two_ways_is_unverifiable(text):
    assert verdict(text) == "unverifiable"
