"""Tournaments of every format, played by chance as far as a test wants."""

import random

from bot.club import arbiter, playoffs, results
from bot.club.claims import Claim
from bot.club.formats import format_of
from bot.club.model import FormatName, Pairing, Stage
from rating import Outcome, Result
from rating.tournament import DRAW, LOSS, WIN
from tests.club.evening import Evening

NAMES = {
    "en": "Ann, Bob, Cat Stevens, Dan, Eve, Fred O'Neil, Gus, Hal, Ida, Joe, Kim, Lou",
    "ru": "Оля, Пётр Ильич, Саша К, Миша, Вера, Христофор Константинопольский, Юра, Лена, Яна, Лев, Зоя, Ия",
}
FORMATS = [*FormatName, "playoff"]
_FORFEIT = Result(1, 0, Outcome.FORFEIT)


def chess(rng):
    return rng.choice([WIN, LOSS, DRAW] * 5 + [_FORFEIT])


def football(rng):
    return Result(rng.randrange(5), rng.randrange(4), Outcome.SCORE).as_game()


def padel(rng):
    return Result(won := rng.randrange(4, 21), 24 - won, Outcome.SCORE)


def play(evening, rng, draw, rounds):
    """Each result is reported from either side."""
    state = evening.state

    def report(pairing):
        claim = Claim.at(pairing, draw(rng))
        if rng.random() < 0.5 and not pairing.first_partners:
            claim = Claim(claim.second, claim.first, claim.result, round=claim.round, leg=claim.leg)
        results.record(state, evening.actor(), claim)

    for _ in range(rounds):
        rules = format_of(state.event)
        if not rules.has_rounds:
            for _ in range(len(state.players) // 2):
                report(Pairing(0, None, *rng.sample(list(state.players), 2)))
        elif not state.open_pairings and (number := rules.pairable_round(state)):
            arbiter.pair_round(state, evening.actor(), number)
        for pairing in state.boards(state.current_round):
            if not state.game_at(pairing):
                report(pairing)


def tournament(name, draw=chess, size=7, rounds=4, language="en", seed=0):
    names = NAMES[language].split(", ")
    names = [names[at % 12] + "xyzwvutsrqponmlkj"[at // 12] * 3 * (at >= 12) for at in range(size)]
    evening, rng = Evening(", ".join(names)), random.Random(seed)
    evening.now = evening.state.event.created_at = 1_800_000_000  # gacrux takes its rules from the date
    evening.amend(format=FormatName.GROUPS if name == "playoff" else FormatName(name))
    play(evening, rng, padel if format_of(evening.state.event).has_partners else draw, rounds)
    if name == "playoff":
        play(evening, rng, draw, size)
        playoffs.start(evening.state, evening.actor(), 2, Stage(FormatName.KNOCKOUT, third_place=True))
        play(evening, rng, draw, rounds)
    return evening
