"""A knockout stage as it stands. Only its first round is drawn; the rest follows from the games."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club.model import FormatName, Pairing, RecordedGame, Side, Slot, Stage, pair_of, with_sides
from bot.club.state import State
from rating.brackets import Feed, Section, layout


class Seat(NamedTuple):
    """One side of a match. Without a player it is `awaited`, or else empty for good."""

    player: int | None = None
    awaited: bool = False
    partners: Side = ()

    @classmethod
    def of(cls, side: Side) -> "Seat":
        return cls(side[0], partners=side[1:]) if side else cls()

    @property
    def side(self) -> Side:
        return () if self.player is None else (self.player, *self.partners)

    @property
    def is_empty(self) -> bool:
        return self.player is None and not self.awaited


_AWAITED, _EMPTY = Seat(awaited=True), Seat()


class Match(NamedTuple):
    """`number` is its index in the bracket, and `games` has the game and then any tie-break games."""

    number: int
    section: Section
    column: int
    round: int
    feeds: tuple[Feed, ...]
    seats: tuple[Seat, Seat]
    games: tuple[RecordedGame, ...] = ()
    winner: Seat = _AWAITED
    loser: Seat = _AWAITED

    @property
    def is_contested(self) -> bool:
        """Whether it takes a game, now or later. A bye does not."""
        return not any(seat.is_empty for seat in self.seats)

    @property
    def players(self) -> list[int]:
        """Any partners come last."""
        return [seat.player for seat in self.seats if seat.player] + [
            p for seat in self.seats for p in seat.partners
        ]

    def pairings(self, stage: int) -> list[Pairing]:
        """One for each game played or now due. The colours change with every tie-break game."""
        sides, own = (
            [seat.side for seat in self.seats],
            Pairing(0, self.round, 0, None, stage=stage, match=self.number),
        )
        if not all(sides):
            return [] if self.feeds else [with_sides(own, *sides)]
        legs = range(len(self.games) + self.winner.awaited)
        return [with_sides(own._replace(leg=leg), sides[leg % 2], sides[1 - leg % 2]) for leg in legs]


class Bracket(NamedTuple):
    """Every match, each after those that feed it. It has none until the first round is drawn."""

    matches: list[Match]

    @property
    def players(self) -> list[int]:
        return [player for match in self.matches if not match.feeds for player in match.players]

    @property
    def is_decided(self) -> bool:
        return bool(self.matches) and not any(match.winner.awaited for match in self.matches)

    def places(self) -> dict[int, int]:
        """The place of each player who has no more to play. Those who went out together share one."""
        onward = {feed for match in self.matches for feed in match.feeds}
        leaving: dict[tuple[int, ...], list[Seat]] = defaultdict(list)
        for match in self.matches:
            level = match.round, match.section is not Section.THIRD_PLACE
            for is_winner, seat in ((False, match.loser), (True, match.winner)):
                if Feed(match.number, is_winner) not in onward and not seat.is_empty:
                    leaving[*level, is_winner].append(seat)
            if match.games and match.winner.is_empty:  # neither came
                leaving[*level, False] += match.seats
        places: dict[int, int] = {}
        left = sum(bool(seat.side) for match in self.matches if not match.feeds for seat in match.seats)
        for (*_, has_won), seats in sorted(leaving.items()):
            left -= len(seats)
            places |= {player: max(left + 1, 1 if has_won else 2) for seat in seats for player in seat.side}
        return places


def bracket_of(state: State, stage: int | None = None) -> Bracket:
    """Of the current stage, unless another is named."""
    stage = state.event.stage_number if stage is None else stage
    settings = state.event.stages[stage]
    return play_through(settings, draw_of(state, stage), state.games.by_slot)


def draw_of(state: State, stage: int) -> list[Pairing]:
    """The first round, byes included, from the top of the bracket down."""
    opening = (p for p in state.in_round(state.event.stages[stage].first_round) if not p.leg)
    return sorted(opening, key=lambda pairing: pairing.match or 0)


def cut_off(
    state: State, stage: int, played: Mapping[Slot, RecordedGame], draw: Sequence[Pairing] = ()
) -> list[RecordedGame]:
    """Those of a stage's games that could not have been played, given the others and perhaps another draw."""
    bracket = play_through(state.event.stages[stage], draw or draw_of(state, stage), played)
    reached = {game.number for match in bracket.matches for game in match.games}
    return sorted(game for game in played.values() if game.stage == stage and game.number not in reached)


def play_through(stage: Stage, draw: Sequence[Pairing], played: Mapping[Slot, RecordedGame]) -> Bracket:
    matches: list[Match] = []
    is_double = stage.format is FormatName.DOUBLE_KNOCKOUT
    for number, node in enumerate(layout(len(draw), is_double, stage.third_place) if draw else ()):
        fed = [matches[at].winner if is_winner else matches[at].loser for at, is_winner in node.feeds]
        first, second = fed or map(Seat.of, draw[number].sides)
        played_in = stage.first_round + node.round - 1
        match = Match(number, node.section, node.column, played_in, node.feeds, (first, second))
        if node.section is Section.REPLAY and not _needs_replay(final := matches[-1]):
            matches.append(match._replace(seats=(_EMPTY, _EMPTY), winner=final.winner, loser=final.loser))
        else:
            matches.append(_decided(match, played))
    return Bracket(matches)


def _needs_replay(final: Match) -> bool:
    return final.is_contested and (final.winner.awaited or final.winner == final.seats[1])


def _decided(match: Match, played: Mapping[Slot, RecordedGame]) -> Match:
    first, second = match.seats
    if not match.is_contested:
        return match._replace(winner=second if first.is_empty else first, loser=_EMPTY)
    if first.player is None or second.player is None:
        return match
    games: list[RecordedGame] = []
    while game := played.get((match.round, pair_of(first.side, second.side), len(games))):
        games.append(game)
        shares = [game.result_for(player).share for player in (first.player, second.player)]
        if shares[0] != 0.5:
            winner, loser = (
                (first, second) if shares[0] else (second, first) if shares[1] else (_EMPTY, _EMPTY)
            )
            return match._replace(games=tuple(games), winner=winner, loser=loser)
    return match._replace(games=tuple(games))
