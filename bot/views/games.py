"""A tournament's games and its log."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.club.model import LogEntry, RecordedGame
from bot.club.state import State
from bot.language.messages import Language
from bot.views.document import Document, Heading, Text


def game_line(state: State, game: RecordedGame, say: Language) -> str:
    return say("club.game_void" if game.void else "club.game", number=game.number, game=state.describe(game))


def games_view(state: State, games: Sequence[RecordedGame], say: Language) -> Document:
    lines = "\n".join(game_line(state, game, say) for game in games)
    return Document(
        [Heading(say("club.games", name=state.event.name)), Text(lines), Text(say("club.games_hint"))]
    )


def log_view(entries: Sequence[LogEntry], say: Language) -> Document:
    lines = [
        f"{datetime.fromtimestamp(entry.created_at, UTC):%d.%m %H:%M} {entry.actor_name}: "
        + say(f"log.{entry.action}", number=entry.game or 0, detail=entry.detail[:200])
        for entry in entries
    ]
    return Document([Heading(say("log.title")), Text("\n".join(lines) or say("log.empty"))])
