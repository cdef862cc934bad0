"""How trades and questions about a portfolio are read. The messages and their readings are model-labelled."""

import datetime as dt
import json
import random
import re
from pathlib import Path

import pytest

from cortex_investing.journal.report import sentences
from tests.support.cases import Desk

TODAY = dt.date(2025, 5, 20)  # a Tuesday


def read(turns):
    reading = None
    for turn in turns.split(" >> "):
        reading = Desk().read(turn, previous=reading, as_of=TODAY)
    return reading


def in_brief(reading):
    details = dict(reading.details)
    is_an_entry = "entries" in details
    drafts = [*json.loads(details.pop("entries", "[]")), json.loads(details.pop("supposing", "{}"))]
    if not (is_an_entry or reading.unread or details.keys() & {"figures", "held_as"}):
        return f"usual {reading.intent}"
    parts = ["entry" if is_an_entry else " ".join((details.pop("figures", reading.intent), *reading.symbols))]
    parts += [" ".join(f"{name}={value}" for name, value in sorted(each.items())) for each in drafts if each]
    parts += [f"{name}={value}" for name, value in sorted(details.items()) if name != "today"]
    parts += [f"unread {words}" for words in reading.unread] + [f"try {each}" for each in reading.suggestions]
    return " | ".join(parts)


def messages_by_kind():
    kinds = Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n## ")[1:]
    return [pytest.param(kind.strip().splitlines()[1:], id=kind.splitlines()[0]) for kind in kinds]


@pytest.mark.parametrize("lines", messages_by_kind())
def test_each_kind_of_message_is_read(lines):
    messages = [line.partition(" => ")[0] for line in lines]

    assert [f"{message} => {in_brief(read(message))}" for message in messages] == lines


def test_jumbled_messages_never_fail_and_no_order_comes_of_a_past_tense():
    lines = [line.partition(" => ")[0] for kind in messages_by_kind() for line in kind.values[0]]
    pieces = [line.replace(" >> ", " ").split() if line.isascii() else re.findall(".{1,3}", line) for line in lines]
    chance = random.Random(17)

    for _ in range(200):
        words = [word for each in chance.sample(pieces, 2) for word in each if chance.random() < 0.6]
        earlier = chance.choice(["", "", "bought 10 AAPL yesterday >> ", "how am I doing? >> "])
        reading = read(earlier + (" ".join(words).replace(">", "") or "?"))
        if not re.search("buy|sell|compra|vende|買|賣|order", " ".join(words)):
            assert "qty" not in reading.details, words


@pytest.mark.parametrize("language", ["zh-TW", "pt"])
def test_every_language_has_every_sentence(language):
    assert sentences(language).keys() == sentences("en").keys()


@pytest.mark.parametrize("language", ["en", "zh-TW", "pt"])
def test_the_question_that_is_offered_can_be_read(language):
    assert read(sentences(language)["offer.overview"]).details["figures"] == "overview"
