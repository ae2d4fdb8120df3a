"""The standings of a tournament."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from itertools import combinations, groupby
from statistics import median

from bot.club.formats import FORMATS, format_of
from bot.club.position import Knockout, Position, seats
from bot.club.state import State
from rating import DEFAULT_TOTAL, Game, Rating, Tournament, rate
from rating.balance import FOR_A_TABLE
from rating.tally import Tally
from rating.tiebreaks import Standing, rank
from rating.wins import Number

__all__ = ["Position", "Table", "fixtures_of", "places_in", "ranked", "tournament_of", "work_out"]

_DAY = 86_400  # seconds
_GAMES_FOR_A_RATING = 3


@dataclass
class Table:
    """The lines of each group, or under None of everybody, and of each knockout. A place of 0 is none."""

    position: Position
    groups: dict[int | None, list[Standing]]
    knockouts: list[tuple[Knockout, list[Standing]]]
    total: Number

    @cached_property
    def rating(self) -> Rating | None:
        """Of the whole event. There is none until a game has been played."""
        return _rating(self.position, self.position.all_games, self.total)

    @property
    def lines(self) -> list[Standing]:
        """Of the first stage."""
        return [line for group in self.groups.values() for line in group] or (
            self.knockouts[0][1] if self.knockouts else []
        )

    def places(self) -> dict[int, int]:
        """Over the whole event, best first: the last stage's, and then the earlier ones' for the rest."""
        places: dict[int, int] = {}
        for lines in (*(lines for _, lines in reversed(self.knockouts)), self.lines):
            rest = sorted((line for line in lines if line.player not in places), key=lambda line: line.place)
            has_bracket = not places and bool(self.knockouts)
            for own, sharing in groupby(rest, lambda line: line.place):
                level = [line.player for line in sharing]
                if has_bracket:
                    places |= dict.fromkeys(level, own)
                elif own:
                    places |= dict.fromkeys(level, len(places) + 1)
        return places | {line.player: 0 for line in self.lines if line.player not in places}

    @property
    def shown_rating(self) -> Rating | None:
        return self.rating if self.shows_rating else None

    @cached_property
    def rated(self) -> set[int]:
        """Those whose E-rating is shown. A draw in an only game brings the opponent's whole rating."""
        games = self._games
        if self.position.event.rank_by_rating:
            return {at for at, place in enumerate(self.rating.places if self.rating else ()) if place}
        least = max(min(_GAMES_FOR_A_RATING, len(games) - 1), median(games.values() or [0]) / 2)
        return {player for player, count in games.items() if count >= least}

    @property
    def _games(self) -> dict[int, int]:
        return {line.player: line.games for line in self.lines if line.games}

    @cached_property
    def shows_rating(self) -> bool:
        """Whether the E-rating has enough to go on. Before that, one lucky game can put anybody on top."""
        if self.position.event.rank_by_rating:
            return self.rating is not None
        # A few games of a bracket are all that links one group with another.
        if len(self.groups) != 1 or self.rating is None:
            return False
        rating, games = self.rating, self._games
        if not games:
            return False
        beaten, usual = rating.table.beaten, median(games.values())
        unbeaten = (player for share in rating.division.unbeaten for player in share.players)
        fewest = min(usual, *(games.get(player, 0) for player in (*rating.leaders, *unbeaten)))
        if len(games) > 2 and all(a in beaten[b] or b in beaten[a] for a, b in combinations(games, 2)):
            return fewest >= max(min(_GAMES_FOR_A_RATING, len(games) - 1), usual / 2)
        return (
            fewest >= max(_GAMES_FOR_A_RATING, usual / 2)
            and len(rating.division.groups) <= 1
            and all(rating.ratings[player] for player in games if beaten[player])
        )


def work_out(position: Position, total: Number = DEFAULT_TOTAL) -> Table:
    groups = position.ranked(position.ledger(), position.order) if position.has_table else {}
    knockouts = [(knockout, _knockout_lines(position, knockout)) for knockout in position.knockouts]
    table = Table(position, groups, knockouts, total)
    if position.event.rank_by_rating and groups:  # a playoff must not reorder the stage that led to it
        rating = _rating(position, position.games, total) if knockouts else table.rating
        if rating:
            for lines in groups.values():
                _place_by(rating.places, lines, position)
    return table


def _rating(position: Position, games: Tally, total: Number) -> Rating | None:
    wins = position.ledger(games).win_table()
    return rate(wins, total, precision=FOR_A_TABLE) if any(wins.beaten) else None


def _place_by(places: list[int | None], lines: list[Standing], position: Position) -> None:
    own = {line.player: not position.players[line.player].annulled and places[line.player] for line in lines}
    lines.sort(key=lambda line: own[line.player] or len(places) + 1)
    first_with: dict[int, int] = {}
    for at, line in enumerate(lines, 1):
        overall = own[line.player]
        line.place, line.steps = first_with.setdefault(overall, at) if overall else 0, []


def _knockout_lines(position: Position, knockout: Knockout) -> list[Standing]:
    """Those who are still in come first, with no place."""
    bracket, players = knockout.bracket, position.players
    entrants = set(bracket.players or position.event.stages[knockout.stage].seeds) or {p.id for p in players}
    seated = [at for at, player in enumerate(players) if player.id in entrants]
    [lines], places = rank(position.ledger(knockout.games), [seated], 0, (), {}), bracket.places()
    for line in lines:
        line.place = places.get(players[line.player].id, 0)
    return sorted(lines, key=lambda line: line.place)


def places_in(state: State, stage: int = 0, group: int | None = None) -> dict[int, int]:
    """The places of a stage's players or of one group's, by id and best first. 0 is no place.

    Those level stand in order of entry. Among all groups, players have the places in their own.
    """
    table = work_out(Position.of(state))
    lines = next((lines for knockout, lines in table.knockouts if knockout.stage == stage), None)
    if lines is None:
        lines = table.lines if group is None else table.groups.get(group, [])
        if group is None and len(table.groups) > 1:
            lines.sort(key=lambda own: (not own.place, own.place, -own.points, -own.difference, -own.scored))
    return {table.position.players[line.player].id: line.place for line in lines}


def ranked(state: State, stage: int = 0, group: int | None = None) -> list[int]:
    return list(places_in(state, stage, group))


def tournament_of(state: State) -> Tournament:
    """The same model that a paste becomes. Like a paste of doubles, changing partners leave only wins."""
    players, seat, scoring = list(state.players.values()), seats(state), state.event.scoring
    names, counted = [player.name for player in players], state.games.counted()
    elos = {index: player.elo for index, player in enumerate(players) if player.elo}
    if any(game.first_partners or game.second_partners for game in counted):
        position = Position.of(state)
        return Tournament(names, position.ledger(position.all_games).win_table(), (), elos)
    games = [Game(seat[g.first_id], seat[g.second_id], g.result, g.round) for g in counted]
    rules = FORMATS[state.event.stages[0].format]
    byes = [] if rules.is_knockout else [bye._replace(player=seat[bye.player]) for bye in rules.byes(state)]
    days = [game.created_at // _DAY for game in counted]
    named = {day: datetime.fromtimestamp(day * _DAY, UTC).date() for day in set(days)}
    tournament = Tournament.from_games(names, games, elos, scoring.count_sets)
    return replace(tournament, byes=byes, scoring=scoring, dates=[named[day] for day in days])


def fixtures_of(state: State) -> tuple[tuple[int, int], ...] | None:
    """The games left of a round robin. None in free play, which does not say who is still to meet."""
    rules, seat = format_of(state.event), seats(state)
    is_one_table = not (rules.is_knockout or rules.has_partners or state.groups)
    if state.event.finished_at or rules.is_paired_by_round or not is_one_table:
        return ()
    if not rules.has_rounds:
        return None
    return tuple((seat[pairing.first_id], seat[pairing.second_id or 0]) for pairing in state.open_pairings)
