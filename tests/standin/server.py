"""The Bot API server. It runs on its own thread, and tests read and change its state directly."""

import asyncio
import itertools
import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin import rules
from tests.standin.rules import Refused, require

TOKEN = "4242:stand-in_token_that_must_never_be_logged"
BOT = {"id": 4242, "is_bot": True, "first_name": "E-rating", "username": "erating_bot"}
_JSON_FIELDS = {
    "reply_markup",
    "reply_parameters",
    "commands",
    "results",
    "scope",
    "allowed_updates",
    "media",
}
_NUMBER_FIELDS = {"chat_id", "message_id", "user_id", "offset", "timeout", "message_thread_id"}


@dataclass
class Sent:
    """One of the bot's messages, as it now stands."""

    chat: int
    id: int
    html: str = ""
    text: str = ""
    markup: dict | None = None
    file: bytes | None = None
    filename: str | None = None
    topic: int | None = None
    reply_to: int | None = None
    edits: int = 0
    at: float = field(default_factory=time.monotonic)

    @property
    def buttons(self):
        return {
            b["text"]: b["callback_data"]
            for row in (self.markup or {}).get("inline_keyboard", [])
            for b in row
        }

    def as_json(self):
        message = {"message_id": self.id, "date": int(time.time()), "from": BOT, "chat": chat_json(self.chat)}
        extras = {
            "text": self.text,
            "reply_markup": self.buttons and self.markup,
            "message_thread_id": self.topic,
        }
        return message | {"is_topic_message": bool(self.topic)} | {name: v for name, v in extras.items() if v}


def chat_json(chat):
    return (
        {"id": chat, "type": "private"} if chat > 0 else {"id": chat, "type": "supergroup", "title": "Club"}
    )


@dataclass
class Fault:
    """Answer the next `times` matching calls with an error, or if `hang` is set, not for that long."""

    method: str | None = None
    chat: int | None = None
    times: float = 1
    error: Refused | None = None
    hang: float = 0


class Telegram:
    def __init__(self, delay=0.0, enforce_rates=False):
        self.delay, self.enforce_rates = delay, enforce_rates
        self.updates, self.faults, self.violations, self.calls = [], [], [], []
        self.sent, self.admins, self.send_times = defaultdict(list), defaultdict(set), defaultdict(list)
        self.files, self.answers, self.menus, self.webhook = {}, {}, [], None
        self.on_send = None
        self.ids = itertools.count(1)
        self._update_ids = itertools.count(1000)
        self._poll = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = 0
        self.resume()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def resume(self):
        async def listen():
            application = web.Application(client_max_size=60 * 2**20)
            application.router.add_route("*", "/bot{token}/{method}", self._handle)
            application.router.add_get("/file/bot{token}/{name}", self._download)
            self._runner = web.AppRunner(
                application, access_log=None, shutdown_timeout=0.05, handler_cancellation=True
            )
            await self._runner.setup()
            await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
            self.port = self._runner.addresses[0][1]

        self._run(listen())

    def go_down(self):
        self._run(self._runner.cleanup())

    def close(self):
        self.go_down()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def numbered(self, content):
        return {"update_id": next(self._update_ids), **content}

    def deliver(self, *updates):
        def append():
            self.updates += updates
            if self._poll and not self._poll.done():
                self._poll.set_result(None)

        self._loop.call_soon_threadsafe(append)

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def _handle(self, request):
        method, parameters = request.match_info["method"], {}
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                parameters[name] = value.filename, value.file.read()
            else:
                parameters[name] = json.loads(value) if name in _JSON_FIELDS | _NUMBER_FIELDS else value
        try:
            if request.match_info["token"] != TOKEN:
                raise Refused("Unauthorized", 401)
            self.calls.append((method, parameters.get("chat_id")))
            await self._play_faults(method, parameters.get("chat_id"))
            if method == "getUpdates":
                return web.json_response({"ok": True, "result": await self._get_updates(parameters)})
            await asyncio.sleep(self.delay)
            return web.json_response({"ok": True, "result": self._answer(method, parameters)})
        except Refused as refused:
            return web.json_response(refused.answer, status=refused.answer["error_code"])

    async def _play_faults(self, method, chat):
        for fault in self.faults:
            if fault.times > 0 and fault.method in (None, method) and fault.chat in (None, chat):
                fault.times -= 1
                await asyncio.sleep(fault.hang)
                raise fault.error or Refused("Bad Gateway", 502)

    def _answer(self, method, parameters):
        try:
            rules.check_fields(method, parameters)
            if method.startswith(("send", "edit")) and method != "sendChatAction":
                self._count_send(parameters["chat_id"])
            return getattr(self, method)(**parameters)
        except Refused as refused:
            if not any(
                words in refused.answer["description"] for words in ("not modified", "not found", "too big")
            ):
                self.violations.append((method, refused.answer["description"]))
            raise

    def _count_send(self, chat):
        if not self.enforce_rates:
            return
        now = time.monotonic()
        for key, most, seconds in ((None, 31, 1), (chat, 20, 60) if chat < 0 else (chat, 5, 3)):
            times = self.send_times[key]
            if len(times) >= most and now - times[-most] < seconds:
                raise Refused("Too Many Requests", 429, retry_after=int(times[-most] + seconds - now) + 1)
        for key in (None, chat):
            self.send_times[key].append(now)

    async def _get_updates(self, parameters):
        offset, timeout = parameters.get("offset", 0), parameters.get("timeout", 0)
        if self.webhook:
            raise Refused("Conflict: can't use getUpdates method while webhook is active", 409)
        if self._poll and not self._poll.done():
            self._poll.set_exception(Refused("Conflict: terminated by other getUpdates request", 409))
        self.updates = list(itertools.dropwhile(lambda update: update["update_id"] < offset, self.updates))
        if not self.updates and timeout:
            poll = self._poll = self._loop.create_future()
            try:
                await asyncio.wait_for(poll, timeout)
            except TimeoutError:
                return []
        return self.updates[:100]

    def getMe(self):
        return BOT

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

    def _send(self, chat_id, message_thread_id=None, reply_parameters=None, reply_markup=None, **content):
        rules.check_keyboard(reply_markup)
        reply_to = (reply_parameters or {}).get("message_id")
        message = Sent(
            chat_id,
            next(self.ids),
            markup=reply_markup,
            topic=message_thread_id,
            reply_to=reply_to,
            **content,
        )
        if self.on_send:
            self.on_send(message)
        else:
            self.sent[chat_id].append(message)
        return message.as_json()

    def sendMessage(self, text, parse_mode=None, link_preview_options=None, **rest):
        return self._send(html=text, text=rules.visible_text(text, parse_mode), **rest)

    def sendPhoto(self, photo, **rest):
        rules.check_photo(photo[1])
        return self._send(file=photo[1], **rest)

    def sendDocument(self, document, **rest):
        require(0 < len(document[1]) <= 50 * 2**20, "file must be non-empty and at most 50 MB")
        return self._send(filename=document[0], file=document[1], **rest)

    def _find(self, chat_id, message_id):
        message = next(
            (message for message in reversed(self.sent[chat_id]) if message.id == message_id), None
        )
        require(message, "message to edit not found")
        return message

    def editMessageText(
        self, chat_id, message_id, text, parse_mode=None, reply_markup=None, link_preview_options=None
    ):
        message, visible = self._find(chat_id, message_id), rules.visible_text(text, parse_mode)
        rules.check_keyboard(reply_markup)
        require(message.file is None, "there is no text in the message to edit")
        require(reply_markup is None or "inline_keyboard" in reply_markup, "inline keyboard expected")
        require((text, reply_markup) != (message.html, message.markup), "message is not modified")
        message.html, message.text, message.markup, message.edits = (
            text,
            visible,
            reply_markup,
            message.edits + 1,
        )
        return message.as_json()

    def editMessageMedia(self, chat_id, message_id, media, **attached):
        message, (_, data) = (
            self._find(chat_id, message_id),
            attached[media["media"].removeprefix("attach://")],
        )
        rules.check_photo(data)
        message.file, message.edits = data, message.edits + 1
        return message.as_json()

    def answerCallbackQuery(self, callback_query_id, text="", show_alert=None):
        require(len(text) <= 200, "MESSAGE_TOO_LONG")
        self.answers[callback_query_id] = text
        return True

    def answerInlineQuery(self, inline_query_id, **answer):
        for result in answer["results"]:
            content = result["input_message_content"]
            rules.visible_text(content["message_text"], content.get("parse_mode"))
        self.answers[inline_query_id] = answer
        return True

    def getFile(self, file_id):
        require(file_id in self.files, "file not found")
        require(len(self.files[file_id]) <= 20 * 2**20, "file is too big")
        return {
            "file_id": file_id,
            "file_unique_id": file_id,
            "file_size": len(self.files[file_id]),
            "file_path": file_id,
        }

    def getChatMember(self, chat_id, user_id):
        status = "administrator" if user_id in self.admins[chat_id] else "member"
        return {"status": status, "user": {"id": user_id, "is_bot": False, "first_name": "Member"}}

    def getChatAdministrators(self, chat_id):
        return [self.getChatMember(chat_id, user) for user in self.admins[chat_id]]
