"""What each game and bye was worth to each player, for singles and doubles alike."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import pairwise
from math import gcd, lcm
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rating.tally import NOBODY, Integers, Side, Tally
from rating.tournament import Bye, Outcome, Result, Scoring
from rating.wins import WinTable

Floats: TypeAlias = NDArray[np.float64]
# Like a `Game`, but a side may be several players.
Match: TypeAlias = tuple[int | Side, int | Side, Result, int | None]


class Worth(NamedTuple):
    """What a result or a bye is to one side. It is `voluntary` if a forfeit loss or a requested bye."""

    points: float
    share: float
    played: bool
    voluntary: bool
    scored: float = 0
    conceded: float = 0
    wins: float = 0  # in the table of wins


class Meetings(NamedTuple):
    """What one player took from the games against another."""

    games: int
    points: float
    scored: float


def goals(result: Result) -> tuple[float, float]:
    """A win without a score counts as 1:0 and a draw as 0:0. Forfeits and shoot-outs add nothing."""
    if result.outcome is Outcome.FORFEIT or result[:2] == (0.5, 0.5):
        return 0, 0
    return result.before_shoot_out()[:2]


@lru_cache(maxsize=8192)
def _worth(result: Result, scoring: Scoring) -> Worth:
    played, wins = result.outcome is not Outcome.FORFEIT, result.wins(scoring.count_sets)[0]
    return Worth(
        scoring.points(result), result.share, played, not (played or result.share), *goals(result), wins
    )


def as_side(side: int | Side) -> Side:
    return (side,) if isinstance(side, int) else side


def last_rounds(games: Iterable[Match]) -> dict[int, int]:
    """The last round in which each player came to a game."""
    last: dict[int, int] = {}
    for first, second, result, number in sorted(games, key=lambda game: game[3] or 0):
        played = result.outcome is not Outcome.FORFEIT
        for side, has_won in ((first, result.first > result.second), (second, result.second > result.first)):
            for player in as_side(side) if played or has_won else ():
                last[player] = number or 0
    return last


class Ledger:
    """An entry for each player of each game and for each bye, as columns.

    `others` has a row for each seat of the other side, which for a bye is all `NOBODY`.
    Only a Swiss needs the `last_rounds` of its games.
    """

    def __init__(
        self,
        size: int,
        games: Tally,
        scoring: Scoring,
        byes: Iterable[Bye] = (),
        last_rounds: Mapping[int, int] | None = None,
    ) -> None:
        self.size, self.scoring, self.byes, self.last_rounds = size, scoring, list(byes), last_rounds or {}
        worths = [_worth(own, scoring) for result in games.results for own in (result, result.reversed())]
        of_byes = len(worths) + np.arange(len(self.byes))
        worths += [Worth(bye.points, bye.points == scoring.win, False, bye.requested) for bye in self.byes]
        self._worths = np.array(worths, np.float64).reshape(-1, len(Worth._fields)).T
        nobody = np.full((len(self.byes), games.width), NOBODY)
        resting = nobody.copy()
        resting[:, 0] = [bye.player for bye in self.byes]
        own, others = np.concatenate([*games.sides, resting]), np.concatenate([*games.sides[::-1], nobody])
        seats = np.flatnonzero(own != NOBODY)
        sides = seats // games.width
        self.players: Integers = own.ravel()[seats]
        self.others: Integers = others.T.take(sides, axis=1)
        self._kinds: Integers = np.concatenate([2 * games.kinds, 2 * games.kinds + 1, of_byes])[sides]
        self._side_sizes: Integers = np.bincount(sides)[sides]

    def column(self, figure: str) -> Floats:
        """One field of `Worth`, for each entry."""
        return self._worths[Worth._fields.index(figure)].take(self._kinds)  # type: ignore[no-any-return]

    def totals(self, values: Floats) -> Floats:
        """Each player's sum of a figure that every entry has."""
        return np.bincount(self.players, values, self.size).astype(np.float64)

    def without_least(self, keys: Floats, values: Floats) -> Floats:
        """The values, with 0 in place of each player's one that has the least key."""
        least, chosen = np.full(self.size, np.inf), np.full(self.size, NOBODY)
        np.minimum.at(least, self.players, keys)
        entries = np.flatnonzero(keys == least[self.players])
        chosen[self.players[entries]] = entries
        rest = values.copy()
        rest[chosen[chosen != NOBODY]] = 0
        return rest

    def of_others(self, scores: Floats) -> Floats:
        """For each entry, the mean score of the other side. A bye has 0."""
        count = np.maximum((self.others != NOBODY).sum(axis=0), 1)
        return np.append(scores, 0)[self.others].sum(axis=0) / count  # type: ignore[no-any-return]

    def without(self, players: set[int]) -> "Ledger":
        """The entries that are neither of these players nor against them."""
        if not players:
            return self
        rest, gone = copy(self), list(players)
        kept = ~(np.isin(self.players, gone) | np.isin(self.others, gone).any(axis=0))
        rest.players, rest.others = self.players[kept], self.others[:, kept]
        rest._kinds, rest._side_sizes = self._kinds[kept], self._side_sizes[kept]
        vars(rest).pop("_entries", None)
        return rest

    @cached_property
    def _entries(self) -> list[Integers]:
        """The indices of each player's."""
        order = np.argsort(self.players.astype(np.min_scalar_type(self.size)), kind="stable")  # by radix
        bounds = np.searchsorted(self.players[order], np.arange(self.size + 1)).tolist()
        return [order[start:end] for start, end in pairwise(bounds)]

    def among(self, players: Sequence[int], with_forfeits: bool) -> dict[int, dict[int, Meetings]]:
        """The games of each of these players against each other one whom they have met."""
        entries, is_wanted = (
            np.concatenate([self._entries[p] for p in players]),
            np.zeros(self.size + 1, bool),
        )
        is_wanted[players] = True
        seats, found = np.nonzero(is_wanted[self.others[:, entries]])
        entries = entries[found]
        among: dict[int, dict[int, Meetings]] = {player: {} for player in players}
        points, _, played, _, scored, *_ = self._worths[:, self._kinds[entries]].tolist()
        pairs = zip(self.players[entries].tolist(), self.others[seats, entries].tolist(), strict=True)
        for (own, other), taken, goals_for, counts in zip(pairs, points, scored, played, strict=True):
            if counts or with_forfeits:
                games, earlier, earlier_goals = among[own].get(other, (0, 0, 0))
                among[own][other] = Meetings(games + 1, earlier + taken, earlier_goals + goals_for)
        return among

    def win_table(self) -> WinTable:
        """In doubles, each winner's one win is shared among the losers."""
        scale, size = 2 * lcm(*range(1, len(self.others) + 1)), self.size
        larger_side = np.maximum(self._side_sizes, (self.others != NOBODY).sum(axis=0))
        wins = self.column("wins") * scale / larger_side
        # `NOBODY` falls into a spare column before each row.
        cells = (self.players * (size + 1) + 1 + self.others).ravel()
        grid = np.bincount(cells, np.tile(wins, len(self.others)), size * (size + 1)).reshape(size, size + 1)
        winners, losers = np.nonzero(grid[:, 1:] > 0)
        counts = grid[winners, losers + 1].round().astype(np.int64)
        common = gcd(scale, int(np.gcd.reduce(counts)))
        beaten, times = losers.tolist(), (counts // common).tolist()
        bounds = pairwise(np.searchsorted(winners, np.arange(size + 1)).tolist())
        return WinTable([dict(zip(beaten[a:b], times[a:b], strict=True)) for a, b in bounds], scale // common)
