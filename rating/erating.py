"""Eugene Potemkin's E-rating: a win is worth the rating of the player who was beaten."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property

from rating.balance import FULL, MAX_EXACT_PLAYERS, Precision, balance
from rating.flow import divide
from rating.graph import Hierarchy
from rating.ranking import Ranking
from rating.wins import Beaten, InvalidTableError, Matrix, Number, WinTable, restrict, to_fraction, with_games

__all__ = ["DEFAULT_TOTAL", "MAX_EXACT_PLAYERS", "MAX_PLAYERS", "Rating", "Share", "Unbeaten", "rate"]

DEFAULT_TOTAL = 5000
MAX_PLAYERS = 3000
_EQUAL_WITHIN = 1e-9
_ZERO = Fraction(0)


class Unbeaten(StrEnum):
    """How a player without losses is rated."""

    RULE = "rule"  # as much as all the beaten players together
    EQUATIONS = "equations"  # whatever the bare equations give


@dataclass(frozen=True)
class Share:
    """Players and the part of the total that they have together."""

    players: list[int]
    amount: Fraction


@dataclass
class Division:
    """How the total was divided, which is what an explanation needs to retrace.

    `unbeaten` holds the players set aside by the rule, level by level. `groups` holds the top
    groups of those who remain. With several groups, `per_loss` tells what each player below them
    passed on for each loss, when everybody started with 1.
    """

    unbeaten: list[Share] = field(default_factory=list)
    groups: list[Share] = field(default_factory=list)
    per_loss: dict[int, Fraction] = field(default_factory=dict)
    ratings: dict[int, Fraction] = field(default_factory=dict)


@dataclass(frozen=True)
class Rating(Ranking):
    """E-ratings, plain or steadied, with what they were worked out from.

    `table` holds the real games, and `added` is what steadying adds to each cell off its diagonal.
    Beyond the precision's limit, which is `MAX_EXACT_PLAYERS` players unless another was asked for,
    `exact` is false, and the fractions are floating-point results.
    """

    table: WinTable
    total: Fraction
    unbeaten: Unbeaten
    exact: bool
    division: Division
    added: Fraction = _ZERO

    @cached_property
    def solved(self) -> WinTable:
        """The table whose equations the ratings solve. A steadied one has every cell filled."""
        return self.table.plus(self.added) if self.added else self.table


def rate(
    wins: "WinTable | Matrix",
    total: Number = DEFAULT_TOTAL,
    unbeaten: Unbeaten | str = Unbeaten.RULE,
    *,
    precision: Precision = FULL,
) -> Rating:
    """Rate a tournament in which row i beat column j `wins[i][j]` times; a draw is ½ each way.

    Raises `InvalidTableError` unless the table is square, has an empty diagonal, no negative cell,
    at least one game and at most `MAX_PLAYERS` players, and the total is positive.

    >>> result = rate([[0, 1, 1], [0, 0, 2], [0, 1, 0]], total=600)
    >>> [int(value) for value in result.ratings], result.places
    ([300, 200, 100], [1, 2, 3])
    """
    (table, total), unbeaten = checked(wins, total), Unbeaten(unbeaten)
    divisions = list(_divisions(table.beaten, total, unbeaten, precision))
    ratings = [divisions[0].ratings.get(player, _ZERO) for player in range(len(table))]
    places = places_of(table.beaten, divisions, unbeaten, precision)
    return Rating(ratings, places, table, total, unbeaten, len(table) <= precision.most_exact, divisions[0])


def checked(wins: "WinTable | Matrix", total: Number = DEFAULT_TOTAL) -> tuple[WinTable, Fraction]:
    """The table and the total, if they can be rated."""
    if len(wins) > MAX_PLAYERS:
        raise InvalidTableError(f"{len(wins)} players are more than the limit of {MAX_PLAYERS}")
    table = wins if isinstance(wins, WinTable) else WinTable.from_matrix(wins)
    if (total := to_fraction(total)) <= 0:
        raise InvalidTableError(f"the total must be positive, not {total}")
    if not any(table.beaten):
        raise InvalidTableError("the table has no games")
    return table, total


def ratings_of(
    players: Sequence[int], table: WinTable, total: Fraction, unbeaten: Unbeaten, precision: Precision
) -> list[Fraction]:
    """A few players' ratings, sooner than `rate`: no places, and no equations unless they need them."""
    hierarchy, division = Hierarchy(table.beaten), Division()
    left = _set_aside_unbeaten(hierarchy, division, total) if unbeaten is Unbeaten.RULE else total
    if set(players) & set().union(*hierarchy.top()):
        _share_out(table.beaten, hierarchy, division, left, precision)
    return [division.ratings.get(player, _ZERO) for player in players]


def _divisions(
    beaten: Beaten, total: Fraction, unbeaten: Unbeaten, precision: Precision
) -> Iterator[Division]:
    """Rate the table, then the players left with zero among themselves, and so on down."""
    hierarchy = Hierarchy(beaten)
    while hierarchy.top():
        division = Division()
        left = _set_aside_unbeaten(hierarchy, division, total) if unbeaten is Unbeaten.RULE else total
        _share_out(beaten, hierarchy, division, left, precision)
        yield division


def _set_aside_unbeaten(hierarchy: Hierarchy, division: Division, left: Fraction) -> Fraction:
    """Rate the unbeaten by the rule, level by level, and return what is left for the others."""
    top = hierarchy.top()
    while leaders := [group[0] for group in top if len(group) == 1]:
        hierarchy.remove(leaders)
        top = hierarchy.top()
        left /= len(leaders) + bool(top)
        division.unbeaten.append(Share(leaders, left * len(leaders)))
        division.ratings.update(dict.fromkeys(leaders, left))
    return left


def _share_out(
    beaten: Beaten, hierarchy: Hierarchy, division: Division, left: Fraction, precision: Precision
) -> None:
    """Divide what is left between the top groups, and within each by its equations."""
    top = hierarchy.top()
    amounts = [Fraction(1)] * len(top)
    if len(top) > 1:
        exact = len(beaten) <= precision.most_exact
        amounts, division.per_loss = divide(beaten, top, hierarchy.below_top(), exact, precision)
    whole = sum(amounts)
    for group, amount in zip(top, amounts, strict=True):
        share = left * amount / whole
        division.groups.append(Share(group, share))
        weights = balance(restrict(beaten, group), precision)
        denominator = share.denominator * sum(weights)
        for player, weight in zip(group, weights, strict=True):
            division.ratings[player] = Fraction(share.numerator * weight, denominator)
        hierarchy.remove(group)


def places_of(
    beaten: Beaten, divisions: Sequence[Division], unbeaten: Unbeaten, precision: Precision
) -> list[int | None]:
    """Order by rating; equal players are rated again on their games among themselves."""
    places: list[int | None] = [None] * len(beaten)
    pending = _levels(divisions, with_games(beaten), len(beaten) <= precision.most_exact)[::-1]
    place = 1
    while pending:
        level = pending.pop()
        if len(level) > 1:
            inner = list(_divisions(restrict(beaten, level), Fraction(1), unbeaten, precision))
            parts = _levels(inner, range(len(level)), len(level) <= precision.most_exact)
            if len(parts) > 1:
                pending += ([level[index] for index in part] for part in reversed(parts))
                continue
        for player in level:
            places[player] = place
        place += len(level)
    return places


def _levels(divisions: Sequence[Division], players: Sequence[int], exact: bool) -> list[list[int]]:
    """Lists of players with equal ratings, best first."""
    levels: list[list[int]] = []
    for division in divisions:
        ratings = division.ratings
        previous = None
        # Floats settle nearly every comparison, much sooner than long fractions do.
        for _, value, player in sorted(((float(r), r, p) for p, r in ratings.items()), reverse=True):
            if previous is None or not (value == previous if exact else _close(value, previous)):
                levels.append([])
            levels[-1].append(player)
            previous = value
    rated = {player for level in levels for player in level}
    if len(rated) < len(players):
        levels.append([player for player in players if player not in rated])
    return [sorted(level) for level in levels]


def _close(smaller: Fraction, larger: Fraction) -> bool:
    ratio = (smaller.numerator * larger.denominator) / (smaller.denominator * larger.numerator)
    return ratio >= 1 - _EQUAL_WITHIN
