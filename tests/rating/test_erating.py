import random
from fractions import Fraction

import choix
import numpy as np
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from rating import InvalidTableError, Tournament, WinTable, rate
from rating.balance import FULL
from rating.insight import joint_ratings, substitute, weakness
from tests.samples import load, random_matrix, swiss_games

SETTINGS = ["rule", "equations"]


@st.composite
def sparse_matrices(draw, largest=7):
    size = draw(st.integers(2, largest))
    cells = st.sampled_from([0, 0, 0, 0, 0.5, 1, 1, 2])
    matrix = [[0 if i == j else draw(cells) for j in range(size)] for i in range(size)]
    matrix[0][1] = matrix[0][1] or 1
    return matrix


def by_definition(matrix, players, total, unbeaten):
    """The rules restated directly, with the flow simulated in floating point."""
    active = [i for i in players if any(matrix[i][j] or matrix[j][i] for j in players)]
    ratings = dict.fromkeys(players, 0.0)
    if not active:
        return ratings
    leaders = [i for i in active if not any(matrix[j][i] for j in active)]
    if leaders and unbeaten == "rule":
        rest = by_definition(matrix, [i for i in active if i not in leaders], 1, unbeaten)
        each = total / (len(leaders) + any(rest.values()))
        return ratings | {i: value * each for i, value in rest.items()} | dict.fromkeys(leaders, each)
    wins = np.array(matrix, float)[np.ix_(active, active)]
    step = np.eye(len(active)) + (wins - np.diag(wins.sum(axis=0))) / (wins.sum() + 1)
    for _ in range(30):
        step = step @ step
        step /= step.sum(axis=0)
    settled = step.sum(axis=1) * total / len(active)
    return ratings | {i: round(value, 9) for i, value in zip(active, settled, strict=True)}


def order_by_definition(matrix, players, unbeaten):
    ratings = {i: round(value, 7) for i, value in by_definition(matrix, players, 1, unbeaten).items()}
    levels = [[i for i in players if ratings[i] == value] for value in sorted(set(ratings.values()))[::-1]]
    if len(levels) == 1:
        return levels
    return [part for level in levels for part in order_by_definition(matrix, level, unbeaten)]


@pytest.mark.parametrize("unbeaten", SETTINGS)
@pytest.mark.parametrize("vector", load("e-rating-vectors.json"), ids=lambda vector: vector["case"])
def test_vectors(vector, unbeaten):
    result = rate(vector["wins"], vector["total"], unbeaten)
    assert [str(value) for value in result.ratings] == vector[unbeaten]["ratings"]
    assert result.places == vector[unbeaten]["places"]


@settings(max_examples=300)
@given(sparse_matrices(), st.sampled_from(SETTINGS))
def test_edge_cases_follow_the_definition(matrix, unbeaten):
    result = rate(matrix, 1, unbeaten)
    players = range(len(matrix))
    expected = by_definition(matrix, list(players), 1, unbeaten)
    assert sum(result.ratings) == 1
    assert list(map(float, result.ratings)) == pytest.approx([expected[i] for i in players], abs=1e-7)
    active = [i for i in players if any(matrix[i][j] or matrix[j][i] for j in players)]
    place = 1
    for level in order_by_definition(matrix, active, unbeaten):
        assert {result.places[i] for i in level} == {place}
        place += len(level)


@pytest.mark.parametrize("size", [2, 5, 12])
def test_agrees_with_sympy(size):
    matrix = random_matrix(random.Random(size), size)
    wins = sympy.Matrix(matrix)
    system = sympy.diag(*(sum(wins.col(j)) for j in range(size))) - wins
    system[-1, :] = sympy.ones(1, size)
    expected = system.solve(sympy.Matrix([0] * (size - 1) + [5000]))
    assert rate(matrix).ratings == [Fraction(value.p, value.q) for value in expected]


@pytest.mark.parametrize("size", [6, 200, 201, 400])
def test_agrees_with_choix(size):
    matrix = np.array(random_matrix(random.Random(size), size))
    expected = np.exp(choix.lsr_pairwise_dense(matrix.astype(float)))
    result = rate(matrix)
    assert result.exact == (size <= 200)
    assert list(map(float, result.ratings)) == pytest.approx(5000 * expected / expected.sum(), rel=1e-9)


@pytest.mark.parametrize("unbeaten", SETTINGS)
@pytest.mark.parametrize(("rounds", "draws"), [(3, 0), (7, 0), (7, 0.3)])
def test_floating_point_gives_the_exact_answer(unbeaten, rounds, draws):
    table = Tournament.from_games([""] * 190, swiss_games(190, rounds, draws=draws)).wins
    exact = rate(table, unbeaten=unbeaten)
    rough = rate(table, unbeaten=unbeaten, precision=FULL._replace(most_exact=5))
    assert not rough.exact
    assert rough.places == exact.places
    assert rough.ratings == pytest.approx(exact.ratings, rel=1e-10, abs=0)


def test_a_large_swiss_satisfies_its_equations():
    table = Tournament.from_games([""] * 3000, swiss_games(3000, 9)).wins
    result = rate(table, unbeaten="equations")
    assert sum(result.ratings) == 5000
    assert all(abs(left - right) <= 1e-11 * left for left, right, _ in substitute(table, result.ratings))


@pytest.mark.parametrize("unbeaten", SETTINGS)
def test_a_chain_of_3000(unbeaten):
    result = rate(WinTable.from_results(3000, [(i, i + 1, 1) for i in range(2999)]), unbeaten=unbeaten)
    assert result.places == list(range(1, 3001))
    assert result.ratings[:2] == ([2500, 1250] if unbeaten == "rule" else [5000, 0])


def test_ratings_beyond_the_range_of_floats_keep_their_order():
    order = random.Random(1).sample(range(500), 500)
    links = [(order[i], order[i + 1]) for i in range(499)]
    result = rate(
        WinTable.from_results(500, [(a, b, 1000) for a, b in links] + [(b, a, 1) for a, b in links])
    )
    assert result.order == order
    assert float(result.ratings[order[-2]] / result.ratings[order[-1]]) == pytest.approx(1000, rel=1e-9)


def test_weakly_linked_halves_are_not_taken_for_settled():
    rng = random.Random(2)
    pairs = [
        (base + i, base + (i + step) % 500)
        for base in (0, 500)
        for i in range(500)
        for step in (1, rng.randint(2, 499))
    ]
    results = [(a, b, 10**9) for pair in pairs for a, b in (pair, pair[::-1])] + [(0, 500, 3), (500, 0, 1)]
    assert float(sum(rate(WinTable.from_results(1000, results)).ratings[:500])) == pytest.approx(
        3750, abs=5e-6
    )


@pytest.mark.parametrize(
    ("matrix", "cause"),
    [
        ([[0, 1], [1]], "row 1"),
        ([[0, -1], [1, 0]], "negative"),
        ([[1, 1], [1, 0]], "diagonal"),
        ([[0, 0], [0, 0]], "no games"),
        ([[0, float("nan")], [1, 0]], "finite"),
        ([], "no games"),
        ([[]] * 3001, "limit"),
    ],
)
def test_bad_tables_are_refused(matrix, cause):
    with pytest.raises(InvalidTableError, match=cause):
        rate(matrix)


def test_weakness_and_joint_ratings():
    result = rate([[0, 4], [1, 0]])
    assert weakness(result).ratings == [1000, 4000]
    assert joint_ratings(result, weakness(result)) == [2, 0.5]
