import random
from collections import Counter

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

from rating import Bye, Scoring
from rating.pairings import Board, berger_rounds, swiss_round, to_trf
from rating.tiebreaks import FOOTBALL, TABLE_TENNIS, Tiebreak, deciding, standings
from rating.tournament import DRAW, LOSS, WIN, Game, Outcome, Result

FORFEITS = [Result(1, 0, Outcome.FORFEIT), Result(0, 1, Outcome.FORFEIT)]


def played(rng, boards):
    results = [WIN, DRAW, LOSS] * 4 + FORFEITS
    return [
        Board(first, second, None if second is None else rng.choice(results)) for first, second, *_ in boards
    ]


def by_gacrux(size, history, criteria, swiss):
    report = trf2json()
    report.parse_file("042 2026-06-01\n" + to_trf(size, history, Scoring(), len(history)), 0)
    event = report.get_tournament(1)
    options = {
        "tiebreak": criteria,
        "check": False,
        "swiss": swiss,
        "pre_determined": not swiss,
        "unrated": None,
    }
    answer = tiebreak(event, -1, options).compute_tiebreaks(event, options)
    return {
        line["cid"] - 1: (line["rank"], *map(float, line["tiebreakScore"])) for line in answer["competitors"]
    }


def games_of(history):
    return [
        (Game(first, second, result, number), 1)
        for number, boards in enumerate(history, 1)
        for first, second, result in boards
        if result
    ]


@pytest.mark.parametrize("seed", range(30))
def test_round_robins_agree_with_gacrux(seed):
    size = 4 + 2 * (seed % 4)
    rng = random.Random(seed)
    history = [played(rng, boards) for boards in berger_rounds(size)]
    ours = {
        line.player: (line.place, line.points, line.encounter, line.wins, line.sonneborn_berger)
        for line in standings(size, games_of(history), Scoring())
    }
    assert ours == by_gacrux(size, history, ["PTS", "DE", "WIN", "SB"], swiss=False)


@pytest.mark.parametrize("seed", range(12))
def test_swiss_events_agree_with_gacrux(seed):
    rng, size, history, byes, absent = random.Random(seed), 13 + seed, [], [], set()
    for number in range(1, 6):
        absent = {player for player in range(size) if rng.random() < (0.7 if player in absent else 0.05)}
        history.append(played(rng, swiss_round(size, history, absent, Scoring())))
        byes += [Bye(player, number, 0, True) for player in absent]
        byes += [Bye(board.first, number, 1, False) for board in history[-1] if board.second is None]
        seated = [player for board in history[-1] for player in board[:2] if player is not None]
        assert sorted(seated) == sorted(set(range(size)) - absent)
    ours = {
        line.player: (
            line.place,
            line.points,
            line.buchholz_cut1,
            line.encounter,
            line.wins,
            line.sonneborn_berger,
        )
        for line in standings(size, games_of(history), Scoring(), byes, swiss_rounds=5)
    }
    assert ours == by_gacrux(size, history, ["PTS", "BH/C1", "DE", "WIN", "SB"], swiss=True)
    order = Tiebreak.BUCHHOLZ, Tiebreak.SONNEBORN_BERGER, Tiebreak.ENCOUNTER
    chosen = {
        line.player: (line.place, line.points, line.buchholz, line.sonneborn_berger, line.encounter)
        for line in standings(size, games_of(history), Scoring(), byes, 5, order)
    }
    assert chosen == by_gacrux(size, history, ["PTS", "BH", "SB", "DE"], swiss=True)
    lines = standings(size, games_of(history), Scoring(), byes, 5, [Tiebreak.BUCHHOLZ_MEDIAN])
    medians = {line.player: (line.place, line.points, line.buchholz_median) for line in lines}
    assert medians == by_gacrux(size, history, ["PTS", "BH/M1"], swiss=True)


def test_where_every_rally_is_a_point_an_encounter_decides_only_once_all_have_met():
    scores = [(0, 1, 16, 8), (1, 3, 8, 0), (2, 4, 16, 8)]
    games = [(Game(a, b, Result(own, other, Outcome.SCORE)), 1) for a, b, own, other in scores]
    lines = standings(5, games, Scoring(count_sets=True), order=[Tiebreak.ENCOUNTER])
    assert [(line.points, line.place) for line in lines[:3]] == [(16, 1)] * 3


def scores(text):
    """`AB31` is A against B, 3:1."""
    return [
        (Game(ord(a) - 65, ord(b) - 65, Result(int(x), int(y), Outcome.SCORE)), 1)
        for a, b, x, y in text.split()
    ]


def letters(lines):
    return " ".join(f"{line.place}{chr(65 + line.player)}" for line in lines)


@pytest.mark.parametrize(
    ("games", "places", "decided_by"),
    [
        ("AC10 BC90", "1B 2A 3D 4C", Tiebreak.DIFFERENCE),
        ("AC10 BC32", "1B 2A 3D 4C", Tiebreak.SCORED),
        ("BA10 AC10 DB10 DC00", "1D 2B 3A 4C", Tiebreak.ENCOUNTER),
    ],
)
def test_football_goes_by_difference_then_goals_then_the_encounter(games, places, decided_by):
    lines = standings(4, scores(games), Scoring(3, 1), order=FOOTBALL)
    by_player = {line.player: line for line in lines}
    assert letters(lines) == places
    assert deciding(by_player[1], by_player[0])[0].tiebreak is decided_by


def test_table_tennis_counts_only_the_sets_among_those_level():
    # Among the three it is 4:3 for C, 5:4 for B and 3:5 for A.
    lines = standings(4, scores("AB32 BC31 CA30 AD30 BD32 CD32"), Scoring(), order=TABLE_TENNIS)
    assert letters(lines) == "1C 2B 3A 4D"


def test_two_whom_the_sets_leave_level_go_by_their_own_game():
    games = scores("CB21 BA42 AC30")  # A 5:4 and B 5:4, but B beat A
    lines = standings(3, games, Scoring(), order=TABLE_TENNIS)
    assert letters(lines) == "1B 2A 3C"
    assert deciding(*lines[:2])[0].tiebreak is Tiebreak.ENCOUNTER


def test_rallies_decide_only_where_all_are_known():
    games, rallies = scores("AB30 BC30 CA30"), {(0, 1): 33, (1, 0): 27, (1, 2): 33, (2, 1): 3}
    assert letters(standings(3, games, Scoring(), order=TABLE_TENNIS, rallies=rallies)) == "1A 1B 1C"
    rallies |= {(2, 0): 33, (0, 2): 20}
    assert letters(standings(3, games, Scoring(), order=TABLE_TENNIS, rallies=rallies)) == "1B 2A 3C"


def test_each_partner_gets_the_sides_points_and_goals():
    games = [
        (((0, 1), (2, 3), Result(21, 15, Outcome.SCORE), None), 1),
        (((0, 2), (1, 3), Result(21, 19, Outcome.SCORE), None), 1),
    ]
    lines = standings(4, games, Scoring(), order=FOOTBALL)
    assert [(x.player, x.games, x.won, x.difference) for x in lines] == [
        (0, 2, 2, 8),
        (1, 2, 1, 4),
        (2, 2, 1, -4),
        (3, 2, 0, -8),
    ]


def test_a_swiss_can_run_out_of_pairings():
    assert swiss_round(2, [[Board(0, 1, WIN)]], (), Scoring()) is None


def test_a_swiss_pairs_by_any_points_system():
    history = [[Board(0, 2, Result(3, 1, Outcome.SCORE)), Board(3, 1, LOSS), Board(4, None)]]
    boards = swiss_round(5, history, (), Scoring(3, 1))
    assert {boards[0].first, boards[0].second} < {0, 1, 4}


def test_berger_table_for_six():
    rounds = [" ".join(f"{a + 1}-{b + 1}" for a, b in boards) for boards in berger_rounds(6)]
    assert rounds == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


@pytest.mark.parametrize("size", range(2, 14))
def test_a_double_round_robin_has_each_pair_once_in_each_colour(size):
    boards = Counter(board for boards in berger_rounds(size, 2) for board in boards)
    assert boards == {(a, b): 1 for a in range(size) for b in range(size) if a != b}


def test_in_an_unfinished_group_two_whom_the_difference_leaves_level_go_by_their_own_game():
    games = scores("BA31 AC31 DB31 EF30")
    assert letters(standings(6, games, Scoring(), order=TABLE_TENNIS)) == "1E 2D 3B 4A 5C 6F"
