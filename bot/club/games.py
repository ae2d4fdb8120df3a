"""A tournament's games. There may be very many, so those kept elsewhere are fetched only when asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from bot.club.model import Pair, RecordedGame, Side, Slot, players_in
from rating.tally import Tally


class Selection(NamedTuple):
    """The games that meet every condition given, including those that were taken back."""

    numbers: range | None = None
    message_id: int | None = None
    player_id: int | None = None
    since: float | None = None
    scheduled: bool | None = None
    among: Side | None = None  # on its own: the games that count, with both sides led by these players


class Archive(Protocol):
    """The games as they were before the change now being made."""

    def fetch(self, selection: Selection) -> Iterable[RecordedGame]: ...

    def tally(self, stage: int) -> Tally: ...

    def last_number(self) -> int: ...

    def last_number_by(self, reporter_id: int) -> int:
        """The number of the reporter's last game that counts, or 0."""

    def players_with_games(self) -> set[int]: ...


class Games:
    """`replaced` holds each game that was put here since the last save: as it was, or None if it is new."""

    def __init__(self, archive: Archive | None = None) -> None:
        self._archive = archive
        self._fetched: set[Selection] = set()
        self._at_hand: dict[int, RecordedGame] = {}
        self._by_pair: dict[Pair, set[int]] = defaultdict(set)
        self._by_slot: dict[Slot, RecordedGame] = {}
        self._last_number: int | None = None
        self._veterans: set[int] | None = None
        self.replaced: dict[int, RecordedGame | None] = {}

    def __getitem__(self, number: int) -> RecordedGame:
        """A game that has already been looked at or put here."""
        return self._at_hand[number]

    def _fetch(self, selection: Selection) -> None:
        if self._archive and self._fetched.isdisjoint((selection, Selection())):
            self._fetched.add(selection)
            for game in self._archive.fetch(selection):
                if game.number not in self._at_hand:
                    self._keep(game)

    def _keep(self, game: RecordedGame) -> None:
        if old := self._at_hand.get(game.number):
            self._by_pair[old.pair].discard(old.number)
            if self._by_slot.get(old.slot) is old:
                del self._by_slot[old.slot]
        self._at_hand[game.number] = game
        if not game.void:
            self._by_pair[pair := game.pair].add(game.number)
            if game.round is not None:
                self._by_slot[game.round, pair, game.leg] = game

    def _where(self, selection: Selection, fits: Callable[[RecordedGame], bool]) -> list[RecordedGame]:
        self._fetch(selection)
        return sorted(filter(fits, self._at_hand.values()), key=lambda game: game.number)

    def put(self, game: RecordedGame) -> RecordedGame:
        """Add a game, or replace the one that has its number."""
        self._last_number = max(self.last_number, game.number)
        self.replaced.setdefault(game.number, self._at_hand.get(game.number))
        self._keep(game)
        return game

    @property
    def last_number(self) -> int:
        if self._last_number is None:
            self._last_number = self._archive.last_number() if self._archive else 0
        return self._last_number

    def counted(self) -> list[RecordedGame]:
        return self._where(Selection(), lambda game: not game.void)

    def numbered(self, numbers: range) -> list[RecordedGame]:
        """Including those taken back."""
        if not all(number in self._at_hand for number in numbers):
            self._fetch(Selection(numbers))
        return [self._at_hand[number] for number in numbers if number in self._at_hand]

    def of_message(self, message_id: int) -> list[RecordedGame]:
        """Including those taken back."""
        return self._where(Selection(message_id=message_id), lambda game: game.message_id == message_id)

    def of_player(self, player_id: int) -> list[RecordedGame]:
        """Including those taken back."""
        return self._where(Selection(player_id=player_id), lambda game: player_id in game.players)

    def since(self, moment: float) -> list[RecordedGame]:
        return self._where(Selection(since=moment), lambda game: game.created_at > moment and not game.void)

    def between(self, pair: Pair, since: float | None = None) -> list[RecordedGame]:
        self._fetch(Selection(among=players_in(pair)) if since is None else Selection(since=since))
        games = (self._at_hand[number] for number in sorted(self._by_pair[pair]))
        return [game for game in games if since is None or game.created_at > since]

    @property
    def by_slot(self) -> dict[Slot, RecordedGame]:
        """The games that count and belong to a round."""
        self._fetch(Selection(scheduled=True))
        return self._by_slot

    def last_by(self, reporter_id: int) -> RecordedGame | None:
        if self._archive and (number := self._archive.last_number_by(reporter_id)):
            self.numbered(range(number, number + 1))
        own = (game for game in self._at_hand.values() if game.reporter_id == reporter_id and not game.void)
        return max(own, key=lambda game: game.number, default=None)

    def has_played(self, player_id: int) -> bool:
        """Whether any game names the player, even one that was taken back."""
        if self._veterans is None:
            self._veterans = self._archive.players_with_games() if self._archive else set()
        return player_id in self._veterans or any(player_id in self[n].players for n in self.replaced)

    def tally(self, stage: int = 0) -> Tally:
        """The games of a stage that count, without reading them one by one."""

        def of(games: Iterable[RecordedGame]) -> Tally:
            return Tally.of((*g.sides, g.result) for g in games if g.stage == stage and not g.void)

        if self._archive is None or any(self.replaced.values()):
            return of(self.counted())
        stored = self._archive.tally(stage)
        return stored + of(map(self.__getitem__, self.replaced)) if self.replaced else stored

    def saved(self) -> None:
        """Note that the archive now holds every change."""
        self.replaced, self._veterans = {}, None
