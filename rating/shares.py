"""Ratings as shares of a sum, and on Elo's scale."""

import math
from collections.abc import Sequence
from fractions import Fraction

ELO_PER_DECADE = 400


def split(amount: Fraction, weights: Sequence[Fraction], unit: Fraction = Fraction(1)) -> list[Fraction]:
    """Shares in proportion to `weights`, each a multiple of `unit`, that add up to `amount`.

    All are rounded down, and the units left go to the largest remainders, the earlier of equal ones first.

    >>> [int(share) for share in split(Fraction(100), [Fraction(1)] * 3)]
    [34, 33, 33]
    """
    units, whole = amount / unit, sum(weights)
    if units.denominator > 1 or whole <= 0:
        raise ValueError("the amount must be a multiple of the unit, and some weight must be positive")
    parts = [divmod(units * weight / whole, 1) for weight in weights]
    left = int(units) - sum(floor for floor, _ in parts)
    raised = set(sorted(range(len(parts)), key=lambda at: -parts[at][1])[:left])
    return [(floor + (at in raised)) * unit for at, (floor, _) in enumerate(parts)]


def on_elo_scale(ratings: Sequence[Fraction], average: float) -> list[float | None]:
    """`400·lg R`, moved to this average. A rating of 0 has no such figure.

    >>> on_elo_scale([Fraction(10), Fraction(1), Fraction(0)], 1500)
    [1700.0, 1300.0, None]
    """
    logs = [math.log10(r.numerator) - math.log10(r.denominator) if r else None for r in ratings]
    known = [log for log in logs if log is not None]
    middle = math.fsum(known) / len(known)
    return [None if log is None else average + ELO_PER_DECADE * (log - middle) for log in logs]
