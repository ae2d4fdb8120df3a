"""What a handler sees of one update, and how it replies.

A handler is an ordinary function that runs inside a transaction. When it needs something slow,
`Needed` is raised: the transaction is rolled back, the thing is fetched, and the handler runs again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection
from telegram import Chat, Message, Update, User

from bot.chat.buttons import Action
from bot.chat.codec import decode, encode
from bot.chat.contexts import About
from bot.chat.pastes import text_of
from bot.club.model import Actor
from bot.config import Settings
from bot.language.messages import LANGUAGES, Language, language, language_of
from bot.problems import Problem
from bot.storage.chats import ChatStore, Seen
from bot.storage.events import Events
from bot.storage.queues import Call, Mode
from bot.views.document import Document, Text
from bot.views.pages import html_pages

T = TypeVar("T")
_LONGEST_NOTICE = 200
_LONGEST_LABEL = 60


class Button(NamedTuple):
    label: str
    action: Action


Keyboard = Sequence[Sequence[Button]]


@dataclass(frozen=True)
class Job:
    """A function to run in a worker process. A `quiet` one shows no sign of work in the chat."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    quiet: bool = False


@dataclass(frozen=True)
class Download:
    file_id: str
    quiet: bool = False


@dataclass(frozen=True)
class AdminCheck:
    chat_id: int
    user_id: int
    quiet: bool = True


Need = Job | Download | AdminCheck


class Needed(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


class Turn:
    """One update. `later_parts` are the following messages of a paste that Telegram split."""

    def __init__(
        self,
        connection: Connection,
        settings: Settings,
        me: User,
        update: Update,
        later_parts: Sequence[Message],
        fetched: Sequence[tuple[Need, Any]],
        now: float,
    ) -> None:
        self.settings, self.me, self.update, self.later_parts = settings, me, update, later_parts
        self._fetched = fetched
        self.now = now  # the same in every run of the handler
        self.query = update.callback_query
        self.edited = update.edited_message is not None
        self.user = update.effective_user
        chat = update.effective_chat
        self.is_private = chat is None or chat.type == Chat.PRIVATE
        self.store = ChatStore(connection, chat.id if chat else self.sender_id)
        self.events = Events(connection, self.store.chat_id)
        self.calls: list[Call] = []
        self.answer: dict[str, Any] = {}
        self.words_language: str | None = None
        self.chosen_language: str | None = None  # asked for in so many words, for this reply
        self.skipped = 0  # characters of the text that the command took
        self.reported_lines: list[str] | None = None  # the fingerprints of the results in the message
        self.reported_round: int | None = None
        self.leaves_no_trace = False

    @cached_property
    def message(self) -> Message:
        """The message that arrived, or the one whose button was pressed."""
        if self.query and self.query.message and not isinstance(self.query.message, Message):
            old = self.query.message  # too old for Telegram to repeat its content
            return Message(old.message_id, old.date, old.chat)
        message = self.update.effective_message
        assert message is not None
        return message

    @cached_property
    def text(self) -> str:
        return "\n".join(map(text_of, (self.message, *self.later_parts)))

    @property
    def topic(self) -> int:
        return (self.message.is_topic_message and self.message.message_thread_id) or 0

    @property
    def replied_to(self) -> Message | None:
        """A topic's messages look like replies to its creation, and comments like replies to their post."""
        original = None if self.query else self.message.reply_to_message
        return None if original is None or original.forum_topic_created or self.channel_post else original

    @property
    def channel_post(self) -> Message | None:
        """The post that this message comments on directly."""
        original = self.message.reply_to_message
        return original if original and original.is_automatic_forward else None

    @property
    def _is_among_comments(self) -> bool:
        return bool(self.channel_post or (self.message.message_thread_id and not self.topic))

    @property
    def replies_to_bot(self) -> bool:
        return bool(
            self.replied_to and self.replied_to.from_user and self.replied_to.from_user.id == self.me.id
        )

    @cached_property
    def replied_about(self) -> About | None:
        """What the bot's message that this one replies to was about."""
        return self.about(self.replied_to) if self.replied_to and self.replies_to_bot else None

    def about(self, message: Message) -> About | None:
        return _decoded(self.store.about_message(message.id))

    @property
    def answered_about(self) -> About | None:
        """What the answer to this message was about before the edit."""
        return _decoded(self.store.about_slot(self.own_slot)) if self.edited else None

    @cached_property
    def seen(self) -> Seen | None:
        """What is known of this message from before the edit."""
        return self.store.seen(self.message.id) if self.edited else None

    @property
    def _sender_chat(self) -> Chat | None:
        """Set for anonymous admins and channels, who all share one dummy user."""
        message = self.update.message or self.update.edited_message
        return message.sender_chat if message else None

    @property
    def sender_id(self) -> int:
        sender = self._sender_chat or self.user
        return sender.id if sender else 0

    @cached_property
    def actor(self) -> Actor:
        sender = self._sender_chat or self.user
        name = sender.effective_name if isinstance(sender, Chat) else sender.full_name if sender else None
        at = self.now if self.query else (self.message.edit_date or self.message.date).timestamp()
        return Actor(self.sender_id, name or "?", sender.username if sender else None, at, self._is_admin)

    def _is_admin(self) -> bool:
        if self._sender_chat:
            return self._sender_chat.id == self.message.chat_id
        return self.is_private or bool(self._fetch(AdminCheck(self.store.chat_id, self.sender_id)))

    @property
    def say(self) -> Language:
        """The chat's choice, else the language of the message's words, else the user's, else the default."""
        own = (self.user.language_code or "")[:2] if self.user else ""
        return language(
            self.chosen_language
            or self.store.language
            or self.words_language
            or (own if own in LANGUAGES else self.settings.language)
        )

    def listen(self, text: str, names: Sequence[str] = ()) -> None:
        """Take the language from these words, if they have one."""
        self.words_language = language_of(text, names) or self.words_language

    def _fetch(self, need: Need) -> Any:
        for known, value in self._fetched:
            if known == need:
                if isinstance(value, Problem):
                    raise value
                return value
        raise Needed(need)

    def compute(
        self, function: Callable[..., T], *arguments: Any, quick: bool = False, quiet: bool = False
    ) -> T:
        """Call a function in a worker process, unless it is known to be `quick`."""
        result: T = function(*arguments) if quick else self._fetch(Job(function, arguments, quiet))
        return result

    def download(self, file_id: str, quiet: bool = False) -> bytes:
        data: bytes = self._fetch(Download(file_id, quiet))
        return data

    def _new_slot(self) -> str:
        return f"u{self.update.update_id}.{len(self.calls)}"

    def _addressed(self, quote: bool) -> dict[str, Any]:
        parameters: dict[str, Any] = {"message_thread_id": self.topic} if self.topic else {}
        # Only a reply lands among the comments of a channel's post.
        is_reply = (quote and not self.query) or self._is_among_comments
        if is_reply and self.message.chat_id == self.store.chat_id:
            parameters["reply_parameters"] = {
                "message_id": self.message.id,
                "allow_sending_without_reply": True,
            }
        return parameters

    def send(
        self,
        content: Document | str,
        keyboard: Keyboard = (),
        about: About | None = None,
        slot: str | None = None,
        mode: Mode = Mode.NEW,
    ) -> None:
        """Send a message. A string is HTML that `html_pages` made."""
        for page in html_pages(content) if isinstance(content, Document) else [content]:
            parameters = {
                **_content(page, keyboard),
                **self._addressed(not self.is_private and not mode.in_background),
            }
            own_slot = slot or (self._new_slot() if about else None)
            self.calls.append(Call("sendMessage", parameters, None, own_slot, mode, _encoded(about)))
            slot = None

    @cached_property
    def own_slot(self) -> str:
        """The place of the reply to this message."""
        return f"m{self.message.id}"

    def next_slot(self) -> None:
        """Make room for one more reply to this message."""
        self.own_slot += "+"

    def reply(self, content: Document | str, keyboard: Keyboard = (), about: About | None = None) -> None:
        """Answer a message. After a button or an edit, revise the message that is already there."""
        if self.query is None:
            self.send(content, keyboard, about, self.own_slot, Mode.REPLACE if self.edited else Mode.NEW)
        else:
            self.edit(content, keyboard)

    def edit(self, content: Document | str, keyboard: Keyboard = (), mode: Mode = Mode.NEW) -> None:
        """Rewrite the message whose button was pressed."""
        first, *rest = html_pages(content) if isinstance(content, Document) else [content]
        parameters = {"message_id": self.message.id, **_content(first, keyboard)}
        self.calls.append(Call("editMessageText", parameters, mode=mode))
        for page in rest:
            self.send(page)

    def is_now_about(self, about: About) -> None:
        """Change what replies to the message whose button was pressed are taken to mean."""
        self.store.set_about(self.message.id, encode(about))

    def tell(self, key: str, keyboard: Keyboard = (), about: About | None = None, /, **values: Any) -> None:
        """Reply with one sentence of the locale."""
        self.reply(Document([Text(self.say(key, **values))]), keyboard, about)

    def prompt(self, content: Document, about: About) -> None:
        """Ask one person for a reply, which reaches the bot even in privacy mode."""
        text = html_pages(content)[0]
        if not self.query:
            self.reply(text, (), about)
        elif self.is_private or self.user is None:
            self.send(text, (), about)
        else:  # with no message of theirs to quote, only a mention picks them out
            self.send(f"{self.user.mention_html()}\n{text}", (), about)
        self.calls[-1].parameters["reply_markup"] = {"force_reply": True, "selective": not self.is_private}

    def notice(self, text: str, alert: bool = False) -> None:
        """Show a line to the person who pressed a button, and to nobody else."""
        self.answer = {
            "text": text if len(text) <= _LONGEST_NOTICE else f"{text[: _LONGEST_NOTICE - 1]}…",
            "show_alert": alert,
        }

    def send_picture(self, data: bytes, about: About | None = None, slot: str | None = None) -> None:
        """With a `slot`, the picture replaces the one that is there."""
        own_slot = slot or self._new_slot()
        self.calls.append(
            Call("sendPhoto", self._addressed(False), data, own_slot, Mode.REPLACE, _encoded(about))
        )

    def send_file(self, data: bytes, name: str, about: About | None = None) -> None:
        slot = self._new_slot()
        self.calls.append(
            Call(
                "sendDocument",
                {"document": name, **self._addressed(True)},
                data,
                slot,
                Mode.NEW,
                _encoded(about),
            )
        )


def _encoded(about: About | None) -> str | None:
    return encode(about) if about else None


def _decoded(about: str | None) -> About | None:
    return decode(About, about) if about else None


def _content(html: str, keyboard: Keyboard) -> dict[str, Any]:
    content: dict[str, Any] = {
        "text": html,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
    }
    if rows := [
        [{"text": label[:_LONGEST_LABEL], "callback_data": encode(action)} for label, action in row]
        for row in keyboard
        if row
    ]:
        content["reply_markup"] = {"inline_keyboard": rows}
    return content


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]


def page_buttons(number: int, pages: int, action: Callable[[int], Action]) -> list[Button]:
    """Arrows around the page number, counting from 0; nothing if there is one page."""
    if pages < 2:
        return []
    arrows = [("«", 0, number > 1), ("‹", number - 1, number > 0), (f"{number + 1}/{pages}", number, True)]
    arrows += [("›", number + 1, number + 1 < pages), ("»", pages - 1, number + 2 < pages)]
    return [Button(label, action(page)) for label, page, shown in arrows if shown]
