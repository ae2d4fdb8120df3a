"""Heavy work in other processes, with a time limit.

The standard process pool can neither stop one job nor survive the death of one worker.
"""

import asyncio
import contextlib
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any
from weakref import WeakValueDictionary

from bot.chat.runtime.logs import trace
from bot.problems import Problem

logger = logging.getLogger(__name__)

_JOBS_PER_WORKER = 300  # then a fresh process takes over, and caches are given back
_MEMORY_LIMIT = 3 * 1024**3


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self.jobs = 0

    def call(self, job: tuple[Callable[..., Any], tuple[Any, ...]], seconds: float) -> Any:
        self.jobs += 1
        self._pipe.send(job)
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


class Workers:
    """Each user occupies at most one worker at a time, so heavy input only slows its sender."""

    def __init__(self, size: int, job_seconds: float) -> None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # leave the other cores to other chats
        self._job_seconds = job_seconds
        self._closed = False
        self._idle = [_Worker()]
        self._all = set(self._idle)
        self._threads = ThreadPoolExecutor(size, "worker")
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, user_id: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        async with self._turns.setdefault(user_id, asyncio.Lock()):
            outcome = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._run, (function, arguments)
            )
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _run(self, job: tuple[Callable[..., Any], tuple[Any, ...]]) -> Any:
        for is_retry in (False, True):
            worker = self._take(fresh=is_retry)
            try:
                outcome = worker.call(job, self._job_seconds)
            except TimeoutError:
                self._retire(worker)
                return Problem("too_slow", seconds=self._job_seconds)
            except (EOFError, OSError):
                logger.warning("A worker process died")
                self._retire(worker)
                continue
            if worker.jobs < _JOBS_PER_WORKER:
                self._idle.append(worker)
            else:
                self._retire(worker)
            return outcome
        return Problem("internal")

    def _take(self, fresh: bool) -> _Worker:
        with contextlib.suppress(IndexError):
            if not fresh:
                return self._idle.pop()
        if self._closed:
            raise RuntimeError("the workers have been stopped")
        self._all.add(worker := _Worker())
        return worker

    def _retire(self, worker: _Worker) -> None:
        self._all.discard(worker)
        worker.stop()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._all):
            worker.stop()


def _serve(pipe: Connection) -> None:
    # A stop signal goes to the whole process group, and the job under way should still finish.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "linux":
        import resource

        os.nice(10)
        with contextlib.suppress(ValueError):  # a stricter limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_LIMIT, _MEMORY_LIMIT))
    gc.set_threshold(50_000)
    import bot.requests.answering  # noqa: F401  (loaded ahead of the first job)

    with contextlib.suppress(EOFError, OSError):
        while True:
            function, arguments = pipe.recv()
            try:
                outcome = function(*arguments)
            except Problem as problem:
                outcome = problem
            except Exception as error:
                outcome = RuntimeError("a job failed")
                outcome.add_note(f" in a worker:\n{trace(error)}")
            pipe.send(outcome)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
