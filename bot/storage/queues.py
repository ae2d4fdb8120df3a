"""The inbox of updates and the outbox of replies, which make both survive a crash."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bot.storage.database import is_shared, lock_chat
from bot.storage.schema import inbox, outbox, replies
from bot.storage.statements import upsert

_CLAIM_SECONDS = 45
_LOOKAHEAD = 500
_FAIR_BACKLOG = 10

# These run for every update, and building a statement costs more than running it.
_PENDING = (
    select(inbox.c.id, inbox.c.payload, inbox.c.created_at)
    .where(inbox.c.pending_in == bindparam("chat"))
    .order_by(inbox.c.id)
    .limit(bindparam("most"))
)
_MARK_HANDLED = update(inbox).where(inbox.c.id == bindparam("row")).values(pending_in=None, payload=None)
_ENQUEUE = insert(outbox)
_OWED = (
    select(outbox.c.id, outbox.c.user_id, outbox.c.mode, outbox.c.claimed_until)
    .where(outbox.c.chat_id == bindparam("chat"))
    .order_by(outbox.c.id)
    .limit(_LOOKAHEAD)
)
_CALL = (
    select(
        *(outbox.c[name] for name in ("method", "parameters", "file", "slot", "mode", "about")),
        replies.c.message_id,
    )
    .outerjoin(replies, (replies.c.chat_id == outbox.c.chat_id) & (replies.c.slot == outbox.c.slot))
    .where(outbox.c.id == bindparam("row"))
)
_SETTLE = delete(outbox).where(outbox.c.id == bindparam("row"))


class Mode(StrEnum):
    """How a call treats the message in its slot."""

    NEW = "new"  # send, and take over the slot
    REPLACE = "replace"  # edit the slot's message, or send if it has none
    KEEP_FRESH = "keep_fresh"  # the same, but when there is nothing more urgent to send
    REFRESH = "refresh"  # like KEEP_FRESH, but never send

    @property
    def in_background(self) -> bool:
        return self in (Mode.KEEP_FRESH, Mode.REFRESH)


@dataclass
class Call:
    """A Bot API call that is owed to a chat."""

    method: str
    parameters: dict[str, Any]
    file: bytes | None = None
    slot: str | None = None
    mode: Mode = Mode.NEW
    about: str | None = None


class Owed(NamedTuple):
    """The next call to make, and the message now in its slot."""

    id: int
    call: Call
    message_id: int | None


class Pending(NamedTuple):
    id: int
    payload: str
    received_at: float


def receive(connection: Connection, updates: Sequence[tuple[int, int, str]]) -> None:
    """Store `(update id, chat, payload)` triples, except those seen before."""
    now = time.time()
    rows = [
        {"update_id": id_, "pending_in": chat, "payload": text, "created_at": now}
        for id_, chat, text in updates
    ]
    connection.execute(upsert(connection, inbox, ("update_id",)), rows)


def pending(connection: Connection, chat: int, most: int) -> list[Pending]:
    return [Pending(*row) for row in connection.execute(_PENDING, {"chat": chat, "most": most})]


def mark_handled(connection: Connection, rows: Sequence[int]) -> None:
    connection.execute(_MARK_HANDLED, [{"row": row} for row in rows])


def chats_with_work(connection: Connection) -> tuple[Sequence[int], Sequence[int]]:
    """The chats with updates to handle, and those with calls owed."""
    waiting = select(inbox.c.pending_in).where(inbox.c.pending_in.is_not(None)).distinct()
    return connection.scalars(waiting).all(), connection.scalars(select(outbox.c.chat_id).distinct()).all()


def enqueue(connection: Connection, chat: int, user: int, calls: Sequence[Call]) -> None:
    for call in calls:
        if call.mode.in_background:  # only the latest state of a live message is worth sending
            stale = (outbox.c.chat_id == chat) & (outbox.c.slot == call.slot) & (outbox.c.mode == call.mode)
            connection.execute(delete(outbox).where(stale, outbox.c.claimed_until.is_(None)))
        connection.execute(
            _ENQUEUE, {"chat_id": chat, "user_id": user, "created_at": time.time(), **vars(call)}
        )


def next_owed(connection: Connection, chat: int, held: int | None = None) -> Owed | None:
    """Claim the chat's next call, unless another copy is sending there. `held` is given up first.

    Replies go before live messages, and the replies to someone who floods the chat go last.
    """
    lock_chat(connection, chat)
    if held and is_shared(connection):
        _claim(connection, held, None)
    rows = connection.execute(_OWED, {"chat": chat}).all()
    if not rows or any((row.claimed_until or 0) > time.time() for row in rows):
        return None
    backlog = Counter(row.user_id for row in rows)
    chosen = min(
        rows, key=lambda row: (Mode(row.mode).in_background, backlog[row.user_id] > _FAIR_BACKLOG)
    ).id
    if is_shared(connection):
        _claim(connection, chosen, time.time() + _CLAIM_SECONDS)
    row = connection.execute(_CALL, {"row": chosen}).one()
    return Owed(
        chosen,
        Call(row.method, row.parameters, row.file, row.slot, Mode(row.mode), row.about),
        row.message_id,
    )


def _claim(connection: Connection, row: int, until: float | None) -> None:
    connection.execute(update(outbox).where(outbox.c.id == row).values(claimed_until=until))


def settle(connection: Connection, chat: int, owed: Owed, message_id: int | None) -> Owed | None:
    """Strike off a call that was made, remember the message in its slot, and claim the next call."""
    lock_chat(connection, chat)
    connection.execute(_SETTLE, {"row": owed.id})
    if owed.call.slot and message_id:
        row = {
            "slot": owed.call.slot,
            "message_id": message_id,
            "about": owed.call.about,
            "created_at": time.time(),
        }
        statement = upsert(connection, replies, ("chat_id", "slot"), "message_id", "about", "created_at")
        connection.execute(statement, {"chat_id": chat, **row})
    return next_owed(connection, chat)


def abandon(connection: Connection, chat: int) -> None:
    """Drop everything owed to a chat that the bot can no longer write to."""
    connection.execute(delete(outbox).where(outbox.c.chat_id == chat))
