"""The Bot API server. It runs on its own thread, and tests read and change its state directly."""

import asyncio
import itertools
import json
import threading
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.standin import rules
from tests.standin.messages import BOT, Sent, chat_json
from tests.standin.methods import Methods
from tests.standin.rules import Refused

__all__ = ["BOT", "TOKEN", "Fault", "Refused", "Sent", "Telegram", "chat_json"]

TOKEN = "4242:stand-in_token_that_must_never_be_logged"
# The sends allowed within so many seconds. "About one a second" leaves room for a short burst.
_ALL_CHATS, _ANY_CHAT, _GROUP = (31, 1), (5, 3), (20, 60)
_JSON_FIELDS = {
    "reply_markup",
    "reply_parameters",
    "commands",
    "results",
    "scope",
    "allowed_updates",
    "media",
    "reaction",
}
_NUMBER_FIELDS = {"chat_id", "message_id", "user_id", "offset", "timeout", "message_thread_id"}


@dataclass
class Fault:
    """Answer the next `times` matching calls with an error, or if `hang` is set, not for that long."""

    method: str | None = None
    chat: int | None = None
    times: float = 1
    error: Refused | None = None
    hang: float = 0


class Telegram(Methods):
    def __init__(self, delay=0.0, enforce_rates=False, token=TOKEN):
        super().__init__()
        self.token, self.me = token, BOT | {"id": int(token.partition(":")[0])}
        self.delay, self.enforce_rates = delay, enforce_rates
        self.updates, self.faults, self.violations, self.calls = [], [], [], []
        self.send_times = defaultdict(list)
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

        self._is_down = False
        self._run(listen())

    def go_down(self):
        self._is_down = True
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
        self.downloaded.append(request.match_info["name"])
        return web.Response(body=self.files[request.match_info["name"]])

    async def _handle(self, request):
        if self._is_down:  # a connection that was being accepted outlives the clean-up
            request.transport.abort()
            return web.Response(status=502)
        method, parameters = request.match_info["method"], {}
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                parameters[name] = value.filename, value.file.read()
            else:
                parameters[name] = json.loads(value) if name in _JSON_FIELDS | _NUMBER_FIELDS else value
        try:
            if request.match_info["token"] != self.token:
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
            if not hasattr(Methods, method):
                raise Refused("Not Found", 404)
            rules.check_fields(method, parameters)
            if self.enforce_rates and method.startswith(("send", "edit")) and method != "sendChatAction":
                self._count_send(parameters["chat_id"])
            return getattr(self, method)(**parameters)
        except Refused as refused:
            if refused.is_violation:
                self.violations.append((method, refused.answer["description"]))
            raise

    def _count_send(self, chat):
        """Edits count as sends."""
        now = time.monotonic()
        limits = [(None, _ALL_CHATS), (chat, _ANY_CHAT), *([(chat, _GROUP)] if chat < 0 else [])]
        for key, (most, seconds) in limits:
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
