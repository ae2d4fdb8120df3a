"""The Bot API's methods, and the chats that they act on."""

import itertools
import time
from collections import defaultdict

from tests.standin import rules
from tests.standin.messages import BOT, ChatSettings, Sent, post_of
from tests.standin.rules import Refused, allow, require

QUERY_SECONDS = 15


class Methods:
    def __init__(self):
        self.downloaded = []
        self.me = BOT
        self.sent, self.admins, self.chats = defaultdict(list), defaultdict(set), defaultdict(ChatSettings)
        self.files, self.answers, self.menus, self.webhook = {}, {}, [], None
        self.written, self.reactions, self.asked_at, self.answered_at = {}, {}, {}, {}
        self.on_send = None
        self.ids = itertools.count(1)

    def getMe(self):
        return self.me

    def deleteWebhook(self, **_):
        self.webhook = None
        return True

    def setWebhook(self, **webhook):
        self.webhook = webhook
        return True

    def setMyCommands(self, **menu):
        rules.check_commands(menu["commands"])
        self.menus.append(menu)
        return True

    def sendChatAction(self, **_):
        return True

    def _check_keyboard(self, chat_id, markup):
        rules.check_keyboard(markup)
        most = self.chats[chat_id].most_buttons
        count = sum(map(len, (markup or {}).get("inline_keyboard", [])))
        allow(most is None or count <= most, "reply markup is too long")

    def _own(self, chat_id, message_id):
        return next((message for message in reversed(self.sent[chat_id]) if message.id == message_id), None)

    def _replied_to(self, chat_id, reply_parameters):
        if not reply_parameters:
            return None
        message_id = reply_parameters["message_id"]
        original = self.written.get((chat_id, message_id))
        if original is None and (own := self._own(chat_id, message_id)):
            original = own.as_json()
        allow(
            original or reply_parameters.get("allow_sending_without_reply"), "message to be replied not found"
        )
        return original

    def _send(
        self, kind, chat_id, message_thread_id=None, reply_parameters=None, reply_markup=None, **content
    ):
        settings = self.chats[chat_id]
        if settings.moved_to:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            raise Refused(description, is_violation=False, migrate_to_chat_id=settings.moved_to)
        allow(kind not in settings.banned, f"not enough rights to send {kind} to the chat")
        self._check_keyboard(chat_id, reply_markup)
        opening = self.written.get((chat_id, message_thread_id), {})
        require(not opening.get("is_automatic_forward"), "message thread not found")
        original = self._replied_to(chat_id, reply_parameters)
        message = Sent(
            chat_id,
            next(self.ids),
            markup=reply_markup,
            topic=message_thread_id,
            post=original and post_of(original),
            reply_to=(reply_parameters or {}).get("message_id"),
            original=original,
            author=self.me,
            **content,
        )
        if self.on_send:
            self.on_send(message)
        else:
            self.sent[chat_id].append(message)
        return message.as_json()

    def sendMessage(self, text, parse_mode=None, link_preview_options=None, **rest):
        return self._send("text messages", html=text, text=rules.visible_text(text, parse_mode), **rest)

    def sendPhoto(self, photo, caption="", parse_mode=None, **rest):
        rules.check_photo(photo[1])
        return self._send("photos", file=photo[1], text=rules.visible_caption(caption, parse_mode), **rest)

    def sendDocument(self, document, caption="", parse_mode=None, **rest):
        require(0 < len(document[1]) <= 50 * 2**20, "file must be non-empty and at most 50 MB")
        text = rules.visible_caption(caption, parse_mode)
        return self._send("documents", filename=document[0], file=document[1], text=text, **rest)

    def _to_edit(self, chat_id, message_id, reply_markup):
        message = self._own(chat_id, message_id)
        allow(message, "message to edit not found")
        require(reply_markup is None or "inline_keyboard" in reply_markup, "inline keyboard expected")
        self._check_keyboard(chat_id, reply_markup)
        return message

    @staticmethod
    def _change(message, **fields):
        allow(any(getattr(message, name) != new for name, new in fields.items()), "message is not modified")
        vars(message).update(fields, edits=message.edits + 1, changed_at=time.monotonic())
        return message.as_json()

    def editMessageText(
        self, chat_id, message_id, text, parse_mode=None, reply_markup=None, link_preview_options=None
    ):
        message = self._to_edit(chat_id, message_id, reply_markup)
        require(message.file is None, "there is no text in the message to edit")
        return self._change(
            message, html=text, text=rules.visible_text(text, parse_mode), markup=reply_markup
        )

    def editMessageReplyMarkup(self, chat_id, message_id, reply_markup=None):
        return self._change(self._to_edit(chat_id, message_id, reply_markup), markup=reply_markup)

    def editMessageMedia(self, chat_id, message_id, media, **attached):
        message = self._to_edit(chat_id, message_id, None)
        _, data = attached[media["media"].removeprefix("attach://")]
        allow("photos" not in self.chats[chat_id].banned, "not enough rights to send photos to the chat")
        rules.check_photo(data)
        return self._change(message, file=data)

    def deleteMessage(self, chat_id, message_id):
        allow(message := self._own(chat_id, message_id), "message to delete not found")
        allow(time.monotonic() - message.at < 48 * 3600, "message can't be deleted")
        self.sent[chat_id].remove(message)
        return True

    def setMessageReaction(self, chat_id, message_id, reaction):
        allow((chat_id, message_id) in self.written, "message to react not found")
        allow("reactions" not in self.chats[chat_id].banned, "REACTION_INVALID")
        require(len(reaction) == 1, "REACTIONS_TOO_MANY")
        self.reactions[chat_id, message_id] = reaction[0]["emoji"], time.monotonic()
        return True

    def answerCallbackQuery(self, callback_query_id, text="", show_alert=None):
        now, too_old = time.monotonic(), "query is too old and response timeout expired"
        allow(now - self.asked_at.get(callback_query_id, now) < QUERY_SECONDS, too_old)
        require(len(text) <= 200, "MESSAGE_TOO_LONG")
        self.answers[callback_query_id], self.answered_at[callback_query_id] = text, now
        return True

    def answerInlineQuery(self, inline_query_id, **answer):
        require(len(answer["results"]) <= 50, "RESULTS_TOO_MUCH")
        for result in answer["results"]:
            content = result["input_message_content"]
            rules.visible_text(content["message_text"], content.get("parse_mode"))
        self.answers[inline_query_id] = answer
        return True

    def getFile(self, file_id):
        allow(file_id in self.files, "file not found")
        allow(len(self.files[file_id]) <= 20 * 2**20, "file is too big")
        return {
            "file_id": file_id,
            "file_unique_id": file_id,
            "file_size": len(self.files[file_id]),
            "file_path": file_id,
        }

    def _member(self, chat_id, user_id):
        status = "administrator" if user_id in self.admins[chat_id] else "member"
        return {"status": status, "user": {"id": user_id, "is_bot": False, "first_name": "Member"}}

    def getChatMember(self, chat_id, user_id):
        allow(not self.chats[chat_id].hides_members, "CHAT_ADMIN_REQUIRED")
        return self._member(chat_id, user_id)

    def getChatAdministrators(self, chat_id):
        return [self._member(chat_id, user) for user in self.admins[chat_id]]
