"""The rule-based answer: the verdict on the question asked, and then the reasons."""

from collections.abc import Callable, Iterator, Sequence

from cortex_investing.analyst import sections
from cortex_investing.analyst.chart import Chart
from cortex_investing.analyst.crosses import KD, pairs_meant, write_crosses
from cortex_investing.analyst.sections import SIDE_NAMES
from cortex_investing.analyst.words import Words
from cortex_investing.facts import FLOWS, is_price_level
from cortex_investing.questions.topics import BEYOND_DATA, DECISIONS, OF_THE_BUSINESS, REASONS, weighs_a_trade

Finding = Callable[[Chart, Words], str]
MOST_TOPICS = 3

_BODY: dict[str, tuple[Finding, ...]] = {
    "trend": (sections.averages, sections.performance, sections.trend_strength),
    "momentum": (sections.rsi, sections.macd, sections.kd),
    "activity": (sections.volume, sections.volatility),
    "flows": (sections.flows,),
    "disagreement": (sections.disagreements,),
    "levels": (sections.levels,),
}
_REASONS = (sections.averages, sections.rsi, sections.macd, sections.kd)
"""What the stance is worked out from."""
_FINDING_ON: dict[str, Finding] = {
    "rsi_14": sections.rsi,
    "overbought": sections.rsi,
    "oversold": sections.rsi,
    "macd_dif": sections.macd,
    "macd_signal": sections.macd,
    "macd_hist": sections.macd,
    "kd_k": sections.kd,
    "kd_d": sections.kd,
    "volume": sections.volume,
    "atr_14": sections.volatility,
    "bb_lower": sections.bollinger,
    "bb_upper": sections.bollinger,
    "averages": sections.averages,
    "support": sections.support,
    "resistance": sections.resistance,
    "stop": sections.stop,
    **dict.fromkeys((*FLOWS, "institutions_net"), sections.flows),
}


def write_analysis(say: Words, topics: Sequence[str]) -> str:
    chart = Chart(say.facts)
    said = {_FINDING_ON.get(topic) for topic in _questions(topics)}
    if "cross" in topics:
        said.discard(sections.averages)
        said.add(sections.kd if KD in pairs_meant(topics, say) else None)
    if REASONS in topics:
        said.update(_REASONS)
    paragraphs = [write_verdict(say, topics)]
    for title, findings in _BODY.items():
        if title == "levels" and weighs_a_trade(topics):
            findings = (*findings, sections.stop)
        if text := say.paragraph(*(finding(chart, say) for finding in findings if finding not in said)):
            paragraphs.append(say(f"title.{title}") + text)
    return "\n\n".join(paragraphs)


def write_verdict(say: Words, topics: Sequence[str]) -> str:
    chart = Chart(say.facts)
    answers = list(dict.fromkeys(_answers(topics, chart, say)))
    view = say(f"view.{chart.trend}")
    if chart.momentum != "unknown":
        agrees = chart.momentum == ("positive" if chart.side("close", say.facts.short_average) > 0 else "negative")
        view += say("form.and" if agrees else "form.but") + say(f"momentum.{chart.momentum}")
    close = say(
        "verdict.close_and_change" if say.facts.fact("change_pct") else "verdict.close", date=str(say.facts.as_of)
    )
    reasons = [finding(chart, say) for finding in _REASONS] if REASONS in topics else []
    reasons = [reason for reason in reasons if reason and reason not in answers]
    reasons = [say("verdict.reasons"), *reasons] if reasons else []
    if not answers:
        return say.paragraph(say("verdict.overall", stock=say.stock, view=view), *reasons, close)
    lead = say("verdict.lead", stock=say.stock, answer=answers[0])
    return say.paragraph(lead, *answers[1:], *reasons, close, say("verdict.also", view=view))


def _questions(topics: Sequence[str]) -> list[str]:
    """The topics that each need an answer from the chart."""
    return [topic for topic in topics if topic not in (REASONS, *OF_THE_BUSINESS)][:MOST_TOPICS]


def _answers(topics: Sequence[str], chart: Chart, say: Words) -> Iterator[str]:
    crosses = write_crosses(pairs_meant(topics, say), chart, say) if "cross" in topics else []
    for topic in _questions(topics):
        if crosses and topic.startswith(("cross", "kd_", "macd_", "ma_", "averages")):
            yield from crosses
        else:
            yield _answer(topic, chart, say)
        if topic == "short":
            yield say("verdict.short_risk")


def _answer(topic: str, chart: Chart, say: Words) -> str:
    if topic in ("overbought", "oversold"):
        return _zone_answer(topic, chart, say)
    if topic in DECISIONS:
        return say(f"{topic}.{chart.stance}")
    if topic in (BEYOND_DATA, "forecast"):
        return say(f"verdict.{topic}")
    if topic in _FINDING_ON and (finding := _FINDING_ON[topic](chart, say)):
        return finding
    if not say.facts.fact(topic):
        return say.no_value()
    side = chart.side("close", topic) if is_price_level(topic) else 0
    if side:
        gap = say.figure(f"gap_{topic}")
        return say(f"verdict.{SIDE_NAMES[side]}", level=say.level(topic), label=say.label(topic), gap=gap)
    return say("verdict.value", label=say.label(topic), value=say.figure(topic))


def _zone_answer(zone: str, chart: Chart, say: Words) -> str:
    if chart.zone("rsi_14") is None:
        return say.no_value()
    return say(f"{zone}.{'yes' if chart.zone('rsi_14') == zone else 'kd_only' if chart.zone('kd_k') == zone else 'no'}")
