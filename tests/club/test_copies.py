from types import SimpleNamespace

import pytest

from bot.chat.handlers import copies as handlers
from bot.club import copies
from bot.club.boards import Records
from bot.club.formats import format_of
from bot.problems import Problem
from bot.subject import Subject
from bot.views import export
from tests.club.evening import Evening
from tests.club.tournaments import FORMATS, chess, football, tournament


def compare(evening, copy):
    state, subject = evening.state, Subject(file=copy) if isinstance(copy, bytes) else Subject((copy,))
    doubles = format_of(state.event).has_partners
    return copies.compare(subject, list(state.players.values()), state.games.counted(), doubles)


def on_boards(evening):
    records = Records.of(evening.state)
    name = records.name_of
    return sorted((b.round or 0, name(b.first), name(b.second), b.result) for b in records.boards if b.game)


@pytest.mark.parametrize("draw", [chess, football])
@pytest.mark.parametrize("name", [name for name in FORMATS if name != "playoff"])
def test_a_later_export_brings_a_tournament_up_to_date(name, draw):
    early, late = (tournament(name, draw, size=9, rounds=rounds) for rounds in (2, 4))
    copy = export.workbook(Records.of(late.state), 5000, "ru")
    found = compare(early, copy)
    assert (found.is_a_copy, found.changed, found.missing, found.new_players) == (True, [], [], [])
    copies.apply(early.state, early.actor(), found, takes_back=True)
    assert on_boards(early) == on_boards(late)
    assert early.points == late.points
    assert not compare(early, copy)


def played(guests, games, format=None):
    evening = Evening(guests, format=format)
    evening.report(games)
    return evening


@pytest.mark.parametrize(
    "copy",
    [
        "Bob Lee - Ann 0-1\nCat - Bob Lee ½-½\nann - cat 0-1",
        "№,Name,1,2,3\n1,Cat,X,1,0.5\n2,Ann,0,X,1\n3,Bob,0.5,0,X",
    ],
)
def test_another_layout_or_a_bare_result_is_no_difference(copy):
    assert not compare(played("Ann, Bob Lee, Cat", "Ann Bob 3:1\nBob Cat 2:2\nCat Ann 1-0"), copy)


def test_a_fixed_pair_is_the_same_in_either_order():
    evening = played("Ann + Bob, Cat + Dan, Eve + Fay", "Ann + Bob - Cat + Dan 6:3")
    found = compare(evening, "Dan/Cat - Bob/Ann 3:6\nFay/Eve - Bob/Ann 6:4\nFay/Eve - Dan/Cat 6:1")
    assert (found.same, len(found.added), found.new_players) == (1, 2, [])


def test_a_change_that_would_undo_later_games_of_a_knockout_is_refused():
    evening = played("Ann, Bob, Cat, Dan", "Ann Dan 1-0\nBob Cat 1-0\nAnn Bob 1-0", "knockout")
    found = compare(evening, "Ann - Dan 0-1\nBob - Cat 1-0\nAnn - Bob 1-0")
    with pytest.raises(Problem, match="copy_upsets"):
        copies.apply(evening.state, evening.actor(), found, takes_back=False)


@pytest.mark.parametrize(
    ("table", "is_offered"),
    [
        ("Ann - Bob 1-0\nBob - Cat 1-0\nCat - Ann 1-0", True),
        ("Ann - Bob 1-0\nBob - Cat 1-0", False),  # nothing is new
        ("Ann - Bob 0-1\nBob - Cat 0-1\nCat - Ann 1-0", False),  # another day's games
        ("Ann - Bob 1-0\nEve - Fay 1-0\nGus - Hal 1-0", False),
        ("hello", False),
    ],
)
def test_only_a_newer_copy_is_offered_unasked(monkeypatch, table, is_offered):
    evening, shown = played("Ann, Bob, Cat", "Ann Bob 1-0\nBob Cat 1-0"), []
    monkeypatch.setattr(handlers.club, "opened", lambda *_: evening.state)
    monkeypatch.setattr(handlers.tables, "subject_of", lambda *_: Subject((table,)))
    monkeypatch.setattr(handlers, "_show", lambda *arguments: shown.append(arguments))
    turn = SimpleNamespace(
        topic=0,
        edited=False,
        events=SimpleNamespace(running=lambda _: [evening.state.event]),
        compute=lambda function, *arguments, quiet: function(*arguments),
    )
    assert (handlers.offer(turn, None), len(shown)) == (is_offered, is_offered)


def test_a_game_beyond_the_schedule_is_named_as_an_extra():
    evening = played("Ann, Bob, Cat", "Ann Bob 1-0", "round_robin")
    found = compare(evening, "Ann - Bob 1-0\nBob - Cat 1-0\nBob - Ann 1-0")
    assert copies.apply(evening.state, evening.actor(), found, takes_back=False) == [3]


def test_a_list_of_doubles_from_elsewhere_is_compared_match_by_match():
    evening = played("Ann, Bob, Cat, Dan", "Ann + Bob - Cat + Dan 15:9", "americano")
    found = compare(evening, "Dan/Cat - Bob/Ann 9:15\nAnn/Cat - Bob/Dan 12:12\nAnn/Dan - Bob/Cat 20:4")
    copies.apply(evening.state, evening.actor(), found, takes_back=False)
    assert evening.points == {"Ann": 47, "Bob": 31, "Cat": 25, "Dan": 41}
