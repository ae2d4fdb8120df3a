import pytest

from bot.club import roster
from bot.club.ladder import Played, build_ladder
from bot.club.model import Player
from bot.club.names import Names
from bot.club.talk.entries import parse_entries
from bot.club.talk.lists import parse_game_numbers, parse_names, parse_points
from bot.problems import Problem
from rating.tournament import WIN
from tests.club.evening import Evening


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("Ann Lee, 1790, Bob", {"Ann Lee": 1790, "Bob": None}),
        ("1. GM Ann Lee 2510\n2. Bob (950)\n3. Cat - 1800", {"Ann Lee": 2510, "Bob": 950, "Cat": 1800}),
        ("Ann, Bob and Cat", dict.fromkeys(["Ann", "Bob", "Cat"])),
        ("Ann, Andy, and Sandy", dict.fromkeys(["Ann", "Andy", "Sandy"])),
        ("кмс Оля 1900 и Пётр Ильич, мс, 2300", {"Оля": 1900, "Пётр Ильич": 2300}),
        ("Ann 850, Bob 1100, Школа 179", {"Ann": 850, "Bob": 1100, "Школа 179": None}),
        ('"Falcons 101", "Hawks 7" 900', {"Falcons 101": None, "Hawks 7": 900}),
        ("Falcons 101, Falcons 102", dict.fromkeys(["Falcons 101", "Falcons 102"])),
        ("Иванов И, Петров кмс 2000", {"Иванов И": None, "Петров": 2000}),
        ('"Tom and Jerry" 1500, Team 100, Im Sun', {"Tom and Jerry": 1500, "Team 100": None, "Im Sun": None}),
    ],
)
def test_entries(text, entries):
    assert {player.name: player.elo for player in parse_entries(text).players} == entries


@pytest.mark.parametrize("text", ["3 5 6 7", "3, 5-7", "#3 and №5 - 7", "3, 5, 6 и 7, 3"])
def test_lists_of_games(text):
    assert parse_game_numbers(text) == [3, 5, 6, 7]


@pytest.mark.parametrize("text", ["", "3 Ann", "7-5", "1-5000"])
def test_what_is_no_list_of_games(text):
    with pytest.raises(Problem, match=r"undo"):
        parse_game_numbers(text)


@pytest.mark.parametrize("text", ["Ann, Sam K and Bob", "Ann Sam K Bob", "Ann\nSam K\nBob"])
def test_lists_of_players(text):
    assert parse_names(text, Names([Player("Ann"), Player("Bob"), Player("Sam K")])) == [
        "Ann",
        "Sam K",
        "Bob",
    ]


def test_no_number_of_the_points_is_ignored():
    assert parse_points("3-1-0") == parse_points("3, 1")
    assert parse_points("1 0,5").draw_points == 0.5
    for text, code in (("2 0 1", "points_for_a_loss"), ("3 1 0 0", "bad_points"), ("3", "bad_points")):
        with pytest.raises(Problem, match=code):
            parse_points(text)


def test_an_elo_is_kept_however_it_comes():
    evening = Evening(members="Ann, Bob")
    roster.join(evening.state, evening.actor("Ann"), 2100)
    assert evening.add("Bob 1850", by="Ann").rated == [evening.player("Bob")]
    evening.add("Ann, Bob")
    with pytest.raises(Problem, match="not_your_player"):
        evening.add("Bob 1000", by="Ann")
    assert [player.elo for player in evening.state.players.values()] == [2100, 1850]


def test_claiming_a_guest_gives_no_power_to_remove_or_rename_them():
    evening = Evening("Cat, Dan")
    state, mallory = evening.state, evening.actor("Mallory")
    cat = roster.link(state, mallory, evening.player("Cat"), mallory.person)
    with pytest.raises(Problem, match="link_unconfirmed"):
        roster.withdraw(state, mallory, [cat])
    with pytest.raises(Problem, match="link_unconfirmed"):
        roster.rename(state, mallory, cat, "Mallory")
    roster.withdraw(state, mallory, [roster.link(state, evening.actor(), cat, mallory.person)])
    assert list(evening.points) == ["Dan"]


def test_two_who_leave_the_same_board_both_forfeit():
    evening = Evening("Ann, Bob, Cat, Dan", format="swiss")
    roster.withdraw(evening.state, evening.actor(), [evening.player(name) for name in evening.boards[0]])
    assert evening.games == ["Ann — Cat -:-"]


def test_a_merged_duplicate_hands_over_games_elo_and_name():
    evening = Evening("Sam K, Sammy 1900, Bob, Cat", format="round_robin")
    evening.report("Sammy Bob 1-0\nSam K Bob 1-0")
    roster.merge(evening.state, evening.actor(), evening.player("Sammy"), evening.player("Sam K"))
    assert evening.report("Sammy Cat 1-0") == ["Sam K — Cat 1-0"]
    assert (evening.points["Sam K"], evening.player("Sam K").elo) == (3, 1900)
    assert len(evening.state.open_pairings) == 1


def test_a_merge_reaches_the_earlier_tournaments_of_the_ladder():
    players = [
        Player("Sammy", id=1),
        Player("Bob", id=2),
        Player("Sam K", 7, merged=("Sammy",), id=3),
        Player("Bob", id=4),
    ]
    ladder = build_ladder(players, [Played((1,), (2,), WIN), Played((3,), (4,), WIN)])
    assert [(member.name, member.user_id, len(member.history)) for member in ladder] == [
        ("Sam K", 7, 3),
        ("Bob", None, 3),
    ]
