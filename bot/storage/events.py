"""A chat's tournaments in the database: each is opened as a plain `State`, and its changes are saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, update

from bot.club.games import Games
from bot.club.model import Event, LogEntry, Pairing, Player, with_players
from bot.club.state import State
from bot.storage import rows
from bot.storage.games import OWN_GAME, StoredGames
from bot.storage.schema import events, games, log, pairings, planned, players

# These run for most updates, and building a statement costs more than running it.
_EVENTS = (
    select(*(events.c[field.name] for field in fields(Event)))
    .where(events.c.chat_id == bindparam("chat"))
    .order_by(events.c.id.desc())
)
_IN_TOPIC = _EVENTS.where(events.c.topic == bindparam("topic"))
_RUNNING = _IN_TOPIC.where(events.c.finished_at.is_(None))
_LAST = _IN_TOPIC.limit(1)
_WITH_ID = _EVENTS.where(events.c.id == bindparam("event"))
_PLAYERS = select(*(players.c[field.name] for field in fields(Player))).order_by(players.c.id)
_OWN_PLAYERS = _PLAYERS.where(players.c.event_id == bindparam("event"))
_PAIRINGS = {
    table: select(*(table.c[name] for name in Pairing._fields))
    .where(table.c.event_id == bindparam("event"))
    .order_by(table.c.round, table.c.id)
    for table in (pairings, planned)
}


@dataclass
class _Saved:
    """What the database holds of an open tournament, apart from its games."""

    event: Event
    players: dict[int, Player] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)
    planned: list[Pairing] = field(default_factory=list)


class Events:
    """Every query here is bound to one chat."""

    def __init__(self, connection: Connection, chat_id: int) -> None:
        self._connection, self._chat_id = connection, chat_id
        self._saved: dict[int, _Saved] = {}

    def _one(self, query: Any, **parameters: int) -> Event | None:
        row = self._connection.execute(query, {"chat": self._chat_id, **parameters}).first()
        return rows.event(row) if row else None

    def all(self) -> list[Event]:
        """Newest first."""
        return [rows.event(row) for row in self._connection.execute(_EVENTS, {"chat": self._chat_id})]

    def get(self, event_id: int) -> Event | None:
        return self._one(_WITH_ID, event=event_id)

    def running(self, topic: int) -> list[Event]:
        """Newest first."""
        return list(
            map(rows.event, self._connection.execute(_RUNNING, {"chat": self._chat_id, "topic": topic}))
        )

    def latest(self, topic: int) -> Event | None:
        """The tournament under way that was last changed, or else the last one."""
        running = max(self.running(topic), key=lambda event: event.touched_at, default=None)
        return running or self._one(_LAST, topic=topic)

    def open(self, event: Event) -> State:
        state = State(event)
        self._load(state)
        return state

    def _load(self, state: State) -> None:
        own = {"event": state.event.id}
        state.players = {
            row.id: rows.player(row) for row in self._connection.execute(_OWN_PLAYERS, own).all()
        }
        state.pairings, state.planned = (
            list(map(rows.pairing, self._connection.execute(query, own).all()))
            for query in _PAIRINGS.values()
        )
        state.games = Games(StoredGames(self._connection, state.event.id))
        self._note_saved(state)

    def _note_saved(self, state: State) -> None:
        self._saved[state.event.id] = _Saved(
            replace(state.event), dict(state.players), list(state.pairings), list(state.planned)
        )

    def save(self, state: State) -> None:
        """Write what has changed. New players and pairings get their lasting ids."""
        event = state.event
        if not event.id:
            row = {"chat_id": self._chat_id, **rows.of(event)}
            event.id = self._connection.execute(insert(events).returning(events.c.id), row).scalar_one()
            self._saved[event.id] = _Saved(replace(event))
        saved = self._saved[event.id]
        if event != saved.event:
            self._update(events, [event])
        new_ids = self._save_players(state, saved)
        has_new_pairings = self._save_pairings(pairings, event, state.pairings, saved.pairings, new_ids)
        has_new_pairings |= self._save_pairings(planned, event, state.planned, saved.planned, new_ids)
        self._save_games(state, new_ids)
        self._insert(log, event, state.log)
        state.log.clear()
        if new_ids or has_new_pairings:
            self._load(state)
        else:
            state.games.saved()
            self._note_saved(state)

    def _insert(self, table: Table, event: Event, values: Sequence[rows.Stored]) -> None:
        if values:
            self._connection.execute(
                insert(table), [{"event_id": event.id, **rows.of(one)} for one in values]
            )

    def _update(self, table: Table, values: Sequence[Event | Player | Pairing]) -> None:
        if values:
            statement = update(table).where(table.c.id == bindparam("row"))
            self._connection.execute(statement, [{"row": one.id, **rows.of(one)} for one in values])

    def _delete(self, table: Table, ids: set[int]) -> None:
        if ids:
            self._connection.execute(delete(table).where(table.c.id.in_(ids)))

    def _save_players(self, state: State, saved: _Saved) -> dict[int, int]:
        """Returns the lasting id of each new player, by the provisional one."""
        self._delete(players, saved.players.keys() - state.players.keys())
        self._update(players, [p for p in state.players.values() if saved.players.get(p.id, p) != p])
        new = [player for player in state.players.values() if player.id not in saved.players]
        if not new:
            return {}
        self._insert(players, state.event, new)
        ids = [row.id for row in self._connection.execute(_OWN_PLAYERS, {"event": state.event.id})]
        return dict(zip((player.id for player in new), ids[-len(new) :], strict=True))

    def _save_pairings(
        self,
        table: Table,
        event: Event,
        now: list[Pairing],
        before: list[Pairing],
        new_ids: Mapping[int, int],
    ) -> bool:
        """Returns whether any are new."""
        if now == before:
            return False
        old = {pairing.id: pairing for pairing in before}
        current = [with_players(pairing, new_ids) for pairing in now]
        self._delete(table, old.keys() - {pairing.id for pairing in current})
        self._update(table, [p for p in current if old.get(p.id, p) != p])
        new = [pairing for pairing in current if pairing.id not in old]
        self._insert(table, event, new)
        return bool(new)

    def _save_games(self, state: State, new_ids: Mapping[int, int]) -> None:
        new, changed = [], []
        for number, old in state.games.replaced.items():
            game = with_players(state.games[number], new_ids)
            if old is None:
                new.append(game)
            elif game != old:
                changed.append({"event": state.event.id, "game": number, **rows.of(game)})
        self._insert(games, state.event, new)
        if changed:
            self._connection.execute(
                update(games).where(OWN_GAME, games.c.number == bindparam("game")), changed
            )

    def erase(self, event: Event) -> None:
        self._connection.execute(delete(events).where(events.c.id == event.id))

    def log(self, event: Event, game: int | None, most: int) -> list[LogEntry]:
        """The latest entries about one game, or about everything, oldest first."""
        query = select(*(log.c[name] for name in LogEntry._fields)).where(log.c.event_id == event.id)
        query = query.where(log.c.game == game) if game else query
        return [
            LogEntry(*row) for row in self._connection.execute(query.order_by(log.c.id.desc()).limit(most))
        ][::-1]

    def all_players(self) -> list[Player]:
        """The players of every tournament, oldest first."""
        query = _PLAYERS.join(events).where(events.c.chat_id == self._chat_id)
        return [rows.player(row) for row in self._connection.execute(query).all()]
