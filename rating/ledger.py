"""Games gathered under each side that played them, for singles and doubles alike."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import lcm
from typing import TypeAlias

from rating.tournament import Bye, Outcome, Result, Scoring
from rating.wins import WinTable

# Those who play together, each of whom gets the side's points.
Side: TypeAlias = tuple[int, ...]
# Like a `Game`, but a side may be several players.
Match: TypeAlias = tuple[int | Side, int | Side, Result, int | None]


@dataclass(frozen=True, eq=False, slots=True)
class Worth:
    """What a result or a bye is to one side. It is `voluntary` if a forfeit loss or a requested bye."""

    points: float
    share: float
    played: bool
    voluntary: bool
    scored: float = 0
    conceded: float = 0
    wins: float = 0  # in the table of wins


# The other side (empty for a bye), the worth of like games, their number and their round.
Entry: TypeAlias = tuple[Side, Worth, int, int | None]


def goals(result: Result) -> tuple[float, float]:
    """A win without a score counts as 1:0 and a draw as 0:0. Forfeits and shoot-outs add nothing."""
    if result.outcome is Outcome.FORFEIT or result[:2] == (0.5, 0.5):
        return 0, 0
    return result.before_shoot_out()[:2]


class Ledger:
    """Each game comes with the number of times that it was played."""

    def __init__(
        self, games: Iterable[tuple[Match, int]], scoring: Scoring, byes: Iterable[Bye] = ()
    ) -> None:
        self.scoring = scoring
        self.entries: dict[Side, list[Entry]] = defaultdict(list)
        entries, worth = self.entries, dict[Result, tuple[Worth, Worth]]()
        for (first, second, result, number), times in games:
            if (values := worth.get(result)) is None:
                values = worth[result] = self._worth(result), self._worth(result.reversed())
            first = (first,) if isinstance(first, int) else first
            second = (second,) if isinstance(second, int) else second
            entries[first].append((second, values[0], times, number))
            entries[second].append((first, values[1], times, number))
        for player, number, points, requested in byes:
            entries[player,].append(((), Worth(points, points == scoring.win, False, requested), 1, number))

    def _worth(self, result: Result) -> Worth:
        played, wins = result.outcome is not Outcome.FORFEIT, result.wins(self.scoring.count_sets)[0]
        voluntary = not (played or result.share)
        return Worth(self.scoring.points(result), result.share, played, voluntary, *goals(result), wins)

    def without(self, players: set[int]) -> "Ledger":
        """The games in which none of these took part."""
        if not players:
            return self
        rest = Ledger((), self.scoring)
        for side, entries in self.entries.items():
            if players.isdisjoint(side):
                rest.entries[side] = [entry for entry in entries if players.isdisjoint(entry[0])]
        return rest


def win_table(size: int, ledgers: Iterable[Ledger]) -> WinTable:
    """In doubles, each winner's one win is shared among the losers."""
    sides = [item for ledger in ledgers for item in ledger.entries.items()]
    parts = lcm(*{len(side) for side, _ in sides})
    rows = [defaultdict[int, float](float) for _ in range(size)]
    for side, entries in sides:
        shares = [parts // max(len(side), count) for count in range(parts + 1)]
        for winner in side:
            row = rows[winner]
            for others, worth, times, _ in entries:
                if wins := worth.wins:
                    wins *= times * shares[len(others)]
                    for loser in others:
                        row[loser] += wins
    exact = cache(lambda wins: Fraction(wins) / parts)
    return WinTable.from_rows(rows if parts == 1 else [{k: exact(v) for k, v in row.items()} for row in rows])
