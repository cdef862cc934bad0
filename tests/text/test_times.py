import datetime as dt
import random
from zoneinfo import ZoneInfo

import pytest

from cortex_text import grammar
from cortex_text.folding import fold
from cortex_text.numbers import find_numbers
from cortex_text.times import find_lengths, find_times, last_night
from cortex_text.wording import LANGUAGES, read_yaml

TAIPEI, NEW_YORK, SAO_PAULO = map(ZoneInfo, ("Asia/Taipei", "America/New_York", "America/Sao_Paulo"))
TODAY = dt.date(2025, 5, 20)
ODD = [
    "0",
    "00",
    "99",
    "366",
    "1900",
    "2099",
    "99999999999999999999999",
    "0.5",
    "1.5",
    "-",
    "/",
    ".",
    "零",
    "萬",
    "第",
    "'",
]


@pytest.mark.parametrize(
    ("moment", "user", "market", "closes_at", "day"),
    [
        ("2025-05-20 09:00", TAIPEI, NEW_YORK, dt.time(16), "2025-05-19"),
        ("2025-05-20 23:30", TAIPEI, NEW_YORK, dt.time(16), "2025-05-19"),
        ("2025-05-21 02:00", TAIPEI, NEW_YORK, dt.time(16), "2025-05-19"),
        ("2025-05-19 09:00", TAIPEI, NEW_YORK, dt.time(16), "2025-05-16"),
        ("2025-05-20 18:00", NEW_YORK, NEW_YORK, dt.time(16), "2025-05-19"),
        ("2025-05-20 08:00", SAO_PAULO, TAIPEI, dt.time(13, 30), "2025-05-20"),
    ],
)
def test_last_night_is_the_session_that_ended_before_the_users_morning(moment, user, market, closes_at, day):
    at = dt.datetime.fromisoformat(moment).replace(tzinfo=user).astimezone(dt.UTC)

    assert last_night(at, user, market, closes_at).isoformat() == day


def test_a_time_without_a_year_can_be_given_one():
    [time] = find_times("from november to february", "en", TODAY)

    moved = time.in_year(2019)

    assert (moved.first, moved.last, moved.has_year) == (dt.date(2019, 11, 1), dt.date(2020, 2, 29), True)
    assert (moved.start, moved.end) == (time.start, time.end)


@pytest.mark.parametrize("language", LANGUAGES)
def test_jumbled_words_give_ordered_spans_and_never_an_error(language):
    corpus, chance = read_yaml("cortex_text.times", f"corpus/{language}.yaml"), random.Random(1)
    texts = [fold(text) for texts in corpus["times"].values() for text in texts]
    for _ in range(600):
        words = [word for text in chance.sample(texts, 3) for word in grammar._TOKEN.findall(text)]
        for _ in range(2):
            words[chance.randrange(len(words))] = chance.choice(ODD + words)
        text = chance.choice(["", " "]).join(words)
        times = find_times(text, language, dt.date(2024, 2, 29) + dt.timedelta(chance.randrange(400)))

        assert all(time.first <= time.last for time in times), text
        for found in (times, find_lengths(text, language), find_numbers(text, language)):
            offsets = [offset for each in found for offset in (each.start, each.end)]
            assert offsets == sorted(offsets), text


@pytest.mark.parametrize("piece", ["2024-", "從去年3月到", "from march 3 to ", "1,", "一", "the last week of "])
def test_the_work_grows_in_step_with_the_text(piece, monkeypatch):
    steps, walk = [0], grammar.Search._walk

    def counted(*arguments):
        steps[-1] += 1
        walk(*arguments)

    monkeypatch.setattr(grammar.Search, "_walk", counted)
    find_times(piece * 30, "pt", TODAY)
    steps.append(0)
    find_times(piece * 300, "pt", TODAY)

    assert steps[1] <= 11 * steps[0]


def test_the_calendars_last_day_is_no_time():
    assert find_times("close on 9999-12-31", "en", dt.date(2025, 5, 20)) == []
