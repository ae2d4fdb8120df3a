"""Sample data and generated tournaments shared by the tests and the benchmark."""

import json
import random
from pathlib import Path

import pytest

from rating.tournament import DRAW, LOSS, WIN, Game

DATA = Path(__file__).with_name("data")
# Other people's files, which the repository does not hold.
SHARED = Path(__file__).parents[2] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public sample files are not here")

FOUR = "A B C D\nA X 0 28 17\nB 7 X 7 10\nC 5 8 X 11\nD 9 9 9 X"
FOUR_WINS = [[0, 0, 28, 17], [7, 0, 7, 10], [5, 8, 0, 11], [9, 9, 9, 0]]


def load(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def random_matrix(rng, size, low=1, high=9):
    return [[0 if i == j else rng.randint(low, high) for j in range(size)] for i in range(size)]


def matrix_text(matrix, names=None):
    names = names or [chr(65 + i) if len(matrix) <= 20 else f"P{i + 1}" for i in range(len(matrix))]
    rows = [
        " ".join([names[i], *("X" if i == j else str(cell) for j, cell in enumerate(row))])
        for i, row in enumerate(matrix)
    ]
    return "\n".join([" ".join(names), *rows])


def swiss_games(size, rounds, seed=0, draws=0.25):
    """Games of players of different strength, paired by score with no rematches."""
    rng = random.Random(seed)
    strength = [rng.gauss(0, 200) for _ in range(size)]
    points, met, games = [0.0] * size, set(), []
    for number in range(1, rounds + 1):
        waiting = sorted(range(size), key=lambda player: (points[player], rng.random()))
        while waiting:
            first = waiting.pop()
            second = next((p for p in reversed(waiting) if frozenset((first, p)) not in met), None)
            if second is None:
                continue
            waiting.remove(second)
            met.add(frozenset((first, second)))
            chance = 1 / (1 + 10 ** ((strength[second] - strength[first]) / 400))
            result = DRAW if rng.random() < draws else WIN if rng.random() < chance else LOSS
            points[first] += result.first
            points[second] += result.second
            games.append(Game(first, second, result, number))
    return games
