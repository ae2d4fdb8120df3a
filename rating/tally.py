"""Games as columns of numbers, so that ten thousand of them are added up in a millisecond or two."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from rating.tournament import Result

Integers: TypeAlias = NDArray[np.int64]
# Those who play together, each of whom gets the side's points.
Side: TypeAlias = tuple[int, ...]
Key = TypeVar("Key")

NOBODY = -1


@dataclass(frozen=True, eq=False)
class Tally:
    """Game g was between `sides[0, g]` and `sides[1, g]`, and ended in `results[kinds[g]]`.

    A side with fewer players than the largest is filled up with `NOBODY`. The games are in no order.
    """

    sides: Integers
    kinds: Integers
    results: list[Result]

    @classmethod
    def of(cls, games: Iterable[tuple[Side, Side, Result]] = ()) -> "Tally":
        games = list(games)
        players = [player for at in (0, 1) for game in games for player in (*game[at], NOBODY)]
        return cls.from_columns(
            np.array(players, np.int64), [game[2] for game in games], lambda result: result
        )

    @classmethod
    def from_columns(
        cls, players: Integers, results: Sequence[Key], read: Callable[[Key], Result]
    ) -> "Tally":
        """`players` has every first side and then every second one, with `NOBODY` after each.

        Each different result is `read` once.
        """
        ends = np.flatnonzero(players == NOBODY)
        sizes = np.diff(ends, prepend=-1) - 1
        width = sizes.max(initial=1)
        sides = np.stack([players[np.minimum(ends - sizes + at, ends)] for at in range(width)], axis=1)
        kind = {key: at for at, key in enumerate(sorted(set(results), key=read))}
        kinds = np.fromiter(map(kind.__getitem__, results), np.int64, len(results))
        return cls(sides.reshape(2, len(results), width), kinds, list(map(read, kind)))

    def __len__(self) -> int:
        return len(self.kinds)

    def __add__(self, other: "Tally") -> "Tally":
        results = sorted({*self.results, *other.results})
        kind = {result: at for at, result in enumerate(results)}
        sides = np.full((2, len(self) + len(other), max(self.width, other.width)), NOBODY)
        sides[:, : len(self), : self.width], sides[:, len(self) :, : other.width] = self.sides, other.sides
        kinds = (
            np.array([kind[own] for own in part.results], np.int64)[part.kinds] for part in (self, other)
        )
        return Tally(sides, np.concatenate(list(kinds)), results)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tally) or self.results != other.results:
            return False
        mine, theirs = (np.column_stack([*tally.sides, tally.kinds]) for tally in (self, other))
        return np.array_equal(mine, theirs) or np.array_equal(
            mine[np.lexsort(mine.T)], theirs[np.lexsort(theirs.T)]
        )

    @property
    def width(self) -> int:
        """The size of the largest side."""
        return int(self.sides.shape[2])

    @property
    def players(self) -> set[int]:
        return set(np.unique(self.sides).tolist()) - {NOBODY}

    def numbered_as(self, players: Iterable[int]) -> "Tally":
        """The same games, with each player replaced by their index among these."""
        known = np.array([NOBODY, *players])
        order = np.argsort(known)
        return Tally(order[np.searchsorted(known[order], self.sides)] - 1, self.kinds, self.results)
