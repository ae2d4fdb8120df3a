"""People in chats, who type, edit, send files and press buttons."""

import itertools
import time
from dataclasses import dataclass, replace

from tests.standin.process import wait_until
from tests.standin.server import Sent, chat_json

_ids = itertools.count(10_000)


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

    def __post_init__(self):
        self.id = self.id or next(_ids)
        self.chat = self.chat or self.id
        self.telegram = self.bot.telegram

    def within(self, chat, topic=0):
        return replace(self, chat=chat, topic=topic)

    @property
    def user(self):
        return {"id": self.id, "is_bot": False, "first_name": self.name, "language_code": self.language}

    @property
    def seen(self):
        """The bot's messages in this chat."""
        return self.telegram.sent[self.chat]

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
        if reply_to:
            message["reply_to_message"] = reply_to.as_json() if isinstance(reply_to, Sent) else reply_to
        self.last = message | fields
        return self.last

    def post(self, *contents):
        """Deliver updates without waiting; returns the last."""
        updates = [self.telegram.numbered(content) for content in contents]
        self.telegram.deliver(*updates)
        return updates[-1]

    def act(self, *contents):
        """Deliver updates and return the new messages that they bring."""
        before = len(self.seen)
        self.bot.settle(self.post(*contents))
        return self.seen[before:]

    def says(self, text=None, reply_to=None, **fields):
        return self.act({"message": self.message(text, reply_to, **fields)})

    def asks(self, text=None, reply_to=None, **fields):
        """The bot's first reply."""
        return self.says(text, reply_to, **fields)[0]

    def edits(self, message, text):
        return self.act({"edited_message": message | {"text": text, "edit_date": int(time.time())}})

    def attachment(self, data, name):
        file_id = f"file{next(_ids)}"
        self.telegram.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_name": name, "file_size": len(data)}

    def sends(self, data, name, **fields):
        return self.says(document=self.attachment(data, name), **fields)

    def query(self, message, data):
        query = {"id": str(next(_ids)), "from": self.user, "chat_instance": "1", "data": data}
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
        query = {"id": str(next(_ids)), "from": self.user, "query": text, "offset": ""}
        self.act({"inline_query": query})
        return wait_until(lambda: self.telegram.answers.get(query["id"]))

    def reads_all(self, message):
        """The text of every page, turned by the buttons."""
        pages = [message.text]
        while "›" in message.buttons:
            assert self.presses(message, "›") == []
            pages.append(message.text)
        return pages
