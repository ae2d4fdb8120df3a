"""What is stored for one chat. Every query here is bound to that chat."""

import re
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from bot.club.model import Person
from bot.storage import erasure
from bot.storage.database import lock_chat
from bot.storage.schema import (
    chats,
    events,
    games,
    memos,
    messages,
    outbox,
    people,
    players,
    replies,
    subjects,
)
from bot.storage.statements import upsert

_CHOICES = select(chats.c.language, chats.c.k, chats.c.moved_to).where(chats.c.chat_id == bindparam("chat"))
_ADD_SUBJECT = insert(subjects)


@dataclass
class Source:
    """A table as it was entered: a paste's parts, a file at Telegram, a picture's text or a tournament.

    Each part maps a message's id to the forms that its text may have had.
    """

    parts: dict[str, list[str]] = field(default_factory=dict)
    file_id: str | None = None
    transcript: dict[str, Any] | None = None
    event_id: int | None = None
    total: str | None = None
    answers: dict[str, int] = field(default_factory=dict)
    corrections: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)  # the words in a paste that are no part of its table
    changes: list[list[dict[str, Any]]] = field(default_factory=list)  # message by message
    changed_by: int | None = None  # the message that made the last of them
    # The method, as it was last chosen.
    steadied: bool = False
    equations: bool = False
    count_goals: bool = False
    shoot_outs_drawn: bool = False


@dataclass
class StoredSubject:
    id: int
    source: Source
    first_message: int | None
    created_at: float


class Seen(NamedTuple):
    """A message that was answered: the fingerprints of its text and of each result in it.

    `event_id` and `round` are those under way when it came. One that `is_split` came in several parts.
    """

    fingerprint: str
    event_id: int | None
    round: int | None = None
    lines: Sequence[str] = ()
    is_split: bool = False


class ChatStore:
    def __init__(self, connection: Connection, chat_id: int) -> None:
        self.connection = connection
        row = connection.execute(_CHOICES, {"chat": chat_id}).first()
        if row and row.moved_to:  # an update from before the group became a supergroup
            chat_id = row.moved_to
            lock_chat(connection, chat_id)
            row = connection.execute(_CHOICES, {"chat": chat_id}).first()
        self.chat_id = chat_id
        self.language: str | None = row.language if row else None

    def _choose(self, chat_id: int, column: str, value: object) -> None:
        self.connection.execute(
            upsert(self.connection, chats, ("chat_id",), column), {"chat_id": chat_id, column: value}
        )

    def set_language(self, code: str | None) -> None:
        self.language = code
        self._choose(self.chat_id, "language", code)

    def k_of(self, user_id: int) -> int | None:
        row = self.connection.execute(_CHOICES, {"chat": user_id}).first()
        return row.k if row else None

    def set_k(self, user_id: int, k: int | None) -> None:
        self._choose(user_id, "k", k)

    def add_subject(self, topic: int, source: Source, parts: list[int]) -> int:
        span = {"first_message": min(parts, default=None), "last_message": max(parts, default=None)}
        row = {
            "chat_id": self.chat_id,
            "topic": topic,
            "source": vars(source),
            "created_at": time.time(),
            **span,
        }
        return self._new_id(_ADD_SUBJECT, row)

    def _new_id(self, statement: Any, row: dict[str, Any]) -> int:
        key: Any = self.connection.execute(statement, row).inserted_primary_key
        return int(key[0])

    def set_source(self, subject_id: int, source: Source) -> None:
        own = (subjects.c.chat_id == self.chat_id) & (subjects.c.id == subject_id)
        self.connection.execute(update(subjects).where(own).values(source=asdict(source)))

    def revise_copies(self, subject_id: int, parts: dict[str, list[str]]) -> None:
        """An edit of a paste holds for the changed tables that were made from it too."""
        later = (subjects.c.chat_id == self.chat_id) & (subjects.c.id > subject_id)
        for row in self.connection.execute(select(subjects.c.id, subjects.c.source).where(later)).all():
            if not parts.keys().isdisjoint(row.source["parts"]):
                self.set_source(row.id, Source(**row.source | {"parts": parts}))

    def subject(self, subject_id: int) -> StoredSubject | None:
        return self._last_subject(subjects.c.id == subject_id)

    def last_subject(self, topic: int) -> StoredSubject | None:
        return self._last_subject(subjects.c.topic == topic)

    def subject_of_message(self, message_id: int) -> StoredSubject | None:
        found = self._last_subject(
            (subjects.c.first_message <= message_id) & (subjects.c.last_message >= message_id)
        )
        return (
            found
            if found and (found.first_message == message_id or str(message_id) in found.source.parts)
            else None
        )

    def _last_subject(self, condition: Any) -> StoredSubject | None:
        query = (
            select(subjects)
            .where(subjects.c.chat_id == self.chat_id, condition)
            .order_by(subjects.c.id.desc())
        )
        row = self.connection.execute(query.limit(1)).first()
        return StoredSubject(row.id, Source(**row.source), row.first_message, row.created_at) if row else None

    def add_memo(self, content: dict[str, Any], message_id: int | None = None) -> int:
        row = {
            "chat_id": self.chat_id,
            "message_id": message_id,
            "content": content,
            "created_at": time.time(),
        }
        return self._new_id(insert(memos), row)

    def memo(self, memo_id: int) -> dict[str, Any] | None:
        own = (memos.c.chat_id == self.chat_id) & (memos.c.id == memo_id)
        content: dict[str, Any] | None = self.connection.scalar(select(memos.c.content).where(own))
        return content

    def memos_since(self, moment: float, most: int) -> list[int]:
        """Their ids, the latest first."""
        recent = (memos.c.chat_id == self.chat_id) & (memos.c.created_at > moment)
        return list(
            self.connection.scalars(select(memos.c.id).where(recent).order_by(memos.c.id.desc()).limit(most))
        )

    def drop_memo(self, memo_id: int) -> None:
        self.connection.execute(delete(memos).where(memos.c.chat_id == self.chat_id, memos.c.id == memo_id))

    def drop_memos_of(self, message_id: int) -> None:
        self.connection.execute(
            delete(memos).where(memos.c.chat_id == self.chat_id, memos.c.message_id == message_id)
        )

    def memos_of(self, message_id: int) -> dict[int, dict[str, Any]]:
        own = (memos.c.chat_id == self.chat_id) & (memos.c.message_id == message_id)
        rows = self.connection.execute(select(memos.c.id, memos.c.content).where(own).order_by(memos.c.id))
        return {row.id: row.content for row in rows}

    def seen(self, message_id: int) -> Seen | None:
        own = (messages.c.chat_id == self.chat_id) & (messages.c.message_id == message_id)
        row = self.connection.execute(select(*(messages.c[name] for name in Seen._fields)).where(own)).first()
        return Seen(*row) if row else None

    def note_seen(self, message_id: int, seen: Seen) -> None:
        statement = upsert(self.connection, messages, ("chat_id", "message_id"), *Seen._fields, "created_at")
        key = {"chat_id": self.chat_id, "message_id": message_id, "created_at": time.time()}
        self.connection.execute(statement, key | seen._asdict())

    def note_person(self, person: Person) -> None:
        statement = upsert(self.connection, people, ("chat_id", "user_id"), "name", "username", "created_at")
        row = {
            "user_id": person.id,
            "name": person.name,
            "username": person.username,
            "created_at": time.time(),
        }
        self.connection.execute(statement, {"chat_id": self.chat_id, **row})

    def person(self, user_id: int) -> Person:
        return next(iter(self._people(people.c.user_id == user_id)), Person(user_id, "", None))

    def people_in(self, text: str) -> list[Person]:
        """Those whose @usernames a text has, the most recently seen first, and then the players of old."""
        if not (usernames := {name.lower() for name in re.findall(r"@(\w+)", text)}):
            return []
        former = (
            select(players.c.user_id, players.c.name, players.c.username)
            .join(events)
            .where(events.c.chat_id == self.chat_id, func.lower(players.c.username).in_(usernames))
            .order_by(players.c.id.desc())
        )
        recent = self._people(func.lower(people.c.username).in_(usernames))
        return [*recent, *(Person(*row) for row in self.connection.execute(former))]

    def _people(self, condition: Any) -> list[Person]:
        query = select(people.c.user_id, people.c.name, people.c.username).order_by(
            people.c.created_at.desc()
        )
        rows = self.connection.execute(query.where(people.c.chat_id == self.chat_id, condition))
        return [Person(*row) for row in rows]

    def set_about(self, message_id: int, about: str) -> None:
        own = (replies.c.chat_id == self.chat_id) & (replies.c.message_id == message_id)
        self.connection.execute(update(replies).where(own).values(about=about))

    def has_slot(self, slot: str) -> bool:
        own = (replies.c.chat_id == self.chat_id) & (replies.c.slot == slot)
        return self.connection.scalar(select(replies.c.message_id).where(own)) is not None

    def about_message(self, message_id: int) -> str | None:
        """What one of the bot's messages is about."""
        return self._about(replies.c.message_id == message_id)

    def about_slot(self, slot: str) -> str | None:
        return self._about(replies.c.slot == slot)

    def _about(self, condition: Any) -> str | None:
        query = select(replies.c.about).where(replies.c.chat_id == self.chat_id, condition)
        about: str | None = self.connection.scalar(query.order_by(replies.c.created_at.desc()).limit(1))
        return about

    def forget(self) -> None:
        for table in (events, subjects, memos, messages, people, replies, outbox, chats):
            self.connection.execute(delete(table).where(table.c.chat_id == self.chat_id))
        erasure.request(self.connection)


def move_chat(connection: Connection, old: int, new: int) -> None:
    """Carry a group's data over to the supergroup that it became. Doing so twice changes nothing."""
    lock_chat(connection, old)
    before = connection.execute(_CHOICES, {"chat": old}).first()
    if before and before.moved_to:
        return
    store = ChatStore(connection, new)
    if before and before.language and not store.language:
        store.set_language(before.language)
    connection.execute(upsert(connection, chats, ("chat_id",), "moved_to"), {"chat_id": old, "moved_to": new})
    # Message ids start afresh in the supergroup, so the old ones would point at the wrong messages.
    old_events = select(events.c.id).where(events.c.chat_id == old)
    connection.execute(update(games).where(games.c.event_id.in_(old_events)).values(message_id=None))
    for table in (replies, messages):
        connection.execute(delete(table).where(table.c.chat_id == old))
    moved_already = select(people.c.user_id).where(people.c.chat_id == new)
    connection.execute(delete(people).where(people.c.chat_id == old, people.c.user_id.in_(moved_already)))
    connection.execute(delete(outbox).where(outbox.c.chat_id == old, outbox.c.method.startswith("edit")))
    for row in connection.execute(
        select(outbox.c.id, outbox.c.parameters).where(outbox.c.chat_id == old)
    ).all():
        parameters = {name: value for name, value in row.parameters.items() if name != "reply_parameters"}
        moved = {"chat_id": new, "parameters": parameters, "slot": None, "claimed_until": None}
        connection.execute(update(outbox).where(outbox.c.id == row.id).values(moved))
    cleared = {
        subjects: {"first_message": None, "last_message": None},
        memos: {"message_id": None},
        events: {},
        people: {},
    }
    for table, values in cleared.items():
        connection.execute(update(table).where(table.c.chat_id == old).values(chat_id=new, **values))
