"""Settings in words. The lines and their meanings are model-labelled."""

import pytest

from bot.club.lifecycle import Amendment
from bot.club.model import Player
from bot.club.names import Names
from bot.club.talk import wishes
from bot.club.talk.lists import parse_new_title
from bot.club.talk.setup import read_setup, with_implied_format
from bot.problems import Problem
from rating import Scoring


@pytest.mark.parametrize(
    ("text", "name", "settings"),
    [
        ("Cup knockout", "Cup", {"format": "knockout"}),
        ("League round robin", "League", {"format": "round_robin"}),
        ("Open swiss 5 rounds", "Open", {"format": "swiss", "rounds": 5}),
        ("Open (Swiss, five rounds)", "Open", {"format": "swiss", "rounds": 5}),
        ("Open swiss 7", "Open", {"format": "swiss", "rounds": 7}),
        ("5-round Swiss Open", "5-round Swiss Open", {"format": "swiss", "rounds": 5}),
        ("Swiss Open knockout", "Swiss Open", {"format": "knockout"}),
        ('"Swiss Re" league', "Swiss Re league", {}),
        ("Cup, single-elimination with 3rd place match", "Cup", {"format": "knockout", "third_place": True}),
        ("Cup double elimination", "Cup", {"format": "double_knockout"}),
        ("Cup 4 groups top 2 then knockout", "Cup", {"format": "groups", "groups": 4, "advance": 2}),
        ("Cup groups of 4", "Cup", {"format": "groups", "group_size": 4}),
        ("Padel doubles round robin", "Padel", {"format": "round_robin", "doubles": True}),
        ("Padel 2 courts", "Padel", {"format": "americano", "courts": 2}),
        (
            "League home and away 3-1-0",
            "League",
            {"format": "double_round_robin", "win_points": 3, "draw_points": 1},
        ),
        ("Падел американо 2 корта до 24 очков", "Падел", {"format": "americano", "courts": 2, "target": 24}),
        ("Padel americano to 32", "Padel", {"format": "americano", "target": 32}),
        ("Office League round robin table tennis", "Office League", {"format": "round_robin"}),
        ("Table tennis round robin", "Table tennis", {"format": "round_robin"}),
        (
            "Лига круговая 3 очка за победу",
            "Лига",
            {"format": "round_robin", "win_points": 3, "draw_points": 1},
        ),
        ("Блиц швейцарка 7 туров 3+2", "Блиц 3+2", {"format": "swiss", "rounds": 7}),
        ("Cup single elimination best of 5", "Cup best of 5", {"format": "knockout"}),
        ("Friday Knockout Cup", "Friday Knockout Cup", {"format": "knockout"}),
        ("Турнир до 14", "Турнир до 14", {}),
        ("Friday chess", "Friday chess", {}),
        ("Class 5 round robin", "Class 5", {"format": "round_robin"}),
        ("Пятница швейцарка 5 туров", "Пятница", {"format": "swiss", "rounds": 5}),
        ("Блиц по швейцарской системе в семь туров", "Блиц", {"format": "swiss", "rounds": 7}),
        ("Кубок на вылет с матчем за 3 место", "Кубок", {"format": "knockout", "third_place": True}),
        ("Кубок по олимпийской системе", "Кубок", {"format": "knockout"}),
        ("Кубок до двух поражений", "Кубок", {"format": "double_knockout"}),
        ("Лига круговая в 2 круга", "Лига", {"format": "double_round_robin"}),
        ("Кубок группы + плей-офф", "Кубок", {"format": "groups"}),
        ("Падел мексикано на 2 кортах", "Падел", {"format": "mexicano", "courts": 2}),
        *(
            (name, name, {})
            for name in ("Top 10 Cup", "Group B", "Grade 5 table tennis", "Лига 2 тур", "Кубок 8 марта")
        ),
    ],
)
def test_a_new_tournaments_words(text, name, settings):
    setup = read_setup(text)
    assert (setup.rest, with_implied_format(setup.amendment)) == (name, Amendment(**settings))


PLAYERS = ["Ann", "Bob Lee", "Оля", "Пётр", "Team 1"]
NAMES = Names([Player(name, id=number) for number, name in enumerate(PLAYERS)])


@pytest.mark.parametrize(
    ("text", "white", "black", "number"),
    [
        ("Ann Bob Lee", "Ann", "Bob Lee", None),
        ("Bob vs Ann in round 4", "Bob Lee", "Ann", 4),
        ("Ann (black) and Bob", "Bob Lee", "Ann", None),
        ("Ann - Bob, Bob white", "Bob Lee", "Ann", None),
        ("Олю с Петром в 3 туре", "Оля", "Пётр", 3),
        ("Оля чёрными против Петра", "Пётр", "Оля", None),
    ],
)
def test_a_pair(text, white, black, number):
    named = wishes.named_rounds(text, NAMES)
    sides = (PLAYERS.index(white),), (PLAYERS.index(black),)
    assert (wishes.parse_pair(named.rest, NAMES), named.numbers) == (sides, (number,) if number else ())


@pytest.mark.parametrize(
    ("text", "players", "share"),
    [
        ("Ann ½", [0], 0.5),
        ("Ann, Bob 0", [0, 1], 0),
        ("Bob Lee half a point", [1], 0.5),
        ("Ann 1/2", [0], 0.5),
        ("Оле 0,5", [2], 0.5),
        ("Пётр пол-очка", [3], 0.5),
        ("Ann 1", [0], 1),
        ("Team 1", [4], None),
        ("Team 1 0", [4], 0),
    ],
)
def test_a_bye(text, players, share):
    assert wishes.parse_bye(text, NAMES, Scoring()) == (players, share)


def test_a_byes_points_are_those_of_the_tournament():
    assert wishes.parse_bye("Ann 1", NAMES, Scoring(3, 1)) == ([0], 0.5)
    with pytest.raises(Problem, match="bye_usage"):
        wishes.parse_bye("Ann 2", NAMES, Scoring(3, 1))


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Cup = Spring Cup", "Spring Cup"),
        ("tournament to Spring Cup", "Spring Cup"),
        ("турнир в «Весна»", "Весна"),
        ("= Spring", "Spring"),
        ("Ann = Cup", None),
        ("Cupid = Eros", None),
    ],
)
def test_a_new_title(text, title):
    assert parse_new_title(text, "Cup", NAMES) == title
