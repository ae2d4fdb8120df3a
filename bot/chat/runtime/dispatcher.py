"""Taking updates from the inbox to their handlers, exactly once and in each chat's order."""

import asyncio
import contextlib
import json
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection
from telegram import Message, Update
from telegram.error import TelegramError

from bot.chat import router
from bot.chat.pastes import continues, is_a_picture, is_in_same_place
from bot.chat.runtime.api import Api
from bot.chat.runtime.courier import Courier
from bot.chat.runtime.lanes import Lanes
from bot.chat.runtime.workers import Workers
from bot.chat.turn import AdminCheck, Download, Need, Needed, Turn
from bot.config import Settings
from bot.limits import MAX_PICTURES
from bot.problems import Problem
from bot.storage import erasure, queues
from bot.storage.database import Database, lock_chat
from bot.views.document import Document, Text

logger = logging.getLogger(__name__)

# Telegram cuts a long paste into messages of over 2000 characters that follow within moments.
_PART_LENGTH, _PART_WAIT, _PART_GAP, _MOST_PARTS = 2000, 2.0, 5, 100
_ALBUM_WAIT = 1.0  # seconds after one of its pictures within which the next arrives
_PATIENCE = 0.4  # seconds of work before the chat is shown that something is under way
_MOST_NEEDS = 12 + MAX_PICTURES


@dataclass
class _Progress:
    """What is known so far about the update at the head of a chat's inbox."""

    row: int = 0
    fetched: list[tuple[Need, Any]] = field(default_factory=list)
    failure: Problem | None = None
    turn: Turn | None = None
    answered: bool = False
    has_erased: bool = False


class _Wait(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


def lane_of(update: Any) -> int:
    """The chat that an update belongs to, or 0 if it has none that can be made out."""
    with contextlib.suppress(KeyError, TypeError, AttributeError, StopIteration):
        content = next(value for value in update.values() if isinstance(value, dict))
        lane = (content.get("message", content).get("chat") or content["from"])["id"]
        if isinstance(lane, int) and abs(lane) < 2**62:
            return lane
    return 0


def _occasion(turn: Turn) -> queues.Occasion:
    message = turn.message
    post = None if message.is_topic_message else message.message_thread_id
    original = message.reply_to_message
    # A chain of ordinary replies has a thread too, which begins with no channel's post.
    if original and original.id == post and not original.is_automatic_forward:
        post = None
    return queues.Occasion(turn.say.code, turn.topic or None, post, None if turn.query else message.id)


class Dispatcher:
    def __init__(
        self,
        settings: Settings,
        api: Api,
        database: Database,
        courier: Courier,
        workers: Workers,
        eraser: erasure.Eraser,
    ) -> None:
        self._settings, self._api, self._database = settings, api, database
        self._courier, self._workers, self._eraser = courier, workers, eraser
        self._errands: set[asyncio.Task[None]] = set()
        self.lanes = Lanes(self._drain)
        self.stopping = False

    async def accept(self, updates: Sequence[Any], patiently: bool = True) -> None:
        """Store updates. Only when this returns may Telegram be told that they arrived."""
        rows = [(update["update_id"], lane_of(update), json.dumps(update)) for update in updates]
        await (self._database.run if patiently else self._database.attempt)(queues.receive, rows)
        for _, chat, _ in rows:
            self.lanes.wake(chat)

    async def _drain(self, chat: int) -> None:
        progress, more = _Progress(), True
        while more and not (self.stopping and progress.turn is None):
            try:
                more = await self._database.run(self._handle_next, chat, progress)
            except _Wait as wait:
                await asyncio.sleep(wait.seconds)
            except Needed as needed:
                await self._fetch(needed.need, progress)
            except Exception as error:
                self._record_failure(error, progress)
            else:
                if progress.has_erased:  # before the reply says that it is done
                    await self._eraser.erase_if_due()
                if turn := progress.turn:
                    self._answer(turn, progress)
                    if turn.calls:
                        self._courier.lanes.wake(turn.store.chat_id)
                progress = _Progress()

    @staticmethod
    def _record_failure(error: Exception, progress: _Progress) -> None:
        """The handler's changes are rolled back. The next run tells the user why."""
        if progress.turn is None or (progress.failure and progress.failure.code == "unanswerable"):
            raise error
        if not isinstance(error, Problem):
            logger.error("Update %s failed", progress.turn.update.update_id, exc_info=error)
        failure = error if isinstance(error, Problem) else Problem("internal")
        progress.failure = Problem("unanswerable") if progress.failure else failure

    def _handle_next(self, connection: Connection, chat: int, progress: _Progress) -> bool:
        """Handle the chat's oldest update and mark it done, in one transaction. Returns whether more wait."""
        lock_chat(connection, chat)
        rows = queues.pending(connection, chat, 2)
        language = progress.turn.words_language if progress.turn else None
        if not rows or rows[0].id != progress.row:  # another copy may have handled it meanwhile
            vars(progress).update(vars(_Progress(rows[0].id if rows else 0)))
        if not rows:
            return False
        handled = rows[:1]
        if (update := self._parsed(rows[0].payload)) and not (
            progress.failure and progress.failure.code == "unanswerable"
        ):
            parts = self._later_parts(connection, chat, update.message, rows[0]) if update.message else []
            handled += [row for row, _ in parts]
            messages = [message for _, message in parts]
            if update.message and update.message.media_group_id:  # whichever has the caption speaks for all
                first, *messages = sorted((update.message, *messages), key=lambda part: not part.caption)
                update = Update(update.update_id, first)
            turn = Turn(
                connection,
                self._settings,
                self._api.bot.bot,
                update,
                messages,
                progress.fetched,
                rows[0].received_at,
            )
            progress.turn = turn
            if progress.failure:
                turn.words_language = language
                router.refuse(turn, progress.failure)
            else:
                router.route(turn)
            if turn.query and progress.answered and turn.answer.get("show_alert"):
                turn.send(Document([Text(turn.answer["text"])]))  # the button can be answered only once
            progress.has_erased = erasure.was_requested(connection)
            if turn.calls:
                queues.enqueue(connection, turn.store.chat_id, turn.sender_id, turn.calls, _occasion(turn))
        queues.mark_handled(connection, [row.id for row in handled])
        return len(rows) > 1

    def _parsed(self, payload: str) -> Update | None:
        try:
            update = Update.de_json(json.loads(payload), None)
        except Exception as error:
            logger.warning("An update that could not be parsed was skipped (%s)", type(error).__name__)
            return None
        return update if update.effective_chat or update.effective_user else None

    def _later_parts(
        self, connection: Connection, chat: int, first: Message, head: queues.Pending
    ) -> list[tuple[queues.Pending, Message]]:
        """The rest of a split paste or an album. Raises `_Wait` while more of it may yet come."""
        if first.media_group_id and is_a_picture(first):
            return self._rest_of_album(connection, chat, first, head)
        if len(first.text or "") <= _PART_LENGTH:
            return []
        parts: list[tuple[queues.Pending, Message]] = []
        last_row, last = head, first
        for row in queues.pending(connection, chat, _MOST_PARTS)[1:]:
            update = self._parsed(row.payload)
            if not (update and (message := update.message) and is_in_same_place(first, message)):
                continue
            if (message.date - last.date).total_seconds() > _PART_GAP or not continues(last, message):
                return parts
            parts.append((row, message))
            last_row, last = row, message
            if len(message.text or "") <= _PART_LENGTH:
                return parts
        if (left := last_row.received_at + _PART_WAIT - time.time()) > 0:
            raise _Wait(min(left, 0.2))
        return parts

    def _rest_of_album(
        self, connection: Connection, chat: int, first: Message, head: queues.Pending
    ) -> list[tuple[queues.Pending, Message]]:
        parts = [
            (row, message)
            for row in queues.pending(connection, chat, _MOST_PARTS)[1:]
            if (update := self._parsed(row.payload)) and (message := update.message)
            if message.media_group_id == first.media_group_id and is_a_picture(message)
        ]
        last = parts[-1][0] if parts else head
        if len(parts) + 1 < MAX_PICTURES and (left := last.received_at + _ALBUM_WAIT - time.time()) > 0:
            raise _Wait(min(left, 0.2))
        return parts

    async def _fetch(self, need: Need, progress: _Progress) -> None:
        turn = progress.turn
        assert turn is not None
        if isinstance(need, Download):
            work: Any = self._api.download(need.file_id)
        elif isinstance(need, AdminCheck):
            work = self._api.is_admin(need.chat_id, need.user_id)
        else:
            work = self._workers.run(turn.sender_id, need.function, need.arguments)
        sign = None if need.quiet else asyncio.create_task(self._show_work(turn, progress))
        try:
            progress.fetched.append((need, await work))
        except Problem as problem:
            progress.fetched.append((need, problem))
        except Exception:
            logger.exception("Work for update %s failed", turn.update.update_id)
            progress.fetched.append((need, Problem("internal")))
        finally:
            if sign:
                sign.cancel()
        if len(progress.fetched) > _MOST_NEEDS:
            progress.failure = Problem("internal")

    async def _show_work(self, turn: Turn, progress: _Progress) -> None:
        await asyncio.sleep(_PATIENCE)
        self._answer(turn, progress)
        parameters = {
            "chat_id": turn.store.chat_id,
            "action": "typing",
            "message_thread_id": turn.topic or None,
        }
        while True:
            self._errand("sendChatAction", parameters)
            await asyncio.sleep(4.5)

    def _answer(self, turn: Turn, progress: _Progress) -> None:
        """Answers to buttons and inline queries expire within seconds, so they bypass the outbox."""
        if turn.query and not progress.answered:
            self._errand("answerCallbackQuery", {"callback_query_id": turn.query.id, **turn.answer})
        elif turn.update.inline_query and turn.answer:
            self._errand("answerInlineQuery", {"inline_query_id": turn.update.inline_query.id, **turn.answer})
        progress.answered = True

    def _errand(self, method: str, parameters: dict[str, Any]) -> None:
        async def call() -> None:
            with contextlib.suppress(TelegramError):
                await self._api.call(method, parameters)

        task = asyncio.create_task(call())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def idle(self) -> None:
        await self.lanes.idle()
        await asyncio.gather(*self._errands)
