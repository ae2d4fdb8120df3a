from fractions import Fraction

import pytest

from rating import elo_change, first_rating, performance_rating
from rating.elo import running_ratings
from rating.fide_tables import expected_percent, rating_difference
from tests.samples import load

VECTORS = load("elo-vectors.json")


@pytest.mark.parametrize("vector", [vector for vector in VECTORS if "change" in vector])
def test_published_changes(vector):
    result = elo_change(vector["rating"], vector["games"], vector["k"], vector["rules"])
    rounded = result.new_rating - vector["rating"]
    assert (rounded if vector.get("change_is_rounded") else result.change) == Fraction(str(vector["change"]))
    assert rounded == vector.get("list_change", rounded)
    assert result.k == vector.get("k_used", vector["k"])


@pytest.mark.parametrize("vector", [vector for vector in VECTORS if "initial" in vector])
def test_published_first_ratings(vector):
    assert first_rating(vector["games"]).rating == vector["initial"]


@pytest.mark.parametrize(
    ("rating", "opponent", "score", "new"),
    [(1600, 1900, 0.5, 1607), (1900, 1600, 0.5, 1893), (2012, 1500, 1, 2013), (1500, 1882, 1, 1518)],
)
def test_the_classic_formula(rating, opponent, score, new):
    assert elo_change(rating, [(opponent, score)]).new_rating == new


def test_tables_agree_with_gacrux():
    from gacrux import rating as reference

    for percent in range(101):
        assert rating_difference(percent) == reference.ComputeTournamentPerformanceRating(percent, [0] * 100)
    for gap in range(-400, 401):
        assert expected_percent(gap) == 100 * reference.ComputeExpectedScore(2000 + gap, 2000)


def test_perfect_scores_are_800_from_the_average():
    assert performance_rating([(2000, 1), (2001, 1)]).rating == 2801
    assert performance_rating([(2000, 0)]).rating == 1200


def test_impossible_scores_are_refused():
    with pytest.raises(ValueError, match="not 2"):
        elo_change(1500, [(1500, 2)])


def test_running_ratings_move_after_every_game():
    history = running_ratings([(0, 1, 1), (0, 1, 1)], 1500, 20)
    assert history[0] == pytest.approx([1500, 1510, 1519.425], abs=1e-3)
    assert history[1] == pytest.approx([1500, 1490, 1480.575], abs=1e-3)
