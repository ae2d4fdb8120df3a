"""Gaussian elimination in whole numbers, recorded so that every step can be shown and checked."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from rating.wins import WinTable, column_sums


class Equation(NamedTuple):
    """`Σ coefficients[i] · R[i] = constant`."""

    coefficients: tuple[int, ...]
    constant: int


class Combination(NamedTuple):
    """`row ← (own · row + other · pivot row) / divisor`, which gives `result`."""

    row: int
    own: int
    other: int
    divisor: int
    result: Equation


@dataclass(frozen=True)
class Stage:
    """Removing one unknown from the rows below its own, perhaps after a swap with a lower row."""

    unknown: int
    swapped_with: int | None
    combinations: list[Combination]
    system: list[Equation]


@dataclass(frozen=True)
class Elimination:
    """The starting system, its stages and the solution.

    `multipliers[i]` is what equation i was multiplied by to clear its fractions.
    """

    system: list[Equation]
    multipliers: list[int]
    stages: list[Stage]
    triangle: list[Equation]
    solution: list[Fraction]


def eliminate(table: WinTable, total: Fraction) -> Elimination:
    """Solve the equations of a table with one top group, the last replaced by `Σ R = total`.

    >>> steps = eliminate(WinTable.from_matrix([[0, 2], [1, 0]]), Fraction(30))
    >>> steps.triangle
    [Equation(coefficients=(1, -2), constant=0), Equation(coefficients=(0, 1), constant=10)]
    """
    size = len(table)
    system, multipliers = _normalised_system(table, total)
    rows, stages = list(system), []
    for unknown in range(size - 1):
        source = next((row for row in range(unknown, size) if rows[row].coefficients[unknown]), None)
        if source is None:
            raise ValueError("the equations have many solutions: solve each top group on its own")
        rows[unknown], rows[source] = rows[source], rows[unknown]
        combinations = []
        for row in range(unknown + 1, size):
            if rows[row].coefficients[unknown]:
                combinations.append(_combine(row, rows[row], rows[unknown], unknown))
                rows[row] = combinations[-1].result
        if combinations or source != unknown:
            stages.append(Stage(unknown, source if source != unknown else None, combinations, list(rows)))

    solution = [Fraction(0)] * size
    for unknown in reversed(range(size)):
        coefficients, constant = rows[unknown]
        if not coefficients[unknown]:
            raise ValueError("the equations have many solutions: solve each top group on its own")
        known = sum(solution[i] * coefficients[i] for i in range(unknown + 1, size) if coefficients[i])
        solution[unknown] = Fraction(constant - known) / coefficients[unknown]
    return Elimination(system, multipliers, stages, rows, solution)


def _normalised_system(table: WinTable, total: Fraction) -> tuple[list[Equation], list[int]]:
    size = len(table)
    losses = column_sums(table.beaten)
    system, multipliers = [], []
    for player in range(size - 1):
        row = [-table.beaten[player].get(loser, 0) for loser in range(size)]
        row[player] = losses[player]
        common = gcd(table.scale, *row)
        system.append(Equation(tuple(value // common for value in row), 0))
        multipliers.append(table.scale // common)
    system.append(Equation((total.denominator,) * size, total.numerator))
    return system, [*multipliers, total.denominator]


def _combine(row: int, target: Equation, pivot: Equation, unknown: int) -> Combination:
    """Cancel `unknown` with the smallest factors, then divide out what the result has in common."""
    lead, entry = pivot.coefficients[unknown], target.coefficients[unknown]
    common = gcd(lead, entry) * (1 if lead > 0 else -1)
    own, other = lead // common, -entry // common
    values = [own * a + other * b for a, b in zip(target.coefficients, pivot.coefficients, strict=True)]
    constant = own * target.constant + other * pivot.constant
    divisor = gcd(constant, *values) or 1
    result = Equation(tuple(value // divisor for value in values), constant // divisor)
    return Combination(row, own, other, divisor, result)
