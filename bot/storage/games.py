"""One tournament's games in the database, fetched only as far as they are asked for."""

from collections.abc import Iterable, Sequence

import numpy as np
from sqlalchemy import Connection, Text, bindparam, cast, false, func, select, union

from bot.club.games import Selection
from bot.club.model import RecordedGame
from bot.storage import rows
from bot.storage.schema import games
from rating.tally import NOBODY, Tally

# These run for most updates, and building a statement costs more than running it.
OWN_GAME = games.c.event_id == bindparam("event")
COUNTS = games.c.void == false()  # spelt so that the index can be used
_SIDES = (games.c.first_id, games.c.first_partners), (games.c.second_id, games.c.second_partners)
_GAMES = select(*(games.c[name] for name in RecordedGame._fields)).where(OWN_GAME)
_AMONG = _GAMES.where(COUNTS, *(one.in_(bindparam("among", expanding=True)) for one, _ in _SIDES))
_OF_STAGE = OWN_GAME, COUNTS, games.c.stage == bindparam("stage")
# Three long texts cost a fraction of what their rows would.
_TALLY = select(
    *(
        func.aggregate_strings(cast(one, Text) + func.coalesce(" " + others, ""), f" {NOBODY} ")
        for one, others in _SIDES
    ),
    func.aggregate_strings(games.c.result, ","),
).where(*_OF_STAGE)
_LAST_NUMBER = select(func.max(games.c.number)).where(OWN_GAME)


class StoredGames:
    def __init__(self, connection: Connection, event_id: int) -> None:
        self._connection, self._event = connection, {"event": event_id}

    def fetch(self, selection: Selection) -> Iterable[RecordedGame]:
        numbers, message_id, player_id, since, scheduled, among = selection
        query = _GAMES
        if numbers is not None:
            query = query.where(games.c.number >= numbers.start, games.c.number < numbers.stop)
        if message_id is not None:
            query = query.where(games.c.message_id == message_id)
        if player_id is not None:
            first, second = ((one == player_id) | others.contains(str(player_id)) for one, others in _SIDES)
            query = query.where(first | second)
        if since is not None:
            query = query.where(games.c.created_at > since)
        if scheduled:
            query = query.where(games.c.round.is_not(None))
        if among is not None:
            return map(rows.game, self._connection.execute(_AMONG, {**self._event, "among": among}).all())
        return map(rows.game, self._connection.execute(query, self._event).all())

    def tally(self, stage: int) -> Tally:
        texts: Sequence[str] = self._connection.execute(_TALLY, {**self._event, "stage": stage}).one()
        first, second, results = texts
        if not results:
            return Tally.of()
        players = np.fromstring(f"{first} {NOBODY} {second} {NOBODY}", np.int64, sep=" ")
        return Tally.from_columns(players, results.split(","), rows.result)

    def last_number(self) -> int:
        return self._connection.scalar(_LAST_NUMBER, self._event) or 0

    def last_number_by(self, reporter_id: int) -> int:
        own = _LAST_NUMBER.where(games.c.reporter_id == reporter_id, COUNTS)
        return self._connection.scalar(own, self._event) or 0

    def players_with_games(self) -> set[int]:
        sides = self._connection.execute(
            union(*(select(*side).where(OWN_GAME) for side in _SIDES)), self._event
        )
        return {player for one, others in sides for player in (one, *rows.partners(others))}
