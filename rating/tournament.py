"""Players and games: what a paste, a file and a club's evening all become."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from rating.wins import WinTable


class Outcome(StrEnum):
    """What the two numbers of a result mean."""

    POINTS = "points"  # wins as they stand: 1-0, ½-½, 2½-1½
    SCORE = "score"  # goals or sets of one match: 3:1
    SHOOT_OUT = "shoot_out"  # a score whose last goal stands for a won shoot-out: 2:1 after 1:1
    FORFEIT = "forfeit"  # points given without a game


class Result(NamedTuple):
    """The first and the second player's numbers, each a multiple of one half.

    `in_overtime` marks a score that was level at the end of normal time.
    """

    first: float
    second: float
    outcome: Outcome = Outcome.POINTS
    in_overtime: bool = False

    @property
    def share(self) -> float:
        """1 if the first player came out ahead, ½ if level, 0 if behind."""
        if self.first == self.second:
            return 0.0 if self.outcome is Outcome.FORFEIT else 0.5
        return float(self.first > self.second)

    def reversed(self) -> Result:
        """The same result from the second player's side."""
        return Result(self.second, self.first, self.outcome, self.in_overtime)

    def as_game(self) -> Result:
        """A score of 1:0, ½:½ or 0:1 as the plain win, draw or loss that it is; a shoot-out as a score."""
        if self.outcome is Outcome.SHOOT_OUT:
            return self._replace(outcome=Outcome.SCORE)
        is_game = self.outcome is Outcome.SCORE and self.first + self.second == 1
        return Result(self.first, self.second) if is_game else self._replace(in_overtime=False)

    @property
    def went_to_overtime(self) -> bool:
        """Whether overtime or a shoot-out decided it."""
        return self.outcome is Outcome.SHOOT_OUT or self.in_overtime

    def before_shoot_out(self) -> Result:
        """The draw that a shoot-out decided; any other result as it is."""
        level = min(self.first, self.second)
        return Result(level, level, Outcome.SCORE) if self.outcome is Outcome.SHOOT_OUT else self

    def wins(self, count_goals: bool = False) -> tuple[float, float]:
        """What the result adds to the table of wins, for the first and for the second player."""
        if self.outcome is Outcome.FORFEIT:
            return 0, 0
        if self.outcome is not Outcome.POINTS and not count_goals:
            return self.share, 1 - self.share
        return self.first, self.second


WIN, DRAW, LOSS = Result(1, 0), Result(0.5, 0.5), Result(0, 1)


class Game(NamedTuple):
    """One game between two players, who are named by their index."""

    first: int
    second: int
    result: Result
    round: int | None = None


class Scoring(NamedTuple):
    """Points for a win and a draw. With `count_sets`, each set of a 3:1 is a win."""

    win: float = 1
    draw: float = 0.5
    count_sets: bool = False

    def points(self, result: Result) -> float:
        """What the result brings its first player."""
        if self.count_sets and result.outcome is Outcome.SCORE:
            return result.first * self.win
        if result.outcome is Outcome.POINTS and result.first + result.second != 1:
            wins, half = divmod(result.first, 1)
            return wins * self.win + (self.draw if half else 0)
        return {1: self.win, 0.5: self.draw, 0: 0}[result.share]


class Bye(NamedTuple):
    """A Swiss round without an opponent: given by the pairing, or `requested`, as an absence is."""

    player: int
    round: int
    points: float
    requested: bool


def tabulate(size: int, games: Iterable[tuple[Game, int]], count_goals: bool = False) -> WinTable:
    """Add up games, each with the number of times that it was played, into a table of wins."""
    worth = cache(lambda result: result.wins(count_goals))

    def results() -> Iterator[tuple[int, int, float]]:
        for (first, second, result, _), times in games:
            won, lost = worth(result)
            if won:
                yield first, second, won * times
            if lost:
                yield second, first, lost * times

    return WinTable.from_results(size, results())


@dataclass(frozen=True)
class Tournament:
    """Named players and their table of wins, with the single games and Elo ratings where known.

    With `has_colours`, each game's first player had White. `scoring` is the event's own points system.
    `dates` holds the day of each game, or nothing.
    """

    players: Sequence[str]
    wins: WinTable
    games: Sequence[Game] = ()
    elos: Mapping[int, int] = field(default_factory=dict)
    byes: Sequence[Bye] = ()
    has_colours: bool = False
    scoring: Scoring | None = None
    dates: Sequence[date] = ()

    @classmethod
    def from_games(
        cls,
        players: Sequence[str],
        games: Sequence[Game],
        elos: Mapping[int, int] | None = None,
        count_goals: bool = False,
    ) -> Tournament:
        """Build the table from games. A score is one win, unless `count_goals` is set."""
        wins = tabulate(len(players), ((game, 1) for game in games), count_goals)
        return cls(players, wins, games, elos or {})

    @property
    def has_scores(self) -> bool:
        """Whether counting goals or sets would give another table."""
        return any(game.result.outcome in (Outcome.SCORE, Outcome.SHOOT_OUT) for game in self.games)

    @property
    def has_shoot_outs(self) -> bool:
        return any(game.result.outcome is Outcome.SHOOT_OUT for game in self.games)

    @property
    def rounds(self) -> list[int]:
        """The numbers of the rounds, or nothing unless every game has one."""
        numbers = {game.round for game in self.games}
        return [] if None in numbers else sorted(number for number in numbers if number is not None)

    def single_games(self, most: int) -> Sequence[Game] | None:
        """The games, or if only counts are known, wins and draws that add up to the same table.

        None if the counts cannot be games, or would make more than `most` of them.
        """
        if self.games:
            return self.games
        if sum(self.wins.wins) > most:
            return None
        games = []
        pairs = {(min(i, j), max(i, j)) for i, row in enumerate(self.wins.beaten) for j in row}
        for first, second in sorted(pairs):
            (won, half), (lost, other_half) = (
                divmod(self.wins[first, second], 1),
                divmod(self.wins[second, first], 1),
            )
            if half != other_half or half not in (0, 0.5):
                return None
            results = [WIN] * won + [DRAW] * bool(half) + [LOSS] * lost
            games += [Game(first, second, result) for result in results]
        return games

    def counting_goals(self) -> Tournament:
        """The same tournament with every goal or set as a win."""
        return replace(self, wins=Tournament.from_games(self.players, self.games, count_goals=True).wins)

    def drawing_shoot_outs(self) -> Tournament:
        """The same tournament with every match that went to a shoot-out as a draw."""
        games = [game._replace(result=game.result.before_shoot_out()) for game in self.games]
        return replace(self, wins=Tournament.from_games(self.players, games).wins, games=games)

    def weighing_overtime(self, win: Fraction) -> Tournament:
        """The same tournament with a win in overtime or a shoot-out worth `win`, and the loss the rest."""
        wins = [
            (player, other, worth)
            for first, second, result, _ in self.games
            for player, other, side in ((first, second, result), (second, first, result.reversed()))
            for worth in [(win if side.share else 1 - win) if side.went_to_overtime else side.wins()[0]]
        ]
        exact = ((player, other, Fraction(worth)) for player, other, worth in wins)
        return replace(self, wins=WinTable.from_results(len(self.players), exact))

    def with_games(self, games: Sequence[Game], count_goals: bool = False) -> Tournament:
        """The tournament after more games."""
        extra = Tournament.from_games(self.players, games, count_goals=count_goals).wins
        results = [
            (winner, loser, table[winner, loser])
            for table in (self.wins, extra)
            for winner, row in enumerate(table.beaten)
            for loser in row
        ]
        wins = WinTable.from_results(len(self.players), results)
        return replace(self, wins=wins, games=[*self.games, *games] if self.games else (), dates=())

    def among(self, players: Sequence[int]) -> Tournament:
        """The tournament of `players` alone."""
        position = {player: index for index, player in enumerate(players)}
        games = [
            game._replace(first=position[game.first], second=position[game.second])
            for game in self.games
            if game.first in position and game.second in position
        ]
        elos = {position[player]: elo for player, elo in self.elos.items() if player in position}
        byes = [bye._replace(player=position[bye.player]) for bye in self.byes if bye.player in position]
        names = [self.players[player] for player in players]
        dates = [
            day
            for day, game in zip(self.dates, self.games, strict=False)
            if game.first in position and game.second in position
        ]
        wins = self.wins.among(players)
        return replace(self, players=names, wins=wins, games=games, elos=elos, byes=byes, dates=dates)
