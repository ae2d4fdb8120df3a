import io
import re

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook

from tests.standin.people import Person, new_group


def table(person, words=""):
    rows = re.search("<pre>(.*?)</pre>", person.asks(f"/table {words}").html, re.S)[1].split("\n")
    return [" ".join(row.split()) for row in rows[1:]]


def order(person):
    return [row.split()[1] for row in table(person)]


def games(person):
    return re.findall(r"^\d+\. (.* \S*[-:]\S+)$", person.asks("/games").text, re.M)


@pytest.fixture
def league(club):
    """Ann has the better difference, and Bob has beaten her."""
    olga, ann, _, _ = club
    olga.says("/result Bob Ann 2:1\nAnn Cat 9:0\nCat Dan 1:1")
    assert order(olga)[:2] == ["Ann", "Bob"]
    return olga, ann


@pytest.mark.parametrize(
    "words",
    [
        "head to head, then goal difference",
        "points, H2H, GD",
        "сначала по личным встречам, потом разница мячей",
        "Личка; разница",
        "table tennis",
        "как в настольном теннисе",
    ],
)
def test_the_order_is_chosen_in_words_and_a_change_is_confirmed(league, words):
    olga, ann = league
    question = olga.asks(f"/tiebreaks {words}")
    assert re.search(r"Bob +2 \(1\) +1 \([12]\)", question.text)
    ann.presses(question, data=(confirm := next(iter(question.buttons.values()))))
    assert order(olga)[:2] == ["Ann", "Bob"]
    olga.presses(question, data=confirm)
    assert order(olga)[:2] == ["Bob", "Ann"]


def test_the_order_is_built_with_buttons_and_a_sport_brings_its_points(league):
    olga, _ = league
    message = olga.asks("/tiebreaks")
    assert "score difference, total scored, direct encounter" in message.text
    for label in ("My own order", "Wins", "Back", "Direct encounter", "Wins", "That's all"):
        olga.presses(message, label)
    olga.presses(message, data=next(iter(message.buttons.values())))
    assert "in order: direct encounter, wins." in message.text
    olga.presses(message, "Football")
    olga.presses(message, data=next(iter(message.buttons.values())))
    assert table(olga)[0] == "1 Ann 2 1 0 1 10:2 +8 3"


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("wins, coin toss", "“coin toss”"),
        ("buchholz", "only in a Swiss"),
        ("wins, buchholz cut 2", "buchholz cut 2"),
        ("wins, points", "Points always come first"),
        ("chess football", "Name a sport"),
    ],
)
def test_an_order_that_cannot_be_used_is_refused(league, words, reply):
    assert reply in league[0].asks(f"/tiebreaks {words}").text


@pytest.mark.parametrize(
    ("words", "listed"),
    [
        ("полный Бухгольц, Бергер", "Бухгольц, коэф"),
        ("медианный бухгольц, победы", "медианный Бухгольц, число"),
        ("усечённый бухгольц и бухгольц", "усечённый Бухгольц, Бухгольц"),
    ],
)
def test_a_swiss_takes_either_buchholz(ann, words, listed):
    ann.says("/new Open swiss")
    assert f"по порядку: {listed}" in ann.asks(f"/tiebreaks {words}").text


def test_a_knockout_has_its_bracket_and_its_podium(ann):
    ann.says("/new Cup knockout")
    assert "no bracket yet" in ann.asks("/bracket").text
    ann.says("/add Ann, Bob, Cat, Dan")
    ann.says("/result Ann Dan 3:1\nBob Cat 0:3")
    standings = ann.asks("/table")
    assert "Final:\nAnn — Cat" in standings.text
    assert ann.presses(standings, "Bracket")[0].file.startswith(b"\x89PNG")
    ann.says("/result Cat Ann 3:2")
    assert "🥇 Cat\n🥈 Ann\n🥉 Bob and Dan" in "".join(message.text for message in ann.says("/finish"))


@pytest.mark.parametrize(("words", "start"), [("PDF", b"%PDF"), ("в эксель", b"PK"), (".trf", b"012 Cup")])
def test_each_export_by_name_and_by_button(league, words, start):
    olga, _ = league
    assert olga.asks(f"/export {words}").file.startswith(start)
    assert olga.presses(olga.asks("/export"), "TRF")[1].text.startswith("A TRF file has no room for scores")
    assert olga.presses(olga.asks("/table"), "Crosstable")[0].file.startswith(b"\x89PNG")


def edited(workbook, change):
    book, data = CalamineWorkbook.from_filelike(io.BytesIO(workbook)), io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as copy:
        for at, name in enumerate(book.sheet_names):
            rows, sheet = (
                book.get_sheet_by_name(name, load_merged_cells=False).to_python(),
                copy.add_worksheet(name),
            )
            for y, row in enumerate(rows if at else change(rows)):
                sheet.write_row(y, 0, row)
    return data.getvalue()


def test_an_edited_export_shows_its_differences_and_is_applied_by_a_manager(league):
    olga, ann = league

    def change(rows):
        rows[2][4] = "4-0"
        return [*rows[:3], ["", "", "eve", "Dan", "6:4 6:2"]]

    workbook = olga.asks("/export xlsx").file
    assert "same games" in olga.sends(workbook, "Cup.xlsx", caption="/update")[0].text
    [offer] = ann.sends(edited(workbook, change), "Cup.xlsx", caption="/update")
    for part in (
        "New players (1):\neve",
        "eve — Dan 2:0 (6:4 6:2)",
        "2. Ann — Cat 9:0 → 4:0",
        "(1):\n3. Cat — Dan",
    ):
        assert part in offer.text
    ann.presses(offer, "keeping")
    assert len(games(olga)) == 3
    olga.presses(offer, "keeping")
    assert sorted(game.split(" — ")[0] for game in games(olga)) == ["Ann", "Bob", "Cat", "eve"]
    assert "Ann — Cat 4:0" in games(olga)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_newer_copy_is_recognised_without_a_command_and_can_still_be_rated(league, kind):
    olga, _ = league
    file = olga.asks(f"/export {kind}").file
    if kind == "csv":
        file = file.replace(b"9:0", b"4:0")
    else:
        file = edited(file, lambda rows: [[{"9:0": "4:0"}.get(cell, cell) for cell in row] for row in rows])
    [offer] = olga.sends(file, f"Cup.{kind}")
    assert "Ann — Cat 9:0 → 4:0" in offer.text
    assert "E-rating" in olga.presses(offer, "Just rate")[0].text
    assert "E-rating" in olga.sends(b"Eve,Fay,1-0\nFay,Gus,1-0\nGus,Eve,1-0", "other.csv")[0].text


def test_differences_that_have_changed_since_are_shown_again(league):
    olga, _ = league
    offer = olga.asks("/update\nBob - Ann 2:1\nCat - Ann 0:9\nBob - Dan 5:5")
    olga.says("/result Ann Dan 7:0")
    olga.presses(offer, "taking")
    assert "Ann — Dan 7:0" in offer.text
    assert len(games(olga)) == 4
    olga.presses(offer, "taking")
    assert sorted(games(olga)) == ["Ann — Cat 9:0", "Bob — Ann 2:1", "Bob — Dan 5:5"]


def test_a_newer_crosstable_goes_on_from_the_one_that_started_the_tournament(ann):
    old = "№,Игрок,1,2,3,4\n1,Оля,X,1,½,\n2,Пётр,0,X,,1\n3,Лена,½,,X,\n4,Юра,,0,,X"
    new = "№,Игрок,1,2,3,4\n1,Лена,X,½,1,\n2,Оля,½,X,0,\n3,Петр,0,1,X,1\n4,Юра,,,0,X"
    ann.sends(old.encode(), "t.csv", caption="/new Клуб")
    [offer] = ann.sends(new.encode(), "t.csv")
    assert "Лена — Пётр 1-0" in offer.text
    assert "Оля — Пётр 1-0 → 0-1" in offer.text
    ann.presses(offer, data=next(iter(offer.buttons.values())))
    assert order(ann) == ["Пётр", "Лена", "Оля", "Юра"]


def test_results_filled_into_an_americanos_workbook_reach_their_courts(ann):
    ann.says("/new Padel americano")
    ann.says("/add Ann, Bob, Cat, Dan")
    filled = edited(
        ann.asks("/export xlsx").file, lambda rows: [rows[0], *([*row[:4], "15:9"] for row in rows[1:])]
    )
    [offer] = ann.sends(filled, "Padel.xlsx", caption="/update")
    ann.presses(offer, "Apply")
    assert sorted(int(row.split()[2]) for row in table(ann)) == [3] * 4
    assert "…" not in ann.asks("/round 3").text


def test_a_swiss_round_that_was_played_in_the_spreadsheet_becomes_a_round(ann):
    first = "Round,White,Black,Result\n1,Ann,Bob,1-0\n1,Cat,Dan,0-1\n"
    ann.says("/new Open swiss")
    ann.says("/add Ann, Bob, Cat, Dan")
    ann.presses(ann.asks(f"/update\n{first}2,Dan,Ann,½-½\n2,Bob,Cat,1-0"), "Apply")
    assert re.search("Dan — Ann +½-½", ann.asks("/round 2").text)
    assert "Pair round 3" in ann.asks("/round").buttons


@pytest.fixture
def two_seasons(bot):
    olga = Person(bot, "Olga", chat=new_group())

    def says(text, day):
        return olga.says(text, date=1_700_000_000 + day * 86_400)  # from 14 November 2023

    for day, name, results in (
        (0, "Autumn cup", "Ann Bob 1-0\nAnn Cat 1-0"),
        (30, "Winter cup", "Bob Ann 3:1"),
    ):
        if day:
            says("/season new Winter", day - 1)
        for text in (f"/new {name}", "/add Ann, Bob, Cat", f"/result {results}", "/finish"):
            says(text, day)
    return olga


def cells(message):
    return [row.split()[1:] for row in re.search("<pre>(.*?)</pre>", message.html, re.S)[1].split("\n")[1:]]


def test_the_ladder_for_a_month_or_a_season(two_seasons):
    olga = two_seasons
    winter = [["Bob", "1510", "1"], ["Ann", "1490", "1"]]
    assert cells(olga.asks("/ladder season")) == cells(olga.asks("/ladder за декабрь 2023")) == winter
    message = olga.asks("/ladder 12.2023")
    olga.presses(message, "November 2023")
    assert cells(message)[0] == ["Ann", "1520", "2"]
    olga.presses(message, "All time")
    assert cells(message)[0] == ["Ann", "1509", "3"]
    assert "No games" in olga.asks("/ladder 2020").text
    assert "Name a month" in olga.asks("/ladder soon").text


def test_points_over_several_tournaments(two_seasons):
    olga = two_seasons
    message = olga.asks("/season")
    assert cells(message) == [["Bob", "1", "1"], ["Ann", "0", "0"]]
    olga.presses(message, "All time")
    assert cells(message) == [["Ann", "2", "0", "2"], ["Bob", "0", "1", "1"], ["Cat", "0", "·", "0"]]
    assert cells(olga.asks("/season autumn cup and Winter Cup")) == cells(message)
    olga.presses(message, "Points for places")
    assert cells(message) == [["Bob", "8", "10", "18"], ["Ann", "10", "6", "16"], ["Cat", "8", "·", "8"]]


def test_only_a_keeper_starts_a_season_and_can_remove_it(two_seasons, bot):
    olga = two_seasons
    assert "Only the chat's admins" in Person(bot, "Bob", chat=olga.chat).asks("/season new Mine").text
    assert "Name a period" in olga.asks("/season новогодний").text
    started = olga.asks("/season начать новый сезон «Весна 2027»")
    assert "“Весна 2027”" in started.text
    olga.presses(started, "Remove")
    assert "Winter" in olga.asks("/season").text.split("\n")[0]


@pytest.mark.parametrize("words", ["/h2h Ann Bob", "/h2h ann vs. bob", "/h2h Ann-Bob", "/player Ann and Bob"])
def test_head_to_head(two_seasons, words):
    text = two_seasons.asks(words).text
    assert "Games: 2\nWon by Ann: 1\nWon by Bob: 1" in text
    assert "Ann — Bob 1:3 · Winter cup, 14 Dec 2023\nAnn — Bob 1-0 · Autumn cup" in text


def test_each_running_tournament_has_its_table_and_gets_its_own_copy(league):
    olga, _ = league
    olga.says("/new Juniors round robin")
    olga.says("/add Juniors: Eve, Fay, Gus")
    assert [message.text.split(":")[0] for message in olga.says("/table")] == ["Cup", "Juniors"]
    assert olga.asks("/export Cup csv").file.count(b"\n") == 4
    assert olga.asks("/update\nBob Ann 2:1\nAnn Cat 9:0\nCat Dan 1:1\nAnn Dan 2:2").text.startswith("Cup:")
    assert olga.asks("/update\nEve Fay 2:1\nFay Gus 9:0\nGus Eve 1:1").text.startswith("Juniors:")


def test_what_an_order_leaves_out_is_said_before_it_is_confirmed(league):
    olga, _ = league
    assert "Buchholz counts only in a Swiss" in olga.asks("/tiebreaks buchholz, head to head").text
    question = olga.asks("/tiebreaks table tennis").text
    assert re.search(r"Bob +2 \(1\) +1 \(2\)", question)
    assert "here a loss brings none" in question


def test_a_season_with_a_knockout_goes_by_places_and_counts_one_who_only_forfeited(ann):
    ann.says("/new Cup knockout")
    ann.says("/add Ann, Bob, Cat")
    ann.says("/result Bob Cat +:-\nAnn Bob 1-0")
    message = ann.asks("/season")
    assert cells(message) == [["Ann", "10", "10"], ["Bob", "8", "8"], ["Cat", "6", "6"]]
    ann.presses(message, data=list(message.buttons.values())[-1])
    assert cells(message) == [["Ann", "1", "1"], ["Bob", "1", "1"], ["Cat", "0", "0"]]
