"""The equations of one linked group: losses × own rating = wins × the ratings of the beaten."""

from typing import NamedTuple

from rating.wins import Beaten, column_sums

MAX_EXACT_PLAYERS = 200


class Precision(NamedTuple):
    """Groups of up to `most_exact` players are solved exactly, and larger ones `within` a relative error."""

    most_exact: int
    within: float


FULL = Precision(MAX_EXACT_PLAYERS, 1e-13)
FOR_A_TABLE = Precision(40, 1e-13)  # one that is worked out again after every game
FOR_A_CHART = Precision(30, 1e-5)


def balance(beaten: Beaten, precision: Precision = FULL) -> list[int]:
    """Positive whole numbers proportional to the ratings of a group that wins link both ways."""
    size = len(beaten)
    if size == 1:
        return [1]
    if size > precision.most_exact:
        from rating.floating import approximate_balance

        return approximate_balance(beaten, precision.within)

    from flint import fmpq_mat, fmpz_mat

    # With the last rating fixed at 1, its equation is redundant and its column is the right side.
    last = size - 1
    losses = column_sums(beaten)
    left, right = [], []
    for player in range(last):
        row = [0] * size
        for loser, wins in beaten[player].items():
            row[loser] = -wins
        row[player] = losses[player]
        right.append(-row.pop())
        left += row
    solution = fmpq_mat(fmpz_mat(last, last, left)).solve(fmpq_mat(last, 1, right))
    numerators, denominator = solution.numer_denom()
    return [*map(int, numerators.entries()), int(denominator)]
