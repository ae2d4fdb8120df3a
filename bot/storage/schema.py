"""The tables. A change here needs a migration in migrations/versions."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

# SQLite only counts up by itself in a column declared INTEGER, which there has 64 bits.
Id = BigInteger().with_variant(Integer(), "sqlite")


def _numbered(name: str, *parts: Any) -> Table:
    """A table whose ids are never reused, so that an old button cannot reach a new row."""
    return Table(name, metadata, Column("id", Id, primary_key=True), *parts, sqlite_autoincrement=True)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _flag(name: str) -> Column[Any]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _of_a_meeting() -> list[Column[Any]]:
    """What pairings and games share. Partners are ids with spaces between them, which can be grouped by."""
    counts = (Column(name, Integer, nullable=False, server_default="0") for name in ("stage", "leg"))
    return [*counts, Column("first_partners", Text), Column("second_partners", Text)]


def _of_event(primary_key: bool = False) -> Column[Any]:
    return Column(
        "event_id", Id, ForeignKey("events.id", ondelete="CASCADE"), nullable=False, primary_key=primary_key
    )


# Updates from Telegram. A handled one loses its payload, and stays a while to catch repeats.
inbox = _numbered(
    "inbox",
    Column("update_id", BigInteger, nullable=False, unique=True),
    Column("pending_in", BigInteger),
    Column("payload", Text),
    _required("created_at", Double),
    Index("inbox_pending", "pending_in", "id"),
)

# Calls to Telegram that are owed. A `slot` names a message that later calls may edit.
outbox = _numbered(
    "outbox",
    _required("chat_id", BigInteger),
    _required("user_id", BigInteger),
    _required("method", Text),
    _required("parameters", JSON),
    Column("file", LargeBinary),
    Column("slot", Text),
    _required("mode", Text),
    Column("about", Text),
    Column("claimed_until", Double),
    _required("created_at", Double),
    Index("outbox_chat", "chat_id", "id"),
)

# The bot's own messages, and what each is about.
replies = Table(
    "replies",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("slot", Text, primary_key=True),
    _required("message_id", BigInteger),
    Column("about", Text),
    _required("created_at", Double),
    Index("replies_message", "chat_id", "message_id"),
)

# Messages that the bot has answered, as far as is needed to tell what an edit has changed.
messages = Table(
    "messages",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    _required("fingerprint", Text),
    Column("event_id", Id),
    Column("round", Integer),
    _required("lines", JSON),
    _required("is_split", Boolean),
    _required("created_at", Double),
)

# Those with a username who have used the bot in a group, so that others can name them by it.
people = Table(
    "people",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    _required("name", Text),
    _required("username", Text),
    _required("created_at", Double),
)

# Choices of a chat, or of a user under the id of their private chat.
chats = Table(
    "chats",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text),
    Column("k", Integer),
    Column("moved_to", BigInteger),
)

# Tables under discussion, as they were entered.
subjects = _numbered(
    "subjects",
    _required("chat_id", BigInteger),
    _required("topic", BigInteger),
    Column("first_message", BigInteger),
    Column("last_message", BigInteger),
    _required("source", JSON),
    _required("created_at", Double),
    Index("subjects_chat", "chat_id", "id"),
)

# What a button needs beyond its 64 bytes.
memos = _numbered(
    "memos",
    _required("chat_id", BigInteger),
    Column("message_id", BigInteger),
    _required("content", JSON),
    _required("created_at", Double),
    Index("memos_chat", "chat_id", "message_id"),
)

events = _numbered(
    "events",
    _required("chat_id", BigInteger),
    _required("topic", BigInteger),
    _required("name", Text),
    _required("language", Text),
    _required("organiser_id", BigInteger),
    _required("win_points", Double),
    _required("draw_points", Double),
    _required("count_sets", Boolean),
    _required("rank_by_rating", Boolean),
    _required("created_at", Double),
    _required("touched_at", Double),
    Column("finished_at", Double),
    Column("stages", JSON),
    Column("tiebreaks", JSON(none_as_null=True)),
    _flag("doubles"),
    Index("events_chat", "chat_id", "topic"),
)

players = _numbered(
    "players",
    _of_event(),
    _required("name", Text),
    Column("user_id", BigInteger),
    Column("username", Text),
    Column("elo", Integer),
    _required("withdrawn", Boolean),
    _flag("self_linked"),
    Column("aliases", JSON(none_as_null=True)),
    Column("merged", JSON(none_as_null=True)),
    Column("members", JSON(none_as_null=True)),
    Column("group", Integer),
    _flag("annulled"),
    Index("players_event", "event_id"),
)


def _of_pairings(name: str) -> Table:
    return _numbered(
        name,
        _of_event(),
        _required("round", Integer),
        _required("first_id", Id),
        Column("second_id", Id),
        Column("requested", Double),
        Column("match", Integer),
        *_of_a_meeting(),
        Index(f"{name}_event", "event_id"),
    )


pairings = _of_pairings("pairings")
# The pairs and byes that an arbiter has fixed for a round.
planned = _of_pairings("planned")

games = Table(
    "games",
    metadata,
    _of_event(primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    _required("first_id", Id),
    _required("second_id", Id),
    _required("result", Text),
    Column("round", Integer),
    _required("void", Boolean),
    _required("reporter_id", BigInteger),
    Column("message_id", BigInteger),
    Column("typed", Text),
    _required("created_at", Double),
    Column("sets", Text),
    *_of_a_meeting(),
    # Covers the tally of like games, so that standings never read the games one by one.
    Index(
        "games_tally",
        "event_id",
        "void",
        "first_id",
        "second_id",
        "stage",
        "result",
        "first_partners",
        "second_partners",
    ),
    Index("games_message", "event_id", "message_id"),
    Index("games_time", "event_id", "created_at"),
)

# A chat's seasons. Each lasts until the next one starts.
seasons = _numbered(
    "seasons",
    _required("chat_id", BigInteger),
    _required("name", Text),
    _required("started_at", Double),
    Index("seasons_chat", "chat_id"),
)

# Who entered and changed what.
log = _numbered(
    "log",
    _of_event(),
    Column("game", Integer),
    _required("actor_id", BigInteger),
    _required("actor_name", Text),
    _required("action", Text),
    _required("detail", Text),
    _required("created_at", Double),
    Index("log_event", "event_id", "game"),
)

# The one bot whose update, message and file ids these are.
owner = Table("owner", metadata, Column("bot_id", BigInteger, primary_key=True, autoincrement=False))

# Deletions whose traces have yet to be removed from the database's files.
erasures = _numbered("erasures", _required("created_at", Double))
