"""People in chats, who type, edit, send files and press buttons."""

import itertools
import time
from dataclasses import dataclass, replace

from tests.standin.messages import Sent, chat_json, post_of, without_reply
from tests.standin.process import wait_until

_ids = itertools.count(10_000)
_CHANNEL = {"id": -1_000_000_000_777, "type": "channel", "title": "Club news"}
# The users that Telegram puts in `from` when a chat is the sender.
_TELEGRAM = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
_ANY_CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel"}


def new_group():
    return -next(_ids)


@dataclass
class Person:
    bot: object
    name: str = "Tester"
    language: str = "en"
    chat: int = 0
    topic: int = 0
    id: int = 0
    last: dict | None = None
    username: str | None = None
    channel_post: dict | None = None

    def __post_init__(self):
        self.id = self.id or next(_ids)
        self.chat = self.chat or self.id
        self.telegram = self.bot.telegram

    def within(self, chat, topic=0):
        return replace(self, chat=chat, topic=topic)

    def under(self, post):
        """The same person, writing in the comments of a channel's post."""
        return replace(self, chat=post["chat"]["id"], channel_post=post)

    @property
    def user(self):
        user = {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}
        return user | ({"username": self.username} if self.username else {})

    @property
    def anonymously(self):
        """The fields of a message from an anonymous admin."""
        return {"from": _ANONYMOUS_ADMIN, "sender_chat": chat_json(self.chat)}

    @property
    def as_channel(self):
        return {"from": _ANY_CHANNEL, "sender_chat": _CHANNEL}

    @property
    def seen(self):
        """The bot's messages in this chat, or under a post, those among its comments."""
        sent = self.telegram.sent[self.chat]
        return [m for m in sent if m.post == self.channel_post["message_id"]] if self.channel_post else sent

    def must_reply_to(self, message):
        return message.forces_reply_from(self.user)

    def message(self, text=None, reply_to=None, **fields):
        message = {
            "message_id": next(self.telegram.ids),
            "date": int(time.time()),
            "chat": chat_json(self.chat),
        }
        message |= {"from": self.user} | ({"text": text.replace("\t", " ").strip()} if text else {})
        if self.topic:
            opening = message | {
                "message_id": self.topic,
                "forum_topic_created": {"name": "T", "icon_color": 1},
            }
            message |= {
                "is_topic_message": True,
                "message_thread_id": self.topic,
                "reply_to_message": opening,
            }
        if original := reply_to or self.channel_post:
            original = original.as_json() if isinstance(original, Sent) else original
            message["reply_to_message"] = without_reply(original)
            if post := post_of(original):
                message["message_thread_id"] = post
        self.last = self.telegram.written[self.chat, message["message_id"]] = message | fields
        return self.last

    def publishes(self, text=None, **fields):
        """Post in the channel whose discussion group this chat is; returns the post's copy there."""
        origin = {"type": "channel", "chat": _CHANNEL, "message_id": next(_ids), "date": int(time.time())}
        fields |= {"from": _TELEGRAM, "sender_chat": _CHANNEL, "forward_origin": origin}
        post = replace(self, channel_post=None).message(text, is_automatic_forward=True, **fields)
        self.act({"message": post})
        return post

    def _reaches_bot(self, content):
        message = content.get("message") or content.get("edited_message")
        if not (message and self.telegram.chats[self.chat].privacy_mode):
            return True
        me, text = self.telegram.me, message.get("text") or message.get("caption") or " "
        command, _, addressee = (text.split() or [""])[0].partition("@")
        is_command = command.startswith("/") and addressee in ("", me["username"])
        is_reply = message.get("reply_to_message", {}).get("from") == me
        return is_command or is_reply or any(name.startswith("migrate_") for name in message)

    def post(self, *contents):
        """Deliver updates without waiting; returns the last that privacy mode lets through."""
        updates = [self.telegram.numbered(content) for content in contents if self._reaches_bot(content)]
        self.telegram.deliver(*updates)
        return updates[-1] if updates else None

    def act(self, *contents):
        """Deliver updates and return the new messages that they bring."""
        before = len(self.seen)
        if last := self.post(*contents):
            self.bot.settle(last)
        return self.seen[before:]

    def says(self, text=None, reply_to=None, **fields):
        return self.act({"message": self.message(text, reply_to, **fields)})

    def asks(self, text=None, reply_to=None, **fields):
        """The bot's first reply."""
        return self.says(text, reply_to, **fields)[0]

    def edits(self, message, text):
        edited = message | {
            "caption" if "caption" in message else "text": text,
            "edit_date": int(time.time()),
        }
        self.telegram.written[self.chat, message["message_id"]] = edited
        return self.act({"edited_message": edited})

    def reacts(self, message):
        """Telegram may report a reaction as an edit of the message, by its author, that changes nothing."""
        current = self.telegram.written.get((self.chat, message["message_id"]), message)
        return self.act({"edited_message": current | {"edit_date": int(time.time())}})

    def attachment(self, data, name):
        file_id = f"file{next(_ids)}"
        self.telegram.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_name": name, "file_size": len(data)}

    def sends(self, data, name, **fields):
        return self.says(document=self.attachment(data, name), **fields)

    def photo(self, data):
        """The sizes that Telegram keeps of a photo."""
        sizes = (
            self.attachment(b"thumbnail", "") | {"width": 90, "height": 60},
            self.attachment(data, "") | {"width": 1280, "height": 853},
        )
        return [{key: value for key, value in size.items() if key != "file_name"} for size in sizes]

    def shows(self, data, **fields):
        return self.says(photo=self.photo(data), **fields)

    def shows_album(self, *pictures, captions=()):
        album = str(next(_ids))
        messages = [self.message(photo=self.photo(data), media_group_id=album) for data in pictures]
        for message, caption in zip(messages, captions, strict=False):
            message |= {"caption": caption} if caption else {}
        return self.act(*({"message": message} for message in messages))

    def sends_gif(self, **fields):
        """A GIF is a `document` as well as an `animation`."""
        file = self.attachment(b"\0\0\0\x18ftypmp42", "cat.gif.mp4") | {"mime_type": "video/mp4"}
        return self.says(document=file, animation=file | {"width": 9, "height": 9, "duration": 1}, **fields)

    def query(self, message, data):
        query = {"id": str(next(_ids)), "from": self.user, "chat_instance": "1", "data": data}
        self.telegram.asked_at[query["id"]] = time.monotonic()
        return query | {"message": message.as_json()}

    def presses(self, message, label=None, data=None):
        """Press the button whose label is, or else contains, `label`. What is shown goes into `notice`."""
        buttons = message.buttons
        data = data or buttons.get(label) or next((d for text, d in buttons.items() if label in text), None)
        assert data, f"no {label!r} among {list(buttons)}"
        query = self.query(message, data)
        messages = self.act({"callback_query": query})
        wait_until(lambda: query["id"] in self.telegram.answers)
        self.notice = self.telegram.answers[query["id"]]
        return messages

    def inline(self, text):
        query = {"id": str(next(_ids)), "from": self.user, "query": text[:256], "offset": ""}
        self.act({"inline_query": query})
        return wait_until(lambda: self.telegram.answers.get(query["id"]))

    def reads_all(self, message):
        """The text of every page, turned by the buttons."""
        pages = [message.text]
        while "›" in message.buttons:
            assert self.presses(message, "›") == []
            pages.append(message.text)
        return pages
