"""Requests in plain words, through the chat."""

import csv
import io
import json
from pathlib import Path

import pytest

from bot.reading import read_file
from tests.chat.test_tables import flat
from tests.samples import FOUR, SHARED
from tests.standin.people import new_group

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "data/requests.jsonl").open(encoding="utf-8")
]
GAMES = "Ann beat Bob\nCat beat Dan\nAnn drew Cat\nBob beat Dan\nDan beat Ann\nBob beat Cat"
LEAGUE = "Спартак - Зенит 2:1\nЦСКА - Динамо 0:0\nСпартак - ЦСКА 0:1\nЗенит - Динамо 3:0\nЗенит - ЦСКА 2:0"


@pytest.mark.parametrize("case", CASES, ids=[str(at) for at in range(len(CASES))])
def test_the_reply_has_the_figures_that_were_asked_for(ann, case):
    if case["after"].endswith((".pgn", ".csv")):
        if not (path := SHARED / "files" / case["after"]).exists():
            pytest.skip("the shared files are absent")
        ann.sends(path.read_bytes(), path.name)
    elif case["after"]:
        ann.says(case["after"])
    replies = ann.says(case["text"])
    said = " ".join(reply.filename or "picture" if reply.file else flat(reply) for reply in replies)
    said = said.replace(",", ".") + " picture" * any(
        r.file and r.file.startswith(b"\x89PNG") for r in replies
    )
    assert [words for words in case["reply"] if words not in said] == []


def test_changes_add_up_and_are_undone_message_by_message(ann):
    first = ann.asks(FOUR)
    ann.asks("A against B should be 10")
    changed = ann.asks("without C, in percent")
    assert changed.text.startswith("Without C.\nIn percent")
    assert "Wins of A over B: 10 instead of 0" in changed.text
    assert "Without C" in ann.asks("why is A first?").text
    undone = ann.asks("undo").text
    assert undone.startswith("Undone: “Without C.”\nUndone: “In percent")
    assert "2233.02" in undone
    assert "1740.48" in ann.asks("why A", first).text
    assert "1740.48" in ann.asks("back to the original", changed).text
    assert "nothing to undo" in ann.asks("undo").text


def test_a_dropped_player_comes_back_by_name(ann):
    ann.asks(GAMES)
    ann.asks("remove Dan")
    ann.asks("total 100")
    assert "Dan 15.00" in flat(ann.asks("bring Dan back"))


def test_the_method_that_words_chose_holds_until_it_is_undone(ann):
    plain = flat(ann.asks(LEAGUE.replace("0:0", "1:1")))
    by_goals = ann.asks("посчитай по голам")
    rating = flat(by_goals).split("Зенит ")[1].split()[0]
    assert rating in ann.asks("почему Зенит?").text
    assert plain.split("Зенит ")[1].split()[0].replace(".", ",") in ann.asks("верни как было").text


def test_an_edited_request_takes_the_place_of_the_first(ann):
    ann.asks(GAMES)
    reply = ann.asks("remove Dan")
    assert ann.edits(ann.last, "remove Cat") == []
    assert reply.text.startswith("Without Cat.")
    assert "Without Dan" not in reply.text


def test_a_supposition_is_kept_by_a_button_and_undone_by_another(ann):
    ann.asks(FOUR)
    supposed = ann.asks("what if D beats A?")
    assert "1740.48" in ann.asks("why A").text
    [kept] = ann.presses(supposed, "Keep")
    assert "1695.21" in kept.text
    assert "1740.48" in ann.presses(kept, "Undo")[0].text


def test_a_bare_result_offers_its_other_meaning(ann):
    ann.asks(LEAGUE)
    corrected = ann.asks("Спартак - Зенит 1:1")
    assert "replaces the game that ended 2:1" in corrected.text
    [added] = ann.presses(corrected, "another game")
    assert "is added" in added.text
    assert added.text.startswith("Undone: “Спартак — Зенит 1:1 replaces")
    assert "6 matches" in added.text


def test_a_change_that_cannot_be_made_is_not_kept(ann):
    ann.asks(GAMES)
    assert "fewer than two" in ann.asks("remove Ann, Bob and Cat").text
    assert "1750.00" in ann.asks("why Bob").text


def test_what_is_half_understood_gets_buttons_and_changes_nothing(ann):
    ann.asks(GAMES)
    unsure = ann.asks("remove Dan, but only his games with Ann on 2 boards")
    assert "done nothing" in unsure.text
    assert 2 <= len(unsure.buttons) <= 3
    assert "Dan 750.00" in flat(ann.asks("show the table"))
    assert ann.presses(unsure, "Without: Dan")[0].text.startswith("Without Dan.")


def test_words_that_played_no_part_are_named(ann):
    ann.asks(FOUR)
    assert "I didn't use: “sing me a shanty”" in ann.asks("whole numbers, and sing me a shanty").text
    assert "“sing me a shanty”" in ann.says("pdf, and sing me a shanty")[-1].text


def test_one_request_that_fails_leaves_the_others(ann):
    ann.asks(FOUR)
    chart, pdf = ann.says("a chart and a pdf")
    assert ("no chart" in chart.text, pdf.filename) == (True, "e-rating.pdf")


def test_a_files_caption_is_a_request(ann):
    [reply] = ann.sends(FOUR.encode(), "table.txt", caption="антирейтинг")
    assert "1679,17" in reply.text


def test_a_request_beside_a_table_waits_for_the_answer_to_a_question(ann):
    question = ann.asks("in percent\nAnn X 3 1 0\nBob 0 X 3 1\nCat 1 0 X 3\nDan 3 1 0 X")
    replies = ann.presses(question, next(iter(question.buttons)))
    assert any("total 100" in reply.text for reply in replies)


@pytest.mark.parametrize("table", [FOUR, GAMES, LEAGUE + "\nДинамо - Спартак 3:2 ОТ\n=Динамо - Зенит 2:1 Б"])
def test_an_exported_table_reads_back(ann, table):
    ann.asks(table)
    wins = read_file(table.encode()).results()
    ratings, results = ann.says("export to csv")
    rows = list(csv.reader(io.StringIO(ratings.file.decode("utf-8-sig"))))
    assert sum(float(row[2]) for row in rows[1:]) == pytest.approx(5000)
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert read_file(results.file).results() == wins
    assert read_file(ann.asks("/export xlsx").file).results() == wins


def test_the_words_of_an_older_buttons_question_are_still_understood(ann, bot):
    subject = ann.asks(FOUR).buttons["PDF"].split(":")[1]
    reply = ann.asks("/why B D")
    [(memo,)] = bot.query("SELECT max(id) FROM memos")
    with bot.engine.begin() as connection:
        connection.exec_driver_sql(
            "UPDATE memos SET content = ? WHERE id = ?", ('{"words": "D A 1-0"}', memo)
        )
    ann.presses(reply, data=f"view:{subject}:whatif:{memo}:en:0")
    assert "1695.21" in reply.text


def test_elo_follow_ups_build_on_each_other_until_the_subject_changes(ann):
    ann.asks(FOUR)
    first = ann.asks("I'm 1600 and drew a 1900")
    assert "1614 (+14)" in ann.asks("and with K 40?").text
    assert "1634 (+34)" in ann.asks("what if I had won?").text
    assert "1893 (−7)" in ann.asks("and for my opponent?", first).text
    assert "Why B has" in ann.asks("why B?").text
    assert "1392.39" in ann.asks("total 4000").text


def test_a_national_system_is_declined_with_the_nearest_a_tap_away(ann):
    reply = ann.asks("my USCF is 1600, I drew a 1900")
    assert "1607" not in reply.text
    ann.presses(reply, "FIDE")
    assert reply.text.startswith("This is not the system")
    assert "1607 (+7)" in reply.text


def test_a_club_is_run_in_words(club):
    olga, ann, _, overview = club
    receipt = ann.asks("/result Ann Bob 1-0")
    assert "Игорь" in olga.asks("добавь Игоря", overview).text
    assert "Ann" in olga.asks("кто лидирует?", overview).text
    assert "taken back: Ann — Bob" in ann.asks("undo the last one", receipt).text
    assert "Ann" in ann.asks("снимите меня", overview).text
    assert "Ann (withdrawn)" in olga.asks("/players").text


@pytest.mark.parametrize(
    "words",
    [
        "how do I undo the last game?",
        "don't undo the last game",
        "what if I undo the last game",
        "what if Cat beats Dan?",
        "не снимайте меня",
        "should we finish the tournament or play on?",
        "add sugar",
        "пересчитай без Bob",
    ],
)
def test_doubtful_words_leave_a_tournament_as_it_is(club, words):
    olga = club[0]
    olga.says("/result Ann Cat 1-0")
    receipt = olga.asks("/result Ann Bob 1-0")
    before = olga.asks("/log").text
    assert olga.says(words, receipt)
    assert olga.asks("/log").text == before


def test_the_last_game_is_asked_about_if_it_is_not_the_senders(club):
    olga, ann, *_ = club
    receipt = olga.asks("/result Cat Dan 1-0")
    ann.says("/result Ann Bob 1-0")
    assert list(olga.asks("undo the last game", receipt).buttons) == ["1. Cat — Dan 1-0", "2. Ann — Bob 1-0"]


def test_only_the_asker_can_take_an_offer_that_acts_in_their_name(club):
    olga, ann, bob, overview = club
    unsure = ann.asks("should I withdraw?", overview)
    bob.presses(unsure, "Withdraw")
    assert "somebody else" in bob.notice
    ann.presses(unsure, "Withdraw")
    assert "Ann" not in olga.asks("/players").text


def test_a_group_gets_no_answer_to_requests_that_are_not_for_the_bot(ann):
    ann = ann.within(new_group())
    ann.asks(FOUR)
    for talk in ("pdf please", "what if D beats A?", "I'm 1600 and drew a 1900", "спасибо"):
        assert ann.says(talk) == []


@pytest.mark.parametrize(
    "words", ["Did Bob withdraw?", "может мне сняться", "count me out for Friday", "закончить турнир?"]
)
def test_a_question_changes_no_tournament(club, words):
    olga, ann, _, overview = club
    before = olga.asks("/players").text
    assert ann.asks(words, overview).buttons
    assert olga.asks("/players").text == before
    assert "final" not in olga.asks("/table").text


def test_an_edit_of_a_paste_holds_for_its_changed_table(ann):
    ann.asks(GAMES)
    paste = ann.last
    ann.asks("in percent")
    ann.edits(paste, f"{GAMES}\nDan beat Cat")
    assert "7 games" in ann.asks("ratings").text


def test_the_talk_stays_with_elo_after_words_that_were_not_understood(ann):
    ann.asks("1600 1700 1")
    ann.asks("а если бы обыграл Орлова?")
    assert "1626" in ann.asks("а с K=40").text
