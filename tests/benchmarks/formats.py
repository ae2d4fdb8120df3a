"""What `/result` and `/table` cost in each format when a tournament has 10,000 games.

No schedule is that long, so each is played nearly to its end and the other games are extras. The figure
is the bot's CPU time for an update, with its workers' and with sending the replies.
"""

import time
from statistics import median

import psutil

from bot.club import arbiter, lifecycle, roster
from bot.club import results as reports
from bot.club.claims import Claim
from bot.club.formats import FORMATS
from bot.club.lifecycle import Amendment
from bot.club.model import Actor, Player, RecordedGame, with_sides
from bot.storage.events import Events
from rating import Outcome, Result
from tests.benchmarks.chat import rng, running
from tests.benchmarks.library import ms
from tests.standin.people import Person, new_group

GAMES, REPEATS = 10_000, 10


def _result(rules):
    """Scores, which cost more than plain wins."""
    if rules.has_partners:
        return Result(own := rng.randint(2, 22), 24 - own, Outcome.SCORE)
    return Result(*rng.sample(range(7), 2), Outcome.SCORE)


def _filled(organiser, name, size, games):
    rules, actor = FORMATS[name], Actor(organiser.id, "Olga", None, time.time() - 86_400, lambda: True)
    state = lifecycle.start((), 0, actor, "Large", "en")
    roster.enter(state, actor, [Player(f"Name{number}") for number in range(size)])
    lifecycle.amend(state, actor, Amendment(format=name))
    while rules.is_paired_by_round and state.last_round < 6:
        for pairing in state.open_pairings:
            reports.record(state, actor, Claim.at(pairing, _result(rules)))
        arbiter.pair_round(state, actor, state.last_round + 1)
    for pairing in [] if rules.is_knockout or games < GAMES else state.open_pairings[:-REPEATS]:
        reports.record(state, actor, Claim.at(pairing, _result(rules)))
    for number in range(state.games.last_number + 1, games + 1):
        players = tuple(rng.sample(list(state.players), 4 if rules.has_partners else 2))
        extra = RecordedGame(number, 0, 0, _result(rules), None, False, actor.id, None, None, actor.at)
        state.games.put(with_sides(extra, players[::2], players[1::2]))
    return state


def _cpu_seconds(bot, person, text):
    process = psutil.Process(bot.process.pid)

    def used():  # by each process's own clock, since psutil counts only hundredths of a second
        return sum(
            time.clock_gettime(~one.pid << 3 | 2) for one in (process, *process.children(recursive=True))
        )

    before = used()
    reply = person.asks(text)
    assert text == "/table" or "✓" in reply.text, reply.text
    return used() - before


def _costs(bot, name, size, games):
    organiser = Person(bot, chat=new_group())
    state = _filled(organiser, name, size, games)
    score = "14:10" if FORMATS[name].has_partners else "3:1"
    due = [pairing.sides for pairing in state.open_pairings[:REPEATS]]
    due = due or [
        ((a,), (b,)) for a, b in zip(list(state.players)[:REPEATS], reversed(state.players), strict=False)
    ]
    lines = [
        f"/result {state.name_of(first)} - {state.name_of(second)} {score} rematch" for first, second in due
    ]
    with bot.engine.begin() as connection:
        Events(connection, organiser.chat).save(state)
    return [
        median(_cpu_seconds(bot, organiser, text) for text in texts)
        for texts in (lines, ["/table"] * REPEATS)
    ]


def results():
    with running() as bot:
        for name in FORMATS:
            most = FORMATS[name].max_players
            for size in sorted({min(size, most) for size in (12, 40, 100, 400)}):
                small, large = (_costs(bot, name, size, games) for games in (100, GAMES))
                measured = "; ".join(
                    f"`{command}` {ms(many)} ({many / few:.1f}×)"
                    for command, few, many in zip(("/result", "/table"), small, large, strict=True)
                )
                yield f"{name}, {size} players, 10,000 games (against a new one)", measured, "50 ms"
