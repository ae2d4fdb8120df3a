import pytest

from bot.club import arbiter, changes, playoffs, results, roster
from bot.club.answers import Choice
from bot.club.bracket import bracket_of
from bot.club.model import FormatName, Stage
from bot.problems import Problem
from tests.club.evening import Evening

SIX = "Ann, Bob, Cat, Dan, Eve, Fay"


def places(evening):
    return {
        evening.state.players[one].name: place for one, place in bracket_of(evening.state).places().items()
    }


def favourites_win(evening):
    """Whoever comes first in the alphabet wins, until nothing is left to play."""
    while evening.due:
        evening.report("{} beat {}".format(*sorted(evening.due[0])) + " rematch")


def test_seeds_go_by_elo_then_the_ladder_then_entry():
    evening = Evening("Ann, Bob, Cat 1700, Dan, Eve 1900")
    evening.state.ladder = lambda players: {evening.player("Dan").id: 1520}
    evening.amend(format=FormatName.KNOCKOUT)
    assert evening.due == [("Ann", "Bob"), ("Cat", "Dan")]  # Eve waits for the winner of the first
    evening.add("Bob 2000")
    assert evening.due == [("Dan", "Ann"), ("Eve", "Cat")]


def test_a_draw_is_followed_by_tie_break_games_with_the_colours_changed():
    evening = Evening("Ann, Bob", format="knockout")
    evening.report("Ann Bob ½-½")
    assert evening.report("Ann Bob draw", by="Bob") == ["repeat?"]
    assert evening.due == [("Bob", "Ann")]
    evening.report("Bob Ann ½-½")
    evening.report("Ann lost")
    assert (places(evening), len(evening.games)) == ({"Bob": 1, "Ann": 2}, 3)


@pytest.mark.parametrize(
    ("settings", "expected", "games"),
    [
        ({"format": FormatName.KNOCKOUT}, [1, 2, 3, 3, 5, 5], 5),
        ({"format": FormatName.KNOCKOUT, "third_place": True}, [1, 2, 3, 4, 5, 5], 6),
        ({"format": FormatName.DOUBLE_KNOCKOUT}, [1, 2, 3, 4, 5, 5], 10),
    ],
)
def test_places_when_the_favourites_win(settings, expected, games):
    evening = Evening(SIX)
    evening.amend(**settings)
    favourites_win(evening)
    assert ([place for _, place in sorted(places(evening).items())], len(evening.games)) == (expected, games)


def test_a_grand_final_is_replayed_after_a_first_defeat():
    evening = Evening("Ann, Bob", format="double_knockout")
    for line in ("Ann beat Bob", "Bob beat Ann"):
        evening.report(line)
        assert places(evening) == {}
    evening.report("Bob beat Ann")
    assert places(evening) == {"Bob": 1, "Ann": 2}


def test_correcting_an_early_result_asks_and_undoes_only_what_rested_on_it():
    evening = Evening(SIX, format="knockout")
    evening.report("Dan beat Eve\nCat beat Fay\nAnn beat Dan\nBob beat Cat\nAnn beat Bob")
    evening.report("Dan Eve 3:1")
    assert evening.answer(Choice.CORRECT) == ["corrected: Dan — Eve 3:1"]
    evening.report("Eve beat Dan")
    assert evening.answer(Choice.CORRECT) == ["undoes 3, 5?"]
    assert len(evening.games) == 5
    with pytest.raises(Problem, match="not_your_game"):
        changes.consent(evening.state, evening.actor("Zed"), evening.upheaval)
    changes.consent(evening.state, evening.actor(), evening.upheaval)
    assert (evening.games, evening.due) == (
        ["Eve — Dan 1-0", "Cat — Fay 1-0", "Bob — Cat 1-0"],
        [("Ann", "Eve")],
    )


def test_a_latecomer_fills_a_bye_while_there_is_one():
    evening = Evening(SIX, format="knockout")
    evening.report("Cat beat Fay")
    evening.add("Gus")
    assert evening.due == [("Dan", "Eve"), ("Ann", "Gus"), ("Bob", "Cat")]
    evening.report("Bob beat Cat")
    with pytest.raises(Problem, match="bracket_closed"):
        evening.add("Hal")


def test_a_leaver_forfeits_each_match_as_it_comes_due():
    evening = Evening(SIX, format="knockout")
    evening.report("Cat beat Fay")
    roster.withdraw(evening.state, evening.actor(), [evening.player("Ann")])
    evening.report("Dan beat Eve")
    assert evening.games[-1] == "Ann — Dan -:+"


def test_the_draw_can_be_changed_until_its_games_are_played():
    evening = Evening(SIX, format="knockout")
    evening.fix("Ann", "Fay")
    assert sorted(evening.due) == [("Ann", "Fay"), ("Bob", "Cat"), ("Dan", "Eve")]
    evening.report("Ann beat Fay")
    with pytest.raises(Problem, match="already_played"):
        evening.fix("Ann", "Dan")


@pytest.fixture
def groups():
    """A has Ann, Dan and Eve, and B has Bob, Cat and Fay."""
    evening = Evening(SIX, format="groups")
    with pytest.raises(Problem, match="stage_unfinished"):
        playoffs.start(evening.state, evening.actor(), 2, Stage(FormatName.KNOCKOUT))
    favourites_win(evening)
    playoffs.start(evening.state, evening.actor(), 2, Stage(FormatName.KNOCKOUT))
    return evening


def test_a_playoff_crosses_the_groups(groups):
    assert groups.due == [("Ann", "Cat"), ("Bob", "Dan")]


@pytest.mark.parametrize(("count", "size"), [(2, 4), (3, 4), (4, 4), (8, 3)])
def test_two_of_one_group_do_not_open_a_playoff_against_each_other(count, size):
    evening = Evening(", ".join(f"Name{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(count * size)))
    evening.amend(format=FormatName.GROUPS, groups=count)
    favourites_win(evening)
    playoffs.start(evening.state, evening.actor(), 2, Stage(FormatName.KNOCKOUT))
    assert all(evening.player(one).group != evening.player(other).group for one, other in evening.due)


def test_a_group_result_that_changes_who_qualifies_draws_the_playoff_again(groups):
    groups.report("Bob beat Dan")
    groups.report("Eve beat Dan")
    assert groups.answer(Choice.CORRECT) == ["undoes 7?"]
    changes.consent(groups.state, groups.actor(), groups.upheaval)
    assert groups.due == [("Ann", "Cat"), ("Bob", "Eve")]


def test_a_qualifier_who_leaves_before_the_playoff_begins_is_replaced(groups):
    roster.withdraw(groups.state, groups.actor(), [groups.player("Dan")])
    assert groups.due == [("Ann", "Cat"), ("Bob", "Eve")]


def test_a_playoff_can_be_cancelled(groups):
    groups.report("Ann beat Cat")
    assert results.undo(groups.state, groups.actor(), 1).playoff == "dropped"
    arbiter.cancel_round(groups.state, groups.actor(), arbiter.cancellation(groups.state, groups.actor()))
    assert (groups.state.event.format, len(groups.games), groups.due) == (FormatName.GROUPS, 6, [])


@pytest.mark.parametrize(
    "text",
    [
        "A: Ann, Bob, Cat; B: Dan, Eve",
        "Group 1\nAnn\nBob\nCat\nGroup 2\nDan\nEve",
        "Группа А: Ann, Bob, Cat\nГруппа Б: Dan, Eve",
        "группа А - Ann, Bob, Cat, группа В - Dan, Eve",
    ],
)
def test_groups_can_be_drawn_by_hand(text):
    evening = Evening("Eve", format="groups")
    evening.add(text)
    evening.add("Fay")
    assert [evening.player(name).group for name in SIX.split(", ")] == [0, 0, 0, 1, 1, 1]
    evening.report("Ann beat Bob")
    with pytest.raises(Problem, match="groups_begun"):
        evening.add("B: Cat")


def test_a_new_draw_keeps_the_playoff_games_that_it_still_has(groups):
    groups.report("Ann beat Cat\nDan beat Bob")
    assert groups.report("oops Eve beat Dan") == ["undoes 8?"]
    changes.consent(groups.state, groups.actor(), groups.upheaval)
    assert (groups.games[-1], groups.due) == ("Ann — Cat 1-0", [("Bob", "Eve")])


def test_the_words_around_a_bracket():
    evening = Evening("Ann, Bob, Cat, Dan", format="knockout")
    assert evening.report("Dan is absent\nBob Cat draw") == ["Ann — Dan +:-", "Bob — Cat ½-½"]
    assert evening.report("Cat won the tiebreak") == ["Cat — Bob 1-0"]
