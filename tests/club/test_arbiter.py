import pytest

from bot.club import arbiter, roster
from bot.club.formats import format_of
from bot.problems import Problem
from rating import Scoring
from rating.pairings import Board, swiss_round
from rating.tournament import DRAW, LOSS, WIN
from tests.club.evening import Evening

SIX = "Ann, Bob, Cat, Dan, Eve, Fay"


def schedule(evening):
    return {(pairing.round, *map(evening.state.name_of, pairing.sides)) for pairing in evening.state.pairings}


def leave(evening, name):
    return roster.withdraw(evening.state, evening.actor(), [evening.player(name)])


def test_a_swiss_ends_after_its_rounds():
    evening = Evening(SIX, format="swiss")
    evening.amend(rounds=2)
    evening.report("1-0\n1-0\n1-0")
    evening.pair()
    evening.report("1-0\n1-0\n1-0")
    assert format_of(evening.state.event).is_complete(evening.state)
    with pytest.raises(Problem, match="past_last_round"):
        evening.pair()
    with pytest.raises(Problem, match="rounds_paired"):
        evening.amend(rounds=1)


def test_in_the_last_round_the_leaders_meet_even_if_both_are_due_the_same_colour():
    history = [
        [Board(0, 2, WIN), Board(1, 3, WIN), Board(4, 6, DRAW), Board(5, 7, DRAW)],
        [Board(0, 4, WIN), Board(1, 5, WIN), Board(6, 2, LOSS), Board(7, 3, LOSS)],
    ]
    usual, last = (swiss_round(8, history, (), Scoring(), is_last) for is_last in (False, True))
    assert ({*usual[0][:2]} == {0, 1}, {*last[0][:2]} == {0, 1}) == (False, True)


def test_a_pair_and_byes_for_the_coming_round():
    evening = Evening(f"{SIX}, Gus, Hal", format="swiss")
    evening.report("Ann beat Eve\nBob beat Fay\nCat beat Gus\nDan beat Hal")
    assert evening.fix("Hal", "Ann").action == "planned"
    for name, share in (("Bob", 0.5), ("Cat", 0)):
        arbiter.give_bye(evening.state, evening.actor(), evening.player(name).id, share)
    evening.pair()
    assert ("Hal", "Ann") in evening.boards
    evening.report("½\n½\n½")
    assert [evening.points[name] for name in ("Bob", "Cat")] == [1.5, 1]
    evening.pair()
    assert len(evening.boards) == 4


def test_a_pair_in_the_round_under_way_moves_only_their_opponents():
    evening = Evening(SIX, format="swiss")
    assert evening.boards == [("Ann", "Dan"), ("Eve", "Bob"), ("Cat", "Fay")]
    evening.report("Cat Fay 1-0")
    evening.fix("Bob", "Ann")
    assert evening.boards == [("Bob", "Ann"), ("Dan", "Eve"), ("Cat", "Fay")]
    with pytest.raises(Problem, match="already_played"):
        evening.fix("Ann", "Cat", 1)


def test_swapped_colours_keep_the_winner():
    evening = Evening(SIX, format="swiss")
    evening.report("Ann Dan 1-0")
    assert evening.fix("Dan", "Ann", 1).action == "colours"
    assert (evening.boards[0], evening.points["Ann"], len(evening.due)) == (("Dan", "Ann"), 1, 2)


@pytest.mark.parametrize("is_paired_first", [False, True])
def test_a_latecomer_takes_on_the_holder_of_the_bye(is_paired_first):
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="swiss")
    evening.report("1-0\n1-0")
    evening.add("Fay")
    if is_paired_first:
        evening.fix("Eve", "Fay")
    assert evening.report("Eve beat Fay") == ["Eve — Fay 1-0"]
    assert (evening.points["Eve"], sum(evening.points.values())) == (1, 3)


def test_a_cancelled_round_takes_its_games_and_byes_with_it():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="swiss")
    evening.report("1-0\n1-0")
    points = evening.points
    evening.pair()
    evening.report("1. 1-0")
    with pytest.raises(Problem, match="managers_only"):
        arbiter.cancellation(evening.state, evening.actor("Ann"))
    arbiter.cancel_round(evening.state, evening.actor(), arbiter.cancellation(evening.state, evening.actor()))
    assert (evening.points, evening.state.last_round) == (points, 1)


@pytest.mark.parametrize("rounds_played", [1, 2, 3, 4])
def test_a_withdrawal_keeps_a_round_robins_schedule(rounds_played):
    evening = Evening(SIX, format="round_robin")
    for _ in range(rounds_played):
        evening.report("½\n½\n½")
    before = schedule(evening)
    forfeits, has_half = leave(evening, "Cat"), rounds_played > 2
    assert schedule(evening) == {
        board for board in before if has_half or board[0] <= rounds_played or "Cat" not in board
    }
    assert (len(forfeits), evening.player("Cat").annulled) == ((5 - rounds_played) * has_half, not has_half)
    evening.add("Cat")
    assert {(n, *sorted(two)) for n, *two in schedule(evening)} == {(n, *sorted(two)) for n, *two in before}
    assert sum(evening.points.values()) == 3 * rounds_played


def test_a_schedule_that_was_shown_stays_even_before_the_first_result():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="round_robin")
    evening.state.event.change_stage(is_announced=True)
    before = schedule(evening)
    leave(evening, "Bob")
    assert schedule(evening) == {board for board in before if "Bob" not in board}


def test_a_latecomer_to_an_odd_round_robin_plays_whoever_rests():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="round_robin")
    evening.report("1. 1-0")
    before = schedule(evening)
    evening.add("Fay")
    assert (before <= schedule(evening), evening.state.last_round) == (True, 5)


def test_somebody_resting_steps_in_for_a_leaver():
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="americano")
    evening.report("1. 14:10")
    leaver = evening.state.players[evening.state.boards(2)[0].first_id]
    leave(evening, leaver.name)
    assert [leaver.id in board.players for board in evening.state.open_pairings] == [False] * 4
