import pickle
from fractions import Fraction

from rating import Scoring
from rating.ledger import Ledger
from rating.tally import Tally
from rating.tournament import DRAW, LOSS, WIN

GAMES = [((0,), (1,), WIN), ((0, 1), (2, 3), LOSS), ((2,), (0, 1, 3), DRAW), ((0,), (1,), WIN)]


def test_the_same_games_are_equal_in_any_order_and_in_any_parts():
    whole = Tally.of(GAMES)
    assert whole == Tally.of(GAMES[::-1]) == pickle.loads(pickle.dumps(whole))
    assert all(whole == Tally.of(GAMES[:cut]) + Tally.of(GAMES[cut:]) for cut in range(5))
    assert whole != Tally.of(GAMES[1:])
    assert whole != Tally.of([((1,), (0,), WIN), *GAMES[1:]])


def test_ids_become_seats():
    games = Tally.of([((2**62, 7), (30,), WIN)])
    assert games.numbered_as([30, 2**62, 7]) == Tally.of([((1, 2), (0,), WIN)])


def test_sides_of_any_size_share_their_wins_exactly():
    wins = Ledger(5, Tally.of(GAMES), Scoring()).win_table()
    assert (wins[0, 1], wins[3, 0], wins[2, 0], wins[0, 2]) == (2, 0.5, Fraction(2, 3), Fraction(1, 6))
    assert not wins.beaten[4]
