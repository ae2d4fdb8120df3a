"""Collecting games, and what is no game, into a reading."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from itertools import accumulate
from statistics import mode

from bot.language.names import fold
from bot.limits import MAX_NAME_LENGTH, check_games, check_players
from bot.problems import Problem, phrase
from bot.reading.numbers import result_text
from bot.reading.reading import LeftOut, Reading, Reason
from rating import Bye, Game, Outcome, Result, Scoring, Tournament, WinTable

_DATED_SHARE = 0.9


class GameLog:
    """Games between named players, who are numbered as they first appear."""

    def __init__(self, players: Iterable[str] = ()) -> None:
        """`players` are the rows of a table, which stay apart even if two have one name."""
        self.players = list(players)
        self.games: list[Game] = []
        self.days: list[date | None] = []
        self.doubles: list[tuple[Sequence[int], Sequence[int], Result]] = []
        self.elos: dict[int, int] = {}
        self.byes: list[Bye] = []
        self.left_out: list[LeftOut] = []
        self.has_colours = False
        self.scoring: Scoring | None = None
        self._by_spelling: dict[str, int] = {}
        self._by_fold: dict[str, int] = {}

    def player(self, name: str, elo: int | None = None) -> int:
        if (index := self._by_spelling.get(name)) is None:
            index = self._by_spelling[name] = self._by_fold.setdefault(fold(name), len(self.players))
            if index == len(self.players):
                self.players.append(" ".join(name.split())[:MAX_NAME_LENGTH])
                check_players(len(self.players))
        if elo:
            self.elos.setdefault(index, elo)
        return index

    def find(self, name: str) -> int | None:
        return self._by_fold.get(fold(name))

    def add(
        self,
        first: int,
        second: int,
        result: Result | None,
        round_number: int | None = None,
        day: date | None = None,
    ) -> None:
        """Record a game, or with no result, one that has not been played."""
        if first == second:
            raise Problem("plays_self", name=self.players[first])
        if result is None:
            self.leave_out(Reason.UNPLAYED, f"{self.players[first]} — {self.players[second]}")
        else:
            self.games.append(Game(first, second, result, round_number))
            self.days.append(day)

    def add_doubles(self, first: Sequence[str], second: Sequence[str], result: Result | None) -> None:
        """Record a match between sides of one or more players."""
        sides = [self.player(name) for name in first], [self.player(name) for name in second]
        if result is None or result.outcome is Outcome.FORFEIT:
            reason = Reason.FORFEIT if result else Reason.UNPLAYED
            self.leave_out(reason, f"{' / '.join(first)} — {' / '.join(second)}")
        elif both := set(sides[0]) & set(sides[1]):
            raise Problem("plays_self", name=self.players[both.pop()])
        else:
            self.doubles.append((*sides, result))

    def add_bye(self, player: int, round_number: int | None, points: float, requested: bool) -> None:
        self.byes += [Bye(player, round_number, points, requested)] if round_number else []

    def leave_out(self, reason: Reason, text: str) -> None:
        self.left_out.append(LeftOut.line(reason, text))

    def reading(self, layout: str) -> Reading:
        check_players(len(self.players))
        check_games(len(self.games) + len(self.doubles))
        games = settle_scores(self.games, is_rated=bool(self.elos) or self.has_colours)
        forfeits = [
            LeftOut(Reason.FORFEIT, f"{self.players[first]} — {self.players[second]} {result_text(result)}")
            for first, second, result, _ in games
            if result.outcome is Outcome.FORFEIT
        ]
        left_out = [*forfeits, *self.left_out]
        if self.doubles:
            played = len(self.doubles) + len(games) - len(forfeits)
            tournament = Tournament(self.players, self._with_doubles(games), (), self.elos)
            matches = [*self.doubles, *(([first], [second], result) for first, second, result, _ in games)]
            return Reading(
                tournament, "doubles", left_out, [phrase("note.doubles")], played=played, doubles=matches
            )
        tournament = Tournament.from_games(self.players, games, self.elos)
        tournament = replace(
            tournament,
            byes=self.byes,
            has_colours=self.has_colours,
            scoring=self.scoring,
            dates=self._dates(),
        )
        return Reading(tournament, layout, left_out)

    def _dates(self) -> Sequence[date]:
        """A few games without a date take that of the game before."""
        known = [day for day in self.days if day]
        if not known or len(known) < _DATED_SHARE * len(self.games):
            return ()
        return list(accumulate(self.days, lambda last, day: day or last, initial=known[0]))[1:]

    def _with_doubles(self, games: Sequence[Game]) -> WinTable:
        """Each winner's one win is shared among the losers."""
        singles = (([first], [second], result) for first, second, result, _ in games)
        wins = [
            (winner, loser, Fraction(side.share) / max(len(own), len(other)))
            for first, second, result in (*self.doubles, *singles)
            if result.outcome is not Outcome.FORFEIT
            for own, other, side in ((first, second, result), (second, first, result.reversed()))
            for winner in own
            for loser in other
        ]
        return WinTable.from_results(len(self.players), wins)


def joined(readings: Sequence[Reading]) -> Reading:
    """Several tables as one tournament, in which one name is one player."""
    log, wins = GameLog(), []
    for tournament in (reading.tournament for reading in readings):
        seats = [log.player(name, tournament.elos.get(at)) for at, name in enumerate(tournament.players)]
        for first, second, result, _ in tournament.games:
            log.add(seats[first], seats[second], result)
        table = tournament.wins
        wins += [(seats[a], seats[b], table[a, b]) for a, beaten in enumerate(table.beaten) for b in beaten]
        if len(set(seats)) < len(seats):
            raise Problem("plays_self", name=log.players[mode(seats)])
    games = log.games if all(reading.tournament.games for reading in readings) else ()
    whole = Tournament(log.players, WinTable.from_results(len(log.players), wins), games, log.elos)
    return Reading(whole, "joined", [item for reading in readings for item in reading.left_out])


def fixed_pairs(matches: Iterable[tuple[Sequence[str], Sequence[str]]]) -> bool:
    """Whether everybody always has the same partner, which makes each pair a team."""
    sides = {frozenset(map(fold, side)) for match in matches for side in match}
    return max(Counter(name for side in sides for name in side).values(), default=1) == 1


def settle_scores(games: list[Game], is_rated: bool = False) -> list[Game]:
    """Decide for a whole event whether its scores are goals, or points to be taken as they stand.

    Scores with halves are match points. So are 1-0 and 0-1 where nothing else occurs. Among single
    chess games, 0-0 means that neither player came.
    """
    scores = {result for result in {game.result for game in games} if result.outcome is Outcome.SCORE}
    halves = {result[:2] for result in scores if result.first % 1 or result.second % 1}
    sums = {result.first + result.second for result in scores}
    if not scores or not (halves or sums == {1} or (is_rated and sums == {0, 1})):
        return games
    # Where the only halves are ½-½ and the scores do not share one sum, it is just a way to write a draw.
    only_draws = halves == {(0.5, 0.5)} and max(sums) > 2
    settled = {
        result: result._replace(outcome=Outcome.POINTS if any(result[:2]) else Outcome.FORFEIT)
        for result in scores
        if not only_draws or result[:2] in halves
    }
    return [
        Game(first, second, settled.get(result, result), number) for first, second, result, number in games
    ]
