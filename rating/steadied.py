"""The steadied rating: the E-rating after a few imaginary draws, spread evenly over the field."""

from fractions import Fraction

from rating.balance import FULL, Precision, balance
from rating.erating import DEFAULT_TOTAL, Division, Rating, Share, Unbeaten, checked, places_of
from rating.wins import Matrix, Number, WinTable, with_games

IMAGINARY_DRAWS = 4


def steady(
    wins: "WinTable | Matrix", total: Number = DEFAULT_TOTAL, *, precision: Precision = FULL
) -> Rating:
    """Rate a table as `rate` does, after adding `2 / (players − 1)` to every cell off the diagonal.

    A player without games gets the average rating, and no place.

    >>> result = steady([[0, 1], [0, 0]])
    >>> [int(value) for value in result.ratings], result.solved[0, 1], result.solved[1, 0]
    ([3000, 2000], Fraction(3, 1), Fraction(2, 1))
    """
    table, total = checked(wins, total)
    size = len(table)
    added = Fraction(IMAGINARY_DRAWS, 2 * (size - 1))
    weights = steadied_weights(table, added, precision)
    denominator = total.denominator * sum(weights)
    ratings = [Fraction(total.numerator * weight, denominator) for weight in weights]
    placed = Division(ratings={player: ratings[player] for player in with_games(table.beaten)})
    places = places_of(table.beaten, [placed], Unbeaten.RULE, precision)
    division = Division(groups=[Share(list(range(size)), total)], ratings=dict(enumerate(ratings)))
    return Rating(ratings, places, table, total, Unbeaten.RULE, size <= precision.most_exact, division, added)


def steadied_weights(table: WinTable, added: Fraction, precision: Precision) -> list[int]:
    """Whole numbers proportional to the ratings.

    One extra player who drew with everybody takes and hands back just what the additions would,
    and the table stays sparse.
    """
    size = len(table)
    drawn = added.numerator * size * table.scale
    beaten = [
        {**{loser: wins * added.denominator for loser, wins in row.items()}, size: drawn}
        for row in table.beaten
    ]
    beaten.append(dict.fromkeys(range(size), drawn))
    return balance(beaten, precision._replace(most_exact=precision.most_exact + 1))[:size]
