"""Every game and pairing of a tournament as it stood on its board, for printing and exporting."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.club.formats import FORMATS
from bot.club.model import Pairing, RecordedGame, Side
from bot.club.position import Position
from bot.club.state import State
from bot.club.talk.sets import turned_round
from rating import Bye, Result


class Board(NamedTuple):
    """Players are numbered in order of entry, and the first side has White. One to come has no `game`."""

    round: int | None
    stage: int
    first: Side
    second: Side
    game: RecordedGame | None = None
    result: Result | None = None
    sets: str | None = None


@dataclass
class Records:
    """Plain data that a worker can take."""

    position: Position
    pairings: list[Pairing]
    games: list[RecordedGame]

    @classmethod
    def of(cls, state: State) -> "Records":
        return cls(Position.of(state), list(state.pairings), state.games.counted())

    @cached_property
    def boards(self) -> list[Board]:
        """By round and board, and then the games outside the rounds as they were reported."""
        seat = {player.id: at for at, player in enumerate(self.position.players)}

        def board(meeting: Pairing | RecordedGame, game: RecordedGame | None) -> Board:
            first, second = (tuple(seat[player] for player in side) for side in meeting.sides)
            if game is None:
                return Board(meeting.round, meeting.stage, first, second)
            sets = game.sets if meeting.first_id in game.sides[0] else game.sets and turned_round(game.sets)
            return Board(
                meeting.round, meeting.stage, first, second, game, game.result_for(meeting.first_id), sets
            )

        played = {game.slot: game for game in self.games if game.round is not None}
        paired = [board(pairing, played.get(pairing.slot)) for pairing in self.pairings if pairing.second_id]
        seated = {own.game.number for own in paired if own.game}
        return paired + [board(game, game) for game in self.games if game.number not in seated]

    @property
    def byes(self) -> list[Bye]:
        """Without what changing partners are credited for resting, which follows from the games."""
        return [] if self.position.changes_partners else self.position.byes

    @property
    def has_partners(self) -> bool:
        return any(board.first[1:] or board.second[1:] for board in self.boards)

    @property
    def has_colours(self) -> bool:
        """Whether the bot has said who has White, in a game that has colours."""
        position = self.position
        is_doubles = self.has_partners or any(player.members for player in position.players)
        has_rounds = FORMATS[position.event.stages[0].format].has_rounds
        return has_rounds and not (position.has_scores or is_doubles)

    def name_of(self, side: Side) -> str:
        return " + ".join(self.position.players[player].name for player in side)
