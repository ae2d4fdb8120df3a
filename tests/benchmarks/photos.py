"""Reading pictures: how well, at what cost, and how it affects other chats."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles

from bot.problems import attempt
from bot.reading import read_file
from tests.benchmarks.chat import paste, reply_time, running
from tests.benchmarks.library import ms
from tests.pictures.generator import case
from tests.pictures.scoring import cpu_seconds, judge
from tests.standin.people import Person


def _read(data, expected):
    start = cpu_seconds()
    verdict, names = judge(attempt(lambda: read_file(data)), expected)
    # The peak that getrusage gives is inherited from the parent, which draws the pictures.
    kilobytes = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    return verdict, names, cpu_seconds() - start, kilobytes / 1024


def reading(count=200):
    first = random.randrange(10**6, 10**9)
    with ProcessPoolExecutor(1, get_context("spawn")) as worker:
        runs = [worker.submit(_read, *case(seed)).result() for seed in range(first, first + count)]
    verdicts, names, seconds, megabytes = zip(*runs, strict=True)
    tally, exact = Counter(verdicts), [own == read for pairs in names for own, read in pairs]
    outcomes = ", ".join(
        f"{tally[verdict]} {verdict}" for verdict in ("right", "asked", "refused", "misread")
    )
    yield f"{count} pictures on fresh seeds, from {first}", outcomes, "95% right, none misread"
    yield "Their names", f"{sum(exact) / len(exact):.1%} exact", "97%"
    yield "CPU time for one", f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s", "1 s and 4 s"
    yield "Peak memory of the process that read them all", f"{max(megabytes):.0f} MB", "600 MB"


def isolation():
    pictures = [case(seed)[0] for seed in range(10)]
    with running() as bot:
        sender, person = Person(bot), Person(bot)

        def small():
            time.sleep(0.01)
            return reply_time(person, paste(person))[0]

        idle, busy = [small() for _ in range(300)], []
        for picture in pictures:
            before = len(sender.seen)
            update = sender.post({"message": sender.message(photo=sender.photo(picture))})
            while len(sender.seen) == before:
                busy.append(small())
            bot.settle(update)
    idle, busy = (quantiles(times, n=20)[-1] for times in (idle, busy))
    work = "A small paste's 95th percentile while pictures are read"
    yield work, f"{busy / idle:.2f}× idle ({ms(busy)} and {ms(idle)})", "at most 2×"
