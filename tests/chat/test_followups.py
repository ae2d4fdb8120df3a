import io
import re

import pytest
from pypdf import PdfReader

from tests.chat.test_tables import flat, sample
from tests.samples import FOUR
from tests.standin.people import Person, new_group

MARKUP = ["<b>Ann</b>&", "#strong[Bo]", "$x^2$_*_", 'Di\\"@x']


@pytest.fixture(params=["paste", "file", "tournament"])
def table(request, ann):
    """The same four players, however they were entered."""
    if request.param == "file":
        return ann.sends(FOUR.encode(), "table.txt")[0]
    reply = ann.asks(FOUR)
    return ann.says("/new Cup", reply)[-1] if request.param == "tournament" else reply


def test_every_question_works_on_every_source(ann, table):
    why = " ".join(ann.asks("/why B").text.split())
    assert "(7·A + 10·D + 7·C) / 17 = 26826.24 / 17 = 1578.01" in why
    pair = ann.asks("/why D B").text
    for words in ("Why B is rated above D", "D has more points", "B gave away less", "Forecast: D — B"):
        assert words in pair
    assert "1392.39" in ann.asks("total 4000", table).text
    what_if = ann.asks("/whatif D A 1-0", table).text
    assert "1740.48 1695.21" in " ".join(what_if.split())
    assert "4 of the 5 conditions fail" in ann.asks("/check 1700 1600 750 950", table).text
    assert "answer is right" in ann.asks("/check 1740 1578 724 957", table).text
    assert "Joint rating" in ann.asks("/weakness", table).text
    assert "Pts — points, counted 1-½-0. First: A." in " ".join(ann.asks("/compare", table).text.split())
    assert "45000" in PdfReader(io.BytesIO(ann.asks("/pdf", table).file)).pages[0].extract_text()
    assert ann.asks("/card", table).file.startswith(b"\x89PNG")
    assert "row of A is corrected" in ann.asks("A X 10 28 17", table).text


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("почему B?", "B: откуда Е-рейтинг 1578,01"),
        ("почему B выше D", "Почему B по рейтингу выше, чем D"),
        ("why is B above D?", "Why B is rated above D"),
        ("сумма 4000", "1392,39"),
        ("а теперь сумма 100", "34,81"),
        ("что если D обыграл A", "Ничего не сохранено"),
        ("what if D beats A?", "Nothing was saved"),
        ("check D=957.45 C=724.06 B=1578.01 A=1740.48", "answer is right"),
        ("проверь 1392 1262 579 766", "Пропорции верные"),
        ("рейтинг слабости", "Совместный рейтинг"),
        ("/why Z", "“Z”"),
        ("/check 1 2", "one rating for each player"),
        ("/whatif D", "two players and a result"),
        ("A X 1 2", "3 instead of 4"),
        ("how are you", "didn't find a table"),
    ],
)
def test_short_phrases(ann, phrase, expected):
    ann.asks(FOUR)
    assert expected in ann.asks(phrase).text


def test_a_question_is_about_the_table_replied_to(ann):
    first, pasted = ann.asks(FOUR), ann.last
    ann.asks("A X 3\nB 1 X")
    assert "1250.00" in ann.asks("/why B").text
    assert "1578.01" in ann.asks("/why B", first).text
    assert "1578.01" in ann.asks("/why B", pasted).text


def test_a_row_mends_a_refused_table(ann):
    ann = ann.within(new_group())
    refusal = ann.asks("A B C D\nA X 0 28 17\nB 7 X 7\nC 5 8 X 11\nD 9 9 9 X")
    mended = ann.asks("B 7 X 7 10", refusal)
    assert "1740.48" in mended.text
    assert " 55 21 " in flat(ann.asks("A X 10 28 17", mended))


def test_correcting_a_single_game_changes_both_its_cells(ann):
    ann.asks("Ann X 1 ½\nBob 0 X 1\nCat ½ 0 X")
    assert "1 A Bob 2500.00 2 0 0" in flat(ann.asks("Ann X 0 ½"))


def test_correcting_home_games_keeps_the_away_games(ann):
    ann.asks("Ann X 2:0 2:1\nBob 3:0 X 1:0\nCat 1:1 0:4 X")
    assert re.search(r"Ann [\d. ]+ 1 1 2 ", flat(ann.asks("Ann X 0:2 2:1")))


def test_everything_behind_more(ann):
    reply = ann.asks(sample("swiss-start-order-byes"))
    ann.presses(reply, "More")
    for label in ("Picture", "Chart"):
        assert ann.presses(reply, label)[0].file.startswith(b"\x89PNG")
    for label, expected in (("Compare", "Berger"), ("Weakness", "weakest"), ("Elo", "Perf")):
        assert expected in ann.presses(reply, label)[0].text
    [chooser] = ann.presses(reply, "Why?")
    ann.presses(chooser, "Varnell")
    assert "Why Varnell Kira has" in chooser.text
    for label, answer, expected in (
        ("What if", "Okonde - Bexwell 1-0", "→"),
        ("Another total", "100", "total 100"),
    ):
        [prompt] = ann.presses(reply, label)
        assert expected in ann.asks(answer, prompt).text


def test_names_full_of_markup_come_out_as_typed(bot):
    person = Person(bot)
    rows = [
        f"{name};" + ";".join("X" if i == j else str(i + j) for j in range(4))
        for i, name in enumerate(MARKUP)
    ]
    reply = person.asks("\n".join(rows))
    [pdf] = person.presses(reply, "PDF")
    typeset = PdfReader(io.BytesIO(pdf.file)).pages[0].extract_text()
    for row in rows:
        assert row.partition(";")[0] in reply.text
        assert row.partition(";")[0] in typeset
    assert person.asks("/card").file.startswith(b"\x89PNG")


def test_with_no_table_there_is_nothing_to_discuss(ann):
    assert "table first" in ann.asks("/why B").text
