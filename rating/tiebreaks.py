"""Standings by points, with the tie-breaks of FIDE's Handbook C.07 (March 2026), football and the ITTF.

All points are multiples of one half, so floats hold every figure here exactly.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import groupby, permutations
from math import inf, lcm
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rating.ledger import Floats, Ledger, Match, Meetings, as_side, last_rounds
from rating.tally import NOBODY, Tally
from rating.tournament import Bye, Scoring


class Tiebreak(StrEnum):
    DIFFERENCE = "difference"
    SCORED = "scored"
    ENCOUNTER = "encounter"
    SET_RATIO = "set_ratio"  # in the games among those level
    RALLY_RATIO = "rally_ratio"  # likewise, of the points within the sets
    WINS = "wins"
    BUCHHOLZ = "buchholz"
    BUCHHOLZ_CUT1 = "buchholz_cut1"
    SONNEBORN_BERGER = "sonneborn_berger"
    BUCHHOLZ_MEDIAN = "buchholz_median"


CHESS = Tiebreak.BUCHHOLZ_CUT1, Tiebreak.ENCOUNTER, Tiebreak.WINS, Tiebreak.SONNEBORN_BERGER
FOOTBALL = Tiebreak.DIFFERENCE, Tiebreak.SCORED, Tiebreak.ENCOUNTER
TABLE_TENNIS = Tiebreak.ENCOUNTER, Tiebreak.SET_RATIO, Tiebreak.RALLY_RATIO, Tiebreak.DIFFERENCE
SWISS_ONLY = Tiebreak.BUCHHOLZ, Tiebreak.BUCHHOLZ_CUT1, Tiebreak.BUCHHOLZ_MEDIAN
RATIOS = Tiebreak.SET_RATIO, Tiebreak.RALLY_RATIO


class Step(NamedTuple):
    """A tie-break that split the players level with this one, and this one's figure in it."""

    tiebreak: Tiebreak
    value: float


@dataclass
class Standing:
    """One line of the standings. `encounter` is the rank among those level, or 0 if it decided nothing.

    `wins` includes forfeits and full byes, which `games`, `won`, `drawn` and `lost` leave out.
    Buchholz and Sonneborn-Berger are worked out only if one of them is among the tie-breaks.
    """

    player: int
    place: int = 0
    points: float = 0
    games: int = 0
    wins: int = 0
    encounter: int = 0
    sonneborn_berger: float = 0
    buchholz_cut1: float = 0
    buchholz: float = 0
    buchholz_median: float = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: float = 0
    conceded: float = 0
    steps: list[Step] = field(default_factory=list)

    @property
    def difference(self) -> float:
        return self.scored - self.conceded


def standings(
    size: int,
    games: Iterable[tuple[Match, int]],
    scoring: Scoring,
    byes: Iterable[Bye] = (),
    swiss_rounds: int = 0,
    order: Sequence[Tiebreak] = CHESS,
    rallies: Mapping[tuple[int, int], float] | None = None,
) -> list[Standing]:
    """Rank players by points and then by the tie-breaks in `order`, best first.

    Each game comes with the number of times that it was played. With `swiss_rounds`, the event is
    a Swiss after that many rounds: only then does Buchholz count, and unplayed rounds follow
    article 16. `rallies` holds the points that one player won from another within their sets.
    """
    matches = [match for match, times in games for _ in range(times)]
    tally = Tally.of((as_side(first), as_side(second), result) for first, second, result, _ in matches)
    ledger = Ledger(size, tally, scoring, byes, last_rounds(matches))
    return rank(ledger, [range(size)], swiss_rounds, order, rallies or {})[0]


def rank(
    ledger: Ledger,
    groups: Iterable[Iterable[int]],
    swiss_rounds: int,
    order: Sequence[Tiebreak],
    rallies: Mapping[tuple[int, int], float],
) -> list[list[Standing]]:
    """The `standings` of each group of players."""
    figures = _totals(ledger)
    if not {*SWISS_ONLY, Tiebreak.SONNEBORN_BERGER}.isdisjoint(order):
        figures |= _opponents_scores(ledger, figures["points"], swiss_rounds)
    rows = zip(*(column.tolist() for column in figures.values()), strict=True)
    lines = [Standing(player, **dict(zip(figures, row, strict=True))) for player, row in enumerate(rows)]
    ranking = _Ranking(lines, ledger, bool(swiss_rounds), order, rallies)
    return [ranking.ranked(group) for group in groups]


def deciding(ahead: Standing, behind: Standing) -> tuple[Step, Step] | None:
    """The tie-break that parts two players who are level on points, with the figure of each."""
    steps = zip(ahead.steps, behind.steps, strict=False) if ahead.points == behind.points else ()
    return next(((own, other) for own, other in steps if own != other), None)


def _totals(ledger: Ledger) -> dict[str, NDArray[Any]]:
    """Each player's figures, by their names in `Standing`."""
    played, share = ledger.column("played"), ledger.column("share")
    won, drawn, lost = (ledger.totals(played * (share == own)) for own in (1, 0.5, 0))
    counts = {"won": won, "drawn": drawn, "lost": lost, "games": won + drawn + lost}
    counts["wins"] = ledger.totals(np.floor(share))
    sums = {name: ledger.totals(ledger.column(name)) for name in ("points", "scored", "conceded")}
    return {**sums, **{name: column.astype(int) for name, column in counts.items()}}


def _adjusted_scores(ledger: Ledger, points: Floats) -> Floats:
    """Article 16: to opponents, a requested bye is a draw if the player took no further part."""
    adjusted, last = points.copy(), dict(ledger.last_rounds)
    for bye in ledger.byes:
        if not bye.requested:
            last[bye.player] = max(last.get(bye.player, 0), bye.round)
    for bye in ledger.byes:
        if bye.requested and bye.round > last.get(bye.player, 0):
            adjusted[bye.player] += ledger.scoring.draw - bye.points
    return adjusted


def _opponents_scores(ledger: Ledger, points: Floats, swiss_rounds: int) -> dict[str, Floats]:
    """Sonneborn-Berger, and in a Swiss, Buchholz. A side of several has the mean of their scores."""
    if not swiss_rounds:
        return {"sonneborn_berger": ledger.totals(ledger.of_others(points) * ledger.column("points"))}
    scores = ledger.of_others(_adjusted_scores(ledger, points))
    scores[ledger.others[0] == NOBODY] = ledger.scoring.draw * swiss_rounds
    scores = np.where(ledger.column("played"), scores, np.minimum(scores, points[ledger.players]))
    buchholz, berger = ledger.totals(scores), ledger.totals(scores * ledger.column("points"))
    # The least score is cut, but one of a voluntary absence before any other. The median cuts the best too.
    offsets = ledger.column("voluntary") * (scores.max(initial=0) + 1)
    rest = ledger.without_least(scores - offsets, scores)
    cut1, median = ledger.totals(rest), ledger.totals(ledger.without_least(-rest, rest))
    return {
        "sonneborn_berger": berger,
        "buchholz": buchholz,
        "buchholz_cut1": cut1,
        "buchholz_median": median,
    }


@dataclass
class _Ranking:
    lines: list[Standing]
    ledger: Ledger
    is_swiss: bool
    order: Sequence[Tiebreak]
    rallies: Mapping[tuple[int, int], float]

    def ranked(self, group: Iterable[int]) -> list[Standing]:
        ordered: list[Standing] = []
        for level in _parts({player: self.lines[player].points for player in group}):
            for sharing in self._split(level, 0):
                place = len(ordered) + 1
                for player in sharing:
                    self.lines[player].place = place
                    ordered.append(self.lines[player])
        return ordered

    def _split(self, level: list[int], at: int) -> list[list[int]]:
        """Those level, parted by the tie-breaks from number `at` on."""
        if len(level) == 1 or at == len(self.order):
            return [level]
        tiebreak = self.order[at]
        values = self._values(level, tiebreak)
        is_rank = tiebreak is Tiebreak.ENCOUNTER
        parts = _parts({player: -values[player] if is_rank else values[player] for player in level})
        if len(parts) == 1:
            return self._split(level, at + 1)
        for player in level:
            self.lines[player].steps.append(Step(tiebreak, values[player]))
            if is_rank:
                self.lines[player].encounter = int(values[player])
        # Under the ITTF's rules, those who are left level start again, with their own games alone.
        following = at + 1 if set(RATIOS).isdisjoint(self.order) else 0
        return [inner for part in parts for inner in self._split(part, following)]

    def _values(self, level: list[int], tiebreak: Tiebreak) -> dict[int, float]:
        if tiebreak in RATIOS:
            return self._ratios(level, tiebreak)
        if tiebreak is not Tiebreak.ENCOUNTER:
            return {player: getattr(self.lines[player], tiebreak) for player in level}
        ranks: dict[int, float] = {}
        for part in self._direct_encounter(level):
            ranks |= dict.fromkeys(part, len(ranks) + 1)
        return ranks

    def _among(self, level: list[int]) -> dict[int, dict[int, Meetings]]:
        return self.ledger.among(level, with_forfeits=not self.is_swiss)

    def _ratios(self, level: list[int], tiebreak: Tiebreak) -> dict[int, float]:
        """Won to lost among these players. It decides nothing until all have met, with the scores known."""
        among = self._among(level)
        if any(len(met) < len(level) - 1 for met in among.values()):
            return dict.fromkeys(level, 0)
        taken = {
            (own, other): among[own][other].scored
            if tiebreak is Tiebreak.SET_RATIO
            else self.rallies.get((own, other), -1)
            for own, other in permutations(level, 2)
        }
        if min(taken.values()) < 0:
            return dict.fromkeys(level, 0)
        ratios = {}
        for own in level:
            won = sum(taken[own, other] for other in level if other != own)
            lost = sum(taken[other, own] for other in level if other != own)
            ratios[own] = won / lost if lost else inf if won else 1
        return ratios

    def _direct_encounter(self, level: list[int]) -> list[list[int]]:
        """Split players who are level by their games with each other, best first."""
        if len(level) == 1:
            return [level]
        among = self._among(level)
        # A pair's games count as their mean, and a common multiple keeps that exact.
        scale = lcm(*(own.games for met in among.values() for own in met.values()))
        scores = {
            player: sum(int(2 * own.points) * (scale // own.games) for own in met.values())
            for player, met in among.items()
        }
        missing = {player: len(level) - 1 - len(met) for player, met in among.items()}
        if any(missing.values()) and self.ledger.scoring.count_sets:  # one game may bring any points
            return [level]
        if any(missing.values()):
            # Not all have met: a player goes first only if no missing game could change that.
            win = int(2 * self.ledger.scoring.win) * scale
            ordered, parts = sorted(level, key=lambda player: -scores[player]), []
            while ordered and all(scores[p] + win * missing[p] < scores[ordered[0]] for p in ordered[1:]):
                parts.append([ordered.pop(0)])
            parts += [ordered] if ordered else []
        else:
            parts = _parts(scores)
        if len(parts) == 1:
            return [level]
        return [inner for part in parts for inner in self._direct_encounter(part)]


def _parts(values: Mapping[int, float]) -> list[list[int]]:
    """Players with equal values, the highest first, and each part in order of entry."""
    ordered = sorted(values, key=lambda player: (-values[player], player))
    return [list(part) for _, part in groupby(ordered, values.get)]
