import random
import re
import time

import pytest

from tests.samples import DATA, FOUR, matrix_text, random_matrix
from tests.standin.people import Person, new_group
from tests.standin.process import wait_until

ONE_LINE = (
    "Попробуем. Вот матрица турнира 4 х 4 Рассчитай Е-рейтинг для этой матрицы "
    "A B C D А X 0 28 17 B 7 X 7 10 C 5 8 Х 11 D 9 9 9 X"
)


def flat(message):
    return " ".join(message.text.split())


def sample(name):
    return (DATA / "tables" / f"{name}.txt").read_text(encoding="utf-8")


def test_a_matrix_gets_its_whole_working_in_one_message(ann):
    [reply] = ann.says(ONE_LINE)
    for line in ("1 A 1740,48 45 21", "2 B 1578,01", "3 D 957,45", "4 C 724,06", "2303C = 1667500"):
        assert line in flat(reply)
    assert reply.text.count("✓") == 5
    assert list(reply.buttons) == ["Дроби", "Почему?", "PDF", "English", "Ещё"]
    assert "blockquote" not in reply.html
    monospace = "\n".join(re.findall(r"<pre>(.*?)</pre>", reply.html, re.S))
    assert max(map(len, monospace.split("\n"))) <= 32


def test_buttons_edit_in_place_and_survive_a_restart(ann, bot):
    reply = ann.asks("A X 1 1\nB 0 X 2\nC 0 1 X")
    assert "A has no losses" in reply.text
    bot.restart()
    assert ann.presses(reply, "Fractions") == []
    assert "B = 5000/3" in reply.text
    ann.presses(reply, "Without the unbeaten rule")
    assert "1 A 5000.00" in flat(reply)
    assert "bare equations" in reply.text
    ann.presses(reply, "Русский")
    assert "1 A 5000,00" in flat(reply)


def test_editing_the_paste_updates_the_reply(ann):
    reply = ann.asks("A B C\nA X 1 2\nB 1 X\nC 2 1 X")
    assert "Row B" in reply.text
    assert ann.edits(ann.last, FOUR + "\ntotal 4000") == []
    assert "1392.39" in reply.text


@pytest.mark.parametrize(
    ("user", "chosen", "words", "expected"),
    [
        ("ru", None, "", "Шаг"),
        ("ru", None, "please rate this", "Step"),
        ("de", None, "", "Step"),
        ("en", "ru", "rate this", "Шаг"),
    ],
)
def test_the_order_of_language_choices(bot, user, chosen, words, expected):
    person = Person(bot, language=user)
    if chosen:
        person.presses(person.asks("/lang"), "Русский")
    assert expected in person.asks(f"{words}\n{FOUR}").text


def test_start_help_and_menus(ann, bot):
    greeting = ann.asks("/start")
    assert "1923.08" in ann.presses(greeting, "Try an example")[0].text
    for topic, expected in (("Tables", "/whatif"), ("Elo", "k=40"), ("Tournament", "/undo")):
        ann.presses(greeting, topic)
        assert expected in greeting.text
        ann.presses(greeting, "Back")
    assert {menu.get("language_code") for menu in bot.telegram.menus} == {None, "ru", "en"}


def test_a_group_hears_only_what_is_for_the_bot(ann):
    ann = ann.within(new_group())
    for path in DATA.glob("tables/chatter-*.txt"):
        assert ann.says(path.read_text(encoding="utf-8")) == []
    for text in ("/rate@other_bot", "/weather", "total 4000", "why B", "0 5\n3 0"):
        assert ann.says(text) == []
    assert ann.says(photo=[{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]) == []
    reply = ann.asks(FOUR)
    assert "<blockquote expandable>" in reply.html
    assert reply.html.index("1740.48") < reply.html.index("<blockquote")
    assert "didn't find" in ann.asks("purple bananas", reply).text
    assert "Row B" in ann.asks(sample("refuse-row-one-cell-short")).text


def test_rate_works_in_privacy_mode(ann):
    ann = ann.within(new_group())
    prompt = ann.asks("/rate@erating_bot")
    assert prompt.markup["force_reply"]
    assert "1740.48" in ann.asks(FOUR, prompt).text
    assert "1740.48" in ann.asks(f"/rate {FOUR}").text
    assert "1392.39" in ann.asks("/rate total 4000", ann.message(FOUR)).text
    assert "no tournament table" in ann.asks("/rate", ann.message("hello there")).text


def test_long_working_is_paged_and_complete(ann):
    reply, picture = ann.says(matrix_text(random_matrix(random.Random(1), 12, 10, 99)))
    assert picture.file
    pages = ann.reads_all(reply)
    whole = "\n".join(pages)
    assert len(pages) > 2
    assert whole.count("Eliminate ") == 11
    assert whole.count("✓") == 13


def test_questions_are_asked_with_buttons(ann):
    reply = ann.asks(sample("refuse-total-contradicts-cells"))
    assert "Garrow" in reply.text
    ann.presses(reply, "Go on with the cells")
    assert "E-rating" in reply.text
    reply = ann.asks(f"{FOUR}\n\nP X 1 2\nQ 3 X 1\nR 1 1 X")
    ann.presses(reply, "Table 2")
    assert "3 players" in reply.text


def test_scores_switch_between_matches_and_goals(ann):
    reply = ann.asks("Ann - Bob 3:1\nBob - Cat 3:2\nCat - Ann 3:0")
    assert flat(reply).count("1666.67 1 0 1") == 3
    ann.presses(reply, "Count goals")
    assert re.search(r"Cat [\d.]+ 5 3", flat(reply))


@pytest.mark.parametrize("cut", ["line", "space", "number"])
def test_a_paste_split_over_messages_is_one_table(ann, cut):
    text = matrix_text(random_matrix(random.Random(2), 45, 10, 99))
    expected = ann.sends(text.encode(), "table.txt")[0].text
    at = text.index("\n", 3000) + {"line": 0, "space": 7, "number": 6}[cut]
    ann.post({"message": ann.message(text[:at])})
    time.sleep(0.3)
    [reply] = ann.says(text[at:])
    assert reply.text == expected


def test_markers_that_became_formatting_are_restored(ann):
    typed = "Ann ** 1½ 10\nBob 0½ ** 11\nCat 01 00 **"
    start = typed.index("**")
    eaten = typed.replace("**", "", 2)
    bold = {"type": "bold", "offset": start, "length": typed.index("**", start + 2) - start - 2}
    assert ann.asks(eaten, entities=[bold]).text == ann.asks(typed).text
    typed = "|Ann||2|1|\n|Bob|1||3|\n|Cat|2|1||"
    spoiler = {"type": "spoiler", "offset": 4, "length": 11}
    assert ann.asks(typed.replace("||", "", 2), entities=[spoiler]).text == ann.asks(typed).text


def test_a_rich_message_has_no_text(ann):
    rows = [
        ["", "Ann Lee", "Bob"],
        [{"type": "bold", "text": ["Ann", " Lee"]}, None, "3"],
        ["Bob", "1", None],
    ]
    cells = [[{"text": cell} if cell else {} for cell in row] for row in rows]
    table = {"type": "table", "cells": [[{"text": "Cup", "colspan": 3}], *cells]}
    rich = {"blocks": [{"type": "list", "items": [{"blocks": [table]}]}]}
    assert "1 A Ann Lee 3750.00" in flat(ann.asks(rich_message=rich))
    assert "3750.00" in ann.asks("/rate", ann.message(rich_message=rich)).text


def test_forwards_captions_photos_and_files(ann):
    photo = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    assert "1740.48" in ann.asks(FOUR, forward_origin=origin).text
    assert "1740.48" in ann.asks(photo=photo, caption=FOUR).text
    assert "1392,39" in ann.sends(FOUR.encode("utf-16"), "t.txt", caption="сумма 4000")[0].text
    assert "can't read this file" in ann.sends(b"%PDF-1.7", "t.pdf")[0].text
    huge = ann.attachment(b"", "t.csv") | {"file_size": 21 * 2**20}
    assert "20 MB" in ann.asks(document=huge).text


def test_a_large_result_shows_work_is_paged_and_comes_as_a_file(ann, bot):
    lines = [f"P{i % 3000},P{(i * 7 + 1 + i // 3000 * 2) % 3000},{i % 3}:{i % 4}" for i in range(90_000)]
    [reply] = ann.sends("\n".join(lines).encode(), "games.csv")
    wait_until(lambda: ("sendChatAction", ann.chat) in bot.telegram.calls)
    assert "approximate" in reply.text
    assert "»" in reply.buttons
    [file] = ann.presses(reply, "As a file")
    assert len(re.findall(r"P\d+ +\d", file.file.decode())) == 3000


def test_commands_with_a_slip_get_a_suggestion(ann):
    reply = ann.asks("/raet")
    assert reply.text == "Did you mean /rate?"
    assert ann.edits(ann.last, "/help") == []
    assert "step by step" in reply.text
    assert ann.within(new_group()).asks("/resutl a b 1-0").text == "Did you mean /result?"


def test_one_chat_cannot_press_its_way_into_another(ann, bot):
    data = ann.asks(FOUR).buttons["Fractions"]
    eve = Person(bot)
    own = eve.asks("/help")
    for forged in (
        data,
        "view:x",
        "nonsense",
        "table:1:0",
        "claim:1:drop:0",
        "view:99999999999999999999999:a:0:en:0",
    ):
        assert eve.presses(own, data=forged) == []
        assert "out of date" in eve.notice
    assert own.edits == 0
