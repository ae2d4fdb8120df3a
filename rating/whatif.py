"""A tournament with results that did not happen, or without some that did."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from rating.tournament import DRAW, LOSS, WIN, Game, Outcome, Result, Tournament
from rating.wins import WinTable


class Supposition(NamedTuple):
    """Results of one pair, which come `instead` of a game that was played, or on top. None leaves it open."""

    first: int
    second: int
    results: Sequence[Result]
    instead: bool | None = None
    round: int | None = None  # of the game that they may replace


class Change(NamedTuple):
    """What became of a supposition. `replaced` is the result that it took the place of, if any."""

    first: int
    second: int
    results: Sequence[Result]
    replaced: Result | None

    @property
    def games(self) -> float:
        return sum(1 if _is_one_game(result) else result.first + result.second for result in self.results)


def suppose(
    tournament: Tournament, suppositions: Sequence[Supposition], count_goals: bool = False
) -> tuple[Tournament, list[Change]]:
    """The tournament after the suppositions, and what each of them did.

    Where it is left open, one game replaces a pair's only game, and anything else is added. Of several
    games, the last with another outcome is replaced. A score is a number of wins unless the event has scores.
    """
    changes = []
    for first, second, typed, instead, number in suppositions:
        results = [_as_counted(result, tournament.has_scores) for result in typed]
        played = games_between(tournament, first, second, number)
        if instead is None:
            is_single = len(results) == 1 and _is_one_game(results[0])
            instead = is_single and _met_once(tournament, played)
        own = [result_for(game, first) for game in played] if instead else []
        at = max(range(len(own)), key=lambda at: (own[at].share != results[0].share, at), default=None)
        added = [Game(first, second, result) for result in results]
        tournament = exchange(tournament, [] if at is None else [played[at]], added, count_goals)
        changes.append(Change(first, second, results, None if at is None else own[at]))
    return tournament, changes


def exchange(
    tournament: Tournament, removed: Collection[Game], added: Sequence[Game], count_goals: bool = False
) -> Tournament:
    """Take games out and put others in.

    The new games take the place, the round and the date of the last one removed, or else come last.
    """
    table = tournament.wins
    wins = [(a, b, table[a, b]) for a, row in enumerate(table.beaten) for b in row]
    wins += [*_cells(added, 1, count_goals), *_cells(removed, -1, count_goals)]
    tournament = replace(tournament, wins=WinTable.from_results(len(table), wins))
    if not tournament.games:
        return tournament
    games, dates = list(tournament.games), list(tournament.dates)
    at, number, day = len(games), max(tournament.rounds, default=-1) + 1 or None, dates[-1:]
    for game in removed:
        at = len(games) - 1 - games[::-1].index(game)
        number, day = games.pop(at).round, dates[at : at + 1]
        del dates[at : at + 1]
    games[at:at] = (game._replace(round=number) for game in added)
    dates[at:at] = day * len(added)
    return replace(tournament, games=games, dates=dates)


def _cells(games: Iterable[Game], sign: int, count_goals: bool) -> Iterable[tuple[int, int, Fraction]]:
    for first, second, result, _ in games:
        won, lost = result.wins(count_goals)
        yield first, second, sign * Fraction(won)
        yield second, first, sign * Fraction(lost)


def result_for(game: Game, player: int) -> Result:
    return game.result if game.first == player else game.result.reversed()


def games_between(tournament: Tournament, first: int, second: int, number: int | None = None) -> list[Game]:
    """The pair's games, perhaps of one round. Of mere counts, one game of each kind that they must hold."""
    if tournament.games:
        return [
            game
            for game in tournament.games
            if {game.first, game.second} == {first, second}
            and game.result.outcome is not Outcome.FORFEIT
            and number in (None, game.round)
        ]
    (won, half), (lost, other_half) = (
        divmod(tournament.wins[c], 1) for c in ((first, second), (second, first))
    )
    kinds = ((DRAW, half == other_half == 0.5), (WIN, won), (LOSS, lost))
    return [Game(first, second, result) for result, occurs in kinds if occurs]


def _as_counted(result: Result, has_scores: bool) -> Result:
    if has_scores and result.went_to_overtime:
        return result
    if has_scores and result.outcome is Outcome.SCORE and not (result.first % 1 or result.second % 1):
        return result
    result = result.as_game()
    if result.outcome is not Outcome.SCORE:
        return result
    return Result(result.first, result.second) if any(result[:2]) else DRAW


def _is_one_game(result: Result) -> bool:
    return result.outcome is not Outcome.POINTS or result.first + result.second == 1


def _met_once(tournament: Tournament, played: Sequence[Game]) -> bool:
    if len(played) != 1:
        return False
    first, second = played[0].first, played[0].second
    if tournament.games:
        return _is_one_game(played[0].result)
    return tournament.wins[first, second] + tournament.wins[second, first] == 1
