"""One tournament's games in the database, fetched only as far as they are asked for."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, Text, bindparam, cast, false, func, select, union

from bot.club.games import Selection, Tally
from bot.club.model import RecordedGame
from bot.storage import rows
from bot.storage.schema import games

# These run for most updates, and building a statement costs more than running it.
OWN_GAME = games.c.event_id == bindparam("event")
COUNTS = games.c.void == false()  # spelt so that the index can be used
_SIDES = (games.c.first_id, games.c.first_partners), (games.c.second_id, games.c.second_partners)
_GAMES = select(*(games.c[name] for name in RecordedGame._fields)).where(OWN_GAME)
_OF_STAGE = OWN_GAME, COUNTS, games.c.stage == bindparam("stage")
_LIKE_GAMES = games.c.first_id, games.c.second_id, games.c.stage, games.c.result  # in the order of the index
_SINGLES = (
    select(*_LIKE_GAMES, func.count())
    .where(*_OF_STAGE, games.c.first_partners.is_(None))
    .group_by(*_LIKE_GAMES)
)
# Hardly two games of doubles are alike, and three long texts cost half of what their rows would.
_DOUBLES = select(
    *(func.aggregate_strings(cast(one, Text) + " " + others, ",") for one, others in _SIDES),
    func.aggregate_strings(games.c.result, ","),
).where(*_OF_STAGE, games.c.first_partners.is_not(None))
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
            query = query.where(COUNTS, games.c.first_id.in_(among), games.c.second_id.in_(among))
        return map(rows.game, self._connection.execute(query, self._event).all())

    def tally(self, stage: int) -> Tally:
        own, side, result = {**self._event, "stage": stage}, rows.partners, rows.result
        singles = self._connection.execute(_SINGLES, own).all()
        tally: Tally = Counter({((a,), (b,), result(text)): times for a, b, _, text, times in singles})
        texts: Sequence[str | None] = self._connection.execute(_DOUBLES, own).one()
        first, second, results = (text.split(",") if text else () for text in texts)
        tally.update(zip(map(side, first), map(side, second), map(result, results), strict=True))
        return tally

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
