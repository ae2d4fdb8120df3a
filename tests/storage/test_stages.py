"""The migration to stages and sides, from each released version."""

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert, select

from bot.club import arbiter, results
from bot.club.claims import Claim
from bot.club.model import FormatName, Stage
from bot.club.standings import Position, ranked
from bot.storage.database import migrate, open_engine
from bot.storage.events import Events
from rating import Outcome, Result
from rating.tally import Tally
from rating.tiebreaks import CHESS
from rating.tournament import WIN
from tests.club.evening import Evening

FORMATS = ["free", "round_robin", "double_round_robin", "swiss"]
NAMES = ["Ann", "Оля/Пётр", "C++", "Dan"]


def fill(connection, tables):
    """A tournament of each format, in which Ann has beaten the pair by 1 and C++ has beaten Dan by 9."""
    for event, name in enumerate(FORMATS, 1):
        ids = [10 * event + seat for seat in range(4)]
        own = {"event_id": event}
        settings = {"win_points": 3, "draw_points": 1, "count_sets": False, "rank_by_rating": False}
        settings |= {"topic": event, "language": "en", "organiser_id": 7, "created_at": 1, "touched_at": 2}
        report = {"round": 1, "void": False, "reporter_id": 7, "created_at": 1, "sets": "11:9"}
        boards = [{"first_id": ids[at], "second_id": ids[at + 1]} for at in (0, 2)]
        rows = {
            "events": [{"id": event, "chat_id": -5, "name": name, "format": name, **settings}],
            "players": [
                {"id": one, "name": NAMES[one % 10], "withdrawn": one == ids[3], "aliases": ["x"], **own}
                for one in ids
            ],
            "pairings": [{"id": board["first_id"], "round": 1, **board, **own} for board in boards],
            "games": [
                {"number": n, "result": f"{goals}.0 0.0 score", **board, **report, **own}
                for n, (board, goals) in enumerate(zip(boards, (1, 9), strict=True), 1)
            ],
        }
        for table, values in rows.items():
            known = [{key: cell for key, cell in row.items() if key in tables[table].c} for row in values]
            connection.execute(insert(tables[table]), known)


def contents(connection, tables):
    return {
        name: connection.execute(
            select(*(c for c in table.c if c.name != "format")).order_by(*table.primary_key)
        ).all()
        for name, table in tables.items()
        if name != "alembic_version"
    }


@pytest.mark.parametrize("version", ["1", "2", "3"])
def test_a_released_version_opens_whole(url, version):
    engine, config, old = open_engine(url), Config(), MetaData()
    config.set_main_option("script_location", "bot.storage:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, version)
        old.reflect(connection)
        fill(connection, old.tables)
        before = contents(connection, old.tables)
    migrate(engine)
    with engine.begin() as connection:
        assert contents(connection, old.tables) == before
        events = Events(connection, -5)
        assert [event.stages for event in reversed(events.all())] == [
            (Stage(FormatName(name)),) for name in FORMATS
        ]
        for state in map(events.open, events.all()):
            assert (state.event.tiebreaks, state.open_pairings) == (CHESS, [])
            assert Position.of(state).points() == [3, 0, 3, 0]  # Dan left early, and his game still counts
            assert state.players[ranked(state)[0]].name == "Ann"  # the difference decides nothing, as before
            assert [player.members for player in state.players.values()] == [(), ("Оля", "Пётр"), (), ()]
            events.erase(state.event)
        assert not any(contents(connection, old.tables).values())
    engine.dispose()


def test_sides_and_plans_come_back_as_they_were_saved(engine):
    evening = Evening("Ann, Bob, Cat, Dan, Eve", format="mexicano")
    evening.pair()
    evening.report("1. 14:10")
    results.record(
        evening.state, evening.actor(), Claim(*((evening.player(n).id,) for n in ("Ann", "Eve")), WIN)
    )
    arbiter.give_bye(evening.state, evening.actor(), evening.player("Bob").id, 0)
    with engine.begin() as connection:
        events = Events(connection, -5)
        events.save(evening.state)
        state = events.open(events.latest(0))
        ann, bob, cat, dan, eve = state.players
        doubles = (ann, dan), (bob, cat), Result(14, 10, Outcome.SCORE)
        assert state.games.tally() == Tally.of([doubles, ((ann,), (eve,), WIN)])
        assert ([game.number for game in state.games.of_player(dan)], state.games.has_played(cat)) == (
            [1],
            True,
        )
        assert ([wish.players for wish in state.planned_for(2)], state.open_pairings) == ([(bob,)], [])
