"""The standings of a tournament."""

from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations, groupby
from statistics import median
from typing import NamedTuple

from bot.club.formats import FORMATS, format_of
from bot.club.position import Knockout, Position, seats
from bot.club.state import State
from rating import DEFAULT_TOTAL, Game, Rating, Tournament, WinTable, rate
from rating.ledger import Ledger, win_table
from rating.tiebreaks import Standing, rank
from rating.wins import Number

__all__ = ["Position", "Table", "fixtures_of", "places_in", "ranked", "tournament_of", "work_out"]

_DAY = 86_400  # seconds
_GAMES_FOR_A_RATING = 3


class Table(NamedTuple):
    """The lines of each group, or under None of everybody, and of each knockout. A place of 0 is none.

    There is no `rating` until a game has been played.
    """

    position: Position
    groups: dict[int | None, list[Standing]]
    knockouts: list[tuple[Knockout, list[Standing]]]
    rating: Rating | None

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
    def shows_rating(self) -> bool:
        """Whether the E-rating has enough to go on. Before that, one lucky game can put anybody on top."""
        if self.rating is None or self.position.event.rank_by_rating:
            return self.rating is not None
        if len(self.groups) != 1:  # a few games of a bracket are all that links one part with another
            return False
        rating, games = self.rating, {line.player: line.games for line in self.lines if line.games}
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


def work_out(position: Position, total: Number | None) -> Table:
    """Without a `total`, the E-rating is worked out only if the places go by it."""
    event, size = position.event, len(position.players)
    ledgers = [position.ledger(), *(Ledger(own.games, event.scoring) for own in position.knockouts)]
    groups = position.ranked(ledgers[0], position.order) if position.has_table else {}
    rating = _rating(win_table(size, ledgers), total) if total else None
    if event.rank_by_rating:  # a playoff must not reorder the stage that led to it
        own = rating if total and not position.knockouts else _rating(win_table(size, ledgers[:1]), total)
        for lines in groups.values() if own else ():
            _place_by(own.places if own else [], lines, position)
    knockouts = [
        (knockout, _knockout_lines(position, knockout, ledger))
        for knockout, ledger in zip(position.knockouts, ledgers[1:], strict=True)
    ]
    return Table(position, groups, knockouts, rating)


def _rating(wins: WinTable, total: Number | None) -> Rating | None:
    return rate(wins, total or DEFAULT_TOTAL) if any(wins.beaten) else None


def _place_by(places: list[int | None], lines: list[Standing], position: Position) -> None:
    own = {line.player: not position.players[line.player].annulled and places[line.player] for line in lines}
    lines.sort(key=lambda line: own[line.player] or len(places) + 1)
    first_with: dict[int, int] = {}
    for at, line in enumerate(lines, 1):
        overall = own[line.player]
        line.place, line.steps = first_with.setdefault(overall, at) if overall else 0, []


def _knockout_lines(position: Position, knockout: Knockout, ledger: Ledger) -> list[Standing]:
    """Those who are still in come first, with no place."""
    bracket, players = knockout.bracket, position.players
    entrants = set(bracket.players or position.event.stages[knockout.stage].seeds) or {p.id for p in players}
    seated = [at for at, player in enumerate(players) if player.id in entrants]
    [lines], places = rank(len(players), ledger, [seated], 0, (), {}), bracket.places()
    for line in lines:
        line.place = places.get(players[line.player].id, 0)
    return sorted(lines, key=lambda line: line.place)


def places_in(state: State, stage: int = 0, group: int | None = None) -> dict[int, int]:
    """The places of a stage's players or of one group's, by id and best first. 0 is no place.

    Those level stand in order of entry. Among all groups, players have the places in their own.
    """
    table = work_out(Position.of(state), None)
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
        stages = (position.games, *(knockout.games for knockout in position.knockouts))
        return Tournament(names, win_table(len(names), [Ledger(own, scoring) for own in stages]), (), elos)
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
