"""What a tournament's standings are worked out from, as plain data that a worker can take."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from bot.club.bracket import Bracket, Match, bracket_of
from bot.club.formats import FORMATS
from bot.club.formats.base import rounds_begun
from bot.club.model import Event, Player
from bot.club.state import State
from rating import Bye, Outcome
from rating.brackets import Section, opening_matches
from rating.ledger import Ledger, last_rounds
from rating.tally import Tally
from rating.tiebreaks import CHESS, FOOTBALL, SWISS_ONLY, Standing, Tiebreak, rank


@dataclass
class Knockout:
    """A stage that has a bracket, which names players by their ids."""

    stage: int
    bracket: Bracket = field(compare=False)  # new players' ids may differ when a transaction is run again
    games: Tally = field(default_factory=Tally.of)
    is_seeded: bool = False  # and not drawn by hand

    @cached_property
    def last_matches(self) -> dict[int, Match]:
        """The one that each player is due to play, or else played last."""
        matches = sorted(self.bracket.matches, key=lambda match: match.is_contested)
        return {player: match for match in matches for player in match.players}

    @cached_property
    def columns(self) -> dict[Section, list[int]]:
        """Those of each section in which somebody plays."""
        columns = defaultdict(set)
        for match in self.bracket.matches:
            if match.is_contested:
                columns[match.section].add(match.column)
        return {section: sorted(own) for section, own in columns.items()}

    @cached_property
    def last_column(self) -> int:
        return max(match.column for match in self.bracket.matches if match.section is Section.MAIN)

    @property
    def seeds(self) -> dict[int, int]:
        """From 1, by the id of each side's first player."""
        opening = [match for match in self.bracket.matches if not match.feeds and self.is_seeded]
        spots = (spot for two in opening_matches(2 * len(opening)) for spot in two)
        seats = (seat.player for match in opening for seat in match.seats)
        taken = sorted((spot, player) for spot, player in zip(spots, seats, strict=False) if player)
        return {player: seed for seed, (_, player) in enumerate(taken, 1)}


@dataclass
class Position:
    """Players are numbered in order of entry. `games` are those of a first stage that goes by points."""

    event: Event
    players: list[Player]
    games: Tally = field(default_factory=Tally.of)
    byes: list[Bye] = field(default_factory=list)
    swiss_rounds: int = 0
    last_rounds: dict[int, int] = field(default_factory=dict)
    knockouts: list[Knockout] = field(default_factory=list)
    has_scores: bool = False
    rallies: dict[tuple[int, int], float] = field(default_factory=dict)

    @classmethod
    def of(cls, state: State) -> "Position":
        position, seat = cls(replace(state.event), list(state.players.values())), seats(state)
        for number, stage in enumerate(state.event.stages):
            rules, games = FORMATS[stage.format], state.games.tally(number).numbered_as(state.players)
            position.has_scores |= any(result.outcome is Outcome.SCORE for result in games.results)
            if rules.is_knockout:
                is_seeded = not state.planned_for(stage.first_round)
                position.knockouts.append(Knockout(number, bracket_of(state, number), games, is_seeded))
                continue
            position.games = games
            position.byes = [bye._replace(player=seat[bye.player]) for bye in rules.byes(state)]
            if rules.uses_buchholz:
                position.swiss_rounds = rounds_begun(state)
                scheduled = (game for game in state.games.by_slot.values() if not game.stage)
                last = last_rounds((*game.sides, game.result, game.round) for game in scheduled)
                position.last_rounds = {seat[player]: number for player, number in last.items()}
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
    def changes_partners(self) -> bool:
        return FORMATS[self.event.stages[0].format].has_partners

    @property
    def is_over(self) -> bool:
        return bool(self.event.finished_at) or any(last.bracket.is_decided for last in self.knockouts[-1:])

    @property
    def size(self) -> int:
        """How many games there are."""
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

    @property
    def all_games(self) -> Tally:
        return sum((knockout.games for knockout in self.knockouts), self.games)

    def ledger(self, games: Tally | None = None) -> Ledger:
        """Of the first stage, with its byes, unless other games are given."""
        size, scoring = len(self.players), self.event.scoring
        if games is not None:
            return Ledger(size, games, scoring)
        return Ledger(size, self.games, scoring, self.byes, self.last_rounds)

    def ranked(self, ledger: Ledger, order: tuple[Tiebreak, ...]) -> dict[int | None, list[Standing]]:
        """Each group's lines. One who left a round robin before its half comes last, with no place."""
        annulled, groups = {at for at, player in enumerate(self.players) if player.annulled}, self.groups
        counted = ([at for at in group if at not in annulled] for group in groups.values())
        tables = rank(ledger.without(annulled), counted, self.swiss_rounds, order, self.rallies)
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


def _rallies(state: State, position: Position) -> dict[tuple[int, int], float]:
    """The points within the sets, which are fetched only for players whom nothing earlier can part."""
    earlier = position.order[: position.order.index(Tiebreak.RALLY_RATIO)]
    ledger, seat, tied = position.ledger(), seats(state), list[int]()
    for lines in position.ranked(ledger, earlier).values():
        for _, sharing in groupby(lines, lambda line: line.place):
            level = [line.player for line in sharing]
            if level[1:] and all(len(met) == len(level) - 1 for met in ledger.among(level, True).values()):
                tied += [position.players[player].id for player in level]
    won, unknown = Counter[tuple[int, int]](), set()
    for game in {game for player in tied for game in state.games.of_player(player)}:
        if game.void or game.stage or game.players[2:] or game.result.outcome is Outcome.FORFEIT:
            continue
        pair = seat[game.first_id], seat[game.second_id]
        unknown |= set() if game.sets else {pair, pair[::-1]}
        for own, other in re.findall(r"(?<![\d(])(\d+):(\d+)", game.sets or ""):
            won.update({pair: int(own), pair[::-1]: int(other)})
    return {pair: points for pair, points in won.items() if pair not in unknown}
