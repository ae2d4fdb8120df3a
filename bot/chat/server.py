"""Starting the bot, keeping it going, and stopping it without losing anything."""

import asyncio
import contextlib
import gc
import logging
import signal
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from sqlalchemy import Engine
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.chat.router import command_menus
from bot.chat.runtime import logs
from bot.chat.runtime.api import UPDATE_KINDS, Api, pause_after
from bot.chat.runtime.courier import Courier
from bot.chat.runtime.dispatcher import Dispatcher
from bot.chat.runtime.pacing import Pacing
from bot.chat.runtime.receiving import REJECTED_TOKEN, Poller, listen
from bot.chat.runtime.workers import Workers
from bot.config import Settings, load_token
from bot.language import russian
from bot.problems import CannotRun
from bot.requests.mentions import Field
from bot.requests.understanding import understand
from bot.sources.pictures.formats import can_read_pictures, has_russian_tesseract
from bot.storage import owner, queues
from bot.storage.cleanup import clean_up
from bot.storage.database import Database, is_shared, migrate, open_engine
from bot.storage.erasure import Eraser

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 2
_CLEANUP_SECONDS = 600
_SENDING_GRACE_SECONDS = 10
_START_ATTEMPTS = 3


def run(settings: Settings) -> None:
    token = load_token()
    logs.configure(settings.log_level, token)
    _say_what_is_missing()
    engine = open_engine(settings.database_url, lock_seconds=0.05)
    try:
        with _sole_user(engine):
            migrate(engine)
            asyncio.run(_serve(settings, token, Database(engine)))
    except CannotRun as failure:
        raise CannotRun(logs.redacted(str(failure), token)) from None
    except Exception:
        logger.exception("The bot has stopped")
        raise SystemExit(1) from None


def _say_what_is_missing() -> None:
    if not can_read_pictures():
        logger.info("Pictures will not be read, since the extra `pictures` is not installed")
    elif not has_russian_tesseract():
        logger.warning(
            "Tesseract with its Russian data was not found, so Russian names in pictures will have more "
            "errors. On Debian or Ubuntu: apt-get install tesseract-ocr tesseract-ocr-rus"
        )


@contextlib.contextmanager
def _sole_user(engine: Engine) -> Iterator[None]:
    """Only one copy may work on a SQLite file."""
    with contextlib.ExitStack() as stack:
        try:
            if not is_shared(engine):
                stack.enter_context(FileLock(f"{engine.url.database}.lock", timeout=0))
        except Timeout:
            raise CannotRun(f"Another copy of the bot is already running on {engine.url.database}.") from None
        except OSError as error:
            raise CannotRun(f"Cannot use the database {engine.url.database}: {error.strerror}.") from None
        yield


async def _serve(settings: Settings, token: str, database: Database) -> None:
    async with contextlib.AsyncExitStack() as stack:
        stack.callback(database.close)
        api = Api(settings, token)
        stack.push_async_callback(api.bot.shutdown)
        await _introduce(api, settings, "getMe")
        await database.run(owner.claim, api.bot.id, settings.previous_bot)
        workers = Workers(settings.workers, settings.job_seconds)
        stack.callback(workers.close)
        pacing = Pacing(settings.sends_per_second)
        courier = Courier(api, database, pacing)
        eraser = Eraser(database)
        dispatcher = Dispatcher(settings, api, database, courier, workers, eraser)
        poller = Poller(api, dispatcher)

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        stack.push_async_callback(_finish, dispatcher, courier, settings.job_seconds)
        if settings.webhook_url or settings.port:
            runner = await listen(
                settings, settings.secret_for(token), dispatcher, lambda: poller.healthy and database.healthy
            )
            stack.push_async_callback(runner.cleanup)
        if settings.webhook_url:
            hook = {
                "url": settings.webhook_url,
                "secret_token": settings.secret_for(token),
                "allowed_updates": UPDATE_KINDS,
            }
            await _introduce(api, settings, "setWebhook", hook)
        else:
            await _introduce(api, settings, "deleteWebhook")

        # Or the first Russian sentence, and the first request, would hold every chat up.
        russian.analyser()
        understand("прогрев warm", Field())
        gc.freeze()  # what is loaded by now stays, so the collector need not walk it again
        gc.set_threshold(10_000)  # a full collection stops every thread, and large tournaments set off many
        logger.info("@%s is running (%s)", api.bot.username, "webhook" if settings.webhook_url else "polling")
        duties = [
            stop.wait(),
            _look_after(settings, api, database, dispatcher, courier, pacing),
            _erase_leftovers(eraser),
        ]
        tasks = [
            asyncio.create_task(duty) for duty in (*duties, *([] if settings.webhook_url else [poller.run()]))
        ]
        ended, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in running:
            task.cancel()
        for task in ended:
            task.result()


async def _introduce(
    api: Api, settings: Settings, method: str, parameters: dict[str, Any] | None = None
) -> None:
    """A call without which the bot cannot start."""
    for attempt in range(1, _START_ATTEMPTS + 1):
        try:
            await (api.bot.initialize() if method == "getMe" else api.call(method, parameters or {}))
            return
        except InvalidToken:
            raise CannotRun(REJECTED_TOKEN) from None
        except BadRequest as error:
            raise CannotRun(f"Telegram refused {method}: {error.message}") from None
        except (TelegramError, KeyError, TypeError) as error:
            if attempt == _START_ATTEMPTS:
                route = " through the proxy" if settings.proxy else ""
                host = urlsplit(settings.api_url).netloc.rpartition("@")[2]
                raise CannotRun(
                    f"Cannot reach the Bot API at {host}{route}. Check the network, api_url and proxy."
                ) from None
            await asyncio.sleep(pause_after(error, attempt / 2) if isinstance(error, TelegramError) else 0)


async def _look_after(
    settings: Settings, api: Api, database: Database, dispatcher: Dispatcher, courier: Courier, pacing: Pacing
) -> None:
    """Take up work that a crash or another copy left behind, and clear out what is old."""
    menus, cleaned = command_menus(settings.language), -float("inf")
    while True:
        unhandled, unsent = await database.run(queues.chats_with_work)
        for lanes, chats in ((dispatcher.lanes, unhandled), (courier.lanes, unsent)):
            for chat in chats:
                lanes.wake(chat)
        with contextlib.suppress(TelegramError):
            while menus:
                with contextlib.suppress(BadRequest):
                    await api.call("setMyCommands", menus[0])
                del menus[0]
        if time.monotonic() - cleaned > _CLEANUP_SECONDS:
            await database.run(clean_up, settings.keep_days)
            cleaned = time.monotonic()
        pacing.forget_quiet_chats()
        await asyncio.sleep(_SWEEP_SECONDS)


async def _erase_leftovers(eraser: Eraser) -> None:
    while True:
        await eraser.erase_if_due()
        await asyncio.sleep(_SWEEP_SECONDS)


async def _finish(dispatcher: Dispatcher, courier: Courier, job_seconds: float) -> None:
    """Finish what is under way. Whatever is left is in the database for the next start."""
    dispatcher.stopping = True
    for wait, seconds in ((dispatcher.idle, job_seconds), (courier.lanes.idle, _SENDING_GRACE_SECONDS)):
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(wait(), seconds)
    dispatcher.lanes.cancel()
    courier.lanes.cancel()
