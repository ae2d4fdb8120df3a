"""`/table` in each format, with its schedule played and extra games up to the number wanted."""

import random
import tempfile
import time
from statistics import median

from bot.club.formats import format_of
from bot.club.model import RecordedGame, with_sides
from bot.club.position import Position
from bot.storage.database import migrate, open_engine
from bot.storage.events import Events
from bot.views.league import standings_pages
from tests.club.tournaments import FORMATS, chess, football, padel, tournament

PLAYERS, RUNS = 30, 15


def filled(name, draw, games):
    evening, rng = (
        tournament(name, draw, PLAYERS, 6 if games < 1000 else 19 if name == "swiss" else 60),
        random.Random(1),
    )
    state, has_partners = evening.state, format_of(evening.state.event).has_partners
    while state.games.last_number < games:
        players = rng.sample(list(state.players), 4 if has_partners else 2)
        result = (padel if has_partners else draw)(rng)
        game = RecordedGame(
            state.games.last_number + 1, 0, 0, result, None, False, 1, None, None, evening.now
        )
        state.games.put(with_sides(game, tuple(players[::2]), tuple(players[1::2])))
    return state


def table_time(state):
    """CPU seconds from opening the tournament to the finished pages."""
    with tempfile.TemporaryDirectory() as folder:
        migrate(engine := open_engine(f"sqlite:///{folder}/bot.db"))
        with engine.begin() as connection:
            Events(connection, 1).save(state)
            times = []
            for _ in range(RUNS):
                start, events = time.process_time(), Events(connection, 1)
                standings_pages(Position.of(events.open(events.get(state.event.id))), 5000, "en", False)
                times.append(time.process_time() - start)
        engine.dispose()
    return median(times)


def formats():
    for name in FORMATS:
        for draw in (padel,) if name in ("americano", "mexicano") else (chess, football):
            small, large = (table_time(filled(name, draw, games)) for games in (100, 10_000))
            work = f"`/table` of {PLAYERS}, {name}, {draw.__name__} results, 10,000 games against 100"
            yield (
                work,
                f"{large / small:.1f}× ({1000 * large:.0f} ms and {1000 * small:.0f} ms)",
                "under 50 ms",
            )
