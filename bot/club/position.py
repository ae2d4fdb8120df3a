"""What a tournament's standings are worked out from, as plain data that a worker can take."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, groupby
from typing import TypeAlias

from bot.club.bracket import Bracket, bracket_of
from bot.club.formats import FORMATS
from bot.club.formats.base import rounds_begun
from bot.club.model import Event, Player, Side
from bot.club.state import State
from rating import Bye, Outcome
from rating.ledger import Ledger, Match
from rating.tiebreaks import CHESS, FOOTBALL, SWISS_ONLY, Standing, Tiebreak, rank

# Like games, with the number of times that they were played.
Counted: TypeAlias = list[tuple[Match, int]]


@dataclass
class Knockout:
    """A stage that has a bracket, which names players by their ids."""

    stage: int
    bracket: Bracket = field(compare=False)  # new players' ids may differ when a transaction is run again
    games: Counted


@dataclass
class Position:
    """Players are numbered in order of entry. `games` are those of a first stage that goes by points."""

    event: Event
    players: list[Player]
    games: Counted = field(default_factory=list)
    byes: list[Bye] = field(default_factory=list)
    swiss_rounds: int = 0
    knockouts: list[Knockout] = field(default_factory=list)
    has_scores: bool = False
    rallies: dict[tuple[int, int], float] = field(default_factory=dict)

    @classmethod
    def of(cls, state: State) -> "Position":
        position, seat = cls(replace(state.event), list(state.players.values())), seats(state)
        for number, stage in enumerate(state.event.stages):
            rules, games = FORMATS[stage.format], _counted(state, number)
            position.has_scores |= Outcome.SCORE in (game[2].outcome for game, _ in games)
            if rules.is_knockout:
                position.knockouts.append(Knockout(number, bracket_of(state, number), games))
                continue
            position.games = games
            position.byes = [bye._replace(player=seat[bye.player]) for bye in rules.byes(state)]
            position.swiss_rounds = rounds_begun(state) if rules.uses_buchholz else 0
        if Tiebreak.RALLY_RATIO in position.order:
            position.rallies = _rallies(state, position)
        return position

    @property
    def has_table(self) -> bool:
        return not FORMATS[self.event.stages[0].format].is_knockout

    @property
    def is_swiss(self) -> bool:
        return FORMATS[self.event.stages[0].format].uses_buchholz

    @property
    def size(self) -> int:
        """How many different games there are."""
        return len(self.games) + sum(len(knockout.games) for knockout in self.knockouts)

    @property
    def order(self) -> tuple[Tiebreak, ...]:
        """The tie-breaks in force."""
        chosen = self.event.tiebreaks or (FOOTBALL if self.has_scores else CHESS)
        return tuple(tiebreak for tiebreak in chosen if self.is_swiss or tiebreak not in SWISS_ONLY)

    @property
    def groups(self) -> dict[int | None, list[int]]:
        """Those who are in no group come last, under None."""
        members = defaultdict(list)
        for at, player in enumerate(self.players):
            members[player.group].append(at)
        return dict(sorted(members.items(), key=lambda item: (item[0] is None, item[0])))

    def ledger(self) -> Ledger:
        return Ledger(self.games, self.event.scoring, self.byes)

    def ranked(self, ledger: Ledger, order: tuple[Tiebreak, ...]) -> dict[int | None, list[Standing]]:
        """Each group's lines. One who left a round robin before its half comes last, with no place."""
        annulled, groups = {at for at, player in enumerate(self.players) if player.annulled}, self.groups
        counted = ([at for at in group if at not in annulled] for group in groups.values())
        tables = rank(
            len(self.players), ledger.without(annulled), counted, self.swiss_rounds, order, self.rallies
        )
        return {
            number: [*lines, *(Standing(at) for at in group if at in annulled)]
            for (number, group), lines in zip(groups.items(), tables, strict=True)
        }

    def points(self) -> list[float]:
        """Each player's points in the first stage."""
        lines = (line for group in self.ranked(self.ledger(), ()).values() for line in group)
        return [line.points for line in sorted(lines, key=lambda line: line.player)]


def seats(state: State) -> dict[int, int]:
    return {player_id: index for index, player_id in enumerate(state.players)}


def _counted(state: State, stage: int) -> Counted:
    seat = seats(state)

    @cache
    def seated(side: Side) -> Side:
        return tuple(sorted(seat[player] for player in side))

    tally, rounds = state.games.tally(stage), {}
    if FORMATS[state.event.stages[stage].format].uses_buchholz:  # which asks when each player last took part
        scheduled = (game for game in state.games.by_slot.values() if game.stage == stage)
        rounds = {(*g.sides, g.result): g.round for g in sorted(scheduled, key=lambda game: game.round or 0)}
    if rounds:
        return [((seated(key[0]), seated(key[1]), key[2], rounds.get(key)), n) for key, n in tally.items()]
    return [((seated(a), seated(b), result, None), n) for (a, b, result), n in tally.items()]


def _rallies(state: State, position: Position) -> dict[tuple[int, int], float]:
    """The points within the sets, which are fetched only for players whom nothing earlier can part."""
    earlier = position.order[: position.order.index(Tiebreak.RALLY_RATIO)]
    met, seat = {game[:2] for game, _ in position.games}, seats(state)
    tied = []
    for lines in position.ranked(position.ledger(), earlier).values():
        for _, sharing in groupby(lines, lambda line: line.place):
            level = [(line.player,) for line in sharing]
            if len(level) > 1 and all(two in met or two[::-1] in met for two in combinations(level, 2)):
                tied += [position.players[player].id for (player,) in level]
    won, unknown = Counter[tuple[int, int]](), set()
    for game in {game for player in tied for game in state.games.of_player(player)}:
        if game.void or game.stage or game.result.outcome is Outcome.FORFEIT:
            continue
        pair = seat[game.first_id], seat[game.second_id]
        unknown |= set() if game.sets else {pair, pair[::-1]}
        for own, other in re.findall(r"(?<![\d(])(\d+):(\d+)", game.sets or ""):
            won.update({pair: int(own), pair[::-1]: int(other)})
    return {pair: points for pair, points in won.items() if pair not in unknown}
