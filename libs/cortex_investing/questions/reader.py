"""From a message to a reading."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace

from cortex_contracts.answers import Reading
from cortex_contracts.base import Language
from cortex_contracts.events import MessageReceived
from cortex_contracts.queries import Ask
from cortex_investing.journal.reading import as_journal
from cortex_investing.orders.reading import is_about_an_order, may_change_an_order, read_order, words_of
from cortex_investing.preferences import in_preferred_market
from cortex_investing.questions.asides import UNJUDGED, afterthought_at, asking_sentences
from cortex_investing.questions.conversation import as_followed, remembering, symbols_meant
from cortex_investing.questions.figures import as_figure
from cortex_investing.questions.intents import Question, intent_of
from cortex_investing.questions.language import language_by_rare_words, language_of
from cortex_investing.questions.opinions import as_view
from cortex_investing.questions.subject import unknown_subject
from cortex_investing.questions.symbols import MOST_SYMBOLS, Named, find_symbols
from cortex_investing.questions.times import When, times_in, when_of
from cortex_investing.questions.tokens import Token, beside, tokenize
from cortex_investing.questions.verdicts import asks_a_degree
from cortex_investing.questions.views import clauses_of
from cortex_investing.reading.mentions import Mention
from cortex_investing.reading.periods import Calendar, calendar_of
from cortex_investing.reading.understanding import LONGEST_QUESTION
from cortex_investing.research import reading as research
from cortex_investing.research.hearing import Heard
from cortex_market.markets import market_of
from cortex_text.dictation import as_typed
from cortex_text.folding import fold
from cortex_text.times import Time

_FIRST_BARE_YEAR = 2010
"""A lower number that stands alone is more likely a price."""
_LONGEST_GUESSED = 200
"""A longer message is not searched for requests that the rules of intent did not see."""


async def read_question(message: MessageReceived, ask: Ask) -> Reading:
    """A question for a figure stays one, whatever is said after it or around it."""
    if len(message.text) <= LONGEST_QUESTION and (typed := as_typed(message.text)) != message.text:
        figure = await _read_part(message, typed, ask)  # only a figure: an order is read from the very words
        if _is_a_figure(figure):
            return figure
    question, named = await _cut(message, ask)
    if len(message.text) > LONGEST_QUESTION:
        whole = await _read(message, question, named, ask)
        return await _figure_within(message, whole, ask) or whole
    start = afterthought_at(question.folded, question.clauses, question.name_spans, question.times)
    if start is not None and not asks_a_degree(question):
        figure = await _read_part(message, message.text[:start], ask)
        is_asked = any(each.wants_a_figure for each in question.clauses)
        before = [each for each in question.clauses if each.start < start]
        # A time names a figure only in a clause of its own: 微軟下半年你怎麼看 is one question, for a view.
        is_named = any(each.has("measure") or (each.has("time") and each.end <= start + 1) for each in before)
        if _is_a_figure(figure) and (is_asked or (is_named and (figure.request or question.times))):
            return figure.model_copy(update={"details": {**figure.details, UNJUDGED: "yes"}})
    return await _read(message, question, named, ask)


async def _figure_within(message: MessageReceived, whole: Reading, ask: Ask) -> Reading | None:
    """Any other sentence of a long message might change the figure, so the one that asks is offered and not run."""
    if whole.intent in ("order", "alert") or research.is_whole(whole):
        return None
    for sentence in asking_sentences(message.text):
        if _is_a_figure(part := await _read_part(message, sentence, ask)):
            declined = {"request": None, "unread": (), "details": {"unavailable": "long_message"}}
            return part.model_copy(update={**declined, "suggestions": (sentence,) if part.request else ()})
    return None


def _is_a_figure(reading: Reading) -> bool:
    is_read = reading.request or reading.unread or "unavailable" in reading.details
    return bool(is_read) and reading.intent in ("analyze", "compare", "screen")


async def _read_part(message: MessageReceived, text: str, ask: Ask) -> Reading:
    part = message.model_copy(update={"text": text})
    return await _read(part, *await _cut(part, ask), ask)


async def _read(message: MessageReceived, question: Question, named: list[Named], ask: Ask) -> Reading:
    """The journal's readers come last, so that they know what the message would otherwise be taken for."""
    usual = await _read_as_usual(message, question, named, ask)
    heard = replace(_heard(message.text, question, named, usual), calendar=calendar_of(message))
    return as_journal(heard, usual, message.as_of, question.has("elsewhere")) or usual


async def _read_as_usual(message: MessageReceived, question: Question, named: list[Named], ask: Ask) -> Reading:
    """First loosely, by its cues. That reading stands unless the message turns out to ask for a figure."""
    message = message.model_copy(update={"previous": question.previous})
    intent = intent_of(question)
    symbols = symbols_meant(question, intent)
    reading = Reading(
        intent="compare" if intent == "analyze" and len(symbols) > 1 else intent,
        language=_language(message, [question.tokens[found.at] for found in named], symbols),
        symbols=symbols,
        as_of=message.as_of,
    )
    reading = _as_order(message, question, _as_research(message, question, named, reading))
    reading = _with_doubts(message.text, question, named, as_view(question, reading))
    watchlist = await research.watchlist_asked_about(reading, message.owner, ask)
    is_settled = research.is_whole(reading)
    figure = None
    if not is_settled or reading.intent == "backtest":
        figure = as_figure(message, question, named, reading, watchlist)
    if is_settled and not (figure and "forward(" in " ".join(getattr(figure.request, "show", ()))):
        figure = None  # only "how often was it up ten days later?" is no backtest, though it buys and holds
    return remembering(figure or reading, question.previous)


async def _cut(message: MessageReceived, ask: Ask) -> tuple[Question, list[Named]]:
    text, previous, folded = message.text, message.previous, fold(message.text)
    language = language_of(text) or (previous.language if previous else "en")
    today = message.as_of or message.local_time.date()
    times = times_in(folded, language, today)
    tokens = tokenize(text, folded, language, times)
    time_places = {token.start for token in tokens if token.kind == "time"}
    tokens = [token for token in tokens if token.kind != "time"]
    named = await find_symbols(text, tokens, ask, following=bool(previous and previous.symbols))
    named = in_preferred_market(named, tokens, message.preferences)
    names = frozenset(found.at for found in named)
    symbols = tuple(dict.fromkeys(found.symbol for found in named))[:MOST_SYMBOLS]

    times = [time for time in times if time.start in time_places] or _bare_years(times, tokens, names, today)
    meant = symbols or (previous.symbols if previous else ())
    if market := market_of(meant[0]) if meant else None:
        times = [calendar_of(message).in_market(time, market) for time in times]
    clauses = clauses_of(folded, tokens, {tokens[at].start for at in names}, times)
    subject = None if symbols else unknown_subject(tokens, folded)
    when = when_of(times, folded, today)
    question = Question(tokens, names, symbols, subject, when, previous, clauses, times, today, folded)
    return replace(question, previous=as_followed(question)), named


def _bare_years(times: Sequence[Time], tokens: list[Token], names: frozenset[int], today: dt.date) -> list[Time]:
    """The year in "tsla 2022", now that the number is known to be no code."""
    places = {
        token.start
        for at, token in enumerate(tokens)
        if not (at in names or beside(tokens, at, -1).has("before_prices", "trade"))
        and not beside(tokens, at, 1).has("after_amounts")
    }
    return [time for time in times if time.start in places and _FIRST_BARE_YEAR <= time.first.year <= today.year][:1]


def _as_research(message: MessageReceived, question: Question, named: list[Named], reading: Reading) -> Reading:
    text, when, intent = message.text, question.when, reading.intent
    if intent not in research.INTENTS and (intent == "order" or len(text) > _LONGEST_GUESSED):
        return reading
    if intent == "portfolio" and not reading.symbols:  # what it names is an index, to measure the holdings by
        named = []
    heard = _heard(text, question, named, reading)
    if (intent := research.intent_by_words(heard, intent)) not in research.INTENTS:
        return reading
    if intent == "alert" and question.asks_to_decide and not heard.has("alert", "alerts"):
        return reading  # "it is at a record: is buying now risky?" is no order that waits
    if intent in ("alert", "portfolio") and reading.symbols and _only_mentions_it(question, heard, intent):
        return reading.model_copy(update={"intent": "analyze"})
    task = research.read_task(heard, intent)
    if intent in ("compare", "watchlist", "scorecard"):
        task = replace(
            task, details={**task.details, **({"start": str(when.start)} if when.start else {})}, as_of=when.end
        )
    return task.as_reading(reading.model_copy(update={"intent": intent}))


def _heard(text: str, question: Question, named: list[Named], reading: Reading) -> Heard:
    return Heard(
        text,
        [Mention("stock", question.tokens[each.at].start, question.tokens[each.at].end, each.symbol) for each in named],
        reading.language,
        Calendar(question.today, question.previous),
        reading.symbols,
        is_adding=question.has("adding", "again"),
        is_pointed=question.has("advice") or question.asks_to_decide,
        is_asking=question.has("advice", "asking") or any(token.text == "?" for token in question.tokens),
    )


def _only_mentions_it(question: Question, heard: Heard, intent: str) -> bool:
    """ "My Starbucks has gone nowhere. Dead money?" and "tell me if I'm wrong" want a view of one stock."""
    asked = question.asked
    if asked is None or len(question.symbols) != 1 or heard.has("number", "money", "percent", "shares", "alerts"):
        return False
    if intent == "alert":
        return heard.has("unknown") and heard.has("me") and not heard.has("field", "family", "golden", "death", "state")
    in_question = {mention.kind for mention in heard.mentions if mention.start in asked}
    is_of_a_result = in_question & {"gain", "loss", "rise", "fall", "move", "did", "how_much", "how_many", "worth"}
    return not (is_of_a_result and ("unknown" not in in_question or asked.wants_a_figure))


def _as_order(message: MessageReceived, question: Question, reading: Reading) -> Reading:
    """The same reading, unless the message is an order."""
    named, previous, intent, symbols = question.symbols, question.previous, reading.intent, reading.symbols
    is_settled = reading.details or reading.unread or reading.request or intent == "watchlist" or question.has_indicator
    if intent != "order" and (is_settled or len(message.text) > _LONGEST_GUESSED):
        return reading
    words = words_of(question.folded, question.name_spans, reading.language)
    is_asking = any(token.text == "?" for token in question.tokens) or question.has("advice", "asking")
    if intent != "order":
        is_joining = question.has("adding") and not question.quantities  # "add Intel", to a comparison
        is_statement = not is_asking and question.when == When() and intent in ("other", "analyze")
        is_change = is_statement and may_change_an_order(words, named, previous)
        if not (is_change or is_about_an_order(words, is_asking or is_joining, named, previous)):
            return reading
        symbols = named or (previous.symbols if previous else ())
    details = read_order(message.request_id, words, message.text, named, symbols, previous)
    if previous and details.get("origin", message.request_id) != message.request_id:
        symbols = symbols or previous.symbols
    elif "recall" in details:
        symbols = named
    return reading.model_copy(update={"intent": "order", "symbols": symbols, "details": details})


def _with_doubts(text: str, question: Question, named: list[Named], reading: Reading) -> Reading:
    """With the words that fit several stocks, or that were taken for a slip."""
    subject = question.subject
    if subject and subject.candidates and reading.intent in ("analyze", "order", "backtest"):
        words, candidates = text[subject.start : subject.end], subject.candidates
    elif slip := next((found for found in named if found.corrected and found.symbol in reading.symbols), None):
        words, candidates = text[question.tokens[slip.at].start : question.tokens[slip.at].end], (slip.symbol,)
    else:
        return reading
    return reading.model_copy(update={"ambiguous": words, "candidates": candidates})


def _language(message: MessageReceived, names: list[Token], symbols: tuple[str, ...]) -> Language:
    """A bare name or code is answered in the conversation's language, and else in the name's own."""
    rest = list(message.text)
    for name in names:
        article = re.match(r"(a|da|na) ", name.text)  # "a Vale" is a name only with its article
        start = name.start + (article.end() if article else 0)
        rest[start : name.end] = " " * (name.end - start)
    if language := language_of("".join(rest)) or (message.previous and message.previous.language):
        return language
    if language := language_by_rare_words("".join(rest)):
        return language
    if any(symbol.endswith(".SA") for symbol in symbols):
        return "pt"
    is_taiwanese_code = any(name.text[0].isdigit() for name in names) and symbols and ".TW" in symbols[0]
    return "zh-TW" if is_taiwanese_code or language_of(message.text) == "zh-TW" else "en"
