"""The parts of the web app that need neither a server nor a browser."""

import datetime as dt
import re
from decimal import Decimal
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import cortex_ui
from cortex_contracts.actions import ActionReceipt
from cortex_contracts.answers import Answer
from cortex_contracts.api import Scope, Turn
from cortex_contracts.channels import UserEvent
from cortex_contracts.errors import RefusalCode
from cortex_contracts.journal import Activity, Doubt, Kind, LeftOut
from cortex_contracts.prices import Basis, IssueKind
from cortex_contracts.statements import NoticeCode
from cortex_market.broker_files.vocabulary import words
from cortex_market.indicators.columns import VSA_SIGNALS
from cortex_market.journal.notices import notice
from cortex_ui.portfolio.notices import worded
from cortex_ui.records import as_rows
from cortex_ui.text import as_csv, for_file, for_plot, link, tag
from cortex_ui.views.chat import message_key
from cortex_ui.words import LANGUAGES, Words, language_of, wording


def placeholders(language):
    return {key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in wording(language).items()}


@pytest.mark.parametrize("language", ["zh-TW", "pt"])
def test_each_language_has_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


def test_the_wording_has_every_key_that_the_code_or_a_contract_names():
    source = "".join(path.read_text() for path in Path(cortex_ui.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'\bsay\(\s*"(\w+\.\w+)"', source))
    kinds = {
        "refusal": get_args(RefusalCode),
        "scope": get_args(Scope),
        "basis": get_args(Basis),
        "issue": get_args(IssueKind),
        "action_status": get_args(ActionReceipt.model_fields["status"].annotation),
        "event": [event.replace(".", "_") for event in get_args(UserEvent)],
        "vsa": VSA_SIGNALS[1:],
        "entry_kind": get_args(Kind),
        "entry_help": get_args(Kind),
        "entry_field": Activity.model_fields.keys() - {"kind"},
        "doubt": get_args(Doubt.model_fields["kind"].annotation),
        "meaning": words("columns")["headers"],
        "left_out": get_args(LeftOut.model_fields["cause"].annotation),
    }
    named |= {f"{section}.{name}" for section, names in kinds.items() for name in names}

    assert len(named) > 200
    assert named - wording("en").keys() == set()


@pytest.mark.parametrize("code", get_args(NoticeCode))
def test_a_notice_has_the_same_figures_in_every_language(code):
    given = notice(code, "ZZZ", dt.date(2024, 5, 6), price=11, close=22, shares=33, had=44, cash=-55)

    for language in LANGUAGES:
        assert set(re.findall(r"ZZZ|[1-9]\d", worded(Words(language), [given])[0])) == set(
            re.findall(r"ZZZ|[1-9]\d", given.detail)
        )


def test_a_browsers_locale_chooses_the_language():
    assert [language_of(locale) for locale in ("zh-HK", "pt-BR", "de", None)] == ["zh-TW", "pt", "en", "en"]


def test_figures_are_written_as_each_language_writes_them():
    assert [Words(language).money(Decimal("-1234.5"), "USD") for language in LANGUAGES] == [
        "-1,234.50 美元",
        "-$1,234.50",
        "-US$ 1.234,50",
    ]
    assert [Words("pt").percent(value, signed=True) for value in (1234.56, -0.01, None)] == ["+1.234,6%", "0,0%", "–"]
    assert [Words("en").exact(value) for value in (1000, 0, 0.12345678)] == ["1,000", "0", "0.1235"]


def test_only_what_tag_made_is_markup():
    made = tag("p", "<b>愛普*</b>\u202e\n", tag("i", "&"), data_fact='"><script>')

    assert made == '<p data-fact="&quot;&gt;&lt;script&gt;">&lt;b&gt;愛普*&lt;/b&gt;&#10;<i>&amp;</i></p>'


def test_only_a_plain_web_address_is_a_link():
    plain = ["https://a.test", "HTTP://a.test:80/台積?b=c#d"]
    others = ["javascript:a()", "data:text/html,a", "//a.test", "/keys", " https://a.test", "https://a.test@b.test"]

    assert [address for address in plain + others if "href" in link(address)] == plain


def test_a_downloads_name_has_no_folder_or_quote():
    assert [for_file(name) for name in ("行事曆.ics", '../a"\nb.txt', "..")] == ["行事曆.ics", "a_b.txt", "download"]


def test_records_of_different_shapes_share_one_table():
    assert as_rows([{"a": 0}, {"b": ["頭痛"]}]) == [{"a": 0, "b": None}, {"a": None, "b": '["頭痛"]'}]


def test_a_plots_label_holds_no_link_formula_or_template():
    assert for_plot("<a href=x>$y$ %{x} 材料*-KY") == "&lt;a href=x&gt;&#36;y&#36; %&#123;x} 材料*-KY"


def test_a_download_holds_no_formula_and_keeps_names_and_negative_numbers():
    rows = [{"name": "材料*-KY", "change": -1.5}, {"name": " =1+1", "change": None}]

    assert as_csv(rows).decode("utf-8-sig").splitlines() == ["name,change", "材料*-KY,-1.5", "' =1+1,"]


def test_words_submitted_again_before_their_answer_are_the_same_message():
    def after(status):
        turn = Turn(asked_at=dt.datetime.now(dt.UTC), text="buy 1 NVDA", answer=Answer(request_id="1", status=status))
        return message_key("c", (turn,), "buy 1 NVDA", None)

    assert message_key("c", (), "buy 1 NVDA", None) == after("pending") != after("answered")
