"""The standings of a tournament."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.club.formats import format_of
from bot.club.formats.base import rounds_begun
from bot.club.model import Event, Player
from bot.club.state import State
from rating import Bye, Game, Rating, Tournament, rate, steady
from rating.records import Record, records
from rating.tiebreaks import Standing, standings
from rating.tournament import tabulate
from rating.wins import Number

_DAY = 86_400  # seconds


@dataclass
class Position:
    """What the standings need, for a worker: players numbered in order of entry, and like games counted."""

    event: Event
    players: list[Player]
    games: list[tuple[Game, int]]
    byes: list[Bye]
    swiss_rounds: int

    @classmethod
    def of(cls, state: State) -> "Position":
        rules, seat = format_of(state.event), _seats(state)
        byes = [bye._replace(player=seat[bye.player]) for bye in rules.byes(state)]
        if rules.uses_buchholz:  # which needs each game's round
            games, rounds = [(game, 1) for game in _games(state)], rounds_begun(state)
        else:
            tally = state.games.tally().items()
            games, rounds = (
                [(Game(seat[a[0]], seat[b[0]], result), times) for (a, b, result), times in tally],
                0,
            )
        return cls(replace(state.event), list(state.players.values()), games, byes, rounds)

    def points(self) -> list[float]:
        scoring, points = self.event.scoring, [0.0] * len(self.players)
        for (first, second, result, _), times in self.games:
            points[first] += times * scoring.points(result)
            points[second] += times * scoring.points(result.reversed())
        for bye in self.byes:
            points[bye.player] += bye.points
        return points


class Table(NamedTuple):
    """The lines in order. There is no `rating`, plain or `steadied`, until a game has been played."""

    position: Position
    lines: list[Standing]
    rating: Rating | None
    steadied: Rating | None
    records: list[Record] | None


def work_out(position: Position, total: Number) -> Table:
    event, size = position.event, len(position.players)
    lines = standings(size, position.games, event.scoring, position.byes, position.swiss_rounds)
    wins = tabulate(size, position.games, event.count_sets)
    rating = rate(wins, total) if any(wins.beaten) else None
    if event.rank_by_rating and rating:
        for line in lines:
            line.place = rating.places[line.player] or 0
        lines.sort(key=lambda line: line.place or size + 1)
    return Table(position, lines, rating, rating and steady(wins, total), records(size, position.games))


def _seats(state: State) -> dict[int, int]:
    return {player_id: index for index, player_id in enumerate(state.players)}


def _games(state: State) -> list[Game]:
    seat = _seats(state)
    return [Game(seat[g.first_id], seat[g.second_id], g.result, g.round) for g in state.games.counted()]


def tournament_of(state: State) -> Tournament:
    """The same model that a paste becomes."""
    players = list(state.players.values())
    elos = {index: player.elo for index, player in enumerate(players) if player.elo}
    tournament = Tournament.from_games([p.name for p in players], _games(state), elos, state.event.count_sets)
    seat = _seats(state)
    byes = [bye._replace(player=seat[bye.player]) for bye in format_of(state.event).byes(state)]
    days = [game.created_at // _DAY for game in state.games.counted()]
    named = {day: datetime.fromtimestamp(day * _DAY, UTC).date() for day in set(days)}
    dates = [named[day] for day in days]
    return replace(tournament, byes=byes, scoring=state.event.scoring, dates=dates)


def fixtures_of(state: State) -> tuple[tuple[int, int], ...] | None:
    """The games left of a round robin. None in free play, which does not say who is still to meet."""
    rules, seat = format_of(state.event), _seats(state)
    if state.event.finished_at or rules.is_paired_by_round:
        return ()
    if not rules.has_rounds:
        return None
    return tuple((seat[pairing.first_id], seat[pairing.second_id or 0]) for pairing in state.open_pairings)


def ranked(state: State, stage: int = 0, group: int | None = None) -> list[int]:
    players = list(state.players.values())
    lines = work_out(Position.of(state), 1).lines
    return [players[line.player].id for line in lines if group in (None, players[line.player].group)]
