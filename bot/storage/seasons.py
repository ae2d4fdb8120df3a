"""What spans a chat's tournaments: its seasons, and all its games with their dates."""

from functools import cache
from math import inf

from sqlalchemy import Connection, delete, func, insert, select

from bot.club.ladder import Played
from bot.club.model import Side
from bot.club.periods import Season
from bot.storage import rows
from bot.storage.games import COUNTS
from bot.storage.schema import events, games, seasons


class History:
    """Every query here is bound to one chat."""

    def __init__(self, connection: Connection, chat_id: int) -> None:
        self._connection, self._chat_id = connection, chat_id

    def seasons(self) -> list[Season]:
        """Oldest first."""
        query = select(seasons.c.id, seasons.c.name, seasons.c.started_at).order_by(seasons.c.id)
        return [
            Season(*row) for row in self._connection.execute(query.where(seasons.c.chat_id == self._chat_id))
        ]

    def start_season(self, name: str, at: float) -> int:
        row = {"chat_id": self._chat_id, "name": name, "started_at": at}
        started: int = self._connection.execute(insert(seasons).returning(seasons.c.id), row).scalar_one()
        return started

    def drop_season(self, season_id: int) -> None:
        self._connection.execute(
            delete(seasons).where(seasons.c.chat_id == self._chat_id, seasons.c.id == season_id)
        )

    def games(self, since: float = 0, until: float = inf) -> list[Played]:
        """In the order in which they were entered."""
        own = games.c
        sides = own.first_id, own.first_partners, own.second_id, own.second_partners
        query = (
            select(*sides, own.result, own.event_id, own.created_at)
            .join(events)
            .where(events.c.chat_id == self._chat_id, COUNTS, own.created_at >= since)
            .order_by(own.created_at, own.event_id, own.number)
        )

        @cache
        def side(player: int, partners: str | None) -> Side:
            return player, *rows.partners(partners)

        found = self._connection.execute(query.where(own.created_at < until) if until < inf else query).all()
        return [
            Played(side(first, with_first), side(second, with_second), rows.result(result), event, at)
            for first, with_first, second, with_second, result, event, at in found
        ]

    def last_played(self) -> dict[int, float]:
        """When the last game of each tournament was entered."""
        query = select(games.c.event_id, func.max(games.c.created_at)).join(events)
        found = self._connection.execute(
            query.where(events.c.chat_id == self._chat_id, COUNTS).group_by(games.c.event_id)
        )
        return {row[0]: row[1] for row in found}
