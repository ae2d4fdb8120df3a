"""Several tournaments in one chat."""

import time

import pytest

from tests.standin.people import Person, new_group


@pytest.fixture
def olga(bot):
    """She runs free play for five, and a cup in which Ann is to meet Dan and Bob is to meet Cat."""
    olga = Person(bot, "Olga", chat=new_group())
    for text in (
        "/new League",
        "/add Ann, Bob, Cat, Dan, Eve",
        "/new Spring Cup knockout",
        "/add Ann, Bob, Cat, Dan",
    ):
        olga.says(text)
    return olga


def games(person, name):
    return [line for line in person.asks(f"/games {name}").text.split("\n")[1:] if " — " in line]


def test_each_line_goes_to_its_own_tournament_and_follows_an_edit_there(olga):
    question = next(
        m for m in olga.says("/result Ann Dan 3:0\nEve Bob 3:2\nCat Ann 1:3") if "Don't count" in m.buttons
    )
    report = olga.last
    olga.presses(question, "League")
    olga.edits(report, "/result Ann Dan 0:3\nCat Ann 1:3")
    assert games(olga, "cup") == ["1. Ann — Dan 0:3"]
    assert games(olga, "League") == ["1. Eve — Bob 3:2 (taken back)", "2. Cat — Ann 1:3"]
    olga.edits(report, "sorry, wrong chat")
    assert all("taken back" in game for name in ("cup", "League") for game in games(olga, name))


def test_a_second_report_of_a_cup_game_is_not_counted_in_the_league(olga, bot):
    olga.says("/settings League: round robin")
    olga.says("/result Spring Cup: Ann Dan 3:0")
    dan = Person(bot, "Dan", chat=olga.chat)
    question = dan.asks("/result Dan Ann 0:3")
    dan.presses(question, "Spring Cup")
    assert "already recorded" in question.text
    assert dan.asks("/result Dan Ann 3:1", date=int(time.time()) + 700).text.startswith("League")


def test_a_command_asks_which_tournament_unless_it_is_named_or_replied_to(olga, bot):
    cup = olga.asks("/round")
    assert "Spring Cup" in olga.asks("/players", cup).text
    question = olga.asks("/withdraw Dan")
    Person(bot, chat=olga.chat).presses(question, "League")
    assert "Which tournament" in question.text
    olga.presses(question, "League")
    assert ["Dan" in olga.asks(f"/players {name}").text for name in ("League", "cup")] == [False, True]
    assert len(olga.says("/table")) == 2
    olga.says("/finish League")
    assert "has finished" in olga.asks("/finish League").text
    assert "Game 1" in olga.asks("/result Ann Dan 1-0").text


def test_a_new_tournament_without_a_format_asks_about_the_old_one(bot):
    olga = Person(bot, "Olga", chat=new_group())
    olga.says("/new Monday")
    question = olga.asks("/new Tuesday")
    Person(bot, chat=olga.chat).presses(question, "Finish")
    assert "still running" in question.text
    olga.presses(question, "Finish")
    assert "Monday" in next(iter(olga.asks("/past").buttons))
    assert "Tuesday" in olga.asks("/table").text
    assert "another name" in olga.asks("/new tuesday swiss").text


def test_a_boards_number_is_no_part_of_a_tournaments_name(olga):
    olga.says("/rename Spring Cup = Cup 2")
    olga.says("/finish League")
    assert "Bob — Cat 0-1" in olga.asks("/result 2: 0-1").text


def test_a_pair_whose_cup_match_is_over_is_due_only_in_the_league(olga):
    olga.says("/settings League round robin")
    olga.says("/result Ann Dan 3:0 cup")
    assert olga.asks("/result Ann Dan 3:1").text.startswith("League")
    assert "no winner yet" in olga.asks("/finish cup").text


def test_a_tournament_is_named_in_any_case_but_a_player_comes_first(bot):
    olga = Person(bot, "Оля", "ru", new_group())
    for text in ("/new Лига Ани круговая", "/add Аня, Боря", "/new Кубок на вылет", "/add Аня, Боря"):
        olga.says(text)
    assert "В каком турнире" in olga.asks("/result Аня Боря 3:0").text
    assert olga.asks("/result в кубке Аня Боря 3:0").text.startswith("Кубок")
    assert olga.asks("/result Боря Аня 3:1 в лиге").text.startswith("Лига")
    assert len(olga.says("/table кубка")) == 1
