"""Standings by points, with the tie-breaks of FIDE's Handbook C.07 (March 2026), football and the ITTF.

All points are multiples of one half, so floats hold every figure here exactly.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from itertools import groupby, permutations
from math import inf
from typing import NamedTuple

from rating.tournament import Bye, Game, Outcome, Result, Scoring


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


CHESS = Tiebreak.BUCHHOLZ_CUT1, Tiebreak.ENCOUNTER, Tiebreak.WINS, Tiebreak.SONNEBORN_BERGER
FOOTBALL = Tiebreak.DIFFERENCE, Tiebreak.SCORED, Tiebreak.ENCOUNTER
TABLE_TENNIS = Tiebreak.ENCOUNTER, Tiebreak.SET_RATIO, Tiebreak.RALLY_RATIO, Tiebreak.DIFFERENCE
SWISS_ONLY = Tiebreak.BUCHHOLZ, Tiebreak.BUCHHOLZ_CUT1
RATIOS = Tiebreak.SET_RATIO, Tiebreak.RALLY_RATIO


class Doubles(NamedTuple):
    """A game between sides of several players, each of whom gets the side's points."""

    first: tuple[int, ...]
    second: tuple[int, ...]
    result: Result
    round: int | None = None


class Step(NamedTuple):
    """A tie-break that split the players level with this one, and this one's figure in it."""

    tiebreak: Tiebreak
    value: float


@dataclass
class Standing:
    """One line of the standings. `encounter` is the rank among those level, or 0 if it decided nothing.

    `wins` includes forfeits and full byes, which `games`, `won`, `drawn` and `lost` leave out.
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
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: float = 0
    conceded: float = 0
    steps: list[Step] = field(default_factory=list)

    @property
    def difference(self) -> float:
        return self.scored - self.conceded


class _Worth(NamedTuple):
    """What a result or a bye is to one side. It is `voluntary` if a forfeit loss or a requested bye."""

    points: float
    share: float
    played: bool
    voluntary: bool
    scored: float = 0
    conceded: float = 0


# An opponent (None for a bye), the worth of like games, their number and their round.
_Entry = tuple[int | None, _Worth, float, int | None]


def goals(result: Result) -> tuple[float, float]:
    """A win without a score counts as 1:0 and a draw as 0:0. Forfeits and shoot-outs add nothing."""
    if result.outcome is Outcome.FORFEIT or result[:2] == (0.5, 0.5):
        return 0, 0
    return result.before_shoot_out()[:2]


def _worth(result: Result, scoring: Scoring) -> _Worth:
    played = result.outcome is not Outcome.FORFEIT
    return _Worth(scoring.points(result), result.share, played, not (played or result.share), *goals(result))


def standings(
    size: int,
    games: Iterable[tuple[Game | Doubles, int]],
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
    records: list[list[_Entry]] = [[] for _ in range(size)]
    totals: list[Counter[_Worth]] = [Counter() for _ in range(size)]
    worth: dict[Result, tuple[_Worth, _Worth]] = {}
    for (first, second, result, number), times in games:
        if result not in worth:
            worth[result] = _worth(result, scoring), _worth(result.reversed(), scoring)
        sides = (
            ((first,) if isinstance(first, int) else first),
            ((second,) if isinstance(second, int) else second),
        )
        for own, others, value in zip(sides, sides[::-1], worth[result], strict=True):
            for player in own:
                totals[player][value] += times
                for opponent in others:
                    records[player].append((opponent, value, times / len(others), number))
    for bye in byes:
        value = _Worth(bye.points, bye.points == scoring.win, False, bye.requested)
        totals[bye.player][value] += 1
        records[bye.player].append((None, value, 1, bye.round))

    lines = [_line(player, total) for player, total in enumerate(totals)]
    if swiss_rounds:
        _add_swiss_tiebreaks(lines, records, scoring, swiss_rounds)
        records = [[entry for entry in record if entry[1].played] for record in records]
    else:
        for line, record in zip(lines, records, strict=True):
            line.sonneborn_berger = sum(
                lines[opponent].points * value.points * times
                for opponent, value, times, _ in record
                if opponent is not None
            )
    return _Ranking(lines, records, scoring, order, rallies or {}).ranked()


def deciding(ahead: Standing, behind: Standing) -> tuple[Step, Step] | None:
    """The tie-break that parts two players who are level on points, with the figure of each."""
    steps = zip(ahead.steps, behind.steps, strict=False) if ahead.points == behind.points else ()
    return next(((own, other) for own, other in steps if own != other), None)


def _line(player: int, total: Counter[_Worth]) -> Standing:
    line = Standing(player)
    for (points, share, played, _, scored, conceded), times in total.items():
        line.points += points * times
        line.wins += (share == 1) * times
        if played:
            line.games += times
            line.won += (share == 1) * times
            line.lost += (share == 0) * times
            line.scored += scored * times
            line.conceded += conceded * times
    line.drawn = line.games - line.won - line.lost
    return line


def _add_swiss_tiebreaks(
    lines: Sequence[Standing], records: Sequence[list[_Entry]], scoring: Scoring, rounds: int
) -> None:
    adjusted = [line.points for line in lines]
    for player, record in enumerate(records):
        last_present = max((number or 0 for _, value, _, number in record if not value.voluntary), default=0)
        for opponent, value, _, number in record:
            if opponent is None and value.voluntary and (number or 0) > last_present:
                adjusted[player] += scoring.draw - value.points

    for line, record in zip(lines, records, strict=True):
        terms = []
        for opponent, value, times, _ in record:
            ceiling = scoring.draw * rounds if opponent is None else adjusted[opponent]
            score = ceiling if value.played else min(line.points, ceiling)
            line.sonneborn_berger += score * value.points * times
            line.buchholz += score * times
            terms.append((not value.voluntary, score))
        line.buchholz_cut1 = max(0, line.buchholz - min(terms, default=(True, 0))[1])


@dataclass
class _Ranking:
    lines: list[Standing]
    records: Sequence[list[_Entry]]
    scoring: Scoring
    order: Sequence[Tiebreak]
    rallies: Mapping[tuple[int, int], float]

    def ranked(self) -> list[Standing]:
        ordered: list[Standing] = []
        for level in _parts({line.player: line.points for line in self.lines}):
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
        # ITTF 3.7.5.3: those whom a ratio leaves level start again, with their own games alone.
        return [inner for part in parts for inner in self._split(part, 0 if tiebreak in RATIOS else at + 1)]

    def _values(self, level: list[int], tiebreak: Tiebreak) -> dict[int, float]:
        if tiebreak in RATIOS:
            return self._ratios(level, tiebreak)
        if tiebreak is not Tiebreak.ENCOUNTER:
            return {player: getattr(self.lines[player], tiebreak) for player in level}
        ranks: dict[int, float] = {}
        for part in self._direct_encounter(level):
            ranks |= dict.fromkeys(part, len(ranks) + 1)
        return ranks

    def _among(self, level: list[int]) -> dict[int, dict[int | None, list[tuple[_Worth, float]]]]:
        """The games of each of these players against each other one."""
        among: dict[int, dict[int | None, list[tuple[_Worth, float]]]] = {player: {} for player in level}
        for player, met in among.items():
            for opponent, value, times, _ in self.records[player]:
                if opponent in among:
                    met.setdefault(opponent, []).append((value, times))
        return among

    def _ratios(self, level: list[int], tiebreak: Tiebreak) -> dict[int, float]:
        """Won to lost among these players. It decides nothing until all have met, with the scores known."""
        among = self._among(level)
        if any(len(met) < len(level) - 1 for met in among.values()):
            return dict.fromkeys(level, 0)
        taken = {
            (own, other): sum(value.scored * times for value, times in among[own][other])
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
        scores = {
            player: sum(
                Fraction(sum(value.points * times for value, times in games))
                / Fraction(sum(times for _, times in games))
                for games in met.values()
            )
            for player, met in among.items()
        }
        missing = {player: len(level) - 1 - len(met) for player, met in among.items()}
        if any(missing.values()):
            # Not all have met: a player goes first only if no missing game could change that.
            win = Fraction(self.scoring.win)
            ordered, parts = sorted(level, key=lambda player: -scores[player]), []
            while ordered and all(scores[p] + win * missing[p] < scores[ordered[0]] for p in ordered[1:]):
                parts.append([ordered.pop(0)])
            parts += [ordered] if ordered else []
        else:
            parts = _parts(scores)
        if len(parts) == 1:
            return [level]
        return [inner for part in parts for inner in self._direct_encounter(part)]


def _parts(values: Mapping[int, float | Fraction]) -> list[list[int]]:
    """Players with equal values, the highest first, and each part in order of entry."""
    ordered = sorted(values, key=lambda player: (-values[player], player))
    return [list(part) for _, part in groupby(ordered, values.get)]
