import datetime as dt
from decimal import Decimal

import pytest

from cortex_text import formats
from cortex_text.folding import fold, simplify
from cortex_text.phrases import PhraseBook, atoms, spellings


def test_folding_evens_out_case_accents_width_and_script_and_keeps_offsets():
    assert fold("Março ＱＱＱ 上周涨幅 臺積電 ½") == "marco qqq 上週漲幅 台積電 ½"
    assert fold("复利") == fold("複利")
    assert simplify(fold("哪裡")) == simplify(fold("哪里"))


def test_choices_may_be_nested():
    assert set(spellings("{a|[b|c]d}")) == {"a", "d", "bd", "cd"}
    assert list(spellings("{[x]a|[y]b}c")) == ["ac", "xac", "bc", "ybc"]  # each once, however many options there are


def test_a_book_takes_numbers_up_to_its_own_limit():
    books = PhraseBook(), PhraseBook(longest_lookback=260)
    for book in books:
        book.add("# day average", "average")

    assert books[0].longest(atoms("1000-day average"), 0).lookback == 1000
    assert books[1].longest(atoms("1000-day average"), 0) is None


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["-1,234.50", "+2.5%", "-$1,234.50", "NT$0.125", "263.7B"]),
        ("zh-TW", ["-1,234.50", "+2.5%", "-1,234.50 美元", "0.125 元", "2637.1億"]),
        ("pt", ["-1.234,50", "+2,5%", "-US$ 1.234,50", "NT$ 0,125", "263,7 bi"]),
    ],
)
def test_amounts_are_written_in_the_languages_marks(language, written):
    assert written == [
        formats.write_number(-1234.5, language),
        formats.write_percent(2.5, language, 1, signed=True),
        formats.write_money(Decimal("-1234.5"), "USD", language),
        formats.write_money(Decimal("0.125"), "TWD", language),
        formats.write_compact(263.71e9, language),
    ]


def test_what_rounds_to_zero_has_no_sign():
    assert formats.write_percent(-0.001, "en", signed=True) == "0.00%"


@pytest.mark.parametrize(
    ("first", "last", "language", "written"),
    [
        ("2024-03-04", "2024-03-04", "pt", "4 de março de 2024"),
        ("2024-02-01", "2024-02-29", "en", "February 2024"),
        ("2024-04-01", "2024-06-30", "zh-TW", "2024年第2季"),
        ("2024-07-01", "2024-12-31", "pt", "2º semestre de 2024"),
        ("2024-01-01", "2024-12-31", "en", "2024"),
        ("2024-02-01", "2024-04-30", "en", "February 1, 2024 to April 30, 2024"),
    ],
)
def test_a_period_is_written_by_its_name_if_it_has_one(first, last, language, written):
    assert formats.write_period(dt.date.fromisoformat(first), dt.date.fromisoformat(last), language) == written
