"""The real process against a server and a database that misbehave."""

import os
import random
import sqlite3
import sys
import time
from contextlib import closing

import psutil
import pytest

from tests.samples import FOUR, matrix_text, random_matrix
from tests.standin.people import Person, new_group
from tests.standin.process import BotProcess, wait_until
from tests.standin.server import Fault, Refused, Telegram

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
HEAVY = "\n".join(
    f"P{i % 3000} - P{(i * 7 + 1 + i // 3000 * 2) % 3000} {i % 3}:{i % 4}" for i in range(60_000)
).encode()


def club(bot):
    person = Person(bot, chat=new_group())
    person.says("/new Cup")
    person.says("/add Ann, Bob")
    return person


def stream(person, count, start=1):
    """Results that all differ, so that their order shows."""
    return [{"message": person.message(f"/result Ann Bob {n + 1}:0")} for n in range(start, start + count)]


def check_recorded_once_in_order_and_answered(bot, person, updates):
    stored = bot.query("SELECT number, message_id FROM games ORDER BY number")
    assert [tuple(row) for row in stored] == [
        (n, u["message"]["message_id"]) for n, u in enumerate(updates, 1)
    ]
    answered = {message.reply_to: message.text for message in person.seen}
    assert all(
        f"Game {number}: Ann — Bob {number + 1}:0" in answered[message_id] for number, message_id in stored
    )


def workers_of(bot):
    return [
        child
        for child in psutil.Process(bot.process.pid).children()
        if "spawn_main" in " ".join(child.cmdline())
    ]


def test_kill_9_in_a_stream_of_results(own_bot, telegram):
    bot, rng = own_bot().start(), random.Random(1)
    person, updates = club(bot), []
    telegram.delay = 0.002
    for _ in range(6):
        updates += (batch := stream(person, 25, len(updates) + 1))
        last = person.post(*batch)
        time.sleep(rng.uniform(0, 0.15))
        orphans = workers_of(bot)
        bot.kill()
        bot.start()
    bot.settle(last)
    check_recorded_once_in_order_and_answered(bot, person, updates)
    wait_until(lambda: all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in orphans))


@posix_only
def test_sigterm_finishes_what_is_under_way(own_bot, telegram):
    bot = own_bot().start()
    person = Person(bot)
    person.post({"message": person.message(document=person.attachment(HEAVY, "games.txt"))})
    wait_until(lambda: ("sendChatAction", person.chat) in telegram.calls)
    assert bot.stop() == 0
    assert "3000 players" in person.seen[0].text


def test_one_chats_trouble_holds_up_no_other(bot):
    throttled, failing, blocked, hanging, other = people = [Person(bot) for _ in range(5)]
    bot.telegram.faults += [
        Fault("sendMessage", throttled.chat, error=Refused("Too Many Requests", 429, retry_after=3)),
        Fault("sendMessage", failing.chat, times=3),
        Fault("sendMessage", blocked.chat, error=Refused("Forbidden: bot was blocked by the user", 403)),
        Fault("sendMessage", hanging.chat, hang=12),
    ]
    started = time.monotonic()
    for person in people:
        last = person.post({"message": person.message(FOUR)}, {"message": person.message("/elo 1600 1900 1")})
    bot.settle(last)
    for person in (throttled, failing, hanging, other):
        assert [message.text[:8] for message in person.seen] == ["E-rating", "New rati"]
        assert person is other or person.seen[0].at > other.seen[1].at
    assert throttled.seen[0].at - started >= 3
    assert "1740.48" in blocked.asks(FOUR).text


def test_an_outage(own_bot, telegram):
    """`.ci/run` makes it a whole minute."""
    bot = own_bot().start()
    person = club(bot)
    telegram.faults.append(sends := Fault("sendMessage", times=float("inf")))
    updates = stream(person, 6)
    person.post(*updates[:3])
    wait_until(lambda: len(bot.query("SELECT 1 FROM games")) == 3)
    telegram.go_down()
    last = person.post(*updates[3:])
    time.sleep(float(os.environ.get("OUTAGE_SECONDS", 2)))
    sends.times = 0
    telegram.resume()
    bot.settle(last)
    check_recorded_once_in_order_and_answered(bot, person, updates)


def test_repeated_and_unparsable_updates(own_bot, telegram):
    bot = own_bot().start()
    person = club(bot)
    updates = stream(person, 2)
    first = person.post(updates[0])
    bot.settle(first)
    junk = [
        {"message": {"chat": {"id": person.chat}, "text": "secret words"}},
        {"message": 5},
        {"novelty": {}},
        {},
    ]
    last = telegram.numbered(updates[1])
    telegram.deliver(*map(telegram.numbered, junk), first, last)
    bot.settle(last)
    check_recorded_once_in_order_and_answered(bot, person, updates)
    assert "secret words" not in bot.log
    assert bot.query("SELECT 1 FROM inbox WHERE payload IS NOT NULL") == []


def test_a_dead_worker_is_replaced(bot, ann):
    update = ann.post({"message": ann.message(document=ann.attachment(HEAVY, "games.txt"))})
    wait_until(lambda: ("sendChatAction", ann.chat) in bot.telegram.calls)
    for worker in workers_of(bot):
        worker.kill()
    bot.settle(update)
    assert "3000 players" in ann.seen[0].text


def test_heavy_input_slows_only_its_sender_and_has_a_time_limit(own_bot):
    bot = own_bot(job_seconds=2, workers=2).start()
    hog, other = Person(bot), Person(bot)
    elsewhere = [hog.within(new_group()) for _ in range(2)]
    for person in elsewhere:
        person.post(
            {"message": person.message(document=person.attachment(HEAVY * 3, "g.txt"), caption="/rate")}
        )
    other.says(matrix_text(random_matrix(random.Random(1), 25)))
    assert all("limit of 2 s" in person.seen[0].text for person in elsewhere)
    assert other.seen[0].at < max(person.seen[0].at for person in elsewhere)


def test_a_flood_in_a_group_does_not_bury_the_others(bot):
    flooder, member = (Person(bot, chat=chat) for chat in [new_group()] * 2)
    bot.telegram.faults.append(
        Fault("sendMessage", flooder.chat, error=Refused("Too Many", 429, retry_after=1))
    )
    flooder.post(*({"message": flooder.message("/help")} for _ in range(40)))
    replies = member.says("/elo 1600 1900 1")
    assert len(replies) == 41
    assert replies[0].text.startswith("New rating")


def test_a_locked_database(own_bot, tmp_path):
    bot = own_bot().start()
    person = club(bot)
    updates, before = stream(person, 3), len(person.seen)
    with closing(sqlite3.connect(tmp_path / "bot.db")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        last = person.post(*updates)
        wait_until(lambda: "database is unavailable" in bot.log)
        assert len(person.seen) == before
    bot.settle(last)
    check_recorded_once_in_order_and_answered(bot, person, updates)


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of another process's files")
def test_a_full_disk(own_bot, tmp_path):
    bot = own_bot().start()
    person, process = club(bot), psutil.Process(bot.process.pid)
    room = (tmp_path / "bot.db-wal").stat().st_size + 300_000
    process.rlimit(psutil.RLIMIT_FSIZE, (room, psutil.RLIM_INFINITY))
    updates = stream(person, 30)
    last = person.post(*updates)
    wait_until(lambda: "database is unavailable" in bot.log)
    confirmed = {message.reply_to for message in person.seen if "✓ Game" in message.text}
    assert confirmed <= {row.message_id for row in bot.query("SELECT message_id FROM games")}
    assert len(confirmed) < 30
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    bot.settle(last)
    check_recorded_once_in_order_and_answered(bot, person, updates)


def test_telegrams_rates_are_kept_and_live_edits_are_merged(tmp_path):
    with closing(Telegram(enforce_rates=True)) as telegram:
        bot = BotProcess(telegram, tmp_path, sends_per_second=30).start()
        try:
            person, crowd = club(bot), [Person(bot) for _ in range(40)]
            for one in crowd:
                one.post({"message": one.message("/help")})
            person.act(*stream(person, 8))
            [live] = [message for message in person.seen if "standings" in message.text]
            assert "Ann 8 8" in " ".join(live.text.split())
            assert live.edits < 4
            assert all(one.seen for one in crowd)
            assert telegram.violations == []
        finally:
            bot.stop()
