"""One tournament as plain data. The rules change it in place, and storage saves the difference."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from bot.club.games import Games
from bot.club.model import Actor, Event, LogEntry, Pairing, Player, RecordedGame, Side
from bot.reading.numbers import result_text
from rating import Result

# New players and pairings are numbered from here until they are saved.
_FIRST_PROVISIONAL_ID = 2**62


@dataclass
class State:
    """Players are in order of entry, and pairings in order of round and board. `log` has only new entries.

    `planned` has the pairs and byes that the arbiter has fixed, which a round takes in when it is paired.
    `ladder` gives the chat's running Elo of those players who have one. `compute` calls a function
    wherever heavy work is done.
    """

    event: Event
    players: dict[int, Player] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)
    planned: list[Pairing] = field(default_factory=list)
    games: Games = field(default_factory=Games)
    log: list[LogEntry] = field(default_factory=list)
    ladder: Callable[[Sequence[Player]], Mapping[int, float]] = field(default=lambda _: {}, repr=False)
    compute: Callable[..., Any] = field(default=lambda call, *arguments, **_: call(*arguments), repr=False)
    in_a_batch: bool = False  # of results, after which a bracket is moved on just once
    _ids: Iterator[int] = field(default_factory=lambda: count(_FIRST_PROVISIONAL_ID), repr=False)

    def add_player(self, entry: Player) -> Player:
        player = replace(entry, id=next(self._ids))
        self.players[player.id] = player
        return player

    def change_player(self, player: Player, **changes: Any) -> Player:
        self.players[player.id] = replace(self.players[player.id], **changes)
        return self.players[player.id]

    def player_of(self, user_id: int) -> Player | None:
        return next((player for player in self.players.values() if player.user_id == user_id), None)

    @property
    def active(self) -> list[Player]:
        return [player for player in self.players.values() if not player.withdrawn]

    @property
    def groups(self) -> list[list[int]]:
        """The ids of each group's players. Most formats have no groups."""
        last = max((p.group for p in self.players.values() if p.group is not None), default=-1)
        return [[p.id for p in self.players.values() if p.group == group] for group in range(last + 1)]

    def numbered(self, pairing: Pairing) -> Pairing:
        """The same as a new pairing."""
        return pairing._replace(id=next(self._ids))

    def add_pairings(self, new: Iterable[Pairing]) -> None:
        self.pairings += [self.numbered(pairing) for pairing in new]
        self.pairings.sort(key=lambda pairing: pairing.round)

    def plan(self, wish: Pairing) -> None:
        """It replaces whatever was planned for its players in that round."""
        kept = [p for p in self.planned if p.round != wish.round or set(p.players).isdisjoint(wish.players)]
        self.planned = [*kept, self.numbered(wish)]

    def planned_for(self, number: int) -> list[Pairing]:
        planned = [pairing for pairing in self.planned if pairing.round == number]
        active = {player.id for player in self.active} if planned else set()
        return [pairing for pairing in planned if active.issuperset(pairing.players)]

    def game_at(self, pairing: Pairing) -> RecordedGame | None:
        return self.games.by_slot.get(pairing.slot)

    @property
    def open_pairings(self) -> list[Pairing]:
        return list(self._waiting())

    def _waiting(self) -> Iterator[Pairing]:
        played = self.games.by_slot if self.pairings else {}
        return (pairing for pairing in self.pairings if pairing.second_id and pairing.slot not in played)

    @property
    def new_pairings(self) -> list[Pairing]:
        """Those that have not been saved yet."""
        return [pairing for pairing in self.pairings if pairing.id >= _FIRST_PROVISIONAL_ID]

    @property
    def has_begun(self) -> bool:
        """Whether a pairing of the current stage has a result."""
        return any(game.stage == self.event.stage_number for game in self.games.by_slot.values())

    @property
    def last_round(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def current_round(self) -> int:
        """The first round with a game still to play, or else the last."""
        return next((pairing.round for pairing in self._waiting()), self.last_round)

    def in_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def boards(self, number: int) -> list[Pairing]:
        """The games of a round, in the order in which they are numbered."""
        return [pairing for pairing in self.in_round(number) if pairing.second_id]

    def describe(self, game: RecordedGame) -> str:
        """A game in a form that needs no language."""
        return self.describe_result(*game.sides, game.result, game.sets)

    def describe_result(self, first: Side, second: Side, result: Result, sets: str | None = None) -> str:
        return f"{self.name_of(first)} — {self.name_of(second)} {score_text(result, sets)}"

    def name_of(self, side: Side) -> str:
        return " + ".join(self.players[player].name for player in side)

    def note(self, actor: Actor, action: str, detail: str = "", game: int | None = None) -> None:
        """Add a line to the log."""
        self.log.append(LogEntry(game, actor.id, actor.name, action, detail, actor.at))


def score_text(result: Result, sets: str | None) -> str:
    """`2:1 (6:4 3:6 7:6(5))`, or just `7:6(5)` where that is the whole match."""
    if sets is None:
        return result_text(result)
    return (
        sets
        if sets.startswith(f"{result_text(result)}(") and " " not in sets
        else f"{result_text(result)} ({sets})"
    )
