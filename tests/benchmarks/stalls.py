"""How long a heavy update keeps the bot from everything else.

Two probes run all the while. The health check needs only the event loop, so its slowest answer is the
longest time for which that was held. A second chat's small question needs the database as well.
"""

import http.client
import threading
import time
from contextlib import closing
from itertools import product
from statistics import median

from tests.benchmarks.chat import filled_club, reply_time, rng, running
from tests.benchmarks.library import crosstable, game_list, ms
from tests.standin.people import Person, new_group
from tests.standin.process import free_port

REPEATS = 3
_FIRST_NAMES = ("Anna", "Boris", "Vera", "Gleb", "Daria", "Egor", "Zoya", "Igor")
_SYLLABLES = ("ka", "mo", "ru", "be", "lin", "sho", "ta", "vi")
NAMES = [f"{first} {(a + b).title()}vich" for a, b, first in product(_SYLLABLES, _SYLLABLES, _FIRST_NAMES)]


def longest_waits(bot, action):
    """The slowest answer to each probe while `action`, which returns its last update, takes effect."""
    done, bystander, waits = threading.Event(), Person(bot), ([], [])

    def check_health():
        with closing(http.client.HTTPConnection("127.0.0.1", bot.settings["port"])) as connection:
            while not (waits[0] and done.wait(0.002)):
                started = time.perf_counter()
                connection.request("GET", "/health")
                connection.getresponse().read()
                waits[0].append(time.perf_counter() - started)

    def ask():
        while not (waits[1] and done.wait(0.02)):
            waits[1].append(reply_time(bystander, {"message": bystander.message("/elo 1600 1900 1")})[0])

    probes = [threading.Thread(target=probe) for probe in (check_health, ask)]
    for probe in probes:
        probe.start()
    update = action()
    handled = "SELECT 1 FROM inbox WHERE update_id = :id AND pending_in IS NULL"
    owed = "SELECT 1 FROM outbox WHERE chat_id != :chat"
    while not bot.query(handled, id=update["update_id"]) or bot.query(owed, chat=bystander.chat):
        time.sleep(0.02)
    done.set()
    for probe in probes:
        probe.join()
    return [max(probe) for probe in waits]


def saying(person, *texts, **fields):
    return lambda: person.post(*({"message": person.message(text, **fields)} for text in texts))


def sending(person, text, name, **fields):
    return saying(person, None, document=person.attachment(text.encode(), name), **fields)


def results(players, count):
    return "\n".join("Name{} Name{} 1-0".format(*rng.sample(range(players), 2)) for _ in range(count))


def reports(players, count):
    """Whole names with nothing between them, and a letter missing in every fifth line."""
    pairs = (" ".join(rng.sample(NAMES[:players], 2)) for _ in range(count))
    return "\n".join(f"{pair if n % 5 else pair[:-1]} 1-0" for n, pair in enumerate(pairs))


def tournament(bot, players, kind=None):
    organiser = Person(bot, chat=new_group())
    overview = organiser.asks("/new Open")
    for start in range(0, players, 100):
        organiser.says("/add " + ", ".join(NAMES[start : min(players, start + 100)]))
    if kind:
        organiser.presses(overview, kind)
    return organiser


def heavy_updates(bot):
    """Each is a function that sets the scene and returns the action to time."""
    pgn = '[White "{}"]\n[Black "{}"]\n[Result "{}"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4\n'
    talk = " ".join(f"{rng.randrange(99)}:{rng.randrange(60)} room {n}," for n in range(120))[:1990]
    large_file, history = game_list(rng, 200_000, pgn), results(400, 19_000)
    crowd, archive = tournament(bot, 500), filled_club(bot, 400, 19_000)
    yield "Nothing heavy: `/help`", lambda: saying(Person(bot), "/help")
    yield "A pasted crosstable of 12", lambda: saying(Person(bot), crosstable(rng, 12))
    yield (
        "A paste in ten parts",
        lambda: saying(Person(bot), *(results(90, 190) for _ in range(10)), "a b 1-0"),
    )
    yield "Group talk full of numbers", lambda: saying(Person(bot, chat=new_group()), talk)
    yield "A PGN of 200,000 games", lambda: sending(Person(bot), large_file, "a.pgn")
    yield "100 lines of `/result` among 500 players", lambda: saying(crowd, "/result " + reports(500, 100))
    assert any(
        f"Game {70 * REPEATS}:" in message.text for message in crowd.seen
    )  # the misspelt are asked about
    yield "`/table` among 500 players", lambda: saying(crowd, "/table")
    for players, kind in ((200, "Swiss"), (30, "Round robin"), (256, "Knockout")):
        yield (
            f"Pairing {players} players, {kind}",
            lambda p=players, k=kind: saying(tournament(bot, p, k), "/round"),
        )
    yield "`/new` with a file of 19,000 games", lambda: sending(Person(bot), history, "a.txt", caption="/new")
    for command in ("/table", "/ladder", "/export xlsx"):
        yield f"`{command}` with 19,000 games", lambda command=command: saying(archive, command)


def stalls():
    with running(port=free_port()) as bot:
        for name, prepare in heavy_updates(bot):
            runs = [longest_waits(bot, prepare()) for _ in range(REPEATS)]
            loop, chat = map(median, zip(*runs, strict=True))
            yield name, f"holds the event loop for {ms(loop)}; another chat waits {ms(chat)}", "loop: 50 ms"
