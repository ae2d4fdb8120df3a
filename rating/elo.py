"""Elo rating changes, by the classic formula and by FIDE's regulations.

Games are `(opponent's rating, score)` pairs, and ratings stay fixed through an event.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from rating.fide_tables import expected_percent, rating_difference

GAP_LIMIT = 400
NO_GAP_LIMIT_FROM = 2650
MAX_K_TIMES_GAMES = 700
RATING_FLOOR = 1400
MAX_FIRST_RATING = 2200
MIN_GAMES_FOR_FIRST_RATING = 5
MOST_WINS = 1000
_IMAGINARY_OPPONENT = 1800
_HALF = Fraction(1, 2)


class Rules(StrEnum):
    """Whose arithmetic to follow."""

    CLASSIC = "classic"
    FIDE = "fide"
    FIDE_RAPID = "fide-rapid"
    FIDE_BLITZ = "fide-blitz"


class RatedGame(NamedTuple):
    """One game's figures. `gap` is after any limit; `expected` is None if the game is not rated."""

    opponent: int
    score: Fraction
    gap: int
    expected: Fraction | None


@dataclass(frozen=True)
class EloChange:
    """A rating change and its working. `k` is the factor used, after FIDE's limit on K × n."""

    rating: int
    rules: Rules
    k: int
    games: list[RatedGame]
    score: Fraction
    expected: Fraction

    @property
    def change(self) -> Fraction:
        """K × (score − expected), before rounding."""
        return self.k * (self.score - self.expected)

    @property
    def new_rating(self) -> int:
        """The rating after the change is rounded, halves away from zero."""
        return self.rating + round_half_away(self.change)


class Performance(NamedTuple):
    """`rating` is the opponents' `average` plus the `difference` that a score of `percent` stands for."""

    rating: int
    average: Fraction
    percent: int
    difference: int


def round_half_away(value: Fraction) -> int:
    """Round as FIDE does: 2.5 to 3 and −2.5 to −3."""
    magnitude = math.floor(abs(value) + _HALF)
    return magnitude if value >= 0 else -magnitude


def default_k(rating: int) -> int:
    """The K of an established adult player."""
    return 10 if rating >= 2400 else 20


def expected_score(rating: float, opponent: float) -> float:
    """The classic formula.

    >>> round(expected_score(1600, 1900), 2)
    0.15
    """
    return 1 / (1 + math.pow(10, (opponent - rating) / 400))


def elo_change(
    rating: int, games: Iterable[tuple[int, float]], k: int | None = None, rules: Rules | str = Rules.CLASSIC
) -> EloChange:
    """The change of `rating` after the games of one event or rating period.

    >>> elo_change(1600, [(1900, 0.5)]).new_rating
    1607
    >>> float(elo_change(1500, [(2000, 0.5)], k=20, rules="fide").change)
    8.4
    """
    rules = Rules(rules)
    k = default_k(rating) if k is None else k
    if k <= 0:
        raise ValueError(f"K must be positive, not {k}")
    rated = [_rate_game(rating, opponent, _checked(score), rules) for opponent, score in games]
    counted = [(game.score, game.expected) for game in rated if game.expected is not None]
    if rules is not Rules.CLASSIC and k * len(counted) > MAX_K_TIMES_GAMES:
        k = MAX_K_TIMES_GAMES // len(counted)
    score, expected = (sum((pair[side] for pair in counted), Fraction(0)) for side in (0, 1))
    return EloChange(rating, rules, k, rated, score, expected)


def wins_to_reach(
    rating: int,
    target: int,
    opponent: int,
    k: int | None = None,
    rules: Rules | str = Rules.CLASSIC,
    updated: bool = False,
) -> int | None:
    """How many wins in a row over `opponent` bring the rating to `target`; None if over `MOST_WINS`.

    They count as one rating period, unless the rating is `updated` after each.

    >>> wins_to_reach(1600, 1800, 1600), wins_to_reach(1600, 1800, 1600, updated=True)
    (20, 29)
    """
    if not updated:
        one = elo_change(rating, [(opponent, 1)], k, rules)
        wins = math.ceil((target - rating - _HALF) / one.change) if one.change else MOST_WINS + 1
        # FIDE lowers K in a long period.
        is_enough = (
            wins <= MOST_WINS
            and elo_change(rating, [(opponent, 1)] * min(wins, MAX_K_TIMES_GAMES + 1), k, rules).k == one.k
        )
        return wins if is_enough else None
    exact = Fraction(rating)
    for wins in range(1, MOST_WINS + 1):
        exact += elo_change(round_half_away(exact), [(opponent, 1)], k, rules).change
        if round_half_away(exact) >= target:
            return wins
    return None


def _checked(score: float) -> Fraction:
    if score not in (0, 0.5, 1):
        raise ValueError(f"a game's score is 0, 0.5 or 1, not {score}")
    return Fraction(score)


def _rate_game(rating: int, opponent: int, score: Fraction, rules: Rules) -> RatedGame:
    gap = rating - opponent
    if rules is Rules.CLASSIC:
        return RatedGame(opponent, score, gap, Fraction(expected_score(rating, opponent)))
    if rules is not Rules.FIDE and abs(gap) >= 600 and max(rating, opponent) > 2600:
        return RatedGame(opponent, score, gap, None)
    if rules is not Rules.FIDE or rating < NO_GAP_LIMIT_FROM:
        gap = max(-GAP_LIMIT, min(GAP_LIMIT, gap))
    return RatedGame(opponent, score, gap, Fraction(expected_percent(gap), 100))


def performance_rating(games: Sequence[tuple[int, float]]) -> Performance:
    """The rating at which the score would have been the expected one, by FIDE's table.

    >>> performance_rating([(2310, 0), (1620, 1), (1985, 0.5)]).rating
    1972
    """
    if not games:
        raise ValueError("a performance rating needs at least one game")
    average = Fraction(sum(opponent for opponent, _ in games), len(games))
    percent = round_half_away(100 * sum((_checked(score) for _, score in games), Fraction(0)) / len(games))
    difference = rating_difference(percent)
    return Performance(round_half_away(average) + difference, average, percent, difference)


def first_rating(games: Sequence[tuple[int, float]]) -> Performance:
    """FIDE's first rating: the performance with two imaginary draws against 1800, at most 2200.

    FIDE publishes it only after `MIN_GAMES_FOR_FIRST_RATING` games, with more than zero points,
    and from `RATING_FLOOR` up.

    >>> first_rating([(1902, 0.5), (1877, 0.5), (1884, 1), (2012, 0), (1832, 1)]).rating
    1922
    """
    performance = performance_rating([*games, *[(_IMAGINARY_OPPONENT, 0.5)] * 2])
    return performance._replace(rating=min(performance.rating, MAX_FIRST_RATING))


def running_ratings(games: Iterable[tuple[int, int, float]], start: float, k: int) -> dict[int, list[float]]:
    """Each player's rating from `start` on, updated after every `(first, second, first's score)`."""
    history: dict[int, list[float]] = {}
    for first, second, score in games:
        own, other = history.setdefault(first, [start]), history.setdefault(second, [start])
        change = k * (score - expected_score(own[-1], other[-1]))
        own.append(own[-1] + change)
        other.append(other[-1] - change)
    return history
