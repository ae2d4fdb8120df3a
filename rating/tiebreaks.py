"""Standings by points, with the tie-breaks of FIDE's Handbook C.07 (March 2026), football and the ITTF.

All points are multiples of one half, so floats hold every figure here exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import chain, groupby, permutations
from math import inf
from typing import NamedTuple

from rating.ledger import Entry, Ledger, Match, Worth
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


CHESS = Tiebreak.BUCHHOLZ_CUT1, Tiebreak.ENCOUNTER, Tiebreak.WINS, Tiebreak.SONNEBORN_BERGER
FOOTBALL = Tiebreak.DIFFERENCE, Tiebreak.SCORED, Tiebreak.ENCOUNTER
TABLE_TENNIS = Tiebreak.ENCOUNTER, Tiebreak.SET_RATIO, Tiebreak.RALLY_RATIO, Tiebreak.DIFFERENCE
SWISS_ONLY = Tiebreak.BUCHHOLZ, Tiebreak.BUCHHOLZ_CUT1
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
    ledger = Ledger(games, scoring, byes)
    return rank(size, ledger, [range(size)], swiss_rounds, order, rallies or {})[0]


def rank(
    size: int,
    ledger: Ledger,
    groups: Iterable[Iterable[int]],
    swiss_rounds: int,
    order: Sequence[Tiebreak],
    rallies: Mapping[tuple[int, int], float],
) -> list[list[Standing]]:
    """The `standings` of each group of players."""
    lines = [Standing(player) for player in range(size)]
    for side, entries in ledger.entries.items():
        _add_totals([lines[player] for player in side], entries)
    if not {*SWISS_ONLY, Tiebreak.SONNEBORN_BERGER}.isdisjoint(order):
        _add_opponents_scores(lines, ledger, swiss_rounds)
    ranking = _Ranking(lines, ledger, bool(swiss_rounds), order, rallies)
    return [ranking.ranked(group) for group in groups]


def deciding(ahead: Standing, behind: Standing) -> tuple[Step, Step] | None:
    """The tie-break that parts two players who are level on points, with the figure of each."""
    steps = zip(ahead.steps, behind.steps, strict=False) if ahead.points == behind.points else ()
    return next(((own, other) for own, other in steps if own != other), None)


def _add_totals(partners: Sequence[Standing], entries: Sequence[Entry]) -> None:
    points = scored = conceded = 0.0
    played, unplayed_wins = {1: 0, 0.5: 0, 0: 0}, 0
    for _, worth, times, _ in entries:
        points += worth.points * times
        if worth.played:
            played[worth.share] += times
            scored += worth.scored * times
            conceded += worth.conceded * times
        elif worth.share == 1:
            unplayed_wins += times
    for line in partners:
        line.points += points
        line.scored += scored
        line.conceded += conceded
        line.won += played[1]
        line.drawn += played[0.5]
        line.lost += played[0]
        line.games += sum(played.values())
        line.wins += played[1] + unplayed_wins


def _adjusted_scores(lines: Sequence[Standing], ledger: Ledger) -> list[float]:
    """Article 16: to opponents, a requested bye is a draw if the player took no further part."""
    adjusted, last_present = [line.points for line in lines], [0] * len(lines)
    for side, entries in ledger.entries.items():
        last = max((number for _, worth, _, number in entries if number and not worth.voluntary), default=0)
        for player in side:
            last_present[player] = max(last_present[player], last)
    for side, entries in ledger.entries.items():
        for others, worth, _, number in entries:
            if not others and worth.voluntary and (number or 0) > last_present[side[0]]:
                adjusted[side[0]] += ledger.scoring.draw - worth.points
    return adjusted


def _add_opponents_scores(lines: Sequence[Standing], ledger: Ledger, swiss_rounds: int) -> None:
    """Sonneborn-Berger, and in a Swiss, Buchholz. A side of several has the mean of their scores."""
    scores = _adjusted_scores(lines, ledger) if swiss_rounds else [line.points for line in lines]
    of_side = {side: sum(scores[player] for player in side) / len(side) for side in ledger.entries}
    of_side[()] = ledger.scoring.draw * swiss_rounds
    terms: dict[int, list[tuple[bool, float]]] = defaultdict(list)
    for side, entries in ledger.entries.items():
        counted = [entry for entry in entries if entry[1].played] if swiss_rounds else entries
        berger = sum([of_side[others] * worth.points * times for others, worth, times, _ in counted])
        for player in side:
            lines[player].sonneborn_berger += berger
        if not swiss_rounds:
            continue
        for player in side:
            line = lines[player]
            line.buchholz += sum([of_side[others] * times for others, _, times, _ in counted])
            terms[player] += [(True, min([of_side[entry[0]] for entry in counted]))] if counted else []
            for others, worth, times, _ in (entry for entry in entries if not entry[1].played):
                score = min(line.points, of_side[others])
                line.sonneborn_berger += score * worth.points * times
                line.buchholz += score * times
                terms[player].append((not worth.voluntary, score))
    for player, own in terms.items():
        lines[player].buchholz_cut1 = lines[player].buchholz - min(own, default=(True, 0))[1]


@dataclass
class _Ranking:
    lines: list[Standing]
    ledger: Ledger
    is_swiss: bool
    order: Sequence[Tiebreak]
    rallies: Mapping[tuple[int, int], float]

    @cached_property
    def _records(self) -> dict[int, list[list[Entry]]]:
        """For each player, the entries of every side that they played in."""
        records = defaultdict(list)
        for side, entries in self.ledger.entries.items():
            for player in side:
                records[player].append(entries)
        return records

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

    def _among(self, level: list[int]) -> dict[int, dict[int, list[tuple[Worth, int]]]]:
        """The games of each of these players against each other one. In a Swiss, forfeits are none."""
        among: dict[int, dict[int, list[tuple[Worth, int]]]] = {player: {} for player in level}
        for player, met in among.items():
            for others, worth, times, _ in chain.from_iterable(self._records[player]):
                for opponent in others:
                    if opponent in among and (worth.played or not self.is_swiss):
                        met.setdefault(opponent, []).append((worth, times))
        return among

    def _ratios(self, level: list[int], tiebreak: Tiebreak) -> dict[int, float]:
        """Won to lost among these players. It decides nothing until all have met, with the scores known."""
        among = self._among(level)
        if any(len(met) < len(level) - 1 for met in among.values()):
            return dict.fromkeys(level, 0)
        taken = {
            (own, other): sum(worth.scored * times for worth, times in among[own][other])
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
                Fraction(sum(worth.points * times for worth, times in games))
                / sum(times for _, times in games)
                for games in met.values()
            )
            for player, met in among.items()
        }
        missing = {player: len(level) - 1 - len(met) for player, met in among.items()}
        if any(missing.values()):
            # Not all have met: a player goes first only if no missing game could change that.
            win = Fraction(self.ledger.scoring.win)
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
