"""Doubles as people report them. The lines and their meanings are model-labelled."""

from collections import Counter

import pytest

from bot.club import playoffs, roster
from bot.club.answers import Choice
from bot.club.bracket import bracket_of
from bot.club.model import FormatName, Stage
from bot.club.talk.entries import parse_entries
from bot.problems import Problem
from tests.club.evening import Evening

WON, LOST = "Ann + Bob — Cat + Dan 21:15", "Ann + Bob — Cat + Dan 15:21"
RUSSIAN_WON = "Аня + Боря — Вера + Настя 21:15"


def said(text):
    if text.isascii():
        return Evening("Bob, Cat, Dan, Sam, Michael Smith", "Ann").report(text, "Ann")
    return Evening("Боря, Вера, Настя, Иванов, Иванова, Петров", "Аня").report(text, "Аня")


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Ann + Bob - Cat + Dan 21:15", WON),
        ("ann+bob-cat+dan 21-15", WON),
        ("Court 1: Ann/Bob 21-15 Cat/Dan", WON),
        ("Ann & Bob 21 Cat & Dan 15", WON),
        ("(Ann + Bob) vs (Cat + Dan) 21:15", WON),
        ("me and Bob beat Cat and Dan 21:15", WON),
        ("Ann with Bob won against Cat with Dan 21-15", WON),
        ("Ann and Bob lost to Cat and Dan 21-15", LOST),
        ("Ann + Bob vs Cat + Dan 21:15 to Cat + Dan", LOST),
        ("Ann + Bob - Cat + Dan, Cat and Dan won", "Ann + Bob — Cat + Dan 0-1"),
        ("Ann and Bob drew with Cat and Dan", "Ann + Bob — Cat + Dan ½-½"),
        ("Ann/Mike vs Cat/Dan 6:4 3:6 7:6(5)", "Ann + Michael Smith — Cat + Dan 2:1 (6:4 3:6 7:6(5))"),
        ("Ann + Bob + Sam - Cat + Dan + Mike 3:1", "Ann + Bob + Sam — Cat + Dan + Michael Smith 3:1"),
        ("Аня и Боря обыграли Веру и Настю 21:15", RUSSIAN_WON),
        ("мы с Борей выиграли у Веры с Настей 21:15", RUSSIAN_WON),
        ("Веру и Настю обыграли Аня с Борей 21:15", RUSSIAN_WON),
        ("пара Аня/Боря обыграла пару Вера/Настя 21:15", RUSSIAN_WON),
        ("Аня и Боря против Веры и Насти 21:15", RUSSIAN_WON),
        ("нас с Борей обыграли Вера и Настя", "Вера + Настя — Аня + Боря 1-0"),
        ("Аня и Боря обыграли Петрова и Иванова", "Аня + Боря — Петров + Иванов 1-0"),
        ("Аня с Борей обыграли Петрова с Ивановой", "Аня + Боря — Петров + Иванова 1-0"),
        ("Аня с Ивановым обыграли Петрова с Ивановой", "Аня + Иванов — Петров + Иванова 1-0"),
        ("Аня и Иванова обыграли Петрова и Борю", "Аня + Иванова — Петров + Боря 1-0"),
    ],
)
def test_changing_partners(text, game):
    assert said(text) == [game]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ann and Bob drew, Cat and Dan drew", ["Ann — Bob ½-½", "Cat — Dan ½-½"]),
        ("Ann and Bob 1-0 Cat and Dan 0-1", ["Ann — Bob 1-0", "Cat — Dan 0-1"]),
        ("Ann beat Bob and Cat beat Dan", ["Ann — Bob 1-0", "Cat — Dan 1-0"]),
        ("Аня с Борей вничью, Вера с Настей вничью", ["Аня — Боря ½-½", "Вера — Настя ½-½"]),
        ("мы с Борей сыграли вничью", ["Аня — Боря ½-½"]),
        ("Ann + Bob - Cat + Dan 21:15, Ann + Bob - Cat + Dan 15:21", [WON, LOST]),
        ("Ann + Bob - Cat 21:15", ["uneven_sides"]),
        ("Ann beat Bob and Cat", ["uneven_sides"]),
        ("we beat Cat and Dan", ["uneven_sides"]),
        ("Ann + Bob - Cat + Zed 21:15", ["not_in_tournament"]),
        ("Ann + Bob - Cat + Bob 21:15", ["same_player"]),
        ("Ann + Bob - Cat + Dan 18:30", ["meaning?"]),
        ("Ann + Bob will play Cat + Dan", ["not_a_result"]),
    ],
)
def test_what_only_looks_like_one_doubles_game(text, told):
    assert said(text) == told


def test_four_bare_names_are_asked_about_until_doubles_are_usual():
    evening = Evening("Ann, Bob, Cat, Dan")
    assert evening.report("Ann Bob Cat Dan 21:15") == ["meaning?"]
    assert evening.answer(Choice.COUNT) == [WON]
    assert evening.report("Ann, Cat - Bob, Dan 21:9") == ["Ann + Cat — Bob + Dan 21:9"]
    assert evening.points == {"Ann": 2, "Bob": 1, "Cat": 1, "Dan": 0}


def test_a_partners_name_is_asked_about_like_any_other():
    evening = Evening("Ann, Bob, Cat, Daniel")
    assert evening.report("Ann + Bbo - Cat + Danile 21:15") == ["name?"]
    assert evening.answer(Choice.PLAYER, "Bob") == ["name?"]
    assert evening.answer(Choice.PLAYER, "Daniel") == ["Ann + Bob — Cat + Daniel 21:15"]
    assert evening.report("Bob + Ann - Daniel + Cat 21:15", by="Cat") == ["repeat?"]


@pytest.mark.parametrize(
    "text",
    [
        "Bob + Ann - Dan + Cat 21:15",
        "Ann/Bob vs Dan & Cat 21:15",
        "Bob and Ann beat Cat 21:15",
        "Bob Ann Dan Cat 21:15",
        "Bob Cat 21:15",
    ],
)
def test_a_fixed_pair_in_either_order(text):
    assert Evening("Ann + Bob, Cat + Dan, Eve + Fay", format="round_robin").report(text) == [WON]


def test_fixed_pairs_keep_their_members():
    evening = Evening("Ann + Bob, Cat + Dan, Eve + Fay", format="round_robin")
    assert evening.add("Bob/Ann").already_in == [evening.player("Ann + Bob")]
    assert evening.report("Ann + Cat - Eve + Fay 21:15") == ["not_a_pair"]
    roster.rename(evening.state, evening.actor(), evening.player("Ann + Bob"), "Smashers")
    assert evening.report("Bob and Ann beat Cat and Dan") == ["Smashers — Cat + Dan 1-0"]
    with pytest.raises(Problem, match="partners_change"):
        evening.amend(format="americano")


def test_where_all_enter_in_pairs_and_joins_partners():
    assert len(parse_entries("Ann, Bob, Cat and Dan", in_pairs=True).players) == 4
    entries = parse_entries(
        '1. Ann and Bob\n2. Cat - Dan; Оля и Пётр, "Tom and Jerry"', in_pairs=True
    ).players
    assert [entry.name for entry in entries] == ["Ann + Bob", "Cat + Dan", "Оля + Пётр", "Tom and Jerry"]


@pytest.mark.parametrize(
    "text",
    [
        "{a} {b} {c} {d} 14:10",
        "{d} and {c} lost 10:14",
        "{d} and {c} 10:14",
        "{b} beat {c} 14:10",
        "court 1 14:10",
    ],
)
def test_an_americanos_round_fills_in_the_rest(text):
    evening = Evening("Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal", format="americano")
    a, b, c, d = (evening.state.players[player].name for player in evening.state.boards(1)[0].players)
    assert evening.report(f"{a} and {b} beat {c} and {d}") == ["score_needed"]
    evening.report(text.format(a=a, b=b, c=c, d=d))
    assert +Counter(evening.points) == {a: 14, b: 14, c: 10, d: 10}
    assert len(evening.state.open_pairings) == 13


def test_a_mexicano_pairs_first_and_fourth_against_the_other_two():
    evening = Evening("Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal, Ivy", format="mexicano")
    evening.pair()
    evening.report("Ann + Dan - Bob + Cat 20:4\nEve + Hal - Fay + Gus 10:14")
    evening.pair()
    courts = [tuple(map(evening.state.name_of, board.sides)) for board in evening.state.boards(2)]
    assert courts == [("Ann + Gus", "Dan + Fay"), ("Ivy + Bob", "Eve + Hal")]


def test_a_playoff_after_changing_partners_is_played_in_pairs():
    evening = Evening("Ann, Bob, Cat, Dan, Eve, Fay, Gus, Hal", format="mexicano")
    evening.pair()
    evening.report("Ann + Dan - Bob + Cat 20:4\nEve + Hal - Fay + Gus 10:14")
    with pytest.raises(Problem, match="playoff_in_pairs"):
        playoffs.start(evening.state, evening.actor(), 3, Stage(FormatName.KNOCKOUT))
    playoffs.start(evening.state, evening.actor(), 4, Stage(FormatName.KNOCKOUT))
    assert evening.due == [("Ann + Gus", "Dan + Fay")]
    evening.report("Fay and Dan won 6:4")
    places = bracket_of(evening.state).places()
    assert [places[evening.player(name).id] for name in ("Dan", "Fay", "Ann", "Gus")] == [1, 1, 2, 2]


def test_a_rest_is_worth_half_a_game_until_all_have_played_equally():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="americano")
    evening.report("1. 20:4")
    assert sorted(evening.points.values()) == [4, 4, 12, 20, 20]
    for _ in range(4):
        evening.report("1. 20:4")
    assert sum(evening.points.values()) == 5 * 48
